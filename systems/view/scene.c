#include "builder.h"

#include <stoa/components/sector.h>
#include <stoa/private/filter.h>
#include <stoa/vector_math.h>

static const stoa_sector_state *blend_sectors(const scene_builder *build, stoa_error *err) {
    size_t count, count_before;
    const stoa_sector_state *now =
        stoa_read_all(build->snapshots->current, stoa_sector_state, &count);
    const stoa_sector_state *before =
        stoa_read_all(build->snapshots->previous, stoa_sector_state, &count_before);
    if (count != build->sector_count || count_before != count) {
        stoa_fail(err, STOA_ERR_USAGE, "the world has %zu sector states, but %s has %u sectors%s",
                  count, build->stage->map->name, build->sector_count,
                  count ? "" : ": call stoa_spawn_sectors");
        return NULL;
    }
    stoa_sector_state *between = stoa_arena_take(build->arena, count, sizeof *between);
    if (!between) stoa_fail_memory(err);
    float blend = build->snapshots->blend;
    for (size_t i = 0; between && i < count; i++)
        between[i] =
            (stoa_sector_state){.floor = stoa_lerp(before[i].floor, now[i].floor, blend),
                                .ceiling = stoa_lerp(before[i].ceiling, now[i].ceiling, blend),
                                .light = stoa_lerp(before[i].light, now[i].light, blend),
                                .shift = {stoa_lerp(before[i].shift.x, now[i].shift.x, blend),
                                          stoa_lerp(before[i].shift.y, now[i].shift.y, blend)},
                                .turn = stoa__mix_angles(before[i].turn, now[i].turn, blend)};
    return between;
}

bool stoa_scene_build(const stoa_stage *stage, const stoa_snapshot_pair *snapshots,
                      const stoa_viewer *viewer, stoa_arena *arena, stoa_scene *scene,
                      stoa_error *err) {
    const stoa_map *map = stage->map;
    scene_builder build = {.stage = stage,
                           .level = map->level,
                           .sector_count = stoa_level_sector_count(map->level),
                           .snapshots = snapshots,
                           .arena = arena,
                           .scene = scene};
    *scene = (stoa_scene){.space = {map->level, blend_sectors(&build, err)},
                          .ambient = map->ambient,
                          .sun = map->sun,
                          .sun_direction = map->sun_direction,
                          .things_cast_shadows = true};
    if (!scene->space.sectors) return false;
    stoa__place_camera(&build, viewer);
    scene->filter = stoa_filter_at(stage, scene->space,
                                   (stoa_place){scene->camera.position, scene->camera.sector});
    stoa__begin_posing(&build);
    return (stoa__gather_surfaces(&build) && stoa__gather_skies(&build) &&
            stoa__gather_monitors(&build) && stoa__gather_sprites(&build, !viewer->no_marks) &&
            stoa__gather_models(&build) && stoa__gather_lights(&build, viewer->effect_lights) &&
            stoa__gather_emitters(&build)) ||
           stoa_fail_memory(err);
}
