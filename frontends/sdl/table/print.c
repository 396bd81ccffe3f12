/* Having a jigsaw's picture painted, and choosing among its sizes. */
#include "sdl/table/print.h"

#include "common/pictures.h"
#include "sdl/paint/exhibit.h"
#include "sdl/paint/pixels.h"

enum {
    /* A long side is one of a few, so that zooming seldom has the picture painted again. */
    SIDE_STEP = 1200,
    LONGEST_ART = 3 * SIDE_STEP,
    LONGEST_PHOTO = 2048,
    SMALLEST_LEVEL = 32
};

static const Colour BARE_CARD = 0xB9A88AFFU;

typedef struct PrintJob {
    uv_work_t work;
    Print *print; /* null once it is not wanted */
    Canvas *canvas;
    Studio *studio;
    char *name;
    const Picture *art; /* null if it is not among the art */
    Sitting sitting;
    bool is_grey;
    Proof proof;
} PrintJob;

static void clear_proof(Proof *proof) {
    for (int level = 0; level < PRINT_LEVEL_LIMIT; level++) {
        g_clear_pointer(&proof->levels[level], cairo_surface_destroy);
    }
    *proof = (Proof){.finish = FINISH_NONE};
}

/* ---- On the painter's thread ------------------------------------------------------------ */

/* A copy, in the one format that Cairo stretches quickly. */
static cairo_surface_t *resized(cairo_surface_t *source, int width, int height) {
    cairo_t *cairo = pixels_begin(width, height);
    cairo_scale(cairo, (double)width / cairo_image_surface_get_width(source),
                (double)height / cairo_image_surface_get_height(source));
    pixels_use_smoothly(cairo, source);
    cairo_paint(cairo);
    return pixels_finish(cairo);
}

static cairo_surface_t *paint_by_name(const char *name, const SDL_Rect *size) {
    Bitmap bitmap = picture_paint(name, size->w, size->h);
    cairo_surface_t *copy = pixels_copy_of(&bitmap);
    free(bitmap.pixels);
    return copy;
}

static void make_grey(cairo_surface_t *picture) {
    cairo_t *cairo = cairo_create(picture);
    cairo_set_operator(cairo, CAIRO_OPERATOR_HSL_SATURATION);
    pixels_use_colour(cairo, BLACK);
    cairo_paint(cairo);
    cairo_destroy(cairo);
}

static void paint(uv_work_t *work) {
    PrintJob *job = work->data;
    const SDL_Rect *size = &job->sitting.crop;
    cairo_surface_t **levels = job->proof.levels;
    Painting painting = {NULL, FINISH_SHARP};
    easel_give_way();
    if (job->art != NULL) {
        painting = easel_paint(job->art, &job->sitting, job->proof.finish);
    }
    job->proof.finish = painting.surface != NULL ? painting.finish : FINISH_SHARP;
    levels[0] = painting.surface != NULL ? resized(painting.surface, size->w, size->h)
                                         : paint_by_name(job->name, size);
    g_clear_pointer(&painting.surface, cairo_surface_destroy);
    if (levels[0] != NULL && job->is_grey) {
        make_grey(levels[0]);
    }
    for (int level = 1; level < PRINT_LEVEL_LIMIT && levels[level - 1] != NULL &&
                        MIN(size->w, size->h) >> level >= SMALLEST_LEVEL;
         level++) {
        levels[level] = resized(levels[level - 1], size->w >> level, size->h >> level);
    }
}

/* ---- On the loop ------------------------------------------------------------------------ */

static void take_proof(uv_work_t *work, int status) {
    PrintJob *job = work->data;
    Print *print = job->print;
    (void)status;
    job->studio->slow_count--;
    if (print != NULL) {
        clear_proof(&print->proof);
        print->proof = job->proof;
        print->edition++;
        print->job = NULL;
        canvas_wake_in(job->canvas, 0);
    } else {
        clear_proof(&job->proof);
    }
    /* The gallery may have been waiting for a painter. */
    for (unsigned index = 0; index < job->studio->galleries->len; index++) {
        canvas_wake_in(((Gallery *)g_ptr_array_index(job->studio->galleries, index))->canvas, 0);
    }
    g_free(job->name);
    g_free(job);
}

/* Art that has not the board's shape overhangs it. */
static Sitting sitting_for(const Picture *art, Size board, int long_side) {
    float scale = (float)long_side / fmaxf(board.width, board.height);
    SDL_Rect crop = {0, 0, (int)lroundf(board.width * scale), (int)lroundf(board.height * scale)};
    Sitting sitting = {crop.w, crop.h, crop, TREATMENT_PLAIN};
    if (art != NULL) {
        Area view = art->view_box;
        float cover = fmaxf((float)crop.w / view.width, (float)crop.h / view.height);
        sitting.width = (int)lroundf(view.width * cover);
        sitting.height = (int)lroundf(view.height * cover);
        sitting.crop.x = (sitting.width - crop.w) / 2;
        sitting.crop.y = (sitting.height - crop.h) / 2;
    }
    return sitting;
}

static void start_job(Print *print, Canvas *canvas, const escape_frame *frame, int long_side) {
    Studio *studio = canvas->gallery->studio;
    const Picture *art = art_picture(studio->art, frame->picture);
    /* A sketch would be a step back from any picture that is already there. */
    Finish after = print->proof.finish == FINISH_NONE ? FINISH_NONE : FINISH_STUDY;
    PrintJob *job = print->job = g_new(PrintJob, 1);
    *job = (PrintJob){.work.data = job,
                      .print = print,
                      .canvas = canvas,
                      .studio = studio,
                      .name = g_strdup(frame->picture),
                      .art = art,
                      .sitting = sitting_for(art, print->board, long_side),
                      .is_grey = (frame->style & ESCAPE_STYLE_GREY) != 0,
                      .proof = {.long_side = long_side, .finish = after}};
    studio->slow_count++;
    uv_queue_work(studio->loop, &job->work, paint, take_proof);
}

void print_close(Print *print) {
    if (print->job != NULL) {
        print->job->print = NULL;
        print->job = NULL;
    }
    clear_proof(&print->proof);
    print->edition++;
}

void print_follow(Print *print, Canvas *canvas, const escape_frame *frame, float unit) {
    print->board = (Size){(float)MAX(frame->board_width, 1), (float)MAX(frame->board_height, 1)};
    /* Each cut of a picture has a board of its own size, but of much the same shape. */
    Key subject = key_with_number(key_of(frame->picture), frame->style & ESCAPE_STYLE_GREY);
    if (subject != print->subject) {
        print_close(print);
        print->subject = subject;
    }
    float shown = fmaxf(print->board.width, print->board.height) * unit *
                  (float)frame->resting_scale / ESCAPE_LIFE_SIZE;
    int longest = picture_is_photo(frame->picture) ? LONGEST_PHOTO : LONGEST_ART;
    int long_side = CLAMP((int)ceilf(shown / SIDE_STEP) * SIDE_STEP, SIDE_STEP, longest);
    const Proof *proof = &print->proof;
    if (print->job == NULL && (proof->finish != FINISH_SHARP || proof->long_side < long_side)) {
        start_job(print, canvas, frame, long_side);
    }
}

void print_use(const Print *print, cairo_t *cairo, double scale) {
    cairo_surface_t *const *levels = print->proof.levels;
    if (levels[0] == NULL) {
        pixels_use_colour(cairo, BARE_CARD);
        return;
    }
    int level = 0;
    while (level + 1 < PRINT_LEVEL_LIMIT && levels[level + 1] != NULL &&
           cairo_image_surface_get_width(levels[level + 1]) >= print->board.width * scale) {
        level++;
    }
    cairo_matrix_t to_level;
    cairo_matrix_init_scale(
        &to_level, (double)cairo_image_surface_get_width(levels[level]) / print->board.width,
        (double)cairo_image_surface_get_height(levels[level]) / print->board.height);
    pixels_use_smoothly(cairo, levels[level]);
    cairo_pattern_set_matrix(cairo_get_source(cairo), &to_level);
}
