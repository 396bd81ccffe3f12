using System;
using System.Collections.Generic;
using EscapeTogether.Native;
using static EscapeTogether.Native.Calls;
using static EscapeTogether.Native.NativeMethods;

namespace EscapeTogether
{
    /// <summary>Trials' tiers, growth, hints and tokens, for puzzles of your own. A kind is named
    /// by its place among those that were declared.</summary>
    public sealed unsafe class Ladder : LibraryObject
    {
        internal Ladder(Block block)
            : base(block)
        {
        }

        /// <summary>With every kind at Easy. The seed rolls for Hard's second fragment.</summary>
        public static Ladder Create(IReadOnlyList<LadderKind> kinds, ulong seed = 0)
        {
            Library.CheckVersion();
            using (var scratch = new Scratch())
            {
                NativeLadderSetup* setup = PlaceSetup(scratch, kinds, seed);
                return new Ladder(Block.Holding(
                    escape_ladder_size(),
                    (memory, size, ladder) => escape_ladder_create(setup, memory, size, ladder)));
            }
        }

        /// <summary>Opens a save, whose bytes need not be trusted. The kinds may have
        /// changed.</summary>
        public static Ladder Load(IReadOnlyList<LadderKind> kinds, byte[] save)
        {
            Library.CheckVersion();
            using (var scratch = new Scratch())
            {
                NativeLadderSetup* setup = PlaceSetup(scratch, kinds, 0);
                byte* bytes = scratch.Bytes(NotNull(save, nameof(save)));
                var length = (UIntPtr)save.Length;
                return new Ladder(Block.Holding(
                    escape_ladder_size(),
                    (memory, size, ladder) =>
                        escape_ladder_load(setup, bytes, length, memory, size, ladder)));
            }
        }

        /// <summary>Starts a trial, and spends a token on it. WildSeed needs what it
        /// becomes.</summary>
        public TrialTerms Begin(int kind, Token token = Token.None, Token wildBecomes = Token.None)
        {
            var terms = new TrialTerms { Size = sizeof(TrialTerms) };
            Check(escape_ladder_begin(Block, kind, token, wildBecomes, &terms));
            return terms;
        }

        /// <summary>Ends the trial. Winnings are growth that the puzzle itself gave or
        /// took.</summary>
        public TrialResult Report(Outcome outcome, int winnings = 0)
        {
            var result = new TrialResult { Size = sizeof(TrialResult) };
            Check(escape_ladder_report(Block, outcome, winnings, &result));
            return result;
        }

        /// <summary>Between trials: pays for the kind's next hint level.</summary>
        public void Reflect(int kind) => Check(escape_ladder_reflect(Block, kind));

        /// <summary>Between trials: gives up a token. One that waits takes its place.</summary>
        public void Discard(Token token) => Check(escape_ladder_discard(Block, token));

        /// <summary>What the player has earned, and any trial that is under way.</summary>
        public LadderProgress GetProgress()
        {
            var progress = new LadderProgress { Size = sizeof(LadderProgress) };
            Check(escape_ladder_status(Block, &progress));
            return progress;
        }

        /// <summary>Where the player stands in one kind.</summary>
        public KindStanding GetStanding(int kind)
        {
            var standing = new KindStanding { Size = sizeof(KindStanding) };
            Check(escape_ladder_standing(Block, kind, &standing));
            return standing;
        }

        /// <summary>All its progress. A trial that is under way is kept too.</summary>
        public byte[] Save()
        {
            return Written(
                (buffer, size, length) => escape_ladder_save(Block, buffer, size, length));
        }

        /// <summary>A ladder of its own, as this one stands.</summary>
        public Ladder Clone() => new Ladder(Block.Copy(Block.Size));

        private static NativeLadderSetup* PlaceSetup(
            Scratch scratch, IReadOnlyList<LadderKind> kinds, ulong seed)
        {
            int count = NotNull(kinds, nameof(kinds)).Count;
            int size = checked(count * sizeof(NativeLadderKind));
            var setup = (NativeLadderSetup*)scratch.Allocate(sizeof(NativeLadderSetup));
            *setup = new NativeLadderSetup
            {
                Size = sizeof(NativeLadderSetup),
                KindCount = count,
                Kinds = (NativeLadderKind*)scratch.Allocate(size),
                Seed = seed,
            };
            for (int index = 0; index < count; index++)
            {
                NotNull(kinds[index], nameof(kinds)).Place(scratch, setup->Kinds + index);
            }
            return setup;
        }
    }
}
