// The floors and ceilings of a Build map.
#include "build_engine/build_map.h"

#include <math.h>

enum {
    PLANE_SKY = 1 << 0,
    PLANE_SLOPED = 1 << 1,
    PLANE_SWAPS_AXES = 1 << 2,
    PLANE_HALF_SIZE = 1 << 3,
    PLANE_FLIPS_X = 1 << 4,
    PLANE_FLIPS_Y = 1 << 5,
    PLANE_FOLLOWS_WALL = 1 << 6,
    SECRET_EFFECT = 32767,
};

// A sector's first wall, from which slopes and textures are measured.
typedef struct hinge {
    stoa_vec2 start;
    stoa_vec2 along, inward; // Each of length 1.
} hinge;

static hinge hinge_of(const build_map *build, const build_sector *sector) {
    hinge level = {{0, 0}, {1, 0}, {0, -1}};
    if (!sector->wall_count) return level;
    const build_wall *wall = &build->walls[sector->first_wall];
    stoa_vec2 end = build->walls[wall->next].start;
    double x = (double)end.x - wall->start.x, y = (double)end.y - wall->start.y;
    double length = sqrt(x * x + y * y);
    if (length == 0) return level;
    stoa_vec2 along = {(float)(x / length), (float)(y / length)};
    return (hinge){wall->start, along, {along.y, -along.x}};
}

static stoa_vec2 scaled(stoa_vec2 vector, float by) {
    return (stoa_vec2){vector.x * by + 0.0f, vector.y * by + 0.0f};
}

static float dot(stoa_vec2 a, stoa_vec2 b) {
    return (float)((double)a.x * b.x + (double)a.y * b.y);
}

static void map_texture(stoa_plane *plane, const build_plane *from, hinge first, float rise,
                        stoa_vec2 tile_size) {
    stoa_vec2 u = {1, 0}, v = {0, 1}, origin = {0, 0};
    if (from->flags & PLANE_FOLLOWS_WALL) {
        u = first.along;
        v = scaled(first.inward, sqrtf(1 + rise * rise));
        origin = first.start;
    }
    bool swaps = from->flags & PLANE_SWAPS_AXES;
    float density = from->flags & PLANE_HALF_SIZE ? 2 : 1;
    plane->u_axis = scaled(swaps ? v : u, from->flags & PLANE_FLIPS_X ? -density : density);
    plane->v_axis = scaled(swaps ? u : v, from->flags & PLANE_FLIPS_Y ? -density : density);
    plane->offset = (stoa_vec2){tile_size.x * from->pan_x / 256 - dot(plane->u_axis, origin),
                                tile_size.y * from->pan_y / 256 - dot(plane->v_axis, origin)};
}

static stoa_plane make_plane(build_map *build, const build_sector *sector,
                             const build_plane *from) {
    hinge first = hinge_of(build, sector);
    float rise = from->flags & PLANE_SLOPED ? (float)from->slope / -4096 : 0;
    stoa_plane plane = {.height = (float)(0 - from->z / BUILD_UNITS_DOWN),
                        .slope = scaled(first.inward, rise),
                        .sky = from->flags & PLANE_SKY,
                        .light = (float)(sector->floor.shade - from->shade) / BUILD_DARKEST_SHADE};
    plane.intercept = 0 - dot(plane.slope, first.start);
    map_texture(&plane, from, first, rise, build->tile_sizes[from->tile]);
    uint32_t texture = stoa__build_texture(build, from->tile);
    if (!plane.sky) plane.texture = texture;
    if (plane.sky && texture && !build->map->sky.panorama)
        build->map->sky.panorama = build->textures.names.items[texture - 1].name;
    if (from->palette) stoa_map_unsupported(build->map, "palette swaps");
    return plane;
}

bool stoa__build_make_sectors(build_map *build) {
    stoa_map *map = build->map;
    stoa_sector *made = stoa_arena_take(&map->arena, build->sector_count, sizeof *made);
    map->specials = stoa_arena_take(&map->arena, build->sector_count, sizeof *map->specials);
    if (!made || !map->specials) return stoa_fail_memory(build->err);
    for (uint32_t i = 0; i < build->sector_count; i++) {
        const build_sector *sector = &build->sectors[i];
        // Shades may be brighter than full or darker than black.
        float light = 1 - (float)sector->floor.shade / BUILD_DARKEST_SHADE;
        made[i] = (stoa_sector){.floor = make_plane(build, sector, &sector->floor),
                                .ceiling = make_plane(build, sector, &sector->ceiling),
                                .light = fminf(fmaxf(light, 0), 1)};
        made[i].floor.light += light - made[i].light;
        made[i].ceiling.light += light - made[i].light;
        if (sector->effect == SECRET_EFFECT)
            map->specials[map->special_count++] = (stoa_sector_special){i, .secret = true};
        else if (sector->effect)
            stoa_map_unsupported(map, "sector effects");
    }
    map->counts.secrets = map->special_count;
    map->source.sectors = made;
    map->source.sector_count = build->sector_count;
    return true;
}
