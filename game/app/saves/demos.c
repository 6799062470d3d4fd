// A demo's note is the scenario of its first level, and it has a mark with that of each later one.
#include "buttons.h"
#include "saves/saves.h"

#include <stoa/text.h>

#include <stdlib.h>

static void match_buttons(const stoa_demo *demo, void *inputs, size_t count, void *modules) {
    button_map map = map_buttons(modules, stoa_demo_note(demo));
    for (stoa_input *input = inputs; count--; input++)
        input->buttons = buttons_from_theirs(&map, input->buttons);
}

stoa_demo *open_replay(const options *given, const char *path, stoa_error *err) {
    stoa_demo *demo = stoa_demo_open(path, err);
    if (demo) stoa_demo_adapt_input(demo, match_buttons, (void *)given->modules);
    return demo;
}

stoa_demo *session_create_demo(const stoa_session *game, const char *path, stoa_error *err) {
    char *note = note_with_buttons(game->modules, &game->start);
    if (!note) stoa_fail_memory(err);
    stoa_demo *demo = note ? stoa_demo_create_file(path, note, err) : NULL;
    free(note);
    return demo;
}

bool check_demo_level(const stoa_demo *demo, const char *note, const stoa_session *game,
                      stoa_error *err) {
    stoa_scenario made;
    origin_match match;
    if (!scenario_from_note(game->given->modules, note, &made, err) ||
        !compare_origin(&made, game, &match, err))
        return false;
    if (match == ORIGIN_SAME) return true;
    if (!has_same_packs(&made, &game->stack)) return refuse_other_packs(&made, &game->stack, err);
    if (match == ORIGIN_OTHER_BYTES)
        return stoa_fail(err, STOA_ERR_BAD_DATA,
                         "the map or other data differs: it was made with another version of %s",
                         made.pack_names);
    // Another version of Stoa has actors of its own, and may read more of a map.
    if (!stoa_demo_verifiable(demo, game->world)) return true;
    if (!stoa_same_name(made.map, game->start.map))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "it was recorded in %s, where this game has %s",
                         made.map, game->start.map);
    return stoa_fail(err, STOA_ERR_BAD_DATA, "the %s %s %s: it was made with another version of %s",
                     match == ORIGIN_OTHER_MAP ? "map" : "actors or scripts of", made.map,
                     match == ORIGIN_OTHER_MAP ? "differs" : "differ", made.pack_names);
}

stoa_session *session_open_demo(const options *given, const stoa_demo *demo, stoa_error *err) {
    stoa_scenario made;
    stoa_session *game = scenario_from_note(given->modules, stoa_demo_note(demo), &made, err)
                             ? session_open_packs(given, &made, err)
                             : NULL;
    if (game && open_noted_level(game, &made, NULL, err) &&
        check_demo_level(demo, stoa_demo_note(demo), game, err))
        return game;
    stoa_session_close(game);
    return NULL;
}

bool demo_enter_level(const options *given, stoa_demo *record, stoa_demo *replay,
                      const stoa_session *game, stoa_error *err) {
    const char *mark = replay ? stoa_demo_next_mark(replay) : NULL;
    if (mark && stoa_demo_verifiable(replay, game->world) &&
        !check_demo_level(replay, mark, game, err))
        return stoa_fail_in(err, "cannot replay %s", given->replay);
    if (!record) return true;
    char *note = scenario_to_note(&game->start);
    bool added = note ? stoa_demo_add_mark(record, note, err) : stoa_fail_memory(err);
    free(note);
    return added;
}
