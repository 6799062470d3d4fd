// Wall groups: where their walls are now, and where they may ever be.
#include "level_internal.h"

#include <stoa/trig.h>

// Map units, for the rounding of posed corners.
#define TRAVEL_MARGIN 0.125f

bool stoa__list_group_walls(const level_draft *draft, stoa_level *level) {
    uint32_t count = level->group_count = draft->desc->group_count, ends = 2 * level->wall_count;
    if (!count) return true;
    level->groups =
        stoa_arena_copy(&level->arena, draft->desc->groups, count, sizeof *level->groups);
    level->wall_groups = stoa_arena_take(&level->arena, ends, sizeof(uint32_t));
    uint32_t *keys = stoa_arena_take(draft->scratch, ends, sizeof *keys);
    if (!level->groups || !level->wall_groups || !keys) return false;
    for (const draft_side *side = draft->sides; side < draft->sides + draft->side_count; side++) {
        if (side->wall == STOA_NONE) continue;
        uint32_t start = draft->vertex_groups[side->from], end = draft->vertex_groups[side->to];
        size_t at = 2 * (size_t)side->wall;
        level->wall_groups[at] = start;
        level->wall_groups[at + 1] = end;
        keys[at] = start ? start - 1 : STOA_NONE;
        keys[at + 1] = end && end != start ? end - 1 : STOA_NONE;
    }
    if (!stoa__sort_into_buckets(&level->arena, keys, ends, count, &level->group_walls))
        return false;
    for (uint32_t i = 0; i < level->group_walls.first[count]; i++) level->group_walls.items[i] /= 2;
    return true;
}

const stoa_wall_group *stoa_level_groups(const stoa_level *level, uint32_t *count) {
    if (count) *count = level->group_count;
    return level->groups;
}

const uint32_t *stoa_level_group_walls(const stoa_level *level, uint32_t group, uint32_t *count) {
    return bucket(level->group_walls, group - 1, count);
}

uint32_t stoa_level_wall_group(const stoa_level *level, uint32_t wall, bool end) {
    return level->group_count ? level->wall_groups[2 * (size_t)wall + end] : 0;
}

static stoa_link pose_link(stoa_vec2 pivot, stoa_vec2 shift, double turn) {
    if (turn == 0) return (stoa_link){.xx = 1, .yy = 1, .dx = shift.x, .dy = shift.y};
    double cosine = stoa_cos(turn), sine = stoa_sin(turn);
    return (stoa_link){.xx = cosine,
                       .xy = -sine,
                       .yx = sine,
                       .yy = cosine,
                       .dx = (double)pivot.x + shift.x - (cosine * pivot.x - sine * pivot.y),
                       .dy = (double)pivot.y + shift.y - (sine * pivot.x + cosine * pivot.y)};
}

stoa_link stoa_group_link(stoa_space space, uint32_t group) {
    const stoa_wall_group *moved = &space.level->groups[group - 1];
    const stoa_sector_state *state = &space.sectors[moved->sector];
    return pose_link(moved->pivot, state->shift, state->turn);
}

stoa_wall stoa_space_wall(stoa_space space, uint32_t index) {
    stoa_wall wall = space.level->walls[index];
    if (!(wall.flags & STOA_WALL_MOVES)) return wall;
    const uint32_t *groups = &space.level->wall_groups[2 * (size_t)index];
    stoa_link link = groups[0] ? stoa_group_link(space, groups[0]) : STOA_LINK_IDENTITY;
    wall.start = carry(&link, wall.start);
    if (groups[1] != groups[0])
        link = groups[1] ? stoa_group_link(space, groups[1]) : STOA_LINK_IDENTITY;
    wall.end = carry(&link, wall.end);
    return wall;
}

// Makes rate . p + *base, of a point p at rest, a function of where p has been carried.
static void carry_function(const stoa_link *back, stoa_vec2 *rate, float *base) {
    double x = rate->x, y = rate->y;
    *base = (float)(*base + x * back->dx + y * back->dy);
    *rate = (stoa_vec2){(float)(x * back->xx + y * back->yx), (float)(x * back->xy + y * back->yy)};
}

stoa_plane stoa_space_plane(stoa_space space, uint32_t sector, bool ceiling,
                            const stoa_plane *plane) {
    stoa_plane now = *plane;
    now.height = ceiling ? space.sectors[sector].ceiling : space.sectors[sector].floor;
    uint32_t group = space.level->sectors[sector].group;
    if (!group) return now;
    stoa_link link = stoa_group_link(space, group), back = stoa_link_inverse(&link);
    carry_function(&back, &now.slope, &now.intercept);
    carry_function(&back, &now.u_axis, &now.offset.x);
    carry_function(&back, &now.v_axis, &now.offset.y);
    return now;
}

// An arc reaches furthest at its ends, and where it faces along an axis.
stoa_box stoa__corner_travel(const stoa_level *level, uint32_t group, stoa_vec2 corner) {
    stoa_box box = {corner, corner};
    if (!group) return box;
    const stoa_wall_group *moved = &level->groups[group - 1];
    double least = fmin(moved->least_turn, 0), most = fmax(moved->most_turn, 0);
    double bearing =
        stoa_atan2((double)corner.y - moved->pivot.y, (double)corner.x - moved->pivot.x);
    double first_axis = ceil((bearing + least) / 90) * 90 - bearing;
    double turns[] = {least, most, first_axis, first_axis + 90, first_axis + 180, first_axis + 270};
    for (size_t i = 0; least < most && i < sizeof turns / sizeof *turns && turns[i] <= most; i++) {
        stoa_link link = pose_link(moved->pivot, (stoa_vec2){0, 0}, turns[i]);
        stoa_vec2 reached = carry(&link, corner);
        grow(&box, (stoa_box){reached, reached});
    }
    stoa_box shifts = {{0, 0}, {0, 0}};
    grow(&shifts, moved->shifts);
    return (stoa_box){
        {box.low.x + shifts.low.x - TRAVEL_MARGIN, box.low.y + shifts.low.y - TRAVEL_MARGIN},
        {box.high.x + shifts.high.x + TRAVEL_MARGIN, box.high.y + shifts.high.y + TRAVEL_MARGIN}};
}

stoa_box stoa__wall_box(const stoa_level *level, uint32_t index) {
    const stoa_wall *wall = &level->walls[index];
    stoa_box box =
        stoa__corner_travel(level, stoa_level_wall_group(level, index, false), wall->start);
    grow(&box, stoa__corner_travel(level, stoa_level_wall_group(level, index, true), wall->end));
    return box;
}
