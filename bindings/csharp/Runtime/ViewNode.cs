using System.Collections.Generic;
using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>One thing in a view. Its texts may hold what a player typed, so turn rich text off
    /// wherever they are shown.</summary>
    public sealed unsafe class ViewNode
    {
        private readonly NativeNode raw;
        private readonly int librarySize;

        internal ViewNode(NativeNode* node, int size)
        {
            raw = *node;
            librarySize = size;
            Id = Utf8.Decode(raw.Id);
            Parent = Utf8.Decode(raw.Parent);
            Label = Utf8.Decode(raw.Label);
            Text = Utf8.Decode(raw.Text);
            Art = Utf8.Decode(raw.Art);
            Glyph = Utf8.Decode(raw.Glyph);
            Media = Utf8.Decode(raw.Media);
            var points = new StagePoint[raw.PointCount];
            for (int index = 0; index < points.Length; index++)
            {
                points[index] = raw.Points[index];
            }
            Points = points;
        }

        /// <summary>It follows the node's place, never the answer.</summary>
        public string Id { get; }

        /// <summary>The id of an earlier node, or "" at the top of a region.</summary>
        public string Parent { get; }

        /// <summary>What a sighted player would see.</summary>
        public string Label { get; }

        /// <summary>A body, an entry, or a word on how to use it.</summary>
        public string Text { get; }

        /// <summary>The name of its picture.</summary>
        public string Art { get; }

        /// <summary>A few characters written on it, which can also stand for it.</summary>
        public string Glyph { get; }

        /// <summary>The name of the pair's own picture to set in its art, or of their
        /// song.</summary>
        public string Media { get; }

        /// <summary>The line of a path.</summary>
        public IReadOnlyList<StagePoint> Points { get; }

        /// <summary>Where it belongs.</summary>
        public Region Region => (Region)raw.Region;

        /// <summary>What kind of thing it is.</summary>
        public Role Role => (Role)raw.Role;

        /// <summary>Its colour.</summary>
        public Tone Tone => (Tone)raw.Tone;

        /// <summary>A suggested shortcut.</summary>
        public char? Key => raw.Key == 0 ? (char?)null : (char)raw.Key;

        /// <summary>How it stands.</summary>
        public NodeStates States => raw.States;

        /// <summary>Its number, before any motion.</summary>
        public int Value => raw.Value;

        /// <summary>The least value.</summary>
        public int Minimum => raw.Minimum;

        /// <summary>The greatest value.</summary>
        public int Maximum => raw.Maximum;

        /// <summary>Its left edge, on the stage.</summary>
        public int X => raw.X;

        /// <summary>Its top edge.</summary>
        public int Y => raw.Y;

        /// <summary>On the stage.</summary>
        public int Width => raw.Width;

        /// <summary>On the stage.</summary>
        public int Height => raw.Height;

        /// <summary>In degrees clockwise, about its centre.</summary>
        public int Rotation => raw.Rotation;

        /// <summary>Null while it is still.</summary>
        public NodeMotion? Motion => raw.Motion.DurationMs == 0 ? (NodeMotion?)null : raw.Motion;

        /// <summary>Whether it accepts the verb now.</summary>
        public bool Can(Verb verb) => (raw.Verbs >> (int)verb & 1) != 0;

        /// <summary>Where its motion has taken it at that time on the game's clock.</summary>
        public NodePose GetPose(long timeMs)
        {
            // A later library's nodes are larger, and it may read the whole of one.
            fixed (long* memory = new long[(librarySize / sizeof(long)) + 1])
            {
                var node = (NativeNode*)memory;
                node->X = X;
                node->Y = Y;
                node->Rotation = Rotation;
                node->Value = Value;
                node->Motion = raw.Motion;
                NodePose pose;
                Calls.Check(NativeMethods.escape_node_pose(node, timeMs, &pose));
                return pose;
            }
        }
    }
}
