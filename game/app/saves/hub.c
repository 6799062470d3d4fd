#include "saves/hub.h"

#include "flow/flow.h"
#include "net/net.h"
#include "saves/saves.h"
#include "spawn/spawn.h"

#include <stoa/components.h>
#include <stoa/components/level_events.h>
#include <stoa/components/triggers.h>
#include <stoa/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PREFIX "level:"

typedef struct attachment_name {
    char text[sizeof PREFIX + sizeof((stoa_scenario *)0)->map];
} attachment_name;

static attachment_name name_for(const char *map) {
    attachment_name name;
    snprintf(name.text, sizeof name.text, PREFIX "%s", map);
    return name;
}

// NULL unless the level is in one.
static const episode *hub_of(const stoa_session *game) {
    bool is_alone = game->rules.mode == STOA_THING_SINGLE && game->given->command != COMMAND_SERVE;
    return is_alone ? campaigns_hub_of(&game->stack.campaigns, game->start.map) : NULL;
}

bool is_same_hub(const stoa_session *from, const stoa_session *to) {
    const episode *hub = hub_of(to);
    return hub && campaigns_hub_of(&to->stack.campaigns, from->start.map) == hub;
}

static stoa_attachment *find_level(const stoa_session *game, const char *name) {
    for (size_t i = 0; i < game->hub.count; i++)
        if (stoa_same_name(game->hub.levels[i].name, name)) return &game->hub.levels[i];
    return NULL;
}

// Copies a level, in place of any of its name, unless an edit has taken it out of the hub.
static bool keep_level(stoa_session *game, stoa_attachment level, stoa_error *err) {
    const episode *hub = hub_of(game);
    if (!hub || campaigns_hub_of(&game->stack.campaigns, level.name + strlen(PREFIX)) != hub)
        return true;
    stoa_arena *arena = &game->map->arena;
    if (!game->hub.levels)
        game->hub.levels = stoa_arena_take(arena, hub->level_count, sizeof level);
    level.name = stoa_arena_print(arena, "%s", level.name);
    level.bytes = stoa_arena_copy(arena, level.bytes, level.size, 1);
    if (!game->hub.levels || !level.name || !level.bytes) return stoa_fail_memory(err);
    stoa_attachment *known = find_level(game, level.name);
    *(known ? known : &game->hub.levels[game->hub.count++]) = level;
    return true;
}

// Has `keeper` keep the level of `game` as it is now.
static bool keep_present_state(stoa_session *keeper, const stoa_session *game, stoa_error *err) {
    attachment_name name = name_for(game->start.map);
    size_t size;
    void *bytes = session_save_level(game, &size, err);
    bool kept = bytes && keep_level(keeper, (stoa_attachment){name.text, bytes, size}, err);
    free(bytes);
    return kept;
}

bool hub_copy(const stoa_session *from, stoa_session *to, stoa_error *err) {
    for (size_t i = 0; i < from->hub.count; i++)
        if (!keep_level(to, from->hub.levels[i], err)) return false;
    return true;
}

bool hub_load(stoa_session *game, const stoa_save *save, stoa_error *err) {
    const episode *hub = hub_of(game);
    for (uint32_t i = 0; hub && i < hub->level_count; i++) {
        uint32_t index;
        if (!stoa_packs_find_map(game->stack.packs, hub->levels[i].location.map, &index, NULL))
            continue;
        attachment_name name = name_for(stoa_packs_map(game->stack.packs, index).name);
        stoa_attachment level = stoa_save_attachment(save, name.text);
        if (level.bytes && !keep_level(game, level, err)) return false;
    }
    return true;
}

// The player keeps their entity, so that whatever knew them still does, unless they have died.
static bool return_to_start(const stoa_session *from, stoa_session *to, stoa_error *err) {
    stoa_world *world = to->world;
    stoa_entity player = stoa_find_player(world, 0);
    stoa_random random = stoa_random_stream(stoa_world_tick(world), "starts", 0);
    if (!is_alive(world, player) || !is_alive(from->world, stoa_find_player(from->world, 0))) {
        stoa_destroy(world, player);
        return admit_player(to, 0, &random, err);
    }
    stoa_remove(world, player, stoa_position); // Or they would be in their own way.
    stoa_player_start begin = stoa_find_player_start(stoa_scope_of(world), &to->rules, 0, &random);
    stoa_add(world, player, stoa_position, begin.place.position, begin.place.sector);
    stoa_add(world, player, stoa_player, .turn = begin.start->yaw);
    stoa_add(world, player, stoa_orientation, .yaw = begin.start->yaw);
    stoa_add_default(world, player, stoa_velocity);
    stoa_body *body = stoa_write(world, player, stoa_body);
    if (body) body->resting = false;
    stoa_add_default(world, player, stoa_powers);
    stoa_remove(world, player, stoa_previous_position); // Or they would cross the lines between.
    FOR_EACH_MODULE (module, to->modules) {
        for (size_t i = 0; i < STOA_MAX_CARRIED && module->carried[i]; i++)
            stoa_scope_remove(stoa_scope_of(world), player, module->carried[i]);
    }
    return stoa_world_check(world, err);
}

static void release_switch(stoa_world *world, uint32_t line) {
    for (stoa_query query = stoa_each(world, stoa_switch); stoa_next_span(&query);) {
        const stoa_switch *switches = stoa_span_read(&query, stoa_switch);
        for (size_t i = 0; i < query.count; i++) {
            if (switches[i].line != line) continue;
            stoa_destroy(world, query.ids[i]);
            return;
        }
    }
}

// Doom's exits work only once, so the player could never leave again.
static void reset_exits(stoa_session *game) {
    for (uint32_t i = 0; i < game->map->trigger_count; i++) {
        const stoa_trigger *trigger = &game->map->triggers[i];
        stoa_trigger_action_kind kind = trigger->action.kind;
        if ((kind != STOA_DO_EXIT && kind != STOA_DO_SECRET_EXIT) || trigger->when & STOA_WHEN_STEP)
            continue;
        stoa_write_all(game->world, stoa_trigger_state, NULL)[i].spent = false;
        release_switch(game->world, trigger->line);
    }
}

static bool resume_level(const stoa_session *from, stoa_session *to, stoa_attachment level,
                         stoa_error *err) {
    stoa_save *save = stoa_save_open_bytes(level.name, level.bytes, level.size, err);
    bool fits = false, restored = save && session_restore_level(to, save, &fits, err);
    stoa_save_close(save);
    if (!restored || !fits) return restored;
    to->start.ticks_before -= (uint32_t)stoa_world_tick(to->world);
    *stoa_write_singleton(to->world, stoa_level_end) = (stoa_level_end){0};
    stoa_enter_state(to->world, STOA_STATE_LEVEL);
    reset_exits(to);
    return return_to_start(from, to, err);
}

bool hub_travel(const stoa_session *from, stoa_session *to, stoa_error *err) {
    if (!is_same_hub(from, to)) return true;
    if (!hub_copy(from, to, err) || !keep_present_state(to, from, err)) return false;
    const stoa_attachment *known = find_level(to, name_for(to->start.map).text);
    return !known || resume_level(from, to, *known, err);
}

bool hub_note_arrival(stoa_session *game, stoa_error *err) {
    return !hub_of(game) || keep_present_state(game, game, err);
}

bool hub_return_to_arrival(const stoa_session *from, stoa_session **to, stoa_error *err) {
    if (!hub_copy(from, *to, err)) return false;
    const stoa_attachment *arrival = find_level(*to, name_for(from->start.map).text);
    if (!arrival) return true;
    stoa_save *save = stoa_save_open_bytes(arrival->name, arrival->bytes, arrival->size, err);
    bool returned = save && session_resume(to, save, err);
    stoa_save_close(save);
    (*to)->start.ticks_before = (uint32_t)(flow_ticks(from) - stoa_world_tick((*to)->world));
    return returned;
}
