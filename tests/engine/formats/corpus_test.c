// Other people's maps, and the surveys of them, which are kept outside the project.
#include "fixture.h"
#include "sampling.h"

#include <stoa/map_tools.h>
#include <stoa/ray.h>
#include <stoa/space.h>
#include <stoa/trig.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *open_table(const char *path, char *row, int size) {
    FILE *table = fopen(path, "r");
    if (!table) cr_skip_test("there is no %s", path);
    cr_assert_not_null(fgets(row, size, table));
    return table;
}

FORMATS_TEST(corpus, freedoom_agrees_with_its_survey) {
    char row[256], wad[32] = "";
    FILE *table = open_table(SHARED "/data/freedoom_maps.tsv", row, sizeof row);
    int rows = 0;
    for (char *rest; (rest = fgets(row, sizeof row, table)); rows++) {
        const char *pack = strsep(&rest, "\t"), *name = strsep(&rest, "\t");
        if (strcmp(pack, wad) != 0) cr_assert(stoa_packs_add_base(opened.packs, pack, NULL));
        snprintf(wad, sizeof wad, "%s", pack);
        uint32_t index;
        cr_assert(stoa_packs_find_map(opened.packs, name, &index, NULL));
        stoa_map *map = stoa_map_load(opened.packs, index, NULL);
        const stoa_map_counts *counts = &map->counts;
        const stoa_thing *start = &map->start;
        const double found[] = {counts->vertices, counts->lines,     counts->sides,
                                counts->sectors,  counts->things,    counts->secrets,
                                counts->kills[2], start->position.x, start->position.y,
                                start->yaw,       start->sector,     start->position.z};
        for (int i = 0; i < 12; i++)
            cr_expect_eq(found[i], strtod(rest, &rest), "%s %s: column %d", pack, name, i + 3);
        stoa_map_destroy(map);
    }
    fclose(table);
    cr_expect_eq(rows, 100);
}

static void expect_count(const char *row, const char *label, uint32_t found) {
    const char *stated = strstr(row, label);
    if (stated)
        cr_expect_eq(found, strtoul(stated + strlen(label), NULL, 10), "%s:%s", opened.map->name,
                     label);
}

// A column is a hole if its ray leaves a sector by no wall.
static void expect_no_holes(const stoa_map *map, const char *file) {
    test_random random = {5};
    const stoa_wall *walls = stoa_level_walls(map->level);
    uint32_t rays = 0, leaks = 0;
    for (int i = 0; i < (test_full() ? 200000 : 4000); i++) {
        const stoa_wall *wall = &walls[test_below(&random, stoa_level_wall_count(map->level))];
        stoa_vec2 at = {wall->start.x + (float)test_between(&random, -48, 48),
                        wall->start.y + (float)test_between(&random, -48, 48)};
        if (!stoa_sector_contains(stoa_level_at_rest(map->level), wall->sector, at)) continue;
        double yaw = test_between(&random, 0, 360);
        stoa_ray ray = stoa_ray_begin(stoa_level_at_rest(map->level), wall->sector, at.x, at.y,
                                      stoa_cos(yaw), stoa_sin(yaw));
        bool met;
        while ((met = stoa_ray_next_wall(&ray)) && ray.links < 8 && stoa_ray_pass(&ray)) continue;
        rays++;
        leaks += !met;
    }
    cr_expect(rays > 500 && leaks == 0, "%s: %u of %u rays leak", file, leaks, rays);
}

static uint32_t count_lights(const stoa_map *map) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < map->thing_count; i++)
        count += map->things[i].kind == STOA_THING_LIGHT || map->things[i].number / 10 == 982;
    return count;
}

static void expect_features(const char *row, const stoa_map *map) {
    uint32_t mirrors = 0, portals = 0, sloped = 0;
    for (uint32_t i = 0; i < map->source.line_count; i++) {
        mirrors += (map->source.lines[i].flags & STOA_WALL_MIRROR) != 0;
        portals += map->source.lines[i].portal;
    }
    for (uint32_t i = 0; i < map->counts.sectors; i++) {
        stoa_vec2 floor = map->source.sectors[i].floor.slope;
        stoa_vec2 ceiling = map->source.sectors[i].ceiling.slope;
        sloped += floor.x != 0 || floor.y != 0 || ceiling.x != 0 || ceiling.y != 0;
    }
    expect_count(row, " mirror=", mirrors);
    expect_count(row, " lineportal=", portals);
    expect_count(row, " lights=", count_lights(map));
    expect_count(row, " sloped_sectors=", sloped);
    if (strstr(row, "3dfloor="))
        cr_expect(map->source.slab_count && !notes_with(&map->unsupported, "3D floors"));
    if (strstr(row, "5 unclosed")) cr_expect_eq(notes_with(&map->warnings, "not closed"), 5);
}

FORMATS_TEST(corpus, every_map_has_its_stated_counts_and_no_holes) {
    char row[1024];
    FILE *table = open_table(SHARED "/corpus/SOURCES.tsv", row, sizeof row);
    int maps = 0;
    while (fgets(row, sizeof row, table)) {
        if (!strstr(row, "sectors=")) continue;
        const char *path =
            stoa_arena_print(arena, SHARED "/corpus/%.*s", (int)strcspn(row, "\t"), row);
        test_map_close(&opened);
        opened = test_map_open(NULL, path, NULL);
        const stoa_map_counts *counts = &opened.map->counts;
        cr_assert(stoa_map_check(opened.map, NULL));
        expect_count(row, " sectors=", counts->sectors);
        expect_count(row, " lines=", counts->lines);
        expect_count(row, " walls=", counts->lines);
        expect_count(row, " sides=", counts->sides);
        expect_count(row, " vertices=", counts->vertices);
        expect_count(row, " things=", counts->things);
        expect_count(row, " sprites=", counts->things);
        expect_features(row, opened.map);
        expect_no_holes(opened.map, path);
        maps++;
    }
    fclose(table);
    cr_expect_geq(maps, 18);
}
