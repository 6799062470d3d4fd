// Warns of clips and bones that a model lacks, and of events that can do nothing.
#include "animation.h"

#include <stoa/private/actors.h>
#include <stoa/private/sound_files.h>

#include <stdio.h>

// Seconds by which an event may pass its clip's end, for rounding.
#define LEEWAY 1e-3

typedef struct model_lint {
    const stoa_actor_library *library;
    const stoa_packs *packs;
    stoa_map *map;
} model_lint;

static const char *clip_name(const stoa_model *model, uint32_t clip) {
    return clip < model->clip_count ? model->clips[clip].name : NULL;
}

static void warn_of_name(const model_lint *lint, const stoa_model *model, const char *kind,
                         const char *wanted, const char *(*name_of)(const stoa_model *, uint32_t)) {
    char names[512] = "none";
    size_t used = 0;
    for (uint32_t i = 0; name_of(model, i) && used < sizeof names; i++)
        used += (size_t)snprintf(names + used, sizeof names - used, "%s%s", i ? ", " : "",
                                 name_of(model, i));
    stoa_map_warn(lint->map, "a model has no %s \"%s\"; it has %s", kind, wanted, names);
}

static const stoa_model *model_of(const model_lint *lint, const stoa_model_instance *instance) {
    return instance ? stoa_catalog_model(lint->library->catalog, instance->file) : NULL;
}

static void check_clip(const model_lint *lint, const stoa_model *model, const char *name) {
    if (model && *name && stoa_model_find_clip(model, name) == STOA_MODEL_REST)
        warn_of_name(lint, model, "clip", name, clip_name);
}

// `model` is the parent's.
static void check_link(const model_lint *lint, const stoa_model *model, const stoa_parent *link) {
    if (!link || !link->bone[0]) return;
    if (!model)
        stoa_map_warn(lint->map, "the parent of a child on bone \"%s\" has no model", link->bone);
    else if (stoa_model_find_bone(model, link->bone) == STOA_MODEL_NO_BONE)
        warn_of_name(lint, model, "bone", link->bone, stoa_model_bone_name);
}

static void check_event(const model_lint *lint, const stoa_model *model, const stoa_actor *kind,
                        const stoa_animation *animation, const stoa_clip_event *event) {
    check_clip(lint, model, event->clip);
    double length = stoa__clip_seconds(model, event->clip);
    double seconds = stoa__event_seconds(animation, event);
    if (event->clip[0] && length > 0 && seconds > length + LEEWAY)
        stoa_map_warn(lint->map, "an event at %g s comes at the end of clip \"%s\", of %g s",
                      seconds, event->clip, length);
    if (!event->signal[0] && !event->sound[0] && !event->state[0])
        stoa_map_warn(lint->map, "an event of a clip has no `signal`, `sound` or `state`");
    if (event->state[0] && !(kind && stoa_actor_state_named(lint->library, kind, event->state)))
        stoa_map_warn(lint->map, "an event of a clip names the state \"%s\", which its thing lacks",
                      event->state);
    stoa_arena scratch = {0};
    stoa_sound_file sound;
    stoa_error why;
    if (event->sound[0] && !stoa_sound_file_read(lint->packs, event->sound, &scratch, &sound, &why))
        stoa_map_warn(lint->map, "an event of a clip: %s", why.message);
    stoa_arena_release(&scratch);
}

static void check_animation(const model_lint *lint, const stoa_model *model, const stoa_actor *kind,
                            const stoa_animation *animation) {
    if (!animation) return;
    check_clip(lint, model, animation->clip);
    check_clip(lint, model, animation->mix);
    for (uint32_t i = 0; i < animation->events.count; i++)
        check_event(lint, model, kind, animation, &animation->events.items[i]);
}

// `kind` is NULL for a child. Returns its model.
static const stoa_model *check_parts(const model_lint *lint, const stoa_actor *kind,
                                     const stoa_actor_parts *parts) {
    const stoa_model *model =
        model_of(lint, stoa_actor_find_part(parts, stoa_type_of(stoa_model_instance)));
    check_animation(lint, model, kind, stoa_actor_find_part(parts, stoa_type_of(stoa_animation)));
    for (uint32_t i = 0; i < parts->child_count; i++) {
        check_link(lint, model,
                   stoa_actor_find_part(&parts->children[i], stoa_type_of(stoa_parent)));
        check_parts(lint, NULL, &parts->children[i]);
    }
    return model;
}

void stoa__lint_actor_models(const stoa_actor_library *library, const stoa_packs *packs,
                             const stoa_actor *kind, stoa_map *map) {
    model_lint lint = {library, packs, map};
    const stoa_model *model = check_parts(&lint, kind, &kind->parts);
    for (uint32_t i = 0; i < kind->frame_count; i++) {
        const stoa_actor_row *row = library->frames[kind->first_frame + i].row;
        if (!stoa_action_is(row->action, "play")) continue;
        const stoa_yaml_node *clip = stoa_yaml_find(row->node, "clip");
        const stoa_yaml_node *mix = stoa_yaml_find(row->node, "mix");
        if (clip && clip->text) check_clip(&lint, model, clip->text);
        if (mix && mix->text) check_clip(&lint, model, mix->text);
    }
}

void stoa_lint_models(const stoa_world *world, const stoa_actor_library *library,
                      const stoa_packs *packs, stoa_map *map) {
    model_lint lint = {library, packs, map};
    for (stoa_query each = stoa_each(world, stoa_animation); stoa_next(&each);)
        check_animation(&lint, model_of(&lint, stoa_read(world, each.entity, stoa_model_instance)),
                        stoa_actor_of(world, library, each.entity),
                        stoa_row_read(&each, stoa_animation));
    for (stoa_query each = stoa_each(world, stoa_parent); stoa_next(&each);) {
        const stoa_parent *link = stoa_row_read(&each, stoa_parent);
        check_link(&lint, model_of(&lint, stoa_read(world, link->entity, stoa_model_instance)),
                   link);
    }
}
