// The materials of OBJ files.
#include "sample_gltf.h"
#include "triangle.h"

#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.5 0.25\nusemtl old skin\nf 1/1 2/1 3/1\n"

static test_scratch scratch;
static stoa_model *model;

static void write_image(const char *name, uint32_t first, uint32_t second) {
    sample image = sample_tga(&scratch.arena, (uint32_t[]){first, second}, 2);
    test_scratch_write(&scratch, name, image.data, image.size);
}

static void set_up(void) {
    scratch = test_scratch_create();
    write_image("2 tone.tga", 0xff0000ff, 0xff646464);
    write_image("veil.tga", 0x20ffffff, 0xc0000000);
}

static void tear_down(void) {
    stoa_model_destroy(model);
    test_scratch_destroy(&scratch);
}

TestSuite(model_mtl, .init = set_up, .fini = tear_down);

static const stoa_model_mesh *with_libraries(const char *names) {
    stoa_model_destroy(model);
    const char *text = stoa_arena_print(&scratch.arena, "mtllib %s\n" TRIANGLE, names);
    model = load_model(test_scratch_text(&scratch, "a.obj", text), 0);
    return model->meshes;
}

static const stoa_model_mesh *with(const char *statements) {
    test_scratch_text(&scratch, "a.mtl",
                      stoa_arena_print(&scratch.arena, "newmtl old skin \n%s", statements));
    return with_libraries("a.mtl");
}

static stoa_pixel texel(size_t index) {
    const stoa_texture *texture = model->meshes->texture;
    return texture->texels[index * texture->stride];
}

Test(model_mtl, options_take_as_many_numbers_as_they_have_and_the_rest_is_the_name) {
    const char *alike[] = {
        "map_Kd -o 0.25 0.5 -s 2 3 -clamp on 2 tone.tga",
        "\tMAP_KD  -blendu off -s 2 3 1 -bm 1 -o .25 5e-1 0 -clamp ON -texres 8 2 tone.tga \r\n",
        "map_Kd -clamp on -s 2 3 \\\r\n -o 0.25 0.5 -t 0 -mm 0 1 \"2 tone.tga\"\rNs 1"};
    for (size_t i = 0; i < 3; i++) {
        cr_expect_eq(with(alike[i])->wrap_v, STOA_WRAP_CLAMP);
        cr_expect(!model->warning_count && !model->unsupported_count && texel(0) == 0xff0000ff);
        cr_expect(model->uvs->x == 1.25f && model->uvs->y == 1 - 1.25f, "%s", alike[i]);
    }
    cr_expect_eq(with("map_Kd -s 2 -clamp off 2 tone.tga")->wrap_u, STOA_WRAP_REPEAT);
    cr_expect(model->uvs->x == 1 && model->uvs->y == 0.75f);
    with("map_Kd -mm 0.2 0.5 2 tone.tga");
    cr_expect_eq(texel(1), 0xff656565); // 51 + 100 / 2.
}

Test(model_mtl, a_tint_multiplies_the_texture_but_a_grey_does_not) {
    cr_expect_eq(with("Kd 1 0.5 0\nmap_Kd 2 tone.tga")->color.g, 0.5f);
    cr_expect_eq(with("Kd 0.64 0.64 0.64\nmap_Kd 2 tone.tga")->color.g, 1);
    cr_expect_eq(with("Kd 0.25")->color.b, 0.25f);
}

Test(model_mtl, dissolve_comes_from_d_tr_and_a_map) {
    cr_expect(!with("d 1")->blends && !with("Tr 0")->blends);
    cr_expect(with("d 0.75")->blends && model->meshes->translucency == 0.25f);
    cr_expect_eq(with("Tr 0.25")->translucency, 0.25f);
    cr_expect_eq(with("d 0.75\nTr 0.75")->translucency, 0.25f);
    cr_expect(!with("Tr 1")->blends && model->warning_count == 1);
    cr_expect_eq(with("d 0.5\nmap_Kd 2 tone.tga\nmap_d veil.tga")->translucency, 0.5f);
    cr_expect(texel(0) == 0x200000ff && texel(1) == 0xc0646464);
    with("map_d 2 tone.tga");
    cr_expect(texel(0) == 0x35ffffff && texel(1) == 0x64ffffff);
    cr_expect(with("map_d -imfchan r veil.tga")->cutout && !model->meshes->blends);
    cr_expect(texel(0) >> 24 == 255 && texel(1) >> 24 == 0);
}

Test(model_mtl, libraries_may_be_several_renamed_or_in_utf16) {
    test_scratch_text(&scratch, "first.mtl", "newmtl other\n");
    sample wide = {.arena = &scratch.arena};
    sample_put(&wide, "h", 0xfeff);
    for (const char *at = "newmtl old skin\r\nKd 0 1 0\r\n"; *at; at++) sample_put(&wide, "h", *at);
    test_scratch_write(&scratch, "second.mtl", wide.data, wide.size);
    cr_expect(with_libraries("first.mtl second.mtl")->color.g == 1 && !model->warning_count);
    with_libraries("first.mtl");
    cr_expect(model->warning_count == 1 && strstr(model->warnings[0], "its material old skin"));
    with("Kd 0 0 1");
    cr_expect(with_libraries("before.mtl")->color.b == 1 && !model->warning_count);
}

Test(model_mtl, what_is_not_understood_or_not_drawn_is_said) {
    with("\nmap_Kd -spin 3 veil.tga\nbump -bm 2 veil.tga\n");
    cr_assert(model->warning_count == 1 && model->unsupported_count == 1);
    cr_expect(strstr(model->warnings[0], "a.mtl, line 3: -spin"), "%s", model->warnings[0]);
    cr_expect_str_eq(model->unsupported[0], "bump maps");
}
