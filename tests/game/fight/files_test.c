// Actors and weapons from a user's pack.
#include "ring.h"

#include <string.h>

RING_TEST(files, the_manuals_monster_needs_only_its_file) {
    stoa_arena *arena = &ring.folder.arena;
    FILE *page = fopen(TEST_SOURCE_DIR "/docs/actors.md", "r");
    cr_assert(page);
    char *text = stoa_arena_zeroed(arena, 1, 1 << 16);
    cr_assert(fread(text, 1, (1 << 16) - 1, page));
    fclose(page);
    char *example = strstr(text, "```yaml\n") + strlen("```yaml\n");
    *strstr(example, "```") = 0;
    test_scratch_text(&ring.folder, "pack/actors/sentry.yaml", example);
    ring_open("- {actor: sentry, at: [400, 0], turn: 180}\n");
    cr_expect_eq(ring.game->map->warnings.count, 0);
    uint32_t ticks;
    RUN_UNTIL(ticks, 999, HEALTH(ring.player) < 100);
    ring_hurt(ring_find("sentry", 0), ring.player, 45);
    cr_expect(ring_count("shells") == 1 && PART(ring.player, stoa_tally)->kills == 1);
}

RING_TEST(files, a_pack_replaces_a_weapon) {
    test_scratch_text(
        &ring.folder, "pack/weapons/Pistol.YAML",
        "\xef\xbb\xbfslot: 2\r\nstates:\r\n"
        "  ready: {sprite: pisg, frames: a, action: Ready}\r\n"
        "  fire: {frames: b, ticks: 9, action: hitscan, damage: 77, next: ready}\r\n");
    ring_open("- {actor: dummy, at: [300, 0]}\n");
    ring_arm("pistol");
    ring.input.fire = true;
    ring_run(10);
    cr_expect_eq(HEALTH(ring_find("dummy", 0)), DUMMY_HEALTH - 2 * 77);
}

RING_TEST(files, a_wrong_file_names_its_line_though_no_level_uses_it) {
    static const char *const cases[][2] = {
        {"  b: {frames: A, action: dance}", "action"},
        {"  b: {frames: A, action: refire}", "only for weapons"},
        {"  b: {sprite: NOPE, frames: A}", "no sprite \"NOPE\""},
        {"  b: {frames: Z}", "frame Z"},
        {"  b: {frames: A, ticks: 1, next: c}", "no state \"c\""},
        {"  b: {frames: AB, ticks: 0, next: b}", "loop"},
        {"  b: {frames: AB}", "ticks"},
        {"  b: {action: launch, actor: dragon}", "no actor \"dragon\""},
        {"  b: {action: launch}", "actor"},
        {"  b: {action: melee, damage: 3d}", "dice"},
        {"  b: {action: melee, damage: 3, spread: 4}", "spread"},
        {"  b: {action: spawn, actor: puff, count: 99999}", "count"},
        {"  b: {action: chance, odds: 1, branch: {yes: c}}", "no state \"c\""},
        {"  b: {action: chance, odds: 1, branch: {maybe: a}}", "maybe"},
        {"  b: {branch: {yes: a}}", "needs an `action`"},
        {"gives: {weapons: [sling]}", "no weapon \"sling\""},
        {"hunter: {speed: 3}", "no such field"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_scratch_text(&ring.folder, "pack/actors/odd.yaml",
                          stoa_arena_print(&ring.folder.arena,
                                           "states:\n  a: {sprite: TROO, frames: A}\n%s\n",
                                           cases[i][0]));
        stoa_error err = {0};
        cr_expect_null(ring_try("", &err), "%s", cases[i][0]);
        cr_expect(strstr(err.message, "actors/odd.yaml:3: ") && strstr(err.message, cases[i][1]),
                  "%s: %s", cases[i][0], err.message);
    }
}

RING_TEST(files, freedoom_has_every_sprite_and_sound_that_the_built_in_files_name) {
    ring_open("");
    stoa_actor_library *library = &ring.game->actors;
    stoa_error err;
    for (uint32_t i = 1; i < library->actor_count; i++)
        cr_expect(stoa_actor_prepare(library, &library->actors[i], &err), "%s", err.message);
    cr_expect_eq(ring.game->map->warnings.count, 0, "%s", ring.game->map->warnings.lines[0]);
    for (uint32_t i = 1; i < library->frame_count; i++) {
        const stoa_actor_row *row = library->frames[i].row;
        const stoa_actor *owner = &library->actors[library->frames[i].actor];
        const char *names[8] = {NULL, NULL, owner->murmur, owner->weapon.draw_sound,
                                owner->gives ? owner->gives->sound : NULL};
        stoa_yaml_text(stoa_yaml_find(row->node, "hit_sound"), &names[0], NULL);
        stoa_yaml_text(stoa_yaml_find(row->node, "miss_sound"), &names[1], NULL);
        for (uint32_t n = 0; n < row->sound_count && n < 3; n++) names[5 + n] = row->sounds[n].text;
        for (size_t n = 0; n < 8; n++) {
            stoa_pack_file file;
            if (names[n] && !stoa_packs_read(ring.game->stack.packs,
                                             stoa_arena_print(&ring.folder.arena, "DS%s", names[n]),
                                             &ring.folder.arena, &file, &err))
                cr_expect(false, "%s: %s", owner->name, err.message);
        }
    }
}

RING_TEST(files, a_likely_slip_is_a_warning_with_its_line) {
    static const char *const cases[][2] = {
        {"  die: {frames: A, sound: nosuch}", "nosuch"},
        {"  dei: {frames: A, ticks: 1, next: dei}", "lead to this state"},
        {"  chase: {frames: A, action: chase}", "hunter"},
        {"murmur: nosuch\nhunter: {}", "nosuch"},
        {"flinch: {chance: 50}", "0 to 1"},
        {"body: {radius: -20}", "no size"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_scratch_text(&ring.folder, "pack/actors/odd.yaml",
                          stoa_arena_print(&ring.folder.arena,
                                           "states:\n  a: {sprite: TROO, frames: A}\n%s\n",
                                           cases[i][0]));
        ring_open("");
        const stoa_map_notes *notes = &ring.game->map->warnings;
        cr_assert_eq(notes->count, 1, "%s", cases[i][0]);
        cr_expect(strstr(notes->lines[0], "actors/odd.yaml:3: ") &&
                      strstr(notes->lines[0], cases[i][1]),
                  "%s", notes->lines[0]);
    }
    test_scratch_text(&ring.folder, "pack/actors/odd.yaml", "");
    ring_open("");
    cr_assert_eq(ring.game->map->warnings.count, 1);
    cr_expect(strstr(ring.game->map->warnings.lines[0], "odd.yaml"));
}
