// What the readers of all formats fill in.
#include "import.h"

enum {
    MAX_NOTES = 32
};

// A bone that moves a vertex less than this is not missed.
#define NEGLIGIBLE_WEIGHT 0.02f

static void note_once(stoa__import *import, const char ***notes, uint32_t *count,
                      const char *text) {
    stoa_arena *arena = &import->stored->arena;
    if (!*notes) *notes = stoa_arena_take(arena, MAX_NOTES, sizeof **notes);
    if (!*notes || !text || *count == MAX_NOTES) return;
    for (uint32_t i = 0; i < *count; i++)
        if (!strcmp((*notes)[i], text)) return;
    text = stoa_arena_print(arena, "%s", text);
    if (text) (*notes)[(*count)++] = text;
}

void stoa__import_warn(stoa__import *import, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = stoa_arena_print_list(&import->scratch, format, arguments);
    va_end(arguments);
    if (text) text = stoa_arena_print(&import->scratch, "%s: %s", import->desc->path, text);
    note_once(import, &import->warnings, &import->stored->model.warning_count, text);
}

void stoa__import_leave_out(stoa__import *import, const char *feature) {
    note_once(import, &import->unsupported, &import->stored->model.unsupported_count, feature);
}

bool stoa__import_begin_nodes(stoa__import *import, size_t count, vec4 up, vec4 forward) {
    stoa__stored_model *stored = import->stored;
    if (count > STOA_MODEL_MAX_NODES)
        return stoa_fail(import->err, STOA_ERR_LIMIT, "it has over %d nodes", STOA_MODEL_MAX_NODES);
    stored->nodes = stoa_arena_zeroed(&stored->arena, count + 1, sizeof *stored->nodes);
    if (!stored->nodes) return stoa_fail_memory(import->err);
    stored->node_count = (uint32_t)count + 1;
    stored->nodes[0].local = stoa__transpose(&(matrix){{forward, cross(up, forward), up, {0}}});
    return true;
}

static bool has_room_for_joint(stoa__import *import) {
    return import->joints.count + import->instances.count < STOA_MODEL_MAX_JOINTS ||
           stoa_fail(import->err, STOA_ERR_LIMIT, "it has over %d meshes and bones",
                     STOA_MODEL_MAX_JOINTS);
}

bool stoa__import_add_joint(stoa__import *import, uint32_t node, matrix into_node) {
    return has_room_for_joint(import) &&
           (stoa_array_add(import->joints, (stoa__joint){into_node, node}) ||
            stoa_fail_memory(import->err));
}

bool stoa__import_add_instance(stoa__import *import, stoa__instance instance) {
    import->stored->nodes[instance.node].has_mesh = true;
    return has_room_for_joint(import) &&
           (!instance.primitive->triangle_count || stoa_array_add(import->instances, instance) ||
            stoa_fail_memory(import->err));
}

bool stoa__import_check_materials(stoa__import *import, size_t count) {
    return count <= STOA_MODEL_MAX_MATERIALS ||
           stoa_fail(import->err, STOA_ERR_LIMIT, "it has over %d materials",
                     STOA_MODEL_MAX_MATERIALS);
}

void stoa__add_influence(stoa__import *import, stoa__influences *to, uint32_t joint, float weight) {
    if (weight > NEGLIGIBLE_WEIGHT && to->weights[STOA_MODEL_INFLUENCES - 1] > NEGLIGIBLE_WEIGHT)
        stoa__import_leave_out(import, "more than four bones on a vertex");
    for (int i = STOA_MODEL_INFLUENCES - 1; i >= 0 && weight > to->weights[i]; i--) {
        if (i + 1 < STOA_MODEL_INFLUENCES) {
            to->joints[i + 1] = to->joints[i];
            to->weights[i + 1] = to->weights[i];
        }
        to->joints[i] = joint;
        to->weights[i] = weight;
    }
}

stoa_model_clip *stoa__import_begin_clips(stoa__import *import, size_t count) {
    stoa__stored_model *stored = import->stored;
    stoa_model_clip *clips = stoa_arena_zeroed(&stored->arena, count, sizeof *clips);
    stored->motions = stoa_arena_zeroed(&stored->arena, count, sizeof *stored->motions);
    stored->model.clips = clips;
    stored->model.clip_count = (uint32_t)count;
    if (clips && stored->motions) return clips;
    stoa_fail_memory(import->err);
    return NULL;
}

static int by_node(const void *first, const void *second) {
    const stoa__channel *a = first, *b = second;
    if (a->node != b->node) return a->node < b->node ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

bool stoa__import_finish_clip(stoa__import *import, stoa_model_clip *clip, const char *name) {
    stoa__stored_model *stored = import->stored;
    size_t number = (size_t)(clip - stored->model.clips);
    clip->name = *name ? stoa_arena_print(&stored->arena, "%s", name)
                       : stoa_arena_print(&stored->arena, "clip%zu", number);
    if (!(clip->seconds > 0 && isfinite(clip->seconds))) clip->seconds = 0;
    stoa__motion *motion = &stored->motions[number];
    for (uint32_t i = 0; i < motion->channel_count; i++) motion->channels[i].order = i;
    qsort(motion->channels, motion->channel_count, sizeof *motion->channels, by_node);
    return clip->name || stoa_fail_memory(import->err);
}

void stoa__import_release(stoa__import *import) {
    for (uint32_t i = 0; i < import->textures.count; i++)
        stoa_texture_destroy(import->textures.items[i].texture);
    free(import->textures.items);
    free(import->instances.items);
    free(import->joints.items);
    stoa_arena_release(&import->scratch);
}
