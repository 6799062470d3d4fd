#include "grouping.h"

#include "state.h"

#include <stoa/array.h>

#define UNPLACED UINT32_MAX // As stoa__record.place.

// Each page is in several maps, and is written for the one that comes first.
static bool is_first_map(const stoa__group *group, const stoa__map *map) {
    for (uint32_t i = 0; i < group->sorted_count; i++)
        if (group->maps[i] < map->number) return false;
    return true;
}

// The open entity. The pages, as a first entity and a number, ended by no entity. Then the tails.
void stoa__put_grouping(stoa__writer *writer, const stoa_world *world) {
    const stoa__groups *groups = &world->groups;
    stoa__put64(writer, groups->open.bits);
    for (const stoa__map *map = world->maps; map < world->maps + world->map_count; map++)
        for (uint32_t i = 0; i < map->page_count; i++) {
            if (!is_first_map(&groups->all[map->pages[i].group], map)) continue;
            stoa__put64(writer, map->ids[i * STOA__PAGE_ROWS].bits);
            stoa__put32(writer, map->pages[i].number);
        }
    stoa__put64(writer, 0);
    for (uint32_t i = 0; i < groups->order_count; i++) {
        const stoa__group *group = &groups->all[groups->order[i]];
        if (!group->tail_count) continue;
        stoa__put32(writer, group->has_changed);
        stoa__put32(writer, group->tail_count);
        stoa__put(writer, group->tail, group->tail_count * sizeof *group->tail);
    }
}

static bool find_groups(stoa_world *world) {
    for (stoa__map *map = world->maps; map < world->maps + world->map_count; map++) {
        if (map->type->role != STOA_ROLE_COMPONENT || map->type->cosmetic) continue;
        for (uint32_t row = 0; row < map->count; row++) {
            stoa__record *record = stoa__record_of(&world->ids, map->ids[row]);
            record->group = stoa__groups_toggle(&world->groups, record->group, map);
            record->place = UNPLACED;
            if (record->group == STOA__NO_ROW) return false;
        }
        map->is_unsorted = !map->type->keeps_order;
    }
    return true;
}

typedef struct restorer {
    stoa_world *world;
    stoa__reader section;
    size_t rows_placed;
    bool lacks_memory;
} restorer;

// NULL unless it is alive, in a group that lists its entities, and not yet listed.
static stoa__record *find_unplaced(const stoa_world *world, stoa_entity entity) {
    stoa__record *record = stoa__ids_find(&world->ids, entity);
    return record && world->groups.all[record->group].sorted_count && record->place == UNPLACED
               ? record
               : NULL;
}

// The array's new items are zero.
static bool widen(restorer *job, void *items, uint32_t *count, uint32_t *capacity, uint32_t least,
                  size_t size) {
    if (*count >= least) return true;
    if ((job->lacks_memory = !stoa__reserve(items, capacity, least, size))) return false;
    unsigned char *bytes;
    memcpy(&bytes, items, sizeof bytes);
    memset(bytes + *count * size, 0, (least - *count) * size);
    *count = least;
    return true;
}

static bool take_page(restorer *job, stoa_entity first, uint32_t number) {
    stoa_world *world = job->world;
    const stoa__record *record = find_unplaced(world, first);
    if (!record || number >= world->ids.alive / STOA__PAGE_ROWS) return false;
    stoa__row_page page = {world->groups.all[record->group].types, record->group, number};
    stoa__group *group = &world->groups.all[page.group];
    if (!widen(job, &group->page_rows, &group->page_count, &group->page_capacity, number + 1,
               group->sorted_count * sizeof *group->page_rows))
        return false;
    const stoa_entity *ids = NULL;
    for (uint32_t i = 0; i < group->sorted_count; i++) {
        stoa__map *map = &world->maps[group->maps[i]];
        uint32_t row = stoa__map_find(map, first), at = row / STOA__PAGE_ROWS;
        if (row % STOA__PAGE_ROWS || row + STOA__PAGE_ROWS > map->count ||
            (ids && memcmp(ids, map->ids + row, STOA__PAGE_ROWS * sizeof *ids) != 0) ||
            !widen(job, &map->pages, &map->page_count, &map->page_capacity, at + 1, sizeof page))
            return false;
        map->pages[at] = page;
        stoa__page_rows(group, number)[i] = row;
        ids = map->ids + row;
    }
    for (uint32_t i = 0; ids && i < STOA__PAGE_ROWS; i++) {
        stoa__record *member = find_unplaced(world, ids[i]);
        if (!member || member->group != page.group) return false;
        member->place = number * STOA__PAGE_ROWS + i;
    }
    job->rows_placed += (size_t)group->sorted_count * STOA__PAGE_ROWS;
    return true;
}

static bool add_to_tail(restorer *job, stoa_entity entity, stoa__record *record) {
    stoa__groups *groups = &job->world->groups;
    stoa__group *group = &groups->all[record->group];
    if ((job->lacks_memory = !stoa__reserve(&group->tail, &group->tail_capacity,
                                            group->tail_count + 1, sizeof entity)))
        return false;
    record->place = stoa__paged_rows(group) + group->tail_count;
    group->tail[group->tail_count++] = entity;
    stoa__groups_note_change(groups, group);
    job->rows_placed += group->sorted_count;
    return true;
}

static bool take_tail(restorer *job) {
    bool has_changed = stoa__take32(&job->section);
    uint32_t count = stoa__take32(&job->section);
    stoa__group *group = NULL;
    for (uint32_t i = 0; i < count; i++) {
        stoa_entity entity = {stoa__take64(&job->section)};
        stoa__record *record = find_unplaced(job->world, entity);
        if (!record || !add_to_tail(job, entity, record)) return false;
        group = &job->world->groups.all[record->group];
        if (group->tail_count != i + 1) return false;
    }
    if (group) group->has_changed = has_changed || count >= STOA__PAGE_ROWS;
    return group;
}

// Whether every row is placed, and the maps and the groups agree on every page.
static bool is_complete(const restorer *job) {
    const stoa_world *world = job->world;
    size_t rows = 0, pages = 0;
    for (const stoa__map *map = world->maps; map < world->maps + world->map_count; map++) {
        if (map->is_unsorted) rows += map->count;
        pages += map->page_count;
        for (uint32_t i = 0; i < map->page_count; i++) {
            const stoa__row_page *page = &map->pages[i];
            if (!page->group || *stoa__page_row_in(&world->groups.all[page->group], page->number,
                                                   map) != i * STOA__PAGE_ROWS)
                return false;
        }
    }
    for (uint32_t i = 0; i < world->groups.count; i++)
        pages -= (size_t)world->groups.all[i].page_count * world->groups.all[i].sorted_count;
    return rows == job->rows_placed && !pages;
}

static void take_open_entity(restorer *job) {
    stoa__groups *groups = &job->world->groups;
    stoa_entity open = {stoa__take64(&job->section)};
    stoa__record *record = stoa__ids_find(&job->world->ids, open);
    if (!record) return;
    groups->open = open;
    groups->open_group = record->group;
    record->place = 0;
    job->rows_placed += groups->all[record->group].sorted_count;
}

static bool take_section(restorer *job) {
    take_open_entity(job);
    for (stoa_entity first; (first.bits = stoa__take64(&job->section));)
        if (!take_page(job, first, stoa__take32(&job->section))) return false;
    while (job->section.at < job->section.end)
        if (!take_tail(job)) return false;
    return is_complete(job);
}

static bool group_afresh(restorer *job) {
    stoa_world *world = job->world;
    stoa__groups_clear(&world->groups);
    for (uint32_t i = 0; i < world->map_count; i++) world->maps[i].page_count = 0;
    for (uint32_t lane = 0; lane < world->ids.lane_count; lane++)
        for (uint32_t slot = 0; slot < world->ids.lanes[lane].count; slot++) {
            stoa__record *record = &world->ids.lanes[lane].records[slot];
            if (record->generation % 2 && world->groups.all[record->group].sorted_count &&
                !add_to_tail(job, stoa__id(record->generation, lane, slot), record))
                return false;
        }
    return true;
}

bool stoa__restore_grouping(stoa_world *world, stoa__reader section) {
    restorer job = {world, section, 0, false};
    bool restored = find_groups(world) && ((section.at && take_section(&job)) ||
                                           (!job.lacks_memory && group_afresh(&job)));
    world->groups.are_sorted = false; // The maps have yet to list their tails.
    return restored;
}
