// Compares what was read from the files, so that comments and layout do not count.
#include "reload/reload.h"
#include "undercroft/run/run.h"

#include <string.h>

#define SAME(field) (a->field == b->field)

static bool same_text(const char *a, const char *b) {
    return a && b ? !strcmp(a, b) : a == b;
}

static bool same_yaml(const stoa_yaml_node *a, const stoa_yaml_node *b) {
    if (!a || !b) return a == b;
    bool same =
        SAME(kind) && SAME(count) && same_text(a->key, b->key) && same_text(a->text, b->text);
    for (uint32_t i = 0; same && i < a->count; i++) same = same_yaml(&a->items[i], &b->items[i]);
    return same;
}

static bool same_thing(const stoa_thing *a, const stoa_thing *b) {
    return SAME(kind) && SAME(number) && same_text(a->name, b->name) && SAME(position.x) &&
           SAME(position.y) && SAME(height) && SAME(yaw) && SAME(sector) && SAME(skills) &&
           SAME(flags) && SAME(tag) && SAME(scale) && SAME(radius) && SAME(color.r) &&
           SAME(color.g) && SAME(color.b) && same_yaml(a->components, b->components);
}

static bool same_action(const stoa_trigger_action *a, const stoa_trigger_action *b) {
    return SAME(kind) && SAME(goal) && SAME(offset) && SAME(direction) && SAME(cycle) &&
           SAME(speed) && SAME(wait) && SAME(delay) && SAME(crush) && SAME(change) && SAME(flags) &&
           SAME(scroll.x) && SAME(scroll.y) && SAME(other);
}

static bool same_trigger(const stoa_trigger *a, const stoa_trigger *b) {
    return SAME(line) && SAME(when) && SAME(who) && SAME(repeats) && SAME(keys) && SAME(boss) &&
           SAME(target) && same_action(&a->action, &b->action);
}

static bool same_special(const stoa_sector_special *a, const stoa_sector_special *b) {
    return SAME(sector) && SAME(tag) && SAME(light) && SAME(damage) && SAME(secret) &&
           SAME(ends_level);
}

static bool same_map(const stoa_map *a, const stoa_map *b) {
    bool same = stoa_level_fingerprint(a->level) == stoa_level_fingerprint(b->level) &&
                SAME(thing_count) && SAME(trigger_count) && SAME(special_count);
    for (uint32_t i = 0; same && i < a->thing_count; i++)
        same = same_thing(&a->things[i], &b->things[i]);
    for (uint32_t i = 0; same && i < a->trigger_count; i++)
        same = same_trigger(&a->triggers[i], &b->triggers[i]);
    for (uint32_t i = 0; same && i < a->special_count; i++)
        same = same_special(&a->specials[i], &b->specials[i]);
    return same;
}

// Whether the other library defines alike each actor that this one has had a use for.
static bool has_actors_of(const actor_library *other, const actor_library *library, bool in_use) {
    for (uint32_t i = 1; i < library->actor_count; i++) {
        if (!library->actors[i].ready) continue;
        const actor *twin = &other->actors[actors_translate(library, i, other)];
        if (!twin->file || (in_use && !twin->ready) ||
            !same_yaml(stoa_yaml_root(library->actors[i].file), stoa_yaml_root(twin->file)))
            return false;
    }
    return true;
}

static bool same_monster_rules(const floor_rules *a, const floor_rules *b) {
    return SAME(elites) && SAME(guards) && SAME(might) && SAME(vigor);
}

bool is_same_level(const session *old, const session *fresh) {
    return same_map(old->map, fresh->map) && has_actors_of(&fresh->actors, &old->actors, false) &&
           has_actors_of(&old->actors, &fresh->actors, true) &&
           (!is_run(old) || same_monster_rules(&run_chapter_of(old)->floors[run_depth(old) - 1],
                                               &run_chapter_of(fresh)->floors[run_depth(old) - 1]));
}
