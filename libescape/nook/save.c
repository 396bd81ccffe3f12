/* The save. The layout is stored as the history that led to it, so undoing survives a restart.
 *
 * A game is too large for a scratch copy on the stack. So a save is read twice: once to check it,
 * a record at a time, and then into the game.
 */
#include "nook/play/play.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot stand in them. */
#define VECTOR_FIELDS(Type, member)                                                                \
    FIELD(Type, member.x, -FAR_AWAY, FAR_AWAY), FIELD(Type, member.y, -FAR_AWAY, FAR_AWAY)
#define POSE_FIELDS(Type, member)                                                                  \
    VECTOR_FIELDS(Type, member.at), FIELD(Type, member.angle, 0, WHOLE_TURN - 1)
#define SHOT_FIELDS(member)                                                                        \
    VECTOR_FIELDS(Camera, member.centre), FIELD(Camera, member.zoom, LEAST_ZOOM, MOST_ZOOM)
/* NOLINTEND(bugprone-macro-parentheses) */
#define FLAG_FIELD(Type, member) FIELD(Type, member, 0, 1)
#define COUNT_FIELD(Type, member) FIELD(Type, member, 0, TALLY_LIMIT)
#define BITS_FIELD(Type, member, count) FIELD(Type, member, 0, (1 << (count)) - 1)

static const Field HEAD_FIELDS[] = {
    FIELD(escape_game, time_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(escape_game, scene, 0, UINT32_MAX),
    END_OF_FIELDS,
};

static const Field DESIGN_FIELDS[] = {
    FIELD(Design, seed, 0, LAST_SEED),
    FIELD(Design, piece_count, ESCAPE_NOOK_LEAST_PIECES, MOST_PIECES),
    FIELD(Design, aspect, NARROWEST_ASPECT, WIDEST_ASPECT),
    FIELD(Design, picture, 0, OWN_PHOTO),
    FLAG_FIELD(Design, has_rotation),
    TEXT_FIELD(Design, photo),
    END_OF_FIELDS,
};

static const Field FLOW_FIELDS[] = {
    SEED_FIELDS(Flow, luck),
    FIELD(Flow, stamp, 0, UINT32_MAX),
    FIELD(Flow, scene, SCENE_WELCOME, SCENE_REWARDS),
    FIELD(Flow, dialog, DIALOG_NONE, DIALOG_COUNT - 1),
    FIELD(Flow, page, 0, DIALOG_PAGES - 1),
    FIELD(Flow, shelf, 0, SHELF_COUNT - 1),
    FLAG_FIELD(Flow, is_unfinished),
    FLAG_FIELD(Flow, is_lesson),
    FLAG_FIELD(Flow, is_practice),
    FLAG_FIELD(Flow, offers_practice),
    END_OF_FIELDS,
};

static const Field COMFORT_FIELDS[] = {
    FLAG_FIELD(Comforts, is_away),
    FLAG_FIELD(Comforts, has_extended_timing),
    FLAG_FIELD(Comforts, has_less_motion),
    FLAG_FIELD(Comforts, has_high_contrast),
    FLAG_FIELD(Comforts, has_patterns),
    FLAG_FIELD(Comforts, has_single_switch),
    END_OF_FIELDS,
};

static const Field PROFILE_FIELDS[] = {
    COUNT_FIELD(Profile, experience),
    COUNT_FIELD(Profile, acorns),
    BITS_FIELD(Profile, opened_pictures, PICTURE_COUNT),
    BITS_FIELD(Profile, finished_pictures, OWN_PHOTO + 1),
    BITS_FIELD(Profile, achievements, ACHIEVEMENT_COUNT),
    COUNT_FIELD(Profile, finished_count),
    COUNT_FIELD(Profile, piece_count),
    COUNT_FIELD(Profile, played_seconds),
    COUNT_FIELD(Profile, best_streak),
    FIELD(Profile, keepsake_count, 0, PICTURE_COUNT - FIRST_KEEPSAKE_PICTURE),
    FIELDS(Profile, struggles, 0, UINT8_MAX),
    END_OF_FIELDS,
};

static const Field TIMES_FIELDS[] = {
    COUNT_FIELD(Times, count),
    FIELD(Times, average_ms, 0, LONGEST_JIGSAW_MS),
    FIELDS(Times, bests_ms, 0, LONGEST_JIGSAW_MS),
    END_OF_FIELDS,
};

static const Field TALLY_FIELDS[] = {
    FIELD(Tally, played_ms, 0, LONGEST_JIGSAW_MS),
    COUNT_FIELD(Tally, score),
    COUNT_FIELD(Tally, fit_count),
    COUNT_FIELD(Tally, miss_count),
    COUNT_FIELD(Tally, hint_count),
    COUNT_FIELD(Tally, streak),
    COUNT_FIELD(Tally, best_streak),
    END_OF_FIELDS,
};

static const Field REWARD_FIELDS[] = {
    COUNT_FIELD(Rewards, experience),
    COUNT_FIELD(Rewards, acorns),
    BITS_FIELD(Rewards, achievements, ACHIEVEMENT_COUNT),
    FIELD(Rewards, average_ms, 0, LONGEST_JIGSAW_MS),
    FIELD(Rewards, stars, 0, MOST_STARS),
    FIELD(Rewards, rank, 0, BEST_COUNT),
    FIELD(Rewards, opened_picture, 0, PICTURE_COUNT),
    END_OF_FIELDS,
};

static const Field CAMERA_FIELDS[] = {
    FIELD(Camera, size.x, LEAST_SCREEN, MOST_SCREEN),
    FIELD(Camera, size.y, LEAST_SCREEN, MOST_SCREEN),
    SHOT_FIELDS(from),
    SHOT_FIELDS(to),
    SHOT_FIELDS(before_precision),
    FIELD(Camera, moved_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FLAG_FIELD(Camera, is_fitted),
    END_OF_FIELDS,
};

static const Field TRAY_FIELDS[] = {
    FIELD(Tray, from, 0, FAR_AWAY),
    FIELD(Tray, to, 0, FAR_AWAY),
    FIELD(Tray, moved_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Tray, gap, 0, MOST_PIECES),
    FIELD(Tray, shuffle_count, 0, UINT16_MAX),
    FIELD(Tray, sorting, 0, SORTING_COUNT - 1),
    FLAG_FIELD(Tray, is_awake),
    END_OF_FIELDS,
};

static const Field SCAN_FIELDS[] = {
    FIELD(Scan, stage, SCAN_PIECES, SCAN_COLUMNS),
    FIELD(Scan, rounds_left, 0, SCAN_ROUNDS),
    FIELD(Scan, item, 0, MOST_PIECES),
    FIELD(Scan, first, 0, MOST_PIECES),
    END_OF_FIELDS,
};

static const Field MOMENT_FIELDS[] = {TIMER_FIELDS(Moments, timers, IDLE_MS), END_OF_FIELDS};

static const Field SWATCH_FIELDS[] = {
    FIELD(Swatch, given_rows, 0, UINT32_MAX),
    FIELDS(Swatch, colours, 0, LAST_COLOUR),
    END_OF_FIELDS,
};

static const Field HISTORY_FIELDS[] = {
    FIELD(HistoryLength, count, 0, HISTORY_LENGTH),
    FIELD(HistoryLength, done_count, 0, HISTORY_LENGTH),
    END_OF_FIELDS,
};

/* ---- One walk through the records, to write, check or read them ------------------------- */

/* Room for any one record. */
typedef union Scratch {
    escape_game head;
    Design design;
    Flow flow;
    Comforts comforts;
    Profile profile;
    Tally tally;
    Rewards rewards;
    Camera camera;
    Tray tray;
    Hand hand;
    Focus focus;
    Scan scan;
    Recogniser recogniser;
    Moments moments;
    Passage passage;
    Swatch swatch;
    HistoryLength length;
    Change change;
    Spot spot;
    uint8_t byte;
} Scratch;

typedef struct Walk {
    ByteWriter *writer; /* with `from` */
    const Nook *from;
    ByteReader *reader; /* with `into`, or with neither to check */
    Nook *into;
    int64_t now_ms;
    Scratch scratch;
} Walk;

#define AT(member) offsetof(Nook, member)

/* Gives the record, which lasts until the next is carried. */
static const void *carry(Walk *walk, const Field *fields, size_t offset) {
    if (walk->writer != NULL) {
        const void *record = (const char *)walk->from + offset;
        fields_write(walk->writer, fields, record);
        return record;
    }
    /* A field that is refused is not stored, and must not be left as part of another record. */
    void *record = walk->into != NULL ? (void *)((char *)walk->into + offset)
                                      : memset(&walk->scratch, 0, sizeof walk->scratch);
    fields_read(walk->reader, fields, record, walk->now_ms);
    return record;
}

static void carry_byte(Walk *walk, size_t offset, int maximum) {
    carry(walk, (const Field[]){{FIELD_KIND_NUMBER, 0, 1, 1, 0, maximum}, END_OF_FIELDS}, offset);
}

/* Whether all is still well. */
static bool require(Walk *walk, bool holds) {
    return walk->reader == NULL || bytes_require(walk->reader, holds);
}

static bool is_design_sound(const Design *design) {
    if (design->picture == OWN_PHOTO) {
        return is_photo_name(design->photo);
    }
    return design->photo[0] == '\0' && design->aspect == picture_aspect(design->picture);
}

static void carry_profile(Walk *walk) {
    carry(walk, PROFILE_FIELDS, AT(profile));
    for (size_t option = 0; option < OPTION_COUNT; option++) {
        carry_byte(walk, AT(profile.options) + option, OPTIONS[option].maximum);
    }
    for (size_t index = 0; index < sizeof MEMBER(Profile, times) / sizeof(Times); index++) {
        carry(walk, TIMES_FIELDS, AT(profile.times) + index * sizeof(Times));
    }
}

static void carry_attention(Walk *walk, int last) {
    const Field hand[] = {
        FIELD(Hand, piece, NO_PIECE, last), FIELD(Hand, grip, GRIP_POINTER, GRIP_GRID),
        FLAG_FIELD(Hand, is_precise),       POSE_FIELDS(Hand, aim),
        VECTOR_FIELDS(Hand, other_aim),     END_OF_FIELDS,
    };
    const Field focus[] = {
        FIELD(Focus, chosen, NO_PIECE, last),
        FIELD(Focus, hovered, NO_PIECE, last),
        FIELD(Focus, pressed, NO_PIECE, last),
        FIELD(Focus, hinted, NO_PIECE, last),
        FIELD(Focus, missed, NO_PIECE, last),
        FIELD(Focus, fitted, NO_PIECE, last),
        FIELD(Focus, let_go, NO_PIECE, last),
        FIELD(Focus, stray, NO_PIECE, last),
        VECTOR_FIELDS(Focus, let_go_at),
        VECTOR_FIELDS(Focus, pointed_at),
        FLAG_FIELD(Focus, has_pointed),
        FIELD(Focus, column, -FARTHEST_CELL, FARTHEST_CELL),
        FIELD(Focus, row, -FARTHEST_CELL, FARTHEST_CELL),
        FIELD(Focus, zone, ZONE_NONE, ZONE_MAP),
        FIELD(Focus, note, NOTE_NONE, NOTE_COUNT - 1),
        FLAG_FIELD(Focus, offers_return),
        FLAG_FIELD(Focus, shows_picture),
        FLAG_FIELD(Focus, shows_map),
        END_OF_FIELDS,
    };
    const Field passage[] = {
        TIMER_FIELD(Passage, until_ms, PLACED_MS),
        COUNT_FIELD(Passage, points),
        FIELD(Passage, piece, 0, last),
        FIELD(Passage, state, 0, ESCAPE_PIECE_RETURNING),
        BITS_FIELD(Passage, feats.bits, FEAT_COUNT),
        FIELD(Passage, feats.row, 0, UINT8_MAX),
        FIELD(Passage, feats.column, 0, UINT8_MAX),
        FIELD(Passage, feats.hue, 0, HUE_COUNT - 1),
        END_OF_FIELDS,
    };
    const Hand *carried = carry(walk, hand, AT(hand));
    require(walk, carried->piece != NO_PIECE || (carried->grip == 0 && !carried->is_precise));
    carry(walk, focus, AT(focus));
    for (size_t index = 0; index < PASSAGE_COUNT; index++) {
        carry(walk, passage, AT(passages) + index * sizeof(Passage));
    }
}

/* A group's leader leads itself, and all of the group are on the table. */
static void carry_pieces(Walk *walk, int count) {
    const Field fields[] = {POSE_FIELDS(Spot, pose), FIELD(Spot, leader, 0, count - 1),
                            FIELD(Spot, place, PLACE_TRAY, PLACE_BOARD), END_OF_FIELDS};
    int16_t leaders[MOST_PIECES] = {0};
    bool is_on_table[MOST_PIECES] = {false};
    for (size_t piece = 0; piece < (size_t)count; piece++) {
        const Spot *spot = carry(walk, fields, AT(history.base.spots) + piece * sizeof(Spot));
        leaders[piece] = spot->leader;
        is_on_table[piece] = spot->place == PLACE_TABLE;
        carry_byte(walk, AT(misses) + piece, MOST_MISSES);
        carry_byte(walk, AT(scored) + piece, SCORED_PLACED);
    }
    for (int piece = 0; piece < count && require(walk, true); piece++) {
        int leader = leaders[piece];
        require(walk, leader == piece ||
                          (leaders[leader] == leader && is_on_table[leader] && is_on_table[piece]));
    }
}

static void carry_history(Walk *walk, int last) {
    const Field fields[] = {POSE_FIELDS(Change, pose), FIELD(Change, piece, 0, last),
                            FIELD(Change, kind, CHANGE_LAY, CHANGE_SPREAD), END_OF_FIELDS};
    HistoryLength length = *(const HistoryLength *)carry(walk, HISTORY_FIELDS, AT(history.length));
    int oldest = walk->from != NULL ? walk->from->history.oldest : 0;
    for (int index = 0; index < length.count && require(walk, true); index++) {
        size_t place = (size_t)(oldest + index) % HISTORY_LENGTH;
        carry(walk, fields, AT(history.changes) + place * sizeof(Change));
    }
    require(walk, length.done_count <= length.count);
}

static void walk_through(Walk *walk) {
    walk->now_ms = ((const escape_game *)carry(walk, HEAD_FIELDS, AT(head)))->time_ms;
    const Design *design = carry(walk, DESIGN_FIELDS, AT(offer));
    if (!require(walk, true) || !require(walk, is_design_sound(design))) {
        return;
    }
    design = carry(walk, DESIGN_FIELDS, AT(design));
    if (!require(walk, true) ||
        !require(walk, is_design_sound(design) && design_art(design)[0] != '\0')) {
        return;
    }
    int count = design->piece_count;
    carry(walk, FLOW_FIELDS, AT(flow));
    carry(walk, COMFORT_FIELDS, AT(comforts));
    carry_profile(walk);
    carry(walk, TALLY_FIELDS, AT(tally));
    carry(walk, REWARD_FIELDS, AT(rewards));
    carry(walk, CAMERA_FIELDS, AT(camera));
    carry(walk, TRAY_FIELDS, AT(tray));
    carry(walk, SCAN_FIELDS, AT(scan));
    carry(walk, RECOGNISER_FIELDS, AT(recogniser));
    carry(walk, MOMENT_FIELDS, AT(moments));
    carry(walk, SWATCH_FIELDS, AT(swatch));
    carry_attention(walk, count - 1);
    carry_pieces(walk, count);
    carry_history(walk, count - 1);
}

void nook_write(ByteWriter *writer, const void *subject) {
    walk_through(&(Walk){.writer = writer, .from = subject});
}

escape_result nook_load(ByteReader *body, const escape_puzzle *own, void *memory, size_t size) {
    (void)own;
    ByteReader checked = *body;
    walk_through(&(Walk){.reader = &checked});
    if (checked.failed || checked.offset != checked.length) {
        return ESCAPE_DAMAGED;
    }
    if (size < sizeof(Nook)) {
        return ESCAPE_NEEDS_MEMORY;
    }
    Nook *game = memset(memory, 0, sizeof *game);
    game->head.mode = &NOOK_MODE;
    walk_through(&(Walk){.reader = body, .into = game});

    cut_make(&game->offered_cut, game->offer.piece_count, game->offer.aspect, game->offer.seed);
    cut_make(&game->cut, game->design.piece_count, game->design.aspect, game->design.seed);
    layout_restore(&game->history.base, &game->cut);
    history_replay(&game->history, &game->layout, &game->cut);
    order_sort(game);
    table_review(game);
    return ESCAPE_OK;
}
