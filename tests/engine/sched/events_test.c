#include "running.h"
#include "sampling.h"
#include "scratch.h"

#include <stoa/file.h>

#include <sched.h>
#include <stdlib.h>

typedef struct ping {
    uint64_t value;
} ping;
STOA_EVENT(ping, STOA_FIELDS(STOA_FIELD(ping, value)));

typedef struct pong {
    uint64_t value;
} pong;
STOA_EVENT(pong, STOA_FIELDS(STOA_FIELD(pong, value)));

enum {
    SYSTEMS = 12,
    TYPES = 2,
    TICKS = 12,
    CALLERS = 6, // Entities, for the systems that send from chunks.
};

enum {
    READS = 1,
    SENDS = 2,
    CHANGES = 4,
};

static const stoa_type *event_type(uint32_t number) {
    return number ? stoa_type_of(pong) : stoa_type_of(ping);
}

// One of a world's random systems.
typedef struct talker {
    uint32_t uses[TYPES];
    bool in_chunks, skips;
    uint64_t delays; // Unless 0, seeds the moments at which it yields or sleeps.
    uint64_t heard;  // A hash of every event that it has seen, in order.
} talker;

static void send_some(stoa_tick *tick, const stoa_query *span, void *argument) {
    (void)span;
    const talker *self = argument;
    for (uint32_t type = 0; type < TYPES; type++)
        for (uint32_t left = stoa_random_below(stoa_tick_random(tick), 3); left; left--) {
            uint64_t value = self->heard + stoa_random_bits(stoa_tick_random(tick));
            if (self->uses[type] & SENDS)
                stoa_scope_emit(stoa_scope_of(tick), event_type(type), &value);
        }
}

static void talk(stoa_tick *tick) {
    talker *self = stoa_tick_context(tick);
    stoa_random random = stoa_random_stream(self->delays, "delay", stoa_tick_number(tick));
    uint32_t delay = self->delays ? stoa_random_below(&random, 16) : 1;
    if (delay == 0) stoa_clock_sleep(stoa_random_below(&random, 100000));
    if (delay > 13) sched_yield();
    for (uint32_t type = 0; type < TYPES; type++) {
        size_t count = 0;
        const uint64_t *values = NULL;
        if (self->uses[type] & (READS | CHANGES))
            values = stoa_scope_read_all(stoa_scope_of(tick), event_type(type), &count);
        for (size_t i = 0; i < count; i++) self->heard = self->heard * 31 + values[i];
        if (!(self->uses[type] & CHANGES)) continue;
        uint64_t *changed = stoa_scope_write_all(stoa_scope_of(tick), event_type(type), &count);
        for (size_t i = 0; i < count; i++) changed[i] += i;
    }
    if (self->in_chunks)
        stoa_parallel_each(tick, stoa_each(tick, scent), 2, send_some, self);
    else
        send_some(tick, NULL, self);
}

static bool is_awake(const stoa_tick *tick) {
    return !((const talker *)stoa_tick_context(tick))->skips || stoa_tick_number(tick) % 3;
}

static void list_type(const stoa_type **list, const stoa_type *type) {
    while (*list) list++;
    *list = type;
}

// The same seed gives the same systems, whichever list declares their sending.
static stoa_world *create_talkers(uint64_t seed, bool use_sends, talker *talkers) {
    static const uint32_t uses[] = {0,     READS,         READS,   SENDS,          SENDS,
                                    SENDS, READS | SENDS, CHANGES, CHANGES | SENDS};
    test_random random = {seed};
    stoa_world *world = WORLD_WITH(scent, ping, pong);
    for (int i = 0; i < CALLERS; i++) stoa_add(world, stoa_spawn(world), scent, i);
    for (uint32_t i = 0; i < SYSTEMS; i++) {
        char name[16];
        snprintf(name, sizeof name, "talker%u", i);
        talker *self = &talkers[i];
        *self = (talker){.delays = use_sends ? seed * SYSTEMS + i : 0};
        self->in_chunks = !test_below(&random, 6);
        self->skips = !test_below(&random, 6);
        stoa_system_desc desc = {.name = name,
                                 .run = talk,
                                 .context = self,
                                 .reads = {STOA_TYPES(scent)},
                                 .when = is_awake};
        desc.merge_before = !test_below(&random, 20);
        desc.exclusive = !test_below(&random, 20);
        for (uint32_t type = 0; type < TYPES; type++) {
            uint32_t use = self->uses[type] = uses[test_below(&random, sizeof uses / sizeof *uses)];
            if (use & READS) list_type(desc.reads, event_type(type));
            if (use & SENDS) list_type(use_sends ? desc.sends : desc.writes, event_type(type));
            if (use & CHANGES) list_type(desc.writes, event_type(type));
        }
        add_system(world, &desc);
    }
    return world;
}

static const char *scatter_talkers(test_random *random, stoa_arena *arena) {
    uint32_t engines = test_below(random, 5), engine_of[SYSTEMS];
    for (int i = 0; i < SYSTEMS; i++) engine_of[i] = test_below(random, engines + 1);
    const char *text = test_below(random, 2) ? "simulation: own\nengines:" : "engines:";
    for (uint32_t engine = 0; engine < engines; engine++) {
        text = stoa_arena_print(arena, "%s\n  engine%u:", text, engine);
        for (int i = 0; i < SYSTEMS; i++)
            if (engine_of[i] == engine) text = stoa_arena_print(arena, "%s\n  - talker%d", text, i);
    }
    return text;
}

static char *saved_bytes(const stoa_world *world, test_scratch *scratch, size_t *size) {
    const char *path = test_scratch_path(scratch, "a.save");
    ASSERT_SUCCESS(stoa_world_save(world, path, NULL, &err));
    return stoa_file_read(path, 1 << 20, size, NULL);
}

static void expect_same_saves(const stoa_world *a, const stoa_world *b) {
    test_scratch scratch = test_scratch_create();
    size_t sizes[2];
    char *saves[] = {saved_bytes(a, &scratch, &sizes[0]), saved_bytes(b, &scratch, &sizes[1])};
    cr_expect(sizes[0] == sizes[1] && memcmp(saves[0], saves[1], sizes[0]) == 0);
    free(saves[0]);
    free(saves[1]);
    test_scratch_destroy(&scratch);
}

Test(events, sending_under_any_layout_is_seen_as_writing_on_one_thread_is) {
    test_random random = {5};
    stoa_arena arena = {0};
    for (uint32_t seed = 1; seed <= (test_full() ? 2000 : 100); seed++) {
        talker writers[SYSTEMS], senders[SYSTEMS];
        stoa_world *serial = create_talkers(seed, false, writers);
        stoa_world *world = create_talkers(seed, true, senders);
        const char *layout = scatter_talkers(&random, &arena);
        stoa_runner *runner = start_runner(world, layout, (stoa_runner_desc){.workers = 2});
        for (int tick = 0; tick < TICKS; tick += 3) {
            stoa_emit(serial, ping, seed);
            stoa_emit(world, ping, seed);
            step_world(serial, 3);
            run_ticks(runner, 3);
            cr_assert_eq(stoa_world_hash(world), stoa_world_hash(serial), "seed %u", seed);
        }
        for (int i = 0; i < SYSTEMS; i++)
            cr_assert_eq(senders[i].heard, writers[i].heard, "seed %u, talker%d", seed, i);
        if (seed % 25 == 0) expect_same_saves(world, serial);
        finish(runner, world);
        stoa_world_destroy(serial);
        stoa_arena_reset(&arena);
    }
    stoa_arena_release(&arena);
}

static void meet_three(stoa_tick *tick) {
    atomic_int *arrived = stoa_tick_context(tick);
    atomic_fetch_add(arrived, 1);
    cr_expect(reaches(arrived, 3));
}

Test(events, senders_run_beside_each_other_and_beside_an_earlier_reader) {
    atomic_int arrived = 0;
    stoa_world *world = WORLD_WITH(ping);
    ADD_SYSTEM(world, "reader", meet_three, &arrived, .reads = {STOA_TYPES(ping)});
    ADD_SYSTEM(world, "one", meet_three, &arrived, .sends = {STOA_TYPES(ping)});
    ADD_SYSTEM(world, "other", meet_three, &arrived, .sends = {STOA_TYPES(ping)});
    stoa_runner *runner = start_runner(world, "simulation: own", (stoa_runner_desc){0});
    run_ticks(runner, 1);
    finish(runner, world);
}

static void listen_for_pings(stoa_tick *tick) {
    stoa_events(tick, ping, NULL);
}

Test(events, sending_is_only_for_events_of_the_simulation_and_gives_no_right_to_read) {
    stoa_world *world = WORLD_WITH(ping);
    stoa_system_desc desc = {.name = "a", .run = listen_for_pings, .sends = {STOA_TYPES(scent)}};
    EXPECT_FAILURE(stoa_world_add_system(world, &desc, &err), "sends scent, which is not an event");
    desc.sends[0] = stoa_type_of(ping);
    desc.presentation = true;
    EXPECT_FAILURE(stoa_world_add_system(world, &desc, &err), "cannot change the world");
    desc.presentation = false;
    add_system(world, &desc);
    EXPECT_FAILURE(stoa_world_step(world, &err), "it reads ping without declaring that");
    stoa_world_destroy(world);
}
