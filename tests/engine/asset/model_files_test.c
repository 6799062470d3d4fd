// Materials, the files that a model names, and files that are broken.
#include "sampling.h"
#include "triangle.h"

#include <stoa/image.h>
#include <stoa/private/embedded.h>

#include <stdio.h>
#include <sys/stat.h>

#define TEXTURED "'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}"
#define IMAGE(uri) ",'textures':[{'source':0}],'images':[{'uri':'" uri "'}]"
#define SQUARE "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 1\nf 1/1 2/1 3/2 4/2\n"

enum {
    IMAGE_WIDTH = 5 // Tells our image from the white texel and from the placeholder.
};

static test_scratch scratch;
static stoa_model *model;

static void set_up(void) {
    scratch = test_scratch_create();
}

static void tear_down(void) {
    stoa_model_destroy(model);
    test_scratch_destroy(&scratch);
}

TestSuite(model_files, .init = set_up, .fini = tear_down);

static const stoa_model_mesh *first_mesh(const char *path) {
    stoa_model_destroy(model);
    model = load_model(path, 0);
    return model->meshes;
}

static const char *write_image(const char *name) {
    stoa_frame frame = {0};
    const char *path = test_scratch_text(&scratch, name, "");
    cr_assert(stoa_frame_resize(&frame, IMAGE_WIDTH, 3, NULL));
    cr_assert(stoa_frame_write_png(&frame, path, NULL));
    stoa_frame_release(&frame);
    return path;
}

static void expect_refusal(const char *path, stoa_status code, const char *cause) {
    stoa_error err;
    cr_assert_null(stoa_model_load(&(stoa_model_desc){.path = path, .height = 1}, &err), "%s",
                   cause);
    cr_expect(err.code == code && strstr(err.message, path) && strstr(err.message, cause),
              "wanted %s, not error %d, %s", cause, err.code, err.message);
}

static void expect_warning(const char *cause) {
    cr_assert_eq(model->warning_count, 1, "%u warnings, for %s", model->warning_count, cause);
    cr_expect(strstr(model->warnings[0], cause), "%s", model->warnings[0]);
}

Test(model_files, a_gltf_material_keeps_its_colour_and_flags) {
    const stoa_model_mesh *mesh = first_mesh(write_triangle(&scratch, (triangle_file){0}));
    cr_expect(!mesh->two_sided && !mesh->cutout && !mesh->glows && mesh->color.g == 1);
    cr_expect(mesh->texture->width == 1 && mesh->texture->texels[0] == UINT32_MAX);

    const char *fancy = "'doubleSided':true,'alphaMode':'MASK','pbrMetallicRoughness':"
                        "{'baseColorFactor':[1,0.2176,0,1]}";
    mesh = first_mesh(write_triangle(&scratch, (triangle_file){.material = fancy}));
    cr_expect(mesh->two_sided && mesh->cutout && !mesh->glows);
    cr_expect_float_eq(mesh->color.g, 0.5, 0.01);

    mesh = first_mesh(
        write_triangle(&scratch, (triangle_file){.material = "'emissiveFactor':[0,1,0]"}));
    cr_expect(mesh->glows && mesh->color.r == 0 && mesh->color.g == 1);
}

Test(model_files, a_texture_transform_moves_the_coordinates) {
    write_image("skin.png");
    triangle_file file = {.material =
                              "'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'extensions':"
                              "{'KHR_texture_transform':{'scale':[0.5,0.25],'offset':[0.125,0.5],"
                              "'rotation':0.6435}}}}",
                          .more = IMAGE("skin.png") ",'extensionsUsed':['KHR_texture_transform']"};
    first_mesh(write_triangle(&scratch, file));
    // From (1, 1), with a cosine of 0.8 and a sine of 0.6.
    cr_expect_float_eq(model->uvs[1].x, 0.125 + 0.8 * 0.5 + 0.6 * 0.25, 1e-4);
    cr_expect_float_eq(model->uvs[1].y, 0.5 - 0.6 * 0.5 + 0.8 * 0.25, 1e-4);
}

Test(model_files, a_uri_may_have_escapes) {
    write_image("art/old skin.png");
    triangle_file file = {.material = TEXTURED, .more = IMAGE("art/old%20skin.png")};
    cr_expect_eq(first_mesh(write_triangle(&scratch, file))->texture->width, IMAGE_WIDTH);
}

Test(model_files, a_texture_that_cannot_be_had_gets_a_warning_and_a_placeholder) {
    const char *path =
        write_triangle(&scratch, (triangle_file){.material = TEXTURED, .more = IMAGE("skin.png")});
    stoa_model *placeholder = stoa_model_placeholder(1, NULL);
    cr_expect_eq(first_mesh(path)->texture->texels[0], placeholder->meshes->texture->texels[0]);
    stoa_model_destroy(placeholder);
    expect_warning("skin.png: No such file");

    cr_assert(!mkfifo(test_scratch_path(&scratch, "skin.png"), 0600));
    first_mesh(path);
    expect_warning("not a plain file");

    cr_assert(!remove(test_scratch_path(&scratch, "skin.png")));
    test_scratch_text(&scratch, "skin.png", "not an image");
    first_mesh(path);
    expect_warning("skin.png: not a whole PNG");
}

Test(model_files, an_obj_saved_on_windows_is_as_good_as_any) {
    write_image("textures/my skin.png");
    test_scratch_text(&scratch, "box parts.mtl",
                      "\xef\xbb\xbfnewmtl skin\r\nKd 0 0 0\r\nmap_Kd C:\\Art\\my skin.png\r\n");
    const stoa_model_mesh *mesh = first_mesh(test_scratch_text(
        &scratch, "BOX.OBJ",
        "\xef\xbb\xbfmtllib box parts.mtl\r\n\r\nv 0 0 0\r\nv 1.5 0 0\r\nv 0 1 0\r\nvt 0 0\r\n"
        "usemtl skin\r\nf 1/1 2/1 3/1"));
    cr_expect(mesh->texture->width == IMAGE_WIDTH && mesh->color.r == 1 && !model->warning_count);
    EXPECT_AT(model->rest.high, 0, 1.5f, 1);
}

Test(model_files, polygons_are_cut_into_triangles_and_lines_left_out) {
    first_mesh(test_scratch_text(&scratch, "square.obj", SQUARE "l 1 3\np 2\n"));
    cr_expect(model->triangle_count == 2 && model->vertex_count == 4);
    cr_expect(model->warning_count == 1 && strstr(model->warnings[0], "lines and points"));
}

Test(model_files, what_is_not_shown_is_warned_of) {
    first_mesh(test_scratch_text(&scratch, "square.obj", "mtllib lost.mtl\n" SQUARE));
    expect_warning("lost.mtl");
}

Test(model_files, an_obj_has_its_vertex_colours) {
    const char *text = "v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 1 0 0 0 1\nf 1 2 3\n";
    cr_assert(first_mesh(test_scratch_text(&scratch, "painted.obj", text))->has_colors);
    cr_expect(model->colors[1].r == 0 && model->colors[1].g == 1 && !model->warning_count);
}

Test(model_files, a_refusal_names_the_file_and_the_cause) {
    expect_refusal(test_scratch_path(&scratch, "absent.glb"), STOA_ERR_NOT_FOUND, "No such file");
    expect_refusal(test_scratch_text(&scratch, "a.blend", "BLENDER"), STOA_ERR_UNSUPPORTED, ".glb");
    expect_refusal(test_scratch_text(&scratch, "a.fbx", ""), STOA_ERR_BAD_DATA, "empty");
    expect_refusal(test_scratch_text(&scratch, "a.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n"),
                   STOA_ERR_BAD_DATA, "no triangles");
    expect_refusal(test_scratch_text(&scratch, "a.obj", SQUARE "f 1 2 9\n"), STOA_ERR_BAD_DATA,
                   "index");
    expect_refusal(test_scratch_text(&scratch, "a.obj", SQUARE "v 0 inf 0\nf 1 2 5\n"),
                   STOA_ERR_BAD_DATA, "finite");
    expect_refusal(write_triangle(&scratch, (triangle_file){.nodes = "{'mesh':0,'scale':[0,0,0]}"}),
                   STOA_ERR_BAD_DATA, "single point");
    expect_refusal(
        write_triangle(&scratch, (triangle_file){.nodes = "{'children':[1]},{'children':[0]}"}),
        STOA_ERR_LIMIT, "inside itself");
    expect_refusal(write_triangle(&scratch, (triangle_file){.more = ",\n\n'extras':{]"}),
                   STOA_ERR_BAD_DATA, "line 3");
    triangle_file boneless = {.nodes = "{'mesh':0,'skin':0}", .more = ",'skins':[{'joints':[4]}]"};
    expect_refusal(write_triangle(&scratch, boneless), STOA_ERR_BAD_DATA, "skin 0");
    const char *lopsided = "'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'extensions':"
                           "{'KHR_texture_transform':{'scale':[1]}}}}";
    expect_refusal(
        write_triangle(&scratch, (triangle_file){.material = lopsided, .more = IMAGE("skin.png")}),
        STOA_ERR_BAD_DATA, "material 0");

    const char *path = write_triangle(&scratch, (triangle_file){0});
    cr_assert(!remove(test_scratch_path(&scratch, "triangle.bin")));
    expect_refusal(path, STOA_ERR_NOT_FOUND, "triangle.bin");
}

// Each node has the next for its child, `times` over.
static const char *write_chain(int length, int times) {
    char *nodes = stoa_arena_take(&scratch.arena, (size_t)length, 40), *at = nodes;
    for (int next = 1; next < length; next++)
        at += sprintf(at, times == 1 ? "{'children':[%1$d]}," : "{'children':[%1$d,%1$d]},", next);
    sprintf(at, "{'mesh':0}");
    return write_triangle(&scratch, (triangle_file){.nodes = nodes});
}

Test(model_files, a_tree_of_nodes_past_the_limits_is_refused) {
    first_mesh(write_chain(STOA_MODEL_MAX_DEPTH, 1));
    expect_refusal(write_chain(30000, 1), STOA_ERR_LIMIT, "deep");
    expect_refusal(write_chain(40, 2), STOA_ERR_BAD_DATA, "one parent");
}

Test(model_files, copies_of_a_mesh_count_towards_the_limits) {
    char *nodes = stoa_arena_take(&scratch.arena, 1000, 24),
         *at = nodes + sprintf(nodes, "{'children':[1");
    for (int node = 2; node <= 1000; node++) at += sprintf(at, ",%d", node);
    at += sprintf(at, "]}");
    for (int node = 1; node <= 1000; node++) at += sprintf(at, ",{'mesh':0}");
    first_mesh(write_triangle(&scratch, (triangle_file){.nodes = nodes}));
    cr_expect_eq(model->triangle_count, 1000);
    expect_refusal(write_triangle(&scratch, (triangle_file){.nodes = nodes, .repeats = 263}),
                   STOA_ERR_LIMIT, "262144 meshes");
}

static bool read_memory(void *context, const char *path, stoa_arena *arena, const void **bytes,
                        size_t *size, stoa_error *err) {
    (void)arena;
    const stoa_embedded_file *file = context;
    *bytes = file->bytes;
    *size = file->size;
    return !strcmp(path, file->path) || stoa_fail(err, STOA_ERR_NOT_FOUND, "no %s", path);
}

Test(model_files, a_file_cut_short_or_damaged_is_refused_or_whole) {
    const stoa_embedded_file *good = stoa_embedded_find("assets/models/automaton.glb");
    test_random random = {1};
    for (int round = 0; round < (test_full() ? 1000 : 30); round++) {
        char *bytes = stoa_arena_copy(&scratch.arena, good->bytes, good->size, 1);
        stoa_embedded_file file = {good->path, bytes, good->size};
        uint32_t place = test_below(&random, (uint32_t)good->size / (round % 4 == 1 ? 16 : 1));
        bool cut = round % 2 == 0;
        if (cut) file.size = place;
        bytes[place] ^= 1;
        stoa_error err;
        stoa_model *loaded = stoa_model_load(
            &(stoa_model_desc){
                .path = file.path, .read = read_memory, .context = &file, .height = 1},
            &err);
        cr_expect(loaded ? !cut : strstr(err.message, file.path) != NULL, "at byte %u", place);
        for (uint32_t i = 0; loaded && i < 3 * loaded->triangle_count; i++)
            if (loaded->triangles[i / 3].corners[i % 3] >= loaded->vertex_count) cr_assert_fail();
        stoa_model_destroy(loaded);
        stoa_arena_reset(&scratch.arena);
    }
}

static bool read_scratch(void *context, const char *path, stoa_arena *arena, const void **bytes,
                         size_t *size, stoa_error *err) {
    (void)arena, (void)err;
    *bytes = test_scratch_read(context, path, size);
    return true;
}

Test(model_files, a_reader_serves_every_file) {
    write_image("pack/skin.png");
    test_scratch_text(&scratch, "pack/square.mtl", "newmtl skin\nmap_Kd skin.png\n");
    test_scratch_text(&scratch, "pack/square.obj", "mtllib square.mtl\nusemtl skin\n" SQUARE);
    model = stoa_model_load(
        &(stoa_model_desc){
            .path = "pack/square.obj", .read = read_scratch, .context = &scratch, .height = 0},
        NULL);
    cr_expect(model && model->meshes->texture->width == IMAGE_WIDTH);
}
