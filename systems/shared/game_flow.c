#include <stoa/game_flow.h>

static bool in_level(const stoa_tick *tick) {
    return stoa_read_singleton(tick, stoa_game)->state == STOA_STATE_LEVEL;
}

stoa_system_desc stoa_only_in_level(stoa_system_desc system) {
    if (system.when) return system;
    size_t count = 0;
    while (count < STOA_MAX_ACCESS - 1 && system.reads[count]) count++;
    system.reads[count] = stoa_type_of(stoa_game);
    system.when = in_level;
    return system;
}

void stoa_enter_state(stoa_world *world, stoa_game_state state) {
    stoa_game *game = stoa_write_singleton(world, stoa_game);
    *game = (stoa_game){.state = state, .mode = game->mode, .since = stoa_world_tick(world)};
}

bool stoa_game_goes_on(stoa_world *world, void *context) {
    (void)context;
    return stoa_read_singleton(world, stoa_game)->action == STOA_GAME_NOTHING;
}
