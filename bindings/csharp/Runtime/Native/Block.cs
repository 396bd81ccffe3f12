using System;
using System.Runtime.InteropServices;

namespace EscapeTogether.Native
{
    /// <summary>The memory that one game, talk, ladder or language lies in.</summary>
    internal sealed unsafe class Block : SafeHandle
    {
        internal Block(UIntPtr size)
            : base(IntPtr.Zero, true)
        {
            Size = size;
            SetHandle(Marshal.AllocHGlobal(Length));
            GC.AddMemoryPressure(Length);
        }

        internal delegate Result Creator(Block memory, UIntPtr size, IntPtr* created);

        public override bool IsInvalid => handle == IntPtr.Zero;

        internal UIntPtr Size { get; }

        private int Length => checked((int)Size.ToUInt64());

        /// <summary>A block in which a call has started an object.</summary>
        internal static Block Holding(UIntPtr size, Creator create)
        {
            var block = new Block(size);
            try
            {
                IntPtr created;
                Calls.Check(create(block, size, &created));
                return block;
            }
            catch
            {
                block.Dispose();
                throw;
            }
        }

        /// <summary>A block of <paramref name="size"/> that begins with a copy of some
        /// bytes.</summary>
        internal static Block Copying(void* source, UIntPtr length, UIntPtr size)
        {
            var block = new Block(size);
            Buffer.MemoryCopy(source, (void*)block.handle, size.ToUInt64(), length.ToUInt64());
            return block;
        }

        internal Block Copy(UIntPtr size)
        {
            using (var scratch = new Scratch())
            {
                return Copying(scratch.Borrow(this), Size, size);
            }
        }

        protected override bool ReleaseHandle()
        {
            Marshal.FreeHGlobal(handle);
            GC.RemoveMemoryPressure(Length);
            return true;
        }
    }
}
