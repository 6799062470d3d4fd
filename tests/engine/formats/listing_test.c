// Sets each flag bit, UDMF key and lump in turn. The map must change, or list what was set.
#include "fixture.h"

#include "doom/udmf_meanings.h"
#include "packs/unread.h"

#include <stoa/private/map_needs.h>

#include <string.h>

#define TEXT(...) sample_text(arena, __VA_ARGS__)
#define PRINT(...) stoa_arena_print(arena, __VA_ARGS__)

typedef struct outcome {
    sample records; // All that the map is made of, byte for byte.
    uint32_t unsupported, skipped;
} outcome;

// Clang copies a struct's padding, which starts as zero, and gcc need not.
#if __has_builtin(__builtin_clear_padding)
#define CLEAR_PADDING(pointer) __builtin_clear_padding(pointer)
#else
#define CLEAR_PADDING(pointer) (void)(pointer)
#endif

#define RECORD(type, items, count)                                                                 \
    for (uint32_t at = 0; at < (count); at++) {                                                    \
        type item;                                                                                 \
        memcpy(&item, &(items)[at], sizeof item);                                                  \
        CLEAR_PADDING(&item);                                                                      \
        sample_append(&result.records, &item, sizeof item);                                        \
    }

// With `uses_packs`, it reads all that a game would, and lists the rest.
static outcome load(const sample_file *files, bool uses_packs) {
    stoa_pack_file list[4];
    size_t count = 0;
    for (; files[count].name; count++)
        list[count] = (stoa_pack_file){files[count].name, files[count].contents.data,
                                       files[count].contents.size};
    stoa_packs *packs = stoa_packs_create(&err);
    cr_assert(stoa_packs_add_memory(packs, "pack", list, count, &err), "%s", err.message);
    stoa_map *map = stoa_map_load(packs, 0, &err);
    cr_assert(map, "%s", err.message);
    if (uses_packs) {
        stoa_art *art = stoa_art_create(packs, &err);
        stoa_game_info info;
        cr_assert(stoa_art_for_map(art, map, &(stoa_map_art){0}, &err) &&
                  stoa_game_info_read(packs, arena, &info, &err));
        stoa_map_list_unread(map, packs, &info);
        stoa_map_warn(map, "%u faults, %u strings", info.warning_count, info.string_count);
        stoa_art_destroy(art);
    }
    outcome result = {{.arena = arena}, map->unsupported.count, map->skipped.count};
    for (uint32_t i = 0; i < map->thing_count; i++) map->things[i].name = NULL; // An address.
    RECORD(stoa_sector, map->source.sectors, map->source.sector_count)
    RECORD(stoa_line_desc, map->source.lines, map->source.line_count)
    RECORD(stoa_slab, map->source.slabs, map->source.slab_count)
    RECORD(stoa_plane_portal, map->source.plane_portals, map->source.plane_portal_count)
    RECORD(stoa_trigger, map->triggers, map->trigger_count)
    RECORD(stoa_sector_special, map->specials, map->special_count)
    RECORD(stoa_thing, map->things, map->thing_count)
    // A warning is no silence either.
    for (uint32_t i = 0; i < map->warnings.count; i++)
        sample_append(&result.records, map->warnings.lines[i], strlen(map->warnings.lines[i]));
    stoa_map_destroy(map);
    stoa_packs_destroy(packs);
    return result;
}

static outcome load_map(const char *name, sample contents) {
    return load(SAMPLE_FILES({name, contents}), false);
}

static bool is_same(outcome a, outcome b) {
    return a.unsupported == b.unsupported && a.skipped == b.skipped &&
           a.records.size == b.records.size &&
           memcmp(a.records.data, b.records.data, a.records.size) == 0;
}

static sample copy_of(sample original) {
    sample copy = {.arena = arena};
    sample_append(&copy, original.data, original.size);
    return copy;
}

static void flip(sample *file, size_t offset, int bit) {
    file->data[offset + (size_t)bit / 8] ^= (uint8_t)(1 << bit % 8);
}

// `idle` are the bits that the format itself gives no effect in such a record.
static void try_bits(const char *name, sample file, size_t offset, uint32_t idle,
                     const char *what) {
    outcome plain = load_map(name, file);
    for (int bit = 0; bit < 16; bit++) {
        sample changed = copy_of(file);
        flip(&changed, offset, bit);
        cr_expect(idle >> bit & 1 || !is_same(plain, load_map(name, changed)),
                  "%s flag 0x%x passes in silence", what, 1 << bit);
    }
    cr_expect(is_same(plain, load_map(name, file)), "%s: the same file must give the same map",
              what);
}

static size_t offset_in(sample wad, sample lump, size_t offset) {
    const uint8_t *found = memmem(wad.data, wad.size, lump.data, lump.size);
    cr_assert(found);
    return (size_t)(found - wad.data) + offset;
}

FORMATS_TEST(listing, each_flag_of_doom_and_hexen_is_used_or_listed) {
    enum {
        RESERVED_OF_LINE = 0x800, // Each only clears others.
        RESERVED_OF_THING = 0x100
    };
    for (int hexen = 0; hexen < 2; hexen++) {
        sample_map map = sample_binary_map(arena, hexen, hexen ? 12 : 1, 0);
        sample wad = sample_map_wad(arena, "MAP01", map);
        try_bits("a.wad", wad, offset_in(wad, map.lines, 4), hexen ? 0 : RESERVED_OF_LINE,
                 hexen ? "Hexen's line" : "line");
        try_bits("a.wad", wad, offset_in(wad, map.things, hexen ? 32 : 18),
                 hexen ? 0 : RESERVED_OF_THING, hexen ? "Hexen's thing" : "thing");
        try_bits("a.wad", wad, offset_in(wad, map.sectors, 48), 0,
                 hexen ? "Hexen's sector" : "sector");
    }
}

FORMATS_TEST(listing, each_flag_of_build_is_used_or_listed) {
    enum {
        SECTORS = 22,
        WALLS = SECTORS + 2 * 40 + 2,
        SPRITES = WALLS + 8 * 32 + 2,
        BLOCKS_AS_IT_IS = 1 << 9 | 1 << 11,
    };
    sample map = sample_build_map(arena, 512, false);
    map.data[SECTORS + 40 + 19] = 2;   // A slope for the ceiling, should it be sloped.
    map.data[WALLS + 14] = 0x90;       // The opening is masked and translucent.
    map.data[WALLS + 4 * 32 + 20] = 9; // Its twin looks different.
    map.data[WALLS + 4 * 32 + 24] = 9;
    map.data[SPRITES + 12] = 0x12; // On a wall, and translucent.
    try_bits("a.map", map, SECTORS + 40 + 12, BLOCKS_AS_IT_IS, "ceiling");
    try_bits("a.map", map, SECTORS + 40 + 14, BLOCKS_AS_IT_IS, "floor");
    try_bits("a.map", map, WALLS + 14, 0, "wall");
    try_bits("a.map", map, SPRITES + 12, 0, "sprite");
}

static bool has_word(const char *list, const char *word) {
    return strstr(PRINT(" %s ", list), PRINT(" %s ", word));
}

// The sample with one more assignment. Its door, plane portals, planes, glows and fog give every
// key something to act on, and line 2 makes the lines of id 3 or 7 translucent.
static outcome load_key(block_kind kind, bool hexen, const char *assignment) {
    const char *added[BLOCK_KINDS] = {"", "", "", "", "", "", ""};
    added[kind] = assignment;
    const char *planes =
        "floorplane_c = 1; floorplane_d = -16; ceilingplane_c = -1; ceilingplane_d = 128;";
    const char *sector =
        PRINT("%s %s",
              strstr(assignment, "plane_")       ? planes
              : strstr(assignment, "glowcolor")  ? "floorglowheight = 9; ceilingglowheight = 9;"
              : strstr(assignment, "glowheight") ? "floorglowcolor = 9; ceilingglowcolor = 9;"
              : strstr(assignment, "fogdensity") ? "fadecolor = 9;"
                                                 : "",
              added[BLOCK_SECTOR]);
    int plane = strstr(assignment, "ceil") != NULL;
    const char *portal = hexen ? PRINT("special = 57; arg0 = 1; arg1 = 6; arg2 = %d;", plane) : "";
    sample_udmf map = {
        .name_space = hexen ? "zdoom" : "doom",
        .lines = {PRINT("special = %d; arg0 = 1; %s %s", hexen ? 12 : 2,
                        !hexen                              ? ""
                        : strstr(assignment, "playercross") ? "playeruse = true;"
                                                            : "playercross = true;",
                        added[BLOCK_LINE]),
                  PRINT("%s arg3 = %d;", portal, hexen),
                  PRINT("special = %d; arg0 = 3;", hexen ? 208 : 260), [6] = portal},
        .sides = {PRINT("texturemiddle = \"A\"; texturetop = \"A\"; %s", added[BLOCK_SIDE])},
        .sectors = {[1] = sector},
        .more = PRINT("thing { x = 64; y = 64; type = 3001; %s }", added[BLOCK_THING])};
    return load_map("a.wad", sample_udmf_wad(arena, &map));
}

// The comment names the key, so that both maps have the same setting.
static outcome load_without(block_kind kind, bool hexen, const char *key) {
    return load_key(kind, hexen, PRINT("/* %s */", key));
}

static const char *value_for(const udmf_key *key) {
    if (key->type == KEY_FLAG) return "true";
    if (key->type < KEY_FLAG) return strstr(key->name, "alpha") ? "0.5" : "3";
    return key->type == KEY_TEXT ? "\"3\"" : "\"OTHER\"";
}

FORMATS_TEST(listing, each_udmf_key_that_is_read_changes_the_map_or_is_listed) {
    for (int hexen = 0; hexen < 2; hexen++)
        for (block_kind kind = BLOCK_LINE; kind <= BLOCK_THING; kind++)
            for (const udmf_key *key = stoa__udmf_keys[kind]; key->name; key++) {
                // An export's own keys, indices, and what needs a special that Doom's numbers lack.
                if (!strncmp(key->name, "user_", 5) ||
                    has_word("v1 v2 sidefront sideback sector twosided", key->name) ||
                    (!hexen && kind == BLOCK_SECTOR &&
                     (strstr(key->name, "portal") || strstr(key->name, "alpha"))))
                    continue;
                const char *assignment = PRINT("%s = %s;", key->name, value_for(key));
                cr_expect_not(is_same(load_without(kind, hexen, key->name),
                                      load_key(kind, hexen, assignment)),
                              "%s passes in silence, with %s's numbers", assignment,
                              hexen ? "Hexen" : "Doom");
            }
}

// From the specifications of UDMF 1.1, ZDoom and dsda-doom: keys of one default, and another value.
static const struct {
    block_kind kind;
    const char *usual, *other, *keys;
} specified[] = {
    {BLOCK_LINE, "false", "true",
     "mapped passuse jumpover blockfloaters blocklandmonsters blockprojectiles blockuse blocksight "
     "blockhitscan missilecross playeruseback firstsideonly zoneboundary clipmidtex midtex3d "
     "midtex3dimpassible checkswitchrange transparent revealed noskywalls drawfullheight "
     "damagespecial deathspecial"},
    {BLOCK_LINE, "0", "2", "automapstyle health healthgroup"},
    {BLOCK_LINE, "\"translucent\"", "\"add\"", "renderstyle"},
    {BLOCK_LINE, "\"\"", "\"name\"", "arg0str"},
    {BLOCK_SIDE, "false", "true",
     "lightabsolute_top lightabsolute_mid lightabsolute_bottom lightfog smoothlighting clipmidtex "
     "nodecals nogradient_top useowncolors_mid"},
    {BLOCK_SIDE, "0", "2", "light_top light_mid light_bottom xscroll yscrollmid coloradd_top"},
    {BLOCK_SIDE, "16777215", "0", "uppercolor_top lowercolor_bottom"},
    {BLOCK_SECTOR, "false", "true",
     "silent noattack norespawn waterzone damagehazard damageterraineffect noskywalls "
     "portal_floor_blocksound"},
    {BLOCK_SECTOR, "0.0", "0.5",
     "desaturation floor_reflect ceiling_reflect xscrollfloor yscrollceiling xthrust"},
    {BLOCK_SECTOR, "0", "2", "leakiness healthfloor coloradd_walls"},
    {BLOCK_SECTOR, "0", "-5", "damageamount"},
    {BLOCK_SECTOR, "32", "8", "damageinterval"},
    {BLOCK_SECTOR, "0xffffff", "0", "color_floor color_walltop color_sprites"},
    {BLOCK_SECTOR, "\"None\"", "\"Fire\"", "damagetype"},
    {BLOCK_SECTOR, "\"\"", "\"A\"", "soundsequence floorterrain colormap skyfloor"},
    {BLOCK_THING, "false", "true",
     "dormant friend strifeally standing translucent invisible countsecret"},
    {BLOCK_THING, "0", "2", "conversation score pitch roll fillcolor"},
    {BLOCK_THING, "1.0", "0", "gravity health"},
    {BLOCK_THING, "-1", "0", "floatbobphase"},
};

FORMATS_TEST(listing, each_specified_udmf_key_is_used_or_unsupported_but_not_at_its_default) {
    for (size_t i = 0; i < sizeof specified / sizeof *specified; i++) {
        block_kind kind = specified[i].kind;
        char *keys = PRINT("%s", specified[i].keys);
        for (const char *key; (key = strsep(&keys, " "));) {
            outcome plain = load_without(kind, true, key);
            outcome usual = load_key(kind, true, PRINT("%s = %s;", key, specified[i].usual));
            outcome other = load_key(kind, true, PRINT("%s = %s;", key, specified[i].other));
            cr_expect(is_same(plain, usual), "%s = %s is its default", key, specified[i].usual);
            other.skipped = plain.skipped;
            cr_expect_not(is_same(plain, other), "%s passes in silence", key);
        }
    }
    outcome plain = load_without(BLOCK_THING, true, "");
    cr_expect(is_same(plain, load_key(BLOCK_THING, true, "class1 = true; skill16 = true;")));
    outcome noted = load_key(BLOCK_THING, true, "comment = \"a\"; user_a = 1; future = 0;");
    cr_expect(noted.unsupported == plain.unsupported && noted.skipped == plain.skipped + 3);
}

FORMATS_TEST(listing, each_flag_among_a_specials_arguments_is_used_or_listed) {
    static const char *const lines[] = {"special = 121; arg1", "special = 208; arg3",
                                        "special = 209; arg0 = 1; arg1",
                                        "special = 160; arg0 = 1; arg1 = 1; arg3 = 255; arg2"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        outcome plain = {0};
        for (int bit = 0; bit <= 0x800; bit = bit ? 2 * bit : 1) {
            sample_udmf map = {.lines = {[2] = PRINT("%s = %d;", lines[i], bit)}};
            outcome set = load_map("a.wad", sample_udmf_wad(arena, &map));
            if (!bit) plain = set;
            cr_expect_eq(is_same(plain, set), !bit, "%s = %d passes in silence", lines[i], bit);
        }
    }
}

// A reader that takes this finds a string in it, a section that it lists, or a fault.
#define NONSENSE "[default]\na = \"b\";\nThing 1 {\nspeed = 1\n"

static void try_lump(const char *path, sample map, outcome plain, bool is_ignored) {
    sample text = TEXT(NONSENSE);
    // In a WAD before the map's, where it can be a lump, and as a file after it.
    sample wad = sample_wad(arena, SAMPLE_FILES({path, text}));
    if (strlen(path) <= 8 && !strpbrk(path, "./"))
        cr_expect_eq(is_same(plain, load(SAMPLE_FILES({"a.wad", wad}, {"b.wad", map}), true)),
                     is_ignored, "the lump %s", path);
    cr_expect_eq(is_same(plain, load(SAMPLE_FILES({"b.wad", map}, {path, text}), true)), is_ignored,
                 "the file %s", path);
}

FORMATS_TEST(listing, each_lump_and_file_with_a_meaning_is_used_or_listed) {
    sample map = sample_udmf_wad(arena, &(sample_udmf){0});
    outcome plain = load(SAMPLE_FILES({"b.wad", map}), true);
    for (const lump_meaning *row = stoa__lump_meanings; row->name; row++) {
        const char *name = row->name;
        bool is_ignored = row->class == LUMP_IGNORED;
        if (!strcmp(name, "TEXTMAP")) continue;
        if (*name == '.') {
            try_lump(PRINT("more/a%s", name), map, plain, is_ignored);
        } else if (strchr(name, '/')) {
            try_lump(PRINT("%sa/b.png", name), map, plain, is_ignored);
        } else {
            try_lump(name, map, plain, is_ignored);
            try_lump(PRINT("%s.more.txt", name), map, plain, is_ignored);
        }
    }
}

FORMATS_TEST(listing, a_reject_table_is_listed_only_if_it_parts_neighbours) {
    for (int table = 0; table <= 2; table += 2) {
        sample_map map = sample_binary_map(arena, false, 0, 0);
        sample reject = {.arena = arena};
        sample_put(&reject, "b", table);
        sample wad = sample_wad(
            arena, SAMPLE_FILES({.name = "MAP01"}, {"THINGS", map.things}, {"LINEDEFS", map.lines},
                                {"SIDEDEFS", map.sides}, {"VERTEXES", map.vertices},
                                {"SECTORS", map.sectors}, {"REJECT", reject}));
        cr_expect_eq(load_map("a.wad", wad).unsupported, table != 0);
    }
}
