/* All that a puzzle's bot needs. docs/adding-a-puzzle.md walks through one.
 *
 * A script does not remember what it has said. At each move it looks at its view, and either acts
 * or states what it is waiting for, and a prompt is spoken only when it changes. So a bot that
 * sits down in mid-puzzle, or after a wrong verdict, needs no special case.
 */
#ifndef BOTS_SKILL_H
#define BOTS_SKILL_H

#include "bots/answer.h"
#include "bots/matching.h"
#include "bots/sentence.h"
#include "bots/stance.h"

#include <string.h>

enum {
    MIND_MEMORY_BYTES = 128,
    MIND_SUBJECT_LIMIT = 16
};

/* What a script is given. All of it starts afresh with each scene, but for the dice and the
 * wordings. */
typedef struct Mind {
    const escape_view *view;
    bool follows; /* the partner is a person, who should be left the thinking */
    _Alignas(int64_t) unsigned char memory[MIND_MEMORY_BYTES]; /* the script's own struct */

    int last_place;   /* the frame, dial or line that the script last settled, counting from 1 */
    const char *need; /* stands in for the script's, once play has moved on from that */
    uint32_t unread;  /* a bit for each entry that mind_read_out has yet to read */

    uint64_t dice;
    uint16_t wordings[MIND_SUBJECT_LIMIT]; /* where the next begins, for each kind of small talk */
    uint32_t told;                         /* a bit for each topic of mind_tell */
    Sentence remark;
    Sentence prompt; /* the last that was spoken */
    Sentence speech;
    Sentence proposal; /* what a "yes" would stand for */
    bool is_watching;
    escape_action action; /* with a null node for none */
    char node[ESCAPE_ID_SIZE];
    char value[ESCAPE_ID_SIZE];
} Mind;

/* Replies for the person to choose from. A script may offer any number: they are paged. */
typedef struct Offer {
    const escape_view *view; /* the person's */
    const void *memory;      /* the bot's: use only what it has said aloud */
    BotReplies *replies;
    int first;
    int total;
} Offer;

/* How to play one role. */
typedef struct Script {
    const char *need; /* said after a sentence that it could not follow */
    /* Notes what the sentence means, and returns whether it meant anything. */
    bool (*hear)(Mind *mind, const Phrase *phrase);
    void (*play)(Mind *mind);
    /* Plays without a word, as well as can be done, for the fourth check. */
    void (*guess)(Mind *mind);
    /* What the person in the other role might say. */
    void (*offer)(Offer *offer);
} Script;

typedef struct Skill {
    const char *puzzle_id;
    Script scripts[2]; /* by role */
} Skill;

#define FITS_A_MIND(Type)                                                                          \
    _Static_assert(sizeof(Type) <= MIND_MEMORY_BYTES, #Type " does not fit in a mind")

/* The skill for a puzzle, or null. */
const Skill *skill_find(const char *puzzle_id);

/* Has a bot that has just started use this skill whatever the puzzle, unless it is null. */
void bot_teach(Bot *bot, const Skill *skill);

/* Has a bot that has just started guess, in place of talking. */
void bot_silence(Bot *bot);

/* ---- Looking ---------------------------------------------------------------------------- */

/* The node "kind", or "kind.N" for an index that counts from 0. One that is not there is blank:
 * its strings are empty, and it takes no verbs. */
const escape_node *see(const escape_view *view, const char *id);
const escape_node *see_nth(const escape_view *view, const char *kind, int index);

/* The first "kind.N" that has this art. */
const escape_node *see_art(const escape_view *view, const char *kind, const char *art);

/* The index in an id such as "frame.3", or NOTHING. */
int index_in(const char *id);

/* A label such as "3. Two wheels", without its number. */
const char *without_number(const char *label);

static inline bool is_there(const escape_node *node) {
    return node->id[0] != '\0';
}

static inline bool has_state(const escape_node *node, uint32_t states) {
    return (node->states & states) != 0;
}

static inline int role_in(const escape_view *view) {
    return see(view, "role")->value;
}

static inline bool is_explorer(const escape_view *view) {
    return role_in(view) == ESCAPE_EXPLORER;
}

static inline bool is_moving(const escape_node *node) {
    return node->motion.duration_ms > 0;
}

/* ---- Acting: each returns whether the view offers it ------------------------------------ */

bool mind_press(Mind *mind, const escape_node *node);
bool mind_set(Mind *mind, const escape_node *node, int value);
bool mind_write(Mind *mind, const escape_node *node, const char *text);
bool mind_place(Mind *mind, const escape_node *node, const escape_node *target);

/* Asks for another move soon, even if nothing happens: something on the stage is moving. */
static inline void mind_keep_watching(Mind *mind) {
    mind->is_watching = true;
}

/* A number from 0 to `count` - 1. */
int mind_roll(Mind *mind, int count);

/* ---- Talking ---------------------------------------------------------------------------- */

/* Says this once in a scene, for a topic from 0 to 31. Returns whether it spoke. */
bool mind_tell(Mind *mind, int topic, const char *format, ...) FORMAT_AT(3);

/* Says what the bot is waiting for, unless it has just said so. Returns whether it spoke. */
bool mind_prompt(Mind *mind, const char *format, ...) FORMAT_AT(2);

/* News, which goes in front of the next prompt and has that prompt spoken. */
void mind_remark(Mind *mind, const char *format, ...) FORMAT_AT(2);

/* The same, but only to a person: another bot would take it for an instruction. */
void mind_confirm(Mind *mind, const char *format, ...) FORMAT_AT(2);

/* Tells a person that a try has failed, and has the next prompt spoken to anyone. Another bot would
 * take the "not" in such news as taking back what follows. */
void mind_regret(Mind *mind, const char *news);

/* A reply that stands by itself, with no prompt after it. */
void mind_answer(Mind *mind, const char *format, ...) FORMAT_AT(2);

/* Asks "Shall I ...?" of a person, and hears these same words if they say yes. */
void mind_propose(Mind *mind, const char *format, ...) FORMAT_AT(2);

/* Reads out as many unread "kind.N" labels as fit in a sentence, each as "`noun` N says". Returns
 * whether it spoke. */
bool mind_read_out(Mind *mind, const char *kind, const char *noun);

/* Has the prompt spoken even if it is the same, because a person has asked. */
void mind_repeat(Mind *mind);

/* The place that a sentence with none is about: the one asked for, or the last if it begins as a
 * correction does. */
int mind_place_meant(const Mind *mind, const Phrase *phrase, int asked);

void offer_reply(Offer *offer, const char *format, ...) FORMAT_AT(2);

#endif
