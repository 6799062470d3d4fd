// Which types a world replicates, and hashes of their shapes and of their values.
#include "replicator.h"

#include <stoa/text.h>

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static int by_name(const void *first, const void *second) {
    const stoa__replicated_type *a = first, *b = second;
    return stoa_compare_names(stoa_type_name(a->type), stoa_type_name(b->type));
}

static bool list_types(stoa_replicator *replicator, stoa_error *err) {
    const stoa_world *world = replicator->world;
    if (!(replicator->types = calloc(world->map_count + 1, sizeof *replicator->types)))
        return stoa_fail_memory(err);
    for (const stoa__map *map = world->maps; map < world->maps + world->map_count; map++)
        if (map->type->replicate) replicator->types[replicator->type_count++].type = map->type;
    qsort(replicator->types, replicator->type_count, sizeof *replicator->types, by_name);
    for (uint32_t i = 0; i < replicator->type_count; i++)
        if (!stoa__lay_out_rows(replicator, &replicator->types[i], err))
            return stoa_fail_in(err, "%s", stoa_type_name(replicator->types[i].type));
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
    for (uint32_t i = 0; i < replicator->type_count; i++)
        free(replicator->types[i].recent_since.bytes);
    for (uint32_t i = 0; i < replicator->layout_count; i++) {
        free(replicator->layouts[i].runs);
        free(replicator->layouts[i].rows.bytes);
    }
    free(replicator->types);
    free(replicator->layouts);
    stoa_arena_release(&replicator->unpacked);
    stoa_capture_release(replicator->latest);
    stoa__texts_release(&replicator->texts);
    free(replicator->scratch.bytes);
    free(replicator->assets);
    free(replicator);
}

static uint64_t mix_text(uint64_t hash, const char *text) {
    return XXH3_64bits_withSeed(text, text ? strlen(text) : 0, hash);
}

static uint64_t mix_layout(uint64_t hash, const stoa__row_layout *layout) {
    for (uint32_t i = 0; i < layout->run_count; i++) {
        const stoa__cell_run *run = &layout->runs[i];
        const stoa_field *field = run->field;
        const double shape[] = {field->kind,   field->vector,     field->step,
                                run->elements, run->element_size, run->items};
        hash = mix_text(mix_text(hash, field->name), field->asset);
        hash = XXH3_64bits_withSeed(shape, sizeof shape, hash);
        for (const stoa_enum_name *at = field->names; at && at->name; at++)
            hash = XXH3_64bits_withSeed(&at->value, sizeof at->value, mix_text(hash, at->name));
    }
    return hash;
}

// The columns do not tell apart two nested structs of one type.
static uint64_t mix_nesting(uint64_t hash, const stoa_type *type) {
    for (const stoa_field *field = stoa__fields(type); field->name; field++)
        if (field->members) hash = mix_nesting(mix_text(hash, field->name), field->members);
    return hash;
}

uint64_t stoa_replicator_schema(const stoa_replicator *replicator) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < replicator->type_count; i++) {
        const stoa__replicated_type *entry = &replicator->types[i];
        const stoa_type *type = entry->type;
        const uint32_t traits[] = {type->role, type->owner_only, type->version};
        hash = XXH3_64bits_withSeed(traits, sizeof traits, mix_text(hash, stoa_type_name(type)));
        hash = mix_nesting(hash, type);
        for (uint32_t k = entry->layout; k < entry->layout_end; k++)
            hash = mix_layout(hash, &replicator->layouts[k]);
    }
    return hash;
}

static uint64_t hash_text(void *context, const char *text, size_t length) {
    (void)context;
    return XXH3_64bits(text, length);
}

static uint64_t hash_list(const stoa__packer *packer, uint32_t layout, stoa__list list) {
    uint64_t row[STOA__WIDEST_ROW];
    row[0] = 0;
    for (size_t i = 0; stoa__pack_item(packer, layout, list, i, row + 1); i++)
        row[0] = XXH3_64bits(row, packer->replicator->layouts[layout].width * sizeof *row);
    return row[0];
}

// A sum, so that the dense order does not count.
uint64_t stoa_replicator_hash(const stoa_replicator *replicator, const stoa_world *world,
                              stoa_entity viewer) {
    uint64_t sum = 0, row[STOA__WIDEST_ROW];
    stoa__packer packer = {replicator, &world->heap, .text_cell = hash_text,
                           .list_cell = hash_list};
    for (uint32_t i = 0; i < replicator->type_count; i++) {
        const stoa__replicated_type *entry = &replicator->types[i];
        const stoa__map *map = stoa__directory_find(&world->directory, entry->type);
        if (!map || entry->type->role == STOA_ROLE_EVENT) continue;
        for (uint32_t k = 0; k < map->count; k++) {
            row[0] = map->ids[k].bits;
            packer.rounds = !viewer.bits || row[0] != viewer.bits;
            if (entry->type->owner_only && packer.rounds) continue;
            stoa__pack(&packer, entry->layout, stoa__map_value(map, k), row + 1);
            sum += XXH3_64bits_withSeed(row, replicator->layouts[entry->layout].width * sizeof *row,
                                        i);
        }
    }
    return sum;
}
