// Adds and removes one entity's rows, and keeps every page in order as it does; see groups.h.
#include "state.h"

#include <stoa/array.h>

#define ALWAYS_INLINE __attribute__((always_inline)) static inline

static inline bool make_room_in_tail(stoa__group *group, uint32_t more) {
    return group->tail_count + more <= group->tail_capacity ||
           stoa__reserve(&group->tail, &group->tail_capacity, group->tail_count + more,
                         sizeof *group->tail);
}

static void move_page_to_end(stoa__groups *groups, stoa__map *map, uint32_t row) {
    uint32_t last = --map->page_count;
    if (row == last * STOA__PAGE_ROWS) return;
    stoa__map_swap(map, row, last * STOA__PAGE_ROWS, STOA__PAGE_ROWS);
    const stoa__row_page *moved = &map->pages[last];
    *stoa__page_row_in(&groups->all[moved->group], moved->number, map) = row;
    map->pages[row / STOA__PAGE_ROWS] = *moved;
}

// Makes the group's last page its tail.
static bool break_last_page(stoa_world *world, stoa__group *group) {
    if (!make_room_in_tail(group, STOA__PAGE_ROWS)) return false;
    const uint32_t *rows = stoa__page_rows(group, --group->page_count);
    memcpy(group->tail, world->maps[group->maps[0]].ids + rows[0],
           STOA__PAGE_ROWS * sizeof *group->tail);
    for (uint32_t i = 0; i < group->sorted_count; i++)
        move_page_to_end(&world->groups, &world->maps[group->maps[i]], rows[i]);
    group->tail_count = STOA__PAGE_ROWS;
    stoa__groups_note_change(&world->groups, group);
    return true;
}

ALWAYS_INLINE bool close_open_entity(stoa_world *world) {
    stoa__groups *groups = &world->groups;
    if (!groups->open.bits) return true;
    stoa__group *group = &groups->all[groups->open_group];
    stoa__record *record = stoa__record_of(&world->ids, groups->open);
    if (group->sorted_count) {
        if (!make_room_in_tail(group, 1)) return false;
        record->place = stoa__paged_rows(group) + group->tail_count;
        group->tail[group->tail_count++] = groups->open;
        stoa__groups_note_change(groups, group);
    }
    record->group = groups->open_group;
    groups->open = (stoa_entity){0};
    return true;
}

bool stoa__close_open_entity(stoa_world *world) {
    return close_open_entity(world);
}

// What an entity leaves behind in its group. The last of the tail, its heir, takes its place.
typedef struct vacancy {
    stoa_entity heir;
    const uint32_t *page; // Its first row in each map; NULL if the entity was in none.
    uint32_t offset;
} vacancy;

ALWAYS_INLINE bool leave_group(stoa_world *world, const stoa__record *record, vacancy *left) {
    stoa__group *group = &world->groups.all[record->group];
    *left = (vacancy){0};
    if (!group->sorted_count) return true;
    if (!group->tail_count && !break_last_page(world, group)) return false;
    uint32_t place = record->place, paged = stoa__paged_rows(group);
    stoa_entity heir = group->tail[--group->tail_count];
    stoa__record_of(&world->ids, heir)->place = place;
    if (place < paged)
        *left = (vacancy){heir, stoa__page_rows(group, place / STOA__PAGE_ROWS),
                          place % STOA__PAGE_ROWS};
    else
        group->tail[place - paged] = heir;
    stoa__groups_note_change(&world->groups, group);
    return true;
}

// The heir takes the entity's row, and the last row takes the heir's.
ALWAYS_INLINE void replace_row(stoa__map *map, stoa_entity entity, uint32_t row, stoa_entity heir) {
    if (map->index.salt) {
        uint32_t heirs_row = stoa__map_find(map, heir);
        stoa__index_remove(&map->index, entity, row);
        stoa__map_move(map, heirs_row, row);
        stoa__map_close_gap(map, heirs_row);
        return;
    }
    // With no branch on whether the heir is the last: that is as good as random.
    stoa_entity *ids = map->ids;
    unsigned char *values = map->values;
    size_t size = map->value_size;
    uint32_t last = --map->count;
    stoa_entity moved = ids[last];
    uint32_t *own_entry = stoa__direct_place(&map->index, entity);
    uint32_t *heirs_entry = stoa__direct_place(&map->index, heir);
    uint32_t *moved_entry = stoa__direct_place(&map->index, moved);
    uint32_t heirs_row = *heirs_entry % STOA__TAG_UNIT, heirs_tag = *heirs_entry - heirs_row;
    ids[row] = heir;
    ids[heirs_row] = moved;
    *moved_entry = stoa__direct_entry(moved, heirs_row);
    *heirs_entry = heirs_tag | row;
    *own_entry = 0;
    stoa__copy_value(values + row * size, values + heirs_row * size, size);
    stoa__copy_value(values + heirs_row * size, values + last * size, size);
}

ALWAYS_INLINE void exchange_rows(stoa__map *map, stoa_entity entity, uint32_t row,
                                 stoa_entity heir) {
    unsigned char held[16];
    size_t size = map->value_size;
    if (map->index.salt || size > sizeof held) {
        stoa__map_swap(map, row, stoa__map_find(map, heir), 1);
        return;
    }
    unsigned char *values = map->values;
    uint32_t *own_entry = stoa__direct_place(&map->index, entity);
    uint32_t *heirs_entry = stoa__direct_place(&map->index, heir);
    uint32_t heirs_row = *heirs_entry % STOA__TAG_UNIT;
    map->ids[row] = heir;
    map->ids[heirs_row] = entity;
    *heirs_entry += row - heirs_row;
    *own_entry = stoa__direct_entry(entity, heirs_row);
    stoa__copy_value(held, values + heirs_row * size, size);
    stoa__copy_value(values + heirs_row * size, values + row * size, size);
    stoa__copy_value(values + row * size, held, size);
}

// Makes the entity the open one, with its rows out of any page. If `lost` is not NULL, its row
// there is removed.
ALWAYS_INLINE bool open_entity(stoa_world *world, stoa_entity entity, const stoa__record *record,
                               stoa__map *lost) {
    vacancy left;
    if (!leave_group(world, record, &left)) return false;
    const stoa__group *group = &world->groups.all[record->group];
    for (uint32_t i = 0; left.page && i < group->sorted_count; i++) {
        stoa__map *map = &world->maps[group->maps[i]];
        if (lost && map == lost)
            replace_row(map, entity, left.page[i] + left.offset, left.heir);
        else
            exchange_rows(map, entity, left.page[i] + left.offset, left.heir);
    }
    if (lost && (!left.page || lost->type->keeps_order))
        stoa__map_remove(lost, entity, stoa__map_find(lost, entity));
    world->groups.open = entity;
    world->groups.are_sorted = false;
    return true;
}

// A group is in the cache, where the entity's entry in the index seldom is.
ALWAYS_INLINE bool has_map(const stoa__groups *groups, uint32_t number, const stoa__map *map) {
    const stoa__group *group = &groups->all[number];
    if (!(group->types & map->bit)) return false;
    for (uint32_t i = 0; i < group->map_count; i++)
        if (group->maps[i] == map->number) return true;
    return false;
}

// Returns the group itself if it already has the map, or already lacks it; or STOA__NO_ROW.
ALWAYS_INLINE uint32_t group_after(stoa__groups *groups, uint32_t from, const stoa__map *map,
                                   bool gains) {
    return has_map(groups, from, map) == gains ? from : stoa__groups_toggle(groups, from, map);
}

static bool replace_value(stoa__map *map, stoa_entity entity, const void *value) {
    memmove(stoa__map_value(map, stoa__map_find(map, entity)), value, map->value_size);
    return true;
}

// The value is copied before the entity is opened, as it may lie in a row that will move.
__attribute__((noinline)) static bool add_to_closed(stoa_world *world, stoa__map *map,
                                                    stoa_entity entity, const void *value) {
    const stoa__record *record = stoa__ids_find(&world->ids, entity);
    if (!record) return true;
    uint32_t group = group_after(&world->groups, record->group, map, true);
    if (group == record->group) return replace_value(map, entity, value);
    if (group == STOA__NO_ROW || !close_open_entity(world) || !stoa__map_add(map, entity, value))
        return false;
    if (!open_entity(world, entity, record, NULL)) {
        stoa__map_remove(map, entity, map->count - 1);
        return false;
    }
    world->groups.open_group = group;
    return true;
}

static bool add_cosmetic(stoa_world *world, stoa__map *map, stoa_entity entity, const void *value) {
    if (!stoa__ids_find(&world->ids, entity)) return true;
    return stoa__map_find(map, entity) == STOA__NO_ROW ? stoa__map_add(map, entity, value)
                                                       : replace_value(map, entity, value);
}

static bool remove_cosmetic(stoa__map *map, stoa_entity entity) {
    uint32_t row = map->count ? stoa__map_find(map, entity) : STOA__NO_ROW;
    if (row != STOA__NO_ROW) stoa__map_remove(map, entity, row);
    return true;
}

bool stoa__add_row(stoa_world *world, stoa__map *map, stoa_entity entity, const void *value) {
    if (map->type->cosmetic) return add_cosmetic(world, map, entity, value);
    stoa__groups *groups = &world->groups;
    if (!stoa__is_open(groups, entity)) return add_to_closed(world, map, entity, value);
    if (has_map(groups, groups->open_group, map)) return replace_value(map, entity, value);
    uint32_t group = stoa__groups_toggle(groups, groups->open_group, map);
    if (group == STOA__NO_ROW || !stoa__map_add(map, entity, value)) return false;
    groups->open_group = group;
    return true;
}

bool stoa__remove_row(stoa_world *world, stoa__map *map, stoa_entity entity) {
    stoa__groups *groups = &world->groups;
    const stoa__record *record = stoa__ids_find(&world->ids, entity);
    if (!record) return true;
    if (map->type->cosmetic) return remove_cosmetic(map, entity);
    bool is_open = stoa__is_open(groups, entity);
    uint32_t from = is_open ? groups->open_group : record->group;
    uint32_t group = group_after(groups, from, map, false);
    if (group == from || group == STOA__NO_ROW) return group == from;
    if (is_open)
        stoa__map_remove(map, entity, stoa__map_find(map, entity));
    else if (!close_open_entity(world) || !open_entity(world, entity, record, map))
        return false;
    groups->open_group = group;
    return true;
}

bool stoa__spawn_rows(stoa_world *world, stoa_entity entity) {
    if (!stoa__ids_commit(&world->ids, entity) || !close_open_entity(world)) return false;
    world->groups.open = entity;
    world->groups.open_group = 0;
    world->groups.are_sorted = false;
    return true;
}

bool stoa__destroy_rows(stoa_world *world, stoa_entity entity) {
    const stoa__record *record = stoa__ids_find(&world->ids, entity);
    if (!record) return true;
    vacancy left;
    if (!close_open_entity(world) || !leave_group(world, record, &left)) return false;
    const stoa__group *group = &world->groups.all[record->group];
    const uint16_t *numbers = group->maps;
    stoa__map *maps = world->maps;
    uint32_t i = 0;
    for (uint32_t in_page = left.page ? group->sorted_count : 0; i < in_page; i++)
        replace_row(&maps[numbers[i]], entity, left.page[i] + left.offset, left.heir);
    for (; i < group->map_count; i++)
        stoa__map_remove(&maps[numbers[i]], entity, stoa__map_find(&maps[numbers[i]], entity));
    for (i = 0; i < world->cosmetic_count; i++)
        remove_cosmetic(&maps[world->cosmetic_maps[i]], entity);
    stoa__ids_retire(&world->ids, entity);
    return true;
}
