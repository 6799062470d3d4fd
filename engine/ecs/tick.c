// What a system can ask of its tick.
#include "state.h"

void *stoa_tick_context(const stoa_tick *tick) {
    return tick->system->desc.context;
}

uint64_t stoa_tick_number(const stoa_tick *tick) {
    return tick->current->tick;
}

float stoa_tick_seconds(const stoa_tick *tick) {
    return 1 / (float)tick->current->desc.tick_rate;
}

stoa_random *stoa_tick_random(stoa_tick *tick) {
    if (!tick->random_ready) {
        uint64_t seed = tick->scope.world->desc.seed;
        tick->random = stoa_random_stream(seed, tick->system->desc.name, stoa_tick_number(tick));
        tick->random_ready = true;
    }
    return &tick->random;
}

void stoa_tick_stop(stoa_tick *tick) {
    atomic_store(&tick->scope.world->stopping, true);
}

void stoa_tick_fail(stoa_tick *tick, const stoa_error *reason) {
    stoa__fault_raise(&tick->scope.world->failure, reason);
    stoa_tick_stop(tick);
}

const stoa_world *stoa_tick_current(const stoa_tick *tick) {
    return tick->current;
}

const stoa_world *stoa_tick_previous(const stoa_tick *tick) {
    return tick->previous;
}

float stoa_tick_blend(const stoa_tick *tick) {
    return tick->blend;
}
