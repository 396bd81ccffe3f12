using System.Collections.Generic;
using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>What the game master sees and does. It holds no answer or chat.</summary>
    public sealed unsafe class MasterReport
    {
        private readonly NativeMasterReport raw;

        internal MasterReport(NativeMasterReport* report)
        {
            raw = *report;
            var counts = new Dictionary<ChatFlags, int>();
            for (int bit = 0; bit < Sizes.ChatFlagCount; bit++)
            {
                counts.Add((ChatFlags)(1 << bit), report->FlagCounts[bit]);
            }
            FlagCounts = counts;
            Hint = Utf8.Decode(report->Hint);
            Coaching = Utf8.Decode(report->Coaching);
            Couple = new Profile(raw.Couple);
        }

        /// <summary>In this puzzle.</summary>
        public Mood Mood => raw.Mood;

        /// <summary>From 0 to 100.</summary>
        public int Frustration => raw.Frustration;

        /// <summary>Wrong verdicts in this puzzle.</summary>
        public int Attempts => raw.Attempts;

        /// <summary>Those that came soon after another.</summary>
        public int RapidFailures => raw.RapidFailures;

        /// <summary>That this puzzle's hints have reached.</summary>
        public int HintTier => raw.HintTier;

        /// <summary>In this puzzle.</summary>
        public long ElapsedMs => raw.ElapsedMs;

        /// <summary>How long it is expected to take.</summary>
        public long BaselineMs => raw.BaselineMs;

        /// <summary>Since either acted or wrote.</summary>
        public long IdleMs => raw.IdleMs;

        /// <summary>Seat 1's percentage of all that is done and said.</summary>
        public int Balance => raw.Balance;

        /// <summary>This evening.</summary>
        public int MessageCount => raw.MessageCount;

        /// <summary>How many messages had each flag.</summary>
        public IReadOnlyDictionary<ChatFlags, int> FlagCounts { get; }

        /// <summary>Given this evening.</summary>
        public int FreeHints => raw.FreeHints;

        /// <summary>This evening.</summary>
        public int RoomsCompleted => raw.RoomsCompleted;

        /// <summary>Of this puzzle, from 1 to 5.</summary>
        public int Tier => raw.Tier;

        /// <summary>Of those to come.</summary>
        public int NextTier => raw.NextTier;

        /// <summary>Whether this puzzle has been made easier.</summary>
        public bool IsEased => raw.IsEased != 0;

        /// <summary>Its times and tolerances are the wide ones.</summary>
        public bool IsUnhurried => raw.IsUnhurried != 0;

        /// <summary>Of the usual waits before help comes.</summary>
        public int PatiencePercent => raw.PatiencePercent;

        /// <summary>Whether an adviser may ease this puzzle now.</summary>
        public bool CanEase => raw.CanEase != 0;

        /// <summary>The tier of hint that an adviser may give now, or 0.</summary>
        public int AllowedHint => raw.AllowedHint;

        /// <summary>What an adviser may have the coach speak of now.</summary>
        public Coaching DueCoaching => raw.DueCoaching;

        /// <summary>How many things it has done.</summary>
        public int DecisionCount => raw.DecisionCount;

        /// <summary>The latest.</summary>
        public Decision Decision => raw.Decision;

        /// <summary>Whether that came from an adviser.</summary>
        public bool WasAdvised => raw.WasAdvised != 0;

        /// <summary>The latest that the pair have been given here, or "".</summary>
        public string Hint { get; }

        /// <summary>The coach's words that are on show, or "".</summary>
        public string Coaching { get; }

        /// <summary>With what this evening has shown so far, and no earlier evenings.</summary>
        public Profile Couple { get; }
    }
}
