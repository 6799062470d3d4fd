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
// A cosmetic component counts for nothing here.
//
// The order of rows is state. It follows from the changes alone, and never from the number of a
// group or of a map.
#pragma once

#include "buffer.h"

#include <stoa/array.h>
#include <stoa/entities.h>

enum {
    STOA__KEY_SLOTS_A_GROUP = 16 // A second probe is a mispredicted branch in every add.
};

typedef struct stoa__group {
    uint64_t key;   // The exclusive or of its maps' keys, which one change updates in one step.
    uint64_t types; // The or of their bits.
    uint16_t *maps; // By number. Those that keep their own order come last.
    uint16_t map_count, sorted_count; // With none to sort, it lists no entities.
    bool has_changed;                 // Since the last regrouping.
    bool is_listed;                   // In stoa__groups.order.

    stoa_entity *tail;
    uint32_t *page_rows; // For each page, its first row in each of the sorted maps.
    uint32_t tail_count, tail_capacity, page_count, page_capacity;
} stoa__group;

// Group 0 has no components.
typedef struct stoa__groups {
    stoa__group *all;
    uint32_t count, capacity;
    uint32_t *by_key; // A hash table of their numbers plus one.
    uint32_t kept;    // How many there were after empty ones were last dropped.

    // Those that have a tail, in the order of the tails, and those that have changed.
    uint32_t *order;
    uint32_t order_count;
    bool are_sorted; // Nothing has changed since the last regrouping.

    // The last entity to be changed is in no tail until another is, so it joins only one group
    // however many components it gains or loses. Its record's group is out of date until then.
    stoa_entity open;
    uint32_t open_group;

    stoa__buffer scratch;
} stoa__groups;

static inline bool stoa__is_open(const stoa__groups *groups, stoa_entity entity) {
    return entity.bits && stoa_same_entity(groups->open, entity);
}

static inline uint32_t stoa__paged_rows(const stoa__group *group) {
    return group->page_count * STOA__PAGE_ROWS;
}

static inline uint32_t *stoa__page_rows(const stoa__group *group, uint32_t page) {
    return group->page_rows + (size_t)page * group->sorted_count;
}

static inline uint32_t *stoa__page_row_in(const stoa__group *group, uint32_t page,
                                          const stoa__map *map) {
    uint32_t i = 0;
    while (group->maps[i] != map->number) i++;
    return stoa__page_rows(group, page) + i;
}

static inline bool stoa__reserve_pages(stoa__group *group, uint32_t count) {
    return stoa__reserve(&group->page_rows, &group->page_capacity, count,
                         group->sorted_count * sizeof *group->page_rows);
}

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
        uint32_t found = groups->by_key[at & (STOA__KEY_SLOTS_A_GROUP * groups->capacity - 1)];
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

bool stoa__spawn_rows(stoa_world *world, stoa_entity picked); // Brings its id to life.
bool stoa__add_row(stoa_world *world, stoa__map *map, stoa_entity entity, const void *value);
bool stoa__remove_row(stoa_world *world, stoa__map *map, stoa_entity entity);
bool stoa__destroy_rows(stoa_world *world, stoa_entity entity); // And retires its id.
bool stoa__close_open_entity(stoa_world *world);

// regroup.c

// If there is no memory, it returns false and leaves a world that is sound but not sorted.
bool stoa__regroup(stoa_world *world);
