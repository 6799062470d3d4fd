#include "samples.h"

static const int corners[6][2] = {{128, 128}, {128, 0}, {0, 0}, {0, 128}, {256, 128}, {256, 0}};
static const int ends[7][2] = {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 4}, {4, 5}, {5, 1}};

// Side n is the front of line n, and side 7 the back of line 0.
static int sector_of_side(int side) {
    return side >= 4;
}

sample_map sample_binary_map(stoa_arena *arena, bool hexen, int line_special, int sector_special) {
    sample empty = {.arena = arena};
    sample_map map = {empty, empty, empty, empty, empty, hexen};
    for (int i = 0; i < 6; i++) sample_put(&map.vertices, "hh", corners[i][0], corners[i][1]);
    for (int i = 0; i < 7; i++) {
        sample_put(&map.lines, "hhh", ends[i][0], ends[i][1], i ? 1 : 4);
        sample_put(&map.lines, hexen ? "bb" : "hh", i ? 0 : line_special, !i);
        if (hexen) sample_put(&map.lines, "i", 0);
        sample_put(&map.lines, "hh", i, i ? -1 : 7);
    }
    for (int i = 0; i < 8; i++)
        sample_put(&map.sides, "hhnnnh", 0, 0, "-", i ? "-" : "STEP1", i % 7 ? "STARTAN2" : "-",
                   sector_of_side(i));
    for (int i = 0; i < 2; i++)
        sample_put(&map.sectors, "hhnnhhh", 16 * i, 128, "STEP1", "CEIL3_5", 160,
                   i * sector_special, i);
    for (int i = 0; i < 2; i++) {
        int x = i ? 192 : 32, type = i ? 3001 : 1;
        if (hexen)
            sample_put(&map.things, "hhhhhhhhi", 0, x, 64, 8 * i, 0, type, 0x7e7, 0, 0);
        else
            sample_put(&map.things, "hhhhh", x, 64, 0, type, 7);
    }
    return map;
}

sample sample_map_wad(stoa_arena *arena, const char *marker, sample_map map) {
    return sample_wad(arena, SAMPLE_FILES({.name = marker}, {"THINGS", map.things},
                                          {"LINEDEFS", map.lines}, {"SIDEDEFS", map.sides},
                                          {"VERTEXES", map.vertices}, {"SECTORS", map.sectors},
                                          {.name = map.hexen ? "BEHAVIOR" : NULL}));
}

static const char *or_nothing(const char *text) {
    return text ? text : "";
}

static void add(sample *to, sample text) {
    sample_append(to, text.data, text.size);
}

sample sample_textmap(stoa_arena *arena, const sample_udmf *extra) {
    sample text = sample_text(arena, "namespace = \"%s\";\n",
                              extra->name_space ? extra->name_space : "zdoom");
    for (int i = 0; i < 6; i++)
        add(&text,
            sample_text(arena, "vertex { x = %d.0; y = %d.0; }\n", corners[i][0], corners[i][1]));
    for (int i = 0; i < 7; i++)
        add(&text,
            sample_text(arena, "linedef { v1 = %d; v2 = %d; sidefront = %d; %s %s }\n", ends[i][0],
                        ends[i][1], i, i ? "blocking = true;" : "sideback = 7; twosided = true;",
                        or_nothing(extra->lines[i])));
    for (int i = 0; i < 8; i++)
        add(&text, sample_text(arena, "sidedef { sector = %d; %s %s }\n", sector_of_side(i),
                               i % 7 ? "texturemiddle = \"STARTAN2\";"
                               : i   ? ""
                                     : "texturebottom = \"STEP1\";",
                               or_nothing(extra->sides[i])));
    for (int i = 0; i < 2; i++)
        add(&text, sample_text(arena,
                               "sector { heightfloor = %d; heightceiling = 128; id = %d; "
                               "texturefloor = \"STEP1\"; textureceiling = \"CEIL3_5\"; %s }\n",
                               16 * i, i, or_nothing(extra->sectors[i])));
    add(&text,
        sample_text(arena,
                    "thing { x = 32.0; y = 64.0; type = 1; %s }\n"
                    "thing { x = 192.0; y = 64.0; type = 3001; skill3 = true; single = true; }\n%s",
                    or_nothing(extra->start), or_nothing(extra->more)));
    return text;
}

sample sample_udmf_wad(stoa_arena *arena, const sample_udmf *extra) {
    return sample_wad(arena,
                      SAMPLE_FILES({.name = "MAP01"}, {"TEXTMAP", sample_textmap(arena, extra)},
                                   {.name = "ENDMAP"}));
}

sample sample_build_map(stoa_arena *arena, int slope, bool overlap) {
    enum {
        ACROSS = 16,
        DOWN = -256,
        SLOPED = 2
    };
    static const int loops[3][4] = {{0, 1, 2, 3}, {1, 0, 4, 5}, {0, 1, 2, 3}};
    static const int floors[] = {0, 16, 256}, ceilings[] = {128, 128, 384};
    int count = 2 + overlap;
    sample map = {.arena = arena};
    sample_put(&map, "iiiihhh", 7, 32 * ACROSS, -64 * ACROSS, (256 * overlap + 40) * DOWN, 512,
               2 * overlap, count);
    for (int i = 0; i < count; i++) {
        sample_put(&map, "hhiihh", 4 * i, 4, ceilings[i] * DOWN, floors[i] * DOWN, 0,
                   i == 1 ? SLOPED : 0);
        sample_put(&map, "hhihhiii", 22, 0, 0, 22, slope, 0, 0, 0);
    }
    sample_put(&map, "h", 4 * count);
    for (int i = 0; i < 4 * count; i++) {
        const int *corner = corners[loops[i / 4][i % 4]];
        bool opening = i == 0 || i == 4;
        sample_put(&map, "iihhh", corner[0] * ACROSS, corner[1] * -ACROSS, i / 4 * 4 + (i + 1) % 4,
                   opening ? 4 - i : -1, opening ? !i : -1);
        sample_put(&map, "hhhhbbii", 0, 20, 0, 0, 8, 8, 0, 0);
    }
    sample_put(&map, "hiiihh", 1, 64 * ACROSS, -32 * ACROSS, 8 * DOWN, 0, 22);
    sample_put(&map, "ibbhhhhhiii", 0, 32, 32, 0, 0, 0, 0, 0, 0, 0, 0);
    return map;
}
