/* The kinds of particle, and how they move. */
#include "sdl/desk.h"

enum {
    COLOUR_LIMIT = 6,
    SIZE_STEPS = 4, /* each is painted at the size that it is shown, so there are only a few */
    FRAMES_TO_JUDGE = 30,
    SLOW_FRAME_MS = 15,
    SPELLS_TO_RECOVER = 10,
    LONGEST_STEP_MS = 100,
    SECONDS_BETWEEN_VISITS = 24,
    FLIGHT_SECONDS = 4, /* to a perch, and as long again from it */
    REST_SECONDS = 7,
    FLIGHT_UNITS = 420
};

typedef enum Source {
    FROM_HAND,
    FROM_CENTRE,
    FROM_BELOW,
    FROM_ABOVE,
    FROM_ANYWHERE /* it hangs in the air */
} Source;

/* Lengths are in thousandths of the window's shorter side, and times in seconds. */
typedef struct ParticleKind {
    const char *name;
    Speck shape;
    Source source;
    int count;
    float size;
    float speed;
    float fall;
    float life;
    float opacity;
    Colour colours[COLOUR_LIMIT];
} ParticleKind;

#define GOLDS CANDLE, BRIGHT_GOLD, AMBER
#define BLUSH 0xECD3CCFFU

static const ParticleKind KINDS[] = {
    {"dust", SPECK_MOTE, FROM_ANYWHERE, 70, 9, 14, 3, 9, 0.7F, {GOLDS}},
    {"fireflies", SPECK_MOTE, FROM_ANYWHERE, 26, 16, 30, -6, 6, 1, {GOLDS}},
    {"motes",
     SPECK_STAR,
     FROM_ANYWHERE,
     44,
     17,
     9,
     -1.5F,
     8,
     0.75F,
     {0xCFDAF2FFU, 0x9FB4E8FFU, 0xE6ECFAFFU}},
    {"pollen",
     SPECK_MOTE,
     FROM_ANYWHERE,
     60,
     12,
     26,
     2,
     8,
     0.85F,
     {CANDLE, BRIGHT_GOLD, 0xF2CF6BFFU}},
    {"butterfly",
     SPECK_BUTTERFLY,
     FROM_ANYWHERE,
     1,
     44,
     70,
     -5,
     9,
     1,
     {CREAM, BRIGHT_GOLD, 0xB9C8F0FFU}},
    {"leaf", SPECK_PETAL, FROM_ANYWHERE, 1, 40, 50, 14, 8, 1, {0x9CC47EFFU, 0xC9A24BFFU}},
    {"puff", SPECK_MOTE, FROM_HAND, 16, 70, 190, -30, 0.9F, 0.22F, {PARCHMENT}},
    {"sparkles", SPECK_STAR, FROM_HAND, 26, 42, 330, -200, 1.5F, 1, {GOLDS}},
    {"petals",
     SPECK_PETAL,
     FROM_BELOW,
     26,
     36,
     160,
     -560,
     2.6F,
     1,
     {BLUSH, 0xE3A5A4FFU, BRIGHT_GOLD}},
    {"burst", SPECK_STAR, FROM_CENTRE, 130, 50, 1300, 140, 2.6F, 1, {GOLDS, BLUSH}},
    {"confetti",
     SPECK_PAPER,
     FROM_ABOVE,
     150,
     26,
     220,
     420,
     5,
     1,
     {GOLDS, 0xC9A9A6FFU, TEAL, 0xC4544AFFU}},
};

static const float DRAG = 1.6F;
static const float LEAST_DENSITY = 0.125F;

static const ParticleKind *kind_named(const char *name) {
    for (int index = 0; index < COUNT_OF(KINDS); index++) {
        if (strcmp(KINDS[index].name, name) == 0) {
            return &KINDS[index];
        }
    }
    return NULL;
}

/* One of each of these comes by now and then, while pollen hangs in the air. */
static const char *const VISITORS[] = {"butterfly", "leaf"};

static bool has_visitors(const ParticleKind *air) {
    return air != NULL && strcmp(air->name, "pollen") == 0;
}

static bool is_at_home_in(const ParticleKind *kind, const ParticleKind *air) {
    for (int index = 0; index < COUNT_OF(VISITORS) && has_visitors(air); index++) {
        if (strcmp(kind->name, VISITORS[index]) == 0) {
            return true;
        }
    }
    return kind == air;
}

static const cJSON *perch_on(const Desk *desk, const escape_node *node) {
    return node != NULL ? cJSON_GetObjectItem(art_notes(&desk->house->art, node->art), "perch")
                        : NULL;
}

/* Each thing that has a perch is as likely as the next. */
static void choose_perch(const Desk *desk, Particle *butterfly) {
    int count = 0;
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_STAGE) {
        if (perch_on(desk, node) != NULL && g_random_int_range(0, ++count) == 0) {
            keep_id(butterfly->perch, node->id);
            butterfly->life = 2 * FLIGHT_SECONDS + REST_SECONDS;
        }
    }
}

/* How far a butterfly is from its perch: -1 as it comes, 0 while it rests, and 1 as it goes. */
static float remoteness_of(const Particle *particle) {
    float coming = fmaxf(1 - particle->age / FLIGHT_SECONDS, 0);
    float going = fmaxf(1 - (particle->life - particle->age) / FLIGHT_SECONDS, 0);
    return particle->perch[0] != '\0' ? going * going - coming * coming : 1;
}

static void fly_by_perch(const Desk *desk, Particle *butterfly) {
    const escape_node *node = node_of(desk, butterfly->perch);
    const cJSON *perch = perch_on(desk, node);
    if (perch == NULL) {
        butterfly->age = butterfly->life;
        return;
    }
    float reach = remoteness_of(butterfly) * FLIGHT_UNITS;
    float across = reach * (cosf(butterfly->phase) + 0.2F * sinf(butterfly->age * 2.3F));
    butterfly->place = desk_spot_of(desk, (float)node->x + art_number_at(perch, 0) + across,
                                    (float)node->y + art_number_at(perch, 1) - fabsf(reach) / 2);
}

static float chance(float minimum, float maximum) {
    return (float)g_random_double_range(minimum, maximum);
}

static Spot birthplace(const Desk *desk, Source source) {
    Area square = desk->staging.square;
    float across = square.x + chance(0, 1) * square.width;
    switch (source) {
    case FROM_HAND:
        return desk->hand.at;
    case FROM_CENTRE:
        return area_centre(square);
    case FROM_BELOW:
        return (Spot){across, square.y + chance(0.5F, 1) * square.height};
    case FROM_ABOVE:
        return (Spot){chance(0, 1) * desk->screen.width, chance(-0.4F, 0) * desk->screen.height};
    default:
        return (Spot){across, square.y + chance(0, 0.9F) * square.height};
    }
}

static void make(Desk *desk, const ParticleKind *kind) {
    Particles *particles = &desk->particles;
    if (particles->count == PARTICLE_LIMIT) {
        return;
    }
    int colour_count = 1;
    while (colour_count < COLOUR_LIMIT && kind->colours[colour_count] != 0) {
        colour_count++;
    }
    float angle = chance(0, TURN_RADIANS);
    float speed = kind->speed * chance(0.25F, 1);
    particles->list[particles->count++] = (Particle){
        .kind = kind,
        .colour = kind->colours[g_random_int_range(0, colour_count)],
        .place = birthplace(desk, kind->source),
        .velocity = {cosf(angle) * speed, sinf(angle) * speed},
        .size =
            kind->size * mix(0.4F, 1, (float)g_random_int_range(0, SIZE_STEPS) / (SIZE_STEPS - 1)),
        .life = kind->life * chance(0.6F, 1),
        .phase = angle,
    };
    if (kind->shape == SPECK_BUTTERFLY) {
        Particle *butterfly = &particles->list[particles->count - 1];
        butterfly->size = kind->size;
        choose_perch(desk, butterfly);
    }
}

static int count_of(const Particles *particles, const ParticleKind *kind) {
    return (int)((float)kind->count * particles->density);
}

void particles_release(Desk *desk, const char *name) {
    const ParticleKind *kind = kind_named(name);
    for (int made = 0; kind != NULL && made < count_of(&desk->particles, kind); made++) {
        make(desk, kind);
    }
}

static void move(Particle *particle, float seconds, float unit) {
    const ParticleKind *kind = particle->kind;
    float slowing = kind->source == FROM_ANYWHERE ? 1 : expf(-DRAG * seconds);
    float sway = sinf(particle->phase + particle->age * 1.7F) * fminf(kind->speed, 90);
    particle->age += seconds;
    particle->velocity.x *= slowing;
    particle->velocity.y = particle->velocity.y * slowing + kind->fall * seconds;
    particle->place.x += (particle->velocity.x + sway / 2) * seconds * unit;
    particle->place.y += particle->velocity.y * seconds * unit;
}

static void draw(Canvas *canvas, const Particle *particle, float unit) {
    const ParticleKind *kind = particle->kind;
    float size = ceilf(particle->size * unit);
    float part = fminf(particle->age / particle->life, 1);
    float brightness = kind->source == FROM_ANYWHERE
                           ? sinf(part * TURN_RADIANS / 2)
                           : fminf(fminf(particle->age * 10, 1), (1 - part) * 2.5F);
    Manner manner = {.fade = 1 - brightness * kind->opacity};
    float width = size;
    Spot place = particle->place;
    if (kind->shape == SPECK_PETAL || kind->shape == SPECK_PAPER) {
        width = fmaxf(fabsf(cosf(particle->phase + particle->age * 5)) * size, 2);
        manner.angle = (particle->phase + particle->age * 2) * 360 / TURN_RADIANS;
    } else if (kind->shape == SPECK_BUTTERFLY) {
        float flutter = fminf(fabsf(remoteness_of(particle)) * 20, 1);
        float beat = mix(sinf(particle->age * 2), sinf(particle->age * 16), flutter);
        width = size * (0.6F + 0.4F * beat);
        manner.fade = 1 - fminf(3 * brightness, 1);
        manner.angle = flutter * 29 * sinf(particle->phase + particle->age * 1.7F);
        place.y += flutter * sinf(particle->age * 5) * size * 0.2F;
    }
    shape_speck(canvas, kind->shape, particle->colour, size, area_about(place, width, size),
                manner);
}

static float unit_of(const Canvas *canvas) {
    return fminf(canvas->whole.width, canvas->whole.height) / 1000;
}

void particles_draw(Desk *desk, bool is_air) {
    for (int index = 0; index < desk->particles.count; index++) {
        const Particle *particle = &desk->particles.list[index];
        if ((particle->kind->source == FROM_ANYWHERE) == is_air) {
            draw(desk->canvas, particle, unit_of(desk->canvas));
        }
    }
}

void particles_move(Desk *desk) {
    Particles *particles = &desk->particles;
    Canvas *canvas = desk->canvas;
    const Art *art = &desk->house->art;
    const ParticleKind *air =
        kind_named(art_word_for(art, art_backdrop(art, view_of(desk)), "air"));
    /* A table draws its own, and is not to be woken for dust. */
    bool has_table = view_table(view_of(desk)) != NULL;
    air = canvas->is_still || canvas->has_contrast || has_table ? NULL : air;
    float seconds = (float)MIN(canvas->ambient_ms - particles->moved_ms, LONGEST_STEP_MS) / 1000;
    particles->moved_ms = canvas->ambient_ms;

    int kept = 0;
    int hanging = 0;
    for (int index = 0; index < particles->count; index++) {
        Particle *particle = &particles->list[index];
        bool hangs = particle->kind->source == FROM_ANYWHERE;
        bool belongs = is_at_home_in(particle->kind, air);
        if (particle->age < particle->life && (hangs ? belongs : !canvas->is_resting)) {
            move(particle, seconds, unit_of(canvas));
            if (particle->perch[0] != '\0') {
                fly_by_perch(desk, particle);
            }
            hanging += hangs;
            particles->list[kept++] = *particle;
        }
    }
    particles->count = kept;
    if (kept > hanging) {
        canvas_wake_in(canvas, 0);
    }
    if (air != NULL && ease_keep_stirring(canvas) && hanging < count_of(particles, air)) {
        make(desk, air);
    }
    for (int index = 0; index < COUNT_OF(VISITORS) && has_visitors(air); index++) {
        if (chance(0, SECONDS_BETWEEN_VISITS) < seconds) {
            make(desk, kind_named(VISITORS[index]));
        }
    }
}

void particles_judge_frame(Particles *particles, float took_ms) {
    particles->slow_frames += took_ms > SLOW_FRAME_MS;
    if (++particles->judged_frames < FRAMES_TO_JUDGE) {
        return;
    }
    particles->good_spells = particles->slow_frames == 0 ? particles->good_spells + 1 : 0;
    if (particles->slow_frames > FRAMES_TO_JUDGE / 3) {
        particles->density = fmaxf(particles->density / 2, LEAST_DENSITY);
    } else if (particles->good_spells >= SPELLS_TO_RECOVER) {
        particles->density = fminf(particles->density * 2, 1);
        particles->good_spells = 0;
    }
    particles->judged_frames = 0;
    particles->slow_frames = 0;
}
