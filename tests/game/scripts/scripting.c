#include "scripting.h"

#include <stoa/value.h>

void write_script(const char *name, const char *text) {
    test_scratch_text(&ring.folder,
                      stoa_arena_print(&ring.folder.arena, "pack/scripts/%s.lua", name), text);
}

const char *try_script(const char *text, const char *items, uint32_t ticks) {
    static stoa_error err;
    write_script("test", text);
    ring.start.tour = !*items; // With no base pack, it opens sooner.
    stoa_session_close(ring.game);
    if (!(ring.game = ring_try(items, &err))) return err.message;
    ring.world = ring.game->world;
    ring.player = stoa_find_player(ring.world, 0);
    for (; ticks; ticks--)
        if (!stoa_world_step(ring.world, &err)) return err.message;
    return "";
}

const char *try_in_tick(const char *declarations, const char *code) {
    const char *error = try_script(
        stoa_arena_print(&ring.folder.arena,
                         "%s\nstoa.singleton('done', {n = 0})\n"
                         "stoa.on_start(function() local player = stoa.players()[1]\n%s\n"
                         "stoa.world.done.n = 1 end)",
                         declarations, code),
        "", 1);
    return *error || singleton_number(ring.world, "done", "n") == 1 ? error : "it did not run";
}

double singleton_number(const stoa_world *world, const char *name, const char *path) {
    const stoa_type *type = stoa_world_find_type(world, name);
    cr_assert(type, "no %s", name);
    stoa_value found = stoa_value_find(
        stoa_value_of(type, stoa_scope_read_all(stoa_scope_of(world), type, NULL)), path);
    cr_assert(found.shape, "no %s", path);
    return stoa_value_number(found);
}
