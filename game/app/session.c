#include "session.h"

#include "campaign/kinds.h"
#include "console/console.h"
#include "flow/flow.h"
#include "net/away_player.h"
#include "rules_version.h"
#include "screens/screens.h"
#include "spawn/spawn.h"

#include <stoa/components.h>
#include <stoa/map_tools.h>
#include <stoa/monsters.h>
#include <stoa/private/actors.h>
#include <stoa/private/catalog.h>
#include <stoa/private/map_needs.h>
#include <stoa/private/monsters.h>
#include <stoa/private/pickups.h>
#include <stoa/private/weapons.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static void warn_of_art(void *context, const stoa_error *why) {
    stoa_session *game = context;
    stoa_map_warn(game->map, "%s", why->message);
    if (why->code == STOA_ERR_NOT_FOUND) return;
    game->broken_art_count++;
    game->broken_art = *why;
}

static void leave_map(stoa_session *game) {
    rewind_release(game);
    stoa_world_destroy(game->world);
    stoa_actors_release(&game->actors);
    stoa_actions_release(&game->actions);
    release_loaded_modules(game->loaded);
    stoa_catalog_destroy(game->catalog);
    stoa_specials_destroy(game->specials);
    stoa_automap_destroy(game->automap);
    shared_level_leave(game->shared, game->map);
    *game = (stoa_session){.given = game->given,
                           .modules = game->given->modules,
                           .start = game->start,
                           .kind = game->kind,
                           .stack = game->stack,
                           .beside = game->beside};
}

static uint32_t mode_of(const stoa_scenario *start) {
    if (start->deathmatch) return STOA_THING_DEATHMATCH;
    return start->players > 1 ? STOA_THING_COOP : STOA_THING_SINGLE;
}

static void set_rules(stoa_session *game) {
    const stoa_scenario *start = &game->start;
    game->actors.hurried = start->skill == STOA_HARDEST_SKILL || start->fast_monsters;
    game->rules = (stoa_rules){.actors = &game->actors,
                               .map = game->map,
                               .skill = start->skill,
                               .frag_limit = start->frag_limit,
                               .no_monsters = start->no_monsters,
                               .monsters_respawn = start->monsters_respawn,
                               .entrance = start->entrance,
                               .mode = mode_of(start),
                               .respawns = start->deathmatch ||
                                           (start->players > 1 && !game->kind->is_one_life)};
}

// A NULL ends the list early.
static bool register_listed(stoa_world *world, const stoa_type *const *types, size_t most,
                            stoa_error *err) {
    for (size_t i = 0; i < most && types[i]; i++)
        if (!stoa_world_register(world, types[i], err)) return false;
    return true;
}

static bool register_types(const stoa_session *game, stoa_error *err) {
    FOR_EACH_MODULE (module, game->modules) {
        if (!register_listed(game->world, module->types, STOA_MAX_MODULE_TYPES, err) ||
            !register_listed(game->world, module->carried, STOA_MAX_CARRIED, err) ||
            !register_listed(game->world, module->player_components, STOA_MAX_CARRIED, err))
            return stoa_fail_in(err, "module %s", module->name);
    }
    return game->rules.mode == STOA_THING_SINGLE ||
           stoa_world_register(game->world, stoa_type_of(away_player), err);
}

// These two only look, and so can serve a level that was made for another game.
static bool is_lenient(const stoa_session *game) {
    return game->given->command == COMMAND_CHECK || game->given->command == COMMAND_SHOT;
}

static void warn_of_action(void *game, const stoa_error *why) {
    stoa_map_warn(((stoa_session *)game)->map, "%s. It is left out", why->message);
}

static bool add_actions(stoa_session *game, stoa_error *err) {
    stoa_action_registry *registry = &game->actions;
    registry->skip_action = is_lenient(game) ? warn_of_action : NULL;
    registry->context = game;
    stoa_rules *rules = &game->rules;
    if (!stoa_add_actor_actions(registry, rules, err) ||
        !stoa_add_weapon_actions(registry, rules, err) ||
        !stoa_add_monster_actions(registry, rules, err) ||
        !stoa_add_pickup_actions(registry, rules, err) ||
        !stoa_add_level_actions(registry, game->specials, err))
        return false;
    FOR_EACH_MODULE (module, game->modules) {
        for (const stoa_action_def *def = module->actions; def && (def->name || def->run); def++)
            if (!stoa_actions_add_all(registry, def, 1, def->context ? def->context : game, err))
                return stoa_fail_in(err, "module %s", module->name);
    }
    return true;
}

static bool add_module_systems(stoa_session *game, const stoa_module *module, stoa_error *err) {
    for (const stoa_system_desc *desc = module->systems; desc && (desc->name || desc->run); desc++)
        if (!desc->presentation && !stoa_session_add_system(game, desc, err)) return false;
    return !module->add_systems || module->add_systems(game, err);
}

// A large map's navigation is slow to make, so only a game that names the component pays for it.
static bool add_path_following(stoa_session *game, stoa_error *err) {
    if (!stoa_world_find_type(game->world, "path_follower")) return true;
    game->navigation =
        shared_level_navigation(game->shared, game->rules.skill, game->rules.mode, err);
    if (!game->navigation) return false;
    stoa_system_desc following = stoa_path_following_system(game->navigation);
    following.phase = STOA_PHASE_MOVE;
    following.after = "ballistics";
    following.before = "collision";
    return stoa_session_add_system(game, &following, err);
}

static bool add_systems(stoa_session *game, stoa_error *err) {
    const stoa_campaign_kind *kind = game->kind;
    stoa_system_desc intermission = stoa_intermission_system(game->chapter);
    stoa_system_desc finale = stoa_finale_system(&game->finale);
    if (!kind->has_own_screens && !stoa_world_add_system(game->world, &intermission, err))
        return false;
    FOR_EACH_MODULE (module, game->given->modules) {
        if (!add_module_systems(game, module, err))
            return stoa_fail_in(err, "module %s", module->name);
    }
    if (!add_flow_systems(game, err) || (kind->add_systems && !kind->add_systems(game, err)))
        return false;
    // What was loaded may name the types of all the others.
    for (uint32_t i = game->given->modules->module_count; i < game->modules->module_count; i++)
        if (!add_module_systems(game, &game->modules->modules[i], err)) return false;
    return add_path_following(game, err) && stoa_world_add_system(game->world, &finale, err) &&
           stoa_world_sort_systems(game->world, err);
}

// `check` does so also for the maps of the base pack and of Stoa itself.
static bool finds_every_fault(const stoa_session *game) {
    return game->given->command == COMMAND_CHECK;
}

static void warn_of_component(void *game, const stoa_yaml_node *entry) {
    stoa_map_warn_at(((stoa_session *)game)->map, entry,
                     "there is no such component, so it is left out");
}

bool session_restart(stoa_session *game, stoa_error *err) {
    set_rules(game);
    stoa_world_destroy(game->world);
    game->world = stoa_world_create(
        &(stoa_world_desc){.tick_rate = STOA_TICK_RATE,
                           .seed = game->start.seed.value,
                           .input = stoa_type_of(stoa_input),
                           .players = game->start.players,
                           .fingerprint = game->start.fingerprint,
                           .rules = RULES_VERSION,
                           .skip_component = is_lenient(game) ? warn_of_component : NULL,
                           .context = game},
        err);
    if (game->world) attach_world_commands(game);
    const stoa_campaign_kind *kind = game->kind;
    return game->world && stoa_register_components(game->world, err) && register_types(game, err) &&
           stoa_catalog_attach(game->catalog, game->world, err) && add_systems(game, err) &&
           stoa_actors_attach(&game->actors, game->world, &game->actions, err) &&
           stoa_specials_bind(game->specials, &game->actions, game->world, err) &&
           describe_finale(game, err) && populate(game, err) &&
           (!kind->set_up_level || kind->set_up_level(game, err));
}

static bool has_actor_numbered(const void *actors, uint32_t number) {
    return stoa_actors_numbered(actors, number);
}

static bool load_actors(stoa_session *game, stoa_error *err) {
    const stoa_actor_files *files = content_actor_files(&game->stack, err);
    return files && stoa_actors_load(&game->actors, files, game->stack.art, game->catalog, err);
}

// Takes over its copy of the level's map.
static bool begin_level(stoa_session *game, shared_level *level, stoa_map *map, stoa_error *err) {
    leave_map(game);
    const content *stack = &game->stack;
    const stoa_chapter *chapter = level->chapter;
    game->shared = level;
    game->map = map;
    game->chapter = chapter;
    game->broken_art_count = level->broken_art_count;
    game->broken_art = level->broken_art;
    game->catalog = stoa_catalog_create(
        &(stoa_catalog_desc){
            .packs = stack->packs, .art = stack->art, .warn = warn_of_art, .context = game},
        err);
    if (!game->catalog) return false;
    if (game->beside) stoa_catalog_borrow_models(game->catalog, game->beside->catalog);
    game->stage = (stoa_stage){.map = game->map, .art = level->art, .catalog = game->catalog};
    set_rules(game);
    const char *title = chapter->automap_title ? chapter->automap_title : chapter->here.title;
    stoa_automap_desc plan = {.map = map, .title = *title ? title : NULL, .slot = game->start.slot};
    bool entered =
        (game->automap = stoa_automap_create(&plan, err)) &&
        (game->specials = stoa_specials_create(game->map, &game->stage.art, err)) &&
        stoa_specials_choose_landings(game->specials, game->rules.skill, game->rules.mode, err) &&
        load_actors(game, err) && load_modules(game, err) && add_actions(game, err) &&
        session_restart(game, err);
    if (!entered) return false;
    memcpy(game->start.pack_names, stack->names, sizeof game->start.pack_names);
    game->start.map_digest = level->digest;
    game->start.actors_digest = stoa_actors_digest(&game->actors) + loaded_digest(game->loaded);
    stoa_map_list_unread(map, stack->packs, &stack->campaigns.info);
    stoa_map_find_other_game(map, stack->art, has_actor_numbered, &game->actors);
    stoa_actors_lint(&game->actors, stack->packs, map);
    FOR_EACH_MODULE (module, game->modules) {
        if (module->lint) module->lint(game, map);
    }
    return true;
}

// Takes over the map, even if it fails.
static bool enter(stoa_session *game, stoa_map *map, const stoa_chapter *chapter, uint32_t index,
                  stoa_error *err) {
    shared_level *level = shared_level_create(map, chapter, game->stack.art, err);
    if (!level) {
        stoa_map_destroy(map);
        return false;
    }
    level->index = index;
    return begin_level(game, level, map, err);
}

static bool enter_level_beside(stoa_session *game, stoa_error *err) {
    shared_level *level = game->beside->shared;
    stoa_map *map = shared_level_join(level, err);
    return map && begin_level(game, level, map, err);
}

bool stoa_session_enter(stoa_session *session, stoa_map *map, const stoa_chapter *chapter,
                        stoa_error *err) {
    if (!finds_every_fault(session) || stoa_map_check(map, err))
        return enter(session, map, chapter, STOA_NONE, err);
    stoa_map_destroy(map);
    return false;
}

// Whether the kind would make the very level of the session beside this one.
static bool has_level_beside(const stoa_session *game, const stoa_save *save) {
    const stoa_session *other = game->beside;
    return other && other->kind == game->kind && !strcmp(other->start.map, game->start.map) &&
           other->rules.skill == game->start.skill && other->rules.mode == mode_of(&game->start) &&
           game->kind->has_level && game->kind->has_level(other, &game->start, save);
}

bool session_open_level(stoa_session *game, const stoa_save *save, stoa_error *err) {
    if (game->kind->needs_base_pack && game->stack.lacks_base)
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "%s", game->stack.advice);
    if (has_level_beside(game, save)) return enter_level_beside(game, err);
    return (!game->beside || content_shed_art(&game->stack, err)) &&
           game->kind->open_level(game, save, err);
}

bool session_enter_map(stoa_session *game, uint32_t index, stoa_error *err) {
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
    bool checks = finds_every_fault(game) || listing.pack >= stack->first_file;
    if (checks) campaigns_note_missing_names(&stack->campaigns, stack->packs, stack->art, map);
    const stoa_chapter *chapter = campaigns_describe(&stack->campaigns, stack->packs, index, map);
    if (!chapter) stoa_fail_memory(err);
    if (chapter && (!checks || stoa_map_check(map, err)))
        return enter(game, map, chapter, index, err);
    stoa_map_destroy(map);
    return false;
}

// With no packs yet.
static stoa_session *create(const options *given, const stoa_scenario *start, stoa_error *err) {
    const stoa_campaign_kind *kind = campaign_kind_named(given->modules, start->kind, err);
    stoa_session *game = kind ? malloc(sizeof *game) : NULL;
    if (game)
        *game = (stoa_session){
            .given = given, .modules = given->modules, .start = *start, .kind = kind};
    if (kind && !game) stoa_fail_memory(err);
    return game;
}

static stoa_session *create_beside(stoa_session *other, const stoa_scenario *start,
                                   stoa_error *err) {
    stoa_session *game = create(other->given, start, err);
    if (!game) return NULL;
    content_share(&game->stack, &other->stack);
    game->beside = other;
    return game;
}

stoa_session *session_end_opening(stoa_session *game, bool has_opened) {
    if (!has_opened) {
        stoa_session_close(game);
        return NULL;
    }
    game->beside = NULL;
    if (game->catalog) stoa_catalog_borrow_models(game->catalog, NULL);
    return game;
}

stoa_session *session_open_packs(const options *given, const stoa_scenario *start,
                                 stoa_error *err) {
    stoa_session *game = create(given, start, err);
    return session_end_opening(game, game && content_open(&game->stack, given, start, err));
}

stoa_session *session_open_packs_beside(const options *given, stoa_session *other,
                                        const stoa_scenario *start, stoa_error *err) {
    return other && other->shared && other->given == given &&
                   content_is_current(&other->stack, given, start)
               ? create_beside(other, start, err)
               : session_open_packs(given, start, err);
}

stoa_session *stoa_session_open_beside(const options *app, stoa_session *other,
                                       const stoa_scenario *start, stoa_error *err) {
    stoa_session *game = session_open_packs_beside(app, other, start, err);
    return session_end_opening(game, game && session_open_level(game, NULL, err));
}

stoa_session *stoa_session_open(const options *app, const stoa_scenario *start, stoa_error *err) {
    return stoa_session_open_beside(app, NULL, start, err);
}

stoa_session *session_open_in_same_packs(stoa_session *other, const stoa_scenario *start,
                                         const stoa_save *save, stoa_error *err) {
    stoa_session *game = create_beside(other, start, err);
    return session_end_opening(game, game && session_open_level(game, save, err));
}

void stoa_session_close(stoa_session *session) {
    if (!session) return;
    leave_map(session);
    content_close(&session->stack);
    free(session);
#ifdef __GLIBC__
    malloc_trim(0); // It lies below the next level's memory, where free would never return it.
#endif
}

stoa_entity stoa_find_player(const stoa_world *world, uint32_t slot) {
    for (stoa_query query = stoa_each(world, stoa_player, stoa_position); stoa_next_span(&query);) {
        const stoa_player *players = stoa_span_read(&query, stoa_player);
        for (size_t i = 0; i < query.count; i++)
            if (players[i].slot == slot) return query.ids[i];
    }
    return (stoa_entity){0};
}
