#include "flowing.h"

#include "whole_game.h"

#include <string.h>

options given;
stoa_session *game;
stoa_error err;

void arrive_with_campaign(void) {
    user_arrive();
    user_write_campaign();
    cr_assert(options_parse(&whole_game, 4,
                            (char *[]){"stoa", "shot", "--iwad=pack", "--out=a.png"}, &given, &err),
              "%s", err.message);
}

void leave_game(void) {
    stoa_session_close(game);
    user_leave();
}

void arrive_with_mod(void) {
    user_arrive();
    user_install_freedoom();
    write_to_mod("README", "");
    cr_assert(options_parse(&whole_game, 5,
                            (char *[]){"stoa", "shot", "--file=mod", "--skill=4", "--out=a.png"},
                            &given, &err),
              "%s", err.message);
}

void write_to_mod(const char *name, const char *text) {
    test_scratch_text(&user_folder, stoa_arena_print(&user_folder.arena, "mod/%s", name), text);
}

void write_map(const char *name, sample_udmf map) {
    sample wad = sample_udmf_wad(&user_folder.arena, &map);
    test_scratch_write(&user_folder, stoa_arena_print(&user_folder.arena, "mod/maps/%s.wad", name),
                       wad.data, wad.size);
}

void enter(const char *map) {
    stoa_scenario start = stoa_app_scenario(&given);
    snprintf(start.map, sizeof start.map, "%s", map);
    stoa_session_close(game);
    cr_assert(game = stoa_session_open(&given, &start, &err), "%s", err.message);
}

void take_exit(bool secret) {
    *stoa_write_singleton(game->world, stoa_level_end) = (stoa_level_end){true, secret, .tick = 0};
}

void press_keys_until_an_action(void) {
    for (int ticks = 0; stoa_game_goes_on(game->world, NULL); ticks++) {
        *stoa_write_all(game->world, stoa_input, NULL) = (stoa_input){.pressed = true, .use = true};
        if (ticks > 5000 || !stoa_world_step(game->world, &err))
            cr_assert_fail("stuck: %s", err.message);
    }
}

const char *next_scene(void) {
    press_keys_until_an_action();
    flow_step step;
    cr_assert(flow_apply(&given, game, &step, &err), "%s", err.message);
    if (step.over) return "over";
    if (!step.next)
        return stoa_read_singleton(game->world, stoa_game)->state == STOA_STATE_FINALE
                   ? "finale"
                   : "intermission";
    stoa_session_close(game);
    game = step.next;
    return game->map->name;
}

const char *way_on(void) {
    const char *scene = next_scene(), *way = scene;
    while (!strcmp(scene, "intermission") || !strcmp(scene, "finale"))
        way = stoa_arena_print(&user_folder.arena, "%s %s", way, scene = next_scene());
    return way;
}

const char *way_from(const char *map, bool secret) {
    enter(map);
    take_exit(secret);
    return way_on();
}

uint32_t count_notes(const stoa_map_notes *notes, const char *text) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < notes->count; i++) count += strstr(notes->lines[i], text) != NULL;
    return count;
}

void run_ticks(int count) {
    while (count-- && stoa_game_goes_on(game->world, NULL))
        cr_assert(stoa_world_step(game->world, &err), "%s", err.message);
}
