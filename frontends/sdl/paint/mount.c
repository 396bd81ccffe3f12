/* "The pair's photos", in docs/reference/art.md. */
#include "sdl/paint/mount.h"

#include "app/nodes.h"
#include "common/driver.h"
#include "common/pictures.h"
#include "sdl/paint/easel.h"
#include "sdl/paint/pixels.h"
#include "json/reader.h"

static const char *key_in_notes(const Art *art, const escape_node *node) {
    bool has_other = json_member(art_notes(art, node->art), "media--done") != NULL;
    return has_other && node_is(node, ESCAPE_STATE_DONE) ? "media--done" : "media";
}

static void add_mounted(Art *art, const char *name, const char *path, Mount mount) {
    Picture *picture = g_new(Picture, 1);
    *picture = (Picture){g_strdup(name), g_strdup(path), .view_box = mount.under->view_box,
                         .mount = g_memdup2(&mount, sizeof mount)};
    g_hash_table_replace(art->pictures, picture->name, picture);
}

Picture *mount_picture_of(Art *art, const escape_node *node) {
    Picture *own = art_picture_of(art, node);
    if (own == NULL || node->media[0] == '\0') {
        return own;
    }
    const char *key = key_in_notes(art, node);
    const cJSON *notes = json_member(art_notes(art, node->art), key);
    Mount mount = {notes, .under = art_picture(art, json_text(notes, "under", "")), .own = own,
                   .over = art_picture(art, json_text(notes, "over", ""))};
    g_strlcpy(mount.media, node->media, sizeof mount.media);
    char *name = g_strjoin(" ", own->name, key, node->media, NULL);
    Path path;
    if (mount.under != NULL && !g_hash_table_contains(art->pictures, name) &&
        driver_find_media(node->media, &path)) {
        add_mounted(art, name, path.text, mount);
    }
    Picture *mounted = art_picture(art, name);
    g_free(name);
    return mounted != NULL ? mounted : own;
}

/* ---- Painting --------------------------------------------------------------------------- */

/* One that cannot be drawn is left out. */
static void paint_part(cairo_t *cairo, const Picture *part, Area box) {
    if (part != NULL && !area_is_empty(box)) {
        easel_render(cairo, part->path, picture_spread(part, box));
    }
}

static void clip_to(cairo_t *cairo, const cJSON *polygon) {
    int count = cJSON_GetArraySize(polygon);
    for (int index = 0; index + 1 < count; index += 2) {
        cairo_line_to(cairo, art_number_at(polygon, index), art_number_at(polygon, index + 1));
    }
    if (count > 0) {
        cairo_clip(cairo);
    }
}

/* Panes are mostly of one size, so the last one's `photo` is kept for the next. */
static bool paint_pane(cairo_t *cairo, const cJSON *pane, const char *media, Bitmap *photo) {
    Area box = art_box(json_member(pane, "box"));
    double width = box.width;
    double height = box.height;
    cairo_user_to_device_distance(cairo, &width, &height);
    if (photo->width != (int)ceil(width) || photo->height != (int)ceil(height)) {
        free(photo->pixels);
        *photo = picture_find(media, (int)ceil(width), (int)ceil(height));
    }
    if (photo->pixels == NULL) {
        return false;
    }
    cairo_save(cairo);
    clip_to(cairo, json_member(pane, "clip"));
    cairo_translate(cairo, area_centre(box).x, area_centre(box).y);
    cairo_rotate(cairo, art_number(json_member(pane, "angle")) * G_PI / 180);
    cairo_translate(cairo, -box.width / 2, -box.height / 2);
    cairo_scale(cairo, (double)box.width / photo->width, (double)box.height / photo->height);
    cairo_surface_t *surface = bitmap_surface(photo);
    pixels_use_smoothly(cairo, surface);
    cairo_rectangle(cairo, 0, 0, photo->width, photo->height);
    cairo_fill(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
    return true;
}

bool mount_paint(cairo_t *cairo, const Mount *mount) {
    Size size = picture_size(mount->under);
    Area box = {0, 0, size.width, size.height};
    paint_part(cairo, mount->under, box);

    Bitmap photo = {0};
    bool is_read = true;
    const cJSON *pane = NULL;
    const cJSON *panes = json_member(mount->notes, "panes");
    cJSON_ArrayForEach(pane, panes) {
        is_read = is_read && paint_pane(cairo, pane, mount->media, &photo);
    }
    free(photo.pixels);

    paint_part(cairo, mount->own, art_box(json_member(mount->notes, "inset")));
    paint_part(cairo, mount->over, box);
    return is_read;
}
