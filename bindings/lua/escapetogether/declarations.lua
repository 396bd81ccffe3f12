-- The C interface, in the part of C that LuaJIT reads. A test holds it to include/escape.
return [[
typedef int32_t escape_result;
typedef struct escape_puzzle escape_puzzle;

/* Opaque in C. Here each is an array of aligned blocks, so that the collector owns its memory and
 * that memory can itself be passed to a call. */
typedef struct __attribute__((aligned(16))) { uint8_t bytes[16]; } escape_block;
typedef escape_block escape_game;
typedef escape_block escape_talk;
typedef escape_block escape_ladder;

/* result.h */
const char *escape_result_name(escape_result result);
const char *escape_result_message(escape_result result);

/* version.h */
uint32_t escape_version(void);
const char *escape_version_text(void);

/* view.h */
typedef struct escape_point {
    int16_t x;
    int16_t y;
} escape_point;

typedef struct escape_pose {
    int32_t x;
    int32_t y;
    int32_t rotation;
    int32_t value;
} escape_pose;

typedef struct escape_motion {
    int64_t start_ms;
    int32_t duration_ms;
    uint16_t curve;
    uint16_t repeat;
    escape_pose to;
} escape_motion;

typedef struct escape_node {
    const char *id;
    const char *parent;
    const char *label;
    const char *text;
    const char *art;
    const char *glyph;
    const char *media;
    const escape_point *points;
    uint32_t point_count;
    uint8_t region;
    uint8_t role;
    uint8_t tone;
    char key;
    uint32_t verbs;
    uint32_t states;
    int32_t value;
    int32_t minimum;
    int32_t maximum;
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
    int32_t rotation;
    escape_motion motion;
} escape_node;

typedef struct escape_view {
    int64_t time_ms;
    uint32_t scene;
    uint32_t seat;
    uint32_t node_count;
    uint32_t node_size;
    const escape_node *nodes;
} escape_view;

typedef struct escape_event {
    uint32_t size;
    uint32_t effects;
    uint32_t tone;
    char name[32];
    char caption[320];
    int16_t semitones;
    int16_t pan;
    int16_t extra_volume;
    int16_t extra_force;
} escape_event;

typedef struct escape_phrase {
    const char *english;
    const char *translated;
} escape_phrase;

typedef struct escape_language {
    const escape_phrase *phrases;
    uint32_t phrase_count;
} escape_language;

const escape_node *escape_view_node(const escape_view *view, uint32_t index);
escape_result escape_node_pose(const escape_node *node, int64_t time_ms, escape_pose *pose);
const char *escape_name(uint32_t vocabulary, uint32_t number);

/* game.h */
typedef struct escape_puzzle_info {
    uint32_t size;
    uint32_t private_roles;
    int64_t baseline_ms;
    const char *id;
    const char *title;
    const char *room_title;
    uint32_t room;
} escape_puzzle_info;

const escape_puzzle *escape_puzzle_at(uint32_t index);
const escape_puzzle *escape_puzzle_find(const char *id);
escape_result escape_puzzle_describe(const escape_puzzle *puzzle, escape_puzzle_info *info);

typedef struct escape_setup {
    uint32_t size;
    uint32_t mode;
    uint32_t assists;
    uint32_t first_explorer;
    uint32_t lobby;
    uint32_t extended_timing;
    uint32_t room;
    uint32_t tier;
    uint64_t shared_seed;
    uint64_t role_seeds[2];
    const escape_puzzle *puzzle;
    const char *names[2];
    const struct escape_profile *profile;
} escape_setup;

escape_result escape_setup_begin(escape_setup *setup, uint32_t mode, uint64_t seed);
size_t escape_game_size(const escape_setup *setup);
size_t escape_game_least_size(const escape_setup *setup);
escape_result escape_game_create(const escape_setup *setup, void *memory, size_t size,
    escape_game **game);
escape_result escape_game_resize(escape_game *game, size_t size);

typedef struct escape_value {
    uint32_t kind;
    int32_t integer;
    escape_point point;
    uint32_t point_count;
    const escape_point *points;
    const char *text;
} escape_value;

typedef struct escape_action {
    uint32_t size;
    uint32_t seat;
    uint32_t scene;
    uint32_t verb;
    const char *node;
    escape_value value;
    int32_t held_ms;
    int32_t gap_ms;
    int32_t lag_ms;
} escape_action;

escape_result escape_game_advance(escape_game *game, int64_t time_ms);
int64_t escape_game_deadline(const escape_game *game);
escape_result escape_game_apply(escape_game *game, const escape_action *action);

typedef struct escape_view_request {
    uint32_t size;
    uint32_t seat;
    const escape_talk *talk;
    const escape_language *language;
} escape_view_request;

escape_result escape_game_view(const escape_game *game, const escape_view_request *request,
    void *memory, size_t size, const escape_view **view);
escape_result escape_game_next_event(escape_game *game, uint32_t seat,
    const escape_language *language, escape_event *event);

typedef struct escape_status {
    uint32_t size;
    uint32_t mode;
    uint32_t phase;
    uint32_t scene;
    int64_t time_ms;
    int64_t played_ms;
    uint32_t paused;
    uint32_t explorer;
    uint32_t solved_count;
    uint32_t puzzle_count;
    uint32_t hints_used;
    uint32_t attempts;
    uint32_t reveals;
    uint32_t stage;
    uint32_t extended_timing;
    uint32_t present[2];
    uint32_t ready[2];
    const escape_puzzle *puzzle;
    const char *room_title;
    char names[2][65];
} escape_status;

escape_result escape_game_status(const escape_game *game, escape_status *status);

/* save.h */
escape_result escape_game_save(const escape_game *game, uint8_t *buffer, size_t capacity,
    size_t *length);
size_t escape_load_size(const uint8_t *save, size_t length);
escape_result escape_game_load(const uint8_t *save, size_t length, void *memory, size_t size,
    escape_game **game);
uint64_t escape_game_hash(const escape_game *game);
escape_result escape_replay_start(const escape_game *game, uint8_t *buffer, size_t capacity,
    size_t *length);
escape_result escape_replay_record(int64_t time_ms, const escape_action *action, uint8_t *buffer,
    size_t capacity, size_t *length);
escape_result escape_replay_end(const escape_game *game, uint8_t *buffer, size_t capacity,
    size_t *length);
escape_result escape_replay_open(const uint8_t *replay, size_t length, size_t *offset,
    void *memory, size_t size, escape_game **game);
escape_result escape_replay_step(escape_game *game, const uint8_t *records, size_t length,
    size_t *offset);

/* talk.h */
size_t escape_talk_size(void);
size_t escape_talk_least_size(void);
escape_result escape_talk_create(void *memory, size_t size, escape_talk **talk);
escape_result escape_talk_resize(escape_talk *talk, size_t size);
escape_result escape_talk_say(escape_talk *talk, uint32_t seat, const char *text);
escape_result escape_talk_point(escape_talk *talk, uint32_t seat, uint32_t pointer,
    escape_point place, int64_t time_ms);
int64_t escape_talk_deadline(const escape_talk *talk, int64_t time_ms);
escape_result escape_clean_text(const char *text, char *clean, size_t capacity);

/* table.h */
typedef struct escape_mark {
    int32_t shape;
    int32_t number;
    uint32_t colour;
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
    int32_t angle;
    int32_t scale;
    int32_t stroke;
    int32_t detail;
    const char *text;
} escape_mark;

typedef struct escape_frame {
    int64_t next_ms;
    uint32_t still_version;
    uint32_t still_count;
    uint32_t mark_count;
    uint32_t mark_size;
    uint32_t cut_version;
    uint32_t style;
    uint32_t piece_count;
    int32_t board_width;
    int32_t board_height;
    int32_t resting_scale;
    uint32_t needs_colours;
    uint32_t cursor;
    int32_t hum_volume;
    int32_t hum_cents;
    int32_t hum_pan;
    int32_t slide_volume;
    const char *picture;
    const escape_mark *marks;
} escape_frame;

typedef struct escape_frame_request {
    uint32_t size;
    uint32_t still_version;
    int64_t time_ms;
    const escape_language *language;
} escape_frame_request;

escape_result escape_table_frame(const escape_game *game, const escape_frame_request *request,
    void *memory, size_t size, const escape_frame **frame);

typedef struct escape_fine_point {
    int32_t x;
    int32_t y;
} escape_fine_point;

typedef struct escape_outline {
    uint32_t size;
    uint32_t point_count;
    escape_fine_point centre;
    escape_fine_point points[109];
} escape_outline;

escape_result escape_table_outline(const escape_game *game, uint32_t piece,
    escape_outline *outline);

/* nook.h */
escape_result escape_nook_code(uint32_t piece_count, uint32_t has_rotation, uint64_t seed,
    char *code);

typedef struct escape_nook_progress {
    uint32_t size;
    uint32_t stamp;
    uint32_t piece_count;
    uint32_t placed_count;
    uint32_t score;
    uint32_t streak;
    uint32_t miss_count;
    uint32_t stars;
    uint32_t experience;
    uint32_t level;
    uint32_t acorns;
    uint32_t achievements;
    int32_t zoom;
} escape_nook_progress;

escape_result escape_nook_status(const escape_game *game, escape_nook_progress *progress);

typedef struct escape_piece {
    uint32_t size;
    uint32_t state;
    uint32_t group;
    uint32_t is_chosen;
    uint32_t miss_count;
    int32_t x;
    int32_t y;
    int32_t angle;
    int32_t home_x;
    int32_t home_y;
} escape_piece;

escape_result escape_nook_piece(const escape_game *game, uint32_t number, escape_piece *piece);

/* trials.h */
typedef struct escape_ladder_kind {
    uint32_t size;
    uint32_t tokens[3];
    uint32_t idle_tokens[3][3];
    const char *id;
} escape_ladder_kind;

typedef struct escape_ladder_setup {
    uint32_t size;
    uint32_t kind_count;
    const escape_ladder_kind *kinds;
    uint64_t seed;
} escape_ladder_setup;

size_t escape_ladder_size(void);
escape_result escape_ladder_create(const escape_ladder_setup *setup, void *memory, size_t size,
    escape_ladder **ladder);
escape_result escape_ladder_save(const escape_ladder *ladder, uint8_t *buffer, size_t capacity,
    size_t *length);
escape_result escape_ladder_load(const escape_ladder_setup *setup, const uint8_t *save,
    size_t length, void *memory, size_t size, escape_ladder **ladder);

typedef struct escape_trial_terms {
    uint32_t size;
    uint32_t tier;
    uint32_t hint_level;
    uint32_t token;
} escape_trial_terms;

escape_result escape_ladder_begin(escape_ladder *ladder, uint32_t kind, uint32_t token,
    uint32_t wild_becomes, escape_trial_terms *terms);

typedef struct escape_trial_result {
    uint32_t size;
    uint32_t success;
    char puzzle_type[32];
    uint32_t growth_reward;
    uint32_t fragment;
    uint32_t token;
    uint32_t hint_used;
    uint32_t tier;
    uint32_t next_tier;
    uint32_t monotony_percent;
    uint32_t bonus;
    uint32_t penalty;
} escape_trial_result;

escape_result escape_ladder_report(escape_ladder *ladder, uint32_t outcome, int32_t winnings,
    escape_trial_result *result);
escape_result escape_ladder_reflect(escape_ladder *ladder, uint32_t kind);
escape_result escape_ladder_discard(escape_ladder *ladder, uint32_t token);

typedef struct escape_ladder_progress {
    uint32_t size;
    uint32_t growth;
    uint32_t fragments;
    uint32_t trial_count;
    uint32_t tokens[4];
    uint32_t waiting_token;
    uint32_t next_token;
    uint32_t kind_count;
    uint32_t is_under_way;
    uint32_t kind;
    escape_trial_terms terms;
} escape_ladder_progress;

escape_result escape_ladder_status(const escape_ladder *ladder, escape_ladder_progress *progress);

typedef struct escape_kind_standing {
    uint32_t size;
    char id[32];
    uint32_t tier;
    uint32_t hint_level;
    uint32_t success_count;
    uint32_t failure_count;
    uint32_t successes_to_rise;
    uint32_t failures_to_fall;
    uint32_t monotony_percent;
    uint32_t growth_reward;
    uint32_t useful_tokens;
    escape_result reflection;
} escape_kind_standing;

escape_result escape_ladder_standing(const escape_ladder *ladder, uint32_t kind,
    escape_kind_standing *standing);
const escape_ladder *escape_trials_ladder(const escape_game *game);
escape_result escape_trials_result(const escape_game *game, escape_trial_result *result);

/* profile.h */
typedef struct escape_picture {
    char name[32];
    char caption[65];
} escape_picture;

typedef struct escape_couple {
    int64_t evening;
    char names[2][65];
    char date[65];
    char place[65];
    char word[65];
    char memory[201];
    char joke[201];
    char song[32];
    escape_picture pictures[5];
    uint8_t milestone;
    uint8_t collaboration;
    uint8_t challenge;
    uint8_t assists;
    uint8_t has_coach;
    uint8_t uses_model;
    uint8_t approaches[2];
    uint8_t stress_tolerance;
    uint8_t pattern;
    uint8_t balance;
    uint8_t tier;
} escape_couple;

typedef struct escape_evening {
    int64_t date;
    int64_t rooms_completed;
    int64_t played_seconds;
    int64_t hints_used;
    uint8_t tier;
} escape_evening;

typedef struct escape_profile {
    uint32_t size;
    escape_couple couple;
    escape_evening evenings[20];
} escape_profile;

escape_result escape_profile_begin(escape_profile *profile);
escape_result escape_profile_set(escape_profile *profile, const char *key, const char *text);

typedef struct escape_profile_entry {
    uint32_t size;
    uint32_t is_bare;
    uint32_t is_empty;
    char key[64];
    char text[201];
} escape_profile_entry;

escape_result escape_profile_get(const escape_profile *profile, uint32_t index,
    escape_profile_entry *entry);
escape_result escape_profile_learn(escape_profile *profile, const escape_game *game);
escape_result escape_profile_take_in(escape_profile *profile, const escape_couple *learnt,
    const escape_evening *evening);
uint32_t escape_profile_tier(const escape_profile *profile);

/* master.h */
uint32_t escape_chat_flags(const char *text);

typedef struct escape_master_report {
    uint32_t size;
    uint32_t mood;
    uint32_t frustration;
    uint32_t attempts;
    uint32_t rapid_failures;
    uint32_t hint_tier;
    int64_t elapsed_ms;
    int64_t baseline_ms;
    int64_t idle_ms;
    uint32_t balance;
    uint32_t message_count;
    uint32_t flag_counts[4];
    uint32_t free_hints;
    uint32_t rooms_completed;
    uint32_t tier;
    uint32_t next_tier;
    uint32_t is_eased;
    uint32_t is_unhurried;
    uint32_t patience_percent;
    uint32_t can_ease;
    uint32_t allowed_hint;
    uint32_t due_coaching;
    uint32_t decision_count;
    uint32_t decision;
    uint32_t was_advised;
    char hint[320];
    char coaching[320];
    escape_couple couple;
} escape_master_report;

escape_result escape_master_status(const escape_game *game, escape_master_report *report);
const char *escape_master_vocabulary(void);
]]
