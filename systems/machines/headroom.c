// As when a body moves, a ledge or a lintel that it overlaps counts with its height at the nearest
// point of its wall.
#include "headroom.h"

#include "reach.h"

#include <stoa/vector_math.h>

typedef struct gauge {
    const plane_move *move;
    float feet, step;
    stoa_vec2 centre;
    headroom found;
    bool has_met_move;
} gauge;

typedef struct plane_heights {
    double before, now;
} plane_heights;

// `at` is level with the feet, as seen from the plane's sector, which a portal may have shifted.
static plane_heights heights_of(gauge *gauge, stoa_plane_id plane, stoa_vec3 at) {
    const plane_move *move = gauge->move;
    double now = stoa_plane_at(move->space, plane, at.x, at.y) - ((double)at.z - gauge->feet);
    if (plane.sector < move->moved.first || plane.sector >= move->moved.end)
        return (plane_heights){now, now};
    gauge->has_met_move = true;
    stoa_sector_state state = move->space.sectors[plane.sector];
    return (plane_heights){now + (plane.ceiling ? (double)move->before.ceiling - state.ceiling
                                                : (double)move->before.floor - state.floor),
                           now};
}

static void narrow(headroom *room, plane_heights heights, bool is_ceiling) {
    if (is_ceiling) {
        room->before.ceiling = fmin(room->before.ceiling, heights.before);
        room->now.ceiling = fmin(room->now.ceiling, heights.now);
    } else {
        room->before.floor = fmax(room->before.floor, heights.before);
        room->now.floor = fmax(room->now.floor, heights.now);
    }
}

// A slab stays on the side of the body that it was on, however far it has moved.
static void narrow_by_slabs(gauge *gauge, stoa_place place, headroom *room) {
    const stoa_level *level = gauge->move->space.level;
    const stoa_sector *own = &stoa_level_sectors(level)[place.sector];
    for (uint32_t i = own->first_slab; i < own->first_slab + own->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(level, NULL)[i];
        if (slab->flags & (STOA_SLAB_PASSABLE | STOA_SLAB_FALSE_PLANES) ||
            !stoa_slab_covers(gauge->move->space, slab, place.position.x, place.position.y))
            continue;
        plane_heights top = heights_of(gauge, stoa_slab_top(slab), place.position);
        if (top.before <= gauge->feet + gauge->step)
            narrow(room, top, false);
        else
            narrow(room, heights_of(gauge, stoa_slab_bottom(slab), place.position), true);
    }
}

// Goes up or down to the first plane that is no portal.
static void narrow_by_plane(gauge *gauge, stoa_place place, bool up, headroom *room) {
    stoa_space space = gauge->move->space;
    stoa_plane_id plane = {.sector = place.sector, .ceiling = up};
    for (int i = 0; i < STOA_MAX_STACKED_PORTALS; i++) {
        place.sector = stoa_open_sector_beyond(space, plane, place.position.x, place.position.y);
        if (place.sector == STOA_NONE) break;
        place.position = stoa_link_point(
            &stoa_level_links(space.level)[stoa_plane_link(space.level, plane)], place.position);
        plane.sector = place.sector;
        narrow_by_slabs(gauge, place, room);
    }
    narrow(room, heights_of(gauge, plane, place.position), up);
}

static headroom headroom_at(gauge *gauge, uint32_t sector, stoa_vec2 point) {
    stoa_place place = {{point.x, point.y, gauge->feet}, sector};
    if (!stoa_is_stacked(&stoa_level_sectors(gauge->move->space.level)[sector])) {
        plane_heights floor = heights_of(gauge, (stoa_plane_id){.sector = sector}, place.position);
        plane_heights ceiling =
            heights_of(gauge, (stoa_plane_id){.sector = sector, .ceiling = true}, place.position);
        return (headroom){{floor.before, ceiling.before}, {floor.now, ceiling.now}};
    }
    headroom room = {{-INFINITY, INFINITY}, {-INFINITY, INFINITY}};
    narrow_by_plane(gauge, place, false, &room);
    narrow_by_plane(gauge, place, true, &room);
    narrow_by_slabs(gauge, place, &room);
    return room;
}

// Planes that meet at a wall are one surface, however they slope.
static void narrow_by_opening(room *own, room here, room there) {
    if (there.floor > here.floor + TOUCH) own->floor = fmax(own->floor, there.floor);
    if (there.ceiling < here.ceiling - TOUCH) own->ceiling = fmin(own->ceiling, there.ceiling);
}

static void pass_opening(void *context, uint32_t index) {
    gauge *gauge = context;
    stoa_wall wall = stoa_space_wall(gauge->move->space, index);
    stoa_vec2 point = stoa_closest_point(wall.start, wall.end, gauge->centre);
    headroom here = headroom_at(gauge, wall.sector, point);
    headroom there = headroom_at(gauge, wall.behind, point);
    narrow_by_opening(&gauge->found.before, here.before, there.before);
    narrow_by_opening(&gauge->found.now, here.now, there.now);
}

bool stoa__measure_headroom(const plane_move *move, const stoa_position *position,
                            const stoa_body *body, headroom *found, headroom *at_centre) {
    gauge gauge = {.move = move,
                   .feet = position->at.z,
                   .step = body->step + TOUCH,
                   .centre = stoa_xy(position->at)};
    gauge.found = *at_centre = headroom_at(&gauge, position->sector, gauge.centre);
    reach under;
    stoa__visit_reach(move->space, position, stoa_max(body->radius - TOUCH, 0), &under,
                      pass_opening, &gauge);
    *found = gauge.found;
    return gauge.has_met_move;
}
