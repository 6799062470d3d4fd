// Reduces each material to one texture and one colour.
#include "import.h"

#include <stoa/image.h>
#include <stoa/text.h>

#include <assimp/GltfMaterial.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define DISPLAY_GAMMA 2.2f

// The textures so far, so that materials share them.
typedef struct texture_cache {
    stoa__import *import;
    const char **names; // For each of the model's textures; "" is the white texel.
    size_t texels;
} texture_cache;

static const char *last_part(const char *path) {
    const char *part = path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\') part = at + 1;
    return part;
}

// glTF refers to an embedded image as "*0"; FBX by the name of the file that it once was.
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name) {
    if (*name == '*') {
        unsigned long index = strtoul(name + 1, NULL, 10);
        return index < scene->mNumTextures ? scene->mTextures[index] : NULL;
    }
    const struct aiTexture *namesake = NULL;
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        const struct aiTexture *texture = scene->mTextures[i];
        if (!strcmp(texture->mFilename.data, name)) return texture;
        if (stoa_same_name(last_part(texture->mFilename.data), last_part(name))) namesake = texture;
    }
    return namesake;
}

// Undoes Windows's separators, and the escapes of a URI.
static void make_plain(char *path, bool is_uri) {
    char *to = path;
    for (const char *at = path; *at; at++) {
        if (is_uri && *at == '%' && isxdigit((unsigned char)at[1]) &&
            isxdigit((unsigned char)at[2])) {
            *to++ = (char)strtol((char[]){at[1], at[2], 0}, NULL, 16);
            at += 2;
        } else {
            *to++ = (char)(*at == '\\' ? '/' : *at);
        }
    }
    *to = '\0';
}

// Files often hold a path on their maker's disk, so the bare name is tried too.
static bool read_beside(stoa__import *import, const char *name, const void **bytes, size_t *size,
                        stoa_error *err) {
    char *plain = stoa_arena_print(&import->scratch, "%s", name);
    if (!plain) return stoa_fail_memory(err);
    make_plain(plain, import->format == STOA_MODEL_GLTF);
    const char *model = import->desc->path;
    int folder_length = (int)(last_part(model) - model);
    const char *places[][2] = {
        {"", plain}, {"", last_part(plain)}, {"textures/", last_part(plain)}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        const char *path = stoa_arena_print(&import->scratch, "%.*s%s%s", folder_length, model,
                                            places[i][0], places[i][1]);
        if (path && stoa__import_read(import, path, bytes, size, i ? NULL : err)) return true;
    }
    return false;
}

static stoa_texture *load_texture(texture_cache *cache, const char *name, stoa_error *err) {
    if (cache->texels >= STOA_MODEL_MAX_TEXELS) {
        stoa_fail(err, STOA_ERR_LIMIT, "the model has %d texels already", STOA_MODEL_MAX_TEXELS);
        return NULL;
    }
    const struct aiTexture *embedded = find_embedded(cache->import->scene, name);
    // In these formats an embedded image is still a file, and its width is its size in bytes.
    const void *bytes = embedded ? embedded->pcData : NULL;
    size_t size = embedded ? embedded->mWidth : 0;
    if (!embedded && !read_beside(cache->import, name, &bytes, &size, err)) return NULL;
    return stoa_texture_decode(bytes, size, err);
}

static const stoa_texture *take_texture(texture_cache *cache, const char *name) {
    stoa__import *import = cache->import;
    stoa__stored_model *stored = import->stored;
    for (uint32_t i = 0; i < stored->texture_count; i++)
        if (!strcmp(cache->names[i], name)) return stored->textures[i];

    stoa_error problem = {0};
    stoa_texture_desc white = {.width = 1, .height = 1, .rows = &(stoa_pixel){UINT32_MAX}};
    stoa_texture *texture =
        *name ? load_texture(cache, name, &problem) : stoa_texture_create(&white, &problem);
    if (!texture) {
        stoa__import_warn(import, "texture %s: %s", name, problem.message);
        texture = stoa__model_chequer(NULL);
    }
    if (!texture) return NULL;
    cache->texels += (size_t)texture->width * texture->height;
    const char *kept = stoa_arena_print(&import->scratch, "%s", name);
    cache->names[stored->texture_count] = kept;
    stored->textures[stored->texture_count++] = texture;
    return kept ? texture : NULL;
}

static bool has_texture(const struct aiMaterial *material, enum aiTextureType type,
                        struct aiString *name, unsigned *uv_set) {
    return aiGetMaterialTexture(material, type, 0, name, NULL, uv_set, NULL, NULL, NULL, NULL) ==
           aiReturn_SUCCESS;
}

stoa_rgb stoa__import_color(const stoa__import *import, struct aiColor4D color) {
    float power = import->format == STOA_MODEL_GLTF ? 1 / DISPLAY_GAMMA : 1; // glTF's are linear.
    return (stoa_rgb){powf(fminf(fmaxf(color.r, 0), 1), power),
                      powf(fminf(fmaxf(color.g, 0), 1), power),
                      powf(fminf(fmaxf(color.b, 0), 1), power)};
}

static float brightest(struct aiColor4D color) {
    return fmaxf(color.r, fmaxf(color.g, color.b));
}

static void describe(const stoa__import *import, const struct aiMaterial *material, bool textured,
                     stoa_model_mesh *look) {
    bool gltf = import->format == STOA_MODEL_GLTF;
    struct aiColor4D color = {1, 1, 1, 1}, emitted = {0};
    // In OBJ and FBX a texture takes the colour's place.
    if (gltf || !textured) aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &color);
    if (!textured && !aiGetMaterialTextureCount(material, aiTextureType_EMISSIVE))
        aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &emitted);
    bool emits = brightest(emitted) > 0.5f;
    look->color = stoa__import_color(import, emits ? emitted : color);

    int two_sided = 0, shading = 0;
    struct aiString alpha_mode = {0};
    aiGetMaterialIntegerArray(material, AI_MATKEY_TWOSIDED, &two_sided, NULL);
    aiGetMaterialIntegerArray(material, AI_MATKEY_SHADING_MODEL, &shading, NULL);
    aiGetMaterialString(material, AI_MATKEY_GLTF_ALPHAMODE, &alpha_mode);
    look->two_sided = two_sided != 0;
    look->glows = emits || (gltf && shading == aiShadingMode_Unlit);
    look->cutout = gltf ? strcmp(alpha_mode.data, "OPAQUE") != 0
                        : aiGetMaterialTextureCount(material, aiTextureType_OPACITY) > 0;
}

// assimp restates a texture's transform with v up and the turn about the middle. This undoes that:
// its own step for applying them scales about the wrong point.
static void read_uv_transform(const struct aiMaterial *material, stoa__uv_map *map) {
    struct aiUVTransform given = {.mScaling = {1, 1}};
    aiGetMaterialUVTransform(material, AI_MATKEY_UVTRANSFORM_DIFFUSE(0), &given);
    float cosine = cosf(given.mRotation), sine = -sinf(given.mRotation);
    stoa_vec2 scale = {given.mScaling.x, given.mScaling.y};
    map->origin = (stoa_vec2){given.mTranslation.x - scale.x * (1 + sine - cosine) / 2,
                              1 - given.mTranslation.y + scale.y * (sine + cosine - 3) / 2};
    map->per_u = (stoa_vec2){cosine * scale.x, -sine * scale.x};
    map->per_v = (stoa_vec2){sine * scale.y, cosine * scale.y};
}

bool stoa__import_materials(stoa__import *import) {
    stoa__stored_model *stored = import->stored;
    unsigned count = import->scene->mNumMaterials;
    if (count > STOA_MODEL_MAX_MATERIALS)
        return stoa_fail(import->err, STOA_ERR_LIMIT, "it has over %d materials",
                         STOA_MODEL_MAX_MATERIALS);
    texture_cache cache = {.import = import,
                           .names = stoa_arena_take(&import->scratch, count, sizeof *cache.names)};
    stored->textures = stoa_arena_take(&stored->arena, count, sizeof(void *));
    import->materials = stoa_arena_zeroed(&import->scratch, count, sizeof *import->materials);
    import->uv_maps = stoa_arena_zeroed(&import->scratch, count, sizeof *import->uv_maps);
    if (!cache.names || !stored->textures || !import->materials || !import->uv_maps)
        return stoa_fail_memory(import->err);

    for (unsigned i = 0; i < count; i++) {
        const struct aiMaterial *material = import->scene->mMaterials[i];
        struct aiString name = {0};
        bool textured =
            has_texture(material, aiTextureType_DIFFUSE, &name, &import->uv_maps[i].set) ||
            has_texture(material, aiTextureType_BASE_COLOR, &name, &import->uv_maps[i].set);
        import->materials[i].texture = take_texture(&cache, name.data);
        if (!import->materials[i].texture) return stoa_fail_memory(import->err);
        read_uv_transform(material, &import->uv_maps[i]);
        describe(import, material, textured, &import->materials[i]);
    }
    return true;
}
