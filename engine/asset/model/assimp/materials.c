// Describes the scene's materials. Those of an OBJ come from its own libraries.
#include "reader.h"

#include <stoa/text.h>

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
        if (stoa_same_name(stoa__file_name(texture->mFilename.data), stoa__file_name(name)))
            namesake = texture;
    }
    return namesake;
}

static stoa_texture_wrap wrap_of(enum aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Clamp    ? STOA_WRAP_CLAMP
           : mode == aiTextureMapMode_Mirror ? STOA_WRAP_MIRROR
                                             : STOA_WRAP_REPEAT;
}

static bool read_texture(assimp_reader *reader, const struct aiMaterial *from,
                         enum aiTextureType type, stoa__material *to) {
    struct aiString path;
    enum aiTextureMapMode modes[3] = {0};
    if (aiGetMaterialTexture(from, type, 0, &path, NULL, &to->uv_set, NULL, NULL, modes, NULL) ||
        !path.length)
        return true;
    to->wrap_u = wrap_of(modes[0]);
    to->wrap_v = wrap_of(modes[1]);
    stoa__image_source *image = &to->texture.color;
    *image = stoa__image_named(reader->is_gltf
                                   ? stoa__import_unescape(reader->import, path.data)
                                   : stoa_arena_print(&reader->import->scratch, "%s", path.data));
    // In these formats an embedded image is still a file, and its width is its size in bytes.
    const struct aiTexture *embedded = find_embedded(reader->scene, path.data);
    if (embedded) image->bytes = embedded->pcData, image->size = embedded->mWidth;
    return image->name || stoa_fail_memory(reader->import->err);
}

// assimp's v runs up, and its turn is about the texture's middle.
static stoa__uv_map read_uv_map(const struct aiMaterial *from) {
    struct aiUVTransform given = {.mScaling = {1, 1}};
    aiGetMaterialUVTransform(from, AI_MATKEY_UVTRANSFORM_DIFFUSE(0), &given);
    float cosine = cosf(given.mRotation), sine = -sinf(given.mRotation);
    stoa_vec2 scale = {given.mScaling.x, given.mScaling.y};
    return (stoa__uv_map){
        .origin = {given.mTranslation.x + (scale.x * (cosine - sine - 1)) / 2 + sine * scale.y,
                   1 - given.mTranslation.y + scale.y * (sine + 3 * cosine - 3) / 2},
        .per_u = {cosine * scale.x, -sine * scale.x},
        .per_v = {-sine * scale.y, -cosine * scale.y}};
}

static void note_left_out(stoa__import *import, const struct aiMaterial *from) {
    static const char *const maps[] = {[aiTextureType_SPECULAR] = "specular maps",
                                       [aiTextureType_AMBIENT] = "ambient maps",
                                       [aiTextureType_EMISSIVE] = "emissive maps",
                                       [aiTextureType_HEIGHT] = "bump maps",
                                       [aiTextureType_NORMALS] = "normal maps",
                                       [aiTextureType_SHININESS] = "specular maps",
                                       [aiTextureType_DISPLACEMENT] = "displacement maps",
                                       [aiTextureType_LIGHTMAP] = "occlusion maps",
                                       [aiTextureType_REFLECTION] = "reflection maps",
                                       [aiTextureType_NORMAL_CAMERA] = "normal maps",
                                       [aiTextureType_EMISSION_COLOR] = "emissive maps",
                                       [aiTextureType_METALNESS] = "metallic and roughness maps",
                                       [aiTextureType_DIFFUSE_ROUGHNESS] =
                                           "metallic and roughness maps",
                                       [aiTextureType_AMBIENT_OCCLUSION] = "occlusion maps"};
    for (unsigned type = 0; type < sizeof maps / sizeof *maps; type++)
        if (maps[type] && aiGetMaterialTextureCount(from, type))
            stoa__import_leave_out(import, maps[type]);
    float opacity = 1;
    aiGetMaterialFloatArray(from, AI_MATKEY_OPACITY, &opacity, NULL);
    if (opacity < 1) stoa__import_leave_out(import, "a material's opacity");
}

static bool describe(assimp_reader *reader, const struct aiMaterial *from, stoa__material *to) {
    *to = STOA__PLAIN_MATERIAL;
    to->is_linear = reader->is_gltf;
    to->uv_map = read_uv_map(from);
    if (!read_texture(reader, from, aiTextureType_BASE_COLOR, to) ||
        !read_texture(reader, from, aiTextureType_DIFFUSE, to))
        return false;
    struct aiColor4D color = {1, 1, 1, 1}, emitted = {0};
    // A texture takes the colour's place. assimp knows only the name of an OBJ's material.
    if (!to->texture.color.name) aiGetMaterialColor(from, AI_MATKEY_COLOR_DIFFUSE, &color);
    if (!aiGetMaterialTextureCount(from, aiTextureType_EMISSIVE))
        aiGetMaterialColor(from, AI_MATKEY_COLOR_EMISSIVE, &emitted);
    to->color = (vec4){color.r, color.g, color.b, 1};
    to->emitted = (stoa_rgb){emitted.r, emitted.g, emitted.b};
    int two_sided = 0;
    aiGetMaterialIntegerArray(from, AI_MATKEY_TWOSIDED, &two_sided, NULL);
    to->two_sided = two_sided != 0;
    if (reader->is_gltf || aiGetMaterialTextureCount(from, aiTextureType_OPACITY))
        to->alpha_mode = STOA__MASK;
    note_left_out(reader->import, from);
    return true;
}

bool stoa__assimp_materials(assimp_reader *reader) {
    stoa__import *import = reader->import;
    unsigned count = reader->scene->mNumMaterials;
    if (!stoa__import_check_materials(import, count)) return false;
    reader->materials = stoa_arena_take(&import->scratch, count, sizeof *reader->materials);
    if (!reader->materials) return stoa_fail_memory(import->err);
    for (unsigned i = 0; i < count; i++) {
        const struct aiMaterial *from = reader->scene->mMaterials[i];
        if (!describe(reader, from, &reader->materials[i])) return false;
        struct aiString name = {0};
        aiGetMaterialString(from, AI_MATKEY_NAME, &name);
        if (!reader->is_obj) continue;
        // assimp's default grey would dim the colours of vertices.
        if (reader->scene->mMeshes[0]->mColors[0]) reader->materials[i].color = (vec4){1, 1, 1, 1};
        stoa__mtl_describe(import, &reader->library, name.data,
                           !strcmp(name.data, AI_DEFAULT_MATERIAL_NAME), &reader->materials[i]);
    }
    return true;
}
