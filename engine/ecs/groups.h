// A group is the entities that have one set of components. Its rows lie in the same order in each
// of its maps, so a query needs a look-up for each run of them and not for each entity.
//
// A map has no gaps, so a group cannot grow where it lies. Its rows are cut into pages of one size,
// which can change places, and a tail of those left over:
//
//     position  | A0 | A1 | B0 | A2 | B1 | tail of A | tail of C | tail of B |
//     velocity  | A0 | A1 | A2 | tail of A |
//
// Pages are always in order: an entity that leaves one gives its rows to an entity of the tail.
// Changes do disorder the tails, and stoa__regroup sorts them and cuts new pages from them. Its
// cost therefore follows the number of changes and of groups, and not the number of entities.
//
// The order of rows is state. It follows from the changes alone, and never from the number of a
// group or of a map.
#pragma once

#include "buffer.h"

#include <stoa/entities.h>

#define STOA__IN_PAGE UINT32_MAX // As stoa__record.place.

typedef struct stoa__group {
    uint64_t key;   // The exclusive or of its maps' keys, which one change updates in one step.
    uint64_t types; // The or of their bits.
    uint16_t *maps; // By number. Those that keep their own order come last.
    uint16_t map_count, sorted_count; // With none to sort, it lists no entities.
    bool has_changed;                 // Since the last regrouping.
    bool is_listed;                   // In stoa__groups.order.

    stoa_entity *tail;
    stoa_entity *firsts; // Of its pages.
    uint32_t tail_count, tail_capacity, page_count, page_capacity;
} stoa__group;

// Group 0 has no components.
typedef struct stoa__groups {
    stoa__group *all;
    uint32_t count, capacity;
    uint32_t *by_key; // A hash table of numbers plus one, with twice the capacity.
    uint32_t kept;    // How many there were after empty ones were last dropped.

    // Those that have a tail, in the order of the tails, and those that have changed.
    uint32_t *order;
    uint32_t order_count;
    bool are_sorted; // Nothing has changed since the last regrouping.

    stoa__buffer scratch;
} stoa__groups;

// groups.c

bool stoa__groups_init(stoa__groups *groups);
void stoa__groups_release(stoa__groups *groups);

// Forgets every entity.
void stoa__groups_clear(stoa__groups *groups);

// Makes the group that differs from another by one map. Returns STOA__NO_ROW if there is no memory.
uint32_t stoa__groups_add(stoa__groups *groups, uint32_t from, const stoa__map *map);

// Drops the empty groups once they outnumber the rest. It renumbers the others.
void stoa__groups_prune(stoa_world *world);

// The group that differs from another by one map, made if need be; or STOA__NO_ROW.
static inline uint32_t stoa__groups_toggle(stoa__groups *groups, uint32_t from,
                                           const stoa__map *map) {
    uint64_t key = groups->all[from].key ^ map->key;
    for (uint32_t at = (uint32_t)key;; at++) {
        uint32_t found = groups->by_key[at & (2 * groups->capacity - 1)];
        if (!found) return stoa__groups_add(groups, from, map);
        if (groups->all[found - 1].key == key) return found - 1;
    }
}

static inline void stoa__groups_note_change(stoa__groups *groups, stoa__group *group) {
    if (group->has_changed) return;
    if (!group->is_listed) groups->order[groups->order_count++] = (uint32_t)(group - groups->all);
    group->has_changed = group->is_listed = true;
    groups->are_sorted = false;
}

// rows.c: changes to one entity. One that finds no memory returns false and changes nothing.

bool stoa__add_row(stoa_world *world, stoa__map *map, stoa_entity entity, const void *value);
bool stoa__remove_row(stoa_world *world, stoa__map *map, stoa_entity entity);
bool stoa__destroy_rows(stoa_world *world, stoa_entity entity); // And retires its id.

// regroup.c

// If there is no memory, it returns false and leaves a world that is sound but not sorted.
bool stoa__regroup(stoa_world *world);
