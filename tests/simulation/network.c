/* Links, which carry frames in order and after a delay, unless the storm has other ideas. */
#include "simulation/parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_LATENCY_MS = 40,
    MOST_LATENESS_MS = 3000,
    MOST_HANDSHAKE_MS = 16000 /* for which a client waits */
};

struct Frame {
    Frame *next;
    FrameKind kind;
    int64_t due_ms;
    size_t length;
    char text[];
};

/* After every frame that is due no later. */
static void insert(Stream *stream, FrameKind kind, const char *text, size_t length,
                   int64_t due_ms) {
    Frame *frame = must_have(malloc(sizeof *frame + length));
    Frame **place = &stream->first;
    while (*place != NULL && (*place)->due_ms <= due_ms) {
        place = &(*place)->next;
    }
    *frame = (Frame){.next = *place, .kind = kind, .due_ms = due_ms, .length = length};
    memcpy(frame->text, text, length);
    *place = frame;
}

static Frame *take_first(Stream *stream) {
    Frame *frame = stream->first;
    stream->first = frame->next;
    return frame;
}

static void empty(Stream *stream) {
    while (stream->first != NULL) {
        free(take_first(stream));
    }
}

static void carry(Link *link, Stream *stream, FrameKind kind, const char *text, size_t length) {
    Run *run = link->run;
    int64_t due_ms = run->now_ms + link->latency_ms;
    bool is_exposed = kind == FRAME_TEXT && !stream->is_dead;
    if (is_exposed && storm_befalls_message(run, MESSAGE_DROPPED)) {
        return;
    }
    if (is_exposed && storm_befalls_message(run, MESSAGE_REPEATED)) {
        int lateness_ms = roll(run, 2) == 0 ? 0 : roll(run, MOST_LATENESS_MS);
        insert(stream, kind, text, length, due_ms + lateness_ms);
    }
    if (is_exposed && storm_befalls_message(run, MESSAGE_OVERTAKEN)) {
        due_ms += roll(run, MOST_LATENESS_MS);
    }
    insert(stream, kind, text, length, due_ms);
}

static void hold_up_opening(Link *link) {
    if (link->is_slow_to_open) {
        link->up.stalled_until_ms = link->run->now_ms + roll(link->run, MOST_HANDSHAKE_MS);
    }
}

Link *link_dial(Player *player) {
    Run *run = player->pair->run;
    Link *link = must_have(malloc(sizeof *link));
    *link = (Link){.run = run,
                   .next = run->links,
                   .number = ++run->link_count,
                   .latency_ms = 1 + roll(run, MOST_LATENCY_MS),
                   .player = player,
                   .is_open_at_client = true};
    link->up.is_dead = run->now_ms < player->pair->offline_until_ms;
    link->is_slow_to_open = !link->up.is_dead && storm_befalls_handshake(run);
    hold_up_opening(link);
    run->links = link;
    run_trace(run, "%s dials link %d", player->name, link->number);
    carry(link, &link->up, FRAME_OPEN, "", 0);
    return link;
}

void link_send_up(Link *link, FrameKind kind, const char *text, size_t length) {
    if (link->is_established || kind != FRAME_TEXT) {
        carry(link, &link->up, kind, text, length);
    } else {
        insert(&link->unsent, kind, text, length, 0);
    }
}

void link_send_down(Link *link, FrameKind kind, const char *text, size_t length) {
    carry(link, &link->down, kind, text, length);
}

void link_cut(Link *link) {
    Stream *streams[] = {&link->up, &link->down};
    for (int index = 0; index < COUNT_OF(streams); index++) {
        empty(streams[index]);
        insert(streams[index], FRAME_CLOSE, "", 0, link->run->now_ms + 1 + roll(link->run, 2000));
    }
    /* What either end sends until it finds out goes nowhere. */
    link->latency_ms = HOUR_MS;
}

/* ---- Arriving --------------------------------------------------------------------------- */

static void establish(Link *link) {
    link->is_established = true;
    hold_up_opening(link);
    while (link->unsent.first != NULL) {
        Frame *frame = take_first(&link->unsent);
        link_send_up(link, FRAME_TEXT, frame->text, frame->length);
        free(frame);
    }
}

static void reach_client(Link *link, const Frame *frame) {
    if (!link->is_open_at_client) {
        return;
    }
    if (frame->kind == FRAME_OPEN) {
        establish(link);
    } else if (frame->kind == FRAME_CLOSE) {
        run_trace(link->run, "%s finds link %d closed", link->player->name, link->number);
        session_lose_socket(&link->player->session);
    } else {
        run_trace(link->run, "%s gets on link %d: %.*s", link->player->name, link->number,
                  (int)frame->length, frame->text);
        client_hear(link->player, frame->text, frame->length);
    }
}

static void reach_server(Link *link, const Frame *frame) {
    const Run *run = link->run;
    if (frame->kind == FRAME_OPEN) {
        host_accept(link);
    } else if (frame->kind == FRAME_CLOSE) {
        host_hear_close(link);
    } else if (link->is_open_at_server) {
        run_trace(run, "the server gets on %s's link %d: %.*s", link->player->name, link->number,
                  (int)frame->length, frame->text);
        (run->plant.receive != NULL ? run->plant.receive : host_receive)(link, frame->text,
                                                                         frame->length);
    } else if (run->host.is_up) {
        link_send_down(link, FRAME_CLOSE, "", 0);
    }
}

static int64_t stream_deadline(const Stream *stream) {
    if (stream->first == NULL || stream->is_dead) {
        return ESCAPE_NEVER;
    }
    return greatest(stream->first->due_ms, stream->stalled_until_ms);
}

static void deliver(Link *link, Stream *stream, void (*reach)(Link *link, const Frame *frame)) {
    while (stream_deadline(stream) <= link->run->now_ms) {
        Frame *frame = take_first(stream);
        reach(link, frame);
        free(frame);
    }
}

int64_t network_deadline(const Run *run) {
    int64_t deadline_ms = ESCAPE_NEVER;
    for (const Link *link = run->links; link != NULL; link = link->next) {
        deadline_ms = least(deadline_ms, stream_deadline(&link->up));
        deadline_ms = least(deadline_ms, stream_deadline(&link->down));
    }
    return deadline_ms;
}

static void remove_link(Link **place) {
    Link *link = *place;
    *place = link->next;
    empty(&link->up);
    empty(&link->down);
    empty(&link->unsent);
    buffer_clear(&link->shown);
    free(link);
}

void network_step(Run *run) {
    Link **place = &run->links;
    while (*place != NULL) {
        Link *link = *place;
        deliver(link, &link->up, reach_server);
        deliver(link, &link->down, reach_client);
        if (link->is_open_at_client || link->is_open_at_server) {
            place = &link->next;
        } else {
            remove_link(place);
        }
    }
}

void network_clear(Run *run) {
    while (run->links != NULL) {
        remove_link(&run->links);
    }
}
