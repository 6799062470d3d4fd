// The line specials of Doom and Boom, in which one number gives both the action and its trigger.
#include "doom/specials.h"

#include <stoa/private/trigger.h>
#include <stoa/text.h>

// The editors' names: walk, switch, gun or door, and once or repeatedly. A door line acts on the
// sector behind it. Boom's generalised specials count in this order.
enum {
    W1,
    WR,
    S1,
    SR,
    G1,
    GR,
    D1,
    DR,
    WAYS
};

#define FAST_DOOR ACT(DOOR), .speed = SPEED(8)
#define CLOSES .direction = STOA_DOWN
#define SLOW_RISE(to) MOVE(LIFT, UP, to), STAYS, .speed = SPEED(0.5)

static const struct special_row {
    uint16_t numbers[WAYS]; // 0 where there is none.
    stoa_trigger_action action;
    uint32_t keys;
    stoa_who who;
} rows[] = {
    {{4, 90, 29, 63, [DR] = 1}, .action = {ACT(DOOR)}},
    {{2, 86, 103, 61, [GR] = 46, 31}, .action = {ACT(DOOR), STAYS}},
    {{3, 75, 50, 42}, .action = {ACT(DOOR), CLOSES, STAYS}},
    {{16, 76, 175, 196}, .action = {ACT(DOOR), CLOSES, .wait = 30}},
    {{108, 105, 111, 114, [DR] = 117}, .action = {FAST_DOOR}},
    {{109, 106, 112, 115, [D1] = 118}, .action = {FAST_DOOR, STAYS}},
    {{110, 107, 113, 116}, .action = {FAST_DOOR, CLOSES, STAYS}},
    {{[DR] = 26}, {ACT(DOOR)}, .keys = STOA_LOCK_BLUE},
    {{[DR] = 27}, {ACT(DOOR)}, .keys = STOA_LOCK_YELLOW},
    {{[DR] = 28}, {ACT(DOOR)}, .keys = STOA_LOCK_RED},
    {{[D1] = 32}, {ACT(DOOR), STAYS}, .keys = STOA_LOCK_BLUE},
    {{[D1] = 34}, {ACT(DOOR), STAYS}, .keys = STOA_LOCK_YELLOW},
    {{[D1] = 33}, {ACT(DOOR), STAYS}, .keys = STOA_LOCK_RED},
    {{[S1] = 133, 99}, {FAST_DOOR, STAYS}, .keys = STOA_LOCK_BLUE},
    {{[S1] = 137, 136}, {FAST_DOOR, STAYS}, .keys = STOA_LOCK_YELLOW},
    {{[S1] = 135, 134}, {FAST_DOOR, STAYS}, .keys = STOA_LOCK_RED},

    {{10, 88, 21, 62}, .action = {ACT(LIFT)}},
    {{121, 120, 122, 123}, .action = {ACT(LIFT), .speed = SPEED(8)}},
    {{53, 87, 162, 181}, .action = {ACT(LIFT), .cycle = STOA_CYCLE_FOREVER, .speed = SPEED(1)}},
    {{54, 89, 163, 182}, .action = {ACT(STOP_FLOOR)}},
    {{22, 95, 20, 68, 47}, .action = {SLOW_RISE(NEXT_FLOOR), .change = CLEARS}},
    {{143, 148, 15, 66}, .action = {SLOW_RISE(HERE), .offset = 24, .change = STOA_CHANGE_TEXTURE}},
    {{144, 149, 14, 67}, .action = {SLOW_RISE(HERE), .offset = 32, .change = STOA_CHANGE_TEXTURE}},
    {{[WR] = 212, [SR] = 211},
     .action = {MOVE(LIFT, UP, OWN_CEILING), .cycle = STOA_CYCLE_TOGGLE, .speed = STOA_INSTANT,
                .flags = STOA_DO_SILENT}},

    {{19, 83, 102, 45}, .action = {MOVE(FLOOR, DOWN, HIGHEST_FLOOR)}},
    {{36, 98, 71, 70},
     .action = {MOVE(FLOOR, DOWN, HIGHEST_FLOOR), .offset = 8, .speed = SPEED(4),
                .flags = STOA_DO_UNLESS_THERE}},
    {{38, 82, 23, 60}, .action = {MOVE(FLOOR, DOWN, LOWEST_FLOOR)}},
    {{37, 84, 159, 177},
     .action = {MOVE(FLOOR, DOWN, LOWEST_FLOOR), .change = COPIES | STOA_CHANGE_AT_GOAL}},
    {{219, 220, 221, 222}, .action = {MOVE(FLOOR, DOWN, NEXT_FLOOR)}},
    {{5, 91, 101, 64, 24}, .action = {MOVE(FLOOR, UP, LOWEST_CEILING)}},
    {{56, 94, 55, 65},
     .action = {MOVE(FLOOR, UP, LOWEST_CEILING), .offset = -8, .crush = DOOM_CRUSH}},
    {{119, 128, 18, 69}, .action = {MOVE(FLOOR, UP, NEXT_FLOOR)}},
    {{130, 129, 131, 132}, .action = {MOVE(FLOOR, UP, NEXT_FLOOR), .speed = SPEED(4)}},
    {{58, 92, 161, 180}, .action = {ACT(FLOOR), .offset = 24}},
    {{59, 93, 160, 179}, .action = {ACT(FLOOR), .offset = 24, .change = COPIES}},
    {{142, 147, 140, 178}, .action = {ACT(FLOOR), .offset = 512}},
    {{30, 96, 158, 176}, .action = {ACT(FLOOR), .offset = 1, .flags = STOA_DO_BY_TEXTURE}},
    {{153, 154, 189, 190}, .action = {ACT(FLOOR), .change = COPIES, .flags = STOA_DO_SILENT}},
    {{239, 240, 241, 78},
     .action = {ACT(FLOOR), .change = COPIES | STOA_CHANGE_AT_GOAL, .flags = STOA_DO_SILENT}},
    {{146, 155, 9, 191}, .action = {ACT(DONUT)}},
    {{8, 256, 7, 258}, .action = {ACT(STAIRS), .offset = 8}},
    {{100, 257, 127, 259},
     .action = {ACT(STAIRS), .offset = 16, .speed = SPEED(4), .crush = DOOM_CRUSH}},
    {{227, 228, 229, 230}, .action = {MOVE(ELEVATOR, UP, NEXT_FLOOR)}},
    {{231, 232, 233, 234}, .action = {MOVE(ELEVATOR, DOWN, NEXT_FLOOR)}},
    {{235, 236, 237, 238}, .action = {MOVE(ELEVATOR, EITHER_WAY, LINE_FLOOR)}},

    {{40, 151, 166, 186}, .action = {MOVE(CEILING, UP, HIGHEST_CEILING)}},
    {{[WR] = 151}, .action = {MOVE(FLOOR, DOWN, LOWEST_FLOOR)}},
    {{[S1] = 166, 186}, .action = {MOVE(FLOOR, DOWN, LOWEST_FLOOR), .flags = STOA_DO_FALLBACK}},
    {{145, 152, 41, 43}, .action = {MOVE(CEILING, DOWN, OWN_FLOOR)}},
    {{44, 72, 167, 187},
     .action = {MOVE(CEILING, DOWN, OWN_FLOOR), .offset = 8, .flags = STOA_DO_SLOWS}},
    {{199, 201, 203, 205}, .action = {MOVE(CEILING, DOWN, LOWEST_CEILING)}},
    {{200, 202, 204, 206}, .action = {MOVE(CEILING, DOWN, HIGHEST_FLOOR)}},
    {{25, 73, 49, 184}, .action = {ACT(CRUSHER)}},
    {{6, 77, 164, 183}, .action = {ACT(CRUSHER), .speed = SPEED(2)}},
    {{141, 150, 165, 185}, .action = {ACT(CRUSHER), .flags = STOA_DO_SILENT}},
    {{57, 74, 168, 188}, .action = {ACT(STOP_CEILING)}},

    {{39, 97, 174, 195}, {ACT(TELEPORT)}, .who = STOA_BY_ANYONE},
    {{125, 126}, {ACT(TELEPORT)}, .who = STOA_BY_MONSTERS},
    {{207, 208, 209, 210}, {ACT(TELEPORT), .flags = STOA_DO_SILENT}, .who = STOA_BY_ANYONE},
    {{268, 269}, {ACT(TELEPORT), .flags = STOA_DO_SILENT}, .who = STOA_BY_MONSTERS},
    {{243, 244}, {ACT(LINE_TELEPORT)}, .who = STOA_BY_ANYONE},
    {{266, 267}, {ACT(LINE_TELEPORT)}, .who = STOA_BY_MONSTERS},
    {{262, 263}, {ACT(LINE_TELEPORT), .flags = STOA_DO_REVERSED}, .who = STOA_BY_ANYONE},
    {{264, 265}, {ACT(LINE_TELEPORT), .flags = STOA_DO_REVERSED}, .who = STOA_BY_MONSTERS},
    {{52, 0, 11, 0, 197}, .action = {ACT(EXIT)}},
    {{124, 0, 51, 0, 198}, .action = {ACT(SECRET_EXIT)}},

    {{12, 80, 169, 192}, .action = {ACT(LIGHT), .goal = STOA_GOAL_BRIGHTEST}},
    {{104, 157, 173, 194}, .action = {ACT(LIGHT), .goal = STOA_GOAL_DIMMEST}},
    {{13, 81, 171, 138}, .action = {ACT(LIGHT), .offset = 1}},
    {{35, 79, 170, 139}, .action = {ACT(LIGHT), .offset = 35 / 255.0f}},
    {{17, 156, 172, 193}, .action = {ACT(STROBE)}},
};

static bool takes_tag_0(stoa_trigger_action_kind kind) {
    return kind == STOA_DO_TELEPORT || kind == STOA_DO_LIGHT || kind == STOA_DO_STROBE;
}

bool stoa__acts_on_untagged(const doom_line *line) {
    if (!line->special || line->args[0]) return false;
    for (const struct special_row *row = rows; row < rows + sizeof rows / sizeof *rows; row++)
        for (int way = 0; way < WAYS && takes_tag_0(row->action.kind); way++)
            if (row->numbers[way] == line->special) return true;
    return false;
}

static void add(doom_map *doom, uint32_t index, int way, stoa_trigger trigger) {
    static const uint32_t whens[] = {STOA_WHEN_CROSSED, STOA_WHEN_USED, STOA_WHEN_SHOT,
                                     STOA_WHEN_USED};
    const doom_line *line = &doom->lines.items[index];
    stoa_trigger_action_kind kind = trigger.action.kind;
    trigger.line = index;
    trigger.when = whens[way / 2];
    trigger.repeats = way % 2;
    trigger.target = way >= D1 ? 0 : (uint32_t)line->args[0];
    if (is_listed(NUMBERS(1, 4, 10, 46, 88), line->special)) trigger.who = STOA_BY_ANYONE;
    if (trigger.when == STOA_WHEN_USED && line->flags & LINE_SECRET &&
        line->special < FIRST_GENERALIZED)
        trigger.who = STOA_BY_PLAYERS;
    bool is_exit = kind == STOA_DO_EXIT || kind == STOA_DO_SECRET_EXIT;
    if (is_exit || kind == STOA_DO_LINE_TELEPORT) trigger.target = 0;
    if (!trigger.target && takes_tag_0(kind)) trigger.target = DOOM_UNTAGGED;
    trigger.by_objects = trigger.when == STOA_WHEN_CROSSED && trigger.who != STOA_BY_PLAYERS;
    // So that the last boss's monsters can land on each other.
    if (stoa_is_teleport(kind) && stoa_same_name(doom->map->name, "MAP30"))
        trigger.action.flags |= STOA_DO_TELEFRAGS;
    if (kind == STOA_DO_LINE_TELEPORT ? stoa__aim_at_line(doom, line->args[0], &trigger)
                                      : trigger.target || way >= D1 || is_exit)
        stoa__add_trigger(doom, trigger);
}

bool stoa__add_doom_triggers(doom_map *doom, uint32_t line) {
    int32_t special = doom->lines.items[line].special;
    stoa_trigger general = {0};
    if (stoa__generalized_action(special, &general)) {
        if (general.action.kind == STOA_DO_DOOR) general.action.flags |= STOA_DO_UNINTERRUPTED;
        add(doom, line, special % WAYS, general);
        return true;
    }
    bool known = false;
    for (const struct special_row *row = rows; row < rows + sizeof rows / sizeof *rows; row++) {
        for (int way = 0; way < WAYS; way++) {
            if (row->numbers[way] != special) continue;
            add(doom, line, way,
                (stoa_trigger){.who = row->who, .keys = row->keys, .action = row->action});
            known = true;
        }
    }
    return known || stoa__add_boom_scrollers(doom, line);
}

static bool add_without_line(doom_map *doom, int32_t tag, const stoa_trigger *spelt,
                             stoa_trigger trigger) {
    stoa_trigger_action_kind kind = spelt->action.kind;
    bool is_exit = kind == STOA_DO_EXIT || kind == STOA_DO_SECRET_EXIT;
    if (kind == STOA_DO_TELEPORT || kind == STOA_DO_LINE_TELEPORT || spelt->keys ||
        (!tag && !is_exit))
        return false;
    trigger.action = spelt->action;
    trigger.target = is_exit ? 0 : (uint32_t)tag;
    stoa__add_trigger(doom, trigger);
    return true;
}

bool stoa__add_doom_special(doom_map *doom, const doom_line *special, stoa_trigger trigger) {
    stoa_trigger spelt = {0};
    if (stoa__generalized_action(special->special, &spelt))
        return add_without_line(doom, special->args[0], &spelt, trigger);
    bool added = false;
    for (const struct special_row *row = rows; row < rows + sizeof rows / sizeof *rows; row++) {
        spelt = (stoa_trigger){.keys = row->keys, .action = row->action};
        for (int way = 0; way < WAYS; way++)
            if (row->numbers[way] == special->special)
                added |= add_without_line(doom, special->args[0], &spelt, trigger);
    }
    return added;
}
