#include "commands/sim.h"

#include "campaign/kinds.h"
#include "cli/report.h"
#include "commands/commands.h"
#include "flow/flow.h"
#include "headless.h"
#include "saves/saves.h"

#include <stoa/components/position.h>
#include <stoa/private/interrupt.h>

#include <inttypes.h>

enum {
    LONGEST_RUN = 2 * 60 * 60 * STOA_TICK_RATE // With no --until, a bot that is stuck gives up.
};

bool report_sim(const options *given, const stoa_session *game, uint64_t ticks, double ms_per_tick,
                json_t *network, stoa_error *err) {
    static const char *const outcomes[] = {"running", "exited", "died", "won"};
    const char *outcome = outcomes[flow_outcome(game)];
    const stoa_world *world = game->world;
    const stoa_position *found =
        stoa_read(world, stoa_find_player(world, game->start.slot), stoa_position);
    stoa_position player = found ? *found : (stoa_position){.sector = STOA_NONE};
    int sector = player.sector == STOA_NONE ? -1 : (int)player.sector;
    if (given->json)
        return report_json(json_pack("{s:I, s:s, s:I, s:s, s:o, s:{s:o, s:o, s:o, s:i}, s:f, s:o*}",
                                     "tick", (json_int_t)ticks, "hash", print_hash(world).text,
                                     "entities", (json_int_t)stoa_world_entities(world), "outcome",
                                     outcome, "map", json_text(game->map->name), "player", "x",
                                     json_figure(player.at.x), "y", json_figure(player.at.y), "z",
                                     json_figure(player.at.z), "sector", sector, "ms_per_tick",
                                     ms_per_tick, "network", network),
                           err);
    printf("tick      %" PRIu64 "\nhash      %s\nentities  %zu\noutcome   %s\nmap       %s\n",
           ticks, print_hash(world).text, stoa_world_entities(world), outcome,
           stoa_escape_text(game->map->name).text);
    printf("player    %g,%g,%g in sector %d\nper tick  %.4f ms\n", player.at.x, player.at.y,
           player.at.z, sector, ms_per_tick);
    const char *name;
    json_t *figure;
    json_object_foreach(network, name, figure)
        printf("network   %s %" JSON_INTEGER_FORMAT "\n", name, json_integer_value(figure));
    json_decref(network);
    return true;
}

// One that fails does not keep the others from being written.
static bool write_results(const options *given, stoa_session *game, headless_run *run,
                          stoa_error *err) {
    bool written = hash_file_finish(&run->hashes, err);
    written &= !run->record || stoa_demo_finish(run->record, game->world, err);
    written &= (stoa_interrupted() || run_sim_console(game, err)) &&
               (!given->save || stoa_session_save(game, given->save, NULL, 0, err));
    return written;
}

static bool simulate(const options *given, stoa_session **game, headless_run *run,
                     stoa_error *err) {
    uint64_t tick = flow_ticks(*game);
    bool plays_it_out = given->input.bot && (*game)->kind->is_one_life;
    uint64_t ticks = run->replay ? stoa_demo_ticks(run->replay) : plays_it_out ? LONGEST_RUN : 0;
    run->until = given->until != STOA_NONE ? given->until : tick + ticks;
    if (!check_until(given, tick, err)) return false;
    bool is_open_ended = given->until == STOA_NONE && !run->replay;
    run->meter = progress_begin("tick", is_open_ended ? 0 : run->until);
    if (given->record && !(run->record = session_create_demo(*game, given->record, err)))
        return false;
    keep_history(*game);
    if (run->record && (given->save || given->hashes)) stoa_demo_defer_failure(run->record);
    if (!run_levels(given, game, run, err) || !write_results(given, *game, run, err)) return false;
    if (stoa_interrupted() && run->replay && flow_ticks(*game) < run->until)
        return stoa_fail(err, STOA_ERR_IO, "interrupted: %s is verified only to tick %" PRIu64,
                         given->replay, flow_ticks(*game));
    if (stoa_interrupted()) report("interrupted at tick %" PRIu64, flow_ticks(*game));
    return report_sim(given, *game, flow_ticks(*game), run->ms_per_tick, NULL, err);
}

bool run_sim(const options *given, stoa_error *err) {
    if (given->connect) return run_sim_client(given, err);
    stoa_defer_interrupts();
    headless_run run = {.input = given->input, .hashes.path = given->hashes};
    if (given->replay && !(run.replay = open_replay(given, given->replay, err))) return false;
    stoa_session *game = session_open_chosen(given, run.replay, err);
    bool done = game && simulate(given, &game, &run, err);
    hash_file_release(&run.hashes);
    stoa_demo_destroy(run.record);
    stoa_demo_destroy(run.replay);
    stoa_session_close(game);
    return done;
}
