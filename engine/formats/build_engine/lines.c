// The walls of a Build map. Two that face each other become one line.
#include "build_engine/build_map.h"

#include <math.h>

enum {
    NO_WALL = 0xffff,
    MIRROR_TILE = 560, // In Duke Nukem 3D.
    UNIT_REPEAT = 8,
};

static stoa_vec2 end_of(const build_map *build, const build_wall *wall) {
    return build->walls[wall->next].start;
}

static bool same_place(stoa_vec2 a, stoa_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

build_wall *stoa__build_twin(const build_map *build, uint32_t index) {
    const build_wall *wall = &build->walls[index];
    if (wall->sector == STOA_NONE || wall->twin >= build->wall_count || wall->twin == index)
        return NULL;
    build_wall *twin = &build->walls[wall->twin];
    bool agrees = twin->twin == index && twin->sector != STOA_NONE &&
                  same_place(twin->start, end_of(build, wall)) &&
                  same_place(wall->start, end_of(build, twin));
    return agrees ? twin : NULL;
}

// `wall` gives the part its stretch, and `style` its panning and flips.
static stoa_wall_part make_part(build_map *build, const build_wall *wall, const build_wall *style,
                                uint16_t tile, stoa_anchor anchor) {
    stoa_vec2 end = end_of(build, wall);
    double x = (double)end.x - wall->start.x, y = (double)end.y - wall->start.y;
    float texels = (float)(wall->repeat_x * UNIT_REPEAT), tall = 1;
    while (tall < build->tiles[tile].size.y) tall *= 2;
    stoa_wall_part part = {
        stoa__build_texture(build, tile, style->palette),
        anchor,
        {style->pan_x, tall * style->pan_y / 256},
        {(float)(texels / fmax(sqrt(x * x + y * y), 1 / BUILD_UNITS_ACROSS)),
         (float)wall->repeat_y / UNIT_REPEAT},
    };
    if (wall->is.flipped_x) {
        part.offset.x += texels;
        part.scale.x = -part.scale.x;
    }
    if (style->is.flipped_y) {
        part.offset.y = -part.offset.y;
        part.scale.y = -part.scale.y;
    }
    return part;
}

static stoa_wall_look opening_look(build_map *build, const build_wall *wall,
                                   const build_wall *twin) {
    const stoa_sector *near = &build->made.items[wall->sector];
    const stoa_sector *far = &build->made.items[twin->sector];
    const build_wall *lower = wall->is.borrowing_lower ? twin : wall;
    bool realigned = wall->is.realigned;
    stoa_wall_look look = {0};
    if (!near->ceiling.sky || !far->ceiling.sky)
        look.upper = make_part(build, wall, wall, wall->tile,
                               realigned ? STOA_ANCHOR_CEILING : STOA_ANCHOR_CEILING_BEHIND);
    if (!near->floor.sky || !far->floor.sky)
        look.lower =
            make_part(build, wall, lower, lower->tile,
                      lower->is.realigned ? STOA_ANCHOR_CEILING : STOA_ANCHOR_FLOOR_BEHIND);
    if (wall->is.masked || wall->is.one_way)
        look.middle = make_part(build, wall, wall, wall->middle_tile,
                                realigned ? STOA_ANCHOR_FLOOR : STOA_ANCHOR_CEILING);
    if (wall->is.masked && !wall->is.one_way) look.translucency = wall->is.translucency;
    return look;
}

static stoa_side_desc make_side(build_map *build, const build_wall *wall, const build_wall *twin) {
    stoa_side_desc side = {.sector = wall->sector};
    if (twin)
        side.look = opening_look(build, wall, twin);
    else
        side.look.middle = make_part(build, wall, wall, wall->tile,
                                     wall->is.realigned ? STOA_ANCHOR_FLOOR : STOA_ANCHOR_CEILING);
    side.look.light =
        build_light(wall->shade) - build_sector_light(build->sectors[wall->sector].floor.shade);
    return side;
}

static bool is_mirror(const build_wall *wall) {
    return wall->is.one_way && wall->middle_tile == MIRROR_TILE;
}

static stoa_line_desc make_line(build_map *build, const build_wall *wall, const build_wall *twin) {
    stoa_line_desc line = {.start = wall->start,
                           .end = end_of(build, wall),
                           .front = make_side(build, wall, twin),
                           .two_sided = twin,
                           .start_group = build_group_at(build, wall),
                           .end_group = build_group_at(build, &build->walls[wall->next])};
    if (!twin) return line;
    line.back = make_side(build, twin, wall);
    line.flags = STOA_WALL_REPEAT_MIDDLE;
    if (wall->is.solid_to_bodies || twin->is.solid_to_bodies) line.flags |= STOA_WALL_BLOCKS;
    if (wall->is.solid_to_shots || twin->is.solid_to_shots) line.flags |= STOA_WALL_BLOCKS_HITSCAN;
    if (is_mirror(wall) && (line.start_group || line.end_group)) {
        stoa_map_unsupported(build->map, "mirrors that move");
    } else if (is_mirror(wall)) {
        line.flags |= STOA_WALL_MIRROR;
        line.front.look.middle.texture = 0;
    }
    return line;
}

// Only the front of a line can be a mirror, and paths are planned only by fronts that can be used.
static int claim_to_front(const build_wall *wall) {
    return 2 * is_mirror(wall) + wall->is_usable;
}

bool stoa__build_make_lines(build_map *build) {
    stoa_level_desc *source = &build->map->source;
    stoa_line_desc *lines = stoa_arena_take(&build->map->arena, build->wall_count, sizeof *lines);
    if (!lines) return stoa_fail_memory(build->err);
    source->lines = lines;
    for (uint32_t i = 0; i < build->wall_count; i++) {
        build_wall *wall = &build->walls[i], *twin = stoa__build_twin(build, i);
        if (wall->sector == STOA_NONE) continue;
        if (!twin && wall->twin != NO_WALL)
            stoa_map_warn(build->map, "wall %u at (%g, %g) does not meet its twin, so it is solid",
                          i, wall->start.x, wall->start.y);
        if (twin && twin < wall) continue;
        wall->line = source->line_count++;
        if (twin) {
            twin->line = wall->line;
            wall->is_back = claim_to_front(twin) > claim_to_front(wall) || is_mirror(twin);
            twin->is_back = !wall->is_back;
        }
        lines[wall->line] =
            twin && wall->is_back ? make_line(build, twin, wall) : make_line(build, wall, twin);
    }
    return true;
}
