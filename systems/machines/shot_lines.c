// "shot_lines" finds the lines that bullets have passed or hit, and those that missiles have hit.
#include "footing.h"

#include <stoa/ray.h>
#include <stoa/trace.h>

// Map units beyond its end at which a bullet still counts as having hit a wall.
#define SLACK 1.0

static void follow_shot(stoa_tick *tick, const stoa_shot_path *shot) {
    const stoa_specials *specials = specials_of(tick);
    double length = sqrt((double)shot->way.x * shot->way.x + (double)shot->way.y * shot->way.y);
    if (shot->sector >= specials->sector_count || !(length > 0)) return;
    stoa_ray ray = stoa_ray_begin(space_of(tick), shot->sector, shot->from.x, shot->from.y,
                                  shot->way.x, shot->way.y);
    while (stoa_ray_next_wall(&ray) && ray.t <= 1 + SLACK / length &&
           ray.links <= STOA_TRACE_MAX_PORTALS) {
        stoa_vec3 feet = {(float)(ray.x + ray.t * ray.dx), (float)(ray.y + ray.t * ray.dy),
                          (float)(shot->from.z + ray.rise + ray.t * shot->way.z) - WAIST};
        stoa__activate_wall_from(tick, ray.wall, STOA_WHEN_SHOT, shot->shooter,
                                 (stoa_place){feet, ray.sector});
        if (stoa_level_walls(specials->level)[ray.wall].behind == STOA_NONE) return;
        stoa_ray_pass(&ray);
    }
}

// In Doom, they set nothing off.
static void notice_missiles(stoa_tick *tick) {
    const stoa_specials *specials = specials_of(tick);
    if (!(specials->whens & STOA_WHEN_SHOT) || specials->map->has_doom_rules) return;
    size_t count;
    const stoa_impact *impacts = stoa_events(tick, stoa_impact, &count);
    for (size_t i = 0; i < count; i++) {
        const stoa_impact *hit = &impacts[i];
        if (hit->projectile.bits && !hit->sky && hit->wall < stoa_level_wall_count(specials->level))
            stoa__activate_wall_from(
                tick, hit->wall, STOA_WHEN_SHOT, hit->shooter,
                (stoa_place){{hit->at.x, hit->at.y, hit->at.z - WAIST}, hit->sector});
    }
}

static void follow_shots(stoa_tick *tick) {
    size_t count;
    const stoa_shot_path *shots = stoa_events(tick, stoa_shot_path, &count);
    for (size_t i = 0; i < count && specials_of(tick)->whens & STOA_WHEN_SHOT; i++)
        follow_shot(tick, &shots[i]);
    for (size_t i = 0; i < count && specials_of(tick)->whens & STOA_WHEN_THING_SHOT; i++)
        stoa__shoot_things(tick, &shots[i]);
    notice_missiles(tick);
}

stoa_system_desc stoa_shot_line_system(const stoa_specials *specials) {
    return (stoa_system_desc){
        .name = "shot_lines",
        .run = follow_shots,
        .context = (void *)specials,
        .reads = {STOA_TYPES(stoa_shot_path, stoa_impact, stoa_sector_state, stoa_trigger_state)},
        .sends = {STOA_TYPES(stoa_activation, stoa_sound)}};
}
