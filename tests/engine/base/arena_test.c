#include "sampling.h"

#include <criterion/criterion.h>
#include <stoa/arena.h>

#include <malloc.h>
#include <string.h>

Test(arena, allocations_never_overlap_across_resets) {
    stoa_arena arena = {0};
    test_random random = {1};
    for (int round = 0; round < 4; round++) {
        unsigned char *rooms[200];
        size_t sizes[200];
        for (int i = 0; i < 200; i++) {
            sizes[i] = 1 + test_below(&random, i % 20 ? 2000 : 200000);
            rooms[i] = stoa_arena_take(&arena, sizes[i], 1);
            cr_assert_not_null(rooms[i]);
            memset(rooms[i], i, sizes[i]);
        }
        for (int i = 0; i < 200; i++) cr_expect(rooms[i][0] == i && rooms[i][sizes[i] - 1] == i);
        stoa_arena_reset(&arena);
    }
    stoa_arena_release(&arena);
}

Test(arena, a_reset_reuses_the_memory) {
    stoa_arena arena = {0};
    char *first = stoa_arena_print(&arena, "%s %d", "wall", 7);
    cr_expect_str_eq(first, "wall 7");
    stoa_arena_reset(&arena);
    cr_expect_eq(stoa_arena_take(&arena, 1, 1), (void *)first);
    stoa_arena_release(&arena);
}

static size_t heap_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

// As the sounds of one level after another ask of the mixer's.
Test(arena, keeps_little_more_than_its_largest_round_needs) {
    enum {
        REQUESTS = 20,
        LARGEST = 400000
    };
    stoa_arena arena = {0};
    test_random random = {1};
    size_t before = heap_in_use();
    for (uint32_t round = 0; round < 200; round++) {
        for (int i = 0; i < REQUESTS; i++)
            cr_assert(stoa_arena_take(&arena, test_below(&random, LARGEST / 2 + 1000 * round), 1));
        stoa_arena_reset(&arena);
    }
    cr_expect_leq(heap_in_use(), before + (size_t)2 * REQUESTS * LARGEST);
    stoa_arena_release(&arena);
}

Test(arena, refuses_a_size_that_overflows) {
    stoa_arena arena = {0};
    cr_expect_null(stoa_arena_take(&arena, SIZE_MAX / 2, 4));
}
