// Turns a map's things into entities.
#include "dormancy.h"
#include "thing_looks.h"

#include <stoa/components/platform.h>
#include <stoa/list.h>
#include <stoa/private/actors.h>
#include <stoa/rules.h>
#include <stoa/spawn.h>
#include <stoa/storeys.h>

#include <stdlib.h>

#define EDITORS_CAMERA 32000 // Doom Builder keeps the place of its 3D view as a thing.

typedef struct spawned {
    stoa_entity entity;
    bool
        is_left_out; // Its entity only lends its name, so that others may refer to it all the same.
    bool is_tied;    // Triggers may act on it, or wait for its end.
} spawned;

typedef struct spawner {
    stoa_world *world;
    const stoa_rules *rules;
    stoa_map *map;
    const stoa_map_art *art;
    spawned *things; // One for each of the map's.
} spawner;

static void hang(const spawner *level, stoa_entity entity, const stoa_thing *thing) {
    const stoa_body *body = stoa_read(level->world, entity, stoa_body);
    stoa_position *position = stoa_write(level->world, entity, stoa_position);
    stoa_space space = stoa_level_at_rest(level->map->level);
    stoa_place floor = {thing->position, thing->sector};
    floor.position.z += 0.5f - thing->height;
    double ceiling =
        thing->flags & STOA_THING_IN_STOREY
            ? stoa_storey_at(space, floor, STOA_SLAB_PASSABLE).ceiling.height
            : stoa_ceiling_at(space, thing->sector, thing->position.x, thing->position.y);
    position->at.z = (float)ceiling - thing->height - (body ? body->height : 0);
}

// Each starts partway through its first frame, or a row of torches would flicker as one.
static void stagger(const spawner *level, stoa_entity entity) {
    stoa_actor_state *state = stoa_write(level->world, entity, stoa_actor_state);
    const stoa_actor_frame *frame = state ? &level->rules->actors->frames[state->frame] : NULL;
    if (!frame || !frame->ticks || frame->ticks == STOA_FOR_EVER || frame->row->sound_count ||
        (frame->row->action.def && !stoa_action_is(frame->row->action, "look")))
        return;
    state->starting = false;
    state->ticks_left = frame->ticks - (uint32_t)(stoa_world_entities(level->world) % frame->ticks);
}

static stoa_entity place_actor(const spawner *level, const stoa_thing *thing,
                               const stoa_actor *kind) {
    stoa_world *world = level->world;
    stoa_entity entity = stoa_rules_spawn(stoa_scope_of(world), level->rules, kind,
                                          (stoa_place){thing->position, thing->sector}, thing->yaw,
                                          (stoa_entity){0});
    stagger(level, entity);
    // It stays where the map has it, even against a step, until something disturbs it.
    stoa_body *body = stoa_write(world, entity, stoa_body);
    const stoa_sector *sector = &stoa_level_sectors(level->map->level)[thing->sector];
    if (body)
        body->resting = body->on_ground =
            thing->height == 0 && !kind->hangs && !sector->floor.portal;
    if (body && sector->gravity != 0) body->added_gravity = sector->gravity - 1;
    if (body && kind->monster) body->friendly |= (thing->flags & STOA_THING_FRIENDLY) != 0;
    bool counts = kind->counts && !(body && body->friendly);
    stoa_hunter *hunter = stoa_write(world, entity, stoa_hunter);
    if (hunter) hunter->ambush |= (thing->flags & STOA_THING_AMBUSH) != 0;
    if (kind->monster)
        stoa_add(world, entity, stoa_spawn_point, thing->position, thing->sector, thing->yaw);
    stoa_totals *totals = stoa_write_singleton(world, stoa_totals);
    *(kind->monster ? &totals->kills : &totals->items) += counts;
    return entity;
}

// kind is NULL for a thing that is no actor.
static bool spawn_thing(const spawner *level, const stoa_thing *thing, stoa_actor *kind,
                        stoa_error *err) {
    stoa_world *world = level->world;
    if (!stoa_actor_prepare(level->rules->actors, kind, err)) return false;
    stoa_place place = {thing->position, thing->sector};
    // A body finds its own way through a plane portal.
    if (thing->kind == STOA_THING_LIGHT)
        place = stoa_through_planes(stoa_level_at_rest(level->map->level), place);
    stoa_entity entity =
        kind ? place_actor(level, thing, kind) : stoa_spawn_at(world, place, thing->yaw);
    if (thing->kind == STOA_THING_LIGHT)
        stoa_add(world, entity, stoa_point_light, .color = thing->color, .radius = thing->radius);
    if (thing->flags & STOA_THING_RIDES_FLOOR)
        stoa_add(world, entity, stoa_floor_rider, .height = thing->height,
                 .sector = thing->slab ? thing->slab : thing->sector + 1);
    if (thing->pulse.dimming != 0 || thing->pulse.growth != 0)
        stoa_scope_add(stoa_scope_of(world), entity, stoa_type_of(stoa_pulse), &thing->pulse);
    if (!stoa__show_thing(world, level->rules->actors->catalog, level->map, level->art, thing,
                          entity, err))
        return false;
    if (!stoa_world_check(world, err)) return false;
    if (kind && kind->hangs) hang(level, entity, thing);
    uint32_t index = (uint32_t)(thing - level->map->things);
    level->things[index].entity = entity;
    bool is_dormant = thing->flags & STOA_THING_DORMANT;
    if (level->things[index].is_tied || is_dormant)
        stoa_add(world, entity, stoa_tagged_thing, .tag = thing->tag, .thing = index + 1);
    if (is_dormant) stoa__deactivate(stoa_scope_of(world), level->rules, entity);
    return true;
}

static bool takes_part(const spawner *level, const stoa_thing *thing, const stoa_actor *kind) {
    const stoa_rules *rules = level->rules;
    bool deathmatch = rules->mode == STOA_THING_DEATHMATCH;
    bool is_key = kind && kind->gives && kind->gives->keys;
    return thing->kind != STOA_THING_PLAYER_START && thing->kind != STOA_THING_DEATHMATCH_START &&
           ((thing->kind != STOA_THING_MARKER && thing->kind != STOA_THING_LANDING) ||
            thing->components || thing->label ||
            level->things[thing - level->map->things].is_tied) &&
           thing->sector != STOA_NONE && thing->flags & level->rules->mode &&
           !(is_key && deathmatch) && thing->skills >> (rules->skill - 1) & 1 &&
           !(kind && kind->monster && rules->no_monsters);
}

// Finds the things that triggers refer to, and readies the actors that they spawn.
static bool prepare_for_triggers(const spawner *level, stoa_error *err) {
    const stoa_map *map = level->map;
    bool uses_tags = false;
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        const stoa_trigger *at = &map->triggers[i];
        if (at->when & STOA_WHEN_THING_ENDED && at->source < map->thing_count)
            level->things[at->source].is_tied = true;
        uses_tags |= at->action.kind == STOA_DO_THINGS;
        if (at->action.kind != STOA_DO_THINGS || !at->action.actor) continue;
        stoa_actor *kind = stoa_actors_numbered(level->rules->actors, at->action.actor);
        if (!kind) stoa_map_unsupported(level->map, STOA_UNKNOWN_THING "%u", at->action.actor);
        if (!stoa_actor_prepare(level->rules->actors, kind, err)) return false;
    }
    for (uint32_t i = 0; uses_tags && i < map->thing_count; i++)
        level->things[i].is_tied |= map->things[i].tag != 0;
    return true;
}

static bool spawn_things(const spawner *level, stoa_error *err) {
    stoa_map *map = level->map;
    for (const stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        stoa_actor *kind = NULL;
        if (thing->kind == STOA_THING_ACTOR &&
            (thing->name || thing->number || !thing->components)) {
            kind = thing->name ? stoa_actors_named(level->rules->actors, thing->name)
                               : stoa_actors_numbered(level->rules->actors, thing->number);
            if (!kind && thing->name)
                stoa_map_unsupported(map, STOA_UNKNOWN_ACTOR "\"%s\"", thing->name);
            if (!kind && !thing->name && thing->number != EDITORS_CAMERA)
                stoa_map_unsupported(map, STOA_UNKNOWN_THING "%u", thing->number);
            if (!kind) continue;
        }
        if (takes_part(level, thing, kind) && !spawn_thing(level, thing, kind, err)) return false;
    }
    return true;
}

static void give_name(stoa_world *world, stoa_entity entity, const char *name) {
    stoa_add(world, entity, stoa_thing_name, stoa_string_print(world, "%s", name));
}

static void give_names(const spawner *level) {
    const stoa_map *map = level->map;
    for (uint32_t i = 0; i < map->thing_count; i++) {
        spawned *thing = &level->things[i];
        if (!map->things[i].label) continue;
        if (!thing->entity.bits)
            *thing = (spawned){.entity = stoa_spawn(level->world), .is_left_out = true};
        give_name(level->world, thing->entity, map->things[i].label);
    }
    for (uint32_t i = 0; i < map->shape_count; i++) {
        const stoa_named_shape *shape = &map->shapes[i];
        give_name(level->world,
                  stoa_spawn_at(level->world, (stoa_place){shape->position, shape->sector}, 0),
                  shape->name);
    }
}

// Once all are there, so that a field can name any of them.
static bool add_components(const spawner *level, stoa_error *err) {
    const stoa_map *map = level->map;
    for (uint32_t i = 0; i < map->thing_count; i++) {
        spawned thing = level->things[i];
        if (thing.entity.bits && !thing.is_left_out &&
            !stoa_add_components(level->world, thing.entity, map->things[i].components, err))
            return false;
        stoa_platform *platform = stoa_write(level->world, thing.entity, stoa_platform);
        if (platform && !platform->slab) platform->slab = map->things[i].slab;
    }
    for (uint32_t i = 0; i < map->thing_count; i++)
        if (level->things[i].is_left_out) stoa_destroy(level->world, level->things[i].entity);
    return true;
}

// A camera that is no entity in this game still marks a place to look from.
static void spawn_monitors(const spawner *level) {
    const stoa_map *map = level->map;
    for (uint32_t i = 0; i < map->monitor_count; i++) {
        const stoa_map_monitor *given = &map->monitors[i];
        const stoa_thing *place = &map->things[given->camera];
        spawned *camera = &level->things[given->camera];
        const spawned *screen = given->texture ? NULL : &level->things[given->screen];
        if (screen && (!screen->entity.bits || screen->is_left_out)) continue;
        if (!camera->entity.bits || camera->is_left_out)
            *camera = (spawned){
                .entity = stoa_spawn_at(level->world, (stoa_place){place->position, place->sector},
                                        place->yaw)};
        stoa_entity holder = screen ? screen->entity : stoa_spawn(level->world);
        stoa_add(level->world, holder, stoa_monitor, .camera = camera->entity, .fov = given->fov,
                 .pitch = given->pitch, .texture = given->texture, .size = given->size);
    }
}

static stoa_entity first_player(const stoa_world *world) {
    for (stoa_query each = stoa_each(world, stoa_player); stoa_next(&each);)
        if (!stoa_row_read(&each, stoa_player)->slot) return each.entity;
    return (stoa_entity){0};
}

// Of the starts for player 1, the last is theirs and each of the others has a doll.
static bool spawn_dolls(const spawner *level, stoa_error *err) {
    const stoa_map *map = level->map;
    stoa_actor *kind = stoa_actors_named(level->rules->actors, "doll");
    if (!kind) return true;
    for (const stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        bool is_theirs = thing->position.x == map->start.position.x &&
                         thing->position.y == map->start.position.y;
        if (thing->kind != STOA_THING_PLAYER_START || thing->number != 1 || is_theirs ||
            thing->sector == STOA_NONE || !(thing->flags & level->rules->mode) ||
            level->rules->mode == STOA_THING_DEATHMATCH)
            continue;
        if (!stoa_actor_prepare(level->rules->actors, kind, err)) return false;
        stoa_add(level->world, place_actor(level, thing, kind), stoa_voodoo_doll,
                 first_player(level->world));
    }
    return true;
}

bool stoa_spawn_things(stoa_world *world, const stoa_rules *rules, stoa_map *map,
                       const stoa_map_art *art, stoa_error *err) {
    const spawner level = {world, rules, map, art,
                           calloc(map->thing_count + (size_t)1, sizeof(spawned))};
    if (!level.things) return stoa_fail_memory(err);
    bool filled =
        prepare_for_triggers(&level, err) && spawn_things(&level, err) && spawn_dolls(&level, err);
    if (filled) give_names(&level);
    filled = filled && add_components(&level, err);
    if (filled) spawn_monitors(&level);
    free(level.things);
    return filled && stoa_world_check(world, err);
}
