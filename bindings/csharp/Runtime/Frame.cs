using System.Collections.Generic;
using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>What to draw on Nook's table at one moment.</summary>
    public sealed unsafe class Frame
    {
        private readonly NativeFrame raw;

        internal Frame(NativeFrame* frame)
        {
            raw = *frame;
            Picture = Utf8.Decode(raw.Picture);
            var marks = new Mark[raw.MarkCount];
            for (int index = 0; index < marks.Length; index++)
            {
                marks[index] = new Mark((NativeMark*)(raw.Marks + (index * raw.MarkSize)));
            }
            Marks = marks;
        }

        /// <summary>Back to front.</summary>
        public IReadOnlyList<Mark> Marks { get; }

        /// <summary>When it next differs by itself, or <see cref="Library.Never"/>.</summary>
        public long NextMs => raw.NextMs;

        /// <summary>How many of the first marks seldom change; 0 if they were left out.</summary>
        public int StillCount => raw.StillCount;

        /// <summary>Pass it with the next request, to have those left out.</summary>
        public uint StillVersion => raw.StillVersion;

        /// <summary>Changes with the outlines, the picture and the style.</summary>
        public uint CutVersion => raw.CutVersion;

        /// <summary>How the picture and its pieces are painted.</summary>
        public FrameStyles Style => raw.Style;

        /// <summary>Its art's name, or a photo's.</summary>
        public string Picture { get; }

        /// <summary>In the jigsaw.</summary>
        public int PieceCount => raw.PieceCount;

        /// <summary>In whole pixels.</summary>
        public int BoardWidth => raw.BoardWidth;

        /// <summary>In whole pixels.</summary>
        public int BoardHeight => raw.BoardHeight;

        /// <summary>That pieces on the board will have once the zoom has settled.</summary>
        public int RestingScale => raw.RestingScale;

        /// <summary>Until the host has given the picture's colours.</summary>
        public bool NeedsColours => raw.NeedsColours != 0;

        /// <summary>The mouse pointer to show.</summary>
        public TableCursor Cursor => raw.Cursor;

        /// <summary>Of the magnet's hum, as a percentage.</summary>
        public int HumVolume => raw.HumVolume;

        /// <summary>Above its own pitch.</summary>
        public int HumCents => raw.HumCents;

        /// <summary>From -100, the left, to 100.</summary>
        public int HumPan => raw.HumPan;

        /// <summary>Of a sliding piece, as a percentage.</summary>
        public int SlideVolume => raw.SlideVolume;
    }

    /// <summary>One thing to draw, in units of 1 / <see cref="Library.Fine"/> of a pixel or a
    /// degree. escape/table.h says what its numbers mean for each shape.</summary>
    public unsafe struct Mark
    {
        private readonly NativeMark raw;

        internal Mark(NativeMark* mark)
        {
            raw = *mark;
            Text = Utf8.Decode(mark->Text);
        }

        /// <summary>Pass over one that you do not know.</summary>
        public MarkShape Shape => raw.Shape;

        /// <summary>Which piece it is, or how many points a star has.</summary>
        public int Number => raw.Number;

        /// <summary>0xRRGGBBAA, not premultiplied.</summary>
        public uint Colour => raw.Colour;

        /// <summary>Of its centre, or of a line's start.</summary>
        public int X => raw.X;

        /// <summary>Of its centre, or of a line's start.</summary>
        public int Y => raw.Y;

        /// <summary>Across.</summary>
        public int Width => raw.Width;

        /// <summary>Down, or a font's size.</summary>
        public int Height => raw.Height;

        /// <summary>Clockwise.</summary>
        public int Angle => raw.Angle;

        /// <summary><see cref="Library.LifeSize"/> at 100 %.</summary>
        public int Scale => raw.Scale;

        /// <summary>The width of a line along its edge; 0 if it is filled.</summary>
        public int Stroke => raw.Stroke;

        /// <summary>A bevel, a blur, a corner's radius or a dash.</summary>
        public int Detail => raw.Detail;

        /// <summary>The words of a text.</summary>
        public string Text { get; }
    }
}
