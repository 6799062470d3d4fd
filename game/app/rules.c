#include "rules.h"

#include "flow/flow.h"
#include "net/absentee.h"

#include <stoa/combat.h>
#include <stoa/controls.h>
#include <stoa/motion.h>
#include <stoa/physics.h>

bool add_rules(stoa_world *world, const stoa_machinery *machinery, stoa_rules *rules,
               stoa_error *err) {
    const stoa_level *level = rules->map->level;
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
        stoa_actor_state_system(rules->actors),
        stoa_charge_system(rules),
        stoa_weapon_system(rules),
        stoa_hearing_system(rules),
        stoa_looking_system(rules),
        stoa_revival_system(rules),
        stoa_chasing_system(rules),
        // and attack.
        stoa_monster_attack_system(rules),
        stoa_player_attack_system(rules),
        stoa_hitscan_system(level),
        stoa_projectile_system(level),
        stoa_courier_system(rules),
        stoa_impact_system(rules),
        stoa_explosion_system(rules),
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
        stoa_reaction_system(rules),
        stoa_death_system(rules),
        stoa_boss_death_system(rules),
        stoa_spawning_system(rules),
        stoa_corpse_system(rules),
        stoa_pickup_system(rules),
        stoa_power_system(rules),
        stoa_landing_system(),
        stoa_player_system(rules),
        stoa_exit_system(machinery),
        stoa_spin_system(),
        stoa_children_system(level),
        stoa_gait_system(rules->actors),
    };
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++)
        if (!add_level_system(world, systems[i], err)) return false;
    if (rules->mode != STOA_THING_SINGLE &&
        !(add_level_system(world, stoa_frag_system(rules), err) &&
          stoa_world_register(world, stoa_type_of(absentee), err)))
        return false;
    if (rules->mode == STOA_THING_DEATHMATCH &&
        !add_level_system(world, stoa_item_respawn_system(rules), err))
        return false;
    return add_flow_systems(world, err);
}
