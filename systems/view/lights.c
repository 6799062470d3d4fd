#include "builder.h"

#include <stoa/components/inventory.h>
#include <stoa/components/light.h>
#include <stoa/trig.h>

#define NIGHT_VISION_LIGHT 0.7f

static stoa_cone cone_of(const scene_builder *build, stoa_entity entity, const interpolated *way) {
    const stoa_spot_light *spot = stoa_read(build->snapshots->current, entity, stoa_spot_light);
    if (!spot) return (stoa_cone){0};
    // A lamp that the viewer carries turns as promptly as the camera does.
    stoa_scene_camera camera = build->scene->camera;
    stoa_orientation facing = entity.bits == build->viewer.bits
                                  ? (stoa_orientation){camera.yaw, camera.pitch}
                                  : stoa__facing(build->snapshots, entity, way);
    return stoa_cone_of(facing.yaw + spot->yaw, facing.pitch + spot->pitch, spot->angle,
                        spot->softness);
}

static bool gather_points(scene_builder *build, bool effects) {
    const stoa_world *current = build->snapshots->current;
    size_t most;
    stoa_read_all(current, stoa_point_light, &most);
    stoa_scene_light *shown = stoa_arena_take(build->arena, most, sizeof *shown);
    if (!shown) return false;
    build->scene->lights = shown;
    for (stoa_query query = stoa_each(current, stoa_point_light, stoa_position);
         stoa_next_span(&query);) {
        const stoa_point_light *lights = stoa_span_read(&query, stoa_point_light);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++) {
            if ((lights[i].effect && !effects) || positions[i].sector >= build->sector_count)
                continue;
            interpolated way = stoa__locate(build, query.ids[i], &positions[i]);
            stoa_place place = way.place;
            place.position.z += lights[i].height;
            stoa_scene_light light = {.position = place.position,
                                      .sector = place.sector,
                                      .radius = lights[i].radius,
                                      .color = lights[i].color,
                                      .cone = cone_of(build, query.ids[i], &way)};
            stoa__pulse_light(build, query.ids[i], &light);
            if (light.radius > 0) shown[build->scene->light_count++] = light;
        }
    }
    return true;
}

static void add_ambient(const scene_builder *build) {
    size_t count;
    const stoa_ambient_light *lights =
        stoa_read_all(build->snapshots->current, stoa_ambient_light, &count);
    stoa_rgb *sum = &build->scene->ambient;
    for (size_t i = 0; i < count; i++) {
        stoa_rgb color = lights[i].color;
        *sum = (stoa_rgb){sum->r + color.r, sum->g + color.g, sum->b + color.b};
    }
    const stoa_powers *powers = stoa_read(build->snapshots->current, build->viewer, stoa_powers);
    if (powers && (powers->ticks_left[STOA_POWER_NIGHT_VISION] ||
                   powers->ticks_left[STOA_POWER_INVULNERABILITY]))
        *sum = (stoa_rgb){sum->r + NIGHT_VISION_LIGHT, sum->g + NIGHT_VISION_LIGHT,
                          sum->b + NIGHT_VISION_LIGHT};
}

static void choose_sun(const scene_builder *build) {
    for (stoa_query query = stoa_each(build->snapshots->current, stoa_directional_light);
         stoa_next_span(&query);) {
        size_t last = query.count - 1;
        const stoa_directional_light *sun = &stoa_span_read(&query, stoa_directional_light)[last];
        float yaw = stoa__facing(build->snapshots, query.ids[last], &(interpolated){0}).yaw;
        float cosine = (float)stoa_cos(yaw), sine = (float)stoa_sin(yaw);
        stoa_vec3 way = sun->direction;
        build->scene->sun = sun->color;
        build->scene->sun_direction =
            (stoa_vec3){way.x * cosine - way.y * sine, way.x * sine + way.y * cosine, way.z};
    }
}

bool stoa__gather_lights(scene_builder *build, bool effects) {
    add_ambient(build);
    choose_sun(build);
    return gather_points(build, effects);
}
