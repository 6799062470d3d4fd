// Relics and elite traits are actors that are never spawned: their components go to another entity.
#include "effects/components.h"
#include "run/run.h"

#include <math.h>
#include <string.h>

#define LEAST_HARM 0.1f // Of the usual damage taken, however many charms there are.

bool actor_is(const stoa_actor_library *library, const stoa_actor *kind, const char *component) {
    return !kind->is_weapon && stoa_yaml_find(stoa_yaml_root(kind->file), component) &&
           stoa_actors_named(library, kind->name) == kind;
}

const relic *relic_of(const stoa_actor_library *library, uint32_t index) {
    return index < library->actor_count ? stoa_actor_part_of(&library->actors[index], relic) : NULL;
}

typedef struct sum {
    void *total;
    const void *given, *usual;
} sum;

static void add_field(const stoa_field *field, sum of) {
    char *total = (char *)of.total + field->offset;
    const char *given = (const char *)of.given + field->offset;
    const char *usual = (const char *)of.usual + field->offset;
    if (!memcmp(given, usual, field->size)) return;
    bool is_sum = !field->list && !field->asset && !field->names;
    bool is_whole = field->kind == STOA_FIELD_INT32 || field->kind == STOA_FIELD_UINT32;
    if (is_sum && field->kind == STOA_FIELD_FLOAT)
        for (size_t i = 0; i < field->size / sizeof(float); i++)
            ((float *)total)[i] += ((const float *)given)[i] - ((const float *)usual)[i];
    else if (is_sum && is_whole)
        for (size_t i = 0; i < field->size / sizeof(uint32_t); i++)
            ((uint32_t *)total)[i] += ((const uint32_t *)given)[i] - ((const uint32_t *)usual)[i];
    else
        memcpy(total, given, field->size);
}

void grant(stoa_world *world, const stoa_actor *upgrade, stoa_entity entity) {
    stoa_scope *scope = stoa_scope_of(world);
    for (uint32_t i = 0; i < upgrade->parts.count; i++) {
        const stoa_actor_part *part = &upgrade->parts.parts[i];
        const stoa_type *type = part->type;
        if (type == stoa_type_of(relic)) continue;
        void *total = stoa_scope_write(scope, entity, type);
        if (!total) {
            stoa_scope_add(scope, entity, type, part->value);
            continue;
        }
        static const max_align_t zeros[256];
        const void *usual = type->defaults ? type->defaults : zeros;
        for (const stoa_field *field = type->fields; field && field->name; field++)
            if (type->defaults || field->offset + field->size <= sizeof zeros)
                add_field(field, (sum){total, part->value, usual});
    }
}

// It starts at full health.
static void apply_vigor(stoa_world *world, stoa_entity entity) {
    const vigor *extra = stoa_read(world, entity, vigor);
    stoa_health *health = stoa_write(world, entity, stoa_health);
    if (!extra || !health) return;
    double full = health->full * (1.0 + extra->share) + extra->health;
    health->points = health->full = (int32_t)fmin(fmax(full, 1), 1e9);
}

void settle_upgrades(stoa_world *world, stoa_entity entity) {
    apply_vigor(world, entity);
    const stoa_might *given = stoa_read(world, entity, stoa_might);
    stoa_might might = given ? *given : (stoa_might){1, 1};
    might.damage_taken = fmaxf(might.damage_taken, LEAST_HARM);
    stoa_add(world, entity, stoa_might, might.damage_dealt, might.damage_taken);
    if (stoa_read(world, entity, fury) || stoa_read(world, entity, ward))
        stoa_add(world, entity, usual_might, might.damage_dealt, might.damage_taken);
    stoa_scope_add(stoa_scope_of(world), entity, stoa_type_of(status_effects), NULL);
}
