#include "rules.h"

#include <stoa/controls.h>
#include <stoa/motion.h>
#include <stoa/physics.h>

bool add_rules(stoa_world *world, const stoa_level *level, actor_library *actors, stoa_error *err) {
    const stoa_system_desc systems[] = {
        stoa_platform_system(),       stoa_steering_system(),     stoa_ballistics_system(),
        stoa_collision_system(level), stoa_spin_system(),         stoa_children_system(level),
        gait_system(actors),          stoa_light_effect_system(),
    };
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++)
        if (!stoa_world_add_system(world, &systems[i], err)) return false;
    return add_actor_state_system(world, actors, err);
}
