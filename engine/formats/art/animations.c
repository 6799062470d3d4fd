// An animation is a run of textures, in the order of their pack, from one name to another. Boom's
// ANIMATED lump replaces the list that is built into Doom, and its SWITCHES lump adds switches.
#include "art/animator.h"

#include <stoa/text.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct frame_run {
    bool flat;
    short_name first, last;
    uint32_t tics;
} frame_run;

static const struct {
    bool flat;
    short_name first, last;
} doom_runs[] = {
    {true, {"NUKAGE1"}, {"NUKAGE3"}},    {true, {"FWATER1"}, {"FWATER4"}},
    {true, {"SWATER1"}, {"SWATER4"}},    {true, {"LAVA1"}, {"LAVA4"}},
    {true, {"BLOOD1"}, {"BLOOD3"}},      {true, {"RROCK05"}, {"RROCK08"}},
    {true, {"SLIME01"}, {"SLIME04"}},    {true, {"SLIME05"}, {"SLIME08"}},
    {true, {"SLIME09"}, {"SLIME12"}},    {false, {"BLODGR1"}, {"BLODGR4"}},
    {false, {"SLADRIP1"}, {"SLADRIP3"}}, {false, {"BLODRIP1"}, {"BLODRIP4"}},
    {false, {"FIREWALA"}, {"FIREWALL"}}, {false, {"GSTFONT1"}, {"GSTFONT3"}},
    {false, {"FIRELAV3"}, {"FIRELAVA"}}, {false, {"FIREMAG1"}, {"FIREMAG3"}},
    {false, {"FIREBLU1"}, {"FIREBLU2"}}, {false, {"ROCKRED1"}, {"ROCKRED3"}},
    {false, {"BFALL1"}, {"BFALL4"}},     {false, {"SFALL1"}, {"SFALL4"}},
    {false, {"WFALL1"}, {"WFALL4"}},     {false, {"DBRAIN1"}, {"DBRAIN4"}},
};

enum {
    DOOM_TICS = 8,
    ANIMATED_ROW = 23, // A kind, the last name, the first name and the tics.
    END_OF_ANIMATED = 255,
    SWITCHES_ROW = 20, // Two names and an episode, which is 0 at the end.
    NAME_BYTES = 9,
    MAX_ROWS = 4096,
};

static bool read_lump(animator *work, const char *name, size_t row_bytes, byte_span *bytes) {
    const pack_entry *entry = stoa__packs_find(work->art->packs, SPACE_GLOBAL, name);
    stoa_error fault;
    if (!entry) return false;
    if (!stoa__packs_bytes(work->art->packs, entry, &work->scratch, bytes, &fault)) {
        stoa_map_warn(work->map, "%s", fault.message);
        return false;
    }
    if (bytes->size / row_bytes > MAX_ROWS + 1)
        stoa_map_warn(work->map, "%s: only the first %d rows are read", name, MAX_ROWS);
    return true;
}

const stoa_texture *stoa__load_frame(animator *work, const char *name, bool flat) {
    stoa_error fault;
    const stoa_texture *texture =
        stoa_art_texture(work->art, (stoa_texture_name){name, flat}, &fault);
    work->out_of_memory |= !texture && fault.code == STOA_ERR_MEMORY;
    const char *damage = stoa__art_damage(work->art, flat ? USE_FLAT : USE_WALL, name);
    if (damage) stoa_map_warn(work->map, "%s", damage);
    return texture;
}

static bool has_room(animator *work, uint32_t frames) {
    work->frames_taken += frames;
    if (work->frames_taken <= ART_MAX_MAP_FRAMES) return true;
    stoa_map_warn(work->map, "the animations come to over %d frames, so the rest stand still",
                  ART_MAX_MAP_FRAMES);
    return false;
}

const stoa_texture **stoa__take_frames(animator *work, uint32_t count) {
    if (!has_room(work, count)) return NULL;
    const stoa_texture **frames = stoa_arena_take(&work->map->arena, count, sizeof(void *));
    work->out_of_memory |= !frames;
    return frames;
}

bool stoa__can_animate(animator *work, texture_run run) {
    if (run.count > ART_MAX_FRAMES)
        stoa_map_warn(work->map,
                      "the animation from %s to %s has over %d frames, so it stands still",
                      run.names[0], run.names[run.count - 1], ART_MAX_FRAMES);
    // Looking through a run costs about as much as making its frames.
    return run.count > 1 && run.count <= ART_MAX_FRAMES && has_room(work, run.count);
}

const stoa_texture **stoa__load_run(animator *work, texture_run run, bool flat) {
    const stoa_texture **frames = stoa__take_frames(work, run.count);
    for (uint32_t i = 0; frames && i < run.count; i++) {
        frames[i] = stoa__load_frame(work, run.names[i], flat);
        if (!frames[i]) frames[i] = stoa__art_stand_in(work->art, run.names[i]);
    }
    return frames;
}

// Each texture of the run starts at itself.
static void animate(animator *work, const frame_run *given) {
    texture_run run =
        stoa__run_between(work->art, given->flat, given->first.text, given->last.text);
    if (run.backwards || !given->tics || !stoa__can_animate(work, run)) return;
    stoa_texture_animation cycle = {.frame_count = run.count, .tics = given->tics};
    for (uint32_t i = 0; i < run.count; i++) {
        cycle.texture = stoa__name_get(&work->numbers, given->flat, run.names[i]);
        if (cycle.texture == STOA_NONE) continue;
        if (!cycle.frames && !(cycle.frames = stoa__load_run(work, run, given->flat))) return;
        cycle.first_frame = i;
        work->out_of_memory |= !stoa_array_add(work->animations, cycle);
    }
}

static void find_animations(animator *work) {
    byte_span lump;
    if (!read_lump(work, "ANIMATED", ANIMATED_ROW, &lump)) {
        for (size_t i = 0; i < sizeof doom_runs / sizeof *doom_runs; i++)
            animate(work, &(frame_run){doom_runs[i].flat, doom_runs[i].first, doom_runs[i].last,
                                       DOOM_TICS});
        return;
    }
    for (size_t row = 0; row < MAX_ROWS && span_holds(lump, row * ANIMATED_ROW, ANIMATED_ROW);
         row++) {
        const uint8_t *at = lump.data + row * ANIMATED_ROW;
        if (*at == END_OF_ANIMATED) break;
        animate(work, &(frame_run){!(*at & 1), name_at(at + 1 + NAME_BYTES), name_at(at + 1),
                                   u32_at(at + 1 + 2 * (size_t)NAME_BYTES)});
    }
}

static void pair_switch(animator *work, const char *from, const char *to,
                        const stoa_texture **pressed) {
    uint32_t number = stoa__name_get(&work->numbers, false, from);
    if (number != STOA_NONE) pressed[number] = stoa__load_frame(work, to, false);
}

// All of Doom's own switches are SW1 or SW2 and a common ending, so any such pair is one.
static void find_switches(animator *work, const stoa_texture **pressed) {
    for (uint32_t i = 1; i <= stoa_level_texture_count(work->map->level); i++) {
        const char *name = stoa_level_texture(work->map->level, i).name;
        char other[64];
        snprintf(other, sizeof other, "%.3s", name);
        bool is_first = stoa_same_name(other, "SW1");
        if (!is_first && !stoa_same_name(other, "SW2")) continue;
        snprintf(other, sizeof other, "SW%c%s", is_first ? '2' : '1', name + 3);
        pair_switch(work, name, other, pressed);
    }
    byte_span lump;
    if (!read_lump(work, "SWITCHES", SWITCHES_ROW, &lump)) return;
    for (size_t row = 0; row < MAX_ROWS && span_holds(lump, row * SWITCHES_ROW, SWITCHES_ROW);
         row++) {
        const uint8_t *at = lump.data + row * SWITCHES_ROW;
        if (!u16_at(at + 2 * (size_t)NAME_BYTES)) break;
        short_name one = name_at(at), other = name_at(at + NAME_BYTES);
        pair_switch(work, one.text, other.text, pressed);
        pair_switch(work, other.text, one.text, pressed);
    }
}

static void find_tiles(animator *work, const bool *shown, const stoa_texture **pressed) {
    for (uint32_t i = 1; i <= stoa_level_texture_count(work->map->level); i++) {
        if (!shown[i]) continue;
        const char *name = stoa_level_texture(work->map->level, i).name;
        stoa_texture_animation cycle = {.texture = i};
        pressed[i] = stoa__pressed_tile(work->art, name);
        work->out_of_memory |= !stoa__animate_tile(work->art, name, &work->map->arena, &cycle) ||
                               (cycle.frame_count && !stoa_array_add(work->animations, cycle));
    }
}

bool stoa__animate_map_art(stoa_art *art, stoa_map *map, const bool *shown, stoa_map_art *out) {
    animator work = {.art = art, .map = map};
    uint32_t count = stoa_level_texture_count(map->level);
    const stoa_texture **pressed = stoa_arena_zeroed(&map->arena, count + 1, sizeof(void *));
    if (!pressed) return false;
    for (uint32_t i = 1; i <= count; i++) {
        stoa_texture_name name = stoa_level_texture(map->level, i);
        work.out_of_memory |= shown[i] && !stoa__name_put(&work.numbers, name.flat, name.name, i);
    }
    find_animations(&work);
    find_tiles(&work, shown, pressed);
    find_switches(&work, pressed);
    stoa__add_defined_animations(&work);
    stoa__add_defined_switches(&work, pressed, out);
    out->pressed = pressed;
    out->animation_count = work.animations.count;
    out->animations = stoa_arena_copy(&map->arena, work.animations.items, work.animations.count,
                                      sizeof *out->animations);
    free(work.animations.items);
    stoa__name_table_release(&work.numbers);
    stoa_arena_release(&work.scratch);
    return out->animations && !work.out_of_memory;
}
