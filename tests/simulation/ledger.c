/* The oracle for "nothing acknowledged is lost or applied twice". */
#include "simulation/parts.h"
#include "json/write_action.h"

#include <stdlib.h>

struct SavedHistory {
    SavedHistory *older;
    uint64_t save;
    History history;
};

static bool holds(const ActionSet *set, uint32_t seat, int serial) {
    return (set->words[seat][serial / 64] >> serial % 64 & 1U) != 0;
}

static void add(ActionSet *set, uint32_t seat, int serial) {
    set->words[seat][serial / 64] |= UINT64_C(1) << serial % 64;
}

static void fail(Ledger *ledger, Verdict verdict, uint32_t seat, int serial, const char *problem) {
    run_fail(ledger->run, verdict, "%s's action %d %s", ledger->names[seat], serial, problem);
}

/* A client tidies what was typed, as the game would. */
static uint64_t content_of(const escape_action *action) {
    escape_action tidy = *action;
    char typed[ESCAPE_TEXT_BYTES + 1] = "";
    if (action->value.kind == ESCAPE_VALUE_TEXT) {
        escape_clean_text(action->value.text, typed, sizeof typed);
        tidy.value.text = typed;
    }
    char text[MESSAGE_LIMIT];
    JsonWriter writer = json_writer(text, sizeof text);
    json_write_action_fields(&writer, &tidy);
    return fingerprint(text, json_finish(&writer));
}

static void audit(Ledger *ledger) {
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        for (int word = 0; word <= ledger->made[seat] / 64; word++) {
            uint64_t applied = ledger->history.applied.words[seat][word];
            uint64_t lost = ledger->promised.words[seat][word] & ~applied;
            uint64_t revived = ledger->denied.words[seat][word] & applied;
            if (lost != 0) {
                fail(ledger, VERDICT_LOST, seat, word * 64 + __builtin_ctzll(lost),
                     "was acknowledged, and the game no longer holds it");
            } else if (revived != 0) {
                fail(ledger, VERDICT_TWICE, seat, word * 64 + __builtin_ctzll(revived),
                     "was refused and acknowledged, and then applied");
            }
        }
    }
}

bool ledger_enter(Ledger *ledger, escape_action *action) {
    int serial = ledger->made[action->seat] + 1;
    if (serial == LEDGER_ACTIONS) {
        fail(ledger, VERDICT_STUCK, action->seat, serial, "is more than any game needs");
        return false;
    }
    ledger->made[action->seat] = serial;
    action->gap_ms = serial;
    ledger->entries[action->seat][serial] = (Entry){.content = content_of(action)};
    return true;
}

void ledger_acknowledge(Ledger *ledger, uint32_t seat, int serial) {
    Fate fate = ledger->entries[seat][serial].fate;
    if (fate == FATE_UNHEARD) {
        fail(ledger, VERDICT_LOST, seat, serial, "was acknowledged, and never reached the game");
    }
    add(fate == FATE_APPLIED ? &ledger->promised : &ledger->denied, seat, serial);
    ledger->run->tally->acknowledged++;
    audit(ledger);
}

void ledger_show(Ledger *ledger) {
    audit(ledger);
    if (ledger->history.solved_count < ledger->shown_solved_count) {
        run_fail(ledger->run, VERDICT_LOST, "%s and %s were shown a solve that is now undone",
                 ledger->names[0], ledger->names[1]);
    }
    ledger->shown_solved_count = ledger->history.solved_count;
}

static void check_replay(Ledger *ledger, const escape_action *action, const escape_game *game) {
    ledger->run->tally->happenings[ACTION_REPLAYED]++;
    if (escape_game_hash(game) != ledger->entries[action->seat][action->gap_ms].game_hash) {
        fail(ledger, VERDICT_ALTERED, action->seat, action->gap_ms,
             "was replayed, and led to another game than at first");
    }
}

void ledger_hear_apply(Ledger *ledger, const escape_action *action, escape_result result,
                       const escape_game *game, bool is_replayed) {
    uint32_t seat = action->seat;
    int serial = action->gap_ms;
    History *history = &ledger->history;
    run_trace(ledger->run, "the game %s %s's action %d: %s", is_replayed ? "replays" : "takes",
              ledger->names[seat], serial, escape_result_name(result));
    if (serial > ledger->made[seat] ||
        ledger->entries[seat][serial].content != content_of(action)) {
        fail(ledger, VERDICT_ALTERED, seat, serial, "is not one that they made");
        return;
    }
    if (holds(&history->applied, seat, serial)) {
        fail(ledger, VERDICT_TWICE, seat, serial, "reached a game that already held it");
    } else if (serial < history->last[seat]) {
        fail(ledger, VERDICT_TWICE, seat, serial, "reached the game after a later one");
    }
    if (result == ESCAPE_OK) {
        add(&history->applied, seat, serial);
        history->last[seat] = serial;
    }
    if (is_replayed) {
        check_replay(ledger, action, game);
        return;
    }
    Entry *entry = &ledger->entries[seat][serial];
    ledger->run->tally->happenings[ACTION_UNDONE_AND_REDONE] += entry->fate == FATE_APPLIED;
    entry->fate = result == ESCAPE_OK ? FATE_APPLIED : FATE_REFUSED;
    entry->game_hash = escape_game_hash(game);
}

void ledger_hear_solves(Ledger *ledger, uint32_t solved_count) {
    ledger->history.solved_count = solved_count;
}

void ledger_hear_save(Ledger *ledger, const uint8_t *save, size_t length) {
    SavedHistory *saved = must_have(malloc(sizeof *saved));
    *saved = (SavedHistory){ledger->saves, fingerprint(save, length), ledger->history};
    ledger->saves = saved;
}

/* A save holds the game's clock, and no action follows one in the same millisecond. So saves of
 * different histories differ. */
void ledger_hear_load(Ledger *ledger, const uint8_t *save, size_t length) {
    uint64_t wanted = fingerprint(save, length);
    const SavedHistory *saved = ledger->saves;
    while (saved != NULL && saved->save != wanted) {
        saved = saved->older;
    }
    if (saved == NULL) {
        run_fail(ledger->run, VERDICT_ALTERED,
                 "%s's game was loaded from bytes that were not saved", ledger->names[0]);
        return;
    }
    if (saved->history.solved_count < ledger->history.solved_count) {
        run_count(ledger->run, SOLVE_UNDONE);
    }
    ledger->history = saved->history;
    run_trace(ledger->run, "the game is loaded, with %s's actions to %d and %s's to %d",
              ledger->names[0], saved->history.last[0], ledger->names[1], saved->history.last[1]);
}

void ledger_clear(Ledger *ledger) {
    while (ledger->saves != NULL) {
        SavedHistory *older = ledger->saves->older;
        free(ledger->saves);
        ledger->saves = older;
    }
}
