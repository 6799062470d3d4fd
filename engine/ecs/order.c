// The canonical order of systems: by phase, then by `after` and `before`, then as they were added.
#include "state.h"

#include <stdlib.h>

// A system while it is sorted. Numbers are places in the world's list as it stands.
typedef struct node {
    stoa__system *system;
    uint32_t after, beside, before; // Or STOA__OUTSIDE.
    uint32_t rank;                  // Of those that are free to run, the lowest goes first.
    uint32_t blockers;              // Systems not yet placed that name this one in `before`.
    uint32_t place;                 // In the new order, or STOA__OUTSIDE until it has one.
} node;

static uint32_t phase_of(const stoa__system *system) {
    return system->desc.phase ? system->desc.phase : STOA_PHASE_COUNT;
}

static bool find_named(const stoa_world *world, const stoa__system *system, const char *name,
                       bool is_earlier, uint32_t *place, stoa_error *err) {
    const char *word = is_earlier ? "after" : "before";
    const stoa__system *other = name ? stoa__find_system(world, name) : NULL;
    *place = other ? other->position : STOA__OUTSIDE;
    if (name && !other)
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "system %s runs %s %s, but none has that name",
                         system->desc.name, word, name);
    if (other && phase_of(is_earlier ? other : system) > phase_of(is_earlier ? system : other))
        return stoa_fail(err, STOA_ERR_USAGE, "system %s cannot run %s %s, whose phase is %s",
                         system->desc.name, word, name, is_earlier ? "later" : "earlier");
    return true;
}

static bool link_nodes(const stoa_world *world, node *nodes, stoa_error *err) {
    for (uint32_t i = 0; i < world->system_count; i++) {
        stoa__system *system = nodes[i].system = world->systems[i];
        if (!find_named(world, system, system->desc.after, true, &nodes[i].after, err) ||
            !find_named(world, system, system->desc.beside, true, &nodes[i].beside, err) ||
            !find_named(world, system, system->desc.before, false, &nodes[i].before, err))
            return false;
        if (nodes[i].before != STOA__OUTSIDE) nodes[nodes[i].before].blockers++;
        nodes[i].place = STOA__OUTSIDE;
    }
    return true;
}

// One that must run before another moves up to it, and does not hold that one back.
static uint32_t rank_of(const node *nodes, uint32_t count, uint32_t index) {
    uint32_t phase = phase_of(nodes[index].system), least = index;
    for (uint32_t at = index, steps = 0;
         at != STOA__OUTSIDE && phase_of(nodes[at].system) == phase && steps < count;
         at = nodes[at].before, steps++)
        if (at < least) least = at;
    return phase * STOA_MAX_SYSTEMS + least;
}

static bool is_waiting(const node *nodes, uint32_t index) {
    return index != STOA__OUTSIDE && nodes[index].place == STOA__OUTSIDE;
}

// A system not yet placed that must run earlier, or STOA__OUTSIDE.
static uint32_t find_blocker(const node *nodes, uint32_t index) {
    if (is_waiting(nodes, nodes[index].after)) return nodes[index].after;
    if (is_waiting(nodes, nodes[index].beside)) return nodes[index].beside;
    if (!nodes[index].blockers) return STOA__OUTSIDE;
    uint32_t other = 0;
    while (!is_waiting(nodes, other) || nodes[other].before != index) other++;
    return other;
}

// Every system that is left has a blocker, so following them ends in a cycle.
static bool refuse_cycle(const node *nodes, uint32_t count, stoa_error *err) {
    uint32_t first = 0;
    while (!is_waiting(nodes, first)) first++;
    for (uint32_t steps = 0; steps < count; steps++) first = find_blocker(nodes, first);
    stoa_error told;
    stoa_fail(&told, STOA_ERR_USAGE, "the order of systems has a cycle: %s",
              nodes[first].system->desc.name);
    uint32_t at = first;
    do {
        at = find_blocker(nodes, at);
        stoa_fail(&told, told.code, "%s after %s", told.message, nodes[at].system->desc.name);
    } while (at != first);
    return stoa_fail(err, told.code, "%s", told.message);
}

static bool place_nodes(node *nodes, uint32_t count, stoa_error *err) {
    for (uint32_t i = 0; i < count; i++) nodes[i].rank = rank_of(nodes, count, i);
    for (uint32_t place = 0; place < count; place++) {
        node *next = NULL;
        for (uint32_t i = 0; i < count; i++)
            if (is_waiting(nodes, i) && (!next || nodes[i].rank < next->rank) &&
                !nodes[i].blockers && find_blocker(nodes, i) == STOA__OUTSIDE)
                next = &nodes[i];
        if (!next) return refuse_cycle(nodes, count, err);
        next->place = place;
        if (next->before != STOA__OUTSIDE) nodes[next->before].blockers--;
    }
    return true;
}

// A restored save may have brought events, which know their senders by position.
static void adopt_order(stoa_world *world, const node *nodes) {
    for (uint32_t i = 0; i < world->system_count; i++) {
        world->systems[nodes[i].place] = nodes[i].system;
        nodes[i].system->position = nodes[i].place;
    }
    for (stoa__map *queue = world->maps; queue < world->maps + world->map_count; queue++)
        for (uint32_t row = 0; queue->type->role == STOA_ROLE_EVENT && row < queue->count; row++)
            if (queue->senders[row] != STOA__OUTSIDE)
                queue->senders[row] = nodes[queue->senders[row]].place;
    world->needs_sorting = false;
}

bool stoa_world_sort_systems(stoa_world *world, stoa_error *err) {
    if (!world->needs_sorting) return true;
    node *nodes = calloc(world->system_count, sizeof *nodes);
    if (!nodes) return stoa_fail_memory(err);
    bool sorted = link_nodes(world, nodes, err) && place_nodes(nodes, world->system_count, err);
    if (sorted) adopt_order(world, nodes);
    free(nodes);
    return sorted;
}
