// Lists under a runner, with workers and a presentation system on a thread of its own.
#include "caravan.h"
#include "expect.h"

#include <stdatomic.h>

typedef struct audience {
    atomic_size_t sales, wrong;
} audience;

static void watch(stoa_tick *tick) {
    audience *seen = stoa_tick_context(tick);
    size_t count;
    const sale *sales = stoa_events(tick, sale, &count);
    for (size_t i = 0; i < count; i++) {
        char cry[32];
        snprintf(cry, sizeof cry, "%u crates", sales[i].crates.count);
        seen->wrong += strcmp(stoa_string_text(sales[i].cry), cry) != 0;
        for (uint32_t k = 0; k < sales[i].crates.count; k++)
            seen->wrong += sales[i].crates.items[k].weight != (int32_t)k + 1;
    }
    seen->sales += count;
    const camel *beasts = stoa_read_all(tick, camel, &count);
    for (size_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < beasts[i].diary.count; k++)
            seen->wrong += strncmp(stoa_string_text(beasts[i].diary.items[k]), "day ", 4) != 0;
}

static bool goes_on(stoa_world *world, void *context) {
    return stoa_world_tick(world) < 150 || ((audience *)context)->sales < 100;
}

Test(lists, they_give_the_same_bits_on_any_threads_and_reach_presentation_whole) {
    audience seen = {0};
    stoa_world *world = caravan_create(64), *alone = caravan_create(64);
    ADD_SYSTEM(world, "watch", watch, &seen, .reads = {STOA_TYPES(sale)}, .presentation = true);
    stoa_layout *layout;
    stoa_runner *runner;
    ASSERT_SUCCESS(layout = stoa_layout_load("dual", &err));
    ASSERT_SUCCESS(runner = stoa_runner_create(
                       world, &(stoa_runner_desc){.layout = layout, .workers = 3}, &err));
    ASSERT_SUCCESS(
        stoa_runner_run(runner, &(stoa_run_desc){.after_tick = goes_on, .context = &seen}, &err));
    stoa_runner_destroy(runner);
    stoa_layout_destroy(layout);
    cr_expect_eq(seen.wrong, 0);
    step_world(alone, (int)stoa_world_tick(world));
    cr_expect_eq(stoa_world_hash(world), stoa_world_hash(alone));
    stoa_world_destroy(world);
    stoa_world_destroy(alone);
}
