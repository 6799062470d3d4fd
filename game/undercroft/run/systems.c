#include "effects/effects.h"
#include "run/run.h"

bool add_run_systems(stoa_session *game, stoa_error *err) {
    stoa_rules *rules = stoa_session_rules(game);
    stoa_system_desc systems[] = {
        damage_modifier_system(), // First, to see only the blows that have landed.
        newcomer_system(rules),   on_hit_system(rules),        on_kill_system(rules),
        elite_system(rules),      boss_phase_system(rules),    lantern_system(rules),
        flare_system(rules),      status_effect_system(rules), regrowth_system(),
        haste_system(),           stats_system(rules),         relic_choice_system(game),
    };
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++) {
        systems[i].phase = STOA_PHASE_CONSEQUENCES;
        if (!stoa_session_add_system(game, &systems[i], err)) return false;
    }
    return true;
}
