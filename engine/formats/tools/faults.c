#include "tools/faults.h"

#include <stoa/map_tools.h>
#include <stoa/space.h>
#include <stoa/vector_math.h>

#include <stdlib.h>

// Map units. Slopes that meet are apart by rounding.
#define LEAST_STEP 0.01

// One end of one side of a line.
typedef struct side_end {
    uint32_t sector;
    stoa_vec2 at;
    int leaves; // 1 at the start of the side, -1 at its end.
} side_end;

static int by_sector_and_place(const void *left, const void *right) {
    const side_end *a = left, *b = right;
    if (a->sector != b->sector) return a->sector < b->sector ? -1 : 1;
    if (a->at.x != b->at.x) return a->at.x < b->at.x ? -1 : 1;
    return (a->at.y > b->at.y) - (a->at.y < b->at.y);
}

// A sector is closed if as many of its sides leave each corner as reach it.
static bool find_unclosed(const stoa_level_desc *source, fault_sink sink, stoa_arena *scratch) {
    side_end *ends = stoa_arena_take(scratch, source->line_count, 4 * sizeof *ends);
    if (!ends) return false;
    size_t count = 0;
    for (uint32_t i = 0; i < source->line_count; i++) {
        const stoa_line_desc *line = &source->lines[i];
        ends[count++] = (side_end){line->front.sector, line->start, 1};
        ends[count++] = (side_end){line->front.sector, line->end, -1};
        if (!line->two_sided) continue;
        ends[count++] = (side_end){line->back.sector, line->end, 1};
        ends[count++] = (side_end){line->back.sector, line->start, -1};
    }
    qsort(ends, count, sizeof *ends, by_sector_and_place);
    int balance = 0;
    for (size_t i = 0; i < count; i++) {
        balance += ends[i].leaves;
        if (i + 1 < count && by_sector_and_place(&ends[i], &ends[i + 1]) == 0) continue;
        if (balance)
            sink.take(sink.context,
                      &(map_fault){FAULT_UNCLOSED_SECTOR, ends[i].sector, .at = ends[i].at});
        balance = 0;
    }
    return true;
}

// The name of a part of the wall that shows at rest and has no texture, or NULL.
static const char *bare_part(stoa_space space, const stoa_wall *wall, const stoa_wall_look *look) {
    if (wall->link != STOA_NONE || wall->line == STOA_NONE || wall->flags & STOA_WALL_HORIZON)
        return NULL;
    stoa_vec2 at = stoa_midpoint(wall->start, wall->end);
    double floor = stoa_floor_at(space, wall->sector, at.x, at.y);
    double ceiling = stoa_ceiling_at(space, wall->sector, at.x, at.y);
    uint32_t slabs; // Nobody sees the walls of a control sector.
    stoa_level_slab_sectors(space.level, wall->sector, &slabs);
    if (ceiling <= floor || slabs) return NULL;
    if (wall->behind == STOA_NONE) return look->middle.texture ? NULL : "middle";
    const stoa_sector *near = &stoa_level_sectors(space.level)[wall->sector];
    const stoa_sector *far = &stoa_level_sectors(space.level)[wall->behind];
    if (!look->lower.texture && !(near->floor.sky && far->floor.sky) &&
        stoa_floor_at(space, wall->behind, at.x, at.y) > floor + LEAST_STEP)
        return "lower";
    if (!look->upper.texture && !(near->ceiling.sky && far->ceiling.sky) &&
        stoa_ceiling_at(space, wall->behind, at.x, at.y) < ceiling - LEAST_STEP)
        return "upper";
    return NULL;
}

static void find_lesser_faults(const stoa_map *map, fault_sink sink) {
    const stoa_level *level = map->level;
    for (uint32_t i = 0; i < map->source.line_count; i++) {
        const stoa_line_desc *line = &map->source.lines[i];
        if (line->start.x == line->end.x && line->start.y == line->end.y)
            sink.take(sink.context, &(map_fault){FAULT_EMPTY_LINE, i, .at = line->start});
    }
    for (uint32_t i = 0; i < map->thing_count; i++) {
        stoa_vec2 at = {map->things[i].position.x, map->things[i].position.y};
        // A polyobject's anchor and its start spot mostly lie within it.
        bool may_be_pivot = map->source.group_count && map->things[i].kind == STOA_THING_MARKER &&
                            !map->things[i].skills;
        if (map->things[i].sector == STOA_NONE && !may_be_pivot)
            sink.take(sink.context, &(map_fault){FAULT_THING_OUTSIDE, i, .at = at});
    }
    for (uint32_t i = 0; i < stoa_level_wall_count(level); i++) {
        const stoa_wall *wall = &stoa_level_walls(level)[i];
        const char *part =
            bare_part(stoa_level_at_rest(level), wall, &stoa_level_wall_looks(level)[i]);
        if (part && !(wall->flags & STOA_WALL_SELF_REFERENCING))
            sink.take(sink.context, &(map_fault){FAULT_BARE_WALL, wall->line, .part = part,
                                                 .at = stoa_midpoint(wall->start, wall->end)});
    }
}

// The control sector of a slab or of a wall group needs no walls.
static bool find_unused(const stoa_level *level, fault_sink sink, stoa_arena *scratch) {
    uint32_t count = stoa_level_sector_count(level), slab_count, group_count;
    const stoa_slab *slabs = stoa_level_slabs(level, &slab_count);
    const stoa_wall_group *groups = stoa_level_groups(level, &group_count);
    bool *is_control = stoa_arena_zeroed(scratch, count, sizeof *is_control);
    if (!is_control) return false;
    for (uint32_t i = 0; i < slab_count; i++) is_control[slabs[i].control] = true;
    for (uint32_t i = 0; i < group_count; i++) is_control[groups[i].sector] = true;
    for (uint32_t i = 0; i < count; i++)
        if (!stoa_level_sectors(level)[i].wall_count && !is_control[i])
            sink.take(sink.context, &(map_fault){.kind = FAULT_UNUSED_SECTOR, .number = i});
    return true;
}

bool stoa__find_faults(const stoa_map *map, fault_sink sink, stoa_error *err) {
    stoa_arena scratch = {0};
    bool searched =
        find_unclosed(&map->source, sink, &scratch) && stoa__find_crossings(map, sink, &scratch);
    if (searched) find_lesser_faults(map, sink);
    searched = searched && find_unused(map->level, sink, &scratch);
    stoa_arena_release(&scratch);
    return searched || stoa_fail_memory(err);
}

typedef struct checker {
    stoa_map *map;
    uint32_t last_unclosed; // A sector is told of once, however many gaps it has.
} checker;

static void warn(void *context, const map_fault *fault) {
    checker *check = context;
    stoa_map *map = check->map;
    uint32_t number = fault->number;
    double x = fault->at.x, y = fault->at.y;
    switch (fault->kind) {
    case FAULT_UNCLOSED_SECTOR:
        if (number != check->last_unclosed)
            stoa_map_warn(map, "sector %u is not closed at (%g, %g)", number, x, y);
        check->last_unclosed = number;
        break;
    case FAULT_CROSSING_LINES:
        stoa_map_warn(map, "lines %u and %u cross at (%g, %g)", number, fault->other, x, y);
        break;
    case FAULT_EMPTY_LINE:
        stoa_map_warn(map, "line %u at (%g, %g) has no length", number, x, y);
        break;
    case FAULT_THING_OUTSIDE:
        stoa_map_warn(map, "thing %u at (%g, %g) is outside the level", number, x, y);
        break;
    case FAULT_BARE_WALL:
        stoa_map_warn(map, "line %u at (%g, %g) is missing its %s texture", number, x, y,
                      fault->part);
        break;
    case FAULT_UNUSED_SECTOR:
        stoa_map_warn(map, "sector %u is unused: it has no lines", number);
        break;
    case FAULT_UNCHECKED:
        stoa_map_warn(map, "too many lines overlap to find all that cross");
        break;
    }
}

bool stoa_map_check(stoa_map *map, stoa_error *err) {
    return stoa__find_faults(map, (fault_sink){warn, &(checker){map, STOA_NONE}}, err);
}
