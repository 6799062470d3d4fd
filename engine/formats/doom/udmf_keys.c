// Keys that begin with user_ are ours: they carry what UDMF cannot say through an export. A key
// that is not here is listed, by what udmf_meanings.c says of it.
#include "doom/udmf_keys.h"

// A member's name cannot go in parentheses. NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
#define KEY(name, type, field) {name, type, offsetof(RECORD, field), 0}
#define FLAG(name, field, bit) {name, KEY_FLAG, offsetof(RECORD, field), bit}
#define COLOR(name, extra_name, color) KEY(name, KEY_INTEGER, color.packed), \
    KEY("user_" extra_name "_red", KEY_FLOAT, color.extra.r), \
    KEY("user_" extra_name "_green", KEY_FLOAT, color.extra.g), \
    KEY("user_" extra_name "_blue", KEY_FLOAT, color.extra.b)
// clang-format on

#define RECORD doom_vertex
static const udmf_key vertex_keys[] = {
    KEY("x", KEY_FLOAT, x),
    KEY("y", KEY_FLOAT, y),
    KEY("zfloor", KEY_FLOAT, floor),
    KEY("zceiling", KEY_FLOAT, ceiling),
    {0},
};

#undef RECORD
#define RECORD doom_line
static const udmf_key line_keys[] = {
    KEY("v1", KEY_INTEGER, start),
    KEY("v2", KEY_INTEGER, end),
    KEY("sidefront", KEY_INTEGER, front),
    KEY("sideback", KEY_INTEGER, back),
    KEY("id", KEY_INTEGER, id),
    KEY("moreids", KEY_TEXT, more_ids),
    KEY("special", KEY_INTEGER, special),
    KEY("arg0", KEY_INTEGER, args[0]),
    KEY("arg0str", KEY_TEXT, script_name),
    KEY("arg1", KEY_INTEGER, args[1]),
    KEY("arg2", KEY_INTEGER, args[2]),
    KEY("arg3", KEY_INTEGER, args[3]),
    KEY("arg4", KEY_INTEGER, args[4]),
    KEY("alpha", KEY_FLOAT, alpha),
    KEY("user_portal_rise", KEY_FLOAT, portal_rise),
    KEY("user_alpha_rest", KEY_FLOAT, alpha_rest),
    KEY("user_portal", KEY_INTEGER, portal_number),
    FLAG("user_inverted", flags, LINE_INVERTS_SLAB),
    FLAG("user_only_controls", flags, LINE_ONLY_CONTROLS),
    FLAG("twosided", flags, LINE_TWO_SIDED),
    FLAG("blocking", flags, LINE_BLOCKS),
    FLAG("blockplayers", blocks, STOA_WALL_BLOCKS_PLAYERS),
    FLAG("blocklandmonsters", blocks, STOA_WALL_BLOCKS_WALKERS),
    FLAG("blockfloaters", blocks, STOA_WALL_BLOCKS_FLIERS),
    FLAG("blockprojectiles", blocks, STOA_WALL_BLOCKS_PROJECTILES),
    FLAG("blockhitscan", blocks, STOA_WALL_BLOCKS_HITSCAN),
    FLAG("blocksight", blocks, STOA_WALL_BLOCKS_SIGHT),
    FLAG("blockuse", blocks, STOA_WALL_BLOCKS_USE),
    FLAG("blockeverything", blocks, STOA_WALL_BLOCKS_EVERYTHING),
    FLAG("blockmonsters", flags, LINE_BLOCKS_MONSTERS),
    FLAG("user_blocks_noise", blocks, STOA_WALL_BLOCKS_NOISE),
    FLAG("blocksound", flags, LINE_BLOCKS_SOUND),
    FLAG("dontpegtop", flags, LINE_UPPER_UNPEGGED),
    FLAG("dontpegbottom", flags, LINE_LOWER_UNPEGGED),
    FLAG("wrapmidtex", flags, LINE_WRAPS_MIDDLE),
    FLAG("translucent", flags, LINE_TRANSLUCENT),
    FLAG("secret", flags, LINE_SECRET),
    FLAG("dontdraw", flags, LINE_UNMAPPED),
    FLAG("mapped", flags, LINE_MAPPED),
    FLAG("playercross", activation, STOA_WHEN_CROSSED),
    FLAG("passuse", activation, ACTIVATION_PASSES_USE),
    FLAG("anycross", activation, STOA_WHEN_CROSSED | MONSTER_CROSSES | OBJECT_CROSSES),
    FLAG("missilecross", activation, MISSILE_CROSSES),
    FLAG("monstercross", activation, MONSTER_CROSSES),
    FLAG("playeruse", activation, STOA_WHEN_USED),
    FLAG("playeruseback", activation, PLAYER_USES_BACK),
    FLAG("monsteruse", activation, MONSTER_USES),
    FLAG("impact", activation, STOA_WHEN_SHOT),
    FLAG("playerpush", activation, STOA_WHEN_BUMPED),
    FLAG("monsterpush", activation, MONSTER_BUMPS),
    FLAG("monsteractivate", activation, MONSTERS_TOO),
    FLAG("repeatspecial", activation, ACTIVATION_REPEATS),
    FLAG("firstsideonly", activation, ACTIVATION_FRONT_ONLY),
    FLAG("checkswitchrange", activation, ACTIVATION_CHECKS_HEIGHT),
    KEY("locknumber", KEY_INTEGER, lock),
    KEY("user_triggers", KEY_TEXT, triggers),
    KEY("user_special", KEY_TEXT, exported_special),
    {0},
};

#define PART_KEYS(name, suffix, part)                                                              \
    KEY("texture" name, KEY_WALL_TEXTURE, part.texture),                                           \
        KEY("offsetx_" suffix, KEY_FLOAT, part.offset.x),                                          \
        KEY("offsety_" suffix, KEY_FLOAT, part.offset.y),                                          \
        KEY("scalex_" suffix, KEY_FLOAT, part.scale.x),                                            \
        KEY("scaley_" suffix, KEY_FLOAT, part.scale.y)

#undef RECORD
#define RECORD doom_side
static const udmf_key side_keys[] = {
    KEY("sector", KEY_INTEGER, sector),
    KEY("offsetx", KEY_FLOAT, offset.x),
    KEY("offsety", KEY_FLOAT, offset.y),
    PART_KEYS("top", "top", upper),
    PART_KEYS("middle", "mid", middle),
    PART_KEYS("bottom", "bottom", lower),
    KEY("light", KEY_FLOAT, light),
    FLAG("lightabsolute", flags, SURFACE_LIGHT_ABSOLUTE),
    FLAG("nofakecontrast", flags, SURFACE_NO_FAKE_CONTRAST),
    FLAG("wrapmidtex", flags, SURFACE_WRAPS_MIDDLE),
    FLAG("user_top_in_sky", flags, SURFACE_UPPER_IN_SKY),
    {0},
};

#define PLANE_KEYS(plane)                                                                          \
    KEY("height" #plane, KEY_FLOAT, plane.height), KEY("texture" #plane, KEY_FLAT, plane.texture), \
        KEY("xpanning" #plane, KEY_FLOAT, plane.panning.x),                                        \
        KEY("ypanning" #plane, KEY_FLOAT, plane.panning.y),                                        \
        KEY("xscale" #plane, KEY_FLOAT, plane.scale.x),                                            \
        KEY("yscale" #plane, KEY_FLOAT, plane.scale.y),                                            \
        KEY("rotation" #plane, KEY_FLOAT, plane.rotation),                                         \
        KEY("light" #plane, KEY_FLOAT, plane.light),                                               \
        FLAG("light" #plane "absolute", plane.flags, SURFACE_LIGHT_ABSOLUTE),                      \
        KEY(#plane "plane_a", KEY_DOUBLE, plane.a), KEY(#plane "plane_b", KEY_DOUBLE, plane.b),    \
        KEY(#plane "plane_c", KEY_DOUBLE, plane.c), KEY(#plane "plane_d", KEY_DOUBLE, plane.d),    \
        COLOR(#plane "glowcolor", #plane "glow", plane.glow),                                      \
        KEY(#plane "glowheight", KEY_FLOAT, plane.glow_height),                                    \
        KEY("user_sky" #plane, KEY_INTEGER, plane.sky_number)

#define PORTAL_KEYS(name, plane)                                                                   \
    KEY("alpha" #plane, KEY_FLOAT, plane.alpha),                                                   \
        FLAG("portal_" name "_nopass", plane.flags, SURFACE_PORTAL_BLOCKS),                        \
        FLAG("portal_" name "_norender", plane.flags, SURFACE_PORTAL_UNSEEN),                      \
        FLAG("portal_" name "_disabled", plane.flags, SURFACE_PORTAL_DISABLED)

#undef RECORD
#define RECORD doom_sector
static const udmf_key sector_keys[] = {
    PLANE_KEYS(floor),
    PLANE_KEYS(ceiling),
    KEY("lightlevel", KEY_FLOAT, light),
    COLOR("lightcolor", "extra", color),
    KEY("special", KEY_INTEGER, special),
    KEY("id", KEY_INTEGER, tag),
    KEY("moreids", KEY_TEXT, more_tags),
    KEY("damageamount", KEY_INTEGER, damage),
    COLOR("fadecolor", "fade", fade),
    KEY("fogdensity", KEY_FLOAT, fog_density),
    KEY("gravity", KEY_FLOAT, gravity),
    KEY("frictionfactor", KEY_FLOAT, friction_factor),
    PORTAL_KEYS("floor", floor),
    PORTAL_KEYS("ceil", ceiling),
    FLAG("user_piece", exported_flags, STOA_SECTOR_PIECE),
    FLAG("user_slab", exported_flags, STOA_SECTOR_SLAB),
    {0},
};

#undef RECORD
#define RECORD doom_thing
static const udmf_key thing_keys[] = {
    KEY("x", KEY_FLOAT, x),
    KEY("y", KEY_FLOAT, y),
    KEY("height", KEY_FLOAT, height),
    KEY("angle", KEY_FLOAT, angle),
    KEY("scale", KEY_FLOAT, scale),
    KEY("scalex", KEY_FLOAT, look.scale_x),
    KEY("scaley", KEY_FLOAT, look.scale_y),
    KEY("alpha", KEY_FLOAT, look.alpha),
    KEY("renderstyle", KEY_TEXT, look.style),
    KEY("user_alignment", KEY_INTEGER, look.alignment),
    KEY("user_stretch_x", KEY_FLOAT, look.stretch.x),
    KEY("user_stretch_y", KEY_FLOAT, look.stretch.y),
    KEY("user_size_x", KEY_FLOAT, look.size.x),
    KEY("user_size_y", KEY_FLOAT, look.size.y),
    KEY("user_origin_x", KEY_FLOAT, look.origin.x),
    KEY("user_origin_y", KEY_FLOAT, look.origin.y),
    KEY("user_light", KEY_FLOAT, look.light),
    KEY("user_radius", KEY_FLOAT, look.radius),
    FLAG("user_flip_x", look.flags, LOOK_FLIP_X),
    FLAG("user_flip_y", look.flags, LOOK_FLIP_Y),
    FLAG("user_centered", look.flags, LOOK_CENTERED),
    FLAG("user_one_sided", look.flags, LOOK_ONE_SIDED),
    FLAG("user_glows", look.flags, LOOK_GLOWS),
    FLAG("user_decal", look.flags, LOOK_DECAL),
    FLAG("user_blocks_bodies", look.flags, LOOK_BLOCKS_BODIES),
    FLAG("user_blocks_shots", look.flags, LOOK_BLOCKS_SHOTS),
    KEY("type", KEY_INTEGER, type),
    KEY("id", KEY_INTEGER, id),
    KEY("special", KEY_INTEGER, special),
    KEY("arg0", KEY_FLOAT, args[0]),
    KEY("arg1", KEY_FLOAT, args[1]),
    KEY("arg2", KEY_FLOAT, args[2]),
    KEY("arg3", KEY_FLOAT, args[3]),
    KEY("arg4", KEY_FLOAT, args[4]),
    FLAG("skill1", skills, 1 << 0),
    FLAG("skill2", skills, 1 << 1),
    FLAG("skill3", skills, 1 << 2),
    FLAG("skill4", skills, 1 << 3),
    FLAG("skill5", skills, 1 << 4),
    FLAG("single", flags, STOA_THING_SINGLE),
    FLAG("coop", flags, STOA_THING_COOP),
    FLAG("dm", flags, STOA_THING_DEATHMATCH),
    FLAG("friend", flags, STOA_THING_FRIENDLY),
    FLAG("ambush", flags, STOA_THING_AMBUSH),
    FLAG("dormant", flags, STOA_THING_DORMANT),
    KEY("user_actor", KEY_TEXT, actor),
    KEY("user_picture", KEY_TEXT, picture),
    KEY("user_components", KEY_TEXT, components),
    KEY("user_name", KEY_TEXT, label),
    KEY("user_shape", KEY_TEXT, shape),
    FLAG("user_solid", marks_solid, 1),
    KEY("user_sector", KEY_INTEGER, sector),
    KEY("user_slab", KEY_INTEGER, slab),
    FLAG("user_rides_floor", flags, STOA_THING_RIDES_FLOOR),
    FLAG("user_in_storey", flags, STOA_THING_IN_STOREY),
    {0},
};

#undef RECORD
#define RECORD doom_sky
static const udmf_key sky_keys[] = {
    KEY("panorama", KEY_TEXT, panorama),
    KEY("east", KEY_TEXT, cube[0]),
    KEY("north", KEY_TEXT, cube[1]),
    KEY("west", KEY_TEXT, cube[2]),
    KEY("south", KEY_TEXT, cube[3]),
    KEY("up", KEY_TEXT, cube[4]),
    KEY("down", KEY_TEXT, cube[5]),
    KEY("offsetx", KEY_FLOAT, offset.x),
    KEY("offsety", KEY_FLOAT, offset.y),
    KEY("scrollx", KEY_FLOAT, scroll.x),
    KEY("scrolly", KEY_FLOAT, scroll.y),
    FLAG("flipped", flags, SKY_FLIPPED),
    FLAG("centered", flags, SKY_CENTERED),
    KEY("line", KEY_INTEGER, line),
    {0},
};

#undef RECORD
#define RECORD udmf_globals
static const udmf_key global_keys[] = {
    KEY("namespace", KEY_TEXT, name_space),
    KEY("user_triggers", KEY_TEXT, triggers),
    KEY("user_ambient_red", KEY_FLOAT, ambient.r),
    KEY("user_ambient_green", KEY_FLOAT, ambient.g),
    KEY("user_ambient_blue", KEY_FLOAT, ambient.b),
    KEY("user_sun_red", KEY_FLOAT, sun.r),
    KEY("user_sun_green", KEY_FLOAT, sun.g),
    KEY("user_sun_blue", KEY_FLOAT, sun.b),
    KEY("user_sun_x", KEY_FLOAT, sun_direction.x),
    KEY("user_sun_y", KEY_FLOAT, sun_direction.y),
    KEY("user_sun_z", KEY_FLOAT, sun_direction.z),
    KEY("user_sky_east", KEY_TEXT, cube[0]),
    KEY("user_sky_north", KEY_TEXT, cube[1]),
    KEY("user_sky_west", KEY_TEXT, cube[2]),
    KEY("user_sky_south", KEY_TEXT, cube[3]),
    KEY("user_sky_up", KEY_TEXT, cube[4]),
    KEY("user_sky_down", KEY_TEXT, cube[5]),
    FLAG("user_doom_rules", has_doom_rules, 1),
    {0},
};

// NOLINTEND(bugprone-macro-parentheses)

const udmf_key *const stoa__udmf_keys[BLOCK_KINDS] = {
    vertex_keys, line_keys, side_keys, sector_keys, thing_keys, sky_keys, global_keys,
};
