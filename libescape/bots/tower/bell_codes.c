/* Bell Codes. The Analyst opens the line, reads out a letter's beats, and sends it on hearing as
 * many. The Explorer makes the beats that it is given, with the buttons. If there is a secret
 * alphabet, the Analyst first asks what the letter is sent as. */
#include "bots/attempt.h"
#include "bots/tower/tower.h"

enum {
    TOPIC_LENGTH = 0,
    LONGEST_CODE = 4,
    ALPHABET = 26
};

#define SHORTS "short dot dit tap"
#define LONGS "long dash dashes dah"

/* A count that is too high for a letter is still kept. */
typedef struct Beats {
    int count;
    bool is_long[LONGEST_CODE];
} Beats;

typedef struct Sender {
    Beats wanted;
    int sent_count;
    bool has_orders;
    bool had_beats;
    bool is_told_to_send;
    char mentioned;         /* the letter that it last asked about, or looked up */
    char sent_as[ALPHABET]; /* as far as it has been told the secret alphabet */
} Sender;
FITS_A_MIND(Sender);

static const char *beat_name(bool is_long) {
    return is_long ? "long" : "short";
}

/* How often the beat at `index` is meant, as in "three shorts" or "long twice". */
static int repeats_at(const Phrase *phrase, int index) {
    int before = phrase_starts_clause(phrase, index) || phrase_follows(phrase, index - 1, "letter")
                     ? NOTHING
                     : phrase_number_at(phrase, index - 1);
    if (phrase_word_is(phrase, index + 2, "times")) {
        return phrase_number_at(phrase, index + 1);
    }
    if (phrase_word_is(phrase, index + 1, "twice")) {
        return 2;
    }
    return before > 0 && !phrase_is_ordinal(phrase, index - 1) ? before : 1;
}

static void add_beats(Beats *beats, const Phrase *phrase) {
    for (int index = 0; index < phrase->count; index++) {
        int repeats =
            phrase_word_is(phrase, index, SHORTS " " LONGS) ? repeats_at(phrase, index) : 0;
        /* "Tap long" and "a long tap" are one beat. */
        if (phrase_word_is(phrase, index, "tap") && phrase_has(phrase, "short long dot dash")) {
            continue;
        }
        for (; repeats > 0; repeats--, beats->count++) {
            beats->is_long[beats->count % LONGEST_CODE] = phrase_word_is(phrase, index, LONGS);
        }
    }
}

static Beats beats_in(const char *text) {
    Phrase phrase;
    Beats beats = {.count = 0};
    phrase_read(&phrase, text);
    add_beats(&beats, &phrase);
    return beats;
}

static int count_letters(const char *text) {
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text != ' ';
    }
    return count;
}

/* A letter that is only asked about is looked up too. */
static int letters_mentioned(const Phrase *phrase, char letters[PHRASE_WORD_LIMIT + 1]) {
    Phrase named = stance_only(phrase, STATED | OPEN);
    for (int index = 0; index < named.count; index++) {
        named.words[index].stance = STATED;
    }
    return answer_letters(&named, letters);
}

static bool has_secret(const escape_view *view) {
    return is_there(see(view, "secret"));
}

/* What a letter is sent as, by the Explorer's lines of pairs such as "A=Q". */
static char look_up(const escape_view *view, char letter) {
    const char start[] = {letter, '=', '\0'};
    for (int line = 0; is_there(see_nth(view, "pairs", line)); line++) {
        const char *pair = strstr(see_nth(view, "pairs", line)->label, start);
        if (pair != NULL) {
            return pair[2];
        }
    }
    return letter;
}

static char next_letter(const escape_view *view) {
    const char *rest = see(view, "message")->glyph + strlen(see(view, "tape")->glyph);
    return rest[*rest == ' '];
}

/* The codebook's entry, such as "A: short long". */
static const char *entry_for(const escape_view *view, char letter) {
    return see_nth(view, "code", letter - 'A')->label;
}

/* Says what became of the last beats, if they have gone. Returns whether they came to nothing. */
static bool watch_tape(Mind *mind, Sender *sender, bool has_beats) {
    const char *tape = see(mind->view, "tape")->glyph;
    bool has_failed = false;
    if (count_letters(tape) != sender->sent_count) {
        mind_confirm(mind, "The tape reads %s.", tape);
    } else if (sender->had_beats && !has_beats) {
        mind_remark(mind, "Nothing was printed, so we will take that letter again.");
        has_failed = true;
    }
    sender->sent_count = count_letters(tape);
    sender->had_beats = has_beats;
    return has_failed;
}

/* ---- The Explorer ----------------------------------------------------------------------- */

static bool hear_letter_to_swap(Mind *mind, Sender *sender, const Phrase *phrase) {
    char letters[PHRASE_WORD_LIMIT + 1];
    int count = letters_mentioned(phrase, letters);
    for (int index = 0; index < count; index++) {
        sender->mentioned = look_up(mind->view, letters[index]);
        mind_answer(mind, "%c is sent as %c.", letters[index], sender->mentioned);
    }
    return count > 0;
}

static bool hear_beats(Mind *mind, const Phrase *phrase) {
    Sender *sender = (Sender *)mind->memory;
    Phrase stated = stance_only(phrase, STATED);
    char letters[PHRASE_WORD_LIMIT + 1];
    int letter_count = answer_letters(&stated, letters);
    bool rubs_out = phrase_has(&stated, "rub erase clear delete undo scratch over");
    Beats beats = {.count = 0};
    add_beats(&beats, &stated);
    if (beats.count == 0 && !rubs_out && has_secret(mind->view)) {
        return hear_letter_to_swap(mind, sender, phrase);
    }
    if (beats.count == 0 && !rubs_out) {
        if (letter_count > 0) {
            mind_confirm(mind, "You have the codebook, and I have none.");
        }
        return letter_count > 0;
    }
    /* A beat at a time builds a letter up. Several at once are the whole of it. */
    if (!rubs_out && letter_count == 0 && !stance_corrects(phrase) &&
        (beats.count == 1 || phrase_word_is(&stated, 0, "add then and"))) {
        beats = sender->has_orders ? sender->wanted : beats_in(see(mind->view, "slate")->text);
        add_beats(&beats, &stated);
    }
    if (beats.count > LONGEST_CODE || letter_count > 1) {
        mind_answer(mind, "One letter at a time, please: four beats at most.");
        return true;
    }
    sender->wanted = beats;
    sender->has_orders = true;
    return true;
}

/* Returns whether it pressed anything. */
static bool make_beats(Mind *mind, Sender *sender, Beats made) {
    const Beats *wanted = &sender->wanted;
    if (made.count > wanted->count ||
        memcmp(made.is_long, wanted->is_long, (size_t)made.count * sizeof(bool)) != 0) {
        sender->had_beats = false;
        return mind_press(mind, see(mind->view, "rub_out"));
    }
    sender->has_orders = made.count + 1 < wanted->count;
    mind_repeat(mind);
    return made.count < wanted->count &&
           mind_press(mind, see(mind->view, beat_name(wanted->is_long[made.count])));
}

static void work_key(Mind *mind) {
    Sender *sender = (Sender *)mind->memory;
    const char *slate = see(mind->view, "slate")->text;
    Beats made = beats_in(slate);
    watch_tape(mind, sender, made.count > 0);
    if (see(mind->view, "key")->verbs == 0) {
        mind_prompt(mind, "My key is dead. Open the line, please.");
    } else if (see(mind->view, "key")->value != 0) {
        mind_set(mind, see(mind->view, "key"), 0); /* a loaded game may have left it down */
    } else if (sender->has_orders && make_beats(mind, sender, made)) {
        return;
    } else if (mind->follows && made.count > 0) {
        mind_prompt(mind, "I have made: %s. Send it, if that is the letter.", slate);
    } else if (mind->follows && has_secret(mind->view)) {
        mind_prompt(
            mind,
            "Name the next letter for me to look up. Then give me its beats, in shorts and longs.");
    } else if (mind->follows) {
        mind_prompt(mind, "What are the next letter's beats, in shorts and longs?");
    }
}

/* It adds beats until they are sent, which at least gives each letter the right number. */
static void guess_beats(Mind *mind) {
    bool is_full = beats_in(see(mind->view, "slate")->text).count >= LONGEST_CODE;
    /* In English, three beats in five are short. */
    mind_press(mind, see(mind->view, is_full ? "rub_out" : beat_name(mind_roll(mind, 5) >= 3)));
}

static void offer_codes(Offer *offer) {
    char mentioned = ((const Sender *)offer->memory)->mentioned;
    if (has_secret(offer->view)) {
        offer_reply(offer, "The next letter is %c.", next_letter(offer->view));
        if (mentioned != '\0') {
            offer_reply(offer, "%s.", entry_for(offer->view, mentioned));
        }
        return;
    }
    for (int letter = 0; letter < ALPHABET; letter++) {
        if (strchr(see(offer->view, "message")->glyph, 'A' + letter) != NULL) {
            offer_reply(offer, "%s.", see_nth(offer->view, "code", letter)->label);
        }
    }
}

/* ---- The Analyst ------------------------------------------------------------------------ */

/* The entry to send next, or "" if it has yet to be told which. */
static const char *next_code(const escape_view *view, const Sender *sender) {
    char letter = next_letter(view);
    if (has_secret(view)) {
        return entry_for(view, sender->sent_as[letter - 'A']);
    }
    return entry_for(view, letter);
}

/* "L is sent as Q", or just "Q" for the letter in hand. */
static bool hear_swap(Mind *mind, Sender *sender, const Phrase *phrase) {
    char letters[PHRASE_WORD_LIMIT + 1];
    int count = answer_letters(phrase, letters);
    if (!has_secret(mind->view) || count < 1 || count > 2) {
        return false;
    }
    sender->sent_as[(count == 2 ? letters[0] : next_letter(mind->view)) - 'A'] = letters[count - 1];
    mind_repeat(mind);
    return true;
}

static bool hear_request(Mind *mind, const Phrase *phrase) {
    Sender *sender = (Sender *)mind->memory;
    char letters[PHRASE_WORD_LIMIT + 1];
    if (hear_swap(mind, sender, phrase) || !mind->follows) {
        return true;
    }
    if (attempt_is_asked_for(phrase, "send")) {
        sender->is_told_to_send = true;
    } else if (phrase_has(phrase, "message word spelling")) {
        mind_confirm(mind, "The whole message is %s.", see(mind->view, "message")->glyph);
    } else if (letters_mentioned(phrase, letters) == 1) {
        mind_answer(mind, "%s.", entry_for(mind->view, letters[0]));
    } else if (phrase_has(phrase, "next letter beat code line open " SHORTS " " LONGS)) {
        mind_repeat(mind);
    } else {
        return false;
    }
    return true;
}

static bool open_line(Mind *mind) {
    return see(mind->view, "line")->value == 0 && mind_set(mind, see(mind->view, "line"), 1);
}

static void read_out(Mind *mind) {
    Sender *sender = (Sender *)mind->memory;
    int heard = see(mind->view, "count")->value;
    if (watch_tape(mind, sender, heard > 0)) {
        sender->sent_as[next_letter(mind->view) - 'A'] = '\0';
    }
    const char *code = next_code(mind->view, sender);
    int needed = beats_in(code).count;
    bool sends = heard == needed || sender->is_told_to_send;
    if (open_line(mind) ||
        mind_tell(mind, TOPIC_LENGTH, "The line is open. There are %d letters%s.",
                  count_letters(see(mind->view, "message")->glyph),
                  is_there(see(mind->view, "vowels")) ? ", vowels and all" : " to send")) {
        return;
    }
    if (needed == 0) {
        sender->mentioned = next_letter(mind->view);
        mind_prompt(mind, "Letter %d is %c. What is that in your alphabet?", sender->sent_count + 1,
                    sender->mentioned);
        return;
    }
    if (sender->is_told_to_send && heard != needed) {
        mind_remark(mind, "I count %d, and this letter takes %d.", heard, needed);
    } else if (sends && mind_press(mind, see(mind->view, "send"))) {
        sender->is_told_to_send = false;
        return;
    }
    sender->is_told_to_send = false;
    if (heard > needed) {
        mind_prompt(mind, "That is too many beats. Rub them out, and make %s.", code);
    } else {
        bool starts_word = see(mind->view, "message")->glyph[sender->sent_count] == ' ';
        mind_prompt(mind, "%sLetter %d is %s%s.", starts_word ? "Now the second word. " : "",
                    sender->sent_count + 1, has_secret(mind->view) ? "sent as " : "", code);
    }
}

/* In a secret alphabet, most letters are sent as one of the longest. */
static void guess_sending(Mind *mind) {
    int needed = beats_in(next_code(mind->view, (const Sender *)mind->memory)).count;
    if (!open_line(mind) &&
        see(mind->view, "count")->value == (needed != 0 ? needed : LONGEST_CODE)) {
        mind_press(mind, see(mind->view, "send"));
    }
}

static void offer_requests(Offer *offer) {
    char mentioned = ((const Sender *)offer->memory)->mentioned;
    if (mentioned != '\0') {
        offer_reply(offer, "%c is sent as %c.", mentioned, look_up(offer->view, mentioned));
    }
    offer_reply(offer, "Send it!");
    offer_reply(offer, "What is the next letter?");
    offer_reply(offer, "What is the whole message?");
}

const Skill BELL_CODES_SKILL = {
    "bell_codes",
    {{"Give me one letter's beats in words, as in \"short long short\".", hear_beats, work_key,
      guess_beats, offer_codes},
     {"Make the beats that I read out, and I will send them.", hear_request, read_out,
      guess_sending, offer_requests}},
};
