// Materials, and their textures, samplers and images.
#include "reader.h"

enum {
    NEAREST = 9728,
    LINEAR,
    CLAMP_TO_EDGE = 33071,
    MIRRORED_REPEAT = 33648,
};

static bool read_image(gltf_reader *reader, const json_t *image, size_t index,
                       stoa__image_source *to) {
    stoa__import *import = reader->import;
    const char *uri = gltf_text(image, "uri");
    bool is_data = !strncmp(uri, "data:", 5);
    *to = stoa__image_named(*uri && !is_data ? stoa__import_unescape(import, uri)
                                             : stoa_arena_print(&import->scratch, "*%zu", index));
    if (!to->name) return stoa_fail_memory(import->err);
    if (*uri && !is_data) return true;
    gltf_bytes bytes;
    if (is_data
            ? !stoa__gltf_data(reader, uri, &bytes)
            : !stoa__gltf_view(reader, json_object_get(image, "bufferView"), &bytes, &(size_t){0}))
        return stoa_fail_in(import->err, "image %zu", index);
    to->bytes = bytes.data;
    to->size = bytes.size;
    return true;
}

static stoa_texture_wrap wrap_of(const json_t *sampler, const char *key) {
    double mode = gltf_number(sampler, key, 0);
    return mode == CLAMP_TO_EDGE     ? STOA_WRAP_CLAMP
           : mode == MIRRORED_REPEAT ? STOA_WRAP_MIRROR
                                     : STOA_WRAP_REPEAT;
}

static bool read_sampler(gltf_reader *reader, const json_t *number, stoa__material *to) {
    const json_t *sampler = stoa__gltf_item(reader, "samplers", number, NULL);
    double shrunk = gltf_number(sampler, "minFilter", 0);
    to->wrap_u = wrap_of(sampler, "wrapS");
    to->wrap_v = wrap_of(sampler, "wrapT");
    to->no_mipmaps = shrunk == NEAREST || shrunk == LINEAR;
    if (gltf_number(sampler, "magFilter", 0) == LINEAR)
        stoa__import_leave_out(reader->import, "linear filtering");
    return sampler;
}

// Scales, then turns anticlockwise, then moves.
static bool read_placement(gltf_reader *reader, const json_t *info, stoa__material *to) {
    const json_t *transform = gltf_extension(info, "KHR_texture_transform");
    float offset[2] = {0, 0}, scale[2] = {1, 1};
    size_t set = 0;
    if (!stoa__gltf_size(reader, info, "texCoord", &set) ||
        !stoa__gltf_size(reader, transform, "texCoord", &set) ||
        !stoa__gltf_numbers(reader, transform, "offset", offset, 2) ||
        !stoa__gltf_numbers(reader, transform, "scale", scale, 2))
        return false;
    float radians = (float)gltf_number(transform, "rotation", 0);
    float cosine = cosf(radians), sine = sinf(radians);
    to->uv_set = (uint32_t)set;
    to->uv_map = (stoa__uv_map){.origin = {offset[0], offset[1]},
                                .per_u = {cosine * scale[0], -sine * scale[0]},
                                .per_v = {sine * scale[1], cosine * scale[1]}};
    return true;
}

static bool read_texture(gltf_reader *reader, const json_t *info, stoa__material *to) {
    const json_t *texture =
        stoa__gltf_item(reader, "textures", json_object_get(info, "index"), NULL);
    const json_t *sampler = json_object_get(texture, "sampler");
    const json_t *source = json_object_get(texture, "source");
    if (!texture || !read_placement(reader, info, to) ||
        (sampler && !read_sampler(reader, sampler, to)))
        return false;
    if (!source) {
        stoa__import_warn(reader->import, "a texture has no PNG or JPEG image");
        return true;
    }
    size_t index;
    const json_t *image = stoa__gltf_item(reader, "images", source, &index);
    if (!image ||
        (!reader->images[index].name && !read_image(reader, image, index, &reader->images[index])))
        return false;
    to->texture.color = reader->images[index];
    return true;
}

static void note_left_out(stoa__import *import, const json_t *from, const json_t *surface) {
    if (json_object_get(from, "normalTexture")) stoa__import_leave_out(import, "normal maps");
    if (json_object_get(from, "occlusionTexture")) stoa__import_leave_out(import, "occlusion maps");
    if (json_object_get(surface, "specularGlossinessTexture"))
        stoa__import_leave_out(import, "specular maps");
    if (json_object_get(surface, "metallicRoughnessTexture"))
        stoa__import_leave_out(import, "metallic and roughness maps");
    else if (gltf_number(surface, "metallicFactor", 0) > 0)
        stoa__import_leave_out(import, "metallic surfaces");
}

static bool read_material(gltf_reader *reader, const json_t *from, stoa__material *to) {
    const json_t *glossy = gltf_extension(from, "KHR_materials_pbrSpecularGlossiness");
    const json_t *surface = glossy ? glossy : json_object_get(from, "pbrMetallicRoughness");
    const json_t *map = json_object_get(surface, glossy ? "diffuseTexture" : "baseColorTexture");
    const json_t *emissive_map = json_object_get(from, "emissiveTexture");
    float color[4] = {1, 1, 1, 1}, emitted[3] = {0};
    if (!stoa__gltf_numbers(reader, surface, glossy ? "diffuseFactor" : "baseColorFactor", color,
                            4) ||
        !stoa__gltf_numbers(reader, from, "emissiveFactor", emitted, 3))
        return false;
    const char *mode = gltf_text(from, "alphaMode");
    to->alpha_mode = !strcmp(mode, "MASK")    ? STOA__MASK
                     : !strcmp(mode, "BLEND") ? STOA__BLEND
                                              : STOA__OPAQUE;
    to->cutoff = (float)gltf_number(from, "alphaCutoff", to->cutoff);
    to->two_sided = json_is_true(json_object_get(from, "doubleSided"));
    to->unlit = gltf_extension(from, "KHR_materials_unlit");
    to->color = (vec4){color[0], color[1], color[2], color[3]};
    if (to->unlit) return !map || read_texture(reader, map, to);

    note_left_out(reader->import, from, surface);
    vec4 light = (vec4){emitted[0], emitted[1], emitted[2], 0} *
                 (float)gltf_number(gltf_extension(from, "KHR_materials_emissive_strength"),
                                    "emissiveStrength", 1);
    bool is_black = color[0] == 0 && color[1] == 0 && color[2] == 0;
    if (is_black && dot(light, light) > 0 && (!map || to->alpha_mode == STOA__OPAQUE)) {
        // It shows nothing but its own light.
        to->color = light + (vec4){0, 0, 0, color[3]};
        to->unlit = true;
        map = emissive_map;
    } else if (!emissive_map) {
        to->emitted = (stoa_rgb){light[0], light[1], light[2]};
    } else if (dot(light, light) > 0) {
        stoa__import_leave_out(reader->import, "emissive maps");
    }
    return !map || read_texture(reader, map, to);
}

const stoa__material *stoa__gltf_material(gltf_reader *reader, const json_t *number) {
    size_t index = json_array_size(json_object_get(reader->root, "materials"));
    const json_t *from = number ? stoa__gltf_item(reader, "materials", number, &index) : NULL;
    if (number && !from) return NULL;
    stoa__material *material = &reader->materials[index];
    if (material->is_linear) return material; // It has been read.
    *material = STOA__PLAIN_MATERIAL;
    material->is_linear = true;
    if (read_material(reader, from, material)) return material;
    stoa_fail_in(reader->import->err, "material %zu", index);
    return NULL;
}
