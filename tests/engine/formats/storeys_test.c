// 3D floors, deep water, plane portals, horizons and gravity in editors' maps, and their export.
#include "fixture.h"

#include <stoa/digest.h>
#include <stoa/private/map_export.h>
#include <stoa/storeys.h>

#include <math.h>
#include <unistd.h>

// In the sample maps, line 2 is a wall of sector 0, and sector 1 has the tag 1.
static const stoa_map *open_special(const char *keys) {
    return open_udmf(.lines = {[2] = keys});
}

FORMATS_TEST(storeys, the_arguments_of_a_3d_floor_become_its_flags) {
    const uint32_t lit = STOA_SLAB_LIGHTS_BELOW, mist = STOA_SLAB_LIQUID & ~STOA_SLAB_WATER;
    const struct {
        int type, options, alpha;
        uint32_t flags;
    } cases[] = {
        {1, 0, 255, lit},
        {0, 0, 0, lit | STOA_SLAB_INVERTED},
        {2, 2, 51, STOA_SLAB_LIQUID},
        {3 + 4, 1, 255, mist},
        {1 + 16, 1, 255, STOA_SLAB_SEE_THROUGH},
        {3 + 32, 1, 255, STOA_SLAB_PASSABLE | STOA_SLAB_SEE_THROUGH},
        {1, 1, 0, STOA_SLAB_INVISIBLE},
        {1, 8 + 32, 255, lit | STOA_SLAB_THIN | STOA_SLAB_WALL_SIDES},
    };
    uint64_t plain = stoa_map_digest(open_udmf(0));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const stoa_map *map = open_special(
            stoa_arena_print(arena, "special = 160; arg0 = 1; arg1 = %d; arg2 = %d; arg3 = %d;",
                             cases[i].type, cases[i].options, cases[i].alpha));
        cr_assert_eq(map->source.slab_count, 1);
        const stoa_slab *slab = map->source.slabs;
        cr_expect_eq(slab->flags, cases[i].flags, "case %zu: %#x", i, slab->flags);
        cr_expect(slab->sector == 1 && slab->control == 0 && !map->unsupported.count);
        cr_expect_float_eq(slab->translucency, cases[i].alpha == 51 ? 0.8 : 0, 1e-6);
        cr_expect_str_eq(texture_name(map, slab->side.texture), "STARTAN2");
        cr_expect_eq(stoa_map_digest(map), plain, "saves of the map must still fit it");
    }
}

FORMATS_TEST(storeys, a_hexen_line_has_a_high_byte_for_its_tag) {
    sample_map lumps = sample_binary_map(arena, true, 160, 0);
    lumps.lines.data[8] = 1;  // Solid.
    lumps.lines.data[11] = 2; // The high byte.
    cr_expect_eq(open_map("a.wad", sample_map_wad(arena, "MAP01", lumps))->source.slab_count, 0);
    lumps.sectors.data[26 + 25] = 2;
    cr_expect_eq(open_map("b.wad", sample_map_wad(arena, "MAP01", lumps))->source.slab_count, 1);
}

FORMATS_TEST(storeys, doom_s_numbers_give_3d_floors_and_deep_water) {
    const int numbers[] = {281, 301, 242, 280};
    const uint32_t flags[] = {STOA_SLAB_LIGHTS_BELOW, STOA_SLAB_LIQUID,
                              (STOA_SLAB_LIQUID & ~STOA_SLAB_WATER) | STOA_SLAB_FALSE_PLANES,
                              STOA_SLAB_LIQUID | STOA_SLAB_FALSE_PLANES};
    for (int i = 0; i < 4; i++) {
        const stoa_map *map =
            open_map("a.wad", sample_map_wad(arena, "MAP01",
                                             sample_binary_map(arena, false, numbers[i], 0)));
        cr_assert(map->source.slab_count == 1 && !map->unsupported.count);
        cr_expect_eq(map->source.slabs->flags, flags[i], "%d", numbers[i]);
    }
}

FORMATS_TEST(storeys, a_colour_may_stand_for_a_colour_map_and_is_no_missing_texture) {
    const stoa_map *map =
        open_udmf(.lines = {[2] = "special = 209; arg0 = 1;"},
                  .sides = {[2] = "texturebottom = \"80FF0000\"; texturetop = \"watermap\";"});
    cr_assert_eq(map->color_map_count, 1);
    stoa_color_map_art filters = opened.art.color_maps[0];
    cr_expect_eq(filters.under.table[stoa_color_table_index(0xffff0000)], 0xff7f0080);
    stoa_pixel brown = filters.over.table[stoa_color_table_index(0xff2b4f77)];
    cr_expect_gt(brown >> 8 & 255, 2 * (brown & 255), "turns green");
    cr_expect(!filters.between.table && !notes_with(&map->warnings, "80FF0000"));
}

FORMATS_TEST(storeys, gravity_and_horizons_are_read) {
    const stoa_map *map =
        open_udmf(.lines = {[2] = "special = 190; arg0 = 1;", [3] = "special = 9;"},
                  .sectors = {"gravity = 0.0;"});
    cr_expect(map->source.sectors[0].gravity > 0 && map->source.sectors[0].gravity < 1e-6);
    cr_expect_float_eq(map->source.sectors[1].gravity, 1.28, 1e-6);
    cr_expect(map->source.lines[3].flags & STOA_WALL_HORIZON);
    cr_expect_eq(map->unsupported.count, 0);
    map = open_special("special = 216; arg0 = 1; arg1 = 2; arg2 = 50; playeruse = true;");
    cr_assert(map->trigger_count == 1 && map->triggers->action.kind == STOA_DO_GRAVITY);
    cr_expect(map->triggers->target == 1 && map->triggers->action.offset == 2.5f);
}

// Sector 1's floor leads to the ceiling of sector 0, which is 128 units to the west.
static const stoa_map *open_portal(int type, const char *keys) {
    const char *special = stoa_arena_print(arena, "special = 57; arg0 = 1; arg1 = %d;", type);
    return open_udmf(
            .lines = {[1] = stoa_arena_print(arena, "%s arg3 = 1;", special), [6] = special},
            .sectors = {"", keys});
}

static double floor_under(const stoa_map *map) {
    return stoa_storey_at(stoa_level_at_rest(map->level), (stoa_place){{192, 64, 32}, 1},
                          STOA_SLAB_PASSABLE)
        .floor.height;
}

FORMATS_TEST(storeys, a_plane_portal_is_named_on_both_sides_and_may_block) {
    const stoa_map *map = open_portal(6, "alphafloor = 0.25;");
    const stoa_sector *sectors = map->source.sectors;
    cr_assert_eq(map->source.plane_portal_count, 1);
    cr_expect(map->source.plane_portals->shift.x == -128 &&
              map->source.plane_portals->shift.y == 0);
    cr_expect(sectors[1].floor.portal == 1 && sectors[1].floor.opacity == 0.25f);
    cr_expect(sectors[0].ceiling.portal == 1 && sectors[0].ceiling.opacity == 1);
    cr_expect_eq(floor_under(map), 0);
    cr_expect_eq(floor_under(open_portal(0, "")), 16, "one that is only seen through");
    cr_expect_eq(floor_under(open_portal(6, "portal_floor_nopass = true;")), 16);
    map = open_special("special = 57; arg0 = 1;");
    cr_expect_eq(notes_with(&map->warnings, "no line marks its other side"), 1);
    cr_expect_eq(notes_with(&open_special("special = 57; arg1 = 2;")->unsupported, "skyboxes"), 1);
}

// Export

static bool is_same_plane(const stoa_plane *a, const stoa_plane *b) {
    return a->height == b->height && fabsf(a->intercept - b->intercept) < 0.01f &&
           fabsf(a->slope.x - b->slope.x) + fabsf(a->slope.y - b->slope.y) < 1e-5f &&
           a->portal == b->portal && a->opacity == b->opacity;
}

static bool has_slab(const stoa_level *level, const stoa_slab *like) {
    const stoa_sector *sector = &stoa_level_sectors(level)[like->sector];
    const stoa_slab *slabs = stoa_level_slabs(level, NULL) + sector->first_slab;
    for (const stoa_slab *at = slabs; at < slabs + sector->slab_count; at++)
        if (at->control == like->control && at->flags == like->flags &&
            fabsf(at->translucency - like->translucency) < 1e-6f)
            return true;
    return false;
}

static void expect_same_storeys(const stoa_map *map, const stoa_map *again) {
    const stoa_level_desc *a = &map->source, *b = &again->source;
    cr_assert(a->sector_count == b->sector_count && a->line_count == b->line_count &&
              a->slab_count == b->slab_count && a->plane_portal_count == b->plane_portal_count);
    for (uint32_t i = 0; i < a->sector_count; i++) {
        const stoa_sector *one = &a->sectors[i], *other = &b->sectors[i];
        cr_expect(is_same_plane(&one->floor, &other->floor) &&
                      is_same_plane(&one->ceiling, &other->ceiling) && one->flags == other->flags &&
                      one->gravity == other->gravity,
                  "%s: sector %u", map->name, i);
    }
    for (uint32_t i = 0; i < a->slab_count; i++)
        cr_expect(has_slab(again->level, &a->slabs[i]), "%s: slab %u", map->name, i);
    for (uint32_t i = 0; i < a->plane_portal_count; i++) {
        stoa_plane_portal one = a->plane_portals[i], other = b->plane_portals[i];
        cr_expect(one.shift.x == other.shift.x && one.shift.y == other.shift.y &&
                  one.shift.z == other.shift.z && one.is_solid == other.is_solid);
    }
    for (uint32_t i = 0; i < a->line_count; i++)
        cr_expect_eq(a->lines[i].flags & STOA_WALL_HORIZON, b->lines[i].flags & STOA_WALL_HORIZON);
    for (uint32_t i = 0; i < map->thing_count; i++)
        cr_expect(fabsf(map->things[i].position.z - again->things[i].position.z) < 0.01f &&
                      map->things[i].slab == again->things[i].slab,
                  "%s: thing %u", map->name, i);
    cr_expect_eq(again->counts.secrets, map->counts.secrets);
}

static test_map round_trip(const char *base) {
    const char *path = test_scratch_path(&folder, "exported.wad");
    cr_assert(stoa_map_export(opened.map, opened.library, base ? 0 : STOA_NONE, path, &err), "%s",
              err.message);
    test_map again = test_map_open(base, path, NULL);
    expect_same_storeys(opened.map, again.map);
    const stoa_thing *start = &opened.map->start;
    cr_expect_leq(share_differing(picture_of(&opened, camera_at(start, start->yaw)),
                                  picture_of(&again, camera_at(start, start->yaw)), 1),
                  0.002, "%s", opened.map->name);
    return again;
}

FORMATS_TEST(storeys, slabs_water_and_their_triggers_come_back_from_an_export) {
    cr_assert(stoa_packs_add(opened.packs, TEST_SOURCE_DIR "/assets", &err), "%s", err.message);
    const stoa_map *map = open_map(
        "house.yaml",
        sample_text(
            arena,
            "items:\n"
            "- {box: [0, 0, 768, 512], ceiling: 320, gravity: 0.5, tag: 2}\n"
            "- {box: [256, 0, 448, 512], floor: -128, ceiling: 320, secret: true, damage: 5, "
            "water: -16}\n"
            "- {at: [352, 256], box: [-128, -48, 128, 48], slab: {top: 24, top_slope: [0.1, 0]}}\n"
            "- {box: [576, 0, 768, 512], slab: {top: 128, light: 0.4}, items: [{actor: a, at: "
            "[700, 400]}]}\n"
            "- {box: [100, 0, 120, 200], slab: {top: 90, bottom: 0, translucency: 0.3, "
            "shoot_through: true}}\n"
            "- {box: [512, 416, 576, 512], slab: 128, trigger: {action: lift, stretch: true}}\n"
            "- {start: 1, at: [32, 256]}\n"));
    test_map again = round_trip(NULL);
    cr_assert(map->trigger_count && again.map->trigger_count == map->trigger_count);
    const stoa_trigger *lift = &again.map->triggers[0];
    cr_expect(lift->shape && lift->shape == map->triggers[0].shape && lift->action.stretches);
    cr_expect_eq(again.map->unsupported.count + again.map->skipped.count, 0);
    test_map_close(&again);
}

FORMATS_TEST(storeys, what_editors_wrote_comes_back_from_an_export) {
    const char *const specials[] = {"special = 160; arg0 = 1;",
                                    "special = 209; arg0 = 1; arg1 = 10;",
                                    "special = 50; arg0 = 1;", "special = 9;"};
    for (size_t i = 0; i <= sizeof specials / sizeof *specials; i++) {
        if (i)
            open_special(specials[i - 1]);
        else
            open_portal(6, "alphafloor = 0.5; portal_floor_nopass = true;");
        test_map again = round_trip(NULL);
        test_map_close(&again);
    }
}

FORMATS_TEST(storeys, the_corpus_lists_none_as_unsupported_and_comes_back) {
    const char *const files[] = {SHARED "/corpus/udmf/vgpdm06.wad",
                                 SHARED "/corpus/udmf/vgpdm02.wad",
                                 SHARED "/corpus/udmf/cottoncandy_slopes.wad",
                                 SHARED "/corpus/features/lahmboh_portala.wad",
                                 SHARED "/corpus/features/attic002_deep_water.wad",
                                 SHARED "/corpus/features/helion_boomcolormap.zip"};
    const char *const features[] = {"3D floors", "portals", "water",
                                    "horizon",   "gravity", "line special"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        if (access(files[i], R_OK)) cr_skip_test("there is no ../shared/corpus");
        test_map_close(&opened);
        opened = test_map_open("freedoom2.wad", files[i], NULL);
        for (size_t j = 0; j < sizeof features / sizeof *features; j++)
            cr_expect_eq(notes_with(&opened.map->unsupported, features[j]), 0, "%s", files[i]);
        test_map again = round_trip("freedoom2.wad");
        test_map_close(&again);
    }
}
