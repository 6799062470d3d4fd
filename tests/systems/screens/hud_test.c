#include "require.h"
#include "screen_fixture.h"

#include <stoa/hud.h>

#include <stdio.h>
#include <string.h>

static stoa_status_bar *make_bar(uint32_t slot) {
    stoa_add(world, players[slot], stoa_health, .points = 87, .full = 100);
    return stoa_status_bar_create(&(stoa_status_bar_desc){.art = art, .slot = slot}, NULL);
}

static uint64_t picture_of(stoa_status_bar *bar) {
    cr_assert(stoa_status_bar_draw(bar, world, list, NULL));
    return picture_digest();
}

static void send(stoa_entity to, const char *text) {
    stoa_message message = {.to = to};
    snprintf(message.text, sizeof message.text, "%s", text);
    stoa_scope_emit(stoa_scope_of(world), stoa_type_of(stoa_message), &message);
    run_ticks(1);
}

static const struct stoa_inbox_line *lines_of(uint32_t slot) {
    const stoa_inbox *inbox = stoa_read(world, players[slot], stoa_inbox);
    TEST_REQUIRE(inbox);
    return inbox->lines;
}

SCREEN_TEST(hud, the_bar_shows_every_change_to_its_own_player) {
    stoa_status_bar *bar = make_bar(1);
    stoa_add(world, players[1], stoa_armor, .points = 0);
    stoa_add(world, players[1], stoa_inventory, .keys = 0);
    stoa_add(world, players[1], stoa_view_model, .ammo = 0);
    stoa_inventory *carried = stoa_write(world, players[1], stoa_inventory);
    uint64_t seen[5] = {picture_of(bar)};
    stoa_add(world, players[0], stoa_health, .points = 1);
    cr_expect_eq(picture_of(bar), seen[0]);
    stoa_write(world, players[1], stoa_health)->points = 86;
    seen[1] = picture_of(bar);
    stoa_write(world, players[1], stoa_armor)->points = 50;
    seen[2] = picture_of(bar);
    carried->ammo[0] = 12;
    seen[3] = picture_of(bar);
    carried->keys = STOA_BLUE_CARD;
    seen[4] = picture_of(bar);
    for (int i = 1; i < 5; i++) cr_expect_neq(seen[i], seen[i - 1], "change %d", i);
    char text[256];
    stoa_hud_describe(bar, world, text, sizeof text);
    cr_expect_str_eq(text, "Health 86  Armour 50  Ammo 12  Blue key\n");
    stoa_status_bar_destroy(bar);
}

SCREEN_TEST(hud, messages_reach_their_player_pile_up_and_pass) {
    start_ticker(stoa_messages_system(), STOA_STATE_LEVEL);
    send((stoa_entity){0}, "For all");
    send(players[1], "100%s");
    send(players[1], "100%s");
    cr_expect(!strcmp(lines_of(0)[0].text, "For all") && !lines_of(0)[1].ticks_left);
    cr_expect(!strcmp(lines_of(1)[1].text, "100%s") && lines_of(1)[1].times == 2);
    send(players[1], "Third");
    send(players[1], "Fourth");
    cr_expect(!strcmp(lines_of(1)[0].text, "100%s") && !strcmp(lines_of(1)[2].text, "Fourth"));
    stoa_messages_draw(world, 1, list);
    cr_expect_neq(picture_digest(), 0);
    run_ticks(4 * 35);
    stoa_messages_draw(world, 1, list);
    cr_expect_eq(picture_digest(), 0);
}

SCREEN_TEST(hud, the_face_turns_to_an_attacker_and_calms_down) {
    start_ticker(stoa_status_bar_system(), STOA_STATE_LEVEL);
    run_ticks(1);
    stoa_write(world, players[1], stoa_position)->at.y = 100;
    stoa_emit(world, stoa_wound, .to = players[0], .from = players[1], .points = 5);
    run_ticks(1);
    cr_expect_eq(stoa_read(world, players[0], stoa_face)->expression, STOA_FACE_LEFT);
    run_ticks(35);
    cr_expect_eq(stoa_read(world, players[0], stoa_face)->expression, STOA_FACE_CALM);
}
