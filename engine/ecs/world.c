#include "fields.h"
#include "state.h"

#include <stoa/private/world.h>

#include <stoa/text.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum {
    DEFAULT_TICK_RATE = 35,
    FIRST_DIRECTORY_SIZE = 512,
};

static bool configure(stoa_world *world, stoa_error *err) {
    stoa_world_desc *desc = &world->desc;
    if (!desc->tick_rate) desc->tick_rate = DEFAULT_TICK_RATE;
    if (!desc->players) desc->players = 1;
    if (desc->players > STOA_MAX_PLAYERS)
        return stoa_fail(err, STOA_ERR_LIMIT, "%u players are more than the limit of %d",
                         desc->players, STOA_MAX_PLAYERS);
    desc->fingerprint =
        stoa_arena_print(&world->names, "%s", desc->fingerprint ? desc->fingerprint : "");
    world->maps = malloc(STOA_MAX_TYPES * sizeof *world->maps);
    world->directory = (stoa__directory){calloc(FIRST_DIRECTORY_SIZE, sizeof(stoa__map *)),
                                         FIRST_DIRECTORY_SIZE - 1};
    world->scope.readable = world->scope.writable = world->directory;
    if (!desc->fingerprint || !world->maps || !world->directory.maps ||
        !stoa__groups_init(&world->groups) || !stoa__ids_open_lane(&world->ids, STOA__WORLD_LANE))
        return stoa_fail_memory(err);
    if (!desc->input) return true;
    if (desc->input->role != STOA_ROLE_INPUT)
        return stoa_fail(err, STOA_ERR_USAGE, "%s is not declared with STOA_INPUT",
                         stoa_type_name(desc->input));
    return stoa_world_register(world, desc->input, err);
}

stoa_world *stoa_world_create(const stoa_world_desc *desc, stoa_error *err) {
    stoa_world *world = calloc(1, sizeof *world);
    if (!world) {
        stoa_fail_memory(err);
        return NULL;
    }
    world->scope = (stoa_scope){.world = world};
    if (desc) world->desc = *desc;
    stoa__heap_init(&world->heap);
    stoa__caches_init(&world->caches);
    if (configure(world, err)) return world;
    stoa_world_destroy(world);
    return NULL;
}

void stoa_world_destroy(stoa_world *world) {
    if (!world) return;
    for (uint32_t i = 0; i < world->system_count; i++) stoa__system_destroy(world->systems[i]);
    for (uint32_t i = 0; i < world->map_count; i++) stoa__map_release(&world->maps[i]);
    free(world->systems);
    free(world->maps);
    free(world->directory.maps);
    stoa__ids_release(&world->ids);
    stoa__groups_release(&world->groups);
    stoa__relations_release(&world->relations);
    stoa__heap_release(&world->heap);
    stoa__caches_release(&world->caches);
    stoa_arena_release(&world->load_notes.arena);
    stoa_arena_release(&world->names);
    stoa_arena_release(&world->scope.stand_ins);
    free(world);
}

void stoa__directory_add(stoa__directory *directory, stoa__map *map) {
    uint32_t at = stoa__directory_home(directory, map->type);
    while (directory->maps[at] && directory->maps[at] != map) at = (at + 1) & directory->mask;
    directory->maps[at] = map;
}

static bool make_room_in_directory(stoa_world *world) {
    size_t size = world->directory.mask + (size_t)1;
    if (world->map_count < size / 4) return true;
    stoa__directory larger = {calloc(2 * size, sizeof(stoa__map *)), (uint32_t)(2 * size - 1)};
    if (!larger.maps) return false;
    for (uint32_t i = 0; i < world->map_count; i++) stoa__directory_add(&larger, &world->maps[i]);
    free(world->directory.maps);
    world->scope.readable = world->scope.writable = world->directory = larger;
    return true;
}

// Empties a map, but for the rows that a singleton or the input always has.
static bool reset_map(const stoa_world *world, stoa__map *map) {
    stoa_type_role role = map->type->role;
    uint32_t rows = role == STOA_ROLE_INPUT ? world->desc.players : role == STOA_ROLE_SINGLETON;
    if (!stoa__map_reserve(map, rows)) return false;
    stoa__map_clear(map);
    for (; map->count < rows; map->count++) {
        map->ids[map->count] = (stoa_entity){0};
        stoa_type_defaults(map->type, stoa__map_value(map, map->count));
    }
    return true;
}

stoa__map *stoa__world_add_map(stoa_world *world, const stoa_type *type) {
    stoa__map *map = &world->maps[world->map_count];
    if (!stoa__map_init(map, type) || !reset_map(world, map) || !make_room_in_directory(world)) {
        stoa__map_release(map);
        return NULL;
    }
    map->number = (uint16_t)world->map_count++;
    if (type->cosmetic && type->role == STOA_ROLE_COMPONENT)
        world->cosmetic_maps[world->cosmetic_count++] = map->number;
    map->key = XXH3_64bits(stoa_type_name(type), strlen(stoa_type_name(type)));
    map->bit = UINT64_C(1) << map->number % 64;
    map->holds_lists = stoa__holds_lists(type);
    for (const stoa_field *field = stoa__fields(type); field->name; field++) {
        map->has_parents |= field->parent;
        if (field->parent) map->parent_offset = field->offset;
    }
    stoa__directory_add(&world->directory, map);
    return map;
}

static bool check_parent(const stoa_type *type, stoa_error *err) {
    bool may_have_one = type->role == STOA_ROLE_COMPONENT;
    for (const stoa_field *field = stoa__fields(type); field->name; field++) {
        if (!field->parent) continue;
        if (!may_have_one || field->kind != STOA_FIELD_ENTITY || field->size != sizeof(stoa_entity))
            return stoa_fail(err, STOA_ERR_USAGE,
                             "%s cannot be `.parent`: that is for one stoa_entity of a component",
                             field->name);
        may_have_one = false;
    }
    return true;
}

static bool admit(stoa_world *world, const stoa_type *type, stoa_error *err) {
    if (!stoa__check_type(type, err) || !stoa__check_identity(type, err) ||
        !check_parent(type, err))
        return false;
    if (type->role >= STOA_ROLE_STRUCT)
        return stoa_fail(err, STOA_ERR_USAGE, "a STOA_STRUCT is only a part of other types");
    if (type->role == STOA_ROLE_INPUT && type != world->desc.input)
        return stoa_fail(err, STOA_ERR_USAGE, "it is not the input type of the world's desc");
    if (stoa_world_find_type(world, stoa_type_name(type)))
        return stoa_fail(err, STOA_ERR_USAGE, "another type has this name");
    if (world->map_count == STOA_MAX_TYPES)
        return stoa_fail(err, STOA_ERR_LIMIT, "a world has at most %d types", STOA_MAX_TYPES);
    return true;
}

bool stoa_world_register(stoa_world *world, const stoa_type *type, stoa_error *err) {
    if (stoa__directory_find(&world->directory, type)) return true;
    if (!admit(world, type, err)) return stoa_fail_in(err, "%s", stoa_type_name(type));
    return stoa__world_add_map(world, type) || stoa_fail_memory(err);
}

const stoa_type *stoa_world_find_type(const stoa_world *world, const char *name) {
    for (uint32_t i = 0; i < world->map_count; i++)
        if (stoa_same_name(stoa_type_name(world->maps[i].type), name)) return world->maps[i].type;
    return NULL;
}

const stoa_asset_kind *stoa__asset_kind(const stoa_world *world, const char *kind) {
    for (uint32_t i = 0; i < world->asset_kind_count; i++)
        if (strcmp(world->asset_kinds[i].kind, kind) == 0) return &world->asset_kinds[i];
    return NULL;
}

bool stoa_world_add_asset_kind(stoa_world *world, const stoa_asset_kind *kind, stoa_error *err) {
    if (!kind->kind || !kind->name_of || !kind->find)
        return stoa_fail(err, STOA_ERR_USAGE, "an asset kind needs a name and both functions");
    const stoa_asset_kind *known = stoa__asset_kind(world, kind->kind);
    size_t place = known ? (size_t)(known - world->asset_kinds) : world->asset_kind_count;
    if (place == STOA__MAX_ASSET_KINDS)
        return stoa_fail(err, STOA_ERR_LIMIT, "a world has at most %d kinds of asset",
                         STOA__MAX_ASSET_KINDS);
    const char *name = known ? known->kind : stoa_arena_print(&world->names, "%s", kind->kind);
    if (!name) return stoa_fail_memory(err);
    world->asset_kinds[place] = *kind;
    world->asset_kinds[place].kind = name;
    world->asset_kind_count += !known;
    return true;
}

void stoa_world_clear(stoa_world *world) {
    for (uint32_t i = 0; i < world->map_count; i++) reset_map(world, &world->maps[i]);
    stoa__groups_clear(&world->groups);
    for (uint32_t lane = 0; lane < world->ids.lane_count; lane++) {
        // Backwards, so that the slots are used again in rising order.
        for (uint32_t slot = world->ids.lanes[lane].count; slot--;) {
            uint32_t generation = world->ids.lanes[lane].records[slot].generation;
            if (generation % 2) stoa__ids_retire(&world->ids, stoa__id(generation, lane, slot));
        }
    }
}

void stoa__fault_raise(stoa__fault *fault, const stoa_error *error) {
    if (atomic_exchange(&fault->claimed, true)) return;
    fault->error = *error;
    atomic_store(&fault->written, true);
}

void stoa__fault_reset(stoa__fault *fault) {
    atomic_store(&fault->written, false);
    atomic_store(&fault->claimed, false);
}

bool stoa__fault_check(const stoa__fault *fault, stoa_error *err) {
    if (!atomic_load(&fault->written)) return true;
    if (err) *err = fault->error;
    return false;
}

void stoa__complain(const stoa_scope *scope, stoa_status code, const char *format, ...) {
    stoa_error error = {.code = code};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    if (scope->tick) stoa_fail_in(&error, "system %s", scope->tick->system->desc.name);
    stoa__fault_raise(&scope->world->fault, &error);
    atomic_store(&scope->world->stopping, true);
}

void stoa__complain_full(const stoa_scope *scope, const char *what) {
    stoa__complain(scope, STOA_ERR_MEMORY, "out of memory, or more than %u of %s",
                   STOA_MAX_ENTITIES, what);
}

bool stoa_world_check(const stoa_world *world, stoa_error *err) {
    return stoa__fault_check(&world->fault, err);
}

uint64_t stoa_world_tick(const stoa_world *world) {
    return world->tick;
}

uint32_t stoa_world_tick_rate(const stoa_world *world) {
    return world->desc.tick_rate;
}

uint32_t stoa_world_players(const stoa_world *world) {
    return world->desc.players;
}

size_t stoa_world_entities(const stoa_world *world) {
    return world->ids.alive;
}

bool stoa_world_has_destroyed(const stoa_world *world, stoa_entity entity) {
    const stoa__ids *ids = &world->ids;
    uint32_t lane = stoa__lane_of(entity);
    return lane >= ids->lane_count ||
           (stoa__slot_of(entity) < ids->lanes[lane].count &&
            stoa__record_of(ids, entity)->generation > stoa__generation_of(entity));
}

size_t stoa_world_bytes(const stoa_world *world) {
    size_t bytes = world->heap.bytes;
    for (const stoa__map *map = world->maps; map < world->maps + world->map_count; map++)
        bytes += (size_t)map->count * map->type->size;
    return bytes;
}
