// The enumerations of game.h, talk.h and master.h.
using System;

#pragma warning disable 1591 // A member whose name says it all has no comment.

namespace EscapeTogether
{
    /// <summary>What is played.</summary>
    public enum Mode
    {
        /// <summary>The same answers every time.</summary>
        Story,
        /// <summary>Answers dealt from a seed.</summary>
        Remix,
        /// <summary>Six puzzles for one player.</summary>
        Trials,
        /// <summary>A jigsaw for one.</summary>
        Nook,
    }

    /// <summary>When the free, automatic assists come.</summary>
    public enum Assists
    {
        WhenStuck,
        Early,
        Never,
    }

    /// <summary>The two parts in a puzzle of the Story.</summary>
    public enum PlayerRole
    {
        Explorer,
        Analyst,
    }

    /// <summary>Where a game has got to.</summary>
    public enum Phase
    {
        Lobby,
        Exploring,
        Puzzle,
        /// <summary>The finished puzzle, until both go on.</summary>
        Solved,
        /// <summary>The story at the end of a room.</summary>
        Moment,
        Ended,
    }

    /// <summary>What an action carries.</summary>
    public enum ValueKind
    {
        None,
        Integer,
        Point,
        Node,
        Text,
        Stroke,
        Input,
    }

    /// <summary>A way of pointing at the stage.</summary>
    public enum PointerKind
    {
        /// <summary>Shown to the partner for 2 s.</summary>
        Cursor,
        /// <summary>Shown to both for 5 s.</summary>
        Ping,
    }

    /// <summary>All that the game master ever learns of a message.</summary>
    [Flags]
    public enum ChatFlags
    {
        None = 0,
        Harsh = 1 << 0,
        Warm = 1 << 1,
        Playful = 1 << 2,
        Competitive = 1 << 3,
    }

    /// <summary>How the pair seem to be faring.</summary>
    public enum Mood
    {
        Steady,
        Flowing,
        Stuck,
        Frustrated,
    }

    /// <summary>What the coach would speak of.</summary>
    public enum Coaching
    {
        None,
        Imbalance,
        Tension,
        Silence,
    }

    /// <summary>Something that the game master did.</summary>
    public enum Decision
    {
        None,
        Ease,
        Hint,
        Coach,
        /// <summary>From the next puzzle.</summary>
        Easier,
        /// <summary>From the next puzzle.</summary>
        Harder,
    }
}
