// Unrolls an actor's `states` into a chain of frames.
#include "reading.h"

#include <stoa/array.h>
#include <stoa/text.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_STATES = 1024,
    MAX_FRAMES_IN_ROW = 256,
};

// In the order of state_label.
static const char *const label_names[STOA_STATE_LABELS] = {
    "wake", "chase", "melee", "attack", "charge", "pain", "die", "gib", "heal", "rise", "fire"};

typedef struct table_reader {
    stoa_actor_library *library;
    stoa_actor *kind;
    const stoa_yaml_node *states;
    uint32_t *starts;   // The first frame of each state.
    const char *sprite; // A row that names none has that of the row above.
} table_reader;

// A state is one row, or a list of them.
static const stoa_yaml_node *rows_of(const stoa_yaml_node *state, uint32_t *count) {
    bool is_list = state->kind == STOA_YAML_LIST && state->count;
    *count = is_list ? state->count : 1;
    return is_list ? state->items : state;
}

static bool read_letters(const table_reader *reader, const stoa_yaml_node *frames,
                         const char **letters, stoa_error *err) {
    if (!frames) return true;
    size_t count = strlen(frames->text);
    bool valid = count > 0 && count <= MAX_FRAMES_IN_ROW;
    for (size_t i = 0; valid && i < count; i++) {
        int letter = toupper((unsigned char)frames->text[i]);
        valid = letter >= 'A' && letter <= ']'; // Doom's frames run three past Z.
    }
    *letters = frames->text;
    if (!valid)
        return stoa_yaml_fail(frames, err, "expected 1 to %d frame letters, such as ABCB",
                              MAX_FRAMES_IN_ROW);
    return reader->sprite || stoa_yaml_fail(frames, err, "no row so far has named a `sprite`");
}

static bool check_branch(const stoa_actor_row *row, stoa_error *err) {
    const stoa_action_def *def = row->action.def;
    if (row->branch && !def) return stoa_yaml_fail(row->branch, err, "needs an `action`");
    const char *results[STOA_MAX_ACTION_RESULTS + 1] = {0};
    if (def) memcpy(results, def->results, sizeof def->results);
    return !results[0] || stoa_yaml_check_keys(row->branch, results, err);
}

bool stoa__bind_row(stoa_actor_library *library, const stoa_actor *owner, stoa_actor_row *row,
                    stoa_error *err) {
    static const char *const actor_keys[] = {"sprite", "frames", "ticks",  "next", "glow",
                                             "sound",  "loud",   "branch", NULL};
    static const char *const weapon_keys[] = {"sprite", "frames", "ticks", "next",   "glow",
                                              "sound",  "ammo",   "flash", "branch", NULL};
    stoa_bind_desc desc = {.mapping = row->node,
                           .other_keys = owner->is_weapon ? weapon_keys : actor_keys,
                           .user = owner->is_weapon ? STOA_FOR_WEAPONS : STOA_FOR_ACTORS,
                           .world = library->world,
                           .arena = &library->arena};
    return stoa_actions_bind(library->actions, &desc, &row->action, err) && check_branch(row, err);
}

static bool read_effects(const stoa_yaml_node *node, stoa_actor_row *row, stoa_error *err) {
    row->branch = stoa_yaml_find(node, "branch");
    int64_t ammo = 0;
    if (!stoa_yaml_expect(node, STOA_YAML_MAP, err) ||
        !stoa_yaml_expect(row->branch, STOA_YAML_MAP, err) ||
        !stoa_yaml_bool(stoa_yaml_find(node, "loud"), &row->loud, err) ||
        !stoa_yaml_integer(stoa_yaml_find(node, "ammo"), 0, INT32_MAX, &ammo, err))
        return false;
    row->node = node;
    row->ammo = (int32_t)ammo;
    const stoa_yaml_node *sound = stoa_yaml_find(node, "sound");
    if (sound) row->sounds = rows_of(sound, &row->sound_count);
    for (uint32_t i = 0; i < row->sound_count; i++)
        if (!stoa_yaml_expect(&row->sounds[i], STOA_YAML_SCALAR, err)) return false;
    return true;
}

static bool append_frame(stoa_actor_library *library, stoa_actor_frame frame, stoa_error *err) {
    if (!frame.name || !frame.pose_name) return stoa_fail_memory(err);
    if (!stoa__reserve(&library->frames, &library->frame_capacity, library->frame_count + 1,
                       sizeof frame))
        return stoa_fail_memory(err);
    library->frames[library->frame_count++] = frame;
    return true;
}

static bool append_row(table_reader *reader, uint32_t state, const stoa_yaml_node *node,
                       bool is_last, stoa_error *err) {
    stoa_actor_library *library = reader->library;
    stoa_actor_row *row = stoa_arena_zeroed(&library->arena, 1, sizeof *row);
    if (!row) return stoa_fail_memory(err);
    const char *letters = NULL;
    int64_t ticks = STOA_FOR_EVER;
    stoa_actor_frame frame = {.actor = stoa_actor_index(library, reader->kind),
                              .state = reader->states->items[state].key,
                              .pose_name = "",
                              .row = row};
    const stoa_yaml_node *next = stoa_yaml_find(node, "next");
    if (!read_effects(node, row, err) ||
        !stoa_yaml_text(stoa_yaml_find(node, "sprite"), &reader->sprite, err) ||
        !read_letters(reader, stoa_yaml_find(node, "frames"), &letters, err) ||
        !stoa_yaml_integer(stoa_yaml_find(node, "ticks"), 0, INT32_MAX, &ticks, err) ||
        !stoa_yaml_bool(stoa_yaml_find(node, "glow"), &frame.glows, err))
        return false;
    size_t count = letters ? strlen(letters) : 1;
    if (ticks == STOA_FOR_EVER && (count > 1 || next || !is_last))
        return stoa_yaml_fail(node, err, "without `ticks`, it would never leave its first frame");
    if (next && !is_last) return stoa_yaml_fail(next, err, "only a state's last row may have this");
    for (size_t i = 0; i < count; i++) {
        frame.name = stoa_arena_print(&library->arena, "%s/%s/%u", reader->kind->name, frame.state,
                                      library->frame_count - reader->starts[state]);
        if (letters)
            frame.pose_name = stoa_arena_print(&library->arena, "%s%c", reader->sprite,
                                               toupper((unsigned char)letters[i]));
        frame.ticks = is_last && i + 1 == count && !next ? STOA_FOR_EVER : (uint32_t)ticks;
        frame.next = library->frame_count + (frame.ticks != STOA_FOR_EVER);
        if (!append_frame(library, frame, err)) return false;
    }
    return true;
}

static bool find_state(const table_reader *reader, const stoa_yaml_node *name, uint32_t *frame,
                       stoa_error *err) {
    if (!name) return true;
    const stoa_yaml_node *state = stoa_yaml_find(reader->states, name->text);
    if (state) *frame = reader->starts[state - reader->states->items];
    if (!state && stoa_same_name(name->text, "gone")) *frame = 0;
    return state || stoa_same_name(name->text, "gone") ||
           stoa_yaml_fail(name, err, "there is no state \"%s\"", name->text);
}

static bool link_frames(const table_reader *reader, stoa_error *err) {
    stoa_actor_frame *frames = reader->library->frames;
    uint32_t end = reader->library->frame_count;
    for (uint32_t i = reader->kind->first_frame; i < end; i++) {
        stoa_actor_row *row = (stoa_actor_row *)frames[i].row;
        if ((i + 1 == end || frames[i + 1].row != row) &&
            (!find_state(reader, stoa_yaml_find(row->node, "next"), &frames[i].next, err) ||
             !find_state(reader, stoa_yaml_find(row->node, "flash"), &row->flash, err)))
            return false;
        for (uint32_t k = 0, unused; row->branch && k < row->branch->count; k++)
            if (!find_state(reader, &row->branch->items[k], &unused, err)) return false;
    }
    for (size_t label = 0; label < STOA_STATE_LABELS; label++) {
        const stoa_yaml_node *state = stoa_yaml_find(reader->states, label_names[label]);
        if (state) reader->kind->labels[label] = reader->starts[state - reader->states->items];
    }
    return true;
}

// Every loop passes the start of a state, so a walk from each finds them all.
static bool check_loops(const table_reader *reader, stoa_error *err) {
    const stoa_actor_frame *frames = reader->library->frames;
    for (uint32_t state = 0; state < reader->states->count; state++) {
        uint32_t frame = reader->starts[state];
        for (uint32_t steps = 0; frame && !frames[frame].ticks; frame = frames[frame].next)
            if (++steps > reader->kind->frame_count)
                return stoa_yaml_fail(frames[frame].row->node, err,
                                      "state \"%s\" is in a loop that takes no ticks",
                                      frames[frame].state);
    }
    return true;
}

bool stoa__read_states(stoa_actor_library *library, stoa_actor *kind, stoa_error *err) {
    const stoa_yaml_node *states = stoa_yaml_find(stoa_yaml_root(kind->file), "states");
    if (!states) return true;
    if (!stoa_yaml_expect(states, STOA_YAML_MAP, err)) return false;
    if (states->count > MAX_STATES) return stoa_yaml_fail(states, err, "more than %d", MAX_STATES);
    table_reader reader = {.library = library, .kind = kind, .states = states};
    reader.starts = stoa_arena_take(&library->arena, states->count, sizeof *reader.starts);
    if (!reader.starts) return stoa_fail_memory(err);
    kind->first_frame = states->count ? library->frame_count : 0;
    for (uint32_t state = 0; state < states->count; state++) {
        reader.starts[state] = library->frame_count;
        uint32_t count;
        const stoa_yaml_node *rows = rows_of(&states->items[state], &count);
        for (uint32_t i = 0; i < count; i++)
            if (!append_row(&reader, state, &rows[i], i + 1 == count, err)) return false;
    }
    if (!states->count) return true;
    kind->frame_count = library->frame_count - kind->first_frame;
    return link_frames(&reader, err) && check_loops(&reader, err);
}
