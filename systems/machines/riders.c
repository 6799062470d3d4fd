#include "riders.h"

#include "pieces.h"
#include "reach.h"

#include <stoa/private/box_set.h>

// Map units by which a body may be in a wall or a floor and only touch it.
#define SLACK 0.25f

// The highest floor and the lowest ceiling that a body reaches over.
typedef struct room {
    double floor, ceiling;
} room;

typedef struct rider {
    stoa_entity entity;
    stoa_position *position;
    const stoa_body *body;
    room before, now;
    bool is_affected; // One of the planes around it is the one that has moved.
} rider;

typedef struct bystander {
    stoa_entity entity;
    stoa_vec3 at; // Planes change only its z.
    float radius;
} bystander;

typedef struct rider_search {
    stoa_tick *tick;
    stoa_pieces moved;
    stoa_sector_state before;
    stoa_box box;
    const bystander *bodies;
    size_t count, next;
} rider_search;

// One that may reach through a plane portal could be near anything.
static void find_bystanders(stoa_tick *tick, const stoa_query *span, void *moving) {
    const stoa_specials *specials = specials_of(tick);
    const stoa_position *positions = stoa_span_read(span, stoa_position);
    const stoa_body *bodies = stoa_span_read(span, stoa_body);
    uint32_t portals;
    stoa_level_plane_portals(specials->level, &portals);
    for (size_t i = 0; i < span->count; i++) {
        const stoa_sector *own = portals && positions[i].sector < specials->sector_count
                                     ? &stoa_level_sectors(specials->level)[positions[i].sector]
                                     : NULL;
        bool is_by_portal = own && own->floor.portal | own->ceiling.portal;
        if (!is_by_portal && !stoa__box_set_is_near(moving, positions[i].at, bodies[i].radius))
            continue;
        bystander *found = stoa_add_result(tick, sizeof *found);
        if (found)
            *found = (bystander){span->ids[i], positions[i].at,
                                 is_by_portal ? INFINITY : bodies[i].radius};
    }
}

static void find_moving_sectors(stoa_tick *tick, stoa__box_set *moving) {
    const stoa_specials *specials = specials_of(tick);
    moving->count = 0;
    for (stoa_query each = stoa_each(tick, stoa_platform, stoa_position); stoa_next(&each);) {
        const stoa_platform *platform = stoa_row_read(&each, stoa_platform);
        uint32_t sector =
            stoa_platform_sector(platform, stoa_row_read(&each, stoa_position)->sector);
        if (sector < specials->sector_count && !(platform->resting > 0))
            stoa__box_set_add(moving, stoa_moved_box(specials->level, sector));
    }
    for (stoa_query each = stoa_each(tick, stoa_mover); stoa_next(&each);) {
        const stoa_mover *mover = stoa_row_read(&each, stoa_mover);
        if (mover->sector < specials->sector_count && !mover->halted && !mover->resting)
            stoa__box_set_add(moving, stoa_moved_box(specials->level, mover->sector));
    }
}

static rider_search begin_search(stoa_tick *tick, bystanders *near, uint32_t sector,
                                 stoa_sector_state before) {
    if (!near->are_found) {
        stoa__box_set moving;
        find_moving_sectors(tick, &moving);
        near->bodies = stoa_parallel_each(tick, stoa_each(tick, stoa_position, stoa_body), 0,
                                          find_bystanders, &moving);
        near->are_found = true;
    }
    return (rider_search){.tick = tick,
                          .moved = stoa_pieces_of(specials_of(tick)->level, sector),
                          .before = before,
                          .box = stoa_moved_box(specials_of(tick)->level, sector),
                          .bodies = near->bodies.items,
                          .count = near->bodies.size / sizeof(bystander)};
}

// A plane over or under a body.
typedef struct plane_heights {
    double before, now;
} plane_heights;

// `at` is where the body is as seen from the plane's sector, which a portal may have shifted.
static plane_heights heights_of(const rider_search *search, rider *rider, stoa_plane_id plane,
                                stoa_vec3 at) {
    stoa_space space = space_of(search->tick);
    double now = stoa_plane_at(space, plane, at.x, at.y) - ((double)at.z - rider->position->at.z);
    if (plane.sector < search->moved.first || plane.sector >= search->moved.end)
        return (plane_heights){now, now};
    rider->is_affected = true;
    stoa_sector_state state = space.sectors[plane.sector];
    return (plane_heights){now + (plane.ceiling ? (double)search->before.ceiling - state.ceiling
                                                : (double)search->before.floor - state.floor),
                           now};
}

static void narrow(rider *rider, plane_heights heights, bool is_ceiling) {
    if (is_ceiling) {
        rider->before.ceiling = fmin(rider->before.ceiling, heights.before);
        rider->now.ceiling = fmin(rider->now.ceiling, heights.now);
    } else {
        rider->before.floor = fmax(rider->before.floor, heights.before);
        rider->now.floor = fmax(rider->now.floor, heights.now);
    }
}

// A slab stays on the side of the body that it was on, however far it has moved.
static void narrow_by_slabs(const rider_search *search, rider *rider, stoa_place place) {
    const stoa_level *level = specials_of(search->tick)->level;
    const stoa_sector *own = &stoa_level_sectors(level)[place.sector];
    for (uint32_t i = own->first_slab; i < own->first_slab + own->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(level, NULL)[i];
        if (slab->flags & (STOA_SLAB_PASSABLE | STOA_SLAB_FALSE_PLANES)) continue;
        plane_heights top = heights_of(search, rider, stoa_slab_top(slab), place.position);
        if (top.before <= rider->position->at.z + SLACK)
            narrow(rider, top, false);
        else
            narrow(rider, heights_of(search, rider, stoa_slab_bottom(slab), place.position), true);
    }
}

// Goes up or down to the first plane that is no portal.
static void narrow_by_plane(const rider_search *search, rider *rider, stoa_place place, bool up) {
    stoa_space space = space_of(search->tick);
    stoa_plane_id plane = {.sector = place.sector, .ceiling = up};
    for (int i = 0; i < STOA_MAX_STACKED_PORTALS; i++) {
        place.sector = stoa_open_sector_beyond(space, plane, place.position.x, place.position.y);
        if (place.sector == STOA_NONE) break;
        place.position = stoa_link_point(
            &stoa_level_links(space.level)[stoa_plane_link(space.level, plane)], place.position);
        plane.sector = place.sector;
        narrow_by_slabs(search, rider, place);
    }
    narrow(rider, heights_of(search, rider, plane, place.position), up);
}

static bool measure(const rider_search *search, rider *rider) {
    reach under;
    stoa__find_reach(space_of(search->tick), rider->position, fmaxf(rider->body->radius - SLACK, 0),
                     &under);
    rider->before = rider->now = (room){-INFINITY, INFINITY};
    rider->is_affected = false;
    for (uint32_t i = 0; i < under.sector_count; i++) {
        stoa_place place = {rider->position->at, under.sectors[i]};
        narrow_by_plane(search, rider, place, false);
        narrow_by_plane(search, rider, place, true);
        narrow_by_slabs(search, rider, place);
    }
    return rider->is_affected;
}

static bool controls_slabs(const stoa_tick *tick, uint32_t sector) {
    uint32_t count;
    stoa_level_slab_sectors(specials_of(tick)->level, sector, &count);
    return count;
}

static bool next_rider(rider_search *search, rider *rider) {
    for (size_t i = search->next; i < search->count; i++) {
        const bystander *body = &search->bodies[i];
        if (!stoa__box_is_near(&search->box, body->at, body->radius)) continue;
        search->next = i + 1;
        rider->entity = body->entity;
        rider->position = stoa_write(search->tick, body->entity, stoa_position);
        rider->body = stoa_read(search->tick, body->entity, stoa_body);
        if (!rider->body->ghost &&
            rider->position->sector < specials_of(search->tick)->sector_count &&
            measure(search, rider))
            return true;
    }
    return false;
}

bool stoa__squeeze_bodies(stoa_tick *tick, bystanders *near, const stoa_mover *mover,
                          stoa_sector_state before) {
    stoa_sector_state now = space_of(tick).sectors[mover->sector];
    if (now.floor <= before.floor && now.ceiling >= before.ceiling &&
        !controls_slabs(tick, mover->sector))
        return false;
    bool squeezes = false;
    rider rider;
    for (rider_search search = begin_search(tick, near, mover->sector, before);
         next_rider(&search, &rider);) {
        double gap = rider.now.ceiling - rider.now.floor;
        const stoa_health *health = stoa_read(tick, rider.entity, stoa_health);
        if (!health || gap >= rider.body->height ||
            gap >= rider.before.ceiling - rider.before.floor)
            continue;
        squeezes |= health->points > 0;
        stoa__crush(tick, rider.entity, health, mover->crush);
    }
    return squeezes;
}

void stoa__carry_bodies(stoa_tick *tick, bystanders *near, uint32_t sector,
                        stoa_sector_state before) {
    stoa_sector_state now = space_of(tick).sectors[sector];
    if (now.floor == before.floor && now.ceiling >= before.ceiling && !controls_slabs(tick, sector))
        return;
    rider rider;
    for (rider_search search = begin_search(tick, near, sector, before);
         next_rider(&search, &rider);) {
        double z = rider.position->at.z;
        if (z < rider.before.floor - SLACK) continue; // It is stuck in a ledge, and not on it.
        bool stands = z <= rider.before.floor + SLACK;
        z = stands ? rider.now.floor : fmin(z, rider.now.ceiling - rider.body->height);
        rider.position->at.z = (float)fmax(z, rider.now.floor);
    }
}
