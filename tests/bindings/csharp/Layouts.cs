using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using static EscapeTogether.Tests.Expect;

namespace EscapeTogether.Tests
{
    /// <summary>Prints C++ that compiles only if the binding agrees with the headers.</summary>
    internal static class Layouts
    {
        private const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic;

        /// <summary>A digit for the size of the result, and then for each parameter's.</summary>
        private const string Preamble = @"#include <escape/escape.h>
            template <class Result, class... Each> constexpr long widths(Result (*)(Each...)) {
                long digits = sizeof(Result);
                ((digits = 10 * digits + sizeof(Each)), ...);
                return digits;
            }";

        /// <summary>Where a type's name is not the one that C has. Null if C has none.</summary>
        private static readonly Dictionary<string, string> Names = new Dictionary<string, string>
        {
            ["ActionValue"] = null,
            ["ChatFlags"] = "Chat",
            ["Coaching"] = "Coach",
            ["Effects"] = "Effect",
            ["Evenings"] = null,
            ["FiveEvenings"] = null,
            ["FrameStyles"] = "Style",
            ["InputKind"] = "Input",
            ["Mark"] = null,
            ["MarkShape"] = "Mark",
            ["MotionCurve"] = "Curve",
            ["MotionRepeat"] = "Repeat",
            ["NodeMotion"] = "Motion",
            ["NodePose"] = "Pose",
            ["NodeStates"] = "State",
            ["PieceState"] = "Piece",
            ["PlayerRole"] = "",
            ["PointerKind"] = "Pointer",
            ["Result"] = "",
            ["StagePoint"] = "Point",
            ["TableCursor"] = "Cursor",
            ["TableKey"] = "Key",
            ["TextPair"] = null,
            ["Tokens"] = "Token",
            ["ValueKind"] = "Value",
        };

        public static void Print()
        {
            Console.WriteLine(Preamble);
            foreach (Type type in typeof(Game).Assembly.GetTypes().Where(type => !type.IsNested))
            {
                string name = Names.TryGetValue(type.Name, out string other) ? other : type.Name;
                if (type.IsEnum)
                {
                    PrintConstants(type, name);
                }
                else if (type.IsValueType && name != null)
                {
                    PrintStruct(type, Snake("escape" + name.Replace("Native", "")));
                }
                else if (name == "Library" || name == "Sizes")
                {
                    PrintConstants(type, "");
                }
                else if (name == "NativeMethods")
                {
                    Array.ForEach(type.GetMethods(Any | BindingFlags.Static), PrintFunction);
                }
            }
        }

        private static void PrintConstants(Type type, string prefix)
        {
            foreach (FieldInfo field in type.GetFields(Any | BindingFlags.Static))
            {
                long value = Convert.ToInt64(field.GetRawConstantValue());
                string name = Snake("escape" + prefix + field.Name).ToUpperInvariant();
                bool isEmptySet = value == 0 && type.IsDefined(typeof(FlagsAttribute));
                if (!field.IsPrivate && !isEmptySet)
                {
                    Claim(type == typeof(Tokens) ? $"ESCAPE_TOKEN_BIT({name})" : name, value);
                }
            }
        }

        private static void PrintStruct(Type type, string name)
        {
            That(IsBlittable(type));
            Claim($"sizeof({name})", SizeOf(type));
            foreach (FieldInfo field in type.GetFields(Any | BindingFlags.Instance))
            {
                string member = Snake(field.Name);
                Claim($"offsetof({name}, {member})", (long)Marshal.OffsetOf(type, field.Name));
                Claim($"sizeof({name}::{member})", SizeOf(field.FieldType));
            }
        }

        private static void PrintFunction(MethodInfo function)
        {
            Type[] types = function.GetParameters().Select(parameter => parameter.ParameterType)
                .Prepend(function.ReturnType).ToArray();
            That(types.All(type => IsBlittable(type) || type.BaseType == typeof(SafeHandle)));
            Claim($"widths({function.Name})", long.Parse(string.Concat(types.Select(SizeOf))));
        }

        private static bool IsBlittable(Type type)
        {
            if (type.IsPointer || type.IsEnum || type.IsPrimitive)
            {
                return type != typeof(bool) && type != typeof(char);
            }
            FieldInfo[] fields = type.GetFields(Any | BindingFlags.Instance);
            return type.IsValueType && fields.All(field => IsBlittable(field.FieldType));
        }

        private static int SizeOf(Type type)
        {
            Type plain = type.IsEnum ? Enum.GetUnderlyingType(type) : type;
            return plain.IsValueType ? Marshal.SizeOf(plain) : IntPtr.Size;
        }

        private static string Snake(string name)
        {
            return Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
        }

        private static void Claim(string expression, long value)
        {
            Console.WriteLine($"static_assert({expression} == {value});");
        }
    }
}
