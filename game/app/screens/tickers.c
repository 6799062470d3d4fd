#include "campaign/kind.h"
#include "screens/screens.h"

bool add_screen_tickers(session *game, stoa_error *err) {
    stoa_system_desc intermission = stoa_intermission_system(game->chapter);
    if (!game->kind->has_own_intermission &&
        !stoa_world_add_system(game->world, &intermission, err))
        return false;
    const stoa_system_desc systems[] = {stoa_status_bar_system(), stoa_messages_system(),
                                        stoa_finale_system(&game->finale)};
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++)
        if (!stoa_world_add_system(game->world, &systems[i], err)) return false;
    return describe_finale(game, err);
}
