#include "rules.h"

#include "flow/flow.h"

#include <stoa/controls.h>
#include <stoa/motion.h>
#include <stoa/physics.h>

bool add_rules(stoa_world *world, const stoa_level *level, const stoa_machinery *machinery,
               actor_library *actors, stoa_error *err) {
    const stoa_system_desc systems[] = {
        stoa_platform_system(),
        stoa_steering_system(),
        stoa_ballistics_system(),
        stoa_mover_system(machinery),
        stoa_conveyor_system(machinery),
        stoa_daze_system(machinery),
        stoa_collision_system(level),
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
        stoa_exit_system(machinery),
        stoa_spin_system(),
        stoa_children_system(level),
        gait_system(actors),
    };
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++)
        if (!add_level_system(world, systems[i], err)) return false;
    return add_actor_state_system(world, actors, err) && add_flow_systems(world, err);
}
