#include "reading.h"

#include <stoa/text.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_COUNT = 1000, // Of dice, their sides and their multiplier; of bullets and spawns.
    MAX_SETTINGS = 9,
    MAX_ROW_KEYS = 16,
};

typedef enum action_user {
    FOR_ACTORS = 1 << 0,
    FOR_WEAPONS = 1 << 1,
    FOR_BOTH = FOR_ACTORS | FOR_WEAPONS,
} action_user;

typedef struct action_spec {
    const char *name;
    action_user users;
    uint32_t required; // How many of its first settings must be given.
    const char *settings[MAX_SETTINGS];
    stoa_row_action defaults;
} action_spec;

// clang-format off
static const action_spec specs[STOA_ACT_KINDS] = {
    [STOA_ACT_NOTHING] = {.name = "none", FOR_BOTH},
    [STOA_ACT_LOOK] = {.name = "look", FOR_ACTORS},
    [STOA_ACT_CHASE] = {.name = "chase", FOR_ACTORS},
    [STOA_ACT_REVIVE] = {.name = "revive", FOR_ACTORS},
    [STOA_ACT_FACE] = {.name = "face", FOR_ACTORS},
    [STOA_ACT_KEEP_FIRING] = {.name = "keep_firing", FOR_ACTORS, 0, {"chance"}},
    [STOA_ACT_HITSCAN] = {"hitscan", FOR_BOTH, 1, {"damage", "count", "spread", "rise_spread", "range", "actor", "steady"}, {.count = 1, .range = 2048}},
    [STOA_ACT_MELEE] = {.name = "melee", FOR_ACTORS, 1, {"damage", "hit_sound", "actor"}},
    [STOA_ACT_LAUNCH] = {"launch", FOR_BOTH, 1, {"actor", "angle", "height"}, {.height = 32}},
    [STOA_ACT_CHARGE] = {"charge", FOR_ACTORS, 1, {"damage", "speed"}, {.speed = 700}},
    [STOA_ACT_IMMOLATE] = {"immolate", FOR_ACTORS, 1, {"damage", "range", "speed", "hit_sound"}, {.range = 70, .speed = 350}},
    [STOA_ACT_EXPLODE] = {"explode", FOR_ACTORS, 1, {"damage", "range"}, {.range = 128}},
    [STOA_ACT_SPRAY] = {"spray", FOR_ACTORS, 1, {"damage", "count", "spread", "range", "actor"}, {.count = 40, .spread = 45, .range = 1024}},
    [STOA_ACT_SPAWN] = {"spawn", FOR_BOTH, 1, {"actor", "count", "range", "height", "scatter", "stomps", "on_target"}, {.count = 1}},
    [STOA_ACT_SUMMON] = {"summon", FOR_ACTORS, 1, {"actor", "angle", "count"}, {.count = 21}},
    [STOA_ACT_SEND] = {"send", FOR_ACTORS, 2, {"actor", "to", "speed"}, {.speed = 350}},
    [STOA_ACT_EXIT] = {.name = "exit", FOR_ACTORS},
    [STOA_ACT_PUNCH] = {"punch", FOR_WEAPONS, 1, {"damage", "range", "spread", "actor", "hit_sound", "miss_sound", "strength", "gentle", "speed"}, {.range = 64}},
    [STOA_ACT_READY] = {.name = "ready", FOR_WEAPONS},
    [STOA_ACT_REFIRE] = {.name = "refire", FOR_WEAPONS},
    [STOA_ACT_CHECK_AMMO] = {.name = "check_ammo", FOR_WEAPONS},
};
// clang-format on

// Reads a number that follows `mark`, if the mark is next. A mark of 0 is always there.
static bool read_dice_part(const char **text, int mark, uint32_t most, uint32_t *number) {
    if (mark && tolower((unsigned char)**text) != mark) return true;
    *text += mark != 0;
    if (!isdigit((unsigned char)**text)) return false;
    char *end;
    unsigned long value = strtoul(*text, &end, 10);
    *text = end + strspn(end, " ");
    *number = (uint32_t)value;
    return value <= most;
}

bool stoa__read_dice(const stoa_yaml_node *node, stoa_dice *out, stoa_error *err) {
    if (!node) return true;
    const char *text = node->text;
    *out = (stoa_dice){.sides = 1, .times = 1};
    if (read_dice_part(&text, 0, MAX_COUNT * MAX_COUNT, &out->count) &&
        read_dice_part(&text, 'd', MAX_COUNT, &out->sides) &&
        read_dice_part(&text, '*', MAX_COUNT, &out->times) && !*text && out->sides &&
        (out->sides == 1 || out->count <= MAX_COUNT))
        return true;
    return stoa_yaml_fail(node, err, "expected a number, or dice such as 2d6 or 1d8*3, up to %d",
                          MAX_COUNT);
}

int32_t stoa_dice_roll(stoa_dice rolled, stoa_random *random) {
    uint32_t sum = rolled.count;
    for (uint32_t i = 0; rolled.sides > 1 && i < rolled.count; i++)
        sum += stoa_random_below(random, rolled.sides);
    return (int32_t)(sum * rolled.times);
}

static bool read_choice(stoa_actor_library *library, const stoa_yaml_node *node,
                        stoa_actor_choice *choice, stoa_error *err) {
    if (!node) return true;
    bool is_one = node->kind != STOA_YAML_MAP || !node->count;
    choice->count = is_one ? 1 : node->count;
    choice->options = stoa_arena_zeroed(&library->arena, choice->count, sizeof *choice->options);
    if (!choice->options) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < choice->count; i++) {
        const stoa_yaml_node *item = is_one ? node : &node->items[i];
        int64_t weight = 1;
        if (!stoa__resolve_actor(library, item, is_one ? item->text : item->key,
                                 &choice->options[i].kind, err) ||
            (!is_one && !stoa_yaml_integer(item, 1, MAX_COUNT, &weight, err)))
            return false;
        choice->options[i].weight = (uint32_t)weight;
        choice->total_weight += (uint32_t)weight;
    }
    return true;
}

const stoa_actor *stoa_actor_choose(const stoa_actor_choice *choice, stoa_random *random) {
    uint32_t roll = choice->count > 1 ? stoa_random_below(random, choice->total_weight) : 0;
    for (uint32_t i = 0; i < choice->count; roll -= choice->options[i++].weight)
        if (roll < choice->options[i].weight) return choice->options[i].kind;
    return NULL;
}

static bool read_measure(const stoa_yaml_node *row, const char *key, float low, float high,
                         float *value, stoa_error *err) {
    const stoa_yaml_node *node = stoa_yaml_find(row, key);
    return stoa_yaml_float(node, value, err) &&
           (!node || (*value >= low && *value <= high) ||
            stoa_yaml_fail(node, err, "expected a number from %g to %g", low, high));
}

static bool read_settings(stoa_actor_library *library, const stoa_yaml_node *row,
                          stoa_row_action *out, stoa_error *err) {
    const float far = STOA_LEVEL_MAX_COORDINATE;
    int64_t count = out->count;
    bool counted = stoa_yaml_integer(stoa_yaml_find(row, "count"), 1, MAX_COUNT, &count, err);
    out->count = (uint32_t)count;
    return counted && stoa__read_dice(stoa_yaml_find(row, "damage"), &out->damage, err) &&
           read_choice(library, stoa_yaml_find(row, "actor"), &out->actor, err) &&
           read_choice(library, stoa_yaml_find(row, "to"), &out->to, err) &&
           read_measure(row, "range", -far, far, &out->range, err) &&
           read_measure(row, "height", -far, far, &out->height, err) &&
           read_measure(row, "scatter", 0, far, &out->scatter, err) &&
           read_measure(row, "angle", -360, 360, &out->angle, err) &&
           read_measure(row, "spread", 0, 180, &out->spread, err) &&
           read_measure(row, "rise_spread", 0, 60, &out->rise_spread, err) &&
           read_measure(row, "speed", 1, far, &out->speed, err) &&
           read_measure(row, "chance", 0, 1, &out->chance, err) &&
           stoa_yaml_text(stoa_yaml_find(row, "hit_sound"), &out->hit_sound, err) &&
           stoa_yaml_text(stoa_yaml_find(row, "miss_sound"), &out->miss_sound, err) &&
           stoa_yaml_bool(stoa_yaml_find(row, "steady"), &out->steady, err) &&
           stoa_yaml_bool(stoa_yaml_find(row, "strength"), &out->strength, err) &&
           stoa_yaml_bool(stoa_yaml_find(row, "gentle"), &out->gentle, err) &&
           stoa_yaml_bool(stoa_yaml_find(row, "stomps"), &out->stomps, err) &&
           stoa_yaml_bool(stoa_yaml_find(row, "on_target"), &out->on_target, err);
}

static bool check_keys(const stoa_yaml_node *row, const char *const row_keys[],
                       const action_spec *spec, stoa_error *err) {
    const char *keys[MAX_ROW_KEYS + MAX_SETTINGS + 1] = {0};
    size_t count = 0;
    for (; row_keys[count]; count++) keys[count] = row_keys[count];
    memcpy(&keys[count], spec->settings, sizeof spec->settings);
    if (!stoa_yaml_check_keys(row, keys, err)) return false;
    for (uint32_t i = 0; i < spec->required; i++)
        if (!stoa_yaml_require(row, spec->settings[i], err)) return false;
    return true;
}

bool stoa__read_action(stoa_actor_library *library, const stoa_actor *owner,
                       const stoa_yaml_node *row, const char *const row_keys[],
                       stoa_row_action *out, stoa_error *err) {
    const char *names[STOA_ACT_KINDS + 1] = {0};
    for (size_t i = 0; i < STOA_ACT_KINDS; i++) names[i] = specs[i].name;
    const stoa_yaml_node *name = stoa_yaml_find(row, "action");
    uint32_t kind = STOA_ACT_NOTHING;
    if (!stoa_yaml_choice(name, names, &kind, err)) return false;
    const action_spec *spec = &specs[kind];
    if (!(spec->users & (owner->is_weapon ? FOR_WEAPONS : FOR_ACTORS)))
        return stoa_yaml_fail(name, err, "%s is only for %s", spec->name,
                              owner->is_weapon ? "actors" : "weapons");
    *out = spec->defaults;
    out->kind = (stoa_row_action_kind)kind;
    return check_keys(row, row_keys, spec, err) && read_settings(library, row, out, err);
}
