/* The outline of a piece. Each seam is worked out from its own place in the grid, so the two pieces
 * that share it meet exactly. */
#include "nook/model/cut.h"

#include "core/dice.h"

enum {
    SEAM_POINTS = 19,
    /* The ways to shape a tab, which outnumber the seams of any cut. Multiplying by a number that
     * shares no factor with them gives each seam a way of its own. */
    TAB_WAYS = 11 * 5 * 5 * 4 * 5,
    TAB_SHUFFLE = 2833,
    CORNER_WANDER = 30
};

/* Lengths are in thousandths of a cell's shorter side. */
typedef struct Tab {
    int shift; /* from the middle of the seam */
    int height;
    int head; /* its radius */
    int neck; /* half of its width */
    int lean;
    int bows[2]; /* of the seam, before it and after */
    int side;    /* 1 or -1 */
} Tab;

typedef struct Seam {
    int column; /* of the corner that it starts at */
    int row;
    bool runs_down;
} Seam;

static int spread(Dice *dice, int limit) {
    return dice_below(dice, 2 * limit + 1) - limit;
}

static Dice dice_at(const Cut *cut, int place, const char *purpose) {
    return dice_for((uint64_t)place << 32 | cut->seed, purpose);
}

/* One on the border stays on it. */
static Vector corner_at(const Cut *cut, int column, int row) {
    Dice dice = dice_at(cut, row * (cut->columns + 1) + column, "corner");
    int64_t across = spread(&dice, CORNER_WANDER);
    int64_t down = spread(&dice, CORNER_WANDER);
    across = column == 0 || column == cut->columns ? 0 : across;
    down = row == 0 || row == cut->rows ? 0 : down;
    return vector((int64_t)column * cut->cell.x + across * cut_side(cut) / 1000,
                  (int64_t)row * cut->cell.y + down * cut_side(cut) / 1000);
}

static int take_digit(int *way, int base) {
    int digit = *way % base;
    *way /= base;
    return digit;
}

/* Tabs mostly alternate, as in a die-cut jigsaw, so most pieces have two tabs and two blanks. */
static Tab tab_of(const Cut *cut, Seam seam) {
    int number = 2 * (seam.row * cut->columns + seam.column) + seam.runs_down;
    int way = (int)(((uint64_t)number * TAB_SHUFFLE + cut->seed) % TAB_WAYS);
    Dice dice = dice_at(cut, number, "tab");
    Tab tab;
    tab.shift = 10 * take_digit(&way, 11) - 50;
    tab.height = 250 + 8 * take_digit(&way, 5);
    tab.head = 106 + 5 * take_digit(&way, 5);
    tab.neck = 58 + 6 * take_digit(&way, 4);
    tab.lean = 10 * take_digit(&way, 5) - 20;
    tab.bows[0] = spread(&dice, 35);
    tab.bows[1] = spread(&dice, 35);
    bool is_regular = dice_below(&dice, 10) < 7;
    tab.side = ((seam.row + seam.column + seam.runs_down) % 2 == 0) == is_regular ? 1 : -1;
    return tab;
}

/* From the seam's end to the top of the tab. `x` is along the seam from its middle, with a sign of
 * `hand`, and `y` is out from it. */
static void trace_half(const Tab *tab, int hand, int length, Vector half[SEAM_POINTS / 2 + 1]) {
    int neck = tab->shift + hand * tab->neck;
    int top = tab->shift + tab->lean;
    int cheek = top + hand * tab->head;
    int eyes = tab->height - tab->head;
    int rounding = tab->head * 552 / 1000;
    half[0] = (Vector){hand * length / 2, 0};
    half[1] = (Vector){hand * length * 3 / 10, tab->bows[hand > 0]};
    half[2] = (Vector){neck, -85};
    half[3] = (Vector){neck, 30};
    half[4] = (Vector){neck, 72};
    half[5] = (Vector){cheek, eyes - 52};
    half[6] = (Vector){cheek, eyes};
    half[7] = (Vector){cheek, eyes + rounding};
    half[8] = (Vector){top + hand * rounding, tab->height};
    half[9] = (Vector){top, tab->height};
}

/* Returns how many points it has: only four on the border, where it is straight. */
static int trace_seam(const Cut *cut, Seam seam, Vector points[SEAM_POINTS]) {
    Vector start = corner_at(cut, seam.column, seam.row);
    Vector end = corner_at(cut, seam.column + !seam.runs_down, seam.row + seam.runs_down);
    Vector run = minus(end, start);
    if (seam.runs_down ? seam.column % cut->columns == 0 : seam.row % cut->rows == 0) {
        for (int index = 0; index < 4; index++) {
            points[index] = plus(start, times(run, index, 3));
        }
        return 4;
    }
    Tab tab = tab_of(cut, seam);
    int length = (int)((int64_t)length_of(run) * 1000 / cut_side(cut));
    Vector middle = between(start, end, WHOLE / 2);
    Vector outward = {run.y * tab.side, -run.x * tab.side};
    for (int hand = -1; hand <= 1; hand += 2) {
        Vector half[SEAM_POINTS / 2 + 1];
        trace_half(&tab, hand, length, half);
        for (int index = 0; index < COUNT_OF(half); index++) {
            Vector offset =
                plus(times(run, half[index].x, length), times(outward, half[index].y, length));
            points[hand < 0 ? index : SEAM_POINTS - 1 - index] = plus(middle, offset);
        }
    }
    points[0] = start;
    points[SEAM_POINTS - 1] = end;
    return SEAM_POINTS;
}

static void follow_seam(const Cut *cut, Seam seam, bool is_backward, escape_outline *outline) {
    Vector points[SEAM_POINTS];
    int count = trace_seam(cut, seam, points);
    for (int index = 1; index < count; index++) {
        outline->points[outline->point_count++] = points[is_backward ? count - 1 - index : index];
    }
}

void cut_outline(const Cut *cut, int piece, escape_outline *outline) {
    Cell cell = cut->cells[piece];
    int end = cell.column + cell.span;
    outline->centre = cut_home(cut, piece);
    outline->points[0] = corner_at(cut, cell.column, cell.row);
    outline->point_count = 1;
    for (int column = cell.column; column < end; column++) {
        follow_seam(cut, (Seam){column, cell.row, false}, false, outline);
    }
    follow_seam(cut, (Seam){end, cell.row, true}, false, outline);
    for (int column = end - 1; column >= cell.column; column--) {
        follow_seam(cut, (Seam){column, cell.row + 1, false}, true, outline);
    }
    follow_seam(cut, (Seam){cell.column, cell.row, true}, true, outline);
}
