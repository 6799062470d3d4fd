// Grows the graph of rooms, zone by zone, and decides what each room is for.
#include "floor/layout.h"

enum {
    MAX_ATTEMPTS = 200,
    LOOP_PERCENT = 80,     // Of neighbours in one zone that a passage joins,
    SHORTCUT_PERCENT = 50, // and of those in different zones, behind the later one's lock.
};

static int32_t room_beside(const floor_layout *layout, const int32_t cell[2], int32_t side) {
    for (int32_t i = 0; i < layout->room_count; i++)
        if (layout->rooms[i].cell[0] == cell[0] + side_steps[side][0] &&
            layout->rooms[i].cell[1] == cell[1] + side_steps[side][1])
            return i;
    return NO_ROOM;
}

static void join(floor_layout *layout, int32_t from, int32_t side, int32_t to) {
    layout->rooms[from].links[side] = to;
    layout->rooms[to].links[opposite_side(side)] = from;
}

static floor_room *add_room(floor_layout *layout, const int32_t cell[2], int32_t zone) {
    floor_room *room = &layout->rooms[layout->room_count++];
    *room = (floor_room){{cell[0], cell[1]}, zone, .links = {NO_ROOM, NO_ROOM, NO_ROOM, NO_ROOM}};
    return room;
}

// Passages from one room to each of the others, or -1 where there is no way within its zone.
static void measure_from(const floor_layout *layout, int32_t first, int32_t distances[MAX_ROOMS]) {
    int32_t queue[MAX_ROOMS] = {first}, count = 1;
    for (int32_t i = 0; i < MAX_ROOMS; i++) distances[i] = i == first ? 0 : -1;
    for (int32_t next = 0; next < count; next++)
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            int32_t to = layout->rooms[queue[next]].links[side];
            if (to == NO_ROOM || distances[to] >= 0 ||
                layout->rooms[to].zone != layout->rooms[first].zone)
                continue;
            distances[to] = distances[queue[next]] + 1;
            queue[count++] = to;
        }
}

// Cells with more neighbours are better, because they close loops. 0 is no use.
static int32_t rate_cell(const floor_layout *layout, const int32_t cell[2], int32_t zone) {
    if (cell[0] < 0 || cell[1] < 0 || cell[0] >= GRID_SIZE || cell[1] >= GRID_SIZE) return 0;
    int32_t rating = 1;
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        int32_t other = room_beside(layout, cell, side);
        if (other > 0) rating *= layout->rooms[other].zone == zone ? 6 : 2;
    }
    return rating;
}

// Adds a room beside one of those from first to last.
static bool grow(generator *gen, floor_layout *layout, span parents, int32_t zone) {
    int32_t total = 0, parent = NO_ROOM, way = 0, chosen[2] = {0};
    for (int32_t i = parents.low; i <= parents.high; i++)
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            const int32_t *from = layout->rooms[i].cell;
            int32_t cell[2] = {from[0] + side_steps[side][0], from[1] + side_steps[side][1]};
            int32_t rating = rate_cell(layout, cell, zone);
            if (!rating || room_beside(layout, from, side) != NO_ROOM) continue;
            total += rating;
            if (generator_random(gen, total) >= rating) continue;
            parent = i, way = side, chosen[0] = cell[0], chosen[1] = cell[1];
        }
    if (parent == NO_ROOM) return false;
    add_room(layout, chosen, zone)->entrance = opposite_side(way);
    join(layout, parent, way, layout->room_count - 1);
    return true;
}

static void close_loops(generator *gen, floor_layout *layout, int32_t first) {
    for (int32_t i = first; i < layout->room_count; i++)
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            const floor_room *room = &layout->rooms[i];
            int32_t other = room_beside(layout, room->cell, side);
            if (other <= 0 || other > i || room->links[side] != NO_ROOM) continue;
            bool is_shortcut = layout->rooms[other].zone != room->zone;
            if (generator_chance(gen, is_shortcut ? SHORTCUT_PERCENT : LOOP_PERCENT))
                join(layout, i, side, other);
        }
}

static int32_t farthest_in_zone(const floor_layout *layout, int32_t first) {
    int32_t distances[MAX_ROOMS], farthest = first;
    measure_from(layout, first, distances);
    for (int32_t i = first; i < layout->room_count; i++)
        if (distances[i] >= distances[farthest]) farthest = i;
    return farthest;
}

static bool has_loop(const floor_layout *layout) {
    int32_t ends = 0;
    for (int32_t i = 0; i < layout->room_count; i++)
        for (int32_t side = 0; side < SIDE_COUNT; side++)
            ends += layout->rooms[i].links[side] != NO_ROOM;
    return ends / 2 >= layout->room_count;
}

// The start and the way out are dead ends. The other rooms are shared among the zones but the
// last, which is the way out and whatever rooms are left over.
static bool try_layout(generator *gen, floor_layout *layout) {
    const floor_recipe *recipe = gen->recipe;
    int32_t cell[2] = {1 + generator_random(gen, GRID_SIZE - 2), 0};
    cell[1] = 1 + generator_random(gen, GRID_SIZE - 2);
    layout->room_count = 0;
    add_room(layout, cell, 0)->role = ROLE_START;
    int32_t farthest = 0;
    for (int32_t zone = 0; zone <= recipe->locks; zone++) {
        int32_t first = layout->room_count, left = recipe->rooms - 1 - first;
        int32_t zones_left = recipe->locks + 1 - zone;
        int32_t count = zones_left == 1 ? left : (2 * left + zones_left) / (2 * zones_left - 1);
        if (zones_left > 1 && count > left - zones_left + 1) count = left - zones_left + 1;
        if (!grow(gen, layout, (span){zone ? 1 : 0, first - 1}, zone)) return false;
        // A lock in the room of its own key would be no lock at all.
        const floor_room *gate = &layout->rooms[first];
        if (zone && gate->links[gate->entrance] == farthest) return false;
        while (layout->room_count < first + count)
            if (!grow(gen, layout, (span){first, layout->room_count - 1}, zone)) return false;
        close_loops(gen, layout, first);
        farthest = farthest_in_zone(layout, first);
        if (zone < recipe->locks || !zone) layout->rooms[farthest].role = ROLE_SET_PIECE;
        layout->rooms[farthest].guarded = true;
        if (zone < recipe->locks)
            layout->rooms[farthest].prize = stoa_yaml_find(layout->locks[zone + 1], "key");
    }
    if (!grow(gen, layout, (span){farthest, farthest}, recipe->locks)) return false;
    layout->rooms[layout->room_count - 1].role = gen->depth == FLOOR_COUNT ? ROLE_ARENA : ROLE_EXIT;
    return true;
}

// Prizes go to ordinary rooms, the first of them early in the floor.
static void hand_out_prizes(generator *gen, floor_layout *layout) {
    const stoa_yaml_node *prizes = gen->recipe->prizes;
    int32_t next = 1 + generator_random(gen, 2);
    for (uint32_t i = 0; prizes && i < prizes->count; i++, next += 1 + generator_random(gen, 2)) {
        int32_t tries = layout->room_count;
        while (tries && (layout->rooms[next %= layout->room_count].role != ROLE_ROOM ||
                         layout->rooms[next].prize))
            next++, tries--;
        if (tries) layout->rooms[next].prize = &prizes->items[i];
    }
}

bool lay_out(generator *gen, floor_layout *layout) {
    int32_t first_lock = generator_random(gen, MAX_LOCKS);
    for (int32_t zone = 1; zone <= MAX_LOCKS; zone++)
        layout->locks[zone] = &gen->library->locks->items[(first_lock + zone) % MAX_LOCKS];
    // A floor of very few rooms may have no place for a loop.
    for (int attempt = 0; attempt < 2 * MAX_ATTEMPTS; attempt++) {
        if (!try_layout(gen, layout) || (attempt < MAX_ATTEMPTS && !has_loop(layout))) continue;
        hand_out_prizes(gen, layout);
        return true;
    }
    return generator_fail(gen, gen->recipe->root, "found no way to lay out these rooms and locks");
}
