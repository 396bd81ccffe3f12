using System;
using System.Linq;
using System.Reflection;

namespace EscapeTogether.Tests
{
    /// <summary>Runs each public method of the class that its argument names.</summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            Type tests = Type.GetType($"EscapeTogether.Tests.{arguments[0]}", true);
            MethodInfo[] methods = tests.GetMethods(BindingFlags.Public | BindingFlags.Static);
            return methods.Length > 0 && methods.Count(Passes) == methods.Length ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.Error.WriteLine($"{test.Name}: {failure.InnerException}");
                return false;
            }
        }
    }
}
