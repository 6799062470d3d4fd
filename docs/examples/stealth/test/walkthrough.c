// The game, with a script as the player for `--input bot`. It skips the long walks by the console.
#include "../stealth.h"

#include <stoa/components/game.h>

#define GO(x, y) .command = "set player position.at [" #x ", " #y ", 0]"

// Each input holds from its tick of the whole game until the next. A command is sent once.
static const struct step {
    uint64_t tick;
    stoa_input input;
} script[] = {
    {0, {.yaw = 0}},
    {150, {GO(384, 256)}},                          // The jar, in the lamplight.
    {200, {GO(744, 380), .yaw = 90, .forward = 1}}, // Pushes the crate north.
    {260, {GO(740, 436), .forward = 1}},            // Too tall for the drain,
    {280, {.forward = 1, .buttons = 1}},            // until crouched.
    {400, {.use = true}},                           // The way to the vault.
    {600, {GO(224, 270), .yaw = 90}},
    {605, {.yaw = 90, .use = true}}, // The switch.
    {760, {GO(540, 128)}},           // The crystal.
    {770, {GO(-20, 128), .yaw = 180}},
    {775, {.yaw = 180, .use = true}}, // Back to the court.
    {1000, {GO(-20, 64), .yaw = 180}},
    {1005, {.yaw = 180, .use = true}}, // Out by the gate.
};

static void *create(stoa_session *session, uint32_t slot, stoa_error *err) {
    (void)slot, (void)err;
    return session;
}

static stoa_input play(void *session, const stoa_world *world) {
    uint64_t tick = stoa_session_scenario(session)->ticks_before + stoa_world_tick(world);
    if (stoa_read_singleton(world, stoa_game)->state != STOA_STATE_LEVEL)
        return (stoa_input){.use = tick % 2, .pressed = tick % 2};
    const struct step *now = script + sizeof script / sizeof *script - 1;
    while (now->tick > tick) now--;
    stoa_input input = now->input;
    if (tick > now->tick) *input.command = '\0';
    input.use &= tick < now->tick + 3;
    return input;
}

static void destroy(void *session) {
    (void)session;
}

int main(int argc, char **argv) {
    stoa_module player = {.name = "script",
                          .bot =
                              &(stoa_bot_desc){.create = create, .play = play, .destroy = destroy}};
    stoa_app_desc app = {.name = "walkthrough",
                         .modules = {stoa_doom_module(), thief_module(), guards_module(), player}};
    return stoa_app_main(argc, argv, &app);
}
