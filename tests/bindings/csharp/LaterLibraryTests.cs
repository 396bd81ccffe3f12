using System;
using System.Linq;
using static EscapeTogether.Tests.Expect;

namespace EscapeTogether.Tests
{
    /// <summary>These run against later_library.c, as version 1.9.</summary>
    internal static class LaterLibraryTests
    {
        public static void LargerNodesAndNewRolesArePassedOver()
        {
            View view = Trunk().GetView(0);
            Items(new[] { "first", "second" }, view.Nodes.Select(node => node.Id));
            Items(new[] { (Role)200, Role.Dial }, view.Nodes.Select(node => node.Role));
            Equal(7, view.Find("second").GetPose(0).Value);
        }

        public static void ANewResultIsARefusal()
        {
            Refusal((Result)9000, () => Trunk().Advance(1));
        }
    }

    /// <summary>And these as version 2.</summary>
    internal static class OtherMajorTests
    {
        public static void NothingCanBeMade()
        {
            That(Throws<NotSupportedException>(() => Trunk()).Message.Contains("version 1"));
            Throws<NotSupportedException>(() => Game.Load(new byte[1]));
            Throws<NotSupportedException>(() => new Replay(new byte[1]).Finish());
            Throws<NotSupportedException>(() => new Talk().Dispose());
            Throws<NotSupportedException>(() => new Profile().ToDictionary());
            Throws<NotSupportedException>(() => Ladder.Create(new[] { new LadderKind("sums") }));
            Throws<NotSupportedException>(() => Library.GetPuzzles());
        }
    }
}
