#include "fixture.h"
#include "sampling.h"

#include <criterion/criterion.h>
#include <stoa/digest.h>

#include <ctype.h>

// The numbers of a level. To change any is to change the level.
enum {
    WIDTH,
    FLOOR,
    CEILING,
    LIGHT,
    DAMAGE,
    SPEED,
    THING_X,
    THING_TURN,
    SPIN,
    START_Y,
    VALUES,
};

static const char *number(test_random *style, int value) {
    static const char *const endings[] = {"", ".0", ".000", "e0"};
    return stoa_arena_print(arena, "%d%s", value, endings[test_below(style, 4)]);
}

// Keys and values in turn, until NULL. It comes out in any order, case and spacing.
#define MAPPING(style, ...) mapping(style, (const char *[]){__VA_ARGS__, NULL})

static const char *mapping(test_random *style, const char **words) {
    const char *text = "";
    for (; *words; words += 2) {
        char *key = stoa_arena_print(arena, "%s", words[0]);
        if (test_below(style, 2)) *key = (char)toupper(*key);
        const char *gap = test_below(style, 3) ? " " : " # A comment.\r\n  ";
        const char *pair = stoa_arena_print(arena, "%s:%s%s,", key, gap, words[1]);
        bool leads = test_below(style, 2);
        text = stoa_arena_print(arena, "%s %s", leads ? pair : text, leads ? text : pair);
    }
    return stoa_arena_print(arena, "{%s}", text);
}

static uint64_t digest_of_level(const int *values, test_random *style) {
#define VALUE(index) number(style, values[index])
    const char *room =
        MAPPING(style, "box", stoa_arena_print(arena, "[-256, -256, %s, 256]", VALUE(WIDTH)),
                "ceiling", VALUE(CEILING), "light", stoa_arena_print(arena, "0.%d", values[LIGHT]),
                "texture_scale", number(style, 1 + (int)test_below(style, 3)), "tint",
                test_below(style, 2) ? "[1, 0, 0]" : "[1, 1, 1]");
    const char *lift = MAPPING(style, "box", "[64, 64, 128, 128]", "floor", VALUE(FLOOR), "damage",
                               stoa_arena_print(arena, "%d", values[DAMAGE]), "trigger",
                               MAPPING(style, "action", "lift", "speed", VALUE(SPEED)));
    const char *thing = MAPPING(
        style, "at", stoa_arena_print(arena, "[%s, -90]", VALUE(THING_X)), "turn",
        VALUE(THING_TURN), "actor", test_below(style, 2) ? "blossom" : "Blossom", "components",
        MAPPING(style, "spin", MAPPING(style, "yaw", VALUE(SPIN), "pitch", "2"), "body", "{}"));
    const char *start =
        MAPPING(style, "start", "1", "at", stoa_arena_print(arena, "[0, %s]", VALUE(START_Y)));
    const char *level = MAPPING(
        style, "items", stoa_arena_print(arena, "[%s, %s, %s, %s]", room, lift, thing, start),
        "music", test_below(style, 2) ? "one" : "another");
    const char *mark = test_below(style, 2) ? "\xef\xbb\xbf" : "";
    add_file("level.yaml", sample_text(arena, "%s%s", mark, level));
    stoa_map *map = stoa_map_load(opened.packs, stoa_packs_map_count(opened.packs) - 1, &err);
    cr_assert(map, "%s\n%s", err.message, level);
    uint64_t digest = stoa_map_digest(map);
    stoa_map_destroy(map);
    return digest;
}

FORMATS_TEST(digest, no_harmless_edit_changes_it_and_every_harmful_one_does) {
    for (uint64_t seed = 1; seed <= (test_full() ? 200 : 10); seed++) {
        test_random random = {seed};
        int values[VALUES];
        for (int i = 0; i < VALUES; i++) values[i] = 11 + (int)test_below(&random, 40);
        values[WIDTH] += 200;
        values[CEILING] += 128;
        uint64_t digest = digest_of_level(values, &random);
        for (int i = 0; i < VALUES; i++) {
            cr_expect_eq(digest_of_level(values, &random), digest, "seed %d", (int)seed);
            values[i]++;
            cr_expect_neq(digest_of_level(values, &random), digest, "seed %d, value %d", (int)seed,
                          i);
            values[i]--;
        }
    }
}

static uint64_t digest_of_wad(sample_map map, const char *nodes) {
    sample wad = sample_wad(
        arena, SAMPLE_FILES({"MAP01", {0}}, {"THINGS", map.things}, {"LINEDEFS", map.lines},
                            {"SIDEDEFS", map.sides}, {"VERTEXES", map.vertices},
                            {"NODES", sample_text(arena, "%s", nodes)}, {"SECTORS", map.sectors}));
    return stoa_map_digest(open_map("map.wad", wad));
}

FORMATS_TEST(digest, nodes_and_the_alignment_of_textures_do_not_count) {
    sample_map map = sample_binary_map(arena, false, 1, 9);
    uint64_t digest = digest_of_wad(map, "");
    map.sides.data[0] += 8;
    cr_expect_eq(digest_of_wad(map, "built again"), digest);
    cr_expect_neq(digest_of_wad(sample_binary_map(arena, false, 1, 0), ""), digest);
    cr_expect_neq(digest_of_wad(sample_binary_map(arena, false, 31, 9), ""), digest);
}

// If these differ, every level in a user's saves will start again.
FORMATS_TEST(digest, it_is_what_saves_hold) {
    cr_expect_eq(digest_of_wad(sample_binary_map(arena, false, 1, 9), ""), 0x2bb0b34b8be00f18);
    const int values[VALUES] = {256, 16, 160, 50, 5, 70, 20, 90, 30, 12};
    cr_expect_eq(digest_of_level(values, &(test_random){1}), 0x6eddb51fbf5f567e);
}
