#include "lighting.h"

#include <stoa/space.h>
#include <stoa/vector_math.h>

// Rays in each quarter turn around a light. A wall that falls between two casts no shadow.
enum {
    RAYS_PER_FACE = 256
};

// Something that a light must be near to matter: a sector in sight, or a portal.
typedef struct light_target {
    stoa_box box;
    struct light_target *next;
} light_target;

static bool add_light_target(lighting *lights, stoa_box box) {
    light_target *made = stoa_arena_take(&lights->arena, 1, sizeof *made);
    if (!made) return false;
    *made = (light_target){box, lights->light_targets};
    lights->light_targets = made;
    return true;
}

static bool add_portals(lighting *lights, const stoa_level *level) {
    uint32_t count;
    const uint32_t *portals = stoa_level_portals(level, &count);
    for (uint32_t i = 0; i < count; i++) {
        stoa_vec2 a = stoa_level_walls(level)[portals[i]].start,
                  b = stoa_level_walls(level)[portals[i]].end;
        stoa_box box = {{LESSER(a.x, b.x), LESSER(a.y, b.y)},
                        {GREATER(a.x, b.x), GREATER(a.y, b.y)}};
        if (!add_light_target(lights, box)) return false;
    }
    return true;
}

// What is in sight may also be lit from the layers over and under it.
static bool watch_sector(lighting *lights, const stoa_level *level, uint32_t sector) {
    stoa_box box = stoa_sector_box(level, sector);
    uint32_t count;
    const stoa_plane_portal *portals = stoa_level_plane_portals(level, &count);
    for (uint32_t i = 0; i < 2 * count; i++) {
        stoa_vec3 shift = portals[i / 2].shift;
        float x = i % 2 ? shift.x : -shift.x, y = i % 2 ? shift.y : -shift.y;
        if ((x != 0 || y != 0) &&
            !add_light_target(lights, (stoa_box){{box.low.x + x, box.low.y + y},
                                                 {box.high.x + x, box.high.y + y}}))
            return false;
    }
    return add_light_target(lights, box);
}

bool stoa__lighting_begin(lighting *lights, const stoa_scene *scene) {
    stoa_arena_reset(&lights->arena);
    *lights = (lighting){.arena = lights->arena, .scene = scene};
    if (!scene->light_count) return true;
    stoa_arena *arena = &lights->arena;
    const stoa_level *level = scene->space.level;
    double *asides = stoa_arena_take(arena, RAYS_PER_FACE, sizeof *asides);
    lights->in_sector = stoa_arena_zeroed(arena, stoa_level_sector_count(level), sizeof(glow *));
    lights->of_light = stoa_arena_zeroed(arena, scene->light_count, sizeof(glow *));
    lights->relevant = stoa_arena_take(arena, scene->light_count, sizeof(uint32_t));
    if (!asides || !lights->in_sector || !lights->of_light || !lights->relevant) return false;
    lights->ray_fan = stoa__ray_fan(RAYS_PER_FACE, RAYS_PER_FACE / 2.0, asides);
    return add_portals(lights, level);
}

bool stoa__lighting_watch(lighting *lights, const scan_cache *seen) {
    const stoa_level *level = lights->scene->space.level;
    for (const scan *at = seen->latest; at; at = at->made_before)
        if (!at->next_of_sector && !watch_sector(lights, level, at->sector)) return false;
    return true;
}

static bool reaches(const stoa_scene_light *light, stoa_box box) {
    float x = light->position.x - stoa_clamp(light->position.x, box.low.x, box.high.x);
    float y = light->position.y - stoa_clamp(light->position.y, box.low.y, box.high.y);
    return light->radius > 0 && x * x + y * y < light->radius * light->radius;
}

void stoa__lighting_choose(lighting *lights) {
    for (uint32_t i = 0; i < lights->scene->light_count; i++) {
        const light_target *near = lights->light_targets;
        while (near && !reaches(&lights->scene->lights[i], near->box)) near = near->next;
        if (near) lights->relevant[lights->relevant_count++] = i;
    }
}

void stoa__lighting_finish(lighting *lights) {
    for (uint32_t i = 0; i < lights->relevant_count; i++) {
        for (glow *at = lights->of_light[lights->relevant[i]]; at; at = at->next_of_light) {
            at->next_in_sector = lights->in_sector[at->beams->sector];
            lights->in_sector[at->beams->sector] = at;
        }
    }
}
