#include "stacked_level.h"

#include <stoa/storeys.h>

#include <stdlib.h>

enum {
    SIDE = 5,
    CELLS = SIDE * SIDE,
    CELL_SIZE = 160,
    CELLAR = CELLS, // The first of its sectors, which are the halves of cells.
    CONTROLS = CELLAR + 2 * CELLS,
    CONTROL_COUNT = 8,
    PLATFORM = CONTROLS + CONTROL_COUNT,
    BAR,
    SECTOR_COUNT,
};

typedef struct draft {
    test_random random;
    uint32_t features;
    stoa_vec2 corners[SIDE + 1][SIDE + 1];
    stoa_sector sectors[SECTOR_COUNT];
    stoa_line_desc lines[256];
    stoa_slab slabs[512];
    stoa_wall_group groups[2];
    stoa_plane_portal hole;
    stoa_level_desc desc;
} draft;

static float between(draft *made, double low, double high) {
    return (float)(int)test_between(&made->random, low, high);
}

static bool one_in(draft *made, uint32_t count) {
    return test_below(&made->random, count) == 0;
}

static bool is_in_hole(const draft *made, int x, int y) {
    return made->features & TEST_CELLAR && x >= 1 && x <= 2 && y >= 1 && y <= 3;
}

// It keeps its height at the point.
static void tilt(draft *made, stoa_plane *plane, stoa_vec2 about, double steepest) {
    plane->slope = (stoa_vec2){(float)test_between(&made->random, -steepest, steepest),
                               (float)test_between(&made->random, -steepest, steepest)};
    plane->intercept = -(plane->slope.x * about.x + plane->slope.y * about.y);
}

static stoa_sector room(draft *made, float floor, float ceiling) {
    return (stoa_sector){.floor = {.height = floor, .texture = 1 + one_in(made, 2)},
                         .ceiling = {.height = ceiling, .texture = 1 + one_in(made, 2)},
                         .light = (float)test_between(&made->random, 0.5, 1)};
}

static void add_line(draft *made, stoa_vec2 start, stoa_vec2 end, uint32_t right, uint32_t left,
                     uint32_t group) {
    if (right == STOA_NONE) {
        add_line(made, end, start, left, right, group);
        return;
    }
    stoa_wall_part part = {.texture = 1 + one_in(made, 2), .offset = {between(made, 0, 64), 0}};
    stoa_wall_look look = {.upper = part, .lower = part};
    if (left == STOA_NONE) look.middle = part;
    made->lines[made->desc.line_count++] =
        (stoa_line_desc){.start = start,
                         .end = end,
                         .front = {.sector = right, .look = look},
                         .back = {.sector = left, .look = look},
                         .two_sided = left != STOA_NONE,
                         .start_group = group,
                         .end_group = group};
}

// Of the cellar's two halves of a cell, the second is the north-western.
static uint32_t cell_at(int x, int y, bool cellar, uint32_t half) {
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE) return STOA_NONE;
    uint32_t cell = (uint32_t)(y * SIDE + x);
    return cellar ? CELLAR + 2 * cell + half : cell;
}

static stoa_vec2 corner_at(const draft *made, int x, int y, bool cellar) {
    stoa_vec2 at = made->corners[x][y];
    return cellar ? (stoa_vec2){at.x + made->hole.shift.x, at.y + made->hole.shift.y} : at;
}

static void add_grid(draft *made, bool cellar) {
    for (int x = 0; x <= SIDE; x++) {
        for (int y = 0; y <= SIDE; y++) {
            stoa_vec2 at = corner_at(made, x, y, cellar);
            if (y < SIDE)
                add_line(made, at, corner_at(made, x, y + 1, cellar), cell_at(x, y, cellar, 1),
                         cell_at(x - 1, y, cellar, 0), 0);
            if (x < SIDE)
                add_line(made, at, corner_at(made, x + 1, y, cellar), cell_at(x, y - 1, cellar, 1),
                         cell_at(x, y, cellar, 0), 0);
            if (cellar && x < SIDE && y < SIDE)
                add_line(made, at, corner_at(made, x + 1, y + 1, true), cell_at(x, y, true, 0),
                         cell_at(x, y, true, 1), 0);
        }
    }
}

// A slab must not slope through a plane portal.
static void add_slab(draft *made, uint32_t sector, uint32_t control) {
    const stoa_sector *host = &made->sectors[sector];
    if (made->features & TEST_SLOPES && control % 2 && (host->floor.portal || host->ceiling.portal))
        return;
    bool clear = made->features & TEST_WATER && control < 2;
    made->slabs[made->desc.slab_count++] =
        (stoa_slab){.sector = sector,
                    .control = CONTROLS + control,
                    .flags = clear && control == 0 ? STOA_SLAB_LIQUID
                             : control % 3         ? 0
                                                   : STOA_SLAB_LIGHTS_BELOW,
                    .side.texture = 1 + control % 2,
                    .translucency = clear ? 0.5f : 0};
}

// The first is the water, if there is any, and the last is the cellar's.
static void make_controls(draft *made) {
    for (uint32_t i = 0; i < CONTROL_COUNT; i++) {
        float bottom = between(made, 0, 16) + 28 * (float)i;
        if (i == CONTROL_COUNT - 1) bottom = made->hole.shift.z - 100;
        stoa_sector *control = &made->sectors[CONTROLS + i];
        *control = room(made, i ? bottom : -40, bottom + between(made, 4, 24));
        if (!(made->features & TEST_SLOPES) || i % 2 == 0) continue;
        tilt(made, &control->ceiling, (stoa_vec2){400, 400}, 0.3);
        control->floor.slope = control->ceiling.slope;
        control->floor.intercept = control->ceiling.intercept;
    }
}

static void make_cell(draft *made, int x, int y) {
    uint32_t index = cell_at(x, y, false, 0);
    bool hole = is_in_hole(made, x, y);
    stoa_sector *ground = &made->sectors[index];
    *ground = room(made, hole ? 0 : between(made, 0, 30), between(made, 330, 400));
    ground->floor.portal = hole;
    ground->floor.opacity = made->features & TEST_WATER ? 0.25f : 0;
    ground->ceiling.sky = made->features & TEST_SKY && x > 1;
    if (made->features & TEST_SLOPES && !hole && x != 4 && one_in(made, 3)) {
        ground->floor.height += 24;
        tilt(made, &ground->floor,
             (stoa_vec2){((float)x + 0.5f) * CELL_SIZE, ((float)y + 0.5f) * CELL_SIZE}, 0.1);
    }
    for (uint32_t control = 0; made->features & TEST_SLABS && control < CONTROL_COUNT - 1;
         control++)
        if (one_in(made, 5) && !(hole && control == 0)) add_slab(made, index, control);
    for (uint32_t half = 0; half < 2; half++) {
        float top = made->hole.shift.z;
        stoa_sector *cellar = &made->sectors[cell_at(x, y, true, half)];
        // Steps lead up the western side of the hole.
        float floor =
            hole && x == 1 ? (float)(y * 2 + (int)half - 8) * 20 : between(made, -160, -130);
        *cellar = room(made, top + floor, hole ? top : top - between(made, 4, 40));
        cellar->ceiling.portal = hole;
        if (made->features & TEST_SLABS && x > 1 && one_in(made, 4))
            add_slab(made, cell_at(x, y, true, half), CONTROL_COUNT - 1);
    }
}

static void add_box(draft *made, stoa_vec2 middle, stoa_vec2 half, uint32_t outside,
                    uint32_t inside, uint32_t group) {
    stoa_vec2 corners[] = {{middle.x - half.x, middle.y - half.y},
                           {middle.x + half.x, middle.y - half.y},
                           {middle.x + half.x, middle.y + half.y},
                           {middle.x - half.x, middle.y + half.y}};
    for (int i = 0; i < 4; i++)
        add_line(made, corners[i], corners[(i + 1) % 4], outside, inside, group);
}

static void add_groups(draft *made) {
    stoa_vec2 middle = {4.5f * CELL_SIZE, 0.5f * CELL_SIZE}, hub = made->corners[4][3];
    made->groups[0] = (stoa_wall_group){
        .sector = PLATFORM, .pivot = middle, .shifts = {{-8, -8}, {8, 8}}, .most_turn = 360};
    made->groups[1] = (stoa_wall_group){.sector = BAR,
                                        .pivot = hub,
                                        .shifts = {{-40, -100}, {120, 100}},
                                        .least_turn = -50,
                                        .most_turn = 100,
                                        .roams = true};
    made->desc.group_count = 2;
    stoa_sector *platform = &made->sectors[PLATFORM];
    *platform = room(made, 40, 320);
    platform->group = 1;
    if (made->features & TEST_SLOPES) tilt(made, &platform->floor, middle, 0.3);
    add_slab(made, PLATFORM, 4);
    add_box(made, middle, (stoa_vec2){28, 20}, cell_at(4, 0, false, 0), PLATFORM, 1);
    add_box(made, hub, (stoa_vec2){70, 8}, cell_at(4, 3, false, 0), STOA_NONE, 2);

    // A raft with a hole in it goes about with the bar.
    stoa_sector *raft = &made->sectors[BAR];
    *raft = room(made, 50, 66);
    raft->group = 2;
    if (made->features & TEST_SLOPES) tilt(made, &raft->ceiling, hub, 0.1);
    uint32_t home = cell_at(4, 3, false, 0);
    made->slabs[made->desc.slab_count++] = (stoa_slab){.sector = home,
                                                       .control = BAR,
                                                       .side.texture = 2,
                                                       .first_line = made->desc.line_count,
                                                       .line_count = 4,
                                                       .hole_line_count = 4};
    add_box(made, hub, (stoa_vec2){60.5f, 70.5f}, home, home, 2);
    add_box(made, (stoa_vec2){hub.x, hub.y + 40}, (stoa_vec2){30.5f, 20.5f}, home, home, 2);
}

stoa_level *test_stacked_level(uint64_t seed, uint32_t features) {
    static const stoa_texture_name names[TEST_STACKED_TEXTURES] = {
        {.name = "a"}, {.name = "b"}, {.name = "c"}, {.name = "d"}, {.name = "e"}};
    draft *made = calloc(1, sizeof *made);
    if (!made) return NULL;
    made->random.state = seed;
    made->features = features;
    if (features & TEST_SHIFTED) made->hole.shift = (stoa_vec3){2048, -512, 64};
    made->desc = (stoa_level_desc){.sectors = made->sectors,
                                   .sector_count = SECTOR_COUNT,
                                   .lines = made->lines,
                                   .textures = names,
                                   .texture_count = TEST_STACKED_TEXTURES,
                                   .slabs = made->slabs,
                                   .plane_portals = &made->hole,
                                   .plane_portal_count = features & TEST_CELLAR ? 1 : 0,
                                   .groups = made->groups};
    for (int x = 0; x <= SIDE; x++) {
        for (int y = 0; y <= SIDE; y++) {
            made->corners[x][y].x = (float)(x * CELL_SIZE) + between(made, -30, 30);
            made->corners[x][y].y = (float)(y * CELL_SIZE) + between(made, -30, 30);
        }
    }
    make_controls(made);
    for (int cell = 0; cell < CELLS; cell++) make_cell(made, cell % SIDE, cell / SIDE);
    add_grid(made, false);
    if (features & TEST_CELLAR) add_grid(made, true);
    if (features & TEST_MOVING) add_groups(made);
    stoa_level *level = stoa_level_create(&made->desc, NULL);
    free(made);
    return level;
}

stoa_space test_random_moment(const stoa_level *level, test_random *random, stoa_arena *arena) {
    stoa_sector_state *states =
        stoa_arena_copy(arena, stoa_level_at_rest(level).sectors, SECTOR_COUNT, sizeof *states);
    if (!states) abort();
    uint32_t count;
    const stoa_wall_group *groups = stoa_level_groups(level, &count);
    for (uint32_t i = 0; i < count; i++) {
        stoa_sector_state *state = &states[groups[i].sector];
        state->shift.x =
            (float)test_between(random, groups[i].shifts.low.x, groups[i].shifts.high.x);
        state->shift.y =
            (float)test_between(random, groups[i].shifts.low.y, groups[i].shifts.high.y);
        state->turn = (float)test_between(random, groups[i].least_turn, groups[i].most_turn);
    }
    for (uint32_t i = CONTROLS + 2; i < CONTROLS + CONTROL_COUNT - 1; i += 2) {
        float lift = (float)test_between(random, -60, 120);
        states[i].floor += lift;
        states[i].ceiling += lift;
    }
    return (stoa_space){.level = level, .sectors = states};
}

stoa_place test_random_footing(stoa_space space, test_random *random, float headroom) {
    for (;;) {
        uint32_t sector = test_below(random, stoa_level_sector_count(space.level));
        stoa_box box = stoa_sector_box(space.level, sector);
        if (box.low.x > box.high.x) continue;
        float x = (float)test_between(random, box.low.x, box.high.x);
        float y = (float)test_between(random, box.low.y, box.high.y);
        double z = test_between(random, stoa_floor_at(space, sector, x, y),
                                stoa_ceiling_at(space, sector, x, y));
        stoa_place place = {{x, y, (float)z}, sector};
        stoa_storey storey = stoa_storey_at(space, place, STOA_SLAB_PASSABLE);
        if (!stoa_sector_contains(space, sector, (stoa_vec2){x, y}) || z > storey.ceiling.height ||
            storey.ceiling.height - storey.floor.height < headroom)
            continue;
        place.position.z = (float)storey.floor.height + 0.01f;
        return stoa_through_planes(space, place);
    }
}
