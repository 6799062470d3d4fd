// A hole, or a line with one sector on both sides, that lies outside its own sector can never be
// reached from the room around it. Doom maps have them by accident, and on purpose as
// self-referencing sectors. They are handed to the sector that they stand in.
#include "level_internal.h"

// Map units in front of a wall at which we ask whose floor it stands on.
#define PROBE_DISTANCE (1.0 / 256)

typedef struct wall_loop {
    uint32_t end, longest;
    bool is_shell; // It runs clockwise, around an area.
} wall_loop;

static wall_loop measure_loop(const stoa_level *level, uint32_t first) {
    const stoa_wall *walls = level->walls;
    stoa_vec2 origin = walls[first].start;
    wall_loop loop = {.end = first, .longest = first};
    double area = 0, longest = 0;
    const stoa_wall *wall;
    do {
        wall = &walls[loop.end];
        double x = (double)wall->end.x - wall->start.x, y = (double)wall->end.y - wall->start.y;
        area += x * ((double)wall->start.y - origin.y) - y * ((double)wall->start.x - origin.x);
        if (x * x + y * y > longest) longest = x * x + y * y, loop.longest = loop.end;
        loop.end++;
    } while (wall->end.x != origin.x || wall->end.y != origin.y);
    loop.is_shell = area > 0;
    return loop;
}

static double box_area(stoa_box box) {
    return ((double)box.high.x - box.low.x) * ((double)box.high.y - box.low.y);
}

// The sector that should own a wall: its own if that is in front of it, or the smallest that is.
static uint32_t owner_of(const stoa_level *level, const stoa_wall *wall) {
    double reach = PROBE_DISTANCE / distance_between(wall->start, wall->end);
    double x = ((double)wall->start.x + wall->end.x) / 2 + reach * (wall->end.y - wall->start.y);
    double y = ((double)wall->start.y + wall->end.y) / 2 - reach * (wall->end.x - wall->start.x);
    if (stoa__winding(stoa_level_at_rest(level), wall->sector, x, y) > 0) return wall->sector;
    uint32_t count, owner = wall->sector;
    const uint32_t *near = stoa__sectors_near(level, (stoa_vec2){(float)x, (float)y}, &count);
    double smallest = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        double area = box_area(level->sector_boxes[near[i]]);
        if (area < smallest && stoa__winding(stoa_level_at_rest(level), near[i], x, y) > 0)
            smallest = area, owner = near[i];
    }
    return owner;
}

// Fills in the owner of each wall, except for lines that have one sector on both sides.
static void find_loop_owners(const stoa_level *level, const bool *inner, uint32_t *owners) {
    for (uint32_t wall = 0; wall < level->wall_count;) {
        if (inner[wall]) {
            wall++;
            continue;
        }
        wall_loop loop = measure_loop(level, wall);
        const stoa_wall *longest = &level->walls[loop.longest];
        uint32_t owner = loop.is_shell ? longest->sector : owner_of(level, longest);
        while (wall < loop.end) owners[wall++] = owner;
    }
}

bool stoa__adopt_stray_loops(level_draft *draft, const stoa_level *level, bool *moved) {
    bool *inner = stoa_arena_take(draft->scratch, level->wall_count, sizeof *inner);
    uint32_t *owners = stoa_arena_take(draft->scratch, level->wall_count, sizeof *owners);
    if (!inner || !owners) return false;
    for (uint32_t side = 0; side < draft->side_count; side++) {
        uint32_t wall = draft->sides[side].wall;
        if (wall == STOA_NONE) continue;
        inner[wall] = is_inner_side(draft, side);
        // The two sides of an inner line are a loop in themselves, so they move together.
        if (inner[wall] && side % 2 == 0)
            owners[wall] = owners[draft->sides[side ^ 1].wall] =
                owner_of(level, &level->walls[wall]);
    }
    find_loop_owners(level, inner, owners);
    *moved = false;
    for (draft_side *side = draft->sides; side < draft->sides + draft->side_count; side++) {
        if (side->wall == STOA_NONE) continue;
        *moved |= side->sector != owners[side->wall];
        side->sector = owners[side->wall];
    }
    return true;
}
