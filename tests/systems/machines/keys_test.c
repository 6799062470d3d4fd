// Every key of a trigger, with every action: it changes what happens, or the level says that it is
// not used.
#include "level_fixture.h"
#include "scratch.h"

#include <stoa/save.h>

#include <stdio.h>
#include <string.h>

TestSuite(keys, .fini = close_level);

typedef struct action_case {
    const char *name;
    const char *usual[3]; // The keys without which it would do nothing.
} action_case;

static const action_case actions[] = {
    {"door", {"target: 1"}},
    {"lift", {"target: 1", "offset: 0.25"}},
    {"floor", {"target: 1", "offset: 16"}},
    {"ceiling", {"target: 1", "offset: -16"}},
    {"crusher", {"target: 1"}},
    {"elevator", {"target: 1", "offset: 16"}},
    {"stairs", {"target: 1", "offset: 8"}},
    {"donut", {"target: 1"}},
    {"stop_floor", {"target: 3"}},
    {"stop_ceiling", {"target: 4"}},
    {"teleport", {"target: 1"}},
    {"line_teleport", {"other: 5"}},
    {"exit", {NULL}},
    {"secret_exit", {NULL}},
    {"light", {"target: 1", "offset: 0.125"}},
    {"strobe", {"target: 1"}},
    {"scroll_wall", {"scroll: [35, 0]"}},
    {"scroll_floor", {"target: 1", "scroll: [35, 0]"}},
    {"scroll_ceiling", {"target: 1", "scroll: [35, 0]"}},
    {"carry", {"target: 1", "scroll: [35, 0]"}},
};

static const char *const settings[] = {
    "when: crossed",   "by: monsters",       "repeats: false",     "keys: red_card",
    "boss: 7",         "target: 2",          "goal: line_floor",   "offset: 0.375",
    "direction: down", "direction: up",      "cycle: forever",     "speed: 1000",
    "wait: 0.5",       "delay: 0.5",         "crush: 3",           "change: texture",
    "flags: silent",   "flags: reversed",    "flags: any_texture", "flags: by_texture",
    "flags: driven",   "flags: accelerates", "scroll: [0, 70]",    "other: 9",
};

// Some actions take these keys, but not with these values.
static const char *const odd_settings[] = {"goal: brightest", "cycle: toggle", "speed: 0",
                                           "wait: 0", "change: at_goal"};

// Whether it says what the action does anyway.
static bool is_default(const char *action, const char *setting) {
    static const char defaults[] =
        " door direction: up, lift direction: down, floor direction: up, ceiling direction: down,"
        " crusher direction: down, crusher cycle: forever, crusher wait: 0, elevator direction: "
        "up,";
    char entry[64];
    snprintf(entry, sizeof entry, " %s %s,", action, setting);
    return strstr(defaults, entry);
}

static bool same_key(const char *a, const char *b) {
    return !strncmp(a, b, strcspn(a, ":") + 1);
}

// The trigger is on line 3. Its wall is used from (160, 32), and sector 1 is a pillar in a pool.
static void open_with(const action_case *action, const char *setting) {
    char keys[256], items[2048];
    int used = snprintf(keys, sizeof keys, "action: %s, %s", action->name, setting);
    const char *const usual[] = {"when: used", action->usual[0], action->usual[1]};
    for (size_t i = 0; i < 3 && usual[i]; i++)
        if (!same_key(usual[i], setting))
            used += snprintf(keys + used, sizeof keys - (size_t)used, "%s%s",
                             keys[used - 1] == ' ' ? "" : ", ", usual[i]);
    snprintf(items, sizeof items,
             ROOM
             "- {box: [192, 8, 224, 56], faces_out: true, edges: {west: {trigger: {%s}}}}\n"
             "- {box: [256, 96, 416, 240], floor: -8, floor_texture: pool, faces_out: true}\n"
             "- {box: [304, 128, 368, 192], floor: 24, ceiling: 96, tag: 1, light: 0.5}\n"
             "- {box: [432, 16, 496, 80], floor: 8, tag: 2}\n"
             "- {box: [16, 176, 48, 208], floor: 120, ceiling: 200, tag: 3,\n"
             "   trigger: {action: lift, cycle: forever, when: starting, speed: 10}}\n"
             "- {box: [80, 176, 112, 208], tag: 4, trigger: {action: crusher, when: starting}}\n"
             "- {landing: true, at: [336, 160]}\n"
             "- {actor: spot, tag: 9, at: [464, 48]}\n",
             keys);
    open_level(items);
}

// A digest of the whole world, through two uses of the switch.
static uint64_t play(void) {
    uint64_t digest = 0;
    for (int tick = 0; tick < 60; tick++) {
        if (tick % 40 == 0)
            use_from(160, 32, 0);
        else
            step(1);
        digest = digest * 31 + stoa_world_hash(world);
    }
    return digest;
}

static bool is_warned_of(const char *setting) {
    char place[64];
    snprintf(place, sizeof place, "works.yaml:3: %.*s", (int)strcspn(setting, " "), setting);
    for (uint32_t i = 0; i < map->warnings.count; i++)
        if (strstr(map->warnings.lines[i], place)) return true;
    return false;
}

Test(keys, each_key_changes_each_action_or_is_said_to_be_unused) {
    for (size_t a = 0; a < sizeof actions / sizeof *actions; a++) {
        open_with(&actions[a], "");
        cr_expect_eq(map->warnings.count, 1, "%s: only the start is missing", actions[a].name);
        uint64_t plain = play();
        for (size_t s = 0; s < sizeof settings / sizeof *settings; s++) {
            if (is_default(actions[a].name, settings[s])) continue;
            open_with(&actions[a], settings[s]);
            bool warned = is_warned_of(settings[s]), works = play() != plain;
            cr_expect(warned != works, "%s with `%s` %s", actions[a].name, settings[s],
                      works ? "works, but is warned of" : "is ignored without a word");
        }
        for (size_t s = 0; s < sizeof odd_settings / sizeof *odd_settings; s++) {
            if (is_default(actions[a].name, odd_settings[s])) continue;
            open_with(&actions[a], odd_settings[s]);
            cr_expect(is_warned_of(odd_settings[s]) || play() != plain,
                      "%s with `%s` is ignored without a word", actions[a].name, odd_settings[s]);
        }
    }
}

static bool is_halted(stoa_entity entity) {
    const stoa_mover *mover = stoa_read(world, entity, stoa_mover);
    return mover && mover->halted;
}

static bool has_acted(stoa_sector_state before) {
    const stoa_sector_state *now = state_at(336, 160);
    size_t strobes, scrollers;
    stoa_read_all(world, stoa_light_effect, &strobes);
    stoa_read_all(world, stoa_scroller, &scrollers);
    return now->floor != before.floor || now->ceiling != before.ceiling ||
           now->light != before.light || strobes || scrollers || place_of(player).x != 160 ||
           is_halted(status_at(32, 192)->movers[0]) || is_halted(status_at(96, 192)->movers[1]) ||
           stoa_read_singleton(world, stoa_level_end)->reached;
}

// With a path, the game is saved there during the wait, and goes on in a new world.
static int ticks_to_act(const action_case *action, const char *setting, const char *path) {
    open_with(action, setting);
    step(1);
    stoa_sector_state before = *state_at(336, 160);
    use_from(160, 32, 0);
    int ticks = 0;
    for (; ticks < 200 && !has_acted(before); ticks++) {
        stoa_error err;
        if (path && ticks == 20) {
            cr_assert(stoa_world_save(world, path, NULL, &err), "%s", err.message);
            open_with(action, setting);
            cr_assert(stoa_world_load(world, path, &err), "%s", err.message);
        }
        step(1);
    }
    return ticks;
}

Test(keys, every_action_waits_out_its_delay_across_a_save) {
    test_scratch folder = test_scratch_create();
    const char *path = test_scratch_path(&folder, "waiting.save");
    for (size_t a = 0; a < sizeof actions / sizeof *actions; a++) {
        int at_once = ticks_to_act(&actions[a], "", NULL);
        int delayed = ticks_to_act(&actions[a], "delay: 2", path);
        cr_expect(at_once <= 1 && delayed == at_once + 70, "%s: %d ticks, and %d with a delay",
                  actions[a].name, at_once, delayed);
    }
    test_scratch_destroy(&folder);
}

Test(keys, a_floor_takes_its_new_texture_only_after_the_delay) {
    open_with(&actions[2], "target: 2, delay: 1, change: texture");
    stoa_write_all(world, stoa_sector_look, NULL)[sector_at(464, 48)].textures[0] =
        stoa_read_all(world, stoa_sector_look, NULL)[sector_at(264, 100)].textures[0];
    use_from(160, 32, 0);
    step(34);
    cr_expect_str_eq(floor_texture_at(464, 48), "pool");
    step(1);
    cr_expect_str_eq(floor_texture_at(464, 48), "flagstones");
}

Test(keys, a_scroller_set_off_again_replaces_the_one_that_runs) {
    open_level(ROOM "- {box: [64, 64, 128, 192], trigger: [\n"
                    "    {action: scroll_floor, scroll: [35, 0]},\n"
                    "    {action: scroll_floor, scroll: [0, 70], when: crossed}]}");
    put(player, 60, 70, 0);
    walk(player, 12, -12); // Over two of its lines at once.
    put(player, 60, 128, 0);
    walk(player, 12, 0);
    put(player, 32, 128, 0);
    step(1);
    size_t count;
    const stoa_scroller *scroller = stoa_read_all(world, stoa_scroller, &count);
    cr_assert_eq(count, 1);
    cr_expect(scroller->step.x == 0 && scroller->step.y == 2);
    expect_near(scroller->offset[0], 1);
}

Test(keys, a_fast_body_sets_off_every_line_that_it_crosses) {
    open_level(ROOM "- {box: [64, 64, 64.25, 192], repeat: {count: 40, step: [0.5, 0]},\n"
                    "   trigger: {action: light, when: crossed, offset: 1}}");
    put(player, 62, 128, 0);
    walk(player, 24, 0);
    cr_expect_eq(state_at(64.125f + 39 * 0.5f, 128)->light, 1);
}
