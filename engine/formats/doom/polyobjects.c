// Makes wall groups of polyobjects. One is drawn out of the way, around an anchor, and is carried
// to its start spot as the level loads. Both things give its number as their angle.
#include "doom/polyobjects.h"

#include <stoa/vector_math.h>

#include <math.h>
#include <stdlib.h>

// Types of thing. Each anchor is followed by a plain start spot and by those that crush.
enum {
    HEXEN_ANCHOR = 3000,
    HEXEN_SPOTS = 2,
    ZDOOM_SPOTS = 3,
    HURTING_SPOT = ZDOOM_ANCHOR + ZDOOM_SPOTS,
};

// 0 for an anchor, more for a start spot, and -1 for any other thing. Hexen's numbers for the spots
// are those of two of Doom's monsters, so they count only in a map that has Hexen's anchors.
static int32_t role_of(const doom_map *doom, int32_t type) {
    if (!doom->hexen_numbers) return -1;
    if (type >= ZDOOM_ANCHOR && type <= ZDOOM_ANCHOR + ZDOOM_SPOTS) return type - ZDOOM_ANCHOR;
    bool is_hexen = type >= HEXEN_ANCHOR && type <= HEXEN_ANCHOR + HEXEN_SPOTS;
    return is_hexen && doom->has_hexen_anchors ? type - HEXEN_ANCHOR : -1;
}

bool stoa__is_polyobject_thing(const doom_map *doom, int32_t type) {
    return role_of(doom, type) >= 0;
}

static int by_number(const void *left, const void *right) {
    const polyobject *a = left, *b = right;
    return (a->number > b->number) - (a->number < b->number);
}

polyobject *stoa__find_polyobject(const doom_map *doom, int32_t number) {
    return doom->polyobject_count ? bsearch(&(polyobject){.number = number}, doom->polyobjects,
                                            doom->polyobject_count, sizeof(polyobject), by_number)
                                  : NULL;
}

static int32_t number_on(const doom_thing *thing) {
    return (int32_t)fminf(fmaxf(thing->angle, -DOOM_MAX_RECORDS), DOOM_MAX_RECORDS);
}

// One for each number that any of their things has. Of several anchors or spots, the last counts.
static bool list_polyobjects(doom_map *doom) {
    const doom_thing *things = doom->things.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < doom->things.count; i++)
        doom->has_hexen_anchors |= things[i].type == HEXEN_ANCHOR;
    for (uint32_t i = 0; i < doom->things.count; i++) count += role_of(doom, things[i].type) >= 0;
    polyobject *all = doom->polyobjects = stoa_arena_take(&doom->scratch, count, sizeof *all);
    if (!all) return stoa_fail_memory(doom->err);
    for (uint32_t i = 0, listed = 0; i < doom->things.count; i++)
        if (role_of(doom, things[i].type) >= 0)
            all[listed++] = (polyobject){.number = number_on(&things[i])};
    qsort(all, count, sizeof *all, by_number);
    for (uint32_t i = 0; i < count; i++)
        if (!i || all[i].number != all[i - 1].number) all[doom->polyobject_count++] = all[i];
    for (uint32_t i = 0; i < doom->things.count; i++) {
        int32_t role = role_of(doom, things[i].type);
        if (role < 0) continue;
        polyobject *own = stoa__find_polyobject(doom, number_on(&things[i]));
        *(role ? &own->spot : &own->anchor) = &things[i];
        if (role) own->crushes = role > 1;
        if (things[i].type == HURTING_SPOT)
            stoa_map_unsupported(doom->map, "polyobjects that hurt at a touch");
    }
    return true;
}

// A line by the corner that it starts at.
typedef struct line_start {
    stoa_vec2 corner;
    uint32_t line;
} line_start;

static int compare_corners(stoa_vec2 a, stoa_vec2 b) {
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static int by_corner(const void *left, const void *right) {
    const line_start *a = left, *b = right;
    int order = compare_corners(a->corner, b->corner);
    return order ? order : (a->line > b->line) - (a->line < b->line);
}

static const line_start *first_at(const line_start *starts, uint32_t count, stoa_vec2 corner) {
    while (count) {
        uint32_t half = count / 2;
        bool is_later = compare_corners(starts[half].corner, corner) < 0;
        if (is_later) starts += half + 1;
        count = is_later ? count - half - 1 : half;
    }
    return starts;
}

// Takes in every line that can be reached from the first by going from an end to a start.
static void take_chain(doom_map *doom, const line_start *starts, uint32_t *queue, uint32_t first,
                       uint32_t group) {
    stoa_line_desc *lines = doom->made_lines;
    const line_start *end = starts + doom->lines.count;
    uint32_t count = 0;
    lines[queue[count++] = first].start_group = group;
    for (uint32_t i = 0; i < count; i++) {
        stoa_vec2 corner = lines[queue[i]].end;
        for (const line_start *at = first_at(starts, doom->lines.count, corner);
             at < end && !compare_corners(at->corner, corner) && !lines[at->line].start_group; at++)
            lines[queue[count++] = at->line].start_group = group;
    }
}

// Groups are numbered as their first lines are met.
static bool claim_lines(doom_map *doom, uint32_t *group_count) {
    uint32_t count = doom->lines.count;
    line_start *starts = stoa_arena_take(&doom->scratch, count, sizeof *starts);
    uint32_t *queue = stoa_arena_take(&doom->scratch, count, sizeof *queue);
    if (!starts || !queue) return stoa_fail_memory(doom->err);
    for (uint32_t i = 0; i < count; i++) starts[i] = (line_start){doom->made_lines[i].start, i};
    qsort(starts, count, sizeof *starts, by_corner);
    for (uint32_t i = 0; i < count; i++) {
        const doom_line *line = &doom->lines.items[i];
        bool is_start = line->special == POLYOBJ_START_LINE;
        polyobject *own = stoa__find_polyobject(doom, line->args[0]);
        if ((!is_start && line->special != POLYOBJ_EXPLICIT_LINE) || !own || !own->anchor ||
            !own->spot || doom->made_lines[i].start_group)
            continue;
        if (!own->group) own->group = ++*group_count;
        if (!own->mirror) own->mirror = line->args[is_start ? 1 : 2];
        if (is_start)
            take_chain(doom, starts, queue, i, own->group);
        else
            doom->made_lines[i].start_group = own->group;
    }
    return true;
}

// Each group gets a control sector after the map's own.
static bool make_groups(doom_map *doom, uint32_t count) {
    stoa_arena *arena = &doom->map->arena;
    stoa_level_desc *source = &doom->map->source;
    stoa_wall_group *groups = stoa_arena_take(arena, count, sizeof *groups);
    stoa_vec2 *moves = stoa_arena_take(&doom->scratch, count, sizeof *moves);
    stoa_sector *sectors = stoa_arena_zeroed(arena, source->sector_count + count, sizeof *sectors);
    if (!groups || !moves || !sectors) return stoa_fail_memory(doom->err);
    memcpy(sectors, source->sectors, source->sector_count * sizeof *sectors);
    for (polyobject *own = doom->polyobjects; own < doom->polyobjects + doom->polyobject_count;
         own++) {
        if (!own->group) continue;
        stoa_vec2 spot = {own->spot->x, own->spot->y};
        own->control = source->sector_count + own->group - 1;
        groups[own->group - 1] =
            (stoa_wall_group){.sector = own->control, .pivot = spot, .roams = true};
        moves[own->group - 1] = stoa_delta((stoa_vec2){own->anchor->x, own->anchor->y}, spot);
    }
    for (stoa_line_desc *line = doom->made_lines; line < doom->made_lines + source->line_count;
         line++) {
        line->end_group = line->start_group;
        if (!line->start_group) continue;
        line->start = stoa_add_scaled(line->start, moves[line->start_group - 1], 1);
        line->end = stoa_add_scaled(line->end, moves[line->start_group - 1], 1);
    }
    source->sectors = doom->made_sectors = sectors;
    source->sector_count += count;
    source->groups = groups;
    source->group_count = count;
    return true;
}

static void warn_of_missing_parts(const doom_map *doom) {
    for (const polyobject *own = doom->polyobjects;
         own < doom->polyobjects + doom->polyobject_count; own++)
        if (!own->group)
            stoa_map_warn(doom->map, "polyobject %d has no %s", own->number,
                          !own->anchor ? "anchor"
                          : !own->spot ? "start spot"
                                       : "lines");
}

bool stoa__doom_make_polyobjects(doom_map *doom) {
    uint32_t count = 0;
    if (!list_polyobjects(doom) || (doom->polyobject_count && !claim_lines(doom, &count)))
        return false;
    warn_of_missing_parts(doom);
    return !count || make_groups(doom, count);
}
