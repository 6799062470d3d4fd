// Opens the game that the command line asks for, and says what the user should know of it.
#include "buttons.h"
#include "cli/report.h"
#include "identity.h"
#include "saves/saves.h"

#include <stoa/private/actors.h>
#include <stoa/private/map_needs.h>

#include <inttypes.h>
#include <string.h>

static void report_faults(const stoa_session *game) {
    enum {
        MOST_SHOWN = 5
    };
    if (game->stack.lacks_base) report("%s", game->stack.advice);
    const char *other_game = stoa_map_other_game(game->map);
    if (other_game)
        report("warning: %s is a map for %s, whose things and specials are not Doom's, so it plays "
               "wrongly",
               game->map->name, other_game);
    const stoa_map_notes *warnings = &game->map->warnings;
    for (uint32_t i = 0; i < warnings->count && i < MOST_SHOWN; i++)
        report("warning: %s: %s", game->map->name, warnings->lines[i]);
    if (warnings->count > MOST_SHOWN)
        report("`%s check` lists %u more warnings", program_name(), warnings->count - MOST_SHOWN);
    const stoa_map_notes *absent = &game->map->unsupported;
    for (uint32_t i = 0, shown = 0; i < absent->count && shown < MOST_SHOWN; i++) {
        if (strncmp(absent->lines[i], STOA_UNKNOWN_ACTOR, strlen(STOA_UNKNOWN_ACTOR)) != 0)
            continue;
        report("warning: %s: no pack has the %s, so it is left out", game->map->name,
               absent->lines[i]);
        shown++;
    }
}

static void report_demo_faults(const options *given, const stoa_demo *demo,
                               const stoa_session *game) {
    if (!stoa_demo_verifiable(demo, game->world))
        report("warning: %s was recorded under other rules, so it plays unverified", given->replay);
    if (stoa_demo_is_cut_short(demo))
        report("warning: %s is cut short, and plays as far as tick %" PRIu64, given->replay,
               stoa_demo_ticks(demo));
    button_map buttons = map_buttons(given->modules, stoa_demo_note(demo));
    if (*buttons.lacking)
        report("warning: %s was recorded with the input action \"%s\", which this game lacks",
               given->replay, buttons.lacking);
}

static bool settle_files(const options *given, const stoa_demo *demo, stoa_session *game,
                         stoa_error *err) {
    if (!given->load)
        return !demo || scenario_check_options(&game->start, given, given->replay, err);
    return scenario_check_options(&game->start, given, given->load, err) &&
           (!demo || check_demo_level(demo, stoa_demo_note(demo), game, err) ||
            stoa_fail_in(err, "cannot replay %s", given->replay)) &&
           stoa_session_keep_old_save(game, given->load, err);
}

stoa_session *session_open_chosen(const options *given, const stoa_demo *demo, stoa_error *err) {
    stoa_scenario asked = stoa_app_scenario(given);
    stoa_session *game = given->load ? stoa_session_load(given, given->load, err)
                         : demo      ? session_open_demo(given, demo, err)
                                     : stoa_session_open(given, &asked, err);
    if (!game && !given->load && demo) stoa_fail_in(err, "cannot replay %s", given->replay);
    if (!game) return NULL;
    if (!settle_files(given, demo, game, err)) {
        stoa_session_close(game);
        return NULL;
    }
    if (*game->notice) report("%s", game->notice);
    if (given->load) session_report_load_notes(game, given->load);
    uint32_t maps = stoa_packs_map_count(game->stack.packs);
    if (given->files.count && !asked.map[0] && !given->load && !demo &&
        stoa_packs_map(game->stack.packs, maps - 1).pack < game->stack.first_file)
        report("no --file holds a map, so this is %s", game->map->name);
    report_faults(game);
    if (demo) report_demo_faults(given, demo, game);
    return game;
}
