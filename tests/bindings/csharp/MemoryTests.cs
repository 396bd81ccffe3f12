using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using static EscapeTogether.Tests.Expect;

namespace EscapeTogether.Tests
{
    /// <summary>The runtime uses malloc too, so these look for a leak of a block a round.</summary>
    internal static class MemoryTests
    {
        private const int Rounds = 500;
        private const int SmallestBlockBytes = 3000;

        public static void DisposingFreesAtOnce()
        {
            var kept = new List<IDisposable>();
            ExpectNoLeak(() =>
            {
                Game game = Trunk();
                var talk = new Talk();
                talk.Say(0, "Hello");
                game.GetView(0, talk);
                Refusal(Result.Truncated, () => Game.Load(game.Save().Take(40).ToArray()));
                game.Apply(0, "tools.photo", Verb.Press);
                game.Apply(0, "photo.1", Verb.Press);
                game.Apply(0, "canvas", Verb.Draw, ActionValue.Stroke(new StagePoint[2]));
                IDisposable[] opened = { game, talk, game.Clone(), Game.Load(game.Save()) };
                Array.ForEach(opened, each => each.Dispose());
                kept.AddRange(opened);
            });
        }

        public static void WhatIsForgottenIsFreedWhenItIsCollected()
        {
            ExpectNoLeak(() => Trunk());
        }

        private static void ExpectNoLeak(Action round)
        {
            round();
            long before = CountBytesInUse();
            for (int count = 0; count < Rounds; count++)
            {
                round();
            }
            Equal(0, (CountBytesInUse() - before) / (Rounds * SmallestBlockBytes));
        }

        private static long CountBytesInUse()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Heap heap = mallinfo2();
            return heap.InUse + heap.Mapped;
        }

        [DllImport("libc.so.6")]
        private static extern Heap mallinfo2();

        [StructLayout(LayoutKind.Sequential)]
        private struct Heap
        {
            internal long Arena, FreeChunks, FastChunks, Regions, Mapped;
            internal long Unused, FastFree, InUse, Free, Releasable;
        }
    }
}
