#include <stoa/components.h>
#include <stoa/private/emissions.h>

bool stoa_register_components(stoa_world *world, stoa_error *err) {
    static const stoa_type *const types[] = {
        STOA_TYPES(stoa_position, stoa_orientation, stoa_velocity, stoa_spin, stoa_parent),
        STOA_TYPES(stoa_body, stoa_sector_state, stoa_platform, stoa_floor_rider, stoa_player,
                   stoa_camera),
        STOA_TYPES(stoa_sprite, stoa_decal, stoa_mark, stoa_model_instance, stoa_animation,
                   stoa_playback),
        STOA_TYPES(stoa_point_light, stoa_ambient_light, stoa_directional_light),
        STOA_TYPES(stoa_tagged_thing, stoa_dormant),
        STOA_TYPES(stoa_spot_light, stoa_pulse, stoa_monitor, stoa_emitter, stoa_emissions),
        STOA_TYPES(stoa_mover, stoa_switch, stoa_scroller, stoa_light_effect, stoa_sector_look),
        STOA_TYPES(stoa_health, stoa_armor, stoa_might, stoa_damage, stoa_wound, stoa_death),
        STOA_TYPES(stoa_inventory, stoa_powers, stoa_pickup, stoa_view_model, stoa_lock_items),
        STOA_TYPES(stoa_tally, stoa_totals, stoa_message, stoa_net_player),
        STOA_TYPES(stoa_bump, stoa_bullet, stoa_projectile, stoa_impact, stoa_blast,
                   stoa_blast_proof),
    };
    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++)
        if (!stoa_world_register(world, types[i], err)) return false;
    return true;
}
