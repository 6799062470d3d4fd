// From a capture to a replica. The capture may hold anything.
#include "fields.h"
#include "replicator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum {
    MOST_SLOTS = 1 << 22 // In all lanes. One id could otherwise claim 128 MiB.
};

typedef struct applier {
    stoa_replicator *replicator;
    stoa_world *world;
    const stoa__sheet *texts;
    void *value;
    bool holds_frames;
    stoa_error *err;
} applier;

static bool never(const stoa_tick *tick) {
    (void)tick;
    return false;
}

void stoa_world_become_replica(stoa_world *world) {
    for (uint32_t i = 0; i < world->system_count; i++)
        if (!world->systems[i]->desc.presentation) world->systems[i]->desc.when = never;
    world->editor = (stoa_world_editor){0};
}

// Finding an asset may load it, which no presentation system must see.
static bool learn_asset(applier *job, const stoa_field *field, const char *name,
                        stoa__known_asset *known) {
    if (job->replicator->asset_count == STOA_MAX_REPLICATED_TEXTS)
        return stoa_fail(job->err, STOA_ERR_LIMIT, "more than %d assets have been named",
                         STOA_MAX_REPLICATED_TEXTS);
    if (job->world->runner && !job->holds_frames)
        job->world->hold_frames(job->world->runner, job->holds_frames = true);
    known->number = 0;
    if (!stoa__store_text(job->world, field, &known->number, name, job->err)) return false;
    job->replicator->asset_count++;
    return true;
}

static bool unpack_asset(applier *job, const stoa_field *field, const char *name, void *element) {
    stoa_replicator *replicator = job->replicator;
    if (!replicator->assets &&
        !(replicator->assets = calloc(STOA__TEXT_SLOTS, sizeof *replicator->assets)))
        return stoa_fail_memory(job->err);
    uint64_t kind = XXH3_64bits(field->asset, strlen(field->asset));
    uint64_t hash = XXH3_64bits_withSeed(name, strlen(name), kind) | 1, at = hash >> 1;
    stoa__known_asset *known;
    do known = &replicator->assets[at++ % STOA__TEXT_SLOTS];
    while (known->hash && known->hash != hash);
    if (!known->hash && !learn_asset(job, field, name, known)) return false;
    known->hash = hash;
    memcpy(element, &known->number, stoa__element_size(field->kind));
    return true;
}

static bool unpack_text(applier *job, const stoa_field *field, uint64_t serial, char *element) {
    char text[STOA_MAX_REPLICATED_TEXT];
    stoa__text_in(job->texts, serial, text);
    if (field->asset) return unpack_asset(job, field, text, element);
    memcpy(element, text, strnlen(text, field->size - 1));
    return true;
}

static bool unpack(applier *job, const stoa_type *type, const uint64_t *cells, bool rounded) {
    memset(job->value, 0, type->size);
    for (const stoa_field *field = stoa__fields(type); field->name; field++) {
        char *element = (char *)job->value + field->offset;
        for (uint32_t left = stoa__element_count(field); left--; cells++) {
            if (!field->asset && field->kind != STOA_FIELD_STRING)
                stoa__unpack_number(field, rounded, *cells, element);
            else if (!unpack_text(job, field, *cells, element))
                return false;
            element += stoa__element_size(field->kind);
        }
    }
    return true;
}

static void forget_entities(stoa_world *world) {
    for (stoa__map *map = world->maps; map < world->maps + world->map_count; map++)
        if (map->type->role == STOA_ROLE_COMPONENT) stoa__map_clear(map);
    for (stoa__lane *lane = world->ids.lanes; lane < world->ids.lanes + world->ids.lane_count;
         lane++)
        lane->count = lane->reserved = lane->first_free = 0;
    world->ids.alive = 0;
    world->is_replica = true;
    stoa__groups_clear(&world->groups);
}

static bool widen_lane(applier *job, stoa__lane *lane, uint32_t count) {
    uint32_t capacity = lane->capacity;
    if (count > capacity && job->replicator->slots_reserved + count - capacity > MOST_SLOTS)
        return stoa_fail(job->err, STOA_ERR_LIMIT, "its ids span more than %d slots", MOST_SLOTS);
    if (!stoa__lane_reserve(lane, count)) return stoa_fail_memory(job->err);
    job->replicator->slots_reserved += lane->capacity - capacity;
    memset(lane->records + lane->count, 0, (count - lane->count) * sizeof *lane->records);
    lane->count = lane->reserved = count;
    return true;
}

static bool bring_to_life(applier *job, stoa_entity id) {
    stoa__ids *ids = &job->world->ids;
    if (stoa__ids_find(ids, id)) return true;
    stoa__lane *lane = stoa__ids_open_lane(ids, stoa__lane_of(id));
    if (!lane) return stoa_fail_memory(job->err);
    uint32_t slot = stoa__slot_of(id), generation = stoa__generation_of(id);
    if (slot >= lane->count && !widen_lane(job, lane, slot + 1)) return false;
    if (generation % 2 == 0 || lane->records[slot].generation)
        return stoa_fail(job->err, STOA_ERR_BAD_DATA, "the entity %s cannot be alive",
                         stoa_entity_name(id).text);
    lane->records[slot].generation = generation;
    ids->alive++;
    return true;
}

static bool apply_row(applier *job, stoa__replicated_type *entry, const uint64_t *row,
                      bool rounded) {
    const stoa_type *type = entry->type;
    stoa_scope *scope = stoa_scope_of(job->world);
    if (type->role == STOA_ROLE_EVENT && stoa__key_place(row[0]) <= entry->serial) return true;
    if (!unpack(job, type, row + 1, rounded)) return false;
    if (type->role == STOA_ROLE_EVENT) {
        entry->serial = stoa__key_place(row[0]);
        stoa_scope_emit(scope, type, job->value);
    } else if (type->role == STOA_ROLE_SINGLETON) {
        memcpy(stoa_scope_write_all(scope, type, NULL), job->value, type->size);
    } else {
        if (!bring_to_life(job, stoa__entity_of(row[0]))) return false;
        stoa_scope_add(scope, stoa__entity_of(row[0]), type, job->value);
    }
    return true;
}

static bool apply_sheet(applier *job, stoa__replicated_type *entry, const stoa__sheet *sheet,
                        bool rounded) {
    for (uint32_t i = 0; i < stoa__rows_in(sheet); i++)
        if (!apply_row(job, entry, stoa__row(sheet, i), rounded))
            return stoa_fail_in(job->err, "%s", stoa_type_name(entry->type));
    return true;
}

bool stoa_replicator_apply(stoa_replicator *replicator, const stoa_capture *capture, uint64_t tick,
                           stoa_world *replica, stoa_error *err) {
    applier job = {replicator, replica, capture->sheets[STOA__TEXT_SHEET],
                   malloc(replicator->largest_value + 1), .err = err};
    if (!job.value) return stoa_fail_memory(err);
    forget_entities(replica);
    replica->tick = tick;
    bool applied = true;
    for (uint32_t i = 0; applied && i < replicator->type_count; i++) {
        stoa__replicated_type *entry = &replicator->types[i];
        applied = apply_sheet(&job, entry, capture->sheets[stoa__common_sheet(i)], true) &&
                  apply_sheet(&job, entry, capture->sheets[stoa__own_sheet(replicator, i)], false);
    }
    if (job.holds_frames) replica->hold_frames(replica->runner, false);
    free(job.value);
    return applied && stoa_world_check(replica, err);
}
