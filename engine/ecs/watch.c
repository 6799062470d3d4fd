#include "observers.h"

#include <stdlib.h>

static bool same_single(const stoa_world *world, stoa_value a, stoa_value b) {
    if (!stoa__is_string(a.field->kind))
        return !memcmp(a.address, b.address, stoa__kind_size(a.field->kind));
    stoa__text_source source = stoa__text_source_of(world, a.field);
    size_t a_length, b_length;
    const char *a_text = stoa__load_text(&source, a.address, &a_length);
    const char *b_text = stoa__load_text(&source, b.address, &b_length);
    return a_length == b_length && !memcmp(a_text, b_text, a_length);
}

// Both are the same part of one type, or {0}.
static bool same_value(const stoa_world *world, stoa_value a, stoa_value b) {
    if (a.shape != b.shape) return false;
    if (a.shape == STOA_SHAPE_SINGLE) return same_single(world, a, b);
    for (stoa_value a_part = {0}, b_part = {0};;) {
        bool has_more = stoa_value_next(a, &a_part);
        if (has_more != stoa_value_next(b, &b_part)) return false;
        if (!has_more) return true;
        if (!same_value(world, a_part, b_part)) return false;
    }
}

static stoa_value watched_part(const stoa_watch *watch, const void *value) {
    if (!value) return (stoa_value){0};
    return stoa_value_find(stoa_value_of(watch->desc.type, value), watch->desc.path);
}

static const void *value_now(const stoa_watch *watch) {
    const stoa_scope *scope = &watch->world->scope;
    return watch->desc.entity.bits ? stoa_scope_read(scope, watch->desc.entity, watch->desc.type)
                                   : stoa_scope_read_all(scope, watch->desc.type, NULL);
}

static void take_sample(const stoa_watch *watch, stoa__sample *sample, const void *value) {
    const stoa_type *type = watch->desc.type;
    stoa_arena_reset(&sample->memory);
    sample->value = value ? stoa_arena_copy(&sample->memory, value, 1, type->size) : NULL;
    if (value && !(sample->value && stoa__copy_lists(&watch->world->heap, &sample->memory, 0, type,
                                                     sample->value, 1)))
        stoa__complain_full(&watch->world->scope, stoa_type_name(type));
}

static void look(stoa_watch *watch, stoa_watch_cause cause, const stoa__system *system) {
    const void *value = value_now(watch);
    if (same_value(watch->world, watched_part(watch, watch->seen.value),
                   watched_part(watch, value)))
        return;
    stoa__finding *found = &watch->found;
    take_sample(watch, &found->before, watch->seen.value);
    take_sample(watch, &found->after, value);
    take_sample(watch, &watch->seen, value);
    found->cause = cause;
    found->system = system ? system->desc.name : NULL;
    watch->has_news = true;
}

void stoa__watches_look(stoa_world *world, stoa_watch_cause cause, const stoa__system *system) {
    bool is_limited = cause == STOA_CAUSE_WRITE && !system->desc.exclusive;
    for (stoa_watch *watch = world->watches; watch; watch = watch->next)
        if (!watch->is_suspended &&
            (!is_limited || stoa__directory_find(&system->writable, watch->desc.type)))
            look(watch, cause, system);
}

static bool knows_this_tick(const stoa_watch *watch) {
    return watch->world->tick >= watch->found.first && watch->world->tick <= watch->found.last;
}

void stoa__watches_begin_tick(stoa_world *world) {
    for (stoa_watch *watch = world->watches; watch; watch = watch->next) {
        if (watch->is_suspended || knows_this_tick(watch)) continue;
        watch->found.cause = STOA_CAUSE_NONE;
        watch->found.first = world->tick;
    }
    stoa__watches_look(world, stoa__wants_editing(world) ? STOA_CAUSE_EDITOR : STOA_CAUSE_OUTSIDE,
                       NULL);
}

void stoa__watches_end_tick(stoa_world *world) {
    for (stoa_watch *watch = world->watches; watch; watch = watch->next) {
        if (watch->is_suspended) continue;
        watch->found.last = world->tick;
        if (!watch->has_news) continue;
        watch->has_news = false;
        watch->found.first = world->tick;
        if (watch->desc.changed) watch->desc.changed(world, watch->desc.context);
    }
}

void stoa__watch_resume(stoa_watch *watch) {
    watch->is_suspended = false;
    take_sample(watch, &watch->seen, value_now(watch));
}

stoa_field_change stoa_watch_change(const stoa_watch *watch) {
    const stoa__finding *found = &watch->found;
    if (!knows_this_tick(watch)) return (stoa_field_change){.tick = watch->world->tick};
    if (!found->cause) return (stoa_field_change){.tick = found->first};
    return (stoa_field_change){.cause = found->cause,
                               .tick = found->first,
                               .system = found->system,
                               .before = watched_part(watch, found->before.value),
                               .after = watched_part(watch, found->after.value)};
}

stoa_watch *stoa_watch_create(stoa_world *world, const stoa_watch_desc *desc, stoa_error *err) {
    if (!desc->type || !stoa__directory_find(&world->directory, desc->type) ||
        desc->type->role != (desc->entity.bits ? STOA_ROLE_COMPONENT : STOA_ROLE_SINGLETON)) {
        stoa_fail(err, STOA_ERR_USAGE,
                  "a watch needs an entity and a registered component, or a singleton alone");
        return NULL;
    }
    const char *path = desc->path ? desc->path : "";
    size_t path_size = strlen(path) + 1;
    stoa_watch *watch = malloc(sizeof *watch + path_size);
    if (!watch) {
        stoa_fail_memory(err);
        return NULL;
    }
    *watch = (stoa_watch){.world = world,
                          .desc = *desc,
                          .next = world->watches,
                          .found = {.first = world->tick, .last = world->tick}};
    watch->desc.path = memcpy(watch + 1, path, path_size);
    world->watches = watch;
    stoa__watch_resume(watch);
    return watch;
}

void stoa__finding_release(stoa__finding *finding) {
    stoa_arena_release(&finding->before.memory);
    stoa_arena_release(&finding->after.memory);
}

void stoa_watch_destroy(stoa_watch *watch) {
    if (!watch) return;
    stoa_watch **link = &watch->world->watches;
    while (*link != watch) link = &(*link)->next;
    *link = watch->next;
    stoa_arena_release(&watch->seen.memory);
    stoa__finding_release(&watch->found);
    free(watch);
}
