// Models, each posed at the moment that its animation has reached, and what rides on their bones.
#include "builder.h"

#include <stoa/components/model.h>
#include <stoa/components/parent.h>

typedef struct posed_model {
    const stoa_model *model;
    stoa_model_layer layers[STOA__MAX_LAYERS];
    uint32_t layer_count;
    stoa_model_pose pose;
} posed_model;

void stoa__begin_posing(scene_builder *build) {
    const stoa_snapshot_pair *snapshots = build->snapshots;
    double before = (double)stoa_world_tick(snapshots->previous);
    double now = (double)stoa_world_tick(snapshots->current);
    build->pose_time = (stoa__pose_time){.scope = stoa_scope_of(snapshots->current),
                                         .catalog = build->stage->catalog,
                                         .tick = before + (now - before) * snapshots->blend,
                                         .tick_rate = stoa_world_tick_rate(snapshots->current),
                                         .before = stoa_scope_of(snapshots->previous),
                                         .blend = snapshots->blend};
    size_t count;
    const stoa_parent *links = stoa_read_all(snapshots->current, stoa_parent, &count);
    for (size_t i = 0; i < count; i++) build->has_mounts |= links[i].bone[0] != '\0';
}

// Where an entity's model stands, and how it is turned. Its other fields are left empty.
static stoa_scene_model stand(const scene_builder *build, stoa_entity entity) {
    interpolated way =
        stoa__interpolate(build->scene->space, build->snapshots, entity,
                          stoa_read(build->snapshots->current, entity, stoa_position));
    bool is_viewer = stoa_same_entity(entity, build->viewer);
    stoa_orientation facing = stoa__model_facing(build->pose_time.scope, entity,
                                                 stoa__facing(build->snapshots, entity, &way));
    return (stoa_scene_model){.position = way.place.position,
                              .sector = way.place.sector,
                              .yaw = is_viewer ? build->scene->camera.yaw : facing.yaw,
                              .pitch = facing.pitch,
                              .is_viewer = is_viewer};
}

bool stoa__place_mounted(const scene_builder *build, stoa_entity entity, interpolated *found) {
    stoa__mount mount;
    if (!stoa__find_mount(&build->pose_time, entity, &mount)) return false;
    stoa_scene_model anchor = stand(build, mount.anchor);
    stoa_orientation facing = {.yaw = anchor.yaw, .pitch = anchor.pitch};
    *found = (interpolated){.is_on_bone = true, .is_on_viewer = anchor.is_viewer};
    found->place =
        stoa__place_on_model(build->scene->space, (stoa_place){anchor.position, anchor.sector},
                             facing, &mount.transform, &found->facing);
    return found->place.sector < build->sector_count;
}

static bool is_same_pose(const posed_model *a, const posed_model *b) {
    bool same = a->model == b->model && a->layer_count == b->layer_count;
    for (uint32_t i = 0; same && i < a->layer_count; i++) {
        const stoa_model_layer *one = &a->layers[i], *other = &b->layers[i];
        same = one->clip == other->clip && one->seconds == other->seconds &&
               one->weight == other->weight && one->once == other->once;
    }
    return same;
}

// Leaves the pose in *latest, where a row of figures that move as one finds it again.
static bool pose(const scene_builder *build, stoa_entity entity, const stoa_model *model,
                 posed_model *latest) {
    posed_model wanted = {.model = model};
    wanted.layer_count = stoa__layers_of(&build->pose_time, entity, model, wanted.layers);
    if (is_same_pose(&wanted, latest)) return true;
    *latest = wanted;
    return stoa_model_blend(model, latest->layers, latest->layer_count, build->arena, &latest->pose,
                            NULL);
}

// A model on a bone is drawn as a part of its anchor, so no wall or portal comes between them.
static bool show(const scene_builder *build, stoa_entity entity, const posed_model *posed,
                 float height, stoa_scene_model *shown) {
    stoa__mount mount;
    bool is_mounted = build->has_mounts && stoa__find_mount(&build->pose_time, entity, &mount);
    *shown = stand(build, is_mounted ? mount.anchor : entity);
    shown->model = posed->model;
    shown->pose = posed->pose;
    shown->scale = height;
    if (!is_mounted) return true;
    stoa_vec3 *origin = &mount.transform.origin;
    *origin = (stoa_vec3){origin->x / height, origin->y / height, origin->z / height};
    return stoa_model_transform_pose(shown->model, &mount.transform, build->arena, &shown->pose,
                                     NULL);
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
            stoa_scene_model *next = &shown[build->scene->model_count];
            if (!pose(build, query.ids[i], model, &posed) ||
                !show(build, query.ids[i], &posed, instances[i].height, next))
                return false;
            build->scene->model_count +=
                next->sector < build->sector_count && isfinite(stoa_length3(next->pose.high));
        }
    }
    return true;
}
