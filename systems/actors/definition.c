// The keys of a file that describe the actor or the weapon itself.
#include "reading.h"

#include <stoa/text.h>

enum {
    ACTOR_VERSION = 1,
    MAX_WEAPON_SLOT = 9,
};

bool stoa__is_actor_key(const char *key) {
    static const char *const keys[] = {"version", "number", "hangs",   "monster", "counts",
                                       "hurries", "damage", "murmur",  "drops",   "blood",
                                       "kin",     "gives",  "carries", "states",  "leaves_mark"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (stoa_same_name(keys[i], key)) return true;
    return false;
}

static bool read_reference(const stoa_actor_library *library, const stoa_yaml_node *root,
                           const char *key, stoa_actor **kind, stoa_error *err) {
    const stoa_yaml_node *node = stoa_yaml_find(root, key);
    return !node || stoa__resolve_actor(library, node, node->text, kind, err);
}

static bool read_actor(stoa_actor_library *library, stoa_actor *kind, const stoa_yaml_node *root,
                       stoa_error *err) {
    int64_t number = 0;
    if (!stoa_yaml_integer(stoa_yaml_find(root, "number"), 1, UINT32_MAX, &number, err) ||
        !stoa_yaml_bool(stoa_yaml_find(root, "monster"), &kind->monster, err))
        return false;
    kind->number = (uint32_t)number;
    kind->counts = kind->monster;
    kind->kin = kind;
    return stoa_yaml_bool(stoa_yaml_find(root, "hangs"), &kind->hangs, err) &&
           stoa_yaml_bool(stoa_yaml_find(root, "counts"), &kind->counts, err) &&
           stoa_yaml_bool(stoa_yaml_find(root, "hurries"), &kind->hurries, err) &&
           stoa__read_dice(stoa_yaml_find(root, "damage"), &kind->damage, err) &&
           stoa_yaml_text(stoa_yaml_find(root, "murmur"), &kind->murmur, err) &&
           read_reference(library, root, "drops", &kind->drops, err) &&
           read_reference(library, root, "blood", &kind->blood, err) &&
           read_reference(library, root, "kin", &kind->kin, err) &&
           stoa__read_gift(library, stoa_yaml_find(root, "gives"), &kind->gives, err) &&
           stoa__read_gift(library, stoa_yaml_find(root, "carries"), &kind->carries, err);
}

static bool read_weapon(stoa_weapon_traits *weapon, const stoa_yaml_node *root, stoa_error *err) {
    static const char *const keys[] = {"version",   "slot",       "ammo",   "needs", "rank",
                                       "dangerous", "draw_sound", "states", NULL};
    int64_t slot = 0, needs = 1, rank = 0;
    uint32_t ammo = STOA_AMMO_KINDS;
    if (!stoa_yaml_check_keys(root, keys, err) || !stoa_yaml_require(root, "slot", err) ||
        !stoa_yaml_require(root, "states", err) ||
        !stoa_yaml_integer(stoa_yaml_find(root, "slot"), 1, MAX_WEAPON_SLOT, &slot, err) ||
        !stoa_yaml_choice(stoa_yaml_find(root, "ammo"), stoa_ammo_names, &ammo, err) ||
        !stoa_yaml_integer(stoa_yaml_find(root, "needs"), 0, INT32_MAX, &needs, err) ||
        !stoa_yaml_integer(stoa_yaml_find(root, "rank"), 0, INT32_MAX, &rank, err))
        return false;
    *weapon = (stoa_weapon_traits){.slot = (uint32_t)slot,
                                   .ammo = ammo < STOA_AMMO_KINDS ? (int32_t)ammo : -1,
                                   .needs = (int32_t)needs,
                                   .rank = (int32_t)rank};
    return stoa_yaml_bool(stoa_yaml_find(root, "dangerous"), &weapon->dangerous, err) &&
           stoa_yaml_text(stoa_yaml_find(root, "draw_sound"), &weapon->draw_sound, err);
}

bool stoa__read_definition(stoa_actor_library *library, stoa_actor *kind, stoa_error *err) {
    const stoa_yaml_node *root = stoa_yaml_root(kind->file);
    return stoa_yaml_expect(root, STOA_YAML_MAP, err) &&
           stoa_yaml_check_version(root, ACTOR_VERSION, err) &&
           (kind->is_weapon ? read_weapon(&kind->weapon, root, err)
                            : read_actor(library, kind, root, err)) &&
           stoa__read_states(library, kind, err);
}
