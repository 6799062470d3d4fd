#include "explorer.h"

#include "require.h"
#include "undercroft/floor/floor.h"

#include <stoa/components.h>
#include <stoa/movement.h>

#include <math.h>
#include <string.h>

enum {
    CELL = 32,       // As wide as the body, so the two sides of a wall never share a cell.
    MARGIN = 2,      // A wall this near to a cell counts as in it.
    GRID_SIDE = 512, // Cells. It wraps round.
    WAYS = 4,
    LOW_STEP = 16,
    JUMP_HEIGHT = 32,
    ARMS_REACH = 36,
    MOST_FALLS = 64, // Of a cell each.
    MAX_SPOTS = 1 << 16,
    TABLE_SIZE = 2 * MAX_SPOTS,
    MAX_PROPS = 1024,
};

static const float headings[WAYS][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

typedef struct spot {
    stoa_position place;
    int32_t key[3];
    uint32_t next[WAYS]; // Where a stride each way leads. 0 is nowhere; spot 1 is the start.
    bool is_open[WAYS];
    bool at_door, leads_home;
} spot;

typedef struct prop {
    stoa_vec3 at;
    float radius, height;
} prop;

typedef struct explorer {
    const stoa_session *game;
    const stoa_map *map;
    stoa_body body;
    stoa_sector_state *sectors;
    const stoa_trigger **line_triggers;
    bool *visited, *is_exit; // By sector.
    bool is_rough[GRID_SIDE][GRID_SIDE];
    prop props[MAX_PROPS];
    uint32_t prop_count;
    spot spots[MAX_SPOTS];
    uint32_t spot_count;
    uint32_t table[TABLE_SIZE]; // Of spots, by their keys.
    uint32_t keys;
    exploration found;
} explorer;

static void note_fault(explorer *walk, const char *what, stoa_vec3 at) {
    if (!*walk->found.fault)
        snprintf(walk->found.fault, sizeof walk->found.fault, "%s at %.0f,%.0f,%.0f", what, at.x,
                 at.y, at.z);
}

static int32_t cell_of(float coordinate) {
    return (int32_t)floorf(coordinate / CELL + 0.5f);
}

static uint32_t spot_for(explorer *walk, stoa_position place) {
    int32_t key[3] = {cell_of(place.at.x), cell_of(place.at.y),
                      (int32_t)floorf(place.at.z / LOW_STEP)};
    uint32_t slot = (uint32_t)key[0] * 40503 + (uint32_t)key[1] * 2654435761u + (uint32_t)key[2];
    for (; walk->table[slot %= TABLE_SIZE]; slot++)
        if (!memcmp(walk->spots[walk->table[slot]].key, key, sizeof key)) return walk->table[slot];
    TEST_REQUIRE(++walk->spot_count < MAX_SPOTS);
    walk->spots[walk->spot_count] = (spot){place, {key[0], key[1], key[2]}, .next = {0}};
    return walk->table[slot] = walk->spot_count;
}

// Takes the whole step, or none of it and returns the wall in the way.
static uint32_t take_step(const explorer *walk, stoa_position *place, stoa_vec2 step) {
    stoa_space space = {walk->map->level, walk->sectors};
    stoa_body body = walk->body;
    stoa_vec3 move = {step.x, step.y, 0};
    stoa_move_result result = stoa_try_step(space, NULL, (stoa_entity){0}, &body, place, move);
    // A cautious step also stops at a drop, where a player would not.
    if (result.blocked && result.wall == STOA_NONE)
        result = stoa_move_body(space, &body, place, &(stoa_velocity){move}, 1);
    for (int i = 0; i < MOST_FALLS && !body.on_ground; i++)
        stoa_move_body(space, &body, place, &(stoa_velocity){{0, 0, -CELL}}, 1);
    return result.wall;
}

static bool is_shut(const explorer *walk, uint32_t sector) {
    return walk->sectors[sector].ceiling <= walk->sectors[sector].floor;
}

// A door rises to just below the lowest ceiling around it.
static bool open_door(explorer *walk, uint32_t sector) {
    const stoa_level *level = walk->map->level;
    const stoa_sector *door = &stoa_level_sectors(level)[sector];
    const stoa_wall *walls = stoa_level_walls(level) + door->first_wall;
    if (!is_shut(walk, sector)) return false;
    float lowest = INFINITY;
    for (const stoa_wall *wall = walls; wall < walls + door->wall_count; wall++)
        if (wall->behind != STOA_NONE) lowest = fminf(lowest, walk->sectors[wall->behind].ceiling);
    walk->sectors[sector].ceiling = lowest - 4;
    return true;
}

// Calls a lift down, steps on and lets it rise. To go down, one steps off its edge.
static void ride(explorer *walk, const stoa_wall *side, stoa_position *place, int way) {
    stoa_sector_state *lift = &walk->sectors[side->behind];
    float top = lift->floor;
    stoa_position aboard = *place;
    lift->floor = walk->sectors[side->sector].floor;
    for (int i = 0; i < 2 && aboard.sector != side->behind; i++)
        take_step(walk, &aboard, (stoa_vec2){headings[way][0] * CELL, headings[way][1] * CELL});
    lift->floor = top;
    if (aboard.sector != side->behind || aboard.at.z >= top) return;
    *place = aboard;
    place->at.z = top;
    walk->found.lift_rides++;
}

static bool is_in_a_prop(const explorer *walk, stoa_vec3 at) {
    for (const prop *each = walk->props; each < walk->props + walk->prop_count; each++)
        if (fabsf(at.x - each->at.x) < each->radius + walk->body.radius &&
            fabsf(at.y - each->at.y) < each->radius + walk->body.radius &&
            at.z < each->at.z + each->height && at.z + walk->body.height > each->at.z)
            return true;
    return false;
}

// Whether a body passes this wall with ease, either way.
static bool is_easy(const explorer *walk, const stoa_wall *wall) {
    if (wall->behind == STOA_NONE || wall->link != STOA_NONE || wall->flags & STOA_WALL_BLOCKS)
        return false;
    stoa_space space = {walk->map->level, walk->sectors};
    for (int i = 0; i < 2; i++) {
        stoa_vec2 end = i ? wall->end : wall->start;
        double here = stoa_floor_at(space, wall->sector, end.x, end.y);
        double there = stoa_floor_at(space, wall->behind, end.x, end.y);
        if (fabs(there - here) > LOW_STEP ||
            stoa_ceiling_at(space, wall->behind, end.x, end.y) < here + 2 * walk->body.height)
            return false;
    }
    return true;
}

static bool *rough_cell(explorer *walk, int32_t x, int32_t y) {
    return &walk->is_rough[(uint32_t)x % GRID_SIDE][(uint32_t)y % GRID_SIDE];
}

// Most strides meet nothing, and need none of the cost of moving a body.
static void mark_rough_cells(explorer *walk) {
    const stoa_wall *walls = stoa_level_walls(walk->map->level);
    for (const stoa_wall *wall = walls; wall < walls + stoa_level_wall_count(walk->map->level);
         wall++) {
        if (is_easy(walk, wall)) continue;
        float east = wall->end.x - wall->start.x, north = wall->end.y - wall->start.y;
        int samples = (int)(fabsf(east) + fabsf(north)) / 4 + 1;
        for (int i = 0; i <= samples; i++) {
            float share = (float)i / (float)samples;
            float x = wall->start.x + share * east, y = wall->start.y + share * north;
            for (int corner = 0; corner < 4; corner++)
                *rough_cell(walk, cell_of(x + (corner & 1 ? MARGIN : -MARGIN)),
                            cell_of(y + (corner & 2 ? MARGIN : -MARGIN))) = true;
        }
    }
}

static bool is_centred(const spot *one) {
    return fabsf(one->place.at.x - (float)(one->key[0] * CELL)) < 1 &&
           fabsf(one->place.at.y - (float)(one->key[1] * CELL)) < 1;
}

static bool is_smooth(explorer *walk, const spot *from, int way) {
    int32_t x = from->key[0], y = from->key[1];
    return is_centred(from) && !*rough_cell(walk, x, y) &&
           !*rough_cell(walk, x + (int32_t)headings[way][0], y + (int32_t)headings[way][1]);
}

// Moves the body as a point, unless the floor changes by more than one step.
static bool glide(const explorer *walk, stoa_position *place, stoa_vec2 step) {
    const stoa_level *level = walk->map->level;
    stoa_vec3 to = {place->at.x + step.x, place->at.y + step.y, place->at.z};
    uint32_t sector =
        stoa_follow(stoa_level_at_rest(level), (stoa_place){place->at, place->sector}, to, NULL)
            .sector;
    to.z = (float)stoa_floor_at((stoa_space){level, walk->sectors}, sector, to.x, to.y);
    if (fabsf(to.z - place->at.z) > LOW_STEP) return false;
    *place = (stoa_position){to, sector};
    return true;
}

static uint32_t stride(explorer *walk, spot *from, int way) {
    stoa_vec3 at = from->place.at;
    stoa_vec2 step = {((float)from->key[0] + headings[way][0]) * CELL - at.x,
                      ((float)from->key[1] + headings[way][1]) * CELL - at.y};
    stoa_position place = from->place;
    bool glided = is_smooth(walk, from, way) && glide(walk, &place, step);
    uint32_t met = glided ? STOA_NONE : take_step(walk, &place, step);
    const stoa_wall *wall = met == STOA_NONE ? NULL : &stoa_level_walls(walk->map->level)[met];
    const stoa_trigger *trigger = wall && wall->line != STOA_NONE && wall->behind != STOA_NONE &&
                                          stoa_level_front_wall(walk->map->level, wall->line) == met
                                      ? walk->line_triggers[wall->line]
                                      : NULL;
    from->at_door |= wall && wall->behind != STOA_NONE && is_shut(walk, wall->behind);
    if (trigger && trigger->when & STOA_WHEN_USED &&
        (!trigger->keys || trigger->keys & walk->keys)) {
        if (trigger->action.kind == STOA_DO_LIFT)
            ride(walk, wall, &place, way);
        else if (trigger->action.kind == STOA_DO_DOOR && open_door(walk, wall->behind))
            return stride(walk, from, way);
    }
    if (is_in_a_prop(walk, place.at)) return 0;
    bool is_far = fabsf(place.at.x - at.x) + fabsf(place.at.y - at.y) > 8 * CELL;
    walk->found.portal_crossings += is_far;
    uint32_t next = spot_for(walk, place);
    spot *to = &walk->spots[next];
    // A stride that neither drops nor meets anything can be taken back, which halves the work.
    if (!wall && !is_far && to->place.at.z >= at.z - LOW_STEP && is_centred(from) &&
        is_centred(to)) {
        to->next[(way + 2) % WAYS] = (uint32_t)(from - walk->spots);
        to->is_open[(way + 2) % WAYS] = from->is_open[way] = true;
    }
    return next;
}

static void expand(explorer *walk, spot *from) {
    walk->visited[from->place.sector] = true;
    if (walk->is_exit[from->place.sector]) return;
    for (int way = 0; way < WAYS; way++)
        if (!from->is_open[way]) from->next[way] = stride(walk, from, way);
}

static void check_ways_home(explorer *walk) {
    spot *spots = walk->spots, *end = spots + 1 + walk->spot_count;
    spots[1].leads_home = true;
    for (bool spread = true; spread;) {
        spread = false;
        for (spot *each = spots + 1; each < end; each++)
            for (int way = 0; way < WAYS && !each->leads_home; way++)
                spread |= each->leads_home = spots[each->next[way]].leads_home;
    }
    for (const spot *each = spots + 1; each < end; each++)
        if (!each->leads_home && !walk->is_exit[each->place.sector])
            note_fault(walk, "a trap", each->place.at);
}

static bool has_reached(const explorer *walk, stoa_vec3 at) {
    for (const spot *each = walk->spots + 1; each <= walk->spots + walk->spot_count; each++)
        if (fabsf(each->place.at.x - at.x) < ARMS_REACH &&
            fabsf(each->place.at.y - at.y) < ARMS_REACH && fabsf(each->place.at.z - at.z) <= 24)
            return true;
    return false;
}

static const stoa_actor *kind_of(const explorer *walk, const stoa_thing *thing) {
    return thing->name ? stoa_actors_named(&walk->game->actors, thing->name) : NULL;
}

static uint32_t keys_in_reach(const explorer *walk) {
    uint32_t keys = 0;
    const stoa_map *map = walk->map;
    for (const stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        const stoa_actor *kind = kind_of(walk, thing);
        if (kind && kind->gives && kind->gives->keys && has_reached(walk, thing->position))
            keys |= kind->gives->keys;
    }
    return keys;
}

static uint32_t sector_behind(const stoa_map *map, const stoa_trigger *trigger) {
    return stoa_level_walls(map->level)[stoa_level_front_wall(map->level, trigger->line)].behind;
}

// Opens the doors that walking has set off from afar.
static bool spring_snares(explorer *walk) {
    const stoa_map *map = walk->map;
    bool opened = false;
    for (const stoa_trigger *each = map->triggers; each < map->triggers + map->trigger_count;
         each++) {
        if (!each->target || each->action.kind != STOA_DO_DOOR ||
            !(each->when & STOA_WHEN_CROSSED) || !walk->visited[sector_behind(map, each)])
            continue;
        for (uint32_t i = 0; i < map->special_count; i++)
            if (map->specials[i].tag == each->target)
                opened |= open_door(walk, map->specials[i].sector);
    }
    return opened;
}

// Whether it has found the way out or, in a level with none, the boss.
static bool has_finished(const explorer *walk) {
    const stoa_map *map = walk->map;
    for (uint32_t i = 0; i < stoa_level_sector_count(map->level); i++)
        if (walk->is_exit[i] && walk->visited[i]) return true;
    for (const stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++)
        if (thing->tag == FLOOR_TAG_BOSS && has_reached(walk, thing->position)) return true;
    return false;
}

static void try_doors_again(explorer *walk) {
    for (uint32_t i = 1, count = walk->spot_count; i <= count; i++)
        if (walk->spots[i].at_door) expand(walk, &walk->spots[i]);
}

static void roam(explorer *walk) {
    uint32_t done = 0;
    for (;;) {
        while (done < walk->spot_count) expand(walk, &walk->spots[++done]);
        if (spring_snares(walk)) {
            try_doors_again(walk);
            continue;
        }
        check_ways_home(walk);
        uint32_t keys = keys_in_reach(walk);
        if (keys == walk->keys) return;
        if (has_finished(walk)) note_fault(walk, "a needless key", walk->map->start.position);
        walk->keys = keys;
        try_doors_again(walk);
        walk->found.key_rounds += done < walk->spot_count;
    }
}

static void check_all_is_reached(explorer *walk) {
    const stoa_map *map = walk->map;
    if (!has_finished(walk)) note_fault(walk, "no way out from the start", map->start.position);
    for (const stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        const stoa_actor *kind = kind_of(walk, thing);
        if (kind && (kind->gives || kind->monster) && !has_reached(walk, thing->position))
            note_fault(walk, kind->monster ? "a monster out of reach" : "an item out of reach",
                       thing->position);
    }
    for (uint32_t i = 0; i < map->special_count; i++) {
        stoa_vec2 corner = stoa_sector_box(map->level, map->specials[i].sector).low;
        if (map->specials[i].secret && !walk->visited[map->specials[i].sector])
            note_fault(walk, "a secret out of reach", (stoa_vec3){corner.x, corner.y, 0});
    }
}

// Whatever is solid and can be neither killed nor taken.
static void gather_props(explorer *walk) {
    const stoa_world *world = walk->game->world;
    for (stoa_query query = stoa_each(world, stoa_body, stoa_position); stoa_next_span(&query);) {
        const stoa_body *bodies = stoa_span_read(&query, stoa_body);
        const stoa_position *places = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++) {
            if (!bodies[i].solid || stoa_read(world, query.ids[i], stoa_health)) continue;
            TEST_REQUIRE(walk->prop_count < MAX_PROPS);
            walk->props[walk->prop_count++] =
                (prop){places[i].at, bodies[i].radius, bodies[i].height};
        }
    }
}

static void index_triggers(explorer *walk) {
    const stoa_map *map = walk->map;
    for (const stoa_trigger *each = map->triggers; each < map->triggers + map->trigger_count;
         each++) {
        if (each->line == STOA_NONE) continue;
        walk->line_triggers[each->line] = each;
        if (each->action.kind == STOA_DO_EXIT && sector_behind(map, each) != STOA_NONE)
            walk->is_exit[sector_behind(map, each)] = true;
    }
}

exploration explore(const stoa_session *game, bool jumps) {
    const stoa_map *map = game->map;
    uint32_t sectors = stoa_level_sector_count(map->level);
    stoa_arena arena = {0};
    explorer *walk = stoa_arena_zeroed(&arena, 1, sizeof *walk);
    TEST_REQUIRE(walk);
    walk->game = game;
    walk->map = map;
    walk->body = *stoa_read(game->world, stoa_find_player(game->world, 0), stoa_body);
    walk->body.on_ground = true;
    walk->body.resting = false;
    if (jumps) walk->body.step += JUMP_HEIGHT;
    walk->sectors = stoa_arena_copy(&arena, stoa_level_at_rest(map->level).sectors, sectors,
                                    sizeof *walk->sectors);
    walk->line_triggers = stoa_arena_zeroed(&arena, map->source.line_count, sizeof(void *));
    walk->visited = stoa_arena_zeroed(&arena, sectors, sizeof(bool));
    walk->is_exit = stoa_arena_zeroed(&arena, sectors, sizeof(bool));
    TEST_REQUIRE(walk->sectors && walk->line_triggers && walk->visited && walk->is_exit);
    index_triggers(walk);
    gather_props(walk);
    mark_rough_cells(walk);
    spot_for(walk, (stoa_position){map->start.position, map->start.sector});
    roam(walk);
    check_all_is_reached(walk);
    exploration found = walk->found;
    stoa_arena_release(&arena);
    return found;
}
