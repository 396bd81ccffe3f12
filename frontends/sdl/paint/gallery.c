/* Placing pictures: things, icons, papers and the layers of a backdrop. */
#include "sdl/paint/exhibit.h"

enum {
    ARRIVAL_MS = 250,
    PAPER_BORDER_UNITS = 40,
    LONGEST_SIDE = 8192 /* of a thing. A view from a server is not trusted to be modest. */
};

static const float HALO_REMS = 1.1F;

/* In whole pixels. */
static Area spread_of(const Picture *picture, Area box) {
    Area spread = picture_spread(picture, box);
    return (Area){roundf(spread.x), roundf(spread.y), fmaxf(roundf(spread.width), 1),
                  fmaxf(roundf(spread.height), 1)};
}

static Sitting sitting_for(Area spread, Area crop, Treatment treatment) {
    return (Sitting){
        .width = (int)spread.width,
        .height = (int)spread.height,
        .crop = {(int)(crop.x - spread.x), (int)(crop.y - spread.y), (int)crop.width,
                 (int)crop.height},
        .treatment = treatment,
    };
}

static Area place_of(const Exhibit *exhibit, Area spread) {
    const Sitting *sitting = &exhibit->sitting;
    float across = spread.width / (float)sitting->width;
    float down = spread.height / (float)sitting->height;
    return (Area){spread.x + (float)sitting->crop.x * across,
                  spread.y + (float)sitting->crop.y * down, (float)sitting->crop.w * across,
                  (float)sitting->crop.h * down};
}

static void show(Canvas *canvas, Exhibit *exhibit, Area spread, Manner manner) {
    Area place = place_of(exhibit, spread);
    float arrival = (float)(canvas->now_ms - exhibit->arrived_ms) / ARRIVAL_MS;
    if (arrival >= 1 || canvas->is_still) {
        g_clear_pointer(&exhibit->sketch, image_free);
    }
    /* The sketch fades only as the picture nears its full strength, so nothing shows between. */
    if (exhibit->sketch != NULL) {
        Manner fading = manner;
        fading.fade = 1 - (1 - manner.fade) * (1 - powf(arrival, 4));
        canvas_copy(canvas, exhibit->sketch, NULL, place, fading);
        manner.fade = 1 - (1 - manner.fade) * arrival;
        canvas_wake_in(canvas, 0);
    }
    canvas_copy(canvas, exhibit->image, NULL, place, manner);
}

static Exhibit *find(Canvas *canvas, Picture *picture, Sitting sitting) {
    return exhibit_or_stand_in(canvas->gallery, exhibit_want(canvas->gallery, picture, sitting));
}

void gallery_draw(Canvas *canvas, Picture *picture, Area box, Treatment treatment, Manner manner) {
    if (picture == NULL || manner.fade >= 1 || !canvas_shows(canvas, spread_of(picture, box))) {
        return;
    }
    Area spread = spread_of(picture, box);
    if (spread.width > LONGEST_SIDE || spread.height > LONGEST_SIDE) {
        return;
    }
    float reach = treatment == TREATMENT_HALO ? roundf(HALO_REMS * canvas->rem) : 0;
    Exhibit *exhibit =
        find(canvas, picture, sitting_for(spread, area_inset(spread, -reach, -reach), treatment));
    if (exhibit != NULL) {
        show(canvas, exhibit, spread, manner);
    }
}

void gallery_expect_neighbours(Canvas *canvas, const Picture *picture, float unit) {
    GHashTableIter pictures;
    g_hash_table_iter_init(&pictures, canvas->gallery->studio->art->pictures);
    for (void *each = NULL; picture != NULL && g_hash_table_iter_next(&pictures, NULL, &each);) {
        Picture *neighbour = each;
        Area view = neighbour->view_box;
        Size size = picture_size(neighbour);
        Area box = {0, 0, size.width * unit, size.height * unit};
        if (neighbour->folder == picture->folder && !neighbour->is_broken &&
            fmaxf(view.width, view.height) < ESCAPE_STAGE_SIZE) {
            Area spread = spread_of(neighbour, box);
            exhibit_expect(canvas->gallery, neighbour,
                           sitting_for(spread, spread, TREATMENT_PLAIN));
        }
    }
}

void gallery_draw_icon(Canvas *canvas, const char *name, Area box, Colour colour) {
    Manner manner = {.tint = colour, .fade = 1 - (float)colour_channel(colour, 3) / 255};
    Picture *picture = art_picture(canvas->gallery->studio->art, name);
    gallery_draw(canvas, picture, box, TREATMENT_STENCIL, manner);
}

bool gallery_draw_paper(Canvas *canvas, Picture *picture, Area area, float border) {
    if (picture == NULL || !canvas_shows(canvas, area)) {
        return false;
    }
    float scale = roundf(border) / PAPER_BORDER_UNITS;
    Area spread = {0, 0, roundf(picture->view_box.width * scale),
                   roundf(picture->view_box.height * scale)};
    const Exhibit *exhibit = find(canvas, picture, sitting_for(spread, spread, TREATMENT_PLAIN));
    if (exhibit == NULL) {
        return false;
    }
    const SDL_Rect *size = &exhibit->sitting.crop;
    int rim = (int)lroundf((float)size->w * PAPER_BORDER_UNITS / picture->view_box.width);
    border = fminf(roundf(border), area.height / 2);
    int columns[] = {0, rim, size->w - rim, size->w};
    int rows[] = {0, rim, size->h - rim, size->h};
    float lefts[] = {area.x, area.x + border, area_right(area) - border, area_right(area)};
    float tops[] = {area.y, area.y + border, area_bottom(area) - border, area_bottom(area)};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            SDL_Rect part = {columns[column], rows[row], columns[column + 1] - columns[column],
                             rows[row + 1] - rows[row]};
            Area place = {lefts[column], tops[row], lefts[column + 1] - lefts[column],
                          tops[row + 1] - tops[row]};
            canvas_copy(canvas, exhibit->image, &part, place, (Manner){0});
        }
    }
    return true;
}

bool gallery_draw_layer(Canvas *canvas, Picture *picture, Hanging hanging) {
    Area spread = spread_of(picture, hanging.square);
    float slack = ceilf(hanging.slack);
    Area crop = area_overlap(spread, area_inset(canvas->whole, -slack, -slack));
    if (area_is_empty(crop)) {
        return true;
    }
    Exhibit *exhibit = find(canvas, picture, sitting_for(spread, crop, TREATMENT_PLAIN));
    if (exhibit != NULL) {
        show(canvas, exhibit, area_moved(spread, hanging.shift.x, hanging.shift.y), hanging.manner);
    }
    return exhibit != NULL;
}
