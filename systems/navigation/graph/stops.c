// The poses at which wall groups stand still, and what they leave free at each.
#include "graph/builder.h"

#include <stoa/movement.h>
#include <stoa/private/carrying.h>
#include <stoa/private/travel.h>
#include <stoa/standing.h>

#include <string.h>

#define SAME_POSE 0.5f // Map units, and degrees.
#define FLUSH 0.5f     // Map units.
#define TAKEN_AWAY (4.0f * STOA_LEVEL_MAX_COORDINATE)

static group_stops *group_at(const stoa_nav_graph *graph, uint32_t sector) {
    const builder *own = graph->internal;
    return own->group_of && own->group_of[sector] ? &own->groups[own->group_of[sector] - 1] : NULL;
}

uint32_t stoa_nav_stop_bit(const stoa_nav_graph *graph, uint32_t sector, stoa_vec2 shift,
                           float turn) {
    const group_stops *group = group_at(graph, sector);
    for (uint32_t i = 0; group && i < group->count; i++)
        if (stoa_distance(group->stops[i].shift, shift) < SAME_POSE &&
            fabsf(remainderf(group->stops[i].turn - turn, 360)) < SAME_POSE)
            return 1u << i;
    return 0;
}

bool stoa__is_on_deck(const stoa_nav_graph *graph, site place, uint32_t group) {
    const stoa_sector *sectors = graph->internal->sectors, *own = &sectors[place.sector];
    for (uint32_t i = own->first_slab; i < own->first_slab + own->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(graph->level, NULL)[i];
        if (sectors[slab->control].group == group &&
            stoa_slab_covers(space_in(graph, place.berth), slab, place.at.x, place.at.y))
            return true;
    }
    return own->group == group;
}

bool stoa_nav_is_under_way(const stoa_nav_graph *graph, stoa_space space, stoa_place place) {
    uint32_t carrier = stoa__carrier_at(space, place);
    const group_stops *group = carrier ? &graph->internal->groups[carrier - 1] : NULL;
    if (!group || !group->stops[0].berth) return false;
    stoa_sector_state pose = space.sectors[group->sector];
    return !stoa_nav_stop_bit(graph, group->sector, pose.shift, pose.turn);
}

bool stoa__begin_stops(stoa_nav_graph *graph) {
    builder *own = graph->internal;
    const stoa_wall_group *groups = stoa_level_groups(graph->level, &own->group_count);
    if (!own->group_count) return true;
    own->groups = stoa_arena_zeroed(&own->arena, own->group_count, sizeof *own->groups);
    own->group_of = stoa_arena_zeroed(&own->arena, graph->sector_count, sizeof *own->group_of);
    if (!own->groups || !own->group_of) return false;
    for (uint32_t i = 0; i < own->group_count; i++) {
        own->groups[i].sector = groups[i].sector;
        own->groups[i].count = 1;
        own->group_of[groups[i].sector] = i + 1;
    }
    return true;
}

void stoa__note_stop(stoa_nav_graph *graph, stoa_plane_move move) {
    group_stops *group = group_at(graph, move.sector);
    for (int times = 1; group && times <= (move.adds_up ? STOA_MAX_REPEATED_SLIDES : 1); times++) {
        group_stop stop = {.shift = stoa_add_scaled((stoa_vec2){0}, move.shift, (float)times),
                           .turn = move.turn * (float)times};
        if (group->count < STOA_NAV_MAX_STOPS &&
            !stoa_nav_stop_bit(graph, move.sector, stop.shift, stop.turn))
            group->stops[group->count++] = stop;
    }
}

// One that a game's own code moves is taken to stop at the bounds of its travel.
static void stop_at_bounds(stoa_nav_graph *graph, const stoa_wall_group *group) {
    if (group->most_turn - group->least_turn >= 360) return;
    stoa_plane_move low = {group->sector, .shift = group->shifts.low, .turn = group->least_turn};
    stoa_plane_move high = {group->sector, .shift = group->shifts.high, .turn = group->most_turn};
    stoa__note_stop(graph, low);
    stoa__note_stop(graph, high);
}

uint32_t stoa__stopping_group(const stoa_nav_graph *graph, uint32_t wall) {
    for (int end = 0; end < 2; end++) {
        uint32_t group = stoa_level_wall_group(graph->level, wall, end);
        if (group && graph->internal->groups[group - 1].count > 1) return group;
    }
    return 0;
}

stoa_wall stoa__wall_at_stop(const stoa_nav_graph *graph, uint32_t index, uint32_t group,
                             uint32_t number) {
    const group_stop *stop = &graph->internal->groups[group - 1].stops[number];
    stoa_wall wall = graph->walls[index];
    if (stoa_level_wall_group(graph->level, index, false) == group)
        wall.start = stoa_xy(stoa_link_point(&stop->link, stoa_with_z(wall.start, 0)));
    if (stoa_level_wall_group(graph->level, index, true) == group)
        wall.end = stoa_xy(stoa_link_point(&stop->link, stoa_with_z(wall.end, 0)));
    return wall;
}

typedef struct group_shape {
    bool stretches; // Some of its walls have one end that stays.
    bool has_deck;  // It carries a sector that a body can be in.
} group_shape;

static group_shape shape_of(const stoa_nav_graph *graph, uint32_t group) {
    group_shape shape = {0};
    uint32_t count;
    const uint32_t *walls = stoa_level_group_walls(graph->level, group, &count);
    for (uint32_t i = 0; i < count; i++) {
        const stoa_wall *wall = &graph->walls[walls[i]];
        stoa_storey room =
            stoa_standing_room(stoa_level_at_rest(graph->level),
                               (stoa_place){stoa_with_z(wall->start, INFINITY), wall->sector});
        shape.stretches |= stoa_level_wall_group(graph->level, walls[i], false) !=
                           stoa_level_wall_group(graph->level, walls[i], true);
        shape.has_deck |= is_roaming_edge(wall) ||
                          (stoa__is_on_deck(graph, (site){wall->start, wall->sector, 0}, group) &&
                           (has_storeys(graph, wall->sector) ||
                            room.ceiling.height - room.floor.height >= graph->body.height));
    }
    return shape;
}

// Walls that stretch cannot be taken away. They are shortest when their door is open.
static const group_stop *most_open_stop(const stoa_nav_graph *graph, uint32_t group) {
    const group_stops *own = &graph->internal->groups[group - 1];
    const group_stop *best = own->stops;
    uint32_t count;
    const uint32_t *walls = stoa_level_group_walls(graph->level, group, &count);
    float least = INFINITY;
    for (const group_stop *stop = own->stops; stop < own->stops + own->count; stop++) {
        float length = 0;
        for (uint32_t i = 0; i < count; i++) {
            stoa_wall wall =
                stoa__wall_at_stop(graph, walls[i], group, (uint32_t)(stop - own->stops));
            length += stoa_distance(wall.start, wall.end);
        }
        if (length >= least) continue;
        least = length;
        best = stop;
    }
    return best;
}

static void set_pose(stoa_sector_state *state, const group_stop *stop) {
    state->shift = stop->shift;
    state->turn = stop->turn;
}

static bool add_berth(stoa_nav_graph *graph, const stoa_sector_state *like, uint32_t group,
                      uint32_t stop) {
    builder *own = graph->internal;
    stoa_sector_state *states = stoa_arena_take(&own->arena, graph->sector_count, sizeof *states);
    if (!states) return false;
    memcpy(states, like, graph->sector_count * sizeof *states);
    own->berths[own->berth_count++] = (berth_layout){states, group, stop};
    return true;
}

static void take_away(stoa_nav_graph *graph, uint32_t number) {
    group_stops *group = &graph->internal->groups[number - 1];
    stoa_sector_state *state = &graph->internal->berths[0].states[group->sector];
    if (group->count == 1 && graph->moves[group->sector]) {
        uint32_t count;
        stop_at_bounds(graph, &stoa_level_groups(graph->level, &count)[number - 1]);
    }
    if (group->count == 1) return;
    graph->moves[group->sector] = true;
    for (group_stop *stop = group->stops; stop < group->stops + group->count; stop++) {
        set_pose(state, stop);
        stop->link = stoa_group_link(space_in(graph, 0), number);
    }
    set_pose(state, shape_of(graph, number).stretches ? most_open_stop(graph, number)
                                                      : &(group_stop){.shift = {0, TAKEN_AWAY}});
}

bool stoa__lay_out_berths(stoa_nav_graph *graph) {
    builder *own = graph->internal;
    if (!add_berth(graph, stoa_level_at_rest(graph->level).sectors, 0, 0)) return false;
    for (uint32_t number = 1; number <= own->group_count; number++) take_away(graph, number);
    for (uint32_t number = 1; number <= own->group_count; number++) {
        group_stops *group = &own->groups[number - 1];
        if (group->count == 1 || own->berth_count + group->count > MAX_BERTHS) continue;
        group_shape shape = shape_of(graph, number);
        for (uint32_t i = 0; shape.has_deck && !shape.stretches && i < group->count; i++) {
            group->stops[i].berth = (uint8_t)own->berth_count;
            if (!add_berth(graph, own->berths[0].states, number, i)) return false;
            set_pose(&own->berths[group->stops[i].berth].states[group->sector], &group->stops[i]);
        }
    }
    return true;
}

// Whether a slab with this edge lies between two heights.
static bool has_roaming_slab(const stoa_nav_graph *graph, const stoa_wall *wall, float low,
                             float high) {
    stoa_space rest = stoa_level_at_rest(graph->level);
    const stoa_sector *own = &graph->internal->sectors[wall->sector];
    for (uint32_t i = own->first_slab; i < own->first_slab + own->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(graph->level, NULL)[i];
        if (wall->line - slab->first_line < slab->line_count + slab->hole_line_count &&
            !(slab->flags & STOA_SLAB_PASSABLE) &&
            stoa_plane_at(rest, stoa_slab_top(slab), wall->start.x, wall->start.y) > low &&
            stoa_plane_at(rest, stoa_slab_bottom(slab), wall->start.x, wall->start.y) < high)
            return true;
    }
    return false;
}

static bool stops_body(const stoa_nav_graph *graph, const stoa_wall *wall, float feet) {
    if (wall->behind == STOA_NONE || wall->flags & stoa_walls_that_block(&graph->body)) return true;
    if (is_roaming_edge(wall))
        return has_roaming_slab(graph, wall, feet + graph->body.step, feet + graph->body.height);
    stoa_place beyond = {stoa_with_z(wall->start, feet + graph->body.step), wall->behind};
    stoa_storey room = stoa_standing_room(stoa_level_at_rest(graph->level), beyond);
    return room.floor.height > beyond.position.z ||
           room.ceiling.height < fmax(feet, room.floor.height) + graph->body.height;
}

// A slab may travel over a body's head, or under its floor, and be nothing to it.
static bool meets_deck(const stoa_nav_graph *graph, const stoa_wall *wall, uint32_t group,
                       float feet) {
    if (is_roaming_edge(wall))
        return has_roaming_slab(graph, wall, feet - FLUSH, feet + graph->body.height);
    const stoa_sector *sectors = graph->internal->sectors;
    uint32_t deck = wall->behind == STOA_NONE ||
                            stoa__is_on_deck(graph, (site){wall->start, wall->sector, 0}, group)
                        ? wall->sector
                        : wall->behind;
    if (sectors[deck].group == group) return true;
    stoa_storey room =
        stoa_standing_room(stoa_level_at_rest(graph->level),
                           (stoa_place){stoa_with_z(wall->start, feet + graph->body.step), deck});
    return sectors[room.floor.plane.sector].group == group ||
           (sectors[room.ceiling.plane.sector].group == group &&
            room.ceiling.height < feet + graph->body.height);
}

uint32_t stoa__free_stops(const stoa_nav_graph *graph, const nearby *near, uint32_t number,
                          stoa_vec2 from, stoa_vec2 to, float feet) {
    const group_stops *group = &graph->internal->groups[number - 1];
    uint32_t free = STOA_NAV_ALL_STOPS;
    for (const uint32_t *index = near->moving; index < near->moving + near->moving_count; index++) {
        // Where a deck is, the nodes of its berth take over.
        if (stoa__stopping_group(graph, *index) != number ||
            !((group->stops[0].berth && meets_deck(graph, &graph->walls[*index], number, feet)) ||
              stops_body(graph, &graph->walls[*index], feet)))
            continue;
        for (uint32_t i = 0; i < group->count; i++) {
            stoa_wall wall = stoa__wall_at_stop(graph, *index, number, i);
            if (distance_between_segments(from, to, wall.start, wall.end) < graph->body.radius)
                free &= ~(1u << i);
        }
    }
    return free == STOA_NAV_ALL_STOPS ? free : free & ((1u << group->count) - 1);
}

uint32_t stoa__list_groups(const stoa_nav_graph *graph, const nearby *near,
                           uint32_t found[MAX_NEARBY]) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < near->moving_count; i++) {
        uint32_t group = stoa__stopping_group(graph, near->moving[i]), at = 0;
        while (at < count && found[at] != group) at++;
        if (at == count) found[count++] = group;
    }
    return count;
}

uint32_t stoa__stops_at_node(const stoa_nav_graph *graph, const stoa_nav_node *node,
                             uint32_t sector) {
    const stoa_nav_footing *under = footings_of(graph, node);
    for (uint32_t i = 0; i < node->footing_count; i++)
        if (under[i].kind == STOA_FOOTING_STOPS && under[i].sector == sector) return under[i].stops;
    return STOA_NAV_ALL_STOPS;
}
