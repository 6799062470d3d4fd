// The line specials of Hexen and ZDoom, in which the line's flags give the trigger.
#include "doom/specials.h"

static const struct {
    const char *action;
    const uint16_t *specials;     // The most usual first,
    int32_t usual[DOOM_ARGS - 1]; // with these arguments after its tag.
} actions[] = {
    {"door", NUMBERS(12, 10, 11, 13, 14, 105, 106, 202, 249), {16, 150}},
    {"lift", NUMBERS(206, 60, 61, 62, 63, 64, 65, 172, 203, 207, 228, 230, 231), {32, 105}},
    {"floor",
     NUMBERS(21, 20, 22, 23, 24, 25, 28, 29, 30, 35, 36, 37, 46, 66, 67, 68, 94, 95, 96, 99, 200,
             235, 236, 238, 239, 240, 241, 242, 245, 246, 247, 250, 251),
     {8}},
    {"ceiling", NUMBERS(254, 38, 40, 41, 47, 69, 97, 192, 193, 194, 198, 199, 201, 252, 253), {8}},
    {"crusher", NUMBERS(42, 43, 44, 45, 104, 168, 169, 195, 196, 197, 205, 255), {8, 10}},
    {"stairs", NUMBERS(217, 26, 27, 31, 32, 204), {2, 8}},
    {"teleport", NUMBERS(70, 71, 154, 215), {0}},
    {"exit", NUMBERS(243, 74, 75, 244), {0}},
    {"light", NUMBERS(112, 109, 110, 111, 113, 114, 115, 116, 117, 232, 233, 234), {255}},
    {"scroll", NUMBERS(225, 52, 100, 101, 102, 103, 221, 222, 223, 224), {0}},
};

// A teleport names a thing first, and only then the tag of its sector.
static int tag_argument(int32_t special) {
    return special == 70 || special == 215 ? 1 : special == 71 ? 2 : 0;
}

bool stoa__hexen_trigger(const doom_line *line, stoa_trigger *trigger) {
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++) {
        if (!is_listed(actions[i].specials, line->special)) continue;
        const char *action = trigger->action = actions[i].action;
        bool scrolls = strcmp(action, "scroll") == 0;
        int32_t tag = line->args[tag_argument(line->special)];
        trigger->flags = scrolls ? 0 : line->activation;
        trigger->target = scrolls || strcmp(action, "exit") == 0 ? 0
                          : tag                                  ? (uint32_t)tag
                                                                 : (uint32_t)line->args[0];
        return true;
    }
    return false;
}

doom_line stoa__hexen_line_for(const stoa_trigger *trigger) {
    doom_line line = {0};
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++) {
        if (strcmp(actions[i].action, trigger->action) != 0) continue;
        line.special = actions[i].specials[0];
        memcpy(line.args + 1, actions[i].usual, sizeof actions[i].usual);
        if (trigger->flags && strcmp(trigger->action, "exit") != 0)
            line.args[tag_argument(line.special)] = (int32_t)trigger->target;
    }
    return line;
}

const char *stoa__hexen_feature(int32_t special) {
    if (is_listed(NUMBERS(80, 81, 82, 83, 84, 85, 158, 226), special)) return "scripts";
    if (is_listed(NUMBERS(1, 2, 3, 4, 5, 6, 7, 8, 59, 86, 87, 88, 89, 90, 91, 92, 93), special))
        return "polyobjects";
    switch (special) {
    case 9: return "horizon lines";
    case 57: return "floor and ceiling portals";
    case 160: return "3D floors";
    case 209: return "deep water";
    case 218:
    case 220:
    case 227: return "wind and currents";
    case 219: return "friction";
    default: return NULL;
    }
}
