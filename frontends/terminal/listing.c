/* Laying nodes out as lines. */
#include "terminal/listing.h"

#include "app/nodes.h"

#include <escape/game.h>

#include <stdio.h>
#include <string.h>

enum {
    MARK_COLUMNS = 2, /* left free before a control, for the focus */
    KEY_COLUMNS = 3,
    GAUGE_DOT_LIMIT = 6,
    WORDING_BYTES = 2048
};

void listing_begin(Listing *listing, int width, Ground ground, bool is_page) {
    listing->width = larger(width, MARK_COLUMNS + 1);
    listing->ground = ground;
    listing->is_page = is_page;
    listing->skips_pictures = false;
    listing->shows_keys = false;
    listing->edited = "";
    listing->last = NULL;
    listing->count = 0;
}

static void add_line(Listing *listing, Line line, Run text) {
    if (listing->count < LISTING_LINE_LIMIT) {
        line.style.ground = (uint8_t)listing->ground;
        snprintf(line.text, sizeof line.text, "%.*s", (int)text.length, text.start);
        listing->lines[listing->count++] = line;
    }
}

static void add_lines(Listing *listing, Line line, const char *text) {
    Run run;
    int margins = MARK_COLUMNS + (listing->shows_keys ? KEY_COLUMNS : 0);
    while (text_wrap(&text, listing->width - (line.kind == LINE_CONTROL ? margins : 0), &run)) {
        add_line(listing, line, run);
        line.number++;
    }
}

static void add_gap(Listing *listing) {
    if (listing->count > 0) {
        add_line(listing, (Line){.kind = LINE_TEXT}, run_of(""));
    }
}

void listing_add_text(Listing *listing, const char *text, uint8_t tone) {
    add_lines(listing, (Line){.style = {.tone = tone}}, text);
}

/* Where one line of a list runs on, it must not look like the next. */
static void add_hanging(Listing *listing, const char *text, uint8_t tone) {
    Run run;
    for (Line line = {.style = {.tone = tone}};
         text_wrap(&text, listing->width - line.indent, &run); line.indent = MARK_COLUMNS) {
        add_line(listing, line, run);
    }
}

void listing_add_heading(Listing *listing, const char *text) {
    add_gap(listing);
    add_lines(listing,
              (Line){.kind = listing->is_page ? LINE_CENTRED : LINE_TEXT,
                     .style = {.tone = ESCAPE_TONE_GOLD, .is_bold = true}},
              text);
    listing->last = NULL;
}

static bool is_prose(const escape_node *node) {
    return node->role == ESCAPE_ROLE_TEXT || node->role == ESCAPE_ROLE_CLOCK ||
           (node->states & ESCAPE_STATE_BLURRED) != 0;
}

static bool is_control(const escape_node *node) {
    return node->role != ESCAPE_ROLE_DOCUMENT && !is_prose(node);
}

/* Things of a kind stand together; in a narrow panel, so does whatever follows a heading. */
static bool needs_gap(const Listing *listing, const escape_node *node) {
    const escape_node *last = listing->last;
    if (last == NULL) {
        return listing->is_page || node->role == ESCAPE_ROLE_DOCUMENT;
    }
    return !(is_control(last) && is_control(node)) &&
           !(is_prose(last) && is_prose(node) && !listing->is_page);
}

static void add_picture(Listing *listing, const escape_node *node) {
    Sprite sprite;
    if (listing->skips_pictures || !sprite_find(node->art, &sprite) ||
        sprite.width > listing->width) {
        return;
    }
    add_gap(listing);
    for (int row = 0; row < sprite.height; row++) {
        Line line = {
            .kind = LINE_PICTURE, .style = {.tone = node->tone}, .node = node, .number = row};
        add_line(listing, line, run_of(""));
    }
    listing->last = NULL;
}

void listing_add_montage(Listing *listing, const escape_node *group, int rows,
                         const char *captions) {
    add_gap(listing);
    for (int row = 0; row < rows; row++) {
        add_line(listing, (Line){.kind = LINE_MONTAGE, .node = group, .number = row}, run_of(""));
    }
    add_lines(listing, (Line){.kind = LINE_CENTRED, .style = {.tone = ESCAPE_TONE_PAPER}},
              captions);
    listing->last = NULL;
}

static const char *aside_of(const escape_node *node) {
    if (!node_is(node, ESCAPE_STATE_SELECTED)) {
        return "";
    }
    if (node->role == ESCAPE_ROLE_PIECE) {
        return " (in hand)";
    }
    return node->region == ESCAPE_REGION_STAGE ? " (chosen)" : "";
}

/* A few steps are shown as dots, as in the header. */
static void word_gauge(const Listing *listing, const escape_node *node, char *wording) {
    int value = node_pose_shown(node, listing->time_ms, true).value;
    char reading[GAUGE_DOT_LIMIT * sizeof "●"];
    snprintf(reading, sizeof reading, "%d", value);
    char *end = reading;
    for (int dot = 0; node->maximum <= GAUGE_DOT_LIMIT && dot < node->maximum; dot++) {
        end = stpcpy(end, dot < value ? "●" : "○");
    }
    snprintf(wording, WORDING_BYTES, "%s: %s", node->label, reading);
}

static void add_control(Listing *listing, const escape_node *node) {
    char wording[WORDING_BYTES];
    Line line = {.kind = LINE_CONTROL, .style = {.tone = node->tone}, .node = node};
    if (node->verbs == 0 && node->tone == ESCAPE_TONE_PLAIN) {
        line.style.tone = ESCAPE_TONE_MUTED;
    }
    if (strcmp(node->id, listing->edited) == 0) {
        snprintf(wording, sizeof wording, "%s: ", node->label);
        line.kind = LINE_EDITOR;
        add_line(listing, line, run_of(wording));
        return;
    }
    switch (node->role) {
    case ESCAPE_ROLE_CHOICE:
        snprintf(wording, sizeof wording, "%s: ◂ %s ▸", node->label, node->text);
        break;
    case ESCAPE_ROLE_DIAL:
    case ESCAPE_ROLE_SLIDER:
        if (node->role == ESCAPE_ROLE_SLIDER && node->glyph[0] != '\0') {
            snprintf(wording, sizeof wording, "%s: ◂ %s ▸", node->label, node->glyph);
        } else {
            snprintf(wording, sizeof wording, "%s: ◂ %d ▸", node->label, node->value);
        }
        break;
    case ESCAPE_ROLE_TOGGLE:
    case ESCAPE_ROLE_HOLD:
        snprintf(wording, sizeof wording, "%s: %s", node->label, node->value != 0 ? "on" : "off");
        break;
    case ESCAPE_ROLE_FIELD:
        snprintf(wording, sizeof wording, "%s: %s", node->label,
                 node->text[0] != '\0' ? node->text : "(empty)");
        break;
    case ESCAPE_ROLE_GAUGE:
        word_gauge(listing, node, wording);
        break;
    default:
        /* Beside the stage, a button has to look like one. */
        snprintf(wording, sizeof wording,
                 node->role == ESCAPE_ROLE_BUTTON && node->region == ESCAPE_REGION_DOCUMENTS
                     ? "[ %s ]%s"
                     : "%s%s",
                 node->label, aside_of(node));
        break;
    }
    add_lines(listing, line, wording);
}

static void add_prose(Listing *listing, const escape_node *node) {
    char wording[WORDING_BYTES];
    if ((node->states & ESCAPE_STATE_BLURRED) != 0) {
        snprintf(wording, sizeof wording, "░░░░ ░░░░░░ ░░ ░░░░░");
    } else if (node->role == ESCAPE_ROLE_CLOCK) {
        escape_pose pose;
        escape_node_pose(node, listing->time_ms, &pose);
        snprintf(wording, sizeof wording, "%s %d:%02d", node->label, pose.value / 60,
                 pose.value % 60);
    } else if (node->text[0] != '\0') {
        snprintf(wording, sizeof wording, "%s: %s", node->label, node->text);
    } else {
        snprintf(wording, sizeof wording, "%s%s", node->label,
                 (node->states & ESCAPE_STATE_DONE) != 0 ? " ✓" : "");
    }
    bool is_of_list = node->parent[0] != '\0' && !listing->is_page;
    (is_of_list ? add_hanging : listing_add_text)(listing, wording, node->tone);
}

void listing_add_node(Listing *listing, const escape_node *node) {
    if (node->role == ESCAPE_ROLE_HEADING) {
        listing_add_heading(listing, node->label);
        return;
    }
    if (strcmp(node->art, QR_CODE_ART) == 0) {
        listing_add_text(listing, "Press q for a QR code, for a phone's camera.",
                         ESCAPE_TONE_PAPER);
        return;
    }
    if (node->role == ESCAPE_ROLE_IMAGE && (node->states & ESCAPE_STATE_SCENERY) != 0) {
        add_picture(listing, node);
        return;
    }
    if (needs_gap(listing, node)) {
        add_gap(listing);
    }
    if (node->role == ESCAPE_ROLE_DOCUMENT) {
        add_lines(listing, (Line){.style = {.tone = ESCAPE_TONE_GOLD, .is_bold = true}},
                  node->label);
        listing_add_text(listing, node->text, node->tone);
    } else if (is_prose(node) && node->region != ESCAPE_REGION_STAGE) {
        add_prose(listing, node);
    } else {
        add_control(listing, node);
    }
    listing->last = node;
}
