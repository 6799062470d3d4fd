// The readers of glTF and of an OBJ's materials.
#include "targets.h"

#include "model/mtl.h"
#include "require.h"
#include "sample_gltf.h"

#include <string.h>

static bool ends_in(const char *path, const char *extension) {
    const char *own = strrchr(path, '.');
    return own && !strcmp(own, extension);
}

// The input is the GLB or the MTL. Any other file is a sound image.
static bool serve(void *context, const char *path, stoa_arena *arena, const void **bytes,
                  size_t *size, stoa_error *err) {
    sample file = *(const sample *)context;
    if (ends_in(path, ".tga"))
        file = sample_tga(arena, (uint32_t[]){0x80ff0000, 0xff00ff00, 0}, 2 + (strlen(path) > 5));
    else if (!ends_in(path, ".glb") && !ends_in(path, ".mtl"))
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "no %s", path);
    *bytes = file.data;
    *size = file.size;
    return true;
}

static void use_model(const stoa_model *model) {
    for (uint32_t m = 0; m < model->mesh_count; m++) {
        const stoa_model_mesh *mesh = &model->meshes[m];
        TEST_REQUIRE(mesh->texture && (!mesh->has_colors || model->colors));
        for (uint32_t i = 0; i < 3 * mesh->triangle_count; i++)
            TEST_REQUIRE(model->triangles[mesh->first_triangle + i / 3].corners[i % 3] -
                             mesh->first_vertex <
                         mesh->vertex_count);
    }
    stoa_arena arena = {0};
    for (uint32_t clip = 0; clip < model->clip_count && clip < 4; clip++) {
        stoa_model_layer layers[] = {{.clip = clip, .seconds = 0.3, .weight = 1},
                                     {.seconds = 9, .weight = 2, .once = true}};
        stoa_model_pose pose;
        TEST_REQUIRE(stoa_model_blend(model, layers, 2, &arena, &pose, NULL));
        TEST_REQUIRE(pose.low.z <= pose.high.z);
        stoa_model_place_bone(model, stoa_model_find_bone(model, "a/b"), layers, 2);
    }
    stoa_arena_release(&arena);
}

bool run_gltf(const uint8_t *data, size_t size) {
    const char *path = "a.glb";
    sample input = {.data = (uint8_t *)data, .size = size};
    stoa_error err = {0};
    stoa_model *model = stoa_model_load(
        &(stoa_model_desc){.path = path, .read = serve, .context = &input, .height = 1}, &err);
    TEST_REQUIRE(model || (err.code && strstr(err.message, path)));
    if (model) use_model(model);
    bool accepted = model && !model->warning_count;
    stoa_model_destroy(model);
    return accepted;
}

// It goes round assimp, which would take nearly all the time.
bool run_mtl(const uint8_t *data, size_t size) {
    static const char obj[] = "mtllib a.mtl";
    sample input = {.data = (uint8_t *)data, .size = size};
    stoa_model_desc desc = {.path = "a.obj", .read = serve, .context = &input};
    stoa__stored_model stored = {0};
    stoa__import import = {.desc = &desc, .stored = &stored};
    mtl_library library = {0};
    bool read = stoa__mtl_read_all(&import, obj, sizeof obj - 1, &library);
    for (int i = 0; read && i < 2; i++) {
        stoa__material material = STOA__PLAIN_MATERIAL;
        stoa_model_mesh mesh = {0};
        stoa__mtl_describe(&import, &library, i ? "b c" : "a", false, &material);
        TEST_REQUIRE(stoa__import_look(&import, &material, material.color, false, &mesh));
        TEST_REQUIRE(mesh.translucency >= 0 && mesh.translucency <= 1);
    }
    free(library.items);
    stoa__import_release(&import);
    stoa_arena_release(&stored.arena);
    return read && !stored.model.warning_count;
}

static sample animated_gltf(stoa_arena *arena) {
    sample_gltf file = sample_gltf_square(arena);
    SAMPLE_FLOATS(&file, 1, 0, 1);
    SAMPLE_FLOATS(&file, 3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 2);
    SAMPLE_FLOATS(&file, 4, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0);
    sample_gltf_add(&file, "'componentType':5121,'type':'VEC4','count':4",
                    "\0\1\0\1\1\0\0\0\0\0\1\0\1\1\1", 16);
    SAMPLE_FLOATS(&file, 16, [0] = 1, [5] = 1, [10] = 1, [16] = 1, [21] = 1, [26] = 1, [31] = 1);
    sample_gltf_add(
        &file,
        "'componentType':5120,'normalized':true,'type':'VEC3','count':4,'sparse':{'count':1,"
        "'indices':{'bufferView':2,'byteOffset':1,'componentType':5121},"
        "'values':{'bufferView':4}}",
        "abcdefghijkl", 12);
    return sample_glb(
        &file,
        "'scene':0,'scenes':[{'nodes':[0]}],'nodes':[{'name':'a','children':[1,2],'scale':[1,2,1]},"
        "{'name':'b','matrix':[1,0,0,0,0,1,0,0,0,0,1,0,0,1,0,1]},{'mesh':0,'skin':0,'weights':[1]}]"
        ","
        "'skins':[{'joints':[0,1],'inverseBindMatrices':7}],'meshes':[{'weights':[0.5],'primitives'"
        ":"
        "[{'mode':5,'attributes':{'POSITION':0,'JOINTS_0':6,'WEIGHTS_0':5},"
        "'targets':[{'POSITION':8,'NORMAL':0}]}]}],'animations':[{'samplers':["
        "{'input':3,'output':4,'interpolation':'CUBICSPLINE'},{'input':3,'output':5},"
        "{'input':3,'output':3,'interpolation':'STEP'}],'channels':["
        "{'sampler':0,'target':{'node':1,'path':'translation'}},"
        "{'sampler':1,'target':{'node':0,'path':'rotation'}},"
        "{'sampler':2,'target':{'node':2,'path':'weights'}}]}]");
}

static sample painted_gltf(stoa_arena *arena) {
    sample_gltf file = sample_gltf_square(arena);
    SAMPLE_FLOATS(&file, 4, 1, 0, 0, 1, 0, 1, 0, 0, 1, 1, 1, 0.5f, 0, 0, 1, 0);
    sample image = sample_tga(arena, (uint32_t[]){0x80ff0000, 0xff00ff00}, 2);
    sample_gltf_add(&file, "'count':0", image.data, image.size);
    return sample_glb(
        &file,
        "'extensionsUsed':['KHR_texture_transform','X'],'nodes':[{'mesh':0}],'meshes':[{'"
        "primitives':"
        "[{'material':0,'indices':2,'attributes':{'POSITION':0,'NORMAL':0,'TEXCOORD_1':1,'COLOR_0':"
        "3}},"
        "{'material':1," SAMPLE_SQUARE "},{'material':2," SAMPLE_SQUARE "}]}],'materials':["
        "{'alphaMode':'MASK','alphaCutoff':0.2,'doubleSided':true,'pbrMetallicRoughness':"
        "{'baseColorTexture':{'index':0,'texCoord':1,'extensions':{'KHR_texture_transform':"
        "{'offset':[1,2],'rotation':1,'scale':[2,2]}}}}},"
        "{'alphaMode':'BLEND','emissiveFactor':[1,0,0],'emissiveTexture':{'index':1},"
        "'pbrMetallicRoughness':{'baseColorFactor':[0,0,0,0.5]}},"
        "{'extensions':{'KHR_materials_pbrSpecularGlossiness':{'diffuseTexture':{'index':2}}}}],"
        "'textures':[{'source':0,'sampler':0},{'source':1},{'source':2}],"
        "'samplers':[{'wrapS':33071,'wrapT':33648,'minFilter':9728,'magFilter':9729}],"
        "'images':[{'bufferView':4},{'uri':'a%20b.tga'},"
        "{'uri':'data:;base64,AAACAAAAAAAAAAAAAQABACAI/wAA/w=='}]");
}

const sample_file *gltf_seeds(stoa_arena *arena) {
    const sample_file seeds[] = {
        {"animated", animated_gltf(arena)}, {"painted", painted_gltf(arena)}, {0}};
    return stoa_arena_copy(arena, seeds, 1, sizeof seeds);
}

const sample_file *mtl_seeds(stoa_arena *arena) {
    sample text = sample_text(
        arena, "# Two.\r\nnewmtl a\r\nKd 1 0.5 0\nKe 1\nd -halo 0.5\nillum 0\n"
               "map_Kd -o 1 2 3 -s 2 -t 1 -mm 0.1 2 -clamp on \\\n -blendu off \"art\\a b.tga\"\n"
               "map_d -imfchan r a.tga\nbump -bm 1 a.tga\nnewmtl b c\nTr 0.25\nmap_d a.tga\n");
    const sample_file seeds[] = {{"text", text}, {0}};
    return stoa_arena_copy(arena, seeds, 1, sizeof seeds);
}
