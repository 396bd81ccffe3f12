using System;
using System.Runtime.InteropServices;

namespace EscapeTogether
{
    /// <summary>A place on the stage, or on a table in whole pixels.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct StagePoint
    {
        /// <summary>From the left.</summary>
        public readonly short X;

        /// <summary>From the top.</summary>
        public readonly short Y;

        /// <summary>Each must fit in a short.</summary>
        public StagePoint(int x, int y)
        {
            X = Narrow(x, nameof(x));
            Y = Narrow(y, nameof(y));
        }

        /// <summary>Such as "(120, 340)".</summary>
        public override string ToString() => $"({X}, {Y})";

        private static short Narrow(int number, string name)
        {
            if (number < short.MinValue || number > short.MaxValue)
            {
                throw new ArgumentOutOfRangeException(name, number, "It must fit in a short.");
            }
            return (short)number;
        }
    }
}
