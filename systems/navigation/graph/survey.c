// What never changes in a level: which sectors can move, which walls have triggers, and what
// stands in the way.
#include "graph/builder.h"

#include <stoa/components.h>
#include <stoa/movement.h>
#include <stoa/storeys.h>
#include <stoa/yaml.h>

#include <string.h>

#define GRAZE 2.0f

static bool note_move(void *context, stoa_plane_move move) {
    stoa_nav_graph *graph = context;
    if (move.walls)
        stoa__note_stop(graph, move);
    else
        graph->moves[move.sector] = true;
    return true;
}

static bool index_triggers(stoa_nav_graph *graph) {
    const stoa_map *map = graph->map;
    graph->moves = stoa_arena_zeroed(&graph->internal->arena, graph->sector_count, sizeof(bool));
    graph->line_trigger =
        stoa_arena_take(&graph->internal->arena, map->source.line_count, sizeof(uint32_t));
    graph->next_trigger =
        stoa_arena_take(&graph->internal->arena, map->trigger_count, sizeof(uint32_t));
    if (!graph->moves || !graph->line_trigger || !graph->next_trigger) return false;
    memset(graph->line_trigger, 0xff, map->source.line_count * sizeof(uint32_t));
    stoa_who others = graph->body.monster ? STOA_BY_PLAYERS : STOA_BY_MONSTERS;
    for (uint32_t i = 0; graph->specials && i < map->trigger_count; i++) {
        const stoa_trigger *trigger = &map->triggers[i];
        stoa_specials_forecast(graph->specials, stoa_level_at_rest(graph->level), i, note_move,
                               graph);
        if (trigger->line == STOA_NONE || trigger->who == others) continue;
        graph->next_trigger[i] = graph->line_trigger[trigger->line];
        graph->line_trigger[trigger->line] = i;
    }
    return true;
}

static void note_moving(stoa_nav_graph *graph, uint32_t sector) {
    if (sector >= graph->sector_count) return;
    stoa_pieces all = stoa_pieces_of(graph->level, sector);
    for (uint32_t i = all.first; i < all.end; i++) graph->moves[i] = true;
}

static int west_to_east(const void *left, const void *right) {
    const obstacle *a = left, *b = right;
    if (a->at.x != b->at.x) return a->at.x < b->at.x ? -1 : 1;
    return (a->at.y > b->at.y) - (a->at.y < b->at.y);
}

static bool note_things(stoa_nav_graph *graph, const stoa_world *world) {
    size_t count;
    stoa_space space = {graph->level, stoa_read_all(world, stoa_sector_state, &count)};
    for (stoa_query query = stoa_each(world, stoa_position); stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            stoa_entity thing = query.ids[i];
            stoa_position place = stoa_span_read(&query, stoa_position)[i];
            if (place.sector >= count) continue;
            const stoa_platform *platform = stoa_read(world, thing, stoa_platform);
            if (platform) note_moving(graph, stoa_platform_sector(platform, place.sector));
            const stoa_body *body = stoa_read(world, thing, stoa_body);
            if (!body || !body->solid || body->monster || stoa_read(world, thing, stoa_player))
                continue;
            float floor = (float)stoa_floor_at(space, place.sector, place.at.x, place.at.y);
            obstacle found = {stoa_xy(place.at),  body->radius,
                              place.at.z - floor, body->height,
                              place.sector,       stoa_read(world, thing, stoa_health)};
            if (!stoa_array_add(graph->internal->obstacles, found)) return false;
            graph->internal->widest_obstacle =
                stoa_max(graph->internal->widest_obstacle, body->radius);
        }
    }
    if (graph->internal->obstacles.count)
        qsort(graph->internal->obstacles.items, graph->internal->obstacles.count, sizeof(obstacle),
              west_to_east);
    return true;
}

static bool note_moving_sectors(stoa_nav_graph *graph, const stoa_nav_desc *desc, stoa_error *err) {
    const stoa_map *map = graph->map;
    for (uint32_t i = 0; i < map->thing_count; i++) {
        const stoa_thing *thing = &map->things[i];
        if (thing->components && thing->sector != STOA_NONE &&
            stoa_yaml_find(thing->components, stoa_type_name(stoa_type_of(stoa_platform))))
            note_moving(graph, thing->slab ? thing->slab - 1 : thing->sector);
    }
    for (uint32_t i = 0; i < desc->moving_sector_count; i++) {
        if (desc->moving_sectors[i] >= graph->sector_count)
            return stoa_fail(err, STOA_ERR_USAGE, "moving_sectors names sector %u, but %s has %u",
                             desc->moving_sectors[i], map->name, graph->sector_count);
        note_moving(graph, desc->moving_sectors[i]);
    }
    return true;
}

static bool is_size(float size) {
    return size >= 0 && size <= STOA_LEVEL_MAX_COORDINATE;
}

bool stoa_nav_graph_begin(stoa_nav_graph *graph, const stoa_nav_desc *desc, const stoa_world *world,
                          stoa_error *err) {
    *graph = (stoa_nav_graph){0};
    if (!desc->map) return stoa_fail(err, STOA_ERR_USAGE, "navigation needs a map");
    if (!is_size(desc->radius) || !is_size(desc->height) || !is_size(desc->step))
        return stoa_fail(err, STOA_ERR_USAGE,
                         "navigation needs a radius, height and step of 0 to %d",
                         STOA_LEVEL_MAX_COORDINATE);
    const stoa_level *level = desc->map->level;
    const stoa_body *usual = stoa_type_of(stoa_body)->defaults;
    uint32_t slabs, plane_portals;
    stoa_level_slabs(level, &slabs);
    stoa_level_plane_portals(level, &plane_portals);
    builder *own = calloc(1, sizeof *own);
    *graph = (stoa_nav_graph){.map = desc->map,
                              .specials = desc->specials,
                              .level = level,
                              .walls = stoa_level_walls(level),
                              .sector_count = stoa_level_sector_count(level),
                              .body = {.radius = desc->radius > 0 ? desc->radius : usual->radius,
                                       .height = desc->height > 0 ? desc->height : usual->height,
                                       .step = desc->step > 0 ? desc->step : usual->step,
                                       .gravity = usual->gravity,
                                       .monster = !desc->player,
                                       .player = desc->player},
                              .internal = own};
    if (own)
        *own = (builder){.buckets = calloc((size_t)BUCKET_SIDE * BUCKET_SIDE, sizeof(uint32_t)),
                         .graze = GRAZE,
                         .swims = desc->swims,
                         .has_storeys = slabs || plane_portals || stoa_level_barriers(level, NULL),
                         .barriers = stoa_level_barriers(level, NULL),
                         .sectors = stoa_level_sectors(level),
                         .shift_count = 1};
    if (!own || !own->buckets || !stoa__begin_stops(graph) || !index_triggers(graph) ||
        (world && !note_things(graph, world)))
        return stoa_fail_memory(err);
    return note_moving_sectors(graph, desc, err) &&
           (stoa__lay_out_berths(graph) || stoa_fail_memory(err));
}

void stoa_nav_graph_release(stoa_nav_graph *graph) {
    builder *own = graph->internal;
    if (own) {
        free(own->cells.items);
        free(own->buckets);
        free(own->obstacles.items);
        stoa_arena_release(&own->arena);
        free(own);
    }
    free(graph->nodes.items);
    free(graph->edges.items);
    free(graph->footings.items);
    free(graph->switches.items);
    *graph = (stoa_nav_graph){0};
}

bool stoa_nav_has_switch(const stoa_nav_graph *graph, uint32_t wall) {
    for (uint32_t i = stoa_nav_first_trigger(graph, &graph->walls[wall]); i != STOA_NONE;
         i = graph->next_trigger[i])
        if (graph->map->triggers[i].when & (STOA_WHEN_USED | STOA_WHEN_BUMPED))
            return stoa_nav_is_front(graph, wall);
    return false;
}

static bool bars(const stoa_nav_graph *graph, const stoa_wall *wall, stoa_vec2 at) {
    if (wall->behind == STOA_NONE || wall->flags & stoa_walls_that_block(&graph->body)) return true;
    if (wall->link != STOA_NONE || graph->moves[wall->behind]) return false;
    if (has_storeys(graph, wall->behind))
        return !stoa__list_floors(graph, (site){at, wall->behind, 0}, &(storey_choice){0}, 0, 1);
    stoa_space rest = space_in(graph, 0);
    return stoa_ceiling_at(rest, wall->behind, at.x, at.y) -
               stoa_floor_at(rest, wall->behind, at.x, at.y) <
           graph->body.height;
}

static bool is_listed(const uint32_t *sectors, uint32_t count, uint32_t sector) {
    while (count--)
        if (sectors[count] == sector) return true;
    return false;
}

static const obstacle *first_obstacle_from(const stoa_nav_graph *graph, float x) {
    uint32_t low = 0, high = graph->internal->obstacles.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (graph->internal->obstacles.items[middle].at.x < x)
            low = middle + 1;
        else
            high = middle;
    }
    return &graph->internal->obstacles.items[low];
}

static bool is_level_with(const stoa_nav_graph *graph, const obstacle *thing, uint32_t sector,
                          float feet) {
    stoa_space rest = stoa_level_at_rest(graph->level);
    double base = thing->base;
    if (!graph->moves[sector] && !graph->moves[thing->sector])
        base += stoa_floor_at(rest, thing->sector, thing->at.x, thing->at.y) -
                (isnan(feet) ? stoa_floor_at(rest, sector, thing->at.x, thing->at.y) : feet);
    return base < graph->body.height && base + thing->height > 0;
}

static void find_obstacles(const stoa_nav_graph *graph, site from, float feet, float reach,
                           nearby *found) {
    const builder *own = graph->internal;
    const obstacle *end = own->obstacles.items + own->obstacles.count;
    for (const obstacle *thing =
             first_obstacle_from(graph, from.at.x - reach - own->widest_obstacle);
         thing < end && thing->at.x < from.at.x + reach + own->widest_obstacle &&
         found->obstacle_count < MAX_NEARBY_OBSTACLES;
         thing++)
        if (stoa_distance(from.at, thing->at) < reach + thing->radius &&
            is_level_with(graph, thing, from.sector, feet))
            found->obstacles[found->obstacle_count++] = thing;
}

static void note_if_moving(const stoa_nav_graph *graph, site from, uint32_t wall, nearby *found) {
    uint32_t group = stoa__stopping_group(graph, wall);
    if (group && group != graph->internal->berths[from.berth].group &&
        found->moving_count < MAX_NEARBY)
        found->moving[found->moving_count++] = wall;
}

// The walls of a sector in a box, fetched many at a time, as each search starts from the top.
typedef struct wall_batch {
    uint32_t count, next, walls[32];
} wall_batch;

// Start with a count and a next of 0. Returns STOA_NONE at the end.
static uint32_t next_wall(const stoa_level *level, uint32_t sector, const stoa_box *box,
                          wall_batch *batch) {
    const uint32_t most = sizeof batch->walls / sizeof *batch->walls;
    if (batch->next == batch->count && (!batch->count || batch->count == most)) {
        uint32_t after = batch->count ? batch->walls[most - 1] : STOA_NONE;
        batch->count = stoa_sector_find_walls(level, sector, box, after, batch->walls, most);
        batch->next = 0;
    }
    return batch->next < batch->count ? batch->walls[batch->next++] : STOA_NONE;
}

void stoa__look_around(const stoa_nav_graph *graph, site from, float feet, float reach,
                       nearby *found) {
    uint32_t sectors[MAX_NEARBY + 1], count = 0;
    sectors[count++] = from.sector;
    found->wall_count = found->obstacle_count = found->moving_count = found->barrier_count = 0;
    stoa_vec2 at = from.at;
    stoa_box box = {{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}};
    for (uint32_t i = 0; i < count; i++) {
        wall_batch batch = {0};
        for (uint32_t index;
             found->wall_count < MAX_NEARBY &&
             (index = next_wall(graph->level, sectors[i], &box, &batch)) != STOA_NONE;) {
            const stoa_wall *wall = stoa_pose_wall(space_in(graph, from.berth), graph->walls, index,
                                                   &found->posed[found->wall_count]);
            if (wall->flags & STOA_WALL_MOVES) note_if_moving(graph, from, index, found);
            stoa_vec2 nearest = stoa_closest_point(wall->start, wall->end, at);
            float distance = stoa_distance(at, nearest);
            if (!(distance < reach)) continue;
            bool barred = bars(graph, wall, nearest);
            found->walls[found->wall_count++] =
                (struct nearby_wall){wall, stoa_delta(at, nearest), distance, barred};
            if (!barred && wall->link == STOA_NONE && !is_listed(sectors, count, wall->behind))
                sectors[count++] = wall->behind;
        }
    }
    for (uint32_t i = 0; graph->internal->barriers && i < count; i++)
        stoa__find_barriers(graph, sectors[i], at, reach, found);
    if (graph->internal->obstacles.count) find_obstacles(graph, from, feet, reach, found);
}

bool stoa__is_wall_near(const stoa_nav_graph *graph, uint32_t index, stoa_vec2 at, float reach) {
    const stoa_wall *wall = &graph->walls[index];
    uint32_t group = wall->flags & STOA_WALL_MOVES ? stoa__stopping_group(graph, index) : 0;
    if (!group) return stoa_segment_distance(wall->start, wall->end, at) < reach;
    for (uint32_t i = 0; i < graph->internal->groups[group - 1].count; i++) {
        stoa_wall posed = stoa__wall_at_stop(graph, index, group, i);
        if (stoa_segment_distance(posed.start, posed.end, at) < reach) return true;
    }
    return false;
}

uint32_t stoa__find_switches(const stoa_nav_graph *graph, site from, float reach,
                             uint32_t found[MAX_NEARBY]) {
    uint32_t sectors[MAX_NEARBY], sector_count = 0, count = 0;
    sectors[sector_count++] = from.sector;
    stoa_vec2 at = from.at;
    stoa_box box = {{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}};
    for (uint32_t i = 0; i < sector_count; i++) {
        wall_batch batch = {0};
        for (uint32_t index;
             (index = next_wall(graph->level, sectors[i], &box, &batch)) != STOA_NONE;) {
            const stoa_wall *wall = &graph->walls[index];
            if (wall->flags & STOA_WALL_MOVES
                    ? !stoa__is_wall_near(graph, index, at, reach)
                    : stoa_segment_distance(wall->start, wall->end, at) >= reach)
                continue;
            if (count < MAX_NEARBY && stoa_nav_has_switch(graph, index)) found[count++] = index;
            if (wall->behind != STOA_NONE && wall->link == STOA_NONE && sector_count < MAX_NEARBY &&
                !is_listed(sectors, sector_count, wall->behind))
                sectors[sector_count++] = wall->behind;
        }
    }
    return count;
}
