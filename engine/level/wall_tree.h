// Walls in loop order lie close together, so the boxes of single walls and of aligned runs of 16,
// 256 and so on make a tree that needs no pointers. A search tries four boxes at a time.
#pragma once

#include <stoa/internal/lanes.h>
#include <stoa/level.h>

enum {
    TREE_TIERS = 6,
    RUN_BITS = 4,
    MOST_ROOTS = 64, // The bits of a mask.
};

typedef enum box_edge {
    WEST,
    SOUTH,
    EAST,
    NORTH,
} box_edge;

typedef struct four_boxes {
    stoa__float4 edges[4];
} four_boxes;

typedef struct wall_tree {
    four_boxes *tiers[TREE_TIERS];
} wall_tree;

typedef struct wall_range {
    uint32_t first, end; // It is empty unless first is below end.
} wall_range;

// Which of the boxes may hold something that is wanted.
typedef stoa__mask4 box_test(const four_boxes *boxes, const void *query);

typedef struct wall_search {
    wall_range range;
    uint32_t tier, top;
    uint32_t first[TREE_TIERS];   // The box of each mask's lowest bit.
    uint64_t pending[TREE_TIERS]; // Boxes that have passed, and are yet to be visited.
} wall_search;

// Tests the boxes of a tier, from `first` to `last`, that hold walls of the range.
static inline __attribute__((always_inline)) void test_boxes(wall_search *search,
                                                             const wall_tree *tree, uint32_t first,
                                                             uint32_t last, box_test *test,
                                                             const void *query) {
    uint32_t tier = search->tier, lowest = search->range.first >> tier * RUN_BITS;
    uint32_t highest = (search->range.end - 1) >> tier * RUN_BITS;
    first = first > lowest ? first : lowest;
    last = last < highest ? last : highest;
    uint32_t base = first / 4 * 4;
    uint64_t passed = 0;
    for (uint32_t at = base; at <= last; at += 4)
        passed |= (uint64_t)stoa__mask_bits(test(&tree->tiers[tier][at / 4], query)) << (at - base);
    search->first[tier] = base;
    search->pending[tier] =
        passed & UINT64_MAX << (first - base) & UINT64_MAX >> (MOST_ROOTS - 1 - (last - base));
}

static inline __attribute__((always_inline)) void begin_search(wall_search *search,
                                                               const wall_tree *tree,
                                                               wall_range range, box_test *test,
                                                               const void *query) {
    search->range = range;
    search->tier = search->top = 0;
    search->pending[0] = 0;
    if (range.first >= range.end) return;
    for (uint32_t first = range.first, last = range.end - 1; last - first / 4 * 4 >= MOST_ROOTS;
         first >>= RUN_BITS, last >>= RUN_BITS)
        search->tier = ++search->top;
    test_boxes(search, tree, 0, UINT32_MAX, test, query);
}

// The next wall in order whose box passes, or STOA_NONE. The query may narrow between calls.
static inline __attribute__((always_inline)) uint32_t
next_in_search(wall_search *search, const wall_tree *tree, box_test *test, const void *query) {
    for (;;) {
        uint64_t *pending = &search->pending[search->tier];
        if (!*pending) {
            if (search->tier == search->top) return STOA_NONE;
            search->tier++;
            continue;
        }
        uint32_t box = search->first[search->tier] + (uint32_t)__builtin_ctzll(*pending);
        *pending &= *pending - 1;
        if (!search->tier) return box;
        search->tier--;
        test_boxes(search, tree, box << RUN_BITS, ((box + 1) << RUN_BITS) - 1, test, query);
    }
}
