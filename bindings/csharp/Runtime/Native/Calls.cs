using System;

namespace EscapeTogether.Native
{
    /// <summary>The ways in which the library's calls give things back.</summary>
    internal static unsafe class Calls
    {
        internal delegate Result Writer(byte* buffer, UIntPtr capacity, UIntPtr* length);

        internal delegate Result Builder(void* memory, UIntPtr size, void** built);

        internal static void Check(Result result)
        {
            if (result != Result.Ok)
            {
                throw new EscapeException(result);
            }
        }

        /// <summary>False if the call answered that there is no such thing.</summary>
        internal static bool IsThere(Result result, Result absence)
        {
            if (result != absence)
            {
                Check(result);
            }
            return result != absence;
        }

        internal static T NotNull<T>(T argument, string name)
            where T : class
        {
            return argument ?? throw new ArgumentNullException(name);
        }

        /// <summary>The bytes that a call writes. It is first asked how many they are.</summary>
        internal static byte[] Written(Writer write)
        {
            UIntPtr length;
            IsThere(write(null, UIntPtr.Zero, &length), Result.NeedsMemory);
            var bytes = new byte[length.ToUInt32()];
            fixed (byte* buffer = bytes)
            {
                Check(write(buffer, length, &length));
            }
            return bytes;
        }

        /// <summary>What a call builds. A translation may need more than the usual size.</summary>
        internal static void* Built(Scratch scratch, UIntPtr usualSize, Builder build)
        {
            for (int size = (int)usualSize.ToUInt32(); ; size = checked(2 * size))
            {
                void* built;
                Result result = build(scratch.Allocate(size), (UIntPtr)size, &built);
                if (IsThere(result, Result.NeedsMemory))
                {
                    return built;
                }
            }
        }
    }
}
