using System;
using System.Collections.Generic;
using System.Linq;
using static EscapeTogether.Tests.Expect;

namespace EscapeTogether.Tests
{
    internal static class MistakeTests
    {
        public static void ARefusalHasItsNameAndMessageAndChangesNothing()
        {
            Game game = Trunk();
            game.Advance(10);
            ulong hash = game.ComputeHash();
            var late = new GameAction(0, "tools.hint", Verb.Press) { Scene = 99 };
            EscapeException refusal = Throws<EscapeException>(() => game.Apply(late));
            That(refusal.Name == "WRONG_SCENE" && refusal.Message.Split(' ').Length > 3);
            Refusal(Result.BadValue, () => game.Apply(0, "dial.1", Verb.Set, "4"));
            Refusal(Result.BadArgument, () => game.Apply(0, "dial.1", (Verb)257, 4));
            Refusal(Result.BadArgument, () => game.GetView(-1));
            Refusal(Result.TimeWentBack, () => game.Advance(9));
            Refusal(Result.BadArgument, () => Game.Create(new Setup { Tier = -1 }));
            Refusal(Result.BadArgument, () => Ladder.Create(Array.Empty<LadderKind>()));
            Equal(hash, game.ComputeHash());
        }

        public static void WhatWouldBeCutOrIgnoredIsRefused()
        {
            Game game = Trunk();
            Throws<ArgumentException>(() => game.Apply(0, "tools.hint\0", Verb.Press));
            Throws<ArgumentException>(() => game.Host("name.0", "Ada\0Lovelace"));
            Throws<ArgumentException>(() => new Talk().Say(0, "🌹".Substring(1)));
            Throws<ArgumentOutOfRangeException>(() => ActionValue.Point(65537, 0));
            Throws<ArgumentOutOfRangeException>(() => ActionValue.Input((InputKind)256));
            Throws<ArgumentOutOfRangeException>(() => ActionValue.Key((TableKey)(1 << 23)));
            Throws<ArgumentException>(() => Game.Create(new Setup { Seed = 7 }));
            Throws<ArgumentException>(() => Game.Create(new Setup { Puzzle = "trunk" }));
            Throws<ArgumentException>(() => Game.Create(new Setup { Names = new string[3] }));
            var phrase = new KeyValuePair<string, string>("Hint", "Tipp");
            Throws<ArgumentException>(() => new Language(Enumerable.Repeat(phrase, 2)).Dispose());
            Throws<InvalidOperationException>(() => game.GetRecording());
            Equal(Trunk().ComputeHash(), game.ComputeHash());
        }

        public static void NullIsRefused()
        {
            Throws<ArgumentNullException>(() => Game.Create(null));
            Throws<ArgumentNullException>(() => Game.Load(null));
            Throws<ArgumentNullException>(() => new Replay(null).Finish());
            Throws<ArgumentNullException>(() => Trunk().Apply(null));
            Throws<ArgumentNullException>(() => Trunk().Apply(0, null, Verb.Press));
            Throws<ArgumentNullException>(() => Trunk().Host("name.0", null));
            Throws<ArgumentNullException>(() => Ladder.Create(new LadderKind[1]));
            Throws<ArgumentNullException>(() => new Profile().Learn(null));
        }

        public static void WhatHasBeenDisposedOfCannotBeUsed()
        {
            Game game = Trunk();
            var talk = new Talk();
            var language = new Language(new Dictionary<string, string>());
            Ladder ladder = Ladder.Create(new[] { new LadderKind("sums") });
            foreach (IDisposable each in new IDisposable[] { game, game, talk, language, ladder })
            {
                each.Dispose();
            }
            Equal("Game", Throws<ObjectDisposedException>(() => game.ComputeHash()).ObjectName);
            Throws<ObjectDisposedException>(() => game.Clone());
            Throws<ObjectDisposedException>(() => new Profile().Learn(game));
            Throws<ObjectDisposedException>(() => Trunk().GetView(0, talk));
            Throws<ObjectDisposedException>(() => Trunk().TakeEvents(0, language));
            Throws<ObjectDisposedException>(() => ladder.GetProgress());
        }
    }
}
