using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>A translation. A phrase that it lacks is shown in English.</summary>
    public sealed unsafe class Language : LibraryObject
    {
        /// <summary>From translations by their English, in any order. Both use {1} to {4} for what
        /// is filled in.</summary>
        public Language(IEnumerable<KeyValuePair<string, string>> phrases)
            : base(CreateBlock(phrases))
        {
        }

        /// <summary>One block, with the language, then its phrases, and then their texts.</summary>
        private static Block CreateBlock(IEnumerable<KeyValuePair<string, string>> phrases)
        {
            var sorted = new SortedDictionary<byte[], byte[]>(Comparer<byte[]>.Create(Compare));
            foreach (KeyValuePair<string, string> phrase in Calls.NotNull(phrases, nameof(phrases)))
            {
                byte[] english = Utf8.Encode(phrase.Key, nameof(phrases));
                if (sorted.ContainsKey(english))
                {
                    throw new ArgumentException($"\"{phrase.Key}\" comes twice.", nameof(phrases));
                }
                sorted.Add(english, Utf8.Encode(phrase.Value, phrase.Key));
            }
            int tablesSize = sizeof(NativeLanguage) + (sorted.Count * sizeof(NativePhrase));
            int textsSize = sorted.Sum(phrase => phrase.Key.Length + phrase.Value.Length);
            var block = new Block((UIntPtr)checked(tablesSize + textsSize));

            var language = (NativeLanguage*)block.DangerousGetHandle();
            *language = new NativeLanguage { Phrases = (NativePhrase*)(language + 1) };
            var end = (byte*)(language->Phrases + sorted.Count);
            foreach (KeyValuePair<byte[], byte[]> phrase in sorted)
            {
                NativePhrase* next = language->Phrases + language->PhraseCount++;
                next->English = Store(phrase.Key, ref end);
                next->Translated = Store(phrase.Value, ref end);
            }
            return block;
        }

        private static byte* Store(byte[] text, ref byte* end)
        {
            Marshal.Copy(text, 0, (IntPtr)end, text.Length);
            end += text.Length;
            return end - text.Length;
        }

        /// <summary>As strcmp orders them. An ordinal comparison is UTF-16's, which
        /// differs.</summary>
        private static int Compare(byte[] one, byte[] other)
        {
            int index = 0;
            while (one[index] != 0 && one[index] == other[index])
            {
                index++;
            }
            return one[index] - other[index];
        }
    }
}
