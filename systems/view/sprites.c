#include "builder.h"

stoa_scene_sprite stoa__sprite_look(const scene_builder *build, const stoa_sprite *sprite) {
    return (stoa_scene_sprite){
        .pose = sprite->translucency < 1 ? stoa_catalog_pose(build->stage->catalog, sprite->pose)
                                         : NULL,
        .scale = sprite->scale,
        .blend = sprite->additive ? STOA_BLEND_ADD : STOA_BLEND_OVER,
        .translucency = sprite->translucency,
        .glows = sprite->glows,
        .flip_x = sprite->flip_x,
        .flip_y = sprite->flip_y,
        .centered = sprite->centered,
        .alignment =
            sprite->alignment <= STOA_ALIGN_CEILING ? sprite->alignment : STOA_ALIGN_CAMERA,
        .stretch = sprite->stretch,
        .light = sprite->light,
        .one_sided = sprite->one_sided,
    };
}

static void place(const scene_builder *build, stoa_entity entity, const stoa_position *position,
                  stoa_scene_sprite *shown) {
    interpolated way = stoa__locate(build, entity, position);
    const stoa_sprite_pose *pose = shown->pose;
    bool same_all_round =
        pose->views[0] == pose->views[2] && !pose->flipped && shown->alignment == STOA_ALIGN_CAMERA;
    shown->position = way.place.position;
    shown->sector = way.place.sector;
    if (build->sprite_light && shown->sector < build->sector_count)
        shown->light += build->sprite_light[shown->sector];
    shown->yaw = same_all_round ? 0 : stoa__facing(build->snapshots, entity, &way).yaw;
    shown->is_viewer = way.is_on_viewer || stoa_same_entity(entity, build->viewer);
}

bool stoa__gather_sprites(scene_builder *build, bool marks) {
    const stoa_world *current = build->snapshots->current;
    size_t most, decals;
    stoa_read_all(current, stoa_sprite, &most);
    stoa_read_all(current, stoa_decal, &decals);
    stoa_scene_sprite *shown = stoa_arena_take(build->arena, most + decals, sizeof *shown);
    if (!shown) return false;
    build->scene->sprites = shown;
    for (stoa_query query = stoa_each(current, stoa_sprite, stoa_position);
         stoa_next_span(&query);) {
        const stoa_sprite *sprites = stoa_span_read(&query, stoa_sprite);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++) {
            stoa_scene_sprite *next = &shown[build->scene->sprite_count];
            *next = stoa__sprite_look(build, &sprites[i]);
            if (!next->pose || positions[i].sector >= build->sector_count) continue;
            place(build, query.ids[i], &positions[i], next);
            build->scene->sprite_count++;
            if (build->monitors && !stoa__show_monitor(build, query.ids[i], next)) return false;
        }
    }
    return stoa__gather_decals(build, shown, marks);
}
