#include "session.h"

#include "actors/doubts.h"
#include "campaign/kind.h"
#include "cli/report.h"
#include "console/console.h"
#include "rules.h"
#include "screens/screens.h"
#include "spawn/spawn.h"
#include "undercroft/run/run.h"

#include <stoa/components.h>
#include <stoa/map_tools.h>
#include <stoa/save.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#define SEEN_WALLS "seen_walls" // An attachment of a save: a byte for each wall.

// Hashing the packs reads every byte of them, so only what may save, record or connect pays for it.
static bool needs_fingerprint(const options *given) {
    return given->command == COMMAND_PLAY || given->command == COMMAND_SIM ||
           given->command == COMMAND_SERVE;
}

// Stamps the scenario with this session's packs, unless it was made with others.
static bool stamp_packs(session *game, stoa_error *err) {
    scenario *start = &game->start;
    uint64_t bits;
    if (!stoa_packs_fingerprint(game->stack.packs, &bits, err)) return false;
    char fingerprint[sizeof start->fingerprint];
    snprintf(fingerprint, sizeof fingerprint, "%016" PRIx64, bits);
    if (start->fingerprint[0] && strcmp(start->fingerprint, fingerprint) != 0) {
        if (!strcmp(start->pack_names, game->stack.names))
            return stoa_fail(
                err, STOA_ERR_BAD_DATA,
                "the map or other data differs: it was made with another version of %s",
                start->pack_names);
        return stoa_fail(err, STOA_ERR_BAD_DATA,
                         "it was made with %s, but this is %s; give the same --iwad and --file",
                         start->pack_names, game->stack.names);
    }
    memcpy(start->fingerprint, fingerprint, sizeof fingerprint);
    memcpy(start->pack_names, game->stack.names, sizeof start->pack_names);
    return true;
}

static void count_if_broken(session *game, const stoa_error *why) {
    if (why->code == STOA_ERR_NOT_FOUND) return;
    game->broken_art_count++;
    game->broken_art = *why;
}

static void warn_of_art(void *context, const stoa_error *why) {
    session *game = context;
    stoa_map_warn(game->map, "%s", why->message);
    count_if_broken(game, why);
}

static bool load_map_art(session *game, stoa_error *err) {
    const stoa_level *level = game->map->level;
    if (!stoa_art_for_map(game->stack.art, game->map, &game->stage.art, err)) return false;
    for (uint32_t i = 1; i <= stoa_level_texture_count(level); i++) {
        stoa_error why;
        if (!stoa_art_texture(game->stack.art, stoa_level_texture(level, i), &why))
            count_if_broken(game, &why);
    }
    return true;
}

static void leave_map(session *game) {
    stoa_world_destroy(game->world);
    actors_release(&game->actors);
    stoa_catalog_destroy(game->catalog);
    stoa_machinery_destroy(game->machinery);
    stoa_automap_destroy(game->automap);
    stoa_map_destroy(game->map);
    *game = (session){.start = game->start,
                      .kind = game->kind,
                      .stack = game->stack,
                      .finds_every_fault = game->finds_every_fault};
}

static void set_field(session *game) {
    const scenario *start = &game->start;
    game->actors.hurried = start->skill == HARDEST_SKILL;
    game->field = (battlefield){.actors = &game->actors,
                                .map = game->map,
                                .skill = start->skill,
                                .frag_limit = start->frag_limit,
                                .mode = start->deathmatch    ? STOA_THING_DEATHMATCH
                                        : start->players > 1 ? STOA_THING_COOP
                                                             : STOA_THING_SINGLE,
                                .respawns = start->deathmatch ||
                                            (start->players > 1 && !game->kind->is_one_life)};
}

bool session_restart(session *game, stoa_error *err) {
    set_field(game);
    stoa_world_destroy(game->world);
    game->world = stoa_world_create(&(stoa_world_desc){.tick_rate = TICK_RATE,
                                                       .seed = game->start.seed.value,
                                                       .input = stoa_type_of(stoa_input),
                                                       .players = game->start.players,
                                                       .fingerprint = game->start.fingerprint,
                                                       .rules = RULES_VERSION},
                                    err);
    if (game->world) attach_world_commands(game);
    const campaign_kind *kind = game->kind;
    return game->world && stoa_register_components(game->world, err) &&
           register_run_components(game->world, err) &&
           stoa_catalog_attach(game->catalog, game->world, err) &&
           add_rules(game->world, game->machinery, &game->field, err) &&
           (!kind->add_systems || kind->add_systems(game, err)) &&
           actors_attach(&game->actors, game->world, err) && add_screen_tickers(game, err) &&
           populate(game, err) && (!kind->furnish || kind->furnish(game, err));
}

bool session_enter(session *game, stoa_map *map, const stoa_chapter *chapter, stoa_error *err) {
    leave_map(game);
    const content *stack = &game->stack;
    game->map = map;
    game->chapter = chapter;
    game->catalog = stoa_catalog_create(
        &(stoa_catalog_desc){
            .packs = stack->packs, .art = stack->art, .warn = warn_of_art, .context = game},
        err);
    game->stage = (stoa_stage){.map = game->map, .catalog = game->catalog};
    stoa_automap_desc plan = {.map = map,
                              .title = *chapter->here.title ? chapter->here.title : NULL,
                              .slot = game->start.slot};
    bool entered = game->catalog && load_map_art(game, err) &&
                   (game->automap = stoa_automap_create(&plan, err)) &&
                   (game->machinery = stoa_machinery_create(game->map, &game->stage.art, err)) &&
                   actors_load(&game->actors, stack->packs, stack->art, game->catalog, err) &&
                   session_restart(game, err);
    if (entered) actors_note_doubts(&game->actors, stack->packs, map);
    return entered;
}

bool session_enter_map(session *game, uint32_t index, stoa_error *err) {
    const content *stack = &game->stack;
    stoa_map *map = stoa_map_load(stack->packs, index, err);
    if (!map) return false;
    stoa_map_listing listing = stoa_packs_map(stack->packs, index);
    snprintf(game->start.map, sizeof game->start.map, "%s", listing.name);
    campaign_place place = campaigns_find(&stack->campaigns, listing.name);
    const campaign_level *listed = place.level;
    if (listed)
        snprintf(game->start.campaign, sizeof game->start.campaign, "%.*s",
                 (int)strcspn(place.campaign->title, "\n"), place.campaign->title);
    if (listed && *listed->sky) map->sky = (stoa_map_sky){.panorama = listed->sky};
    campaigns_note_faults(&stack->campaigns, stack->packs, map);
    // Faults are worth a word to whoever made the map, but not to a player of the base pack.
    bool checks = game->finds_every_fault || listing.pack >= stack->first_file;
    const stoa_chapter *chapter =
        campaigns_describe(&stack->campaigns, stack->packs, index, &map->arena);
    if (!chapter) stoa_fail_memory(err);
    if (chapter && (!checks || stoa_map_check(map, err)))
        return session_enter(game, map, chapter, err);
    stoa_map_destroy(map);
    return false;
}

session *session_open_packs(const options *given, const scenario *start, stoa_error *err) {
    session *game = calloc(1, sizeof *game);
    if (!game) {
        stoa_fail_memory(err);
        return NULL;
    }
    game->start = *start;
    game->finds_every_fault = given->command == COMMAND_CHECK;
    if ((game->kind = campaign_kind_named(start->kind, err)) &&
        content_open(&game->stack, given, start, err) &&
        (!needs_fingerprint(given) || stamp_packs(game, err)))
        return game;
    session_close(game);
    return NULL;
}

static session *open_level(const options *given, const scenario *start, const stoa_save *save,
                           stoa_error *err) {
    session *game = session_open_packs(given, start, err);
    if (game && game->kind->open_level(game, save, err)) return game;
    session_close(game);
    return NULL;
}

session *session_open(const options *given, const scenario *start, stoa_error *err) {
    return open_level(given, start, NULL, err);
}

session *session_open_beside(session *other, const scenario *start, stoa_error *err) {
    session *game = calloc(1, sizeof *game);
    if (!game) {
        stoa_fail_memory(err);
        return NULL;
    }
    *game = (session){.start = *start, .kind = other->kind};
    if (content_share(&game->stack, &other->stack, err) && game->kind->open_level(game, NULL, err))
        return game;
    session_close(game);
    return NULL;
}

void session_close(session *game) {
    if (!game) return;
    leave_map(game);
    content_close(&game->stack);
    free(game);
#ifdef __GLIBC__
    malloc_trim(0); // It lies below the next level's memory, where free would never return it.
#endif
}

// The fingerprint leaves out the built-in levels, which a newer Stoa may have redrawn.
static bool check_fit(const session *game, stoa_error *err) {
    size_t sectors, triggers, count;
    stoa_read_all(game->world, stoa_trigger_state, &triggers);
    stoa_read_all(game->world, stoa_sector_state, &sectors);
    const stoa_position *positions = stoa_read_all(game->world, stoa_position, &count);
    bool fits = sectors == stoa_level_sector_count(game->map->level) &&
                triggers == game->map->trigger_count;
    for (size_t i = 0; fits && i < count; i++)
        fits = positions[i].sector < sectors || positions[i].sector == STOA_NONE;
    return fits || stoa_fail(err, STOA_ERR_BAD_DATA, "%s has changed since", game->map->name);
}

static void recall_seen_walls(session *game, const stoa_save *save) {
    stoa_attachment seen = stoa_save_attachment(save, SEEN_WALLS);
    if (seen.size != stoa_level_wall_count(game->map->level)) return;
    for (size_t i = 0; i < seen.size; i++)
        stoa_automap_seen(game->automap)[i] = ((const uint8_t *)seen.bytes)[i];
}

session *session_open_save(const options *given, const char *path, stoa_error *err) {
    stoa_save *save = stoa_save_open(path, err);
    if (!save) return NULL;
    scenario start;
    session *game = NULL;
    bool loaded = scenario_from_note(stoa_save_note(save), &start, err) &&
                  (game = open_level(given, &start, save, err)) &&
                  stoa_world_restore(game->world, save, err) && check_fit(game, err);
    if (loaded) complete_old_save(game);
    if (loaded) recall_seen_walls(game, save);
    stoa_save_close(save);
    if (loaded) return game;
    session_close(game);
    stoa_fail_in(err, "cannot load %s", path);
    return NULL;
}

static session *open_demo_start(const options *given, const stoa_demo *demo, stoa_error *err) {
    scenario start;
    session *game = scenario_from_note(stoa_demo_note(demo), &start, err)
                        ? session_open(given, &start, err)
                        : NULL;
    if (!game) stoa_fail_in(err, "cannot replay %s", given->replay);
    return game;
}

static void report_faults(const session *game) {
    enum {
        MOST_SHOWN = 5
    };
    if (game->stack.lacks_freedoom) report(FREEDOOM_ADVICE);
    const stoa_map_notes *warnings = &game->map->warnings;
    for (uint32_t i = 0; i < warnings->count && i < MOST_SHOWN; i++)
        report("warning: %s: %s", game->map->name, warnings->lines[i]);
    if (warnings->count > MOST_SHOWN)
        report("`stoa check` lists %u more warnings", warnings->count - MOST_SHOWN);
}

session *session_open_chosen(const options *given, const stoa_demo *demo, stoa_error *err) {
    scenario asked = scenario_from_options(given);
    session *game = given->load ? session_open_save(given, given->load, err)
                    : demo      ? open_demo_start(given, demo, err)
                                : session_open(given, &asked, err);
    if (!game) return NULL;
    if ((given->load || demo) &&
        !scenario_check_options(&game->start, given, given->load ? given->load : given->replay,
                                err)) {
        session_close(game);
        return NULL;
    }
    uint32_t maps = stoa_packs_map_count(game->stack.packs);
    if (given->files.count && !asked.map[0] && !given->load && !demo &&
        stoa_packs_map(game->stack.packs, maps - 1).pack < game->stack.first_file)
        report("no --file holds a map, so this is %s", game->map->name);
    report_faults(game);
    if (demo && !stoa_demo_verifiable(demo, game->world))
        report("warning: %s was recorded under other rules, so it plays unverified", given->replay);
    if (demo && stoa_demo_is_cut_short(demo))
        report("warning: %s is cut short, and plays as far as tick %" PRIu64, given->replay,
               stoa_demo_ticks(demo));
    return game;
}

bool session_save(const session *game, const char *path, const stoa_attachment *attachments,
                  size_t attachment_count, stoa_error *err) {
    char *note = scenario_to_note(&game->start);
    stoa_attachment *all = calloc(attachment_count + MOST_KIND_ATTACHMENTS + 1, sizeof *all);
    bool saved = (note && all) || stoa_fail_memory(err);
    if (note && all) {
        for (size_t i = 0; i < attachment_count; i++) all[i] = attachments[i];
        if (game->kind->attach)
            attachment_count += game->kind->attach(game, all + attachment_count);
        all[attachment_count] = (stoa_attachment){SEEN_WALLS, stoa_automap_seen(game->automap),
                                                  stoa_level_wall_count(game->map->level)};
        saved = stoa_world_save(game->world, path,
                                &(stoa_save_desc){.note = note,
                                                  .attachments = all,
                                                  .attachment_count = attachment_count + 1},
                                err);
    }
    free(all);
    free(note);
    return saved;
}

stoa_demo *session_create_demo(const session *game, const char *path, stoa_error *err) {
    char *note = scenario_to_note(&game->start);
    if (!note) stoa_fail_memory(err);
    stoa_demo *demo = note ? stoa_demo_create_file(path, note, err) : NULL;
    free(note);
    return demo;
}

stoa_entity find_player(const stoa_world *world) {
    return find_player_in_slot(world, 0);
}

stoa_entity find_player_in_slot(const stoa_world *world, uint32_t slot) {
    for (stoa_query query = stoa_each(world, stoa_player, stoa_position); stoa_next_span(&query);) {
        const stoa_player *players = stoa_span_read(&query, stoa_player);
        for (size_t i = 0; i < query.count; i++)
            if (players[i].slot == slot) return query.ids[i];
    }
    return (stoa_entity){0};
}
