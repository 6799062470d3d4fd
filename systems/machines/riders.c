#include "riders.h"

#include "headroom.h"

#include <stoa/private/box_set.h>

typedef struct rider {
    stoa_entity entity;
    stoa_position *position;
    const stoa_body *body;
    headroom room, at_centre;
} rider;

typedef struct bystander {
    stoa_entity entity;
    stoa_vec3 at; // Planes change only its z.
    float radius;
} bystander;

typedef struct rider_search {
    stoa_tick *tick;
    plane_move move;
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
    return (rider_search){
        .tick = tick,
        .move = {space_of(tick), stoa_pieces_of(specials_of(tick)->level, sector), before},
        .box = stoa_moved_box(specials_of(tick)->level, sector),
        .bodies = near->bodies.items,
        .count = near->bodies.size / sizeof(bystander)};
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
            stoa__measure_headroom(&search->move, rider->position, rider->body, &rider->room,
                                   &rider->at_centre))
            return true;
    }
    return false;
}

static bool is_closing(headroom room, const stoa_body *body) {
    double gap = room.now.ceiling - room.now.floor;
    return gap < body->height && gap < room.before.ceiling - room.before.floor;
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
        const stoa_health *health = stoa_read(tick, rider.entity, stoa_health);
        // One that has slid partly into a slope must still not be pressed into anything else.
        if (!health ||
            !(is_closing(rider.room, rider.body) || is_closing(rider.at_centre, rider.body)))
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
        if (z < rider.room.before.floor - TOUCH) continue; // It is stuck in a ledge, and not on it.
        bool stands = z <= rider.room.before.floor + TOUCH;
        z = stands ? rider.room.now.floor : fmin(z, rider.room.now.ceiling - rider.body->height);
        rider.position->at.z = (float)fmax(z, rider.room.now.floor);
    }
}
