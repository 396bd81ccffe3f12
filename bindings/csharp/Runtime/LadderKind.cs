using System;
using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>A kind of puzzle of your own, for a <see cref="Ladder"/>.</summary>
    public sealed unsafe class LadderKind
    {
        private const int Levels = Sizes.HintLevels + 1;

        private readonly Tokens[] useful;
        private readonly Tokens[] idle = new Tokens[Sizes.TierCount * Levels];

        /// <summary>With the tokens that do something at each tier.</summary>
        public LadderKind(
            string id,
            Tokens easy = Tokens.None,
            Tokens medium = Tokens.None,
            Tokens hard = Tokens.None)
        {
            Id = id;
            useful = new[] { easy, medium, hard };
        }

        /// <summary>1 to 31 printable ASCII characters, with no space.</summary>
        public string Id { get; }

        /// <summary>Names tokens that do nothing at just one hint level, from 0 to 2, as when a
        /// hint has done their work.</summary>
        public void SetIdleTokens(Tier tier, int hintLevel, Tokens tokens)
        {
            if (tier < Tier.Easy || tier > Tier.Hard)
            {
                throw new ArgumentOutOfRangeException(nameof(tier));
            }
            if (hintLevel < 0 || hintLevel >= Levels)
            {
                throw new ArgumentOutOfRangeException(nameof(hintLevel));
            }
            idle[((int)tier * Levels) + hintLevel] = tokens;
        }

        internal void Place(Scratch scratch, NativeLadderKind* kind)
        {
            kind->Size = sizeof(NativeLadderKind);
            kind->Id = scratch.Text(Id, nameof(Id));
            for (int index = 0; index < useful.Length; index++)
            {
                kind->Tokens[index] = (uint)useful[index];
            }
            for (int index = 0; index < idle.Length; index++)
            {
                kind->IdleTokens[index] = (uint)idle[index];
            }
        }
    }
}
