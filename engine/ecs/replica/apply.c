// From a capture to a replica. The capture may hold anything.
#include "replicator.h"

#include <stoa/list.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum {
    MOST_SLOTS = 1 << 22, // In all lanes. One id could otherwise claim 128 MiB.
    LIST_OVERHEAD = 48,   // Bytes that a list takes in the heap beside its items, about.
};

typedef struct applier {
    stoa_replicator *replicator;
    stoa_world *world;
    const stoa_capture *capture;
    bool is_own;       // The sheets in hand are the viewer's, which are not rounded.
    uint64_t place;    // Of the row in hand.
    size_t list_bytes; // So far.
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
    memcpy(element, &known->number, stoa__kind_size(field->kind));
    return true;
}

static bool unpack_text(applier *job, const stoa_field *field, uint64_t serial, char *element) {
    char text[STOA_MAX_REPLICATED_TEXT];
    stoa__text_in(job->capture->sheets[STOA__TEXT_SHEET], serial, text);
    if (field->asset) return unpack_asset(job, field, text, element);
    memcpy(element, text, strnlen(text, stoa__element_size(field) - 1));
    return true;
}

static const stoa__sheet *sheet_of(const applier *job, uint32_t layout) {
    return job->capture->sheets[job->is_own ? stoa__own_sheet(job->replicator, layout)
                                            : stoa__common_sheet(layout)];
}

// The next rows of a list's sheet, which must be of the value in hand. NULL fills err.
static const uint64_t *take_items(applier *job, uint32_t layout, uint64_t count) {
    const stoa__sheet *sheet = sheet_of(job, layout);
    uint32_t *next = &job->replicator->layouts[layout].next_row, end = stoa__rows_in(sheet);
    while (*next < end && stoa__key_place(*stoa__row(sheet, *next)) < job->place) ++*next;
    if (count > end - *next ||
        stoa__key_place(*stoa__row(sheet, *next + (uint32_t)count - 1)) != job->place) {
        stoa_fail(job->err, STOA_ERR_BAD_DATA, "a list has fewer items than its count");
        return NULL;
    }
    *next += (uint32_t)count;
    return stoa__row(sheet, *next - (uint32_t)count);
}

static bool unpack(applier *job, uint32_t layout, const uint64_t *cells, unsigned char *value);

static bool unpack_list(applier *job, uint32_t number, uint64_t count, void *member) {
    if (!count) return true;
    const stoa__row_layout *layout = &job->replicator->layouts[number];
    const uint64_t *row = take_items(job, number, count);
    if (!row) return false;
    size_t size = count * layout->value_size + layout->is_text;
    if ((job->list_bytes += size + LIST_OVERHEAD) > STOA_MAX_REPLICATED_LIST_BYTES)
        return stoa_fail(job->err, STOA_ERR_LIMIT, "the lists would take more than %d MiB",
                         STOA_MAX_REPLICATED_LIST_BYTES >> 20);
    unsigned char *items = stoa_arena_zeroed(&job->replicator->unpacked, size, 1);
    if (!items) return stoa_fail_memory(job->err);
    for (size_t i = 0; i < count; i++, row += layout->width) {
        unsigned char *item = items + i * layout->value_size;
        if (layout->is_text) memcpy(item, row + 1, sizeof *row);
        if (!unpack(job, number, row + 1, item)) return false;
    }
    if (layout->is_text) count = strlen((const char *)items) + 1;
    stoa__store_list(member, (stoa__list){.items = items, .count = (uint32_t)count});
    return true;
}

// The value starts as zeros.
static bool unpack(applier *job, uint32_t layout, const uint64_t *cells, unsigned char *value) {
    const stoa__row_layout *shape = &job->replicator->layouts[layout];
    for (uint32_t i = 0; i < shape->run_count; i++) {
        const stoa__cell_run *run = &shape->runs[i];
        char *element = (char *)value + run->offset;
        for (uint32_t left = run->elements; left--; cells++, element += run->element_size) {
            if (!run->items && !stoa__is_text(run->field))
                stoa__unpack_number(run->field, !job->is_own, *cells, element);
            else if (!(run->items ? unpack_list(job, run->items, *cells, element)
                                  : unpack_text(job, run->field, *cells, element)))
                return false;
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
                      void *value) {
    const stoa_type *type = entry->type;
    stoa_scope *scope = stoa_scope_of(job->world);
    job->place = stoa__key_place(row[0]);
    if (type->role == STOA_ROLE_EVENT && job->place <= entry->serial) return true;
    memset(value, 0, type->size);
    if (!unpack(job, entry->layout, row + 1, value)) return false;
    if (type->role == STOA_ROLE_EVENT) {
        entry->serial = job->place;
        stoa_scope_emit(scope, type, value);
    } else if (type->role == STOA_ROLE_SINGLETON) {
        stoa_scope_copy(scope, type, stoa_scope_write_all(scope, type, NULL), value);
    } else {
        if (!bring_to_life(job, stoa__entity_of(row[0]))) return false;
        stoa_scope_add(scope, stoa__entity_of(row[0]), type, value);
    }
    return true;
}

static bool apply_sheet(applier *job, stoa__replicated_type *entry, bool is_own) {
    job->is_own = is_own;
    for (uint32_t i = entry->layout; i < entry->layout_end; i++)
        job->replicator->layouts[i].next_row = 0;
    const stoa__sheet *sheet = sheet_of(job, entry->layout);
    stoa_arena_reset(&job->replicator->unpacked);
    void *value = stoa_arena_take(&job->replicator->unpacked, 1, entry->type->size);
    if (!value) return stoa_fail_memory(job->err);
    for (uint32_t i = 0; i < stoa__rows_in(sheet); i++)
        if (!apply_row(job, entry, stoa__row(sheet, i), value))
            return stoa_fail_in(job->err, "%s", stoa_type_name(entry->type));
    return true;
}

bool stoa_replicator_apply(stoa_replicator *replicator, const stoa_capture *capture, uint64_t tick,
                           stoa_world *replica, stoa_error *err) {
    applier job = {.replicator = replicator, .world = replica, .capture = capture, .err = err};
    forget_entities(replica);
    stoa__collect_lists(replica);
    replica->tick = tick;
    bool applied = true;
    for (uint32_t i = 0; applied && i < replicator->type_count; i++)
        applied = apply_sheet(&job, &replicator->types[i], false) &&
                  apply_sheet(&job, &replicator->types[i], true);
    if (job.holds_frames) replica->hold_frames(replica->runner, false);
    return applied && stoa_world_check(replica, err);
}
