// The floors and ceilings of a Build map.
#include "build_engine/build_map.h"

#include <math.h>

enum {
    FIRST_FOG_PALETTE = 26, // In EDuke32: white, red, green and blue.
    FOG_PALETTES = 4,
    USUAL_FOG_RATE = 16,
};

// Map units at which half of a colour is lost, at the usual rate.
#define USUAL_FOG_DISTANCE 4096.0f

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
    if (from->is.along_wall) {
        u = first.along;
        v = scaled(first.inward, sqrtf(1 + rise * rise));
        origin = first.start;
    }
    bool swaps = from->is.transposed;
    float density = from->is.half_size ? 2 : 1;
    plane->u_axis = scaled(swaps ? v : u, from->is.flipped_x ? -density : density);
    plane->v_axis = scaled(swaps ? u : v, from->is.flipped_y ? -density : density);
    plane->offset = (stoa_vec2){tile_size.x * from->pan_x / 256 - dot(plane->u_axis, origin),
                                tile_size.y * from->pan_y / 256 - dot(plane->v_axis, origin)};
}

static uint32_t sky_of(build_map *build, uint32_t texture) {
    uint32_t *known = &build->texture_skies[texture];
    if (*known) return *known - 1;
    stoa_map_sky sky = {.panorama = build->textures.names.items[texture - 1].name,
                        .layout = {.flipped = true, .centered = true}};
    if (build->map->sky.panorama)
        BUILD_ADD(build, build->more_skies, sky);
    else
        build->map->sky = sky;
    *known = build->more_skies.count + 1;
    return *known - 1;
}

static stoa_plane make_plane(build_map *build, const build_sector *sector,
                             const build_plane *from) {
    hinge first = hinge_of(build, sector);
    float rise = from->is.sloped ? (float)from->slope / -4096 : 0;
    stoa_plane plane = {.height = (float)(0 - from->z / BUILD_UNITS_DOWN),
                        .slope = scaled(first.inward, rise),
                        .sky = from->is.sky,
                        .light = (float)(sector->floor.shade - from->shade) / BUILD_DARKEST_SHADE};
    plane.intercept = 0 - dot(plane.slope, first.start);
    map_texture(&plane, from, first, rise, build->tiles[from->tile].size);
    uint32_t texture = stoa__build_texture(build, from->tile, from->palette);
    if (!plane.sky) plane.texture = texture;
    if (plane.sky && texture) plane.sky_number = sky_of(build, texture);
    return plane;
}

static bool is_fog(uint8_t palette) {
    return palette >= FIRST_FOG_PALETTE && palette < FIRST_FOG_PALETTE + FOG_PALETTES;
}

bool stoa__build_swaps_colors(uint8_t palette) {
    return palette && !is_fog(palette);
}

// Build fades a sector to black, or to the colour of its floor's palette, at a rate that is 16 for
// a visibility of 0 and wraps round to nothing at 240. Up to 16, the fading of dim light stands in.
static void add_fog(stoa_sector *made, const build_sector *sector) {
    static const stoa_rgb colors[FOG_PALETTES] = {{1, 1, 1}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    uint8_t rate = (uint8_t)(sector->visibility + USUAL_FOG_RATE);
    bool colored = is_fog(sector->floor.palette);
    if (rate <= (colored ? 0 : USUAL_FOG_RATE)) return;
    if (colored) made->fog = colors[sector->floor.palette - FIRST_FOG_PALETTE];
    made->fog_distance = USUAL_FOG_DISTANCE * USUAL_FOG_RATE / (float)rate;
}

bool stoa__build_make_sectors(build_map *build) {
    build->texture_skies =
        stoa_arena_zeroed(&build->scratch, 2 * (size_t)build->sector_count + 1, sizeof(uint32_t));
    if (!build->texture_skies) return stoa_fail_memory(build->err);
    for (uint32_t i = 0; i < build->sector_count; i++) {
        const build_sector *sector = &build->sectors[i];
        stoa_sector made = {.floor = make_plane(build, sector, &sector->floor),
                            .ceiling = make_plane(build, sector, &sector->ceiling),
                            .light = build_sector_light(sector->floor.shade)};
        float excess = build_light(sector->floor.shade) - made.light;
        made.floor.light += excess;
        made.ceiling.light += excess;
        add_fog(&made, sector);
        if (!stoa_array_add(build->made, made)) return stoa_fail_memory(build->err);
    }
    return true;
}
