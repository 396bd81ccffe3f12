// The structs of the C headers that are not public as they stand. Each has its name there.
using System;
using System.Runtime.InteropServices;

namespace EscapeTogether.Native
{
    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativePuzzleInfo
    {
        internal int Size;
        internal uint PrivateRoles;
        internal long BaselineMs;
        internal byte* Id;
        internal byte* Title;
        internal byte* RoomTitle;
        internal int Room;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeSetup
    {
        internal int Size;
        internal Mode Mode;
        internal Assists Assists;
        internal int FirstExplorer;
        internal int Lobby;
        internal int ExtendedTiming;
        internal int Room;
        internal int Tier;
        internal ulong SharedSeed;
        internal fixed ulong RoleSeeds[2];
        internal IntPtr Puzzle;
        internal TextPair Names;
        internal NativeProfile* Profile;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeValue
    {
        internal ValueKind Kind;
        internal int Integer;
        internal StagePoint Point;
        internal int PointCount;
        internal StagePoint* Points;
        internal byte* Text;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeAction
    {
        internal int Size;
        internal int Seat;
        internal uint Scene;
        internal Verb Verb;
        internal byte* Node;
        internal NativeValue Value;
        internal int HeldMs;
        internal int GapMs;
        internal int LagMs;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeViewRequest
    {
        internal int Size;
        internal int Seat;
        internal void* Talk;
        internal void* Language;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeStatus
    {
        internal int Size;
        internal Mode Mode;
        internal Phase Phase;
        internal uint Scene;
        internal long TimeMs;
        internal long PlayedMs;
        internal int Paused;
        internal int Explorer;
        internal int SolvedCount;
        internal int PuzzleCount;
        internal int HintsUsed;
        internal int Attempts;
        internal int Reveals;
        internal int Stage;
        internal int ExtendedTiming;
        internal fixed int Present[2];
        internal fixed int Ready[2];
        internal IntPtr Puzzle;
        internal byte* RoomTitle;
        internal fixed byte Names[2 * (Library.NameBytes + 1)];
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeNode
    {
        internal byte* Id;
        internal byte* Parent;
        internal byte* Label;
        internal byte* Text;
        internal byte* Art;
        internal byte* Glyph;
        internal byte* Media;
        internal StagePoint* Points;
        internal int PointCount;
        internal byte Region;
        internal byte Role;
        internal byte Tone;
        internal byte Key;
        internal uint Verbs;
        internal NodeStates States;
        internal int Value;
        internal int Minimum;
        internal int Maximum;
        internal int X;
        internal int Y;
        internal int Width;
        internal int Height;
        internal int Rotation;
        internal NodeMotion Motion;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeView
    {
        internal long TimeMs;
        internal uint Scene;
        internal int Seat;
        internal int NodeCount;
        internal int NodeSize;
        internal byte* Nodes;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeEvent
    {
        internal int Size;
        internal Effects Effects;
        internal Tone Tone;
        internal fixed byte Name[Sizes.IdSize];
        internal fixed byte Caption[Sizes.CaptionSize];
        internal short Semitones;
        internal short Pan;
        internal short ExtraVolume;
        internal short ExtraForce;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativePhrase
    {
        internal byte* English;
        internal byte* Translated;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeLanguage
    {
        internal NativePhrase* Phrases;
        internal int PhraseCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeMark
    {
        internal MarkShape Shape;
        internal int Number;
        internal uint Colour;
        internal int X;
        internal int Y;
        internal int Width;
        internal int Height;
        internal int Angle;
        internal int Scale;
        internal int Stroke;
        internal int Detail;
        internal byte* Text;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeFrame
    {
        internal long NextMs;
        internal uint StillVersion;
        internal int StillCount;
        internal int MarkCount;
        internal int MarkSize;
        internal uint CutVersion;
        internal FrameStyles Style;
        internal int PieceCount;
        internal int BoardWidth;
        internal int BoardHeight;
        internal int RestingScale;
        internal int NeedsColours;
        internal TableCursor Cursor;
        internal int HumVolume;
        internal int HumCents;
        internal int HumPan;
        internal int SlideVolume;
        internal byte* Picture;
        internal byte* Marks;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeFrameRequest
    {
        internal int Size;
        internal uint StillVersion;
        internal long TimeMs;
        internal void* Language;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeOutline
    {
        internal int Size;
        internal int PointCount;
        internal FinePoint Centre;
        internal fixed int Points[2 * Sizes.OutlinePoints];
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeLadderKind
    {
        internal int Size;
        internal fixed uint Tokens[Sizes.TierCount];
        internal fixed uint IdleTokens[Sizes.TierCount * (Sizes.HintLevels + 1)];
        internal byte* Id;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeLadderSetup
    {
        internal int Size;
        internal int KindCount;
        internal NativeLadderKind* Kinds;
        internal ulong Seed;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeCouple
    {
        internal long Evening;
        internal fixed byte Names[2 * (Library.NameBytes + 1)];
        internal fixed byte Date[Sizes.PhraseBytes + 1];
        internal fixed byte Place[Sizes.PhraseBytes + 1];
        internal fixed byte Word[Sizes.PhraseBytes + 1];
        internal fixed byte Memory[Sizes.MemoryBytes + 1];
        internal fixed byte Joke[Sizes.MemoryBytes + 1];
        internal fixed byte Song[Sizes.IdSize];
        internal fixed byte Pictures[
            Sizes.ProfilePictures * (Sizes.IdSize + Sizes.PhraseBytes + 1)];
        internal byte Milestone;
        internal byte Collaboration;
        internal byte Challenge;
        internal byte Assists;
        internal byte HasCoach;
        internal byte UsesModel;
        internal fixed byte Approaches[2];
        internal byte StressTolerance;
        internal byte Pattern;
        internal byte Balance;
        internal byte Tier;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeEvening
    {
        internal long Date;
        internal long RoomsCompleted;
        internal long PlayedSeconds;
        internal long HintsUsed;
        internal byte Tier;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeProfile
    {
        internal int Size;
        internal NativeCouple Couple;
        internal Evenings Evenings;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeProfileEntry
    {
        internal int Size;
        internal int IsBare;
        internal int IsEmpty;
        internal fixed byte Key[Sizes.ProfileKeySize];
        internal fixed byte Text[Sizes.MemoryBytes + 1];
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeMasterReport
    {
        internal int Size;
        internal Mood Mood;
        internal int Frustration;
        internal int Attempts;
        internal int RapidFailures;
        internal int HintTier;
        internal long ElapsedMs;
        internal long BaselineMs;
        internal long IdleMs;
        internal int Balance;
        internal int MessageCount;
        internal fixed int FlagCounts[Sizes.ChatFlagCount];
        internal int FreeHints;
        internal int RoomsCompleted;
        internal int Tier;
        internal int NextTier;
        internal int IsEased;
        internal int IsUnhurried;
        internal int PatiencePercent;
        internal int CanEase;
        internal int AllowedHint;
        internal Coaching DueCoaching;
        internal int DecisionCount;
        internal Decision Decision;
        internal int WasAdvised;
        internal fixed byte Hint[Sizes.CaptionSize];
        internal fixed byte Coaching[Sizes.CaptionSize];
        internal NativeCouple Couple;
    }

    // C# has fixed arrays of numbers alone, so these stand for C's other arrays.

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct TextPair
    {
        internal byte* First;
        internal byte* Second;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct FiveEvenings
    {
        internal NativeEvening First, Second, Third, Fourth, Fifth;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct Evenings
    {
        internal FiveEvenings First, Second, Third, Fourth;
    }
}
