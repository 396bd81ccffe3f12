using System;
using System.Linq;
using EscapeTogether.Native;
using static EscapeTogether.Native.Calls;
using static EscapeTogether.Native.NativeMethods;

namespace EscapeTogether
{
    /// <summary>Plays back a recording, from this binding or any other host of the
    /// library.</summary>
    public sealed unsafe class Replay
    {
        private readonly byte[] bytes;
        private int offset;
        private bool isOver;

        /// <summary>Opens its start. The bytes need not be trusted.</summary>
        public Replay(byte[] replay)
        {
            Library.CheckVersion();
            bytes = NotNull(replay, nameof(replay)).ToArray();
            using (var scratch = new Scratch())
            {
                byte* start = scratch.Bytes(bytes);
                var length = (UIntPtr)bytes.Length;
                var first = (UIntPtr*)scratch.Allocate(sizeof(UIntPtr));
                Block block = Block.Holding(
                    escape_load_size(start, length),
                    (memory, size, game) =>
                        escape_replay_open(start, length, first, memory, size, game));
                Game = new Game(block, block.Size);
                offset = (int)first->ToUInt32();
            }
        }

        /// <summary>The game so far. It is yours to dispose of.</summary>
        public Game Game { get; }

        /// <summary>Plays the next record. False once the end is reached, and its hash
        /// matches.</summary>
        public bool Step()
        {
            if (isOver)
            {
                return false;
            }
            var next = (UIntPtr)offset;
            fixed (byte* records = bytes)
            {
                Check(escape_replay_step(Game.Block, records, (UIntPtr)bytes.Length, &next));
            }
            var record = new ArraySegment<byte>(bytes, offset, (int)next.ToUInt32() - offset);
            offset += record.Count;

            // One that was cut short between two records is not over, and its next step is refused.
            isOver = offset == bytes.Length && record.SequenceEqual(Game.GetEndRecord());
            if (!isOver)
            {
                Game.KeepRecord(record);
            }
            return !isOver;
        }

        /// <summary>Plays all the rest, and gives <see cref="Game"/>.</summary>
        public Game Finish()
        {
            while (!isOver)
            {
                Step();
            }
            return Game;
        }
    }
}
