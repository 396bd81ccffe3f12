/* The guests' folders. The gateway works in its data folder, so all paths are from there.
 *
 *   guests-1/HASH   kept for the key with that SHA-256; the number is this layout's version
 *   passing/VISIT   for a guest who is not remembered, until they leave
 */
#ifndef SSH_FOLDERS_H
#define SSH_FOLDERS_H

#include "ssh/options.h"

enum {
    KEY_NAME_SIZE = 2 * 32 + 1
};

typedef struct Folder {
    int descriptor; /* which holds a lock that keeps it from expiring */
    bool is_kept;
    char path[sizeof "guests-1/" + KEY_NAME_SIZE];
} Folder;

/* Makes the data folder, goes into it, and clears what a crash has left. Gives a descriptor that
 * keeps other gateways out; or -1, once it has said why. */
int folders_begin(const Options *options);

/* The key's own folder. With no key (""), or no place for another, a passing one. False, with errno
 * set, if there can be neither. */
bool folders_enter(const Options *options, const char *key_name, int64_t visit, Folder *folder);
void folders_leave(Folder *folder);

/* For the listener to call when a visit's process has ended, in case it never left. */
void folders_remove_passing(int64_t visit);

/* Removes those that nobody has used for too long. */
void folders_expire(const Options *options);

#endif
