#include "chase.h"

#include <stoa/components/level_events.h>
#include <stoa/movement.h>
#include <stoa/standing.h>
#include <stoa/vector_math.h>

#define LEVEL_WITH 10.0f // Map units within which the target is neither east nor west, and so on.
#define SWAP_CHANCE 0.22 // That it tries north or south first, though further east or west.
#define FLOAT_STEP 12.0f // Map units that a flier rises or sinks in a step.

enum {
    EAST = 0,
    NORTH = 2,
    WEST = 4,
    SOUTH = 6,
    HEADINGS = STOA_HEADINGS,
    ALL_HEADINGS = (1 << HEADINGS) - 1,
    NO_HEADING = -1,
    LONGEST_RUN = 16, // Steps along one heading. A power of two.
};

typedef struct walk {
    pursuit *chase;
    bool floats;
    uint32_t open; // A bit for each heading that is yet to be found blocked.
    stoa_stepper stepper;
} walk;

// A flier comes level with its target as it closes in.
static float desired_rise(const pursuit *chase) {
    float rise = chase->target->place.position.z + chase->monster.height / 2 -
                 chase->monster.place.position.z;
    bool is_near = stoa_distance_between(&chase->monster, chase->target) < 3 * fabsf(rise);
    return is_near ? stoa_clamp(rise, -FLOAT_STEP, FLOAT_STEP) : 0;
}

// How a flier must rise or sink to get through the opening that stopped it; 0 if it cannot.
static float rise_to_pass(const pursuit *chase, uint32_t wall_index) {
    stoa_space space = chase->ctx->space;
    const stoa_wall *wall = &stoa_level_walls(space.level)[wall_index];
    if (wall->behind == STOA_NONE || wall->flags & stoa_walls_that_block(chase->body)) return 0;
    stoa_link link =
        wall->link == STOA_NONE ? STOA_LINK_IDENTITY : stoa_level_links(space.level)[wall->link];
    stoa_vec3 at = chase->monster.place.position;
    stoa_storey here = stoa_standing_room(space, (stoa_place){at, wall->sector});
    stoa_storey beyond[STOA_MAX_STOREYS];
    uint32_t count =
        stoa_list_storeys(space, wall->behind, stoa_xy(stoa_link_point(&link, at)), beyond);
    double least = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        double lowest = fmax(here.floor.height, beyond[i].floor.height - link.dz);
        double highest =
            fmin(here.ceiling.height, beyond[i].ceiling.height - link.dz) - chase->monster.height;
        double rise = fmax(lowest, fmin(at.z, highest)) - at.z;
        if (lowest <= highest && fabs(rise) < fabs(least)) least = rise;
    }
    return isinf(least) ? 0 : (float)fmax(fmin(least, FLOAT_STEP), -FLOAT_STEP);
}

static int32_t turned_heading(int32_t heading, float degrees) {
    return degrees == 0 ? heading : (heading + (int32_t)lroundf(degrees / 45)) & (HEADINGS - 1);
}

static void walk_again(stoa_rules_context *ctx, stoa_entity entity, float turn) {
    pursuit chase;
    if (!begin_pursuit(&chase, ctx, entity)) return;
    chase.hunter->heading = turned_heading(chase.hunter->heading, -turn);
    stoa__step_towards_target(&chase, true);
}

static bool try_heading(walk *self, int32_t heading, bool tries_doors) {
    pursuit *chase = self->chase;
    stoa_rules_context *ctx = chase->ctx;
    stoa_step step;
    if (stoa_stepper_try(&self->stepper, heading, self->floats ? desired_rise(chase) : 0, &step)) {
        chase->hunter->heading = turned_heading(heading, step.turn);
        stoa_take_step(ctx, &chase->monster, &step, walk_again);
        return true;
    }
    uint32_t wall = step.wall;
    if (wall == STOA_NONE) return false;
    const stoa_wall *met = &stoa_level_walls(ctx->space.level)[wall];
    if (tries_doors && (met->behind != STOA_NONE || met->flags & STOA_WALL_MOVES))
        stoa_emit(ctx->tick, stoa_blocked, chase->monster.entity);
    float rise = self->floats ? rise_to_pass(chase, wall) : 0;
    if (rise == 0 || !stoa_stepper_try(&self->stepper, NO_HEADING, rise, &step) ||
        step.place.position.z == chase->monster.place.position.z)
        return false;
    chase->hunter->heading = heading;
    chase->hunter->steps_left++;
    stoa_take_step(ctx, &chase->monster, &step, walk_again);
    return true;
}

// Each of these is a bit, or 0 for none.

static uint32_t bit_of(int32_t heading) {
    return (uint32_t)heading < HEADINGS ? 1u << heading : 0;
}

static uint32_t bit_along(float distance, int32_t positive, int32_t negative) {
    return (uint32_t)(distance > LEVEL_WITH) << positive | (uint32_t)(distance < -LEVEL_WITH)
                                                               << negative;
}

static uint32_t turned_left(uint32_t bits, uint32_t eighths) {
    return (bits << eighths | bits >> (HEADINGS - eighths)) & ALL_HEADINGS;
}

// The first of the choices that is open.
static uint32_t first_open(const uint32_t *choices, uint32_t count, uint32_t open) {
    uint32_t chosen = 0;
    while (count--) chosen = choices[count] & open ? choices[count] : chosen;
    return chosen;
}

// Towards the target, or else as before, or else anywhere; it turns back only if it must.
static bool step_anew(walk *self) {
    stoa_hunter *hunter = self->chase->hunter;
    const stoa_body_info *target = self->chase->target;
    stoa_vec3 from = self->chase->monster.place.position;
    stoa_vec2 to = target->beyond_portal ? self->chase->toward : stoa_xy(target->place.position);
    uint64_t random = stoa_random_bits(self->chase->ctx->random);
    bool clockwise = random & 1;
    bool up_first = ((random >> 32) < (uint64_t)(SWAP_CHANCE * 0x1p32)) |
                    (fabsf(to.y - from.y) > fabsf(to.x - from.x));
    hunter->steps_left = (int32_t)(random >> 1) & (LONGEST_RUN - 1);
    uint32_t across = bit_along(to.x - from.x, EAST, WEST);
    uint32_t up = bit_along(to.y - from.y, NORTH, SOUTH);
    uint32_t diagonal = turned_left(across | up, 1) & turned_left(across | up, HEADINGS - 1);
    uint32_t old = bit_of(hunter->heading), back = turned_left(old, HEADINGS / 2);
    const uint32_t preferred[] = {diagonal, up_first ? up : across, up_first ? across : up, old};
    while (self->open) {
        uint32_t ahead = self->open & ~back, chosen = first_open(preferred, 4, ahead);
        uint32_t among = chosen ? chosen : ahead ? ahead : back;
        int32_t heading = clockwise ? 31 - __builtin_clz(among) : __builtin_ctz(among);
        if (try_heading(self, heading, chosen)) return true;
        self->open &= ~bit_of(heading);
    }
    return false;
}

void stoa__step_towards_target(pursuit *chase, bool keeps_on) {
    stoa_rules_context *ctx = chase->ctx;
    stoa_hunter *hunter = chase->hunter;
    const stoa_body *body = chase->body;
    if (!body) return;
    walk self; // Too large to zero.
    self.chase = chase;
    self.floats = body->gravity == 0;
    stoa_stepper_begin(&self.stepper, &ctx->space, stoa_rules_broad_phase(ctx),
                       chase->monster.entity, body, chase->position, hunter->step);
    self.open = ~self.stepper.blocked & ALL_HEADINGS;
    if (keeps_on && self.open & bit_of(hunter->heading)) {
        if (try_heading(&self, hunter->heading, true)) return;
        self.open &= ~bit_of(hunter->heading);
    }
    if (!step_anew(&self)) hunter->heading = NO_HEADING;
}
