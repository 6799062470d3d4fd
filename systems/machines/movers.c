// "movers" takes floors, ceilings and walls along their journeys.
#include "actions/actions.h"
#include "riders.h"
#include "walls/walls.h"

// A crusher of no more than this many map units a second slows to an eighth on a body.
#define SLOW_CRUSHER 35

static void finish(stoa_tick *tick, stoa_entity entity, const stoa_mover *mover) {
    stoa_sector_status *status = &stoa_write_all(tick, stoa_sector_status, NULL)[mover->sector];
    if (mover->floor) status->movers[FLOOR] = (stoa_entity){0};
    if (mover->ceiling) status->movers[CEILING] = (stoa_entity){0};
    stoa__share_status(tick, specials_of(tick)->level, mover->sector);
    stoa_destroy(tick, entity);
}

static void arrive(stoa_tick *tick, stoa_entity entity, stoa_mover *mover) {
    stoa__sound_arriving(tick, entity, mover);
    stoa__change_sector(tick, specials_of(tick)->level, mover);
    if (mover->cycle == STOA_CYCLE_STAY ||
        (mover->cycle == STOA_CYCLE_RETURN && mover->returning)) {
        finish(tick, entity, mover);
        return;
    }
    mover->returning = !mover->returning;
    mover->slowed = false;
    mover->halted = mover->cycle == STOA_CYCLE_TOGGLE;
    mover->resting = mover->halted ? 0 : mover->wait;
}

// A sector's floor and ceiling stop at each other. Of slopes, only the heights at one point are
// known, which may pass each other while the planes do not.
static float end_of_leg(const stoa_level *level, const stoa_mover *mover, stoa_sector_state now) {
    float end = mover->ends[mover->returning];
    const stoa_sector *own = &stoa_level_sectors(level)[mover->sector];
    if (mover->floor == mover->ceiling || mover->floor != is_going_up(mover) ||
        is_slab(level, mover->sector) || own->floor.slope.x != own->ceiling.slope.x ||
        own->floor.slope.y != own->ceiling.slope.y)
        return end;
    return mover->floor ? fminf(end, now.ceiling) : fmaxf(end, now.floor);
}

static bool is_slowed_by_bodies(const stoa_tick *tick, const stoa_mover *mover) {
    const stoa_specials *specials = specials_of(tick);
    return mover->slows || (mover->crush && mover->step * tick_rate(tick) <= SLOW_CRUSHER &&
                            (!mover->floor || is_slab(specials->level, mover->sector)) &&
                            !(specials->map->has_doom_rules && mover->cycle == STOA_CYCLE_STAY));
}

typedef enum progress {
    BLOCKED,
    ON_THE_WAY,
    ARRIVED,
} progress;

// Moves the plane for one tick, with the bodies on and under it. One whose end lies behind it jumps
// there. In Boom, a plane arrives only with a step that would take it past its end, and a body that
// blocks that step ends the leg short. A crushing floor waits for its victim to die.
static progress advance(stoa_tick *tick, bystanders *near, stoa_mover *mover) {
    const stoa_level *level = specials_of(tick)->level;
    stoa_sector_state *states = stoa_write_all(tick, stoa_sector_state, NULL);
    stoa_sector_state *state = &states[mover->sector], before = *state;
    bool is_boom = specials_of(tick)->map->has_doom_rules;
    float here = mover->floor ? before.floor : before.ceiling,
          end = end_of_leg(level, mover, before);
    float step =
        mover->slowed ? fminf(mover->step, SLOW_CRUSHER / tick_rate(tick)) / 8 : mover->step;
    float ahead = is_going_up(mover) ? here + step : here - step;
    float next = is_going_up(mover) ? fminf(ahead, end) : fmaxf(ahead, end);
    bool is_last = next == end && !(is_boom && ahead == end);
    if (mover->floor) state->floor = next;
    if (mover->ceiling) state->ceiling = mover->floor ? next + before.ceiling - before.floor : next;
    stoa__share_state(level, states, mover->sector);

    bool squeezes = stoa__squeeze_bodies(tick, near, mover, before);
    mover->slowed |= squeezes && is_slowed_by_bodies(tick, mover);
    if (squeezes && (!mover->crush || (is_boom && (mover->floor || is_last)))) {
        *state = before;
        stoa__share_state(level, states, mover->sector);
        return is_boom && is_last ? ARRIVED : BLOCKED;
    }
    stoa__carry_bodies(tick, near, mover->sector, before);
    return is_last ? ARRIVED : ON_THE_WAY;
}

static void travel(stoa_tick *tick, bystanders *near, stoa_entity entity, stoa_mover *mover) {
    progress made = advance(tick, near, mover);
    if (made == ARRIVED) arrive(tick, entity, mover);
    if (made == ON_THE_WAY) stoa__sound_on_the_way(tick, entity, mover);
    if (made != BLOCKED || !mover->rebounds) return;
    mover->returning = !mover->returning;
    stoa__sound_setting_off(tick, space_of(tick), entity, mover);
}

// Each leg is a silent mover's. One that starts beyond its end turns round where it is.
static void run_platform(stoa_tick *tick, bystanders *near, stoa_platform *platform,
                         uint32_t sector) {
    if (platform->resting > 0) {
        platform->resting -= stoa_tick_seconds(tick);
        return;
    }
    bool rising = platform->speed > 0;
    stoa_sector_state own = space_of(tick).sectors[sector];
    bool both = is_slab(specials_of(tick)->level, sector);
    float here = height_of(own, platform->ceiling ? CEILING : FLOOR);
    float end = rising ? fmaxf(platform->high, here) : fminf(platform->low, here);
    stoa_mover leg = {.sector = sector,
                      .floor = !platform->ceiling || both,
                      .ceiling = platform->ceiling || both,
                      .ends = {both && platform->ceiling ? own.floor + (end - here) : end},
                      .out_is_up = rising,
                      .step = fabsf(platform->speed) * stoa_tick_seconds(tick)};
    if (advance(tick, near, &leg) != ARRIVED) return;
    platform->speed = -platform->speed;
    platform->resting = platform->pause;
}

static void carry_floor_riders(stoa_tick *tick) {
    for (stoa_query each = stoa_each(tick, stoa_floor_rider, stoa_position); stoa_next(&each);) {
        stoa_position *position = stoa_row_write(&each, stoa_position);
        const stoa_floor_rider *rider = stoa_row_read(&each, stoa_floor_rider);
        uint32_t sector = rider->sector ? rider->sector - 1 : position->sector;
        if (sector >= specials_of(tick)->sector_count) continue;
        position->at.z = rider->height + (float)stoa_floor_at(space_of(tick), sector,
                                                              position->at.x, position->at.y);
    }
}

static void move_planes(stoa_tick *tick) {
    if (!stoa__check_world(tick)) return;
    uint32_t sector_count = specials_of(tick)->sector_count;
    bystanders near = {0};
    for (stoa_query each = stoa_each(tick, stoa_platform, stoa_position); stoa_next(&each);) {
        stoa_platform *platform = stoa_row_write(&each, stoa_platform);
        uint32_t sector =
            stoa_platform_sector(platform, stoa_row_read(&each, stoa_position)->sector);
        if (sector < sector_count)
            run_platform(tick, &near, platform, first_piece(specials_of(tick)->level, sector));
    }
    for (stoa_query each = stoa_each(tick, stoa_mover); stoa_next(&each);) {
        stoa_mover *mover = stoa_row_write(&each, stoa_mover);
        if (mover->halted || mover->sector >= sector_count) continue;
        if (!mover->resting)
            travel(tick, &near, each.entity, mover);
        else if (--mover->resting == 0)
            stoa__sound_setting_off(tick, space_of(tick), each.entity, mover);
    }
    if (has_groups(specials_of(tick))) stoa__move_walls(tick);
    carry_floor_riders(tick);
}

stoa_system_desc stoa_mover_system(const stoa_specials *specials) {
    stoa_system_desc desc = {
        .name = "movers",
        .run = move_planes,
        .context = (void *)specials,
        .reads = {STOA_TYPES(stoa_body, stoa_health, stoa_floor_rider)},
        .writes = {STOA_TYPES(FITS_MAP_READS),
                   STOA_TYPES(stoa_mover, stoa_platform, stoa_position)},
        .sends = {STOA_TYPES(stoa_damage, stoa_sound)},
        .formerly = "platforms",
    };
    return stoa__with_walls(desc, specials);
}
