#include "spawn/spawn.h"

#include <stoa/components.h>
#include <stoa/motion.h>
#include <stoa/sound_files.h>
#include <stoa/space.h>

#include <stdio.h>

static bool find_start(const session *game, stoa_place *start, stoa_error *err) {
    const stoa_map *map = game->map;
    place at = game->start.at;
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
    if (at.axes == 2)
        start->position.z = (float)stoa_floor_at(space, start->sector, at.point.x, at.point.y);
    return true;
}

static bool prepare_field(session *game, stoa_error *err) {
    actor_library *actors = &game->actors;
    bool has_sprite = stoa_art_sprite(game->stack.art, "PLAY", 'A', NULL) != NULL;
    bool has_fog = stoa_art_sprite(game->stack.art, "TFOG", 'A', NULL) != NULL;
    bool has_gibs = stoa_art_sprite(game->stack.art, "POL5", 'A', NULL) != NULL;
    actor *player = actors_named(actors, has_sprite ? "player" : "automaton_player");
    actor *fog = has_fog ? actors_named(actors, "teleport_fog") : NULL;
    actor *gibs = has_gibs ? actors_named(actors, "gibs") : NULL;
    game->field.player = player;
    game->field.fog = fog;
    game->field.gibs = gibs;
    return actor_prepare(actors, player, err) && actor_prepare(actors, fog, err) &&
           actor_prepare(actors, gibs, err);
}

bool admit_player(session *game, uint32_t slot, stoa_random *random, stoa_error *err) {
    const scenario *chosen = &game->start;
    beginning begin = find_beginning(stoa_scope_of(game->world), &game->field, slot, random);
    if (!slot && chosen->at.axes && !find_start(game, &begin.place, err)) return false;
    float yaw = !slot && chosen->angle.given ? chosen->angle.value : begin.start->yaw;
    stoa_entity player =
        spawn_player(stoa_scope_of(game->world), &game->field, slot, begin.place, yaw);
    stoa_add(game->world, player, stoa_orientation, yaw, slot ? 0 : chosen->pitch.value);
    stoa_health *health = stoa_write(game->world, player, stoa_health);
    if (health) health->immortal |= chosen->god;
    return stoa_add_components(game->world, player, begin.start->components, err);
}

static bool spawn_players(session *game, stoa_error *err) {
    const scenario *chosen = &game->start;
    stoa_write_singleton(game->world, stoa_game)->mode = chosen->deathmatch ? STOA_MODE_DEATHMATCH
                                                         : chosen->players > 1 ? STOA_MODE_COOP
                                                                               : STOA_MODE_SINGLE;
    stoa_random random = stoa_random_stream(0, "starts", 0);
    for (uint32_t slot = 0; slot < stoa_world_players(game->world); slot++)
        if (!(chosen->vacant >> slot & 1) && !admit_player(game, slot, &random, err)) return false;
    return true;
}

static void hang(const session *game, stoa_entity entity, const stoa_thing *thing) {
    const stoa_body *body = stoa_read(game->world, entity, stoa_body);
    stoa_position *position = stoa_write(game->world, entity, stoa_position);
    double ceiling = stoa_ceiling_at(stoa_level_at_rest(game->map->level), thing->sector,
                                     thing->position.x, thing->position.y);
    position->at.z = (float)ceiling - thing->height - (body ? body->height : 0);
}

static bool show_decoration(session *game, stoa_entity entity, const stoa_thing *thing,
                            stoa_error *err) {
    uint32_t pose;
    if (!stoa_catalog_add_pose(game->catalog, thing->name ? thing->name : "",
                               game->stage.art.decorations[thing - game->map->things], &pose))
        return stoa_fail_memory(err);
    stoa_add(game->world, entity, stoa_sprite, .pose = pose, .scale = 1);
    return true;
}

// Each starts partway through its first frame, or a row of torches would flicker as one.
static void stagger(session *game, stoa_entity entity) {
    actor_state *state = stoa_write(game->world, entity, actor_state);
    const actor_frame *frame = state ? &game->actors.frames[state->frame] : NULL;
    if (!frame || !frame->ticks || frame->ticks == FOR_EVER || frame->row->sound_count ||
        (frame->row->action.kind != DO_NOTHING && frame->row->action.kind != DO_LOOK))
        return;
    state->starting = false;
    state->ticks_left = frame->ticks - (uint32_t)(stoa_world_entities(game->world) % frame->ticks);
}

static stoa_entity place_actor(session *game, const stoa_thing *thing, const actor *kind) {
    stoa_world *world = game->world;
    stoa_entity entity =
        spawn_fighter(stoa_scope_of(world), &game->field, kind,
                      (stoa_place){thing->position, thing->sector}, thing->yaw, (stoa_entity){0});
    stagger(game, entity);
    // It stays where the map has it, even against a step, until something disturbs it.
    stoa_body *body = stoa_write(world, entity, stoa_body);
    if (body) body->resting = body->on_ground = thing->height == 0 && !kind->hangs;
    hunter *mind = stoa_write(world, entity, hunter);
    if (mind) mind->ambush |= (thing->flags & STOA_THING_AMBUSH) != 0;
    if (kind->monster)
        stoa_add(world, entity, birthplace, thing->position, thing->sector, thing->yaw);
    stoa_totals *totals = stoa_write_singleton(world, stoa_totals);
    *(kind->monster ? &totals->kills : &totals->items) += kind->counts;
    return entity;
}

// kind is NULL for a thing that is no actor.
static bool spawn_thing(session *game, const stoa_thing *thing, actor *kind, stoa_error *err) {
    stoa_world *world = game->world;
    if (!actor_prepare(&game->actors, kind, err)) return false;
    stoa_entity entity =
        kind ? place_actor(game, thing, kind)
             : stoa_spawn_at(world, (stoa_place){thing->position, thing->sector}, thing->yaw);
    if (thing->kind == STOA_THING_LIGHT)
        stoa_add(world, entity, stoa_point_light, .color = thing->color, .radius = thing->radius);
    if (thing->kind == STOA_THING_DECORATION && !show_decoration(game, entity, thing, err))
        return false;
    if (!stoa_world_check(world, err)) return false;
    if (kind && kind->hangs) hang(game, entity, thing);
    stoa_sprite *sprite = stoa_write(world, entity, stoa_sprite);
    if (sprite && thing->scale > 0) sprite->scale *= thing->scale;
    return stoa_add_components(game->world, entity, thing->components, err);
}

static bool takes_part(const session *game, const stoa_thing *thing, const actor *kind) {
    const scenario *chosen = &game->start;
    bool is_key = kind && kind->gives && kind->gives->keys;
    return thing->kind != STOA_THING_PLAYER_START && thing->kind != STOA_THING_DEATHMATCH_START &&
           ((thing->kind != STOA_THING_MARKER && thing->kind != STOA_THING_LANDING) ||
            thing->components) &&
           thing->sector != STOA_NONE && thing->flags & game->field.mode &&
           !(is_key && chosen->deathmatch) && thing->skills >> (chosen->skill - 1) & 1 &&
           !(kind && kind->monster && chosen->no_monsters);
}

static bool spawn_things(session *game, stoa_error *err) {
    stoa_map *map = game->map;
    for (const stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        actor *kind = NULL;
        if (thing->kind == STOA_THING_ACTOR &&
            (thing->name || thing->number || !thing->components)) {
            kind = thing->name ? actors_named(&game->actors, thing->name)
                               : actors_numbered(&game->actors, thing->number);
            if (!kind && thing->name)
                stoa_map_unsupported(map, UNKNOWN_ACTOR "\"%s\"", thing->name);
            if (!kind && !thing->name) stoa_map_unsupported(map, UNKNOWN_THING "%u", thing->number);
            if (!kind) continue;
        }
        if (takes_part(game, thing, kind) && !spawn_thing(game, thing, kind, err)) return false;
    }
    return true;
}

// Of the starts for player 1, the last is theirs and each of the others has a doll.
static bool spawn_dolls(session *game, stoa_error *err) {
    const stoa_map *map = game->map;
    actor *kind = actors_named(&game->actors, "doll");
    for (const stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        bool is_theirs = thing->position.x == map->start.position.x &&
                         thing->position.y == map->start.position.y;
        if (thing->kind != STOA_THING_PLAYER_START || thing->number != 1 || is_theirs ||
            thing->sector == STOA_NONE || !(thing->flags & game->field.mode) ||
            game->start.deathmatch)
            continue;
        if (!actor_prepare(&game->actors, kind, err)) return false;
        stoa_add(game->world, place_actor(game, thing, kind), stoa_doll, find_player(game->world));
    }
    return true;
}

static void note_unknown_clips(const session *game) {
    for (stoa_query query = stoa_each(game->world, stoa_animation, stoa_model_instance);
         stoa_next_span(&query);) {
        const stoa_animation *animations = stoa_span_read(&query, stoa_animation);
        const stoa_model_instance *instances = stoa_span_read(&query, stoa_model_instance);
        for (size_t i = 0; i < query.count; i++) {
            const stoa_model *model = stoa_catalog_model(game->catalog, instances[i].file);
            const char *wanted = animations[i].clip;
            if (!model || !*wanted || stoa_model_find_clip(model, wanted) != STOA_MODEL_REST)
                continue;
            char names[512] = "none";
            for (size_t clip = 0, used = 0; clip < model->clip_count && used < sizeof names; clip++)
                used += (size_t)snprintf(names + used, sizeof names - used, "%s%s",
                                         clip ? ", " : "", model->clips[clip].name);
            stoa_map_warn(game->map, "a model has no clip \"%s\"; it has %s", wanted, names);
        }
    }
}

static void note_missing_music(const session *game) {
    const char *track = game->map->music;
    if (track && *track && !stoa_music_file_exists(game->stack.packs, track))
        stoa_map_warn(game->map, "music %s is missing", track);
}

bool populate(session *game, stoa_error *err) {
    const stoa_level *level = game->map->level;
    stoa_place start;
    stoa_spawn_sectors(game->world, level);
    if (!find_start(game, &start, err) || !prepare_field(game, err) || !spawn_players(game, err) ||
        !spawn_things(game, err) || !spawn_dolls(game, err))
        return false;
    stoa_machinery_spawn(game->machinery, game->world);
    spawn_circling_lights(game->world, level, start.position, start.sector, game->start.lights);
    stoa_place_children(game->world, level);
    note_unknown_clips(game);
    note_missing_music(game);
    return stoa_world_check(game->world, err);
}

void complete_old_save(session *game) {
    size_t statuses, triggers;
    stoa_read_all(game->world, stoa_sector_status, &statuses);
    stoa_read_all(game->world, stoa_trigger_state, &triggers);
    if (!statuses && !triggers) stoa_machinery_spawn(game->machinery, game->world);
}
