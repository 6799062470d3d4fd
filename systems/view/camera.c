#include "builder.h"

#include <stoa/components/body.h>
#include <stoa/components/camera.h>
#include <stoa/components/player.h>
#include <stoa/storeys.h>
#include <stoa/trig.h>
#include <stoa/vector_math.h>

#include <math.h>

// Map units. The eye keeps this far from the floor and the ceiling where it can.
#define EYE_CLEARANCE 1.0f
#define FARTHER_THAN_ANY_WALL 1e9

#define EYE_SHARE 0.75f // Of the height of a body that has no camera.

static stoa_entity find_camera(const scene_builder *build, uint32_t slot) {
    stoa_entity found = {0};
    for (stoa_query query = stoa_each(build->snapshots->current, stoa_camera, stoa_position);
         stoa_next_span(&query);) {
        const stoa_camera *cameras = stoa_span_read(&query, stoa_camera);
        for (size_t i = 0; i < query.count; i++)
            if (cameras[i].slot == slot) found = query.ids[i];
    }
    return found;
}

// A floor that turns a player does so evenly between ticks. The mouse adds to that at once.
static float ride_turn_to_come(const scene_builder *build, const stoa_player *now,
                               const interpolated *way) {
    const stoa_player *before = stoa_read(build->snapshots->previous, build->viewer, stoa_player);
    if (!before || way->jumped || !stoa_level_groups(build->level, NULL)) return 0;
    return remainderf(now->turn - before->turn - way->whole_turn, 360) *
           (1 - build->snapshots->blend);
}

static stoa_orientation gaze(const scene_builder *build, const stoa_viewer *viewer,
                             const interpolated *way) {
    const stoa_snapshot_pair *snapshots = build->snapshots;
    const stoa_player *now = stoa_read(snapshots->current, build->viewer, stoa_player);
    if (!viewer->live_input || !now || now->slot != viewer->slot)
        return stoa__facing(snapshots, build->viewer, way);
    float portal_turn_to_come = way->whole_turn - way->turn_so_far;
    return (stoa_orientation){.yaw = viewer->live_input->yaw + now->turn - portal_turn_to_come -
                                     ride_turn_to_come(build, now, way),
                              .pitch = viewer->live_input->pitch};
}

static stoa_place eye_place(const scene_builder *build, const stoa_camera *now,
                            const interpolated *way) {
    const stoa_camera *before = stoa_read(build->snapshots->previous, build->viewer, stoa_camera);
    if (!before || way->jumped) before = now;
    stoa_place eye = way->place, head = way->place;
    eye.position.z += stoa_lerp(before->height - before->sag + before->bob,
                                now->height - now->sag + now->bob, build->snapshots->blend);
    if (way->place.sector >= build->sector_count) return eye;
    stoa_space space = build->scene->space;
    // Between two ticks, feet that are stepping on to a slab are inside it.
    head.position.z += fmaxf(now->height * EYE_SHARE, EYE_CLEARANCE);
    stoa_storey room = stoa_storey_at(space, head, STOA_SLAB_PASSABLE);
    eye.position.z = fmaxf(fminf(eye.position.z, (float)room.ceiling.height - EYE_CLEARANCE),
                           (float)room.floor.height + EYE_CLEARANCE);
    return stoa_through_planes(space, eye);
}

// An eye outside the level is shown the sector that it would enter or, with none ahead, the
// nearest.
static uint32_t sector_ahead(const stoa_level *level, stoa_vec3 eye, float yaw) {
    double east = stoa_cos(yaw), north = stoa_sin(yaw), least = INFINITY;
    uint32_t found = STOA_NONE;
    for (uint32_t i = 0; i < stoa_level_wall_count(level); i++) {
        const stoa_wall *wall = &stoa_level_walls(level)[i];
        double x0 = wall->start.x - eye.x, y0 = wall->start.y - eye.y;
        double x1 = wall->end.x - eye.x, y1 = wall->end.y - eye.y;
        double left0 = east * y0 - north * x0, left1 = east * y1 - north * x1;
        double ahead = left0 < 0 && left1 >= 0 ? (x0 * y1 - y0 * x1) / (left1 - left0) : -1;
        double rank = ahead >= 0 ? ahead : FARTHER_THAN_ANY_WALL + x0 * x0 + y0 * y0;
        if (rank >= least) continue;
        least = rank;
        found = wall->sector;
    }
    return found;
}

static stoa_scene_camera camera_at_start(const stoa_map *map, float fov) {
    const stoa_camera *usual = stoa_type_of(stoa_camera)->defaults;
    stoa_vec3 eye = map->start.position;
    eye.z += usual->height;
    return (stoa_scene_camera){
        .position = eye, .sector = map->start.sector, .yaw = map->start.yaw, .fov = fov};
}

void stoa__place_camera(scene_builder *build, const stoa_viewer *viewer) {
    const stoa_world *current = build->snapshots->current;
    build->viewer = stoa_read(current, viewer->camera, stoa_position)
                        ? viewer->camera
                        : find_camera(build, viewer->slot);
    const stoa_position *position = stoa_read(current, build->viewer, stoa_position);
    if (!position) {
        build->scene->camera = camera_at_start(build->stage->map, viewer->fov);
        return;
    }
    const stoa_body *body = stoa_read(current, build->viewer, stoa_body);
    const stoa_camera *camera = stoa_read(current, build->viewer, stoa_camera);
    const stoa_camera plain = {.height = body ? body->height * EYE_SHARE : 0};
    if (!camera) camera = &plain;
    interpolated way =
        stoa__interpolate(build->scene->space, build->snapshots, build->viewer, position);
    stoa_orientation facing = gaze(build, viewer, &way);
    stoa_place eye = eye_place(build, camera, &way);
    build->scene->camera = (stoa_scene_camera){
        .position = eye.position,
        .sector = eye.sector < build->sector_count
                      ? eye.sector
                      : sector_ahead(build->level, way.place.position, facing.yaw),
        .yaw = facing.yaw,
        .pitch = facing.pitch,
        .fov = camera->fov > 0 ? camera->fov : viewer->fov,
    };
}
