#include "desk.h"

#include <stoa/system.h>

#include <stdlib.h>

TestSuite(search, .init = desk_set_up, .fini = desk_tear_down);

static const char *name_of_actor(void *context, uint32_t number) {
    return ((const char *const *)context)[number];
}

static bool find_no_actor(void *context, const char *name, uint32_t *number) {
    (void)context, (void)name;
    *number = 0;
    return false;
}

static long count_of(const char *words) {
    stoa_inspector_search(desk.inspector, words);
    refresh();
    return strtol(control("search").text, NULL, 10);
}

Test(search, finds_by_name_actor_id_and_component_among_many) {
    static const char *actors[] = {"", "imp", "ogre"};
    stoa_asset_kind kind = {
        .kind = "actor", .name_of = name_of_actor, .find = find_no_actor, .context = actors};
    cr_assert(stoa_world_add_asset_kind(desk.world, &kind, NULL));
    test_random random = {5};
    long ogres = 0, sentries = 0, ogre_sentries = 0, named = 0;
    stoa_entity last = {0};
    for (int i = 0; i < (test_full() ? 100000 : 20000); i++) {
        stoa_entity entity = stoa_spawn(desk.world);
        uint32_t actor = test_below(&random, 3);
        bool is_sentry = !test_below(&random, 4), has_name = !test_below(&random, 50);
        if (actor) stoa_add(desk.world, entity, stoa_actor_kind, actor);
        if (is_sentry) stoa_add_default(desk.world, entity, sentry);
        if (has_name) stoa_add(desk.world, entity, stoa_thing_name, STOA_STRING("Gatekeeper"));
        if (!test_below(&random, 10)) {
            stoa_destroy(desk.world, entity);
            continue;
        }
        last = entity;
        ogres += actor == 2;
        sentries += is_sentry;
        ogre_sentries += actor == 2 && is_sentry;
        named += has_name;
    }
    cr_expect_eq(count_of("OGRE"), ogres);
    cr_expect_eq(count_of("sentr"), sentries);
    cr_expect_eq(count_of(" sentry  ogre"), ogre_sentries);
    cr_expect_eq(count_of("keeper"), named);
    cr_expect_eq(count_of("sector_state"), stoa_level_sector_count(desk.map.level));
    cr_expect_eq(count_of("no such thing"), 0);
    cr_expect_eq(count_of(stoa_entity_name(last).text), 1);
    cr_expect(shows(stoa_entity_name(last).text));

    // In a world this large the list catches up over some ticks, or at once when they stop.
    cr_assert_eq(count_of("keeper"), named);
    stoa_add(desk.world, stoa_spawn(desk.world), stoa_thing_name, STOA_STRING("Beekeeper"));
    int ticks = 0;
    for (; strtol(control("search").text, NULL, 10) != named + 1; ticks++) {
        cr_assert_lt(ticks, 2 * 35);
        cr_assert(stoa_world_step(desk.world, NULL));
        show_one_frame();
    }
    cr_expect_gt(ticks, 1, "no one tick may pay for the whole search");
    stoa_add(desk.world, stoa_spawn(desk.world), stoa_thing_name, STOA_STRING("Goalkeeper"));
    cr_assert(stoa_world_step(desk.world, NULL));
    refresh();
    cr_expect_eq(strtol(control("search").text, NULL, 10), named + 2);
}

Test(search, the_keys_choose_among_the_matches_and_the_list_follows) {
    for (int i = 0; i < 30; i++) {
        stoa_entity entity = stoa_spawn(desk.world);
        stoa_add(desk.world, entity, sentry, .rank = (int8_t)i);
        stoa_add_default(desk.world, entity, stoa_body);
    }
    refresh();
    press(STOA_KEY_SLASH);
    type("/sentry");
    for (int i = 0; i < 40; i++) press(STOA_KEY_DOWN);
    press(STOA_KEY_UP);
    press(STOA_KEY_ENTER);
    expect_text("sentry.rank", "28");
    cr_expect_not(stoa_inspector_is_typing(desk.inspector));
    cr_expect(shows("0.31.1") && !shows("0.3.1"));
    click("0.30.1");
    expect_text("sentry.rank", "27");

    cr_expect_lt(control("sentry.rank").area.y, control("body.radius").area.y);
    count_of("body");
    cr_expect_gt(control("sentry.rank").area.y, control("body.radius").area.y);
}

Test(search, singletons_are_listed_and_edited_too) {
    cr_expect_eq(count_of("weath"), 1);
    click_at((stoa_vec2){20, control("search").area.y + 30}, STOA_KEY_MOUSE_LEFT);
    expect_text("selection", "weather");
    cr_expect_not(shows("game"));
    click("weather.wind");
    type("2.5");
    press(STOA_KEY_ENTER);
    obey();
    cr_expect_eq(stoa_read_singleton(desk.world, weather)->wind, 2.5f);
    click("world");
    cr_expect(shows("weather.wind") && shows("game"));
}
