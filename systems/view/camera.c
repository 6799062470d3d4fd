#include "builder.h"

#include <stoa/components/camera.h>
#include <stoa/components/player.h>

#include <math.h>

// Map units. The eye keeps this far from the floor and the ceiling where it can.
#define EYE_CLEARANCE 1.0f

static stoa_entity find_camera(const scene_builder *build, uint32_t slot) {
    stoa_entity found = {0};
    for (stoa_query query = stoa_each(build->moment->current, stoa_camera, stoa_position);
         stoa_next_span(&query);) {
        const stoa_camera *cameras = stoa_span_read(&query, stoa_camera);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++)
            if (cameras[i].slot == slot && positions[i].sector < build->sector_count)
                found = query.ids[i];
    }
    return found;
}

static stoa_orientation gaze(const scene_builder *build, const stoa_viewer *viewer,
                             const passage *way) {
    const stoa_moment *moment = build->moment;
    const stoa_player *now = stoa_read(moment->current, build->viewer, stoa_player);
    if (!viewer->live_input || !now || now->slot != viewer->slot)
        return stoa__facing(moment, build->viewer, way);
    float portal_turn_to_come = way->whole_turn - way->turn_so_far;
    return (stoa_orientation){.yaw = viewer->live_input->yaw + now->turn - portal_turn_to_come,
                              .pitch = viewer->live_input->pitch};
}

static float eye_level(const scene_builder *build, const stoa_camera *now, const passage *way) {
    const stoa_camera *before = stoa_read(build->moment->previous, build->viewer, stoa_camera);
    if (!before || way->jumped) before = now;
    stoa_vec3 feet = way->place.position;
    float eye =
        feet.z + mix(before->height - before->sag, now->height - now->sag, build->moment->blend);
    stoa_space space = build->scene->space;
    float floor = (float)stoa_floor_at(space, way->place.sector, feet.x, feet.y);
    float ceiling = (float)stoa_ceiling_at(space, way->place.sector, feet.x, feet.y);
    return fmaxf(fminf(eye, ceiling - EYE_CLEARANCE), floor + EYE_CLEARANCE);
}

static stoa_scene_camera camera_at_start(const stoa_map *map, float fov) {
    const stoa_camera *usual = stoa_type_of(stoa_camera)->defaults;
    stoa_vec3 eye = map->start.position;
    eye.z += usual->height;
    return (stoa_scene_camera){
        .position = eye, .sector = map->start.sector, .yaw = map->start.yaw, .fov = fov};
}

void stoa__place_camera(scene_builder *build, const stoa_viewer *viewer) {
    build->viewer = find_camera(build, viewer->slot);
    const stoa_world *current = build->moment->current;
    const stoa_camera *camera = stoa_read(current, build->viewer, stoa_camera);
    if (!camera) {
        build->scene->camera = camera_at_start(build->stage->map, viewer->fov);
        return;
    }
    passage way = stoa__passage(build->level, build->moment, build->viewer,
                                stoa_read(current, build->viewer, stoa_position));
    stoa_orientation facing = gaze(build, viewer, &way);
    build->scene->camera = (stoa_scene_camera){
        .position = {way.place.position.x, way.place.position.y, eye_level(build, camera, &way)},
        .sector = way.place.sector,
        .yaw = facing.yaw,
        .pitch = facing.pitch,
        .fov = camera->fov > 0 ? camera->fov : viewer->fov,
    };
}
