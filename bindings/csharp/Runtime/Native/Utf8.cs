using System;
using System.Text;

namespace EscapeTogether.Native
{
    /// <summary>C strings. The runtimes' own marshalling of them differs, and refuses
    /// nothing.</summary>
    internal static unsafe class Utf8
    {
        private static readonly UTF8Encoding Strict = new UTF8Encoding(false, true);

        /// <summary>With its terminator. <paramref name="name"/> is what an error calls
        /// it.</summary>
        internal static byte[] Encode(string text, string name)
        {
            if (text == null)
            {
                throw new ArgumentNullException(name);
            }
            if (text.IndexOf('\0') >= 0)
            {
                throw new ArgumentException("A text must not hold a NUL.", name);
            }
            try
            {
                return Strict.GetBytes(text + '\0');
            }
            catch (EncoderFallbackException cause)
            {
                throw new ArgumentException("A text must not hold a lone surrogate.", name, cause);
            }
        }

        internal static string Decode(byte* text)
        {
            int length = 0;
            while (text != null && text[length] != 0)
            {
                length++;
            }
            return length == 0 ? "" : Encoding.UTF8.GetString(text, length);
        }
    }
}
