// The nodes by which a search may enter the graph from a place, or leave it.
#include "graph/builder.h"

#include <stoa/private/carrying.h>
#include <stoa/standing.h>

#define ENTRY_SPREAD 12.0f // Map units.

typedef struct entering {
    stoa_nav_graph *graph;
    const stoa_nav_heights *heights;
    stoa_place place;
    stoa_nav_entry *found;
    uint32_t count;
} entering;

// While a door moves, one who stands in its way still has somewhere to start from.
static bool is_behind_walls(const entering *job, const stoa_nav_node *node) {
    const stoa_nav_footing *under = footings_of(job->graph, node);
    for (uint32_t i = 0; i < node->footing_count; i++) {
        if (under[i].kind != STOA_FOOTING_STOPS) continue;
        uint32_t stops = stoa__stops_of(job->graph, job->heights, under[i].sector);
        if (stops && !(stops & under[i].stops)) return true;
    }
    return false;
}

static stoa_nav_entry entry_at(const entering *job, uint32_t index) {
    const stoa_nav_graph *graph = job->graph;
    const stoa_nav_node *node = &graph->nodes.items[index];
    stoa_height_range room = stoa_nav_range_at(graph, job->heights, node);
    stoa_vec3 at = job->place.position;
    bool blocked =
        room.low > at.z + graph->body.step || room.ceiling - room.low < graph->body.height ||
        (graph->internal->has_storeys && room.ceiling <= at.z) || is_behind_walls(job, node);
    float cells = blocked ? 8 : room.high < at.z - graph->body.step ? 2 : 0;
    return (stoa_nav_entry){index, stoa_distance(node->at, stoa_xy(at)) + cells * STOA_NAV_CELL,
                            blocked};
}

// Once the list is full, it takes the place of the furthest.
static void add_entry(entering *job, stoa_nav_entry entry) {
    if (job->count < STOA_NAV_MAX_ENTRIES) {
        job->found[job->count++] = entry;
        return;
    }
    stoa_nav_entry *furthest = job->found;
    for (uint32_t i = 1; i < job->count; i++)
        if (job->found[i].distance > furthest->distance) furthest = &job->found[i];
    if (entry.distance < furthest->distance) *furthest = entry;
}

static void add_cell(entering *job, cell key) {
    cell next = stoa__find_cell(job->graph, key, true);
    for (uint32_t k = next.first_node; k < next.first_node + next.node_count; k++)
        if (stoa_distance(job->graph->nodes.items[k].at, stoa_xy(job->place.position)) <
            LONGEST_EDGE)
            add_entry(job, entry_at(job, k));
}

static void look_in_berth(entering *job, uint8_t berth) {
    site from = {stoa_xy(job->place.position), job->place.sector, berth};
    for (int i = 0; i <= STOA_NAV_DIRECTIONS; i++)
        add_cell(job, stoa__step_to_cell(job->graph, from, cell_of(from.at.x) + steps_around[i][0],
                                         cell_of(from.at.y) + steps_around[i][1]));
}

// In the open, and on each deck that is at one of its stops and may reach the place.
static void look_in_layer(entering *job) {
    const builder *own = job->graph->internal;
    uint32_t carrier = stoa__carrier_at(stoa_level_at_rest(job->graph->level), job->place);
    if (!carrier || !own->groups[carrier - 1].stops[0].berth) look_in_berth(job, 0);
    for (uint32_t i = 1; i < own->berth_count; i++) {
        const berth_layout *berth = &own->berths[i];
        uint32_t stops =
            stoa__stops_of(job->graph, job->heights, own->groups[berth->group - 1].sector);
        if (stops >> berth->stop & 1 &&
            stoa_sector_contains(space_in(job->graph, (uint8_t)i), job->place.sector,
                                 stoa_xy(job->place.position)))
            look_in_berth(job, (uint8_t)i);
    }
}

uint32_t stoa_nav_entries(stoa_nav_graph *graph, const stoa_nav_heights *heights, stoa_place place,
                          stoa_nav_entry found[STOA_NAV_MAX_ENTRIES]) {
    entering job = {.graph = graph, .heights = heights, .place = place, .found = found};
    if (place.sector >= graph->sector_count) return 0;
    look_in_layer(&job);
    if (!graph->internal->sectors[place.sector].floor.portal) return job.count;
    for (uint32_t i = 0; i < job.count; i++)
        if (!found[i].blocked) return job.count;
    // One who swims or falls over a hole has the nodes of the layer below.
    stoa_space rest = stoa_level_at_rest(graph->level);
    float floor = (float)stoa_room_for(rest, place, graph->body.height).floor.height;
    job.place.position.z = floor;
    job.place = stoa_on_floor(rest, job.place, graph->body.height);
    job.place.position.z += place.position.z - floor;
    if (job.place.sector != place.sector) look_in_layer(&job);
    return job.count;
}

uint32_t stoa_nav_keep_nearest(stoa_nav_entry *entries, uint32_t count) {
    float least = INFINITY;
    for (uint32_t i = 0; i < count; i++) least = stoa_min(least, entries[i].distance);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
        if (entries[i].distance <= least + ENTRY_SPREAD) entries[kept++] = entries[i];
    return kept;
}
