// Takes each open shape through what its triggers make it do. One that meets another line must
// roam.
#include "reading.h"

#include <stoa/groups.h>
#include <stoa/private/travel.h>
#include <stoa/private/trigger.h>
#include <stoa/vector_math.h>

#include <math.h>

// Map units.
#define LONGEST_STEP 128.0f
#define SHORTEST_STEP 1.0

#define RADIANS_A_DEGREE 0.017453292519943295

enum {
    MOST_WORK = 5000000 // Walls and triggers looked at. Past this, play alone keeps them clear.
};

typedef struct trial {
    level_reader *reader;
    stoa_space space;
    stoa_sector_state *state; // Of the group's control sector.
    uint32_t group, wall_count;
    double radius;
    const shape_frame *frame;
    int64_t work_left;
} trial;

static bool try_leg(trial *trial, stoa_wall_waypoint from, stoa_wall_waypoint to) {
    double length = stoa_distance(from.shift, to.shift) +
                    trial->radius * fabs((double)to.turn - from.turn) * RADIANS_A_DEGREE;
    for (double gone = 0; (trial->work_left -= trial->wall_count + 1) > 0;) {
        float share = gone < length ? (float)(gone / length) : 1;
        trial->state->shift = stoa_add_scaled(from.shift, stoa_delta(from.shift, to.shift), share);
        trial->state->turn = stoa_lerp(from.turn, to.turn, share);
        stoa_clearance clear =
            stoa_group_clearance(trial->space, trial->group, LONGEST_STEP, false);
        if (clear.distance < 2 * STOA_LEAST_CLEARANCE) return false;
        if (gone >= length) break;
        gone += fmax(clear.distance, SHORTEST_STEP);
    }
    return true;
}

static bool try_path(trial *trial, const stoa_trigger_action *action) {
    const stoa_wall_group *group = &stoa_level_groups(trial->space.level, NULL)[trial->group - 1];
    stoa_stop_range stops = stoa_stops_of(action);
    stoa_wall_waypoint from = {0};
    for (uint32_t stop = stops.first + 1; stop <= stops.last; stop++) {
        stoa_wall_waypoint to = stoa_stop_on_path(trial->reader->map, action, stop);
        from.turn = stoa_turn_before(group, action->flags, from.turn, to.turn);
        if (!try_leg(trial, from, to)) return false;
        from = to;
    }
    return true;
}

static bool try_action(trial *trial, const stoa_trigger_action *action) {
    if (action->kind == STOA_DO_TRAVEL) return try_path(trial, action);
    stoa_wall_waypoint from = {0}, to = {0};
    if (action->kind == STOA_DO_SLIDE) to.shift = action->shift;
    if (action->kind == STOA_DO_SWING) to.turn = stoa_clamp(action->angle, -360, 360);
    if (action->kind == STOA_DO_SPIN) to.turn = 360;
    if (action->flags & STOA_DO_AWAY) from.turn = -to.turn;
    return try_leg(trial, from, to);
}

static bool try_group(trial *trial) {
    const stoa_level *level = trial->space.level;
    const uint32_t *walls = stoa_level_group_walls(level, trial->group, &trial->wall_count);
    trial->radius = 0;
    for (uint32_t i = 0; i < trial->wall_count; i++)
        trial->radius = fmax(trial->radius, stoa_distance(trial->frame->origin,
                                                          stoa_level_walls(level)[walls[i]].start));
    if (!try_leg(trial, (stoa_wall_waypoint){0}, (stoa_wall_waypoint){0})) return false;
    const pending_trigger *pending = trial->reader->triggers.items;
    for (uint32_t i = 0; i < trial->reader->triggers.count && trial->work_left-- > 0; i++) {
        const stoa_trigger *trigger = &pending[i].trigger;
        bool is_its = pending[i].moved_tag
                          ? pending[i].moved_tag == MOVED_SHAPE_TAG(trial->frame->polygon)
                          : trigger->target == trial->frame->tag;
        if (is_its && stoa_moves_walls(trigger->action.kind) &&
            !try_action(trial, &trigger->action))
            return false;
    }
    return true;
}

bool stoa__check_groups(level_reader *reader) {
    const stoa_level *level = reader->map->level;
    if (!reader->groups.count) return true;
    stoa_sector_state *states = stoa_arena_copy(&reader->scratch, stoa_level_at_rest(level).sectors,
                                                stoa_level_sector_count(level), sizeof *states);
    reader->roaming = stoa_arena_zeroed(&reader->map->arena, reader->groups.count, sizeof(bool));
    if (!states || !reader->roaming) return stoa_fail_memory(reader->err);
    trial trial = {.reader = reader, .space = {level, states}, .work_left = MOST_WORK};
    const shape_frame *frames = reader->frames.items;
    for (uint32_t i = 0; i < reader->frames.count; i++) {
        if (!frames[i].is_moved) continue;
        const stoa_wall_group *group = &stoa_level_groups(level, NULL)[trial.group++];
        trial.frame = &frames[i];
        trial.state = &states[group->sector];
        stoa_level_group_walls(level, trial.group, &trial.wall_count);
        if (!trial.wall_count)
            stoa_map_warn(reader->map, "%s:%u: the shape moves, but none of it is in the level",
                          frames[i].item->file, frames[i].item->line);
        bool meets_line = !group->roams && !try_group(&trial);
        reader->roaming[trial.group - 1] = group->roams || meets_line;
        reader->has_new_roamers |= meets_line;
    }
    return true;
}
