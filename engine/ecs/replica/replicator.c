// Which types a world replicates, and hashes of their shapes and of their values.
#include "replicator.h"
#include "fields.h"

#include <stoa/text.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum {
    WIDEST_ROW = 1024
};

static bool measure(const stoa_type *type, uint32_t *width, stoa_error *err) {
    if (type->role == STOA_ROLE_INPUT || (type->owner_only && type->role != STOA_ROLE_COMPONENT))
        return stoa_fail(err, STOA_ERR_USAGE, "a type of its role cannot be replicated so");
    *width = 1;
    for (const stoa_field *field = stoa__fields(type); field->name; field++) {
        int exponent;
        if (field->step != 0 && frexpf(field->step, &exponent) != 0.5f)
            return stoa_fail(err, STOA_ERR_USAGE, "the step of %s is no power of two", field->name);
        if (field->kind == STOA_FIELD_STRING && field->size > STOA_MAX_REPLICATED_TEXT)
            return stoa_fail(err, STOA_ERR_LIMIT, "%s is too long to replicate; the limit is %d",
                             field->name, STOA_MAX_REPLICATED_TEXT);
        *width += stoa__element_count(field);
    }
    return *width <= WIDEST_ROW ||
           stoa_fail(err, STOA_ERR_LIMIT, "it has more than %d elements", WIDEST_ROW - 1);
}

static int by_name(const void *first, const void *second) {
    const stoa__replicated_type *a = first, *b = second;
    return stoa_compare_names(stoa_type_name(a->type), stoa_type_name(b->type));
}

static bool list_types(stoa_replicator *replicator, stoa_error *err) {
    const stoa_type *type;
    for (uint32_t i = 0; (type = stoa_world_type(replicator->world, i)); i++) {
        if (!type->replicate) continue;
        stoa__replicated_type *entry = &replicator->types[replicator->type_count++];
        entry->type = type;
        if (!measure(type, &entry->width, err))
            return stoa_fail_in(err, "%s", stoa_type_name(type));
        if (type->size > replicator->largest_value) replicator->largest_value = type->size;
    }
    qsort(replicator->types, replicator->type_count, sizeof *replicator->types, by_name);
    return true;
}

stoa_replicator *stoa_replicator_create(const stoa_world *world, stoa_error *err) {
    stoa_replicator *replicator = calloc(1, sizeof *replicator);
    if (!replicator) {
        stoa_fail_memory(err);
        return NULL;
    }
    replicator->world = world;
    if (list_types(replicator, err)) return replicator;
    stoa_replicator_destroy(replicator);
    return NULL;
}

void stoa_replicator_destroy(stoa_replicator *replicator) {
    if (!replicator) return;
    for (uint32_t i = 0; i < replicator->type_count; i++) {
        free(replicator->types[i].recent.bytes);
        free(replicator->types[i].recent_since.bytes);
    }
    stoa_capture_release(replicator->latest);
    stoa__texts_release(&replicator->texts);
    free(replicator->scratch.bytes);
    free(replicator->assets);
    free(replicator);
}

static uint64_t mix_text(uint64_t hash, const char *text) {
    return XXH3_64bits_withSeed(text, text ? strlen(text) : 0, hash);
}

uint64_t stoa_replicator_schema(const stoa_replicator *replicator) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < replicator->type_count; i++) {
        const stoa_type *type = replicator->types[i].type;
        const uint32_t traits[] = {type->role, type->owner_only};
        hash = XXH3_64bits_withSeed(traits, sizeof traits, mix_text(hash, stoa_type_name(type)));
        for (const stoa_field *field = stoa__fields(type); field->name; field++) {
            const double shape[] = {field->kind, field->size, field->step};
            hash = mix_text(mix_text(hash, field->name), field->asset);
            hash = XXH3_64bits_withSeed(shape, sizeof shape, hash);
        }
    }
    return hash;
}

static uint64_t hash_text(void *context, const char *text, size_t length) {
    (void)context;
    return XXH3_64bits(text, length);
}

// A sum, so that the dense order does not count.
uint64_t stoa_replicator_hash(const stoa_replicator *replicator, const stoa_world *world,
                              stoa_entity viewer) {
    uint64_t sum = 0, row[WIDEST_ROW];
    stoa__packer packer = {.world = replicator->world, .text_cell = hash_text};
    for (uint32_t i = 0; i < replicator->type_count; i++) {
        const stoa__replicated_type *entry = &replicator->types[i];
        const stoa__map *map = stoa__directory_find(&world->directory, entry->type);
        if (!map || entry->type->role == STOA_ROLE_EVENT) continue;
        for (uint32_t k = 0; k < map->count; k++) {
            row[0] = map->ids[k].bits;
            packer.rounds = !viewer.bits || row[0] != viewer.bits;
            if (entry->type->owner_only && packer.rounds) continue;
            stoa__pack(&packer, entry->type, stoa__map_value(map, k), row + 1);
            sum += XXH3_64bits_withSeed(row, entry->width * sizeof *row, i);
        }
    }
    return sum;
}
