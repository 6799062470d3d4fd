// The pictures of a stack of packs, by name, in any letter case. Each is decoded when first asked
// for and then kept, so ask before rendering. One thread asks at a time; what it is given never
// changes, lives as long as the library, and may be read by any thread.
//
// Any name of a texture or a sprite may end in a palette swap, as "TILE0042@5" or "TROO@green" do:
// a number among the tables of Build's LOOKUP.DAT, or the name of a file in a pack's palettes/. The
// colours are changed once, as the picture is decoded.
#pragma once

#include <stoa/color_filter.h>
#include <stoa/linkage.h>
#include <stoa/map.h>
#include <stoa/packs.h>
#include <stoa/texture.h>

STOA_BEGIN_DECLS

typedef struct stoa_art stoa_art;

// Borrows packs, which must not change meanwhile. On failure, fills err and returns NULL.
stoa_art *stoa_art_create(stoa_packs *packs, stoa_error *err);
void stoa_art_destroy(stoa_art *art);

// Finds a texture by name, as "textures/NAME.png" or a WAD's, or any image by its path. If it is
// missing or broken, fills err and returns NULL.
const stoa_texture *stoa_art_texture(stoa_art *art, stoa_texture_name name, stoa_error *err);

// Finds the pose of a sprite, such as "TROO", in a frame from 'A', as "sprites/TROOA1.png" or a
// WAD's. A sprite's name may have any length. An image with no origin of its own stands on the
// middle of its bottom edge. If the pose is missing or broken, fills err and returns NULL.
const stoa_sprite_pose *stoa_art_sprite(stoa_art *art, const char *sprite, char frame,
                                        stoa_error *err);

// Finds a pose by one name: a sprite and a frame, as in "TROOA" or "TROOA@green", or else a
// texture, which looks the same from all sides. If there is none, fills err and returns NULL.
const stoa_sprite_pose *stoa_art_pose(stoa_art *art, const char *name, stoa_error *err);

// A texture of a level that shows others in turn.
typedef struct stoa_texture_animation {
    uint32_t texture;
    const stoa_texture *const *frames;
    uint32_t frame_count, first_frame;
    uint32_t tics; // That each frame lasts, in 35ths of a second at any tick rate.
    // In place of `tics`, for frames of unequal lengths: the tic at which each one ends.
    const uint64_t *ends;
} stoa_texture_animation;

// What a switch shows as it is pressed, up to its other face, and as it springs back. Each is shown
// once, and has `ends` unless it has no frames.
typedef struct stoa_switch_frames {
    stoa_texture_animation pressing, releasing;
} stoa_switch_frames;

// What stands for one of a map's `color_maps`.
typedef struct stoa_color_map_art {
    stoa_color_filter under, between, over;
} stoa_color_map_art;

// The pictures of one of a map's `more_skies`.
typedef struct stoa_sky_art {
    const stoa_texture *panorama; // Never NULL.
    const stoa_texture *cube[6];
} stoa_sky_art;

// All that a scene needs to show a map.
typedef struct stoa_map_art {
    const stoa_texture *const *textures; // By the level's texture numbers; none is NULL.
    const stoa_texture *panorama;        // Never NULL.
    const stoa_texture *cube[6];         // All NULL unless the map has a cube sky.
    // By thing: the picture of a decoration, and NULL for any other.
    const stoa_sprite_pose *const *decorations;
    const stoa_texture *const *pressed; // By texture: the other face of a switch, or NULL.
    const stoa_texture_animation *animations;
    uint32_t animation_count;
    const stoa_sky_art *more_skies;
    const stoa_switch_frames *switch_frames; // By texture; NULL if no switch has any.
    const stoa_color_map_art *color_maps;
    stoa_color_filter filter; // For COLORMAP, which holds wherever those do not.
} stoa_map_art;

// Loads a map's art. What is missing or broken gets a placeholder and adds a warning to the map,
// so this fails only for want of memory.
bool stoa_art_for_map(stoa_art *art, stoa_map *map, stoa_map_art *out, stoa_error *err);

STOA_END_DECLS
