/* Talking with a bot as a person does. */
#include "library/company.h"

enum {
    MOVE_LIMIT = 40,
    SENTENCE_LIMIT = 4, /* more at once would scroll out of a short chat */
    PAGE_LIMIT = 4
};

static uint32_t bots_seat;

static const char *puzzle_id(void) {
    escape_puzzle_info info = {.size = sizeof info};
    assert_ok(escape_puzzle_describe(status().puzzle, &info));
    return info.id;
}

const char *listen_to_bot(void) {
    static char said[SENTENCE_LIMIT * BOT_SENTENCE_SIZE + 1];
    size_t length = 0;
    int sentence_count = 0;
    for (int count = 0; count < MOVE_LIMIT; count++) {
        BotMove move = bot_move(table->bots[bots_seat], table_view(table, bots_seat), puzzle_id());
        if (move.action == NULL && move.sentence == NULL) {
            said[length] = '\0';
            return said;
        }
        if (move.action != NULL) {
            escape_result result = escape_game_apply(table->game, move.action);
            assert_true(result == ESCAPE_OK || result == ESCAPE_DOES_NOT_FIT);
        }
        if (move.sentence != NULL) {
            size_t added = strlen(move.sentence);
            assert_true(++sentence_count <= SENTENCE_LIMIT);
            assert_non_null(strchr(".?!\"", move.sentence[added - 1]));
            memcpy(said + length, move.sentence, added);
            length += added;
            said[length++] = '\n';
        }
    }
    fail_msg("the bot never fell quiet");
    return "";
}

const char *seat_bot(uint32_t seat) {
    bots_seat = seat;
    bot_start(table->bots[seat], 1, true);
    return listen_to_bot();
}

const char *say(const char *sentence) {
    bot_hear(table->bots[bots_seat], sentence);
    return listen_to_bot();
}

BotReplies offered_replies(void) {
    BotReplies replies;
    bot_offer_replies(table->bots[bots_seat], table_view(table, 1 - bots_seat), puzzle_id(),
                      &replies);
    return replies;
}

const char *reply(const char *part) {
    for (int page = 0; page < PAGE_LIMIT; page++) {
        BotReplies replies = offered_replies();
        for (int index = 0; index < replies.count; index++) {
            if (strstr(replies.sentences[index], part) != NULL) {
                const char *answer = say(replies.sentences[index]);
                assert_lacks(answer, "did not follow");
                return answer;
            }
        }
        if (replies.count > 2 && strstr(replies.sentences[replies.count - 2], "else") != NULL) {
            assert_string_equal(say(replies.sentences[replies.count - 2]), "");
        }
    }
    fail_msg("no reply has \"%s\"", part);
    return "";
}

void start_with_bot(const char *puzzle_id, uint32_t role) {
    start_practice(puzzle_id);
    seat_bot(role);
}

void say_clearly(const char *sentence) {
    const char *answer = say(sentence);
    if (strstr(answer, "did not follow") != NULL || strstr(answer, "cannot tell from") != NULL) {
        fail_msg("it did not follow: %s", sentence);
    }
}

void assert_nested(const char *kind, const char *art, const char *parent) {
    assert_string_equal(node(EXPLORER, id_by_art(EXPLORER, kind, art))->parent, parent);
}

void tell_keepsakes(void) {
    say_clearly("music box, photo frame, rosary, inkwell, jewel box");
    say_clearly("journal, apron, mirror, doily, glasses");
}
