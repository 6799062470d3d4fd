#include "builder.h"

#include <stoa/components/sprite.h>

static stoa_scene_sprite show(const scene_builder *build, stoa_entity entity,
                              const stoa_sprite *sprite, const stoa_sprite_pose *pose,
                              const stoa_position *position) {
    interpolated way = stoa__interpolate(build->scene->space, build->snapshots, entity, position);
    bool same_all_round = pose->views[0] == pose->views[2] && !pose->flipped;
    return (stoa_scene_sprite){
        .pose = pose,
        .position = way.place.position,
        .sector = way.place.sector,
        .yaw = same_all_round ? 0 : stoa__facing(build->snapshots, entity, &way).yaw,
        .scale = sprite->scale,
        .blend = sprite->additive ? STOA_BLEND_ADD : STOA_BLEND_OVER,
        .translucency = sprite->translucency,
        .glows = sprite->glows,
        .is_viewer = stoa_same_entity(entity, build->viewer),
    };
}

bool stoa__gather_sprites(scene_builder *build) {
    const stoa_world *current = build->snapshots->current;
    size_t most;
    stoa_read_all(current, stoa_sprite, &most);
    stoa_scene_sprite *shown = stoa_arena_take(build->arena, most, sizeof *shown);
    if (!shown) return false;
    build->scene->sprites = shown;
    for (stoa_query query = stoa_each(current, stoa_sprite, stoa_position);
         stoa_next_span(&query);) {
        const stoa_sprite *sprites = stoa_span_read(&query, stoa_sprite);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++) {
            const stoa_sprite_pose *pose =
                stoa_catalog_pose(build->stage->catalog, sprites[i].pose);
            if (!pose || positions[i].sector >= build->sector_count) continue;
            stoa_scene_sprite *made = &shown[build->scene->sprite_count++];
            *made = show(build, query.ids[i], &sprites[i], pose, &positions[i]);
            if (build->monitors && !stoa__show_monitor(build, query.ids[i], made)) return false;
        }
    }
    return true;
}
