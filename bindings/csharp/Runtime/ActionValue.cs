using System;
using System.Collections.Generic;
using System.Linq;
using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>What an action carries. The default is nothing, and an int, a bool or a string
    /// becomes one by itself.</summary>
    public unsafe struct ActionValue
    {
        private const int InputKinds = 256;

        private int integer;
        private StagePoint point;
        private StagePoint[] points;
        private byte[] text;

        /// <summary>Which sort it is.</summary>
        public ValueKind Kind { get; private set; }

        /// <summary>A number to set, or to step by.</summary>
        public static implicit operator ActionValue(int number)
        {
            return new ActionValue { Kind = ValueKind.Integer, integer = number };
        }

        /// <summary>1 or 0.</summary>
        public static implicit operator ActionValue(bool isOn) => isOn ? 1 : 0;

        /// <summary>A text to set. For a node's id, use <see cref="Node"/>.</summary>
        public static implicit operator ActionValue(string text)
        {
            byte[] encoded = Utf8.Encode(text, nameof(text));
            return new ActionValue { Kind = ValueKind.Text, text = encoded };
        }

        /// <summary>The target to place a piece on.</summary>
        public static ActionValue Node(string id)
        {
            return new ActionValue { Kind = ValueKind.Node, text = Utf8.Encode(id, nameof(id)) };
        }

        /// <summary>Where to place a free piece, and at how many degrees.</summary>
        public static ActionValue Point(int x, int y, int angle = 0)
        {
            var place = new StagePoint(x, y);
            return new ActionValue { Kind = ValueKind.Point, point = place, integer = angle };
        }

        /// <summary>A line to draw.</summary>
        public static ActionValue Stroke(IEnumerable<StagePoint> points)
        {
            StagePoint[] copy = Calls.NotNull(points, nameof(points)).ToArray();
            return new ActionValue { Kind = ValueKind.Stroke, points = copy };
        }

        /// <summary>A raw event on a table. Its kind says what the rest mean.</summary>
        public static ActionValue Input(InputKind kind, int x = 0, int y = 0, int number = 0)
        {
            if (kind < 0 || (int)kind >= InputKinds)
            {
                throw new ArgumentOutOfRangeException(nameof(kind));
            }
            if (number < int.MinValue / InputKinds || number > int.MaxValue / InputKinds)
            {
                throw new ArgumentOutOfRangeException(nameof(number));
            }
            return new ActionValue
            {
                Kind = ValueKind.Input,
                integer = (int)kind + (InputKinds * number),
                point = new StagePoint(x, y),
            };
        }

        /// <summary>A key that is not printable, on a table.</summary>
        public static ActionValue Key(TableKey key) => Input(InputKind.Key, number: (int)key);

        internal NativeValue Place(Scratch scratch)
        {
            var value = new NativeValue { Kind = Kind, Integer = integer, Point = point };
            value.Text = text == null ? null : scratch.Bytes(text);
            if (points != null)
            {
                int size = checked(points.Length * sizeof(StagePoint));
                value.Points = (StagePoint*)scratch.Allocate(size);
                foreach (StagePoint each in points)
                {
                    value.Points[value.PointCount++] = each;
                }
            }
            return value;
        }
    }
}
