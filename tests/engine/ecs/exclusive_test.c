#include <criterion/criterion.h>
#include <stoa/save.h>
#include <stoa/system.h>

#include <string.h>

typedef struct knock {
    int32_t strength;
} knock;
STOA_EVENT(knock, STOA_FIELDS(STOA_FIELD(knock, strength)));

static void send_knock(stoa_tick *tick) {
    if (!stoa_tick_number(tick)) stoa_emit(tick, knock, 1);
}

static void count_knocks(stoa_tick *tick) {
    size_t count;
    stoa_events(tick, knock, &count);
    *(size_t *)stoa_tick_context(tick) += count;
}

static stoa_world *create(const char *sender, const char *formerly, void *heard) {
    stoa_world *world = stoa_world_create(NULL, NULL);
    stoa_system_desc sends = {
        .name = sender, .run = send_knock, .exclusive = true, .formerly = formerly};
    stoa_system_desc hears = {
        .name = "hears", .run = count_knocks, .context = heard, .reads = {STOA_TYPES(knock)}};
    cr_assert(stoa_world_add_system(world, &sends, NULL) &&
              stoa_world_add_system(world, &hears, NULL));
    return world;
}

Test(exclusive, it_touches_any_registered_type_but_no_other) {
    size_t heard = 0;
    stoa_error err;
    stoa_world *world = create("sends", NULL, &heard);
    cr_expect(stoa_world_step(world, &err), "%s", err.message);
    cr_expect_eq(heard, 1);
    stoa_world_destroy(world);

    world = stoa_world_create(NULL, NULL);
    stoa_system_desc sends = {.name = "sends", .run = send_knock, .exclusive = true};
    cr_assert(stoa_world_add_system(world, &sends, NULL));
    cr_expect(!stoa_world_step(world, &err) && strstr(err.message, "knock is not registered"));
    stoa_world_destroy(world);
}

Test(exclusive, an_event_from_a_system_that_was_replaced_is_not_heard_twice) {
    size_t heard = 0;
    stoa_error err;
    stoa_world *old = create("knocker", NULL, &heard),
               *now = create("sends", "porter knocker", &heard);
    cr_assert(stoa_world_step(old, NULL));
    cr_assert(stoa_world_copy(now, old, &err), "%s", err.message);
    cr_assert(stoa_world_step(now, NULL));
    cr_expect_eq(heard, 1);
    stoa_world_destroy(old);
    stoa_world_destroy(now);
}
