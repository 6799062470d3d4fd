#include "floor_fixture.h"
#include "maps.h"
#include "whole_game.h"

#include "campaign/kinds.h"

#include <stoa/map_tools.h>
#include <stoa/undercroft.h>

#include <stdio.h>
#include <string.h>

stoa_session *fixture;
static test_scratch pack;
static stoa_arena texts;

void fixture_prepare(void) {
    test_needs_freedoom();
    pack = test_scratch_create();
    test_scratch_text(&pack, "undercroft/notes.txt", "");
}

void fixture_clear(void) {
    stoa_session_close(fixture);
    stoa_arena_release(&texts);
    if (*pack.folder) test_scratch_destroy(&pack);
}

void fixture_write(const char *path, const char *text) {
    stoa_session_close(fixture);
    fixture = NULL;
    test_scratch_text(&pack, path, text);
}

void fixture_edit(const char *path, const char *old, const char *replacement) {
    const stoa_embedded_file *file = stoa_undercroft_module().stock_pack;
    while (file->path && strcmp(file->path, path) != 0) file++;
    cr_assert(file->path, "there is no %s", path);
    const char *text =
        stoa_arena_print(&pack.arena, "%.*s", (int)file->size, (const char *)file->bytes);
    const char *found = strstr(text, old);
    cr_assert(found, "%s lacks %s", path, old);
    fixture_write(path, stoa_arena_print(&pack.arena, "%.*s%s%s", (int)(found - text), text,
                                         replacement, found + strlen(old)));
}

static void open_packs(void) {
    if (fixture) return;
    stoa_error err;
    static options given; // The session borrows it.
    given =
        (options){.modules = &whole_game, .command = COMMAND_CHECK, .files = {{pack.folder}, 1}};
    fixture = session_open_packs(&given, &(stoa_scenario){.skill = 3}, &err);
    cr_assert(fixture, "%s", err.message);
}

bool fixture_try(uint64_t seed, uint32_t depth, floor_text *floor, stoa_error *err) {
    open_packs();
    stoa_arena_release(&texts);
    return floor_generate(fixture->stack.packs, seed, depth, &texts, floor, err);
}

floor_text fixture_generate(uint64_t seed, uint32_t depth) {
    stoa_error err;
    floor_text floor;
    cr_assert(fixture_try(seed, depth, &floor, &err), "seed %llu, floor %u: %s",
              (unsigned long long)seed, depth, err.message);
    return floor;
}

void fixture_visit(uint64_t seed, uint32_t depth) {
    open_packs();
    fixture->kind = campaign_kind_named(&whole_game, "undercroft", NULL);
    fixture->start.seed = (stoa_optional_seed){true, seed};
    snprintf(fixture->start.map, sizeof fixture->start.map, "floor%u", depth);
    stoa_error err;
    cr_assert(fixture->kind->open_level(fixture, NULL, &err), "seed %llu, floor %u: %s",
              (unsigned long long)seed, depth, err.message);
}

void fixture_enter(const char *yaml) {
    static const stoa_chapter chapter = {.here = {"floor", "", "", .number = 0},
                                         .exit.to = {"", "", "", .number = 0},
                                         .secret_exit.to = {"", "", "", .number = 0},
                                         .intermission_picture = "",
                                         .intermission_music = ""};
    open_packs();
    stoa_error err;
    stoa_map *map = floor_load("floor", yaml, strlen(yaml), &err);
    cr_assert(map && stoa_map_check(map, &err) && stoa_session_enter(fixture, map, &chapter, &err),
              "%s", err.message);
}
