// A client predicts its player among walls that stand still as it shows them. That is exact for a
// rider as seen from the deck, so all that it must add is to take the player along when they move.
#include "client/state.h"

#include <stoa/private/carrying.h>

#define NEAR 64.0f // Map units from the player's edge.

static void note(stoa_space space, uint32_t group, group_sample *seen) {
    for (uint32_t i = 0; i < seen->count; i++)
        if (seen->groups[i] == group) return;
    if (!group || seen->count == MOST_SAMPLED_GROUPS) return;
    seen->groups[seen->count] = group;
    seen->poses[seen->count++] = stoa__pose_of(space, group);
}

group_sample stoa__look_at_groups(stoa_space space, const stoa_body *body, stoa_position position) {
    group_sample seen = {0};
    if (!stoa_level_groups(space.level, NULL) || body->ghost ||
        position.sector >= stoa_level_sector_count(space.level))
        return seen;
    stoa_vec3 at = position.at;
    note(space, stoa__carrier_at(space, (stoa_place){at, position.sector}), &seen);
    float reach = body->radius + NEAR;
    stoa_box box = {{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}};
    for (uint32_t wall = STOA_NONE;
         (wall = stoa_sector_next_wall(space.level, position.sector, box, wall)) != STOA_NONE;)
        note(space, stoa_level_wall_group(space.level, wall, false), &seen);
    return seen;
}

float stoa__go_with_groups(const stoa_level *level, stoa_sector_state *states,
                           const group_sample *seen, const stoa_body *body,
                           stoa_position *position) {
    float turn = 0;
    for (uint32_t i = 0; i < seen->count; i++) {
        stoa__moving_group group = stoa__find_group(level, states, seen->groups[i]);
        stoa_wall_pose now = stoa__pose_of(group.space, group.number);
        if (stoa__same_pose(now, seen->poses[i])) continue;
        stoa__set_pose(&group, seen->poses[i]);
        stoa__passenger player = {.body = body, .place = {position->at, position->sector}};
        player.rides = (body->gravity > 0 || body->on_ground) &&
                       stoa__rides(group.space, group.number, player.place, body->radius);
        stoa__wall_step step = stoa__step_walls(&group, now);
        stoa__fit fit;
        if (!stoa__fit_body(&step, &player, stoa__carried_point(&step, &player), &fit)) continue;
        *position = (stoa_position){.at = fit.place.position, .sector = fit.place.sector};
        turn += (player.rides ? step.turn : 0) + fit.portal_turn;
    }
    return turn;
}
