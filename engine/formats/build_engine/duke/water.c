// In Build, what is under water is a room of its own elsewhere in the map, and a pair of effectors
// teleports a diver. Here the surface is a plane portal between the two.
#include "build_engine/duke/duke.h"

#define SURFACE_OPACITY 0.65f

// Map units: how deep shallow water is, and the highest bank that a wader steps onto.
#define WADING_DEPTH 16.0f
#define STEP_HEIGHT 24.0f

// Map units at which half of a colour is the water's.
#define MURK_DISTANCE 512.0f

enum {
    SLIME_PALETTE = 8
};

static void tint_as_water(stoa_sector *inside, uint8_t palette) {
    bool is_slime = palette == SLIME_PALETTE;
    inside->tint = is_slime ? (stoa_rgb){0.6f, 1, 0.55f} : (stoa_rgb){0.6f, 0.8f, 1};
    inside->fog = is_slime ? (stoa_rgb){0.03f, 0.16f, 0.03f} : (stoa_rgb){0.03f, 0.1f, 0.2f};
    inside->fog_distance = MURK_DISTANCE;
}

// The sector is full of water.
void stoa__duke_depths(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    (void)effector;
    tint_as_water(made_of(duke, sector), duke->build->sectors[sector].floor.palette);
    BUILD_ADD(duke->build, duke->build->slabs,
              (stoa_slab){.sector = sector,
                          .control = sector,
                          .flags = STOA_SLAB_LIQUID | STOA_SLAB_INVISIBLE});
}

void stoa__duke_join_water(duke_map *duke, const build_sprite *above, const build_sprite *below) {
    build_map *build = duke->build;
    stoa_plane *surface = &made_of(duke, above->sector)->floor;
    stoa_plane *underside = &made_of(duke, below->sector)->ceiling;
    if (surface->portal || underside->portal) return;
    stoa_vec3 shift = {below->at.x - above->at.x, below->at.y - above->at.y,
                       build_plane_at(underside, below->at) - build_plane_at(surface, above->at)};
    BUILD_ADD(build, build->portals, (stoa_plane_portal){.shift = shift});
    surface->portal = underside->portal = build->portals.count;
    surface->opacity = underside->opacity = SURFACE_OPACITY;
}

// No deeper than leaves every bank that could be climbed from the surface within a step.
static float wading_depth(const duke_map *duke, uint32_t sector) {
    const build_map *build = duke->build;
    const build_sector *own = &build->sectors[sector];
    float depth = WADING_DEPTH;
    for (uint32_t i = 0; i < own->wall_count; i++) {
        const build_wall *twin = stoa__build_twin(build, own->first_wall + i);
        if (!twin) continue;
        float bank = (float)(((double)own->floor.z - build->sectors[twin->sector].floor.z) /
                             BUILD_UNITS_DOWN);
        if (bank <= STEP_HEIGHT && STEP_HEIGHT - bank < depth) depth = STEP_HEIGHT - bank;
    }
    return depth;
}

// Water with nothing to dive into: the floor sinks, and a slab of water takes its place.
void stoa__duke_shallows(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    (void)effector;
    build_map *build = duke->build;
    stoa_sector *made = made_of(duke, sector);
    float depth = wading_depth(duke, sector);
    if (made->floor.sky || made->floor.portal || depth == 0 ||
        stoa__duke_sprite_in(duke, sector, TILE_EFFECTOR, EFFECTOR_TELEPORT) ||
        stoa__duke_sprite_in(duke, sector, TILE_EFFECTOR, EFFECTOR_FLOOR))
        return;
    stoa_sector water = {.floor = made->floor, .ceiling = made->floor, .light = made->light};
    made->floor.height -= depth;
    water.floor.height -= depth;
    tint_as_water(&water, build->sectors[sector].floor.palette);
    stoa_slab slab = {.sector = sector,
                      .control = stoa__build_add_control(build, water),
                      .flags = STOA_SLAB_LIQUID,
                      .side.texture = water.floor.texture,
                      .translucency = 1 - SURFACE_OPACITY};
    BUILD_ADD(build, build->slabs, slab);
}
