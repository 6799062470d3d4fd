#include "riders.h"

#include "reach.h"

#include <stoa/private/box_set.h>

// Map units by which a body may be in a wall or a floor and only touch it.
#define SLACK 0.25f

#define CRUSH_PERIOD TICS(4)
#define CORPSE_CRUSH 10

// The highest floor and the lowest ceiling that a body reaches over.
typedef struct room {
    double floor, ceiling;
} room;

typedef struct rider {
    stoa_entity entity;
    stoa_position *position;
    const stoa_body *body;
    room before, now;
} rider;

typedef struct bystander {
    stoa_entity entity;
    stoa_vec3 at; // Planes change only its z.
    float radius;
} bystander;

typedef struct rider_search {
    stoa_tick *tick;
    uint32_t sector;
    stoa_sector_state before;
    stoa_box box;
    const bystander *bodies;
    size_t count, next;
} rider_search;

static void find_bystanders(stoa_tick *tick, const stoa_query *span, void *moving) {
    const stoa_position *positions = stoa_span_read(span, stoa_position);
    const stoa_body *bodies = stoa_span_read(span, stoa_body);
    for (size_t i = 0; i < span->count; i++) {
        if (!stoa__box_set_is_near(moving, positions[i].at, bodies[i].radius)) continue;
        bystander *found = stoa_add_result(tick, sizeof *found);
        if (found) *found = (bystander){span->ids[i], positions[i].at, bodies[i].radius};
    }
}

static void find_moving_sectors(stoa_tick *tick, stoa__box_set *moving) {
    const stoa_specials *specials = specials_of(tick);
    moving->count = 0;
    for (stoa_query each = stoa_each(tick, stoa_platform, stoa_position); stoa_next(&each);) {
        uint32_t sector = stoa_row_read(&each, stoa_position)->sector;
        if (sector < specials->sector_count && !(stoa_row_read(&each, stoa_platform)->resting > 0))
            stoa__box_set_add(moving, stoa_sector_box(specials->level, sector));
    }
    for (stoa_query each = stoa_each(tick, stoa_mover); stoa_next(&each);) {
        const stoa_mover *mover = stoa_row_read(&each, stoa_mover);
        if (mover->sector < specials->sector_count && !mover->halted && !mover->resting)
            stoa__box_set_add(moving, stoa_sector_box(specials->level, mover->sector));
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
                          .sector = sector,
                          .before = before,
                          .box = stoa_sector_box(specials_of(tick)->level, sector),
                          .bodies = near->bodies.items,
                          .count = near->bodies.size / sizeof(bystander)};
}

static room narrowed(room room, double floor, double ceiling) {
    return (struct room){fmax(room.floor, floor), fmin(room.ceiling, ceiling)};
}

static bool measure(const rider_search *search, rider *rider) {
    stoa_space space = space_of(search->tick);
    stoa_vec3 at = rider->position->at;
    reach under;
    stoa__find_reach(space.level, rider->position, fmaxf(rider->body->radius - SLACK, 0), &under);
    if (!stoa__reaches(&under, search->sector)) return false;
    rider->before = rider->now = (room){-INFINITY, INFINITY};
    for (uint32_t i = 0; i < under.sector_count; i++) {
        uint32_t sector = under.sectors[i];
        double floor = stoa_floor_at(space, sector, at.x, at.y);
        double ceiling = stoa_ceiling_at(space, sector, at.x, at.y);
        rider->now = narrowed(rider->now, floor, ceiling);
        if (sector == search->sector) {
            floor += (double)search->before.floor - space.sectors[sector].floor;
            ceiling += (double)search->before.ceiling - space.sectors[sector].ceiling;
        }
        rider->before = narrowed(rider->before, floor, ceiling);
    }
    return true;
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
    if (now.floor <= before.floor && now.ceiling >= before.ceiling) return false;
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
        if (health->points <= 0)
            stoa_emit(tick, stoa_damage, rider.entity, .points = CORPSE_CRUSH);
        else if (mover->crush && is_due(tick, CRUSH_PERIOD))
            stoa_emit(tick, stoa_damage, rider.entity,
                      .points = (int32_t)(mover->crush < INT16_MAX ? mover->crush : INT16_MAX));
    }
    return squeezes;
}

void stoa__carry_bodies(stoa_tick *tick, bystanders *near, uint32_t sector,
                        stoa_sector_state before) {
    stoa_sector_state now = space_of(tick).sectors[sector];
    if (now.floor == before.floor && now.ceiling >= before.ceiling) return;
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
