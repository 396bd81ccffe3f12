/* A ring of events, captioned only when they are taken. */
#include "core/events.h"

#include "core/typed_text.h"

Event *events_add(Events *events, const Cue *cue, int seats, int actor, Blank detail) {
    Event *event = &events->ring[events->oldest];
    *event =
        (Event){.cue = cue, .detail = detail, .actor = (uint8_t)actor, .seats = (uint8_t)seats};
    events->oldest = (uint8_t)((events->oldest + 1) % EVENT_CAPACITY);
    return event;
}

void event_describe(const Event *event, const char *actor, const escape_language *language,
                    escape_event *described) {
    const Cue *cue = event->cue;
    *described = (escape_event){.size = sizeof *described,
                                .effects = cue->effects,
                                .tone = cue->tone,
                                .semitones = event->semitones,
                                .pan = event->pan,
                                .extra_volume = event->extra_volume,
                                .extra_force = event->extra_force};
    text_store(described->name, sizeof described->name, cue->name);
    Words words = {
        .memory = described->caption, .capacity = sizeof described->caption, .language = language};
    SAY(&words, cue->caption, VERBATIM(actor), event->detail);
}

bool events_take(Events *events, int seat, Event *taken) {
    for (int age = 0; age < EVENT_CAPACITY; age++) {
        Event *event = &events->ring[(events->oldest + age) % EVENT_CAPACITY];
        if (has_bit(event->seats, seat)) {
            event->seats = (uint8_t)(event->seats & ~(1U << seat));
            *taken = *event;
            return true;
        }
    }
    return false;
}
