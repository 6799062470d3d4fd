#include "level_internal.h"

#include <stoa/storeys.h>

double stoa_plane_at(stoa_space space, stoa_plane_id plane, double x, double y) {
    return (plane.ceiling ? stoa_ceiling_at : stoa_floor_at)(space, plane.sector, x, y);
}

stoa_plane_id stoa_slab_top(const stoa_slab *slab) {
    return (stoa_plane_id){.sector = slab->control,
                           .ceiling =
                               !(slab->flags & (STOA_SLAB_INVERTED | STOA_SLAB_FALSE_PLANES))};
}

stoa_plane_id stoa_slab_bottom(const stoa_slab *slab) {
    if (slab->flags & STOA_SLAB_FALSE_PLANES) return (stoa_plane_id){.sector = slab->sector};
    stoa_plane_id top = stoa_slab_top(slab);
    top.ceiling ^= !(slab->flags & STOA_SLAB_THIN);
    return top;
}

static uint32_t portal_of(const stoa_level *level, stoa_plane_id plane) {
    const stoa_sector *sector = &level->sectors[plane.sector];
    return plane.ceiling ? sector->ceiling.portal : sector->floor.portal;
}

uint32_t stoa_plane_link(const stoa_level *level, stoa_plane_id plane) {
    uint32_t portal = portal_of(level, plane);
    return portal ? level->first_plane_link + 2 * (portal - 1) + plane.ceiling : STOA_NONE;
}

uint32_t stoa_sector_beyond(stoa_space space, stoa_plane_id plane, double x, double y) {
    const stoa_level *level = space.level;
    uint32_t portal = portal_of(level, plane), count, on_edge = STOA_NONE;
    if (!portal) return STOA_NONE;
    const stoa_link *link = &level->links[stoa_plane_link(level, plane)];
    x += link->dx;
    y += link->dy;
    stoa_vec2 point = {(float)x, (float)y};
    const uint32_t *near = stoa__sectors_near(level, point, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (portal_of(level, (stoa_plane_id){.sector = near[i], .ceiling = !plane.ceiling}) !=
            portal)
            continue;
        if (stoa__winding(space, near[i], x, y) > 0) return near[i];
        if (on_edge == STOA_NONE && stoa_sector_contains(space, near[i], point)) on_edge = near[i];
    }
    return on_edge;
}

uint32_t stoa_open_sector_beyond(stoa_space space, stoa_plane_id plane, double x, double y) {
    uint32_t portal = portal_of(space.level, plane);
    return portal && !space.level->plane_portals[portal - 1].is_solid
               ? stoa_sector_beyond(space, plane, x, y)
               : STOA_NONE;
}

// Takes a place through one of its sector's planes, if that is an open portal.
static bool pass_plane(stoa_space space, stoa_place *place, bool ceiling) {
    stoa_plane_id plane = {.sector = place->sector, .ceiling = ceiling};
    uint32_t beyond = stoa_open_sector_beyond(space, plane, place->position.x, place->position.y);
    if (beyond == STOA_NONE) return false;
    const stoa_link *link = &space.level->links[stoa_plane_link(space.level, plane)];
    *place = (stoa_place){stoa_link_point(link, place->position), beyond};
    return true;
}

static bool is_past(stoa_space space, stoa_place place, bool ceiling) {
    stoa_plane_id plane = {.sector = place.sector, .ceiling = ceiling};
    if (!portal_of(space.level, plane)) return false;
    double height = stoa_plane_at(space, plane, place.position.x, place.position.y);
    return ceiling ? place.position.z > height : place.position.z < height;
}

stoa_place stoa_through_planes(stoa_space space, stoa_place place) {
    if (place.sector >= space.level->sector_count) return place;
    bool up = is_past(space, place, true);
    for (int i = 0; i < STOA_MAX_STACKED_PORTALS && is_past(space, place, up); i++)
        if (!pass_plane(space, &place, up)) break;
    return place;
}

// A question about a storey, as it stands in one of the sectors over or under the first.
typedef struct plumb_line {
    stoa_space space;
    stoa_place place;
    double x, y; // Where heights are taken.
    double rise; // What plane portals have added to heights.
} plumb_line;

static stoa_bound bound_of(const plumb_line *line, stoa_plane_id plane, uint32_t slab) {
    return (stoa_bound){.height = stoa_plane_at(line->space, plane, line->x, line->y) - line->rise,
                        .plane = plane,
                        .slab = slab};
}

static void narrow_by_slabs(const plumb_line *line, uint32_t ignored, stoa_storey *storey) {
    const stoa_level *level = line->space.level;
    const stoa_sector *sector = &level->sectors[line->place.sector];
    stoa_vec3 at = line->place.position;
    for (uint32_t i = sector->first_slab; i < sector->first_slab + sector->slab_count; i++) {
        const stoa_slab *slab = &level->slabs[i];
        if (slab->flags & (ignored | STOA_SLAB_FALSE_PLANES) ||
            !stoa_slab_covers(line->space, slab, at.x, at.y))
            continue;
        stoa_bound top = bound_of(line, stoa_slab_top(slab), i);
        if (stoa_plane_at(line->space, top.plane, at.x, at.y) <= at.z) {
            if (top.height > storey->floor.height) storey->floor = top;
            continue;
        }
        stoa_bound bottom = bound_of(line, stoa_slab_bottom(slab), i);
        if (top.height < bottom.height) bottom = top;
        if (bottom.height < storey->ceiling.height) storey->ceiling = bottom;
    }
}

// Goes up or down to the first plane that is no portal.
static void narrow_by_planes(plumb_line line, uint32_t ignored, bool up, stoa_storey *storey) {
    for (int i = 0; i < STOA_MAX_STACKED_PORTALS; i++) {
        stoa_plane_id plane = {.sector = line.place.sector, .ceiling = up};
        if (!pass_plane(line.space, &line.place, up)) break;
        const stoa_link *link = &line.space.level->links[stoa_plane_link(line.space.level, plane)];
        line.x += link->dx;
        line.y += link->dy;
        line.rise += link->dz;
        narrow_by_slabs(&line, ignored, storey);
    }
    stoa_bound last =
        bound_of(&line, (stoa_plane_id){.sector = line.place.sector, .ceiling = up}, STOA_NONE);
    if (up && last.height <= storey->ceiling.height) storey->ceiling = last;
    if (!up && last.height >= storey->floor.height) storey->floor = last;
}

stoa_storey stoa_storey_near(stoa_space space, stoa_place place, uint32_t ignored, double x,
                             double y) {
    plumb_line line = {.space = space, .place = place, .x = x, .y = y};
    stoa_storey storey = {.floor.height = -INFINITY, .ceiling.height = INFINITY};
    narrow_by_slabs(&line, ignored, &storey);
    narrow_by_planes(line, ignored, false, &storey);
    narrow_by_planes(line, ignored, true, &storey);
    return storey;
}

stoa_storey stoa_storey_at(stoa_space space, stoa_place place, uint32_t ignored) {
    return stoa_storey_near(space, place, ignored, place.position.x, place.position.y);
}

static double height_over(stoa_space space, stoa_plane_id plane, stoa_vec3 point) {
    return stoa_plane_at(space, plane, point.x, point.y) - point.z;
}

static bool is_in_slab(stoa_space space, const stoa_slab *slab, stoa_vec3 point) {
    return height_over(space, stoa_slab_top(slab), point) > 0 &&
           height_over(space, stoa_slab_bottom(slab), point) <= 0 &&
           stoa_slab_covers(space, slab, point.x, point.y);
}

uint32_t stoa_slab_at(stoa_space space, stoa_place place, uint32_t wanted) {
    if (!space.level->slab_count || place.sector >= space.level->sector_count) return STOA_NONE;
    place = stoa_through_planes(space, place);
    const stoa_sector *sector = &space.level->sectors[place.sector];
    for (uint32_t i = sector->first_slab; i < sector->first_slab + sector->slab_count; i++) {
        const stoa_slab *slab = &space.level->slabs[i];
        if ((slab->flags & wanted) == wanted && is_in_slab(space, slab, place.position)) return i;
    }
    return STOA_NONE;
}

uint32_t stoa_light_sector_at(stoa_space space, stoa_place place) {
    if (place.sector >= space.level->sector_count) return place.sector;
    place = stoa_through_planes(space, place);
    const stoa_sector *sector = &space.level->sectors[place.sector];
    uint32_t found = place.sector;
    // Of sloping slabs that cross, one lights a whole storey: the lowest in the sector's middle.
    stoa_box box = space.level->sector_boxes[place.sector];
    stoa_vec3 middle = {(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2, 0};
    double lowest = INFINITY;
    for (uint32_t i = sector->first_slab; i < sector->first_slab + sector->slab_count; i++) {
        const stoa_slab *slab = &space.level->slabs[i];
        if (is_in_slab(space, slab, place.position)) return slab->control;
        if (slab->flags & STOA_SLAB_FALSE_PLANES &&
            place.position.z >
                stoa_ceiling_at(space, slab->control, place.position.x, place.position.y))
            return slab->control;
        stoa_plane_id bottom = stoa_slab_bottom(slab);
        double height = height_over(space, bottom, middle);
        if (!(slab->flags & STOA_SLAB_LIGHTS_BELOW) || height >= lowest ||
            height_over(space, bottom, place.position) <= 0 ||
            !stoa_slab_covers(space, slab, place.position.x, place.position.y))
            continue;
        lowest = height;
        found = slab->control;
    }
    return found;
}

float stoa_clear_of_slabs(stoa_space space, stoa_place place, float height) {
    stoa_vec3 *at = &place.position;
    float given = at->z;
    for (uint32_t left = space.level->sectors[place.sector].slab_count; left; left--) {
        stoa_bound over = stoa_storey_at(space, place, STOA_SLAB_PASSABLE).ceiling;
        if (over.slab == STOA_NONE || space.level->slabs[over.slab].sector != place.sector ||
            (over.height > at->z && over.height >= at->z + height))
            break;
        double top =
            stoa_plane_at(space, stoa_slab_top(&space.level->slabs[over.slab]), at->x, at->y);
        at->z = (float)top;
        if (at->z < top) at->z = nextafterf(at->z, INFINITY);
    }
    return at->z + height <= stoa_storey_at(space, place, STOA_SLAB_PASSABLE).ceiling.height
               ? at->z
               : given;
}
