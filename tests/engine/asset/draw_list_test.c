#include "sampling.h"

#include <criterion/criterion.h>
#include <stoa/draw_list.h>

#include <math.h>
#include <string.h>

#define RED STOA_RGBA(255, 0, 0, 255)
#define BLUE STOA_RGBA(0, 0, 255, 255)

enum {
    WIDTH = 97,
    HEIGHT = 61,
};

static stoa_draw_list *list;
static stoa_frame frame;

static void set_up(void) {
    list = stoa_draw_list_create(NULL, NULL);
    cr_assert(list && stoa_frame_resize(&frame, WIDTH, HEIGHT, NULL));
}

static void tear_down(void) {
    stoa_draw_list_destroy(list);
    stoa_frame_release(&frame);
}

TestSuite(draw_list, .init = set_up, .fini = tear_down);

static stoa_pixel color_at(int x, int y) {
    return frame.pixels[x * (int)frame.stride + y] | STOA_RGBA(0, 0, 0, 255);
}

// Paints the list on black, and empties it. Returns how much red there is, in whole pixels.
static double paint(void) {
    memset(frame.pixels, 0, (size_t)frame.width * frame.stride * sizeof *frame.pixels);
    cr_assert(stoa_draw_list_paint(list, &frame, NULL));
    stoa_draw_list_reset(list, WIDTH, HEIGHT);
    double red = 0;
    for (size_t i = 0; i < (size_t)WIDTH * frame.stride; i++) {
        if (i % frame.stride >= HEIGHT && frame.pixels[i]) cr_assert_fail("it drew in the padding");
        red += frame.pixels[i] & 255;
    }
    return red / 255;
}

static float anywhere(test_random *random) {
    return (float)test_below(random, 720) / 4 - 40;
}

static bool holds(stoa_rect rect, int x, int y) {
    return x + 0.5 >= rect.x && x + 0.5 < rect.x + rect.width && y + 0.5 >= rect.y &&
           y + 0.5 < rect.y + rect.height;
}

Test(draw_list, a_tall_rectangle_blends_as_its_single_rows_do) {
    stoa_draw_rect(list, (stoa_rect){0, 0, 2, 11}, STOA_RGBA(201, 37, 255, 255));
    stoa_draw_rect(list, (stoa_rect){0, 0, 1, 11}, STOA_RGBA(255, 130, 9, 171));
    for (int y = 0; y < 11; y++)
        stoa_draw_rect(list, (stoa_rect){1, (float)y, 1, 1}, STOA_RGBA(255, 130, 9, 171));
    paint();
    for (int y = 0; y < 11; y++) cr_expect_eq(color_at(0, y), color_at(1, y), "row %d", y);
}

Test(draw_list, a_rectangle_covers_the_pixels_whose_centres_it_holds) {
    test_random random = {1};
    for (int round = 0; round < 200; round++) {
        stoa_rect rect = {anywhere(&random), anywhere(&random), anywhere(&random),
                          anywhere(&random)};
        stoa_draw_rect(list, rect, RED);
        paint();
        for (int x = 0; x < WIDTH; x++)
            for (int y = 0; y < HEIGHT; y++)
                if ((color_at(x, y) == RED) != holds(rect, x, y)) cr_assert_fail("round %d", round);
    }
}

Test(draw_list, later_shapes_blend_over_earlier_ones_until_a_reset) {
    stoa_draw_rect(list, (stoa_rect){0, 0, 3, 1}, RED);
    stoa_draw_rect(list, (stoa_rect){1, 0, 1, 1}, BLUE);
    stoa_draw_rect(list, (stoa_rect){2, 0, 1, 1}, STOA_RGBA(0, 0, 255, 64));
    paint();
    cr_expect(color_at(0, 0) == RED && color_at(1, 0) == BLUE);
    cr_expect_eq(color_at(2, 0), STOA_RGBA(191, 0, 63, 255));
    cr_expect_eq(paint(), 0);
    cr_expect_eq(stoa_draw_list_size(list).y, HEIGHT);
}

Test(draw_list, a_line_has_the_same_weight_at_every_angle) {
    for (int degrees = 0; degrees < 360; degrees += 5) {
        float x = 25 * cosf((float)(degrees * M_PI / 180)),
              y = 25 * sinf((float)(degrees * M_PI / 180));
        stoa_draw_line(list, (stoa_vec2){48 - x, 30 - y}, (stoa_vec2){48 + x, 30 + y}, 4, RED);
        double area = paint();
        cr_expect_float_eq(area, 50 * 4 + M_PI * 2 * 2, 4, "at %d degrees", degrees);
        cr_expect_eq(color_at((int)(48 + x), (int)(30 + y)), RED);
    }
}

Test(draw_list, an_image_is_upright_stretched_tinted_and_clipped) {
    const stoa_pixel rows[] = {RED, BLUE, STOA_WHITE, 0};
    stoa_texture *texture =
        stoa_texture_create(&(stoa_texture_desc){.width = 2, .height = 2, .rows = rows}, NULL);
    stoa_draw_image(list, texture, (stoa_rect){-5, 0, 20, 8}, STOA_WHITE);
    cr_expect_eq(paint(), 5 * 8);
    cr_expect(color_at(4, 3) == RED && color_at(5, 3) == BLUE && color_at(4, 4) == STOA_WHITE);
    cr_expect_eq(color_at(5, 4), STOA_RGBA(0, 0, 0, 255));

    stoa_draw_image(list, texture, (stoa_rect){0, 0, 2, 2}, STOA_RGBA(100, 50, 0, 255));
    paint();
    cr_expect_eq(color_at(0, 1), STOA_RGBA(100, 50, 0, 255));
    stoa_texture_destroy(texture);
}

Test(draw_list, text_stays_in_the_box_that_its_anchor_places) {
    stoa_text_style style = {.size = 18, .anchor = {1, 0.5f}};
    stoa_rect box = stoa_draw_text(list, (stoa_vec2){90, 30}, style, "Hp %d\ny", 42);
    stoa_vec2 one = stoa_measure_text(list, (stoa_text_style){.size = 18}, "H");
    cr_expect(box.width == 5 * one.x && box.height == 2 * one.y && box.x + box.width == 90);
    cr_expect_float_eq(box.y + box.height / 2, 30, 0.5);
    cr_expect_gt(paint(), 100);
    for (int x = 0; x < WIDTH; x++)
        for (int y = 0; y < HEIGHT; y++)
            if (color_at(x, y) & 255 && !holds(box, x, y)) cr_assert_fail("ink at %d, %d", x, y);
}

static double ink_of(const char *text, float size) {
    stoa_draw_text(list, (stoa_vec2){2, 2}, (stoa_text_style){.size = size}, "%s", text);
    return paint();
}

// Rows are painted four at a time, and singly where the frame's edge cuts them.
Test(draw_list, text_cut_by_the_edge_has_the_same_pixels) {
    const stoa_pixel colors[] = {STOA_RGBA(250, 130, 7, 255), STOA_RGBA(9, 200, 255, 99)};
    for (int round = 0; round < 8; round++) {
        stoa_pixel rows[2][WIDTH];
        for (int cut = 0; cut < 2; cut++) {
            int row = cut ? HEIGHT - 1 : 30, top = row - 14 - round / 2;
            stoa_draw_rect(list, (stoa_rect){0, 0, WIDTH, HEIGHT}, STOA_RGBA(31, 77, 140, 255));
            stoa_draw_text(list, (stoa_vec2){2, (float)top},
                           (stoa_text_style){24, .color = colors[round % 2]}, "Stoa");
            paint();
            for (int x = 0; x < WIDTH; x++) rows[cut][x] = color_at(x, row);
        }
        cr_expect_eq(memcmp(rows[0], rows[1], sizeof *rows), 0, "round %d", round);
        cr_expect_neq(memcmp(rows[0], rows[0] + 1, sizeof *rows - sizeof **rows), 0, "no ink");
    }
}

Test(draw_list, text_is_utf8_and_a_bad_byte_is_marked) {
    cr_expect_eq(stoa_measure_text(list, (stoa_text_style){.size = 0}, "\xc3\xa9").x,
                 stoa_measure_text(list, (stoa_text_style){.size = 0}, "e").x);
    cr_expect_gt(ink_of("\xc3\xa9", 30), ink_of("e", 30));
    cr_expect_eq(ink_of("\xff", 30), ink_of("\xef\xbf\xbd", 30));
    cr_expect_eq(ink_of("\r\x1b\t", 30), 0);
}

Test(draw_list, text_looks_the_same_after_the_glyph_cache_overflows) {
    double before = ink_of("Stoa", 20);
    for (int size = 1; size < 60; size++)
        stoa_measure_text(list, (stoa_text_style){.size = (float)size},
                          "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    cr_expect(before > 50 && ink_of("Stoa", 20) == before);
}

Test(draw_list, any_numbers_at_all_draw_only_inside_the_frame) {
    const float numbers[] = {0, -1, 0.4f, 30, HEIGHT, WIDTH, 1e9f, -3e38f, 3e38f, INFINITY, NAN};
    stoa_texture *texture = stoa_texture_create(
        &(stoa_texture_desc){.width = 1, .height = 1, .rows = &(stoa_pixel){RED}}, NULL);
    test_random random = {2};
    double red = 0;
    for (int round = 0; round < 500; round++) {
        float n[5];
        for (int i = 0; i < 5; i++) n[i] = numbers[test_below(&random, sizeof numbers / sizeof *n)];
        stoa_draw_rect(list, (stoa_rect){n[0], n[1], n[2], n[3]}, RED);
        stoa_draw_image(list, texture, (stoa_rect){n[4], n[3], n[2], n[1]}, RED);
        stoa_draw_line(list, (stoa_vec2){n[0], n[1]}, (stoa_vec2){n[2], n[3]}, n[4], RED);
        stoa_draw_text(list, (stoa_vec2){n[0], n[1]},
                       (stoa_text_style){.size = n[2], .anchor.x = n[3], .shadow = true}, "g");
        red += paint();
    }
    cr_expect_gt(red, 0);
    stoa_texture_destroy(texture);
}

Test(draw_list, a_font_that_is_no_font_is_refused) {
    stoa_error err;
    cr_expect_null(
        stoa_draw_list_create(&(stoa_draw_list_desc){.font = "no font", .font_size = 7}, &err));
    cr_expect_eq(err.code, STOA_ERR_BAD_DATA);
}
