using System;
using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>One of the Story's puzzles.</summary>
    public sealed unsafe class Puzzle
    {
        private readonly NativePuzzleInfo raw;

        internal Puzzle(IntPtr puzzle)
        {
            var info = new NativePuzzleInfo { Size = sizeof(NativePuzzleInfo) };
            Calls.Check(NativeMethods.escape_puzzle_describe(puzzle, &info));
            raw = info;
            Id = Utf8.Decode(info.Id);
            Title = Utf8.Decode(info.Title);
            RoomTitle = Utf8.Decode(info.RoomTitle);
        }

        /// <summary>Its name for programs, and for <see cref="Setup.Puzzle"/>.</summary>
        public string Id { get; }

        /// <summary>Its name for players.</summary>
        public string Title { get; }

        /// <summary>Its room's name.</summary>
        public string RoomTitle { get; }

        /// <summary>Its room, counting from 1.</summary>
        public int Room => raw.Room;

        /// <summary>How long a pair is expected to take.</summary>
        public long BaselineMs => raw.BaselineMs;

        /// <summary>Whether that role is dealt facts of its own.</summary>
        public bool HasPrivateFacts(PlayerRole role) => (raw.PrivateRoles >> (int)role & 1) != 0;
    }
}
