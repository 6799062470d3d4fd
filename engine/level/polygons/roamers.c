// The polygons of groups that roam. A solid is a loop of walls. Any other is a loop of openings
// around slabs: its floor reaches down from there, and its ceiling up.
#include "builder.h"

#include "level_internal.h"

#include <string.h>

// Map units. An open outline is this much larger than its polygon, so that it lies along no still
// line.
#define OUTSET (1.0 / 96)

#define DEEP 65536

typedef struct roamers {
    const builder *builder;
    stoa_plan *plan;
    stoa_line_desc *lines;
    stoa_line_origin *origins;
    stoa_sector *sectors;
    stoa_slab *slabs;
    uint32_t *numbers;
} roamers;

static stoa_vec2 snapped(stoa_vec2 corner) {
    return (stoa_vec2){(float)(round(corner.x / STOA_POLYGON_GRID) * STOA_POLYGON_GRID) + 0.0f,
                       (float)(round(corner.y / STOA_POLYGON_GRID) * STOA_POLYGON_GRID) + 0.0f};
}

static bool is_clockwise(const stoa_polygon *polygon) {
    double twice_area = 0;
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        stoa_vec2 a = corner_of(polygon, i), b = corner_of(polygon, i + 1);
        twice_area += (double)a.x * b.y - (double)a.y * b.x;
    }
    return twice_area < 0;
}

// It shows in sectors of many heights, and their floors agree more often than their ceilings do.
static void hang_from_floor(stoa_wall_part *part, const stoa_sector *home) {
    part->anchor = STOA_ANCHOR_FLOOR;
    part->offset.y +=
        (home->ceiling.height - home->floor.height) * (part->scale.y != 0 ? part->scale.y : 1);
}

// One that starts inside a wall names any polygon, and the level then finds the sectors that it
// reaches.
static uint32_t home_of(const roamers *made, uint32_t index) {
    uint32_t home = made->builder->homes[index];
    return home == STOA_NONE || made->numbers[home] == STOA_NONE
               ? made->builder->borders[0].polygons[0]
               : home;
}

static stoa_vec2 outward(const stoa_line_desc *line) {
    double length = distance_between(line->start, line->end);
    return (stoa_vec2){(float)((line->end.y - line->start.y) / length),
                       (float)((line->start.x - line->end.x) / length)};
}

static void set_out(stoa_line_desc *loop, uint32_t count) {
    stoa_vec2 last = outward(&loop[count - 1]), before = last;
    for (uint32_t i = 0; i < count; i++) {
        stoa_vec2 own = i + 1 < count ? outward(&loop[i]) : last;
        double mitre = OUTSET / fmax(1 + before.x * own.x + before.y * own.y, 0.125);
        loop[i].start.x += (float)(mitre * (before.x + own.x));
        loop[i].start.y += (float)(mitre * (before.y + own.y));
        loop[(i + count - 1) % count].end = loop[i].start;
        before = own;
    }
}

// Only its screen shows, and the place along its texture at which a slab's side begins.
static stoa_wall_look open_look(const builder *builder, const border *border, int side) {
    stoa_wall_look look =
        stoa__look_of(builder, border, side, &builder->polygons[border->polygons[!side]].sector);
    look.upper.texture = look.lower.texture = 0;
    return look;
}

static void add_loop(roamers *made, uint32_t index) {
    const builder *builder = made->builder;
    const stoa_polygon *polygon = &builder->polygons[index];
    uint32_t home = home_of(made, index), *count = &made->plan->level.line_count, first = *count;
    bool backwards = is_clockwise(polygon);
    for (uint32_t edge = 0; edge < polygon->corner_count; edge++) {
        border border = {.start = snapped(corner_of(polygon, edge + backwards)),
                         .end = snapped(corner_of(polygon, edge + !backwards)),
                         .polygons = {home, index},
                         .edges = {STOA_NONE, edge}};
        if (same_point(border.start, border.end)) continue;
        const stoa_edge *special = stoa__special_edge(builder, &border, 1);
        made->origins[*count] =
            (stoa_line_origin){.polygons = {STOA_NONE, index}, .edges = {STOA_NONE, edge}};
        stoa_line_desc *line = &made->lines[(*count)++];
        *line = (stoa_line_desc){.start = border.start,
                                 .end = border.end,
                                 .front.sector = made->numbers[home],
                                 .back.sector = made->numbers[home],
                                 .two_sided = !polygon->solid,
                                 .flags = special ? special->flags : 0,
                                 .start_group = polygon->group,
                                 .end_group = polygon->group};
        line->front.look = polygon->solid ? stoa__look_of(builder, &border, 0, NULL)
                                          : open_look(builder, &border, 0);
        if (polygon->solid)
            hang_from_floor(&line->front.look.middle, &builder->polygons[home].sector);
        else
            line->back.look = open_look(builder, &border, 1);
    }
    if (!polygon->solid && *count > first) set_out(made->lines + first, *count - first);
}

// The control sector's floor is the top, as for any slab of the builder's.
static uint32_t add_slab(roamers *made, uint32_t index, stoa_sector control, stoa_slab slab) {
    const stoa_polygon *polygon = &made->builder->polygons[index];
    stoa_level_desc *level = &made->plan->level;
    control.flags = STOA_SECTOR_SLAB;
    control.group = polygon->group;
    made->sectors[level->sector_count] = control;
    slab.sector = made->numbers[home_of(made, index)];
    slab.control = level->sector_count;
    slab.flags |= STOA_SLAB_INVERTED;
    slab.side = polygon->sides.texture ? polygon->sides : polygon->walls;
    made->slabs[level->slab_count++] = slab;
    return level->sector_count++;
}

static void add_slabs(roamers *made, uint32_t index, stoa_slab outline) {
    const stoa_polygon *polygon = &made->builder->polygons[index];
    if (polygon->is_slab) {
        outline.flags = polygon->slab_flags;
        outline.translucency = polygon->translucency;
        made->numbers[index] = add_slab(made, index, polygon->sector, outline);
        return;
    }
    stoa_sector deck = polygon->sector, roof = polygon->sector;
    deck.ceiling =
        (stoa_plane){.height = fmaxf(deck.floor.height - DEEP, -STOA_LEVEL_MAX_COORDINATE)};
    roof.floor =
        (stoa_plane){.height = fminf(roof.ceiling.height + DEEP, STOA_LEVEL_MAX_COORDINATE)};
    const stoa_plane *around = &made->builder->polygons[home_of(made, index)].sector.ceiling;
    if (!roof.ceiling.sky && roof.ceiling.height < around->height)
        add_slab(made, index, roof, outline);
    outline.flags = STOA_SLAB_DECK;
    made->numbers[index] = add_slab(made, index, deck, outline);
}

static bool has_floor(const stoa_polygon *polygon) {
    return !polygon->solid && !polygon->is_slab;
}

// A later polygon with a floor cuts the earlier ones of its group, so their loops follow each
// other.
static void add_group(roamers *made, const uint32_t *polygons, uint32_t count) {
    const builder *builder = made->builder;
    stoa_level_desc *level = &made->plan->level;
    uint32_t first_slab = level->slab_count;
    for (int floors = 1; floors >= 0; floors--) {
        for (uint32_t i = 0; i < count; i++) {
            if (has_floor(&builder->polygons[polygons[i]]) != floors) continue;
            uint32_t first = level->line_count;
            add_loop(made, polygons[i]);
            if (!builder->polygons[polygons[i]].solid && level->line_count > first)
                add_slabs(
                    made, polygons[i],
                    (stoa_slab){.first_line = first, .line_count = level->line_count - first});
        }
        for (stoa_slab *slab = made->slabs + first_slab;
             floors && slab < made->slabs + level->slab_count; slab++)
            slab->hole_line_count = level->line_count - slab->first_line - slab->line_count;
    }
}

// A copy with room for more.
static void *enlarged(stoa_arena *arena, const void *items, size_t count, size_t more,
                      size_t size) {
    void *copy = stoa_arena_take(arena, count + more, size);
    return copy && count ? memcpy(copy, items, count * size) : copy;
}

bool stoa__plan_roamers(builder *builder, stoa_arena *arena, stoa_plan *plan) {
    stoa_level_desc *level = &plan->level;
    uint32_t *keys = stoa_arena_take(&builder->scratch, builder->polygon_count, sizeof *keys);
    size_t lines = 0, slabs = 0;
    for (uint32_t i = 0; keys && i < builder->polygon_count; i++) {
        keys[i] = roams(builder, i) ? builder->polygons[i].group - 1 : STOA_NONE;
        lines += roams(builder, i) ? builder->polygons[i].corner_count : 0;
        slabs += roams(builder, i) ? 2 : 0;
    }
    if (level->line_count + lines > STOA_LEVEL_MAX_COUNT) return stoa__fail_too_many_lines(builder);
    roamers made = {
        builder,
        plan,
        enlarged(arena, level->lines, level->line_count, lines, sizeof *level->lines),
        enlarged(arena, plan->origins, level->line_count, lines, sizeof *plan->origins),
        enlarged(arena, level->sectors, level->sector_count, slabs, sizeof *level->sectors),
        enlarged(arena, level->slabs, level->slab_count, slabs, sizeof *level->slabs),
        enlarged(arena, plan->sectors, builder->polygon_count, 0, sizeof *plan->sectors)};
    buckets by_group;
    if (!keys || !made.lines || !made.origins || !made.sectors || !made.slabs || !made.numbers ||
        !stoa__sort_into_buckets(&builder->scratch, keys, builder->polygon_count,
                                 builder->group_count, &by_group))
        return stoa_fail_memory(builder->err);
    level->lines = made.lines;
    level->sectors = made.sectors;
    level->slabs = made.slabs;
    plan->origins = made.origins;
    plan->sectors = made.numbers;
    for (uint32_t group = 0, count; group < builder->group_count; group++) {
        const uint32_t *polygons = bucket(by_group, group, &count);
        add_group(&made, polygons, count);
    }
    return true;
}
