#include "colony.h"

#include "require.h"

#include <stoa/clock.h>

#include <sched.h>
#include <string.h>

enum {
    FIRST_BEASTS = 60,
    MOST_BEASTS = 120,
    CHUNK = 16,
    SPECIES = 3,
};

static const char *const species_names[SPECIES] = {"ant", "beetle", "moth"};

static const char *species_name(void *context, uint32_t species) {
    (void)context;
    return species_names[species];
}

static bool find_species(void *context, const char *name, uint32_t *species) {
    (void)context;
    for (*species = 0; *species < SPECIES; ++*species)
        if (strcmp(species_names[*species], name) == 0) return true;
    return false;
}

// Shakes the order in which the engines reach their systems.
static void linger(const stoa_tick *tick, const char *where) {
    const colony_desc *desc = stoa_tick_context(tick);
    if (!desc->delays) return;
    stoa_random random = stoa_random_stream(desc->delays, where, stoa_tick_number(tick));
    uint32_t choice = stoa_random_below(&random, 32);
    if (choice == 0) stoa_clock_sleep(stoa_random_below(&random, 200000));
    if (choice >= 28) sched_yield();
}

static void hatch(stoa_scope *scope, stoa_random *random) {
    stoa_entity id = stoa_spawn(scope);
    float x = stoa_random_between(random, -50, 50);
    beast young = {.species = (uint8_t)stoa_random_below(random, SPECIES), .food = 40};
    snprintf(young.name, sizeof young.name, "no. %u", stoa_random_below(random, 1000));
    stoa_add(scope, id, place, {x, -x, 0});
    stoa_scope_add(scope, id, stoa_type_of(beast), &young);
    if (young.species != 0) stoa_add(scope, id, drift, {0, 1, x / 8});
    if (young.species != 1) stoa_add(scope, id, scent, x);
}

static void blow(stoa_tick *tick) {
    linger(tick, __func__);
    weather *sky = stoa_write_singleton(tick, weather);
    float gust = stoa_random_between(stoa_tick_random(tick), -1, 1);
    sky->wind = sky->wind * .9f + gust + (float)stoa_read_all(tick, orders, NULL)->fan;
}

// Before the systems that bite, so it gets the last tick's events.
static void bleed(stoa_tick *tick) {
    linger(tick, __func__);
    size_t count;
    const bite *bites = stoa_events(tick, bite, &count);
    for (size_t i = 0; i < count; i++) {
        beast *victim = stoa_write(tick, bites[i].victim, beast);
        if (victim) victim->food = victim->food * 7 / 8 - bites[i].depth;
    }
}

static bool has_room(const stoa_tick *tick) {
    return stoa_read_singleton(tick, census)->beasts < MOST_BEASTS;
}

static void breed(stoa_tick *tick) {
    linger(tick, __func__);
    int litter = stoa_read_all(tick, orders, NULL)->breed ? 9 : 2;
    while (litter--) hatch(stoa_scope_of(tick), stoa_tick_random(tick));
}

static void move_span(stoa_tick *tick, const stoa_query *span, void *argument) {
    (void)argument;
    linger(tick, stoa_random_below(stoa_tick_random(tick), 2) ? "one chunk" : "another");
    const drift *drifts = stoa_span_read(span, drift);
    place *places = stoa_span_write(span, place);
    for (size_t i = 0; i < span->count; i++) {
        places[i].at.x += drifts[i].speed.x + stoa_read_singleton(tick, weather)->wind;
        places[i].at.z += drifts[i].speed.z * stoa_tick_seconds(tick);
        uint32_t luck = stoa_random_below(stoa_tick_random(tick), 64);
        if (luck == 0) stoa_remove(tick, span->ids[i], drift);
        if (luck == 1) stoa_emit(tick, bite, span->ids[i], 1);
    }
}

static void move(stoa_tick *tick) {
    stoa_parallel_each(tick, stoa_each(tick, drift, place), CHUNK, move_span, NULL);
}

static void fade(stoa_tick *tick) {
    linger(tick, __func__);
    size_t count;
    scent *scents = stoa_write_all(tick, scent, &count);
    for (size_t i = 1; i < count; i++) scents[i].strength += scents[i - 1].strength / -3;
}

static void hunt(stoa_tick *tick) {
    linger(tick, __func__);
    for (stoa_query query = stoa_each(tick, beast, place); stoa_next_span(&query);) {
        beast *beasts = stoa_span_write(&query, beast);
        const place *places = stoa_span_read(&query, place);
        for (size_t i = 0; i < query.count; i++) {
            if (!stoa_alive(tick, beasts[i].prey))
                beasts[i].prey =
                    query.ids[stoa_random_below(stoa_tick_random(tick), (uint32_t)query.count)];
            if (stoa_read(tick, beasts[i].prey, place)->at.x > places[i].at.x)
                stoa_emit(tick, bite, beasts[i].prey, beasts[i].species);
        }
    }
}

static void infect(stoa_tick *tick) {
    linger(tick, __func__);
    for (stoa_query query = stoa_each(tick, scent); stoa_next_span(&query);) {
        const scent *scents = stoa_span_read(&query, scent);
        for (size_t i = 0; i < query.count; i++) {
            if (stoa_random_below(stoa_tick_random(tick), 8)) continue;
            if (scents[i].strength > 0) {
                stoa_add(tick, query.ids[i], sick, 0);
                stoa_add(tick, query.ids[i], drift, {(float)scents[i].strength / 64, 0, 0});
            } else {
                stoa_remove(tick, query.ids[i], sick);
            }
        }
    }
}

static void starve(stoa_tick *tick) {
    linger(tick, __func__);
    for (stoa_query query = stoa_each(tick, beast); stoa_next_span(&query);) {
        beast *beasts = stoa_span_write(&query, beast);
        for (size_t i = 0; i < query.count; i++) {
            beasts[i].food -= stoa_read(tick, query.ids[i], sick) ? 3 : 1;
            if (beasts[i].food < 0) stoa_destroy(tick, query.ids[i]);
        }
    }
}

// Spawns beside `breed`, with nothing to order the two.
static void immigrate(stoa_tick *tick) {
    linger(tick, __func__);
    hatch(stoa_scope_of(tick), stoa_tick_random(tick));
}

static void count_heads(stoa_tick *tick) {
    linger(tick, __func__);
    size_t beasts, bites;
    stoa_read_all(tick, beast, &beasts);
    stoa_events(tick, bite, &bites);
    census *counts = stoa_write_singleton(tick, census);
    *counts = (census){beasts, counts->bites + bites};
}

const char *const colony_systems[COLONY_SYSTEMS] = {
    "blow", "bleed", "breed", "move", "fade", "hunt", "infect", "starve", "immigrate", "count"};

static const stoa_system_desc systems[COLONY_SYSTEMS] = {
    {.run = blow, .writes = {STOA_TYPES(weather)}},
    {.run = bleed, .reads = {STOA_TYPES(bite)}, .writes = {STOA_TYPES(beast)}},
    {.run = breed, .when = has_room, .reads = {STOA_TYPES(census)}},
    {.run = move, .reads = {STOA_TYPES(drift, weather)}, .writes = {STOA_TYPES(place, bite)}},
    {.run = fade, .writes = {STOA_TYPES(scent)}},
    {.run = hunt, .reads = {STOA_TYPES(place)}, .writes = {STOA_TYPES(beast, bite)}},
    {.run = infect, .reads = {STOA_TYPES(scent)}, .adds = {STOA_TYPES(sick)}},
    {.run = starve,
     .merge_before = true,
     .reads = {STOA_TYPES(sick)},
     .writes = {STOA_TYPES(beast)}},
    {.run = immigrate},
    {.run = count_heads, .reads = {STOA_TYPES(beast, bite)}, .writes = {STOA_TYPES(census)}},
};

stoa_world *colony_create(const colony_desc *desc) {
    stoa_world *world = stoa_world_create(&(stoa_world_desc){.seed = desc->seed,
                                                             .input = stoa_type_of(orders),
                                                             .fingerprint = desc->fingerprint,
                                                             .rules = desc->rules},
                                          NULL);
    const stoa_asset_kind species = {
        .kind = "species", .name_of = species_name, .find = find_species, .context = NULL};
    TEST_REQUIRE(world && stoa_world_add_asset_kind(world, &species, NULL));
    for (int i = 0; i < COLONY_SYSTEMS; i++) {
        stoa_system_desc system = systems[i];
        system.name = colony_systems[i];
        system.context = (void *)desc;
        TEST_REQUIRE(stoa_world_add_system(world, &system, NULL));
    }
    stoa_random random = stoa_random_stream(desc->seed, "first beasts", 0);
    for (int i = 0; i < FIRST_BEASTS; i++) hatch(stoa_scope_of(world), &random);
    return world;
}

bool colony_give_orders(stoa_world *world, void *context) {
    (void)context;
    uint64_t tick = stoa_world_tick(world);
    *stoa_write_all(world, orders, NULL) = (orders){(int8_t)(tick % 3), tick % 5 == 0};
    return true;
}

static bool note_hash(stoa_world *world, void *hashes) {
    if (hashes) ((uint64_t *)hashes)[stoa_world_tick(world)] = stoa_world_hash(world);
    return true;
}

void colony_run(stoa_world *world, const char *layout_yaml, uint32_t workers, uint64_t ticks,
                uint64_t *hashes) {
    stoa_layout *layout = stoa_layout_parse("layout", layout_yaml, NULL);
    TEST_REQUIRE(layout);
    stoa_runner *runner = stoa_runner_create(
        world, &(stoa_runner_desc){.layout = layout, .workers = workers, .profile = true}, NULL);
    stoa_run_desc run = {
        .ticks = ticks, .before_tick = colony_give_orders, .after_tick = note_hash};
    run.context = hashes;
    TEST_REQUIRE(runner && stoa_runner_run(runner, &run, NULL));
    stoa_runner_destroy(runner);
    stoa_layout_destroy(layout);
}
