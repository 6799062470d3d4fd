// Adds the monsters, and the ammunition and healing to match them.
#include "floor/free_space.h"

#include <stoa/trig.h>

#include <math.h>
#include <stdlib.h>

enum {
    TRIES = 60,
    MOST_IN_A_ROOM = 12,  // Monsters, or supplies of one sort.
    DOOR_CLEARANCE = 224, // No monster waits nearer to a door that is in use.
    MIDDLING_HALF_SIZE = 384,
    ITEM_RADIUS = 20,
    ELBOW_ROOM = 6,
};

typedef struct populator {
    generator *gen;
    free_space floor;
    const floor_room *room;
    int32_t ammo_owed, healing_owed; // Hit points.
    const encounter *last;
} populator;

static stoa_vec2 draw_point(populator *work, bool near_walls) {
    const floor_room *room = work->room;
    const floor_area *area =
        room->annex.half[0] && generator_chance(work->gen, 65) ? &room->annex : &room->area;
    int32_t offset[2];
    for (int axis = 0; axis < 2; axis++)
        offset[axis] = generator_random(work->gen, area->half[axis] / 16 * 2 + 1) * 16 -
                       area->half[axis] / 16 * 16;
    if (near_walls) {
        int32_t axis = generator_random(work->gen, 2);
        offset[axis] = (offset[axis] < 0 ? -1 : 1) * (area->half[axis] - 2 * ITEM_RADIUS);
    }
    return (stoa_vec2){(float)(area->center[0] + offset[0]), (float)(area->center[1] + offset[1])};
}

static bool is_near_a_door(const floor_room *room, stoa_vec2 at, int32_t distance) {
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        placement door = door_of(room, side);
        if (room->links[side] != NO_ROOM && abs(door.x - (int32_t)at.x) < distance &&
            abs(door.y - (int32_t)at.y) < distance)
            return true;
    }
    return false;
}

// Leaves the item open, for more keys.
static void begin_thing(generator *gen, const char *actor, stoa_vec2 at) {
    write_new_line(gen, NULL);
    write_text(gen, "- {actor: ");
    write_quoted(gen, actor);
    write_text(gen, ", at: [%d, %d]", (int)at.x, (int)at.y);
}

// It faces the entrance, and waits until it sees a player.
static bool place_monster(populator *work, const monster_kind *kind, bool is_guard) {
    for (int try = 0; try < TRIES; try++) {
        stoa_vec2 at = draw_point(work, false);
        if (is_near_a_door(work->room, at, DOOR_CLEARANCE) ||
            free_space_is_near_a_portal(&work->floor, at, DOOR_CLEARANCE) ||
            !free_space_claim(&work->floor,
                              (footprint){at, kind->radius + ELBOW_ROOM, kind->height}))
            continue;
        placement door = door_of(work->room, work->room->entrance);
        begin_thing(work->gen, kind->name, at);
        write_text(work->gen, ", turn: %ld, ambush: true",
                   lround(stoa_atan2(door.y - (double)at.y, door.x - (double)at.x)));
        if (is_guard) write_text(work->gen, ", tag: %d", FLOOR_TAG_GUARD);
        write_text(work->gen, "}");
        work->ammo_owed += kind->health / 10 * work->gen->recipe->ammo / 10;
        return true;
    }
    return false;
}

// Guarded rooms prefer one with a leader, and no room the one that came before.
static const encounter *choose_encounter(populator *work) {
    const floor_library *library = work->gen->library;
    const encounter *chosen = NULL;
    int32_t total = 0;
    for (uint32_t i = 0; i < library->encounter_count; i++) {
        const encounter *each = &library->encounters[i];
        if (!span_holds(each->depths, work->gen->depth)) continue;
        int32_t weight = each == work->last                              ? 1
                         : (each->leader != NULL) == work->room->guarded ? 200
                                                                         : 20;
        total += weight;
        if (generator_random(work->gen, total) < weight) chosen = each;
    }
    return work->last = chosen;
}

static int32_t threat_of(const populator *work) {
    const floor_room *room = work->room;
    int32_t size = room->area.half[0] + room->area.half[1] + room->annex.half[0] / 2;
    int32_t percent = 100 * size / (2 * MIDDLING_HALF_SIZE);
    percent = (percent > 130 ? 130 : percent) + (room->guarded ? 25 : 0);
    return work->gen->recipe->threat * percent / 100;
}

static void place_encounter(populator *work) {
    const encounter *chosen = choose_encounter(work);
    int32_t budget = threat_of(work);
    bool needs_guard = work->room->guarded;
    for (int i = 0; chosen && i < MOST_IN_A_ROOM && budget > 0; i++) {
        const monster_kind *kind =
            !i && chosen->leader
                ? chosen->leader
                : chosen->pack[generator_random(work->gen, (int32_t)chosen->pack_count)];
        if ((i && kind->cost > 2 * budget) || !place_monster(work, kind, needs_guard)) continue;
        budget -= kind->cost;
        needs_guard = false;
    }
}

static bool put_item(populator *work, const char *name, stoa_vec2 at) {
    if (!free_space_claim(&work->floor, (footprint){at, ITEM_RADIUS, 56})) return false;
    begin_thing(work->gen, name, at);
    write_text(work->gen, "}");
    return true;
}

// Supplies lie along the walls where they can.
static bool place_item(populator *work, const char *name) {
    for (int try = 0; try < TRIES; try++) {
        stoa_vec2 at = draw_point(work, try < TRIES / 3);
        if (!is_near_a_door(work->room, at, 96) && put_item(work, name, at)) return true;
    }
    return false;
}

// What cannot be paid in this room is owed in the next.
static void place_supplies(populator *work, supply_list supplies, int32_t *owed) {
    for (int i = 0; supplies.count && i<MOST_IN_A_ROOM && * owed> 0; i++) {
        const supply *item = &supplies.items[generator_random(work->gen, (int32_t)supplies.count)];
        if (span_holds(item->depths, work->gen->depth) && item->worth <= 2 * *owed &&
            place_item(work, item->name))
            *owed -= item->worth;
    }
}

// In a row ahead of the player, who cannot then miss them.
static void place_gifts(populator *work) {
    const stoa_yaml_node *gifts = work->gen->recipe->gifts;
    const stoa_thing *start = &work->floor.map->start;
    for (uint32_t i = 0; gifts && i < gifts->count; i++) {
        double ahead = 128 + 48 * (double)i;
        stoa_vec2 at = {(float)round(start->position.x + ahead * stoa_cos(start->yaw)),
                        (float)round(start->position.y + ahead * stoa_sin(start->yaw))};
        if (!put_item(work, gifts->items[i].text, at)) place_item(work, gifts->items[i].text);
    }
}

void populate_floor(generator *gen, const floor_layout *layout, const stoa_map *map) {
    populator work = {.gen = gen, .room = layout->rooms};
    if (!free_space_find(gen, layout, map, &work.floor)) return;
    place_gifts(&work);
    for (work.room++; work.room < layout->rooms + layout->room_count; work.room++) {
        place_encounter(&work);
        work.healing_owed += gen->recipe->healing;
        place_supplies(&work, gen->library->ammo, &work.ammo_owed);
        place_supplies(&work, gen->library->healing, &work.healing_owed);
    }
}
