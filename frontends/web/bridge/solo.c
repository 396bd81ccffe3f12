/* Trials and Nook: beginning them, and what the page must know to keep their progress. */
#include "web/bridge/bridge.h"

const char *bridge_start_solo(bool is_nook, const uint8_t *save, size_t length) {
    uint32_t mode = is_nook ? ESCAPE_MODE_NOOK : ESCAPE_MODE_TRIALS;
    Plan plan = app_offer_solo(menus_app(), mode, false).plan;
    return alone_start(&plan, NULL, save, length);
}

void bridge_set_unreadable_progress(bool is_nook, const char *name, const char *problem) {
    /* The page is of the mode that was last offered, and a link or a reload has offered none. */
    app_offer_solo(menus_app(), is_nook ? ESCAPE_MODE_NOOK : ESCAPE_MODE_TRIALS, false);
    app_set_unreadable_progress(menus_app(), name, problem);
}

void bridge_pause(void) {
    local_pause(alone_game(), local_first_seat(alone_game()));
}

void bridge_give_up(void) {
    local_give_up(alone_game());
}

bool bridge_has_progress_to_store(bool may_close) {
    return local_has_progress_to_store(alone_game(), may_close);
}

StoredProgress bridge_examine_stored(const uint8_t *save, size_t length) {
    return local_examine_stored(alone_game(), save, length);
}

void bridge_note_stored(void) {
    local_note_stored(alone_game());
}
