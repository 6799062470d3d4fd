// Models, each posed at the moment that its animation has reached.
#include "builder.h"

#include <stoa/components/animation.h>
#include <stoa/components/model.h>
#include <stoa/components/player.h>

typedef struct posed_model {
    const stoa_model *model;
    uint32_t clip;
    double seconds;
    stoa_model_pose pose;
} posed_model;

static double seconds_played(const stoa_snapshot_pair *snapshots) {
    double before = (double)stoa_world_tick(snapshots->previous);
    double now = (double)stoa_world_tick(snapshots->current);
    return (before + (now - before) * snapshots->blend) / stoa_world_tick_rate(snapshots->current);
}

// Leaves the pose in *latest, where a row of figures that move as one finds it again.
static bool pose(const scene_builder *build, stoa_entity entity, const stoa_model *model,
                 posed_model *latest) {
    const stoa_animation *animation = stoa_read(build->snapshots->current, entity, stoa_animation);
    uint32_t clip = STOA_MODEL_REST;
    double seconds = 0;
    if (animation) {
        clip = animation->clip[0] ? stoa_model_find_clip(model, animation->clip) : 0;
        seconds = animation->start + animation->speed * seconds_played(build->snapshots);
    }
    if (latest->model == model && latest->clip == clip && latest->seconds == seconds) return true;
    *latest = (posed_model){.model = model, .clip = clip, .seconds = seconds};
    return stoa_model_animate(model, clip, seconds, build->arena, &latest->pose, NULL);
}

static stoa_scene_model show(const scene_builder *build, stoa_entity entity,
                             const posed_model *posed, float height,
                             const stoa_position *position) {
    interpolated way = stoa__interpolate(build->scene->space, build->snapshots, entity, position);
    bool is_viewer = stoa_same_entity(entity, build->viewer);
    stoa_orientation facing = stoa__facing(build->snapshots, entity, &way);
    // A player's pitch is that of the gaze: the body stays upright.
    bool upright = stoa_read(build->snapshots->current, entity, stoa_player);
    return (stoa_scene_model){.model = posed->model,
                              .pose = posed->pose,
                              .position = way.place.position,
                              .sector = way.place.sector,
                              .yaw = is_viewer ? build->scene->camera.yaw : facing.yaw,
                              .pitch = upright ? 0 : facing.pitch,
                              .scale = height,
                              .is_viewer = is_viewer};
}

bool stoa__gather_models(scene_builder *build) {
    const stoa_world *current = build->snapshots->current;
    size_t most;
    stoa_read_all(current, stoa_model_instance, &most);
    stoa_scene_model *shown = stoa_arena_take(build->arena, most, sizeof *shown);
    if (!shown) return false;
    build->scene->models = shown;
    posed_model posed = {0};
    for (stoa_query query = stoa_each(current, stoa_model_instance, stoa_position);
         stoa_next_span(&query);) {
        const stoa_model_instance *instances = stoa_span_read(&query, stoa_model_instance);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++) {
            const stoa_model *model = stoa_catalog_model(build->stage->catalog, instances[i].file);
            if (!model || !(instances[i].height > 0) || positions[i].sector >= build->sector_count)
                continue;
            if (!pose(build, query.ids[i], model, &posed)) return false;
            shown[build->scene->model_count++] =
                show(build, query.ids[i], &posed, instances[i].height, &positions[i]);
        }
    }
    return true;
}
