using System;
using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>Something that lies in unmanaged memory. While one thread changes it, no other may
    /// use it. Different objects never affect each other.</summary>
    public abstract class LibraryObject : IDisposable
    {
        private Block block;
        private bool isDisposed;

        internal LibraryObject(Block block)
        {
            this.block = block;
        }

        internal Block Block
        {
            get { return isDisposed ? throw new ObjectDisposedException(GetType().Name) : block; }
        }

        /// <summary>Frees its memory, which otherwise waits for the garbage collector.</summary>
        public void Dispose()
        {
            isDisposed = true;
            block.Dispose();
            GC.SuppressFinalize(this);
        }

        /// <summary>Moves it to a larger block. False if it has that much already.</summary>
        internal bool GrowTo(UIntPtr size)
        {
            Block smaller = Block;
            if (smaller.Size.ToUInt64() >= size.ToUInt64())
            {
                return false;
            }
            block = smaller.Copy(size);
            smaller.Dispose();
            return true;
        }
    }
}
