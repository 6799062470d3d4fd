// The line specials of Doom and Boom, in which one number gives both the action and its trigger.
#include "doom/specials.h"

// The editors' names: walk, switch, gun or door, and once or repeatedly.
enum {
    W1 = STOA_TRIGGER_CROSS,
    WR = STOA_TRIGGER_CROSS | STOA_TRIGGER_REPEATS,
    S1 = STOA_TRIGGER_USE,
    SR = STOA_TRIGGER_USE | STOA_TRIGGER_REPEATS,
    G1 = STOA_TRIGGER_SHOOT,
    GR = STOA_TRIGGER_SHOOT | STOA_TRIGGER_REPEATS,
    UNTAGGED = 1 << 8, // Acts on the sector behind the line.
    D1 = S1 | UNTAGGED,
    DR = SR | UNTAGGED,
};

static const struct {
    const char *action;
    uint32_t trigger;
    const uint16_t *specials;
} actions[] = {
    {"door", DR, NUMBERS(1, 26, 27, 28, 117)},
    {"door", D1, NUMBERS(31, 32, 33, 34, 118)},
    {"door", W1, NUMBERS(2, 3, 4, 16, 108, 109, 110)},
    {"door", WR, NUMBERS(75, 76, 86, 90, 105, 106, 107)},
    {"door", S1, NUMBERS(29, 50, 103, 111, 112, 113, 133, 135, 137, 175)},
    {"door", SR, NUMBERS(42, 61, 63, 99, 114, 115, 116, 134, 136, 196)},
    {"door", GR, NUMBERS(46)},
    {"lift", W1, NUMBERS(10, 22, 53, 54, 121, 143, 144)},
    {"lift", WR, NUMBERS(87, 88, 89, 95, 120, 148, 149, 212)},
    {"lift", S1, NUMBERS(14, 15, 20, 21, 122, 162, 163)},
    {"lift", SR, NUMBERS(62, 66, 67, 68, 123, 181, 182, 211)},
    {"lift", G1, NUMBERS(47)},
    {"floor", W1,
     NUMBERS(5, 19, 30, 36, 37, 38, 56, 58, 59, 119, 130, 142, 146, 153, 219, 227, 231, 235, 239)},
    {"floor", WR,
     NUMBERS(82, 83, 84, 91, 92, 93, 94, 96, 98, 128, 129, 147, 154, 155, 220, 228, 232, 236, 240)},
    {"floor", S1,
     NUMBERS(9, 18, 23, 55, 71, 101, 102, 131, 140, 158, 159, 160, 161, 189, 221, 229, 233, 237,
             241)},
    {"floor", SR,
     NUMBERS(45, 60, 64, 65, 69, 70, 78, 132, 176, 177, 178, 179, 180, 190, 191, 222, 230, 234,
             238)},
    {"floor", G1, NUMBERS(24)},
    {"ceiling", W1, NUMBERS(40, 44, 145, 199, 200)},
    {"ceiling", WR, NUMBERS(72, 151, 152, 201, 202)},
    {"ceiling", S1, NUMBERS(41, 166, 167, 203, 204)},
    {"ceiling", SR, NUMBERS(43, 186, 187, 205, 206)},
    {"crusher", W1, NUMBERS(6, 25, 57, 141)},
    {"crusher", WR, NUMBERS(73, 74, 77, 150)},
    {"crusher", S1, NUMBERS(49, 164, 165, 168)},
    {"crusher", SR, NUMBERS(183, 184, 185, 188)},
    {"stairs", W1, NUMBERS(8, 100)},
    {"stairs", WR, NUMBERS(256, 257)},
    {"stairs", S1, NUMBERS(7, 127)},
    {"stairs", SR, NUMBERS(258, 259)},
    {"teleport", W1, NUMBERS(39, 125, 207, 243, 262, 264, 266, 268)},
    {"teleport", WR, NUMBERS(97, 126, 208, 244, 263, 265, 267, 269)},
    {"teleport", S1, NUMBERS(174, 209)},
    {"teleport", SR, NUMBERS(195, 210)},
    {"exit", W1, NUMBERS(52, 124)},
    {"exit", S1, NUMBERS(11, 51)},
    {"exit", G1, NUMBERS(197, 198)},
    {"light", W1, NUMBERS(12, 13, 17, 35, 104)},
    {"light", WR, NUMBERS(79, 80, 81, 156, 157)},
    {"light", S1, NUMBERS(169, 170, 171, 172, 173)},
    {"light", SR, NUMBERS(138, 139, 192, 193, 194)},
    {"scroll", 0,
     NUMBERS(48, 85, 214, 215, 216, 217, 218, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254,
             255)},
};

static bool fill(stoa_trigger *trigger, const doom_line *line, const char *action, uint32_t how) {
    trigger->action = action;
    trigger->flags = how & ~(uint32_t)UNTAGGED;
    trigger->target = how & UNTAGGED ? 0 : (uint32_t)line->args[0];
    return true;
}

// Boom gives each action a range of numbers, whose low bits are the trigger.
static bool generalized(const doom_line *line, stoa_trigger *trigger) {
    static const uint32_t triggers[] = {W1, WR, S1, SR, G1, GR, D1, DR};
    static const struct {
        int32_t first, end;
        const char *action;
    } ranges[] = {
        {0x2f80, 0x3000, "crusher"}, {0x3000, 0x3400, "stairs"},  {0x3400, 0x3800, "lift"},
        {0x3800, 0x4000, "door"},    {0x4000, 0x6000, "ceiling"}, {0x6000, 0x8000, "floor"},
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (line->special >= ranges[i].first && line->special < ranges[i].end)
            return fill(trigger, line, ranges[i].action, triggers[line->special & 7]);
    return false;
}

bool stoa__doom_trigger(const doom_line *line, stoa_trigger *trigger) {
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++)
        if (is_listed(actions[i].specials, line->special))
            return fill(trigger, line, actions[i].action, actions[i].trigger);
    return generalized(line, trigger);
}

const char *stoa__doom_feature(int32_t special) {
    switch (special) {
    case 223: return "friction";
    case 224:
    case 225:
    case 226: return "wind and currents";
    case 242: return "deep water";
    default: return NULL;
    }
}
