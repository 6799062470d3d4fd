// What ANIMDEFS becomes. How the view plays it is in the machines' surfaces_test.c.
#include "fixture.h"

// Walls W1 to W4 are 1 to 4 texels high, and the zip has them out of order. Line 1 shows W1, and
// line 2 shows W3.
static const stoa_map *open_with(const char *text) {
    add_file(
        "a.pk3",
        sample_zip(arena, SAMPLE_FILES({"PLAYPAL", sample_palette(arena, false)},
                                       {"textures/W4.lmp", sample_patch(arena, 64, 4)},
                                       {"textures/W2.lmp", sample_patch(arena, 64, 2)},
                                       {"textures/W1.lmp", sample_patch(arena, 64, 1)},
                                       {"textures/W3.lmp", sample_patch(arena, 64, 3)},
                                       {"animdefs.walls.txt", sample_text(arena, "%s", text)})));
    return open_udmf(.sides = {[1] = "texturemiddle = \"W1\";", [2] = "texturemiddle = \"W3\";"});
}

static uint32_t texture_of(uint32_t line) {
    return opened.map->source.lines[line].front.look.middle.texture;
}

static stoa_texture_animation animation_of(uint32_t line) {
    stoa_texture_animation found = {0};
    for (uint32_t i = 0; i < opened.art.animation_count; i++)
        if (opened.art.animations[i].texture == texture_of(line)) found = opened.art.animations[i];
    return found;
}

// As "WALL:END ...".
static const char *spelt(stoa_texture_animation frames) {
    const char *text = "";
    for (uint32_t i = 0; i < frames.frame_count; i++)
        text = stoa_arena_print(arena, "%s%s%u:%u", text, i ? " " : "", frames.frames[i]->height,
                                (unsigned)frames.ends[i]);
    return text;
}

FORMATS_TEST(animdefs, pictures_and_ranges_become_tables) {
    static const char *const cases[][3] = {
        {"texture W1 pic 1 tics 3 pic 4 tics 1 pic w2 tics 9", "1:3 4:4 2:13", ""},
        {"\xef\xbb\xbf; Hexen's.\r\nFLAT optional \"w1\" allowdecals\r\nPIC 2 TICS 2.5 pic 3 tics "
         "2.5",
         "2:3 3:5", ""},
        {"texture W1 pic W1 tics 1 pic W2 tics 1 pic W4 tics 1 oscillate", "1:1 2:2 4:3 2:4", ""},
        {"texture W1 range W3 tics 2", "1:2 2:4 3:6", "3:2 1:4 2:6"},
        {"texture W2 range 3 tics 2", "", "3:2 4:4 2:6"},
        {"texture W3 range W1 tics 1", "1:1 3:2 2:3", "3:1 2:2 1:3"},
        {"texture W1 range W3 tics 1 oscillate", "1:1 2:2 3:3 2:4", "3:1 1:2 2:3 1:4"},
        {"texture W1 range W3 tics 1 texture W3 pic W4 tics 7", "1:1 2:2 3:3", "4:7"},
        {"texture W1 pic W2 tics 0", "", ""},
        {"texture optional W1 pic GONE tics 1 pic W2 tics 1", "2:1", ""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const stoa_map *map = open_with(cases[i][0]);
        cr_expect_str_eq(spelt(animation_of(1)), cases[i][1], "%s", cases[i][0]);
        cr_expect_str_eq(spelt(animation_of(2)), cases[i][2], "%s", cases[i][0]);
        cr_expect(!map->unsupported.count && !notes_with(&map->warnings, "animdefs"));
        // Later packs add to earlier ones, so each case starts afresh.
        tear_down();
        set_up();
    }
}

FORMATS_TEST(animdefs, random_times_and_orders_vary_within_their_bounds) {
    open_with("texture W1 pic 1 rand 2 5 pic 2 tics 7 "
              "texture W3 random pic W1 tics 1 pic W2 tics 1 pic W3 tics 1");
    stoa_texture_animation timed = animation_of(1), shuffled = animation_of(2);
    uint32_t lengths = 0, steps = 0;
    for (uint32_t i = 1; i < timed.frame_count; i++) {
        uint64_t length = timed.ends[i] - timed.ends[i - 1];
        cr_expect_eq(length == 7, timed.frames[i]->height == 2);
        lengths |= 1u << length;
    }
    for (uint32_t i = 1; i < shuffled.frame_count; i++)
        steps |= 1u << (3 + shuffled.frames[i]->height - shuffled.frames[i - 1]->height) % 3;
    cr_expect_eq(lengths, 0xbc);
    cr_expect_eq(steps, 6, "any other frame may follow");
}

FORMATS_TEST(animdefs, a_switch_has_frames_and_sounds_both_ways) {
    add_file("SNDINFO", sample_text(arena, "$limit a/b 2\n$random a/b { a/c a/d }\n"
                                           "a/c \"sounds/machines/switches/lever.ogg\""));
    const stoa_map *map =
        open_with("switch doom 1 W1 on sound a/b pic W4 tics 2 pic W2 tics 3 pic W3 tics 0\n"
                  "switch hexen W1 on pic W2 tics 0");
    uint32_t off = texture_of(1), on = texture_of(2);
    cr_expect(opened.art.pressed[off]->height == 3 && opened.art.pressed[on]->height == 1);
    cr_expect_str_eq(spelt(opened.art.switch_frames[off].pressing), "4:2 2:5 3:5");
    cr_expect_str_eq(spelt(opened.art.switch_frames[off].releasing), "2:3 4:5");
    cr_expect_str_eq(spelt(opened.art.switch_frames[on].pressing), "2:3 4:5");
    cr_expect_str_eq(map->switch_sounds[off].released, "lever");

    map = open_with("switch W1 on sound nameless pic W3 tics 0\n"
                    "off sound switches/exitbutn pic W4 tics 6 pic W1 tics 0");
    cr_expect_str_eq(spelt(opened.art.switch_frames[off].releasing), "4:6 1:6");
    cr_expect_null(map->switch_sounds[off].pressed);
    cr_expect_str_eq(map->switch_sounds[off].released, "swtchx");
    cr_expect_eq(notes_with(&map->unsupported, "the switch sound nameless"), 1);
}

FORMATS_TEST(animdefs, a_warp_moves_texels_to_and_fro) {
    open_with("warp texture W3 warp2 flat W1 2.0");
    stoa_texture_animation slow = animation_of(2), fast = animation_of(1);
    cr_assert(slow.frame_count && fast.frame_count);
    cr_expect_eq(slow.ends[slow.frame_count - 1], 2 * fast.ends[fast.frame_count - 1]);
    uint32_t slides = 0;
    for (uint32_t i = 0; i < fast.frame_count; i++)
        for (int slide = -3; slide <= 3; slide++)
            if (texel_at(fast.frames[i], 9, 0) == sample_color(sample_texel(9 + slide, 0)))
                slides |= 1u << (slide + 3);
    cr_expect_eq(slides, 0x3e);
}

FORMATS_TEST(animdefs, a_fault_loses_one_statement_and_what_is_not_done_is_listed) {
    const stoa_map *map = open_with("cameratexture CAM 64 64 fit 32 32\n"
                                    "texture W2 pic 1 tix 3 pic 2 tics 3\n"
                                    "animateddoor W4 opensound a pic 1 pic 2\n"
                                    "texture W1 pic GONE tics 1 pic W2 tics 1 wobble\n"
                                    "texture SKY1 pic W1 tics 1 warp texture PLAYPAL "
                                    "texture W3 range GONE tics 1 warp texture W1 /*");
    cr_expect_str_eq(spelt(animation_of(1)), "2:1");
    const char *const warnings[] = {"animdefs.walls.txt: line 2: expected \"tics\" or \"rand\"",
                                    "line 4: W1 lacks a frame: GONE", "but found \"wobble\"",
                                    "line 5: W3 starts no range", "a comment that never ends"};
    for (int i = 0; i < 5; i++)
        cr_expect_eq(notes_with(&map->warnings, warnings[i]), 1, "%s", warnings[i]);
    const char *const listed[] = {"cameratexture", "animateddoor", "warps of animated", "own sky",
                                  "sprites and screens"};
    for (int i = 0; i < 5; i++)
        cr_expect_eq(notes_with(&map->unsupported, listed[i]), 1, "%s", listed[i]);
}

FORMATS_TEST(animdefs, limits_are_kept) {
    sample text = sample_text(arena, "texture W1"), frame = sample_text(arena, " pic 2 tics 1");
    for (int i = 0; i < 4096; i++) sample_append(&text, frame.data, frame.size);
    sample_put(&text, "b", 0);
    open_with((const char *)text.data);
    cr_expect_eq(animation_of(1).frame_count, 4096);
    const stoa_map *map = open_with(stoa_arena_print(arena, "%s pic 2 tics 1", text.data));
    cr_expect_eq(notes_with(&map->warnings, "more than 4096 frames"), 1);

    text.size = 0;
    sample statement = sample_text(arena, "texture W3 random pic 1 tics 1 pic 2 tics 1\n");
    for (int i = 0; i < 65537; i++) sample_append(&text, statement.data, statement.size);
    sample_put(&text, "b", 0);
    map = open_with((const char *)text.data);
    cr_expect_eq(notes_with(&map->warnings, "over 4000000 frames"), 1);
    cr_expect_gt(notes_with(&map->warnings, "more than 65536 animations"), 0);
}
