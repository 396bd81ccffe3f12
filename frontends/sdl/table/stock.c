/* Finding, painting and letting go of cuttings. */
#include "sdl/table/stock.h"

enum {
    ALLOWANCE_US = 2500,
    KEPT_TO_A_PIECE = 16,
    REMEMBERED_WISHES = 8,
    FEW_PIECES = 100,
    RESERVE_SIDE = 40
};

/* A stand-in that is no more unlike than this will do for something that is changing. */
static const float CLOSE_ENOUGH = 1.3F;

/* All that is kept for one piece. */
typedef struct Bin {
    escape_outline outline;
    GQueue kept;
    Kept reserve; /* it is in neither queue, and is never let go */
    Key wishes[REMEMBERED_WISHES];
    int next_wish;
} Bin;

static size_t bytes_of(const Kept *kept) {
    return (size_t)cairo_image_surface_get_stride(kept->cutting.surface) *
           (size_t)cairo_image_surface_get_height(kept->cutting.surface);
}

static void let_go(Stock *stock, Kept *kept) {
    g_queue_unlink(&kept->bin->kept, &kept->in_bin);
    g_queue_unlink(&stock->all, &kept->in_stock);
    stock->bytes -= bytes_of(kept);
    cairo_surface_destroy(kept->cutting.surface);
    g_free(kept);
}

static void keep_within(Stock *stock, size_t most_bytes) {
    while (stock->bytes > most_bytes) {
        let_go(stock, g_queue_peek_tail(&stock->all));
    }
}

void stock_close(Stock *stock) {
    keep_within(stock, 0);
    for (uint32_t piece = 0; piece < stock->piece_count; piece++) {
        g_clear_pointer(&stock->bins[piece].reserve.cutting.surface, cairo_surface_destroy);
    }
    g_free(stock->bins);
    *stock = (Stock){0};
}

void stock_follow(Stock *stock, const Driver *driver, const escape_frame *frame, const Print *print,
                  size_t most_bytes) {
    if (stock->piece_count == 0 || stock->cut_version != frame->cut_version) {
        stock_close(stock);
        Bin *bins = g_new0(Bin, frame->piece_count);
        for (uint32_t piece = 0; piece < frame->piece_count; piece++) {
            driver_outline(driver, piece, &bins[piece].outline);
        }
        *stock = (Stock){print, frame->cut_version, frame->piece_count, .bins = bins};
    }
    keep_within(stock, most_bytes);
}

void stock_begin_layer(Stock *stock) {
    stock->allowance_us = ALLOWANCE_US;
    stock->is_rough = false;
}

static Kept paint(Stock *stock, Bin *bin, Pattern pattern) {
    int64_t start_us = g_get_monotonic_time();
    Cutting cutting = cutter_paint(&bin->outline, stock->print, pattern);
    stock->allowance_us -= g_get_monotonic_time() - start_us;
    return (Kept){pattern, cutting, .edition = stock->print->edition, .bin = bin};
}

static Kept *add(Stock *stock, Bin *bin, Pattern pattern) {
    Kept painted = paint(stock, bin, pattern);
    if (painted.cutting.surface == NULL) {
        return NULL;
    }
    if (bin->kept.length == KEPT_TO_A_PIECE) {
        let_go(stock, g_queue_peek_tail(&bin->kept));
    }
    Kept *kept = g_memdup2(&painted, sizeof painted);
    kept->in_bin.data = kept->in_stock.data = kept;
    g_queue_push_head_link(&bin->kept, &kept->in_bin);
    g_queue_push_head_link(&stock->all, &kept->in_stock);
    stock->bytes += bytes_of(kept);
    return kept;
}

static Kept *use(Stock *stock, Kept *kept) {
    if (kept != NULL && kept != &kept->bin->reserve) {
        g_queue_unlink(&kept->bin->kept, &kept->in_bin);
        g_queue_push_head_link(&kept->bin->kept, &kept->in_bin);
        g_queue_unlink(&stock->all, &kept->in_stock);
        g_queue_push_head_link(&stock->all, &kept->in_stock);
    }
    return kept;
}

/* 1 for the very same, and infinite for one that cannot stand in. */
static float unlikeness(const Stock *stock, const Kept *kept, Pattern wanted) {
    const Pattern *own = &kept->pattern;
    if (kept->cutting.surface == NULL || own->colour != wanted.colour ||
        (own->form != wanted.form && wanted.colour != 0)) {
        return INFINITY;
    }
    bool is_outdated = wanted.colour == 0 && kept->edition != stock->print->edition;
    bool differs = own->form != wanted.form || own->weight != wanted.weight || is_outdated;
    return fmaxf(own->scale / wanted.scale, wanted.scale / own->scale) *
           (differs ? CLOSE_ENOUGH + 0.01F : 1) * (own->quarters != wanted.quarters ? 4.0F : 1);
}

/* What is asked for twice has come to rest, and is worth painting. */
static bool is_wished_again(Bin *bin, Pattern pattern) {
    Key wish = key_with_fields(1, &pattern, sizeof pattern);
    for (int index = 0; index < REMEMBERED_WISHES; index++) {
        if (bin->wishes[index] == wish) {
            return true;
        }
    }
    bin->wishes[bin->next_wish] = wish;
    bin->next_wish = (bin->next_wish + 1) % REMEMBERED_WISHES;
    return false;
}

Kept *stock_find(Stock *stock, uint32_t piece, Pattern pattern) {
    if (piece >= stock->piece_count) {
        return NULL;
    }
    Bin *bin = &stock->bins[piece];
    float least = unlikeness(stock, &bin->reserve, pattern);
    Kept *likest = isinf(least) ? NULL : &bin->reserve;
    for (GList *link = bin->kept.head; link != NULL && least > 1; link = link->next) {
        float each = unlikeness(stock, link->data, pattern);
        likest = each < least ? link->data : likest;
        least = fminf(each, least);
    }
    if (least <= 1) {
        return use(stock, likest);
    }
    /* A shadow can come a frame or two late, and nothing else can. */
    bool is_needed = likest == NULL && pattern.form != FORM_BLUR;
    bool is_worthwhile = is_wished_again(bin, pattern) || least > CLOSE_ENOUGH;
    if (is_needed || (is_worthwhile && stock->allowance_us > 0)) {
        return add(stock, bin, pattern);
    }
    stock->is_rough = true;
    return use(stock, likest);
}

bool stock_prepare(Stock *stock) {
    if (stock->piece_count <= FEW_PIECES) {
        return false;
    }
    if (stock->prepared_edition != stock->print->edition) {
        stock->prepared_edition = stock->print->edition;
        stock->prepared_count = 0;
    }
    while (stock->prepared_count < stock->piece_count && stock->allowance_us > 0) {
        Bin *bin = &stock->bins[stock->prepared_count++];
        Pattern small = {FORM_PIECE, .scale = RESERVE_SIDE / cutter_side(&bin->outline),
                         .weight = 1};
        g_clear_pointer(&bin->reserve.cutting.surface, cairo_surface_destroy);
        bin->reserve = paint(stock, bin, small);
    }
    return stock->prepared_count < stock->piece_count;
}
