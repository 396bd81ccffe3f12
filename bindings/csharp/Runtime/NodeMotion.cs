using System.Runtime.InteropServices;

namespace EscapeTogether
{
    /// <summary>The parts of a node that can move.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct NodePose
    {
        /// <summary>Its left edge.</summary>
        public readonly int X;

        /// <summary>Its top edge.</summary>
        public readonly int Y;

        /// <summary>In degrees clockwise, about its centre.</summary>
        public readonly int Rotation;

        /// <summary>Its number.</summary>
        public readonly int Value;
    }

    /// <summary>How a node moves. <see cref="ViewNode.GetPose"/> gives each frame.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct NodeMotion
    {
        /// <summary>On the game's clock.</summary>
        public readonly long StartMs;

        /// <summary>Of one run.</summary>
        public readonly int DurationMs;

        /// <summary>How it is paced.</summary>
        public readonly MotionCurve Curve;

        /// <summary>What it does at its end.</summary>
        public readonly MotionRepeat Repeat;

        /// <summary>Where it goes, from the node's own pose.</summary>
        public readonly NodePose To;
    }
}
