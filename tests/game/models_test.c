// Models, clips and children, as the author of a pack meets them.
#include "sample_gltf.h"
#include "user.h"

#include <string.h>

#define SHOT(...)                                                                                  \
    picture_of(                                                                                    \
        STOA("shot", "--file", "pack", "--size", "160x100", "--out", "shot.png", __VA_ARGS__))
#define SIM(...) json_of(STOA("sim", "--file", "pack", "--json", __VA_ARGS__))

static void write_guard(const char *bone, const char *clip) {
    user_paint("sprites/LAMPA0", BLUE);
    test_scratch_text(
        &user_folder, "pack/actors/guard.yaml",
        stoa_arena_print(&user_folder.arena,
                         "model: {file: models/automaton.glb}\n"
                         "animation: {clip: idle, mix: walk, weight: 0.3, fade: 0.5, events: [\n"
                         "  {clip: salute, frame: 12, signal: done}]}\n"
                         "states: {wait: [{ticks: 1}, {ticks: 9, next: greet}],\n"
                         "         greet: {action: play, clip: %s, once: true}}\n"
                         "children: [{parent: {bone: %s}, sprite: {pose: LAMPA}}]\n",
                         clip, bone));
    user_write_room("  - {actor: guard, at: [90, 0], turn: 180}\n"
                    "  - {box: [150, -50, 200, 50], trigger: {signal: done, action: floor, "
                    "offset: 64}}\n");
}

USER_TEST(models, a_fade_an_event_and_a_bone_are_the_same_after_a_load_and_in_any_layout) {
    write_guard("right hand", "salute");
    const char *hash = text_at(SIM("--until", "60", "--layout", "single"), "hash");
    cr_expect_str_eq(text_at(SIM("--until", "60", "--layout", "wide"), "hash"), hash);
    SIM("--until", "15", "--save", "fading.save");
    cr_expect_str_eq(text_at(SIM("--until", "60", "--load", "fading.save"), "hash"), hash);
    cr_expect_eq(
        pixels_that_differ(SHOT("--until", "20"), SHOT("--until", "20", "--load", "fading.save")),
        0);
    // The event has raised the floor behind him.
    cr_expect_eq(hue_of(middle_of(SHOT("--until", "25", "--at", "120,0"))), RED);
    cr_expect_eq(hue_of(middle_of(SHOT("--until", "99", "--at", "120,0"))), GREY);
}

USER_TEST(models, check_names_missing_clips_and_bones_and_what_is_not_drawn) {
    write_guard("tail", "bow");
    sample_gltf file = sample_gltf_square(&user_folder.arena);
    sample glb = sample_glb(&file, "'meshes':[{'primitives':[{" SAMPLE_SQUARE "}]}],"
                                   "'nodes':[{'mesh':0}],'extensionsUsed':['KHR_materials_sheen']");
    test_scratch_write(&user_folder, "pack/models/silk.glb", glb.data, glb.size);
    test_scratch_text(&user_folder, "pack/actors/silk.yaml",
                      "model: {file: models/silk.glb}\nanimation: {events: [{state: lost}]}\n");
    const char *said = output_of(STOA("check", "--file", "pack"));
    const char *wanted[] = {"no clip \"bow\"; it has idle, walk, salute",
                            "no bone \"tail\"; it has ", "the state \"lost\"",
                            "KHR_materials_sheen in models/silk.glb"};
    for (size_t i = 0; i < 4; i++) cr_expect(strstr(said, wanted[i]), "%s", said);
}

USER_TEST(models, children_go_with_their_parent_at_any_depth_however_it_goes) {
    user_paint("sprites/LAMPA0", BLUE);
    user_write_room("");
    const stoa_image *empty = SHOT("--until", "0");
    const char *line = "[]";
    for (int depth = 0; depth < 5; depth++)
        line = stoa_arena_print(
            &user_folder.arena,
            "[{parent: {offset: [0, 9, 9]}, sprite: {pose: LAMPA}, children: %s}]", line);
    test_scratch_text(
        &user_folder, "pack/actors/lure.yaml",
        stoa_arena_print(&user_folder.arena,
                         "states: {wait: [{ticks: 1}, {ticks: 5}, {ticks: 1, "
                         "action: remove, target: post, next: gone}]}\nchildren: %s\n",
                         line));
    user_write_room(
        stoa_arena_print(&user_folder.arena,
                         "  - {actor: lure, at: [90, 0]}\n"
                         "  - {name: post, at: [90, -60], components: {children: %s}}\n",
                         line));
    cr_expect_gt(pixels_that_differ(SHOT("--until", "3"), empty), 200);
    cr_expect_eq(pixels_that_differ(SHOT("--until", "12"), empty), 0);
}
