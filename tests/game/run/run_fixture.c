#include "run_fixture.h"

#include <stoa/components/level_events.h>

#include <string.h>

void enter_run(stoa_session *game) {
    stoa_session_close(ring.game);
    ring.game = game;
    ring.world = game->world;
    ring.player = stoa_find_player(ring.world, 0);
    ring.input = (stoa_input){0};
}

static void choose_floor(uint64_t seed, uint32_t depth) {
    snprintf(ring.start.kind, sizeof ring.start.kind, "undercroft");
    snprintf(ring.start.map, sizeof ring.start.map, "%s", floor_names[depth - 1]);
    ring.start.seed = (stoa_optional_seed){true, seed};
    test_scratch_text(&ring.folder, "pack/actors/target.yaml",
                      "monster: true\nhealth: {points: 1000}\nbody: {radius: 20}\nhunter: {}\n"
                      "states:\n  idle: {sprite: TROO, frames: AB, ticks: 10, next: idle}\n"
                      "  die: {frames: M}\n");
    ring.given.files = (word_list){{test_scratch_path(&ring.folder, "pack")}, 1};
}

void open_run_room(uint32_t depth, const char *items) {
    choose_floor(1, depth);
    stoa_error err;
    const char *text = stoa_arena_print(
        &ring.folder.arena,
        "items:\n- {box: [-1024, -1024, 1024, 1024], ceiling: 256}\n- start: 1\n%s", items);
    stoa_session *game = session_open_packs(&ring.given, &ring.start, &err);
    stoa_map *map = game ? floor_load(ring.start.map, text, strlen(text), &err) : NULL;
    cr_assert(map, "%s", err.message);
    run_chapter *run = stoa_arena_zeroed(&map->arena, 1, sizeof *run);
    run->text = (floor_text){"The Ring", text, strlen(text)};
    run->chapter.here = (stoa_location){map->name, "The Ring", "", .number = depth - 1};
    run->chapter.exit.to.map = depth < FLOOR_COUNT ? floor_names[depth] : "";
    cr_assert(stoa_session_enter(game, map, &run->chapter, &err), "%s", err.message);
    enter_run(game);
}

void give_relics(const char *relics) {
    char *names = stoa_arena_print(&ring.folder.arena, "%s", relics);
    for (char *name; (name = strsep(&names, " "));) {
        const stoa_actor *kind = stoa_actors_named(&ring.game->actors, name);
        cr_assert(kind, "no relic %s", name);
        grant(ring.world, kind, ring.player);
    }
    settle_upgrades(ring.world, ring.player);
    ring_run(1);
}

void open_run_floor(uint64_t seed, uint32_t depth) {
    choose_floor(seed, depth);
    stoa_error err;
    stoa_session *game = stoa_session_open(&ring.given, &ring.start, &err);
    cr_assert(game, "%s", err.message);
    enter_run(game);
}

void exit_floor(void) {
    stoa_emit(ring.world, stoa_exit, .by = ring.player);
    ring_run(1);
    flow_step step;
    cr_assert(flow_apply(&ring.given, ring.game, &step, NULL));
    cr_assert_eq(stoa_read_singleton(ring.world, stoa_game)->state, STOA_STATE_INTERMISSION);
    ring_run(30);
}

void go_to_next_floor(void) {
    uint32_t ticks;
    RUN_UNTIL(ticks, 100, !stoa_game_goes_on(ring.world, NULL));
    flow_step step;
    stoa_error err;
    cr_assert(flow_apply(&ring.given, ring.game, &step, &err), "%s", err.message);
    cr_assert(step.next);
    enter_run(step.next);
}

const char *relic_name(uint32_t index) {
    cr_assert(relic_of(&ring.game->actors, index));
    return ring.game->actors.actors[index].name;
}
