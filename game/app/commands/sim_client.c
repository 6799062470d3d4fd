// `stoa sim --connect`: a client with no window, which plays in real time.
#include "cli/report.h"
#include "commands/commands.h"
#include "commands/sim.h"
#include "headless.h"
#include "net/net.h"
#include "net/player_key.h"

#include <stoa/private/interrupt.h>

enum {
    POLLS_A_SECOND = 200 // Fewer than a window's, so that one machine can run many.
};

typedef struct visit {
    const options *given;
    stoa_client *client;
    stoa_session *game;
    pilot player; // If that is the input.
    uint64_t ticks;
    progress meter;
    uint64_t began, tick_began, busy; // By stoa_clock_now; and nanoseconds in ticks.
} visit;

static void print_notices(visit *stay) {
    for (char line[STOA_NOTICE_SIZE]; stoa_client_next_notice(stay->client, line);) {
        progress_hide(&stay->meter);
        report("%s", line);
    }
}

static bool has_ended(const visit *stay) {
    return stay->ticks >= stay->given->until || stoa_interrupted();
}

static bool begin_tick(stoa_world *world, void *context) {
    visit *stay = context;
    stay->tick_began = stoa_clock_now();
    stoa_write_all(world, stoa_input, NULL)[stay->game->start.slot] =
        headless_input(stay->given->input, &stay->player, world, stay->ticks);
    return feed_server(stay->client, stay->game);
}

static bool end_tick(stoa_world *world, void *context) {
    (void)world;
    visit *stay = context;
    print_notices(stay);
    stay->ticks = stoa_client_stats_of(stay->client).ticks;
    stay->busy += stoa_clock_now() - stay->tick_began;
    progress_show(&stay->meter, stay->game->map->name, stay->ticks);
    return !has_ended(stay);
}

static bool play_level(visit *stay, stoa_error *err) {
    const options *given = stay->given;
    stoa_session *game = join_level(given, stay->client, err);
    if (!game) return false;
    stoa_session_close(stay->game);
    stay->game = game;
    if (given->input.bot && !pilot_begin(&stay->player, game, game->start.slot, err)) return false;
    stoa_runner *runner = start_engines(game, given->layouts.words[0], (stoa_runner_desc){0}, err);
    stoa_run_desc run = {.real_time = true,
                         .frame_rate = POLLS_A_SECOND,
                         .before_tick = begin_tick,
                         .after_tick = end_tick,
                         .context = stay};
    bool ran = runner && stoa_runner_run(runner, &run, err);
    progress_hide(&stay->meter);
    stoa_runner_destroy(runner);
    pilot_release(&stay->player);
    return ran;
}

static bool play_levels(visit *stay, stoa_error *err) {
    while (!stay->game || !has_ended(stay)) {
        stoa_client_receive(stay->client);
        print_notices(stay);
        stoa_client_status status = stoa_client_status_of(stay->client, err);
        if (status == STOA_CLIENT_ENDED) return false;
        if (status == STOA_CLIENT_OFFERED && !play_level(stay, err)) return false;
        if (status != STOA_CLIENT_CONNECTING) continue;
        if (stoa_interrupted()) break;
        stoa_clock_sleep(STOA_SECOND / POLLS_A_SECOND);
    }
    if (!stay->game) stoa_fail(err, STOA_ERR_IO, "interrupted");
    return stay->game;
}

static bool report_visit(const visit *stay, stoa_error *err) {
    stoa_client_stats figures = stoa_client_stats_of(stay->client);
    double seconds = (double)(stoa_clock_now() - stay->began) / STOA_SECOND;
    json_t *network = json_pack(
        "{s:i, s:I, s:I, s:I, s:I, s:I, s:I}", "slot", (int)stay->game->start.slot,
        "bytes_per_second", (json_int_t)((double)figures.bytes_received / seconds), "ms_round_trip",
        (json_int_t)figures.round_trip, "states", (json_int_t)figures.states, "ticks_filled",
        (json_int_t)figures.ticks_filled, "ticks_starved", (json_int_t)figures.ticks_starved,
        "corrections", (json_int_t)figures.corrections);
    double ms_per_tick =
        stay->ticks ? (double)stay->busy / STOA_MILLISECOND / (double)stay->ticks : 0;
    return network ? report_sim(stay->given, stay->game, stay->ticks, ms_per_tick, network, err)
                   : stoa_fail_memory(err);
}

bool run_sim_client(const options *given, stoa_error *err) {
    hash_file hashes = {.path = given->hashes};
    stoa_defer_interrupts();
    player_key key;
    stoa_error why;
    if (!player_key_take(&key, given->name, &why)) report("warning: %s", why.message);
    stoa_client_desc desc = chosen_client(given);
    desc.key = key.text;
    desc.audit = hashes.path ? write_audit : NULL;
    desc.context = &hashes;
    visit stay = {given, stoa_client_create(&desc, err),
                  .meter = progress_begin("tick", given->until), .began = stoa_clock_now()};
    bool done = stay.client && play_levels(&stay, err) && hash_file_finish(&hashes, err) &&
                report_visit(&stay, err);
    stoa_client_destroy(stay.client);
    player_key_release(&key);
    stoa_session_close(stay.game);
    hash_file_release(&hashes);
    return done;
}
