/* The name and the message of each result. */
#include "core/basics.h"
#include "core/words.h"

#include <escape/result.h>

typedef struct Meaning {
    escape_result result;
    const char *name;
    const char *message;
} Meaning;

static const Meaning MEANINGS[] = {
    {ESCAPE_OK, "OK", "Done."},
    {ESCAPE_BAD_ARGUMENT, "BAD_ARGUMENT",
     "An argument is null, misaligned, out of range or was never created, or a struct has the "
     "wrong size."},
    {ESCAPE_NEEDS_MEMORY, "NEEDS_MEMORY", "The memory given is too small. Give more and retry."},
    {ESCAPE_TIME_WENT_BACK, "TIME_WENT_BACK",
     "The time is before the game's clock, or past its limit."},
    {ESCAPE_NO_EVENT, "NO_EVENT", "Nothing more has happened."},
    {ESCAPE_WRONG_SCENE, "WRONG_SCENE", TEXT("The game had already moved on.")},
    {ESCAPE_NO_SUCH_NODE, "NO_SUCH_NODE", TEXT("That is not in front of you.")},
    {ESCAPE_NOT_NOW, "NOT_NOW", TEXT("That cannot be done just now.")},
    {ESCAPE_BAD_VALUE, "BAD_VALUE", TEXT("It cannot be set that way, or put there.")},
    {ESCAPE_TEXT_EMPTY, "TEXT_EMPTY", TEXT("Type something first.")},
    {ESCAPE_TEXT_TOO_LONG, "TEXT_TOO_LONG", TEXT("That is too long. Try something shorter.")},
    {ESCAPE_TEXT_NOT_UTF8, "TEXT_NOT_UTF8",
     TEXT("That text is not UTF-8. Check the encoding, and type it again.")},
    {ESCAPE_LETTERS_ONLY, "LETTERS_ONLY", TEXT("Use only the letters A to Z.")},
    {ESCAPE_DOES_NOT_FIT, "DOES_NOT_FIT", TEXT("Those two do not go together.")},
    {ESCAPE_OUT_OF_INK, "OUT_OF_INK", TEXT("The ink has run out. Erase something to draw more.")},
    {ESCAPE_NOT_A_TIME, "NOT_A_TIME", TEXT("That is not a time. Write it like 4:30.")},
    {ESCAPE_UNKNOWN_FORMAT, "UNKNOWN_FORMAT",
     TEXT("It is not this kind of EscapeTogether file. Choose another.")},
    {ESCAPE_TRUNCATED, "TRUNCATED",
     TEXT("It is cut short, as if copying it was interrupted. Try another copy.")},
    {ESCAPE_DAMAGED, "DAMAGED", TEXT("It has been damaged or altered. Try another copy.")},
    {ESCAPE_TOO_NEW, "TOO_NEW",
     TEXT("It was made by a newer EscapeTogether. Update the game to open it.")},
    {ESCAPE_OTHER_RULES, "OTHER_RULES",
     TEXT("It was recorded under other rules. Play it with the version that made it.")},
    {ESCAPE_DIVERGED, "DIVERGED", TEXT("It does not play back as it was recorded.")},
    {ESCAPE_UNKNOWN_PUZZLE, "UNKNOWN_PUZZLE",
     TEXT("It is of a puzzle that this game does not have. Open it in the game that made it.")},
    {ESCAPE_TRIAL_UNDER_WAY, "TRIAL_UNDER_WAY", TEXT("Finish this trial first.")},
    {ESCAPE_NO_TRIAL, "NO_TRIAL", TEXT("The trial is over.")},
    {ESCAPE_TOKEN_NOT_HELD, "TOKEN_NOT_HELD", TEXT("You do not have that token.")},
    {ESCAPE_TOKEN_USELESS, "TOKEN_USELESS",
     TEXT("That token would do nothing here, so you keep it.")},
    {ESCAPE_TOKEN_WAITING, "TOKEN_WAITING",
     TEXT("A fifth token is waiting. Spend or discard one of your four first.")},
    {ESCAPE_TOO_FEW_FAILURES, "TOO_FEW_FAILURES",
     TEXT("There is nothing to reflect on yet. The first hint needs one loss here, and the second "
          "needs two.")},
    {ESCAPE_NO_MORE_HINTS, "NO_MORE_HINTS", TEXT("There is no further hint to gain here.")},
    {ESCAPE_TOO_LITTLE_GROWTH, "TOO_LITTLE_GROWTH",
     TEXT("Reflecting costs 35 growth, and you have less. Any finished trial earns some.")},
    {ESCAPE_NOT_A_CODE, "NOT_A_CODE",
     TEXT("That is not a jigsaw's code. Check each letter, or paste the whole of it.")},
    {ESCAPE_NOT_A_COMMAND, "NOT_A_COMMAND",
     TEXT("Try: select red, select top left, place here, rotate left, zoom in, help or undo.")},
    {ESCAPE_NO_PIECE_CHOSEN, "NO_PIECE_CHOSEN", TEXT("Choose a piece first.")},
    {ESCAPE_NO_SUCH_PIECE, "NO_SUCH_PIECE", TEXT("No loose piece is like that.")},
    {ESCAPE_BAD_RULES, "BAD_RULES", "The puzzle's rules are incomplete, or misuse a call."},
    {ESCAPE_BAD_PART, "BAD_PART",
     "The puzzle showed a part that is malformed, has an id that is taken, or is one too many."},
    {ESCAPE_BAD_STATE, "BAD_STATE",
     "The puzzle's rules left a field out of its range, or a state that is not sound."},
};

static const Meaning UNKNOWN = {-1, "UNKNOWN", "This version does not know that result."};

static const Meaning *meaning_of(escape_result result) {
    for (int index = 0; index < COUNT_OF(MEANINGS); index++) {
        if (MEANINGS[index].result == result) {
            return &MEANINGS[index];
        }
    }
    return &UNKNOWN;
}

const char *escape_result_name(escape_result result) {
    return meaning_of(result)->name;
}

const char *escape_result_message(escape_result result) {
    return meaning_of(result)->message;
}
