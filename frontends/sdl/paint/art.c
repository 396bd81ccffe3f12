/* Reading the folders of pictures, and the notes in each. */
#include "sdl/paint/art.h"

#include "app/nodes.h"
#include "common/files.h"
#include "core/basics.h"
#include "json/reader.h"

#include <errno.h>
#include <stdio.h>

enum {
    HEAD_BYTES = 512, /* a picture's viewBox is within these */
    JSON_BYTES = 1024 * 1024,
    LONGEST_SIDE = 100 * 1000,
    USUAL_LINE_WIDTH = 10
};

static const escape_node USUAL_BACKDROP = {
    .id = "", .label = "", .art = "banner", .region = ESCAPE_REGION_MENU};

void art_note_problem(Art *art, const char *format, ...) {
    if (art->problem == NULL) {
        va_list arguments;
        va_start(arguments, format);
        art->problem = g_strdup_vprintf(format, arguments);
        va_end(arguments);
    }
}

void art_note_absence(Art *art, const escape_node *node) {
    if (node->art[0] != '\0') {
        art_note_problem(art, "The game goes on without the picture %s.svg. It is missing.",
                         node->art);
    }
}

cJSON *art_read_json(Art *art, const char *assets, const char *name) {
    char *path = g_build_filename(assets, name, NULL);
    size_t length = 0;
    char *text = files_read(path, JSON_BYTES, &length);
    const char *cause = text != NULL ? "It is damaged" : g_strerror(errno);
    cJSON *json = text != NULL ? cJSON_ParseWithLength(text, length) : NULL;
    if (json == NULL) {
        art_note_problem(art, "The game goes on without %s. %s.", path, cause);
    }
    free(text);
    g_free(path);
    return json;
}

static bool is_length(float units) {
    return units >= 1 && units <= LONGEST_SIDE;
}

static bool read_view_box(const char *path, Area *box) {
    char head[HEAD_BYTES] = "";
    FILE *file = fopen(path, "re");
    if (file != NULL) {
        head[fread(head, 1, sizeof head - 1, file)] = '\0';
        fclose(file);
    }
    char *rest = strstr(head, "viewBox=\"");
    if (rest == NULL) {
        return false;
    }
    rest += strlen("viewBox=\"");
    box->x = (float)g_ascii_strtod(rest, &rest);
    box->y = (float)g_ascii_strtod(rest, &rest);
    box->width = (float)g_ascii_strtod(rest, &rest);
    box->height = (float)g_ascii_strtod(rest, &rest);
    return is_length(box->width) && is_length(box->height) && is_length(box->width + 2 * box->x) &&
           is_length(box->height + 2 * box->y);
}

static void free_picture(void *memory) {
    Picture *picture = memory;
    g_free(picture->name);
    g_free(picture->path);
    g_free(picture->mount);
    g_free(picture);
}

static void add_picture(Art *art, const char *folder, const char *file) {
    Picture *picture = g_new0(Picture, 1);
    picture->name = g_strndup(file, strlen(file) - strlen(".svg"));
    picture->folder = g_quark_from_string(folder);
    picture->path = g_build_filename(folder, file, NULL);
    if (!read_view_box(picture->path, &picture->view_box)) {
        picture->is_broken = true;
        art_note_problem(art, "The game goes on without %s. It is damaged.", picture->path);
    }
    g_hash_table_replace(art->pictures, picture->name, picture);
}

static void add_notes(Art *art, const char *folder, const char *file) {
    cJSON *list = art_read_json(art, folder, file);
    while (cJSON_GetArraySize(list) > 0) {
        cJSON *entry = cJSON_DetachItemFromArray(list, 0);
        cJSON_AddItemToArray(art->notes, entry);
        const cJSON *name = NULL;
        const cJSON *names = json_member(entry, "names");
        cJSON_ArrayForEach(name, names) {
            if (cJSON_IsString(name)) {
                g_hash_table_replace(art->notes_by_name, name->valuestring, entry);
            }
        }
    }
    cJSON_Delete(list);
}

static void add_folder(Art *art, const char *folder) {
    GDir *listing = g_dir_open(folder, 0, NULL);
    for (const char *file = NULL; listing != NULL && (file = g_dir_read_name(listing)) != NULL;) {
        if (g_str_has_suffix(file, ".svg")) {
            add_picture(art, folder, file);
        } else if (strcmp(file, "notes.json") == 0) {
            add_notes(art, folder, file);
        }
    }
    g_clear_pointer(&listing, g_dir_close);
}

void art_open(Art *art, const char *assets) {
    *art = (Art){.pictures = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_picture),
                 .notes = cJSON_CreateArray(),
                 .notes_by_name = g_hash_table_new(g_str_hash, g_str_equal)};
    char *root = g_build_filename(assets, "art", NULL);
    GDir *listing = g_dir_open(root, 0, NULL);
    if (listing == NULL) {
        art_note_problem(art, "There are no pictures in %s, so the game is drawn plainly.", root);
    }
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        char *folder = g_build_filename(root, name, NULL);
        add_folder(art, folder);
        g_free(folder);
    }
    g_clear_pointer(&listing, g_dir_close);
    g_free(root);
}

void art_close(Art *art) {
    g_hash_table_destroy(art->pictures);
    g_hash_table_destroy(art->notes_by_name);
    cJSON_Delete(art->notes);
    g_free(art->problem);
}

Picture *art_picture(const Art *art, const char *name) {
    Picture *picture = g_hash_table_lookup(art->pictures, name);
    return picture != NULL && !picture->is_broken ? picture : NULL;
}

Picture *art_picture_of(const Art *art, const escape_node *node) {
    const char *state = NULL;
    for (int index = 0; (state = node_variant(node, index)) != NULL; index++) {
        char name[2 * ESCAPE_ID_SIZE];
        if (state[0] == '\0') {
            continue;
        }
        snprintf(name, sizeof name, "%s--%s", node->art, state);
        if (art_picture(art, name) != NULL) {
            return art_picture(art, name);
        }
    }
    return art_picture(art, node->art);
}

Size picture_size(const Picture *picture) {
    Area view = picture->view_box;
    return (Size){view.width + 2 * view.x, view.height + 2 * view.y};
}

Area picture_spread(const Picture *picture, Area box) {
    Area view = picture->view_box;
    float across = box.width / picture_size(picture).width;
    float down = box.height / picture_size(picture).height;
    return (Area){box.x + view.x * across, box.y + view.y * down, view.width * across,
                  view.height * down};
}

float art_number(const cJSON *value) {
    return cJSON_IsNumber(value) ? (float)value->valuedouble : 0;
}

float art_number_at(const cJSON *list, int index) {
    return art_number(cJSON_GetArrayItem(list, index));
}

Area art_box(const cJSON *list) {
    return (Area){art_number_at(list, 0), art_number_at(list, 1), art_number_at(list, 2),
                  art_number_at(list, 3)};
}

const cJSON *art_notes(const Art *art, const char *name) {
    return g_hash_table_lookup(art->notes_by_name, name);
}

bool art_flag(const Art *art, const char *name, const char *key) {
    return cJSON_IsTrue(json_member(art_notes(art, name), key));
}

const char *art_word(const Art *art, const char *name, const char *key) {
    return json_text(art_notes(art, name), key, "");
}

/* The last in the list serves for all values that are higher. */
static const cJSON *item_for(const cJSON *list, int64_t value) {
    return cJSON_GetArrayItem(list, (int)clamp(value, 0, MAX(cJSON_GetArraySize(list) - 1, 0)));
}

const char *art_word_for(const Art *art, const escape_node *node, const char *key) {
    const cJSON *words = json_member(art_notes(art, node->art), key);
    const cJSON *word = cJSON_IsArray(words) ? item_for(words, node->value) : words;
    return cJSON_IsString(word) ? word->valuestring : "";
}

bool art_writing(const Art *art, const char *name, const char *key, Writing *writing) {
    const cJSON *notes = json_member(art_notes(art, name), key);
    if (notes == NULL) {
        return false;
    }
    *writing = (Writing){
        .box = art_box(json_member(notes, "box")),
        .size = within(art_number(json_member(notes, "size")), 1, ESCAPE_STAGE_SIZE),
        .is_by_hand = strcmp(json_text(notes, "font", ""), "hand") == 0,
        .is_light = strcmp(json_text(notes, "ink", ""), "light") == 0,
        .is_at_top = cJSON_IsTrue(json_member(notes, "top")),
        .on = json_text(notes, "on", ""),
    };
    return true;
}

static Spot pair_of(const cJSON *notes, const char *key) {
    const cJSON *pair = json_member(notes, key);
    return (Spot){art_number_at(pair, 0), art_number_at(pair, 1)};
}

bool art_indicator(const Art *art, const char *name, Indicator *indicator) {
    const cJSON *notes = json_member(art_notes(art, name), "indicator");
    *indicator = (Indicator){art_picture(art, json_text(notes, "art", "")), pair_of(notes, "from"),
                             pair_of(notes, "to")};
    return notes != NULL;
}

ArtLine art_line(const Art *art, const char *name) {
    const cJSON *notes = json_member(art_notes(art, name), "line");
    const char *colour = json_text(notes, "colour", "");
    float width = art_number(json_member(notes, "width"));
    return (ArtLine){
        .width = width > 0 ? fminf(width, ESCAPE_STAGE_SIZE) : USUAL_LINE_WIDTH,
        .dash = pair_of(notes, "dash"),
        .colour =
            colour[0] == '#' ? (Colour)g_ascii_strtoull(colour + 1, NULL, 16) << 8 | 0xFFU : 0,
        .glows = cJSON_IsTrue(json_member(notes, "glow")),
        .is_smooth = cJSON_IsTrue(json_member(notes, "smooth")),
    };
}

static float opacity_at(const cJSON *layer, const escape_node *node, int64_t value) {
    if (cJSON_IsTrue(json_member(layer, "once_done")) && !node_is(node, ESCAPE_STATE_DONE)) {
        return 0;
    }
    const cJSON *opacity = item_for(json_member(layer, "opacity"), value);
    return opacity != NULL ? art_number(opacity) : 1;
}

int art_layers(const Art *art, const escape_node *node, ArtLayer layers[LAYER_LIMIT]) {
    const cJSON *list = json_member(art_notes(art, node->art), "layers");
    if (list == NULL) {
        layers[0] = (ArtLayer){.picture = art_picture(art, node->art), .opacity = 1};
        return layers[0].picture != NULL ? 1 : 0;
    }
    int count = 0;
    const cJSON *layer = NULL;
    cJSON_ArrayForEach(layer, list) {
        Picture *picture = art_picture(art, json_text(layer, "art", ""));
        if (picture != NULL && count < LAYER_LIMIT) {
            layers[count++] = (ArtLayer){
                .picture = picture,
                .opacity = opacity_at(layer, node, node->value),
                .next_opacity = opacity_at(layer, node, (int64_t)node->value + 1),
                .depth = art_number(json_member(layer, "depth")),
                .is_in_front = cJSON_IsTrue(json_member(layer, "front")),
                .breathes = cJSON_IsTrue(json_member(layer, "breathes")),
                .drifts = cJSON_IsTrue(json_member(layer, "drifts")),
                .is_part = json_member(layer, "box") != NULL || json_member(layer, "poses") != NULL,
                .notes = layer,
            };
        }
    }
    return count;
}

const escape_node *art_backdrop(const Art *art, const escape_view *view) {
    const escape_node *found = view_first_in(view, ESCAPE_REGION_STAGE);
    FOR_EACH_IN(node, view, ESCAPE_REGION_MENU) {
        ArtLayer layers[LAYER_LIMIT];
        if (node->role == ESCAPE_ROLE_IMAGE && art_layers(art, node, layers) > 0) {
            found = node;
            break;
        }
    }
    bool is_backdrop =
        found != NULL && found->role == ESCAPE_ROLE_IMAGE && node_is(found, ESCAPE_STATE_SCENERY);
    return is_backdrop ? found : &USUAL_BACKDROP;
}
