/* A ring of events, captioned only when they are taken. */
#include "core/events.h"

#include "core/typed_text.h"

void events_add(Events *events, const Cue *cue, int seats, int actor, Blank detail) {
    events->ring[events->oldest] = (Event){cue, detail, (uint8_t)actor, (uint8_t)seats};
    events->oldest = (uint8_t)((events->oldest + 1) % EVENT_CAPACITY);
}

void event_describe(const Cue *cue, const char *actor, Blank detail,
                    const escape_language *language, escape_event *event) {
    *event = (escape_event){.size = sizeof *event, .effects = cue->effects, .tone = cue->tone};
    text_store(event->name, sizeof event->name, cue->name);
    Words words = {
        .memory = event->caption, .capacity = sizeof event->caption, .language = language};
    SAY(&words, cue->caption, VERBATIM(actor), detail);
}

bool events_take(Events *events, int seat, const char *const names[ESCAPE_SEAT_COUNT],
                 const escape_language *language, escape_event *taken) {
    for (int age = 0; age < EVENT_CAPACITY; age++) {
        Event *event = &events->ring[(events->oldest + age) % EVENT_CAPACITY];
        if (has_bit(event->seats, seat)) {
            event->seats = (uint8_t)(event->seats & ~(1U << seat));
            event_describe(event->cue, names[event->actor], event->detail, language, taken);
            return true;
        }
    }
    return false;
}
