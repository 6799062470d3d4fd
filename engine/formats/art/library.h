// The inside of stoa_art.
#pragma once

#include "art/animdefs.h"
#include "art/canvas.h"
#include "build_engine/tiles.h"

#include <stoa/art.h>

// Texels that one definition may copy from its patches.
#define ART_MAX_COMPOSED_TEXELS (128 << 20)
// Texels that a library keeps in all, which with mipmaps take 1.4 GB.
#define ART_MAX_KEPT_TEXELS (256 << 20)
// Texels that it decodes in all, those of pictures that then fail included.
#define ART_MAX_DECODED_TEXELS (UINT64_C(2048) << 20)
// Definitions, and also the patches that they use. Offsets may overlap, so a small pack could ask
// for billions.
#define ART_MAX_DEFINED 1000000
#define ART_PLACEHOLDERS 8
// Definitions that use other definitions as patches.
#define ART_MAX_NESTING 8

typedef enum definition_kind {
    DEFINES_WALL,    // From TEXTURE1 or TEXTURE2. A flat of the same name is another picture.
    DEFINES_TEXTURE, // For walls and flats alike.
    DEFINES_FLAT,
    DEFINES_SPRITE,
    DEFINES_GRAPHIC,
} definition_kind;

// A picture that is put together from patches.
typedef struct definition {
    const char *name;
    definition_kind kind;
    uint32_t pack;
    int32_t width, height;
    stoa_vec2 scale; // Texels for each map unit.
    bool has_origin;
    stoa_vec2 origin;
    bool from_lump;    // TEXTURE1 or TEXTURE2.
    bool doom_placing; // Places its patches up and down as wrongly as Doom does.
    bool recolored;    // A patch asks for a change of colour, which is not made.
    uint32_t first_patch, patch_count;
    const uint8_t *tile; // In place of patches, the texels of a Build tile.
    tile_run run;
} definition;

// Where a picture comes from: one of the two, or neither if it is missing.
typedef struct art_source {
    const pack_entry *entry;
    const definition *defined;
    const char *swap; // The end of the name that it was found by, or NULL.
} art_source;

// The views of one frame of a sprite.
typedef struct sprite_frame {
    const char *views[8]; // Names in the packs, or NULL. All are NULL for the pose of a texture.
    uint8_t flipped;
    bool loaded;
    const char *damage; // What had to be made up for, or NULL.
    stoa_sprite_pose pose;
} sprite_frame;

typedef struct kept_texture {
    stoa_texture *texture;
    const char *damage; // What had to be left out of it, or NULL.
} kept_texture;

struct stoa_art {
    const stoa_packs *packs;
    palette doom_palette, build_palette;
    STOA_ARRAY(definition) definitions;
    STOA_ARRAY(patch_use) patches;
    name_table definition_names;     // By definition_kind.
    STOA_ARRAY(const char *) faults; // In lumps that define art. Every map gets them as warnings.
    STOA_ARRAY(const char *) unsupported; // Likewise, what those ask for in vain.

    STOA_ARRAY(animdef) animdefs;
    STOA_ARRAY(animdef_frame) animdef_frames;
    STOA_ARRAY(const char *) order; // The lists of art/runs.c, one after another.
    STOA_ARRAY(uint32_t) list_ends;
    name_table places; // In `order`, by list.

    STOA_ARRAY(sprite_frame *) frames;
    name_table frame_names; // By frame letter.

    STOA_ARRAY(kept_texture) textures;
    name_table texture_names; // By art_use.
    uint64_t kept_texels, decoded_texels;
    const stoa_texture *placeholders[ART_PLACEHOLDERS]; // The first is grey.
    stoa_sprite_pose placeholder_pose;

    stoa_arena arena;
    stoa_arena scratch; // For one picture at a time.
};

typedef enum art_use {
    USE_WALL,
    USE_FLAT,
    USE_SPRITE,
    USE_WARP,
} art_use;

art_source stoa__art_find(const stoa_art *art, art_use use, const char *name);
// STOA_NONE for a missing source.
uint32_t stoa__source_pack(art_source source);

// Decodes into the scratch arena. If something has to be left out, `damage` says what.
bool stoa__art_picture(stoa_art *art, art_source source, picture *out, stoa_error *damage,
                       stoa_error *err);

bool stoa__paint_tile(const palette *colors, const uint8_t *texels, picture *onto, stoa_error *err);

// The pose that shows a texture from all sides, kept under a name. NULL if there is no memory.
const stoa_sprite_pose *stoa__texture_pose(stoa_art *art, const char *name,
                                           const stoa_texture *texture);

// On failure, fills err and returns NULL.
const stoa_texture *stoa__art_load(stoa_art *art, art_use use, const char *name, stoa_error *err);

// What had to be left out of a texture that has been loaded, or NULL.
const char *stoa__art_damage(const stoa_art *art, art_use use, const char *name);

// For those that make pictures of their own. A texture that is not kept is NULL.
const stoa_texture *stoa__art_kept(const stoa_art *art, art_use use, const char *name);
bool stoa__art_has_texels(const stoa_art *art, stoa_error *err);
const stoa_texture *stoa__art_keep(stoa_art *art, art_use use, const char *name,
                                   const picture *made, stoa_error *err);

// The placeholder for a name. Never NULL.
const stoa_texture *stoa__art_stand_in(stoa_art *art, const char *name);

// Keeps the error as a fault of the entry. False if there is no memory, or was none.
bool stoa__art_note_fault(stoa_art *art, const pack_entry *entry, stoa_error *fault);

// Whether one more definition or patch is within the limit.
bool stoa__art_has_room(const stoa_art *art, stoa_error *err);

// Each of these is false only for want of memory.
bool stoa__art_define(stoa_art *art, definition defined);
bool stoa__read_texture_lumps(stoa_art *art, const pack *from);
bool stoa__read_texture_texts(stoa_art *art, const pack *from);
bool stoa__read_animdefs(stoa_art *art, const pack *from);
bool stoa__read_tile_files(stoa_art *art, const pack *from);
bool stoa__index_sprites(stoa_art *art, const pack *from);
