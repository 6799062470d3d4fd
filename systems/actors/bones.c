// Puts what rides on a bone where the pose has it.
#include "animation.h"

#include <stoa/scope_space.h>

// Of a transform in the space of an entity's model. The entity has a position.
static stoa_place place_on(stoa_tick *tick, const stoa_rules *rules, stoa_entity anchor,
                           const stoa_model_transform *transform, stoa_orientation *facing) {
    stoa_scope *scope = stoa_scope_of(tick);
    const stoa_position *feet = stoa_read(tick, anchor, stoa_position);
    const stoa_orientation *turn = stoa_read(tick, anchor, stoa_orientation);
    return stoa__place_on_model(
        stoa_scope_space(scope, rules->map->level), (stoa_place){feet->at, feet->sector},
        stoa__model_facing(scope, anchor, turn ? *turn : (stoa_orientation){0}), transform, facing);
}

bool stoa_find_bone(stoa_tick *tick, const stoa_rules *rules, stoa_entity entity, const char *name,
                    stoa_place *place) {
    stoa__pose_time at = stoa__end_of_tick(tick, rules);
    stoa_model_transform bone;
    if (!stoa_read(tick, entity, stoa_position) || !stoa__find_bone(&at, entity, name, &bone))
        return false;
    stoa__mount mount; // It may itself be on a bone, and have a roll.
    if (stoa__find_mount(&at, entity, &mount)) {
        bone.origin = stoa_model_transform_point(&mount.transform, bone.origin);
        entity = mount.anchor;
    }
    *place = place_on(tick, rules, entity, &bone, &(stoa_orientation){0});
    return true;
}

// An anchor is on no bone itself, so the order of the children does not matter.
static void place_on_bones(stoa_tick *tick) {
    const stoa_rules *rules = stoa_tick_context(tick);
    stoa__pose_time at = stoa__end_of_tick(tick, rules);
    for (stoa_query each = stoa_each(tick, stoa_parent, stoa_position); stoa_next(&each);) {
        stoa__mount mount;
        if (!stoa__find_mount(&at, each.entity, &mount)) continue;
        stoa_orientation unused, *facing = stoa_write(tick, each.entity, stoa_orientation);
        stoa_place place =
            place_on(tick, rules, mount.anchor, &mount.transform, facing ? facing : &unused);
        *stoa_row_write(&each, stoa_position) =
            (stoa_position){.at = place.position, .sector = place.sector};
    }
}

stoa_system_desc stoa_bone_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "bones",
                              .run = place_on_bones,
                              .context = rules,
                              .reads = {STOA_READS_BONES},
                              .writes = {STOA_TYPES(stoa_position, stoa_orientation)}};
}
