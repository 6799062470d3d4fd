// The commands that change the world. What they do depends only on the line and the world.
#include "console/console.h"
#include "spawn/spawn.h"

#include <stoa/components.h>
#include <stoa/inspect.h>
#include <stoa/private/console.h>
#include <stoa/scope_space.h>
#include <stoa/space.h>
#include <stoa/standing.h>
#include <stoa/text.h>
#include <stoa/trig.h>

#include <math.h>
#include <stdio.h>

#define SPAWN_DISTANCE 128.0 // Map units ahead of the player, or half way to a wall before that.

static bool toggle(const stoa_session *game, bool *flag, const char *what, stoa_error *err) {
    if (!flag) return stoa_fail(err, STOA_ERR_NOT_FOUND, "this player has no use for that");
    *flag = !*flag;
    stoa_console_print(game->console, "%s %s", what, *flag ? "on" : "off");
    return true;
}

// It faces the player. kind may be NULL.
static stoa_entity spawn_ahead(const stoa_session *game, stoa_entity player,
                               const stoa_actor *kind) {
    stoa_space space = stoa_space_of(game->world, game->map->level);
    const stoa_position *feet = stoa_read(game->world, player, stoa_position);
    const stoa_orientation *facing = stoa_read(game->world, player, stoa_orientation);
    float yaw = facing ? facing->yaw : 0, turn;
    stoa_vec3 aim = {feet->at.x + (float)(2 * SPAWN_DISTANCE * stoa_cos(yaw)),
                     feet->at.y + (float)(2 * SPAWN_DISTANCE * stoa_sin(yaw)), feet->at.z};
    stoa_place from = {feet->at, feet->sector};
    stoa_place spot = stoa_follow(space, from, aim, NULL);
    float share = fminf(hypotf(spot.position.x - feet->at.x, spot.position.y - feet->at.y) /
                            (float)(4 * SPAWN_DISTANCE),
                        0.5f);
    aim.x = feet->at.x + (aim.x - feet->at.x) * share;
    aim.y = feet->at.y + (aim.y - feet->at.y) * share;
    spot = stoa_follow(space, from, aim, &turn);
    const stoa_body *body = kind ? stoa_actor_part_of(kind, stoa_body) : NULL;
    spot = stoa_on_floor(space, spot, body ? body->height : 0);
    yaw += turn + 180;
    if (!kind) return stoa_spawn_at(game->world, spot, yaw);
    return stoa_rules_spawn(stoa_scope_of(game->world), &game->rules, kind, spot, yaw,
                            (stoa_entity){0});
}

// spawn ACTOR, spawn {COMPONENTS} or spawn ACTOR {COMPONENTS}
static bool spawn(stoa_session *game, stoa_entity player, const stoa_words *words,
                  stoa_error *err) {
    bool named = *words->rest[1] != '{';
    stoa_actor *kind = named ? stoa_actors_named(&game->actors, words->word[1]) : NULL;
    if (named && !kind)
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no actor \"%s\"", words->word[1]);
    if (stoa_read(game->world, player, stoa_position)->sector == STOA_NONE)
        return stoa_fail(err, STOA_ERR_USAGE, "you are outside the level");
    if (!stoa_actor_prepare(&game->actors, kind, err)) return false;
    stoa_yaml *components = parse_typed(words->rest[named ? 2 : 1], err);
    if (!components) return false;
    stoa_entity entity = spawn_ahead(game, player, kind);
    bool made = stoa_add_components(game->world, entity, stoa_yaml_root(components), err);
    stoa_yaml_destroy(components);
    if (!made) {
        stoa_destroy(game->world, entity);
        return forget_typed_place(err);
    }
    if (kind && kind->counts) {
        stoa_totals *totals = stoa_write_singleton(game->world, stoa_totals);
        ++*(kind->monster ? &totals->kills : &totals->items);
    }
    game->last_spawned = entity;
    stoa_console_print(game->console, "spawned %s", stoa_entity_name(entity).text);
    return true;
}

static bool obey(stoa_session *game, const stoa_words *words, stoa_error *err) {
    const char *name = words->word[0];
    stoa_entity player = stoa_find_player(game->world, 0);
    if (stoa_same_name(name, "set")) return change_fields(game, words, err);
    if (!player.bits) return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no player");
    if (stoa_same_name(name, "spawn")) return spawn(game, player, words, err);
    if (stoa_same_name(name, "give")) return give_by_name(game, player, words->word[1], err);
    if (stoa_same_name(name, "god")) {
        stoa_health *health = stoa_write(game->world, player, stoa_health);
        return toggle(game, health ? &health->immortal : NULL, "god", err);
    }
    if (stoa_same_name(name, "noclip")) {
        stoa_body *body = stoa_write(game->world, player, stoa_body);
        return toggle(game, body ? &body->ghost : NULL, "noclip", err);
    }
    const stoa_module_command *own = entry_named(&game->modules->console_commands, name);
    if (own && own->change_world) return own->change_world(game, player, words, err);
    return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no command \"%s\"", name);
}

static bool has_command(const stoa_world *world) {
    return *stoa_read_all(world, stoa_input, NULL)->command;
}

static void run_command(stoa_world *world, void *context) {
    stoa_session *game = context;
    char line[STOA_COMMAND_SIZE];
    snprintf(line, sizeof line, "%.*s", STOA_COMMAND_SIZE - 1,
             stoa_read_all(world, stoa_input, NULL)->command);
    stoa_words words;
    stoa_words_split(&words, line);
    stoa_error err;
    game->command_failed = !obey(game, &words, &err);
    if (game->command_failed) stoa_console_fail(game->console, &err);
}

void attach_world_commands(stoa_session *game) {
    game->last_spawned = (stoa_entity){0};
    stoa_world_set_editor(
        game->world,
        &(stoa_world_editor){.when = has_command, .run = run_command, .context = game});
}
