#include "cli/report.h"
#include "commands/commands.h"
#include "picture.h"

#include <stoa/controls.h>
#include <stoa/image.h>

// The player stands still meanwhile.
static bool wait_until(stoa_world *world, uint32_t tick, stoa_error *err) {
    *stoa_write_all(world, stoa_input, NULL) =
        stoa_resting_input(world, stoa_find_player(world, 0));
    while (stoa_world_tick(world) < tick)
        if (!stoa_world_step(world, err)) return false;
    return true;
}

static bool shoot(const options *given, const stoa_session *game, picture *canvas,
                  stoa_error *err) {
    stoa_snapshot_pair now = {game->world, game->world, 1};
    if (!picture_open(canvas, given, &game->stage, options_size(given, 1280, 720), err) ||
        !picture_draw(canvas, &now, err) || !stoa_frame_write_png(&canvas->frame, given->out, err))
        return false;
    return !given->json ||
           report_json(json_pack("{s:o, s:o, s:i, s:i}", "map", json_text(game->map->name), "out",
                                 json_text(given->out), "width", (int)canvas->frame.width, "height",
                                 (int)canvas->frame.height),
                       err);
}

bool run_shot(const options *given, stoa_error *err) {
    stoa_session *game = session_open_chosen(given, NULL, err);
    if (!game) return false;
    picture canvas = {0};
    bool done = (given->until == STOA_NONE || wait_until(game->world, given->until, err)) &&
                shoot(given, game, &canvas, err);
    picture_close(&canvas);
    stoa_session_close(game);
    return done;
}
