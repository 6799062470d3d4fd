#include "flow/flow.h"
#include "undercroft/effects/effects.h"
#include "undercroft/run/run.h"

bool register_run_components(stoa_world *world, stoa_error *err) {
    static const stoa_type *const types[] = {
        STOA_TYPES(relic, elite, boss), STOA_TYPES(vigor, regrowth, haste, leech, thorns, venom,
                                                   spoils, fury, ward, lantern, flares)};
    for (size_t i = 0; i < sizeof types / sizeof(const stoa_type *); i++)
        if (!stoa_world_register(world, types[i], err)) return false;
    return true;
}

bool add_run_systems(session *game, stoa_error *err) {
    stoa_rules *field = &game->rules;
    const stoa_system_desc systems[] = {
        temper_system(), // First, to see only the blows that have landed.
        newcomer_system(field), wound_effect_system(field), spoils_system(field),
        elite_system(field),    boss_phase_system(field),   lantern_system(field),
        flare_system(field),    ailment_system(field),      regrowth_system(),
        haste_system(),         chronicle_system(field),    relic_choice_system(game),
    };
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++)
        if (!add_level_system(game->world, systems[i], err)) return false;
    return true;
}
