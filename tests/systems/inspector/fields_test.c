// Showing and editing a type that the inspector knows only by its field list.
#include "desk.h"

#include <string.h>

static stoa_entity guard, thief;

static void set_up(void) {
    desk_set_up();
    uint32_t pose;
    cr_assert(stoa_catalog_find_pose(desk.catalog, "GARDA", &pose));
    guard = stoa_spawn(desk.world);
    thief = stoa_spawn(desk.world);
    stoa_add(desk.world, thief, stoa_thing_name, STOA_STRING("Garrett"));
    stoa_add(desk.world, guard, sentry, .nerve = 1.5f, .rank = 3, .serial = UINT64_MAX,
             .motto = STOA_STRING("Halt\x1b"), .pose = pose, .target = thief, .tally = {4, -5},
             .post = {{8, 16}, 35}, .round = STOA_ITEMS(stop, {{1, 2}, 3}, {{4, 5.5f}, 6}));
    stoa_inspector_select(desk.inspector, guard);
    refresh();
}

TestSuite(fields, .init = set_up, .fini = desk_tear_down);

static sentry *own(void) {
    return stoa_write(desk.world, guard, sentry);
}

static void drag(const char *name, float pixels) {
    stoa_vec2 from = middle_of(name), to = {from.x + pixels, from.y};
    mouse(STOA_DISPLAY_KEY_DOWN, STOA_KEY_MOUSE_LEFT, from);
    mouse(STOA_DISPLAY_POINTER, STOA_KEY_NONE, (stoa_vec2){from.x + pixels / 2, from.y});
    mouse(STOA_DISPLAY_KEY_UP, STOA_KEY_MOUSE_LEFT, to);
}

Test(fields, every_kind_of_field_shows_and_follows_the_world) {
    expect_text("sentry.nerve", "1.5");
    expect_text("sentry.serial", "18446744073709551615");
    expect_text("sentry.armed", "false");
    expect_text("sentry.mood", "calm");
    expect_text("sentry.motto", "Halt\xef\xbf\xbd");
    expect_text("sentry.pose", "GARDA");
    expect_text("sentry.round", "2 items");
    cr_expect_not(shows("sentry.round[1]"));
    click("sentry.round");
    click("sentry.round[1]");
    click("sentry.tally");
    click("sentry.post");
    expect_text("sentry.round[1].at.y", "5.5");
    expect_text("sentry.tally[1]", "-5");
    expect_text("sentry.post.wait", "35");

    own()->mood = 3;
    own()->round.count = 1;
    refresh();
    expect_text("sentry.mood", "3");
    cr_expect(shows("sentry.round[0]") && !shows("sentry.round[1]"));
    click("sentry");
    cr_expect_not(shows("sentry.nerve"));
    stoa_destroy(desk.world, guard);
    refresh();
    expect_text("selection", "gone");
}

Test(fields, a_reference_leads_to_its_entity_and_back) {
    cr_expect(strstr(control("sentry.target").text, "Garrett"));
    click("sentry.target");
    expect_text("thing_name.text", "Garrett");
    click("back");
    expect_text("selection", "{sentry}");
    click_at(middle_of("sentry.target"), STOA_KEY_MOUSE_RIGHT);
    type(stoa_entity_name(guard).text);
    press(STOA_KEY_ENTER);
    cr_expect_eq(obey(), 1);
    cr_expect(stoa_same_entity(own()->target, guard));
}

Test(fields, a_click_flips_a_bool_and_goes_round_an_enum) {
    click("sentry.armed");
    obey();
    cr_expect(own()->armed);
    const mood round[] = {WARY, ANGRY, CALM};
    for (size_t i = 0; i < 3; i++) {
        click("sentry.mood");
        obey();
        cr_expect_eq(own()->mood, round[i]);
    }
}

Test(fields, typed_text_arrives_as_typed_and_escape_sets_nothing) {
    const char *motto = " \"Zoë\": [a\\n] # 'b'";
    click("sentry.motto");
    cr_expect(stoa_inspector_is_typing(desk.inspector));
    type(motto);
    press(STOA_KEY_ENTER);
    cr_expect_eq(obey(), 1);
    cr_expect_str_eq(stoa_string_text(own()->motto), motto);

    click("sentry.rank");
    press(STOA_KEY_HOME);
    type("-1");
    click("sentry.nerve"); // Which keeps the last, and begins to type in this.
    type("2");
    press(STOA_KEY_ESCAPE);
    click("sentry.nerve");
    press(STOA_KEY_ENTER);
    cr_expect_eq(obey(), 1);
    cr_expect(own()->rank == -13 && own()->nerve == 1.5f);
    cr_expect(stoa_inspector_is_open(desk.inspector) && !stoa_inspector_is_typing(desk.inspector));
}

// `obey` fails on a value that is out of its range, or of its type's.
Test(fields, a_drag_goes_the_way_of_the_pointer_and_keeps_within_the_range) {
    test_random random = {17};
    click("sentry.post");
    bool met_low = false, met_high = false;
    for (int i = 0; i < 40; i++) {
        float pixels = (float)test_between(&random, 20, i % 2 ? 60 : 900);
        float sign = test_below(&random, 2) ? 1 : -1;
        sentry before = *own();
        const char *const names[] = {"sentry.nerve", "sentry.rank", "sentry.post.wait",
                                     "sentry.post.at.x"};
        for (size_t k = 0; k < 4; k++) drag(names[k], sign * pixels);
        cr_assert_eq(obey(), 4, "only the last value of each drag waits");
        cr_expect_geq(sign * (own()->nerve - before.nerve), 0);
        cr_expect_geq(sign * (float)(own()->rank - before.rank), 0);
        cr_expect_geq(sign * (float)(own()->post.wait - before.post.wait), 0);
        cr_expect_gt(sign * (own()->post.at.x - before.post.at.x), 0);
        cr_expect_eq(own()->post.at.y, 16);
        met_low |= own()->nerve == 0.25f && own()->rank == INT8_MIN && own()->post.wait == 0;
        met_high |= own()->nerve == 4 && own()->rank == INT8_MAX && own()->post.wait == UINT8_MAX;
    }
    cr_expect(met_low && met_high);
}

Test(fields, a_drag_sets_as_it_goes_but_in_a_paused_game_only_at_its_end) {
    for (int paused = 0; paused < 2; paused++) {
        desk.paused = paused;
        refresh();
        stoa_vec2 from = middle_of("sentry.rank"), to = {from.x + 30, from.y};
        mouse(STOA_DISPLAY_KEY_DOWN, STOA_KEY_MOUSE_LEFT, from);
        mouse(STOA_DISPLAY_POINTER, STOA_KEY_NONE, to);
        cr_expect_eq(obey(), paused ? 0 : 1);
        mouse(STOA_DISPLAY_KEY_UP, STOA_KEY_MOUSE_LEFT, to);
        cr_expect_eq(obey(), paused ? 1 : 0);
    }
}

Test(fields, a_field_can_be_watched) {
    click("watch sentry.mood");
    stoa_inspector_request request;
    cr_assert(stoa_inspector_take_request(desk.inspector, &request));
    cr_expect(request.kind == STOA_INSPECTOR_WATCH && stoa_same_entity(request.entity, guard));
    cr_expect_str_eq(request.path, "sentry.mood");
}

Test(fields, a_long_list_scrolls_and_all_fits_at_any_size) {
    stoa_list_assign(desk.world, &own()->round, NULL, 5000);
    click("sentry.round");
    const stoa_vec2 sizes[] = {{640, 360}, {1920, 1080}, {3840, 2160}};
    for (size_t i = 0; i < 3; i++) {
        desk.size = sizes[i];
        refresh();
        stoa_rect bar = control("scroll fields").area;
        click_at((stoa_vec2){bar.x + 1, bar.y + 0.5f}, STOA_KEY_MOUSE_LEFT);
        cr_expect(shows("sentry.nerve") && !shows("sentry.round[999]"));
        click_at(middle_of("sentry.nerve"), STOA_KEY_WHEEL_DOWN);
        cr_expect(!shows("sentry.nerve") && shows("sentry.armed"));
        click_at((stoa_vec2){bar.x + 1, bar.y + bar.height - 0.5f}, STOA_KEY_MOUSE_LEFT);
        cr_expect(shows("sentry.round[999]") && !shows("sentry.round[1000]"));
        stoa_inspector_control each;
        for (uint32_t k = 0; stoa_inspector_control_at(desk.inspector, k, &each); k++)
            cr_expect(each.area.x + each.area.width < desk.size.x / 2 && each.area.height >= 12 &&
                          each.area.y + each.area.height <= desk.size.y,
                      "%s at %g high", each.name, desk.size.y);
    }
}

Test(fields, it_keeps_the_keys_only_while_typed_in_and_nothing_when_closed) {
    stoa_display_event walk = {.kind = STOA_DISPLAY_KEY_DOWN, .key = STOA_KEY_W};
    stoa_display_event fire = {.kind = STOA_DISPLAY_KEY_DOWN, .key = STOA_KEY_MOUSE_LEFT};
    cr_expect_not(stoa_inspector_respond(desk.inspector, &walk));
    cr_expect(stoa_inspector_respond(desk.inspector, &fire));
    press(STOA_KEY_SLASH);
    cr_expect(stoa_inspector_respond(desk.inspector, &walk));

    mouse(STOA_DISPLAY_KEY_DOWN, STOA_KEY_MOUSE_RIGHT, (stoa_vec2){900, 300});
    cr_expect_not(stoa_inspector_wants_pointer(desk.inspector));
    mouse(STOA_DISPLAY_KEY_UP, STOA_KEY_MOUSE_RIGHT, (stoa_vec2){900, 300});
    cr_expect(stoa_inspector_wants_pointer(desk.inspector));

    click("close");
    cr_expect_not(stoa_inspector_respond(desk.inspector, &fire));
    cr_expect_eq(stoa_draw_list_digest(desk.list), 0, "it must draw nothing");
}
