/* What has been typed into each field, and not yet handed to the game. */
#ifndef SDL_INPUT_DRAFTS_H
#define SDL_INPUT_DRAFTS_H

#include "sdl/input/line.h"
#include "sdl/input/targets.h"
#include "sdl/paint/canvas.h"

enum {
    DRAFT_LIMIT = 6
};

typedef struct Draft {
    char id[ESCAPE_ID_SIZE]; /* "" if it is not in use */
    Line line;
    bool is_changed;
    Key node_text; /* what the node held when this was last the same */
    float scroll;
} Draft;

typedef enum Click {
    CLICK_NONE,
    CLICK_PLACES,
    CLICK_EXTENDS
} Click;

typedef struct Drafts {
    Draft list[DRAFT_LIMIT];
    char typing[ESCAPE_ID_SIZE]; /* the field that letters go into, or "" */
    bool is_spelling;            /* they come from the board on the screen */
    char composition[LINE_SIZE]; /* what an input method has not finished */
    Area caret;                  /* for it to put its own window by */
    Click click; /* at the hand, to be found among the letters when they are drawn */
} Drafts;

Draft *draft_of(Desk *desk, const escape_node *field);

/* Whether each sending empties it, as in the chat. */
bool field_adds(const escape_node *field);

/* The button that Enter goes on to press, or null. */
const escape_node *field_leads_to(const Desk *desk, const escape_node *field);

/* Whether it is one of several on a page, so that Enter goes on to the next. */
bool field_is_in_form(const Desk *desk, const escape_node *field);

bool drafts_are_typing(const Desk *desk);
bool drafts_hold_message(const Desk *desk);

/* With a whole keyboard, having the focus is enough. Half of one, or a controller, needs its keys
 * for moving, and so must choose a field to type in it. */
bool drafts_follow_focus(const Desk *desk);
/* These may hand in an answer, and so change the view. */
void drafts_notice_press(Desk *desk, const Target *target);
void drafts_notice_focus(Desk *desk, const Target *target);
/* Starts typing where the focus has been sent, however the player moves. */
void drafts_accept_invitation(Desk *desk);

void drafts_start_typing(Desk *desk, const escape_node *field);
void drafts_stop_typing(Desk *desk);

void drafts_follow_view(Desk *desk);
void drafts_begin_scene(Desk *desk);

/* These go to the field that is being typed in. False for a key that does not edit. */
void drafts_insert(Desk *desk, const char *text);
bool drafts_take_key(Desk *desk, SDL_Keycode key, uint16_t modifiers);

/* A name, or a sentence, starts with one. */
bool drafts_want_capital(Desk *desk);

/* What Enter does. */
void drafts_submit(Desk *desk, const char *id);

/* Hands in what is typed on a page, before one of its controls acts. False if some is too long. */
bool drafts_send_page(Desk *desk);

#endif
