// The enumeration of result.h.
#pragma warning disable 1591 // A member whose name says it all has no comment.

namespace EscapeTogether
{
    /// <summary>Why a call was refused. A later library may have more.</summary>
    public enum Result
    {
        Ok = 0,
        BadArgument = 1,
        NeedsMemory = 2,
        TimeWentBack = 3,
        NoEvent = 4,
        WrongScene = 10,
        NoSuchNode = 11,
        NotNow = 12,
        BadValue = 13,
        TextEmpty = 14,
        TextTooLong = 15,
        TextNotUtf8 = 16,
        LettersOnly = 17,
        DoesNotFit = 18,
        OutOfInk = 19,
        NotATime = 20,
        UnknownFormat = 30,
        Truncated = 31,
        Damaged = 32,
        TooNew = 33,
        OtherRules = 34,
        Diverged = 35,
        UnknownPuzzle = 36,
        TrialUnderWay = 40,
        NoTrial = 41,
        TokenNotHeld = 42,
        TokenUseless = 43,
        TokenWaiting = 44,
        TooFewFailures = 45,
        NoMoreHints = 46,
        TooLittleGrowth = 47,
        NotACode = 50,
        NotACommand = 51,
        NoPieceChosen = 52,
        NoSuchPiece = 53,
        BadRules = 60,
        BadPart = 61,
        BadState = 62,
    }
}
