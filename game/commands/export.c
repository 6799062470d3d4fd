#include "cli/report.h"
#include "commands/commands.h"
#include "session.h"

#include <stoa/map_tools.h>

bool run_export(const options *given, stoa_error *err) {
    session *game = session_open_chosen(given, NULL, err);
    if (!game) return false;
    bool done =
        stoa_map_export(game->map, game->stack.art, game->stack.base, given->out, err) &&
        (!given->json || report_json(json_pack("{s:o, s:o}", "map", json_text(game->map->name),
                                               "out", json_text(given->out)),
                                     err));
    session_close(game);
    return done;
}
