#include "cli/outputs.h"
#include "cli/report.h"
#include "commands/commands.h"
#include "flow/flow.h"
#include "headless.h"
#include "net/saved_game.h"

#include <stoa/private/interrupt.h>

#include <inttypes.h>

typedef struct service {
    hosting host;
    saved_game kept;
    hash_file hashes;
    uint64_t ticks;
    uint64_t first_began, last_began, longest_gap; // Of ticks, by stoa_clock_now.
    uint64_t busy;                                 // Nanoseconds in ticks.
} service;

static void log_line(void *context, const char *line) {
    (void)context;
    report("%s", line);
}

static bool has_ended(const service *work) {
    uint32_t until = work->host.given->until;
    return stoa_interrupted() || (until != STOA_NONE && work->ticks >= until);
}

static void time_tick(service *work) {
    uint64_t now = stoa_clock_now();
    if (!work->ticks) work->first_began = work->last_began = now;
    if (now - work->last_began > work->longest_gap) work->longest_gap = now - work->last_began;
    work->last_began = now;
}

static bool begin_tick(stoa_world *world, void *context) {
    (void)world;
    service *work = context;
    time_tick(work);
    return hosting_begin_tick(&work->host);
}

static bool end_tick(stoa_world *world, void *context) {
    service *work = context;
    work->ticks++;
    work->busy += stoa_clock_now() - work->last_began;
    return stoa_game_goes_on(world, NULL) && !has_ended(work) && !hosting_is_deserted(&work->host);
}

static bool run_world(service *work, stoa_error *err) {
    hosting *host = &work->host;
    stoa_runner *runner =
        start_engines(host->game, host->given->layouts.words[0], (stoa_runner_desc){0}, err);
    stoa_run_desc run = {
        .real_time = true, .before_tick = begin_tick, .after_tick = end_tick, .context = work};
    bool ran = runner && stoa_runner_run(runner, &run, err);
    stoa_runner_destroy(runner);
    if (ran && host->problem.code) *err = host->problem;
    return ran && !host->problem.code;
}

// The game goes on after a failure, as a later save may succeed.
static void save_in_passing(const service *work) {
    stoa_error why;
    if (!saved_game_update(&work->kept, &work->host, &why)) report("%s", why.message);
}

// The world stands still, but --until counts on.
static void await_players(service *work) {
    while (!has_ended(work) && hosting_is_deserted(&work->host)) {
        time_tick(work);
        work->ticks++;
        stoa_server_receive(work->host.server);
        stoa_clock_sleep(STOA_SECOND / STOA_TICK_RATE);
    }
}

// A world whose tick has failed is not saved: the save from the start of its level is sounder.
static bool serve(service *work, stoa_error *err) {
    hosting *host = &work->host;
    report("listening on %s", stoa_server_address(host->server).text);
    report("playing %s", host->game->map->name);
    for (await_players(work); !has_ended(work); await_players(work)) {
        uint32_t levels = host->levels;
        if (!hosting_follow_flow(host, err)) {
            save_in_passing(work);
            return false;
        }
        if (host->levels != levels) {
            save_in_passing(work);
            report("playing %s", host->game->map->name);
        }
        if (!run_world(work, err)) return false;
        if (hosting_is_deserted(host)) save_in_passing(work);
    }
    return saved_game_update(&work->kept, host, err);
}

static bool report_service(const service *work, stoa_error *err) {
    const stoa_session *game = work->host.game;
    double seconds = (double)(work->last_began - work->first_began) / STOA_SECOND;
    double rate = seconds > 0 ? (double)(work->ticks - 1) / seconds : 0;
    double ms_per_tick =
        work->ticks ? (double)work->busy / STOA_MILLISECOND / (double)work->ticks : 0;
    double ms_longest_gap = (double)work->longest_gap / STOA_MILLISECOND;
    standing rows[STOA_PLAYER_SLOTS];
    uint32_t count = list_standings(game->world, rows);
    if (work->host.given->json) {
        json_t *players = json_array();
        for (const standing *row = rows; row < rows + count; row++)
            json_array_append_new(players, json_pack("{s:o, s:I, s:I}", "name",
                                                     json_text(row->net_player.name), "frags",
                                                     (json_int_t)row->frags, "kills",
                                                     (json_int_t)row->kills));
        return report_json(json_pack("{s:I, s:o, s:f, s:f, s:f, s:o}", "tick",
                                     (json_int_t)work->ticks, "map", json_text(game->map->name),
                                     "ticks_per_second", rate, "ms_per_tick", ms_per_tick,
                                     "ms_longest_gap", ms_longest_gap, "players", players),
                           err);
    }
    printf("tick      %" PRIu64
           "\nmap       %s\nrate      %.2f ticks a second\nper tick  %.4f ms\n",
           work->ticks, stoa_escape_text(game->map->name).text, rate, ms_per_tick);
    for (const standing *row = rows; row < rows + count; row++)
        printf("player    %s: %" PRId64 " frags, %u kills\n",
               stoa_escape_text(row->net_player.name).text, row->frags, row->kills);
    return true;
}

bool run_serve(const options *given, stoa_error *err) {
    service work = {.hashes.path = given->hashes};
    stoa_defer_interrupts();
    stoa_server_desc desc = {
        .log = log_line, .audit = given->hashes ? write_audit : NULL, .context = &work.hashes};
    bool done = hosting_open(&work.host, given, desc, err) &&
                saved_game_open(&work.kept, &work.host, err) &&
                (!work.kept.lock ||
                 check_input_is_spared(given, work.kept.where.file, "the saved game", err)) &&
                serve(&work, err) && hash_file_finish(&work.hashes, err) &&
                report_service(&work, err);
    hosting_close(&work.host);
    saved_game_close(&work.kept);
    hash_file_release(&work.hashes);
    return done;
}
