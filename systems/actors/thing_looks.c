#include "thing_looks.h"

#include <stoa/decals.h>
#include <stoa/entities.h>
#include <stoa/private/art.h>
#include <stoa/private/catalog.h>
#include <stoa/vector_math.h>

// Map units within which a decal finds its wall.
#define WALL_REACH 64.0f

// For factors in which 0 means 1.
static float times(float one, float other) {
    return one > 0 && other > 0 ? one * other : stoa_max(one, other);
}

static void restyle(stoa_sprite *sprite, const stoa_thing *thing) {
    const stoa_thing_look *look = &thing->look;
    if (thing->scale > 0) sprite->scale *= thing->scale;
    if (look->alignment != STOA_ALIGN_CAMERA) sprite->alignment = (uint8_t)look->alignment;
    if (look->translucency > 0) sprite->translucency = look->translucency;
    sprite->stretch = (stoa_vec2){times(sprite->stretch.x, look->stretch.x),
                                  times(sprite->stretch.y, look->stretch.y)};
    sprite->flip_x ^= look->flip_x;
    sprite->flip_y ^= look->flip_y;
    sprite->centered |= look->centered;
    sprite->one_sided |= look->one_sided;
    sprite->additive |= look->additive;
    sprite->glows |= look->glows;
    sprite->light += look->light;
}

static void stick(stoa_world *world, stoa_map *map, const stoa_thing *thing, stoa_entity entity,
                  stoa_sprite sprite) {
    stoa_decal decal = {.sprite = sprite, .yaw = thing->yaw};
    decal.sprite.centered = true;
    stoa_place from = {thing->position, thing->sector};
    stoa_vec2 back = stoa_with_length(stoa_heading(thing->yaw), -WALL_REACH);
    stoa_vec3 way = stoa_with_z(back, 0);
    if (sprite.alignment != STOA_ALIGN_WALL) {
        float far = 2 * STOA_LEVEL_MAX_COORDINATE;
        way = (stoa_vec3){0, 0, sprite.alignment == STOA_ALIGN_CEILING ? far : -far};
    }
    if (stoa_stick_decal(stoa_level_at_rest(map->level), from, way, &decal))
        stoa_scope_add(stoa_scope_of(world), entity, stoa_type_of(stoa_decal), &decal);
    else
        stoa_map_warn(map, "the decal %s at (%g, %g) has no surface to stick to", thing->name,
                      roundf(thing->position.x), roundf(thing->position.y));
}

bool stoa__show_thing(stoa_world *world, stoa_catalog *catalog, stoa_map *map,
                      const stoa_map_art *art, const stoa_thing *thing, stoa_entity entity,
                      stoa_error *err) {
    if (thing->kind != STOA_THING_DECORATION) {
        stoa_sprite *own = stoa_write(world, entity, stoa_sprite);
        if (own) restyle(own, thing);
        return true;
    }
    stoa_sprite sprite = {.scale = 1};
    const stoa_sprite_pose *pose = art->decorations[thing - map->things];
    const char *name = stoa_decoration_name(thing, &map->arena);
    if (!name || !stoa_catalog_add_pose(catalog, name, pose, &sprite.pose))
        return stoa_fail_memory(err);
    stoa_vec2 size = thing->solid.size;
    if (sprite.pose && size.x > 0 && size.y > 0) {
        stoa_vec2 own = stoa_catalog_pose(catalog, sprite.pose)->views[0]->size;
        sprite.stretch = (stoa_vec2){size.x / own.x, size.y / own.y};
    }
    restyle(&sprite, thing);
    if (thing->look.is_decal)
        stick(world, map, thing, entity, sprite);
    else
        stoa_scope_add(stoa_scope_of(world), entity, stoa_type_of(stoa_sprite), &sprite);
    return true;
}
