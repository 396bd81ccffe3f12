using System;
using System.Collections.Generic;
using System.Linq;
using EscapeTogether.Native;
using static EscapeTogether.Native.Calls;
using static EscapeTogether.Native.NativeMethods;

namespace EscapeTogether
{
    // Saves, hashes, clones and recordings.
    public sealed unsafe partial class Game
    {
        private List<byte> records;

        /// <summary>Opens a save, whose bytes need not be trusted.</summary>
        public static Game Load(byte[] save)
        {
            Library.CheckVersion();
            using (var scratch = new Scratch())
            {
                byte* bytes = scratch.Bytes(NotNull(save, nameof(save)));
                var length = (UIntPtr)save.Length;
                Block block = Block.Holding(
                    escape_load_size(bytes, length),
                    (memory, size, game) => escape_game_load(bytes, length, memory, size, game));
                return new Game(block, block.Size);
            }
        }

        /// <summary>The whole game, answers included: for players to keep, never to read.</summary>
        public byte[] Save()
        {
            return Written((buffer, size, length) => escape_game_save(Block, buffer, size, length));
        }

        /// <summary>Equal for equal games, on every platform.</summary>
        public ulong ComputeHash() => escape_game_hash(Block);

        /// <summary>A game of its own, as this one stands. It is not being recorded.</summary>
        public Game Clone() => new Game(Block.Copy(Block.Size), fullSize);

        /// <summary>Begins a replay here, in place of any earlier one.</summary>
        public void StartRecording()
        {
            records = new List<byte>(Written(
                (buffer, size, length) => escape_replay_start(Block, buffer, size, length)));
        }

        /// <summary>The replay from <see cref="StartRecording"/> until now. It goes on.</summary>
        public byte[] GetRecording()
        {
            byte[] end = GetEndRecord();
            if (records == null)
            {
                throw new InvalidOperationException("Call StartRecording first.");
            }
            return records.Concat(end).ToArray();
        }

        internal byte[] GetEndRecord()
        {
            return Written(
                (buffer, size, length) => escape_replay_end(Block, buffer, size, length));
        }

        internal void KeepRecord(IEnumerable<byte> record) => records?.AddRange(record);

        private void Record(long timeMs, NativeAction* action)
        {
            records?.AddRange(Written((buffer, size, length) =>
                escape_replay_record(timeMs, action, buffer, size, length)));
        }
    }
}
