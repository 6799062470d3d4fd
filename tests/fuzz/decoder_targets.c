// The two decoders of packets by themselves, which is far quicker than through sockets.
#include "targets.h"

#include "caravan.h"
#include "protocol.h"
#include "require.h"

#include <stoa/components.h>
#include <stoa/replication.h>

#include <math.h>
#include <string.h>

bool run_message(const uint8_t *data, size_t size) {
    message read;
    if (!stoa__read_message(data, size, &read)) return false;
    TEST_REQUIRE(strlen(read.text) + strlen(read.key) + read.state_size < size);
    TEST_REQUIRE(read.slot < STOA_MAX_CLIENTS && read.input_count <= INPUTS_IN_MESSAGE);
    for (const stoa_input *input = read.inputs; input < read.inputs + read.input_count; input++)
        TEST_REQUIRE(fabsf(input->forward) <= 1 && fabsf(input->right) <= 1 &&
                     fabsf(input->yaw) <= 180 && fabsf(input->pitch) <= 60 && !*input->command &&
                     !input->toggle_ghost);
    char plain[STOA_PLAYER_NAME_SIZE], again[sizeof plain];
    stoa__plain_text(plain, sizeof plain, read.text);
    stoa__plain_text(again, sizeof again, plain);
    TEST_REQUIRE(!strcmp(plain, again) && !strpbrk(plain, "\033\n\r\177"));
    return true;
}

#define SEED(name, text)                                                                           \
    {                                                                                              \
        name, {                                                                                    \
            .data = (uint8_t *)(text), .size = sizeof(text) - 1                                    \
        }                                                                                          \
    }

const sample_file *message_seeds(stoa_arena *arena) {
    (void)arena;
    static const sample_file seeds[] = {
        SEED("hello", "\1STOA\1\0\0\0Zo\xc3\xab\0word\0"),
        SEED("ready", "\2\1\0\0\0hashhashdata\0"),
        SEED("inputs", "\3\1\0\0\0\7\0\0\0\5\0\0\0\1\0\0\x80\x3f\0\0\0\0yaw?tilt\5\2\1"),
        SEED("level", "\6\1\0\0\0\3note\0"),
        SEED("state", "\7\1\0\0\0\7\0\0\0\6\0\0\0\5\0\0\0bits"),
        SEED("notice", "\10Hello\0"),
        {0},
    };
    return seeds;
}

static const char *name_asset(void *context, uint32_t asset) {
    (void)context;
    return asset % 2 ? "odd" : "";
}

static bool find_asset(void *context, const char *name, uint32_t *asset) {
    (void)context;
    *asset = (uint32_t)strlen(name);
    return *name != '?';
}

static stoa_world *new_world(void) {
    static const char *const kinds[] = {"pose", "model", "weapon"};
    stoa_world *world = stoa_world_create(NULL, NULL);
    TEST_REQUIRE(world && stoa_register_components(world, NULL) &&
                 stoa_world_register(world, stoa_type_of(stoa_sound), NULL));
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        stoa_asset_kind kind = {.kind = kinds[i], .name_of = name_asset, .find = find_asset};
        TEST_REQUIRE(stoa_world_add_asset_kind(world, &kind, NULL));
    }
    return world;
}

// Two bytes of length, a state of that length, and then a difference from it.
static bool apply_states(stoa_world *(*create)(void), const uint8_t *data, size_t size) {
    size_t length = size < 2 ? 0 : data[0] | (size_t)data[1] << 8;
    if (size < 2 + length) return false;
    stoa_world *world = create();
    stoa_replicator *replicator = stoa_replicator_create(world, NULL);
    TEST_REQUIRE(replicator);
    stoa_capture *base = stoa_replicator_decode(replicator, NULL, data + 2, length, NULL);
    stoa_capture *next =
        stoa_replicator_decode(replicator, base, data + 2 + length, size - 2 - length, NULL);
    bool applied = base && stoa_replicator_apply(replicator, base, 1, world, NULL) && next &&
                   stoa_replicator_apply(replicator, next, 2, world, NULL);
    TEST_REQUIRE(stoa_world_step(world, NULL));
    stoa_world_hash(world); // It follows every list.
    stoa_capture_release(base);
    stoa_capture_release(next);
    stoa_replicator_destroy(replicator);
    stoa_world_destroy(world);
    return applied;
}

bool run_states(const uint8_t *data, size_t size) {
    return apply_states(new_world, data, size);
}

bool run_list_states(const uint8_t *data, size_t size) {
    return apply_states(caravan_create_empty, data, size);
}

// Destroys the world. `change` comes before each state, and returns the viewer.
static const sample_file *two_states(stoa_arena *arena, stoa_world *world,
                                     stoa_entity (*change)(stoa_world *world)) {
    stoa_replicator *replicator = stoa_replicator_create(world, NULL);
    stoa_capture *captures[2] = {NULL};
    sample bytes = {.arena = arena};
    for (size_t i = 0; i < 2; i++) {
        stoa_entity player = change(world);
        TEST_REQUIRE(stoa_replicator_hear(replicator, stoa_scope_of(world), NULL) &&
                     stoa_replicator_capture(replicator, world, &player, 1, &captures[i], NULL));
        size_t size;
        const void *state =
            stoa_replicator_encode(replicator, i ? captures[0] : NULL, captures[i], &size);
        if (!i) sample_append(&bytes, &(uint16_t){(uint16_t)size}, 2);
        sample_append(&bytes, state, size);
    }
    stoa_capture_release(captures[0]);
    stoa_capture_release(captures[1]);
    stoa_replicator_destroy(replicator);
    stoa_world_destroy(world);
    const sample_file *seeds =
        stoa_arena_copy(arena, SAMPLE_FILES({"two", bytes}), 2, sizeof *seeds);
    TEST_REQUIRE(seeds);
    return seeds;
}

static stoa_entity move_and_shoot(stoa_world *world) {
    stoa_query net_players = stoa_each(world, stoa_net_player);
    stoa_entity player = stoa_next(&net_players) ? net_players.entity : stoa_spawn(world);
    stoa_query things = stoa_each(world, stoa_sprite);
    bool is_second = stoa_next(&things);
    if (is_second) stoa_destroy(world, things.entity);
    stoa_add(world, player, stoa_net_player, .name = "Ada");
    stoa_add(world, stoa_spawn(world), stoa_sprite, .pose = 1, .glows = true);
    stoa_add(world, player, stoa_position, {is_second, 2, 3}, 4);
    stoa_emit(world, stoa_sound, "pistol", .source = player);
    return player;
}

const sample_file *state_seeds(stoa_arena *arena) {
    return two_states(arena, new_world(), move_and_shoot);
}

static stoa_entity travel(stoa_world *world) {
    for (int tick = 0; tick < 12; tick++) TEST_REQUIRE(stoa_world_step(world, NULL));
    stoa_query camels = stoa_each(world, camel);
    return stoa_next(&camels) ? camels.entity : (stoa_entity){0};
}

const sample_file *list_state_seeds(stoa_arena *arena) {
    return two_states(arena, caravan_create(3), travel);
}
