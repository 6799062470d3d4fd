#include "build_fixture.h"

#include <stoa/movement.h>
#include <stoa/vector_math.h>

void open_build_bytes(const void *bytes, size_t size) {
    stoa_error err;
    stoa_packs *packs = stoa_packs_create(&err);
    stoa_pack_file file = {"A.MAP", bytes, size};
    cr_assert(packs && stoa_packs_add_memory(packs, "a pack", &file, 1, &err));
    stoa_map *loaded = stoa_map_load(packs, 0, &err);
    stoa_packs_destroy(packs);
    cr_assert(loaded, "%s", err.message);
    cr_expect(!loaded->warnings.count, "%s", loaded->warnings.count ? *loaded->warnings.lines : "");
    open_map(loaded, NULL);
}

void open_build_file(const sample_build *desc) {
    stoa_arena arena = {0};
    sample file = sample_build_of(&arena, desc);
    open_build_bytes(file.data, file.size);
    stoa_arena_release(&arena);
}

const stoa_sector_state *state_of(uint32_t sector) {
    return &stoa_read_all(world, stoa_sector_state, NULL)[sector];
}

uint32_t sector_of(stoa_entity body) {
    return stoa_read(world, body, stoa_position)->sector;
}

void play(int ticks, stoa_input input) {
    for (int i = 0; i < ticks; i++, step(1))
        stoa_steer(stoa_write(world, player, stoa_body), stoa_write(world, player, stoa_velocity),
                   &input, input.yaw, 1.0f / 35);
}

void push(int ticks, float yaw) {
    for (int i = 0; i <= ticks; i++) {
        stoa_velocity *velocity = stoa_write(world, player, stoa_velocity);
        bool walks = i < ticks && !stoa_read(world, player, stoa_teleport_freeze);
        velocity->linear = stoa_with_z(stoa_with_length(stoa_heading(yaw), walks ? 4 * 35 : 0),
                                       velocity->linear.z);
        if (i < ticks) step(1);
    }
}
