// What slabs and plane portals put under and over a node.
#include "graph/builder.h"

#include <stoa/storeys.h>

// Map units.
#define ROUNDING 0.125f
#define HOP_MARGIN                                                                                 \
    4.0f // A swimmer gets on to a bank as if from a floor this far under the surface.

#define SWIMMING_DEPTH 0.65f // Of the body's height.

enum {
    MAX_FOOTINGS = 96
};

static bool is_at(const stoa_nav_graph *graph, const stoa_slab *slab, site in) {
    return stoa_slab_covers(space_in(graph, in.berth), slab, in.at.x, in.at.y);
}

static bool is_solid(const stoa_nav_graph *graph, const stoa_slab *slab, site in) {
    return !(slab->flags & (STOA_SLAB_PASSABLE | STOA_SLAB_FALSE_PLANES)) && is_at(graph, slab, in);
}

typedef struct slab_list {
    const stoa_slab *first, *end;
} slab_list;

static slab_list slabs_in(const stoa_nav_graph *graph, uint32_t index) {
    const stoa_sector *sector = &graph->internal->sectors[index];
    if (!sector->slab_count) return (slab_list){0};
    const stoa_slab *first = stoa_level_slabs(graph->level, NULL) + sector->first_slab;
    return (slab_list){first, first + sector->slab_count};
}

bool stoa__is_control(const stoa_nav_graph *graph, uint32_t sector) {
    uint32_t count = 0;
    if (graph->internal->has_storeys) stoa_level_slab_sectors(graph->level, sector, &count);
    return count;
}

static float height_of(const stoa_nav_graph *graph, stoa_plane_id plane, site in) {
    return (float)stoa_plane_at(space_in(graph, in.berth), plane, in.at.x, in.at.y);
}

// A sector's own floor or ceiling, or what lies beyond it.
static stoa_bound outer_bound(const stoa_nav_graph *graph, site in, bool ceiling) {
    stoa_space space = space_in(graph, in.berth);
    stoa_plane_id plane = {.sector = in.sector, .ceiling = ceiling};
    stoa_bound own = {stoa_plane_at(space, plane, in.at.x, in.at.y), plane, STOA_NONE};
    if (stoa_plane_link(graph->level, plane) == STOA_NONE) return own;
    stoa_place at = {stoa_with_z(in.at, (float)own.height), in.sector};
    stoa_storey storey = stoa_storey_at(space, at, STOA_SLAB_PASSABLE);
    return ceiling ? storey.ceiling : storey.floor;
}

static stoa_bound bound_of(const stoa_nav_graph *graph, stoa_plane_id plane, site in) {
    return (stoa_bound){height_of(graph, plane, in), plane, STOA_NONE};
}

// Among the slabs that never move.
static stoa_storey fixed_storey(const stoa_nav_graph *graph, site in, float height) {
    stoa_storey storey = {outer_bound(graph, in, false), outer_bound(graph, in, true)};
    slab_list all = slabs_in(graph, in.sector);
    for (const stoa_slab *slab = all.first; slab != all.end; slab++) {
        if (!is_solid(graph, slab, in) || graph->moves[slab->control]) continue;
        stoa_bound top = bound_of(graph, stoa_slab_top(slab), in);
        stoa_bound bottom = bound_of(graph, stoa_slab_bottom(slab), in);
        if (top.height <= height && top.height > storey.floor.height) storey.floor = top;
        if (top.height > height && top.height > storey.floor.height &&
            bottom.height < storey.ceiling.height)
            storey.ceiling = bottom;
    }
    return storey;
}

static bool has_room(const stoa_nav_graph *graph, stoa_storey storey) {
    return graph->moves[storey.floor.plane.sector] || graph->moves[storey.ceiling.plane.sector] ||
           storey.ceiling.height - storey.floor.height >= graph->body.height;
}

static uint32_t add_choice(storey_choice choice, storey_choice *choices, uint32_t count,
                           uint32_t most) {
    for (uint32_t i = 0; i < count; i++)
        if (choices[i].sector == choice.sector && choices[i].feet == choice.feet &&
            choices[i].on_lifts == choice.on_lifts)
            return count;
    if (count < most) choices[count++] = choice;
    return count;
}

uint32_t stoa__list_floors(const stoa_nav_graph *graph, site in, storey_choice *choices,
                           uint32_t count, uint32_t most) {
    storey_choice lowest = {in.sector, .feet = (float)outer_bound(graph, in, false).height};
    if (has_room(graph, fixed_storey(graph, in, lowest.feet + ROUNDING)))
        count = add_choice(lowest, choices, count, most);
    slab_list all = slabs_in(graph, in.sector);
    for (const stoa_slab *slab = all.first; slab != all.end; slab++) {
        storey_choice top = {in.sector, height_of(graph, stoa_slab_top(slab), in),
                             graph->moves[slab->control]};
        if (is_solid(graph, slab, in) &&
            (top.on_lifts || (top.feet > lowest.feet &&
                              has_room(graph, fixed_storey(graph, in, top.feet + ROUNDING)))))
            count = add_choice(top, choices, count, most);
    }
    return count;
}

static bool append(stoa_nav_graph *graph, stoa_nav_node *node, stoa_nav_footing footing) {
    for (uint32_t i = 0; i < node->footing_count; i++) {
        const stoa_nav_footing *known = &footings_of(graph, node)[i];
        if (known->sector == footing.sector && known->kind == footing.kind &&
            known->floor == footing.floor && known->ceiling == footing.ceiling)
            return true;
    }
    node->fixed &= !graph->moves[footing.sector];
    return node->footing_count < MAX_FOOTINGS && grow(graph, footings, footing) &&
           ++node->footing_count;
}

static float offset_of(const stoa_nav_graph *graph, stoa_bound bound) {
    stoa_sector_state state = stoa_level_at_rest(graph->level).sectors[bound.plane.sector];
    return (float)(bound.height - (bound.plane.ceiling ? state.ceiling : state.floor));
}

static stoa_nav_footing footing_for(const stoa_nav_graph *graph, stoa_bound bound, bool is_floor) {
    return (stoa_nav_footing){.sector = bound.plane.sector,
                              .floor = is_floor ? offset_of(graph, bound) : -INFINITY,
                              .ceiling = is_floor ? INFINITY : offset_of(graph, bound),
                              .kind = bound.plane.ceiling == is_floor ? STOA_FOOTING_SLAB : 0};
}

// A plane counts once, where it is first met: a slope that goes on into the next sector is no step.
static bool add_bound(stoa_nav_graph *graph, stoa_nav_node *node, stoa_bound bound, bool is_floor) {
    stoa_nav_footing footing = footing_for(graph, bound, is_floor);
    const stoa_nav_footing *known = footings_of(graph, node);
    for (uint32_t i = 0; i < node->footing_count; i++)
        if (known[i].sector == footing.sector && known[i].kind == footing.kind &&
            isfinite(is_floor ? known[i].floor : known[i].ceiling))
            return true;
    return append(graph, node, footing);
}

static bool is_own(stoa_bound bound, uint32_t sector, bool ceiling) {
    return bound.plane.sector == sector && bound.plane.ceiling == ceiling;
}

// Its own planes count where they bound the storey, or may come to.
static bool add_own_planes(stoa_nav_graph *graph, stoa_nav_node *node, site in,
                           stoa_storey storey) {
    stoa_space space = space_in(graph, in.berth);
    const stoa_sector *sector = &graph->internal->sectors[in.sector];
    stoa_sector_state state = space.sectors[in.sector];
    bool moves = graph->moves[in.sector];
    stoa_nav_footing own = {.sector = in.sector, .floor = -INFINITY, .ceiling = INFINITY};
    if (is_own(storey.floor, in.sector, false) || (moves && !sector->floor.portal))
        own.floor = (float)(stoa_floor_at(space, in.sector, in.at.x, in.at.y) - state.floor);
    if (is_own(storey.ceiling, in.sector, true) || (moves && !sector->ceiling.portal))
        own.ceiling = (float)(stoa_ceiling_at(space, in.sector, in.at.x, in.at.y) - state.ceiling);
    return append(graph, node, own);
}

// The slab that moves and whose top is nearest to a height, or NULL.
static const stoa_slab *find_lift(const stoa_nav_graph *graph, site in, float feet) {
    const stoa_slab *nearest = NULL;
    float least = INFINITY;
    slab_list all = slabs_in(graph, in.sector);
    for (const stoa_slab *slab = all.first; slab != all.end; slab++) {
        float gap = fabsf(height_of(graph, stoa_slab_top(slab), in) - feet);
        if (!is_solid(graph, slab, in) || !graph->moves[slab->control] || gap >= least) continue;
        least = gap;
        nearest = slab;
    }
    return nearest;
}

// The body is on `lift`, if there is one, and under every other moving slab that is higher.
static bool add_moving_slabs(stoa_nav_graph *graph, stoa_nav_node *node, site in,
                             const stoa_slab *lift, float lowest) {
    bool fits = true;
    slab_list all = slabs_in(graph, in.sector);
    for (const stoa_slab *slab = all.first; slab != all.end; slab++) {
        if (!is_solid(graph, slab, in) || !graph->moves[slab->control]) continue;
        stoa_bound top = bound_of(graph, stoa_slab_top(slab), in);
        stoa_bound bottom = bound_of(graph, stoa_slab_bottom(slab), in);
        if (slab == lift)
            fits &= add_bound(graph, node, top, true);
        else if (top.height > lowest)
            fits &= add_bound(graph, node, bottom, false);
    }
    return fits;
}

// Water counts if it is deep, and the body can swim up to its surface from the floor.
static bool add_water(stoa_nav_graph *graph, stoa_nav_node *node, site in, float floor) {
    slab_list all = slabs_in(graph, in.sector);
    bool fits = true;
    for (const stoa_slab *slab = all.first; slab != all.end; slab++) {
        stoa_bound surface = bound_of(graph, stoa_slab_top(slab), in);
        if (!(slab->flags & STOA_SLAB_WATER) || !is_at(graph, slab, in) ||
            height_of(graph, stoa_slab_bottom(slab), in) > floor + graph->body.step / 2 ||
            surface.height < floor + graph->body.height * SWIMMING_DEPTH)
            continue;
        stoa_nav_footing afloat = footing_for(graph, surface, true);
        afloat.floor -= HOP_MARGIN;
        afloat.kind |= STOA_FOOTING_WATER;
        fits &= append(graph, node, afloat);
    }
    return fits;
}

// The walls beyond a plane portal are not looked at. This feels round the body's rim for the steps
// and slabs there instead.
static bool add_bounds_beyond(stoa_nav_graph *graph, stoa_nav_node *node, site in, bool ceiling) {
    bool fits = true;
    for (int i = 0; i < STOA_NAV_DIRECTIONS; i++) {
        stoa_vec2 way = stoa_with_length((stoa_vec2){steps_around[i][0], steps_around[i][1]},
                                         graph->body.radius);
        site rim = {stoa_add_scaled(in.at, way, 1), in.sector, in.berth};
        stoa_bound bound = outer_bound(graph, rim, ceiling);
        if (!is_own(bound, in.sector, ceiling)) fits &= add_bound(graph, node, bound, !ceiling);
    }
    return fits;
}

bool stoa__add_footings(stoa_nav_graph *graph, stoa_nav_node *node, site in, storey_choice choice) {
    if (!has_storeys(graph, in.sector))
        return add_own_planes(
            graph, node, in,
            (stoa_storey){.floor.plane = {.sector = in.sector},
                          .ceiling.plane = {.sector = in.sector, .ceiling = true}});
    const stoa_slab *lift = choice.on_lifts ? find_lift(graph, in, choice.feet) : NULL;
    float height = lift ? height_of(graph, stoa_slab_top(lift), in) + ROUNDING
                        : choice.feet + graph->body.step;
    stoa_storey storey = fixed_storey(graph, in, height);
    bool fits = add_own_planes(graph, node, in, storey);
    if (!is_own(storey.floor, in.sector, false)) fits &= add_bound(graph, node, storey.floor, true);
    if (!is_own(storey.ceiling, in.sector, true))
        fits &= add_bound(graph, node, storey.ceiling, false);
    bool is_lowest = storey.floor.height == outer_bound(graph, in, false).height;
    fits &= add_moving_slabs(graph, node, in, lift,
                             lift        ? height
                             : is_lowest ? -INFINITY
                                         : (float)storey.floor.height);
    if (in.sector != node->sector) return fits;
    const stoa_sector *own = &graph->internal->sectors[in.sector];
    if (own->floor.portal && is_lowest) fits &= add_bounds_beyond(graph, node, in, false);
    if (own->ceiling.portal && storey.ceiling.height == outer_bound(graph, in, true).height)
        fits &= add_bounds_beyond(graph, node, in, true);
    return fits &&
           (!graph->internal->swims || add_water(graph, node, in, (float)storey.floor.height));
}

bool stoa__is_needless(const stoa_nav_graph *graph, const stoa_nav_node *node) {
    if (!node->fixed) return false;
    stoa_height_range room = range_at_rest(graph, node);
    const stoa_sector *sector = &graph->internal->sectors[node->sector];
    site in = site_of_node(node);
    stoa_plane_id floor = {.sector = node->sector};
    stoa_plane_id ceiling = {.sector = node->sector, .ceiling = true};
    float middle = room.low + graph->body.height / 2, leeway = graph->body.step;
    return room.ceiling - room.low < graph->body.height - ROUNDING ||
           (sector->floor.portal && middle < height_of(graph, floor, in) - leeway) ||
           (sector->ceiling.portal && middle > height_of(graph, ceiling, in) + leeway);
}

static bool is_on_what_covers(const stoa_nav_graph *graph, const stoa_nav_node *upper,
                              const stoa_nav_node *lower) {
    const stoa_nav_footing *floors = footings_of(graph, upper),
                           *ceilings = footings_of(graph, lower);
    for (const stoa_nav_footing *a = floors; a < floors + upper->footing_count; a++)
        for (const stoa_nav_footing *b = ceilings; b < ceilings + lower->footing_count; b++)
            if (a->sector == b->sector && !(a->kind & STOA_FOOTING_WATER) && isfinite(a->floor) &&
                isinf(a->ceiling) && isfinite(b->ceiling) && isinf(b->floor) &&
                stoa__is_control(graph, a->sector))
                return true;
    return false;
}

static bool is_on_slope(const stoa_nav_graph *graph, stoa_space space, stoa_place place) {
    stoa_plane_id floor = stoa_storey_at(space, place, STOA_SLAB_PASSABLE).floor.plane;
    const stoa_sector *owner = &graph->internal->sectors[floor.sector];
    stoa_vec2 slope = floor.ceiling ? owner->ceiling.slope : owner->floor.slope;
    return slope.x != 0 || slope.y != 0;
}

bool stoa__hides_ledge(const stoa_nav_graph *graph, const stoa_nav_node *from,
                       const stoa_nav_edge *edge) {
    const stoa_nav_node *to = &graph->nodes.items[edge->to];
    if (!from->fixed || !to->fixed || stoa_nav_is_portal(graph, edge)) return false;
    float feet = range_at_rest(graph, from).high, ledge = range_at_rest(graph, to).low;
    float step = graph->body.step + ROUNDING;
    if (ledge <= feet + step / 2 || ledge > feet + step) return false;
    stoa_space space = space_in(graph, from->berth);
    for (int end = 0; end < 2; end++) {
        const stoa_nav_node *node = end ? to : from;
        stoa_place place = {stoa_with_z(node->at, feet + ROUNDING), node->sector};
        double floor =
            stoa_storey_near(space, place, STOA_SLAB_PASSABLE, to->at.x, to->at.y).floor.height;
        if (floor > feet - step && ledge > floor + step && is_on_slope(graph, space, place))
            return true;
    }
    return false;
}

bool stoa__are_parted(const stoa_nav_graph *graph, const stoa_nav_node *from,
                      const stoa_nav_edge *edge) {
    const stoa_nav_node *to = &graph->nodes.items[edge->to];
    if (!from->fixed || !to->fixed)
        return is_on_what_covers(graph, from, to) || is_on_what_covers(graph, to, from);
    stoa_height_range here = range_at_rest(graph, from), there = range_at_rest(graph, to);
    float rise = (float)stoa_nav_edge_link(graph, edge).dz;
    return here.low >= there.ceiling - rise || there.low - rise >= here.ceiling;
}
