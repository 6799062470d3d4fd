// One target for each parser. A target takes any bytes, and aborts if the library breaks a promise.
#pragma once

#include "samples.h"

typedef struct fuzz_target {
    const char *name;
    // Returns whether the bytes were accepted.
    bool (*run)(const uint8_t *data, size_t size);
    // Returns inputs that are accepted, up to one with no name.
    const sample_file *(*seeds)(stoa_arena *arena);
} fuzz_target;

// A target with no name ends the list.
extern const fuzz_target fuzz_targets[];

const sample_file *doom_map_seeds(stoa_arena *arena);
const sample_file *doom_art_seeds(stoa_arena *arena);
const sample_file *udmf_seeds(stoa_arena *arena);
const sample_file *definition_seeds(stoa_arena *arena);
const sample_file *animdefs_seeds(stoa_arena *arena);
const sample_file *game_info_seeds(stoa_arena *arena);
const sample_file *map_info_seeds(stoa_arena *arena);
const sample_file *build_seeds(stoa_arena *arena);
const sample_file *zip_seeds(stoa_arena *arena);
const sample_file *yaml_level_seeds(stoa_arena *arena);
const sample_file *gltf_seeds(stoa_arena *arena);
const sample_file *mtl_seeds(stoa_arena *arena);
const sample_file *sound_seeds(stoa_arena *arena);
const sample_file *settings_seeds(stoa_arena *arena);
const sample_file *console_seeds(stoa_arena *arena);
const sample_file *message_seeds(stoa_arena *arena);
const sample_file *state_seeds(stoa_arena *arena);
const sample_file *save_seeds(stoa_arena *arena);
const sample_file *list_state_seeds(stoa_arena *arena);
const sample_file *field_seeds(stoa_arena *arena);
const sample_file *server_packet_seeds(stoa_arena *arena);
const sample_file *client_packet_seeds(stoa_arena *arena);

bool run_gltf(const uint8_t *data, size_t size);
bool run_mtl(const uint8_t *data, size_t size);
bool run_message(const uint8_t *data, size_t size);
bool run_states(const uint8_t *data, size_t size);
bool run_save(const uint8_t *data, size_t size);
bool run_list_states(const uint8_t *data, size_t size);
bool run_fields(const uint8_t *data, size_t size);
bool run_server_packets(const uint8_t *data, size_t size);
bool run_client_packets(const uint8_t *data, size_t size);
bool run_settings(const uint8_t *data, size_t size);
bool run_console(const uint8_t *data, size_t size);
