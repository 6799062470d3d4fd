// Where vertices end up, against places worked out on paper. A file's (x, y, z) is our (z, x, y).
#include "triangle.h"

static test_scratch scratch;
static stoa_model *model;

static void set_up(void) {
    scratch = test_scratch_create();
}

static void tear_down(void) {
    stoa_model_destroy(model);
    test_scratch_destroy(&scratch);
}

TestSuite(model_pose, .init = set_up, .fini = tear_down);

static stoa_model_pose pose_at(uint32_t clip, double seconds) {
    stoa_model_pose pose;
    cr_assert(stoa_model_animate(model, clip, seconds, &scratch.arena, &pose, NULL));
    return pose;
}

// Of a triangle's corners, in their order.
static stoa_vec3 facing(uint32_t triangle) {
    const uint32_t *corners = model->triangles[triangle].corners;
    stoa_vec3 a = model->rest.positions[corners[0]], b = model->rest.positions[corners[1]];
    stoa_vec3 c = model->rest.positions[corners[2]];
    stoa_vec3 u = {b.x - a.x, b.y - a.y, b.z - a.z}, v = {c.x - a.x, c.y - a.y, c.z - a.z};
    stoa_vec3 out = {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    float length = sqrtf(out.x * out.x + out.y * out.y + out.z * out.z);
    return (stoa_vec3){out.x / length, out.y / length, out.z / length};
}

Test(model_pose, a_file_is_turned_so_that_z_is_up_and_x_forward) {
    model = load_model(write_triangle(&scratch, (triangle_file){0}), 0);
    cr_assert(model->vertex_count == 3 && model->triangle_count == 1 && !model->warning_count);
    EXPECT_AT(model->rest.positions[1], 0, 1, 0);
    EXPECT_AT(model->rest.positions[2], 0, 0, 2);
    EXPECT_AT(model->rest.normals[0], 1, 0, 0);
    EXPECT_AT(facing(0), 1, 0, 0);
    cr_expect(model->uvs[2].x == 0 && model->uvs[2].y == 0.25f);
}

Test(model_pose, a_height_stands_it_on_the_origin) {
    triangle_file away = {.nodes = "{'mesh':0,'translation':[-0.25,-7,40]}"};
    model = load_model(write_triangle(&scratch, away), 56);
    EXPECT_AT(model->rest.low, 0, -7, 0); // Across, the origin was under it already.
    EXPECT_AT(model->rest.high, 0, 21, 56);
}

Test(model_pose, a_flat_thing_is_scaled_by_its_breadth) {
    triangle_file rug = {.nodes = "{'mesh':0,'rotation':[0.70710678,0,0,0.70710678]}"};
    model = load_model(write_triangle(&scratch, rug), 56);
    EXPECT_AT(model->rest.high, 56, 28, 0);
}

Test(model_pose, mirrored_and_stretched_copies_face_outwards) {
    triangle_file copies = {.nodes = "{'children':[1,2]},{'mesh':0,'scale':[-1,1,1]},"
                                     "{'scale':[1,5,1],'children':[3]},"
                                     "{'mesh':0,'rotation':[0.38268343,0,0,0.92387953]}"};
    model = load_model(write_triangle(&scratch, copies), 0);
    cr_assert_eq(model->mesh_count, 2);
    EXPECT_AT(facing(0), 1, 0, 0);
    for (uint32_t i = 0; i < 2; i++) cr_expect(near(facing(i), model->rest.normals[3 * i]));
}

Test(model_pose, a_clip_turns_the_short_way_at_an_even_rate_and_loops) {
    triangle_file turning = {.nodes = "{'mesh':0,'name':'top'}",
                             .more = ",'animations':[" CLIP("turn", 0, "rotation", 5) "]"};
    model = load_model(write_triangle(&scratch, turning), 0);
    cr_assert(model->clip_count == 1 && model->clips[0].seconds == 2);
    const double same_moments[] = {0.5, 2.5, -1.5, 2e9 + 0.5};
    for (size_t i = 0; i < 4; i++) {
        stoa_model_pose pose = pose_at(0, same_moments[i]);
        EXPECT_AT(pose.positions[1], 0, cosf((float)M_PI / 8), sinf((float)M_PI / 8));
        cr_expect_float_eq(pose.low.y, -2 * sin(M_PI / 8), 1e-3);
    }
    EXPECT_AT(pose_at(0, NAN).positions[1], 0, 1, 0);
    cr_expect_eq(pose_at(1, 0.5).positions, model->rest.positions);
}

Test(model_pose, a_skin_blends_its_bones_and_ignores_its_own_node) {
    triangle_file skinned = {.nodes =
                                 "{'name':'hip','children':[1,2]},{'name':'skin','mesh':0,'skin':0,"
                                 "'translation':[50,50,50]},{'name':'arm','translation':[0,1,0]}",
                             .more = ",'skins':[{'joints':[0,2],'inverseBindMatrices':7}],"
                                     "'animations':[" CLIP("reach", 2, "translation", 6) "," CLIP(
                                         "Rig|Stroll", 0, "translation", 6) "]"};
    model = load_model(write_triangle(&scratch, skinned), 0);
    stoa_model_pose reach = pose_at(stoa_model_find_clip(model, "REACH"), 1);
    EXPECT_AT(reach.positions[1], 0, 1, 0);
    EXPECT_AT(reach.positions[2], 0, 3, 1.25f);
    stoa_model_pose stroll = pose_at(stoa_model_find_clip(model, "stroll"), 1);
    EXPECT_AT(stroll.positions[1], 0, 5, 0);
    EXPECT_AT(stroll.positions[2], 0, 4, 2);
    cr_expect_eq(stoa_model_find_clip(model, "run"), STOA_MODEL_REST);
}

Test(model_pose, a_part_scaled_to_nothing_keeps_unit_normals) {
    triangle_file growing = {.nodes = "{'mesh':0,'name':'top'}",
                             .more = ",'animations':[" CLIP("grow", 0, "scale", 6) "]"};
    model = load_model(write_triangle(&scratch, growing), 0);
    EXPECT_AT(pose_at(0, 0).normals[0], 0, 0, 1);
    EXPECT_AT(pose_at(0, 1).high, 0, 4, 0);
}

Test(model_pose, the_placeholder_is_a_cube_that_faces_outwards) {
    model = stoa_model_placeholder(10, NULL);
    cr_assert_eq(model->triangle_count, 12);
    for (uint32_t i = 0; i < 12; i++) {
        uint32_t corner = model->triangles[i].corners[0];
        stoa_vec3 at = model->rest.positions[corner], out = model->rest.normals[corner];
        cr_expect(near(facing(i), out));
        cr_expect_eq(at.x * out.x + at.y * out.y + (at.z - 5) * out.z, 5);
    }
    EXPECT_AT(pose_at(0, 1).high, 5, 5, 10);
}
