// Chooses a kind for each room, and gives it its size, its place and its height.
#include "floor/layout.h"

#include <stoa/text.h>

enum {
    EAGER_WEIGHT = 1000, // A room of this weight never rests.
    MODULE = 64,         // Rooms stand on multiples of this, as the tiles of flats do.
    LEAST_HALF_SIZE = 128,
    MOST_HALF_SIZE = 2048,
    ROOM_GAP = 384, // Leaves a passage 288 between its gates, or a niche 192 on each side.
};

static const char *const side_names[SIDE_COUNT] = {"east", "north", "west", "south"};

// With no `doors`, a room has all four.
static bool has_door(const piece *kind, int32_t turn, int32_t side, const stoa_yaml_node **sill) {
    const stoa_yaml_node *doors = stoa_yaml_find(kind->root, "doors");
    *sill = stoa_yaml_find(doors, side_names[(side + SIDE_COUNT - turn) % SIDE_COUNT]);
    return !doors || *sill;
}

// The first turn, counting from `first`, that puts a door on each of the sides; or -1.
static int32_t find_turn(const piece *kind, uint32_t sides, int32_t first) {
    for (int32_t turn = first; turn < first + SIDE_COUNT; turn++) {
        const stoa_yaml_node *sill;
        bool fits = true;
        for (int32_t side = 0; side < SIDE_COUNT; side++)
            fits &= !(sides >> side & 1) || has_door(kind, turn % SIDE_COUNT, side, &sill);
        if (fits) return turn % SIDE_COUNT;
    }
    return -1;
}

static bool suits(const piece *kind, const theme *look) {
    for (uint32_t i = 0; kind->themes && i < kind->themes->count; i++)
        if (stoa_same_name(kind->themes->items[i].text, look->name)) return true;
    return !kind->themes;
}

// The kinds for all themes take turns, so that a floor has little in common with the one above.
static bool is_resting(const generator *gen, const piece *kind) {
    stoa_random random = stoa_random_stream(gen->seed, kind->root->file, 0);
    return !kind->themes && kind->weight < EAGER_WEIGHT &&
           stoa_random_below(&random, 2) == (uint32_t)gen->depth % 2;
}

const piece *choose_piece(generator *gen, floor_layout *layout, piece_need need) {
    const floor_library *library = gen->library;
    const piece *chosen = NULL;
    uint32_t total = 0, least_wear = UINT32_MAX;
    for (uint32_t i = 0; i < library->piece_count; i++) {
        const piece *kind = &library->pieces[i];
        uint32_t wear = need.role < ROLE_PASSAGE ? 2 * layout->uses[i] + is_resting(gen, kind) : 0;
        if (!(kind->roles >> need.role & 1) || !kind->weight || wear > least_wear ||
            !suits(kind, layout->look) || !span_holds(kind->depths, gen->depth) ||
            !span_holds(kind->rise, need.rise) || find_turn(kind, need.sides, 0) < 0)
            continue;
        total = kind->weight + (wear == least_wear ? total : 0);
        least_wear = wear;
        if (stoa_random_below(&gen->random, total) < kind->weight) chosen = kind;
    }
    if (chosen)
        layout->uses[chosen - library->pieces]++;
    else
        generator_fail(
            gen, NULL,
            "undercroft/rooms has no %s for floor %d with the doors and rise (%d) needed",
            piece_role_names[need.role], gen->depth, need.rise);
    return chosen;
}

const binding *fresh_scope(generator *gen, const floor_layout *layout) {
    const binding *scope = bind_number(gen, NULL, "depth", gen->depth);
    scope = bind_choices(gen, scope, gen->recipe->root);
    return bind_choices(gen, scope, layout->look->root);
}

static void read_size(generator *gen, const floor_room *room, const stoa_yaml_node *owner,
                      floor_area *area) {
    const stoa_yaml_node *size = stoa_yaml_find(owner, "size");
    for (int32_t axis = 0; size && axis < 2; axis++) {
        double half = size->count == 2 ? scope_evaluate(gen, room->scope, &size->items[axis]) : 0;
        if (half < LEAST_HALF_SIZE || half > MOST_HALF_SIZE || half != (int32_t)half)
            generator_fail(gen, size, "expected [x, y]: whole distances to the doors, %d to %d",
                           LEAST_HALF_SIZE, MOST_HALF_SIZE);
        area->half[(axis + room->turn) % 2] = (int32_t)half;
    }
}

static bool choose_kind(generator *gen, floor_layout *layout, floor_room *room) {
    static const stoa_yaml_node nothing = {.file = "", .text = "nothing"};
    piece_need need = {.role = room->role};
    for (int32_t side = 0; side < SIDE_COUNT; side++)
        need.sides |= (uint32_t)(room->links[side] != NO_ROOM) << side;
    room->kind = choose_piece(gen, layout, need);
    if (!room->kind) return false;
    room->turn = find_turn(room->kind, need.sides, generator_random(gen, SIDE_COUNT));
    const binding *scope = fresh_scope(gen, layout);
    scope = bind_number(gen, scope, "id", 100 * (double)(room - layout->rooms + 1));
    scope = bind_node(gen, scope, "prize", room->prize ? room->prize : &nothing);
    room->scope = bind_choices(gen, scope, room->kind->root);
    read_size(gen, room, room->kind->root, &room->area);
    read_size(gen, room, stoa_yaml_find(room->kind->root, "annex"), &room->annex);
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        const stoa_yaml_node *sill;
        room->has_door[side] = has_door(room->kind, room->turn, side, &sill);
        if (sill) room->sills[side] = (int32_t)scope_evaluate(gen, room->scope, sill);
    }
    return !gen->failed;
}

// Floors lead down more often than up.
static void choose_height(generator *gen, const floor_layout *layout, floor_room *room) {
    static const int32_t rises[] = {0, 0, 0, 32, 64, -32, -32, -64, -64, -96, 128, -128};
    const floor_room *parent = &layout->rooms[room->links[room->entrance]];
    room->base = door_of(parent, opposite_side(room->entrance)).z - room->sills[room->entrance] +
                 rises[generator_random(gen, sizeof rises / sizeof *rises)];
}

static int32_t in_modules(int32_t length) {
    return (length + MODULE - 1) / MODULE * MODULE;
}

// Each row or column is as wide as its widest room. A narrower one may stand off the middle, which
// bends its passages. Returns where the last one ends.
static int32_t space_out(generator *gen, floor_layout *layout, int axis) {
    int32_t edge = 0;
    for (int32_t line = 0; line < GRID_SIZE; line++) {
        int32_t half = 0;
        for (const floor_room *room = layout->rooms; room < layout->rooms + layout->room_count;
             room++)
            if (room->cell[axis] == line && room->area.half[axis] > half)
                half = in_modules(room->area.half[axis]);
        for (floor_room *room = layout->rooms; room < layout->rooms + layout->room_count; room++) {
            if (room->cell[axis] != line) continue;
            bool has_slack = room->area.half[axis] + MODULE <= half;
            room->area.center[axis] =
                edge + half + (has_slack ? MODULE * (generator_random(gen, 3) - 1) : 0);
        }
        if (half) edge += 2 * half + ROOM_GAP;
    }
    return edge;
}

bool fit_rooms(generator *gen, floor_layout *layout) {
    floor_room *end = layout->rooms + layout->room_count;
    // Rooms with a purpose have the fewest kinds to choose from, so they choose first.
    for (floor_room *room = layout->rooms; room < end; room++)
        if (room->role != ROLE_ROOM && !choose_kind(gen, layout, room)) return false;
    for (floor_room *room = layout->rooms; room < end; room++)
        if (room->role == ROLE_ROOM && !choose_kind(gen, layout, room)) return false;
    for (floor_room *room = layout->rooms + 1; room < end; room++) choose_height(gen, layout, room);
    space_out(gen, layout, 0);
    int32_t north = space_out(gen, layout, 1), east = 0;
    for (floor_room *room = layout->rooms; room < end; room++) {
        floor_area *annex = &room->annex;
        if (!annex->half[0]) continue;
        annex->center[0] = east + in_modules(annex->half[0]);
        annex->center[1] = north + in_modules(annex->half[1]);
        east += 2 * in_modules(annex->half[0]) + ROOM_GAP;
    }
    return true;
}

placement door_of(const floor_room *room, int32_t side) {
    const floor_area *area = &room->area;
    return (placement){area->center[0] + side_steps[side][0] * area->half[0],
                       area->center[1] + side_steps[side][1] * area->half[1],
                       room->base + room->sills[side], 90 * side};
}
