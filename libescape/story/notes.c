/* A player's own notes, which the partner does not see. */
#include "core/typed_text.h"
#include "story/state.h"

escape_result notes_act(Story *game, const Move *move) {
    Player *player = &game->players[move->seat];
    if (move_is(move, "tools.note")) {
        text_store(player->notes[player->note_count++], sizeof player->notes[0], move->text);
        return ESCAPE_OK;
    }
    player->note_count--;
    for (int index = move->index; index < player->note_count; index++) {
        memcpy(player->notes[index], player->notes[index + 1], sizeof player->notes[0]);
    }
    memset(player->notes[player->note_count], 0, sizeof player->notes[0]);
    return ESCAPE_OK;
}

void notes_show(const Story *game, int seat, ViewBuilder *view) {
    const Player *player = &game->players[seat];
    for (int index = 0; index < player->note_count; index++) {
        view_add(view, &(Part){.kind = "note",
                               .number = index + 1,
                               .role = ESCAPE_ROLE_BUTTON,
                               .label = words_copy(&view->words, player->notes[index]),
                               .text = TEXT("Throw this note away?"),
                               .tone = ESCAPE_TONE_PAPER,
                               .states = ESCAPE_STATE_COSTLY,
                               .verbs = CAN(PRESS)});
    }
    bool has_space = player->note_count < NOTE_LIMIT;
    view_add(view, &(Part){.kind = "tools.note",
                           .role = ESCAPE_ROLE_FIELD,
                           .label = has_space ? TEXT("Write a note")
                                              : TEXT("Throw a note away to write another"),
                           .maximum = NOTE_BYTES,
                           .verbs = has_space ? CAN(SET) : 0});
}
