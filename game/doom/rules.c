// Which systems run, and in what order.
#include "rules.h"

#include <stoa/animation.h>
#include <stoa/combat.h>
#include <stoa/controls.h>
#include <stoa/decals.h>
#include <stoa/hud.h>
#include <stoa/monsters.h>
#include <stoa/motion.h>
#include <stoa/physics.h>
#include <stoa/players.h>

static bool add_phase(stoa_session *game, stoa_phase phase, stoa_system_desc *systems, size_t count,
                      stoa_error *err) {
    for (size_t i = 0; i < count; i++) {
        systems[i].phase = phase;
        if (!stoa_session_add_system(game, &systems[i], err)) return false;
    }
    return true;
}

#define ADD_PHASE(phase, systems)                                                                  \
    add_phase(game, phase, systems, sizeof(systems) / sizeof *(systems), err)

static bool add_level_systems(stoa_session *game, stoa_error *err) {
    const stoa_specials *specials = stoa_session_specials(game);
    stoa_rules *rules = stoa_session_rules(game);
    const stoa_level *level = rules->map->level;
    stoa_system_desc move[] = {
        stoa_friction_system(specials), stoa_steering_system(),
        stoa_ballistics_system(),       stoa_mover_system(specials),
        stoa_conveyor_system(specials), stoa_teleport_freeze_system(specials),
        stoa_collision_system(level),
    };
    stoa_system_desc think[] = {
        stoa_actor_state_system(rules),
        stoa_charge_system(rules),
        stoa_weapon_system(rules),
        stoa_hearing_system(rules),
    };
    stoa_system_desc attack[] = {
        stoa_hitscan_system(level), stoa_projectile_system(level), stoa_spawn_cube_system(rules),
        stoa_impact_system(rules),  stoa_splash_system(level),     stoa_mark_system(level),
    };
    stoa_system_desc answer[] = {
        stoa_crossing_system(specials),     stoa_touching_system(specials),
        stoa_shot_line_system(specials),    stoa_trigger_system(specials),
        stoa_teleport_system(specials),     stoa_switch_system(specials),
        stoa_light_effect_system(specials), stoa_scrolling_system(specials),
        stoa_hazard_system(specials),       stoa_secret_system(specials),
    };
    stoa_system_desc consequences[] = {
        stoa_damage_system(),          stoa_reaction_system(rules),     stoa_death_system(rules),
        stoa_boss_death_system(rules), stoa_teleport_fog_system(rules), stoa_corpse_system(rules),
        stoa_pickup_system(rules),     stoa_power_system(rules),        stoa_fall_system(),
        stoa_player_system(rules),     stoa_exit_system(specials),      stoa_spin_system(),
        stoa_gait_system(rules),       stoa_animation_system(rules),    stoa_children_system(level),
        stoa_bone_system(rules),       stoa_emitter_system(level),
    };
    return ADD_PHASE(STOA_PHASE_MOVE, move) && ADD_PHASE(STOA_PHASE_THINK, think) &&
           ADD_PHASE(STOA_PHASE_ATTACK, attack) && ADD_PHASE(STOA_PHASE_LEVEL, answer) &&
           ADD_PHASE(STOA_PHASE_CONSEQUENCES, consequences);
}

// Few maps have triggers on or for things, and the rest do without these.
static bool add_thing_systems(stoa_session *game, stoa_error *err) {
    stoa_rules *rules = stoa_session_rules(game);
    bool has_actions = false, has_triggers = false;
    for (uint32_t i = 0; i < rules->map->trigger_count; i++) {
        has_actions |= rules->map->triggers[i].action.kind == STOA_DO_THINGS;
        has_triggers |= (rules->map->triggers[i].when & STOA_WHEN_THING_ENDED) != 0;
    }
    stoa_system_desc actions[] = {stoa_thing_action_system(rules)};
    actions->after = "triggers";
    actions->before = "teleports";
    stoa_system_desc triggers[] = {stoa_thing_trigger_system(stoa_session_specials(game))};
    return (!has_actions || ADD_PHASE(STOA_PHASE_LEVEL, actions)) &&
           (!has_triggers || ADD_PHASE(STOA_PHASE_CONSEQUENCES, triggers));
}

bool doom_add_systems(stoa_session *game, stoa_error *err) {
    stoa_rules *rules = stoa_session_rules(game);
    stoa_world *world = stoa_session_world(game);
    stoa_system_desc frags[] = {stoa_frag_system(rules)};
    stoa_system_desc respawns[] = {stoa_item_respawn_system(rules)};
    stoa_system_desc status_bar = stoa_status_bar_system(), messages = stoa_messages_system();
    return add_level_systems(game, err) && add_thing_systems(game, err) &&
           (rules->mode == STOA_THING_SINGLE || ADD_PHASE(STOA_PHASE_CONSEQUENCES, frags)) &&
           (rules->mode != STOA_THING_DEATHMATCH || ADD_PHASE(STOA_PHASE_CONSEQUENCES, respawns)) &&
           stoa_world_add_system(world, &status_bar, err) &&
           stoa_world_add_system(world, &messages, err);
}
