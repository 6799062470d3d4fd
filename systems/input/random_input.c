#include <stoa/controls.h>
#include <stoa/private/random_input.h>

#include <math.h>

enum {
    WHIM_TICKS = 32, // How long it keeps to one way of moving.
    TICKS_PER_JUMP = 40,
    TICKS_PER_USE = 16,
};

// One way of moving, and the angles at which it begins.
static stoa_input whim(uint64_t seed, uint64_t number) {
    static const float forwards[] = {1, 1, 1, 1, 0, -1}, rights[] = {0, 0, 1, -1};
    stoa_random random = stoa_random_stream(seed, "whim", number);
    stoa_input input = {0};
    input.forward = forwards[stoa_random_below(&random, sizeof forwards / sizeof *forwards)];
    input.right = rights[stoa_random_below(&random, sizeof rights / sizeof *rights)];
    input.run = stoa_random_below(&random, 3) != 0;
    input.yaw = stoa_random_between(&random, -180, 180);
    input.pitch = stoa_random_between(&random, -20, 20);
    input.fire = stoa_random_below(&random, 3) == 0;
    input.weapon = (uint8_t)stoa_random_below(&random, 8);
    return input;
}

stoa_input stoa_random_input(uint64_t seed, uint64_t tick) {
    stoa_input input = whim(seed, tick / WHIM_TICKS), next = whim(seed, tick / WHIM_TICKS + 1);
    float progress = (float)(tick % WHIM_TICKS) / WHIM_TICKS;
    float swing = progress * progress * progress; // Mostly straight, so that it gets somewhere.
    input.yaw += remainderf(next.yaw - input.yaw, 360) * swing;
    input.pitch += (next.pitch - input.pitch) * swing;
    stoa_random random = stoa_random_stream(seed, "jump", tick);
    input.jump = stoa_random_below(&random, TICKS_PER_JUMP) == 0;
    input.use = stoa_random_below(&random, TICKS_PER_USE) == 0;
    if (tick % WHIM_TICKS) input.weapon = 0;
    return input;
}
