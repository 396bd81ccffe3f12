/* A table: a node that takes raw input, and is drawn frame by frame from a list of marks.
 *
 * It is for play whose subject is feel. The library recognises the gestures and works out every
 * easing, so all front ends agree. docs/reference/table.md says how to draw one.
 *
 * A pixel here is a logical one, counted from the top left of the place that the front end gives
 * the table. Inputs are in whole pixels. All that is drawn is fine: in 256ths.
 */
#ifndef ESCAPE_TABLE_H
#define ESCAPE_TABLE_H

#include <escape/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Input ------------------------------------------------------------------------------ */

/* An input is an action with ESCAPE_VERB_INPUT and a value of ESCAPE_VALUE_INPUT, whose `integer`
 * is ESCAPE_INPUT(kind, number). Give each as it comes, even one that seems to do nothing. */
#define ESCAPE_INPUT(kind, number) ((int32_t)(kind) + 256 * (int32_t)(number))

enum {
    ESCAPE_INPUT_SIZE,   /* `point` is the table's width and height. Send it first. */
    ESCAPE_INPUT_DOWN,   /* at `point`; the number is ESCAPE_MOUSE, or a finger's from 1 to 255 */
    ESCAPE_INPUT_MOVE,   /* the same, and also for a mouse with no button down */
    ESCAPE_INPUT_UP,     /* the same */
    ESCAPE_INPUT_CANCEL, /* every pointer is lost, or the mouse has left */
    ESCAPE_INPUT_SECOND, /* a click of the second button at `point`, or a blink */
    ESCAPE_INPUT_WHEEL, /* at `point`; the number is hundredths of a notch, and positive zooms in */
    ESCAPE_INPUT_MOTION, /* `point` is the device's acceleration without gravity, in 1000ths of g */
    ESCAPE_INPUT_KEY,    /* the number is a printable ASCII character or an ESCAPE_KEY_ */
    ESCAPE_INPUT_KIND_COUNT
};

enum {
    ESCAPE_MOUSE = 0
};

enum {
    ESCAPE_KEY_TAB = 128,
    ESCAPE_KEY_ENTER,
    ESCAPE_KEY_ESCAPE,
    ESCAPE_KEY_LEFT,
    ESCAPE_KEY_RIGHT,
    ESCAPE_KEY_UP,
    ESCAPE_KEY_DOWN,
    ESCAPE_KEY_SHIFT = 256 /* added to one of these */
};

/* ---- Marks ------------------------------------------------------------------------------ */

enum {
    ESCAPE_FINE = 256,         /* to a pixel, and to a degree */
    ESCAPE_LIFE_SIZE = 1 << 16 /* the `scale` at which a pixel of the board is one on the screen */
};

/* Each is centred on (x, y) unless it says otherwise. One that has a `stroke` is a line of that
 * width along its edge, and is not filled. */
enum {
    /* The picture within the outline of piece `number`, whose centre is put at (x, y), at `scale`
     * and `angle`. Only the alpha of `colour` counts. `detail`, from 0 to 255, is how strongly its
     * edge is bevelled. */
    ESCAPE_MARK_PIECE,
    /* That outline alone, in `colour`. It may be blurred by `detail`, a length. */
    ESCAPE_MARK_OUTLINE,
    /* The whole picture as it is on the board, `width` by `height`, then enlarged by `scale` and
     * cut to that box. Only the alpha of `colour` counts. */
    ESCAPE_MARK_PICTURE,
    /* `width` by `height`, with corners of radius `detail`. */
    ESCAPE_MARK_BOX,
    /* `width` across. If it has a stroke and an `angle`, only that much, clockwise from the top. */
    ESCAPE_MARK_DISC,
    /* `width` across: `colour` at its centre, fading evenly to nothing. */
    ESCAPE_MARK_GLOW,
    /* From (x, y) to (x + width, y + height), with round ends. It is a quadratic curve, whose
     * control point is the middle plus (height, -width) * `angle` / 256. If `detail` is not 0,
     * dashes and gaps are each that long, and begin `scale` into their pattern. */
    ESCAPE_MARK_LINE,
    /* `number` points, `width` across them and `height` across the notches between. At an `angle`
     * of 0 one points up. */
    ESCAPE_MARK_STAR,
    /* One line of `text`, in a font of size `height`, or smaller to fit in `width`. */
    ESCAPE_MARK_TEXT,
    ESCAPE_MARK_SHAPE_COUNT
};

typedef struct escape_mark {
    int32_t shape;
    int32_t number;
    uint32_t colour; /* 0xRRGGBBAA, not premultiplied */
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
    int32_t angle; /* clockwise */
    int32_t scale;
    int32_t stroke;
    int32_t detail;
    const char *text; /* never null */
} escape_mark;

/* The bits of a frame's `style`, which change how the picture and its pieces are painted. */
enum {
    ESCAPE_STYLE_GREY = 1 << 0,
    ESCAPE_STYLE_BLACK_EDGES = 1 << 1 /* a bevel is a black line, two pixels wide on the screen */
};

enum {
    ESCAPE_CURSOR_PLAIN,
    ESCAPE_CURSOR_OPEN_HAND,
    ESCAPE_CURSOR_CLOSED_HAND
};

/* Marks are back to front. The first `still_count` seldom change, and cover the whole table: keep
 * what they draw, and pass their version with the next request to have them left out. */
typedef struct escape_frame {
    int64_t next_ms; /* when it next differs by itself: time_ms + 1 in motion, or ESCAPE_NEVER */
    uint32_t still_version; /* never 0 */
    uint32_t still_count;   /* 0 if they are left out */
    uint32_t mark_count;
    uint32_t mark_size; /* a later version's marks may be larger: step through them by this */

    uint32_t cut_version; /* changes with the outlines, the picture and the style */
    uint32_t style;
    uint32_t piece_count;
    int32_t board_width; /* in whole pixels. The picture covers the board, centred on it. */
    int32_t board_height;
    int32_t resting_scale;  /* that pieces on the board will have once the zoom has settled */
    uint32_t needs_colours; /* 1 until the host has given them: see nook.h */
    uint32_t cursor;

    /* Two sounds that go on. A volume is a percentage, and a pan is from -100 (left) to 100. */
    int32_t hum_volume;
    int32_t hum_cents; /* above its own pitch */
    int32_t hum_pan;
    int32_t slide_volume;

    const char *picture; /* its art's name, or a photo's */
    const escape_mark *marks;
} escape_frame;

typedef struct escape_frame_request {
    uint32_t size;                   /* sizeof(escape_frame_request) */
    uint32_t still_version;          /* of the marks that the caller has kept, or 0 */
    int64_t time_ms;                 /* from the game's own time up to its deadline */
    const escape_language *language; /* null for English */
} escape_frame_request;

/* Memory that holds any frame. */
ESCAPE_API size_t escape_frame_size(void);

/* Builds a frame in `memory`. ESCAPE_NOT_NOW if the game's view has no table. */
ESCAPE_API escape_result escape_table_frame(const escape_game *game,
                                            const escape_frame_request *request, void *memory,
                                            size_t size, const escape_frame **frame);

/* ---- Outlines --------------------------------------------------------------------------- */

enum {
    ESCAPE_OUTLINE_POINTS = 109
};

typedef struct escape_fine_point {
    int32_t x;
    int32_t y;
} escape_fine_point;

/* Where a piece is cut from, measured from the board's top left corner. It is a closed path,
 * clockwise: a first point, and then three more for each cubic Bézier curve. */
typedef struct escape_outline {
    uint32_t size; /* sizeof(escape_outline) */
    uint32_t point_count;
    escape_fine_point centre;
    escape_fine_point points[ESCAPE_OUTLINE_POINTS];
} escape_outline;

/* `piece` is below the frame's `piece_count`. */
ESCAPE_API escape_result escape_table_outline(const escape_game *game, uint32_t piece,
                                              escape_outline *outline);

#ifdef __cplusplus
}
#endif

#endif
