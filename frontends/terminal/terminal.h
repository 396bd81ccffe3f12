/* The full-screen client: its state, and the parts that draw it and take its input. */
#ifndef TERMINAL_TERMINAL_H
#define TERMINAL_TERMINAL_H

#include "app/focus.h"
#include "app/nodes.h"
#include "common/driver.h"
#include "terminal/bell.h"
#include "terminal/editor.h"
#include "terminal/flourish.h"
#include "terminal/input.h"
#include "terminal/listing.h"
#include "terminal/questions.h"
#include "terminal/strip.h"
#include "terminal/table.h"
#include "terminal/toasts.h"

enum {
    STAGE_COLUMNS = 50,
    STAGE_ROWS = 16,
    HIT_LIMIT = 256,
    FRAME_MS = 100,      /* while something moves */
    KEY_REPEAT_MS = 100, /* a key that is kept down comes again sooner than this */
    LONGEST_FIRST_REPEAT_MS = 750,
    /* Keys, and things to click, that belong to the terminal and to no node. */
    NOTES_KEY = 'n',
    ALBUM_KEY = 'o',
    LOG_KEY = 'l',
    POCKETS_KEY = 'i',
    QR_CODE_KEY = 'q',
    HELP_KEY = '?',
    REDRAW_KEY = 'L' & 0x1F
};

/* Something on the screen that can be clicked: a node, or else a key. */
typedef struct Hit {
    Rect rect;
    char id[ESCAPE_ID_SIZE];
    int key;
    bool is_back_arrow; /* of a choice or a slider in a list */
} Hit;

/* A stroke being drawn on a canvas. */
typedef struct Sketch {
    char canvas[ESCAPE_ID_SIZE]; /* "" while nothing is being drawn */
    int column;                  /* of the pen, on the stage */
    int row;
    uint32_t point_count; /* 0 while the pen is up */
    escape_point points[ESCAPE_STROKE_POINTS];
} Sketch;

/* Whether a message has been in sight for long enough to be read. */
typedef struct Reading {
    unsigned long number;
    size_t length; /* a server that restarts counts from 1 again */
    uint32_t scene;
    uint64_t shown_in_frame;
    uint64_t shown_since_ms;
    bool is_read;
} Reading;

/* The key that presses a momentary button. */
typedef struct Trigger {
    uint64_t last_key_ms;
    bool was_for_trigger;
    char doubted[ESCAPE_ID_SIZE]; /* the button, while that key may be the first of its repeats */
} Trigger;

/* A run of spaces, which may be one that is kept down. */
typedef struct LongPress {
    uint64_t count;
    uint64_t began_ms;
    uint64_t last_ms;
    bool is_doubted; /* the last has not been acted on, as it may be the first repeat */
    bool has_turned_on;
    Editor editor; /* both as they were before it */
    Editor path_editor;
} LongPress;

/* What one switch is stepping through. */
typedef enum Scan {
    SCAN_THINGS,
    SCAN_WAY_TO_TOOLS, /* the stop after the last thing */
    SCAN_TOOLS,
    SCAN_LETTERS,
    SCAN_RUN, /* of a few letters */
    SCAN_SLIDER
} Scan;

typedef struct Scanner {
    Scan scan;
    int steps; /* since it began, or was last pressed */
    uint64_t stepped_ms;
    uint64_t pressed_ms;
    uint64_t rests_until_ms;
    bool has_doubted_press;
    int aimed_key; /* of a tool that waits for its thing; or 0 */
    char run[ESCAPE_ID_SIZE];
    uint32_t page; /* the scene, layer and title that it is scanning */
} Scanner;

/* The question of which file a photo or a song is in. */
typedef struct PhotoPrompt {
    MediaKind kind;
    Editor editor;
    char names[1024]; /* that Tab has found */
} PhotoPrompt;

typedef struct Terminal {
    uv_loop_t *loop;
    Driver *driver;
    Input input;
    Trigger trigger;
    LongPress long_press;
    Scanner scanner;
    Focus focus;
    Editor editor;
    Toasts toasts;
    Flourish flourish;
    Bell bell;
    Sketch sketch;
    Table table;
    Gallery gallery;
    PhotoPrompt photo_prompt;
    bool shows_help;
    bool shows_log; /* the chat, over a page or a dialog, where there is no panel for it */
    bool shows_qr_code;
    bool swaps_qr_code; /* its dark and light, where the terminal's own cannot be known */
    Reading readings[ESCAPE_CHAT_MESSAGES];
    int unread_count;
    char last_ping[ESCAPE_CAPTION_SIZE];
    int reply; /* the sentence on offer that has been picked, counting from 1 */

    /* How the flowing text is scrolled, and for which page. */
    uint32_t scene;
    uint32_t title_hash;
    int scroll;
    bool scroll_follows_focus;

    /* What the last frame left, for the mouse. */
    Rect stage;
    Hit hits[HIT_LIMIT];
    int hit_count;
    char dragged[ESCAPE_ID_SIZE];
    char held[ESCAPE_ID_SIZE]; /* what the mouse is keeping down */
    Hit slid;                  /* the slider whose track the mouse is on */
    int32_t slid_to;

    uint64_t flipped_ms; /* when a key last asked for a momentary hold to be flipped */
    bool is_flipped_down;

    Rect spare_panel; /* what the documents leave empty */
    uint64_t now_ms;
    uint64_t frame_number;
    int next_frame_ms; /* how soon after this one */
    Listing listing;
} Terminal;

static inline const escape_view *view_of(const Terminal *terminal) {
    return driver_view(terminal->driver);
}

static inline const escape_node *focused_node(Terminal *terminal) {
    return focus_follow(&terminal->focus, view_of(terminal));
}

/* The same, unless a switch's scanning has gone on from it to the tools. */
static inline const escape_node *lit_node(Terminal *terminal) {
    Scan scan = terminal->scanner.scan;
    return scan == SCAN_WAY_TO_TOOLS || scan == SCAN_TOOLS ? NULL : focused_node(terminal);
}

static inline bool has_comfort(const Terminal *terminal, Comfort comfort) {
    return driver_settings(terminal->driver)->comforts[comfort] != 0;
}

static inline void terminal_want_frame(Terminal *terminal, int within_ms) {
    terminal->next_frame_ms = smaller(terminal->next_frame_ms, within_ms);
}

/* terminal.c: runs until the player quits, and gives the exit status. */
int terminal_run(const Launch *launch, bool wants_colour, bool wants_mouse);
void terminal_tell(Terminal *terminal, const char *news);

/* layout.c */
void layout_draw(Terminal *terminal);
void layout_draw_panel(Terminal *terminal, Rect panel);
/* The stage and the panel as one list, for a small window. */
void layout_draw_list(Terminal *terminal, Rect area);
/* A dialog or the help, if one is open. */
void layout_draw_overlay(Terminal *terminal, Rect area);
/* The listing in a box, over whatever is there. */
void layout_draw_boxed(Terminal *terminal, Rect area);

/* help.c */
const char *help_text(const Terminal *terminal);

/* nook_layout.c */
void nook_layout_draw(Terminal *terminal);

/* gallery.c */
void gallery_draw(Terminal *terminal, Rect area);
/* A picture to fill that many cells. It lasts until a few more have been asked for. */
const Bitmap *gallery_thumbnail(Gallery *gallery, const char *art, Rect rect);
void gallery_close(Gallery *gallery);

/* montage.c */
/* True for a page's group of the pair's photos, which it lists, and for each photo in one. */
bool montage_add(Terminal *terminal, const escape_node *node);
void montage_draw_row(Terminal *terminal, const Line *line, Rect row);

/* table.c. Placing it may change the view. */
void table_place(Terminal *terminal, Rect rect);
void table_draw(Terminal *terminal);
void table_close(Table *table);

/* table_input.c. Each of the takers gives false for what is not the table's. */
bool table_is_played(Terminal *terminal);
bool table_take_key(Terminal *terminal, int key);
bool table_take_mouse(Terminal *terminal, int column, int row, unsigned long buttons);
void table_lose_mouse(Terminal *terminal);

/* photo_prompt.c */
void photo_prompt_open(Terminal *terminal, MediaKind kind);
void photo_prompt_draw(Terminal *terminal, Rect area);
void photo_prompt_take_key(Terminal *terminal, int key);

/* bars.c: the strips above and below the stage. */
void bars_draw_header(Terminal *terminal, Rect line);
void bars_draw_focus(Terminal *terminal, Rect line);

void bars_draw_keys(Terminal *terminal, Rect line);

/* chat.c */
void chat_draw(Terminal *terminal, Rect rect);
bool chat_has_replies(const Terminal *terminal);
void chat_draw_replies(Terminal *terminal, Rect area);

/* qr_code.c */
const escape_node *qr_code_on_offer(const Terminal *terminal);
void qr_code_draw(const Terminal *terminal, const escape_node *node);
void qr_code_take_key(Terminal *terminal, int key);

/* stage.c */
void stage_draw(Terminal *terminal);
escape_point stage_point_at(int column, int row);

/* stage_roles.c: false unless the node, drawn in `rect`, has a track at that column. A drag
 * may run off either end of it. */
bool stage_value_at(const escape_node *node, Rect rect, int column, bool is_dragged,
                    int32_t *value);

/* keys.c */
void keys_take(Terminal *terminal, int key);
/* The same, as if no field were open for typing. */
void keys_take_command(Terminal *terminal, int key);
void keys_move_focus(Terminal *terminal, Direction direction);
void keys_follow_view(Terminal *terminal);
bool keys_are_in_pockets(Terminal *terminal);
void keys_activate(Terminal *terminal, const escape_node *node);
void keys_step(Terminal *terminal, const escape_node *node, int steps);
void keys_set(Terminal *terminal, const escape_node *node, int32_t value);
void keys_leave_field(Terminal *terminal);
void keys_use_tool(Terminal *terminal, const escape_node *tool, escape_point place);

/* trigger.c: true if Enter or Space, on this node or on none, needs nothing more done. */
bool trigger_take_key(Terminal *terminal, const escape_node *node);
void trigger_follow_clock(Terminal *terminal);

/* long_press.c: true if the key needs nothing more done. */
bool long_press_take_key(Terminal *terminal, int key);
void long_press_follow_clock(Terminal *terminal);

/* scanner.c: one switch. The first gives false for a key that is to do what it usually does. */
bool scanner_take_key(Terminal *terminal, int key);
void scanner_follow_clock(Terminal *terminal);
bool scanner_is_running(Terminal *terminal);
/* Over the line about the focus, while it is at the tools or the letters. */
void scanner_draw(Terminal *terminal, Rect line);

/* mouse.c */
void mouse_claim_reports(void);
/* True if the key began a report, which curses then gives as KEY_MOUSE. */
bool mouse_read_report(int key);
void mouse_take(Terminal *terminal);
void mouse_expect(Terminal *terminal, Rect rect, const char *id, int key);
void mouse_expect_back_arrow(Terminal *terminal, int column, int row, const char *id);

/* sketch.c */
void sketch_begin(Terminal *terminal, const escape_node *canvas);
void sketch_move(Terminal *terminal, int column, int row);
void sketch_set_pen(Terminal *terminal, bool is_down);
void sketch_take_key(Terminal *terminal, int key);

#endif
