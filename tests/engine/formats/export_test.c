#include "fixture.h"
#include "sampling.h"

#include <stoa/file.h>
#include <stoa/map_tools.h>
#include <stoa/private/map_export.h>
#include <stoa/yaml.h>

#include <glob.h>
#include <string.h>

// `base` is the stack's first pack, or NULL if the export must stand alone.
static test_map export_and_open(const char *base) {
    const char *path = test_scratch_path(&folder, "exported.wad");
    cr_assert(stoa_map_export(opened.map, opened.library, base ? 0 : STOA_NONE, path, &err), "%s",
              err.message);
    return test_map_open(base, path, NULL);
}

// A map from Doom's formats comes back to the bit. Elsewhere, the turn of a flat or the anchor of a
// wall is rounded anew, which moves a few texel edges by a pixel.
static void expect_same_picture(const char *base, double most_differing) {
    test_map again = export_and_open(base);
    const stoa_map *map = opened.map;
    cr_assert_eq(again.map->thing_count, map->thing_count + map->shape_count);
    test_random random = {7};
    for (int view = 0; view < (test_full() ? 40 : 4); view++) {
        uint32_t index = test_below(&random, map->thing_count);
        const stoa_thing *from = view ? &map->things[index] : &map->start;
        const stoa_thing *copy = view ? &again.map->things[index] : &again.map->start;
        if (from->sector == STOA_NONE) continue;
        float turn = (float)test_between(&random, 0, 360);
        double share = share_differing(picture_of(&opened, camera_at(from, from->yaw + turn)),
                                       picture_of(&again, camera_at(copy, copy->yaw + turn)), 0);
        cr_expect_leq(share, most_differing,
                      "%s, from (%g, %g) facing %g: %.4f of the pixels differ", map->name,
                      from->position.x, from->position.y, from->yaw + turn, share);
    }
    cr_expect_eq(again.map->counts.secrets, map->counts.secrets);
    if (!map->source.slab_count && !map->source.plane_portal_count) // Those take tags of their own.
        cr_expect_eq(again.map->special_count, map->special_count);
    test_map_close(&again);
}

FORMATS_TEST(export, a_freedoom_map_looks_the_same) {
    cr_assert(stoa_packs_add_base(opened.packs, "freedoom2.wad", &err), "%s", err.message);
    library();
    for (uint32_t i = 0; i < 32; i += test_full() ? 1 : 19) {
        test_map_enter(&opened, i);
        expect_same_picture("freedoom2.wad", 0);
    }
    test_map_enter(&opened, 0);
    expect_same_picture(NULL, 0);
}

FORMATS_TEST(export, the_gallery_looks_the_same_without_its_pack) {
    cr_assert(stoa_packs_add(opened.packs, TEST_SOURCE_DIR "/assets", &err) &&
                  stoa_packs_add(opened.packs, TEST_SOURCE_DIR "/game/gallery/pack", &err),
              "%s", err.message);
    library();
    for (uint32_t i = test_full() ? 0 : 4; i < (test_full() ? 6 : 5); i++) {
        test_map_enter(&opened, i);
        expect_same_picture(NULL, 0.002);
    }
}

FORMATS_TEST(export, a_build_map_looks_the_same) {
    add_file("game.grp",
             sample_grp(arena, SAMPLE_FILES({"TILES000.ART", sample_tiles(arena)},
                                            {"PALETTE.DAT", sample_palette(arena, true)})));
    for (int overlap = 0; overlap < 2; overlap++) {
        open_map("a.map", sample_build_map(arena, -700, overlap));
        expect_same_picture(NULL, 0.002);
    }
}

FORMATS_TEST(export, the_corpus_looks_the_same) {
    glob_t found;
    if (glob(SHARED "/corpus/{doom,hexen,udmf,pk3,build}/*", GLOB_BRACE, NULL, &found))
        cr_skip_test("there is no ../shared/corpus");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (!test_full() && i % 4 != 0) continue;
        test_map_close(&opened);
        opened = test_map_open("freedoom2.wad", found.gl_pathv[i], NULL);
        expect_same_picture("freedoom2.wad", 0.002);
    }
    globfree(&found);
}

FORMATS_TEST(export, actors_components_and_triggers_come_back) {
    open_map(
        "room.yaml",
        sample_text(arena,
                    "items:\n- {box: [0, 0, 64, 64]}\n- {start: 1, at: [9, 9], turn: 22.5}\n"
                    "- {actor: lamp, at: [9, 40], components: {a: {b: [1, \"q\\\"\\\\\\n\"]}}}"));
    test_map again = export_and_open(NULL);
    const stoa_thing *lamp = &again.map->things[1];
    cr_expect_str_eq(again.map->name, "MAP01");
    cr_expect_eq(again.map->start.yaw, 22.5f);
    cr_expect(lamp->kind == STOA_THING_ACTOR && lamp->number == 0 && !strcmp(lamp->name, "lamp"));
    const stoa_yaml_node *list = stoa_yaml_find(stoa_yaml_find(lamp->components, "a"), "b");
    cr_assert(list && list->count == 2);
    cr_expect_str_eq(list->items[1].text, "q\"\\\n");
    test_map_close(&again);

    open_map("lift.wad", sample_map_wad(arena, "E1M1", sample_binary_map(arena, false, 62, 9)));
    again = export_and_open(NULL);
    cr_assert_eq(again.map->trigger_count, 1);
    cr_expect_eq(again.map->triggers[0].action.kind, STOA_DO_LIFT);
    cr_expect(again.map->triggers[0].target == 1 &&
              again.map->triggers[0].when == opened.map->triggers[0].when);
    cr_expect(again.map->specials[0].tag == 1 && again.map->specials[0].secret);
    test_map_close(&again);
}

FORMATS_TEST(export, a_path_that_cannot_be_written_is_named) {
    open_udmf(0);
    const char *path = test_scratch_path(&folder, "absent/a.wad");
    cr_expect(!stoa_map_export(opened.map, opened.library, STOA_NONE, path, &err));
    cr_expect(strstr(err.message, path) && stoa_file_kind_of(path) == STOA_FILE_MISSING);
}
