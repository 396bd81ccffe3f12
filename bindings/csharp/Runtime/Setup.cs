using System;
using System.Collections.Generic;
using EscapeTogether.Native;
using static EscapeTogether.Native.NativeMethods;

namespace EscapeTogether
{
    /// <summary>The terms on which a game begins. A new one is a Story, from the start, with both
    /// players here.</summary>
    public sealed unsafe class Setup
    {
        /// <summary>What is played.</summary>
        public Mode Mode { get; set; }

        /// <summary>Deals every mode but Story, whose answers are always the same.</summary>
        public ulong Seed { get; set; }

        /// <summary>By seat. One that is null or left out is a stock name.</summary>
        public IReadOnlyList<string> Names { get; set; }

        /// <summary>The id of the only puzzle to play, or null.</summary>
        public string Puzzle { get; set; }

        /// <summary>The only room to play, counting from 1; or 0.</summary>
        public int Room { get; set; }

        /// <summary>From 1, the easiest, to 5; or 0 for the usual.</summary>
        public int Tier { get; set; }

        /// <summary>When the free, automatic assists come.</summary>
        public Assists Assists { get; set; }

        /// <summary>The seat that explores first.</summary>
        public int FirstExplorer { get; set; }

        /// <summary>Waits, with both seats empty, for the host's "name" and "presence".</summary>
        public bool Lobby { get; set; }

        /// <summary>Widens or removes every demand on the players' speed.</summary>
        public bool ExtendedTiming { get; set; }

        /// <summary>Gives the game a game master, who sets the assists and the tier.</summary>
        public Profile Profile { get; set; }

        /// <summary>In place of what the seed gives: draws the facts that both seats
        /// share.</summary>
        public ulong? SharedSeed { get; set; }

        /// <summary>Likewise, for what only the Explorer sees.</summary>
        public ulong? ExplorerSeed { get; set; }

        /// <summary>Likewise, for what only the Analyst sees.</summary>
        public ulong? AnalystSeed { get; set; }

        /// <summary>A game in the least memory that it starts in, and the most that it
        /// needs.</summary>
        internal Block CreateGame(out UIntPtr fullSize)
        {
            Library.CheckVersion();
            if (Mode == Mode.Story && Seed != 0)
            {
                throw new ArgumentException("Story has no seed. To deal it afresh, choose Remix.");
            }
            if (Names?.Count > 2)
            {
                throw new ArgumentException($"There are 2 seats, but {Names.Count} names.");
            }
            using (var scratch = new Scratch())
            {
                NativeSetup* setup = Place(scratch);
                fullSize = escape_game_size(setup);
                return Block.Holding(
                    escape_game_least_size(setup),
                    (memory, size, game) => escape_game_create(setup, memory, size, game));
            }
        }

        private NativeSetup* Place(Scratch scratch)
        {
            var setup = (NativeSetup*)scratch.Allocate(sizeof(NativeSetup));
            setup->Size = sizeof(NativeSetup);
            Calls.Check(escape_setup_begin(setup, Mode, Seed));
            setup->Assists = Assists;
            setup->FirstExplorer = FirstExplorer;
            setup->Lobby = Lobby ? 1 : 0;
            setup->ExtendedTiming = ExtendedTiming ? 1 : 0;
            setup->Room = Room;
            setup->Tier = Tier;
            setup->SharedSeed = SharedSeed ?? setup->SharedSeed;
            setup->RoleSeeds[0] = ExplorerSeed ?? setup->RoleSeeds[0];
            setup->RoleSeeds[1] = AnalystSeed ?? setup->RoleSeeds[1];
            setup->Puzzle = Puzzle == null ? IntPtr.Zero : FindPuzzle(scratch);
            setup->Names.First = PlaceName(scratch, 0);
            setup->Names.Second = PlaceName(scratch, 1);
            setup->Profile = Profile == null ? null : Profile.Place(scratch);
            return setup;
        }

        private byte* PlaceName(Scratch scratch, int seat)
        {
            string name = seat < Names?.Count ? Names[seat] : null;
            return name == null ? null : scratch.Text(name, nameof(Names));
        }

        private IntPtr FindPuzzle(Scratch scratch)
        {
            IntPtr puzzle = escape_puzzle_find(scratch.Text(Puzzle, nameof(Puzzle)));
            if (puzzle == IntPtr.Zero)
            {
                throw new ArgumentException(
                    $"There is no puzzle \"{Puzzle}\". Library.GetPuzzles lists them.");
            }
            return puzzle;
        }
    }
}
