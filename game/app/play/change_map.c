#include "flow/flow.h"
#include "play/play.h"

bool is_gallery(const session *game) {
    const campaign *tale = campaigns_find(&game->stack.campaigns, game->start.map).campaign;
    return tale && tale->gallery;
}

const char *neighbouring_map(const session *game, bool forward) {
    if (is_run(game))
        return floor_name((run_depth(game) + (forward ? 0 : FLOOR_COUNT - 2)) % FLOOR_COUNT + 1);
    const stoa_packs *packs = game->stack.packs;
    uint32_t count = stoa_packs_map_count(packs), index = 0;
    stoa_packs_find_map(packs, game->start.map, &index, NULL);
    uint32_t pack = stoa_packs_map(packs, index).pack;
    do index = (index + (forward ? 1 : count - 1)) % count;
    while (stoa_packs_map(packs, index).pack != pack);
    return stoa_packs_map(packs, index).name;
}

session *open_map(play *state, const char *name, stoa_error *err) {
    scenario start = flow_scenario_for(state->game, name);
    if (state->title.showing) { // Its scenes are no game to carry on.
        start = scenario_from_options(state->given);
        snprintf(start.map, sizeof start.map, "%s", name);
    }
    if (!play_may_leave(state, err) || !play_may_meddle(state, err)) return NULL;
    session *fresh = session_open(state->given, &start, err);
    if (fresh) saves_forget_game(state); // It must not replace the save of the game that it ends.
    return fresh;
}

session *change_map(play *state, bool forward) {
    stoa_error err;
    session *next = open_map(state, neighbouring_map(state->game, forward), &err);
    if (next)
        hud_say(&state->overlay, "%s", next->map->name);
    else
        play_complain(state, &err);
    return next;
}
