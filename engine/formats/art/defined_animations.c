// Turns the animations of ANIMDEFS into tables. What is random there is drawn here, for several
// rounds, so that a picture still depends on the tick alone.
#include "art/animator.h"
#include "art/warp.h"

#include <stoa/text.h>

#include <math.h>

enum {
    RANDOM_FRAMES = 64, // That a random animation has at least, before it repeats.
};

static void warn_at(animator *work, const animdef *from, const char *what, const char *name) {
    stoa_error fault;
    stoa_fail(&fault, STOA_ERR_BAD_DATA, "line %u: %s %s %s", from->line, from->name, what, name);
    stoa__fail_in_entry(work->art->packs, from->file, &fault);
    if (!from->optional) stoa_map_warn(work->map, "%s", fault.message);
}

// From 0 up to 1.
static float next_share(uint64_t *state) {
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (float)(*state >> 40) / (1 << 24);
}

static const char *name_of(const animator *work, const animdef *from, const animdef_frame *frame) {
    return frame->name ? frame->name
                       : stoa__name_by_number(work->art, from->flat, from->name, frame->number);
}

static listed_frames room_for(animator *work, uint32_t count) {
    listed_frames room = {stoa__take_frames(work, count), .count = 0};
    if (!room.pictures) return room;
    room.given = stoa_arena_take(&work->scratch, count, sizeof(void *));
    work->out_of_memory |= !room.given;
    return work->out_of_memory ? (listed_frames){0} : room;
}

listed_frames stoa__load_listed(animator *work, const animdef *from, animdef_frames list) {
    listed_frames found = room_for(work, list.count);
    for (uint32_t i = 0; found.pictures && i < list.count; i++) {
        const animdef_frame *frame = &work->art->animdef_frames.items[list.first + i];
        const char *name = name_of(work, from, frame);
        const stoa_texture *picture = name ? stoa__load_frame(work, name, from->flat) : NULL;
        if (!picture) {
            warn_at(work, from, "lacks a frame:", name ? name : "its number is past the last");
            continue;
        }
        found.pictures[found.count] = picture;
        found.given[found.count++] = frame;
    }
    return found;
}

stoa_texture_animation stoa__time_frames(animator *work, listed_frames listed,
                                         const uint32_t *steps, uint32_t count) {
    const stoa_texture **frames = stoa__take_frames(work, count);
    uint64_t *ends = frames ? stoa_arena_take(&work->map->arena, count, sizeof *ends) : NULL;
    work->out_of_memory |= frames && !ends;
    if (!ends || !count) return (stoa_texture_animation){0};
    uint64_t random = (uint64_t)(listed.given[0] - work->art->animdef_frames.items);
    double time = 0;
    for (uint32_t i = 0; i < count; i++) {
        const animdef_frame *frame = listed.given[steps[i]];
        float spread = frame->most - frame->least;
        time += frame->least + fminf(floorf(next_share(&random) * (spread + 1)), spread);
        frames[i] = listed.pictures[steps[i]];
        ends[i] = (uint64_t)llround(time);
    }
    return (stoa_texture_animation){.frames = frames, .frame_count = count, .ends = ends};
}

// Which of its frames an animation shows in turn. `first` is the one that it starts at.
static stoa_texture_animation arrange(animator *work, const animdef *from, listed_frames listed,
                                      uint32_t first, bool backwards) {
    uint32_t count = listed.count, round = from->oscillates && count > 1 ? 2 * count - 2 : count;
    bool is_random = from->shuffles;
    for (uint32_t i = 0; i < count; i++)
        is_random |= listed.given[i]->most > listed.given[i]->least;
    uint32_t length = is_random ? (RANDOM_FRAMES / round + 1) * round : round;
    uint32_t *steps = stoa_arena_take(&work->scratch, length, sizeof *steps);
    work->out_of_memory |= !steps;
    if (!steps) return (stoa_texture_animation){0};
    uint64_t random = from->line;
    for (uint32_t i = 0; i < length; i++) {
        uint32_t step = i % round < count ? i % round : round - i % round;
        steps[i] = (first + (backwards ? count - step : step)) % count;
        if (from->shuffles && i)
            steps[i] =
                (steps[i - 1] + 1 + (uint32_t)(next_share(&random) * (float)(count - 1))) % count;
    }
    return stoa__time_frames(work, listed, steps, length);
}

// Walls may show flats and floors textures, so a name that has only one picture is animated on
// both.
static uint32_t number_shown(const animator *work, const animdef *from, const char *name,
                             bool flat) {
    uint32_t number = stoa__name_get(&work->numbers, flat, name);
    if (number == STOA_NONE || flat == from->flat) return number;
    art_source as_wall = stoa__art_find(work->art, USE_WALL, name);
    art_source as_flat = stoa__art_find(work->art, USE_FLAT, name);
    return as_wall.entry == as_flat.entry && as_wall.defined == as_flat.defined ? number
                                                                                : STOA_NONE;
}

static uint32_t any_shown(const animator *work, const animdef *from, const char *name) {
    uint32_t number = number_shown(work, from, name, from->flat);
    return number != STOA_NONE ? number : number_shown(work, from, name, !from->flat);
}

static bool is_shown(const animator *work, const animdef *from, const char *name) {
    return any_shown(work, from, name) != STOA_NONE;
}

static void add(animator *work, const animdef *from, const char *name,
                stoa_texture_animation cycle) {
    if (!cycle.frame_count || !cycle.ends[cycle.frame_count - 1]) return;
    for (int flat = 0; flat < 2; flat++) {
        cycle.texture = number_shown(work, from, name, flat);
        if (cycle.texture != STOA_NONE)
            work->out_of_memory |= !stoa_array_add(work->animations, cycle);
    }
}

static void add_pictures(animator *work, const animdef *from) {
    listed_frames listed = stoa__load_listed(work, from, from->on);
    if (listed.count) add(work, from, from->name, arrange(work, from, listed, 0, false));
}

// Each texture of a range starts at itself.
static void add_range(animator *work, const animdef *from) {
    const animdef_frame *timing = &work->art->animdef_frames.items[from->on.first];
    const char *last = name_of(work, from, timing);
    texture_run run =
        last ? stoa__run_between(work->art, from->flat, from->name, last) : (texture_run){0};
    if (!run.count && is_shown(work, from, from->name))
        warn_at(work, from, "starts no range that ends at", last ? last : "that number");
    if (!stoa__can_animate(work, run)) return;
    listed_frames listed = {0};
    for (uint32_t i = 0; i < run.count; i++) {
        if (!is_shown(work, from, run.names[i])) continue;
        if (!listed.count) {
            listed = room_for(work, run.count);
            if (!listed.pictures || !(listed.pictures = stoa__load_run(work, run, from->flat)))
                return;
            while (listed.count < run.count) listed.given[listed.count++] = timing;
        }
        add(work, from, run.names[i], arrange(work, from, listed, i, run.backwards));
    }
}

static void add_warp(animator *work, const animdef *from) {
    const stoa_texture **frames = stoa__take_frames(work, WARP_FRAMES);
    uint64_t *ends = frames ? stoa_arena_take(&work->map->arena, WARP_FRAMES, sizeof *ends) : NULL;
    work->out_of_memory |= frames && !ends;
    for (uint32_t i = 0; ends && i < WARP_FRAMES; i++) {
        stoa_error fault;
        frames[i] = stoa__warped(work->art, (stoa_texture_name){from->name, from->flat},
                                 from->ripples, i, &fault);
        ends[i] = (uint64_t)lroundf((float)(i + 1) * WARP_TICS / from->speed);
        if (frames[i]) continue;
        work->out_of_memory |= fault.code == STOA_ERR_MEMORY;
        if (fault.code == STOA_ERR_LIMIT) warn_at(work, from, "stands still:", fault.message);
        return;
    }
    if (ends)
        add(work, from, from->name,
            (stoa_texture_animation){.frames = frames, .frame_count = WARP_FRAMES, .ends = ends});
}

static void add_warps(animator *work) {
    size_t count = (size_t)stoa_level_texture_count(work->map->level) + 1;
    bool *animated = stoa_arena_zeroed(&work->scratch, count, sizeof *animated);
    work->out_of_memory |= !animated;
    for (uint32_t i = 0; animated && i < work->animations.count; i++)
        animated[work->animations.items[i].texture] = true;
    for (uint32_t i = 0; animated && i < work->art->animdefs.count; i++) {
        const animdef *next = &work->art->animdefs.items[i];
        uint32_t number =
            next->kind == ANIMDEF_WARP ? any_shown(work, next, next->name) : STOA_NONE;
        if (number == STOA_NONE) continue;
        if (animated[number])
            stoa_map_unsupported(work->map, "warps of animated textures");
        else
            add_warp(work, next);
    }
}

// Only the textures of the level take turns.
static void list_if_elsewhere(animator *work, const animdef *from) {
    if (is_shown(work, from, from->name)) return;
    art_source source = stoa__art_find(work->art, from->flat ? USE_FLAT : USE_WALL, from->name);
    const char *sky = work->map->sky.panorama;
    if (sky && stoa_same_name(sky, from->name))
        stoa_map_unsupported(work->map, "the animation of the map's own sky");
    else if (source.entry
                 ? source.entry->space != SPACE_TEXTURES && source.entry->space != SPACE_FLATS
                 : source.defined && source.defined->kind == DEFINES_GRAPHIC)
        stoa_map_unsupported(work->map, "ANIMDEFS for sprites and screens");
}

void stoa__add_defined_animations(animator *work) {
    const stoa_art *art = work->art;
    for (uint32_t i = 0; i < art->animdefs.count; i++) {
        const animdef *next = &art->animdefs.items[i];
        if (next->kind != ANIMDEF_SWITCH) list_if_elsewhere(work, next);
        if (next->kind == ANIMDEF_RANGE) add_range(work, next);
        if (next->kind == ANIMDEF_PICTURES && is_shown(work, next, next->name))
            add_pictures(work, next);
    }
    add_warps(work);
}
