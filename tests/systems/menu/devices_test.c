// The responder, the ticker and the drawer, with each kind of device.
#include "sampling.h"
#include "toy_game.h"

#include <stoa/clock.h>
#include <stoa/private/draw_list.h>
#include <stoa/utf8.h>

#include <string.h>

static void send(stoa_display_event_kind kind, stoa_key key, stoa_vec2 pointer) {
    stoa_menu_respond(menu, &(stoa_display_event){kind, key, .pointer = pointer});
}

// Returns the list's digest.
static uint64_t draw(uint32_t width, uint32_t height) {
    stoa_draw_list *list = stoa_draw_list_create(NULL, NULL);
    stoa_draw_list_reset(list, width, height);
    stoa_menu_draw(menu, list);
    uint64_t digest = stoa_draw_list_digest(list);
    stoa_draw_list_destroy(list);
    return digest;
}

// Moves the pointer down the middle until it selects that item. Reading a page prints it, after
// which the pointer would pick among lines, so it is drawn again each time.
static stoa_vec2 point_at(const char *label, uint32_t width, uint32_t height) {
    stoa_vec2 pointer = {(float)width / 2, 0};
    do {
        cr_assert_lt(pointer.y += (float)height / 60, (float)height, "%s is not on the screen",
                     label);
        draw(width, height);
        send(STOA_DISPLAY_POINTER, STOA_KEY_NONE, pointer);
    } while (!is_selected(label));
    draw(width, height);
    return pointer;
}

MENU_TEST(devices, arrows_go_round_and_escape_goes_back_and_then_closes) {
    tap(STOA_KEY_UP);
    cr_expect(is_selected("Quit"));
    pick("Options");
    tap(STOA_KEY_ESCAPE);
    cr_expect(is_selected("Options"));
    cr_expect_not(stoa_menu_respond(menu, &(stoa_display_event){.kind = STOA_DISPLAY_QUIT}));
    tap(STOA_KEY_ESCAPE);
    cr_expect_not(
        stoa_menu_respond(menu, &(stoa_display_event){STOA_DISPLAY_KEY_DOWN, .key = STOA_KEY_W}));
    cr_expect_str_eq(page_text(), "");
}

MENU_TEST(devices, a_gamepad_alone_can_save) {
    toy.status.playing = true;
    const stoa_key keys[] = {
        STOA_KEY_PAD_DOWN, STOA_KEY_LEFT_STICK_DOWN, STOA_KEY_PAD_A, STOA_KEY_PAD_B,
        STOA_KEY_PAD_DOWN, STOA_KEY_PAD_A,           STOA_KEY_PAD_A, STOA_KEY_PAD_A};
    stoa_menu_refresh(menu);
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) tap(keys[i]);
    cr_expect_str_eq(toy.asked, "save 1 The Cellar");
}

// On a German keyboard, Y and Z have changed places.
MENU_TEST(devices, yes_and_no_follow_the_layout) {
    toy.status = (stoa_menu_status){.playing = true, .has_progress = true};
    pick("Quit");
    stoa_menu_respond(menu,
                      &(stoa_display_event){STOA_DISPLAY_KEY_DOWN, STOA_KEY_Y, .character = 'z'});
    cr_expect_str_eq(toy.asked, "");
    stoa_menu_respond(menu,
                      &(stoa_display_event){STOA_DISPLAY_KEY_DOWN, STOA_KEY_Z, .character = 'y'});
    cr_expect_str_eq(toy.asked, "quit");
}

MENU_TEST(devices, a_click_picks_the_item_under_it_at_any_size) {
    static const uint32_t sizes[][2] = {{640, 360}, {1280, 800}, {600, 1000}};
    for (size_t i = 0; i < 3; i++) {
        move_to("New game");
        stoa_vec2 quit = point_at("Quit", sizes[i][0], sizes[i][1]);
        cr_expect_gt(quit.y, (float)sizes[i][1] / 2);
        move_to("Load");
        *toy.asked = '\0';
        draw(sizes[i][0], sizes[i][1]);
        send(STOA_DISPLAY_KEY_DOWN, STOA_KEY_MOUSE_LEFT, (stoa_vec2){quit.x, 0});
        cr_expect(is_selected("Load") && !*toy.asked, "a click on nothing does nothing");
        draw(sizes[i][0], sizes[i][1]);
        send(STOA_DISPLAY_KEY_DOWN, STOA_KEY_MOUSE_LEFT, quit);
        cr_expect_str_eq(toy.asked, "quit");
    }
}

MENU_TEST(devices, a_slider_follows_the_pointer_until_it_is_let_go) {
    pick("Options");
    pick("Sound");
    move_to("Echo");
    stoa_vec2 pointer = point_at("Volume", 640, 360);
    pointer.y += 3;
    while (toy.volume == 5) {
        pointer.x += 4;
        cr_assert_lt(pointer.x, 640);
        send(STOA_DISPLAY_KEY_DOWN, STOA_KEY_MOUSE_LEFT, pointer);
    }
    cr_expect_eq(toy.volume, 0);
    send(STOA_DISPLAY_POINTER, STOA_KEY_NONE, (stoa_vec2){9000, 0});
    send(STOA_DISPLAY_KEY_UP, STOA_KEY_MOUSE_LEFT, pointer);
    send(STOA_DISPLAY_POINTER, STOA_KEY_NONE, pointer);
    cr_expect_eq(toy.volume, 10);
}

MENU_TEST(devices, a_held_key_repeats_after_a_delay_until_it_comes_up) {
    pick("Options");
    pick("Sound");
    send(STOA_DISPLAY_KEY_DOWN, STOA_KEY_PAD_RIGHT, (stoa_vec2){0});
    const uint64_t milliseconds[] = {1000, 1300, 1400, 1410, 1500};
    const int volumes[] = {6, 6, 7, 7, 8};
    for (size_t i = 0; i < 5; i++) {
        stoa_menu_tick(menu, milliseconds[i] * STOA_MILLISECOND);
        cr_expect_eq(toy.volume, volumes[i], "at %zu", i);
    }
    send(STOA_DISPLAY_KEY_UP, STOA_KEY_PAD_RIGHT, (stoa_vec2){0});
    stoa_menu_tick(menu, 9 * STOA_SECOND);
    cr_expect_eq(toy.volume, 8);
}

// The screen leaves out a frame whose list is the same, which is what keeps an idle menu cheap.
MENU_TEST(devices, an_untouched_menu_draws_the_same_list) {
    uint64_t first = draw(640, 360);
    stoa_menu_tick(menu, 7 * STOA_SECOND);
    cr_expect_eq(draw(640, 360), first);
    tap(STOA_KEY_DOWN);
    cr_expect_neq(draw(640, 360), first);
}

MENU_TEST(devices, random_input_leaves_a_page_that_fits_its_terminal) {
    static const stoa_key keys[] = {
        STOA_KEY_UP,     STOA_KEY_DOWN, STOA_KEY_DOWN, STOA_KEY_ENTER,     STOA_KEY_ENTER,
        STOA_KEY_ESCAPE, STOA_KEY_LEFT, STOA_KEY_END,  STOA_KEY_BACKSPACE, STOA_KEY_DELETE};
    test_random random = {7};
    toy.slots[1] = (stoa_menu_slot){"Zoë\nwas\x1b[2Jhere", .level = "Ätna"};
    for (int round = 0; round < 3000; round++) {
        toy.status.playing = test_below(&random, 8);
        toy.status.has_progress = test_below(&random, 2);
        if (!stoa_menu_is_open(menu)) stoa_menu_push(menu, stoa_main_page, 0);
        tap(keys[test_below(&random, sizeof keys / sizeof *keys)]);
        type_text("ë%");
        if (round % 100 == 0) draw(1 + test_below(&random, 300), 1 + test_below(&random, 300));
        char text[2048];
        uint32_t columns = 8 + test_below(&random, 70), used = 0, widest = 0;
        stoa_menu_print(menu, columns, test_below(&random, 20), text, sizeof text);
        for (const char *at = text; *at;) {
            used = stoa_utf8_next(&at) == '\n' ? 0 : used + 1;
            if (used > widest) widest = used;
        }
        if (widest > columns || strchr(text, '\x1b') || strstr(text, "\uFFFD"))
            cr_assert_fail("round %d, in %u columns:\n%s", round, columns, text);
    }
}
