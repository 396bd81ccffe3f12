// The enumerations of table.h and nook.h.
using System;

#pragma warning disable 1591 // A member whose name says it all has no comment.

namespace EscapeTogether
{
    /// <summary>A raw event on a table.</summary>
    public enum InputKind
    {
        /// <summary>Its point is the table's width and height. Send it first.</summary>
        Size,
        /// <summary>Its number is <see cref="Library.Mouse"/>, or a finger's from 1.</summary>
        Down,
        /// <summary>The same, and also for a mouse with no button down.</summary>
        Move,
        /// <summary>The same.</summary>
        Up,
        /// <summary>Every pointer is lost, or the mouse has left.</summary>
        Cancel,
        /// <summary>A click of the second button.</summary>
        Second,
        /// <summary>Its number is hundredths of a notch, and positive zooms in.</summary>
        Wheel,
        /// <summary>Its point is acceleration without gravity, in 1000ths of g.</summary>
        Motion,
        /// <summary>Its number is printable ASCII, or a <see cref="TableKey"/>.</summary>
        Key,
    }

    /// <summary>The keys that are not printable.</summary>
    public enum TableKey
    {
        Tab = 128,
        Enter,
        Escape,
        Left,
        Right,
        Up,
        Down,
        /// <summary>Added to one of the others.</summary>
        Shift = 256,
    }

    /// <summary>escape/table.h says what a mark's numbers mean for each.</summary>
    public enum MarkShape
    {
        Piece,
        Outline,
        Picture,
        Box,
        Disc,
        Glow,
        Line,
        Star,
        Text,
    }

    /// <summary>How the picture and its pieces are painted.</summary>
    [Flags]
    public enum FrameStyles
    {
        None = 0,
        Grey = 1 << 0,
        /// <summary>A bevel is a black line, two pixels wide on the screen.</summary>
        BlackEdges = 1 << 1,
    }

    /// <summary>The mouse pointer to show over a table.</summary>
    public enum TableCursor
    {
        Plain,
        OpenHand,
        ClosedHand,
    }

    /// <summary>What a jigsaw's piece is doing.</summary>
    public enum PieceState
    {
        Tray,
        Hovering,
        Dragging,
        Floating,
        Snapping,
        Placed,
        Returning,
        Locked,
    }
}
