// The one model of a level that every format reads into. A level never changes once it is made,
// so any thread may read it.
#pragma once

#include <stoa/error.h>
#include <stoa/linkage.h>
#include <stoa/vector.h>

#include <stdint.h>

STOA_BEGIN_DECLS

// In place of a sector, wall or link index: there is none.
#define STOA_NONE UINT32_MAX

// The most sectors, lines or textures in a level.
#define STOA_LEVEL_MAX_COUNT 4000000

// How far from the origin a corner or a height may be. Floats there are 1/128 of a unit apart.
#define STOA_LEVEL_MAX_COORDINATE 131072

typedef struct stoa_level stoa_level;

// A rectangle of the plan, edges included.
typedef struct stoa_box {
    stoa_vec2 low, high;
} stoa_box;

// A level refers to its textures by number, from 1; 0 is no texture.
typedef struct stoa_texture_name {
    const char *name;
    bool flat; // Meant for floors and ceilings. Doom packs may have a wall texture of this name.
} stoa_texture_name;

// A floor or ceiling. At (x, y) it lies at height + intercept + slope.x * x + slope.y * y.
typedef struct stoa_plane {
    float height;    // As loaded. Wall textures hang from this, whatever the slope.
    float intercept; // 0 without a slope.
    stoa_vec2 slope;
    uint32_t texture;
    bool sky; // Shows the sky in place of a texture.
    // The texture at (x, y) is (u_axis . (x, y), v_axis . (x, y)) + offset, in map units of the
    // texture. With both axes zero, a level takes (1, 0) and (0, -1): north is up.
    stoa_vec2 u_axis, v_axis, offset;
    float light; // Added to the sector's.
    // The plane portal that it belongs to, from 1. Its texture then shows only by its `opacity`, or
    // where nothing lies beyond.
    uint32_t portal;
    float opacity;
    // Light that it casts on itself, and on the walls and things of its sector. It fades to nothing
    // over glow_reach map units of height, and without a reach there is none.
    stoa_rgb glow;
    float glow_reach;
    uint32_t sky_number; // With `sky`: 0 is the map's `sky`, and its `more_skies` are from 1.
} stoa_plane;

// The bounds that readers keep a sector's gravity within. The least stands for none.
#define STOA_LEAST_GRAVITY 1e-9f
#define STOA_MOST_GRAVITY 100

typedef enum stoa_sector_flags {
    // A piece of the sector before it, which slabs have cut. Pieces move and change as one.
    STOA_SECTOR_PIECE = 1 << 0,
    // The control sector of inverted slabs, which stands for them. Movers keep its thickness, and
    // take their goals from around those slabs.
    STOA_SECTOR_SLAB = 1 << 1,
} stoa_sector_flags;

// A region of the plan: any number of closed wall loops. Sectors may overlap.
typedef struct stoa_sector {
    stoa_plane floor, ceiling;
    float light;   // 0 to 1, which is Doom's 0 to 255. Dimmer sectors fade sooner with distance.
    stoa_rgb tint; // Colour of the light. Given all zero, a level takes white.
    uint32_t first_wall, wall_count;
    uint32_t first_slab, slab_count; // Among stoa_level_slabs.
    uint32_t group; // The wall group, from 1, that carries its planes and what stands on them.
    float gravity;  // Times the usual; 0 means 1.
    stoa_rgb fog;
    float fog_distance; // Map units at which half of a surface's colour is fog; 0 is clear air.
    uint32_t flags;     // stoa_sector_flags
} stoa_sector;

// The height at which row 0 of a wall texture hangs.
typedef enum stoa_anchor {
    STOA_ANCHOR_CEILING,
    STOA_ANCHOR_FLOOR,
    STOA_ANCHOR_CEILING_BEHIND,
    STOA_ANCHOR_FLOOR_BEHIND,
} stoa_anchor;

// The texture of one part of a wall. In map units of the texture, which repeats,
//   u = offset.x + scale.x * (distance from the wall's start)
//   v = offset.y + scale.y * (anchor height - z)
// The middle part of an opening is see-through and shows once: it hangs from the lower of the two
// ceilings or, with a floor anchor, stands on the higher of the two floors.
typedef struct stoa_wall_part {
    uint32_t texture; // With none, the plane behind shows through an upper or lower part.
    stoa_anchor anchor;
    stoa_vec2 offset;
    stoa_vec2 scale; // Given 0, a level takes 1. Negative flips.
} stoa_wall_part;

typedef enum stoa_wall_flags {
    STOA_WALL_BLOCKS = 1 << 0,          // An opening that stops every body,
    STOA_WALL_BLOCKS_MONSTERS = 1 << 1, // or only monsters.
    STOA_WALL_REPEAT_MIDDLE = 1 << 2,   // The see-through middle part fills the opening.
    STOA_WALL_MIRROR = 1 << 3,
    STOA_WALL_MENDED = 1 << 4,    // Not in the source: added to close its sector.
    STOA_WALL_MUFFLES = 1 << 5,   // A noise passes one such opening, but not two.
    STOA_WALL_DISGUISED = 1 << 6, // A player's map shows it as solid,
    STOA_WALL_UNMAPPED = 1 << 7,  // or not at all.
    STOA_WALL_HORIZON = 1 << 8,   // A solid wall past which the floor and ceiling seem to go on.
    STOA_WALL_MOVES = 1 << 9,     // Set by the level: stoa_space_wall says where it is now.
    STOA_WALL_COPY = 1 << 10,     // Set by the level: see stoa_wall_group's `roams`.
    // Like the first two, each of these makes an opening stop one kind of thing.
    STOA_WALL_BLOCKS_PLAYERS = 1 << 11,
    STOA_WALL_BLOCKS_WALKERS = 1 << 12, // Monsters that do not fly.
    STOA_WALL_BLOCKS_FLIERS = 1 << 13,
    STOA_WALL_BLOCKS_PROJECTILES = 1 << 14,
    STOA_WALL_BLOCKS_HITSCAN = 1 << 15,
    STOA_WALL_BLOCKS_SIGHT = 1 << 16, // That of monsters and blasts. It is still drawn as open.
    STOA_WALL_BLOCKS_USE = 1 << 17,
    STOA_WALL_BLOCKS_NOISE = 1 << 18,
    STOA_WALL_SELF_REFERENCING = 1 << 19, // Neither sight nor a mover takes note of its step.
    STOA_WALL_MAPPED = 1 << 20,           // A player's map shows it before it has been seen.
    STOA_WALL_BLOCKS_EVERYTHING = STOA_WALL_BLOCKS | STOA_WALL_BLOCKS_PROJECTILES |
                                  STOA_WALL_BLOCKS_HITSCAN | STOA_WALL_BLOCKS_SIGHT |
                                  STOA_WALL_BLOCKS_USE,
} stoa_wall_flags;

// What one side of a line looks like.
typedef struct stoa_wall_look {
    stoa_wall_part upper, middle, lower;
    float light;        // Added to the sector's.
    float translucency; // Of a see-through middle part: 0 is opaque.
} stoa_wall_look;

// One side of a line. Seen from its sector, start is on the left. A sector's walls are consecutive
// and in loop order, and joined walls have bit-identical ends.
typedef struct stoa_wall {
    stoa_vec2 start, end;
    uint32_t sector;
    uint32_t behind; // The sector through the opening or portal; STOA_NONE if solid or a mirror.
    uint32_t twin;   // The wall of that sector that leads back here, or STOA_NONE.
    uint32_t link;   // For a mirror or a portal, its index in stoa_level_links; else STOA_NONE.
    uint32_t line;   // The line that it came from, or STOA_NONE.
    uint32_t flags;  // stoa_wall_flags
} stoa_wall;

// Takes a point that has gone through a mirror or a portal to where it comes out:
// (xx * x + xy * y + dx, yx * x + yy * y + dy, z + dz). It turns or reflects, and never scales.
typedef struct stoa_link {
    double xx, xy, yx, yy, dx, dy, dz;
} stoa_link;

typedef enum stoa_slab_flags {
    STOA_SLAB_PASSABLE = 1 << 0, // Bodies go through it,
    STOA_SLAB_WATER = 1 << 1,    // and swim in it.
    STOA_SLAB_SEE_THROUGH = 1 << 2,
    STOA_SLAB_SHOOT_THROUGH = 1 << 3,
    STOA_SLAB_INVISIBLE = 1 << 4,    // It has no surfaces, but may still change the light.
    STOA_SLAB_LIGHTS_BELOW = 1 << 5, // Its light also fills the room under it.
    STOA_SLAB_WALL_SIDES = 1 << 6,   // Its sides take the upper texture of the wall, or the lower.
    STOA_SLAB_INVERTED = 1 << 7,     // The control sector's floor is its top.
    STOA_SLAB_THIN = 1 << 8,         // The control sector's ceiling is both its top and its bottom.
    // Boom's deep water. The sector's floor and ceiling are drawn at the control sector's heights.
    // An eye beyond either of them sees the control sector's textures and light. It is the space
    // below the false floor that counts as the slab, and it never stops anything.
    STOA_SLAB_FALSE_PLANES = 1 << 9,
    STOA_SLAB_DECK = 1 << 10, // It stands for a floor, so a map's things are put on it.
    // With that, hitscans go by the false planes too, wherever those leave more room.
    STOA_SLAB_ILLUSION = 1 << 15,
    STOA_SLAB_LIQUID =
        STOA_SLAB_PASSABLE | STOA_SLAB_WATER | STOA_SLAB_SEE_THROUGH | STOA_SLAB_SHOOT_THROUGH,
} stoa_slab_flags;

// The most slabs in one sector.
#define STOA_MAX_SLABS_IN_SECTOR 64

// A layer of rock or water across the whole of a sector: a 3D floor. It cuts the sector into
// storeys. Its top is the ceiling of its control sector and its underside is that sector's floor,
// so it moves when they do. That sector's light, tint and fog fill it, and it needs no walls.
typedef struct stoa_slab {
    uint32_t sector, control;
    uint32_t flags;      // stoa_slab_flags
    stoa_wall_part side; // Row 0 hangs from its top, whatever the anchor.
    float translucency;  // 0 is opaque.
    // With these it roams: it lies only within a loop of lines, less the loops that follow, in
    // every sector that they reach. They are two-sided, anticlockwise and of its control sector's
    // group, which roams. None may lie exactly along a still line.
    uint32_t first_line, line_count, hole_line_count;
} stoa_slab;

// Joins the floors that name it to the ceilings that do. The two should cover the same area.
typedef struct stoa_plane_portal {
    stoa_vec3 shift; // Added to a point that goes down through it.
    bool is_solid;   // It is only seen through.
} stoa_plane_portal;

// Corners that move as one. They turn about the pivot, and are then shifted. A wall with one end in
// the group stretches. Its sectors must stay within the one around them, but its slabs may roam.
typedef struct stoa_wall_group {
    uint32_t sector; // Its state holds the group's pose. It needs no walls, and serves one group.
    stoa_vec2 pivot;
    // The bounds of its travel, which include its place at rest. Beyond them it may be overlooked.
    stoa_box shifts;
    float least_turn, most_turn; // Degrees; 360 or more apart for one that goes round.
    // Its loops of walls, and its slabs, may cross from sector to sector, as a polyobject does.
    // Each sector that they can reach gets a copy of them.
    bool roams;
    bool keeps_clear; // It stops short of the other lines of the sector around it.
} stoa_wall_group;

// The part of a sector that changes in play.
typedef struct stoa_sector_state {
    float floor, ceiling; // In place of the planes' heights.
    float light;
    stoa_vec2 shift; // The pose of the wall group that names this sector.
    float turn;      // Degrees.
    float gravity;   // Unless 0, in place of the sector's own.
} stoa_sector_state;

// A level at one moment.
typedef struct stoa_space {
    const stoa_level *level;
    const stoa_sector_state *sectors; // One for each sector.
} stoa_space;

typedef struct stoa_side_desc {
    uint32_t sector;
    stoa_wall_look look;
} stoa_side_desc;

typedef struct stoa_line_desc {
    stoa_vec2 start, end;
    stoa_side_desc front; // On the right, going from start to end.
    stoa_side_desc back;  // Ignored unless two_sided.
    bool two_sided;
    uint32_t flags; // stoa_wall_flags. Only the front can be a mirror.
    bool portal;    // The front leads out of the front of portal_line, portal_rise units higher.
    uint32_t portal_line; // At least as long as this one, whose start comes out at its end.
    float portal_rise;
    // The wall groups, from 1, that move its ends. A mirror or a portal cannot move.
    uint32_t start_group, end_group;
} stoa_line_desc;

typedef struct stoa_level_desc {
    const stoa_sector *sectors; // They keep their numbers. Their walls and slabs are filled in.
    uint32_t sector_count;
    const stoa_line_desc *lines;
    uint32_t line_count;
    const stoa_texture_name *textures; // textures[0] is texture 1.
    uint32_t texture_count;
    const stoa_slab *slabs; // In any order.
    uint32_t slab_count;
    const stoa_plane_portal *plane_portals; // plane_portals[0] is portal 1.
    uint32_t plane_portal_count;
    const stoa_wall_group *groups; // groups[0] is group 1.
    uint32_t group_count;
} stoa_level_desc;

// Copies desc and mends what it can, so that every sector with walls is closed. On failure, fills
// err and returns NULL.
stoa_level *stoa_level_create(const stoa_level_desc *desc, stoa_error *err);
void stoa_level_destroy(stoa_level *level);

// Differs between any two levels that differ. Never 0.
uint64_t stoa_level_fingerprint(const stoa_level *level);

// The arrays live as long as the level.
uint32_t stoa_level_sector_count(const stoa_level *level);
const stoa_sector *stoa_level_sectors(const stoa_level *level);
uint32_t stoa_level_wall_count(const stoa_level *level);
const stoa_wall *stoa_level_walls(const stoa_level *level); // At rest; see stoa_space_wall.
const stoa_wall_look *stoa_level_wall_looks(const stoa_level *level); // One for each wall.
const stoa_link *stoa_level_links(const stoa_level *level);
const uint32_t *stoa_level_portals(const stoa_level *level, uint32_t *count); // Their walls.
const stoa_slab *stoa_level_slabs(const stoa_level *level, uint32_t *count);  // By sector.
const stoa_plane_portal *stoa_level_plane_portals(const stoa_level *level, uint32_t *count);
const stoa_wall_group *stoa_level_groups(const stoa_level *level, uint32_t *count);

// The sectors that have a slab of this control sector.
const uint32_t *stoa_level_slab_sectors(const stoa_level *level, uint32_t control, uint32_t *count);

// The walls that have an end in a group, which is numbered from 1. They are in order.
const uint32_t *stoa_level_group_walls(const stoa_level *level, uint32_t group, uint32_t *count);

// The group that moves a wall's start or its end, or 0.
uint32_t stoa_level_wall_group(const stoa_level *level, uint32_t wall, bool end);

// The wall that the front of a line became, or STOA_NONE.
uint32_t stoa_level_front_wall(const stoa_level *level, uint32_t line);

// Textures are numbered from 1 to the count.
uint32_t stoa_level_texture_count(const stoa_level *level);
stoa_texture_name stoa_level_texture(const stoa_level *level, uint32_t number);

// The level as it was loaded, before anything has moved.
stoa_space stoa_level_at_rest(const stoa_level *level);

STOA_END_DECLS
