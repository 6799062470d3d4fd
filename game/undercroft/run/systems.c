#include "effects/effects.h"
#include "run/run.h"

bool add_run_systems(stoa_session *game, stoa_error *err) {
    stoa_rules *field = stoa_session_rules(game);
    stoa_system_desc systems[] = {
        temper_system(), // First, to see only the blows that have landed.
        newcomer_system(field), wound_effect_system(field), spoils_system(field),
        elite_system(field),    boss_phase_system(field),   lantern_system(field),
        flare_system(field),    ailment_system(field),      regrowth_system(),
        haste_system(),         chronicle_system(field),    relic_choice_system(game),
    };
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++) {
        systems[i].phase = STOA_PHASE_CONSEQUENCES;
        if (!stoa_session_add_system(game, &systems[i], err)) return false;
    }
    return true;
}
