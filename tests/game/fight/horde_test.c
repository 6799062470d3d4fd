// A horde that fights, and is large enough for its systems to be cut into many chunks, gives the
// same state on any threads.
#include "headless.h"
#include "ring.h"
#include "sampling.h"

#include <stoa/clock.h>
#include <stoa/profile.h>

#include <errno.h>
#include <signal.h>
#include <sys/time.h>

enum {
    SPACING = 112, // Map units between monsters.
    MAX_TICKS = 350,
    DELAY_INTERVAL_US = 1000,
};

typedef struct battle {
    uint64_t hashes[MAX_TICKS];
    size_t infighting; // Wounds that neither came from the player nor went to it.
} battle;

static uint32_t battle_ticks(void) {
    return test_full() ? MAX_TICKS : 60;
}

// Eight kinds in equal numbers, among pillars.
static const char *write_hall(int side) {
    static const char *const kinds[] = {"zombie",    "serpentipede",  "flesh_worm",
                                        "trilobite", "necromancer",   "octaminator",
                                        "matribite", "minigun_zombie"};
    int edge = side * SPACING / 2;
    const char *text = stoa_arena_print(
        &ring.folder.arena,
        "items:\n- {box: [%d, %d, %d, %d], ceiling: 256}\n- start: 1\n"
        "- {box: [-16, -16, 16, 16], solid: true, at: [%d, %d],\n"
        "   repeat: [{count: %d, step: [%d, 0, 0]}, {count: %d, step: [0, %d, 0]}]}\n",
        -edge, -edge, edge, edge, 3 * SPACING - edge, 3 * SPACING - edge, side / 8, 8 * SPACING,
        side / 8, 8 * SPACING);
    for (int i = 0; i < 8; i++)
        text = stoa_arena_print(
            &ring.folder.arena,
            "%s- {actor: %s, at: [%d, %d],\n"
            "   repeat: [{count: %d, step: [%d, 0, 0]}, {count: %d, step: [0, %d, 0]}]}\n",
            text, kinds[i], SPACING / 2 + i * SPACING - edge, SPACING / 2 - edge, side / 8,
            8 * SPACING, side, SPACING);
    return test_scratch_text(&ring.folder, "hall.yaml", text);
}

// The shots wake the whole hall.
static bool turn_and_fire(stoa_world *world, void *context) {
    (void)context;
    *stoa_write_all(world, stoa_input, NULL) =
        (stoa_input){.yaw = (float)stoa_world_tick(world), .fire = true};
    return true;
}

static bool note_tick(stoa_world *world, void *context) {
    battle *seen = context;
    seen->hashes[stoa_world_tick(world) - 1] = stoa_world_hash(world);
    stoa_entity player = stoa_find_player(world, 0);
    size_t count;
    const stoa_wound *wounds = stoa_events(world, stoa_wound, &count);
    for (size_t i = 0; i < count; i++)
        seen->infighting +=
            !stoa_same_entity(wounds[i].to, player) && !stoa_same_entity(wounds[i].from, player);
    return true;
}

static void delay_this_thread(int signal) {
    (void)signal;
    int kept = errno;
    stoa_clock_sleep(stoa_clock_now() % 300000);
    errno = kept;
}

// The profiling timer interrupts whichever thread is running, wherever that is in its work.
static void set_delays(bool on) {
    struct timeval interval = {.tv_usec = on ? DELAY_INTERVAL_US : 0};
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = delay_this_thread, .sa_flags = SA_RESTART},
              NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_interval = interval, .it_value = interval},
              NULL);
}

// Runs the hall from its start. Returns the profile, whose names last as long as ring.game.
static const stoa_profile *fight(const char *layout, uint32_t workers, battle *seen) {
    stoa_error err;
    ring.given.threads = workers;
    stoa_session_close(ring.game);
    ring.game = stoa_session_open(&ring.given,
                                  &(stoa_scenario){.map = "hall", .skill = 4, .god = true}, &err);
    cr_assert(ring.game, "%s", err.message);
    stoa_runner *runner = start_engines(
        ring.game, layout, (stoa_runner_desc){.headless = true, .profile = true}, &err);
    stoa_run_desc run = {.ticks = battle_ticks(),
                         .before_tick = turn_and_fire,
                         .after_tick = note_tick,
                         .context = seen};
    set_delays(true);
    bool ran = runner && stoa_runner_run(runner, &run, &err);
    set_delays(false);
    cr_assert(ran, "%s", err.message);
    const stoa_profile *profile = stoa_profile_report(runner, &ring.folder.arena, NULL);
    stoa_runner_destroy(runner);
    cr_expect_eq(profile->workers, workers);
    return profile;
}

static const char *scatter(const stoa_profile *profile, test_random *random) {
    static const char *const rests[] = {"main", "own", "rest\nbalance: true"};
    stoa_arena *arena = &ring.folder.arena;
    const char *lists[] = {"", "", ""};
    for (uint32_t i = 0; i < profile->system_count; i++) {
        const char *name = profile->systems[i].name;
        uint32_t engine = test_below(random, 4);
        if (engine < 3 && *name != '(')
            lists[engine] = stoa_arena_print(arena, "%s%s, ", lists[engine], name);
    }
    return stoa_arena_print(arena, "engines: {a: [%s], b: [%s], c: [%s]}\nsimulation: %s", lists[0],
                            lists[1], lists[2], rests[test_below(random, 3)]);
}

RING_TEST(horde, has_the_same_hashes_for_any_workers_under_random_layouts_and_delays) {
    static const uint32_t worker_counts[] = {2, 3, 16, 1};
    ring.given.files = (word_list){{write_hall(test_full() ? 80 : 56)}, 1};
    battle serial = {0};
    const stoa_profile *profile = fight("single", 1, &serial);
    cr_expect_gt(serial.infighting, 0);
    test_random random = {17};
    for (uint32_t round = 0; round < (test_full() ? 16 : 4); round++) {
        battle threaded = {0};
        const char *layout = scatter(profile, &random);
        uint32_t workers = worker_counts[round % 4], tick = 0;
        profile = fight(test_scratch_text(&ring.folder, "layout.yaml", layout), workers, &threaded);
        while (tick < battle_ticks() && threaded.hashes[tick] == serial.hashes[tick]) tick++;
        cr_assert_eq(tick, battle_ticks(), "tick %u differs with %u workers under\n%s", tick,
                     workers, layout);
    }
}
