/* What each event and each change of the view is answered with. feedback.json names most of it. */
#include "sdl/desk.h"

#include "json/reader.h"

enum {
    USUAL_RUMBLE_MS = 12,
    USUAL_FORCE = 44,
    STRONG_EXTRA_FORCE = 100,
    JOLT_STEP_MS = 60,
    JOLT_LIMIT = 7
};

/* An effect on the whole screen: a wash of colour, a jolt, or both. */
typedef struct Stir {
    const char *name;
    Colour wash;
    int wash_ms;
    Spot jolts[JOLT_LIMIT]; /* in points */
} Stir;

static const Stir STIRS[] = {
    {"glow", 0xFFD08C73U, 2200, {{0, 0}}},
    {"wash", 0xFFD596A0U, 3000, {{0, 0}}},
    {"flash", 0xFBF1D8CCU, 500, {{0, 0}}},
    {"shake", 0x12111F73U, 800, {{0, 0}, {-9, 0}, {8, 0}, {-6, 0}, {4, 0}, {-2, 0}}},
    {"thud", 0, 0, {{0, 0}, {0, 3}, {0, -1}}},
};

static const float WASH_PEAK = 0.12F;

void feedback_cue(Desk *desk, const char *name) {
    if (sound_play(desk->house->sound, name, (Accent){0})) {
        toasts_caption(desk, sound_caption(desk->house->sound, name));
    }
}

static void start_rumble(Rumble *rumble, const cJSON *response, int extra_force) {
    const cJSON *pattern = cJSON_GetObjectItem(response, "haptic");
    const cJSON *force = cJSON_GetObjectItem(response, "force");
    int64_t usual = cJSON_IsNumber(force) ? force->valueint : USUAL_FORCE;
    *rumble = (Rumble){.spans_ms = {USUAL_RUMBLE_MS},
                       .count = pattern == NULL ? 1 : 0,
                       .force = (int)clamp(usual * (100 + extra_force) / 100, 0, 100)};
    const cJSON *span = NULL;
    cJSON_ArrayForEach(span, pattern) {
        if (rumble->count < RUMBLE_SPAN_LIMIT) {
            rumble->spans_ms[rumble->count++] = span->valueint;
        }
    }
    /* Whoever asks for it strong is given one pulse, as long as the whole pattern. */
    for (; extra_force >= STRONG_EXTRA_FORCE && rumble->count > 1; rumble->count--) {
        rumble->spans_ms[0] += rumble->spans_ms[rumble->count - 1];
    }
}

static void stir(Desk *desk, const escape_event *event, const cJSON *response) {
    const char *particles = json_text(response, "particles", "");
    bool has_particles = (event->effects & ESCAPE_EFFECT_PARTICLES) != 0;
    particles_release(desk, particles[0] == '\0' && has_particles ? "sparkles" : particles);
    for (int index = 0; index < COUNT_OF(STIRS); index++) {
        if (strcmp(STIRS[index].name, json_text(response, "screen", "")) == 0) {
            desk->feedback.stir = &STIRS[index];
            desk->feedback.stir_ms = SDL_GetTicks64();
        }
    }
}

void feedback_answer(Desk *desk, const escape_event *event) {
    const cJSON *response = cJSON_GetObjectItemCaseSensitive(desk->house->responses, event->name);
    bool has_sound = (event->effects & ESCAPE_EFFECT_SOUND) != 0;
    if (has_sound) {
        sound_play(desk->house->sound, event->name,
                   (Accent){event->semitones, event->pan, event->extra_volume});
    }
    if (event->caption[0] != '\0' && (event->effects & ESCAPE_EFFECT_TOAST) != 0) {
        Toast toast = {.tone = (uint8_t)event->tone};
        g_strlcpy(toast.text, event->caption, sizeof toast.text);
        keep_id(toast.picture, json_text(response, "picture", ""));
        bool is_answer = strcmp(event->name, "notice") == 0 || strcmp(event->name, "wrong") == 0;
        if (!is_answer && desk_is_racing(desk)) {
            toasts_call(desk, toast);
        } else {
            toasts_add(desk, toast, is_answer);
        }
    } else if (has_sound) {
        toasts_caption(desk, event->caption);
    }
    if (comfort_of(desk, COMFORT_LESS_MOTION) == 0) {
        stir(desk, event, response);
    }
    if ((event->effects & ESCAPE_EFFECT_HAPTIC) != 0 && desk->means == MEANS_PAD &&
        comfort_of(desk, COMFORT_VIBRATION) != 0) {
        start_rumble(&desk->feedback.rumble, response, event->extra_force);
    }
    canvas_wake_in(desk->canvas, 0);
}

/* ---- What is new in the view ------------------------------------------------------------ */

Key feedback_mark_of(const escape_node *node) {
    return key_with_number(key_with_number(key_with_text(key_of(node->id), node->text), node->x),
                           node->y);
}

static void notice_message(Desk *desk, const escape_node *message) {
    feedback_cue(desk, "message");
    desk->feedback.message_ms = SDL_GetTicks64();
    if (desk_open_drawer(desk) != DRAWER_CHAT) {
        Toast toast = {.tone = ESCAPE_TONE_TEAL};
        g_strlcpy(toast.text, message->text, sizeof toast.text);
        g_strlcpy(toast.speaker, message->label, sizeof toast.speaker);
        toasts_add(desk, toast, false);
        desk->feedback.unread_count++;
    }
}

static bool is_partners_message(const escape_node *node) {
    return node->role == ESCAPE_ROLE_TEXT && node_is(node, ESCAPE_STATE_PARTNERS);
}

static void follow_chat(Desk *desk) {
    Feedback *feedback = &desk->feedback;
    const escape_node *last_known = NULL;
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_CHAT) {
        last_known = feedback_mark_of(node) == feedback->last_message ? node : last_known;
    }
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_CHAT) {
        if (is_partners_message(node) && (last_known == NULL || node > last_known)) {
            feedback->last_message = feedback_mark_of(node);
            /* What was said before the player came is no news. */
            if (feedback->was_in_game) {
                notice_message(desk, node);
            }
        }
    }
}

static void notice_partners_ping(Desk *desk, const escape_node *ping) {
    Toast toast = {.tone = ESCAPE_TONE_TEAL};
    g_strlcpy(toast.text, ping->label, sizeof toast.text);
    toasts_add(desk, toast, false);
    if (!area_holds(desk->staging.frame, desk_spot_of(desk, (float)ping->x, (float)ping->y))) {
        desk->staging.zoom = 1;
    }
}

static void follow_pings(Desk *desk) {
    /* Each player has at most one. */
    Key marks[ESCAPE_SEAT_COUNT] = {0};
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_STAGE) {
        if (node->role != ESCAPE_ROLE_POINTER || !node_is(node, ESCAPE_STATE_GLOWING)) {
            continue;
        }
        bool is_partners = node_is(node, ESCAPE_STATE_PARTNERS);
        marks[is_partners] = feedback_mark_of(node);
        if (marks[is_partners] == desk->feedback.pings[is_partners]) {
            continue;
        }
        feedback_cue(desk, "ping");
        if (is_partners) {
            notice_partners_ping(desk, node);
        }
    }
    memcpy(desk->feedback.pings, marks, sizeof marks);
}

static void begin_scene(Desk *desk) {
    toasts_begin_scene(desk);
    memset(desk->feedback.afterimages, 0, sizeof desk->feedback.afterimages);
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_STAGE) {
        if (node->role == ESCAPE_ROLE_POINTER && strcmp(node->art, "cursor") == 0) {
            desk->feedback.left_over_cursor = feedback_mark_of(node);
        }
    }
}

void feedback_follow_view(Desk *desk) {
    Feedback *feedback = &desk->feedback;
    const escape_view *view = view_of(desk);
    if (view->scene != feedback->scene) {
        feedback->scene = view->scene;
        begin_scene(desk);
    }
    const escape_node *carried = view_carried(view);
    if (carried != NULL && !is_same_id(carried->id, feedback->carried)) {
        feedback_cue(desk, "pick_up");
    }
    keep_id(feedback->carried, carried != NULL ? carried->id : "");
    if (!desk_is_racing(desk)) {
        toasts_drop_calls(desk);
    }
    follow_chat(desk);
    follow_pings(desk);
    /* Behind the curtain, the view has nothing of a game that goes on. */
    feedback->was_in_game = view_has_region(view, ESCAPE_REGION_TOOLBAR) ||
                            driver_sharing(desk->driver) != SHARING_NONE;
    feedback->unread_count = feedback->was_in_game ? feedback->unread_count : 0;
}

static bool play_song(Sound *sound, const escape_node *song) {
    Path path;
    return song != NULL && driver_find_media(song->media, &path) &&
           sound_loop_song(sound, path.text);
}

static int volume_of(const Desk *desk, Comfort slider) {
    return comfort_of(desk, COMFORT_MUTE) != 0 ? 0 : comfort_of(desk, slider);
}

void feedback_set_music(Desk *desk) {
    Sound *sound = desk->house->sound;
    const Art *art = &desk->house->art;
    const escape_node *table = view_table(view_of(desk));
    const escape_node *backdrop = table != NULL ? table : art_backdrop(art, view_of(desk));
    const char *music = art_word_for(art, backdrop, "music");
    const char *ambience = art_word_for(art, backdrop, "ambience");
    sound_set_volume(sound, CHANNEL_MUSIC, volume_of(desk, COMFORT_MUSIC));
    sound_set_volume(sound, CHANNEL_AMBIENCE, volume_of(desk, COMFORT_AMBIENCE));
    sound_set_volume(sound, CHANNEL_EFFECTS, volume_of(desk, COMFORT_EFFECTS));
    sound_drone(sound, desk->table.drones);
    /* A backdrop with no music of its own lets the room's go on. */
    if (music[0] != '\0') {
        keep_id(desk->house->music, music);
    }
    bool is_quiet = driver_leaves_music_to_partner(desk->driver);
    const escape_node *song = node_of(desk, "song");
    if (is_quiet || !play_song(sound, song)) {
        sound_loop(sound, CHANNEL_MUSIC, is_quiet ? "" : desk->house->music);
    }
    if (music[0] == '\0') {
        return;
    }
    sound_loop(sound, CHANNEL_AMBIENCE, is_quiet ? "" : ambience);

    Key loops =
        comfort_of(desk, COMFORT_CAPTIONS) != 0 ? key_with_text(key_of(music), ambience) : 0;
    if (loops != desk->feedback.loops) {
        desk->feedback.loops = loops;
        toasts_caption(desk, song != NULL ? "" : sound_caption(sound, music));
        toasts_caption(desk, sound_caption(sound, ambience));
    }
}

/* ---- The screen ------------------------------------------------------------------------- */

Spot feedback_jolt(Desk *desk) {
    const Stir *stir = desk->feedback.stir;
    float steps = (float)(SDL_GetTicks64() - desk->feedback.stir_ms) / JOLT_STEP_MS;
    if (stir == NULL || steps >= JOLT_LIMIT - 1) {
        return (Spot){0, 0};
    }
    canvas_wake_in(desk->canvas, 0);
    const Spot *from = &stir->jolts[(int)steps];
    float part = steps - floorf(steps);
    return (Spot){roundf(points(desk, mix(from[0].x, from[1].x, part))),
                  roundf(points(desk, mix(from[0].y, from[1].y, part)))};
}

void feedback_draw_wash(Desk *desk) {
    const Stir *stir = desk->feedback.stir;
    uint64_t age_ms = SDL_GetTicks64() - desk->feedback.stir_ms;
    if (stir == NULL || age_ms >= (uint64_t)stir->wash_ms) {
        return;
    }
    float part = (float)age_ms / (float)stir->wash_ms;
    float left = (1 - part) / (1 - WASH_PEAK);
    float opacity = part < WASH_PEAK ? part / WASH_PEAK : left * left;
    canvas_fill(desk->canvas, desk->screen, colour_thinned(stir->wash, opacity));
    canvas_wake_in(desk->canvas, 0);
}
