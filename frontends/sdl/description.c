/* What each window shows, as JSON, for scripts and tests. docs/reference/window.md gives its
 * fields. */
#include "sdl/client.h"

#include <sys/stat.h>

enum {
    DESCRIPTION_VERSION = 1
};

static void add_area(cJSON *object, Area area, float density) {
    cJSON_AddNumberToObject(object, "x", roundf(area.x / density));
    cJSON_AddNumberToObject(object, "y", roundf(area.y / density));
    cJSON_AddNumberToObject(object, "width", roundf(fmaxf(area.width, 0) / density));
    cJSON_AddNumberToObject(object, "height", roundf(fmaxf(area.height, 0) / density));
}

static const char *kind_of(const Target *target) {
    switch (target->command) {
    case COMMAND_TURN:
        return "turn";
    case COMMAND_SLIDE:
        return "slide";
    case COMMAND_TYPE:
        return "field";
    case COMMAND_DRAW:
        return "draw";
    case COMMAND_PLAY:
        return "table";
    case COMMAND_SCROLL:
        return "scroll";
    default:
        return "press";
    }
}

static cJSON *describe_target(const Desk *desk, const Target *target) {
    cJSON *object = cJSON_CreateObject();
    const escape_node *node = node_of(desk, target->id);
    cJSON_AddStringToObject(object, "label", target->label);
    cJSON_AddStringToObject(object, "kind", kind_of(target));
    cJSON_AddNumberToObject(object, "part", target->part);
    cJSON_AddBoolToObject(object, "usable",
                          node == NULL || node->verbs != 0 || target->command == COMMAND_COPY);
    cJSON_AddBoolToObject(object, "stop", target->is_stop);
    cJSON_AddBoolToObject(object, "focused", target == attention_focused(desk));
    if (node != NULL) {
        cJSON_AddStringToObject(object, "id", node->id);
        cJSON_AddNumberToObject(object, "value", node->value);
    }
    if (target->scroller != NO_SCROLLER) {
        cJSON_AddNumberToObject(object, "scroller", target->scroller);
    }
    add_area(object, target->seen, desk->canvas->density);
    add_area(cJSON_AddObjectToObject(object, "whole"), target->area, desk->canvas->density);
    return object;
}

static cJSON *describe_window(Window *window) {
    Desk *desk = window->desk;
    const Canvas *canvas = &window->canvas;
    cJSON *object = cJSON_CreateObject();
    SDL_Point corner;
    SDL_GetWindowPosition(window->handle, &corner.x, &corner.y);
    cJSON_AddStringToObject(object, "title", SDL_GetWindowTitle(window->handle));
    add_area(object,
             area_moved(canvas->whole, (float)corner.x * canvas->density,
                        (float)corner.y * canvas->density),
             canvas->density);
    cJSON_AddBoolToObject(object, "gpu", !canvas->lacks_gpu);
    cJSON_AddBoolToObject(object, "settled", !canvas->is_unsettled);
    cJSON_AddBoolToObject(object, "sharp",
                          gallery_is_complete(canvas) && !desk->table.is_sharpening &&
                              desk->chooser.job == NULL);
    cJSON_AddBoolToObject(object, "typing", drafts_are_typing(desk));
    Area frame;
    if (scanner_frame(desk, &frame)) {
        add_area(cJSON_AddObjectToObject(object, "switch"), frame, canvas->density);
    }
    cJSON *words = cJSON_AddArrayToObject(object, "words");
    for (unsigned index = 0; index < canvas->words->len; index++) {
        cJSON_AddItemToArray(words, cJSON_CreateString(g_ptr_array_index(canvas->words, index)));
    }
    cJSON *targets = cJSON_AddArrayToObject(object, "targets");
    for (int index = 0; index < desk->targets.count; index++) {
        if (desk->targets.list[index].label[0] != '\0') {
            cJSON_AddItemToArray(targets, describe_target(desk, &desk->targets.list[index]));
        }
    }
    return object;
}

/* False until every window's last frame has its words, and all that has been pressed, in it. */
static bool is_up_to_date(Client *client) {
    bool is_ready = true;
    for (Window *window = client->windows; window < client->windows + ESCAPE_SEAT_COUNT; window++) {
        if (window->handle != NULL && window->canvas.words == NULL) {
            window->canvas.words = g_ptr_array_new_with_free_func(g_free);
            window->is_stale = true;
        }
        if (window->handle != NULL && (window->is_stale || window->desk->is_changed)) {
            canvas_wake_in(&window->canvas, 0);
            is_ready = false;
        }
    }
    return is_ready;
}

/* In one step, so that a reader never has half of it; but a frame cannot wait for the disk. */
static void replace_file(const char *path, const char *text) {
    char *unfinished = g_strconcat(path, ".new", NULL);
    if (g_file_set_contents_full(unfinished, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL)) {
        rename(unfinished, path);
    }
    g_free(unfinished);
}

/* A pipe, a device or a link must not be replaced, so it is given each description as a line. */
static void publish(const char *path, const char *text) {
    struct stat status;
    if (lstat(path, &status) != 0 || S_ISREG(status.st_mode)) {
        replace_file(path, text);
        return;
    }
    FILE *stream = fopen(path, "ae");
    if (stream != NULL) {
        fprintf(stream, "%s\n", text);
        fclose(stream);
    }
}

void description_write(Client *client) {
    uint64_t frames = client->windows[0].frame_count + client->windows[1].frame_count;
    if (client->options->description == NULL || !is_up_to_date(client) ||
        frames == client->described_frames) {
        return;
    }
    client->described_frames = frames;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "version", DESCRIPTION_VERSION);
    cJSON_AddNumberToObject(object, "inputs", (double)client->input_count);
    cJSON *windows = cJSON_AddArrayToObject(object, "windows");
    for (Window *window = client->windows; window < client->windows + ESCAPE_SEAT_COUNT; window++) {
        if (window->handle != NULL) {
            cJSON_AddItemToArray(windows, describe_window(window));
        }
    }
    char *text = cJSON_PrintUnformatted(object);
    if (text != NULL && key_of(text) != client->described) {
        client->described = key_of(text);
        publish(client->options->description, text);
    }
    cJSON_free(text);
    cJSON_Delete(object);
}
