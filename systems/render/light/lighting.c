#include "casters.h"
#include "light_cache.h"

#include <stoa/space.h>
#include <stoa/vector_math.h>

// Rays in each quarter turn around a light. A wall that falls between two casts no shadow.
enum {
    RAYS_PER_FACE = 256
};

// Map units by which a sprite or a model that is in sight may reach out of sight.
#define OVERHANG 32

// A light may also matter if it is near a portal, or a sector that is seen through one.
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
static bool watch_sector(lighting *lights, const stoa_level *level, const scan *seen,
                         bool is_direct) {
    stoa_box box = stoa_sector_box(level, seen->sector);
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
    return is_direct || add_light_target(lights, box);
}

bool stoa__lighting_begin(lighting *lights, const picture *pic) {
    const stoa_scene *scene = pic->scene;
    stoa_arena_reset(&lights->arena);
    *lights = (lighting){.arena = lights->arena,
                         .pic = pic,
                         .scene = scene,
                         .traced = lights->traced,
                         .traced_count = lights->traced_count,
                         .level = lights->level};
    if (!stoa__match_traced_lights(lights)) return false;
    if (!scene->light_count) return true;
    stoa_arena *arena = &lights->arena;
    const stoa_level *level = scene->space.level;
    double *asides = stoa_arena_take(arena, RAYS_PER_FACE, sizeof *asides);
    lights->in_sector =
        stoa_arena_zeroed(arena, stoa_level_sector_count(level), sizeof(lit_sector *));
    lights->farthest = stoa__no_depths(pic, arena);
    lights->relevant = stoa_arena_take(arena, scene->light_count, sizeof(uint32_t));
    if (!asides || !lights->in_sector || !lights->farthest || !lights->relevant) return false;
    lights->ray_fan = stoa__ray_fan(RAYS_PER_FACE, RAYS_PER_FACE / 2.0, asides);
    return add_portals(lights, level);
}

void stoa__lighting_release(lighting *lights) {
    stoa__forget_traced_lights(lights);
    stoa_arena_release(&lights->arena);
}

static bool watch_views(lighting *lights, const view *from) {
    stoa_vec2 at = {(float)from->x, (float)from->y};
    const eye_place *known = lights->eyes;
    while (known && (known->at.x != at.x || known->at.y != at.y)) known = known->next;
    if (!known && !(lights->eyes = stoa_arena_copy(&lights->arena, &(eye_place){at, lights->eyes},
                                                   1, sizeof(eye_place))))
        return false;
    for (const view *child = from->first_child; child; child = child->next_sibling)
        if (!child->mirrors && !watch_views(lights, child)) return false;
    return true;
}

bool stoa__lighting_watch(lighting *lights, const span_writer *writer) {
    const stoa_level *level = lights->scene->space.level;
    for (uint32_t tile = 0; tile * DEPTH_TILE < lights->pic->frame.width; tile++)
        lights->farthest[tile] = LESSER(lights->farthest[tile], writer->farthest[tile]);
    for (const scan *at = writer->walk.scans.latest; at; at = at->made_before) {
        // Of the scans of a sector by other views, the first stands for all.
        const scan *other = at->next_of_sector;
        if (other && other->view == &writer->eye) other = other->next_of_sector;
        if (!other && !watch_sector(lights, level, at, at->view == &writer->eye)) return false;
    }
    return watch_views(lights, &writer->eye);
}

static bool reaches_sight(const lighting *lights, const stoa_scene_light *light) {
    const picture *pic = lights->pic;
    view_point at = view_place(&pic->eye, light->position.x, light->position.y);
    double reach = light->radius * LIGHT_REACH + OVERHANG, asides[2];
    double near = at.depth - reach, far = at.depth + reach;
    if (!(light->radius > 0 && far > 0)) return false;
    project(at.side, reach, near, far, asides);
    uint32_t x = column_from(&pic->ray_fan, asides[0]), end = column_from(&pic->ray_fan, asides[1]);
    for (; x < end; x = (x / DEPTH_TILE + 1) * DEPTH_TILE)
        if (near <= 0 || lights->farthest[x / DEPTH_TILE] * near < 1) return true;
    return false;
}

static bool reaches(const stoa_scene_light *light, stoa_box box) {
    float x = light->position.x - stoa_clamp(light->position.x, box.low.x, box.high.x);
    float y = light->position.y - stoa_clamp(light->position.y, box.low.y, box.high.y);
    return light->radius > 0 && x * x + y * y < light->radius * light->radius;
}

void stoa__lighting_choose(lighting *lights) {
    for (uint32_t i = 0; i < lights->scene->light_count; i++) {
        bool matters = reaches_sight(lights, &lights->scene->lights[i]);
        for (const light_target *near = lights->light_targets; near && !matters; near = near->next)
            matters = reaches(&lights->scene->lights[i], near->box);
        if (matters) lights->relevant[lights->relevant_count++] = i;
    }
}

static bool count_glow(lighting *lights, const glow *counted) {
    lit_sector **own = &lights->in_sector[counted->beams->sector];
    if (!*own && !(*own = stoa_arena_zeroed(&lights->arena, 1, sizeof **own))) return false;
    (*own)->count++;
    return true;
}

static bool list_glow(lighting *lights, const glow *listed) {
    lit_sector *own = lights->in_sector[listed->beams->sector];
    if (!own->glows) {
        own->glows = stoa_arena_take(&lights->arena, own->count, sizeof *own->glows);
        own->count = 0;
    }
    float x = (float)listed->beams->x, y = (float)listed->beams->y;
    float reach = listed->light->radius * LIGHT_REACH;
    if (own->glows)
        own->glows[own->count++] =
            (near_glow){{{x - reach, y - reach}, {x + reach, y + reach}}, listed};
    return own->glows;
}

bool stoa__lighting_finish(lighting *lights) {
    for (int lists = 0; lists < 2; lists++) {
        for (uint32_t i = 0; i < lights->relevant_count; i++) {
            const traced_light *traced = lights->traced[lights->relevant[i]];
            for (glow *at = traced ? traced->glows : NULL; at; at = at->next_of_light) {
                at->light = &lights->scene->lights[lights->relevant[i]];
                if (!(lists ? list_glow : count_glow)(lights, at)) return false;
            }
        }
    }
    return stoa__cast_thing_shadows(lights);
}
