// Walls that roam from sector to sector, as polyobjects do. Each sector that they can reach gets a
// copy of them, so that no question about a sector need look beyond its own walls.
#include "level_internal.h"

#include <stoa/array.h>

#include <stdlib.h>
#include <string.h>

// From 1, or 0 for a side that does not roam.
static uint32_t roaming_group(const level_draft *draft, const draft_side *side) {
    uint32_t group = draft->vertex_groups[side->from];
    return group && group == draft->vertex_groups[side->to] && draft->desc->groups[group - 1].roams
               ? group
               : 0;
}

// The control sector stands in for whichever sectors the lines name, so that their loops close.
void stoa__unify_roaming_sides(level_draft *draft) {
    for (draft_side *side = draft->sides; side < draft->sides + draft->side_count; side++) {
        uint32_t group = roaming_group(draft, side);
        if (group && side->sector != STOA_NONE)
            side->sector = draft->desc->groups[group - 1].sector;
    }
}

void stoa__set_roaming_sides_aside(level_draft *draft) {
    for (draft_side *side = draft->sides; side < draft->sides + draft->side_count; side++)
        if (roaming_group(draft, side)) side->sector = STOA_NONE;
}

typedef struct host_search {
    level_draft *draft;
    const stoa_level *level;
    uint32_t *last_guest; // By sector: the last group that it was found to host.
    uint32_t *hosts, host_count;
    draft_side *copies; // From malloc.
    uint32_t copy_count, copy_capacity;
    struct {
        stoa_slab *items; // From malloc.
        uint32_t count, capacity;
    } slabs;
} host_search;

static bool touches_sector(const stoa_level *level, uint32_t sector, stoa_box box) {
    return sector != STOA_NONE &&
           (stoa_sector_next_wall(level, sector, box, STOA_NONE) != STOA_NONE ||
            stoa_sector_contains(stoa_level_at_rest(level), sector, box.low));
}

// The sector that its first line names tells overlaps apart. A polyobject's names a faraway one.
static uint32_t find_home(const host_search *search, const uint32_t *fronts, uint32_t count,
                          stoa_box travel) {
    const level_draft *draft = search->draft;
    uint32_t home = draft->desc->lines[draft->sides[2 * (size_t)fronts[0]].like / 2].front.sector;
    if (touches_sector(search->level, home, travel)) return home;
    home = STOA_NONE;
    for (uint32_t i = 0; i < count && home == STOA_NONE; i++) {
        const draft_side *side = &draft->sides[2 * (size_t)fronts[i]];
        stoa_vec2 from = draft->vertices[side->from], to = draft->vertices[side->to];
        home = stoa_level_sector_at(search->level,
                                    (stoa_vec2){(from.x + to.x) / 2, (from.y + to.y) / 2});
    }
    if (home != STOA_NONE) return home;
    stoa_vec2 middle = {(travel.low.x + travel.high.x) / 2, (travel.low.y + travel.high.y) / 2};
    uint32_t near_count;
    const uint32_t *near = stoa__sectors_near(search->level, middle, &near_count);
    for (uint32_t i = 0; i < near_count; i++)
        if (touches_sector(search->level, near[i], travel)) return near[i];
    return STOA_NONE;
}

static void add_host(host_search *search, uint32_t group, uint32_t sector) {
    if (sector == STOA_NONE || search->last_guest[sector] == group) return;
    search->last_guest[sector] = group;
    search->hosts[search->host_count++] = sector;
}

static void find_hosts(host_search *search, uint32_t group, const uint32_t *fronts,
                       uint32_t count) {
    const level_draft *draft = search->draft;
    stoa_box travel = EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++) {
        const draft_side *side = &draft->sides[2 * (size_t)fronts[i]];
        grow(&travel, stoa__corner_travel(search->level, group, draft->vertices[side->from]));
        grow(&travel, stoa__corner_travel(search->level, group, draft->vertices[side->to]));
    }
    search->host_count = 0;
    add_host(search, group, find_home(search, fronts, count, travel));
    for (uint32_t i = 0; i < search->host_count; i++)
        for (uint32_t at = STOA_NONE; (at = stoa_sector_next_wall(search->level, search->hosts[i],
                                                                  travel, at)) != STOA_NONE;)
            if (search->level->walls[at].link == STOA_NONE)
                add_host(search, group, search->level->walls[at].behind);
}

// The first host takes the sides themselves.
static bool host_line(host_search *search, draft_side *pair) {
    bool two_sided = pair->line != STOA_NONE && search->draft->desc->lines[pair->line].two_sided;
    for (uint32_t i = 0; i < search->host_count; i++) {
        draft_side *made = pair;
        if (i) {
            if (search->copy_count >= 2 * STOA_LEVEL_MAX_COUNT ||
                !stoa__reserve(&search->copies, &search->copy_capacity, search->copy_count + 2,
                               sizeof *made))
                return false;
            made = memcpy(search->copies + search->copy_count, pair, 2 * sizeof *made);
            made[0].is_copy = made[1].is_copy = true;
            search->copy_count += 2;
        }
        made[0].sector = search->hosts[i];
        made[1].sector = two_sided ? search->hosts[i] : STOA_NONE;
    }
    return true;
}

static bool host_slab(host_search *search, stoa_slab slab) {
    for (uint32_t i = 0; i < (slab.line_count ? search->host_count : 1); i++) {
        if (slab.line_count) slab.sector = search->hosts[i];
        if (search->slabs.count >= STOA_LEVEL_MAX_COUNT || !stoa_array_add(search->slabs, slab))
            return false;
    }
    return true;
}

// Bucket 0 has those that do not roam.
static bool sort_slabs(const level_draft *draft, buckets *by_group) {
    const stoa_level_desc *desc = draft->desc;
    uint32_t *keys = stoa_arena_take(draft->scratch, desc->slab_count, sizeof *keys);
    for (uint32_t i = 0; keys && i < desc->slab_count; i++)
        keys[i] = desc->slabs[i].line_count ? desc->sectors[desc->slabs[i].control].group : 0;
    return keys && stoa__sort_into_buckets(draft->scratch, keys, desc->slab_count,
                                           desc->group_count + 1, by_group);
}

static bool host_slabs(host_search *search, buckets by_group, uint32_t group) {
    uint32_t count;
    const uint32_t *slabs = bucket(by_group, group, &count);
    for (uint32_t i = 0; i < count; i++)
        if (!host_slab(search, search->draft->desc->slabs[slabs[i]])) return false;
    return true;
}

static bool append_copies(const host_search *search) {
    level_draft *draft = search->draft;
    draft->slab_count = search->slabs.count;
    draft->slabs = stoa_arena_copy(draft->scratch, search->slabs.items, draft->slab_count,
                                   sizeof *draft->slabs);
    if (!draft->slabs || !search->copy_count) return draft->slabs;
    draft_side *all = stoa_arena_take(draft->scratch,
                                      (size_t)draft->side_count + search->copy_count, sizeof *all);
    if (!all) return false;
    memcpy(all + draft->side_count, search->copies, search->copy_count * sizeof *all);
    draft->sides = memcpy(all, draft->sides, draft->side_count * sizeof *all);
    draft->side_count += search->copy_count;
    return true;
}

bool stoa__host_roaming_sides(level_draft *draft, const stoa_level *level, bool *any) {
    *any = false;
    if (!level->group_count) return true;
    uint32_t line_count = draft->side_count / 2;
    uint32_t *keys = stoa_arena_take(draft->scratch, line_count, sizeof *keys);
    host_search search = {
        .draft = draft,
        .level = level,
        .last_guest = stoa_arena_zeroed(draft->scratch, level->sector_count, sizeof(uint32_t)),
        .hosts = stoa_arena_take(draft->scratch, level->sector_count, sizeof(uint32_t))};
    if (!keys || !search.last_guest || !search.hosts) return false;
    for (uint32_t i = 0; i < line_count; i++) {
        uint32_t group = roaming_group(draft, &draft->sides[2 * (size_t)i]);
        keys[i] = group ? group - 1 : STOA_NONE;
    }
    buckets by_group, slabs;
    bool made =
        stoa__sort_into_buckets(draft->scratch, keys, line_count, level->group_count, &by_group) &&
        sort_slabs(draft, &slabs) && host_slabs(&search, slabs, 0);
    for (uint32_t group = 1; made && group <= level->group_count; group++) {
        uint32_t count;
        const uint32_t *fronts = bucket(by_group, group - 1, &count);
        if (count) find_hosts(&search, group, fronts, count);
        for (uint32_t i = 0; made && i < count; i++)
            made = host_line(&search, &draft->sides[2 * (size_t)fronts[i]]);
        made = made && (!count || host_slabs(&search, slabs, group));
        *any |= count > 0;
    }
    made = made && append_copies(&search);
    free(search.copies);
    free(search.slabs.items);
    return made;
}
