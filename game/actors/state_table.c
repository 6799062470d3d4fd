// Unrolls an actor's `states` into a chain of frames.
#include "actors/actors.h"

#include <stoa/text.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_STATES = 1024,
    MAX_FRAMES_IN_STATE = 256,
};

typedef struct state_row {
    const char *sprite, *frames;
    int64_t ticks;
    bool glows;
    uint32_t first_frame, last_frame;
} state_row;

static bool check_frames(const stoa_yaml_node *frames, stoa_error *err) {
    size_t count = strlen(frames->text);
    bool letters = count > 0 && count <= MAX_FRAMES_IN_STATE;
    for (size_t i = 0; letters && i < count; i++) {
        int letter = toupper((unsigned char)frames->text[i]);
        letters = letter >= 'A' && letter <= ']'; // Doom's frames run three past Z.
    }
    return letters || stoa_yaml_fail(frames, err, "expected 1 to %d frame letters, such as ABCB",
                                     MAX_FRAMES_IN_STATE);
}

static bool read_row(const stoa_yaml_node *node, state_row *row, stoa_error *err) {
    static const char *const keys[] = {"sprite", "frames", "ticks", "next", "glow", NULL};
    if (!stoa_yaml_check_keys(node, keys, err)) return false;
    const stoa_yaml_node *sprite = stoa_yaml_require(node, "sprite", err);
    const stoa_yaml_node *frames = sprite ? stoa_yaml_require(node, "frames", err) : NULL;
    if (!frames || !stoa_yaml_text(sprite, &row->sprite, err) ||
        !stoa_yaml_text(frames, &row->frames, err) || !check_frames(frames, err) ||
        !stoa_yaml_integer(stoa_yaml_find(node, "ticks"), 1, INT32_MAX, &row->ticks, err) ||
        !stoa_yaml_bool(stoa_yaml_find(node, "glow"), &row->glows, err))
        return false;
    if (row->ticks || (!row->frames[1] && !stoa_yaml_find(node, "next"))) return true;
    return stoa_yaml_fail(node, err, "without `ticks`, it would never leave its first frame");
}

static bool append_frame(actor_library *library, actor_frame frame, stoa_error *err) {
    if (!frame.name || !frame.pose_name) return stoa_fail_memory(err);
    if (library->frame_count == library->frame_capacity) {
        actor_frame *grown = realloc(library->frames, library->frame_capacity * sizeof *grown * 2);
        if (!grown) return stoa_fail_memory(err);
        library->frames = grown;
        library->frame_capacity *= 2;
    }
    library->frames[library->frame_count++] = frame;
    return true;
}

static bool append_row(actor_library *library, const actor *kind, const char *state, state_row *row,
                       stoa_error *err) {
    row->first_frame = library->frame_count;
    for (uint32_t i = 0; row->frames[i]; i++) {
        row->last_frame = library->frame_count;
        actor_frame frame = {
            .actor = (uint32_t)(kind - library->actors),
            .state = state,
            .name = stoa_arena_print(&library->arena, "%s/%s/%u", kind->name, state, i),
            .pose_name = stoa_arena_print(&library->arena, "%s%c", row->sprite,
                                          toupper((unsigned char)row->frames[i])),
            .ticks = (uint32_t)row->ticks,
            .next = row->last_frame + (row->frames[i + 1] ? 1 : 0),
            .glows = row->glows,
        };
        if (!append_frame(library, frame, err)) return false;
    }
    return true;
}

static bool link_rows(actor_library *library, const stoa_yaml_node *states, const state_row *rows,
                      stoa_error *err) {
    for (uint32_t i = 0; i < states->count; i++) {
        const stoa_yaml_node *next = stoa_yaml_find(&states->items[i], "next");
        if (!next) continue;
        const stoa_yaml_node *target = stoa_yaml_find(states, next->text);
        if (!target) return stoa_yaml_fail(next, err, "there is no state \"%s\"", next->text);
        library->frames[rows[i].last_frame].next = rows[target - states->items].first_frame;
    }
    return true;
}

bool actor_read_states(actor_library *library, actor *kind, stoa_error *err) {
    const stoa_yaml_node *states = stoa_yaml_find(stoa_yaml_root(kind->file), "states");
    if (!states) return true;
    if (!stoa_yaml_expect(states, STOA_YAML_MAP, err)) return false;
    if (states->count > MAX_STATES) return stoa_yaml_fail(states, err, "more than %d", MAX_STATES);
    state_row *rows = stoa_arena_zeroed(&library->arena, states->count, sizeof *rows);
    if (!rows) return stoa_fail_memory(err);
    kind->first_frame = library->frame_count;
    for (uint32_t i = 0; i < states->count; i++)
        if (!read_row(&states->items[i], &rows[i], err) ||
            !append_row(library, kind, states->items[i].key, &rows[i], err))
            return false;
    kind->frame_count = library->frame_count - kind->first_frame;
    return link_rows(library, states, rows, err);
}
