#include "targets.h"

#include "require.h"

#include <stoa/map_tools.h>
#include <stoa/private/map_export.h>
#include <stoa/private/map_needs.h>
#include <stoa/private/sound_files.h>
#include <stoa/space.h>

#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    MOST_MAPS = 4 // Of one input, which keeps each run short.
};

static void check_promises(const stoa_map *map, const stoa_map_art *art) {
    stoa_vec3 start = map->start.position;
    TEST_REQUIRE(map->start.sector < stoa_level_sector_count(map->level));
    TEST_REQUIRE(isfinite(start.x) && isfinite(start.y) && isfinite(start.z));
    TEST_REQUIRE(art->panorama);
    for (uint32_t i = 1; i <= stoa_level_texture_count(map->level); i++)
        TEST_REQUIRE(art->textures[i]->size.x > 0 && art->textures[i]->size.y > 0);
    for (uint32_t i = 0; i < art->animation_count; i++) {
        const stoa_texture_animation *cycle = &art->animations[i];
        TEST_REQUIRE(cycle->texture <= stoa_level_texture_count(map->level) && cycle->frame_count);
        TEST_REQUIRE(cycle->ends ? cycle->ends[cycle->frame_count - 1] : cycle->tics);
        for (uint32_t frame = 0; frame < cycle->frame_count; frame++)
            TEST_REQUIRE(cycle->frames[frame]->width);
    }
    for (uint32_t i = 0; i < map->trigger_count; i++)
        TEST_REQUIRE(map->triggers[i].line < map->source.line_count ||
                     map->triggers[i].line == STOA_NONE);
    for (uint32_t i = 0; i < map->special_count; i++)
        TEST_REQUIRE(map->specials[i].sector < map->source.sector_count);
}

static bool use_map(stoa_packs *packs, stoa_art *art, uint32_t index) {
    stoa_error err = {0};
    stoa_map *map = stoa_map_load(packs, index, &err);
    TEST_REQUIRE(map || (err.code != STOA_OK && err.message[0]));
    if (!map) return false;
    stoa_map_art shown;
    TEST_REQUIRE(stoa_art_for_map(art, map, &shown, NULL) && stoa_map_check(map, NULL));
    check_promises(map, &shown);
    stoa_map_list_unread(map, packs, &(stoa_game_info){0});
    stoa_map_find_other_game(map, art, NULL, NULL);
    TEST_REQUIRE(stoa_map_export(map, art, 0, "/dev/null", &err) || err.code == STOA_ERR_LIMIT);
    stoa_map_destroy(map);
    return true;
}

// Destroys the packs. True if they gave a map or a picture.
static bool use_packs(stoa_packs *packs) {
    static const char *const pictures[] = {"WALL", "PATCH", "FLAT", "TILE0020",
                                           "textures/wall.png"};
    stoa_art *art = stoa_art_create(packs, NULL);
    TEST_REQUIRE(art);
    bool any = stoa_art_sprite(art, "TROO", 'A', NULL);
    for (size_t i = 0; i < sizeof pictures / sizeof *pictures; i++)
        any |= stoa_art_texture(art, (stoa_texture_name){pictures[i], i == 2}, NULL) != NULL;
    for (uint32_t i = 0; i < stoa_packs_map_count(packs) && i < MOST_MAPS; i++)
        any |= use_map(packs, art, i);
    stoa_art_destroy(art);
    stoa_packs_destroy(packs);
    return any;
}

static bool run_files(const stoa_pack_file *files, size_t count) {
    stoa_packs *packs = stoa_packs_create(NULL);
    TEST_REQUIRE(packs);
    bool added = stoa_packs_add_memory(packs, "input", files, count, NULL);
    return use_packs(packs) && added;
}

static bool run_wad(const uint8_t *data, size_t size) {
    return run_files(&(stoa_pack_file){"input.wad", data, size}, 1);
}

static bool run_yaml_level(const uint8_t *data, size_t size) {
    return run_files(&(stoa_pack_file){"levels/input.yaml", data, size}, 1);
}

static bool run_udmf(const uint8_t *data, size_t size) {
    stoa_arena arena = {0};
    sample text = {.data = (uint8_t *)data, .size = size};
    sample wad = sample_wad(&arena, SAMPLE_FILES({.name = "MAP01"}, {"TEXTMAP", text}));
    bool accepted = run_wad(wad.data, wad.size);
    stoa_arena_release(&arena);
    return accepted;
}

// TEXTURES and MAPINFO each pass over what they do not know, so one text can be both.
static bool run_definitions(const uint8_t *data, size_t size) {
    stoa_arena arena = {0};
    sample palette = sample_palette(&arena, false), patch = sample_patch(&arena, 4, 6);
    sample map = sample_map_wad(&arena, "MAP01", sample_binary_map(&arena, false, 0, 0));
    const stoa_pack_file files[] = {
        {"TEXTURES", data, size},
        {"MAPINFO", data, size},
        {"PLAYPAL", palette.data, palette.size},
        {"patches/P.lmp", patch.data, patch.size},
        {"maps/MAP01.wad", map.data, map.size},
    };
    bool accepted = run_files(files, sizeof files / sizeof *files);
    stoa_arena_release(&arena);
    return accepted;
}

// The text is SNDINFO too, which names the sounds of switches.
static bool run_animdefs(const uint8_t *data, size_t size) {
    stoa_arena arena = {0};
    sample palette = sample_palette(&arena, false), patch = sample_patch(&arena, 4, 6);
    sample map = sample_map_wad(&arena, "MAP01", sample_binary_map(&arena, false, 0, 0));
    const stoa_pack_file files[] = {
        {"ANIMDEFS", data, size},
        {"SNDINFO", data, size},
        {"PLAYPAL", palette.data, palette.size},
        {"textures/STARTAN2.lmp", patch.data, patch.size},
        {"textures/STEP1.lmp", patch.data, patch.size},
        {"textures/WALL.lmp", patch.data, patch.size},
        {"flats/CEIL3_5.lmp", patch.data, patch.size},
        {"flats/FLAT.lmp", patch.data, patch.size},
        {"maps/MAP01.wad", map.data, map.size},
    };
    bool accepted = run_files(files, sizeof files / sizeof *files);
    stoa_arena_release(&arena);
    return accepted;
}

// As above, one text serves as each of the lumps.
static bool run_game_info(const uint8_t *data, size_t size) {
    const stoa_pack_file files[] = {{"DEHACKED", data, size}, {"UMAPINFO", data, size}};
    stoa_packs *packs = stoa_packs_create(NULL);
    TEST_REQUIRE(packs && stoa_packs_add_memory(packs, "input", files, 2, NULL));
    stoa_arena arena = {0};
    stoa_game_info info;
    bool read = stoa_game_info_read(packs, &arena, &info, NULL);
    for (uint32_t i = 0; read && i < info.string_count; i++)
        TEST_REQUIRE(stoa_game_info_string(&info, info.strings[i].key));
    for (uint32_t i = 0; read && i < info.level_count; i++)
        TEST_REQUIRE(stoa_game_info_level(&info, info.levels[i].map) == &info.levels[i]);
    stoa_arena_release(&arena);
    stoa_packs_destroy(packs);
    return read && info.string_count + info.level_count > 0;
}

// One text is ZMAPINFO, the file "a" that it may include, and LANGUAGE. The map takes its sky and
// its boss actions from it.
static bool run_map_info(const uint8_t *data, size_t size) {
    stoa_arena arena = {0};
    sample wad = sample_udmf_wad(&arena, &(sample_udmf){0});
    const stoa_pack_file files[] = {{"ZMAPINFO", data, size},
                                    {"a", data, size},
                                    {"LANGUAGE", data, size},
                                    {"maps/MAP01.wad", wad.data, wad.size}};
    stoa_packs *packs = stoa_packs_create(NULL);
    TEST_REQUIRE(packs && stoa_packs_add_memory(packs, "input", files, 4, NULL));
    stoa_game_info info;
    bool read = stoa_game_info_read(packs, &arena, &info, NULL);
    for (uint32_t i = 0; read && i < info.cluster_count; i++)
        TEST_REQUIRE(stoa_game_info_cluster(&info, info.clusters[i].number) == &info.clusters[i]);
    for (uint32_t i = 0; read && i < info.episode_count; i++) TEST_REQUIRE(info.episodes[i].map);
    stoa_map_destroy(stoa_map_load(packs, 0, NULL));
    stoa_arena_release(&arena);
    stoa_packs_destroy(packs);
    return read && info.string_count + info.level_count > 0;
}

// Archives open only by path, so the bytes go into a file in memory.
static bool run_archive(const uint8_t *data, size_t size) {
    int file = memfd_create("input", 0);
    TEST_REQUIRE(file >= 0 && write(file, data, size) == (ssize_t)size);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", file);
    stoa_packs *packs = stoa_packs_create(NULL);
    TEST_REQUIRE(packs);
    bool added = stoa_packs_add(packs, path, NULL);
    close(file);

    stoa_arena arena = {0};
    const char **paths;
    size_t count;
    stoa_pack_file contents;
    TEST_REQUIRE(stoa_packs_list(packs, "textures", &arena, &paths, &count, NULL));
    if (count && stoa_packs_read(packs, paths[0], &arena, &contents, NULL))
        TEST_REQUIRE(((const char *)contents.data)[contents.size] == '\0');
    stoa_arena_release(&arena);
    return use_packs(packs) && added;
}

// Every event is whole, and the track ends where its header says.
static void check_midi(const uint8_t *midi, size_t size) {
    size_t at = 22, length = 0;
    for (size_t i = at - 4; i < at; i++) length = length << 8 | midi[i];
    TEST_REQUIRE(at + length == size);
    for (uint8_t status = 0; status != 0xff;) {
        size_t delay = at;
        while (at < size && midi[at++] & 0x80) continue;
        TEST_REQUIRE(at - delay <= 4 && at < size && (status = midi[at++]) & 0x80);
        for (int data = status >> 4 == 0xc ? 1 : 2; data; data--)
            TEST_REQUIRE(at < size && midi[at++] < 0x80);
    }
    TEST_REQUIRE(at == size);
}

// DMX and MUS.
static bool run_sound(const uint8_t *data, size_t size) {
    const stoa_pack_file files[] = {{"sounds/a", data, size}, {"music/a", data, size}};
    stoa_packs *packs = stoa_packs_create(NULL);
    TEST_REQUIRE(packs && stoa_packs_add_memory(packs, "input", files, 2, NULL));
    stoa_arena arena = {0};
    stoa_sound_file sound;
    stoa_pack_file music;
    bool is_dmx = stoa_sound_file_read(packs, "a", &arena, &sound, NULL) && sound.sample_count;
    bool is_mus = stoa_music_file_read(packs, "a", &arena, &music, NULL) && size && *data == 'M' &&
                  (music.size != size || memcmp(music.data, data, size) != 0);
    if (is_dmx) TEST_REQUIRE(sound.rate && memmem(data, size, sound.samples, sound.sample_count));
    if (is_mus) check_midi(music.data, music.size);
    stoa_arena_release(&arena);
    stoa_packs_destroy(packs);
    return is_dmx || is_mus;
}

const fuzz_target fuzz_targets[] = {
    {"udmf", run_udmf, udmf_seeds},
    {"yaml_level", run_yaml_level, yaml_level_seeds},
    {"doom_map", run_wad, doom_map_seeds},
    {"build", run_archive, build_seeds},
    {"doom_art", run_wad, doom_art_seeds},
    {"definitions", run_definitions, definition_seeds},
    {"animdefs", run_animdefs, animdefs_seeds},
    {"game_info", run_game_info, game_info_seeds},
    {"map_info", run_map_info, map_info_seeds},
    {"sound", run_sound, sound_seeds},
    {"gltf", run_gltf, gltf_seeds},
    {"mtl", run_mtl, mtl_seeds},
    {"settings", run_settings, settings_seeds},
    {"console", run_console, console_seeds},
    {"message", run_message, message_seeds},
    {"states", run_states, state_seeds},
    {"list_states", run_list_states, list_state_seeds},
    {"save", run_save, save_seeds},
    {"fields", run_fields, field_seeds},
    {"server_packets", run_server_packets, server_packet_seeds},
    {"client_packets", run_client_packets, client_packet_seeds},
    {"zip", run_archive, zip_seeds},
    {0},
};
