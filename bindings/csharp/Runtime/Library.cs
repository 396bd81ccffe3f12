using System;
using System.Collections.Generic;
using EscapeTogether.Native;
using static EscapeTogether.Native.Calls;
using static EscapeTogether.Native.NativeMethods;

namespace EscapeTogether
{
    /// <summary>libescape's constants, and the calls that need no game.</summary>
    public static unsafe class Library
    {
        /// <summary>The major version of the library that this binding speaks to.</summary>
        public const int VersionMajor = 1;

        /// <summary>The seat of an action that the host itself makes.</summary>
        public const int Host = 2;

        /// <summary>The deadline of something that will not change by itself.</summary>
        public const long Never = long.MaxValue;

        /// <summary>The stage's width and height.</summary>
        public const int StageSize = 1000;

        /// <summary>The most points in one stroke.</summary>
        public const int StrokePoints = 256;

        /// <summary>The longest player's name, in UTF-8.</summary>
        public const int NameBytes = 64;

        /// <summary>The longest text in an action or a chat message, in UTF-8.</summary>
        public const int TextBytes = 500;

        /// <summary>A frame's units to a pixel, and to a degree.</summary>
        public const int Fine = 256;

        /// <summary>The scale at which a pixel of Nook's board is one on the screen.</summary>
        public const int LifeSize = 1 << 16;

        /// <summary>The number of a table's input from the mouse.</summary>
        public const int Mouse = 0;

        private const int VersionsInAMajor = 10000;

        /// <summary>Of the library that is running, such as "1.0.0".</summary>
        public static string Version => Utf8.Decode(escape_version_text());

        /// <summary>The Story's puzzles, in order.</summary>
        public static IReadOnlyList<Puzzle> GetPuzzles()
        {
            CheckVersion();
            var puzzles = new List<Puzzle>();
            for (IntPtr next; (next = escape_puzzle_at(puzzles.Count)) != IntPtr.Zero;)
            {
                puzzles.Add(new Puzzle(next));
            }
            return puzzles;
        }

        /// <summary>A player's text as the game would keep it.</summary>
        /// <exception cref="EscapeException">It is empty, or too long.</exception>
        public static string CleanText(string text, int mostBytes = TextBytes)
        {
            CheckVersion();
            if (mostBytes < 0)
            {
                throw new ArgumentOutOfRangeException(nameof(mostBytes));
            }
            byte[] raw = Utf8.Encode(text, nameof(text));
            int capacity = Math.Min(mostBytes, raw.Length) + 1;
            using (var scratch = new Scratch())
            {
                byte* clean = scratch.Allocate(capacity);
                Check(escape_clean_text(scratch.Bytes(raw), clean, (UIntPtr)capacity));
                return Utf8.Decode(clean);
            }
        }

        /// <summary>What to tell the game master of a message, as the host's "chat.SEAT".</summary>
        public static ChatFlags GetChatFlags(string text)
        {
            CheckVersion();
            fixed (byte* message = Utf8.Encode(text, nameof(text)))
            {
                return escape_chat_flags(message);
            }
        }

        /// <summary>The words that an adviser to the game master may use.</summary>
        public static IReadOnlyList<string> GetMasterVocabulary()
        {
            CheckVersion();
            return Utf8.Decode(escape_master_vocabulary()).Trim().Split(' ');
        }

        /// <summary>The code of a cut of Nook's first picture, for the host's "challenge". Only 30
        /// bits of the seed count.</summary>
        public static string GetNookCode(int pieceCount, bool hasRotation, ulong seed)
        {
            CheckVersion();
            byte* code = stackalloc byte[Sizes.NookCodeSize];
            Check(escape_nook_code(pieceCount, hasRotation ? 1 : 0, seed, code));
            return Utf8.Decode(code);
        }

        /// <summary>Comes before any call that is not on an object which exists already.</summary>
        internal static void CheckVersion()
        {
            if (escape_version() / VersionsInAMajor != VersionMajor)
            {
                throw new NotSupportedException(
                    $"This binding needs version {VersionMajor} of libescape, not {Version}.");
            }
        }
    }
}
