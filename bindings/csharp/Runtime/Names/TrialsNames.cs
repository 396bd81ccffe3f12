// The enumerations of trials.h.
using System;

#pragma warning disable 1591 // A member whose name says it all has no comment.

namespace EscapeTogether
{
    /// <summary>How hard a trial is.</summary>
    public enum Tier
    {
        Easy,
        Medium,
        Hard,
    }

    /// <summary>Spent on a trial, to change it.</summary>
    public enum Token
    {
        None,
        /// <summary>25 % more time.</summary>
        Focus,
        /// <summary>One hint level higher.</summary>
        Foresight,
        /// <summary>A failure does not count toward demotion, and has no penalty.</summary>
        NullDebt,
        /// <summary>Nothing drifts, jitters, lags or is shuffled.</summary>
        Stabilizer,
        /// <summary>One decoy fewer.</summary>
        FilterBoost,
        /// <summary>Becomes any of the other five.</summary>
        WildSeed,
    }

    /// <summary>A set of tokens.</summary>
    [Flags]
    public enum Tokens
    {
        None = 0,
        Focus = 1 << Token.Focus,
        Foresight = 1 << Token.Foresight,
        NullDebt = 1 << Token.NullDebt,
        Stabilizer = 1 << Token.Stabilizer,
        FilterBoost = 1 << Token.FilterBoost,
        WildSeed = 1 << Token.WildSeed,
    }

    /// <summary>How a trial ended.</summary>
    public enum Outcome
    {
        Failure,
        Success,
        /// <summary>A failure with no growth and no token.</summary>
        Abandoned,
    }
}
