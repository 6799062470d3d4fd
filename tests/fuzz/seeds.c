// Small inputs that between them use every feature of each format.
#include "targets.h"

#include "require.h"
#include "sample_build.h"

static const sample_file *keep(stoa_arena *arena, const sample_file *seeds) {
    size_t count = 0;
    while (seeds[count++].name) continue;
    const sample_file *kept = stoa_arena_copy(arena, seeds, count, sizeof *seeds);
    TEST_REQUIRE(kept);
    return kept;
}

static sample binary_map(stoa_arena *arena, bool hexen, int special, int thing) {
    sample_map map = sample_binary_map(arena, hexen, special, 9);
    if (hexen)
        sample_put(&map.things, "hhhhhhhhi", 0, 128, 128, 8, 45, thing, 0x7e7, 0x100, 0x4040);
    return sample_map_wad(arena, "MAP01", map);
}

static sample scripted_map(stoa_arena *arena) {
    sample_map map = sample_binary_map(arena, true, 121, 0);
    sample code = {.arena = arena}, reject = code;
    sample_put(&code, "bbbbibbbbiii", 'A', 'C', 'S', 0, 32, 'S', 'P', 'T', 'R', 8, 1, 0);
    sample_put(&code, "ibbbbii", 8, 'A', 'C', 'S', 'e', 0, 0);
    sample_put(&reject, "b", 2);
    return sample_wad(arena,
                      SAMPLE_FILES({"MAP01", sample_text(arena, "[scripts]\n")},
                                   {"THINGS", map.things}, {"LINEDEFS", map.lines},
                                   {"SIDEDEFS", map.sides}, {"VERTEXES", map.vertices},
                                   {"SECTORS", map.sectors}, {"REJECT", reject}, {"BEHAVIOR", code},
                                   {"DECORATE", sample_text(arena, "// None.\n")}));
}

const sample_file *doom_map_seeds(stoa_arena *arena) {
    return keep(arena, SAMPLE_FILES({"door", binary_map(arena, false, 1, 0)},
                                    {"scripts", scripted_map(arena)},
                                    {"translucent", binary_map(arena, false, 260, 0)},
                                    {"sky", binary_map(arena, false, 271, 0)},
                                    {"slope", binary_map(arena, true, 181, 9502)},
                                    {"copy", binary_map(arena, true, 118, 9510)},
                                    {"portal", binary_map(arena, true, 156, 9800)},
                                    {"mirror", binary_map(arena, true, 182, 1504)}));
}

const sample_file *doom_art_seeds(stoa_arena *arena) {
    sample names = {.arena = arena}, textures = names, flat = names;
    sample_put(&names, "inn", 2, "PATCH", "FLAT");
    sample_put(&textures, "iinihhih", 1, 8, "WALL", 0, 8, 12, 0, 2);
    sample_put(&textures, "hhhihhhi", 0, 0, 0, 0, -2, 3, 1, 0);
    for (int i = 0; i < 64; i++) sample_put(&flat, "b", i);
    sample wad = sample_wad(
        arena, SAMPLE_FILES({"PLAYPAL", sample_palette(arena, false)}, {"PNAMES", names},
                            {"TEXTURE1", textures}, {"PATCH", sample_patch(arena, 1, 400)},
                            {.name = "F_START"}, {"FLAT", flat}, {.name = "F_END"},
                            {.name = "S_START"}, {"TROOA1", sample_patch(arena, 2, 3)},
                            {"TROOA2A8", sample_patch(arena, 3, 2)}, {.name = "S_END"}));
    return keep(arena, SAMPLE_FILES({"art", wad}));
}

const sample_file *udmf_seeds(stoa_arena *arena) {
    const sample_udmf slopes = {
        .lines = {"special = 181; arg0 = 1; arg1 = 2; id = 4; moreids = \"5 6\"; alpha = 0.5;",
                  "special = 118; arg0 = 1; arg4 = 5;", "special = 210; arg0 = 1;"},
        .sectors = {"floorplane_a = 0.6; floorplane_c = 0.8; floorplane_d = -4.0; special = 1089;",
                    "rotationfloor = 30.0; xscalefloor = 2.0; lightcolor = 0xff8000;"},
        .more = "thing { x = 8.0; y = 8.0; height = 9.0; type = 9500; arg0 = 4; }\n"
                "vertex { x = 300.0; y = 0.0; zfloor = 8.0; } sector { } sidedef { sector = 2; }\n"
                "linedef { v1 = 5; v2 = 4; sidefront = 8; } linedef { v1 = 4; v2 = 6; "
                "sidefront = 8; } linedef { v1 = 6; v2 = 5; sidefront = 8; } // A triangle.",
    };
    const sample_udmf links = {
        .lines = {[2] = "special = 156; arg0 = 3; arg2 = 2; arg3 = 1;",
                  [3] = "special = 182;",
                  [4] = "special = 12; arg0 = 1; playeruse = true;",
                  [5] = "id = 3;",
                  [6] =
                      "special = 135; arg0 = 1; arg1 = 8; playeruseback = true; anycross = true;"},
        .sides = {"offsetx = 3; scalex_bottom = 0.5; light = 9; user_rest_light = 0.5;"},
        .start = "user_sector = 0; user_components = \"{a: [1, \\\"b\\\"]}\";",
        .more = "/* Unknown. */ ee_compat = true; other { a = 1; } user_sky_up = \"A\";\n"
                "thing { x = 5.0; y = 5.0; type = 9999; special = 128; arg1 = 9; dormant = true; }"
                "thing { x = 9.0; y = 9.0; type = 9801; arg3 = 64; user_picture = \"A\"; }",
    };
    const sample_udmf storeys = {
        .lines =
            {[1] = "special = 57; arg0 = 1; arg1 = 6; arg3 = 1; user_portal = 1;",
             [2] = "special = 160; arg0 = 1; arg1 = 2; arg2 = 8; arg3 = 99; user_inverted = true;",
             [3] = "special = 209; arg0 = 1; arg1 = 10;",
             [4] = "special = 9;",
             [5] = "special = 57; arg1 = 1; arg2 = 3; arg3 = 1;",
             [6] = "special = 57; arg0 = 1; arg1 = 6; user_only_controls = true;"},
        .sides = {[3] = "texturebottom = \"WATERMAP\";"},
        .sectors = {"gravity = 0.5; user_slab = true;",
                    "alphafloor = 0.5; portal_floor_nopass = true; user_piece = true;"},
        .start = "user_sector = 0; user_slab = 1;",
    };
    const sample_udmf doom = {.name_space = "doom", .lines = {"special = 260; id = 1;"}};
    return keep(arena, SAMPLE_FILES({"slopes", sample_textmap(arena, &slopes)},
                                    {"links", sample_textmap(arena, &links)},
                                    {"storeys", sample_textmap(arena, &storeys)},
                                    {"doom", sample_textmap(arena, &doom)}));
}

const sample_file *definition_seeds(stoa_arena *arena) {
    sample text = sample_text(
        arena, "// Walls.\nTexture optional \"WALL\", 8, 6 { XScale 2.0 YScale 0.5 WorldPanning\n"
               "Patch P, 0, 0 Patch \"STARTAN2\", -1, 2 { FlipX FlipY Rotate 90 UseOffsets\n"
               "Alpha 0.5 Style Translucent Translation \"1:2=3:4\" } }\n"
               "WallTexture STARTAN2, 4, 4 { Graphic \"patches/P.lmp\", 0, 0 } /* Flats. */\n"
               "Flat FLAT, 2, 2 Sprite TROOA2A8, 3, 3 { Offset 1, 2 Patch P, 0, 0 }\n"
               "#include \"MAPINFO\" defaultmap { sky1 = \"A\" } map 1 \"One\" { sky1 = WALL, 0 }");
    return keep(arena, SAMPLE_FILES({"text", text}));
}

const sample_file *animdefs_seeds(stoa_arena *arena) {
    sample text = sample_text(
        arena, "; Hexen's.\nflat CEIL3_5 pic 1 tics 8 pic 2 rand 3 9 random\n"
               "texture optional STARTAN2 range WALL tics 2.5 oscillate allowdecals\n"
               "switch doom 1 STARTAN2 on sound lever pic STEP1 tics 4 pic WALL tics 0\n"
               "off sound switches/normbutn pic STARTAN2 tics 0 warp2 flat STEP1 1.5\n"
               "cameratexture CAMERA 64 64 fit 32 32\n$random lever { click }\nclick = DSCLICK\n");
    return keep(arena, SAMPLE_FILES({"text", text}));
}

const sample_file *game_info_seeds(stoa_arena *arena) {
    sample patch = sample_text(arena, "# A patch.\r\n[STRINGS]\r\nHUSTR_1 = One\\n\\\r\n  two\r\n"
                                      "[PARS]\npar 1 2 30\npar 7 90 # Seconds.\n");
    sample levels = sample_text(
        arena, "map MAP01 { levelname = \"One\" levelpic = A next = MAP02 nextsecret = MAP31\n"
               "partime = 30 intertext = \"a\", \"b\" intertextsecret = clear episode = clear\n"
               "episode = \"PIC\", \"First\", \"f\" endgame = true endcast = true endpic = B }\n"
               "map 2 lookup \"HUSTR_2\" { next = EndGameC par = 5 }");
    return keep(arena, SAMPLE_FILES({"patch", patch}, {"levels", levels}));
}

const sample_file *map_info_seeds(stoa_arena *arena) {
    sample braces = sample_text(
        arena,
        "include \"a\" gameinfo { a = 1 } defaultmap { cluster = 1 sky1 = A, 0.5 }\n"
        "map MAP01 lookup K { levelnum = 7 nointermission next = endgame { pic = B cast }\n"
        "specialaction = Fatso, Thing_Spawn, 1, 8, 64 bossaction = DoomImp, 23, 1 e1m8special }\n"
        "cluster 1 { entertext = \"a\\n\", \"\\c[red]b\" exittext = a exittextislump hub }\n"
        "clearepisodes episode MAP01 { name = \"One\" key = o noskillmenu }");
    sample lines = sample_text(arena, "map 1 \"One\"\nwarptrans 1\nnext 2\nmap07special\n"
                                      "clusterdef 1\nexittext lookup K ; Hexen's.\n");
    sample strings = sample_text(arena, "[enu default]\nK = \"a\\n\" \"\\cGb\";\n[fr] K = \"c\";");
    return keep(arena, SAMPLE_FILES({"braces", braces}, {"lines", lines}, {"strings", strings}));
}

const sample_file *build_seeds(stoa_arena *arena) {
    sample with_art = sample_grp(arena, SAMPLE_FILES({"A.MAP", sample_build_map(arena, 512, false)},
                                                     {"TILES000.ART", sample_tiles(arena)},
                                                     {"PALETTE.DAT", sample_palette(arena, true)}));
    sample bare = sample_grp(arena, SAMPLE_FILES({"A.MAP", sample_build_map(arena, -99, true)}));
    sample works = sample_grp(arena, SAMPLE_FILES({"A.MAP", sample_build_works(arena)}));
    return keep(arena, SAMPLE_FILES({"with_art", with_art}, {"bare", bare}, {"works", works}));
}

const sample_file *zip_seeds(stoa_arena *arena) {
    sample map = binary_map(arena, false, 0, 0), patch = sample_patch(arena, 1, 1);
    sample plain = sample_zip(arena, SAMPLE_FILES({"maps/MAP01.wad", map}, {.name = "textures/"},
                                                  {"textures\\a/../wall.png", patch}));
    sample enclosed = sample_zip(arena, SAMPLE_FILES({"top/a.WAD", map}, {"__MACOSX/a", patch},
                                                     {"top/sprites/TROOA0.lmp", patch}));
    return keep(arena, SAMPLE_FILES({"plain", plain}, {"enclosed", enclosed}));
}

const sample_file *yaml_level_seeds(stoa_arena *arena) {
    sample court = sample_text(
        arena,
        "version: 1\nseed: 3\nsky: {cube: dusk}\nambient: [0.1, 0, 0]\n"
        "sun: {color: [1, 1, 1], direction: [1, 0, -1]}\n"
        "templates: {post: {circle: {radius: 9, sides: 5}, solid: true, sides: [a, b]}}\nitems:\n"
        "- {box: [-99, -99, 99, 99], ceiling_texture: sky, tint: [1, 0.5, 1], items: [\n"
        "    {use: post, at: [-40, 0, 2], repeat: [{count: 2, step: [80, 0], turn: 9}]},\n"
        "    {polygon: [[0, 0], [30, 0], [0, 30]], floor: {from: 0, to: 16, step: 8}, turn: 30,\n"
        "     floor_slope: [0.25, 0], headroom: 70, edges: {all: {screen: c, blocks: true}}}]}\n"
        "- {start: 1, at: [-80, 0], height: 2}\n- {actor: a, components: {spin: {yaw: 3}}}\n");
    sample links = sample_text(
        arena,
        "items:\n- {name: a, box: [0, 0, 64, 64], walls: {name: w, offset: [1, 2], scale: 2},\n"
        "   edges: {east: {portal: [b, west]}, north: {mirror: true}}}\n"
        "- {name: b, layer: 1, box: [32, 0, 96, 64], floor: 200, ceiling: 300, light: 0.5}\n"
        "- {start: 1, in: b, at: [40, 8]}\n");
    sample slabs = sample_text(arena, "items:\n- {name: a, box: [0, 0, 64, 64], gravity: 0.5, "
                                      "water: {top: 8, name: w, damage: 1},\n"
                                      "   edges: {east: {portal: [a, west]}}}\n"
                                      "- {name: b, box: [32, 8, 96, 40], slab: {top: 64, bottom: "
                                      "60, top_slope: [0.1, 0], light: 0},\n"
                                      "   trigger: {action: lift, stretch: true}, edges: {west: "
                                      "{trigger: {action: floor, target: w}}}}\n"
                                      "- {start: 1, on: b, at: [40, 16]}\n");
    return keep(arena, SAMPLE_FILES({"court", court}, {"links", links}, {"slabs", slabs}));
}

const sample_file *sound_seeds(stoa_arena *arena) {
    sample mus = SAMPLE_MUS(arena, 0x40, 0, 19, 0x4f, 3, 200, 0x19, 0xc5, 100, 0xa9, 0xff, 0x81, 0,
                            0x30, 11, 0x50, 0x70, 0, 0x89, 0x45, 5, 0x60);
    return keep(arena, SAMPLE_FILES({"dmx", sample_dmx(arena, 440, 0.004)}, {"mus", mus}));
}

const sample_file *settings_seeds(stoa_arena *arena) {
    sample text =
        sample_text(arena, "version: 1\nvideo: {fov: 100, mipmaps: true, layout: wide}\n"
                           "sound:\nbindings:\n  fire: [key_100, W]\n  use: q\n  jump:\n");
    return keep(arena, SAMPLE_FILES({"text", text}));
}

const sample_file *console_seeds(stoa_arena *arena) {
    sample text = sample_text(arena, "\xef\xbb\xbf# Note\r\nhelp say\nsay \"a b\" Zo\t\nclear");
    return keep(arena, SAMPLE_FILES({"text", text}));
}
