// The game, with standard input as the player for `--input bot`. It holds the tics of a Doom demo:
// a byte each for forward, right, turn and buttons. After the last, the player is idle.
#include <stoa/app.h>
#include <stoa/controls.h>
#include <stoa/doom.h>
#include <stoa/players.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    WALK_FORWARD = 25, // Running is twice this.
    WALK_RIGHT = 24,
    RUN_RIGHT = 40,
    FIRE = 1,
    USE = 2,
    CHANGE_WEAPON = 4,
    WEAPON_SHIFT = 3,
};

static void *create(stoa_session *session, uint32_t slot, stoa_error *err) {
    (void)slot, (void)err;
    return session;
}

static stoa_input play(void *session, const stoa_world *world) {
    (void)session;
    stoa_input input = stoa_resting_input(world, stoa_find_player(world, 0));
    struct {
        int8_t forward, right, turn;
        uint8_t buttons;
    } tic;
    if (fread(&tic, sizeof tic, 1, stdin) != 1) return input;
    input.run = abs(tic.forward) > WALK_FORWARD || abs(tic.right) > WALK_RIGHT;
    input.forward = (float)tic.forward / (input.run ? 2 * WALK_FORWARD : WALK_FORWARD);
    input.right = (float)tic.right / (input.run ? RUN_RIGHT : WALK_RIGHT);
    input.yaw += (float)tic.turn * 360 / 256;
    input.fire = tic.buttons & FIRE;
    input.use = tic.buttons & USE;
    if (tic.buttons & CHANGE_WEAPON) input.weapon = (uint8_t)((tic.buttons >> WEAPON_SHIFT) + 1);
    return input;
}

static void destroy(void *session) {
    (void)session;
}

int main(int argc, char **argv) {
    stoa_bot_desc bot = {.create = create, .play = play, .destroy = destroy};
    stoa_app_desc app = {.name = "stoa",
                         .modules = {stoa_doom_module(), {.name = "script", .bot = &bot}}};
    return stoa_app_main(argc, argv, &app);
}
