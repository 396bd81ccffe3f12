namespace EscapeTogether.Native
{
    /// <summary>Numbers from the C headers that only this binding needs.</summary>
    internal static class Sizes
    {
        internal const int IdSize = 32;
        internal const int CaptionSize = 320;
        internal const int OutlinePoints = 109;
        internal const int NookCodeSize = 48;
        internal const int TierCount = 3;
        internal const int HintLevels = 2;
        internal const int TokensHeld = 4;
        internal const int ChatFlagCount = 4;
        internal const int PhraseBytes = 64;
        internal const int MemoryBytes = 200;
        internal const int ProfilePictures = 5;
        internal const int ProfileEvenings = 20;
        internal const int ProfileKeySize = 64;
    }
}
