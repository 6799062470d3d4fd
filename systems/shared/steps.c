// A step is taken whole or not at all.
#include "mover.h"

#include <stoa/internal/lanes.h>
#include <stoa/stepper.h>

#define DIAGONAL 0.70710678f

static const stoa__float4 eastward[2] = {{1, DIAGONAL, 0, -DIAGONAL}, {-1, -DIAGONAL, 0, DIAGONAL}};
static const stoa__float4 northward[2] = {{0, DIAGONAL, 1, DIAGONAL},
                                          {0, -DIAGONAL, -1, -DIAGONAL}};

// One that has been knocked onto a brink may walk along it, so as not to be stuck there.
static bool nears_a_drop(const stoa__survey *before, const mover *after, double lowest_floor) {
    double drop = after->place.position.z - lowest_floor;
    if (after->body.gravity <= 0 || !(drop > after->body.step + MAX_PUSH)) return false;
    if (!after->body.on_ground) return true;
    mover start = {.space = before->space, .body = *before->body, .place = before->place};
    return drop > start.place.position.z - footing_of(&start, true).lowest_floor + MAX_PUSH;
}

// For a mover that meets nothing on the way.
static inline bool arrive(mover *mover, const stoa__survey *walls) {
    float turn;
    if (!advance(mover, mover->velocity, walls->is_clear, &turn)) return false;
    bool may_reach_openings = walls->has_openings || !walls->is_clear;
    footing under = footing_of(mover, may_reach_openings);
    float feet = mover->place.position.z;
    settle(mover, under.room, 1, mover->body.step);
    // At another height, it fits through other openings.
    if (mover->place.position.z != feet && mover->body.gravity > 0)
        under = footing_of(mover, may_reach_openings);
    return !nears_a_drop(walls, mover, under.lowest_floor);
}

static bool stays_at_rest(const mover *mover) {
    return mover->body.resting && !mover->result.perched &&
           (mover->body.on_ground || mover->body.gravity == 0);
}

stoa_move_result stoa_try_step(stoa_space space, const stoa_broad_phase *broad_phase,
                               stoa_entity self, stoa_body *body, stoa_position *position,
                               stoa_vec3 step) {
    mover mover = begin_move(space, (company){broad_phase, self}, body, position);
    find_sector(&mover);
    set_velocity(&mover, step);
    if (mover.place.sector == STOA_NONE)
        return (stoa_move_result){.blocked = true, .wall = STOA_NONE};
    const stoa_body before = mover.body;
    stoa__survey walls;
    stoa__survey_walls(&walls, space, &before, mover.place,
                       sqrt(dot(mover.velocity, mover.velocity)));
    bool arrives =
        first_contact(&mover, &walls, mover.velocity).share == 1 && arrive(&mover, &walls);
    mover.result.blocked = !arrives;
    if (!arrives) return mover.result;
    body->on_ground = mover.body.on_ground;
    body->resting = stays_at_rest(&mover);
    *position = (stoa_position){mover.place.position, mover.place.sector};
    return mover.result;
}

// The headings on which a circle runs into another, whose centre is at (x, y) from its own. They
// touch when `touching` apart.
static uint32_t headings_towards(float x, float y, float touching, float length) {
    float excess = x * x + y * y - touching * touching;
    uint32_t headings = 0;
    for (uint32_t half = 0; half < 2; half++) {
        stoa__float4 ahead = (eastward[half] * x + northward[half] * y) * (length < 0 ? -1.0f : 1);
        stoa__mask4 passes = ahead < fabsf(length); // Otherwise it is nearest at the step's end.
        stoa__mask4 meets = (passes & (ahead * ahead > excess)) |
                            (~passes & ((2 * ahead - fabsf(length)) * fabsf(length) > excess));
        headings |= stoa__mask_bits(meets & (ahead > 0)) << 4 * half;
    }
    return headings;
}

static void find_neighbours(stoa_stepper *stepper) {
    const stoa_body *body = &stepper->internal.body;
    stoa_place place = {stepper->internal.position.at, stepper->internal.position.sector};
    stoa_vec3 at = place.position;
    float length = stepper->internal.length;
    uint32_t blocked = 0;
    stoa_broad_phase_search search =
        stoa_broad_phase_near(stepper->internal.broad_phase, at, body->radius + fabsf(length));
    for (const stoa_broad_phase_body *other; (other = stoa_broad_phase_next(&search));) {
        if (!is_level_with(at.z, body->height, other)) {
            stepper->internal.is_stacked = true;
            continue;
        }
        // It finds itself too, and no heading leads towards that.
        uint32_t headings =
            headings_towards(other->place.position.x - at.x, other->place.position.y - at.y,
                             body->radius + other->radius, length);
        if (other->place.sector != place.sector &&
            (!(headings & ~blocked) ||
             !stoa_share_space(stepper->internal.space.level, place, other->place)))
            continue;
        blocked |= stoa_same_entity(other->entity, stepper->internal.self) ? 0 : headings;
    }
    stepper->blocked = blocked;
}

void stoa_stepper_begin(stoa_stepper *stepper, stoa_space space,
                        const stoa_broad_phase *broad_phase, stoa_entity self,
                        const stoa_body *body, const stoa_position *position, float length) {
    mover start = begin_move(space, (company){broad_phase, self}, body, position);
    // One that is at rest has been found in its sector, and has only taken steps since.
    if (!body->resting || position->sector >= stoa_level_sector_count(space.level))
        find_sector(&start);
    stepper->internal.space = space;
    stepper->internal.broad_phase = start.around.broad_phase;
    stepper->internal.self = self;
    stepper->internal.body = start.body;
    stepper->internal.position = (stoa_position){start.place.position, start.place.sector};
    stepper->internal.length = isfinite(length) ? length : 0;
    stepper->internal.is_stacked = stepper->internal.has_walls = false;
    find_neighbours(stepper);
}

bool stoa_stepper_try(stoa_stepper *stepper, int32_t heading, float rise, stoa_step *step) {
    step->moved = (stoa_move_result){.blocked = true, .wall = STOA_NONE};
    if (heading >= STOA_HEADINGS || (heading >= 0 && stepper->blocked >> heading & 1) ||
        stepper->internal.position.sector == STOA_NONE)
        return false;
    float length = heading < 0 ? 0 : stepper->internal.length;
    uint32_t half = heading >= 4, lane = (uint32_t)heading % 4;
    mover mover = begin_move(stepper->internal.space, (company){0}, &stepper->internal.body,
                             &stepper->internal.position);
    set_velocity(&mover,
                 (stoa_vec3){eastward[half][lane] * length, northward[half][lane] * length, rise});
    stoa__survey *walls = &stepper->internal.walls;
    if (!stepper->internal.has_walls)
        stoa__survey_walls(walls, mover.space, &stepper->internal.body, mover.place,
                           fabsf(stepper->internal.length));
    stepper->internal.has_walls = true;
    bool is_open = first_contact(&mover, walls, mover.velocity).share == 1;
    if (stepper->internal.is_stacked || !walls->is_clear) // A portal leads among other bodies.
        mover.around = (company){stepper->internal.broad_phase, stepper->internal.self};
    bool arrives = is_open && arrive(&mover, walls);
    mover.result.blocked = !arrives;
    *step = (stoa_step){.moved = mover.result,
                        .position = {mover.place.position, mover.place.sector},
                        .on_ground = mover.body.on_ground,
                        .resting = stays_at_rest(&mover)};
    return arrives;
}
