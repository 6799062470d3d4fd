// Reads what the packs define, and keeps each texture once it is made.
#include "art/runs.h"

#include <stoa/private/art.h>

#include <stdlib.h>

static const stoa_pixel placeholder_colors[ART_PLACEHOLDERS] = {
    0xff8c8c8c, 0xff74849c, 0xff988470, 0xff748c78, 0xff70708c, 0xff686464, 0xff90a0a4, 0xff887880,
};

bool stoa__art_note_fault(stoa_art *art, const pack_entry *entry, stoa_error *fault) {
    if (fault->code == STOA_ERR_MEMORY) return false;
    stoa__fail_in_entry(art->packs, entry, fault);
    const char *text = stoa_arena_print(&art->arena, "%s", fault->message);
    return text && stoa_array_add(art->faults, text);
}

bool stoa__art_has_room(const stoa_art *art, stoa_error *err) {
    return (art->definitions.count < ART_MAX_DEFINED && art->patches.count < ART_MAX_DEFINED) ||
           stoa_fail(err, STOA_ERR_LIMIT, "the packs define more than %d textures or patches",
                     ART_MAX_DEFINED);
}

bool stoa__art_define(stoa_art *art, definition defined) {
    return defined.name && stoa_array_add(art->definitions, defined) &&
           stoa__name_put(&art->definition_names, defined.kind, defined.name,
                          art->definitions.count - 1);
}

static const stoa_texture *keep(stoa_art *art, const stoa_texture_desc *desc, stoa_error *err) {
    stoa_texture *texture = stoa_texture_create(desc, err);
    if (!texture || stoa_array_add(art->textures, (kept_texture){.texture = texture}))
        return texture;
    stoa_texture_destroy(texture);
    stoa_fail_memory(err);
    return NULL;
}

// Squares of two shades: plain, but enough to show shape and distance.
static const stoa_texture *make_squares(stoa_art *art, stoa_pixel color, uint32_t side) {
    enum {
        LARGEST = 64,
        DARKER = 0x181818
    };
    stoa_pixel rows[LARGEST * LARGEST];
    for (uint32_t y = 0; y < side; y++)
        for (uint32_t x = 0; x < side; x++)
            rows[y * side + x] = (2 * x / side + 2 * y / side) % 2 ? color - DARKER : color;
    stoa_vec2 foot = {(float)side / 2, (float)side};
    return keep(art,
                &(stoa_texture_desc){.width = side, .height = side, .rows = rows, .origin = foot},
                NULL);
}

static bool make_placeholder(stoa_art *art) {
    art->placeholders[0] = make_squares(art, placeholder_colors[0], 64);
    const stoa_texture *small = make_squares(art, 0xffa8a8a8, 16);
    for (int view = 0; view < 8; view++) art->placeholder_pose.views[view] = small;
    return art->placeholders[0] && small;
}

// Each name has its own dull colour, so that a map with no art at all can still be made out.
const stoa_texture *stoa__art_stand_in(stoa_art *art, const char *name) {
    uint32_t sum = 0;
    for (; *name; name++) sum = sum * 31 + ((uint8_t)*name | 0x20u);
    uint32_t pick = sum % (ART_PLACEHOLDERS - 1) + 1;
    if (!art->placeholders[pick])
        art->placeholders[pick] = make_squares(art, placeholder_colors[pick], 64);
    return art->placeholders[art->placeholders[pick] ? pick : 0];
}

static bool read_palette(stoa_art *art, entry_space space, const char *name, uint32_t full,
                         palette *colors) {
    const pack_entry *entry = stoa__packs_find(art->packs, space, name);
    byte_span bytes;
    stoa_error fault;
    return !entry ||
           (stoa__entry_bytes(art->packs->all.items[entry->pack], entry, &art->scratch, &bytes,
                              &fault) &&
            stoa__palette_decode(bytes, full, colors, &fault)) ||
           stoa__art_note_fault(art, entry, &fault);
}

static bool read_packs(stoa_art *art) {
    if (!read_palette(art, SPACE_GLOBAL, "PLAYPAL", 255, &art->doom_palette) ||
        !read_palette(art, SPACE_PATH, "PALETTE.DAT", 63, &art->build_palette))
        return false;
    for (uint32_t i = 0; i < art->packs->all.count; i++) {
        const pack *next = art->packs->all.items[i];
        if (!stoa__read_tile_files(art, next) || !stoa__read_texture_lumps(art, next) ||
            !stoa__read_texture_texts(art, next) || !stoa__index_sprites(art, next) ||
            !stoa__order_textures(art, next) || !stoa__read_animdefs(art, next))
            return false;
    }
    return true;
}

stoa_art *stoa_art_create(stoa_packs *packs, stoa_error *err) {
    stoa_art *art = calloc(1, sizeof *art);
    if (art) art->packs = packs;
    if (art && make_placeholder(art) && read_packs(art)) return art;
    stoa_art_destroy(art);
    stoa_fail_memory(err);
    return NULL;
}

void stoa_art_destroy(stoa_art *art) {
    if (!art) return;
    for (uint32_t i = 0; i < art->textures.count; i++)
        stoa_texture_destroy(art->textures.items[i].texture);
    free(art->textures.items);
    free(art->definitions.items);
    free(art->patches.items);
    free(art->faults.items);
    free(art->unsupported.items);
    free(art->animdefs.items);
    free(art->animdef_frames.items);
    free(art->order.items);
    free(art->list_ends.items);
    free(art->frames.items);
    stoa__name_table_release(&art->places);
    stoa__name_table_release(&art->definition_names);
    stoa__name_table_release(&art->frame_names);
    stoa__name_table_release(&art->texture_names);
    stoa_arena_release(&art->arena);
    stoa_arena_release(&art->scratch);
    free(art);
}

static stoa_texture_desc describe(const picture *from) {
    stoa_vec2 texels = {(float)from->width, (float)from->height};
    stoa_vec2 size = from->size.x > 0 ? from->size : texels;
    stoa_vec2 origin = from->has_origin ? from->origin : (stoa_vec2){texels.x / 2, texels.y};
    return (stoa_texture_desc){
        .width = from->width,
        .height = from->height,
        .rows = from->rows,
        .size = size,
        .origin = {origin.x * size.x / texels.x, origin.y * size.y / texels.y}};
}

static kept_texture find_kept(const stoa_art *art, art_use use, const char *name) {
    uint32_t index = stoa__name_get(&art->texture_names, use, name);
    return index == STOA_NONE ? (kept_texture){0} : art->textures.items[index];
}

const stoa_texture *stoa__art_kept(const stoa_art *art, art_use use, const char *name) {
    return find_kept(art, use, name).texture;
}

const char *stoa__art_damage(const stoa_art *art, art_use use, const char *name) {
    return find_kept(art, use, name).damage;
}

bool stoa__art_has_texels(const stoa_art *art, stoa_error *err) {
    return (art->kept_texels < ART_MAX_KEPT_TEXELS &&
            art->decoded_texels < ART_MAX_DECODED_TEXELS) ||
           stoa_fail(err, STOA_ERR_LIMIT, "too much art has been loaded");
}

const stoa_texture *stoa__art_keep(stoa_art *art, art_use use, const char *name,
                                   const picture *made, stoa_error *err) {
    stoa_texture_desc desc = describe(made);
    const stoa_texture *texture = keep(art, &desc, err);
    if (!texture) return NULL;
    art->kept_texels += (uint64_t)made->width * made->height;
    const char *key = stoa_arena_print(&art->arena, "%s", name);
    if (key && stoa__name_put(&art->texture_names, use, key, art->textures.count - 1))
        return texture;
    stoa_fail_memory(err);
    return NULL;
}

const stoa_texture *stoa__art_load(stoa_art *art, art_use use, const char *name, stoa_error *err) {
    const stoa_texture *texture = stoa__art_kept(art, use, name);
    if (texture) return texture;
    const char *kind = use == USE_SPRITE ? "sprite" : use == USE_FLAT ? "flat" : "texture";
    art_source source = stoa__art_find(art, use, name);
    if (stoa__source_pack(source) == STOA_NONE) {
        stoa_fail(err, STOA_ERR_NOT_FOUND, "%s %s is missing", kind, name);
        return NULL;
    }
    picture made;
    stoa_error damage = {0};
    if (!stoa__art_has_texels(art, err) || !stoa__art_picture(art, source, &made, &damage, err)) {
        stoa_fail_in(err, "%s %s", kind, name);
        return NULL;
    }
    const char *note =
        damage.code ? stoa_arena_print(&art->arena, "%s %s: %s", kind, name, damage.message) : NULL;
    if (damage.code && !note) {
        stoa_fail_memory(err);
        return NULL;
    }
    texture = stoa__art_keep(art, use, name, &made, err);
    if (texture) art->textures.items[art->textures.count - 1].damage = note;
    return texture;
}

const stoa_texture *stoa_art_texture(stoa_art *art, stoa_texture_name name, stoa_error *err) {
    return stoa__art_load(art, name.flat ? USE_FLAT : USE_WALL, name.name, err);
}

const stoa_texture *stoa_art_placeholder(const stoa_art *art) {
    return art->placeholders[0];
}

const stoa_sprite_pose *stoa_art_placeholder_pose(const stoa_art *art) {
    return &art->placeholder_pose;
}

uint64_t stoa_art_decoded_texels(const stoa_art *art) {
    return art->decoded_texels;
}
