using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace EscapeTogether.Tests
{
    /// <summary>One of tests/support/recordings.py, from the files that the test wrote.</summary>
    internal sealed class Recording
    {
        private readonly string name;
        private readonly string[] facts;

        internal Recording(string name)
        {
            this.name = name;
            facts = File.ReadAllLines($"{name}.facts");
        }

        internal ulong Hash => ulong.Parse(facts[0]);

        internal byte[] Replay => File.ReadAllBytes($"{name}.replay");

        internal byte[] Save => File.ReadAllBytes($"{name}.save");

        internal IEnumerable<string[]> Lines
        {
            get { return File.ReadLines($"{name}.script").Select(line => line.Split('\t')); }
        }

        internal static void Apply(Game game, string[] line)
        {
            game.Advance(long.Parse(line[0]));
            int seat = int.Parse(line[1]);
            game.Apply(new GameAction(seat, line[4], Parse<Verb>(line[3]), Value(line))
            {
                Scene = uint.Parse(line[2]),
                HeldMs = int.Parse(line[5]),
                GapMs = int.Parse(line[6]),
                LagMs = int.Parse(line[7]),
            });
        }

        internal Game Begin()
        {
            return Game.Create(new Setup
            {
                Mode = Parse<Mode>(name),
                Seed = ulong.Parse(facts[2]),
                Names = facts.Skip(3).ToArray(),
            });
        }

        internal Game Play(Game game)
        {
            foreach (string[] line in Lines)
            {
                Apply(game, line);
            }
            game.Advance(long.Parse(facts[1]));
            return game;
        }

        private static T Parse<T>(string word) => (T)System.Enum.Parse(typeof(T), word, true);

        private static ActionValue Value(string[] line)
        {
            int integer = int.Parse(line[9]), x = int.Parse(line[10]), y = int.Parse(line[11]);
            switch (Parse<ValueKind>(line[8]))
            {
                case ValueKind.Integer:
                    return integer;
                case ValueKind.Point:
                    return ActionValue.Point(x, y, integer);
                case ValueKind.Node:
                    return ActionValue.Node(line[12]);
                case ValueKind.Text:
                    return line[12];
                case ValueKind.Input:
                    return ActionValue.Input((InputKind)(integer & 255), x, y, integer >> 8);
                default:
                    return default;
            }
        }
    }
}
