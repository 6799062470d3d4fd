#include "campaign/kinds.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "commands/commands.h"
#include "commands/notes.h"
#include "session.h"

#include <stoa/image.h>
#include <stoa/map_tools.h>
#include <stoa/private/catalog.h>
#include <stoa/standing.h>

static double start_floor(const stoa_map *map) {
    stoa_place start = {map->start.position, map->start.sector};
    return stoa_standing_room(stoa_level_at_rest(map->level), start).floor.height;
}

// A reader counts the monsters that it knows by number. Those that go by name are the game's.
static uint32_t count_kills(const stoa_session *game) {
    const stoa_map *map = game->map;
    uint32_t kills = map->counts.kills[game->start.skill - 1];
    for (const stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        const stoa_actor *kind = thing->name && !thing->number && thing->kind == STOA_THING_ACTOR
                                     ? stoa_actors_named(&game->actors, thing->name)
                                     : NULL;
        kills += kind && kind->monster && kind->counts && !(thing->flags & STOA_THING_FRIENDLY) &&
                 thing->skills >> (game->start.skill - 1) & 1;
    }
    return kills;
}

static json_t *map_json(const stoa_map *map, uint32_t kills) {
    const stoa_thing *start = &map->start;
    const stoa_map_counts *counts = &map->counts;
    json_t *start_json =
        json_pack("{s:o, s:o, s:o, s:i, s:o}", "x", json_figure(start->position.x), "y",
                  json_figure(start->position.y), "angle", json_figure(start->yaw), "sector",
                  (int)start->sector, "floor", json_figure(start_floor(map)));
    return json_pack("{s:o, s:s, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:o, s:o, s:o, s:o}", "name",
                     json_text(map->name), "format", map->format, "sectors", (int)counts->sectors,
                     "lines", (int)counts->lines, "sides", (int)counts->sides, "vertices",
                     (int)counts->vertices, "things", (int)counts->things, "secrets",
                     (int)counts->secrets, "kills", (int)kills, "start", start_json, "warnings",
                     notes_json(&map->warnings), "unsupported", notes_json(&map->unsupported),
                     "skipped", notes_json(&map->skipped));
}

static void print_list(const char *heading, const stoa_map_notes *notes) {
    if (!notes->count) return;
    printf("  %s: ", heading);
    for (uint32_t i = 0; i < notes->count; i++)
        printf("%s%s", i ? ", " : "", stoa_escape_text(notes->lines[i]).text);
    putchar('\n');
}

static void print_map(const stoa_map *map, uint32_t kills, bool first) {
    if (first) puts("map        format sectors   lines  things secrets   kills  start");
    const stoa_map_counts *counts = &map->counts;
    printf("%-10s %-6s %7u %7u %7u %7u %7u  %g,%g facing %g, in sector %u at height %g\n",
           stoa_escape_text(map->name).text, map->format, counts->sectors, counts->lines,
           counts->things, counts->secrets, kills, map->start.position.x, map->start.position.y,
           map->start.yaw, map->start.sector, start_floor(map));
    for (uint32_t i = 0; i < map->warnings.count; i++)
        printf("  warning: %s\n", stoa_escape_text(map->warnings.lines[i]).text);
    print_list("unsupported", &map->unsupported);
    print_list("skipped", &map->skipped);
}

static bool plot(const options *given, const stoa_map *map, stoa_error *err) {
    picture_size size = options_size(given, 1600, 1200);
    stoa_frame frame = {0};
    bool done = stoa_frame_resize(&frame, size.width, size.height, err) &&
                stoa_map_plot(map, &frame, err) && stoa_frame_write_png(&frame, given->plot, err);
    stoa_frame_release(&frame);
    return done;
}

// The maps to check are consecutive in the listing: [*first, *end).
static bool choose_maps(const options *given, const stoa_session *game, uint32_t *first,
                        uint32_t *end, stoa_error *err) {
    const content *stack = &game->stack;
    if (game->start.map[0] || given->plot) {
        if (!content_find_map(stack, game->start.map, first, err)) return false;
        *end = *first + 1;
        return true;
    }
    *first = *end = stoa_packs_map_count(stack->packs);
    bool has_own_maps = *end && stoa_packs_map(stack->packs, *end - 1).pack >= stack->first_module;
    if (!given->files.count && !has_own_maps && stack->lacks_base)
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "%s", stack->advice);
    uint32_t lowest_pack = given->files.count ? stack->first_file
                           : has_own_maps     ? stack->first_module
                                              : stack->base;
    while (*first && stoa_packs_map(stack->packs, *first - 1).pack >= lowest_pack) --*first;
    return *first < *end || stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no map in %s",
                                      given->files.count ? "any --file" : stack->names);
}

// With no map to list them under, the faults of campaigns and MAPINFO go to standard error.
static bool report_loose_faults(const content *stack) {
    stoa_map *holder = stoa_map_create("", "yaml", NULL);
    if (holder) campaigns_note_faults(&stack->campaigns, stack->packs, holder);
    for (uint32_t i = 0; holder && i < holder->warnings.count; i++)
        report("warning: %s", holder->warnings.lines[i]);
    stoa_map_destroy(holder);
    return false;
}

// A map that does not load is reported, and the rest are still checked.
static bool check_maps(const options *given, stoa_session *game, json_t *maps, stoa_error *err) {
    uint32_t first = 0, end = 1, failures = 0;
    bool is_listed = game->kind == &listed_campaigns;
    if (is_listed && !choose_maps(given, game, &first, &end, err))
        return report_loose_faults(&game->stack);
    progress meter = progress_begin("map", end - first);
    for (uint32_t index = first; index < end; index++) {
        if (is_listed)
            progress_show(&meter, stoa_packs_map(game->stack.packs, index).name, index - first + 1);
        bool loaded =
            is_listed ? session_enter_map(game, index, err) : session_open_level(game, NULL, err);
        progress_hide(&meter);
        if (!loaded) {
            if (end - first == 1) return false;
            report("%s", err->message);
            failures++;
            continue;
        }
        stoa_catalog_list_unsupported(game->catalog, game->map);
        uint32_t kills = given->no_monsters ? 0 : count_kills(game);
        if (!given->json)
            print_map(game->map, kills, index - first == failures);
        else if (json_array_append_new(maps, map_json(game->map, kills)) != 0)
            return stoa_fail_memory(err);
        if (given->plot && !plot(given, game->map, err)) return false;
    }
    if (given->json && !report_json(json_pack("{s:O}", "maps", maps), err)) return false;
    return !failures ||
           stoa_fail(err, STOA_ERR_BAD_DATA, "%u of %u maps did not load", failures, end - first);
}

bool run_check(const options *given, stoa_error *err) {
    stoa_scenario start = stoa_app_scenario(given);
    stoa_session *game = session_open_packs(given, &start, err);
    if (!game) return false;
    if (game->stack.lacks_base && given->files.count) report("%s", game->stack.advice);
    json_t *maps = json_array();
    bool done = check_maps(given, game, maps, err);
    json_decref(maps);
    stoa_session_close(game);
    return done;
}
