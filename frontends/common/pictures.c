/* Finding a picture among the kept photos or the art, and painting it. */
#include "common/pictures.h"

#include "common/kept_photos.h"
#include "common/media_files.h"
#include "programs/installed.h"

#include <librsvg/rsvg.h>
#include <limits.h>
#include <math.h>

static const char *chosen_assets;

void pictures_use_assets(const char *folder) {
    chosen_assets = folder;
}

static char *find_art_folder(void) {
    char installed[PATH_MAX];
    installed_folder("assets", installed, sizeof installed);
    return g_build_filename(chosen_assets != NULL ? chosen_assets : installed, "art", NULL);
}

/* For g_free, or null. */
static char *find_art(const char *name) {
    char *root = find_art_folder();
    GDir *listing = g_dir_open(root, 0, NULL);
    char *path = NULL;
    const char *folder = NULL;
    while (path == NULL && listing != NULL && (folder = g_dir_read_name(listing)) != NULL) {
        path = g_strdup_printf("%s/%s/%s.svg", root, folder, name);
        if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            g_clear_pointer(&path, g_free);
        }
    }
    g_clear_pointer(&listing, g_dir_close);
    g_free(root);
    return path;
}

static bool paint_art(const char *name, const Bitmap *bitmap) {
    char *path = find_art(name);
    RsvgHandle *art = path != NULL ? rsvg_handle_new_from_file(path, NULL) : NULL;
    g_free(path);
    if (art == NULL) {
        return false;
    }
    gboolean has_box = FALSE;
    RsvgRectangle box;
    rsvg_handle_get_intrinsic_dimensions(art, NULL, NULL, NULL, NULL, &has_box, &box);
    bool is_painted = has_box && box.width > 0 && box.height > 0;
    if (is_painted) {
        double scale = fmax(bitmap->width / box.width, bitmap->height / box.height);
        RsvgRectangle place = {(bitmap->width - box.width * scale) / 2,
                               (bitmap->height - box.height * scale) / 2, box.width * scale,
                               box.height * scale};
        cairo_t *pen = bitmap_pen(bitmap);
        cairo_set_source_rgb(pen, 1, 1, 1);
        cairo_paint(pen);
        is_painted = rsvg_handle_render_document(art, pen, &place, NULL);
        cairo_destroy(pen);
    }
    g_object_unref(art);
    return is_painted;
}

/* No two places are the same colour, so each piece can still be told from the rest. */
static void paint_wash(const Bitmap *bitmap) {
    for (int y = 0; y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++) {
            uint32_t across = (uint32_t)(180 * x / bitmap->width);
            uint32_t down = (uint32_t)(150 * y / bitmap->height);
            bitmap->pixels[y * bitmap->width + x] = pixel_of(60 + across, 220 - down, 230 - across);
        }
    }
}

static Bitmap read_kept_photo(const char *name) {
    char problem[PHOTO_PROBLEM_SIZE];
    Path path;
    if (media_find(name, &path) != MEDIA_PICTURE) {
        path = kept_photo_path(name);
    }
    return photo_read(path.text, problem);
}

bool picture_is_photo(const char *name) {
    return g_str_has_prefix(name, PHOTO_PREFIX);
}

Bitmap picture_find(const char *name, int width, int height) {
    if (picture_is_photo(name) || media_is_name(name)) {
        Bitmap photo = read_kept_photo(name);
        Bitmap cover = photo.pixels != NULL ? bitmap_cover(&photo, width, height) : photo;
        free(photo.pixels);
        return cover;
    }
    Bitmap bitmap = bitmap_create(width, height);
    if (bitmap.pixels != NULL && !paint_art(name, &bitmap)) {
        free(bitmap.pixels);
        bitmap.pixels = NULL;
    }
    return bitmap;
}

Bitmap picture_paint(const char *name, int width, int height) {
    Bitmap bitmap = picture_find(name, width, height);
    if (bitmap.pixels == NULL) {
        bitmap = bitmap_create(width, height);
        if (bitmap.pixels != NULL) {
            paint_wash(&bitmap);
        }
    }
    return bitmap;
}
