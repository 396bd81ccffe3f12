/* The events, their notes, and what the player's options make of them. */
#include "nook/play/cues.h"

#include "nook/play/stir.h"

enum {
    WIDEST_PAN = 70,
    CALM_VOLUME = -45,
    STRONG_FORCE = 100,
    LOUDEST_STREAK = 10,
    CORNER_SEMITONES = 7,
    CORNER_VOLUME = -50
};

/* It is felt, and has no sound or caption. */
#define CUE_HAPTIC(name)                                                                           \
    { name, ESCAPE_EFFECT_HAPTIC, ESCAPE_TONE_PLAIN, "" }

static const Cue CUES[CUE_NAME_COUNT] = {
    [CUE_WELCOME] = {"nook_welcome", CUE_FELT, ESCAPE_TONE_AMBER, TEXT("A soft hum rises.")},
    [CUE_TRAY_WAKES] = {"tray_wakes", CUE_FELT, ESCAPE_TONE_MUTED, TEXT("The pieces stir.")},
    [CUE_TRAY_SORTED] = {"tray_sorted", CUE_FELT, ESCAPE_TONE_WOOD, TEXT("The tray is sorted.")},
    [CUE_TRAY_SHUFFLED] = {"tray_shuffled", CUE_FELT, ESCAPE_TONE_WOOD, TEXT("The pieces tumble.")},
    [CUE_PIECE_HOVER] = {"piece_hover", CUE_FELT, ESCAPE_TONE_MUTED, TEXT("Ping.")},
    [CUE_PIECE_CHOSEN] = {"piece_chosen", CUE_FELT, ESCAPE_TONE_PLAIN, TEXT("A piece rings.")},
    [CUE_PIECE_LIFTED] = {"piece_lifted", CUE_FELT, ESCAPE_TONE_PLAIN, TEXT("A piece lifts.")},
    [CUE_PIECE_DRAGGED] = CUE_HAPTIC("piece_dragged"),
    [CUE_PIECE_CROSSES] = CUE_HAPTIC("piece_crosses"),
    [CUE_PIECE_DROPPED] = {"piece_dropped", CUE_FELT, ESCAPE_TONE_PLAIN, TEXT("It lands softly.")},
    [CUE_PIECE_TURNED] = {"piece_turned", CUE_FELT, ESCAPE_TONE_PLAIN, TEXT("It turns.")},
    [CUE_PIECE_THROWN] = {"piece_thrown", CUE_FELT, ESCAPE_TONE_PLAIN, TEXT("Whoosh.")},
    [CUE_PIECE_RETURNS] = {"piece_returns", CUE_FELT, ESCAPE_TONE_PLAIN, TEXT("It floats back.")},
    [CUE_MAGNET_PULSE] = CUE_HAPTIC("magnet_pulse"),
    [CUE_GRID_NOTCH] = CUE_HAPTIC("grid_notch"),
    [CUE_NEAR_MISS] = {"near_miss", CUE_FELT, ESCAPE_TONE_AMBER, TEXT("A soft bonk.")},
    [CUE_PIECE_SNAPS] = {"piece_snaps", CUE_FELT, ESCAPE_TONE_GREEN, TEXT("Click!")},
    [CUE_SNAP_NOTE] = {"snap_note", CUE_QUIET, ESCAPE_TONE_GREEN, ""},
    [CUE_SNAP_CHORD] = {"snap_chord", CUE_QUIET, ESCAPE_TONE_GREEN, ""},
    [CUE_CORNER_PLACED] = {"section_complete", CUE_QUIET, ESCAPE_TONE_GOLD,
                           TEXT("A corner is in.")},
    [CUE_LINE_COMPLETE] = {"section_complete", CUE_FELT, ESCAPE_TONE_GOLD,
                           TEXT("A whole line is in.")},
    [CUE_BORDER_COMPLETE] = {"section_complete", CUE_JOLT, ESCAPE_TONE_GOLD,
                             TEXT("The border is whole!")},
    [CUE_COLOUR_COMPLETE] = {"section_complete", CUE_JOLT, ESCAPE_TONE_GOLD,
                             TEXT("Every {2} piece is in!")},
    [CUE_JIGSAW_COMPLETE] = {"jigsaw_complete", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("A fanfare!")},
    [CUE_GENTLE_FANFARE] = {"section_complete", CUE_FELT, ESCAPE_TONE_GOLD,
                            TEXT("A gentle chime.")},
    [CUE_SILENT_FANFARE] = CUE_HAPTIC("jigsaw_complete"),
    [CUE_LEVEL_REACHED] = {"nook_notice", CUE_TOLD, ESCAPE_TONE_GOLD, TEXT("Level {2}!")},
    [CUE_LEVEL_OPENS_PICTURE] = {"nook_notice", CUE_TOLD, ESCAPE_TONE_GOLD,
                                 TEXT("A new level, and a new picture: {2}")},
    [CUE_STARS_EARNED] = {"stars_earned", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("Stars: {2} of 3.")},
    [CUE_ACHIEVEMENT] = {"achievement", CUE_JOLT, ESCAPE_TONE_GOLD, TEXT("Achievement: {2}")},
    [CUE_PICTURE_OPENED] = {"nook_notice", CUE_TOLD, ESCAPE_TONE_GOLD, TEXT("New picture: {2}")},
    [CUE_LONG_PRESS] = {"long_press", CUE_FELT, ESCAPE_TONE_PLAIN, TEXT("A low knock.")},
    [CUE_MOVE_UNDONE] = {"move_undone", CUE_QUIET, ESCAPE_TONE_PLAIN, TEXT("Undone.")},
    [CUE_SCAN_STEP] = {"scan_step", CUE_QUIET, ESCAPE_TONE_MUTED, ""},
    [CUE_NOTICE] = {"nook_notice", CUE_FELT, ESCAPE_TONE_PLAIN, TEXT("A small chime.")},
    [CUE_MAGNET_CHANGED] = {"nook_notice", CUE_JOLT, ESCAPE_TONE_VIOLET,
                            TEXT("The magnet is now {2}.")},
};

/* These only decorate, so calm sounds do without them. */
static const CueName ORNAMENTS[] = {CUE_TRAY_WAKES, CUE_PIECE_HOVER, CUE_SNAP_CHORD,
                                    CUE_CORNER_PLACED};

/* In semitones from C: the scale from the G below to the C above, and the chords I, IV, V, I. */
static const int8_t SCALE[] = {-5, -3, -1, 0, 2, 4, 5, 7, 9, 11, 12};
static const int8_t PROGRESSION[] = {0, 5, 7, 0};

Event *cue(Nook *game, CueName name) {
    if ((CUES[name].effects & ESCAPE_EFFECT_SOUND) != 0) {
        game->stir.sounded_ms = now_in(game);
    }
    return events_add(&game->events, &CUES[name], 1, 0, NO_DETAIL);
}

int16_t pan_at(const Nook *game, Vector point) {
    int64_t width = game->camera.size.x;
    return (int16_t)((2 * clamp(point.x, 0, width) - width) * WIDEST_PAN / width);
}

Event *cue_from(Nook *game, CueName name, int piece) {
    Event *event = cue(game, name);
    event->pan = pan_at(game, resting_look(game, piece).pose.at);
    return event;
}

/* The picture rises from its bottom left corner to its top right. */
Event *cue_note(Nook *game, CueName name, int piece) {
    const Cut *cut = &game->cut;
    int steps = cut->cells[piece].column + cut->rows - 1 - cut->cells[piece].row;
    int most_steps = (int)greatest(cut->columns + cut->rows - 2, 1);
    Event *event = cue_from(game, name, piece);
    event->semitones = (int16_t)SCALE[steps * (COUNT_OF(SCALE) - 1) / most_steps];
    return event;
}

/* The larger it is, the lower. */
void cue_lift(Nook *game, int piece) {
    int size = layout_group_size(&game->layout, piece) * game->cut.cells[piece].span;
    cue_from(game, CUE_PIECE_LIFTED, piece)->semitones = (int16_t)(size > 4   ? -12
                                                                   : size > 1 ? -5
                                                                              : 0);
}

void cue_sample(Nook *game) {
    cue(game, CUE_PIECE_SNAPS);
}

static void cue_greatest_feat(Nook *game, Feats feats) {
    if (has_bit(feats.bits, FEAT_BORDER)) {
        cue(game, CUE_BORDER_COMPLETE);
    } else if (has_bit(feats.bits, FEAT_COLOUR)) {
        cue(game, CUE_COLOUR_COMPLETE)->detail = PHRASE(HUE_NAMES[feats.hue]);
    } else if (has_bit(feats.bits, FEAT_ROW) || has_bit(feats.bits, FEAT_COLUMN)) {
        cue(game, CUE_LINE_COMPLETE);
    } else if (has_bit(feats.bits, FEAT_CORNER) && cut_has_middle(&game->cut) &&
               !is_complete(game)) {
        Event *chime = cue(game, CUE_CORNER_PLACED);
        chime->semitones = CORNER_SEMITONES;
        chime->extra_volume = CORNER_VOLUME;
    }
}

void cue_snap(Nook *game, const Passage *passage) {
    int piece = passage->piece;
    int64_t streak = greatest(game->tally.streak, 1);
    cue_from(game, CUE_PIECE_SNAPS, piece);
    cue_note(game, CUE_SNAP_NOTE, piece);
    Event *chord = cue(game, CUE_SNAP_CHORD);
    chord->semitones = (int16_t)PROGRESSION[(streak - 1) % COUNT_OF(PROGRESSION)];
    chord->extra_volume = (int16_t)(-50 + 80 * least(streak, LOUDEST_STREAK) / LOUDEST_STREAK);
    cue_greatest_feat(game, passage->feats);
}

void cue_fanfare(Nook *game) {
    static const CueName FANFARES[] = {[FANFARE_FULL] = CUE_JIGSAW_COMPLETE,
                                       [FANFARE_GENTLE] = CUE_GENTLE_FANFARE,
                                       [FANFARE_NONE] = CUE_SILENT_FANFARE};
    cue(game, FANFARES[option_of(game, OPTION_FANFARE)]);
}

static void follow_options(const Nook *game, const Cue *taken, escape_event *event) {
    if (option_of(game, OPTION_HAPTICS) == HAPTICS_OFF) {
        event->effects &= ~(uint32_t)ESCAPE_EFFECT_HAPTIC;
    } else if (option_of(game, OPTION_HAPTICS) == HAPTICS_STRONG) {
        event->extra_force = (int16_t)least(2 * event->extra_force + STRONG_FORCE, STRONG_FORCE);
    }
    if (!has_option(game, OPTION_CALM_SOUNDS)) {
        return;
    }
    event->extra_volume = (int16_t)least(event->extra_volume, CALM_VOLUME);
    for (int index = 0; index < COUNT_OF(ORNAMENTS); index++) {
        if (taken == &CUES[ORNAMENTS[index]]) {
            event->effects &= ~(uint32_t)ESCAPE_EFFECT_SOUND;
        }
    }
}

bool nook_next_event(escape_game *head, int seat, const escape_language *language,
                     escape_event *event) {
    Nook *game = (Nook *)head;
    Event taken;
    while (events_take(&game->events, seat, &taken)) {
        event_describe(&taken, "", language, event);
        follow_options(game, taken.cue, event);
        if (event->effects != 0) {
            return true;
        }
    }
    return false;
}
