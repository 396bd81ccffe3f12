/* Raise this whenever the same actions would lead to another game. A replay is refused under other
 * rules, and servers hand a room from one version to another only as a snapshot. */
#ifndef CORE_RULES_VERSION_H
#define CORE_RULES_VERSION_H

enum {
    RULES_VERSION = 1
};

#endif
