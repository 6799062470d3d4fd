#include "flow/flow.h"

#include <stoa/components.h>
#include <stoa/components/level_events.h>

enum {
    DEATH_DELAY_TICKS =
        STOA_TICK_RATE, // So that a key held at the moment of death does not hide it.
    TITLE_PAGE_TICKS = 8 * STOA_TICK_RATE,
};

static bool all_are_dead(stoa_tick *tick) {
    size_t dead = 0, players;
    stoa_read_all(tick, stoa_player, &players);
    for (stoa_query query = stoa_each(tick, stoa_player, stoa_health); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            dead += stoa_span_read(&query, stoa_health)[i].points <= 0;
    return dead && dead == players;
}

bool flow_awaits_the_dead(const stoa_game *game) {
    return game->state == STOA_STATE_LEVEL && game->mode == STOA_MODE_SINGLE &&
           game->ticks_dead > DEATH_DELAY_TICKS;
}

static void check_level_end(stoa_tick *tick) {
    stoa_game *game = stoa_write_singleton(tick, stoa_game);
    game->ticks_dead = all_are_dead(tick) ? game->ticks_dead + 1 : 0;
    if (stoa_read_singleton(tick, stoa_level_end)->reached)
        game->action = STOA_GAME_COMPLETED;
    else if (flow_awaits_the_dead(game) && stoa_read_all(tick, stoa_input, NULL)->use)
        game->action = STOA_GAME_LOST;
}

static bool at_title(const stoa_tick *tick) {
    return stoa_read_singleton(tick, stoa_game)->state == STOA_STATE_TITLE;
}

static void time_page(stoa_tick *tick) {
    stoa_game *game = stoa_write_singleton(tick, stoa_game);
    if (stoa_tick_number(tick) - game->since >= TITLE_PAGE_TICKS)
        game->action = STOA_GAME_WORLD_DONE;
}

bool add_flow_systems(stoa_session *game, stoa_error *err) {
    stoa_system_desc level = {.name = "referee",
                              .run = check_level_end,
                              .phase = STOA_PHASE_CONSEQUENCES,
                              .reads = {STOA_TYPES(stoa_player, stoa_health, stoa_level_end)},
                              .writes = {STOA_TYPES(stoa_game)}};
    stoa_system_desc title = {.name = "title",
                              .run = time_page,
                              .phase = STOA_PHASE_CONSEQUENCES,
                              .when = at_title,
                              .writes = {STOA_TYPES(stoa_game)}};
    return stoa_session_add_system(game, &level, err) &&
           stoa_world_add_system(game->world, &title, err);
}
