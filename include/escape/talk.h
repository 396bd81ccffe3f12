/* Chat, cursors and pings. They are not game state: no save, hash, replay or photo holds them.
 *
 * A talk lives in the host's memory, and can be moved, as a game can. Its times are on the
 * game's clock. Name it in an escape_view_request to have it shown.
 */
#ifndef ESCAPE_TALK_H
#define ESCAPE_TALK_H

#include <escape/game.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    ESCAPE_CHAT_MESSAGES = 50 /* older ones are forgotten */
};

enum {
    ESCAPE_POINTER_CURSOR, /* shown to the partner for 2 s */
    ESCAPE_POINTER_PING    /* shown to both for 5 s */
};

/* The memory with which a talk never asks for more. */
ESCAPE_API size_t escape_talk_size(void);

/* The least that a talk starts in. When escape_talk_say answers ESCAPE_NEEDS_MEMORY, move it to
 * any larger block, call escape_talk_resize, and say it again. */
ESCAPE_API size_t escape_talk_least_size(void);

ESCAPE_API escape_result escape_talk_create(void *memory, size_t size, escape_talk **talk);

ESCAPE_API escape_result escape_talk_resize(escape_talk *talk, size_t size);

/* Adds a message, cleaned by escape_clean_text, of at most ESCAPE_TEXT_BYTES. */
ESCAPE_API escape_result escape_talk_say(escape_talk *talk, uint32_t seat, const char *text);

/* Points at a place on the stage. */
ESCAPE_API escape_result escape_talk_point(escape_talk *talk, uint32_t seat, uint32_t pointer,
                                           escape_point place, int64_t time_ms);

/* The first time after `time_ms` when a pointer fades from the view, or ESCAPE_NEVER. */
ESCAPE_API int64_t escape_talk_deadline(const escape_talk *talk, int64_t time_ms);

/* Copies a player's text as the game would keep it: trimmed, with control characters turned to
 * spaces and direction overrides dropped. Refuses what is empty, is not UTF-8, or does not fit
 * in `capacity` with its terminator. */
ESCAPE_API escape_result escape_clean_text(const char *text, char *clean, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
