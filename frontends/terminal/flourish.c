/* Answering events from feedback.json, the table that the window and the browser follow. */
#include "terminal/flourish.h"

#include "core/basics.h"
#include "json/reader.h"

#include <math.h>
#include <string.h>

enum {
    TINT_MS = 700
};

extern const char FEEDBACK_TABLE[];

typedef enum Flight {
    FLIGHT_NONE,
    FLIGHT_DOWN,
    FLIGHT_OUTWARD
} Flight;

struct Scatter {
    const char *name;
    int star_count;
    int spread_ms; /* between the first star's coming and the last's */
    int life_ms;   /* of each */
    Flight flight;
    bool is_motley;
};

/* From the least to the grandest. */
static const Scatter SCATTERS[] = {
    {"sparkles", 24, 600, 700, FLIGHT_NONE, false},
    {"petals", 24, 500, 1100, FLIGHT_DOWN, false},
    {"burst", 70, 700, 1300, FLIGHT_OUTWARD, true},
    {"confetti", 120, 2000, 1600, FLIGHT_DOWN, true},
};

static const uint8_t MOTLEY[] = {ESCAPE_TONE_GOLD, ESCAPE_TONE_ROSE, ESCAPE_TONE_TEAL,
                                 ESCAPE_TONE_AMBER, ESCAPE_TONE_VIOLET};

static const Scatter *scatter_named(const char *name) {
    for (int index = 0; index < COUNT_OF(SCATTERS); index++) {
        if (strcmp(SCATTERS[index].name, name) == 0) {
            return &SCATTERS[index];
        }
    }
    return NULL;
}

static bool is_scattering(const Flourish *flourish, uint64_t now_ms) {
    const Scatter *scatter = flourish->scatter;
    return scatter != NULL &&
           now_ms - flourish->scattered_ms < (uint64_t)scatter->spread_ms + scatter->life_ms;
}

void flourish_take_event(Flourish *flourish, const escape_event *event, uint64_t now_ms) {
    cJSON *table = json_parse_object(FEEDBACK_TABLE, strlen(FEEDBACK_TABLE));
    const cJSON *response = json_member(table, event->name);
    bool has_particles = (event->effects & ESCAPE_EFFECT_PARTICLES) != 0;
    const Scatter *scatter =
        scatter_named(json_text(response, "particles", has_particles ? "sparkles" : ""));
    if (scatter != NULL && (!is_scattering(flourish, now_ms) || scatter >= flourish->scatter)) {
        flourish->scatter = scatter;
        flourish->scatter_tone = (uint8_t)event->tone;
        flourish->scattered_ms = now_ms;
    }
    /* A thud comes with ordinary moves, and a tint for each would be tiring. */
    const char *screen = json_text(response, "screen", "");
    if (screen[0] != '\0' && strcmp(screen, "thud") != 0) {
        flourish->tint = (uint8_t)event->tone;
        flourish->tinted_until_ms = now_ms + TINT_MS;
    }
    cJSON_Delete(table);
}

bool flourish_draw_tint(const Flourish *flourish, Rect stage, uint64_t now_ms) {
    if (now_ms >= flourish->tinted_until_ms || stage.width == 0) {
        return false;
    }
    Rect left = {stage.column, stage.row, 2, stage.height};
    Rect right = {stage.column + stage.width - 2, stage.row, 2, stage.height};
    screen_tint(left, flourish->tint);
    screen_tint(right, flourish->tint);
    screen_tint(rect_row(stage, 0), flourish->tint);
    screen_tint(rect_row(stage, stage.height - 1), flourish->tint);
    return true;
}

/* From 0 to 1, and the same in every frame. Steps of an irrational size never bunch together. */
static double share_of(const Flourish *flourish, int star, double step) {
    return fmod((star + (double)(flourish->scattered_ms % 1000)) * step, 1);
}

static void draw_star(const Flourish *flourish, Rect area, int star, double age) {
    const Scatter *scatter = flourish->scatter;
    double across = share_of(flourish, star, M_SQRT2);
    double down = share_of(flourish, star, M_E);
    if (scatter->flight == FLIGHT_DOWN) {
        down = (down + age) / 2;
    } else if (scatter->flight == FLIGHT_OUTWARD) {
        double reach = sqrt(age) * (1 + down) / 3;
        down = 0.5 + reach * sin(2 * M_PI * across);
        across = 0.5 + reach * cos(2 * M_PI * across);
    }
    int column = area.column + (int)floor(across * area.width);
    int row = area.row + (int)floor(down * area.height);
    /* With a space on each side, it cannot be read as part of a word. */
    if (rect_holds(area, column, row) && screen_is_blank((Rect){column - 1, row, 3, 1})) {
        uint8_t tone =
            scatter->is_motley ? MOTLEY[star % COUNT_OF(MOTLEY)] : flourish->scatter_tone;
        screen_print(column, row, age > 0.15 && age < 0.75 ? "★" : "·", 1, (Style){.tone = tone});
    }
}

bool flourish_draw_stars(const Flourish *flourish, Rect area, uint64_t now_ms) {
    if (!is_scattering(flourish, now_ms)) {
        return false;
    }
    const Scatter *scatter = flourish->scatter;
    for (int star = 0; star < scatter->star_count; star++) {
        int age_ms = (int)(now_ms - flourish->scattered_ms) -
                     star * scatter->spread_ms / scatter->star_count;
        if (age_ms >= 0 && age_ms < scatter->life_ms) {
            draw_star(flourish, area, star, (double)age_ms / scatter->life_ms);
        }
    }
    return true;
}
