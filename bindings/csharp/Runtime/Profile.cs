using System.Collections.Generic;
using EscapeTogether.Native;
using static EscapeTogether.Native.Calls;
using static EscapeTogether.Native.NativeMethods;

namespace EscapeTogether
{
    /// <summary>Who a couple are, how they like to play, and what earlier evenings have shown. Each
    /// field has a key, such as "names.player_a", and is set and read as text.</summary>
    public sealed unsafe class Profile
    {
        private NativeProfile raw;

        /// <summary>Of a couple of whom nothing is known.</summary>
        public Profile()
        {
            Library.CheckVersion();
            raw.Size = sizeof(NativeProfile);
            fixed (NativeProfile* profile = &raw)
            {
                Check(escape_profile_begin(profile));
            }
        }

        /// <summary>From fields by their keys, as <see cref="ToDictionary"/> gives them.</summary>
        public Profile(IEnumerable<KeyValuePair<string, string>> fields)
            : this()
        {
            foreach (KeyValuePair<string, string> field in NotNull(fields, nameof(fields)))
            {
                Set(field.Key, field.Value);
            }
        }

        internal Profile(NativeCouple couple)
            : this()
        {
            raw.Couple = couple;
        }

        /// <summary>The tier on which their next evening will begin.</summary>
        public int Tier
        {
            get
            {
                fixed (NativeProfile* profile = &raw)
                {
                    return escape_profile_tier(profile);
                }
            }
        }

        /// <summary>Text is cleaned as chat is, and "" clears it. An unknown key is refused, as
        /// <see cref="Result.NoSuchNode"/>.</summary>
        public void Set(string key, string text)
        {
            fixed (NativeProfile* profile = &raw)
            fixed (byte* path = Utf8.Encode(key, nameof(key)))
            fixed (byte* value = Utf8.Encode(text, nameof(text)))
            {
                Check(escape_profile_set(profile, path, value));
            }
        }

        /// <summary>Every field that is not empty, by its key. This is what to store.</summary>
        public Dictionary<string, string> ToDictionary()
        {
            var fields = new Dictionary<string, string>();
            var entry = new NativeProfileEntry { Size = sizeof(NativeProfileEntry) };
            fixed (NativeProfile* profile = &raw)
            {
                int index = 0;
                while (IsThere(escape_profile_get(profile, index++, &entry), Result.NoSuchNode))
                {
                    if (entry.IsEmpty == 0)
                    {
                        fields.Add(Utf8.Decode(entry.Key), Utf8.Decode(entry.Text));
                    }
                }
            }
            return fields;
        }

        /// <summary>Takes in what a game has shown so far. False, with no change, for another
        /// couple's game, one with no puzzle solved, or an earlier point of its evening.</summary>
        public bool Learn(Game game)
        {
            Block played = NotNull(game, nameof(game)).Block;
            fixed (NativeProfile* profile = &raw)
            {
                return IsThere(escape_profile_learn(profile, played), Result.NotNow);
            }
        }

        /// <summary>The same, for a game that is played elsewhere: from the latest evening of its
        /// host's profile.</summary>
        public bool TakeIn(Profile hosts)
        {
            NativeProfile learnt = NotNull(hosts, nameof(hosts)).raw;
            var evenings = (NativeEvening*)&learnt.Evenings;
            NativeEvening* latest = evenings + Sizes.ProfileEvenings - 1;
            while (latest > evenings && latest->Date == 0)
            {
                latest--;
            }
            fixed (NativeProfile* profile = &raw)
            {
                Result result = escape_profile_take_in(profile, &learnt.Couple, latest);
                return IsThere(result, Result.NotNow);
            }
        }

        internal NativeProfile* Place(Scratch scratch)
        {
            var copy = (NativeProfile*)scratch.Allocate(sizeof(NativeProfile));
            *copy = raw;
            return copy;
        }
    }
}
