// An animation is a run of textures, in the order of their pack, from one name to another. Boom's
// ANIMATED lump replaces the list that is built into Doom, and its SWITCHES lump adds switches.
#include "art/animations.h"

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

typedef struct animator {
    stoa_art *art;
    stoa_map *map;
    name_table numbers; // Of the textures that the map shows, by name and by flat or wall.
    STOA_ARRAY(stoa_texture_animation) animations;
    stoa_arena scratch;
    bool out_of_memory;
} animator;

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

static const stoa_texture *load(animator *work, const char *name, bool flat) {
    stoa_error fault;
    const stoa_texture *texture =
        stoa_art_texture(work->art, (stoa_texture_name){name, flat}, &fault);
    work->out_of_memory |= !texture && fault.code == STOA_ERR_MEMORY;
    return texture;
}

// The names of a run, and how many of their kind come before them in their pack.
typedef struct run_names {
    const char *names[ART_MAX_FRAMES];
    uint32_t count, position;
    bool too_long;
} run_names;

// The library holds the textures of TEXTURE1 and TEXTURE2 last first.
static void name_walls(const stoa_art *art, const frame_run *run, run_names *out) {
    uint32_t first = stoa__name_get(&art->definition_names, DEFINES_WALL, run->first.text);
    uint32_t last = stoa__name_get(&art->definition_names, DEFINES_WALL, run->last.text);
    if (first == STOA_NONE || last >= first) return;
    out->too_long = first - last >= ART_MAX_FRAMES;
    if (out->too_long) return;
    const definition *all = art->definitions.items;
    for (uint32_t i = first + 1; i-- > last;) out->names[out->count++] = all[i].name;
    for (uint32_t i = first + 1; i < art->definitions.count && all[i].kind == DEFINES_WALL &&
                                 all[i].pack == all[first].pack;
         i++)
        out->position++;
}

// A later pack may replace single frames, so the run is that of the last pack with both its ends.
static void name_flats(const stoa_art *art, const frame_run *run, run_names *out) {
    for (uint32_t i = art->packs->all.count; i-- > 0 && !out->count;) {
        const pack *from = art->packs->all.items[i];
        const pack_entry *first = stoa__pack_find(from, SPACE_FLATS, run->first.text);
        const pack_entry *last = stoa__pack_find(from, SPACE_FLATS, run->last.text);
        if (!first || !last || last <= first) continue;
        out->too_long = last - first >= ART_MAX_FRAMES;
        if (out->too_long) continue;
        for (const pack_entry *at = first; at <= last; at++) out->names[out->count++] = at->name;
        for (const pack_entry *at = first; at > from->entries.items && at[-1].space == SPACE_FLATS;
             at--)
            out->position++;
    }
}

static const stoa_texture **load_frames(animator *work, const run_names *run, bool flat) {
    const stoa_texture **frames = stoa_arena_take(&work->map->arena, run->count, sizeof(void *));
    work->out_of_memory |= !frames;
    for (uint32_t i = 0; frames && i < run->count; i++) {
        frames[i] = load(work, run->names[i], flat);
        if (!frames[i]) frames[i] = stoa__art_stand_in(work->art, run->names[i]);
    }
    return frames;
}

// As in Doom, a texture starts at the frame that its place in the pack gives it, not at itself.
static void animate(animator *work, const frame_run *run) {
    run_names found = {0};
    (run->flat ? name_flats : name_walls)(work->art, run, &found);
    if (found.too_long)
        stoa_map_warn(work->map,
                      "the animation from %s to %s has over %d frames, so it stands still",
                      run->first.text, run->last.text, ART_MAX_FRAMES);
    const stoa_texture **frames = NULL;
    for (uint32_t i = 0; i < found.count && run->tics; i++) {
        uint32_t number = stoa__name_get(&work->numbers, run->flat, found.names[i]);
        if (number == STOA_NONE || (!frames && !(frames = load_frames(work, &found, run->flat))))
            continue;
        work->out_of_memory |= !stoa_array_add(
            work->animations,
            (stoa_texture_animation){number, frames, found.count,
                                     (found.position + i) % found.count, run->tics});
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
    if (number != STOA_NONE) pressed[number] = load(work, to, false);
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
    out->pressed = pressed;
    out->animation_count = work.animations.count;
    out->animations = stoa_arena_copy(&map->arena, work.animations.items, work.animations.count,
                                      sizeof *out->animations);
    free(work.animations.items);
    stoa__name_table_release(&work.numbers);
    stoa_arena_release(&work.scratch);
    return out->animations && !work.out_of_memory;
}
