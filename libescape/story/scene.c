/* A room as it stands in one of its chapters, whoever is in it. */
#include "story/state.h"

/* Whether the thing's puzzle has been solved. */
bool scene_is_done_with(Whereabouts scene, int thing) {
    for (int chapter = 0; chapter < scene.chapter; chapter++) {
        if (room_at(scene.room)->chapters[chapter].door == thing) {
            return true;
        }
    }
    return false;
}

Part scene_thing(Whereabouts scene, int thing) {
    const Room *room = room_at(scene.room);
    const Thing *shown = &room->things[thing];
    bool is_done = scene_is_done_with(scene, thing);
    return (Part){.kind = "thing",
                  .number = thing + 1,
                  .role = ESCAPE_ROLE_IMAGE,
                  .label = shown->name,
                  .art =
                      is_done && shown->art_afterwards != NULL ? shown->art_afterwards : shown->art,
                  .value = scene.chapter, /* its picture may follow the light */
                  .maximum = room->chapter_count,
                  .box = shown->box,
                  .tone = shown->tone,
                  .states = is_done ? ESCAPE_STATE_DONE : 0};
}

void scene_show_backdrop(Whereabouts scene, ViewBuilder *view) {
    const Room *room = room_at(scene.room);
    view_add(view, &(Part){.kind = "backdrop",
                           .role = ESCAPE_ROLE_IMAGE,
                           .label = room->title,
                           .art = room->art,
                           .value = scene.chapter, /* the room warms as its puzzles are solved */
                           .maximum = room->chapter_count,
                           .box = {0, 0, ESCAPE_STAGE_SIZE, ESCAPE_STAGE_SIZE},
                           .tone = ESCAPE_TONE_WOOD,
                           .states = ESCAPE_STATE_SCENERY});
}

void scene_show_story(Whereabouts scene, int thing, ViewBuilder *view) {
    const Thing *shown = &room_at(scene.room)->things[thing];
    bool has_changed = shown->afterwards != NULL && scene_is_done_with(scene, thing);
    view_add_document(view, "story", shown->name, has_changed ? shown->afterwards : shown->story);
}
