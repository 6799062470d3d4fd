// Hierarchical A*: first over regions, and then over the nodes of those on and beside that route.
#include "paths/query.h"

#include <stoa/scope_space.h>
#include <stoa/standing.h>

enum {
    OCCUPIED_COST = 64 // Map units of walking, at each node.
};

// The nodes by which a path may begin or end.
typedef struct ends {
    stoa_nav_entry entries[STOA_NAV_MAX_ENTRIES];
    uint32_t count;
} ends;

// What the fine search heads for.
typedef struct stretch {
    uint32_t region; // Where it ends, if the path is partial.
    stoa_vec2 aim;
    float most_estimate;
} stretch;

static ends find_ends(const query *asked, stoa_place *place) {
    ends found = {.count = 0};
    stoa_vec3 *at = &place->position;
    if (!(fabsf(at->x) + fabsf(at->y) + fabsf(at->z) <= 3 * STOA_LEVEL_MAX_COORDINATE))
        return found;
    if (place->sector >= asked->graph->sector_count ||
        !stoa_sector_contains(stoa_level_at_rest(asked->graph->level), place->sector, stoa_xy(*at)))
        place->sector = stoa_space_sector_at(asked->space, *at);
    if (place->sector == STOA_NONE) return found;
    at->z = stoa_max(
        at->z, (float)stoa_room_for(asked->space, *place, asked->graph->body.height).floor.height);
    uint32_t count = stoa_nav_entries(asked->navigation->graph, &asked->now, *place, found.entries);
    for (uint32_t i = 0; i < count; i++)
        if (!found.entries[i].blocked) found.entries[found.count++] = found.entries[i];
    found.count = stoa_nav_keep_nearest(found.entries, found.count);
    return found;
}

// A portal or a teleport may bring any place as near to the goal as its exit is.
static float nearest_exit(const query *asked, stoa_vec2 goal) {
    const stoa_navigation *navigation = asked->navigation;
    float least = INFINITY;
    for (uint32_t i = 0; !asked->desc.options.no_portals && i < navigation->portal_exits.count; i++)
        least = stoa_min(least, stoa_distance(navigation->portal_exits.items[i], goal));
    for (uint32_t i = 0; asked->desc.options.teleports && i < navigation->teleport_exits.count; i++)
        least = stoa_min(least, stoa_distance(navigation->teleport_exits.items[i], goal));
    return least;
}

static uint32_t estimate(const stretch *ahead, stoa_vec2 at) {
    return (uint32_t)stoa_min(stoa_distance(at, ahead->aim), ahead->most_estimate);
}

static bool is_jump(const query *asked, const step *taken) {
    const stoa_nav_edge *edge = &asked->graph->edges.items[taken->edge];
    return taken->to != edge->to || stoa_nav_is_portal(asked->graph, edge);
}

static void expand_region(const query *asked, const stretch *ahead, uint32_t index) {
    const stoa_navigation *navigation = asked->navigation;
    const region *regions = navigation->regions.items, *home = &regions[index];
    stoa_search *search = &asked->memory->coarse;
    uint32_t cost = search->labels.items[index].cost;
    for (uint32_t i = home->first_link; i < home->first_link + home->link_count; i++) {
        const region_link *link = &navigation->links.items[i];
        bool is_plain = !link->may_jump;
        if (is_plain && stoa_search_is_closed(search, link->to)) continue;
        uint32_t length = (uint32_t)stoa_distance(home->centre, regions[link->to].centre) + 1;
        if (is_plain && !stoa_search_improves(search, link->to, cost + length)) continue;
        step taken = {.penalty = 0};
        if (link->kind != EDGE_WALK && !stoa__find_step(asked, link->from, link->edge, &taken))
            continue;
        bool jumps = !is_plain && is_jump(asked, &taken);
        uint32_t to = jumps ? navigation->nodes[taken.to].region : link->to;
        if (jumps)
            length =
                (uint32_t)(stoa_distance(home->centre, asked->graph->nodes.items[link->from].at) +
                           STOA_NAV_CELL);
        stoa_search_offer(search, to,
                          (stoa_search_label){
                              .cost = cost + length + taken.penalty, .from = index, .state = jumps},
                          estimate(ahead, regions[to].centre));
    }
}

// Returns the region in which the goal was reached, or STOA_NONE.
static uint32_t search_regions(const query *asked, const ends *start, const ends *goal) {
    const stoa_navigation *navigation = asked->navigation;
    stoa_search *search = &asked->memory->coarse;
    stoa_vec2 from = stoa_xy(asked->desc.from.position), to = stoa_xy(asked->desc.to.position);
    stretch ahead = {.aim = to, .most_estimate = nearest_exit(asked, to)};
    for (uint32_t i = 0; i < start->count && goal->count; i++) {
        uint32_t index = navigation->nodes[start->entries[i].node].region;
        stoa_vec2 centre = navigation->regions.items[index].centre;
        stoa_search_offer(
            search, index,
            (stoa_search_label){.cost = (uint32_t)stoa_distance(from, centre), .from = STOA_NONE},
            estimate(&ahead, centre));
    }
    for (uint32_t index; (index = stoa_search_next(search)) != STOA_NONE;) {
        for (uint32_t i = 0; i < goal->count; i++)
            if (navigation->nodes[goal->entries[i].node].region == index) return index;
        expand_region(asked, &ahead, index);
    }
    return STOA_NONE;
}

static bool add_to_corridor(const query *asked, uint32_t index, uint32_t *next_number) {
    path_memory *memory = asked->memory;
    if (memory->first_number.items[index]) return true;
    if (!stoa_array_add(memory->corridor, index)) return false;
    memory->first_number.items[index] = *next_number;
    *next_number += asked->navigation->regions.items[index].node_count;
    return true;
}

// Takes the regions up to the lookahead, and their neighbours, so that a path can cut corners.
static bool mark_corridor(query *asked, uint32_t last, stretch *ahead) {
    const stoa_navigation *navigation = asked->navigation;
    path_memory *memory = asked->memory;
    const stoa_search_label *labels = memory->coarse.labels.items;
    for (uint32_t i = 0; i < memory->corridor.count; i++)
        memory->first_number.items[memory->corridor.items[i]] = 0;
    memory->corridor.count = 0;
    if (!stoa_array_extend(memory->first_number, navigation->regions.count)) return false;
    for (uint32_t before;
         asked->desc.lookahead > 0 && (before = labels[last].from) != STOA_NONE &&
         labels[before].from != STOA_NONE && (float)labels[before].cost >= asked->desc.lookahead;
         last = before)
        asked->partial = true;
    *ahead = (stretch){last,
                       asked->partial ? navigation->regions.items[last].centre
                                      : stoa_xy(asked->desc.to.position),
                       INFINITY};
    uint32_t number = 1;
    for (uint32_t at = last; at != STOA_NONE; at = labels[at].from) {
        const region *own = &navigation->regions.items[at];
        if (labels[at].state) ahead->most_estimate = 0;
        if (!add_to_corridor(asked, at, &number)) return false;
        for (uint32_t i = own->first_link; i < own->first_link + own->link_count; i++)
            if (!add_to_corridor(asked, navigation->links.items[i].to, &number)) return false;
    }
    return true;
}

// A label's `state` is its node, and its `from` that node's number in the corridor.
static void offer_node(const query *asked, const stretch *ahead, stoa_search_label label) {
    const node_info *info = &asked->navigation->nodes[label.state];
    uint32_t first = asked->memory->first_number.items[info->region], number = first + info->rank;
    if (!first || !stoa_search_improves(&asked->memory->fine, number, label.cost)) return;
    if (stoa__is_occupied(asked, label.state)) label.cost += OCCUPIED_COST;
    // Overestimating by a quarter spares the many paths of a grid that are about as short.
    uint32_t remains = estimate(ahead, asked->graph->nodes.items[label.state].at);
    stoa_search_offer(&asked->memory->fine, number, label, remains + remains / 4);
}

static bool ends_at(const query *asked, const stretch *ahead, const ends *goal, uint32_t node) {
    if (asked->partial) return asked->navigation->nodes[node].region == ahead->region;
    for (uint32_t i = 0; i < goal->count; i++)
        if (goal->entries[i].node == node) return true;
    return false;
}

// Returns the number of the node at which it ended, or STOA_NONE.
static uint32_t search_nodes(const query *asked, const stretch *ahead, const ends *start,
                             const ends *goal) {
    stoa_search *search = &asked->memory->fine;
    for (uint32_t i = 0; i < start->count; i++)
        offer_node(asked, ahead,
                   (stoa_search_label){.cost = (uint32_t)start->entries[i].distance,
                                       .from = STOA_NONE,
                                       .edge = STOA_NONE,
                                       .state = start->entries[i].node});
    for (uint32_t number; (number = stoa_search_next(search)) != STOA_NONE;) {
        stoa_search_label here = search->labels.items[number];
        if (ends_at(asked, ahead, goal, here.state)) return number;
        const stoa_nav_node *node = &asked->graph->nodes.items[here.state];
        for (uint32_t i = node->first_edge; i < node->first_edge + node->edge_count; i++) {
            const stoa_nav_edge *edge = &asked->graph->edges.items[i];
            step taken = {.to = edge->to};
            if (asked->navigation->edge_kinds[i] == EDGE_WALK ||
                stoa__find_step(asked, here.state, i, &taken))
                offer_node(asked, ahead,
                           (stoa_search_label){.cost = here.cost + edge->cost + taken.penalty,
                                               .from = number,
                                               .edge = i,
                                               .state = taken.to});
        }
    }
    return STOA_NONE;
}

static bool list_steps(const query *asked, uint32_t last) {
    path_memory *memory = asked->memory;
    const stoa_search_label *labels = memory->fine.labels.items;
    uint32_t count = 0;
    for (uint32_t at = last; at != STOA_NONE; at = labels[at].from) count++;
    memory->steps.count = 0;
    if (!stoa_array_extend(memory->steps, count)) return false;
    for (uint32_t at = last; at != STOA_NONE; at = labels[at].from) {
        step *taken = &memory->steps.items[--count];
        *taken = (step){STOA_NONE, labels[at].state, .trigger = STOA_NONE};
        if (count) stoa__find_step(asked, labels[labels[at].from].state, labels[at].edge, taken);
    }
    return true;
}

// False for want of memory.
static bool answer(query *asked) {
    path_memory *memory = asked->memory;
    memory->points.count = 0;
    stoa_search_begin(&memory->coarse);
    stoa_search_begin(&memory->fine);
    ends start = find_ends(asked, &asked->desc.from), goal = find_ends(asked, &asked->desc.to);
    uint32_t last = search_regions(asked, &start, &goal);
    if (memory->coarse.out_of_memory) return false;
    if (last == STOA_NONE) return true;
    stretch ahead;
    if (!mark_corridor(asked, last, &ahead)) return false;
    last = search_nodes(asked, &ahead, &start, &goal);
    return !memory->fine.out_of_memory &&
           (last == STOA_NONE || (list_steps(asked, last) && stoa__smooth(asked)));
}

bool stoa_scope_find_path(const stoa_scope *scope, const stoa_navigation *navigation,
                          const stoa_path_desc *desc, stoa_path *path, stoa_error *err) {
    *path =
        (stoa_path){.internal = path->internal ? path->internal : calloc(1, sizeof(path_memory))};
    const stoa_nav_graph *graph = navigation->graph;
    size_t status_count, trigger_count, platform_count;
    stoa_read_all(scope, stoa_platform, &platform_count);
    const stoa_sector_status *statuses = stoa_read_all(scope, stoa_sector_status, &status_count);
    const stoa_trigger_state *triggers = stoa_read_all(scope, stoa_trigger_state, &trigger_count);
    stoa_space space = stoa_space_of(scope, graph->level);
    query asked = {.scope = scope,
                   .navigation = navigation,
                   .graph = graph,
                   .desc = *desc,
                   .space = space,
                   .now = stoa__heights_as_they_stand(space.sectors),
                   .statuses = status_count == graph->sector_count ? statuses : NULL,
                   .triggers = trigger_count == graph->map->trigger_count ? triggers : NULL,
                   .has_platforms = platform_count > 0,
                   .memory = path->internal};
    if (!asked.memory || !answer(&asked)) return stoa_fail_memory(err);
    path->points = asked.memory->points.items;
    path->count = asked.memory->points.count;
    path->partial = asked.partial;
    for (uint32_t i = 1; i < path->count; i++)
        path->length +=
            stoa_distance(stoa_xy(path->points[i - 1].place.position), path->points[i].toward);
    return true;
}

void stoa_path_release(stoa_path *path) {
    path_memory *memory = path->internal;
    if (memory) {
        stoa_search_release(&memory->coarse);
        stoa_search_release(&memory->fine);
        free(memory->corridor.items);
        free(memory->first_number.items);
        free(memory->steps.items);
        free(memory->points.items);
        free(memory);
    }
    *path = (stoa_path){0};
}
