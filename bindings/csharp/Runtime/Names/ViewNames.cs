// The enumerations of view.h.
using System;

#pragma warning disable 1591 // A member whose name says it all has no comment.

namespace EscapeTogether
{
    /// <summary>Where a node belongs. Lay the regions out for your own screen.</summary>
    public enum Region
    {
        /// <summary>Title, clock and hints left.</summary>
        Header,
        /// <summary>Your role, and what to do now.</summary>
        Brief,
        /// <summary>The picture: the only region with geometry.</summary>
        Stage,
        /// <summary>Text to read, and the controls that go with it.</summary>
        Documents,
        Inventory,
        Notes,
        Album,
        Chat,
        Toolbar,
        /// <summary>A page of its own, with no game behind it.</summary>
        Menu,
        /// <summary>On top of everything else.</summary>
        Dialog,
    }

    /// <summary>What kind of thing a node is. Pass over one that you do not know.</summary>
    public enum Role
    {
        Group,
        Heading,
        Text,
        /// <summary>Its label is its title, and its text is its body.</summary>
        Document,
        Image,
        Button,
        /// <summary>Its value is 0 or 1.</summary>
        Toggle,
        /// <summary>A toggle that can also be held down and let go.</summary>
        Hold,
        /// <summary>A number that wraps round.</summary>
        Dial,
        /// <summary>A number that stops at its ends.</summary>
        Slider,
        /// <summary>A dial of options. Its text names the chosen one.</summary>
        Choice,
        /// <summary>Its text is what was entered, and its maximum is in bytes.</summary>
        Field,
        Piece,
        Slot,
        Gauge,
        /// <summary>Its value is seconds.</summary>
        Clock,
        /// <summary>Takes strokes.</summary>
        Canvas,
        /// <summary>A line through its points.</summary>
        Path,
        /// <summary>A cursor, ping or marker, over the rest of the stage.</summary>
        Pointer,
        /// <summary>Takes raw input, and is drawn from <see cref="Game.GetFrame"/>.</summary>
        Table,
    }

    /// <summary>What can be done to a node.</summary>
    public enum Verb
    {
        /// <summary>No value. It flips a toggle or a hold.</summary>
        Press,
        /// <summary>Text for a field, and otherwise an integer in the node's range.</summary>
        Set,
        /// <summary>An integer to add.</summary>
        Step,
        /// <summary>A point if the node is free, and otherwise a node that is a target.</summary>
        Place,
        /// <summary>No value.</summary>
        Hold,
        /// <summary>No value.</summary>
        Release,
        /// <summary>A stroke.</summary>
        Draw,
        /// <summary>An input, on a table.</summary>
        Input,
    }

    /// <summary>Whatever one of these shows, the label or text says as well.</summary>
    [Flags]
    public enum NodeStates
    {
        None = 0,
        /// <summary>Drawn, but never focused.</summary>
        Scenery = 1 << 0,
        /// <summary>Where the focus starts.</summary>
        Primary = 1 << 1,
        /// <summary>Chosen, or in the hand.</summary>
        Selected = 1 << 2,
        Done = 1 << 3,
        Glowing = 1 << 4,
        Shaking = 1 << 5,
        /// <summary>The other seat's.</summary>
        Partners = 1 << 6,
        /// <summary>Something can be placed on it.</summary>
        Target = 1 << 7,
        /// <summary>It is placed at a point.</summary>
        Free = 1 << 8,
        /// <summary>Ask before pressing. Its text is the question.</summary>
        Costly = 1 << 9,
        /// <summary>A clue in a photograph, sent without its content.</summary>
        Blurred = 1 << 10,
        /// <summary>It acts as it goes down, and a hold lasts no longer.</summary>
        Momentary = 1 << 11,
    }

    /// <summary>The game's palette. A tone never carries a clue by itself.</summary>
    public enum Tone
    {
        Plain,
        Muted,
        Paper,
        Wood,
        Gold,
        Amber,
        Rose,
        Red,
        Green,
        Teal,
        Blue,
        Violet,
        Silver,
    }

    /// <summary>How a motion is paced.</summary>
    public enum MotionCurve : ushort
    {
        Linear,
        /// <summary>Slowly at both ends.</summary>
        Ease,
    }

    /// <summary>What a motion does at its end.</summary>
    public enum MotionRepeat : ushort
    {
        Never,
        Loop,
        /// <summary>It runs back and forth.</summary>
        Bounce,
    }

    /// <summary>How an event is to be shown.</summary>
    [Flags]
    public enum Effects
    {
        None = 0,
        Sound = 1 << 0,
        Haptic = 1 << 1,
        Particles = 1 << 2,
        /// <summary>Show the caption even when sounds are not captioned.</summary>
        Toast = 1 << 3,
    }
}
