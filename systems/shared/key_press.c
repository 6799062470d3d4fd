#include <stoa/components/input.h>
#include <stoa/key_press.h>

bool stoa_key_pressed(const stoa_tick *tick, uint64_t since) {
    size_t count;
    const stoa_input *inputs = stoa_read_all(tick, stoa_input, &count);
    bool pressed = false;
    for (size_t slot = 0; slot < count; slot++) pressed |= inputs[slot].pressed;
    return pressed && stoa_tick_number(tick) >= since + STOA_DEAF_TICKS;
}
