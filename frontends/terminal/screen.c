/* All drawing through curses is here. Pictures go round it: see mosaic.h. */
#include "terminal/screen.h"

#include "terminal/colours.h"
#include "terminal/mosaic.h"

#include <curses.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    /* Long enough for an escape sequence that SSH has split in two. */
    ESCAPE_DELAY_MS = 100,
    /* Unlike the first sixteen, these are not changed by a terminal's theme. */
    RICH_BLACK = 16,
    RICH_WHITE = 231,
    TINT_GROUND = GROUND_COUNT, /* each tone has a pair more */
    BLACK_AND_WHITE_PAIR = 1 + (TINT_GROUND + 1) * ESCAPE_TONE_COUNT
};

/* xterm's mode for reporting drags, which curses does not ask for by itself. */
static const char REPORT_DRAGS[] = "\033[?1002h";
static const char IGNORE_DRAGS[] = "\033[?1002l";

static const char REPORT_MOVES[] = "\033[?1003h";
static const char IGNORE_MOVES[] = "\033[?1003l";

static const char REPORT_FOCUS[] = "\033[?1004h";
static const char IGNORE_FOCUS[] = "\033[?1004l";
static const char ASK_POSITION[] = "\033[6n";

/* A terminal that knows this mode shows a frame only once it is whole. Others pass over it. */
static const char BEGIN_FRAME[] = "\033[?2026h";
static const char END_FRAME[] = "\033[?2026l";

static const struct {
    short rich;
    short vivid; /* with high contrast */
    short dark;  /* as a tint */
    short basic;
} TONES[ESCAPE_TONE_COUNT] = {
    [ESCAPE_TONE_PLAIN] = {253, 231, 240, COLOR_WHITE},
    [ESCAPE_TONE_MUTED] = {246, 255, 240, COLOR_WHITE},
    [ESCAPE_TONE_PAPER] = {223, 230, 101, COLOR_WHITE},
    [ESCAPE_TONE_WOOD] = {137, 223, 94, COLOR_YELLOW},
    [ESCAPE_TONE_GOLD] = {221, 226, 94, COLOR_YELLOW},
    [ESCAPE_TONE_AMBER] = {215, 214, 94, COLOR_YELLOW},
    [ESCAPE_TONE_ROSE] = {217, 218, 95, COLOR_MAGENTA},
    [ESCAPE_TONE_RED] = {209, 210, 52, COLOR_RED},
    [ESCAPE_TONE_GREEN] = {150, 120, 22, COLOR_GREEN},
    [ESCAPE_TONE_TEAL] = {116, 87, 23, COLOR_CYAN},
    [ESCAPE_TONE_BLUE] = {111, 117, 24, COLOR_CYAN},
    [ESCAPE_TONE_VIOLET] = {183, 183, 60, COLOR_MAGENTA},
    [ESCAPE_TONE_SILVER] = {250, 253, 240, COLOR_WHITE},
};

static const short RICH_GROUNDS[GROUND_COUNT] = {233, 235, 239};

static struct {
    SCREEN *curses;
    bool has_colour;
    bool is_rich;
    bool has_contrast;
    bool has_mouse;
    bool follows_mouse;
    bool takes_modes;
    int picture_colours; /* or 0 */
    int cursor_column;
    int cursor_row; /* -1 while hidden */
} screen;

static void send_mode(const char *sequence) {
    if (screen.takes_modes) {
        fputs(sequence, stdout);
        fflush(stdout);
    }
}

static short pair_of(int tone, int ground) {
    return (short)(1 + ground * ESCAPE_TONE_COUNT + tone);
}

/* Where curses has true colour, a colour's number is its red, green and blue. */
static int rich_colour(int number) {
    return COLORS >= TRUE_COLOURS ? (int)colour_numbered(number) : number;
}

static int count_picture_colours(void) {
    const char *claim = getenv("COLORTERM");
    if (!screen.has_colour || !screen.takes_modes) {
        return 0;
    }
    if (COLORS >= TRUE_COLOURS ||
        (claim != NULL && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0))) {
        return TRUE_COLOURS;
    }
    return COLORS >= RICH_COLOURS     ? RICH_COLOURS
           : COLORS >= BRIGHT_COLOURS ? BRIGHT_COLOURS
                                      : BASIC_COLOURS;
}

static void make_pairs(int tone) {
    int shade = screen.has_contrast ? TONES[tone].vivid : TONES[tone].rich;
    for (int ground = 0; ground < GROUND_COUNT; ground++) {
        if (screen.is_rich) {
            init_extended_pair(
                pair_of(tone, ground), rich_colour(shade),
                rich_colour(screen.has_contrast ? RICH_BLACK : RICH_GROUNDS[ground]));
        } else {
            init_pair(pair_of(tone, ground), TONES[tone].basic, COLOR_BLACK);
        }
    }
    if (screen.is_rich) {
        init_extended_pair(pair_of(tone, TINT_GROUND), rich_colour(TONES[ESCAPE_TONE_PAPER].vivid),
                           rich_colour(TONES[tone].dark));
    } else {
        init_pair(pair_of(tone, TINT_GROUND), COLOR_BLACK, TONES[tone].basic);
    }
}

static void make_palette(void) {
    screen.is_rich = COLORS >= RICH_COLOURS;
    for (int tone = 0; tone < ESCAPE_TONE_COUNT; tone++) {
        make_pairs(tone);
    }
    bkgd(COLOR_PAIR(pair_of(ESCAPE_TONE_PLAIN, GROUND_ROOM)));
}

/* A camera needs dark on light, so this pair is made even where colour is not wanted. */
static void make_black_and_white(void) {
    bool is_rich = COLORS >= RICH_COLOURS;
    init_extended_pair(BLACK_AND_WHITE_PAIR, is_rich ? rich_colour(RICH_WHITE) : COLOR_WHITE,
                       is_rich ? rich_colour(RICH_BLACK) : COLOR_BLACK);
}

bool screen_open(bool wants_colour, bool wants_mouse) {
    screen.curses = newterm(NULL, stdout, stdin);
    if (screen.curses == NULL) {
        return false;
    }
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1);
    set_escdelay(ESCAPE_DELAY_MS);
    screen.has_colour = wants_colour && has_colors();
    if (has_colors()) {
        start_color();
        /* Without this, curses clears some terminals by writing a space in every cell. */
        use_default_colors();
        make_black_and_white();
    }
    if (screen.has_colour) {
        make_palette();
    }
    const char *addressing = tigetstr("cup");
    screen.takes_modes = addressing != NULL && strncmp(addressing, "\033[", 2) == 0;
    screen.picture_colours = count_picture_colours();
    mouseinterval(0);
    screen.has_mouse =
        wants_mouse && mousemask(ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION, NULL) != 0;
    screen_enter();
    return true;
}

void screen_enter(void) {
    refresh();
    mosaic_forget();
    send_mode(REPORT_FOCUS);
    if (screen.has_mouse) {
        send_mode(REPORT_DRAGS);
    }
}

void screen_follow_mouse(bool follows) {
    if (screen.has_mouse && follows != screen.follows_mouse) {
        /* Ending one of these modes ends them all. */
        send_mode(follows ? REPORT_MOVES : IGNORE_MOVES);
        send_mode(follows ? "" : REPORT_DRAGS);
    }
    screen.follows_mouse = follows;
}

bool screen_copy(const char *text) {
    char *encoded = g_base64_encode((const guchar *)text, strlen(text));
    char *request = g_strdup_printf("\033]52;c;%s\a", encoded);
    /* The Linux console would print most of it. */
    bool can_ask = screen.takes_modes && !g_str_has_prefix(termname(), "linux");
    send_mode(can_ask ? request : "");
    g_free(request);
    g_free(encoded);
    return can_ask;
}

void screen_leave(void) {
    screen_follow_mouse(false);
    send_mode(IGNORE_FOCUS);
    if (screen.has_mouse) {
        send_mode(IGNORE_DRAGS);
    }
    endwin();
}

void screen_close(void) {
    screen_leave();
    delscreen(screen.curses);
}

bool screen_takes_modes(void) {
    return screen.takes_modes;
}

void screen_resize(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resizeterm(size.ws_row, size.ws_col);
    }
    clearok(curscr, TRUE);
    mosaic_forget();
}

bool screen_has_grounds(void) {
    return screen.is_rich && !screen.has_contrast;
}

void screen_set_contrast(bool has_contrast) {
    bool is_new = has_contrast != screen.has_contrast;
    screen.has_contrast = has_contrast;
    if (is_new && screen.has_colour) {
        make_palette();
        screen_resize();
    }
}

void screen_ring(void) {
    beep();
}

Rect screen_rect(void) {
    return (Rect){0, 0, COLS, LINES};
}

void screen_begin_frame(void) {
    erase();
    mosaic_begin_frame();
    screen.cursor_row = -1;
}

void screen_place_cursor(int column, int row) {
    screen.cursor_column = column;
    screen.cursor_row = row;
}

void screen_end_frame(bool asks_position) {
    for (int row = 0; row < LINES; row++) {
        if (mosaic_needs_clearing(row)) {
            wredrawln(stdscr, row, 1);
        }
    }
    bool shows_cursor = move(screen.cursor_row, screen.cursor_column) == OK;
    leaveok(stdscr, !shows_cursor);
    send_mode(BEGIN_FRAME);
    curs_set(shows_cursor ? 1 : 0);
    refresh();
    mosaic_write(screen.picture_colours);
    if (asks_position) {
        send_mode(ASK_POSITION);
    }
    send_mode(END_FRAME);
}

static void use_style(Style style) {
    bool is_inverse = style.is_inverse != (style.ground == GROUND_FOCUS && !screen_has_grounds());
    /* Among the basic colours, the bright ones are had by being bold. */
    bool is_bold = style.is_bold || (screen.has_contrast && !screen.is_rich && !is_inverse);
    attr_t attributes = (is_bold ? A_BOLD : 0) | (is_inverse ? A_REVERSE : 0);
    attr_set(attributes, (short)(screen.has_colour ? pair_of(style.tone, style.ground) : 0), NULL);
}

void screen_put_character(int column, int row, wchar_t character, Style style) {
    if (rect_holds(screen_rect(), column, row) && column + wcwidth(character) <= COLS) {
        use_style(style);
        mvaddnwstr(row, column, &character, 1);
        uint32_t look =
            (uint32_t)pair_of(style.tone, style.ground) * 4 + 2U * style.is_bold + style.is_inverse;
        for (int cell = 0; cell < larger(wcwidth(character), 1); cell++) {
            mosaic_give_way(column + cell, row, (uint32_t)character << 8 | look);
        }
    }
}

typedef struct Cell {
    wchar_t characters[CCHARW_MAX + 1];
    attr_t attributes;
    short pair;
} Cell;

/* All zero, off the screen. */
static Cell cell_at(int column, int row) {
    Cell cell = {.pair = 0};
    cchar_t drawn;
    if (mvin_wch(row, column, &drawn) == OK) {
        getcchar(&drawn, cell.characters, &cell.attributes, &cell.pair, NULL);
    }
    return cell;
}

Ground screen_ground_at(int column, int row) {
    int ground = (cell_at(column, row).pair - 1) / ESCAPE_TONE_COUNT;
    return ground < GROUND_COUNT && screen_has_grounds() ? (Ground)ground : GROUND_ROOM;
}

bool screen_is_blank(Rect line) {
    for (int column = line.column; column < line.column + line.width; column++) {
        Cell cell = cell_at(column, line.row);
        if (cell.characters[0] != L' ' || (cell.attributes & A_REVERSE) != 0 ||
            screen_ground_at(column, line.row) != GROUND_ROOM ||
            mosaic_at(column, line.row).character != 0) {
            return false;
        }
    }
    return true;
}

void screen_tint(Rect rect, uint8_t tone) {
    for (int row = rect.row; screen.has_colour && row < rect.row + rect.height; row++) {
        mvchgat(row, rect.column, rect.width, A_NORMAL, pair_of(tone, TINT_GROUND), NULL);
    }
}

int screen_picture_colours(void) {
    return screen.picture_colours;
}

bool screen_has_black_and_white(void) {
    return has_colors();
}

/* A whole cell is a coloured space, as a block would leave gaps between the rows in some fonts. */
void screen_put_halves(int column, int row, bool is_top_dark, bool is_bottom_dark) {
    wchar_t character = is_top_dark == is_bottom_dark ? L' ' : L'▄';
    attr_set(is_top_dark ? A_NORMAL : A_REVERSE, has_colors() ? BLACK_AND_WHITE_PAIR : 0, NULL);
    mvaddnwstr(row, column, &character, 1);
}

int screen_put(int column, int row, Run run, int width, Style style) {
    int used = 0;
    while (run.length > 0) {
        wchar_t character = run_take(&run);
        int cells = wcwidth(character);
        /* An accent with nothing before it would join whatever was drawn there last. */
        if (used + cells > width || (cells == 0 && used == 0)) {
            break;
        }
        screen_put_character(column + used, row, character, style);
        used += cells;
    }
    return used;
}

int screen_print(int column, int row, const char *text, int width, Style style) {
    return screen_put(column, row, run_of(text), width, style);
}

void screen_put_centred(Rect line, Run run, Style style) {
    int margin = larger(line.width - run_width(run) + 1, 0) / 2;
    screen_put(line.column + margin, line.row, run, line.width - margin, style);
}

void screen_fill(Rect rect, const char *pattern, Style style) {
    Run run = run_of(pattern);
    wchar_t character = run_take(&run);
    for (int row = rect.row; row < rect.row + rect.height; row++) {
        for (int column = rect.column; column < rect.column + rect.width; column++) {
            screen_put_character(column, row, character, style);
        }
    }
}

void screen_box(Rect rect, Style style) {
    int right = rect.column + rect.width - 1;
    int bottom = rect.row + rect.height - 1;
    screen_fill(rect, "│", style);
    screen_fill(rect_inside(rect, 1, 0), "─", style);
    screen_fill(rect_inside(rect, 1, 1), " ", style);
    screen_print(rect.column, rect.row, "╭", 1, style);
    screen_print(right, rect.row, "╮", 1, style);
    screen_print(rect.column, bottom, "╰", 1, style);
    screen_print(right, bottom, "╯", 1, style);
}

int screen_paragraph(Rect rect, const char *text, Style style) {
    int row = 0;
    Run line;
    while (row < rect.height && text_wrap(&text, rect.width, &line)) {
        screen_put(rect.column, rect.row + row++, line, rect.width, style);
    }
    return row;
}
