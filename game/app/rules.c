#include "rules.h"

#include "flow/flow.h"
#include "net/absentee.h"

#include <stoa/combat.h>
#include <stoa/controls.h>
#include <stoa/motion.h>
#include <stoa/physics.h>

bool add_rules(stoa_world *world, const stoa_machinery *machinery, battlefield *field,
               stoa_error *err) {
    const stoa_level *level = field->map->level;
    const stoa_system_desc systems[] = {
        // Things move,
        stoa_platform_system(),
        stoa_steering_system(),
        stoa_ballistics_system(),
        stoa_mover_system(machinery),
        stoa_conveyor_system(machinery),
        stoa_daze_system(machinery),
        stoa_collision_system(level),
        // decide what to do,
        actor_state_system(field->actors),
        charge_system(field),
        weapon_system(field),
        hearing_system(field),
        looking_system(field),
        revival_system(field),
        chasing_system(field),
        // and attack.
        monster_attack_system(field),
        player_attack_system(field),
        stoa_hitscan_system(level),
        stoa_projectile_system(level),
        courier_system(field),
        impact_system(field),
        explosion_system(field),
        stoa_splash_system(level),
        // The level answers.
        stoa_crossing_system(machinery),
        stoa_touching_system(machinery),
        stoa_shot_line_system(machinery),
        stoa_trigger_system(machinery),
        stoa_teleport_system(machinery),
        stoa_switch_system(machinery),
        stoa_light_effect_system(machinery),
        stoa_scrolling_system(machinery),
        stoa_hazard_system(machinery),
        stoa_secret_system(machinery),
        // All that has its consequences.
        stoa_damage_system(),
        reaction_system(field),
        death_system(field),
        boss_system(field),
        spawning_system(field),
        corpse_system(field),
        pickup_system(field),
        power_system(field),
        landing_system(),
        player_system(field),
        stoa_exit_system(machinery),
        stoa_spin_system(),
        stoa_children_system(level),
        gait_system(field->actors),
    };
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++)
        if (!add_level_system(world, systems[i], err)) return false;
    if (field->mode != STOA_THING_SINGLE &&
        !(add_level_system(world, umpire_system(field), err) &&
          stoa_world_register(world, stoa_type_of(absentee), err)))
        return false;
    if (field->mode == STOA_THING_DEATHMATCH &&
        !add_level_system(world, restocking_system(field), err))
        return false;
    return add_flow_systems(world, err);
}
