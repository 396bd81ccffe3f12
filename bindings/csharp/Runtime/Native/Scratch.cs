using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace EscapeTogether.Native
{
    /// <summary>Pointers for one call. All that it gives lasts until it is disposed of.</summary>
    internal sealed unsafe class Scratch : IDisposable
    {
        private readonly List<IntPtr> allocated = new List<IntPtr>();
        private readonly List<Block> borrowed = new List<Block>();

        internal byte* Allocate(int size)
        {
            IntPtr memory = Marshal.AllocHGlobal(Math.Max(size, 1));
            allocated.Add(memory);
            return (byte*)memory;
        }

        /// <summary>Never null, even for no bytes.</summary>
        internal byte* Bytes(byte[] bytes)
        {
            byte* copy = Allocate(bytes.Length);
            Marshal.Copy(bytes, 0, (IntPtr)copy, bytes.Length);
            return copy;
        }

        internal byte* Text(string text, string name) => Bytes(Utf8.Encode(text, name));

        /// <summary>The block's address, which neither disposing nor collecting it can
        /// free.</summary>
        internal void* Borrow(Block block)
        {
            if (block == null)
            {
                return null;
            }
            bool isBorrowed = false;
            block.DangerousAddRef(ref isBorrowed);
            borrowed.Add(block);
            return (void*)block.DangerousGetHandle();
        }

        public void Dispose()
        {
            foreach (IntPtr memory in allocated)
            {
                Marshal.FreeHGlobal(memory);
            }
            foreach (Block block in borrowed)
            {
                block.DangerousRelease();
            }
        }
    }
}
