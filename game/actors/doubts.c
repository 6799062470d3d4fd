#include "actors/doubts.h"

#include "actors/living.h"
#include "fight/components.h"

#include <stoa/sound_files.h>
#include <stoa/text.h>

typedef struct review {
    const actor_library *library;
    const stoa_packs *packs;
    stoa_map *map;
    const actor *kind;
    const stoa_yaml_node *root;
} review;

static void doubt(const review *file, const stoa_yaml_node *node, const char *why) {
    stoa_error placed;
    stoa_yaml_fail(node, &placed, "%s", why);
    stoa_map_warn(file->map, "%s", placed.message);
}

static void check_sound(const review *file, const stoa_yaml_node *name) {
    if (!name) return;
    stoa_arena scratch = {0};
    stoa_sound_file sound;
    stoa_error why;
    if (!stoa_sound_file_read(file->packs, name->text, &scratch, &sound, &why))
        doubt(file, name, why.message);
    stoa_arena_release(&scratch);
}

static bool is_entered(const review *file, uint32_t start) {
    const actor *kind = file->kind;
    const actor_frame *frames = file->library->frames;
    const gait *walk = actor_part_of(kind, gait);
    if (start == kind->first_frame ||
        (walk && (stoa_same_name(frames[start].state, walk->standing) ||
                  stoa_same_name(frames[start].state, walk->walking))))
        return true;
    for (size_t label = 0; label < STATE_LABELS; label++)
        if (kind->labels[label] == start) return true;
    for (uint32_t i = kind->first_frame; i < kind->first_frame + kind->frame_count; i++)
        if (frames[i].state != frames[start].state &&
            (frames[i].next == start || frames[i].row->flash == start))
            return true;
    return false;
}

static void check_row(const review *file, const actor_row *row) {
    for (uint32_t i = 0; i < row->sound_count; i++) check_sound(file, &row->sounds[i]);
    check_sound(file, stoa_yaml_find(row->node, "hit_sound"));
    check_sound(file, stoa_yaml_find(row->node, "miss_sound"));
    action_kind kind = row->action.kind;
    if ((kind == DO_LOOK || kind == DO_CHASE || kind == DO_REVIVE) &&
        !actor_part_of(file->kind, hunter))
        doubt(file, stoa_yaml_find(row->node, "action"), "this does nothing without a `hunter`");
}

static void check_states(const review *file) {
    const actor_frame *frames = file->library->frames;
    uint32_t first = file->kind->first_frame;
    for (uint32_t i = first; i < first + file->kind->frame_count; i++) {
        if (i == first || frames[i].row != frames[i - 1].row) check_row(file, frames[i].row);
        if ((i == first || frames[i].state != frames[i - 1].state) && !is_entered(file, i))
            doubt(file, frames[i].row->node, "neither the rules nor a `next` lead to this state");
    }
}

static void check_parts(const review *file) {
    const flinch *nerves = actor_part_of(file->kind, flinch);
    if (nerves && !(nerves->chance >= 0 && nerves->chance <= 1))
        doubt(file, stoa_yaml_find(file->root, "flinch"), "a chance is from 0 to 1");
    const stoa_body *body = actor_part_of(file->kind, stoa_body);
    if (body && !(body->radius > 0 && body->height > 0))
        doubt(file, stoa_yaml_find(file->root, "body"), "nothing can hit a body with no size");
}

void actors_note_doubts(const actor_library *library, const stoa_packs *packs, stoa_map *map) {
    for (uint32_t i = 1; i < library->actor_count; i++) {
        const actor *kind = &library->actors[i];
        if (kind->built_in) continue;
        review file = {library, packs, map, kind, stoa_yaml_root(kind->file)};
        if (!file.root->count) doubt(&file, file.root, "the file is empty");
        check_sound(&file, stoa_yaml_find(file.root, "murmur"));
        check_sound(&file, stoa_yaml_find(file.root, "draw_sound"));
        check_sound(&file, stoa_yaml_find(stoa_yaml_find(file.root, "gives"), "sound"));
        check_states(&file);
        check_parts(&file);
    }
}
