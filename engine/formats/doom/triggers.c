// Collects the triggers of a map, and adds those that Doom gives to a map for its name alone.
#include "yaml/triggers.h"
#include "doom/specials.h"

#include <stoa/text.h>

// Types of thing.
enum {
    SPIDER_BOSS = 7,
    ROCKET_BOSS = 16,
    FLAME_THROWER = 67,
    SPIDER = 68,
    HANGING_MASCOT = 72,
    BRUISER = 3003,
};

static const struct {
    const char *map; // NULL is any that has the tag.
    uint32_t boss, tag;
    stoa_trigger_action action;
} boss_deaths[] = {
    {"E1M8", BRUISER, 666, {MOVE(FLOOR, DOWN, LOWEST_FLOOR)}},
    {"E2M8", ROCKET_BOSS, 0, {ACT(EXIT)}},
    {"E3M8", SPIDER_BOSS, 0, {ACT(EXIT)}},
    {"E4M6", ROCKET_BOSS, 666, {ACT(DOOR), STAYS, .speed = SPEED(8)}},
    {"E4M8", SPIDER_BOSS, 666, {MOVE(FLOOR, DOWN, LOWEST_FLOOR)}},
    {"MAP07", FLAME_THROWER, 666, {MOVE(FLOOR, DOWN, LOWEST_FLOOR)}},
    {"MAP07", SPIDER, 667, {ACT(FLOOR), .offset = 1, .flags = STOA_DO_BY_TEXTURE}},
    {NULL, HANGING_MASCOT, 666, {ACT(DOOR), STAYS}},
};

void stoa__add_trigger(doom_map *doom, stoa_trigger trigger) {
    if (doom->triggers.count <= DOOM_MAX_RECORDS && !stoa_array_add(doom->triggers, trigger))
        doom->out_of_memory = true;
}

bool stoa__aim_at_line(doom_map *doom, int32_t id, stoa_trigger *trigger) {
    const tagged *at, *end;
    for (stoa__tag_range(doom, &doom->line_ids, id, &at, &end); at != end; at++) {
        if (at->index == trigger->line || !doom->made_lines[at->index].two_sided) continue;
        trigger->action.other = at->index;
        return true;
    }
    return false;
}

bool stoa__add_exported_triggers(doom_map *doom, const char *text, uint32_t line) {
    stoa_yaml *document = stoa_yaml_parse("user_triggers", text, strlen(text), doom->err);
    if (!document) return false;
    const stoa_yaml_node *list = stoa_yaml_root(document);
    bool read = stoa_yaml_expect(list, STOA_YAML_LIST, doom->err);
    for (uint32_t i = 0; read && i < list->count; i++) {
        stoa_trigger trigger = {.line = line};
        read = stoa__read_trigger(&list->items[i], &trigger, doom->err);
        stoa__add_trigger(doom, trigger);
    }
    stoa_yaml_destroy(document);
    return read;
}

static void add_boss_deaths(doom_map *doom) {
    for (size_t i = 0; i < sizeof boss_deaths / sizeof *boss_deaths; i++) {
        const tagged *first, *end;
        stoa__tag_range(doom, &doom->sector_tags, (int32_t)boss_deaths[i].tag, &first, &end);
        if (boss_deaths[i].map ? stoa_same_name(boss_deaths[i].map, doom->map->name) : first != end)
            stoa__add_trigger(doom, (stoa_trigger){.line = STOA_NONE,
                                                   .when = STOA_WHEN_SLAIN,
                                                   .boss = boss_deaths[i].boss,
                                                   .target = boss_deaths[i].tag,
                                                   .action = boss_deaths[i].action});
    }
}

// Saves refer to triggers by number, so those that version 1 did not read come after the others.
static bool is_after_version_1(const stoa_trigger *trigger) {
    return trigger->action.kind > STOA_DO_CALL;
}

bool stoa__doom_finish_triggers(doom_map *doom) {
    stoa_map *map = doom->map;
    if (!doom->map_triggers)
        add_boss_deaths(doom);
    else if (!stoa__add_exported_triggers(doom, doom->map_triggers, STOA_NONE))
        return false;
    if (doom->triggers.count > DOOM_MAX_RECORDS)
        return stoa_fail(doom->err, STOA_ERR_LIMIT, "it has more than %d triggers",
                         DOOM_MAX_RECORDS);
    map->triggers = stoa_arena_take(&map->arena, doom->triggers.count, sizeof *map->triggers);
    for (int late = 0; late < 2 && map->triggers; late++)
        for (uint32_t i = 0; i < doom->triggers.count; i++)
            if (is_after_version_1(&doom->triggers.items[i]) == late)
                map->triggers[map->trigger_count++] = doom->triggers.items[i];
    return (map->triggers && !doom->out_of_memory) || stoa_fail_memory(doom->err);
}
