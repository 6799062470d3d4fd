#include "import.h"

#include <stoa/text.h>
#include <stoa/utf8.h>

static bool settle(stoa__import *import, stoa_arena *arena) {
    stoa__stored_model *stored = import->stored;
    return stoa__model_pose(&(stoa__mix){.stored = stored}, arena, &stored->model.rest,
                            import->err);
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

    vec4 *top = import->stored->nodes[0].local.columns;
    top[3] = (vec4){shift_to_origin(low.x, high.x), shift_to_origin(low.y, high.y), -low.z, 0};
    for (int i = 0; i < 4; i++) top[i] *= import->desc->height / tall;
    return true;
}

static bool read_file(stoa__import *import) {
    bool is_gltf =
        stoa__import_has_extension(import, ".gltf") || stoa__import_has_extension(import, ".glb");
    if (!is_gltf && !stoa__import_has_extension(import, ".obj") &&
        !stoa__import_has_extension(import, ".fbx"))
        return stoa_fail(import->err, STOA_ERR_UNSUPPORTED,
                         "a model's name must end in .gltf, .glb, .obj or .fbx");
    const void *bytes = "";
    size_t size = 0;
    if (!stoa__import_read(import, import->desc->path, &bytes, &size, import->err)) return false;
    size_t skip = stoa_utf8_bom_size(bytes, size);
    if (size == skip) return stoa_fail(import->err, STOA_ERR_BAD_DATA, "the file is empty");
    return (is_gltf ? stoa__import_gltf
                    : stoa__import_by_assimp)(import, (const char *)bytes + skip, size - skip);
}

// Hands the model what it keeps of the import.
static bool keep(stoa__import *import) {
    stoa__stored_model *stored = import->stored;
    stored->model.warnings = import->warnings;
    stored->model.unsupported = import->unsupported;
    stored->textures = stoa_arena_take(&stored->arena, import->textures.count, sizeof(void *));
    if (!stored->textures) return stoa_fail_memory(import->err);
    for (uint32_t i = 0; i < import->textures.count; i++)
        stored->textures[stored->texture_count++] = import->textures.items[i].texture;
    import->textures.count = 0;
    return true;
}

stoa_model *stoa_model_load(const stoa_model_desc *desc, stoa_error *err) {
    stoa__import import = {.desc = desc, .stored = calloc(1, sizeof *import.stored), .err = err};
    bool built = import.stored ? read_file(&import) && fit(&import) &&
                                     settle(&import, &import.stored->arena) && keep(&import)
                               : stoa_fail_memory(err);
    stoa__import_release(&import);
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
