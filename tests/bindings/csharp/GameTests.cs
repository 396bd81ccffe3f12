using System.Collections.Generic;
using System.Linq;
using static EscapeTogether.Tests.Expect;

namespace EscapeTogether.Tests
{
    internal static class GameTests
    {
        public static void EachTermOfASetupReachesTheGame()
        {
            Setup[] setups =
            {
                new Setup(),
                new Setup { Tier = 5 },
                new Setup { Room = 2 },
                new Setup { Assists = Assists.Never },
                new Setup { FirstExplorer = 1 },
                new Setup { ExtendedTiming = true },
                new Setup { Lobby = true },
                new Setup { Names = new[] { null, "Zoë" } },
                new Setup { Puzzle = "pendulum" },
                new Setup { Seed = ulong.MaxValue },
                new Setup { SharedSeed = 1 },
                new Setup { ExplorerSeed = 1 },
                new Setup { AnalystSeed = 1 },
            };
            var hashes = new HashSet<ulong>();
            foreach (Setup setup in setups)
            {
                setup.Mode = Mode.Remix;
                That(hashes.Add(Game.Create(setup).ComputeHash()));
            }
            Equal(18, Library.GetPuzzles().Count);
            Equal(Library.GetPuzzles()[3].Title, Trunk().GetStatus().Puzzle.Title);
        }

        public static void TheHostSeatsPlayersInALobby()
        {
            Game game = Game.Create(new Setup { Lobby = true });
            game.Host("name.1", " 李明 🌹 ");
            game.Host("presence.1", true);
            Status status = game.GetStatus();
            Equal(Phase.Lobby, status.Phase);
            Items(new[] { "", "李明 🌹" }, status.Names);
            Items(new[] { false, true }, status.Present);
            Equal(Library.Never, game.Deadline);
        }

        public static void AViewShowsWhatAnActionDidAndACloneIsLeftAsItWas()
        {
            Game game = Trunk();
            Game clone = game.Clone();
            game.Apply(0, "dial.1", Verb.Set, 4);
            game.Apply(0, "dial.1", Verb.Step, -1);
            ViewNode dial = game.GetView(0).Find("dial.1");
            Equal(3, dial.Value);
            That(dial.Role == Role.Dial && dial.Region == Region.Stage && dial.Motion == null);
            That(dial.Can(Verb.Step) && !dial.Can(Verb.Press) && dial.Key == null);
            Equal(NodeStates.Primary, dial.States);
            Equal(Trunk().ComputeHash(), clone.ComputeHash());
            Equal('h', game.GetView(0).Find("tools.hint").Key);
        }

        public static void AFreePieceIsPlacedAtAPoint()
        {
            Game game = Trunk();
            game.Apply(0, "tools.marker", Verb.Place, ActionValue.Point(120, 340));
            ViewNode marker = game.GetView(0).Nodes.Single(node => node.Role == Role.Pointer);
            Equal(new StagePoint(120, 340), new StagePoint(marker.X, marker.Y));
        }

        public static void AStrokeGrowsTheGameAndACloneOfItByItself()
        {
            Game game = Trunk();
            game.Apply(0, "tools.photo", Verb.Press);
            game.Apply(0, "photo.1", Verb.Press);
            StagePoint[] points = { new StagePoint(1, 2), new StagePoint(1000, 999) };
            foreach (Game each in new[] { game.Clone(), game, Game.Load(game.Save()) })
            {
                each.Apply(0, "canvas", Verb.Draw, ActionValue.Stroke(points));
                View view = each.Clone().GetView(0);
                Items(points, view.Nodes.Last(node => node.Role == Role.Path).Points);
            }
        }

        public static void AMotionIsFollowedAfterItsGameHasGone()
        {
            ViewNode arm;
            using (Game game = Game.Create(new Setup { Puzzle = "windup_key" }))
            {
                arm = game.GetView(1).Find("arm");
            }
            NodeMotion motion = arm.Motion.Value;
            That(motion.Curve == MotionCurve.Ease && motion.Repeat == MotionRepeat.Bounce);
            long[] times = { 0, 500, 1000, 2000 };
            Items(new[] { -22, 0, 22, -22 }, times.Select(time => arm.GetPose(time).Rotation));
            Equal(motion.To, arm.GetPose(motion.DurationMs));
        }

        public static void EventsAreTakenOnceByEachSeat()
        {
            Game game = Trunk();
            game.Apply(0, "tools.hint", Verb.Press);
            GameEvent hint = game.TakeEvents(1).Last();
            That(hint.Name.Contains("hint") && hint.Effects.HasFlag(Effects.Toast));
            Equal(0, game.TakeEvents(1).Count);
            Equal(hint.Name, game.TakeEvents(0).Last().Name);
        }

        public static void ATalkGrowsAndShowsChatAndPings()
        {
            var talk = new Talk();
            string filling = new string('é', 240);
            for (int count = 0; count < 51; count++)
            {
                talk.Say(1, $"{count} {filling}");
            }
            talk.Point(1, PointerKind.Ping, new StagePoint(10, 20), 0);
            IReadOnlyList<ViewNode> nodes = Trunk().GetView(0, talk).Nodes;
            Items(
                Enumerable.Range(1, 50).Select(count => $"{count} {filling}"),
                nodes.Where(node => node.Region == Region.Chat).Select(node => node.Text));
            ViewNode ping = nodes.Single(node => node.Role == Role.Pointer);
            Equal(new StagePoint(10, 20), new StagePoint(ping.X, ping.Y));
            That(talk.GetDeadline(0) == 5000 && talk.GetDeadline(5000) == Library.Never);
            Equal("<b> Al", Library.CleanText(" <b>\u001bAl ", int.MaxValue));
            Refusal(Result.TextTooLong, () => Library.CleanText("abc", 2));
        }

        public static void ATranslationIsFoundInAnyOrderAndMayBeOfAnyLength()
        {
            string longest = new string('z', 300000);
            var language = new Language(new Dictionary<string, string>
            {
                ["{1} is away. Their seat is kept."] = "{1} ist fort",
                ["Time together"] = longest,
                ["a phrase in lower case"] = "",
                ["Puzzles solved in this room"] = "Gelöst",
            });
            View view = Game.Create(new Setup()).GetView(0, language: language);
            That(view.Nodes.Any(node => node.Label == "Gelöst"));
            That(view.Find("clock").Label == longest);
            Game game = Trunk();
            game.Host("presence.1", false);
            Equal("Ben ist fort", game.TakeEvents(0, language).Last().Caption);
        }
    }
}
