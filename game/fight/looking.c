// A monster that is waiting wakes when it has heard or sees a player.
#include "fight/figures.h"

#include <math.h>

#define SENSED_BEHIND 64.0 // Map units within which a player is noticed even from behind.

stoa_entity spot_player(const scene *now, const figure *looker, bool all_round) {
    stoa_entity spotted = {0};
    double nearest = INFINITY;
    for (stoa_query query = stoa_each(now->tick, stoa_player); stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            figure player = figure_of(now, query.ids[i]);
            double distance = distance_between(looker, &player);
            if (!player.alive || distance >= nearest) continue;
            bool noticed = all_round || distance <= SENSED_BEHIND ||
                           fabsf(remainderf(bearing(looker, &player) - looker->yaw, 360)) <= 90;
            if (!noticed || !sees(now, looker, &player)) continue;
            spotted = player.entity;
            nearest = distance;
        }
    }
    return spotted;
}

static void look(scene *now, const actor_cue *cue, const action *act) {
    (void)act;
    hunter *mind = stoa_write(now->tick, cue->entity, hunter);
    if (!mind || cue_is_stale(now->tick, now->actors, cue)) return;
    figure monster = figure_of(now, cue->entity), heard = figure_of(now, mind->heard);
    bool follows_noise = heard.alive && (!mind->ambush || sees(now, &monster, &heard));
    mind->target = follows_noise ? heard.entity : spot_player(now, &monster, false);
    mind->grudge = 0;
    if (mind->target.bits && !actor_jump(now->tick, now->actors, cue->entity, STATE_WAKE))
        actor_jump(now->tick, now->actors, cue->entity, STATE_CHASE);
}

static void run(stoa_tick *tick) {
    answer_cues(tick, ACTION_BIT(DO_LOOK), look);
}

stoa_system_desc looking_system(battlefield *field) {
    return (stoa_system_desc){.name = "looking",
                              .run = run,
                              .context = field,
                              .reads = {READS_FIGURES, STOA_TYPES(stoa_player)},
                              .writes = {ENTERS_STATES, STOA_TYPES(hunter)}};
}
