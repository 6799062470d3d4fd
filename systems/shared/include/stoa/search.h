// The bookkeeping of a cheapest-first search, Dijkstra's or A*, over numbered nodes:
//
//     stoa_search_begin(&search);
//     stoa_search_offer(&search, start, (stoa_search_label){.from = STOA_NONE}, 0);
//     for (uint32_t node; (node = stoa_search_next(&search)) != STOA_NONE;)
//         ... offer the node's neighbours ...
//
// Ties go to the lower number, so a result never depends on earlier searches.
#pragma once

#include <stoa/array.h>
#include <stoa/level.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

// The best way known to a node.
typedef struct stoa_search_label {
    uint32_t cost;
    uint32_t from, edge;     // The last step,
    uint32_t state, trigger; // and what else the caller keeps about it.
    struct {
        uint32_t round; // Of the search that wrote it. One more once the node is closed.
    } internal;
} stoa_search_label;

// {0} is ready to begin. It keeps its memory from one search to the next.
typedef struct stoa_search {
    STOA_ARRAY(stoa_search_label) labels; // By node. Only those of nodes offered mean anything.
    bool out_of_memory;                   // An offer has been lost.
    struct {
        STOA_ARRAY(uint64_t) heap;
        uint32_t round;
    } internal;
} stoa_search;

void stoa_search_begin(stoa_search *search);
void stoa_search_release(stoa_search *search);

// Keeps the label if it is the cheapest yet, and says so. `estimate` is of the cost that remains.
bool stoa_search_offer(stoa_search *search, uint32_t node, stoa_search_label label,
                       uint32_t estimate);

// Closes and returns the open node of least cost and estimate, or STOA_NONE.
uint32_t stoa_search_next(stoa_search *search);

static inline bool stoa_search_is_closed(const stoa_search *search, uint32_t node) {
    return node < search->labels.count &&
           search->labels.items[node].internal.round == search->internal.round + 1;
}

// Whether an offer at this cost would be kept. Ask before working out the rest of a label.
static inline bool stoa_search_improves(const stoa_search *search, uint32_t node, uint32_t cost) {
    if (node >= search->labels.count) return true;
    const stoa_search_label *known = &search->labels.items[node];
    return known->internal.round < search->internal.round ||
           (known->internal.round == search->internal.round && cost < known->cost);
}

STOA_END_DECLS
