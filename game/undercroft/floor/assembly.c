// Writes the architecture: rooms, the passages between them, and what stands at each door.
#include "floor/layout.h"

enum {
    DOOR_PERCENT = 70, // Of passages with no lock. Doors keep fights and lights apart.
    STEP_RISE = 8,     // Of a stair, where there is room for treads of LEAST_TREAD.
    LEAST_TREAD = 32,
};

static void place(generator *gen, floor_layout *layout, piece_need need, const binding *scope,
                  placement at) {
    const piece *kind = choose_piece(gen, layout, need);
    if (kind)
        write_piece(gen, bind_choices(gen, scope, kind->root), stoa_yaml_find(kind->root, "items"),
                    at);
}

static void write_room(generator *gen, const floor_room *room) {
    const stoa_yaml_node *root = room->kind->root, *annex = stoa_yaml_find(root, "annex");
    const int32_t *here = room->area.center, *beyond = room->annex.center;
    write_piece(gen, room->scope, stoa_yaml_find(root, "items"),
                (placement){here[0], here[1], room->base, 90 * room->turn});
    if (annex)
        write_piece(gen, room->scope, stoa_yaml_find(annex, "items"),
                    (placement){beyond[0], beyond[1], room->base, 90 * room->turn});
}

// A passage is drawn from its lower end.
static void write_passage(generator *gen, floor_layout *layout, const floor_room *low,
                          int32_t side) {
    placement from = door_of(low, side);
    placement to = door_of(&layout->rooms[low->links[side]], opposite_side(side));
    const int32_t *ahead = side_steps[side];
    int32_t east = to.x - from.x, north = to.y - from.y, rise = to.z - from.z;
    int32_t length = east * ahead[0] + north * ahead[1] - 2 * GATE_DEPTH;
    int32_t steps = rise / STEP_RISE;
    if (steps > length / LEAST_TREAD - 1) steps /= 2;
    const binding *scope = bind_number(gen, fresh_scope(gen, layout), "length", length);
    scope = bind_number(gen, scope, "shift", north * ahead[0] - east * ahead[1]);
    scope = bind_number(gen, scope, "rise", rise);
    scope = bind_number(gen, scope, "steps", steps ? steps : 1);
    from.x += GATE_DEPTH * ahead[0];
    from.y += GATE_DEPTH * ahead[1];
    place(gen, layout, (piece_need){ROLE_PASSAGE, .rise = rise}, scope, from);
}

// A lock or a door stands at the end that a player comes to first.
static void write_link(generator *gen, floor_layout *layout, const floor_room *near, int32_t side) {
    const floor_room *far = &layout->rooms[near->links[side]];
    int32_t back = opposite_side(side);
    placement entry = door_of(near, side), exit = door_of(far, back);
    if (entry.z <= exit.z)
        write_passage(gen, layout, near, side);
    else
        write_passage(gen, layout, far, back);
    bool is_locked = near->zone != far->zone;
    bool has_door =
        generator_chance(gen, DOOR_PERCENT) || near->role == ROLE_START || far->role == ROLE_ARENA;
    place(gen, layout, (piece_need){.role = is_locked ? ROLE_LOCK : ROLE_ARCH},
          is_locked ? bind_each(gen, near->scope, layout->locks[far->zone]) : near->scope, entry);
    place(gen, layout, (piece_need){.role = has_door && !is_locked ? ROLE_DOOR : ROLE_ARCH},
          far->scope, exit);
}

static bool is_spare(const floor_room *room, int32_t side) {
    return room->has_door[side] && room->links[side] == NO_ROOM;
}

// Doors that lead nowhere become niches, and a few of them secrets.
static void write_niches(generator *gen, floor_layout *layout) {
    const floor_room *end = layout->rooms + layout->room_count;
    int32_t spare = 0, secrets = gen->recipe->secrets;
    for (const floor_room *room = layout->rooms; room < end; room++)
        for (int32_t side = 0; side < SIDE_COUNT; side++) spare += is_spare(room, side);
    for (const floor_room *room = layout->rooms; room < end; room++)
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            if (!is_spare(room, side)) continue;
            bool is_secret = generator_random(gen, spare--) < secrets;
            secrets -= is_secret;
            place(gen, layout, (piece_need){.role = is_secret ? ROLE_SECRET : ROLE_NICHE},
                  room->scope, door_of(room, side));
        }
}

void assemble(generator *gen, floor_layout *layout) {
    for (int32_t i = 0; i < layout->room_count; i++) write_room(gen, &layout->rooms[i]);
    for (int32_t i = 0; i < layout->room_count; i++)
        for (int32_t side = 0; side < SIDE_COUNT; side++)
            if (layout->rooms[i].links[side] > i) write_link(gen, layout, &layout->rooms[i], side);
    write_niches(gen, layout);
}
