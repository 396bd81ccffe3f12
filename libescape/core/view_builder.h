/* Describing what a seat sees, part by part.
 *
 * The same description serves twice. Given memory, the builder makes a view of it. Given none, it
 * searches it for the node that an action names, and writes no text. So a seat can do exactly
 * what its view offers, and no rule has to check that again.
 */
#ifndef CORE_VIEW_BUILDER_H
#define CORE_VIEW_BUILDER_H

#include "core/geometry.h"
#include "core/words.h"

#include <escape/profile.h>

#define CAN(verb) ESCAPE_VERB_BIT(ESCAPE_VERB_##verb)
#define CAN_TOGGLE (CAN(PRESS) | CAN(SET))
#define CAN_TURN (CAN(SET) | CAN(STEP))
#define CAN_HOLD (CAN_TOGGLE | CAN(HOLD) | CAN(RELEASE))

/* A node, as a rule describes it. A constant string is translated; one from SAY already is. */
typedef struct Part {
    const char *kind; /* its id is "kind", or "kind.number" if it has a number */
    const char *label;
    const char *text;
    const char *art;
    const char *glyph;
    const char *media; /* it is copied */
    int32_t number;
    int32_t value;
    int32_t minimum;
    int32_t maximum;
    Box box;
    int16_t rotation;
    uint16_t states;
    uint8_t verbs;
    uint8_t role;
    uint8_t tone;
    char key;
    bool is_clue;        /* it shows a private fact, so a photograph blurs it */
    bool is_placed_clue; /* its very place is one, so a photograph leaves it out */
} Part;

/* A node that is being searched for, and what was found. */
typedef struct Sought {
    const char *kind;
    size_t kind_length;
    int32_t number;
    bool found;
    uint8_t owner;
    escape_result refusal;
    Part part;
    char kept_kind[ESCAPE_ID_SIZE]; /* for a part whose own kind does not last */
} Sought;

typedef struct ViewBuilder {
    Words words;
    escape_view *view; /* null while searching */
    escape_node *nodes;
    uint32_t node_capacity;

    /* These apply to the parts that are added next. */
    uint8_t region;
    uint8_t owner;    /* whose rules act on them; the mode gives it a meaning */
    bool frozen;      /* they take no verbs and do not move */
    bool finished;    /* their buttons have nothing more to explain */
    bool blurred;     /* their clues are withheld */
    int64_t clock_ms; /* the time now, on the clock that their motions use */
    /* Why they refuse a verb that they do not take, where ESCAPE_NOT_NOW would say too little. */
    escape_result refusal;

    bool has_no_last;    /* the last part was left out */
    escape_result fault; /* in the description, which spoils the whole view */

    Sought node;
    Sought target;
    bool seeks_hold; /* look for any hold that is held, in place of an id */
} ViewBuilder;

typedef struct PartId {
    char text[ESCAPE_ID_SIZE];
} PartId;

/* The id of a part whose kind is the prefix and then `kind`. */
PartId id_of_part(const char *prefix, const char *kind, int number);

size_t view_memory_size(uint32_t node_capacity, size_t text_capacity);

/* Starts a view in `memory`. False if that is too small even for the nodes. */
bool view_begin(ViewBuilder *builder, void *memory, size_t size, uint32_t node_capacity,
                const escape_language *language);

/* Starts a search for a node, and for the target (or null) that it is placed on. */
void view_begin_search(ViewBuilder *builder, const char *node, const char *target);

/* Adds a part, and returns its id. */
const char *view_add(ViewBuilder *builder, const Part *part);

/* The same, for a part whose strings last no longer than the call. */
void view_add_copy(ViewBuilder *builder, Part part);

/* Adds the commonest parts. */
void view_add_text(ViewBuilder *builder, const char *kind, uint8_t tone, const char *text);
void view_add_heading(ViewBuilder *builder, const char *kind, const char *text);
void view_add_document(ViewBuilder *builder, const char *kind, const char *title, const char *body);
void view_add_scenery(ViewBuilder *builder, const char *kind, const char *art, Box box,
                      const char *label);
/* A couple's photos, in a group. It passes over those with no name, and adds nothing for none. */
void view_add_montage(ViewBuilder *builder, const escape_picture *pictures, int count);

/* The first part of a stage. */
void view_add_backdrop(ViewBuilder *builder, const char *art, const char *label);

/* Adds to the states of an earlier part, and returns its label. */
const char *view_mark(ViewBuilder *builder, const char *id, uint32_t states);

/* These change the part that was added last. */
void view_nest(ViewBuilder *builder, const char *parent);
void view_set_points(ViewBuilder *builder, const escape_point *points, uint32_t count);
/* Its `start_ms` is on the builder's clock. */
void view_move(ViewBuilder *builder, escape_motion motion);
void view_run_value(ViewBuilder *builder, int64_t start_ms, int32_t duration_ms, int32_t to_value);
void view_turn(ViewBuilder *builder, escape_motion motion, int32_t to_rotation);

#endif
