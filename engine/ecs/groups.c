// The table of groups.
#include "state.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 32,
    SPARE_GROUPS =
        1024, // Most empty ones are steps on the way to another, and are soon used again.
};

static void index_keys(stoa__groups *groups, uint32_t first) {
    uint32_t mask = STOA__KEY_SLOTS_A_GROUP * groups->capacity - 1;
    if (!first) memset(groups->by_key, 0, (mask + 1) * sizeof *groups->by_key);
    for (uint32_t number = first; number < groups->count; number++) {
        uint32_t at = (uint32_t)groups->all[number].key;
        while (groups->by_key[at & mask]) at++;
        groups->by_key[at & mask] = number + 1;
    }
}

static bool grow(stoa__groups *groups) {
    size_t capacity = groups->capacity ? 2 * groups->capacity : FIRST_CAPACITY;
    stoa__group *all = realloc(groups->all, capacity * sizeof *all);
    if (all) groups->all = all;
    uint32_t *order = realloc(groups->order, capacity * sizeof *order);
    if (order) groups->order = order;
    uint32_t *by_key = realloc(groups->by_key, STOA__KEY_SLOTS_A_GROUP * capacity * sizeof *by_key);
    if (by_key) groups->by_key = by_key;
    if (!all || !order || !by_key) return false;
    groups->capacity = (uint32_t)capacity;
    index_keys(groups, 0);
    return true;
}

bool stoa__groups_init(stoa__groups *groups) {
    *groups = (stoa__groups){.are_sorted = true};
    if (!grow(groups)) return false;
    groups->all[groups->count++] = (stoa__group){0};
    index_keys(groups, 0);
    return true;
}

static void release_group(stoa__group *group) {
    free(group->maps);
    free(group->tail);
    free(group->page_rows);
}

void stoa__groups_release(stoa__groups *groups) {
    for (uint32_t i = 0; i < groups->count; i++) release_group(&groups->all[i]);
    free(groups->all);
    free(groups->by_key);
    free(groups->order);
    free(groups->scratch.bytes);
}

void stoa__groups_clear(stoa__groups *groups) {
    for (stoa__group *group = groups->all; group < groups->all + groups->count; group++) {
        group->tail_count = group->page_count = 0;
        group->has_changed = group->is_listed = false;
    }
    groups->order_count = 0;
    groups->open = (stoa_entity){0};
    groups->are_sorted = true;
}

uint32_t stoa__groups_add(stoa__groups *groups, uint32_t from, const stoa__map *map) {
    if (groups->count == groups->capacity && !grow(groups)) return STOA__NO_ROW;
    const stoa__group *old = &groups->all[from];
    const stoa__map *maps = map - map->number;
    stoa__group group = {.key = old->key ^ map->key,
                         .maps = malloc((old->map_count + 1U) * sizeof *group.maps)};
    if (!group.maps) return STOA__NO_ROW;
    bool had_it = false;
    for (uint32_t i = 0; i < old->map_count; i++) had_it |= old->maps[i] == map->number;
    for (int keeps_order = 0; keeps_order < 2; keeps_order++) {
        for (uint32_t i = 0; i <= old->map_count; i++) {
            const stoa__map *next = i < old->map_count ? &maps[old->maps[i]] : map;
            if ((had_it && next == map) || next->type->keeps_order != keeps_order) continue;
            group.maps[group.map_count++] = next->number;
            group.types |= next->bit;
        }
        if (!keeps_order) group.sorted_count = group.map_count;
    }
    groups->all[groups->count++] = group;
    index_keys(groups, groups->count - 1);
    return groups->count - 1;
}

static bool may_have_entities(const stoa__group *group) {
    return !group->sorted_count || group->tail_count || group->page_count;
}

static void renumber(stoa_world *world, const uint32_t *numbers) {
    for (uint32_t i = 0; i < world->groups.order_count; i++)
        world->groups.order[i] = numbers[world->groups.order[i]];
    for (stoa__map *map = world->maps; map < world->maps + world->map_count; map++) {
        for (uint32_t i = 0; i < map->page_count; i++)
            map->pages[i].group = numbers[map->pages[i].group];
        for (uint32_t i = 0; i < map->tail_count; i++)
            map->tails[i].group = numbers[map->tails[i].group];
    }
    for (uint32_t lane = 0; lane < world->ids.lane_count; lane++)
        for (uint32_t slot = 0; slot < world->ids.lanes[lane].count; slot++) {
            stoa__record *record = &world->ids.lanes[lane].records[slot];
            if (record->generation % 2) record->group = numbers[record->group];
        }
}

void stoa__groups_prune(stoa_world *world) {
    stoa__groups *groups = &world->groups;
    // Renumbering visits every entity, so a larger world waits longer for it.
    if (groups->count < 2 * groups->kept + SPARE_GROUPS + world->ids.alive / 64) return;
    uint32_t *numbers = groups->by_key; // It is made afresh below.
    groups->kept = 0;
    for (uint32_t i = 0; i < groups->count; i++) {
        numbers[i] = groups->kept;
        if (may_have_entities(&groups->all[i]))
            groups->all[groups->kept++] = groups->all[i];
        else
            release_group(&groups->all[i]);
    }
    groups->count = groups->kept;
    renumber(world, numbers);
    index_keys(groups, 0);
}
