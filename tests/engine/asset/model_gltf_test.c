// glTF against numbers worked out from its specification. A file's (x, y, z) is our (z, x, y).
#include "sample_gltf.h"
#include "sampling.h"
#include "triangle.h"

#include <stoa/file.h>
#include <stoa/vector_math.h>

#define MESH "'meshes':[{'primitives':[{" SAMPLE_SQUARE "}]}]"
#define CHANNEL(sampler, node, path)                                                               \
    "{'sampler':" #sampler ",'target':{'node':" #node ",'path':'" path "'}}"

static test_scratch scratch;
static sample_gltf file;
static stoa_model *model;

static void set_up(void) {
    scratch = test_scratch_create();
    file = sample_gltf_square(&scratch.arena);
}

static void tear_down(void) {
    stoa_model_destroy(model);
    test_scratch_destroy(&scratch);
}

TestSuite(model_gltf, .init = set_up, .fini = tear_down);

#define WRITE(...) write_glb(stoa_arena_print(&scratch.arena, __VA_ARGS__))
static const char *write_glb(const char *members) {
    sample whole = sample_glb(&file, members);
    return test_scratch_write(&scratch, "a.glb", whole.data, whole.size);
}

#define LOAD(...) (stoa_model_destroy(model), model = load_model(WRITE(__VA_ARGS__), 0))

static stoa_model_pose blend(const stoa_model_layer *layers, uint32_t count) {
    stoa_model_pose pose;
    cr_assert(stoa_model_blend(model, layers, count, &scratch.arena, &pose, NULL));
    return pose;
}

static stoa_model_pose pose_at(double seconds) {
    return blend(&(stoa_model_layer){.seconds = seconds, .weight = 1, .once = true}, 1);
}

static void load_clip(const char *path, const char *mode, int times, int values) {
    LOAD(MESH ",'nodes':[{'mesh':0}],'animations':[{'channels':[" CHANNEL(
             0, 0, "%s") "],'samplers':[{'interpolation':'%s','input':%d,'output':%d}]}]",
         path, mode, times, values);
}

Test(model_gltf, a_step_holds_until_the_next_key_and_the_ends_hold_beyond) {
    int times = SAMPLE_FLOATS(&file, 1, 1, 2, 4);
    load_clip("translation", "STEP", times, SAMPLE_FLOATS(&file, 3, 1, 0, 0, 5, 0, 0, 9, 0, 0));
    const float moments[][2] = {{-1, 1}, {0, 1}, {1.99f, 1}, {2, 5}, {3.99f, 5}, {4, 9}, {50, 9}};
    for (size_t i = 0; i < 7; i++) cr_expect_eq(pose_at(moments[i][0]).low.y, moments[i][1]);
    cr_expect_str_eq(model->clips->name, "clip0");
}

Test(model_gltf, a_cubic_spline_follows_its_slopes) {
    int times = SAMPLE_FLOATS(&file, 1, 0, 2);
    int keys = SAMPLE_FLOATS(&file, 3, 99, 0, 0, 1, 0, 0, 3, 0, 0, -2, 0, 0, 5, 0, 0, 99, 0, 0);
    load_clip("translation", "CUBICSPLINE", times, keys);
    for (int step = 0; step <= 8; step++) {
        double t = step / 8.0, t2 = t * t, t3 = t2 * t;
        double wanted = (2 * t3 - 3 * t2 + 1) * 1 + 2 * (t3 - 2 * t2 + t) * 3 +
                        (-2 * t3 + 3 * t2) * 5 + 2 * (t3 - t2) * -2;
        cr_expect_float_eq(pose_at(2 * t).low.y, wanted, 1e-5);
    }
    // A rotation is the same sum, made a unit.
    load_clip("rotation", "CUBICSPLINE", times,
              SAMPLE_FLOATS(&file, 4, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0,
                            0, 0, 0));
    EXPECT_AT(pose_at(1).positions[1], 0, 0, 1);
}

Test(model_gltf, rotations_in_short_integers_turn_at_an_even_rate) {
    const int16_t turns[] = {0, 0, 0, 32767, 0, 0, 32642, 2856}; // 170 degrees.
    int times = SAMPLE_FLOATS(&file, 1, 0, 1);
    load_clip("rotation", "LINEAR", times,
              sample_gltf_add(&file,
                              "'componentType':5122,'normalized':true,'type':'VEC4','count':2",
                              turns, sizeof turns));
    for (int step = 0; step <= 10; step++) {
        stoa_vec2 wanted = stoa_heading(17 * step);
        EXPECT_AT(pose_at(step / 10.0).positions[1], 0, wanted.x, wanted.y);
    }
}

Test(model_gltf, nodes_go_by_number_whatever_their_names) {
    int times = SAMPLE_FLOATS(&file, 1, 0, 1), moves = SAMPLE_FLOATS(&file, 3, 0, 0, 0, 0, 8, 0);
    const char *names[] = {"'name':'hand',", ""};
    for (int i = 1; i >= 0; i--) {
        LOAD(MESH ",'nodes':[{%s'mesh':0},{%s'mesh':0},{'name':'left','children':[0]},"
                  "{'name':'right','children':[4]},{'children':[1]}],'animations':[{'channels':"
                  "[" CHANNEL(0, 1, "translation") "],'samplers':[{'input':%d,'output':%d}]}]",
             names[i], names[i], times, moves);
        cr_expect_eq(pose_at(0.5).positions[0].z, 0);
        cr_expect_eq(pose_at(0.5).positions[4].z, 4);
    }
    stoa_model_layer late = {.seconds = 0.5, .weight = 1};
    const char *paths[] = {"hand", "left/hand", "RIGHT/hand", "node4/hand"};
    for (int i = 0; i < 4; i++) {
        uint32_t bone = stoa_model_find_bone(model, paths[i]);
        cr_assert_str_eq(stoa_model_bone_name(model, bone), "hand");
        cr_expect_eq(stoa_model_place_bone(model, bone, &late, 1).origin.z, i < 2 ? 0 : 4);
    }
    cr_expect_eq(stoa_model_find_bone(model, "hand/left"), STOA_MODEL_NO_BONE);
}

Test(model_gltf, morph_targets_take_the_meshes_the_nodes_and_a_clips_weights) {
    int wider = SAMPLE_FLOATS(&file, 3, 0, 0, 0, 4, 0, 0, 4, 0, 0, 0, 0, 0);
    int rows = sample_gltf_add(&file, "'count':0", "\2\0\3\0", 4);
    int rises = SAMPLE_FLOATS(&file, 3, 0, 0, 1, 0, 0, 1);
    int bent = sample_gltf_add(
        &file,
        stoa_arena_print(
            &scratch.arena,
            "'componentType':5126,'type':'VEC3','count':4,'sparse':{'count':2,"
            "'indices':{'bufferView':%d,'componentType':5123},'values':{'bufferView':%d}}",
            rows, rises),
        (float[12]){0}, 48);
    int times = SAMPLE_FLOATS(&file, 1, 0, 1), weights = SAMPLE_FLOATS(&file, 1, 0, 0, 1, 1);
    const char *own[] = {"", "'weights':[0,1],"};
    for (int i = 0; i < 2; i++) {
        LOAD("'meshes':[{'weights':[0.5,0],'primitives':[{" SAMPLE_SQUARE
             ",'targets':[{'POSITION':%d},{'POSITION':%d}]}]}],'nodes':[{%s'mesh':0}],'animations':"
             "[{'channels':[" CHANNEL(0, 0, "weights") "],'samplers':[{'input':%d,'output':%d}]}]",
             wider, bent, own[i], times, weights);
        EXPECT_AT(model->rest.high, i ? 1 : 0, i ? 1 : 3, 1);
        EXPECT_AT(pose_at(0.25).high, 0.25f, 2, 1);
    }
    EXPECT_AT(model->rest.normals[0], (float)M_SQRT1_2, 0, -(float)M_SQRT1_2);
    cr_expect(!model->warning_count && !model->unsupported_count);
}

Test(model_gltf, clips_mix_by_their_weights_and_a_bone_is_where_its_mesh_is) {
    int times = SAMPLE_FLOATS(&file, 1, 0, 1);
    int turn = SAMPLE_FLOATS(&file, 4, 0, 0, 0, 1, 0, 0, (float)M_SQRT1_2, (float)M_SQRT1_2);
    int move = SAMPLE_FLOATS(&file, 3, 0, 0, 0, 0, 0, 8);
    LOAD(MESH
         ",'nodes':[{'children':[1],'matrix':[0,2,0,0,-2,0,0,0,0,0,2,0,0,0,0,1]},"
         "{'name':'tip','mesh':0,'rotation':[0.6,0,0,0.8]}],'animations':["
         "{'channels':[" CHANNEL(
             0, 0, "rotation") "],'samplers':[{'input':%d,'output':%d}]},"
                               "{'channels':[" CHANNEL(
                                   0, 1, "translation") "],'samplers':[{'input':%d,'output':%d}]}]",
         times, turn, times, move);
    // A third of no turn and two thirds of the quarter turn at rest; two thirds of 4, doubled.
    stoa_model_layer layers[] = {{.clip = 0, .weight = 1},
                                 {.clip = 1, .seconds = 0.5, .weight = 2}};
    EXPECT_AT(blend(layers, 2).positions[1], 16 / 3.0f, 1, sqrtf(3));

    test_random random = {1};
    uint32_t bone = stoa_model_find_bone(model, "tip");
    for (int round = 0; round < 50; round++) {
        for (int i = 0; i < 2; i++) {
            layers[i].seconds = test_between(&random, -3, 3);
            layers[i].weight = (float)test_between(&random, 0, 1);
        }
        stoa_model_transform placed = stoa_model_place_bone(model, bone, layers, 2);
        stoa_model_pose carried = model->rest, posed = blend(layers, 2);
        cr_assert(stoa_model_transform_pose(model, &placed, &scratch.arena, &carried, NULL));
        for (int i = 0; i < 4; i++)
            cr_assert(near(carried.positions[i], posed.positions[i]) &&
                      near(carried.normals[i], posed.normals[i]));
    }
}

Test(model_gltf, a_skin_needs_no_matrices_and_takes_the_strongest_of_eight_joints) {
    const uint8_t first[16] = {0}, second[16] = {[4] = 1};
    const char *kind = "'componentType':5121,'type':'VEC4','count':4";
    int joints = sample_gltf_add(&file, kind, first, 16);
    sample_gltf_add(&file, kind, second, 16);
    SAMPLE_FLOATS(&file, 4, 1, 0, 0, 0, 0.25f, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
    SAMPLE_FLOATS(&file, 4, 0, 0, 0, 0, 0.75f, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    LOAD("'meshes':[{'primitives':[{'indices':2,'attributes':{'POSITION':0,'JOINTS_0':%d,"
         "'JOINTS_1':%d,'WEIGHTS_0':%d,'WEIGHTS_1':%d}}]}],'skins':[{'joints':[1,2]}],"
         "'nodes':[{'mesh':0,'skin':0},{},{'translation':[0,0,4]}]",
         joints, joints + 1, joints + 2, joints + 3);
    EXPECT_AT(model->rest.positions[1], 3, 1, 0);
}

Test(model_gltf, strips_and_fans_face_the_front) {
    int zigzag =
        sample_gltf_add(&file, "'componentType':5121,'type':'SCALAR','count':4", "\0\1\3\2", 4);
    LOAD("'meshes':[{'primitives':[{'mode':6,'attributes':{'POSITION':0}},"
         "{'mode':5,'indices':%d,'attributes':{'POSITION':0}}]}],'nodes':[{'mesh':0}]",
         zigzag);
    cr_assert(model->triangle_count == 4);
    for (uint32_t i = 0; i < model->vertex_count; i++) EXPECT_AT(model->rest.normals[i], 1, 0, 0);
}

// Its texture is four white texels, with alphas of 0, 60, 160 and 255.
static const stoa_model_mesh *with_material(const char *surface, const char *material,
                                            const char *sampler, const char *attributes) {
    sample image =
        sample_tga(&scratch.arena, (uint32_t[]){0xffffff, 0x3cffffff, 0xa0ffffff, 0xffffffff}, 4);
    test_scratch_write(&scratch, "a.tga", image.data, image.size);
    LOAD("'meshes':[{'primitives':[{'material':0,'indices':2,'attributes':{'POSITION':0,"
         "'TEXCOORD_0':1%s}}]}],'nodes':[{'mesh':0}],'images':[{'uri':'a.tga'}],'samplers':[{%s}],"
         "'textures':[{'source':0,'sampler':0}],'materials':[{'pbrMetallicRoughness':"
         "{'baseColorTexture':{'index':0%s}%s}]",
         attributes, sampler, surface, material);
    return model->meshes;
}

static void expect_alphas(const stoa_model_mesh *mesh, const char *wanted) {
    for (size_t i = 0; i < 4; i++)
        cr_expect_eq(mesh->texture->texels[i * mesh->texture->stride] >> 24, (uint8_t)wanted[i]);
}

Test(model_gltf, each_alpha_mode_reads_alpha_in_its_own_way) {
    const stoa_model_mesh *mesh = with_material("", ",'baseColorFactor':[1,1,1,0]}", "", "");
    cr_expect(!mesh->cutout && !mesh->blends);
    expect_alphas(mesh, "\xff\xff\xff\xff");
    expect_alphas(with_material("", "},'alphaMode':'MASK'", "", ""), "\0\0\xff\xff");
    expect_alphas(with_material("", "},'alphaMode':'MASK','alphaCutoff':0.2", "", ""),
                  "\0\xff\xff\xff");
    expect_alphas(with_material("", "},'alphaMode':'MASK','alphaCutoff':1.1", "", ""), "\0\0\0\0");
    mesh = with_material("", ",'baseColorFactor':[1,1,1,0.6]},'alphaMode':'MASK'", "", "");
    cr_expect(mesh->cutout && !mesh->blends);
    expect_alphas(mesh, "\0\0\0\xff");
    mesh = with_material("", ",'baseColorFactor':[1,1,1,0.75]},'alphaMode':'BLEND'", "", "");
    cr_expect(mesh->blends && mesh->translucency == 0.25f && mesh->cutoff == 0);
    expect_alphas(mesh, "\0\x3c\xa0\xff");
}

Test(model_gltf, a_texture_has_its_sampler_and_its_set_of_coordinates) {
    const stoa_model_mesh *mesh = with_material("", "}", "'minFilter':9986", "");
    cr_expect(!mesh->wrap_u && !mesh->wrap_v && mesh->texture->smaller);
    const char *second = stoa_arena_print(&scratch.arena, ",'TEXCOORD_1':%d",
                                          SAMPLE_FLOATS(&file, 2, 7, 8, 0, 0, 0, 0, 0, 0));
    mesh =
        with_material(",'texCoord':1", "}", "'wrapS':33071,'wrapT':33648,'minFilter':9728", second);
    cr_expect(mesh->wrap_u == STOA_WRAP_CLAMP && mesh->wrap_v == STOA_WRAP_MIRROR);
    cr_expect(!mesh->texture->smaller && model->uvs[0].x == 7 && model->uvs[0].y == 8);
    with_material(",'extensions':{'KHR_texture_transform':{'texCoord':1,'offset':[1,0]}}", "}", "",
                  second);
    cr_expect_eq(model->uvs[0].x, 8);
}

Test(model_gltf, vertex_colours_multiply_the_factor_as_light) {
    const uint8_t colors[] = {255, 0, 0, 255, 111, 0, 0, 51, 0, 0, 0, 0, 0, 0, 0, 0};
    const char *painted = stoa_arena_print(
        &scratch.arena, ",'COLOR_0':%d",
        sample_gltf_add(&file, "'componentType':5121,'normalized':true,'type':'VEC4','count':4",
                        colors, sizeof colors));
    const stoa_model_mesh *mesh =
        with_material("", ",'baseColorFactor':[0.5,1,1,1]},'alphaMode':'MASK'", "", painted);
    cr_assert(mesh->has_colors && mesh->blends && mesh->cutoff == 0.5f && mesh->color.r == 1);
    cr_expect_float_eq(model->colors[1].r, 0.504, 0.002);
    cr_expect_float_eq(model->opacities[1], 0.2, 1e-6);
    cr_expect(!with_material("", "}", "", painted)->blends);
}

Test(model_gltf, what_is_not_drawn_is_listed) {
    with_material("",
                  "},'normalTexture':{'index':0}}],'extensionsUsed':['KHR_texture_transform',"
                  "'KHR_materials_sheen'],'cameras':[{",
                  "'magFilter':9729", "");
    cr_assert_eq(model->unsupported_count, 3);
    cr_expect_str_eq(model->unsupported[0], "KHR_materials_sheen");
    cr_expect_str_eq(model->unsupported[1], "normal maps");
    cr_expect_str_eq(model->unsupported[2], "linear filtering");
}

Test(model_gltf, a_refusal_names_the_place) {
    sample_gltf_add(&file, "'componentType':5126,'type':'VEC3','count':2", "1234567890123456", 16);
    sample_gltf_add(&file, "'componentType':5126,'type':'VEC3','count':1", "123456789012", 12);
    sample empty =
        sample_text(&scratch.arena, ",{'componentType':5126,'type':'VEC3','count':4e9},"
                                    "{'componentType':5126,'type':'VEC3','count':1000003}");
    sample_append(&file.accessors, empty.data, empty.size);
    const char *cases[][2] = {
        {"'POSITION':3", "node 0: mesh 0, primitive 0: accessor 3: it runs past the end"},
        {"'POSITION':9", "accessors have no number 9"},
        {"'POSITION':0,'NORMAL':4", "1 of NORMAL for 4 vertices"},
        {"'POSITION':5", "unpacks to over 1024 MiB"},
        {"'POSITION':6},'mode':5,'extras':{", "2000002 triangles"}};
    for (size_t i = 0; i < 5; i++) {
        stoa_error err;
        const char *path =
            WRITE("'nodes':[{'mesh':0},{'mesh':0}],'meshes':[{'primitives':[{'attributes':{%s}}]}]",
                  cases[i][0]);
        cr_assert_null(stoa_model_load(&(stoa_model_desc){.path = path}, &err));
        cr_expect(strstr(err.message, cases[i][1]), "%s", err.message);
    }
}

Test(model_gltf, draco_gives_the_shape_of_the_plain_file) {
    const char *packed = ASSIMP_SAMPLES "glTF2/draco/2CylinderEngine.gltf";
    if (!stoa_file_kind_of(packed)) cr_skip_test("%s is absent", packed);
    model = load_model(packed, 1);
    stoa_model *plain =
        load_model(ASSIMP_SAMPLES "glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb", 1);
    cr_expect_eq(model->mesh_count, plain->mesh_count);
    cr_expect_eq(model->triangle_count, 110336);
    cr_expect_float_eq(model->rest.high.y, plain->rest.high.y, 0.01);
    stoa_model_destroy(plain);
}
