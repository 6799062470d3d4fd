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
} stoa_plane;

// A region of the plan: any number of closed wall loops. Sectors may overlap.
typedef struct stoa_sector {
    stoa_plane floor, ceiling;
    float light;   // 0 to 1, which is Doom's 0 to 255. Dimmer sectors fade sooner with distance.
    stoa_rgb tint; // Colour of the light. Given all zero, a level takes white.
    uint32_t first_wall, wall_count;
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

// The part of a sector that changes in play.
typedef struct stoa_sector_state {
    float floor, ceiling; // In place of the planes' heights.
    float light;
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
} stoa_line_desc;

typedef struct stoa_level_desc {
    const stoa_sector *sectors; // They keep their numbers. first_wall and wall_count are ignored.
    uint32_t sector_count;
    const stoa_line_desc *lines;
    uint32_t line_count;
    const stoa_texture_name *textures; // textures[0] is texture 1.
    uint32_t texture_count;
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
const stoa_wall *stoa_level_walls(const stoa_level *level);
const stoa_wall_look *stoa_level_wall_looks(const stoa_level *level); // One for each wall.
const stoa_link *stoa_level_links(const stoa_level *level);
const uint32_t *stoa_level_portals(const stoa_level *level, uint32_t *count); // Their walls.

// The wall that the front of a line became, or STOA_NONE.
uint32_t stoa_level_front_wall(const stoa_level *level, uint32_t line);

// Textures are numbered from 1 to the count.
uint32_t stoa_level_texture_count(const stoa_level *level);
stoa_texture_name stoa_level_texture(const stoa_level *level, uint32_t number);

// The level as it was loaded, before anything has moved.
stoa_space stoa_level_at_rest(const stoa_level *level);

STOA_END_DECLS
