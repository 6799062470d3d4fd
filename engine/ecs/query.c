#include "state.h"

stoa_query stoa_scope_query(const stoa_scope *scope, const stoa_type *const *types) {
    stoa_query query = {.internal.scope = scope};
    const stoa__map **maps = query.internal.maps;
    uint32_t count = 0, end = 0;
    for (; types[count]; count++) {
        if (count == STOA_MAX_QUERY_TYPES || types[count]->role != STOA_ROLE_COMPONENT) {
            stoa__complain(scope, STOA_ERR_USAGE, "a query takes up to %d components, so not %s",
                           STOA_MAX_QUERY_TYPES, stoa_type_name(types[count]));
            return query;
        }
        if (!(maps[count] = stoa__readable(scope, types[count]))) return query;
        if (count == 0) end = maps[0]->count;
        if (maps[count] == maps[0]->partner && stoa__map_is_aligned(maps[0]))
            end = stoa__map_aligned_rows(maps[0]);
    }
    query.internal.map_count = count;
    query.internal.end = end;
    return query;
}

// The leading rows that are known to hold the same entities in both maps.
static uint32_t shared_rows(const stoa__map *first, const stoa__map *other) {
    return other == first->partner ? stoa__map_aligned_rows(first) : 0;
}

// Finds the entity of the first map's row in the others.
static bool find_starts(stoa_query *query, uint32_t row) {
    const stoa__map *const *maps = query->internal.maps;
    uint32_t *starts = query->internal.starts;
    starts[0] = row;
    for (uint32_t i = 1; i < query->internal.map_count; i++) {
        starts[i] =
            row < shared_rows(maps[0], maps[i]) ? row : stoa__map_find(maps[i], maps[0]->ids[row]);
        if (starts[i] == STOA__NO_ROW) return false;
    }
    return true;
}

// How far the same entities follow each other in every map.
static uint32_t measure_span(const stoa_query *query) {
    const stoa__map *const *maps = query->internal.maps;
    const uint32_t *starts = query->internal.starts;
    uint32_t map_count = query->internal.map_count, longest = query->internal.end - starts[0];
    if (map_count == 1) return longest;
    if (map_count == 2 && query->internal.end <= shared_rows(maps[0], maps[1])) return longest;
    for (uint32_t length = 1; length < longest; length++) {
        stoa_entity id = maps[0]->ids[starts[0] + length];
        for (uint32_t i = 1; i < map_count; i++) {
            uint32_t row = starts[i] + length;
            if (row == maps[i]->count || !stoa_same_entity(maps[i]->ids[row], id)) return length;
        }
    }
    return longest;
}

bool stoa_next_span(stoa_query *query) {
    for (uint32_t row = query->internal.next; row < query->internal.end; row++) {
        if (!find_starts(query, row)) continue;
        uint32_t length = measure_span(query);
        query->count = length;
        query->ids = query->internal.maps[0]->ids + row;
        query->internal.next = row + length;
        return true;
    }
    query->internal.next = query->internal.end;
    query->count = 0;
    return false;
}

static void *span_values(const stoa_query *query, const stoa_type *type) {
    for (uint32_t i = 0; i < query->internal.map_count; i++)
        if (query->internal.maps[i]->type == type)
            return stoa__map_value(query->internal.maps[i], query->internal.starts[i]);
    stoa__complain(query->internal.scope, STOA_ERR_USAGE, "%s is not in the query",
                   stoa_type_name(type));
    return stoa__stand_in(query->internal.scope, type, query->count);
}

const void *stoa_query_read(const stoa_query *query, const stoa_type *type) {
    return span_values(query, type);
}

void *stoa_query_write(const stoa_query *query, const stoa_type *type) {
    stoa__writable(query->internal.scope, type);
    return span_values(query, type);
}
