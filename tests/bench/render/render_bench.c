// Times one room of the renderer with one thing changed at a time, and prints a JSON object of
// milliseconds a frame. Cases take turns, and each keeps its best round.
#include "require.h"
#include "sampling.h"

#include <stoa/clock.h>
#include <stoa/components/emitter.h>
#include <stoa/image.h>
#include <stoa/polygons.h>
#include <stoa/private/embedded.h>
#include <stoa/renderer.h>
#include <stoa/space.h>

#include <math.h>
#include <string.h>

enum {
    ROUNDS = 12,
    ROOM = 512, // Map units along each side.
    FIGURES_ABREAST = 4,
};

typedef struct bench_case {
    const char *name;
    uint32_t rows;  // Of a 16:9 frame; 0 means 1080.
    uint32_t tiles; // The floor is this many steps across, each a sector.
    uint32_t threads, sprites, lights, triangles;
    bool mirrors; // On the wall ahead and the wall behind.
    stoa_simd simd;
    uint32_t platforms; // Slabs, each over a sector of its own.
    uint32_t shelves;   // Slabs over one sector, which spans the room.
    bool slopes, fog;
    uint32_t doors; // Solid, and each at another angle in every frame.
    const stoa_emitter *emitter;
    uint32_t emitters, particles; // The latter are shared among them.
} bench_case;

static const bench_case cases[] = {
    {.name = "room"},
    {"room, portable kernels", .simd = STOA_SIMD_SCALAR},
    {"sloped floor and ceiling", .slopes = true},
    {"hall of mirrors", .mirrors = true},
    {"50000 triangles", .triangles = 50000},
    {"360 rows", .rows = 360},
    {"720 rows", .rows = 720},
    {"2160 rows", .rows = 2160},
    {"100 sectors", .tiles = 10},
    {"1024 sectors", .tiles = 32},
    {"10000 sectors", .tiles = 100},
    {"10 sprites", .sprites = 10},
    {"100 sprites", .sprites = 100},
    {"1000 sprites", .sprites = 1000},
    {"1 light", .lights = 1},
    {"8 lights", .lights = 8},
    {"32 lights", .lights = 32},
    {"100 sectors, 8 lights", .tiles = 10, .lights = 8},
    {"20 slabs", .platforms = 20},
    {"20 slabs in one sector", .shelves = 20},
    {"20 slabs, 8 lights", .platforms = 20, .lights = 8},
    {"100 moving doors", .doors = 100},
    {"100 moving doors, 8 lights", .doors = 100, .lights = 8},
    {"20000 sparks", .emitter = &stoa_sparks, .emitters = 1, .particles = 20000},
    {"20000 embers, 200 emitters", .emitter = &stoa_embers, .emitters = 200, .particles = 20000},
    {"20000 embers, portable kernels", .simd = STOA_SIMD_SCALAR, .emitter = &stoa_embers,
     .emitters = 200, .particles = 20000},
    {"20 plumes of smoke", .emitter = &stoa_smoke, .emitters = 20, .particles = 640},
    {"20000 puffs of smoke", .emitter = &stoa_smoke, .emitters = 200, .particles = 20000},
    {"fog", .fog = true},
    {"fog, 20000 embers", .fog = true, .emitter = &stoa_embers, .emitters = 200,
     .particles = 20000},
    {"2 threads", .threads = 2},
};

enum {
    CASE_COUNT = sizeof cases / sizeof *cases
};

typedef struct props {
    stoa_arena arena;
    const stoa_texture *textures[2];
    stoa_sprite_pose ball;
    stoa_model *figure;
} props;

// A disc of noise if `round`, and otherwise a square.
static const stoa_texture *make_noise(uint32_t size, bool round) {
    stoa_pixel rows[128 * 128];
    test_random random = {size};
    float half = (float)size / 2;
    for (uint32_t i = 0; i < size * size; i++) {
        uint32_t x = i % size, y = i / size;
        bool clear = round && hypotf((float)x - half, (float)y - half) > half;
        rows[i] = clear ? 0 : (stoa_pixel)test_bits(&random) | 0xff000000;
    }
    stoa_texture_desc desc = {
        .width = size, .height = size, .rows = rows, .origin = {half, (float)size}};
    stoa_texture *texture = stoa_texture_create(&desc, NULL);
    TEST_REQUIRE(texture);
    return texture;
}

static bool read_built_in(void *context, const char *path, stoa_arena *arena, const void **bytes,
                          size_t *size, stoa_error *err) {
    (void)context;
    (void)arena;
    const stoa_embedded_file *file = stoa_embedded_find(path);
    if (!file) return stoa_fail(err, STOA_ERR_NOT_FOUND, "%s is not built in", path);
    *bytes = file->bytes;
    *size = file->size;
    return true;
}

static stoa_polygon box(stoa_arena *arena, float x, float y, float side, float floor) {
    const stoa_vec2 corners[] = {{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}};
    return (stoa_polygon){.corners = stoa_arena_copy(arena, corners, 4, sizeof *corners),
                          .corner_count = 4,
                          .sector = {.floor = {.height = floor, .texture = 1},
                                     .ceiling = {.height = 160, .texture = 1},
                                     .light = 0.7f},
                          .walls.texture = 1};
}

static stoa_level *build_room(const bench_case *plan, stoa_arena *arena, test_random *random) {
    static const stoa_edge mirrors[] = {{.index = 1, .flags = STOA_WALL_MIRROR},
                                        {.index = 3, .flags = STOA_WALL_MIRROR}};
    uint32_t across = plan->tiles ? plan->tiles : 1, count = 0;
    stoa_polygon *polygons = stoa_arena_take(arena, (size_t)across * across, sizeof *polygons);
    TEST_REQUIRE(polygons);
    uint32_t side = (ROOM + across - 1) / across;
    for (uint32_t x = 0; x < across; x++)
        for (uint32_t y = 0; y < across; y++)
            polygons[count++] = box(arena, (float)(x * side), (float)(y * side), (float)side,
                                    plan->tiles ? (float)test_below(random, 4) : 0);
    if (plan->slopes) {
        polygons[0].sector.floor.slope = (stoa_vec2){0.02f, 0.03f};
        polygons[0].sector.ceiling.slope = (stoa_vec2){-0.02f, 0.03f};
    }
    polygons[0].sector.fog_distance = plan->fog ? 400 : 0;
    polygons[0].edges = mirrors;
    polygons[0].edge_count = plan->mirrors ? 2 : 0;
    stoa_level *level =
        stoa_polygons_build(&(stoa_polygons_desc){.polygons = polygons,
                                                  .polygon_count = count,
                                                  .textures = &(stoa_texture_name){.name = "noise"},
                                                  .texture_count = 1},
                            NULL);
    TEST_REQUIRE(level);
    return level;
}

// A room in the making, from lines.
typedef struct furnished_room {
    stoa_sector sectors[128];
    stoa_line_desc lines[512];
    stoa_slab slabs[32];
    stoa_wall_group groups[128];
    stoa_level_desc desc;
} furnished_room;

static uint32_t add_sector(furnished_room *room, float floor, float ceiling) {
    room->sectors[room->desc.sector_count] =
        (stoa_sector){.floor = {.height = floor, .texture = 1},
                      .ceiling = {.height = ceiling, .texture = 1},
                      .light = 0.7f};
    return room->desc.sector_count++;
}

// The sector `outside` is on the right of its lines, so a box that runs clockwise encloses it.
static void add_box(furnished_room *room, stoa_box box, uint32_t outside, uint32_t inside,
                    uint32_t group) {
    stoa_vec2 corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    stoa_wall_look look = {.middle.texture = inside == STOA_NONE};
    for (int i = 0; i < 4; i++)
        room->lines[room->desc.line_count++] =
            (stoa_line_desc){.start = corners[i],
                             .end = corners[(i + 1) % 4],
                             .front = {.sector = outside, .look = look},
                             .back = {.sector = inside},
                             .two_sided = inside != STOA_NONE,
                             .start_group = group,
                             .end_group = group};
}

static void add_slab(furnished_room *room, uint32_t sector, float bottom, float top) {
    room->slabs[room->desc.slab_count++] =
        (stoa_slab){.sector = sector, .control = add_sector(room, bottom, top), .side.texture = 1};
}

static stoa_level *furnish_room(const bench_case *plan, test_random *random) {
    static furnished_room room;
    room.desc = (stoa_level_desc){.sectors = room.sectors,
                                  .lines = room.lines,
                                  .slabs = room.slabs,
                                  .groups = room.groups,
                                  .textures = &(stoa_texture_name){.name = "noise"},
                                  .texture_count = 1};
    add_box(&room, (stoa_box){{0, ROOM}, {ROOM, 0}}, add_sector(&room, 0, 160), STOA_NONE, 0);
    for (uint32_t i = 0; i < plan->platforms; i++) {
        uint32_t rank = i / 5, file = i % 5, sector = add_sector(&room, 0, 160);
        float x = 200 + 76 * (float)rank, y = 60 + 80 * (float)file,
              bottom = 8 + (float)test_below(random, 130);
        add_box(&room, (stoa_box){{x, y}, {x + 64, y + 64}}, 0, sector, 0);
        add_slab(&room, sector, bottom, bottom + 8);
    }
    if (plan->shelves)
        add_box(&room, (stoa_box){{300, 8}, {364, ROOM - 8}}, 0, add_sector(&room, 0, 160), 0);
    for (uint32_t i = 0; i < plan->shelves; i++)
        add_slab(&room, 1, 4 + 7.8f * (float)i, 6 + 7.8f * (float)i);
    for (uint32_t i = 0; i < plan->doors; i++) {
        uint32_t rank = i / 10, file = i % 10;
        stoa_vec2 hinge = {140 + 37 * (float)rank, 40 + 44 * (float)file};
        room.groups[room.desc.group_count++] = (stoa_wall_group){
            .sector = add_sector(&room, 0, 0), .pivot = hinge, .most_turn = 90, .roams = true};
        add_box(&room, (stoa_box){hinge, {hinge.x + 24, hinge.y + 3}}, 0, STOA_NONE, i + 1);
    }
    stoa_level *level = stoa_level_create(&room.desc, NULL);
    TEST_REQUIRE(level);
    return level;
}

// In sight of the camera.
static stoa_vec3 random_spot(test_random *random, float z) {
    float x = (float)test_between(random, 200, ROOM - 20);
    return (stoa_vec3){x, (float)test_between(random, 50, ROOM - 50), z};
}

static stoa_scene set_up_level(const bench_case *plan, props *kit) {
    test_random random = {1};
    stoa_level *level = plan->platforms || plan->shelves || plan->doors
                            ? furnish_room(plan, &random)
                            : build_room(plan, &kit->arena, &random);
    uint32_t figures =
        (plan->triangles + kit->figure->triangle_count - 1) / kit->figure->triangle_count;
    stoa_scene_sprite *sprites = stoa_arena_take(&kit->arena, plan->sprites, sizeof *sprites);
    stoa_scene_light *lights = stoa_arena_take(&kit->arena, plan->lights, sizeof *lights);
    stoa_scene_model *models = stoa_arena_take(&kit->arena, figures, sizeof *models);
    TEST_REQUIRE(sprites && lights && models);
    for (uint32_t i = 0; i < plan->sprites; i++)
        sprites[i] = (stoa_scene_sprite){
            &kit->ball, .position = random_spot(&random, (float)test_below(&random, 120))};
    for (uint32_t i = 0; i < plan->lights; i++)
        lights[i] = (stoa_scene_light){random_spot(&random, 60), .radius = 384,
                                       .color = {0.3f, 0.2f, 0.1f}};
    for (uint32_t i = 0; i < figures; i++) {
        uint32_t rank = i / FIGURES_ABREAST, file = i % FIGURES_ABREAST;
        stoa_vec3 at = {200 + 80 * (float)rank, 120 + 80 * (float)file + 16 * (float)rank, 0};
        models[i] = (stoa_scene_model){kit->figure, kit->figure->rest, at, .yaw = 180};
    }
    stoa_vec3 eye = {20.5f, ROOM / 2.0f + 0.5f, 41};
    return (stoa_scene){
        .space = stoa_level_at_rest(level),
        .textures = kit->textures,
        .camera = {eye, stoa_level_sector_at(level, (stoa_vec2){eye.x, eye.y}), .yaw = 3},
        .sprites = sprites,
        .sprite_count = plan->sprites,
        .models = models,
        .model_count = figures,
        .lights = lights,
        .light_count = plan->lights};
}

// The rate keeps that many alive, as the variation shortens their lives by half of itself.
static void add_emitters(const bench_case *plan, stoa_arena *arena, stoa_scene *scene) {
    stoa_emitter *emitter = stoa_arena_copy(arena, plan->emitter, 1, sizeof *emitter);
    stoa_scene_emitter *sources = stoa_arena_take(arena, plan->emitters, sizeof *sources);
    TEST_REQUIRE(emitter && sources);
    emitter->rate = (float)plan->particles / (float)plan->emitters /
                    (emitter->life * (1 - emitter->variation / 2));
    test_random random = {2};
    for (uint32_t i = 0; i < plan->emitters; i++)
        sources[i] = (stoa_scene_emitter){
            .emitter = emitter,
            .position = plan->emitters > 1 ? random_spot(&random, 34) : (stoa_vec3){280, 256, 80},
            .seed = i,
            .now = 10};
    scene->emitters = sources;
    scene->emitter_count = plan->emitters;
}

typedef struct timed_case {
    stoa_scene scene;
    stoa_renderer *renderer;
    stoa_frame frame;
    uint64_t best;
    stoa_sector_state *states;
} timed_case;

static void swing_doors(timed_case *timed, int frame) {
    uint32_t count;
    const stoa_wall_group *doors = stoa_level_groups(timed->scene.space.level, &count);
    for (uint32_t i = 0; i < count; i++)
        timed->states[doors[i].sector].turn = (float)((37 * i + 7 * (uint32_t)frame) % 90);
}

// The first frames warm the caches after another case.
static void time_round(timed_case *timed) {
    for (int frame = 0; frame < 4; frame++) {
        swing_doors(timed, frame);
        uint64_t start = stoa_clock_now();
        TEST_REQUIRE(stoa_render(timed->renderer, &timed->scene, NULL, &timed->frame, NULL));
        uint64_t time = stoa_clock_now() - start;
        if (!timed->best || time < timed->best) timed->best = time;
    }
}

// The least that any renderer could take: storing every pixel once.
static double fill_milliseconds(void) {
    stoa_frame frame = {0};
    TEST_REQUIRE(stoa_frame_resize(&frame, 1920, 1080, NULL));
    uint64_t best = UINT64_MAX;
    for (int round = 0; round < 4 * ROUNDS; round++) {
        uint64_t start = stoa_clock_now();
        for (size_t x = 0; x < frame.width; x++)
            memset(frame.pixels + x * frame.stride, round, frame.height * sizeof(stoa_pixel));
        uint64_t time = stoa_clock_now() - start;
        if (time < best) best = time;
    }
    stoa_frame_release(&frame);
    return (double)best / STOA_MILLISECOND;
}

// Usage: render_bench [CASE [PICTURE.png]]
int main(int argc, char **argv) {
    const stoa_texture *ball = make_noise(32, true);
    props kit = {.textures[1] = make_noise(128, false),
                 .ball = {.views = {ball, ball, ball, ball, ball, ball, ball, ball}},
                 .figure = stoa_model_load(&(stoa_model_desc){.path = "assets/models/automaton.glb",
                                                              .read = read_built_in,
                                                              .height = 64},
                                           NULL)};
    TEST_REQUIRE(kit.figure);
    timed_case timed[CASE_COUNT] = {0};
    for (int i = 0; i < CASE_COUNT; i++) {
        if (argc > 1 && strcmp(argv[1], cases[i].name) != 0) continue;
        uint32_t rows = cases[i].rows ? cases[i].rows : 1080;
        timed[i].scene = set_up_level(&cases[i], &kit);
        if (cases[i].emitter) add_emitters(&cases[i], &kit.arena, &timed[i].scene);
        stoa_space *space = &timed[i].scene.space;
        space->sectors = timed[i].states =
            stoa_arena_copy(&kit.arena, space->sectors, stoa_level_sector_count(space->level),
                            sizeof *space->sectors);
        timed[i].renderer = stoa_renderer_create(
            &(stoa_renderer_desc){.threads = cases[i].threads ? cases[i].threads : 1,
                                  .simd = cases[i].simd},
            NULL);
        TEST_REQUIRE(timed[i].states && timed[i].renderer &&
                     stoa_frame_resize(&timed[i].frame, rows * 16 / 9, rows, NULL));
    }
    for (int round = 0; round < ROUNDS * CASE_COUNT; round++) {
        timed_case *next = &timed[round % CASE_COUNT];
        if (next->renderer) time_round(next);
    }
    printf("{\n  \"plain fill\": %.3f", fill_milliseconds());
    for (int i = 0; i < CASE_COUNT; i++) {
        if (!timed[i].renderer) continue;
        printf(",\n  \"%s\": %.3f", cases[i].name, (double)timed[i].best / STOA_MILLISECOND);

        TEST_REQUIRE(argc < 3 || stoa_frame_write_png(&timed[i].frame, argv[2], NULL));
    }
    printf("\n}\n");
    return 0;
}
