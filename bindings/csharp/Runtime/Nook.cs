// What Nook tells of its jigsaw. The structs are laid out as in C.
using System.Collections.Generic;
using System.Runtime.InteropServices;
using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>The jigsaw in hand, and the player's record.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct NookProgress
    {
        internal int Size;

        /// <summary>Differs whenever there is something new to store.</summary>
        public readonly uint Stamp;

        /// <summary>Of the jigsaw in hand, or 0.</summary>
        public readonly int PieceCount;

        /// <summary>How many are home.</summary>
        public readonly int PlacedCount;

        /// <summary>In this jigsaw.</summary>
        public readonly int Score;

        /// <summary>Pieces placed in a row.</summary>
        public readonly int Streak;

        /// <summary>In this jigsaw.</summary>
        public readonly int MissCount;

        /// <summary>0 until it is finished.</summary>
        public readonly int Stars;

        /// <summary>From every jigsaw.</summary>
        public readonly int Experience;

        /// <summary>What that has reached.</summary>
        public readonly int Level;

        /// <summary>To spend.</summary>
        public readonly int Acorns;

        /// <summary>A bit for each.</summary>
        public readonly uint Achievements;

        /// <summary><see cref="Library.LifeSize"/> at 100 %.</summary>
        public readonly int Zoom;
    }

    /// <summary>Where a piece will be once all has come to rest, in whole pixels.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Piece
    {
        internal int Size;

        /// <summary>What it is doing.</summary>
        public readonly PieceState State;

        /// <summary>The same for pieces that are joined on the table.</summary>
        public readonly uint Group;

        private readonly int isChosen;

        /// <summary>How often it has been put in the wrong place.</summary>
        public readonly int MissCount;

        /// <summary>Of its centre, which may be out of sight.</summary>
        public readonly int X;

        /// <summary>Of its centre.</summary>
        public readonly int Y;

        /// <summary>In degrees, from 0 to 359.</summary>
        public readonly int Angle;

        /// <summary>Where it belongs.</summary>
        public readonly int HomeX;

        /// <summary>Where it belongs.</summary>
        public readonly int HomeY;

        /// <summary>Whether it is the chosen one.</summary>
        public bool IsChosen => isChosen != 0;
    }

    /// <summary>A place on the board, in 1 / <see cref="Library.Fine"/> of a pixel.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct FinePoint
    {
        /// <summary>From the left.</summary>
        public readonly int X;

        /// <summary>From the top.</summary>
        public readonly int Y;
    }

    /// <summary>Where a piece is cut from.</summary>
    public sealed unsafe class PieceOutline
    {
        internal PieceOutline(NativeOutline* outline)
        {
            Centre = outline->Centre;
            var points = new FinePoint[outline->PointCount];
            for (int index = 0; index < points.Length; index++)
            {
                points[index] = ((FinePoint*)outline->Points)[index];
            }
            Points = points;
        }

        /// <summary>What a mark puts at its place.</summary>
        public FinePoint Centre { get; }

        /// <summary>A closed path, clockwise: a first point, and then three more for each cubic
        /// Bezier curve.</summary>
        public IReadOnlyList<FinePoint> Points { get; }
    }
}
