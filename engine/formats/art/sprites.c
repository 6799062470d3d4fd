// Sprites, whose names hold a frame and a view: TROOA1, or TROOA2A8 to serve flipped as another.
#include "art/library.h"

#include <stdio.h>

// In place of a frame letter, for the pose of a texture.
#define NO_FRAME '\0'

static bool is_frame_and_view(const char *pair) {
    return pair[0] >= 'A' && pair[1] >= '0' && pair[1] <= '8';
}

// A backslash cannot be in a file's name, so packs write that frame as a caret.
static uint32_t frame_letter(char letter) {
    if (letter == '^') return '\\';
    return (uint8_t)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

static sprite_frame *frame_for(stoa_art *art, const char *name, size_t length, char letter) {
    const char *sprite = stoa_arena_print(&art->arena, "%.*s", (int)length, name);
    if (!sprite) return NULL;
    uint32_t index = stoa__name_get(&art->frame_names, frame_letter(letter), sprite);
    if (index != STOA_NONE) return art->frames.items[index];
    sprite_frame *frame = stoa_arena_zeroed(&art->arena, 1, sizeof *frame);
    bool added =
        frame && stoa_array_add(art->frames, frame) &&
        stoa__name_put(&art->frame_names, frame_letter(letter), sprite, art->frames.count - 1);
    return added ? frame : NULL;
}

static bool add_view(stoa_art *art, const char *name, size_t length, const char *pair,
                     bool flipped) {
    sprite_frame *frame = frame_for(art, name, length, pair[0]);
    if (!frame) return false;
    for (int view = 0; view < 8; view++) {
        if (pair[1] != '0' && pair[1] != '1' + view) continue;
        frame->views[view] = name;
        frame->flipped = (uint8_t)((frame->flipped & ~(1 << view)) | flipped << view);
    }
    return true;
}

static bool add_name(stoa_art *art, const char *name) {
    size_t length = strlen(name);
    if (length < 3 || !is_frame_and_view(name + length - 2)) return true;
    const char *last = name + length - 2;
    // Doom's sprites have four letters, so in a shorter name the pair before is part of the name.
    if (length < 8 || !is_frame_and_view(last - 2))
        return add_view(art, name, length - 2, last, false);
    return add_view(art, name, length - 4, last - 2, false) &&
           add_view(art, name, length - 4, last, true);
}

bool stoa__index_sprites(stoa_art *art, const pack *from) {
    for (uint32_t i = 0; i < from->entries.count; i++) {
        const pack_entry *entry = &from->entries.items[i];
        if (entry->space == SPACE_SPRITES && entry->bytes.size && !add_name(art, entry->name))
            return false;
    }
    for (uint32_t i = 0; i < art->definitions.count; i++) {
        const definition *defined = &art->definitions.items[i];
        if (defined->pack == from->number && defined->kind == DEFINES_SPRITE &&
            !add_name(art, defined->name))
            return false;
    }
    return true;
}

static bool note_damage(stoa_art *art, sprite_frame *frame, const char *text) {
    return frame->damage || !text || (frame->damage = stoa_arena_print(&art->arena, "%s", text));
}

// A view that is missing or broken takes the nearest one before it.
static bool load_frame(stoa_art *art, sprite_frame *frame, stoa_error *err) {
    const stoa_texture *own[8] = {0};
    stoa_error fault = {0};
    int found = -1;
    for (int view = 0; view < 8; view++) {
        const char *name = frame->views[view];
        if (!name) continue;
        own[view] = stoa__art_load(art, USE_SPRITE, name, &fault);
        if (own[view]) found = view;
        const char *damage = own[view] ? stoa__art_damage(art, USE_SPRITE, name) : fault.message;
        if (fault.code == STOA_ERR_MEMORY || !note_damage(art, frame, damage))
            return stoa_fail_memory(err);
    }
    if (found < 0 && err) *err = fault;
    if (found < 0) return false;
    frame->pose.flipped = 0;
    for (int view = 0; view < 8; view++) {
        if (own[view]) found = view;
        frame->pose.views[view] = own[found];
        frame->pose.flipped |= (uint8_t)((frame->flipped >> found & 1) << view);
        if (own[view]) continue;
        stoa_fail(&fault, STOA_ERR_NOT_FOUND, "sprite %s also serves as view %d, which is missing",
                  frame->views[found], view + 1);
        if (!note_damage(art, frame, fault.message)) return stoa_fail_memory(err);
    }
    return frame->loaded = true;
}

const char *stoa_art_pose_damage(const stoa_sprite_pose *pose) {
    return ((const sprite_frame *)((const char *)pose - offsetof(sprite_frame, pose)))->damage;
}

static sprite_frame *find_frame(const stoa_art *art, const char *sprite, char letter) {
    uint32_t index = stoa__name_get(&art->frame_names, frame_letter(letter), sprite);
    return index == STOA_NONE ? NULL : art->frames.items[index];
}

// Adds the frame of "NAME@SWAP", if NAME has it. False only for want of memory.
static bool add_swapped_frame(stoa_art *art, const char *sprite, char letter) {
    const char *swap = strrchr(sprite, '@');
    if (!swap) return true;
    char name[PACK_MAX_PATH];
    snprintf(name, sizeof name, "%.*s", (int)(swap - sprite), sprite);
    const sprite_frame *plain = find_frame(art, name, letter);
    if (!plain) return true;
    sprite_frame swapped = {.flipped = plain->flipped};
    for (int view = 0; view < 8; view++)
        if (plain->views[view] && !(swapped.views[view] = stoa_arena_print(
                                        &art->arena, "%s%s", plain->views[view], swap)))
            return false;
    sprite_frame *added = frame_for(art, sprite, strlen(sprite), letter);
    if (added) *added = swapped;
    return added;
}

const stoa_sprite_pose *stoa_art_sprite(stoa_art *art, const char *sprite, char frame,
                                        stoa_error *err) {
    if (frame && !find_frame(art, sprite, frame) && !add_swapped_frame(art, sprite, frame)) {
        stoa_fail_memory(err);
        return NULL;
    }
    sprite_frame *found = frame ? find_frame(art, sprite, frame) : NULL;
    if (!found) {
        stoa_fail(err, STOA_ERR_NOT_FOUND, "no pack holds frame %c of sprite %s", frame, sprite);
        return NULL;
    }
    return found->loaded || load_frame(art, found, err) ? &found->pose : NULL;
}

const stoa_sprite_pose *stoa__texture_pose(stoa_art *art, const char *name,
                                           const stoa_texture *texture) {
    sprite_frame *frame = find_frame(art, name, NO_FRAME);
    if (frame) return &frame->pose;
    frame = frame_for(art, name, strlen(name), NO_FRAME);
    for (int view = 0; frame && view < 8; view++) frame->pose.views[view] = texture;
    if (frame) frame->damage = stoa__art_damage(art, USE_WALL, name);
    return frame ? &frame->pose : NULL;
}

// The frame's letter is the one before `end`.
static const stoa_sprite_pose *pose_ending_at(stoa_art *art, const char *name, const char *end,
                                              stoa_error *err) {
    char sprite[PACK_MAX_PATH];
    snprintf(sprite, sizeof sprite, "%.*s%s", (int)(end - name - 1), name, end);
    return stoa_art_sprite(art, sprite, end[-1], err);
}

const stoa_sprite_pose *stoa_art_pose(stoa_art *art, const char *name, stoa_error *err) {
    const char *swap = strrchr(name, '@');
    stoa_error why = {.code = STOA_ERR_NOT_FOUND, .message = "a pose needs a name"};
    const stoa_sprite_pose *pose =
        *name ? pose_ending_at(art, name, name + strlen(name), &why) : NULL;
    if (!pose && why.code == STOA_ERR_NOT_FOUND && swap && swap > name)
        pose = pose_ending_at(art, name, swap, &why);
    if (!pose && why.code == STOA_ERR_NOT_FOUND &&
        stoa__source_pack(stoa__art_find(art, USE_WALL, name)) != STOA_NONE) {
        const stoa_texture *texture = stoa__art_load(art, USE_WALL, name, &why);
        if (texture && !(pose = stoa__texture_pose(art, name, texture))) stoa_fail_memory(&why);
    }
    if (!pose && err) *err = why;
    return pose;
}
