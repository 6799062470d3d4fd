// A query walks the rows of its first component: page by page, and then tail by tail. One look-up
// in each other map tells whether a whole run matches, and where it lies there. See groups.h.
#include "state.h"

const stoa_type stoa_without_reflection = {.c_name = "stoa_without"};
const stoa_type stoa_optional_reflection = {.c_name = "stoa_optional"};

typedef struct stoa__terms terms;

static const stoa_world *world_seen_by(const stoa_scope *scope) {
    return scope->tick ? scope->tick->current : scope->world;
}

// Which entities have a component changes only at a merge point, so a simulation system may exclude
// one that it has not declared.
static const stoa__map *find_map(const stoa_scope *scope, const stoa_type *type, bool excluded) {
    bool is_free = excluded && scope->tick && !scope->tick->system->desc.presentation;
    return is_free ? stoa__directory_find(&scope->world->directory, type)
                   : stoa__readable(scope, type);
}

// Adds the terms that have this mark, or with NULL none.
static bool add_terms(terms *in, const stoa_type *const *types, const stoa_type *wanted) {
    for (; *types; types++) {
        bool is_marked =
            *types == stoa_type_of(stoa_without) || *types == stoa_type_of(stoa_optional);
        const stoa_type *mark = is_marked && types[1] ? *types++ : NULL, *type = *types;
        if (mark != wanted) continue;
        if (in->count == STOA_MAX_QUERY_TYPES || type->role != STOA_ROLE_COMPONENT || !type->size) {
            stoa__complain(in->scope, STOA_ERR_USAGE,
                           "a query takes up to %d components, so not %s", STOA_MAX_QUERY_TYPES,
                           stoa_type_name(type));
            return false;
        }
        const stoa__map *map = find_map(in->scope, type, mark == stoa_type_of(stoa_without));
        if (!map && !mark) return false;
        if (!mark) in->required_types |= map->bit;
        if (map && type->keeps_order && mark != stoa_type_of(stoa_without)) in->is_unsorted = true;
        if (map && map->count && type->cosmetic) in->is_unsorted = true;
        if (map && !map->has_parents && stoa__directory_find(&in->scope->writable, type))
            in->writable |= (uint8_t)(1U << in->count);
        in->maps[in->count] = map;
        in->types[in->count++] = type;
    }
    return true;
}

stoa_query stoa_scope_query(const stoa_scope *scope, const stoa_type *const *types) {
    stoa_query query = {.internal.scope = scope};
    terms *in = &query.internal;
    bool is_sound = add_terms(in, types, NULL);
    in->required = in->count;
    is_sound = is_sound && add_terms(in, types, stoa_type_of(stoa_optional));
    in->shown = in->count;
    if (!is_sound || !add_terms(in, types, stoa_type_of(stoa_without))) return query;
    if (in->required)
        in->end = in->maps[0]->count;
    else if (in->count)
        stoa__complain(scope, STOA_ERR_USAGE, "a query needs a component that is not optional");
    in->has_sorted_tails = world_seen_by(scope)->groups.are_sorted;
    return query;
}

// Finds the entity of the first map's row in the others, or returns false if it does not match.
static inline bool find_rows(const terms *in, uint32_t row, uint32_t *rows) {
    stoa_entity entity = in->maps[0]->ids[row];
    rows[0] = row;
    for (uint32_t i = 1; i < in->count; i++) {
        rows[i] = in->maps[i] ? stoa__map_find(in->maps[i], entity) : STOA__NO_ROW;
        if (rows[i] == STOA__NO_ROW ? i < in->required : i >= in->shown) return false;
    }
    return true;
}

static inline bool may_match(const terms *in, uint64_t types) {
    return (types & in->required_types) == in->required_types;
}

// How many pages, from that of the row on and up to `most`, lie side by side as one group's.
static inline uint32_t pages_in_a_row(const stoa__map *map, uint32_t row, uint32_t most) {
    uint32_t first = row / STOA__PAGE_ROWS, count = 1;
    if (most > map->page_count - first) most = map->page_count - first;
    while (count < most && stoa__page_follows(&map->pages[first + count])) count++;
    return count;
}

// Each of these three returns the end of the run that begins at a row, and tells if it matches.

static uint32_t run_of_pages(const terms *in, uint32_t row, uint32_t *rows, bool *matches) {
    uint32_t page = row / STOA__PAGE_ROWS, count = (in->end - 1) / STOA__PAGE_ROWS + 1 - page;
    *matches = may_match(in, in->maps[0]->pages[page].types) && find_rows(in, row, rows);
    count = pages_in_a_row(in->maps[0], row, count);
    for (uint32_t i = 1; *matches && i < in->shown; i++)
        if (rows[i] != STOA__NO_ROW) count = pages_in_a_row(in->maps[i], rows[i], count);
    return (page + count) * STOA__PAGE_ROWS;
}

static uint32_t run_of_tail(terms *in, uint32_t row, uint32_t *rows, bool *matches) {
    const stoa__tail *tails = in->maps[0]->tails;
    // Only a chunk of stoa_parallel_each begins further on.
    for (uint32_t last = in->maps[0]->tail_count - 1; tails[in->tail].end <= row;) {
        uint32_t middle = (++in->tail + last) / 2;
        if (tails[in->tail].end > row) break;
        if (tails[middle].end <= row)
            in->tail = middle;
        else
            last = middle;
    }
    *matches = may_match(in, tails[in->tail].types) && find_rows(in, row, rows);
    return tails[in->tail].end;
}

static uint32_t run_of_unsorted_rows(const terms *in, uint32_t row, uint32_t *rows, bool *matches) {
    if (!(*matches = find_rows(in, row, rows))) return row + 1;
    for (uint32_t length = 1; row + length < in->end; length++) {
        stoa_entity entity = in->maps[0]->ids[row + length];
        for (uint32_t i = 1; i < in->count; i++) {
            const stoa__map *map = in->maps[i];
            bool goes_on = rows[i] == STOA__NO_ROW
                               ? !map || stoa__map_find(map, entity) == STOA__NO_ROW
                               : rows[i] + length < map->count &&
                                     stoa_same_entity(map->ids[rows[i] + length], entity);
            if (!goes_on) return row + length;
        }
    }
    return in->end;
}

bool stoa_next_span(stoa_query *query) {
    terms *in = &query->internal;
    uint32_t rows[STOA_MAX_QUERY_TYPES] = {0};
    for (uint32_t row = in->next, end; row < in->end; row = end) {
        bool matches = true;
        rows[0] = row;
        if (in->count == 1)
            end = in->end;
        else if (!in->is_unsorted && row / STOA__PAGE_ROWS < in->maps[0]->page_count)
            end = run_of_pages(in, row, rows, &matches);
        else if (!in->is_unsorted && in->has_sorted_tails)
            end = run_of_tail(in, row, rows, &matches);
        else
            end = run_of_unsorted_rows(in, row, rows, &matches);
        if (!matches) continue;
        in->next = end < in->end ? end : in->end;
        in->row = 0;
        query->count = in->next - row;
        query->ids = in->maps[0]->ids + row;
        for (uint32_t i = 0; i < in->shown; i++)
            in->values[i] = rows[i] == STOA__NO_ROW ? NULL : stoa__map_value(in->maps[i], rows[i]);
        return true;
    }
    in->next = in->end;
    query->count = 0;
    return false;
}

static void *span_values(const stoa_query *query, const stoa_type *type) {
    uint32_t term = stoa__term_of(query, type);
    if (term < query->internal.shown) return query->internal.values[term];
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
