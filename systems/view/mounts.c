// Where bones put the entities that ride on them.
#include <stoa/private/posing.h>

#include <stoa/components/model.h>
#include <stoa/components/parent.h>
#include <stoa/components/player.h>
#include <stoa/components/position.h>
#include <stoa/vector_math.h>

// Degrees: anticlockwise from above, then nose up, then left side up.
static stoa_model_transform turned(stoa_vec3 origin, float yaw, float pitch, float roll) {
    stoa_vec2 plan = stoa_heading(yaw), rise = stoa_heading(pitch), bank = stoa_heading(roll);
    stoa_model_transform made = {.origin = origin,
                                 .axes = {{plan.x * rise.x, plan.y * rise.x, rise.y},
                                          {-plan.y, plan.x, 0},
                                          {-plan.x * rise.y, -plan.y * rise.y, rise.x}}};
    stoa_vec3 left = stoa_model_transform_direction(&made, (stoa_vec3){0, bank.x, bank.y});
    made.axes[2] = stoa_model_transform_direction(&made, (stoa_vec3){0, -bank.y, bank.x});
    made.axes[1] = left;
    return made;
}

static void carry(const stoa_model_transform *outer, stoa_model_transform *inner) {
    inner->origin = stoa_model_transform_point(outer, inner->origin);
    for (int i = 0; i < 3; i++)
        inner->axes[i] = stoa_model_transform_direction(outer, inner->axes[i]);
}

bool stoa__find_bone(const stoa__pose_time *at, stoa_entity entity, const char *name,
                     stoa_model_transform *bone) {
    const stoa_model *model = stoa__model_of(at, entity);
    uint32_t number = model ? stoa_model_find_bone(model, name) : STOA_MODEL_NO_BONE;
    if (number == STOA_MODEL_NO_BONE) return false;
    stoa_model_layer layers[STOA__MAX_LAYERS];
    *bone =
        stoa_model_place_bone(model, number, layers, stoa__layers_of(at, entity, model, layers));
    float height = stoa_read(at->scope, entity, stoa_model_instance)->height;
    stoa_vec3 unit = bone->origin;
    bone->origin = (stoa_vec3){unit.x * height, unit.y * height, unit.z * height};
    return true;
}

// Lists the links from an entity up to the highest that names a bone, and returns how many.
static size_t links_to_anchor(const stoa_scope *scope, stoa_entity entity,
                              const stoa_parent *chain[STOA_MAX_ANCESTORS]) {
    size_t count = 0, depth = 0;
    for (const stoa_parent *link; (link = stoa_read(scope, entity, stoa_parent)) &&
                                  stoa_read(scope, link->entity, stoa_position);
         entity = link->entity) {
        if (depth == STOA_MAX_ANCESTORS) return 0;
        chain[depth++] = link;
        if (link->bone[0]) count = depth;
    }
    return count;
}

bool stoa__find_mount(const stoa__pose_time *at, stoa_entity entity, stoa__mount *mount) {
    const stoa_parent *chain[STOA_MAX_ANCESTORS];
    size_t count = links_to_anchor(at->scope, entity, chain);
    for (size_t i = 0; i < count; i++) {
        const stoa_parent *link = chain[i];
        stoa_model_transform step = turned(link->offset, link->yaw, link->pitch, link->roll), bone;
        if (link->bone[0] && stoa__find_bone(at, link->entity, link->bone, &bone))
            carry(&bone, &step);
        if (i)
            carry(&step, &mount->transform);
        else
            mount->transform = step;
        mount->anchor = link->entity;
    }
    return count;
}

stoa_orientation stoa__model_facing(const stoa_scope *scope, stoa_entity entity,
                                    stoa_orientation facing) {
    if (stoa_read(scope, entity, stoa_player)) facing.pitch = 0;
    return facing;
}

stoa_place stoa__place_on_model(stoa_space space, stoa_place feet, stoa_orientation model_facing,
                                const stoa_model_transform *transform, stoa_orientation *facing) {
    stoa_model_transform whole = turned(feet.position, model_facing.yaw, model_facing.pitch, 0);
    stoa_model_transform placed = *transform;
    carry(&whole, &placed);
    float portal_turn = 0;
    stoa_place place = {placed.origin, feet.sector};
    if (!isfinite(stoa_length3(placed.origin)))
        place = feet;
    else if (feet.sector < stoa_level_sector_count(space.level))
        place = stoa_follow(space, feet, placed.origin, &portal_turn);
    stoa_vec3 ahead = placed.axes[0];
    *facing = (stoa_orientation){
        .yaw = (float)stoa_atan2(ahead.y, ahead.x) + portal_turn,
        .pitch = (float)stoa_atan2(ahead.z, sqrtf(ahead.x * ahead.x + ahead.y * ahead.y))};
    return place;
}
