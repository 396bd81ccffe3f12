/* Asking which file a photo or a song is in. */
#include "terminal/terminal.h"

#include "terminal/typed_path.h"

#include <string.h>

enum {
    PROMPT_COLUMNS = 64
};

static const char FIELD_ID[] = "photo.file";

void photo_prompt_open(Terminal *terminal, MediaKind kind) {
    PhotoPrompt *prompt = &terminal->photo_prompt;
    prompt->kind = kind;
    editor_open(&prompt->editor,
                &(escape_node){.id = FIELD_ID, .text = "", .maximum = ESCAPE_TEXT_BYTES});
    prompt->names[0] = '\0';
}

void photo_prompt_draw(Terminal *terminal, Rect area) {
    const PhotoPrompt *prompt = &terminal->photo_prompt;
    Listing *listing = &terminal->listing;
    if (!editor_is_open(&prompt->editor)) {
        return;
    }
    listing_begin(listing, smaller(PROMPT_COLUMNS, area.width - 4), GROUND_PANEL, true);
    listing->edited = FIELD_ID;
    bool is_song = prompt->kind == MEDIA_SONG;
    listing_add_heading(listing, is_song ? "Your song" : "A photo of your own");
    listing_add_text(listing,
                     is_song ? "Type its file's name, or drop it on this window. It must be an "
                               "MP3, of up to 8 MB."
                             : "Type its file's name, or drop it on this window. It can be a JPEG, "
                               "PNG or WebP, of up to 50 megapixels.",
                     ESCAPE_TONE_PAPER);
    static const escape_node FIELD = {
        .id = FIELD_ID, .role = ESCAPE_ROLE_FIELD, .label = "File", .text = "", .art = ""};
    listing_add_node(listing, &FIELD);
    listing_add_text(listing, prompt->names, ESCAPE_TONE_MUTED);
    layout_draw_boxed(terminal, area);
    terminal->hit_count = 0;
}

static void complete(PhotoPrompt *prompt) {
    char typed[sizeof prompt->editor.text];
    memcpy(typed, prompt->editor.text, sizeof typed);
    typed_path_complete(typed, sizeof typed, prompt->names, sizeof prompt->names);
    editor_replace(&prompt->editor, typed);
    prompt->editor.is_untouched = false;
}

/* After a refusal, what was typed stays to be put right. */
void photo_prompt_take_key(Terminal *terminal, int key) {
    PhotoPrompt *prompt = &terminal->photo_prompt;
    Editor *editor = &prompt->editor;
    if (key == '\t') {
        complete(prompt);
    } else if (key == KEY_ESCAPE || (key == '\r' && editor->text[0] == '\0')) {
        editor_close(editor);
    } else if (key == '\r') {
        Path path = typed_path_read(editor->text);
        terminal->toasts.count = 0;
        if ((prompt->kind == MEDIA_SONG ? driver_give_song : driver_give_photo)(terminal->driver,
                                                                                path.text)) {
            editor_close(editor);
        }
    } else if (editor_take(editor, key) == EDIT_FULL) {
        terminal_tell(terminal, "No more fits there.");
    }
}
