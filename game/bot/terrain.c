#include "bot/terrain.h"

#include <stoa/components.h>

#include <string.h>

static bool note_move(void *context, stoa_plane_move move) {
    ((terrain *)context)->moves[move.sector] = true;
    return true;
}

static bool index_triggers(terrain *land) {
    const stoa_map *map = land->map;
    land->moves = stoa_arena_zeroed(&land->arena, land->sector_count, sizeof(bool));
    land->line_trigger = stoa_arena_take(&land->arena, map->source.line_count, sizeof(uint32_t));
    land->next_trigger = stoa_arena_take(&land->arena, map->trigger_count, sizeof(uint32_t));
    if (!land->moves || !land->line_trigger || !land->next_trigger) return false;
    memset(land->line_trigger, 0xff, map->source.line_count * sizeof(uint32_t));
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        const stoa_trigger *trigger = &map->triggers[i];
        stoa_machinery_forecast(land->machinery, stoa_level_at_rest(land->level), i, note_move,
                                land);
        if (trigger->line == STOA_NONE || trigger->who == STOA_BY_MONSTERS) continue;
        land->next_trigger[i] = land->line_trigger[trigger->line];
        land->line_trigger[trigger->line] = i;
    }
    return true;
}

static int west_to_east(const void *left, const void *right) {
    const post *a = left, *b = right;
    if (a->at.x != b->at.x) return a->at.x < b->at.x ? -1 : 1;
    return (a->at.y > b->at.y) - (a->at.y < b->at.y);
}

static bool note_things(terrain *land, const stoa_world *world) {
    size_t count;
    stoa_space space = {land->level, stoa_read_all(world, stoa_sector_state, &count)};
    for (stoa_query query = stoa_each(world, stoa_position); stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            stoa_entity thing = query.ids[i];
            stoa_position place = stoa_span_read(&query, stoa_position)[i];
            if (place.sector >= count) continue;
            land->moves[place.sector] |= stoa_read(world, thing, stoa_platform) != NULL;
            const stoa_body *body = stoa_read(world, thing, stoa_body);
            if (!body || !body->solid || body->monster || stoa_read(world, thing, stoa_player))
                continue;
            float floor = (float)stoa_floor_at(space, place.sector, place.at.x, place.at.y);
            post found = {flat(place.at), body->radius, place.at.z - floor,
                          body->height,   place.sector, stoa_read(world, thing, stoa_health)};
            if (!list_add(land->posts, found)) return false;
            land->widest_post = greater(land->widest_post, body->radius);
        }
    }
    if (land->posts.count) qsort(land->posts.items, land->posts.count, sizeof(post), west_to_east);
    return true;
}

bool terrain_survey(terrain *land, const stoa_map *map, const stoa_machinery *machinery,
                    const stoa_world *world, stoa_body body) {
    *land = (terrain){.map = map,
                      .machinery = machinery,
                      .level = map->level,
                      .walls = stoa_level_walls(map->level),
                      .sector_count = stoa_level_sector_count(map->level),
                      .body = body};
    return index_triggers(land) && note_things(land, world);
}

void terrain_release(terrain *land) {
    free(land->posts.items);
    stoa_arena_release(&land->arena);
}

bool terrain_has_switch(const terrain *land, uint32_t wall) {
    for (uint32_t i = first_trigger(land, &land->walls[wall]); i != STOA_NONE;
         i = land->next_trigger[i])
        if (land->map->triggers[i].when & (STOA_WHEN_USED | STOA_WHEN_BUMPED))
            return faces_front(land, wall);
    return false;
}

static bool bars(const terrain *land, const stoa_wall *wall, stoa_vec2 at) {
    if (wall->behind == STOA_NONE || wall->flags & STOA_WALL_BLOCKS) return true;
    if (wall->link != STOA_NONE || land->moves[wall->behind]) return false;
    stoa_space rest = stoa_level_at_rest(land->level);
    return stoa_ceiling_at(rest, wall->behind, at.x, at.y) -
               stoa_floor_at(rest, wall->behind, at.x, at.y) <
           land->body.height;
}

static bool is_listed(const uint32_t *sectors, uint32_t count, uint32_t sector) {
    while (count--)
        if (sectors[count] == sector) return true;
    return false;
}

static const post *first_post_from(const terrain *land, float x) {
    uint32_t low = 0, high = land->posts.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (land->posts.items[middle].at.x < x)
            low = middle + 1;
        else
            high = middle;
    }
    return &land->posts.items[low];
}

static bool is_level_with(const terrain *land, const post *thing, uint32_t sector) {
    stoa_space rest = stoa_level_at_rest(land->level);
    double base = thing->base;
    if (!land->moves[sector] && !land->moves[thing->sector])
        base += stoa_floor_at(rest, thing->sector, thing->at.x, thing->at.y) -
                stoa_floor_at(rest, sector, thing->at.x, thing->at.y);
    return base < land->body.height && base + thing->height > 0;
}

void terrain_look_around(const terrain *land, stoa_vec2 at, uint32_t sector, float reach,
                         nearby *found) {
    uint32_t sectors[MAX_NEARBY + 1], count = 0;
    sectors[count++] = sector;
    found->wall_count = found->post_count = 0;
    stoa_box box = {{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}};
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t index = STOA_NONE;
             found->wall_count < MAX_NEARBY &&
             (index = stoa_sector_next_wall(land->level, sectors[i], box, index)) != STOA_NONE;) {
            const stoa_wall *wall = &land->walls[index];
            stoa_vec2 nearest = nearest_on(wall->start, wall->end, at);
            float distance = gap(at, nearest);
            if (distance >= reach) continue;
            bool barred = bars(land, wall, nearest);
            found->walls[found->wall_count++] = (struct nearby_wall){wall, distance, barred};
            if (!barred && wall->link == STOA_NONE && !is_listed(sectors, count, wall->behind))
                sectors[count++] = wall->behind;
        }
    }
    if (!land->posts.count) return;
    const post *end = land->posts.items + land->posts.count;
    for (const post *thing = first_post_from(land, box.low.x - land->widest_post);
         thing < end && thing->at.x < box.high.x + land->widest_post &&
         found->post_count < MAX_NEARBY_POSTS;
         thing++)
        if (gap(at, thing->at) < reach + thing->radius && is_level_with(land, thing, sector))
            found->posts[found->post_count++] = thing;
}

uint32_t terrain_find_switches(const terrain *land, stoa_vec2 at, uint32_t sector, float reach,
                               uint32_t found[MAX_NEARBY]) {
    uint32_t sectors[MAX_NEARBY], sector_count = 0, count = 0;
    sectors[sector_count++] = sector;
    stoa_box box = {{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}};
    for (uint32_t i = 0; i < sector_count; i++) {
        for (uint32_t index = STOA_NONE;
             (index = stoa_sector_next_wall(land->level, sectors[i], box, index)) != STOA_NONE;) {
            const stoa_wall *wall = &land->walls[index];
            if (gap_to_line(wall->start, wall->end, at) >= reach) continue;
            if (count < MAX_NEARBY && terrain_has_switch(land, index)) found[count++] = index;
            if (wall->behind != STOA_NONE && wall->link == STOA_NONE && sector_count < MAX_NEARBY &&
                !is_listed(sectors, sector_count, wall->behind))
                sectors[sector_count++] = wall->behind;
        }
    }
    return count;
}
