// The triggers by which a walker may work a door, a lift or a ferry that is in its way.
#include "paths/regions.h"

#include <stoa/storeys.h>

#define REACH 32.0f // Map units from the body's edge to a door or a lift that it sets off.

#define BY_TOUCH (STOA_WHEN_USED | STOA_WHEN_BUMPED)

typedef struct listing {
    stoa_navigation *navigation;
    uint32_t trigger;
    uint32_t face; // The sector of the wall that has the trigger.
} listing;

static bool has_slab_of(const stoa_nav_graph *graph, uint32_t sector, uint32_t control) {
    uint32_t count;
    const uint32_t *hosts = stoa_level_slab_sectors(graph->level, control, &count);
    while (count--)
        if (hosts[count] == sector) return true;
    return false;
}

// A door or a lift is worked from its own outline. Any line may work a wall group, if it is near.
static bool add_handle(void *context, stoa_plane_move move) {
    const listing *job = context;
    stoa_navigation *navigation = job->navigation;
    const stoa_nav_graph *graph = navigation->graph;
    stoa_trigger_action_kind kind = graph->map->triggers[job->trigger].action.kind;
    bool is_own =
        move.walls ||
        ((kind == STOA_DO_DOOR || kind == STOA_DO_LIFT) &&
         (stoa_pieces_of(graph->level, move.sector).first ==
              stoa_pieces_of(graph->level, job->face).first ||
          (stoa__is_control(graph, move.sector) && has_slab_of(graph, job->face, move.sector))));
    return !is_own || stoa_array_add(navigation->handles, (handle){move.sector, job->trigger,
                                                                   navigation->handles.count});
}

static int by_sector(const void *left, const void *right) {
    const handle *a = left, *b = right;
    if (a->sector != b->sector) return a->sector < b->sector ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

bool stoa__find_handles(stoa_navigation *navigation) {
    const stoa_nav_graph *graph = navigation->graph;
    uint32_t *first = navigation->first_handle =
        stoa_arena_zeroed(&navigation->arena, (size_t)graph->sector_count + 1, sizeof *first);
    if (!first) return false;
    for (uint32_t wall = 0; wall < stoa_level_wall_count(graph->level); wall++)
        for (uint32_t i = stoa_nav_first_trigger(graph, &graph->walls[wall]); i != STOA_NONE;
             i = graph->next_trigger[i])
            if (!stoa_specials_forecast(graph->specials, stoa_level_at_rest(graph->level), i,
                                        add_handle,
                                        &(listing){navigation, i, graph->walls[wall].sector}))
                return false;
    uint32_t count = navigation->handles.count;
    if (count) qsort(navigation->handles.items, count, sizeof(handle), by_sector);
    for (uint32_t i = 0; i < count; i++) first[navigation->handles.items[i].sector + 1]++;
    for (uint32_t i = 0; i < graph->sector_count; i++) first[i + 1] += first[i];
    return true;
}

static bool is_at_face(const stoa_nav_graph *graph, const stoa_nav_node *from,
                       const stoa_trigger *trigger) {
    const stoa_line_desc *line = &graph->map->source.lines[trigger->line];
    return stoa_cross(stoa_delta(line->start, line->end), stoa_delta(line->start, from->at)) < 0 &&
           stoa_segment_distance(line->start, line->end, from->at) < graph->body.radius + REACH;
}

// One who stands on a lift can call it. From outside, it takes a face that can be used.
bool stoa__can_work(const stoa_nav_graph *graph, const stoa_nav_node *from, handle own) {
    const stoa_trigger *trigger = &graph->map->triggers[own.trigger];
    if (trigger->action.kind != STOA_DO_DOOR && trigger->action.kind != STOA_DO_LIFT) {
        uint32_t wall = stoa_level_front_wall(graph->level, trigger->line);
        return trigger->when & BY_TOUCH && wall != STOA_NONE &&
               stoa__is_wall_near(graph, wall, from->at, graph->body.radius + REACH);
    }
    if (stands_in(graph, from, own.sector)) return trigger->when & (BY_TOUCH | STOA_WHEN_CROSSED);
    return trigger->when & BY_TOUCH && is_at_face(graph, from, trigger);
}
