using EscapeTogether.Native;
using static EscapeTogether.Native.Calls;
using static EscapeTogether.Native.NativeMethods;

namespace EscapeTogether
{
    /// <summary>Chat, cursors and pings. No save or hash holds them: give this to
    /// <see cref="Game.GetView"/> to have them shown.</summary>
    public sealed unsafe class Talk : LibraryObject
    {
        /// <summary>One in which nothing has been said.</summary>
        public Talk()
            : base(CreateBlock())
        {
        }

        /// <summary>Adds a message. Only the last 50 are kept.</summary>
        public void Say(int seat, string text)
        {
            fixed (byte* message = Utf8.Encode(text, nameof(text)))
            {
                Result result = escape_talk_say(Block, seat, message);
                if (result == Result.NeedsMemory && GrowTo(escape_talk_size()))
                {
                    Check(escape_talk_resize(Block, Block.Size));
                    result = escape_talk_say(Block, seat, message);
                }
                Check(result);
            }
        }

        /// <summary>Points at a place on the stage, at a time on the game's clock.</summary>
        public void Point(int seat, PointerKind kind, StagePoint place, long timeMs)
        {
            Check(escape_talk_point(Block, seat, kind, place, timeMs));
        }

        /// <summary>The first later time when a pointer fades, or
        /// <see cref="Library.Never"/>.</summary>
        public long GetDeadline(long timeMs) => escape_talk_deadline(Block, timeMs);

        private static Block CreateBlock()
        {
            Library.CheckVersion();
            return Block.Holding(escape_talk_least_size(), escape_talk_create);
        }
    }
}
