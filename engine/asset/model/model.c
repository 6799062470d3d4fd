#include "import.h"

#include <stoa/text.h>

#include <assimp/cimport.h>
#include <cglm/affine.h>

#include <stdlib.h>
#include <string.h>

enum {
    MAX_WARNINGS = 32
};

void stoa__import_warn(stoa__import *import, const char *format, ...) {
    stoa_model *model = &import->stored->model;
    va_list arguments;
    va_start(arguments, format);
    const char *text = stoa_arena_print_list(&import->scratch, format, arguments);
    va_end(arguments);
    if (!text || model->warning_count == MAX_WARNINGS) return;
    text = stoa_arena_print(&import->stored->arena, "%s: %s", import->desc->path, text);
    for (uint32_t i = 0; text && i < model->warning_count; i++)
        if (!strcmp(import->warnings[i], text)) return;
    if (text) import->warnings[model->warning_count++] = text;
}

static bool settle(stoa__import *import, stoa_arena *arena) {
    stoa__stored_model *stored = import->stored;
    mat4 *placed = stoa__model_place_nodes(stored, NULL, 0, &import->scratch);
    return placed ? stoa__model_skin(stored, placed, arena, &stored->model.rest, import->err)
                  : stoa_fail_memory(import->err);
}

// A figure that holds out a sword keeps its feet where they were put. A thing that was saved away
// from the origin is brought to it.
static float shift_to_origin(float low, float high) {
    return low <= 0 && high >= 0 ? 0 : -(low + high) / 2;
}

static bool fit(stoa__import *import) {
    if (!(import->desc->height > 0)) return true;
    if (!settle(import, &import->scratch)) return false;
    stoa_vec3 low = import->stored->model.rest.low, high = import->stored->model.rest.high;
    float breadth = fmaxf(high.x - low.x, high.y - low.y);
    float tall = high.z - low.z > breadth / 1000 ? high.z - low.z : breadth; // Such as a rug.
    if (!(tall > 0)) return stoa_fail(import->err, STOA_ERR_BAD_DATA, "it is a single point");

    mat4 fitting = GLM_MAT4_IDENTITY_INIT;
    glm_scale_uni(fitting, import->desc->height / tall);
    glm_translate(fitting,
                  (vec3){shift_to_origin(low.x, high.x), shift_to_origin(low.y, high.y), -low.z});
    stoa__node *top = &import->stored->nodes[0];
    glm_mat4_mul(fitting, top->local, top->local);
    return true;
}

static bool build(stoa__import *import) {
    stoa__stored_model *stored = import->stored;
    import->warnings = stoa_arena_take(&stored->arena, MAX_WARNINGS, sizeof *import->warnings);
    stored->model.warnings = import->warnings;
    if (!import->warnings) return stoa_fail_memory(import->err);
    return stoa__import_scene(import) && stoa__import_nodes(import) &&
           stoa__import_materials(import) && stoa__import_meshes(import) &&
           stoa__import_clips(import) && fit(import) && settle(import, &stored->arena);
}

stoa_model *stoa_model_load(const stoa_model_desc *desc, stoa_error *err) {
    stoa__import import = {.desc = desc, .stored = calloc(1, sizeof *import.stored), .err = err};
    bool built = import.stored ? build(&import) : stoa_fail_memory(err);
    aiReleaseImport(import.scene);
    stoa_arena_release(&import.scratch);
    stoa_model *model = (stoa_model *)import.stored;
    if (built) return model;
    stoa_fail_in(err, "%s", desc->path);
    stoa_model_destroy(model);
    return NULL;
}

void stoa_model_destroy(stoa_model *model) {
    stoa__stored_model *stored = (stoa__stored_model *)model;
    if (!stored) return;
    for (uint32_t i = 0; i < stored->texture_count; i++) stoa_texture_destroy(stored->textures[i]);
    stoa_arena_release(&stored->arena);
    free(stored);
}

uint32_t stoa_model_find_clip(const stoa_model *model, const char *name) {
    uint32_t found = STOA_MODEL_REST;
    for (uint32_t i = 0; i < model->clip_count; i++) {
        if (stoa_same_name(model->clips[i].name, name)) return i;
        const char *bar = strrchr(model->clips[i].name, '|');
        if (found == STOA_MODEL_REST && bar && stoa_same_name(bar + 1, name)) found = i;
    }
    return found;
}
