/* How the game master speaks to this couple. The hint itself is always the puzzle's own. */
#include "core/typed_text.h"
#include "story/master/master.h"

enum {
    HINT_TIERS = EXPLAIN_NEARLY_ALL,
    SHY_AFTER_HELPED_PUZZLES = 2,
    LONGEST_WORD = 24
};

typedef enum Style {
    STYLE_WARM,
    STYLE_SHY,
    STYLE_COMPETITIVE,
    STYLE_PLAYFUL,
    STYLE_BOLD,
    STYLE_COUNT
} Style;

/* {1} is the Explorer, and {2} the Analyst. */
static const char *const OPENINGS[STYLE_COUNT][HINT_TIERS] = {
    [STYLE_WARM] = {TEXT("{1} and {2}, here is a thought."),
                    TEXT("Here is a little more, {1} and {2}."),
                    TEXT("You are nearly there, {1} and {2}.")},
    [STYLE_SHY] = {TEXT("There is no hurry at all, {1} and {2}."),
                   TEXT("A wrong try costs nothing, {1} and {2}."),
                   TEXT("This one is hard, {1} and {2}. Here is most of it.")},
    [STYLE_COMPETITIVE] = {TEXT("You each hold half, {1} and {2}, and half wins nothing."),
                           TEXT("Trade what you know, {1} and {2}. It is the only way to win."),
                           TEXT("Call it a draw, {1} and {2}, and finish it together.")},
    [STYLE_PLAYFUL] = {TEXT("Psst, {1} and {2}. You did not hear this from the house."),
                       TEXT("All right, {1} and {2}, a louder whisper."),
                       TEXT("The house is hopeless at secrets, {1} and {2}.")},
    [STYLE_BOLD] = {TEXT("Only a nudge, {1} and {2}."), TEXT("Look again, {1} and {2}."),
                    TEXT("The last step is still yours, {1} and {2}.")},
};

static const char *const STRENGTHS[ESCAPE_APPROACH_COUNT] = {
    [ESCAPE_APPROACH_VISUAL] = TEXT("{1} has the eye for this kind."),
    [ESCAPE_APPROACH_LOGICAL] = TEXT("{1} has the head for this kind."),
    [ESCAPE_APPROACH_INTUITIVE] = TEXT("{1} has the feel for this kind.")};

/* Enough for a whole Story. */
static const char *const PRAISES[] = {
    TEXT("{1} and {2}, anyone would think that you had done this before."),
    TEXT("Not one wrong try. You do listen to each other, {1} and {2}."),
    TEXT("The house has not seen a pair like {1} and {2} for years."),
    TEXT("Right first time. {1} and {2}, you hardly need to finish your sentences."),
    TEXT("Elizabeth and Robert took longer over that one, {1} and {2}."),
    TEXT("By now it is hard to say where {1} leaves off and {2} begins.")};

/* "One", "two", "first" and the like are left out on purpose, and so are "yes" and "no". */
static const char VOCABULARY[] =
    "a about again ago all almost already always am an and another any are as ask at be been "
    "beautifully before believe best better both brave breath breathe brilliant but by calm can "
    "carry cheer clever come compare could couple dear describe did do does doing done each easy "
    "else enjoy enough even evening ever every far feel felt find fine for found fresh from fun "
    "gentle gently get go going good got great had hard has have having help here hint hurry i "
    "idea "
    "if in is it its just keep kind know laugh learn let listen little look lovely luck made make "
    "may maybe me might moment more much my near nearly need never nice not nothing notice now "
    "nudge "
    "of on only onward or other our own pair partner patience patient pause perhaps please proud "
    "puzzle quite ready really remember rush said say see seems share should slowly small smile so "
    "some something soon steady still stuck such sure take talk team tell than that the then there "
    "these think this thought through to together tonight tricky trust try trying very wait was "
    "way we well were what when will with wonderful wonderfully worry would yet you your yours";

const char *escape_master_vocabulary(void) {
    return VOCABULARY;
}

static Style style_of(const Story *game) {
    const Master *master = &game->master;
    escape_couple couple = learning_so_far(game);
    if (master->helped_count >= SHY_AFTER_HELPED_PUZZLES &&
        2 * master->helped_count > game->solved_count) {
        return STYLE_SHY;
    }
    if (couple.pattern != ESCAPE_PATTERN_COLLABORATIVE) {
        return couple.pattern == ESCAPE_PATTERN_PLAYFUL ? STYLE_PLAYFUL : STYLE_COMPETITIVE;
    }
    return couple.challenge == ESCAPE_CHALLENGE_SEEKING ? STYLE_BOLD : STYLE_WARM;
}

void voice_open_hint(const Story *game, int tier, Words *words) {
    int explorer = game->board.explorer;
    if (!game->master.is_on) {
        return;
    }
    if (game->master.watch.opening[0] != '\0') {
        words_append(words, game->master.watch.opening);
    } else {
        WRITE(words, OPENINGS[style_of(game)][tier - 1], VERBATIM(name_of(game, explorer)),
              VERBATIM(name_of(game, 1 - explorer)));
    }
    words_append(words, " ");
    uint32_t approach = approach_for(game->board.puzzle);
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT && tier == EXPLAIN_NUDGE; seat++) {
        if (approach != ESCAPE_APPROACH_MIXED && learning_approach_of(game, seat) == approach) {
            WRITE(words, STRENGTHS[approach], VERBATIM(name_of(game, seat)));
            words_append(words, " ");
            break;
        }
    }
}

/* For no more than one solve in three, or it would mean nothing. */
const char *voice_praise(const Story *game, Words *words) {
    const Watch *watch = &game->master.watch;
    int line = game->solved_count / 3;
    if (!game->master.is_on || !game->terms.couple.has_coach || game->board.attempts > 0 ||
        game->board.answer_shown || watch->moves[0] == 0 || watch->moves[1] == 0 ||
        game->solved_count % 3 != 1 || line >= COUNT_OF(PRAISES)) {
        return NULL;
    }
    return SAY(words, PRAISES[line], VERBATIM(name_of(game, 0)), VERBATIM(name_of(game, 1)));
}

/* ---- An adviser's words ----------------------------------------------------------------- */

static bool is_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/* How many bytes of the name the text begins with, in whole words. */
static size_t name_length(const char *name, const char *text) {
    size_t whole = 0;
    for (size_t length = 1; name[length - 1] != '\0' && text[length - 1] == name[length - 1];
         length++) {
        if ((name[length] == ' ' || name[length] == '\0') && !is_letter(text[length])) {
            whole = length;
        }
    }
    return whole;
}

/* The length of the name or the known word that the text begins with, or 0. */
static size_t known_length(const Story *game, const char *text) {
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        size_t length = name_length(name_of(game, seat), text);
        if (length > 0) {
            return length;
        }
    }
    char word[LONGEST_WORD];
    size_t length = 0;
    for (; is_letter(text[length]) && length < sizeof word; length++) {
        word[length] = (char)(text[length] | ('a' - 'A'));
    }
    for (const char *known = VOCABULARY; length > 0 && *known != '\0'; known++) {
        bool begins = known == VOCABULARY || known[-1] == ' ';
        if (begins && strncmp(known, word, length) == 0 && !is_letter(known[length])) {
            return length;
        }
    }
    return 0;
}

bool voice_allows(const Story *game, const char *text) {
    while (*text != '\0') {
        bool is_mark = *text == ' ' || *text == ',' || *text == '.' || *text == '!' || *text == '?';
        size_t length = is_mark ? 1 : known_length(game, text);
        if (length == 0) {
            return false;
        }
        text += length;
    }
    return true;
}
