// What never changes in a level: which sectors can move, which walls have triggers, and what
// stands in the way.
#include "graph/builder.h"

#include <stoa/components.h>
#include <stoa/yaml.h>

#include <string.h>

#define GRAZE 2.0f

static bool note_move(void *context, stoa_plane_move move) {
    ((stoa_nav_graph *)context)->moves[move.sector] = true;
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
            graph->moves[place.sector] |= stoa_read(world, thing, stoa_platform) != NULL;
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
            graph->moves[thing->sector] = true;
    }
    for (uint32_t i = 0; i < desc->moving_sector_count; i++) {
        if (desc->moving_sectors[i] >= graph->sector_count)
            return stoa_fail(err, STOA_ERR_USAGE, "moving_sectors names sector %u, but %s has %u",
                             desc->moving_sectors[i], map->name, graph->sector_count);
        graph->moves[desc->moving_sectors[i]] = true;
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
                                       .monster = !desc->player},
                              .internal = own};
    if (own)
        *own = (builder){.buckets = calloc((size_t)BUCKET_SIDE * BUCKET_SIDE, sizeof(uint32_t)),
                         .graze = GRAZE};
    if (!own || !own->buckets || !index_triggers(graph) || (world && !note_things(graph, world)))
        return stoa_fail_memory(err);
    return note_moving_sectors(graph, desc, err);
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
    if (wall->behind == STOA_NONE || wall->flags & STOA_WALL_BLOCKS ||
        (graph->body.monster && wall->flags & STOA_WALL_BLOCKS_MONSTERS))
        return true;
    if (wall->link != STOA_NONE || graph->moves[wall->behind]) return false;
    stoa_space rest = stoa_level_at_rest(graph->level);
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

static bool is_level_with(const stoa_nav_graph *graph, const obstacle *thing, uint32_t sector) {
    stoa_space rest = stoa_level_at_rest(graph->level);
    double base = thing->base;
    if (!graph->moves[sector] && !graph->moves[thing->sector])
        base += stoa_floor_at(rest, thing->sector, thing->at.x, thing->at.y) -
                stoa_floor_at(rest, sector, thing->at.x, thing->at.y);
    return base < graph->body.height && base + thing->height > 0;
}

void stoa__look_around(const stoa_nav_graph *graph, stoa_vec2 at, uint32_t sector, float reach,
                       nearby *found) {
    uint32_t sectors[MAX_NEARBY + 1], count = 0;
    sectors[count++] = sector;
    found->wall_count = found->obstacle_count = 0;
    stoa_box box = {{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}};
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t index = STOA_NONE;
             found->wall_count < MAX_NEARBY &&
             (index = stoa_sector_next_wall(graph->level, sectors[i], box, index)) != STOA_NONE;) {
            const stoa_wall *wall = &graph->walls[index];
            stoa_vec2 nearest = stoa_closest_point(wall->start, wall->end, at);
            float distance = stoa_distance(at, nearest);
            if (distance >= reach) continue;
            bool barred = bars(graph, wall, nearest);
            found->walls[found->wall_count++] = (struct nearby_wall){wall, distance, barred};
            if (!barred && wall->link == STOA_NONE && !is_listed(sectors, count, wall->behind))
                sectors[count++] = wall->behind;
        }
    }
    if (!graph->internal->obstacles.count) return;
    const obstacle *end = graph->internal->obstacles.items + graph->internal->obstacles.count;
    for (const obstacle *thing =
             first_obstacle_from(graph, box.low.x - graph->internal->widest_obstacle);
         thing < end && thing->at.x < box.high.x + graph->internal->widest_obstacle &&
         found->obstacle_count < MAX_NEARBY_OBSTACLES;
         thing++)
        if (stoa_distance(at, thing->at) < reach + thing->radius &&
            is_level_with(graph, thing, sector))
            found->obstacles[found->obstacle_count++] = thing;
}

uint32_t stoa__find_switches(const stoa_nav_graph *graph, stoa_vec2 at, uint32_t sector,
                             float reach, uint32_t found[MAX_NEARBY]) {
    uint32_t sectors[MAX_NEARBY], sector_count = 0, count = 0;
    sectors[sector_count++] = sector;
    stoa_box box = {{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}};
    for (uint32_t i = 0; i < sector_count; i++) {
        for (uint32_t index = STOA_NONE;
             (index = stoa_sector_next_wall(graph->level, sectors[i], box, index)) != STOA_NONE;) {
            const stoa_wall *wall = &graph->walls[index];
            if (stoa_segment_distance(wall->start, wall->end, at) >= reach) continue;
            if (count < MAX_NEARBY && stoa_nav_has_switch(graph, index)) found[count++] = index;
            if (wall->behind != STOA_NONE && wall->link == STOA_NONE && sector_count < MAX_NEARBY &&
                !is_listed(sectors, sector_count, wall->behind))
                sectors[sector_count++] = wall->behind;
        }
    }
    return count;
}
