#include "reading.h"

#include <stoa/space.h>
#include <stoa/yaml.h>

#include <stdio.h>

static const char *sample_text(void) {
    static char text[4096];
    FILE *file = fopen(TEST_SOURCE_DIR "/tests/engine/formats/yaml/version1.yaml", "rb");
    cr_assert(file && fread(text, 1, sizeof text - 1, file) > 0 && feof(file));
    fclose(file);
    return text;
}

static uint32_t sector_at(const stoa_map *map, float x, float y) {
    return stoa_level_sector_at(map->level, (stoa_vec2){x, y});
}

static double floor_at(const stoa_map *map, float x, float y) {
    cr_assert_neq(sector_at(map, x, y), STOA_NONE, "(%g, %g) is outside", x, y);
    return stoa_floor_at(stoa_level_at_rest(map->level), sector_at(map, x, y), x, y);
}

static uint32_t wall_between(const stoa_map *map, stoa_vec2 start, stoa_vec2 end) {
    const stoa_wall *walls = stoa_level_walls(map->level);
    for (uint32_t i = 0; i < stoa_level_wall_count(map->level); i++)
        if (walls[i].start.x == start.x && walls[i].start.y == start.y && walls[i].end.x == end.x &&
            walls[i].end.y == end.y)
            return i;
    cr_assert_fail("no wall runs from (%g, %g) to (%g, %g)", start.x, start.y, end.x, end.y);
    return 0;
}

static const char *texture_name(const stoa_map *map, uint32_t number) {
    return number ? stoa_level_texture(map->level, number).name : "";
}

Test(yaml_level, version_1_keeps_its_sectors) {
    stoa_map *map = read_level(sample_text());
    cr_expect_eq(map->warnings.count, 0);
    cr_assert_eq(stoa_level_sector_count(map->level), 5);
    const stoa_sector *sectors = stoa_level_sectors(map->level), *hall = &sectors[0];
    cr_expect(hall->floor.height == 8 && hall->ceiling.height == 200 && hall->ceiling.sky);
    cr_expect(hall->light == 0.5f && hall->tint.b == 0.25f);
    cr_expect(hall->floor.light == 0.125f && hall->ceiling.light == -0.25f);
    cr_expect_str_eq(texture_name(map, hall->floor.texture), "tiles");
    cr_expect(hall->floor.u_axis.x == 0.5f && hall->floor.offset.y == 16);
    cr_expect(sector_at(map, 400, 100) == STOA_NONE && sector_at(map, 407, 171) == STOA_NONE);
    cr_expect_eq(floor_at(map, 160, 80), 8 + 32 * 0.25);
    cr_expect_eq(stoa_ceiling_at(stoa_level_at_rest(map->level), 1, 160, 80), 200 - 16 * 0.5);
    cr_expect_eq(sectors[2].wall_count, 16);
    cr_expect_eq(sectors[2].floor.height, 278, "a seed must keep its level");
    cr_expect_str_eq(texture_name(map, sectors[2].floor.texture), "f");
    cr_expect_eq(sectors[2].ceiling.height, sectors[2].floor.height + 64);
    cr_expect(sectors[3].floor.height == 300 && sectors[3].wall_count == 4);
    cr_expect_eq(floor_at(map, 950, 256), 40);
    stoa_map_destroy(map);
}

Test(yaml_level, version_1_keeps_its_walls) {
    stoa_map *map = read_level(sample_text());
    const stoa_wall *walls = stoa_level_walls(map->level);
    const stoa_wall_look *looks = stoa_level_wall_looks(map->level);
    cr_expect_eq(walls[wall_between(map, (stoa_vec2){0, 0}, (stoa_vec2){0, 256})].flags,
                 STOA_WALL_MIRROR);
    const stoa_wall *portal = &walls[wall_between(map, (stoa_vec2){512, 0}, (stoa_vec2){0, 0})];
    cr_assert_eq(portal->behind, 4);
    const stoa_link *link = &stoa_level_links(map->level)[portal->link];
    cr_expect(link->dz == 32 && stoa_link_turn(link) == -90);

    stoa_wall_part north =
        looks[wall_between(map, (stoa_vec2){0, 256}, (stoa_vec2){512, 256})].middle;
    cr_expect_str_eq(texture_name(map, north.texture), "fresco");
    cr_expect_eq(north.scale.x, 2);
    uint32_t post = wall_between(map, (stoa_vec2){392, 92}, (stoa_vec2){408, 92});
    cr_expect_str_eq(texture_name(map, looks[post].middle.texture), "bronze");
    uint32_t bars = wall_between(map, (stoa_vec2){128, 64}, (stoa_vec2){192, 64});
    cr_expect_str_eq(texture_name(map, looks[bars].middle.texture), "bars");
    cr_expect_str_eq(texture_name(map, looks[bars].lower.texture), "brick");
    cr_expect_eq(looks[bars].translucency, 0.5f);
    cr_expect_eq(walls[bars].flags, STOA_WALL_BLOCKS | STOA_WALL_REPEAT_MIDDLE);
    cr_expect_eq(walls[wall_between(map, (stoa_vec2){128, 64}, (stoa_vec2){128, 128})].flags,
                 STOA_WALL_BLOCKS_MONSTERS);
    stoa_map_destroy(map);
}

Test(yaml_level, version_1_keeps_its_things_and_its_sky) {
    stoa_map *map = read_level(sample_text());
    cr_assert_eq(map->thing_count, 3);
    cr_expect(map->start.position.x == 32 && map->start.position.z == 8 && map->start.yaw == 45);
    cr_expect_str_eq(map->things[1].name, "lantern");
    cr_expect(map->things[1].sector == 3 && map->things[1].position.z == 304);
    cr_expect_eq(map->things[2].sector, 0, "under the bridge");
    const stoa_yaml_node *spin = stoa_yaml_find(map->things[2].components, "spin");
    cr_expect_str_eq(stoa_yaml_find(spin, "yaw")->text, "30");
    cr_expect_str_eq(map->sky.panorama, "stars");
    cr_expect_str_eq(map->sky.cube[4], "night_up");
    cr_expect(map->ambient.b == 0.75f && map->sun.g == 0.5f && map->sun_direction.x == 1);
    stoa_map_destroy(map);
}

Test(yaml_level, a_file_saved_on_windows_is_the_same_level) {
    char saved[8192] = "\xef\xbb\xbf", *end = saved + 3;
    for (const char *at = sample_text(); *at; at++) {
        if (*at == '\n') end = stpcpy(end, "  \r\n\r");
        *end++ = *at;
    }
    stoa_map *clean = read_level(sample_text()), *other = read_level(saved);
    cr_expect_eq(stoa_level_fingerprint(clean->level), stoa_level_fingerprint(other->level));
    stoa_map_destroy(clean);
    stoa_map_destroy(other);
}

Test(yaml_level, keys_and_names_match_in_any_letter_case) {
    stoa_map *map = read_level("Templates: {Room: {BOX: [0, 0, 9, 9], Ceiling_Texture: SKY}}\n"
                               "Items: [{Use: rOOM, Name: a, Edges: {East: {Portal: [A, WEST]}}}]");
    cr_expect(stoa_level_sectors(map->level)->ceiling.sky);
    cr_expect_eq(
        stoa_level_walls(map->level)[wall_between(map, (stoa_vec2){9, 9}, (stoa_vec2){9, 0})]
            .behind,
        0);
    stoa_map_destroy(map);
}

Test(yaml_level, a_child_moves_turns_and_rises_with_its_parent) {
    stoa_map *map =
        read_level("items:\n"
                   "- at: [100, 0, 8]\n"
                   "  turn: 90\n"
                   "  items:\n"
                   "  - {box: [0, 0, 10, 10], at: [20, 0], floor: 1, floor_slope: [1, 0],\n"
                   "     repeat: [{count: 2, turn: 180}, {count: 3, step: [10, 0, 16]}]}");
    cr_expect_eq(stoa_level_sector_count(map->level), 6);
    cr_expect_eq(floor_at(map, 95, 25), 8 + 1 + 5);
    cr_expect_eq(floor_at(map, 95, 42), 8 + 32 + 1 + 2);
    cr_expect_eq(floor_at(map, 105, -32), 8 + 16 + 1 + 2);
    stoa_map_destroy(map);
}

Test(yaml_level, random_heights_take_every_step_and_follow_the_seed) {
    uint64_t prints[3];
    for (int i = 0; i < 3; i++) {
        char text[200];
        snprintf(text, sizeof text,
                 "seed: %d\nitems: [{box: [0, 0, 8, 8], floor: {from: 4, to: 20, step: 8},\n"
                 "  repeat: {count: 60, step: [8, 0]}}]",
                 i / 2);
        stoa_map *map = read_level(text);
        uint32_t seen = 0;
        for (int cell = 0; cell < 60; cell++)
            seen |= 1u << (int)floor_at(map, 8 * (float)cell + 4, 4);
        cr_expect_eq(seen, 1 << 4 | 1 << 12 | 1 << 20);
        prints[i] = stoa_level_fingerprint(map->level);
        stoa_map_destroy(map);
    }
    cr_expect(prints[0] == prints[1] && prints[1] != prints[2]);
}
