using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace EscapeTogether.Tests
{
    internal static class Expect
    {
        internal static void That(bool holds, [CallerLineNumber] int line = 0)
        {
            Equal(true, holds, line);
        }

        internal static void Equal<T>(T wanted, T found, [CallerLineNumber] int line = 0)
        {
            if (!Equals(wanted, found))
            {
                throw new InvalidOperationException($"Line {line} wants {wanted}, not {found}.");
            }
        }

        internal static void Items<T>(
            IEnumerable<T> wanted, IEnumerable<T> found, [CallerLineNumber] int line = 0)
        {
            Equal(string.Join("|", wanted), string.Join("|", found), line);
        }

        internal static T Throws<T>(Action call, [CallerLineNumber] int line = 0)
            where T : Exception
        {
            try
            {
                call();
            }
            catch (T thrown)
            {
                return thrown;
            }
            throw new InvalidOperationException($"Line {line} threw nothing.");
        }

        internal static void Refusal(Result result, Action call, [CallerLineNumber] int line = 0)
        {
            Equal(result, Throws<EscapeException>(call, line).Result, line);
        }

        internal static Game Trunk()
        {
            return Game.Create(new Setup { Puzzle = "trunk_lock", Names = new[] { "Ada", "Ben" } });
        }
    }
}
