using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>Something that a player does. A seat may do exactly what its view offers.</summary>
    public sealed unsafe class GameAction
    {
        /// <summary>An action in the present scene, with nothing measured.</summary>
        public GameAction(int seat, string node, Verb verb, ActionValue value = default)
        {
            Seat = seat;
            Node = node;
            Verb = verb;
            Value = value;
        }

        /// <summary>0, 1 or <see cref="Library.Host"/>.</summary>
        public int Seat { get; }

        /// <summary>The node's id.</summary>
        public string Node { get; }

        /// <summary>What is done to it.</summary>
        public Verb Verb { get; }

        /// <summary>What the verb needs.</summary>
        public ActionValue Value { get; }

        /// <summary>Of the view that the player acted on, so that a late action is
        /// refused.</summary>
        public uint? Scene { get; set; }

        /// <summary>On a release, the time since its hold.</summary>
        public int HeldMs { get; set; }

        /// <summary>The time since this player's last action on the same node.</summary>
        public int GapMs { get; set; }

        /// <summary>How long ago the player saw the screen.</summary>
        public int LagMs { get; set; }

        internal NativeAction* Place(Scratch scratch, uint presentScene)
        {
            var action = (NativeAction*)scratch.Allocate(sizeof(NativeAction));
            *action = new NativeAction
            {
                Size = sizeof(NativeAction),
                Seat = Seat,
                Scene = Scene ?? presentScene,
                Verb = Verb,
                Node = scratch.Text(Node, nameof(Node)),
                Value = Value.Place(scratch),
                HeldMs = HeldMs,
                GapMs = GapMs,
                LagMs = LagMs,
            };
            return action;
        }
    }
}
