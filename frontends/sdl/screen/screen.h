/* The parts of the screen. Each draws its nodes, and notes the targets among them.
 *
 * One that flows is given the top and the width of an area, and returns the height that it took.
 */
#ifndef SDL_SCREEN_SCREEN_H
#define SDL_SCREEN_SCREEN_H

#include "sdl/desk.h"

enum {
    POCKETS_KEY = 'i'
};

typedef struct DrawerInfo {
    const char *label;
    const char *icon;
    char key;
} DrawerInfo;

extern const DrawerInfo DRAWERS[DRAWER_COUNT];

/* How nodes that follow one another are set. */
typedef struct Flow {
    Desk *desk;
    uint8_t region;
    float gap;
    bool is_card;      /* centred, with an ornament under its title */
    bool is_boxed;     /* each has a panel behind it, as there is none behind them all */
    bool is_by_hand;   /* its title is */
    bool tells;        /* its words are the story's, and come slowly */
    bool pairs_up;     /* buttons with nothing to explain share a row */
    bool is_crowded;   /* so do those with little to explain, as it would not fit */
    bool has_brief;    /* the role and what to do come first */
    bool offers_menu;  /* it ends with the way to the game's menu */
    bool skips_fields; /* they are drawn below it */
} Flow;

typedef float (*Block)(const Flow *flow, const escape_node *node, Area area);

/* ---- flow.c ----------------------------------------------------------------------------- */

float flow_measure(Block block, const Flow *flow, const escape_node *node, float width);

/* The height that all of the region would take. */
float flow_height(const Flow *flow, float width);

/* The button that leads on, or a problem, stays in sight however long the rest is. */
void flow_draw(const Flow *flow, int scroller, Key contents, Area area);

/* ---- parts.c ---------------------------------------------------------------------------- */

float corner_of(const Desk *desk);
Type type_aside(const Desk *desk);
Type type_caption(const Desk *desk);

/* It takes any press that falls on it. */
void part_panel(Desk *desk, Area area, Colour fill);
void part_icon(Desk *desk, const char *icon, Spot centre, Colour colour);
void part_hover(Desk *desk, const Target *target);
void part_icon_button(Desk *desk, const Target *target, const char *icon);
void part_badge(Desk *desk, Spot corner, int count);
void part_key(Desk *desk, const Target *target, const char *label, float size, bool is_on);

/* A switch's track, at the right of the area and half way down it. */
void part_track(Desk *desk, const escape_node *node, Area area, float knob);

/* Fades in and rises, until the opacity that this returns is put back. */
float part_arrive(Desk *desk, Key key, int duration_ms, Area *area);

/* ---- controls.c ------------------------------------------------------------------------- */

float control_button(const Flow *flow, const escape_node *node, Area area);
float control_toggle(const Flow *flow, const escape_node *node, Area area);
float control_choice(const Flow *flow, const escape_node *node, Area area);
float control_slider(const Flow *flow, const escape_node *node, Area area);

/* A button's ground, for one that lays out its own contents. */
void control_plate(Desk *desk, const escape_node *node, const Target *target);

/* A gauge, a clock or a few words, on one line. Gives its width. */
float control_fact(Desk *desk, const escape_node *node, Area area);

/* ---- field.c ---------------------------------------------------------------------------- */

float field_draw(const Flow *flow, const escape_node *node, Area area);

/* What is typed, with its caret and selection, half way down `line`. */
void field_draw_entry(Desk *desk, const escape_node *node, Area line, Type type, const char *prompt,
                      Type prompt_type);

/* ---- papers.c, invitation.c ------------------------------------------------------------- */

float paper_draw(const Flow *flow, const escape_node *node, Area area);
float prose_draw(const Flow *flow, const escape_node *node, Area area, Type type);
float invitation_draw(const Flow *flow, const escape_node *node, Area area);

/* ---- montage.c -------------------------------------------------------------------------- */

/* A page's is hung over its backdrop, in the room beside its card; a dialog's is in its flow. */
bool node_is_montage(const escape_node *node);
void montage_hang(Desk *desk, Area room);

/* On one string, under the subject of a picture that tells the story. */
void montage_hang_low(Desk *desk, Area room);
float montage_draw(const Flow *flow, const escape_node *montage, Area area);

/* ---- The large parts -------------------------------------------------------------------- */

/* screen.c: a page or the game, and over it a dialog. */
void screen_draw(Desk *desk);

/* card.c: as tall as it needs to be, half way down the middle column of `room`. */
Area card_column(const Desk *desk, Area room);
void card_draw(Flow flow, int scroller, Area room);
Size card_padding(const Desk *desk);
/* Gives its inside. */
Area card_draw_ground(Desk *desk, Area area, Colour fill);
float card_draw_title(const Flow *flow, const char *title, Area area);

/* game.c */
void game_draw(Desk *desk);
float brief_draw(const Flow *flow, const escape_node *first, Area area);

/* nook.c: the layout of a game that has a table. With none, its area is empty. */
bool nook_is_shown(const Desk *desk);
Area nook_table_area(const Desk *desk);
void nook_draw(Desk *desk);

/* tools.c: in one row, from its right. */
float tool_height(const Desk *desk);
void toolbar_draw_row(Desk *desk, Area row, float pitch);

/* Each of these takes what it needs from the foot of `column`, or from its top. */
void toolbar_draw(Desk *desk, Area *column);
void number_pad_draw(Desk *desk, Area *column);
void pockets_draw(Desk *desk, Area *column);

/* drawer.c: as a column it grows from the foot of `room`; as a sheet it fills it. */
void drawer_draw(Desk *desk, Area room);

/* chat.c */
float chat_height(Desk *desk, float width);
void chat_draw(Desk *desk, Area area);

/* boards.c: each takes the place of all other targets. */
void letters_draw(Desk *desk);
void keys_draw(Desk *desk);
void place_menu_draw(Desk *desk);

/* overlays.c: what floats over everything, and takes no press. */
void overlays_draw(Desk *desk);

/* A node's name and its few words, in a floating box's type. */
Size naming_draw(Desk *desk, const escape_node *node, Area area);
Size naming_size(Desk *desk, const escape_node *node, float width);

/* A floating box: above `over` if it can be, and otherwise below it. Gives its inside. */
Area floating_draw(Desk *desk, Area over, Size inside);

#endif
