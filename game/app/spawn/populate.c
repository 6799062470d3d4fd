#include "spawn/spawn.h"

#include <stoa/components.h>
#include <stoa/motion.h>
#include <stoa/private/actors.h>
#include <stoa/private/players.h>
#include <stoa/private/sound_files.h>
#include <stoa/space.h>
#include <stoa/standing.h>

static bool find_start(const stoa_session *game, stoa_place *start, stoa_error *err) {
    const stoa_map *map = game->map;
    stoa_optional_point at = game->start.at;
    *start = (stoa_place){map->start.position, map->start.sector};
    if (!at.axes) return true;
    stoa_space space = stoa_level_at_rest(map->level);
    *start = (stoa_place){
        at.point, at.axes == 3
                      ? stoa_space_sector_at(space, at.point)
                      : stoa_level_sector_at(map->level, (stoa_vec2){at.point.x, at.point.y})};
    if (start->sector == STOA_NONE)
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "%g,%g is outside %s, whose start is at %g,%g",
                         at.point.x, at.point.y, map->name, map->start.position.x,
                         map->start.position.y);
    if (at.axes == 3) return true;
    const stoa_body *usual = stoa_type_of(stoa_body)->defaults;
    start->position.z = (float)stoa_floor_at(space, start->sector, at.point.x, at.point.y);
    *start = stoa_on_floor(space, *start, usual->height);
    return true;
}

static void add_player_components(stoa_session *game, stoa_entity player) {
    stoa_scope *scope = stoa_scope_of(game->world);
    FOR_EACH_MODULE (module, game->modules) {
        const stoa_type *const *types = module->player_components;
        for (size_t i = 0; i < STOA_MAX_CARRIED && types[i]; i++)
            if (!stoa_scope_read(scope, player, types[i]))
                stoa_scope_add(scope, player, types[i], NULL);
        if (module->set_up_player) module->set_up_player(game, player);
    }
}

void set_up_restored_players(stoa_session *game) {
    for (uint32_t slot = 0; slot < stoa_world_players(game->world); slot++) {
        stoa_entity player = stoa_find_player(game->world, slot);
        FOR_EACH_MODULE (module, game->modules) {
            if (player.bits && module->set_up_player) module->set_up_player(game, player);
        }
    }
}

bool admit_player(stoa_session *game, uint32_t slot, stoa_random *random, stoa_error *err) {
    const stoa_scenario *chosen = &game->start;
    stoa_player_start begin =
        stoa_find_player_start(stoa_scope_of(game->world), &game->rules, slot, random);
    if (!slot && chosen->at.axes && !find_start(game, &begin.place, err)) return false;
    float yaw = !slot && chosen->angle.given ? chosen->angle.value : begin.start->yaw;
    stoa_entity player =
        stoa_spawn_player(stoa_scope_of(game->world), &game->rules, slot, begin.place, yaw);
    stoa_add(game->world, player, stoa_orientation, yaw, slot ? 0 : chosen->pitch.value);
    add_player_components(game, player);
    stoa_health *health = stoa_write(game->world, player, stoa_health);
    if (health) health->immortal |= chosen->god;
    return stoa_add_components(game->world, player, begin.start->components, err);
}

static bool spawn_players(stoa_session *game, stoa_error *err) {
    const stoa_scenario *chosen = &game->start;
    stoa_write_singleton(game->world, stoa_game)->mode = chosen->deathmatch ? STOA_MODE_DEATHMATCH
                                                         : chosen->players > 1 ? STOA_MODE_COOP
                                                                               : STOA_MODE_SINGLE;
    stoa_random random = stoa_random_stream(0, "starts", 0);
    for (uint32_t slot = 0; slot < stoa_world_players(game->world); slot++)
        if (!(chosen->vacant >> slot & 1) && !admit_player(game, slot, &random, err)) return false;
    return true;
}

static void note_missing_music(const stoa_session *game) {
    const char *track = game->map->music;
    if (track && *track && !stoa_music_file_exists(game->stack.packs, track))
        stoa_map_warn(game->map, "music %s is missing", track);
}

bool populate(stoa_session *game, stoa_error *err) {
    const stoa_level *level = game->map->level;
    stoa_place start;
    stoa_spawn_sectors(game->world, level);
    if (!find_start(game, &start, err) || !stoa_prepare_players(&game->rules, err) ||
        !spawn_players(game, err) ||
        !stoa_spawn_things(game->world, &game->rules, game->map, &game->stage.art, err))
        return false;
    stoa_specials_spawn(game->specials, game->world);
    spawn_circling_lights(game->world, level, start.position, start.sector, game->start.lights);
    stoa_place_children(game->world, level);
    FOR_EACH_MODULE (module, game->modules) {
        if (module->set_up_level && !module->set_up_level(game, err))
            return stoa_fail_in(err, "module %s", module->name);
    }
    stoa_lint_models(game->world, &game->actors, game->stack.packs, game->map);
    note_missing_music(game);
    return stoa_world_check(game->world, err);
}

void complete_old_save(stoa_session *game) {
    size_t statuses, triggers;
    stoa_read_all(game->world, stoa_sector_status, &statuses);
    stoa_read_all(game->world, stoa_trigger_state, &triggers);
    if (!statuses && !triggers) stoa_specials_spawn(game->specials, game->world);
}
