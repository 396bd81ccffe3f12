using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>Something that has just happened.</summary>
    public sealed unsafe class GameEvent
    {
        internal GameEvent(NativeEvent* raw)
        {
            Name = Utf8.Decode(raw->Name);
            Caption = Utf8.Decode(raw->Caption);
            Effects = raw->Effects;
            Tone = raw->Tone;
            Semitones = raw->Semitones;
            Pan = raw->Pan;
            ExtraVolume = raw->ExtraVolume;
            ExtraForce = raw->ExtraForce;
        }

        /// <summary>Picks its sound, haptic pattern and particles.</summary>
        public string Name { get; }

        /// <summary>The same in words.</summary>
        public string Caption { get; }

        /// <summary>How it is to be shown.</summary>
        public Effects Effects { get; }

        /// <summary>Its colour.</summary>
        public Tone Tone { get; }

        /// <summary>Above its sound's usual pitch.</summary>
        public int Semitones { get; }

        /// <summary>From -100, the left, to 100.</summary>
        public int Pan { get; }

        /// <summary>A percentage, from -100 to 100.</summary>
        public int ExtraVolume { get; }

        /// <summary>The same, of its haptic pattern.</summary>
        public int ExtraForce { get; }
    }
}
