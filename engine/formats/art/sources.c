// Which picture a name stands for, and how one is put together from patches.
#include "art/swaps.h"

#include <stdio.h>

uint32_t stoa__source_pack(art_source source) {
    return source.defined ? source.defined->pack : source.entry ? source.entry->pack : STOA_NONE;
}

static bool exists(art_source source) {
    return source.defined || source.entry;
}

// The one in the later pack, or else the first.
static art_source later(art_source first, art_source second) {
    if (!exists(first) || !exists(second)) return exists(first) ? first : second;
    return stoa__source_pack(second) > stoa__source_pack(first) ? second : first;
}

static art_source stored(const stoa_art *art, entry_space space, const char *name) {
    return (art_source){.entry = stoa__packs_find(art->packs, space, name)};
}

static art_source defined(const stoa_art *art, definition_kind kind, const char *name) {
    uint32_t index = stoa__name_get(&art->definition_names, kind, name);
    return (art_source){.defined = index == STOA_NONE ? NULL : &art->definitions.items[index]};
}

// Any stored picture of the name, with those meant as patches first.
static art_source any_stored(const stoa_art *art, const char *name) {
    art_source found = later(stored(art, SPACE_PATCHES, name), stored(art, SPACE_GLOBAL, name));
    for (entry_space space = SPACE_TEXTURES; !exists(found) && space <= SPACE_PATH; space++)
        found = stored(art, space, name);
    char tidy[PACK_MAX_PATH];
    if (!exists(found) && stoa__tidy_path(name, tidy)) found = stored(art, SPACE_PATH, tidy);
    return found;
}

static art_source find_plain(const stoa_art *art, art_use use, const char *name) {
    if (use == USE_SPRITE)
        return later(defined(art, DEFINES_SPRITE, name), stored(art, SPACE_SPRITES, name));
    art_source either =
        later(defined(art, DEFINES_TEXTURE, name), stored(art, SPACE_TEXTURES, name));
    art_source wall = defined(art, DEFINES_WALL, name);
    art_source flat = later(defined(art, DEFINES_FLAT, name), stored(art, SPACE_FLATS, name));
    art_source found = use == USE_FLAT ? later(flat, either) : later(either, wall);
    if (!exists(found)) found = use == USE_FLAT ? wall : flat;
    if (!exists(found)) found = defined(art, DEFINES_GRAPHIC, name);
    return exists(found) ? found : any_stored(art, name);
}

// A picture whose own name has an @ in it comes first.
art_source stoa__art_find(const stoa_art *art, art_use use, const char *name) {
    art_source found = find_plain(art, use, name);
    const char *mark = exists(found) ? NULL : strrchr(name, '@');
    if (!mark) return found;
    char plain[PACK_MAX_PATH];
    snprintf(plain, sizeof plain, "%.*s", (int)(mark - name), name);
    found = find_plain(art, use, plain);
    found.swap = mark + 1;
    return found;
}

// Opening even the smallest patch costs about as much as this many texels.
#define TEXELS_FOR_EACH_PATCH 1024

typedef struct composer {
    stoa_art *art;
    palette tile_colors;
    uint64_t texels;    // Made so far.
    stoa_error *err;    // Never NULL.
    stoa_error *damage; // The first thing that had to be left out.
} composer;

static bool make_picture(composer *work, art_source source, int depth, stoa_arena *arena,
                         picture *out);

static bool open_patch(composer *work, const char *name, int depth, stoa_arena *arena,
                       picture *patch) {
    if (!*name)
        return stoa_fail(work->err, STOA_ERR_NOT_FOUND, "a patch's number is not in PNAMES");
    art_source source = any_stored(work->art, name);
    if (!exists(source)) source = stoa__art_find(work->art, USE_WALL, name);
    if (!exists(source))
        return stoa_fail(work->err, STOA_ERR_NOT_FOUND, "no pack holds its patch %s", name);
    stoa_arena_reset(arena);
    return make_picture(work, source, depth + 1, arena, patch);
}

// A patch that is missing or broken is left out, unless all are.
static bool add_patches(composer *work, const definition *from, int depth, canvas *onto) {
    stoa_arena arena = {0};
    bool goes_on = true;
    for (uint32_t i = 0; goes_on && i < from->patch_count; i++) {
        const patch_use *use = &work->art->patches.items[from->first_patch + i];
        picture patch = {0};
        if (open_patch(work, use->name, depth, &arena, &patch)) {
            stoa__canvas_paste(onto, &patch, use);
            continue;
        }
        work->texels += TEXELS_FOR_EACH_PATCH;
        goes_on = work->err->code != STOA_ERR_MEMORY && work->err->code != STOA_ERR_LIMIT;
        if (!work->damage->code) *work->damage = *work->err;
    }
    stoa_arena_release(&arena);
    return goes_on && (onto->pasted || !from->patch_count);
}

static bool compose(composer *work, const definition *from, int depth, stoa_arena *arena,
                    picture *out) {
    if (depth > ART_MAX_NESTING)
        return stoa_fail(work->err, STOA_ERR_LIMIT,
                         "it is made of itself, or of textures more than %d deep", ART_MAX_NESTING);
    if (!stoa__picture_blank(from->width, from->height, arena, out, work->err)) return false;
    out->size =
        (stoa_vec2){(float)from->width / from->scale.x, (float)from->height / from->scale.y};
    out->has_origin = from->has_origin;
    out->origin = from->origin;
    if (from->tile) return stoa__paint_tile(&work->tile_colors, from->tile, out, work->err);
    canvas onto;
    if (!stoa__canvas_begin(&onto, out, from->doom_placing, arena, work->err) ||
        !add_patches(work, from, depth, &onto))
        return false;
    stoa__canvas_finish(&onto);
    return true;
}

static bool decode(composer *work, const pack_entry *entry, stoa_arena *arena, picture *out) {
    const stoa_packs *packs = work->art->packs;
    byte_span bytes;
    if (!stoa__packs_bytes(packs, entry, arena, &bytes, work->err)) return false;
    if (!stoa__picture_decode(bytes, entry->space == SPACE_FLATS, &work->art->doom_palette, arena,
                              out, work->err))
        return stoa__fail_in_entry(packs, entry, work->err);
    if (out->damage && !work->damage->code) {
        stoa_fail(work->damage, STOA_ERR_BAD_DATA, "%s", out->damage);
        stoa__fail_in_entry(packs, entry, work->damage);
    }
    return true;
}

static bool make_picture(composer *work, art_source source, int depth, stoa_arena *arena,
                         picture *out) {
    if (work->texels > ART_MAX_COMPOSED_TEXELS)
        return stoa_fail(work->err, STOA_ERR_LIMIT,
                         "its patches come to more than %d million texels",
                         ART_MAX_COMPOSED_TEXELS >> 20);
    *out = (picture){0};
    bool made = source.defined ? compose(work, source.defined, depth, arena, out)
                               : decode(work, source.entry, arena, out);
    if (out->rows) work->texels += (uint64_t)out->width * out->height + TEXELS_FOR_EACH_PATCH;
    return made;
}

bool stoa__art_picture(stoa_art *art, art_source source, picture *out, stoa_error *damage,
                       stoa_error *err) {
    stoa_arena_reset(&art->scratch);
    stoa_error fault, unwanted = {0};
    composer work = {.art = art, .err = &fault, .damage = damage ? damage : &unwanted};
    bool made = stoa__tile_palette(art, source.swap, &work.tile_colors, &fault) &&
                make_picture(&work, source, 0, &art->scratch, out) &&
                (!source.swap || stoa__swap_colors(art, source.swap, out, &fault));
    art->decoded_texels += work.texels;
    if (!made && err) *err = fault;
    return made;
}
