// What the death of the last of a kind sets off: in Doom by the map's name, or else as MAPINFO
// says.
#include "doom/specials.h"

#include <stoa/private/game_info.h>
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

// Those that MAPINFO replaces stay, with nothing to set them off, as saves number the triggers.
void stoa__add_usual_boss_deaths(doom_map *doom) {
    for (size_t i = 0; i < sizeof boss_deaths / sizeof *boss_deaths; i++) {
        const char *map = boss_deaths[i].map;
        const tagged *first, *end;
        stoa__tag_range(doom, &doom->sector_tags, (int32_t)boss_deaths[i].tag, &first, &end);
        if (map ? stoa_same_name(map, doom->map->name) : first != end)
            stoa__add_trigger(
                doom,
                (stoa_trigger){.line = STOA_NONE,
                               .when = map && doom->info->has_own_bosses ? 0 : STOA_WHEN_SLAIN,
                               .boss = boss_deaths[i].boss,
                               .target = boss_deaths[i].tag,
                               .action = boss_deaths[i].action});
    }
}

static bool add_action(doom_map *doom, const stoa_boss_action *action) {
    stoa_trigger trigger = {
        .line = STOA_NONE, .when = STOA_WHEN_SLAIN, .repeats = true, .boss = action->boss};
    doom_line line = {.special = action->special};
    memcpy(line.args, action->args, sizeof line.args);
    return action->boss && action->special &&
           (action->hexen_numbers ? stoa__add_hexen_special : stoa__add_doom_special)(doom, &line,
                                                                                      trigger);
}

static void add_by_flags(doom_map *doom, uint32_t flags) {
    enum {
        // Among Doom's line specials,
        EXIT = 11,
        LOWER_FLOOR = 23,
        RAISE_BY_TEXTURE = 30,
        LOWER_TO_HIGHEST = 102,
        OPEN_FAST = 112,
        THING_DESTROY = 133, // and among Hexen's.
    };
    static const uint32_t bosses[][2] = {{STOA_BOSS_BARON, BRUISER},
                                         {STOA_BOSS_CYBERDEMON, ROCKET_BOSS},
                                         {STOA_BOSS_SPIDER, SPIDER_BOSS}};
    int32_t special = flags & STOA_BOSS_LOWERS_FLOOR        ? LOWER_FLOOR
                      : flags & STOA_BOSS_LOWERS_TO_HIGHEST ? LOWER_TO_HIGHEST
                      : flags & STOA_BOSS_OPENS_DOOR        ? OPEN_FAST
                                                            : EXIT;
    if (flags & STOA_BOSS_MAP07) {
        add_action(doom, &(stoa_boss_action){FLAME_THROWER, LOWER_FLOOR, .args = {666}});
        add_action(doom, &(stoa_boss_action){SPIDER, RAISE_BY_TEXTURE, .args = {667}});
    }
    for (size_t i = 0; i < sizeof bosses / sizeof *bosses; i++) {
        if (!(flags & bosses[i][0])) continue;
        if (flags & STOA_BOSS_KILLS_MONSTERS)
            add_action(doom,
                       &(stoa_boss_action){bosses[i][1], THING_DESTROY, .hexen_numbers = true});
        add_action(doom, &(stoa_boss_action){bosses[i][1], special, .args = {666}});
    }
}

void stoa__add_boss_actions(doom_map *doom) {
    const stoa_boss_action *last = doom->info->last_boss_action;
    size_t count = 0;
    for (const stoa_boss_action *at = last; at; at = at->earlier) count++;
    stoa_boss_action *in_order = stoa_arena_take(&doom->scratch, count, sizeof *in_order);
    doom->out_of_memory |= !in_order;
    if (!in_order) return;
    for (size_t i = count; last; last = last->earlier) in_order[--i] = *last;
    for (size_t i = 0; i < count; i++)
        if (!add_action(doom, &in_order[i]))
            stoa_map_unsupported(doom->map, "the boss action %s", in_order[i].text);
    add_by_flags(doom, doom->info->boss_flags);
}
