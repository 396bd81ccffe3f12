/* Requests that carry a seat's token: its files, and the routes of its game master. */
#ifndef SERVER_ROOMS_ERRANDS_H
#define SERVER_ROOMS_ERRANDS_H

#include "rooms/state.h"

/* A caller whose token has been checked, in their room. */
typedef struct Visit {
    Room *room;
    Caller *caller;
    const Job *vouch; /* which has their `seat` */
} Visit;

/* Queues a job with the caller's token and file name. Null if it has answered them instead. */
Job *errand_ask_store(Hub *hub, Caller *caller, JobKind kind, const char *code);

/* Whoever waits for the job. Null if they have left, or have now been told that it failed. */
Caller *errand_take_caller(Hub *hub, const Job *job);

void errand_finish_vouch(Hub *hub, const Job *vouch);

/* ---- service_errands.c ------------------------------------------------------------------ */

void service_answer(const Visit *visit);

/* ---- media_errands.c -------------------------------------------------------------------- */

void media_take_upload(const Visit *visit);
void media_finish_keeping(Hub *hub, const Job *job);
void media_finish_fetching(Hub *hub, const Job *job);

#endif
