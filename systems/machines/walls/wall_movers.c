// Takes wall groups along their journeys, and to where game code drives them.
#include "actions/actions.h"
#include "walls/walls.h"

// So that a door between two bodies does not chatter.
#define REBOUND_PAUSE TICS(8)

// Map units around a group in which bodies may be pushed by those that it pushes.
#define CROWD_MARGIN 96

enum {
    MOST_LEGS_A_TICK = 64
};

static bool is_group(const stoa_tick *tick, uint32_t group) {
    pair_run groups = specials_of(tick)->groups;
    return group && group <= groups.end - groups.first;
}

static void finish(stoa_tick *tick, stoa_entity entity, const stoa_wall_mover *mover) {
    uint32_t control = stoa_level_groups(specials_of(tick)->level, NULL)[mover->group - 1].sector;
    stoa_write_all(tick, stoa_sector_status, NULL)[control].wall_mover = (stoa_entity){0};
    stoa_destroy(tick, entity);
}

// A door turns back, as a lift does. One that crushes, and anything else, waits.
static void meet_body(stoa_tick *tick, stoa_wall_mover *mover) {
    bool is_door = mover->kind == STOA_DO_SLIDE || mover->kind == STOA_DO_SWING;
    if (!is_door || mover->crush || mover->flags & STOA_DO_REVERSIBLE ||
        (mover->cycle != STOA_CYCLE_RETURN && mover->cycle != STOA_CYCLE_TOGGLE))
        return;
    stoa__reverse(tick, mover);
    mover->resting = ticks_in(REBOUND_PAUSE, tick_rate(tick));
}

static void travel(stoa_tick *tick, wall_neighbours *near, stoa_entity entity,
                   stoa_wall_mover *mover) {
    const stoa_specials *specials = specials_of(tick);
    double time = 1;
    for (int legs = 0; legs < MOST_LEGS_A_TICK; legs++) {
        double whole = stoa__duration(tick, mover->from, mover->to, mover->speed);
        bool arrives = !(mover->elapsed + time < whole);
        double spent = arrives ? fmax(whole - mover->elapsed, 0) : time;
        stoa_wall_pose next = stoa__between(specials->level, mover->group, mover->from, mover->to,
                                            arrives ? 1 : (mover->elapsed + spent) / whole);
        double share = stoa__push_to(tick, near, mover->group, next, mover->crush);
        mover->elapsed += spent * share;
        if (share < 1) meet_body(tick, mover);
        if (share < 1 || !arrives) return;
        bool goes_on = stoa__next_leg(tick, specials->map, mover);
        if (!goes_on) finish(tick, entity, mover);
        if (!goes_on || mover->resting || mover->halted) {
            stoa__sound_walls(tick, space_of(tick), entity, mover, false);
            return;
        }
        time -= spent;
    }
}

// Where it is to be after this tick.
static stoa_wall_pose next_pose(const stoa_tick *tick, const stoa_wall_drive *drive) {
    const stoa_level *level = specials_of(tick)->level;
    stoa_wall_pose here = stoa__pose_of(space_of(tick), drive->group);
    stoa_wall_pose goal = stoa__bounded(level, drive->group, drive->goal);
    if (stoa__goes_round(level, drive->group))
        here.turn = goal.turn - remainderf(goal.turn - here.turn, 360);
    double ticks = stoa__duration(tick, here, goal, drive->speed);
    return stoa__between(level, drive->group, here, goal, ticks > 1 ? 1 / ticks : 1);
}

static void add_sweep(stoa__box_set *moving, const stoa__moving_group *group, double travel) {
    if (travel > 0 && group->box.low.x <= group->box.high.x)
        stoa__box_set_add(moving, grown(group->box, travel + CROWD_MARGIN));
}

static void find_sweeps(stoa_tick *tick, stoa__box_set *moving) {
    moving->count = 0;
    for (stoa_query each = stoa_each(tick, stoa_wall_mover); stoa_next(&each);) {
        const stoa_wall_mover *mover = stoa_row_read(&each, stoa_wall_mover);
        if (!is_group(tick, mover->group) || mover->halted || mover->resting) continue;
        stoa__moving_group group = group_of(tick, mover->group);
        double step = mover->speed > 0 ? mover->speed / tick_rate(tick) : INFINITY;
        stoa_wall_pose most = {
            .shift.x = mover->kind == STOA_DO_SLIDE || mover->kind == STOA_DO_TRAVEL
                           ? (float)fmin(step, MOST_SHIFT_A_TICK)
                           : 0,
            .turn = mover->kind == STOA_DO_SLIDE ? 0 : (float)fmin(step, MOST_TURN_A_TICK)};
        add_sweep(moving, &group, stoa__travel_between(&group, (stoa_wall_pose){0}, most));
    }
    for (stoa_query each = stoa_each(tick, stoa_wall_drive); stoa_next(&each);) {
        const stoa_wall_drive *drive = stoa_row_read(&each, stoa_wall_drive);
        if (!is_group(tick, drive->group)) continue;
        stoa__moving_group group = group_of(tick, drive->group);
        add_sweep(moving, &group,
                  stoa__travel_between(&group, stoa__pose_of(group.space, drive->group),
                                       next_pose(tick, drive)));
    }
}

void stoa__move_walls(stoa_tick *tick) {
    stoa__box_set moving; // Too large to zero.
    find_sweeps(tick, &moving);
    wall_neighbours near = stoa__find_neighbours(tick, &moving);
    for (stoa_query each = stoa_each(tick, stoa_wall_drive); stoa_next(&each);) {
        stoa_wall_drive *drive = stoa_row_write(&each, stoa_wall_drive);
        drive->blocked =
            is_group(tick, drive->group) &&
            stoa__push_to(tick, &near, drive->group, next_pose(tick, drive), drive->crush) < 1;
    }
    for (stoa_query each = stoa_each(tick, stoa_wall_mover); stoa_next(&each);) {
        stoa_wall_mover *mover = stoa_row_write(&each, stoa_wall_mover);
        if (!is_group(tick, mover->group) || mover->halted) continue;
        if (!mover->resting)
            travel(tick, &near, each.entity, mover);
        else if (--mover->resting == 0)
            stoa__sound_walls(tick, space_of(tick), each.entity, mover, true);
    }
}

static void append(const stoa_type **access, const stoa_type *const *more) {
    while (*access) access++;
    while (*more) *access++ = *more++;
}

#define APPEND(access, ...) append(access, (const stoa_type *[]){__VA_ARGS__, NULL})

stoa_system_desc stoa__with_walls(stoa_system_desc movers, const stoa_specials *specials) {
    APPEND(movers.adds, STOA_TYPES(stoa_wall_drive, stoa_passed_over));
    if (!has_groups(specials)) return movers;
    APPEND(movers.reads, STOA_TYPES(stoa_projectile, stoa_parent, stoa_passed_over));
    APPEND(movers.writes, STOA_TYPES(stoa_wall_mover, stoa_wall_drive, stoa_previous_position),
           STOA_TYPES(stoa_body, stoa_orientation, stoa_velocity, stoa_player, stoa_camera));
    return movers;
}
