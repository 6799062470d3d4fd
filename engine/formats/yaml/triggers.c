#include "yaml/triggers.h"

#include <stoa/text.h>

#include <string.h>

#define WORDS(...) .words = ((const char *const[]){__VA_ARGS__, NULL})
#define AT(member) offsetof(stoa_trigger, member)
#define BY_BODY "crossed", "used", "shot", "bumped"
#define FAR (2.0f * STOA_LEVEL_MAX_COORDINATE)
#define A_DAY 86400 // Seconds.

const trigger_key stoa__trigger_keys[] = {
    {"action", TRIGGER_CHOICE, AT(action.kind),
     WORDS("door", "lift", "floor", "ceiling", "crusher", "elevator", "stairs", "donut",
           "stop_floor", "stop_ceiling", "teleport", "line_teleport", "exit", "secret_exit",
           "light", "strobe", "scroll_wall", "scroll_floor", "scroll_ceiling", "carry")},
    {"when", TRIGGER_BITS, AT(when), WORDS(BY_BODY, "starting", "slain")},
    {"by", TRIGGER_CHOICE, AT(who), WORDS("players", "anyone", "monsters")},
    {"repeats", TRIGGER_BOOL, .offset = AT(repeats)},
    {"keys", TRIGGER_BITS, AT(keys),
     WORDS("blue_card", "yellow_card", "red_card", "blue_skull", "yellow_skull", "red_skull",
           "each_color", "each_key")},
    {"boss", TRIGGER_INTEGER, .offset = AT(boss)},
    {"target", TRIGGER_INTEGER, .offset = AT(target)},
    {"goal", TRIGGER_CHOICE, AT(action.goal),
     WORDS("usual", "here", "zero", "own_floor", "own_ceiling", "lowest_floor", "highest_floor",
           "next_floor", "lowest_ceiling", "highest_ceiling", "next_ceiling", "line_floor",
           "dimmest", "brightest")},
    {"offset", TRIGGER_FLOAT, AT(action.offset), .low = -FAR, FAR},
    {"direction", TRIGGER_CHOICE, AT(action.direction), WORDS("either", "up", "down")},
    {"cycle", TRIGGER_CHOICE, AT(action.cycle),
     WORDS("usual", "stay", "return", "forever", "toggle")},
    {"speed", TRIGGER_FLOAT, AT(action.speed), .high = STOA_INSTANT},
    {"wait", TRIGGER_FLOAT, AT(action.wait), .high = A_DAY},
    {"delay", TRIGGER_FLOAT, AT(action.delay), .high = A_DAY},
    {"crush", TRIGGER_INTEGER, .offset = AT(action.crush)},
    {"change", TRIGGER_BITS, AT(action.change),
     WORDS("texture", "damage", "harmless", "at_goal", "special", "on_arrival")},
    {"flags", TRIGGER_BITS, AT(action.flags),
     WORDS("silent", "reversed", "any_texture", "by_texture", "driven", "accelerates", "loops",
           "faces_way", "overrides", "away", "reversible", "relative", "unless_there", "slows",
           "uninterrupted", "telefrags", "fallback")},
    {"scroll", TRIGGER_VECTOR, AT(action.scroll), .low = -STOA_INSTANT, STOA_INSTANT},
    {"other", TRIGGER_INTEGER, .offset = AT(action.other)},
    {"stretch", TRIGGER_BOOL, .offset = AT(action.stretches)},
    {"does", TRIGGER_CHOICE, AT(action.to_things),
     WORDS("activate", "deactivate", "remove", "kill", "hurt", "heal", "spawn", "spawn_facing",
           "thrust", "launch", "stop", "retag", "teleport")},
    {"number", TRIGGER_INTEGER, .offset = AT(action.actor)},
    {"yaw", TRIGGER_FLOAT, AT(action.angle), .low = -360, 360},
    {"level", TRIGGER_INTEGER, .offset = AT(action.level)},
    {"entrance", TRIGGER_INTEGER, .offset = AT(action.entrance)},
    {"ends_game", TRIGGER_BOOL, .offset = AT(action.ends_game)},
    {"not_by_players", TRIGGER_BITS, AT(not_by_players), WORDS(BY_BODY)},
    {"not_by_monsters", TRIGGER_BITS, AT(not_by_monsters), WORDS(BY_BODY)},
    {"by_objects", TRIGGER_BOOL, .offset = AT(by_objects)},
    {"by_missiles", TRIGGER_BOOL, .offset = AT(by_missiles)},
    {"from_both_sides", TRIGGER_BITS, AT(from_both_sides), WORDS(BY_BODY)},
    {"front_only", TRIGGER_BOOL, .offset = AT(front_only)},
    {"checks_height", TRIGGER_BOOL, .offset = AT(checks_height)},
    {"passes_use", TRIGGER_BOOL, .offset = AT(passes_use)},
    {0},
};

const char *const stoa__light_patterns[] = {"steady",      "blink",         "strobe",
                                            "slow_strobe", "synced_strobe", "synced_slow_strobe",
                                            "glow",        "flicker",       NULL};

static bool read_bits(const stoa_yaml_node *node, const char *const words[], uint32_t *bits,
                      stoa_error *err) {
    bool several = node->kind == STOA_YAML_LIST;
    *bits = 0;
    for (uint32_t i = 0, bit = 0; i < (several ? node->count : 1); i++) {
        if (!stoa_yaml_choice(several ? &node->items[i] : node, words, &bit, err)) return false;
        *bits |= 1u << bit;
    }
    return true;
}

static bool check_range(const stoa_yaml_node *node, const trigger_key *key, float value,
                        stoa_error *err) {
    return (value >= key->low && value <= key->high) ||
           stoa_yaml_fail(node, err, "expected a number from %.0f to %.0f", key->low, key->high);
}

bool stoa__read_trigger_key(const stoa_yaml_node *node, const trigger_key *key,
                            stoa_trigger *trigger, stoa_error *err) {
    void *value = (char *)trigger + key->offset;
    int64_t integer = 0;
    float pair[2];
    if (key == stoa__trigger_keys && stoa_same_name(node->text, THINGS_WORD)) {
        trigger->action.kind = STOA_DO_THINGS;
        return true;
    }
    switch (key->kind) {
    case TRIGGER_CHOICE: return stoa_yaml_choice(node, key->words, value, err);
    case TRIGGER_BITS: return read_bits(node, key->words, value, err);
    case TRIGGER_BOOL: return stoa_yaml_bool(node, value, err);
    case TRIGGER_INTEGER:
        if (!stoa_yaml_integer(node, 0, UINT32_MAX, &integer, err)) return false;
        *(uint32_t *)value = (uint32_t)integer;
        return true;
    case TRIGGER_FLOAT:
        return stoa_yaml_float(node, value, err) && check_range(node, key, *(float *)value, err);
    default:
        if (!stoa_yaml_floats(node, pair, 2, err)) return false;
        *(stoa_vec2 *)value = (stoa_vec2){pair[0], pair[1]};
        return check_range(node, key, pair[0], err) && check_range(node, key, pair[1], err);
    }
}

bool stoa__read_trigger(const stoa_yaml_node *node, stoa_trigger *trigger, stoa_error *err) {
    const char *names[1 + sizeof stoa__trigger_keys / sizeof *stoa__trigger_keys] = {"shape"};
    for (size_t i = 0; stoa__trigger_keys[i].name; i++) names[1 + i] = stoa__trigger_keys[i].name;
    int64_t shape = trigger->shape;
    if (!stoa_yaml_check_keys(node, names, err) || !stoa_yaml_require(node, "action", err) ||
        !stoa_yaml_integer(stoa_yaml_find(node, "shape"), 0, UINT32_MAX, &shape, err))
        return false;
    trigger->shape = (uint32_t)shape;
    for (const trigger_key *key = stoa__trigger_keys; key->name; key++) {
        const stoa_yaml_node *value = stoa_yaml_find(node, key->name);
        if (value && !stoa__read_trigger_key(value, key, trigger, err)) return false;
    }
    return true;
}
