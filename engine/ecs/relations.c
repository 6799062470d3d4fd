#include "state.h"

#include <stdlib.h>

enum {
    SPARE_LINKS = 64
};

typedef struct stoa__link {
    stoa_entity parent, child;
    uint32_t map;
    uint32_t next; // In its bucket, plus one.
} link;

void stoa__relations_release(stoa__relations *relations) {
    free(relations->links);
    free(relations->buckets);
    free(relations->doomed.bytes);
}

static uint32_t *bucket_of(const stoa__relations *relations, stoa_entity parent) {
    return &relations
                ->buckets[(parent.bits * 0x9e3779b97f4a7c15U >> 32) * relations->capacity >> 32];
}

// {0} if it has none.
static stoa_entity parent_of(const stoa__map *map, stoa_entity child) {
    stoa_entity parent = {0};
    uint32_t row = stoa__map_find(map, child);
    if (row != STOA__NO_ROW)
        memcpy(&parent, (char *)stoa__map_value(map, row) + map->parent_offset, sizeof parent);
    return parent;
}

static void add_link(stoa__relations *relations, const stoa__map *map, stoa_entity child) {
    stoa_entity parent = parent_of(map, child);
    if (!parent.bits) return;
    uint32_t *bucket = bucket_of(relations, parent);
    relations->links[relations->count++] = (link){parent, child, map->number, *bucket};
    *bucket = relations->count;
}

void stoa__relations_note(stoa_world *world, const stoa__map *map, stoa_entity child) {
    stoa__relations *relations = &world->relations;
    if (relations->count == relations->capacity) stoa__relations_expire(relations);
    if (!relations->is_stale) add_link(relations, map, child);
}

static bool refresh(stoa_world *world) {
    stoa__relations *relations = &world->relations;
    if (!relations->is_stale) return true;
    uint32_t children = 0;
    for (const stoa__map *map = world->maps; map < world->maps + world->map_count; map++)
        if (map->has_parents) children += map->count;
    size_t capacity = 2 * (size_t)children + SPARE_LINKS;
    link *links = realloc(relations->links, capacity * sizeof *links);
    if (links) relations->links = links;
    uint32_t *buckets = realloc(relations->buckets, capacity * sizeof *buckets);
    if (buckets) relations->buckets = buckets;
    if (!links || !buckets) return false;
    memset(buckets, 0, capacity * sizeof *buckets);
    relations->capacity = (uint32_t)capacity;
    relations->count = relations->checked = 0;
    for (const stoa__map *map = world->maps; map < world->maps + world->map_count; map++)
        for (uint32_t row = 0; map->has_parents && row < map->count; row++)
            add_link(relations, map, map->ids[row]);
    relations->is_stale = false;
    return true;
}

static bool doom_if_linked(stoa_world *world, const link *to) {
    return !stoa_same_entity(parent_of(&world->maps[to->map], to->child), to->parent) ||
           stoa__buffer_append(&world->relations.doomed, &to->child, sizeof to->child);
}

static bool doom_children(stoa_world *world, stoa_entity parent) {
    stoa__relations *relations = &world->relations;
    for (uint32_t *next = bucket_of(relations, parent); *next;) {
        link *found = &relations->links[*next - 1];
        if (!stoa_same_entity(found->parent, parent)) {
            next = &found->next;
            continue;
        }
        if (!doom_if_linked(world, found)) return false;
        *next = found->next;
    }
    return true;
}

static int by_id(const void *first, const void *second) {
    uint64_t a = ((const stoa_entity *)first)->bits, b = ((const stoa_entity *)second)->bits;
    return (a > b) - (a < b);
}

// A generation at a time, each in order of id, so that the order of the links does not show.
static bool destroy_doomed(stoa_world *world) {
    stoa__buffer *doomed = &world->relations.doomed;
    const size_t size = sizeof(stoa_entity);
    for (size_t at = 0, end = 0; at < doomed->size; at += size) {
        if (at == end) {
            end = doomed->size;
            qsort(doomed->bytes + at, (end - at) / size, size, by_id);
        }
        stoa_entity next = *(const stoa_entity *)(doomed->bytes + at);
        if (!stoa__destroy_rows(world, next) || !doom_children(world, next)) return false;
    }
    return true;
}

bool stoa__destroy_with_children(stoa_world *world, stoa_entity entity) {
    stoa__relations *relations = &world->relations;
    if (!relations->count && !relations->is_stale) return stoa__destroy_rows(world, entity);
    if (!stoa__ids_find(&world->ids, entity)) return true;
    relations->doomed.size = 0;
    return refresh(world) && stoa__destroy_rows(world, entity) && doom_children(world, entity) &&
           destroy_doomed(world);
}

bool stoa__destroy_orphans(stoa_world *world) {
    stoa__relations *relations = &world->relations;
    if (!refresh(world)) return false;
    relations->doomed.size = 0;
    for (; relations->checked < relations->count; relations->checked++) {
        const link *next = &relations->links[relations->checked];
        if (!stoa__ids_find(&world->ids, next->parent) && !doom_if_linked(world, next))
            return false;
    }
    return destroy_doomed(world);
}
