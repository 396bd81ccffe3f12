/* Noting targets as they are drawn, and finding them again. */
#include "sdl/desk.h"

void targets_clear(Targets *targets) {
    targets->count = 0;
    targets->part = PART_CARD;
    targets->scroller = NO_SCROLLER;
}

/* As much as fits, in whole characters. */
static void keep_label(char kept[LABEL_SIZE], const char *label, const char *text) {
    g_snprintf(kept, LABEL_SIZE, "%s%s%s", label, text[0] != '\0' ? ": " : "", text);
    const char *end = NULL;
    g_utf8_validate(kept, -1, &end);
    kept[end - kept] = '\0';
}

Target *targets_add(Desk *desk, Area area, Command command, int number, const char *label) {
    Targets *targets = &desk->targets;
    /* The last place is never counted: it takes what is only measured, and what does not fit. */
    bool is_kept = !desk->canvas->is_measuring && targets->count < TARGET_LIMIT - 1;
    Target *target = &targets->list[is_kept ? targets->count++ : TARGET_LIMIT - 1];
    *target = (Target){.command = command,
                       .number = number,
                       .area = area,
                       .seen = area_overlap(area, desk->canvas->clip),
                       .part = targets->part,
                       .scroller = targets->scroller,
                       .is_stop = command != COMMAND_NOTHING};
    keep_label(target->label, label, "");
    return target;
}

Target *targets_add_for(Desk *desk, const escape_node *node, Area area, Command command, int number,
                        const char *label) {
    Target *target = targets_add(desk, area, command, number, label);
    keep_id(target->id, node->id);
    return target;
}

Target *targets_add_node(Desk *desk, Area area, Command command, const escape_node *node) {
    Target *target = targets_add_for(desk, node, area, command, 0, "");
    keep_label(target->label, node->label, node->text);
    target->is_stop = node->verbs != 0;
    return target;
}

Target *targets_add_step(Desk *desk, Area area, const escape_node *node, int step) {
    Target *target =
        targets_add_for(desk, node, area, COMMAND_STEP, step, step > 0 ? "Next" : "Previous");
    target->is_stop = false;
    return target;
}

bool target_is_same(const Target *first, const Target *second) {
    return first != NULL && second != NULL && first->command == second->command &&
           first->number == second->number && is_same_id(first->id, second->id);
}

const Target *targets_find(const Desk *desk, const Target *like) {
    for (int index = 0; index < desk->targets.count; index++) {
        if (target_is_same(&desk->targets.list[index], like)) {
            return &desk->targets.list[index];
        }
    }
    return NULL;
}

const Target *targets_of_node(const Desk *desk, const char *id) {
    for (int index = 0; id[0] != '\0' && index < desk->targets.count; index++) {
        if (is_same_id(desk->targets.list[index].id, id)) {
            return &desk->targets.list[index];
        }
    }
    return NULL;
}

const Target *targets_under(const Desk *desk, Spot spot) {
    for (int index = desk->targets.count - 1; index >= 0; index--) {
        const Target *target = &desk->targets.list[index];
        if (!area_holds(target->seen, spot)) {
            continue;
        }
        const escape_node *node = node_of(desk, target->id);
        bool lets_through = node != NULL && node->region == ESCAPE_REGION_STAGE &&
                            node->verbs == 0 && node->role != ESCAPE_ROLE_BUTTON;
        if (!lets_through) {
            return target;
        }
    }
    return NULL;
}

const Target *targets_search(const Desk *desk, Spot spot, bool (*is_wanted)(const escape_node *)) {
    for (int index = desk->targets.count - 1; index >= 0; index--) {
        const Target *target = &desk->targets.list[index];
        if (!area_holds(target->seen, spot)) {
            continue;
        }
        const escape_node *node = node_of(desk, target->id);
        if (node != NULL && is_wanted(node)) {
            return targets_of_node(desk, node->id);
        }
        if (target->command == COMMAND_NOTHING) {
            break;
        }
    }
    return NULL;
}

bool target_is_hovered(const Desk *desk, const Target *target) {
    return desk->attention.has_hovered && target_is_same(&desk->attention.hovered, target);
}
