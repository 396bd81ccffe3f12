using System;
using System.Collections.Generic;
using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>Progress, for the host. It holds no answer.</summary>
    public sealed unsafe class Status
    {
        private readonly NativeStatus raw;

        internal Status(NativeStatus* status)
        {
            raw = *status;
            Present = new[] { status->Present[0] != 0, status->Present[1] != 0 };
            Ready = new[] { status->Ready[0] != 0, status->Ready[1] != 0 };
            byte* secondName = status->Names + Library.NameBytes + 1;
            Names = new[] { Utf8.Decode(status->Names), Utf8.Decode(secondName) };
            Puzzle = raw.Puzzle == IntPtr.Zero ? null : new Puzzle(raw.Puzzle);
            RoomTitle = Utf8.Decode(raw.RoomTitle);
        }

        /// <summary>What is played.</summary>
        public Mode Mode => raw.Mode;

        /// <summary>Where it has got to.</summary>
        public Phase Phase => raw.Phase;

        /// <summary>What an action must name.</summary>
        public uint Scene => raw.Scene;

        /// <summary>The game's clock.</summary>
        public long TimeMs => raw.TimeMs;

        /// <summary>Leaves out the lobby and pauses.</summary>
        public long PlayedMs => raw.PlayedMs;

        /// <summary>Whether play has stopped for now.</summary>
        public bool Paused => raw.Paused != 0;

        /// <summary>The seat that explores.</summary>
        public int Explorer => raw.Explorer;

        /// <summary>How many puzzles are done.</summary>
        public int SolvedCount => raw.SolvedCount;

        /// <summary>How many this game has.</summary>
        public int PuzzleCount => raw.PuzzleCount;

        /// <summary>In the whole game.</summary>
        public int HintsUsed => raw.HintsUsed;

        /// <summary>Wrong verdicts in this puzzle.</summary>
        public int Attempts => raw.Attempts;

        /// <summary>Verdicts, and other moments when this puzzle shows a private fact.</summary>
        public int Reveals => raw.Reveals;

        /// <summary>A puzzle in parts counts them from 0.</summary>
        public int Stage => raw.Stage;

        /// <summary>Whether demands on the players' speed are widened.</summary>
        public bool ExtendedTiming => raw.ExtendedTiming != 0;

        /// <summary>By seat: that player is connected.</summary>
        public IReadOnlyList<bool> Present { get; }

        /// <summary>By seat: that player has asked to go on, and waits for the other.</summary>
        public IReadOnlyList<bool> Ready { get; }

        /// <summary>By seat; "" for one that nobody has taken.</summary>
        public IReadOnlyList<string> Names { get; }

        /// <summary>Being played, just solved, or coming next. Null in Trials and Nook.</summary>
        public Puzzle Puzzle { get; }

        /// <summary>Where the players are.</summary>
        public string RoomTitle { get; }
    }
}
