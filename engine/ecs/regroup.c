// Sorts the tails of the maps that have changed, and cuts new pages from them; see groups.h.
#include "state.h"

#include <stoa/array.h>

#include <stdlib.h>

enum {
    // A map may have this many breaks between a group's pages, and one more for every few pages.
    FREE_BREAKS = 8,
    PAGES_A_BREAK = 4,
    KEPT_SCRATCH_BYTES = 1 << 20,
    MIN_SHARED_ROWS = 8192, // In all the maps' tails. Fewer are not worth handing to workers.
    CACHE_LINE = 64,
    KEPT_TAIL_CAPACITY = 16 * STOA__PAGE_ROWS,
};

static stoa__group *listed(const stoa__groups *groups, uint32_t place) {
    return &groups->all[groups->order[place]];
}

static int by_key(const void *first, const void *second, void *all) {
    uint64_t a = ((const stoa__group *)all)[*(const uint32_t *)first].key;
    uint64_t b = ((const stoa__group *)all)[*(const uint32_t *)second].key;
    return (a > b) - (a < b);
}

// Those that have changed go last, so the tails of those that never change come to rest in front.
static void order_tails(stoa__groups *groups) {
    uint32_t *order = groups->order, unchanged = 0;
    for (uint32_t i = 0; i < groups->order_count; i++) {
        uint32_t number = order[i];
        if (groups->all[number].has_changed) continue;
        order[i] = order[unchanged];
        order[unchanged++] = number;
    }
    qsort_r(order + unchanged, groups->order_count - unchanged, sizeof *order, by_key, groups->all);
}

static uint32_t pages_in_tail(const stoa__group *group) {
    return group->tail_count / STOA__PAGE_ROWS;
}

static uint32_t tail_rows(const stoa__map *map) {
    return map->count - map->page_count * STOA__PAGE_ROWS;
}

// The maps to sort. Each is a task of its own.
typedef struct sort_job {
    const stoa__groups *groups;
    uint32_t count;
    size_t rows;
    stoa__map *maps[STOA_MAX_TYPES];
    size_t scratch[STOA_MAX_TYPES]; // Where each one's begins.
} sort_job;

// Finds the maps to sort, and all the memory that sorting them takes.
static bool prepare(stoa_world *world, sort_job *job) {
    stoa__groups *groups = &world->groups;
    size_t bytes = 0;
    job->groups = groups;
    job->rows = job->count = 0;
    for (uint32_t i = 0; i < groups->order_count; i++) {
        stoa__group *group = listed(groups, i);
        if (!group->has_changed) continue;
        for (uint32_t k = 0; k < group->sorted_count; k++)
            world->maps[group->maps[k]].is_unsorted = true;
        if (!stoa__reserve_pages(group, group->page_count + pages_in_tail(group))) return false;
    }
    for (stoa__map *map = world->maps; map < world->maps + world->map_count; map++) {
        if (!map->is_unsorted) continue;
        uint32_t rows = tail_rows(map);
        if (!stoa__reserve(&map->pages, &map->page_capacity, map->count / STOA__PAGE_ROWS,
                           sizeof *map->pages) ||
            !stoa__reserve(&map->tails, &map->tail_capacity,
                           rows < groups->order_count ? rows : groups->order_count,
                           sizeof *map->tails))
            return false;
        job->scratch[job->count] = bytes;
        job->maps[job->count++] = map;
        job->rows += rows;
        size_t needed = (size_t)rows * (sizeof(uint32_t) + map->value_size);
        bytes += (needed + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    }
    groups->scratch.size = 0;
    if (!stoa__buffer_extend(&groups->scratch, bytes)) return false;
    for (uint32_t i = 0; i < job->count; i++) job->maps[i]->tail_count = 0;
    return true;
}

// For now, a tail stands for all the rows that its group has outside its pages.
static void list_tails(stoa_world *world) {
    const stoa__groups *groups = &world->groups;
    for (uint32_t i = 0; i < groups->order_count; i++) {
        const stoa__group *group = listed(groups, i);
        for (uint32_t k = 0; group->tail_count && k < group->sorted_count; k++) {
            stoa__map *map = &world->maps[group->maps[k]];
            if (map->is_unsorted)
                map->tails[map->tail_count++] = (stoa__tail){group->types, groups->order[i], 0};
        }
    }
}

// Rows that are out of place are all lifted out, and then all put down.
typedef struct sorter {
    stoa__map *map;
    uint32_t row;
    uint32_t *entries;     // Where a mixed index has each of them.
    unsigned char *values; // Theirs.
} sorter;

typedef void sorter_pass(sorter *work, const stoa_entity *wanted, uint32_t count);

static void lift_rows(sorter *work, const stoa_entity *wanted, uint32_t count) {
    const stoa__map map = *work->map;
    sorter at = *work;
    for (uint32_t i = 0, from = 0; i < count; i++, at.row++) {
        if (stoa_same_entity(map.ids[at.row], wanted[i])) continue;
        // Most have only been shifted, along with their neighbours.
        if (++from >= map.count || !stoa_same_entity(map.ids[from], wanted[i]))
            from = stoa__map_find(&map, wanted[i]);
        if (map.index.salt) *at.entries++ = stoa__mixed_place(&map.index, wanted[i], from);
        stoa__copy_value(at.values, stoa__map_value(&map, from), map.value_size);
        at.values += map.value_size;
    }
    *work = at;
}

static void put_rows(sorter *work, const stoa_entity *wanted, uint32_t count) {
    stoa__map map = *work->map;
    sorter at = *work;
    for (uint32_t i = 0; i < count; i++, at.row++) {
        if (stoa_same_entity(map.ids[at.row], wanted[i])) continue;
        if (map.index.salt)
            stoa__mixed_set(&map.index, *at.entries++, at.row);
        else
            stoa__direct_set(&map.index, wanted[i], at.row);
        map.ids[at.row] = wanted[i];
        stoa__copy_value(stoa__map_value(&map, at.row), at.values, map.value_size);
        at.values += map.value_size;
    }
    *work = at;
}

// The new pages come first, and then what is left of each tail.
static void run_pass(const stoa__groups *groups, stoa__map *map, size_t scratch,
                     sorter_pass *pass) {
    uint32_t *entries = (uint32_t *)(groups->scratch.bytes + scratch);
    sorter work = {map, map->page_count * STOA__PAGE_ROWS, entries,
                   (unsigned char *)(entries + tail_rows(map))};
    for (uint32_t i = 0; i < map->tail_count; i++) {
        const stoa__group *group = &groups->all[map->tails[i].group];
        if (pages_in_tail(group)) pass(&work, group->tail, pages_in_tail(group) * STOA__PAGE_ROWS);
    }
    for (uint32_t i = 0; i < map->tail_count; i++) {
        const stoa__group *group = &groups->all[map->tails[i].group];
        uint32_t rest = group->tail_count % STOA__PAGE_ROWS;
        const stoa_entity *wanted = group->tail + group->tail_count - rest;
        if (memcmp(map->ids + work.row, wanted, rest * sizeof *wanted) != 0)
            pass(&work, wanted, rest);
        else
            work.row += rest;
    }
}

static void describe_rows(const stoa__groups *groups, stoa__map *map) {
    const stoa__tail *end = map->tails + map->tail_count;
    for (const stoa__tail *tail = map->tails; tail < end; tail++) {
        const stoa__group *group = &groups->all[tail->group];
        for (uint32_t i = 0; i < pages_in_tail(group); i++) {
            uint32_t number = group->page_count + i;
            *stoa__page_row_in(group, number, map) = map->page_count * STOA__PAGE_ROWS;
            map->pages[map->page_count++] = (stoa__row_page){tail->types, tail->group, number};
        }
    }
    uint32_t row = map->page_count * STOA__PAGE_ROWS;
    map->tail_count = 0;
    for (const stoa__tail *tail = map->tails; tail < end; tail++) {
        uint32_t rest = groups->all[tail->group].tail_count % STOA__PAGE_ROWS;
        if (rest)
            map->tails[map->tail_count++] = (stoa__tail){tail->types, tail->group, row += rest};
    }
}

static void cut_pages(stoa__group *group) {
    uint32_t paged = pages_in_tail(group) * STOA__PAGE_ROWS;
    group->page_count += pages_in_tail(group);
    group->tail_count -= paged;
    memcpy(group->tail, group->tail + paged, group->tail_count * sizeof *group->tail);
}

static void shrink_tail(stoa__group *group) {
    if (group->tail_capacity <= KEPT_TAIL_CAPACITY + 2 * stoa__paged_rows(group)) return;
    stoa_entity *smaller = realloc(group->tail, KEPT_TAIL_CAPACITY * sizeof *smaller);
    if (!smaller) return;
    group->tail = smaller;
    group->tail_capacity = KEPT_TAIL_CAPACITY;
}

// Returns whether it has cut any page.
static bool settle_groups(stoa__groups *groups) {
    bool has_cut = false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < groups->order_count; i++) {
        stoa__group *group = listed(groups, i);
        has_cut |= pages_in_tail(group) > 0;
        if (pages_in_tail(group)) cut_pages(group);
        shrink_tail(group);
        group->has_changed = false;
        group->is_listed = group->tail_count;
        if (group->is_listed) groups->order[kept++] = groups->order[i];
    }
    groups->order_count = kept;
    return has_cut;
}

static void sort_map(void *context, uint32_t task, uint32_t worker) {
    (void)worker;
    const sort_job *job = context;
    stoa__map *map = job->maps[task];
    map->is_unsorted = false;
    if (!map->tail_count) return;
    run_pass(job->groups, map, job->scratch[task], lift_rows);
    run_pass(job->groups, map, job->scratch[task], put_rows);
    describe_rows(job->groups, map);
}

static bool sort_tails(stoa_world *world, bool *has_cut) {
    stoa__groups *groups = &world->groups;
    order_tails(groups);
    sort_job job;
    if (!prepare(world, &job)) return false;
    list_tails(world);
    if (world->runner && job.rows >= MIN_SHARED_ROWS)
        world->share_out(world->runner, sort_map, &job, job.count);
    else
        for (uint32_t i = 0; i < job.count; i++) sort_map(&job, i, 0);
    *has_cut = settle_groups(groups);
    groups->are_sorted = true;
    if (groups->scratch.capacity > KEPT_SCRATCH_BYTES) {
        free(groups->scratch.bytes);
        groups->scratch = (stoa__buffer){0};
    }
    return true;
}

// Groups that grow a little in each tick take turns to add a page, which makes spans short.
static bool is_fragmented(const stoa_world *world) {
    for (const stoa__map *map = world->maps; map < world->maps + world->map_count; map++) {
        uint32_t breaks = 0;
        for (uint32_t i = 1; i < map->page_count; i++)
            breaks += map->pages[i].number && !stoa__page_follows(&map->pages[i]);
        if (breaks > FREE_BREAKS + map->page_count / PAGES_A_BREAK) return true;
    }
    return false;
}

// Puts every page back in its group's tail, for the next sort to lay them side by side.
static bool break_all_pages(stoa_world *world) {
    stoa__groups *groups = &world->groups;
    for (stoa__group *group = groups->all; group < groups->all + groups->count; group++)
        if (!stoa__reserve(&group->tail, &group->tail_capacity,
                           group->tail_count + group->page_count * STOA__PAGE_ROWS,
                           sizeof *group->tail))
            return false;
    for (stoa__group *group = groups->all; group < groups->all + groups->count; group++) {
        if (!group->page_count) continue;
        const stoa_entity *ids = world->maps[group->maps[0]].ids;
        memmove(group->tail + stoa__paged_rows(group), group->tail,
                group->tail_count * sizeof *ids);
        for (size_t page = 0; page < group->page_count; page++)
            memcpy(group->tail + page * STOA__PAGE_ROWS,
                   ids + *stoa__page_rows(group, (uint32_t)page), STOA__PAGE_ROWS * sizeof *ids);
        group->tail_count += stoa__paged_rows(group);
        stoa__groups_note_change(groups, group);
        group->page_count = 0;
    }
    for (uint32_t i = 0; i < world->map_count; i++) world->maps[i].page_count = 0;
    return true;
}

bool stoa__regroup(stoa_world *world) {
    if (world->groups.are_sorted) return true;
    bool has_cut;
    if (!stoa__close_open_entity(world) || !sort_tails(world, &has_cut)) return false;
    if (has_cut && is_fragmented(world) && !(break_all_pages(world) && sort_tails(world, &has_cut)))
        return false;
    stoa__groups_prune(world);
    return true;
}
