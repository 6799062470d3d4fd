// Making up for a lost state. The world is given the next one that came, and then what moves is put
// only part of the way there.
#include "client/state.h"

#include <stoa/components/orientation.h>
#include <stoa/components/sector.h>
#include <stoa/groups.h>
#include <stoa/private/carrying.h>
#include <stoa/scope_players.h>
#include <stoa/scope_space.h>
#include <stoa/space.h>
#include <stoa/vector_math.h>

#include <math.h>

#define LONGEST_STEP 128.0f // Map units in a tick. A longer move is taken for a teleport.

typedef struct seen_thing {
    stoa_entity entity;
    stoa_position position;
    float yaw; // NaN if it had none.
} seen_thing;

struct entity_sample {
    seen_thing *things;
    const stoa_sector_state *sectors;
    size_t thing_count, sector_count;
};

entity_sample *stoa__look(const stoa_world *world, stoa_arena *arena) {
    size_t things, sectors;
    stoa_read_all(world, stoa_position, &things);
    const stoa_sector_state *states = stoa_read_all(world, stoa_sector_state, &sectors);
    entity_sample *seen = stoa_arena_take(arena, 1, sizeof *seen);
    if (!seen) return NULL;
    *seen = (entity_sample){stoa_arena_take(arena, things, sizeof *seen->things),
                            stoa_arena_copy(arena, states, sectors, sizeof *states), 0, sectors};
    if (!seen->things || !seen->sectors) return NULL;
    for (stoa_query query = stoa_each(world, stoa_position); stoa_next_span(&query);) {
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++) {
            const stoa_orientation *facing = stoa_read(world, query.ids[i], stoa_orientation);
            seen->things[seen->thing_count++] =
                (seen_thing){query.ids[i], positions[i], facing ? facing->yaw : NAN};
        }
    }
    return seen;
}

static void move_thing(stoa_world *world, const stoa_level *level, const seen_thing *was,
                       float share) {
    stoa_position *now = stoa_write(world, was->entity, stoa_position);
    if (!now || was->position.sector >= stoa_level_sector_count(level)) return;
    stoa_vec3 from = was->position.at;
    stoa_vec3 goal = {stoa_lerp(from.x, now->at.x, share), stoa_lerp(from.y, now->at.y, share),
                      stoa_lerp(from.z, now->at.z, share)};
    if (!(hypotf(hypotf(goal.x - from.x, goal.y - from.y), goal.z - from.z) <= LONGEST_STEP))
        return;
    stoa_space space = stoa_space_of(world, level);
    stoa_place end = stoa_follow(space, (stoa_place){from, was->position.sector}, goal, NULL);
    if (stoa_level_groups(level, NULL)) // The walls have moved, so that walk may mislead.
        end = (stoa_place){goal,
                           stoa_sector_near(space, (stoa_place){goal, end.sector}, LONGEST_STEP)};
    if (end.position.x != goal.x || end.position.y != goal.y || end.sector == STOA_NONE)
        return; // It went round, or through.
    *now = (stoa_position){goal, end.sector};
    stoa_orientation *facing = stoa_write(world, was->entity, stoa_orientation);
    if (facing && !isnan(was->yaw))
        facing->yaw = was->yaw + remainderf(facing->yaw - was->yaw, 360) * share;
}

static void move_sector(stoa_sector_state *now, const stoa_sector_state *was, float share) {
    now->floor = stoa_lerp(was->floor, now->floor, share);
    now->ceiling = stoa_lerp(was->ceiling, now->ceiling, share);
    now->shift = stoa_add_scaled(was->shift, stoa_delta(was->shift, now->shift), share);
    now->turn = was->turn + remainderf(now->turn - was->turn, 360) * share;
}

// The player is as the later state has them, and so goes back with whatever they ride.
void stoa__go_part_way(stoa_world *world, const visit *here, const entity_sample *before,
                       float share) {
    stoa_entity player = stoa_player_in_slot(world, here->slot);
    const stoa_body *body = stoa_read(world, player, stoa_body);
    stoa_position *position = stoa_write(world, player, stoa_position);
    size_t count;
    stoa_sector_state *sectors = stoa_write_all(world, stoa_sector_state, &count);
    group_sample later = {0};
    if (body && position && count == stoa_level_sector_count(here->level))
        later = stoa__look_at_groups(stoa_space_of(world, here->level), body, *position);
    for (size_t i = 0; count == before->sector_count && i < count; i++)
        move_sector(&sectors[i], &before->sectors[i], share);
    stoa__turn_rider(stoa_scope_of(world), player,
                     stoa__go_with_groups(here->level, sectors, &later, body, position));
    for (size_t i = 0; i < before->thing_count; i++)
        if (!stoa_same_entity(before->things[i].entity, player))
            move_thing(world, here->level, &before->things[i], share);
}
