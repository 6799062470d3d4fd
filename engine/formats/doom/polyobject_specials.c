// The line specials that move polyobjects. Each takes a polyobject's number and a speed.
#include "doom/polyobjects.h"

#include <stoa/trig.h>
#include <stoa/vector_math.h>

#include <math.h>

#define BYTE_ANGLE (360.0f / 256) // Degrees.
#define POLYOBJECT_CRUSH 12       // Hit points at a time, which is 3 a tic.

// Past every tag that a map can give, so that the two never meet.
#define POLYOBJECT_TAG(group) ((uint32_t)INT32_MAX + (group))

enum {
    ENDLESS_ANGLE = 255,
    LARGEST_ARGUMENT = 32767,
    MOST_MIRRORS = 64, // In a chain.
};

// What the arguments after the speed mean.
typedef enum polyobject_motion {
    TURNS,         // An angle, and a wait.
    MOVES,         // A direction, a distance and a wait.
    MOVES_TO,      // x and y.
    MOVES_TO_SPOT, // The tag of a thing.
    STOPS,
} polyobject_motion;

static const struct polyobject_special {
    int32_t number, overriding; // The second breaks off what the polyobject is doing.
    polyobject_motion motion;
    float scale; // Of the angle or the distance.
    bool is_door;
} specials[] = {
    {2, 90, TURNS, 1, false},     {3, 91, TURNS, -1, false},         {7, 0, TURNS, 1, true},
    {4, 92, MOVES, 1, false},     {6, 93, MOVES, 8, false},          {8, 0, MOVES, 1, true},
    {88, 89, MOVES_TO, 0, false}, {86, 59, MOVES_TO_SPOT, 0, false}, {87, 0, STOPS, 0, false},
};

static float argument(const doom_line *line, int index) {
    return stoa_clamp((float)line->args[index], -LARGEST_ARGUMENT, LARGEST_ARGUMENT);
}

static const doom_thing *thing_tagged(doom_map *doom, int32_t tag) {
    for (uint32_t i = 0;
         tag && i < doom->things.count && doom->tags_visited++ <= DOOM_MAX_TAG_VISITS; i++)
        if (doom->things.items[i].id == tag) return &doom->things.items[i];
    return NULL;
}

// False if it has nowhere to go.
static bool read_action(doom_map *doom, const struct polyobject_special *row, const doom_line *line,
                        const polyobject *own, stoa_trigger_action *action) {
    float speed = argument(line, 1), sign = speed < 0 ? -1 : 1;
    *action = (stoa_trigger_action){
        .kind = row->motion == STOPS ? STOA_DO_STOP_WALLS : STOA_DO_SLIDE,
        .goal = row->motion <= MOVES ? STOA_GOAL_HERE : STOA_GOAL_ZERO,
        .cycle = row->is_door ? STOA_CYCLE_RETURN : STOA_CYCLE_STAY,
        .speed = SPEED(fabsf(speed) / 8),
        .wait = row->is_door ? TICS(fmaxf(argument(line, row->motion == TURNS ? 3 : 4), 1)) : 0,
        .flags = line->special == row->overriding ? STOA_DO_OVERRIDES : 0};
    if (row->motion == TURNS) {
        bool is_endless = line->args[2] == ENDLESS_ANGLE && !row->is_door;
        action->kind = is_endless ? STOA_DO_SPIN : STOA_DO_SWING;
        action->speed *= BYTE_ANGLE;
        action->angle = sign * row->scale * (line->args[2] ? argument(line, 2) * BYTE_ANGLE : 360);
    } else if (row->motion == MOVES) {
        action->shift =
            stoa_add_scaled((stoa_vec2){0, 0}, stoa_heading(argument(line, 2) * BYTE_ANGLE),
                            sign * row->scale *
                                stoa_clamp(argument(line, 3), -LARGEST_ARGUMENT / row->scale,
                                           LARGEST_ARGUMENT / row->scale));
    } else if (row->motion != STOPS) {
        const doom_thing *goal =
            row->motion == MOVES_TO_SPOT
                ? thing_tagged(doom, line->args[2])
                : &(doom_thing){.x = argument(line, 2), .y = argument(line, 3)};
        if (!goal) return false;
        action->shift = (stoa_vec2){goal->x - own->spot->x, goal->y - own->spot->y};
    }
    return speed != 0 || row->motion == STOPS;
}

// A mirror may have a mirror of its own. Each has a trigger, on the same line.
static void add_with_mirrors(doom_map *doom, stoa_trigger trigger, const polyobject *own) {
    const polyobject *done[MOST_MIRRORS];
    for (int count = 0; own && own->group && count < MOST_MIRRORS; count++) {
        for (int i = 0; i < count; i++)
            if (done[i] == own) return;
        done[count] = own;
        trigger.target = POLYOBJECT_TAG(own->group);
        trigger.action.crush = own->crushes ? POLYOBJECT_CRUSH : 0;
        stoa__add_hexen_trigger(doom, trigger);
        trigger.action.shift = stoa_delta(trigger.action.shift, (stoa_vec2){0, 0});
        trigger.action.angle = 0 - trigger.action.angle;
        own = own->mirror && trigger.action.kind != STOA_DO_STOP_WALLS
                  ? stoa__find_polyobject(doom, own->mirror)
                  : NULL;
    }
}

const polyobject *stoa__named_polyobject(doom_map *doom, const doom_line *line) {
    int32_t number = line->args[0];
    const polyobject *own = stoa__find_polyobject(doom, number);
    if (!own) stoa_map_warn(doom->map, "polyobject %d has no anchor and no start spot", number);
    return own && own->group ? own : NULL;
}

bool stoa__add_polyobject_triggers(doom_map *doom, const doom_line *line, stoa_trigger trigger) {
    const struct polyobject_special *row = specials, *end = row + sizeof specials / sizeof *row;
    while (row < end && line->special != row->number && line->special != row->overriding) row++;
    if (row == end) return false;
    const polyobject *own = stoa__named_polyobject(doom, line);
    if (own && read_action(doom, row, line, own, &trigger.action))
        add_with_mirrors(doom, trigger, own);
    else if (own)
        stoa_map_warn(doom->map, "%s %u gives polyobject %d no speed, or no place to go",
                      trigger.line == STOA_NONE ? "thing" : "line",
                      trigger.line == STOA_NONE ? trigger.source : trigger.line, line->args[0]);
    return true;
}

static int32_t whole(float value, int32_t least) {
    return (int32_t)stoa_clamp(roundf(value), (float)least, LARGEST_ARGUMENT);
}

static doom_line line_for(const struct polyobject_special *row, const stoa_trigger_action *action,
                          int32_t number, stoa_vec2 pivot) {
    bool overrides = action->flags & STOA_DO_OVERRIDES && row->overriding;
    doom_line line = {.special = overrides ? row->overriding : row->number, .args = {number}};
    int32_t *args = line.args, wait = row->is_door ? whole(action->wait * TICS_A_SECOND, 1) : 0;
    float speed = action->speed / SPEED(1) * 8;
    if (row->motion == TURNS) {
        args[1] = whole(speed / BYTE_ANGLE, 1) * (action->angle < 0 && row->is_door ? -1 : 1);
        args[2] = action->kind == STOA_DO_SPIN ? ENDLESS_ANGLE
                                               : whole(fabsf(action->angle) / BYTE_ANGLE, 1);
        args[3] = wait;
    } else if (row->motion == MOVES) {
        args[1] = whole(speed, 1);
        args[2] =
            whole((float)stoa_atan2(action->shift.y, action->shift.x) / BYTE_ANGLE + 256, 0) % 256;
        args[3] = whole(stoa_distance((stoa_vec2){0, 0}, action->shift), 0);
        args[4] = wait;
    } else if (row->motion == MOVES_TO) {
        args[1] = whole(speed, 1);
        args[2] = whole(pivot.x + action->shift.x, -LARGEST_ARGUMENT);
        args[3] = whole(pivot.y + action->shift.y, -LARGEST_ARGUMENT);
    }
    return line;
}

static bool suits(const struct polyobject_special *row, const stoa_trigger_action *action) {
    bool is_door = action->cycle == STOA_CYCLE_RETURN, stays = action->cycle == STOA_CYCLE_STAY;
    switch (action->kind) {
    case STOA_DO_STOP_WALLS: return row->motion == STOPS;
    case STOA_DO_SPIN:
    case STOA_DO_SWING:
        if (action->kind == STOA_DO_SPIN) is_door = false;
        return row->motion == TURNS && row->is_door == is_door &&
               (is_door || ((stays || action->kind == STOA_DO_SPIN) &&
                            (row->scale < 0) == (action->angle < 0)));
    case STOA_DO_SLIDE:
        return (is_door || stays) && row->is_door == is_door &&
               row->motion == (is_door || action->goal == STOA_GOAL_HERE ? MOVES : MOVES_TO);
    default: return false;
    }
}

static bool is_near(float a, float b) {
    return fabsf(a - b) <= 1e-3f * fmaxf(1, fabsf(a));
}

bool stoa__polyobject_special_for(const stoa_trigger_action *action, int32_t number,
                                  stoa_vec2 pivot, doom_line *line, bool *is_exact) {
    const struct polyobject_special *row = specials, *end = row + sizeof specials / sizeof *row;
    while (row < end && !suits(row, action)) row++;
    if (row == end) return false;
    *line = line_for(row, action, number, pivot);
    stoa_trigger_action read;
    read_action(NULL, row, line, &(polyobject){.spot = &(doom_thing){.x = pivot.x, .y = pivot.y}},
                &read);
    // A door comes back to rest, so it is all one where its journey counts from.
    *is_exact =
        row->motion == STOPS ||
        (read.flags == action->flags && action->delay == 0 && is_near(read.speed, action->speed) &&
         (action->kind == STOA_DO_SPIN
              ? action->cycle != STOA_CYCLE_TOGGLE
              : (row->is_door ? is_near(read.wait, action->wait) : read.goal == action->goal) &&
                    is_near(read.angle, action->angle) && is_near(read.shift.x, action->shift.x) &&
                    is_near(read.shift.y, action->shift.y)));
    return true;
}

bool stoa__tag_polyobjects(doom_map *doom) {
    stoa_map *map = doom->map;
    uint32_t count = map->source.group_count;
    if (!count) return true;
    stoa_sector_special *all =
        stoa_arena_take(&map->arena, (size_t)map->special_count + count, sizeof *all);
    if (!all) return stoa_fail_memory(doom->err);
    if (map->special_count) memcpy(all, map->specials, map->special_count * sizeof *all);
    for (uint32_t i = 0; i < count; i++)
        all[map->special_count++] = (stoa_sector_special){.sector = map->source.groups[i].sector,
                                                          .tag = POLYOBJECT_TAG(i + 1)};
    map->specials = all;
    return true;
}
