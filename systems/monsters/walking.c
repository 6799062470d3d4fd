#include "chase.h"

#include <stoa/components/level_events.h>
#include <stoa/movement.h>

#include <math.h>

#define LEVEL_WITH 10.0f // Map units within which the target is neither east nor west, and so on.
#define FLOAT_STEP 12.0f // Map units that a flier rises or sinks in a step.
#define DIAGONAL 0.70710678f

enum {
    EAST = 0,
    NORTH = 2,
    WEST = 4,
    SOUTH = 6,
    HEADINGS = 8,
    NO_HEADING = -1,
    LONGEST_RUN = 16, // Steps along one heading.
};

static const stoa_vec2 compass[HEADINGS] = {
    {1, 0},  {DIAGONAL, DIAGONAL},   {0, 1},  {-DIAGONAL, DIAGONAL},
    {-1, 0}, {-DIAGONAL, -DIAGONAL}, {0, -1}, {DIAGONAL, -DIAGONAL},
};

// A flier comes level with its target as it closes in.
static float desired_rise(const pursuit *chase) {
    float rise = chase->target.place.position.z + chase->monster.height / 2 -
                 chase->monster.place.position.z;
    bool is_near = stoa_distance_between(&chase->monster, &chase->target) < 3 * fabsf(rise);
    return is_near ? fmaxf(fminf(rise, FLOAT_STEP), -FLOAT_STEP) : 0;
}

// How a flier must rise or sink to get through the opening that stopped it; 0 if it cannot.
static float rise_to_pass(const pursuit *chase, uint32_t wall_index) {
    stoa_space space = chase->ctx->space;
    const stoa_wall *wall = &stoa_level_walls(space.level)[wall_index];
    if (wall->behind == STOA_NONE || wall->link != STOA_NONE ||
        wall->flags & (STOA_WALL_BLOCKS | STOA_WALL_BLOCKS_MONSTERS))
        return 0;
    stoa_vec3 at = chase->monster.place.position;
    double lowest = fmax(stoa_floor_at(space, wall->sector, at.x, at.y),
                         stoa_floor_at(space, wall->behind, at.x, at.y));
    double highest = fmin(stoa_ceiling_at(space, wall->sector, at.x, at.y),
                          stoa_ceiling_at(space, wall->behind, at.x, at.y)) -
                     chase->monster.height;
    double rise = lowest > highest ? 0 : fmax(lowest, fmin(at.z, highest)) - at.z;
    return (float)fmax(fmin(rise, FLOAT_STEP), -FLOAT_STEP);
}

static bool take_step(pursuit *chase, int32_t heading, bool tries_doors) {
    stoa_rules_context *ctx = chase->ctx;
    stoa_entity self = chase->monster.entity;
    stoa_body *body = stoa_write(ctx->tick, self, stoa_body);
    stoa_position *position = stoa_write(ctx->tick, self, stoa_position);
    if (heading < 0 || heading >= HEADINGS || !body) return false;
    bool floats = body->gravity == 0;
    float length = chase->hunter->step;
    stoa_vec3 step = {compass[heading].x * length, compass[heading].y * length,
                      floats ? desired_rise(chase) : 0};
    stoa_move_result moved =
        stoa_try_step(ctx->space, stoa_rules_broad_phase(ctx), self, body, position, step);
    if (!moved.blocked) {
        chase->hunter->heading =
            (heading + HEADINGS + (int32_t)lroundf(moved.turn / 45)) % HEADINGS;
        return true;
    }
    if (moved.wall == STOA_NONE) return false;
    if (tries_doors && stoa_level_walls(ctx->space.level)[moved.wall].behind != STOA_NONE)
        stoa_emit(ctx->tick, stoa_blocked, self);
    float rise = floats ? rise_to_pass(chase, moved.wall) : 0, before = position->at.z;
    if (rise == 0) return false;
    stoa_try_step(ctx->space, stoa_rules_broad_phase(ctx), self, body, position,
                  (stoa_vec3){0, 0, rise});
    if (position->at.z == before) return false;
    chase->hunter->heading = heading;
    chase->hunter->steps_left++;
    return true;
}

bool stoa__step_ahead(pursuit *chase) {
    return take_step(chase, chase->hunter->heading, true);
}

static int32_t heading_along(float distance, int32_t positive, int32_t negative) {
    return distance > LEVEL_WITH ? positive : distance < -LEVEL_WITH ? negative : NO_HEADING;
}

void stoa__step_anew(pursuit *chase) {
    stoa_random *random = chase->ctx->random;
    stoa_vec3 from = chase->monster.place.position, to = chase->target.place.position;
    int32_t across = heading_along(to.x - from.x, EAST, WEST);
    int32_t up = heading_along(to.y - from.y, NORTH, SOUTH);
    int32_t diagonal = across == NO_HEADING || up == NO_HEADING ? NO_HEADING
                       : across == EAST && up == SOUTH          ? SOUTH + 1
                                                                : (across + up) / 2;
    bool up_first =
        stoa_random_chance(random, 0.22f) || fabsf(to.y - from.y) > fabsf(to.x - from.x);
    int32_t old = chase->hunter->heading & (HEADINGS - 1);
    int32_t back = chase->hunter->heading == NO_HEADING ? NO_HEADING : (old + 4) % HEADINGS;

    // Towards the target, or else as before, or else anywhere; it turns back only if it must.
    enum {
        PREFERRED = 4
    };
    int32_t order[PREFERRED + HEADINGS] = {diagonal, up_first ? up : across, up_first ? across : up,
                                           back == NO_HEADING ? NO_HEADING : old};
    bool clockwise = stoa_random_chance(random, 0.5f);
    for (int32_t i = 0; i < HEADINGS; i++) order[PREFERRED + i] = clockwise ? HEADINGS - 1 - i : i;
    chase->hunter->steps_left = (int32_t)stoa_random_below(random, LONGEST_RUN);
    uint32_t tried = back == NO_HEADING ? 0 : 1u << back;
    for (size_t i = 0; i < sizeof order / sizeof *order; i++) {
        if (order[i] == NO_HEADING || tried >> order[i] & 1) continue;
        tried |= 1u << order[i];
        if (take_step(chase, order[i], i < PREFERRED)) return;
    }
    if (!take_step(chase, back, false)) chase->hunter->heading = NO_HEADING;
}
