// Models that modelling programs wrote, and the built-in one.
#include "triangle.h"

#include <stoa/file.h>

#define CORPUS TEST_SOURCE_DIR "/../shared/corpus/models/"

typedef struct sample {
    const char *path;
    uint32_t triangles, clips;
    bool textured;
} sample;

// Returns the furthest that any vertex is from its place at rest.
static float check_pose(const stoa_model *model, stoa_model_pose pose) {
    float furthest = 0;
    for (uint32_t i = 0; i < model->vertex_count; i++) {
        stoa_vec3 at = pose.positions[i], rest = model->rest.positions[i], out = pose.normals[i];
        bool boxed = at.x >= pose.low.x && at.y >= pose.low.y && at.z >= pose.low.z &&
                     at.x <= pose.high.x && at.y <= pose.high.y && at.z <= pose.high.z;
        if (!boxed || !(fabsf(out.x * out.x + out.y * out.y + out.z * out.z - 1) < 1e-4f))
            cr_assert_fail("vertex %u is outside the box, or its normal is not a unit", i);
        furthest = fmaxf(furthest, hypotf(hypotf(at.x - rest.x, at.y - rest.y), at.z - rest.z));
    }
    return furthest;
}

static void check(sample wanted) {
    if (!stoa_file_kind_of(wanted.path)) cr_skip_test("%s is absent", wanted.path);
    stoa_model *model = load_model(wanted.path, 1);
    cr_expect(!model->warning_count, "%s", model->warnings[0]);
    cr_expect(model->triangle_count == wanted.triangles && model->clip_count == wanted.clips,
              "%s: %u triangles, %u clips", wanted.path, model->triangle_count, model->clip_count);
    cr_expect_eq(model->meshes->texture->width > 1, wanted.textured, "%s", wanted.path);
    cr_expect(fabsf(model->rest.low.z) < 1e-4f && fabsf(model->rest.high.z - 1) < 1e-4f);

    stoa_arena arena = {0};
    float furthest = check_pose(model, model->rest);
    for (uint32_t clip = 0; clip < model->clip_count; clip++) {
        for (int step = 0; step < 8; step++) {
            stoa_model_pose pose;
            double seconds = model->clips[clip].seconds * (float)step / 8;
            cr_assert(stoa_model_animate(model, clip, seconds, &arena, &pose, NULL));
            furthest = fmaxf(furthest, check_pose(model, pose));
        }
    }
    // A skin that is bound wrongly flies apart, or does not move.
    if (wanted.clips) cr_expect(furthest > 0.1f && furthest < 2, "%s: %g", wanted.path, furthest);
    stoa_arena_release(&arena);
    stoa_model_destroy(model);
}

Test(model_samples, the_corpus_loads_and_moves) {
    check((sample){CORPUS "greenman.glb", 356, 4, true});
    check((sample){CORPUS "enemy-flying.glb", 544, 0, true});
    check((sample){CORPUS "cube.obj", 12, 0, false});
}

Test(model_samples, fbx_obj_and_gltf_load_with_their_textures_and_skins) {
    check((sample){ASSIMP_SAMPLES "FBX/huesitos.fbx", 120, 1, false});
    check((sample){ASSIMP_SAMPLES "FBX/embedded_ascii/box.FBX", 12, 0, true});
    check((sample){ASSIMP_SAMPLES "OBJ/spider.obj", 1368, 0, true});
    check((sample){ASSIMP_SAMPLES "glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf", 12, 0, true});
}

Test(model_samples, the_automaton_walks_with_a_foot_on_the_ground) {
    const char *path = TEST_SOURCE_DIR "/assets/models/automaton.glb";
    check((sample){path, 4292, 3, true});
    stoa_model *model = load_model(path, 64);
    uint32_t walk = stoa_model_find_clip(model, "walk");
    cr_assert_neq(walk, STOA_MODEL_REST);
    stoa_arena arena = {0};
    for (int step = 0; step < 40; step++) {
        stoa_model_pose pose;
        cr_assert(stoa_model_animate(model, walk, step / 35.0, &arena, &pose, NULL));
        cr_expect_lt(fabsf(pose.low.z), 2, "at step %d it is %g up", step, pose.low.z);
    }
    stoa_arena_release(&arena);
    stoa_model_destroy(model);
}
