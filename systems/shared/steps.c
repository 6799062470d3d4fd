// A step is taken whole or not at all.
#include "mover.h"

#include <stoa/internal/lanes.h>
#include <stoa/nearby.h>
#include <stoa/stepper.h>

#define DIAGONAL 0.70710678f

// The first four headings. The others are their opposites.
static const stoa__float4 eastward = {1, DIAGONAL, 0, -DIAGONAL};
static const stoa__float4 northward = {0, DIAGONAL, 1, DIAGONAL};

// One that has been knocked onto a brink may walk along it, so as not to be stuck there.
INLINE bool nears_a_drop(const stoa__survey *before, const mover *after, double lowest_floor) {
    double drop = after->place.position.z - lowest_floor;
    if (after->body->gravity <= 0 || !(drop > after->body->step + MAX_PUSH)) return false;
    if (!after->on_ground) return true;
    footing start = stoa__footing(before->space, before->body, before->place);
    return drop > before->place.position.z - start.lowest_floor + MAX_PUSH;
}

// For a mover that meets nothing on the way.
INLINE bool arrive(mover *mover, const stoa__survey *walls) {
    float turn;
    if (!advance(mover, mover->velocity, walls->is_clear, &turn)) return false;
    bool may_reach_openings = walls->has_openings || !walls->is_clear;
    footing under = footing_of(mover, may_reach_openings);
    if (is_squeezed(mover, under.room, walls->place)) return false;
    float feet = mover->place.position.z;
    settle(mover, under.room, 1, mover->body->step);
    // At another height, it fits through other openings.
    if (mover->place.position.z != feet && mover->body->gravity > 0)
        under = footing_of(mover, may_reach_openings);
    return !nears_a_drop(walls, mover, under.lowest_floor);
}

INLINE bool stays_at_rest(const mover *mover) {
    return mover->body->resting && !mover->result.perched &&
           (mover->on_ground || mover->body->gravity == 0);
}

stoa_move_result stoa_try_step(stoa_space space, const stoa_broad_phase *broad_phase,
                               stoa_entity self, stoa_body *body, stoa_position *position,
                               stoa_vec3 step) {
    mover mover = begin_move(space, (company){broad_phase, self}, body, position);
    mover.place.sector = find_sector(space, body, mover.place);
    set_velocity(&mover, step);
    if (mover.place.sector == STOA_NONE)
        return (stoa_move_result){.blocked = true, .wall = STOA_NONE};
    stoa__survey walls;
    stoa__survey_walls(&walls, space, body, &mover.place,
                       sqrt(dot(mover.velocity, mover.velocity)));
    bool arrives =
        first_contact(&mover, &walls, mover.velocity).share == 1 && arrive(&mover, &walls);
    mover.result.blocked = !arrives;
    if (!arrives) return mover.result;
    body->resting = stays_at_rest(&mover);
    body->on_ground = mover.on_ground;
    *position = (stoa_position){mover.place.position, mover.place.sector};
    return mover.result;
}

// The headings on which a circle runs into another, whose centre is at (x, y) from its own. They
// touch when `touching` apart.
static uint32_t headings_towards(float x, float y, float touching, float length) {
    stoa__float4 ahead = eastward * x + northward * y, none = {0};
    stoa__float4 size = (stoa__float4)((stoa__mask4)ahead & INT32_MAX);
    // How far it goes until it is nearest, and by how much the distance squared has then fallen.
    stoa__float4 gone = stoa__choose4(size < length, size, none + length);
    stoa__mask4 meets = gone * (2 * size - gone) > x * x + y * y - touching * touching;
    return stoa__mask_bits(meets & (ahead > none)) | stoa__mask_bits(meets & (ahead < none)) << 4;
}

// The headings on which another body is in the way, if the two share space.
INLINE uint32_t headings_into(stoa_stepper *stepper, stoa_vec3 at, float radius, float height,
                              float length, const stoa_broad_phase_body *other) {
    if (!is_level_with(at.z, height, other)) {
        stepper->internal.is_stacked = true;
        return 0;
    }
    return headings_towards(other->place.position.x - at.x, other->place.position.y - at.y,
                            radius + other->radius, length) &
           -(uint32_t)!stoa_same_entity(other->entity, stepper->internal.self);
}

// Apart from the loop below, which is a horde's hottest.
static __attribute__((noinline)) uint32_t blocked_among_portals(stoa_stepper *stepper) {
    const stoa_body *body = stepper->internal.body;
    stoa_place place = stepper->internal.place;
    float length = fabsf(stepper->internal.length);
    uint32_t blocked = 0;
    stoa_nearby search;
    stoa_nearby_begin(&search, stepper->internal.space.level, stepper->internal.broad_phase, place,
                      body->radius + length);
    for (const stoa_broad_phase_body *other; (other = stoa_nearby_next(&search));) {
        uint32_t headings =
            headings_into(stepper, place.position, body->radius, body->height, length, other);
        if (headings & ~blocked &&
            stoa_nearby_shares_space(&search, stepper->internal.space, place, other))
            blocked |= headings;
    }
    return blocked;
}

INLINE uint32_t blocked_headings(stoa_stepper *stepper, stoa_place place) {
    if (stoa_level_has_portals(stepper->internal.space.level))
        return blocked_among_portals(stepper);
    float radius = stepper->internal.body->radius, height = stepper->internal.body->height;
    float length = fabsf(stepper->internal.length);
    uint32_t blocked = 0;
    stoa_broad_phase_search search =
        stoa_broad_phase_near(stepper->internal.broad_phase, place.position, radius + length);
    for (const stoa_broad_phase_body *other; (other = stoa_broad_phase_next(&search));) {
        uint32_t headings = headings_into(stepper, place.position, radius, height, length, other);
        if (other->place.sector == place.sector ||
            (headings & ~blocked && stoa_share_space(stepper->internal.space, place, other->place)))
            blocked |= headings;
    }
    return blocked;
}

void stoa_stepper_begin(stoa_stepper *stepper, const stoa_space *space,
                        const stoa_broad_phase *broad_phase, stoa_entity self,
                        const stoa_body *body, const stoa_position *position, float length) {
    stepper->internal.space = *space;
    stepper->internal.broad_phase = body->solid && !body->ghost ? broad_phase : NULL;
    stepper->internal.self = self;
    stepper->internal.body = body;
    stepper->internal.length = isfinite(length) ? length : 0;
    stepper->internal.is_stacked = stepper->internal.has_walls = false;
    // One that is at rest has been found in its sector, and has only taken steps since.
    stoa_place place = {position->at, position->sector};
    if (!body->resting || place.sector >= stoa_level_sector_count(space->level))
        place.sector = find_sector(*space, body, place);
    stepper->internal.place = place;
    uint32_t blocked = blocked_headings(stepper, place);
    stepper->blocked =
        stepper->internal.length < 0 ? (blocked << 4 | blocked >> 4) & 0xff : blocked;
}

bool stoa_stepper_try(stoa_stepper *stepper, int32_t heading, float rise, stoa_step *step) {
    step->wall = STOA_NONE;
    if (heading >= STOA_HEADINGS || (heading >= 0 && stepper->blocked >> heading & 1) ||
        stepper->internal.place.sector == STOA_NONE)
        return false;
    const stoa_body *body = stepper->internal.body;
    stoa__survey *walls = &stepper->internal.walls;
    if (!stepper->internal.has_walls)
        stoa__survey_walls(walls, stepper->internal.space, body, &stepper->internal.place,
                           fabsf(stepper->internal.length));
    stepper->internal.has_walls = true;
    float length = stepper->internal.length * (float)((heading >= 0) - 2 * (heading >= 4));
    mover mover = {.space = stepper->internal.space,
                   .body = body,
                   .on_ground = body->on_ground,
                   .place = stepper->internal.place,
                   .velocity = {eastward[heading & 3] * length, northward[heading & 3] * length},
                   .climb_rate = isfinite(rise) ? rise : 0,
                   .result.wall = STOA_NONE};
    bool is_open = first_contact(&mover, walls, mover.velocity).share == 1;
    step->wall = mover.result.wall;
    if (stepper->internal.is_stacked || !walls->is_clear) // A portal leads among other bodies.
        mover.around = (company){stepper->internal.broad_phase, stepper->internal.self};
    if (!is_open || !arrive(&mover, walls)) return false;
    step->place = mover.place;
    step->turn = mover.result.turn;
    step->on_ground = mover.on_ground;
    step->resting = stays_at_rest(&mover);
    return true;
}
