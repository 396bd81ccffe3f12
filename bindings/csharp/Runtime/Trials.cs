// What a ladder tells. The structs are laid out as in C.
using System.Collections.Generic;
using System.Runtime.InteropServices;
using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>How a trial is to be played.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct TrialTerms
    {
        internal int Size;

        /// <summary>How hard it is.</summary>
        public readonly Tier Tier;

        /// <summary>0 to 2, with Foresight counted in.</summary>
        public readonly int HintLevel;

        /// <summary>Never WildSeed, but what that became.</summary>
        public readonly Token Token;
    }

    /// <summary>What a trial earned, and why.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct TrialResult
    {
        internal int Size;

        private readonly int success;

        private fixed byte puzzleType[Sizes.IdSize];

        /// <summary>After monotony, and without the winnings.</summary>
        public readonly int GrowthReward;

        /// <summary>How many were earned.</summary>
        public readonly int Fragment;

        /// <summary>The one that was earned.</summary>
        public readonly Token Token;

        private readonly int hintUsed;

        /// <summary>As it was played.</summary>
        public readonly Tier Tier;

        /// <summary>Of this kind's next trial.</summary>
        public readonly Tier NextTier;

        /// <summary>What was taken off the reward.</summary>
        public readonly int MonotonyPercent;

        /// <summary>Winnings that were added to growth.</summary>
        public readonly int Bonus;

        /// <summary>Winnings that were taken from it.</summary>
        public readonly int Penalty;

        /// <summary>Whether it was won.</summary>
        public bool Success => success != 0;

        /// <summary>Its kind's id.</summary>
        public string PuzzleType
        {
            get
            {
                fixed (byte* text = puzzleType)
                {
                    return Utf8.Decode(text);
                }
            }
        }

        /// <summary>Whether it was played with a hint.</summary>
        public bool HintUsed => hintUsed != 0;
    }

    /// <summary>What the player has earned on a ladder.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct LadderProgress
    {
        internal int Size;

        /// <summary>What pays for hints.</summary>
        public readonly int Growth;

        /// <summary>All that were ever earned: each nine are a keepsake.</summary>
        public readonly int Fragments;

        /// <summary>How many have been played.</summary>
        public readonly int TrialCount;

        private fixed int tokens[Sizes.TokensHeld];

        /// <summary>A fifth, or none.</summary>
        public readonly Token WaitingToken;

        /// <summary>The one that the next finished trial earns.</summary>
        public readonly Token NextToken;

        /// <summary>As declared.</summary>
        public readonly int KindCount;

        private readonly int isUnderWay;

        /// <summary>Of the trial that is under way.</summary>
        public readonly int Kind;

        /// <summary>Of the trial that is under way.</summary>
        public readonly TrialTerms Terms;

        /// <summary>Whether a trial has begun, and not been reported.</summary>
        public bool IsUnderWay => isUnderWay != 0;

        /// <summary>The tokens that are held, oldest first.</summary>
        public IReadOnlyList<Token> GetTokens()
        {
            var held = new List<Token>();
            fixed (int* slots = tokens)
            {
                while (held.Count < Sizes.TokensHeld && (Token)slots[held.Count] != Token.None)
                {
                    held.Add((Token)slots[held.Count]);
                }
            }
            return held;
        }
    }

    /// <summary>Where the player stands in one kind.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct KindStanding
    {
        internal int Size;

        private fixed byte id[Sizes.IdSize];

        /// <summary>Of its next trial.</summary>
        public readonly Tier Tier;

        /// <summary>That has been paid for.</summary>
        public readonly int HintLevel;

        /// <summary>In all.</summary>
        public readonly int SuccessCount;

        /// <summary>In all.</summary>
        public readonly int FailureCount;

        /// <summary>In a row, from now; 0 at Hard.</summary>
        public readonly int SuccessesToRise;

        /// <summary>Likewise; 0 at Easy.</summary>
        public readonly int FailuresToFall;

        /// <summary>What the next success would lose, if it came now.</summary>
        public readonly int MonotonyPercent;

        /// <summary>And what it would earn.</summary>
        public readonly int GrowthReward;

        /// <summary>Each that would do something, held or not.</summary>
        public readonly Tokens UsefulTokens;

        /// <summary>What <see cref="Ladder.Reflect"/> would answer.</summary>
        public readonly Result Reflection;

        /// <summary>The kind's.</summary>
        public string Id
        {
            get
            {
                fixed (byte* text = id)
                {
                    return Utf8.Decode(text);
                }
            }
        }
    }
}
