// The renderer knows a monitor by its texture's address, so each gets a copy of its own.
#include "builder.h"

#include <stoa/components/monitor.h>

static bool is_on(const scene_builder *build, const stoa_monitor *monitor) {
    return stoa_read(build->snapshots->current, monitor->camera, stoa_position);
}

static void add(scene_builder *build, const stoa_monitor *monitor, const stoa_texture *texture) {
    stoa_scene seen = {.space = build->scene->space};
    scene_builder from_camera = *build;
    from_camera.scene = &seen;
    stoa__place_camera(&from_camera, &(stoa_viewer){.camera = monitor->camera});
    seen.camera.pitch += monitor->pitch;
    if (monitor->fov > 0) seen.camera.fov = monitor->fov;
    build->monitors[build->scene->monitor_count++] =
        (stoa_scene_monitor){.texture = texture, .camera = seen.camera};
}

bool stoa__gather_monitors(scene_builder *build) {
    size_t count;
    const stoa_monitor *all = stoa_read_all(build->snapshots->current, stoa_monitor, &count);
    if (!count) return true;
    build->monitors = stoa_arena_take(build->arena, count, sizeof *build->monitors);
    if (!build->monitors) return false;
    build->scene->monitors = build->monitors;
    for (const stoa_monitor *at = all; at < all + count; at++) {
        if (!at->texture || at->texture > stoa_level_texture_count(build->level) ||
            !build->textures[at->texture])
            continue;
        stoa_texture *own =
            stoa_arena_copy(build->arena, build->textures[at->texture], 1, sizeof *own);
        if (!own) return false;
        if (at->size.x > 0 && at->size.y > 0) own->size = at->size;
        build->textures[at->texture] = own;
        if (is_on(build, at)) add(build, at, own);
    }
    return true;
}

bool stoa__show_monitor(scene_builder *build, stoa_entity entity, stoa_scene_sprite *sprite) {
    const stoa_monitor *monitor = stoa_read(build->snapshots->current, entity, stoa_monitor);
    if (!monitor || monitor->texture || !is_on(build, monitor)) return true;
    stoa_texture *own = stoa_arena_copy(build->arena, sprite->pose->views[0], 1, sizeof *own);
    stoa_sprite_pose *pose = stoa_arena_zeroed(build->arena, 1, sizeof *pose);
    if (!own || !pose) return false;
    for (int side = 0; side < 8; side++) pose->views[side] = own;
    sprite->pose = pose;
    add(build, monitor, own);
    return true;
}
