// Loads an actor's poses and reads its components, so that a tick can spawn it without either.
#include "reading.h"

#include <stoa/components.h>
#include <stoa/private/world.h>
#include <stoa/spawn.h>
#include <stoa/text.h>

#include <string.h>

static bool read_part(stoa_actor_library *library, const stoa_actor *owner,
                      const stoa_yaml_node *fields, stoa_actor_part *part, stoa_error *err) {
    part->type = stoa_component_of_entry(library->world, fields, err);
    if (!part->type) return false;
    part->value = stoa_arena_take(&library->arena, 1, part->type->size);
    if (!part->value) return stoa_fail_memory(err);
    stoa_type_defaults(part->type, part->value);
    if (!stoa_world_read_yaml(library->world, part->type, fields, part->value, err)) return false;
    if (part->type == stoa_type_of(stoa_body) && owner)
        ((stoa_body *)part->value)->monster |= owner->monster;
    stoa_health *health = part->type == stoa_type_of(stoa_health) ? part->value : NULL;
    if (health && !health->full) health->full = health->points;
    return true;
}

static bool read_parts(stoa_actor_library *library, const stoa_actor *owner,
                       const stoa_yaml_node *mapping, stoa_actor_parts *list, stoa_error *err);

static bool read_children(stoa_actor_library *library, const stoa_yaml_node *children,
                          stoa_actor_parts *list, stoa_error *err) {
    if (!stoa_yaml_expect(children, STOA_YAML_LIST, err)) return false;
    list->children = stoa_arena_zeroed(&library->arena, children->count, sizeof *list->children);
    if (!list->children) return stoa_fail_memory(err);
    for (; list->child_count < children->count; list->child_count++)
        if (!read_parts(library, NULL, &children->items[list->child_count],
                        &list->children[list->child_count], err))
            return false;
    return true;
}

// owner is NULL for a child, which is only components.
static bool read_parts(stoa_actor_library *library, const stoa_actor *owner,
                       const stoa_yaml_node *mapping, stoa_actor_parts *list, stoa_error *err) {
    if (!stoa_yaml_expect(mapping, STOA_YAML_MAP, err)) return false;
    *list = (stoa_actor_parts){
        .parts = stoa_arena_take(&library->arena, mapping->count, sizeof(stoa_actor_part))};
    if (!list->parts) return stoa_fail_memory(err);
    for (const stoa_yaml_node *entry = mapping->items; entry < mapping->items + mapping->count;
         entry++) {
        if (owner && stoa__is_actor_key(entry->key)) continue;
        if (!(stoa_same_name(entry->key, "children")
                  ? read_children(library, entry, list, err)
                  : stoa_world_skips_component(library->world, entry) ||
                        read_part(library, owner, entry, &list->parts[list->count++], err)))
            return false;
    }
    return true;
}

// A built-in actor makes do with a placeholder, since the user's base pack may lack its sprites.
static bool check_sprite(stoa_actor_library *library, const stoa_actor_frame *frame,
                         stoa_error *err) {
    int length = (int)strlen(frame->pose_name) - 1;
    if (length < 0 || library->actors[frame->actor].built_in) return true;
    const char *sprite = stoa_arena_print(&library->arena, "%.*s", length, frame->pose_name);
    if (!sprite) return stoa_fail_memory(err);
    stoa_error why;
    if (stoa_art_sprite(library->art, sprite, frame->pose_name[length], &why) ||
        why.code != STOA_ERR_NOT_FOUND)
        return true;
    return stoa_yaml_fail(frame->row->node, err, "there is no sprite \"%s\" with a frame %c",
                          sprite, frame->pose_name[length]);
}

static bool prepare_frame(stoa_actor_library *library, stoa_actor_frame *frame, stoa_error *err) {
    bool is_new_row = frame->row != frame[-1].row;
    return (!is_new_row || stoa__bind_row(library, &library->actors[frame->actor],
                                          (stoa_actor_row *)frame->row, err)) &&
           check_sprite(library, frame, err) &&
           (stoa_catalog_find_pose(library->catalog, frame->pose_name, &frame->pose) ||
            stoa_fail_memory(err));
}

static bool prepare_weapons(stoa_actor_library *library, const stoa_gift *given, stoa_error *err) {
    for (size_t i = 0; given && i < STOA_MAX_WEAPONS; i++)
        if (!stoa_actor_prepare(library, given->weapons[i], err)) return false;
    return true;
}

static bool read_mark(const stoa_actor_library *library, stoa_actor *kind, stoa_error *err) {
    const stoa_yaml_node *node = stoa_yaml_find(stoa_yaml_root(kind->file), "leaves_mark");
    kind->mark = (stoa_sprite){0};
    return !node || (stoa_world_read_yaml(library->world, stoa_type_of(stoa_sprite), node,
                                          &kind->mark, err) &&
                     stoa_yaml_require(node, "pose", err));
}

static bool prepare(stoa_actor_library *library, stoa_actor *kind, stoa_error *err) {
    for (uint32_t i = 0; i < kind->frame_count; i++)
        if (!prepare_frame(library, &library->frames[kind->first_frame + i], err)) return false;
    return kind->is_weapon ||
           (read_parts(library, kind, stoa_yaml_root(kind->file), &kind->parts, err) &&
            read_mark(library, kind, err) && stoa_actor_prepare(library, kind->drops, err) &&
            stoa_actor_prepare(library, kind->blood, err) &&
            prepare_weapons(library, kind->gives, err) &&
            prepare_weapons(library, kind->carries, err));
}

bool stoa_actor_prepare(stoa_actor_library *library, stoa_actor *kind, stoa_error *err) {
    if (!kind || kind->ready) return true;
    kind->ready = true; // Actors may spawn each other in a ring.
    return kind->loaded = kind->ready = prepare(library, kind, err);
}

bool stoa_actors_require(stoa_actor_library *library, const char *name, stoa_error *err) {
    stoa_actor *kind = stoa_actors_named(library, name);
    if (!kind) return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no actor \"%s\"", name);
    kind->required = true;
    return !library->world || stoa_actor_prepare(library, kind, err);
}
