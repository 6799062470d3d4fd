#include "riders.h"

#include "reach.h"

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

typedef struct rider_search {
    stoa_tick *tick;
    uint32_t sector;
    stoa_sector_state before;
    stoa_box box;
    stoa_query query;
    stoa_position *positions;
    size_t next;
} rider_search;

static rider_search begin_search(stoa_tick *tick, uint32_t sector, stoa_sector_state before) {
    return (rider_search){tick, sector, before, stoa_sector_box(specials_of(tick)->level, sector),
                          .query = stoa_each(tick, stoa_position, stoa_body)};
}

static bool is_near(stoa_box box, stoa_vec3 at, float distance) {
    return at.x > box.low.x - distance && at.x < box.high.x + distance &&
           at.y > box.low.y - distance && at.y < box.high.y + distance;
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
    for (;;) {
        if (!search->positions || search->next == search->query.count) {
            if (!stoa_next_span(&search->query)) return false;
            search->positions = stoa_span_write(&search->query, stoa_position);
            search->next = 0;
        }
        const stoa_body *bodies = stoa_span_read(&search->query, stoa_body);
        size_t i = search->next;
        while (i < search->query.count &&
               !is_near(search->box, search->positions[i].at, bodies[i].radius))
            i++;
        search->next = i + (i < search->query.count);
        if (i == search->query.count) continue;
        rider->entity = search->query.ids[i];
        rider->position = &search->positions[i];
        rider->body = &bodies[i];
        if (!rider->body->ghost &&
            rider->position->sector < specials_of(search->tick)->sector_count &&
            measure(search, rider))
            return true;
    }
}

bool stoa__squeeze_bodies(stoa_tick *tick, const stoa_mover *mover, stoa_sector_state before) {
    stoa_sector_state now = space_of(tick).sectors[mover->sector];
    if (now.floor <= before.floor && now.ceiling >= before.ceiling) return false;
    bool squeezes = false;
    rider rider;
    for (rider_search search = begin_search(tick, mover->sector, before);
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

void stoa__carry_bodies(stoa_tick *tick, uint32_t sector, stoa_sector_state before) {
    stoa_sector_state now = space_of(tick).sectors[sector];
    if (now.floor == before.floor && now.ceiling >= before.ceiling) return;
    rider rider;
    for (rider_search search = begin_search(tick, sector, before); next_rider(&search, &rider);) {
        double z = rider.position->at.z;
        if (z < rider.before.floor - SLACK) continue; // It is stuck in a ledge, and not on it.
        bool stands = z <= rider.before.floor + SLACK;
        z = stands ? rider.now.floor : fmin(z, rider.now.ceiling - rider.body->height);
        rider.position->at.z = (float)fmax(z, rider.now.floor);
    }
}
