using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using static EscapeTogether.Tests.Expect;

namespace EscapeTogether.Tests
{
    internal static class RecordingTests
    {
        public static void EachReachesItsHashInEveryWayOnThreadsOfItsOwn()
        {
            string[] files = Directory.GetFiles(".", "*.facts");
            That(files.Length >= 4);
            Parallel.ForEach(files, file =>
            {
                var recording = new Recording(Path.GetFileNameWithoutExtension(file));
                using (Game game = recording.Begin())
                using (Game loaded = Game.Load(recording.Save))
                using (Game replayed = new Replay(recording.Replay).Finish())
                {
                    game.StartRecording();
                    Refusal(Result.NoSuchNode, () => game.Apply(0, "nothing", Verb.Press));
                    Equal(recording.Hash, recording.Play(game).ComputeHash());
                    Equal(recording.Hash, recording.Play(loaded).ComputeHash());
                    Equal(recording.Hash, replayed.ComputeHash());
                    That(game.GetRecording().SequenceEqual(recording.Replay));
                }
            });
        }

        public static void AReplayIsSteppedThroughAndCanBeRecordedAgain()
        {
            var recording = new Recording("trials");
            var replay = new Replay(recording.Replay);
            replay.Game.StartRecording();
            var times = new List<long>();
            while (replay.Step())
            {
                times.Add(replay.Game.GetStatus().TimeMs);
            }
            Items(recording.Lines.Select(line => long.Parse(line[0])), times);
            That(!replay.Step() && replay.Game.GetRecording().SequenceEqual(recording.Replay));
        }

        public static void GamesThatCSavedPartWayThroughAreOpened()
        {
            string[] files = { "kept/saves/slot-1.save", "kept/trials.save", "kept/nook.save" };
            Game[] games = files.Select(file => Game.Load(File.ReadAllBytes(file))).ToArray();
            Items(new[] { "Zoë", "Bot" }, games[0].GetStatus().Names);
            That(games[1].CopyLadder().GetProgress().TrialCount > 0);
            That(games[2].GetNookProgress().PlacedCount > 0);
        }

        public static void SpoiltSavesAndReplaysAreRefusedForTheirCause()
        {
            const int EndBytes = 17;
            byte[] save = Trunk().Save();
            Refusal(Result.Truncated, () => Game.Load(save.Take(40).ToArray()));
            Refusal(Result.Truncated, () => Game.Load(Array.Empty<byte>()));
            save[40] ^= 1;
            Refusal(Result.Damaged, () => Game.Load(save));
            byte[] replay = new Recording("trials").Replay;
            byte[] endless = replay.Take(replay.Length - EndBytes).ToArray();
            Refusal(Result.Truncated, () => new Replay(endless).Finish());
            replay[replay.Length - 1] ^= 1;
            Refusal(Result.Diverged, () => new Replay(replay).Finish());
        }
    }
}
