using System;
using System.Collections.Generic;
using EscapeTogether.Native;
using static EscapeTogether.Native.Calls;
using static EscapeTogether.Native.NativeMethods;

namespace EscapeTogether
{
    /// <summary>A game of Story, Remix, Trials or Nook. Its clock starts at 0, and moves only in
    /// <see cref="Advance"/>. A call that is refused throws
    /// <see cref="EscapeException"/>.</summary>
    public sealed unsafe partial class Game : LibraryObject
    {
        private readonly UIntPtr fullSize;

        internal Game(Block block, UIntPtr fullSize)
            : base(block)
        {
            this.fullSize = fullSize;
        }

        /// <summary>When it next changes by itself, or <see cref="Library.Never"/>. Until then it
        /// need not be called.</summary>
        public long Deadline => escape_game_deadline(Block);

        /// <summary>Begins a game. Nothing of the setup is kept.</summary>
        public static Game Create(Setup setup)
        {
            Block block = NotNull(setup, nameof(setup)).CreateGame(out UIntPtr fullSize);
            return new Game(block, fullSize);
        }

        /// <summary>Moves the clock to that time, doing all that falls due on the way.</summary>
        public void Advance(long timeMs) => Check(escape_game_advance(Block, timeMs));

        /// <summary>Applies an action at the clock's present time.</summary>
        public void Apply(GameAction action)
        {
            NativeStatus before = ReadStatus();
            using (var scratch = new Scratch())
            {
                NativeAction* placed = NotNull(action, nameof(action)).Place(scratch, before.Scene);
                Result result = escape_game_apply(Block, placed);
                if (result == Result.NeedsMemory && GrowTo(fullSize))
                {
                    Check(escape_game_resize(Block, fullSize));
                    result = escape_game_apply(Block, placed);
                }
                Check(result);
                Record(before.TimeMs, placed);
            }
        }

        /// <summary>The same, in the present scene and with nothing measured.</summary>
        public void Apply(int seat, string node, Verb verb, ActionValue value = default)
        {
            Apply(new GameAction(seat, node, verb, value));
        }

        /// <summary>One of the host's own actions, such as "presence.1".</summary>
        public void Host(string name, ActionValue value)
        {
            Apply(Library.Host, name, Verb.Set, value);
        }

        /// <summary>All that the seat may know. A talk adds chat, a cursor and pings.</summary>
        public View GetView(int seat, Talk talk = null, Language language = null)
        {
            using (var scratch = new Scratch())
            {
                var request = (NativeViewRequest*)scratch.Allocate(sizeof(NativeViewRequest));
                *request = new NativeViewRequest
                {
                    Size = sizeof(NativeViewRequest),
                    Seat = seat,
                    Talk = scratch.Borrow(talk?.Block),
                    Language = scratch.Borrow(language?.Block),
                };
                return new View((NativeView*)Built(
                    scratch,
                    escape_view_size(Block),
                    (memory, size, view) => escape_game_view(Block, request, memory, size, view)));
            }
        }

        /// <summary>Takes the seat's events, oldest first. A game keeps only its last 16.</summary>
        public IReadOnlyList<GameEvent> TakeEvents(int seat, Language language = null)
        {
            using (var scratch = new Scratch())
            {
                void* phrases = scratch.Borrow(language?.Block);
                var events = new List<GameEvent>();
                var next = new NativeEvent { Size = sizeof(NativeEvent) };
                while (IsThere(escape_game_next_event(Block, seat, phrases, &next), Result.NoEvent))
                {
                    events.Add(new GameEvent(&next));
                }
                return events;
            }
        }

        /// <summary>Progress, for the host.</summary>
        public Status GetStatus()
        {
            NativeStatus status = ReadStatus();
            return new Status(&status);
        }

        /// <summary>What the game master sees and does, or null if the game has none.</summary>
        public MasterReport GetMasterReport()
        {
            var report = new NativeMasterReport { Size = sizeof(NativeMasterReport) };
            bool hasMaster = IsThere(escape_master_status(Block, &report), Result.NotNow);
            return hasMaster ? new MasterReport(&report) : null;
        }

        private NativeStatus ReadStatus()
        {
            var status = new NativeStatus { Size = sizeof(NativeStatus) };
            Check(escape_game_status(Block, &status));
            return status;
        }
    }
}
