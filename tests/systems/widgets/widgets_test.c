#include "manual_example.inc"

#include <criterion/criterion.h>
#include <stoa/display.h>
#include <stoa/private/draw_list.h>

#include <math.h>
#include <string.h>

static stoa_draw_list *list;
static stoa_frame frame;

static void set_up(void) {
    cr_assert(list = stoa_draw_list_create(NULL, NULL));
    stoa_draw_list_reset(list, 640, 400);
}

static void tear_down(void) {
    stoa_draw_list_destroy(list);
    stoa_frame_release(&frame);
}

TestSuite(widgets, .init = set_up, .fini = tear_down);

static bool is_at(stoa_rect found, float x, float y, float width, float height) {
    return found.x == x && found.y == y && found.width == width && found.height == height;
}

static uint64_t take_digest(void) {
    uint64_t digest = stoa_draw_list_digest(list);
    stoa_draw_list_reset(list, 640, 400);
    return digest;
}

// Paints the list over black, and empties it. Returns the bounds of what shows.
static stoa_rect paint(void) {
    cr_assert(stoa_frame_resize(&frame, 640, 400, NULL));
    memset(frame.pixels, 0, sizeof *frame.pixels * frame.width * frame.stride);
    cr_assert(stoa_draw_list_paint(list, &frame, NULL));
    stoa_draw_list_reset(list, 640, 400);
    stoa_vec2 low = {640, 400}, high = {0, 0};
    for (uint32_t x = 0; x < 640; x++) {
        for (uint32_t y = 0; y < 400; y++) {
            if (!(frame.pixels[x * frame.stride + y] & 0xffffff)) continue;
            low = (stoa_vec2){fminf(low.x, (float)x), fminf(low.y, (float)y)};
            high = (stoa_vec2){fmaxf(high.x, (float)x + 1), fmaxf(high.y, (float)y + 1)};
        }
    }
    return high.x > 0 ? (stoa_rect){low.x, low.y, high.x - low.x, high.y - low.y} : (stoa_rect){0};
}

static void send(stoa_mouse *mouse, stoa_display_event_kind kind, float x, float y) {
    stoa_mouse_respond(
        mouse, &(stoa_display_event){.kind = kind, .key = STOA_KEY_MOUSE_LEFT, .pointer = {x, y}});
}

Test(widgets, boxes_divide_a_frame_of_any_shape) {
    stoa_ui ui = stoa_ui_layout((stoa_vec2){640, 1000}, 320, 200);
    cr_expect(ui.unit == 2 && ui.width == 320 && ui.height == 500);
    ui = stoa_ui_pad(ui, 10, 20);
    cr_expect(is_at(stoa_ui_pixels(stoa_ui_row(&ui, 30)), 20, 40, 600, 60));
    cr_expect(is_at(stoa_ui_pixels(stoa_ui_row(&ui, -30)), 20, 900, 600, 60));
    cr_expect(is_at(stoa_ui_pixels(stoa_ui_column(&ui, -100)), 420, 100, 200, 800));
    cr_expect(is_at(stoa_ui_pixels(stoa_ui_align(ui, (stoa_vec2){1, 0.5f}, 50, 100)), 320, 400, 100,
                    200));
    cr_expect(stoa_ui_column(&ui, 999).width == 200 && ui.width == 0);
    cr_expect(is_at(stoa_ui_pixels(stoa_ui_page(list, 100, 100)), 120, 0, 400, 400));
}

Test(widgets, a_bar_fills_along_its_length) {
    stoa_ui ui = stoa_ui_begin(list, 320, 200);
    stoa_ui_bar(stoa_ui_at(ui, 10, 10, 100, 5), 0.25f, STOA_WHITE, 0);
    cr_expect(is_at(paint(), 20, 20, 50, 10));
    stoa_ui_bar(stoa_ui_at(ui, 10, 10, 5, 100), 0.25f, STOA_WHITE, 0);
    cr_expect(is_at(paint(), 20, 170, 10, 50));
    stoa_ui_bar(stoa_ui_at(ui, 10, 10, 100, 5), 7, STOA_WHITE, 0);
    cr_expect(is_at(paint(), 20, 20, 200, 10));
    stoa_ui_bar(ui, NAN, STOA_WHITE, 0);
    cr_expect(is_at(paint(), 0, 0, 0, 0));
}

Test(widgets, a_picture_keeps_its_shape) {
    const stoa_pixel white[] = {STOA_WHITE, STOA_WHITE};
    stoa_texture *wide =
        stoa_texture_create(&(stoa_texture_desc){.width = 2, .height = 1, .rows = white}, NULL);
    stoa_ui_picture(stoa_ui_page(list, 1, 1), wide);
    cr_expect(is_at(paint(), 120, 100, 400, 200));
    stoa_texture_destroy(wide);
}

Test(widgets, text_of_any_length_stays_in_its_box) {
    stoa_ui box = stoa_ui_at(stoa_ui_begin(list, 320, 200), 100, 50, 80, 40);
    char text[1024] = "";
    for (int words = 1; words < 100; words += 7) {
        for (int i = 0; i < 7; i++)
            stoa_print((stoa_printer){.text = text, .size = sizeof text}, "Größe ");
        stoa_ui_style style = {
            .align = (float)(words % 3) / 2, .serif = words % 2, .no_shadow = true};
        stoa_ui_label(box, style, "%s", text);
        cr_expect_leq(stoa_ui_text(box, style, text), box.height);
        stoa_rect shown = paint();
        cr_expect(shown.width > 120 && shown.x >= 200 && shown.x + shown.width <= 361 &&
                      shown.y >= 100 && shown.y + shown.height <= 180,
                  "%d words", words);
    }
}

Test(widgets, a_label_shrinks_before_it_is_cut_short) {
    stoa_ui box = stoa_ui_at(stoa_ui_begin(list, 0, 0), 0, 0, 60, 30);
    stoa_ui_label(box, (stoa_ui_style){.size = 20}, "0123456789");
    uint64_t shrunk = take_digest();
    stoa_ui_label(box, (stoa_ui_style){.size = 10}, "0123456789");
    cr_expect_eq(take_digest(), shrunk);
    stoa_ui_label(box, (stoa_ui_style){.size = 20}, "0123456789 and more");
    uint64_t cut = take_digest();
    stoa_ui_label(box, (stoa_ui_style){.size = 10}, "012345678…");
    cr_expect_eq(take_digest(), cut);
}

Test(widgets, a_word_is_typed_on_the_line_where_it_will_end_up) {
    stoa_ui box = stoa_ui_at(stoa_ui_begin(list, 0, 0), 0, 0, 60, 100);
    stoa_ui_typed_text(box, (stoa_ui_style){.size = 10}, "déjà overflows", 7);
    uint64_t typed = take_digest();
    stoa_ui_text(box, (stoa_ui_style){.size = 10}, "déjà\nov");
    cr_expect_eq(take_digest(), typed);
}

Test(widgets, what_has_faded_out_does_not_show) {
    stoa_ui ui = stoa_ui_begin(list, 320, 200);
    ui.opacity = 0;
    stoa_ui_label(stoa_ui_panel(ui, 4), (stoa_ui_style){.color = STOA_RGBA(0, 0, 0, 255)}, "Gone");
    cr_expect(is_at(paint(), 0, 0, 0, 0));
}

Test(widgets, a_list_scrolls_to_its_selection) {
    stoa_table table = {.cells = (const char *[]){"a", "b", "c", "d", "e"}, .rows = 5};
    stoa_ui ui = stoa_ui_begin(list, 320, 200);
    ui = stoa_ui_row(&ui, stoa_ui_table_size(ui, &table).y * 2 / 5);
    ui.pointer = (stoa_pointer){.at = {5, 1}, .present = true, .clicked = true};
    cr_expect_eq(stoa_ui_table(ui, &table), 1);
    table.selected = 5;
    cr_expect_eq(stoa_ui_table(ui, &table), 4);
    ui.pointer.at.y = ui.height * ui.unit + 1;
    cr_expect_eq(stoa_ui_table(ui, &table), 0);
}

Test(widgets, a_click_is_given_once_and_where_it_was_made) {
    stoa_mouse mouse = {0};
    cr_expect_not(stoa_mouse_take(&mouse).present);
    send(&mouse, STOA_DISPLAY_KEY_DOWN, 0, 0);
    send(&mouse, STOA_DISPLAY_POINTER, 30, 40);
    stoa_pointer first = stoa_mouse_take(&mouse), second = stoa_mouse_take(&mouse);
    cr_expect(first.clicked && first.present && first.at.x == 0 && first.at.y == 0);
    cr_expect(!second.clicked && second.present && second.at.x == 30 && second.at.y == 40);
    send(&mouse, STOA_DISPLAY_LOOK, 0, 0);
    cr_expect_not(stoa_mouse_take(&mouse).present);
}

static uint64_t draw_example(my_screen *screen) {
    draw_my_screen(screen, list);
    return take_digest();
}

Test(widgets, the_example_of_the_manual_draws_and_follows_the_mouse) {
    my_screen screen = {.health = 0.5f, .speech = "Halt! Who goes there, at this hour?"};
    draw_my_screen(&screen, list);
    paint();
    cr_expect_eq(frame.pixels[140 * frame.stride + 32] & 0xffffff, STOA_UI_RED & 0xffffff);
    cr_expect_eq(frame.pixels[290 * frame.stride + 32] & 0xffffff, STOA_UI_DIM & 0xffffff);

    uint64_t at_rest = draw_example(&screen);
    send(&screen.mouse, STOA_DISPLAY_POINTER, 200, 200);
    cr_expect_eq(draw_example(&screen), at_rest, "a frame that has not changed can be skipped");
    send(&screen.mouse, STOA_DISPLAY_POINTER, 500, 84);
    cr_expect(draw_example(&screen) != at_rest && !screen.chosen);
    send(&screen.mouse, STOA_DISPLAY_KEY_DOWN, 500, 84);
    draw_example(&screen);
    cr_expect(screen.chosen == 2 && screen.speech);
    send(&screen.mouse, STOA_DISPLAY_KEY_DOWN, 560, 360);
    draw_example(&screen);
    cr_expect(screen.chosen == 2 && !screen.speech);
}
