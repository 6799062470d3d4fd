#include "range.h"

#include <stoa/components.h>
#include <stoa/game_flow.h>
#include <stoa/intermission.h>
#include <stoa/spawn.h>

#include <inttypes.h>
#include <stdio.h>

const stoa_chapter round_chapter = {
    .here.title = "The round", .par_seconds = 10, .intermission_picture = "dusk_west"};

static bool load_level(range *game, stoa_error *err) {
    uint32_t index;
    return (game->packs = stoa_packs_create(err)) && stoa_packs_add_built_in(game->packs, err) &&
           stoa_packs_add(game->packs, "range.yaml", err) &&
           stoa_packs_find_map(game->packs, "range", &index, err) &&
           (game->map = stoa_map_load(game->packs, index, err));
}

static bool load_art(range *game, stoa_error *err) {
    game->art = stoa_art_create(game->packs, err);
    if (!game->art) return false;
    game->catalog =
        stoa_catalog_create(&(stoa_catalog_desc){.packs = game->packs, .art = game->art}, err);
    game->stage = (stoa_stage){.map = game->map, .catalog = game->catalog};
    return game->catalog && stoa_art_for_map(game->art, game->map, &game->stage.art, err);
}

static bool create_world(range *game, stoa_error *err) {
    char level[32]; // With this, a save that was made in another level is refused.
    snprintf(level, sizeof level, "level %016" PRIx64, stoa_level_fingerprint(game->map->level));
    stoa_world_desc desc = {
        .tick_rate = TICK_RATE, .input = stoa_type_of(stoa_input), .fingerprint = level};
    stoa_system_desc intermission = stoa_intermission_system(&round_chapter);
    game->world = stoa_world_create(&desc, err);
    return game->world && stoa_register_components(game->world, err) &&
           stoa_catalog_attach(game->catalog, game->world, err) &&
           add_rules(game->world, game->map->level, err) &&
           stoa_world_add_system(game->world, &intermission, err);
}

bool range_open(range *game, stoa_error *err) {
    return load_level(game, err) && load_art(game, err) && create_world(game, err) &&
           range_start_round(game, (scoreboard){0}, err);
}

void range_close(range *game) {
    stoa_world_destroy(game->world);
    stoa_catalog_destroy(game->catalog);
    stoa_map_destroy(game->map);
    stoa_art_destroy(game->art);
    stoa_packs_destroy(game->packs);
}

static void outfit_player(stoa_world *world, stoa_entity player) {
    stoa_add(world, player, stoa_player, .slot = 0);
    stoa_add_default(world, player, stoa_body);
    stoa_add_default(world, player, stoa_velocity);
    stoa_add_default(world, player, stoa_camera);
    stoa_add_default(world, player, stoa_tally);
    stoa_add_default(world, player, gun);
}

bool range_start_round(range *game, scoreboard so_far, stoa_error *err) {
    stoa_world *world = game->world;
    stoa_world_clear(world);
    stoa_spawn_sectors(world, game->map->level);
    for (uint32_t i = 0; i < game->map->thing_count; i++) {
        const stoa_thing *thing = &game->map->things[i];
        stoa_entity entity =
            stoa_spawn_at(world, (stoa_place){thing->position, thing->sector}, thing->yaw);
        if (thing->kind == STOA_THING_PLAYER_START) outfit_player(world, entity);
        if (!stoa_add_components(world, entity, thing->components, err)) return false;
    }
    size_t targets;
    stoa_read_all(world, target, &targets);
    stoa_write_singleton(world, stoa_totals)->kills = (uint32_t)targets;
    *stoa_write_singleton(world, scoreboard) = so_far;
    stoa_enter_state(world, STOA_STATE_LEVEL);
    return stoa_world_check(world, err);
}

bool range_advance(range *game, stoa_error *err) {
    stoa_game_action action = stoa_read_singleton(game->world, stoa_game)->action;
    if (action == STOA_GAME_COMPLETED) stoa_enter_state(game->world, STOA_STATE_INTERMISSION);
    if (action != STOA_GAME_WORLD_DONE) return true;
    scoreboard so_far = *stoa_read_singleton(game->world, scoreboard);
    so_far.round++;
    return range_start_round(game, so_far, err);
}
