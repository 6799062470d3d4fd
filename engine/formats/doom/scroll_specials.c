// The scrolling line specials of Doom and Boom. Most take their rate from the line's own length
// and direction.
#include "doom/specials.h"

#include <math.h>

enum {
    SCROLL_LEFT = 48,
    SCROLL_RIGHT = 85,
    SCROLL_BY_OFFSETS = 255,
    SCROLL_TAG_BY_OFFSETS = 1024, // MBF21's three, in the order of `families`.
    UNITS_OF_LINE = 32,           // For each map unit a tic.
    UNITS_OF_OFFSET = 8,
    // Of Hexen's numbering.
    SCROLL_TEXTURE_MODEL = 222,
    SCROLL_CEILING = 224, // Between these is the floor's.
    SCROLL_TEXTURE_OFFSETS = 225,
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

// Version 1 read only those of Doom and Boom, and none with tag 0.
static void add(doom_map *doom, uint32_t control, stoa_trigger trigger,
                stoa_trigger_action_kind kind) {
    trigger.when = STOA_WHEN_STARTING;
    trigger.action.kind = kind;
    const doom_line *line = &doom->lines.items[control];
    bool is_new = doom->hexen_numbers || line->special >= SCROLL_TAG_BY_OFFSETS ||
                  line->args[0] == DOOM_UNTAGGED;
    (is_new ? stoa__add_late_trigger : stoa__add_trigger)(doom, trigger);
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
        add(doom, control.line, wall, STOA_DO_SCROLL_WALL);
    }
}

static stoa_vec2 run_of(const stoa_line_desc *line) {
    return (stoa_vec2){line->end.x - line->start.x, line->end.y - line->start.y};
}

static void add_member(doom_map *doom, uint32_t index, int32_t member, uint32_t flags,
                       stoa_vec2 run) {
    const stoa_line_desc *line = &doom->made_lines[index];
    float rate = (flags ? 1 : TICS_A_SECOND) / UNITS_OF_LINE;
    stoa_trigger trigger = {
        .line = index,
        .target = (uint32_t)doom->lines.items[index].args[0],
        .action = {.flags = flags,
                   .scroll = {run.x * rate, run.y * rate},
                   .other = flags ? line->front.sector : 0},
    };
    if (!trigger.target) return;
    if (member == CEILING) add(doom, index, trigger, STOA_DO_SCROLL_CEILING);
    if (member == FLOOR || member == FLOOR_AND_CARRY)
        add(doom, index, trigger, STOA_DO_SCROLL_FLOOR);
    if (member == CARRY || member == FLOOR_AND_CARRY) add(doom, index, trigger, STOA_DO_CARRY);
    if (member == WALLS) add_walls(doom, trigger);
}

static stoa_vec2 rate_by_offsets(const doom_map *doom, const doom_line *line) {
    if (line->front == STOA_NONE) return (stoa_vec2){0};
    stoa_vec2 offset = doom->sides.items[line->front].offset;
    return (stoa_vec2){-offset.x, offset.y};
}

static void add_own_wall(doom_map *doom, uint32_t index, stoa_vec2 rate) {
    add(doom, index, (stoa_trigger){index, .action.scroll = {SPEED(rate.x), SPEED(rate.y)}},
        STOA_DO_SCROLL_WALL);
}

static void add_walls_by_offsets(doom_map *doom, uint32_t index, uint32_t flags) {
    stoa_vec2 rate = rate_by_offsets(doom, &doom->lines.items[index]);
    float scale = (flags ? 1 : TICS_A_SECOND) / UNITS_OF_OFFSET;
    stoa_trigger wall = {.action = {.flags = flags,
                                    .scroll = {rate.x * scale, rate.y * scale},
                                    .other = flags ? doom->made_lines[index].front.sector : 0}};
    const tagged *at, *end;
    for (stoa__tag_range(doom, &doom->line_ids, doom->lines.items[index].args[0], &at, &end);
         at != end; at++) {
        wall.line = at->index;
        if (at->index != index) add(doom, index, wall, STOA_DO_SCROLL_WALL);
    }
}

bool stoa__add_boom_scrollers(doom_map *doom, uint32_t index) {
    const doom_line *line = &doom->lines.items[index];
    for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
        if (line->special == SCROLL_TAG_BY_OFFSETS + (int32_t)i) {
            add_walls_by_offsets(doom, index, families[i].flags);
            return true;
        }
        if (line->special < families[i].first || line->special >= families[i].first + MEMBERS)
            continue;
        add_member(doom, index, line->special - families[i].first, families[i].flags,
                   run_of(&doom->made_lines[index]));
        return true;
    }
    if (!is_listed(NUMBERS(SCROLL_LEFT, SCROLL_RIGHT, SCROLL_BY_OFFSETS), line->special))
        return false;
    add_own_wall(doom, index,
                 line->special == SCROLL_BY_OFFSETS
                     ? rate_by_offsets(doom, line)
                     : (stoa_vec2){line->special == SCROLL_LEFT ? 1 : -1, 0});
    return true;
}

// The second argument picks the family, and whether the last two stand in for the line. The third
// says what a floor does.
bool stoa__add_hexen_scrollers(doom_map *doom, uint32_t index) {
    enum {
        BY_LINE = 4,
        STILL = 128
    };
    const doom_line *line = &doom->lines.items[index];
    const int32_t *args = line->args;
    if (line->special == SCROLL_TEXTURE_OFFSETS && !args[0] && !args[1] && !args[2]) {
        add_own_wall(doom, index, rate_by_offsets(doom, line));
        return true;
    }
    if (line->special < SCROLL_TEXTURE_MODEL || line->special > SCROLL_CEILING) return false;
    int32_t member = line->special == SCROLL_TEXTURE_MODEL ? WALLS
                     : line->special == SCROLL_CEILING     ? CEILING
                     : args[2] == 0                        ? FLOOR
                     : args[2] == 1                        ? CARRY
                                                           : FLOOR_AND_CARRY;
    stoa_vec2 run =
        member == WALLS || args[1] & BY_LINE
            ? run_of(&doom->made_lines[index])
            : (stoa_vec2){(float)(int16_t)args[3] - STILL, (float)(int16_t)args[4] - STILL};
    add_member(doom, index, member, families[args[1] & 2 ? 2 : args[1] & 1].flags, run);
    return true;
}
