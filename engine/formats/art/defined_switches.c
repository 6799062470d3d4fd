// The switches of ANIMDEFS, which have frames and sounds.
#include "art/animator.h"
#include "sound/sound_names.h"

#define MOST_SOUND_LETTERS 31 // That a stoa_sound holds.

typedef struct switch_tables {
    const stoa_texture **pressed;
    stoa_switch_frames *frames;
    stoa_switch_sounds *sounds;
    sound_names names;
} switch_tables;

typedef struct switch_state {
    stoa_texture_animation frames;
    const char *sound;
} switch_state;

static const char *find_sound(animator *work, switch_tables *tables, const char *name) {
    if (!name) return NULL;
    const char *found = stoa__sound_named(&tables->names, name);
    size_t length = found ? strlen(found) : 0;
    // A file in sounds/ is also found by its name alone.
    if (length > MOST_SOUND_LETTERS && stoa__path_below(found, "sounds")) {
        found = stoa__base_name(found);
        length = strcspn(found, ".");
    }
    if (!found || length > MOST_SOUND_LETTERS) {
        stoa_map_unsupported(work->map, "the switch sound %s", name);
        return NULL;
    }
    const char *kept = stoa_arena_print(&work->map->arena, "%.*s", (int)length, found);
    work->out_of_memory |= !kept;
    return kept;
}

// With `undone`, the frames before the last come in the opposite order.
static stoa_texture_animation play_once(animator *work, listed_frames listed, bool undone) {
    uint32_t count = listed.count - undone;
    uint32_t *steps = stoa_arena_take(&work->scratch, count, sizeof *steps);
    work->out_of_memory |= !steps;
    if (!steps) return (stoa_texture_animation){0};
    for (uint32_t i = 0; i < count; i++) steps[i] = undone ? count - 1 - i : i;
    return stoa__time_frames(work, listed, steps, count);
}

static void set_switch(switch_tables *tables, uint32_t number, const stoa_texture *other_face,
                       switch_state there, switch_state back) {
    if (number == STOA_NONE) return;
    tables->pressed[number] = other_face;
    tables->frames[number] =
        (stoa_switch_frames){.pressing = there.frames, .releasing = back.frames};
    tables->sounds[number] = (stoa_switch_sounds){.pressed = there.sound, .released = back.sound};
}

// A wall that shows the last frame is the same switch, the other way round.
static void add_switch(animator *work, switch_tables *tables, const animdef *from) {
    const animdef_frame *last =
        &work->art->animdef_frames.items[from->on.first + from->on.count - 1];
    const char *last_name =
        last->name ? last->name : stoa__name_by_number(work->art, false, from->name, last->number);
    uint32_t unpressed = stoa__name_get(&work->numbers, false, from->name);
    uint32_t pressed = last_name ? stoa__name_get(&work->numbers, false, last_name) : STOA_NONE;
    if (unpressed == STOA_NONE && pressed == STOA_NONE) return;
    listed_frames on = stoa__load_listed(work, from, from->on);
    listed_frames off = stoa__load_listed(work, from, from->off);
    if (!on.count) return;
    switch_state there = {play_once(work, on, false), find_sound(work, tables, from->on.sound)};
    switch_state back = {play_once(work, off.count ? off : on, !off.count),
                         from->off.sound ? find_sound(work, tables, from->off.sound) : there.sound};
    set_switch(tables, pressed, stoa__load_frame(work, from->name, false), back, there);
    set_switch(tables, unpressed, on.pictures[on.count - 1], there, back);
}

static bool make_tables(animator *work, switch_tables *tables) {
    size_t count = (size_t)stoa_level_texture_count(work->map->level) + 1;
    tables->frames = stoa_arena_zeroed(&work->map->arena, count, sizeof *tables->frames);
    tables->sounds = stoa_arena_zeroed(&work->map->arena, count, sizeof *tables->sounds);
    return tables->frames && tables->sounds &&
           stoa__read_sound_names(work->art->packs, &work->scratch, &tables->names);
}

void stoa__add_defined_switches(animator *work, const stoa_texture **pressed, stoa_map_art *out) {
    switch_tables tables = {.pressed = pressed};
    for (uint32_t i = 0; i < work->art->animdefs.count && !work->out_of_memory; i++) {
        const animdef *next = &work->art->animdefs.items[i];
        if (next->kind != ANIMDEF_SWITCH) continue;
        if (tables.frames || make_tables(work, &tables))
            add_switch(work, &tables, next);
        else
            work->out_of_memory = true;
    }
    out->switch_frames = tables.frames;
    work->map->switch_sounds = tables.sounds;
    stoa__sound_names_release(&tables.names);
}
