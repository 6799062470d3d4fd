// The rules of a tick, with no runner.
#include "colony.h"
#include "expect.h"

typedef struct notes {
    stoa_entity entity;
    size_t counts[4]; // By tick.
    uint64_t draws[4];
} notes;

static notes *notes_of(const stoa_tick *tick) {
    return stoa_tick_context(tick);
}

static void spawn_one(stoa_tick *tick) {
    stoa_entity id = notes_of(tick)->entity = stoa_spawn(tick);
    stoa_add(tick, id, scent, 1);
}

static void count_scents(stoa_tick *tick) {
    stoa_read_all(tick, scent, &notes_of(tick)->counts[stoa_tick_number(tick)]);
}

Test(system, commands_wait_for_a_merge_point) {
    notes spawner = {0}, before = {0}, after = {0};
    stoa_world *world = WORLD_WITH(scent);
    ADD_SYSTEM(world, "spawn", spawn_one, &spawner);
    ADD_SYSTEM(world, "before", count_scents, &before, .reads = {STOA_TYPES(scent)});
    ADD_SYSTEM(world, "after", count_scents, &after, .reads = {STOA_TYPES(scent)},
               .merge_before = true);
    step_world(world, 2);
    cr_expect(before.counts[0] == 0 && before.counts[1] == 1);
    cr_expect(after.counts[0] == 1 && after.counts[1] == 2);
    cr_expect(stoa_alive(world, spawner.entity));
    stoa_world_destroy(world);
}

static void destroy_it(stoa_tick *tick) {
    stoa_destroy(tick, notes_of(tick)->entity);
}

static void add_to_it(stoa_tick *tick) {
    stoa_add(tick, notes_of(tick)->entity, sick, 0);
}

Test(system, destroy_wins_in_either_order_even_over_a_spawn_of_this_tick) {
    for (int order = 0; order < 2; order++) {
        notes shared = {0};
        stoa_world *world = WORLD_WITH(scent, sick);
        ADD_SYSTEM(world, "spawn", spawn_one, &shared);
        ADD_SYSTEM(world, "one", order ? destroy_it : add_to_it, &shared);
        ADD_SYSTEM(world, "other", order ? add_to_it : destroy_it, &shared);
        step_world(world, 3);
        size_t marked;
        stoa_read_all(world, sick, &marked);
        cr_expect(marked == 0 && stoa_world_entities(world) == 0);
        stoa_world_destroy(world);
    }
}

static void count_bites(stoa_tick *tick) {
    stoa_events(tick, bite, &notes_of(tick)->counts[stoa_tick_number(tick)]);
}

static void bite_once(stoa_tick *tick) {
    if (stoa_tick_number(tick) == 0) stoa_emit(tick, bite, .depth = 1);
    count_bites(tick);
}

Test(system, an_event_reaches_each_system_once) {
    notes earlier = {0}, sender = {0}, later = {0};
    stoa_world *world = WORLD_WITH(bite);
    ADD_SYSTEM(world, "earlier", count_bites, &earlier, .reads = {STOA_TYPES(bite)});
    ADD_SYSTEM(world, "sender", bite_once, &sender, .writes = {STOA_TYPES(bite)});
    ADD_SYSTEM(world, "later", count_bites, &later, .reads = {STOA_TYPES(bite)});
    step_world(world, 1);
    for (int i = 0; i < 10; i++) stoa_emit(world, bite, .depth = 2);
    step_world(world, 3);
    cr_expect_arr_eq(earlier.counts, ((size_t[]){0, 11, 0, 0}), sizeof earlier.counts);
    cr_expect_arr_eq(sender.counts, ((size_t[]){0, 11, 0, 0}), sizeof sender.counts);
    cr_expect_arr_eq(later.counts, ((size_t[]){1, 10, 0, 0}), sizeof later.counts);
    stoa_world_destroy(world);
}

static void draw(stoa_tick *tick) {
    notes_of(tick)->draws[stoa_tick_number(tick)] = stoa_random_bits(stoa_tick_random(tick));
    notes_of(tick)->entity = stoa_spawn(tick);
}

static bool on_odd_ticks(const stoa_tick *tick) {
    return stoa_tick_number(tick) % 2;
}

static notes run_dice(uint64_t seed, bool with_neighbour, bool (*when)(const stoa_tick *)) {
    notes dice = {0}, neighbour = {0};
    stoa_world *world = stoa_world_create(&(stoa_world_desc){.seed = seed}, NULL);
    if (with_neighbour) ADD_SYSTEM(world, "neighbour", draw, &neighbour);
    ADD_SYSTEM(world, "dice", draw, &dice, .when = when);
    step_world(world, 4);
    cr_expect_neq(dice.draws[1], neighbour.draws[1]);
    stoa_world_destroy(world);
    return dice;
}

Test(system, random_numbers_and_ids_belong_to_a_name) {
    notes alone = run_dice(1, false, NULL), crowded = run_dice(1, true, NULL);
    cr_expect_arr_eq(&alone, &crowded, sizeof alone);
    cr_expect_neq(alone.draws[0], alone.draws[1]);
    cr_expect_neq(alone.draws[0], run_dice(2, false, NULL).draws[0]);
}

Test(system, a_run_condition_skips_ticks) {
    notes always = run_dice(1, false, NULL), sometimes = run_dice(1, false, on_odd_ticks);
    for (int i = 0; i < 4; i++) cr_expect_eq(sometimes.draws[i], i % 2 ? always.draws[i] : 0);
}

Test(system, random_numbers_are_even_and_within_their_bounds) {
    stoa_random random = stoa_random_stream(1, "test", 0);
    int dice[6] = {0}, halves[2] = {0};
    for (int i = 0; i < 60000; i++) {
        dice[stoa_random_below(&random, 6)]++;
        float number = stoa_random_between(&random, -2, 6);
        if (number >= -2 && number <= 6) halves[number > 2]++;
    }
    for (int i = 0; i < 6; i++) cr_expect(dice[i] > 9600 && dice[i] < 10400);
    cr_expect(halves[0] + halves[1] == 60000 && halves[0] > 29500 && halves[1] > 29500);
}

static void spawn_in_span(stoa_tick *tick, const stoa_query *span, void *argument) {
    (void)span, (void)argument;
    stoa_spawn(tick);
}

static const char *const trespasses[] = {
    "system rogue: it reads scent without declaring that",
    "system rogue: it writes place without declaring that",
    "system rogue: it reads scent without",
    "system rogue: it writes place without",
    "system rogue: it reads weather without",
    "system rogue: it writes bite without",
    "system rogue: it reads bite without",
    "system rogue: scent is not in the query",
    "system rogue: it spawns inside stoa_parallel_each",
};

static void trespass(stoa_tick *tick) {
    stoa_query query = stoa_each(tick, place), fresh = query;
    stoa_next_span(&query);
    switch (*(size_t *)stoa_tick_context(tick)) {
    case 0: stoa_read(tick, query.ids[0], scent); break;
    case 1: stoa_write(tick, query.ids[0], place)->at.x = 1; break;
    case 2: stoa_each(tick, place, scent); break;
    case 3: stoa_span_write(&query, place)->at.x = 1; break;
    case 4: stoa_read_singleton(tick, weather); break;
    case 5: stoa_emit(tick, bite, .depth = 1); break;
    case 6: stoa_events(tick, bite, NULL); break;
    case 7: stoa_span_read(&query, scent); break;
    default: stoa_parallel_each(tick, fresh, 0, spawn_in_span, NULL);
    }
}

Test(system, undeclared_access_names_the_system_and_the_type) {
    for (size_t i = 0; i < sizeof trespasses / sizeof *trespasses; i++) {
        stoa_world *world = WORLD_WITH(place, scent, weather, bite);
        stoa_add(world, stoa_spawn(world), place, .at.x = 0);
        ADD_SYSTEM(world, "rogue", trespass, &i, .reads = {STOA_TYPES(place)});
        EXPECT_FAILURE(stoa_world_step(world, &err), trespasses[i]);
        stoa_world_destroy(world);
    }
}

Test(system, a_contradictory_desc_is_refused) {
    static const struct {
        stoa_system_desc desc;
        const char *message;
    } cases[] = {
        {{.name = "idle"}, "needs a name and a function"},
        {{.name = "BLOW", draw}, "system BLOW: another system has this name"},
        {{.name = "a", draw, .beside = "later"}, "beside later, which is not an earlier"},
        {{.name = "a", draw, .writes = {STOA_TYPES(orders)}}, "no system can write the input"},
        {{.name = "a", draw, .presentation = true, .writes = {STOA_TYPES(place)}}, "cannot change"},
        {{.name = "a", draw, .presentation = true, .reads = {STOA_TYPES(scent)}}, ".snapshot"},
    };
    const colony_desc desc = {0};
    stoa_world *world = colony_create(&desc);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        EXPECT_FAILURE(stoa_world_add_system(world, &cases[i].desc, &err), cases[i].message);
    stoa_world_destroy(world);
}
