/* The Midnight Chime. Both roles watch the barrel without a word, name the partner's notes, and
 * ring those that they are told. */
#include "bots/attempt.h"
#include "bots/tower/tower.h"

enum {
    MOST_NOTES = 6,
    FEWEST_NOTES = 4,
    BELL_COUNT = 3,
    TOPIC_NOTES = 0
};

/* Bells count from 1, so that 0 is a note that is not known. */
typedef struct Ringer {
    int bells[MOST_NOTES];
    int note_count; /* which changes when the coda begins */
    int rung;       /* the note that it has just tried, counting from 1 */
    Attempt barrel;
} Ringer;
FITS_A_MIND(Ringer);

static int note_count(const escape_view *view) {
    return is_there(see_nth(view, "stave", MOST_NOTES - 1)) ? MOST_NOTES : FEWEST_NOTES;
}

static int first_own(const escape_view *view) {
    return has_state(see(view, "barrel"), ESCAPE_STATE_PARTNERS) ? 0 : 1;
}

static bool is_own(const escape_view *view, int note) {
    return note % 2 == first_own(view);
}

static int next_note(const escape_view *view) {
    int note = 0;
    while (note + 1 < note_count(view) &&
           has_state(see_nth(view, "stave", note), ESCAPE_STATE_DONE)) {
        note++;
    }
    return note;
}

static const escape_node *bell_for(const escape_view *view, int note, int bell) {
    return see_nth(view, is_own(view, note) ? "bell" : "far_bell", bell - 1);
}

/* A bell that is tied up has lost its label, but not its picture. */
static Sentence name_of(const escape_node *bell) {
    Sentence name = {""};
    const char *joint = strchr(bell->art, '_');
    if (joint != NULL) {
        sentence_add(&name, "%c%s", joint[1] - 'a' + 'A', joint + 2);
    }
    return name;
}

/* Begins afresh with each tune. */
static Ringer *look(Mind *mind) {
    static const char *const SHORT_NEEDS[2] = {
        "Name my bells for notes 1 and 3: Lark, Wren or Swift.",
        "Name my bells for notes 2 and 4: Owl, Rook or Heron. Or say \"play\"."};
    Ringer *ringer = (Ringer *)mind->memory;
    int count = note_count(mind->view);
    if (ringer->note_count != count) {
        *ringer = (Ringer){.note_count = count};
        mind->told = 0;
        mind->need = count == FEWEST_NOTES ? SHORT_NEEDS[first_own(mind->view)] : NULL;
    }
    return ringer;
}

/* The first of its own notes from `note` on that it has not been told, or NOTHING. */
static int untold_from(const escape_view *view, const Ringer *ringer, int note) {
    while (note < note_count(view) && (!is_own(view, note) || ringer->bells[note] != 0)) {
        note++;
    }
    return note < note_count(view) ? note : NOTHING;
}

/* ---- Hearing ---------------------------------------------------------------------------- */

static int bell_named_at(const escape_view *view, const char *kind, const Phrase *phrase,
                         int index) {
    for (int bell = 0; bell < BELL_COUNT; bell++) {
        Sentence name = sentence_uncapitalised(name_of(see_nth(view, kind, bell)).text);
        if (phrase_word_is(phrase, index, name.text)) {
            return bell + 1;
        }
    }
    return 0;
}

/* Bells go to the notes that are numbered, or else to the whole tune, or the next that it lacks. */
static bool hear_bells(Mind *mind, Ringer *ringer, const Phrase *stated) {
    const escape_view *view = mind->view;
    int bells[PHRASE_WORD_LIMIT];
    int notes[PHRASE_WORD_LIMIT];
    int count = 0;
    for (int index = 0; index < stated->count; index++) {
        bells[count] = bell_named_at(view, "bell", stated, index);
        count += bells[count] != 0;
        if (count > 0 && phrase_word_is(stated, index, "twice")) {
            bells[count] = bells[count - 1];
            count++;
        }
    }
    int numbered_count = phrase_places(stated, "note", note_count(view), notes);
    /* "1 and 5 are Lark" */
    for (; count > 0 && count < numbered_count && bells[count - 1] == bells[0]; count++) {
        bells[count] = bells[0];
    }
    if (numbered_count != count || count == note_count(view) / 2) {
        int first = untold_from(view, ringer, next_note(view));
        first = mind_place_meant(mind, stated, first != NOTHING ? first : mind->last_place - 1);
        first = count == note_count(view) / 2 ? first_own(view) : first;
        bool are_numbered = numbered_count == count;
        for (int index = 0; index < count; index++) {
            are_numbered = are_numbered && is_own(view, notes[index]);
        }
        for (int index = 0; index < count && !are_numbered; index++) {
            notes[index] = first + 2 * index;
        }
    }
    for (int index = 0; index < count; index++) {
        if (notes[index] < 0 || notes[index] >= note_count(view) || !is_own(view, notes[index])) {
            return false;
        }
    }
    for (int index = 0; index < count; index++) {
        ringer->bells[notes[index]] = bells[index];
        mind->last_place = notes[index] + 1;
        mind_confirm(mind, "%s for note %d.",
                     name_of(bell_for(view, notes[index], bells[index])).text, notes[index] + 1);
    }
    return count > 0;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Ringer *ringer = look(mind);
    Phrase stated = stance_only(phrase, STATED);
    if (hear_bells(mind, ringer, &stated)) {
        return true;
    }
    bool names_own = false;
    bool names_partners = false;
    for (int index = 0; index < phrase->count; index++) {
        names_own |= bell_named_at(mind->view, "bell", phrase, index) != 0;
        names_partners |= bell_named_at(mind->view, "far_bell", phrase, index) != 0;
    }
    if (names_own) {
        return false;
    }
    if (attempt_hear(&ringer->barrel, phrase, "play replay missed watching listening") ||
        (phrase_has(&stated, "more") && phrase_has(&stated, "once time")) ||
        (phrase_has(&stated, "again") && !names_partners && !phrase_has(phrase, "mine my"))) {
        ringer->barrel.is_wanted = true;
    } else if (mind->follows && (names_partners || phrase_has(phrase, "mine my heard hear"))) {
        mind->told = 0;
    } else if (!phrase_has(&stated, "ring turn")) {
        return false;
    }
    mind_repeat(mind);
    return true;
}

/* ---- Playing ---------------------------------------------------------------------------- */

/* Returns whether it knows all of the partner's notes. */
static bool watch_stave(const escape_view *view, Ringer *ringer) {
    bool knows_all = true;
    for (int note = 0; note < note_count(view); note++) {
        for (int bell = 1; bell <= BELL_COUNT; bell++) {
            if (strcmp(see_nth(view, "stave", note)->text, bell_for(view, note, bell)->label) ==
                0) {
                ringer->bells[note] = bell;
            }
        }
        knows_all = knows_all && (is_own(view, note) || ringer->bells[note] != 0);
    }
    return knows_all;
}

static bool tell_notes(Mind *mind, const Ringer *ringer) {
    Sentence list = {""};
    for (int note = 1 - first_own(mind->view); note < note_count(mind->view); note += 2) {
        sentence_add(&list, "%s%s for note %d", list_joint(note / 2, note_count(mind->view) / 2),
                     bell_for(mind->view, note, ringer->bells[note])->label, note + 1);
    }
    return mind_tell(mind, TOPIC_NOTES, "I heard your bells: %s.", list.text);
}

static void ring_in_turn(Mind *mind, Ringer *ringer) {
    const escape_view *view = mind->view;
    int note = next_note(view);
    if (ringer->rung == note + 1) {
        mind_remark(mind, "That jarred.");
        ringer->bells[note] = 0;
    }
    ringer->rung = 0;
    const escape_node *bell = bell_for(view, note, ringer->bells[note]);
    if (is_own(view, note) && bell->tone == ESCAPE_TONE_MUTED) {
        mind_remark(mind, "%s is tied up.", name_of(bell).text);
        ringer->bells[note] = 0;
    }
    int untold = untold_from(view, ringer, note);
    if (is_own(view, note) && mind_press(mind, bell)) {
        ringer->rung = note + 1;
    } else if (mind->follows && !is_own(view, note)) {
        mind_prompt(mind, "Note %d is yours: ring %s.", note + 1, bell->label);
    } else if (untold != NOTHING && (mind->follows || mind->remark.text[0] != '\0')) {
        mind_prompt(mind, "Which of my bells is note %d?", untold + 1);
    }
}

static void play(Mind *mind) {
    Ringer *ringer = look(mind);
    const escape_node *barrel = see(mind->view, "barrel");
    bool has_barrel = first_own(mind->view) == 1;
    bool knows_all = watch_stave(mind->view, ringer);
    if (attempt_has_ended(&ringer->barrel, barrel)) {
        mind->prompt.text[0] = '\0';
    }
    /* A word now would cost it a move, and perhaps a note. */
    if (ringer->barrel.is_running) {
        return;
    }
    ringer->barrel.is_wanted |= !knows_all && !mind->follows;
    if (attempt_make(mind, &ringer->barrel, barrel, "Here it comes. Watch my bells.")) {
        return;
    }
    if (!knows_all) {
        mind_prompt(mind, has_barrel ? "Say when you are watching, and I will play the chime."
                                     : "Play the chime, and I will watch for your notes.");
    } else if (!tell_notes(mind, ringer)) {
        ring_in_turn(mind, ringer);
    }
}

/* The chime ends as it began, with other bells between, and one such tune is as likely as another.
 */
static void guess(Mind *mind) {
    const char *bell = next_note(mind->view) / 2 == 1 ? "bell.2" : "bell.1";
    if (!mind_press(mind, see(mind->view, bell)) && !is_there(see(mind->view, "turn"))) {
        mind_press(mind, see(mind->view, "barrel"));
    }
}

static void offer(Offer *offer) {
    const Ringer *ringer = offer->memory;
    const escape_view *view = offer->view;
    int note = next_note(view);
    while (note < note_count(view) && (is_own(view, note) || ringer->bells[note] != 0)) {
        note++;
    }
    bool has_played = is_there(see(view, "turn"));
    for (int bell = 1; has_played && note < note_count(view) && bell <= BELL_COUNT; bell++) {
        offer_reply(offer, "Note %d is %s.", note + 1, bell_for(view, note, bell)->label);
    }
    if (first_own(view) == 0) {
        offer_reply(offer, has_played ? "Play it again, please." : "I am watching. Play it!");
    }
}

const Skill MIDNIGHT_CHIME_SKILL = {
    "midnight_chime",
    {{"Name my bells for notes 1, 3 and 5: Lark, Wren or Swift.", hear, play, guess, offer},
     {"Name my bells for notes 2, 4 and 6: Owl, Rook or Heron. Or say \"play\".", hear, play, guess,
      offer}},
};
