// Reads encounters.yaml: what each floor holds, and the monsters and supplies to draw on.
#include "floor/library.h"

#include <stoa/text.h>

#include <stdio.h>
#include <string.h>

typedef struct monster_list {
    monster_kind *items;
    uint32_t count;
} monster_list;

// The file of an actor. NULL fills err.
static const char *find_actor(const floor_library *library, const stoa_yaml_node *place,
                              const char *name, stoa_error *err) {
    char file[128];
    snprintf(file, sizeof file, "%s.yaml", name);
    for (size_t i = library->actor_count; i--;)
        if (stoa_same_name(strrchr(library->actor_paths[i], '/') + 1, file))
            return library->actor_paths[i];
    stoa_yaml_fail(place, err, "there is no actor \"%s\"", name);
    return NULL;
}

static bool check_actors(const floor_library *library, const stoa_yaml_node *list,
                         stoa_error *err) {
    if (!stoa_yaml_expect(list, STOA_YAML_LIST, err)) return false;
    for (uint32_t i = 0; list && i < list->count; i++)
        if (!find_actor(library, &list->items[i], list->items[i].text, err)) return false;
    return true;
}

static bool read_monster(floor_library *library, const stoa_yaml_node *entry, monster_kind *kind,
                         stoa_error *err) {
    *kind = (monster_kind){entry->key, .health = 100, .radius = 20, .height = 56};
    const char *path = find_actor(library, entry, entry->key, err);
    const stoa_yaml_node *actor = path ? floor_library_parse(library, path, err) : NULL;
    const stoa_yaml_node *body = stoa_yaml_find(actor, "body");
    return actor && floor_read_whole(entry, 1, 1000, &kind->cost, err) &&
           floor_read_whole(stoa_yaml_find(stoa_yaml_find(actor, "health"), "points"), 1, 1000000,
                            &kind->health, err) &&
           stoa_yaml_float(stoa_yaml_find(body, "radius"), &kind->radius, err) &&
           stoa_yaml_float(stoa_yaml_find(body, "height"), &kind->height, err);
}

static bool read_costs(floor_library *library, monster_list *monsters, stoa_error *err) {
    const stoa_yaml_node *costs = stoa_yaml_require(library->encounters_root, "costs", err);
    if (!costs || !stoa_yaml_expect(costs, STOA_YAML_MAP, err)) return false;
    monsters->items = stoa_arena_take(&library->arena, costs->count, sizeof(monster_kind));
    if (!monsters->items) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < costs->count; i++)
        if (!read_monster(library, &costs->items[i], &monsters->items[monsters->count++], err))
            return false;
    return true;
}

static bool find_monster(monster_list monsters, const stoa_yaml_node *name,
                         const monster_kind **kind, stoa_error *err) {
    for (uint32_t i = 0; name && i < monsters.count; i++)
        if (stoa_same_name(monsters.items[i].name, name->text)) *kind = &monsters.items[i];
    return !name || *kind || stoa_yaml_fail(name, err, "`costs` has no \"%s\"", name->text);
}

static bool read_encounter(floor_library *library, monster_list monsters,
                           const stoa_yaml_node *node, encounter *out, stoa_error *err) {
    if (!stoa_yaml_check_keys(node, (const char *const[]){"depths", "leader", "pack", NULL}, err))
        return false;
    const stoa_yaml_node *pack = floor_require_list(node, "pack", err);
    if (!pack) return false;
    *out = (encounter){.pack = stoa_arena_zeroed(&library->arena, pack->count, sizeof(void *)),
                       .pack_count = pack->count};
    if (!out->pack) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < pack->count; i++)
        if (!find_monster(monsters, &pack->items[i], &out->pack[i], err)) return false;
    return floor_read_depths(node, &out->depths, err) &&
           find_monster(monsters, stoa_yaml_find(node, "leader"), &out->leader, err);
}

static bool read_encounter_list(floor_library *library, stoa_error *err) {
    monster_list monsters = {0};
    const stoa_yaml_node *list = floor_require_list(library->encounters_root, "encounters", err);
    if (!list || !read_costs(library, &monsters, err)) return false;
    library->encounters = stoa_arena_take(&library->arena, list->count, sizeof(encounter));
    if (!library->encounters) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < list->count; i++)
        if (!read_encounter(library, monsters, &list->items[i],
                            &library->encounters[library->encounter_count++], err))
            return false;
    return true;
}

static bool read_supplies(floor_library *library, const char *key, supply_list *out,
                          stoa_error *err) {
    const stoa_yaml_node *map = stoa_yaml_require(library->encounters_root, key, err);
    if (!map || !stoa_yaml_expect(map, STOA_YAML_MAP, err)) return false;
    *out =
        (supply_list){stoa_arena_zeroed(&library->arena, map->count, sizeof(supply)), map->count};
    if (!out->items) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < map->count; i++) {
        const stoa_yaml_node *entry = &map->items[i];
        supply *item = &out->items[i];
        item->name = entry->key;
        if (!stoa_yaml_check_keys(entry, (const char *const[]){"worth", "depths", NULL}, err) ||
            !find_actor(library, entry, entry->key, err) ||
            !stoa_yaml_require(entry, "worth", err) ||
            !floor_read_whole(stoa_yaml_find(entry, "worth"), 1, 100000, &item->worth, err) ||
            !floor_read_depths(entry, &item->depths, err))
            return false;
    }
    return true;
}

static bool read_recipe(const floor_library *library, const stoa_yaml_node *node, floor_recipe *out,
                        stoa_error *err) {
    const char *const keys[] = {"rooms",   "locks", "secrets", "threat", "ammo",
                                "healing", "gifts", "prizes",  "vary",   NULL};
    *out = (floor_recipe){node, stoa_yaml_find(node, "gifts"), stoa_yaml_find(node, "prizes"),
                          .rooms = 10};
    return stoa_yaml_check_keys(node, keys, err) &&
           floor_read_whole(stoa_yaml_find(node, "locks"), 0, MAX_LOCKS, &out->locks, err) &&
           floor_read_whole(stoa_yaml_find(node, "rooms"), 4 + 2 * out->locks, MAX_ROOMS,
                            &out->rooms, err) &&
           floor_read_whole(stoa_yaml_find(node, "secrets"), 0, MAX_ROOMS, &out->secrets, err) &&
           floor_read_whole(stoa_yaml_find(node, "threat"), 0, 1000, &out->threat, err) &&
           floor_read_whole(stoa_yaml_find(node, "ammo"), 0, 1000, &out->ammo, err) &&
           floor_read_whole(stoa_yaml_find(node, "healing"), 0, 1000, &out->healing, err) &&
           check_actors(library, out->gifts, err) && check_actors(library, out->prizes, err);
}

bool floor_read_encounters(floor_library *library, stoa_error *err) {
    const char *const keys[] = {"version", "floors",  "costs", "encounters",
                                "ammo",    "healing", NULL};
    const stoa_yaml_node *root = floor_library_parse(library, "undercroft/encounters.yaml", err);
    if (!root || !stoa_yaml_check_keys(root, keys, err)) return false;
    library->encounters_root = root;
    const stoa_yaml_node *floors = floor_require_list(root, "floors", err);
    if (!floors) return false;
    if (floors->count != FLOOR_COUNT)
        return stoa_yaml_fail(floors, err, "expected %d", FLOOR_COUNT);
    for (uint32_t i = 0; i < FLOOR_COUNT; i++)
        if (!read_recipe(library, &floors->items[i], &library->recipes[i], err)) return false;
    return read_encounter_list(library, err) &&
           read_supplies(library, "ammo", &library->ammo, err) &&
           read_supplies(library, "healing", &library->healing, err);
}
