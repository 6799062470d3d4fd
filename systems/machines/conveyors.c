// "conveyors" carries what stands on belts, and lets winds, currents and points push players.
#include "contacts.h"
#include "pieces.h"

#include <stoa/array.h>
#include <stoa/private/box_set.h>
#include <stoa/sight.h>
#include <stoa/standing.h>
#include <stoa/vector_math.h>

// The share of its speed that friction takes from a body in a second, tick by tick. A conveyor
// gives as much, so that a body comes to keep pace with it.
#define GRIP (3.0f / 32 * 35)

// Map units a second, east and north, beyond which Doom moves nothing.
#define DOOM_TOP_SPEED (30.0f * 35)

// The belts that are running.
typedef struct belt_list {
    STOA_ARRAY(pair) by_sector; // The values are among the scrollers.
    const stoa_scroller *scrollers;
    stoa__box_set boxes;
} belt_list;

// Free belts->by_sector.items afterwards.
static void find_belts(const stoa_specials *specials, stoa_tick *tick, belt_list *belts) {
    const stoa_map *map = specials->map;
    size_t count;
    memset(&belts->by_sector, 0, sizeof belts->by_sector);
    belts->scrollers = stoa_read_all(tick, stoa_scroller, &count);
    belts->boxes.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const stoa_scroller *belt = &belts->scrollers[i];
        if (belt->trigger >= map->trigger_count || belt->sector >= specials->sector_count ||
            map->triggers[belt->trigger].action.kind != STOA_DO_CARRY ||
            (belt->step.x == 0 && belt->step.y == 0))
            continue;
        if (!stoa_array_add(belts->by_sector, (pair){belt->sector, i})) {
            stoa_error err;
            stoa_fail_memory(&err);
            stoa_tick_fail(tick, &err);
            break;
        }
        stoa__box_set_add(&belts->boxes, stoa_moved_box(specials->level, belt->sector));
    }
    if (belts->by_sector.count) stoa__sorted(belts->by_sector.items, belts->by_sector.count);
}

static void add_speed(stoa_velocity *velocity, stoa_vec2 way, float scale) {
    velocity->linear.x += way.x * scale;
    velocity->linear.y += way.y * scale;
}

// Each belt that it touches adds its pull. Boom's water carries even what has no weight.
static void convey(const stoa_specials *specials, stoa_space space, const belt_list *belts,
                   const stoa_body *body, const stoa_position *position, stoa_velocity *velocity) {
    uint32_t portals; // Through which the floor may be elsewhere in the plan.
    stoa_level_plane_portals(space.level, &portals);
    if (!belts->by_sector.count ||
        (!portals && !stoa__box_set_is_near(&belts->boxes, position->at, contact_radius(body))))
        return;
    bool is_doom = specials->map->has_doom_rules, has_weight = body->gravity != 0;
    pair_run all = {belts->by_sector.items, belts->by_sector.items + belts->by_sector.count};
    contact_list under;
    stoa__find_contacts(specials, space, body, position, &under);
    for (const sector_contact *at = under.items; at < under.items + under.count; at++) {
        if (!(at->on_floor && has_weight) && !(at->in_water && (has_weight || is_doom))) continue;
        for (pair_run own = stoa__look_up(all, at->sector); own.first < own.end; own.first++)
            add_speed(velocity, belts->scrollers[own.first->value].step, GRIP);
    }
    if (!is_doom) return;
    velocity->linear.x = stoa_clamp(velocity->linear.x, -DOOM_TOP_SPEED, DOOM_TOP_SPEED);
    velocity->linear.y = stoa_clamp(velocity->linear.y, -DOOM_TOP_SPEED, DOOM_TOP_SPEED);
}

// The share of a wind or a current that a body feels.
static float exposure(const stoa_sector_force *force, const sector_contact *at, bool is_airborne) {
    if (force->kind == STOA_FORCE_CURRENT) return at->on_floor || at->in_water;
    return at->submerged ? 0 : is_airborne && !at->in_water ? 1 : 0.5f;
}

static void feel_flows(const stoa_specials *specials, stoa_space space,
                       const stoa_sector_status *statuses, const stoa_body *body,
                       const stoa_position *position, stoa_vec2 *drift) {
    contact_list around;
    stoa__find_contacts(specials, space, body, position, &around);
    for (const sector_contact *at = around.items; at < around.items + around.count; at++) {
        if (!(statuses[at->sector].effects & STOA_EFFECT_PUSH)) continue;
        pair_run own = stoa__look_up(specials->flows, first_piece(space.level, at->sector));
        for (; own.first < own.end; own.first++) {
            const stoa_sector_force *force = &specials->map->forces[own.first->value];
            float share = exposure(force, at, !body->on_ground);
            drift->x += force->velocity.x * share;
            drift->y += force->velocity.y * share;
        }
    }
}

static void feel_point(const stoa_specials *specials, stoa_space space,
                       const stoa_sector_force *force, const stoa_body *body,
                       const stoa_position *position, stoa_vec2 *drift) {
    float x = position->at.x - force->point.x, y = position->at.y - force->point.y;
    float distance = sqrtf(x * x + y * y);
    // Doom's circles are octagons.
    float counted = specials->map->has_doom_rules
                        ? fmaxf(fabsf(x), fabsf(y)) + fminf(fabsf(x), fabsf(y)) / 2
                        : distance;
    if (distance == 0 || counted >= force->radius) return;
    stoa_place eye = {position->at, position->sector};
    eye.position.z += body->height * 3 / 4;
    float floor = (float)stoa_floor_at(space, force->sector, force->point.x, force->point.y);
    stoa_place source = {stoa_with_z(force->point, floor), force->sector};
    if (!stoa_sector_contains(space, source.sector, force->point))
        source.sector = stoa_space_sector_at(space, source.position);
    if (source.sector == STOA_NONE || !stoa_sees(space, eye, source, 8)) return;
    float speed = force->amount * (1 - counted / force->radius);
    drift->x += speed * x / distance;
    drift->y += speed * y / distance;
}

static void push_player(const stoa_specials *specials, const stoa_tick *tick, const stoa_body *body,
                        const stoa_position *position, stoa_velocity *velocity) {
    size_t count;
    const stoa_sector_status *statuses = stoa_read_all(tick, stoa_sector_status, &count);
    if (count != specials->sector_count || position->sector >= count || body->ghost ||
        body->gravity == 0)
        return;
    stoa_space space = stoa_space_of(tick, specials->level);
    stoa_vec2 drift = {0};
    if (specials->flows.first < specials->flows.end)
        feel_flows(specials, space, statuses, body, position, &drift);
    for (const pair *at = specials->points.first; at < specials->points.end; at++)
        if (statuses[at->key].effects & STOA_EFFECT_PUSH)
            feel_point(specials, space, &specials->map->forces[at->value], body, position, &drift);
    if (drift.x != 0 || drift.y != 0) add_speed(velocity, drift, GRIP * stoa_tick_seconds(tick));
}

void stoa_specials_push(const stoa_specials *specials, stoa_tick *tick, const stoa_body *body,
                        const stoa_position *position, stoa_velocity *velocity) {
    belt_list belts; // Too large to zero.
    find_belts(specials, tick, &belts);
    convey(specials, stoa_space_of(tick, specials->level), &belts, body, position, velocity);
    free(belts.by_sector.items);
    push_player(specials, tick, body, position, velocity);
}

static void run_conveyors(stoa_tick *tick) {
    const stoa_specials *specials = specials_of(tick);
    stoa_space space = space_of(tick);
    belt_list belts;
    find_belts(specials, tick, &belts);
    for (stoa_query query = stoa_each(tick, stoa_velocity, stoa_position, stoa_body);
         (belts.by_sector.count || specials->map->force_count) && stoa_next_span(&query);) {
        stoa_velocity *velocities = stoa_span_write(&query, stoa_velocity);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        const stoa_body *bodies = stoa_span_read(&query, stoa_body);
        for (size_t i = 0; i < query.count; i++) {
            convey(specials, space, &belts, &bodies[i], &positions[i], &velocities[i]);
            if (bodies[i].player)
                push_player(specials, tick, &bodies[i], &positions[i], &velocities[i]);
        }
    }
    free(belts.by_sector.items);
}

stoa_system_desc stoa_conveyor_system(const stoa_specials *specials) {
    return (stoa_system_desc){
        .name = "conveyors",
        .run = run_conveyors,
        .context = (void *)specials,
        .reads = {STOA_TYPES(stoa_scroller, stoa_position, stoa_body, stoa_sector_state,
                             stoa_sector_status)},
        .writes = {STOA_TYPES(stoa_velocity)},
    };
}
