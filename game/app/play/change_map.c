#include "flow/flow.h"
#include "play/play.h"

#include <stoa/text.h>

bool is_tour(const stoa_session *game) {
    const campaign_def *campaign = campaigns_find(&game->stack.campaigns, game->start.map).campaign;
    return campaign && campaign->tour;
}

static const char *neighbour_in(const char *const *maps, const char *map, bool forward) {
    size_t count = 1, index = 0;
    for (; maps[count]; count++)
        if (stoa_same_name(maps[count], map)) index = count;
    return maps[(index + (forward ? 1 : count - 1)) % count];
}

const char *neighbouring_map(const stoa_session *game, bool forward) {
    if (game->kind->maps) return neighbour_in(game->kind->maps, game->start.map, forward);
    const stoa_packs *packs = game->stack.packs;
    uint32_t count = stoa_packs_map_count(packs), index = 0;
    stoa_packs_find_map(packs, game->start.map, &index, NULL);
    uint32_t pack = stoa_packs_map(packs, index).pack;
    do index = (index + (forward ? 1 : count - 1)) % count;
    while (stoa_packs_map(packs, index).pack != pack);
    return stoa_packs_map(packs, index).name;
}

stoa_session *open_map(stoa_play *state, const char *name, stoa_error *err) {
    stoa_scenario start = flow_scenario_for(state->game, name);
    if (state->title.showing) { // Its scenes are no game to carry on.
        start = stoa_app_scenario(state->given);
        snprintf(start.map, sizeof start.map, "%s", name);
    }
    if (!play_may_leave(state, err) || !play_may_save_or_skip(state, err)) return NULL;
    stoa_session *fresh = stoa_session_open_beside(state->given, state->game, &start, err);
    if (fresh) saves_forget_game(state); // It must not replace the save of the game that it ends.
    return fresh;
}

stoa_session *change_map(stoa_play *state, bool forward) {
    stoa_error err;
    stoa_session *next = open_map(state, neighbouring_map(state->game, forward), &err);
    if (next)
        hud_say(&state->overlay, "%s", next->map->name);
    else
        stoa_play_show_error(state, &err);
    return next;
}
