using System.Collections.Generic;
using System.Linq;
using static EscapeTogether.Tests.Expect;

namespace EscapeTogether.Tests
{
    internal static class ModeTests
    {
        public static void NookGivesFramesAndOutlines()
        {
            Game game = Game.Create(new Setup { Mode = Mode.Nook, Seed = 7 });
            game.Host("challenge", Library.GetNookCode(24, false, 7));
            game.Apply(0, "table", Verb.Input, ActionValue.Input(InputKind.Size, 1280, 720));
            game.Apply(0, "begin", Verb.Press);
            game.Apply(0, "table", Verb.Input, ActionValue.Key(TableKey.Tab));
            Equal(1, Enumerable.Range(0, 24).Count(piece => game.GetPiece(piece).IsChosen));

            Frame frame = game.GetFrame();
            That(frame.PieceCount == 24 && frame.Picture.Length > 0 && frame.StillCount > 0);
            That(frame.Marks.Any(mark => mark.Shape == MarkShape.Piece));
            Items(
                frame.Marks.Skip(frame.StillCount).Select(mark => mark.X),
                game.GetFrame(stillVersion: frame.StillVersion).Marks.Select(mark => mark.X));

            PieceOutline outline = game.GetOutline(23);
            Equal(1, outline.Points.Count % 3);
            Equal(outline.Points[0], outline.Points[outline.Points.Count - 1]);
            Equal(1, 2 * outline.Centre.X / (frame.BoardWidth * Library.Fine));
            Refusal(Result.NoSuchPiece, () => game.GetOutline(24));
            Refusal(Result.NotNow, () => Trunk().GetFrame());
        }

        public static void AFinishedJigsawHasEveryPieceAtHome()
        {
            Game game = new Replay(new Recording("nook").Replay).Finish();
            NookProgress progress = game.GetNookProgress();
            That(progress.PieceCount == 24 && progress.PlacedCount == 24 && progress.Stars > 0);
            Piece piece = game.GetPiece(5);
            That(piece.X == piece.HomeX && piece.Y == piece.HomeY);
            Equal(PieceState.Locked, piece.State);
        }

        public static void TheLadderOfTrialsIsACopyWhichOutlivesItsGame()
        {
            var recording = new Recording("trials");
            Game game = recording.Begin();
            That(game.GetTrialResult() == null && game.GetStatus().Puzzle == null);
            Equal(null, Trunk().CopyLadder());
            Ladder ladder = recording.Play(game).CopyLadder();
            string last = game.GetTrialResult().Value.PuzzleType;
            game.Dispose();
            That(ladder.GetProgress().KindCount == 6 && ladder.GetProgress().Growth > 0);
            That(Enumerable.Range(0, 6).Any(kind => ladder.GetStanding(kind).Id == last));
        }

        public static void ALadderOfOnesOwnIsClimbedSavedAndOpenedWithOtherKinds()
        {
            var sums = new LadderKind("sums", easy: Tokens.Focus | Tokens.NullDebt);
            sums.SetIdleTokens(Tier.Easy, 0, Tokens.NullDebt);
            var maps = new LadderKind("maps");
            Ladder ladder = Ladder.Create(new[] { sums, maps }, 7);
            Equal(Tokens.Focus | Tokens.WildSeed, ladder.GetStanding(0).UsefulTokens);
            Equal(Tier.Easy, ladder.Begin(1).Tier);
            That(ladder.GetProgress().IsUnderWay && ladder.GetProgress().Kind == 1);
            Refusal(Result.TrialUnderWay, () => ladder.Begin(0));
            TrialResult result = ladder.Report(Outcome.Success, 3);
            That(result.Success && result.PuzzleType == "maps" && result.Bonus == 3);
            Equal(result.GrowthReward + 3, ladder.GetProgress().Growth);
            Items(new[] { Token.Focus }, ladder.GetProgress().GetTokens());

            Equal(1, Ladder.Load(new[] { maps }, ladder.Save()).GetStanding(0).SuccessCount);
            Equal(Token.Focus, ladder.Clone().Begin(0, Token.Focus).Token);
            ladder.Discard(Token.Focus);
            Refusal(Result.TokenNotHeld, () => ladder.Begin(0, Token.Focus));
            Refusal(ladder.GetStanding(0).Reflection, () => ladder.Reflect(0));
        }

        public static void AProfileIsStoredAndRead()
        {
            var profile = new Profile();
            profile.Set("names.player_a", "Zoë");
            profile.Set("play_style.challenge_preference", "relaxed");
            Dictionary<string, string> stored = profile.ToDictionary();
            That(stored["names.player_a"] == "Zoë" && !stored.ContainsKey("place"));
            Items(stored, new Profile(stored).ToDictionary());
            Equal(2, profile.Tier);
            Refusal(Result.NoSuchNode, () => profile.Set("colour", "red"));
        }

        public static void TheGameMasterReportsAndAProfileLearns()
        {
            var fields = new Dictionary<string, string>
            {
                ["names.player_a"] = "Ada",
                ["place"] = "Köln",
                ["evening"] = "99",
            };
            var profile = new Profile(fields);
            Equal(null, Trunk().GetMasterReport());
            Game game = Game.Create(new Setup { Profile = profile });
            game.Host("chat.0", (int)Library.GetChatFlags("I love you"));
            MasterReport report = game.GetMasterReport();
            That(report.FlagCounts[ChatFlags.Warm] == 1 && report.FlagCounts[ChatFlags.Harsh] == 0);
            Equal("Köln", report.Couple.ToDictionary()["place"]);
            That(Library.GetMasterVocabulary().Contains("together") && !profile.Learn(game));

            // A game that has solved a puzzle gains a game master.
            var recording = new Recording("story");
            Game solved = recording.Begin();
            recording.Lines.Take(40).ToList().ForEach(line => Recording.Apply(solved, line));
            fields.ToList().ForEach(field => solved.Host("profile", $"{field.Key}={field.Value}"));
            That(profile.Learn(solved));
            var guests = new Profile(fields);
            That(guests.TakeIn(profile) && !new Profile().TakeIn(profile));
            Equal("99", guests.ToDictionary()["session_history.0.date"]);
        }
    }
}
