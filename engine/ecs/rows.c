// Adds and removes one entity's rows, and keeps every page in order as it does; see groups.h.
#include "state.h"

#include <stdlib.h>

static inline bool make_room_in_tail(stoa__group *group, uint32_t more) {
    return group->tail_count + more <= group->tail_capacity ||
           stoa__reserve(&group->tail, &group->tail_capacity, group->tail_count + more,
                         sizeof *group->tail);
}

// Makes the group's last page its tail, by moving it to the end of each map's pages.
static bool break_last_page(stoa_world *world, stoa__group *group) {
    if (!make_room_in_tail(group, STOA__PAGE_ROWS)) return false;
    stoa_entity first = group->firsts[--group->page_count];
    for (uint32_t i = 0; i < group->sorted_count; i++) {
        stoa__map *map = &world->maps[group->maps[i]];
        uint32_t page = stoa__map_find(map, first) / STOA__PAGE_ROWS, last = --map->page_count;
        if (!i)
            memcpy(group->tail, map->ids + page * STOA__PAGE_ROWS, STOA__PAGE_ROWS * sizeof first);
        if (page == last) continue;
        stoa__map_swap(map, page * STOA__PAGE_ROWS, last * STOA__PAGE_ROWS, STOA__PAGE_ROWS);
        map->pages[page] = map->pages[last];
    }
    for (; group->tail_count < STOA__PAGE_ROWS; group->tail_count++)
        stoa__record_of(&world->ids, group->tail[group->tail_count])->place = group->tail_count;
    stoa__groups_note_change(&world->groups, group);
    return true;
}

// After this, nothing in leaving the group can fail.
static inline bool prepare_to_leave(stoa_world *world, const stoa__record *record) {
    stoa__group *group = &world->groups.all[record->group];
    return !group->sorted_count || group->tail_count || break_last_page(world, group);
}

// The last of the tail takes the entity's place in the group. Returns it.
static inline stoa_entity leave_group(stoa_world *world, stoa__group *group, uint32_t place) {
    stoa_entity heir = group->tail[--group->tail_count];
    stoa__record_of(&world->ids, heir)->place = place;
    if (place != STOA__IN_PAGE) group->tail[place] = heir;
    stoa__groups_note_change(&world->groups, group);
    return heir;
}

static inline void note_first(stoa__group *group, const stoa__map *map, uint32_t row) {
    if (row % STOA__PAGE_ROWS == 0)
        group->firsts[map->pages[row / STOA__PAGE_ROWS].number] = map->ids[row];
}

// Removes the entity's row from a map of the group that it has left.
static inline void drop_row(stoa__group *group, stoa__map *map, stoa_entity entity,
                            stoa_entity heir, bool was_in_page) {
    uint32_t row = stoa__map_find(map, entity);
    stoa__index_remove(&map->index, entity, row);
    if (was_in_page) {
        uint32_t heirs_row = stoa__map_find(map, heir);
        stoa__map_move(map, heirs_row, row);
        note_first(group, map, row);
        row = heirs_row;
    }
    stoa__map_close_gap(map, row);
}

// `lost` is the map that the new group lacks, or NULL.
static inline void change_group(stoa_world *world, stoa_entity entity, stoa__record *record,
                                uint32_t number, stoa__map *lost) {
    stoa__group *from = &world->groups.all[record->group], *to = &world->groups.all[number];
    bool was_in_page = from->sorted_count && record->place == STOA__IN_PAGE;
    stoa_entity heir = from->sorted_count ? leave_group(world, from, record->place) : entity;
    for (uint32_t i = 0; was_in_page && i < from->sorted_count; i++) {
        stoa__map *map = &world->maps[from->maps[i]];
        if (map == lost) continue;
        uint32_t row = stoa__map_find(map, entity);
        stoa__map_swap(map, row, stoa__map_find(map, heir), 1);
        note_first(from, map, row);
    }
    if (lost) drop_row(from, lost, entity, heir, was_in_page && !lost->type->keeps_order);
    record->group = number;
    if (!to->sorted_count) return;
    record->place = to->tail_count;
    to->tail[to->tail_count++] = entity;
    stoa__groups_note_change(&world->groups, to);
}

// Returns the group with that one map more or less, with room in it; or STOA__NO_ROW.
static inline uint32_t prepare_to_join(stoa_world *world, const stoa__record *record,
                                       const stoa__map *map) {
    uint32_t number = stoa__groups_toggle(&world->groups, record->group, map);
    return number != STOA__NO_ROW && make_room_in_tail(&world->groups.all[number], 1)
               ? number
               : STOA__NO_ROW;
}

bool stoa__add_row(stoa_world *world, stoa__map *map, stoa_entity entity, const void *value) {
    stoa__record *record = stoa__ids_find(&world->ids, entity);
    if (!record) return true;
    uint32_t row = world->groups.all[record->group].types & map->bit ? stoa__map_find(map, entity)
                                                                     : STOA__NO_ROW;
    if (row != STOA__NO_ROW) {
        memmove(stoa__map_value(map, row), value, map->value_size);
        return true;
    }
    // The value is copied first, as it may lie in a row that is about to move.
    uint32_t number = prepare_to_join(world, record, map);
    if (number == STOA__NO_ROW || !stoa__map_add(map, entity, value)) return false;
    if (!prepare_to_leave(world, record)) {
        stoa__map_remove(map, entity, map->count - 1);
        return false;
    }
    change_group(world, entity, record, number, NULL);
    return true;
}

bool stoa__remove_row(stoa_world *world, stoa__map *map, stoa_entity entity) {
    if (stoa__map_find(map, entity) == STOA__NO_ROW) return true;
    stoa__record *record = stoa__record_of(&world->ids, entity);
    uint32_t number = prepare_to_join(world, record, map);
    if (number == STOA__NO_ROW || !prepare_to_leave(world, record)) return false;
    change_group(world, entity, record, number, map);
    return true;
}

bool stoa__destroy_rows(stoa_world *world, stoa_entity entity) {
    stoa__record *record = stoa__ids_find(&world->ids, entity);
    if (!record) return true;
    if (!prepare_to_leave(world, record)) return false;
    stoa__group *group = &world->groups.all[record->group];
    uint32_t in_page = record->place == STOA__IN_PAGE ? group->sorted_count : 0; // Of its maps.
    stoa_entity heir = group->sorted_count ? leave_group(world, group, record->place) : entity;
    for (uint32_t i = 0; i < group->map_count; i++)
        drop_row(group, &world->maps[group->maps[i]], entity, heir, i < in_page);
    stoa__ids_retire(&world->ids, entity);
    return true;
}
