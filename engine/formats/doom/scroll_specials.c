// The scrolling line specials of Doom and Boom. Most take their rate from the line's own length
// and direction.
#include "doom/specials.h"

#include <math.h>

enum {
    SCROLL_LEFT = 48,
    SCROLL_RIGHT = 85,
    SCROLL_BY_OFFSETS = 255,
    UNITS_OF_LINE = 32, // For each map unit a tic.
};

// Each family has these five numbers, in order.
enum {
    CEILING,
    FLOOR,
    CARRY,
    FLOOR_AND_CARRY,
    WALLS,
    MEMBERS
};

static const struct {
    int32_t first;
    uint32_t flags;
} families[] = {
    {250, 0},
    {245, STOA_DO_DRIVEN},
    {214, STOA_DO_DRIVEN | STOA_DO_ACCELERATES},
};

static void add(doom_map *doom, stoa_trigger trigger, stoa_trigger_action_kind kind) {
    trigger.when = STOA_WHEN_STARTING;
    trigger.action.kind = kind;
    stoa__add_trigger(doom, trigger);
}

// A wall scrolls sideways by the part of the rate that runs along it, and upwards by the rest.
static void add_walls(doom_map *doom, stoa_trigger control) {
    const tagged *at, *end;
    for (stoa__tag_range(doom, &doom->line_ids, (int32_t)control.target, &at, &end); at != end;
         at++) {
        const stoa_line_desc *line = &doom->made_lines[at->index];
        float x = line->end.x - line->start.x, y = line->end.y - line->start.y;
        float length = sqrtf(x * x + y * y);
        if (at->index == control.line || length == 0) continue;
        stoa_vec2 rate = control.action.scroll;
        stoa_trigger wall = {.line = at->index, .action = control.action};
        wall.action.scroll =
            (stoa_vec2){-(rate.x * x + rate.y * y) / length, (rate.y * x - rate.x * y) / length};
        add(doom, wall, STOA_DO_SCROLL_WALL);
    }
}

static void add_member(doom_map *doom, uint32_t index, int32_t member, uint32_t flags) {
    const stoa_line_desc *line = &doom->made_lines[index];
    float rate = (flags ? 1 : TICS_A_SECOND) / UNITS_OF_LINE;
    stoa_trigger trigger = {
        .line = index,
        .target = (uint32_t)doom->lines.items[index].args[0],
        .action = {.flags = flags,
                   .scroll = {(line->end.x - line->start.x) * rate,
                              (line->end.y - line->start.y) * rate},
                   .other = flags ? line->front.sector : 0},
    };
    if (!trigger.target) return;
    if (member == CEILING) add(doom, trigger, STOA_DO_SCROLL_CEILING);
    if (member == FLOOR || member == FLOOR_AND_CARRY) add(doom, trigger, STOA_DO_SCROLL_FLOOR);
    if (member == CARRY || member == FLOOR_AND_CARRY) add(doom, trigger, STOA_DO_CARRY);
    if (member == WALLS) add_walls(doom, trigger);
}

bool stoa__add_boom_scrollers(doom_map *doom, uint32_t index) {
    const doom_line *line = &doom->lines.items[index];
    for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
        if (line->special < families[i].first || line->special >= families[i].first + MEMBERS)
            continue;
        add_member(doom, index, line->special - families[i].first, families[i].flags);
        return true;
    }
    if (!is_listed(NUMBERS(SCROLL_LEFT, SCROLL_RIGHT, SCROLL_BY_OFFSETS), line->special))
        return false;
    stoa_vec2 rate = {line->special == SCROLL_LEFT ? 1 : -1, 0};
    if (line->special == SCROLL_BY_OFFSETS && line->front != STOA_NONE) {
        stoa_vec2 offset = doom->sides.items[line->front].offset;
        rate = (stoa_vec2){-offset.x, offset.y};
    }
    add(doom, (stoa_trigger){index, .action.scroll = {SPEED(rate.x), SPEED(rate.y)}},
        STOA_DO_SCROLL_WALL);
    return true;
}
