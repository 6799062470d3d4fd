// Version 9's rooms over rooms: the floors of a bunch open onto its ceilings.
#include "build_engine/build_map.h"

enum {
    BUNCH_COUNT = 256,
};

typedef struct bunch {
    bool has_floor, has_ceiling;
    uint32_t portal;
} bunch;

// A bunch may be glass in one sector and a hole in the next, so what blocks is a sheet that lies on
// the plane, and not the portal.
static void block(build_map *build, uint32_t sector, bool ceiling, build_plane_flags is) {
    if (!(is.solid_to_bodies || is.solid_to_shots)) return;
    stoa_slab sheet = {.sector = sector,
                       .control = sector,
                       .flags = STOA_SLAB_THIN | STOA_SLAB_INVISIBLE | STOA_SLAB_SEE_THROUGH};
    if (!ceiling) sheet.flags |= STOA_SLAB_INVERTED;
    if (!is.solid_to_bodies) sheet.flags |= STOA_SLAB_PASSABLE;
    if (!is.solid_to_shots) sheet.flags |= STOA_SLAB_SHOOT_THROUGH;
    BUILD_ADD(build, build->slabs, sheet);
}

static void join(build_map *build, bunch *bunches, uint32_t sector, bool ceiling) {
    const build_plane *from =
        ceiling ? &build->sectors[sector].ceiling : &build->sectors[sector].floor;
    if (from->bunch == STOA_NONE) return;
    bunch *own = &bunches[from->bunch];
    if (!own->has_floor || !own->has_ceiling) {
        stoa_map_warn(build->map, "the %s of sector %u is in bunch %u, which has no %s",
                      ceiling ? "ceiling" : "floor", sector, from->bunch,
                      ceiling ? "floor" : "ceiling");
        return;
    }
    if (!own->portal) {
        BUILD_ADD(build, build->portals, (stoa_plane_portal){.is_solid = false});
        own->portal = build->portals.count;
    }
    stoa_sector *made = &build->made.items[sector];
    stoa_plane *plane = ceiling ? &made->ceiling : &made->floor;
    plane->portal = own->portal;
    plane->opacity = from->is.opacity;
    block(build, sector, ceiling, from->is);
}

void stoa__build_join_bunches(build_map *build) {
    bunch bunches[BUNCH_COUNT] = {0};
    for (uint32_t i = 0; i < build->sector_count; i++) {
        const build_sector *sector = &build->sectors[i];
        if (sector->floor.bunch != STOA_NONE) bunches[sector->floor.bunch].has_floor = true;
        if (sector->ceiling.bunch != STOA_NONE) bunches[sector->ceiling.bunch].has_ceiling = true;
    }
    for (uint32_t i = 0; i < build->sector_count; i++) {
        join(build, bunches, i, false);
        join(build, bunches, i, true);
    }
}
