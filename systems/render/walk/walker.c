#include "walker.h"

#include <float.h>
#include <string.h>

// A wall may meet the one that a column came in by, and round to just before it.
#define ENTRY_SLACK (1 + 1e-9)
// Every crossing moves the entry on by this, so a walk ends even among sectors with no area.
#define LEAST_PROGRESS (1 - 1e-10)
// Map units. The sector beyond a plane portal is looked for this far from the wall, which it
// shares.
#define PAST_ENTRY 0.01

bool stoa__walk_begin(walker *walk, const stoa_scene *scene, const stoa_sector *sectors,
                      ray_fan fan) {
    walk->failed = true;
    if (!stoa__scans_begin(&walk->scans, scene, sectors, fan)) return false;
    stoa_arena *arena = &walk->scans.arena;
    walk->entry = stoa_arena_take(arena, fan.width, sizeof(double));
    walk->exit = stoa_arena_take(arena, fan.width, sizeof(double));
    walk->exit_wall = stoa_arena_take(arena, fan.width, sizeof(seen_wall *));
    walk->waiting = stoa_arena_take(arena, fan.width, sizeof(run));
    walk->failed = !walk->entry || !walk->exit || !walk->exit_wall || !walk->waiting;
    return !walk->failed;
}

void stoa__walk_release(walker *walk) {
    stoa__scans_release(&walk->scans);
}

void stoa__walk_from(walker *walk, view *eye, uint32_t sector, uint32_t x0, uint32_t x1) {
    scan *first = stoa__storey_at(&walk->scans, stoa__scan(&walk->scans, eye, sector), eye->x,
                                  eye->y, eye->z);
    walk->failed |= !first;
    for (uint32_t x = x0; x < x1; x++) walk->entry[x] = DBL_MAX;
    walk->waiting[0] = (run){first, x0, x1, DBL_MAX};
    walk->waiting_count = x0 < x1;
    walk->current = (run){0};
}

static void claim_columns(const walker *walk, const seen_wall *wall, size_t x0, size_t x1) {
    const double *restrict asides = walk->scans.ray_fan.asides, *restrict entry = walk->entry;
    double *restrict exit = walk->exit;
    const seen_wall **restrict exit_wall = walk->exit_wall;
    linear line = wall->inv_depth;
    for (size_t x = x0; x < x1; x++) {
        double inv_depth = linear_at(line, asides[x]);
        bool wins = (inv_depth < entry[x]) & (inv_depth > exit[x]);
        exit[x] = wins ? inv_depth : exit[x];
        exit_wall[x] = wins ? wall : exit_wall[x];
    }
}

// Gives each column of a run the nearest wall beyond its entry.
static void find_exits(const walker *walk, run columns) {
    memset(walk->exit + columns.x0, 0, (columns.x1 - columns.x0) * sizeof(double));
    memset(walk->exit_wall + columns.x0, 0, (columns.x1 - columns.x0) * sizeof(seen_wall *));
    const bunch *bunches = columns.scan->bunches;
    for (const bunch *next = bunches; next < bunches + columns.scan->bunch_count; next++) {
        // Columns that have a wall before this bunch have one before all that follow.
        while (columns.x0 < columns.x1 && walk->exit[columns.x0] >= next->nearest) columns.x0++;
        while (columns.x0 < columns.x1 && walk->exit[columns.x1 - 1] >= next->nearest) columns.x1--;
        if (columns.x0 == columns.x1) return;
        uint32_t x = GREATER(next->x0, columns.x0), end = LESSER(next->x1, columns.x1);
        for (const seen_wall *wall = next->walls; x < end; wall++) {
            if (wall->x1 <= x) continue;
            claim_columns(walk, wall, x, LESSER(wall->x1, end));
            x = wall->x1;
        }
    }
}

static run take_nearest(walker *walk) {
    run *nearest = walk->waiting, *end = walk->waiting + walk->waiting_count--;
    for (run *other = nearest + 1; other < end; other++)
        if (other->inv_depth > nearest->inv_depth) nearest = other;
    run taken = *nearest;
    memmove(nearest, nearest + 1, (size_t)(end - nearest - 1) * sizeof(run));
    return taken;
}

bool stoa__walk_next(walker *walk, crossing *at) {
    run *current = &walk->current;
    if (walk->failed) return false;
    if (current->x0 == current->x1) {
        if (!walk->waiting_count) return false;
        *current = take_nearest(walk);
        find_exits(walk, *current);
    }
    const seen_wall *wall = walk->exit_wall[current->x0];
    uint32_t end = current->x0 + 1;
    while (end < current->x1 && walk->exit_wall[end] == wall) end++;
    *at = (crossing){current->scan, wall, current->x0, end};
    current->x0 = end;
    return true;
}

scan *stoa__walk_behind(walker *walk, const crossing *at) {
    const stoa_level *level = walk->scans.space.level;
    const stoa_wall *wall = &stoa_level_walls(level)[at->wall->index];
    view *from = at->scan->view;
    if (wall->link != STOA_NONE)
        from = stoa__view_through(from, level, wall->link, wall->behind == STOA_NONE,
                                  &walk->scans.arena);
    uint32_t sector = wall->behind == STOA_NONE ? wall->sector : wall->behind;
    scan *behind = from ? stoa__scan(&walk->scans, from, sector) : NULL;
    walk->failed |= !behind;
    return behind;
}

static bool join(run *left, run right) {
    if (left->scan != right.scan || left->x1 != right.x0) return false;
    left->x1 = right.x1;
    left->inv_depth = LESSER(left->inv_depth, right.inv_depth);
    return true;
}

static void add_run(walker *walk, run added) {
    run *first = walk->waiting, *end = first + walk->waiting_count, *after = end;
    while (after > first && after[-1].x0 > added.x0) after--;
    bool takes_next = after < end && join(&added, *after);
    bool joins_previous = after > first && join(after - 1, added);
    if (takes_next == joins_previous) {
        run *rest = after + takes_next, *place = after + !joins_previous;
        memmove(place, rest, (size_t)(end - rest) * sizeof(run));
        walk->waiting_count = (uint32_t)(place - first + (end - rest));
    }
    if (!joins_previous) *after = added;
}

void stoa__pass_wall(walker *walk, const crossing *at, const scan *behind, uint32_t x0,
                     uint32_t x1) {
    // Where a sector is on both sides of a wall, slack would meet that wall again.
    double slack =
        behind->sector == at->scan->sector && behind->view == at->scan->view ? 1 : ENTRY_SLACK;
    double *restrict entry = walk->entry;
    const double *restrict exit = walk->exit;
    for (size_t x = x0; x < x1; x++) entry[x] = LESSER(exit[x] * slack, entry[x] * LEAST_PROGRESS);
}

void stoa__walk_on(walker *walk, const crossing *at, scan *behind, uint32_t x0, uint32_t x1) {
    stoa__pass_wall(walk, at, behind, x0, x1);
    add_run(walk, (run){behind, x0, x1, LESSER(walk->exit[x0], walk->exit[x1 - 1])});
}

void stoa__walk_resume(walker *walk, scan *within, uint32_t x0, uint32_t x1) {
    add_run(walk, (run){within, x0, x1, LESSER(walk->entry[x0], walk->entry[x1 - 1])});
}

double stoa__entry_past_plane(const walker *walk, uint32_t x) {
    double entry = 1 / walk->entry[x];
    return 1 / (entry + LESSER(PAST_ENTRY, (1 / GREATER(walk->exit[x], 1e-9) - entry) / 2));
}

scan *stoa__walk_past_plane(walker *walk, const scan *here, bool is_floor, uint32_t column) {
    scan_cache *scans = &walk->scans;
    view *from = here->view;
    stoa_plane_id plane = {.sector = here->sector, .ceiling = !is_floor};
    double depth = 1 / stoa__entry_past_plane(walk, column), aside = scans->ray_fan.asides[column];
    uint32_t sector = stoa_sector_beyond(scans->space, plane, x_along(from, aside, depth),
                                         y_along(from, aside, depth));
    if (sector == STOA_NONE) return NULL;
    from = stoa__view_through(from, scans->space.level, stoa_plane_link(scans->space.level, plane),
                              false, &scans->arena);
    scan *beyond = from ? stoa__scan(scans, from, sector) : NULL;
    if (beyond) {
        double x = x_along(from, aside, depth), y = y_along(from, aside, depth);
        double z = is_floor ? height_at(&beyond->ceiling, x, y) - PAST_ENTRY
                            : height_at(&beyond->floor, x, y) + PAST_ENTRY;
        beyond = stoa__storey_at(scans, beyond, x, y, z);
    }
    walk->failed |= !beyond;
    return beyond;
}
