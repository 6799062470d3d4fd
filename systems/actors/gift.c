// Reads an actor's `gives` or `carries`.
#include "reading.h"

#include <stoa/text.h>

enum {
    MAX_AMOUNT = 1000000
};

const char *const stoa_ammo_names[] = {"bullets", "shells", "missiles", "cells", NULL};

// In the order of stoa_power and of stoa_lock_keys.
static const char *const power_names[] = {
    "invulnerability", "strength", "invisibility", "hazard_suit", "area_map", "night_vision", NULL};
static const char *const key_names[] = {"blue_card",    "yellow_card", "red_card", "blue_skull",
                                        "yellow_skull", "red_skull",   NULL};

static bool read_amount(const stoa_yaml_node *map, const char *key, int32_t *amount,
                        stoa_error *err) {
    int64_t value = 0;
    if (!stoa_yaml_integer(stoa_yaml_find(map, key), 0, MAX_AMOUNT, &value, err)) return false;
    *amount = (int32_t)value;
    return true;
}

static bool read_ammo(const stoa_yaml_node *map, int32_t amounts[], stoa_error *err) {
    if (!stoa_yaml_check_keys(map, stoa_ammo_names, err)) return false;
    for (size_t i = 0; i < STOA_AMMO_KINDS; i++)
        if (!read_amount(map, stoa_ammo_names[i], &amounts[i], err)) return false;
    return true;
}

static bool read_powers(const stoa_yaml_node *map, uint32_t ticks[], stoa_error *err) {
    if (!stoa_yaml_check_keys(map, power_names, err)) return false;
    for (size_t i = 0; i < STOA_POWER_KINDS; i++) {
        const stoa_yaml_node *node = stoa_yaml_find(map, power_names[i]);
        int64_t value = 0;
        if (node && stoa_same_name(node->text, "for_ever"))
            value = STOA_FOR_EVER;
        else if (!stoa_yaml_integer(node, 1, INT32_MAX, &value, err))
            return false;
        ticks[i] = (uint32_t)value;
    }
    return true;
}

static bool read_weapons(const stoa_actor_library *library, const stoa_yaml_node *list,
                         stoa_actor *weapons[], stoa_error *err) {
    if (!list) return true;
    if (!stoa_yaml_expect(list, STOA_YAML_LIST, err)) return false;
    if (list->count > STOA_MAX_WEAPONS)
        return stoa_yaml_fail(list, err, "more than %d", STOA_MAX_WEAPONS);
    for (uint32_t i = 0; i < list->count; i++) {
        const stoa_yaml_node *name = &list->items[i];
        weapons[i] = stoa_weapons_named(library, name->text);
        if (!weapons[i]) return stoa_yaml_fail(name, err, "there is no weapon \"%s\"", name->text);
    }
    return true;
}

bool stoa__read_gift(stoa_actor_library *library, const stoa_yaml_node *node, stoa_gift **out,
                     stoa_error *err) {
    static const char *const keys[] = {"health", "health_limit", "armor",  "armor_limit", "absorbs",
                                       "ammo",   "ammo_limit",   "powers", "key",         "weapons",
                                       "always", "message",      "sound",  NULL};
    if (!node) return true;
    stoa_gift *read = *out = stoa_arena_zeroed(&library->arena, 1, sizeof *read);
    if (!read) return stoa_fail_memory(err);
    const stoa_yaml_node *key_name = stoa_yaml_find(node, "key");
    uint32_t key = 0;
    if (!stoa_yaml_check_keys(node, keys, err) || !stoa_yaml_choice(key_name, key_names, &key, err))
        return false;
    read->keys = key_name ? 1u << key : 0;
    read->sound = "itemup";
    return read_amount(node, "health", &read->health, err) &&
           read_amount(node, "health_limit", &read->health_limit, err) &&
           read_amount(node, "armor", &read->armor, err) &&
           read_amount(node, "armor_limit", &read->armor_limit, err) &&
           stoa_yaml_float(stoa_yaml_find(node, "absorbs"), &read->absorbs, err) &&
           read_ammo(stoa_yaml_find(node, "ammo"), read->ammo, err) &&
           read_ammo(stoa_yaml_find(node, "ammo_limit"), read->ammo_limit, err) &&
           read_powers(stoa_yaml_find(node, "powers"), read->power_ticks, err) &&
           read_weapons(library, stoa_yaml_find(node, "weapons"), read->weapons, err) &&
           stoa_yaml_bool(stoa_yaml_find(node, "always"), &read->always, err) &&
           stoa_yaml_text(stoa_yaml_find(node, "message"), &read->message, err) &&
           stoa_yaml_text(stoa_yaml_find(node, "sound"), &read->sound, err);
}
