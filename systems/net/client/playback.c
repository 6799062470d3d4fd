// Which of the server's ticks a client shows in each of its own.
#include "client/state.h"

#include <stoa/scope_players.h>

// Ticks.
enum {
    LONGEST_DELAY = 10,
    PATIENCE = 70, // Until slack is taken in.
};

// Whenever no state has come, the delay grows by one; so it comes to cover the network's
// unevenness.
static void advance(stoa_client *client) {
    visit *here = &client->here;
    uint32_t delay = here->newest_tick - here->shown_tick;
    here->ticks_slack = delay > 2 ? here->ticks_slack + 1 : 0;
    client->figures.ticks++;
    client->figures.ticks_starved += !delay;
    if (delay > LONGEST_DELAY || !here->shown_tick)
        here->shown_tick = here->newest_tick;
    else if (delay)
        here->shown_tick += here->ticks_slack >= PATIENCE ? 2 : 1;
}

// Takes a hold of the states since the last one applied, up to the first that is not older than the
// tick to show. Only an audit needs any but the last.
static uint32_t take_states(stoa_client *client, held_state *due) {
    visit *here = &client->here;
    uint32_t count = 0;
    for (uint32_t i = 0; i < here->state_count && here->applied.tick < here->shown_tick; i++) {
        const held_state *state = &here->states[i];
        bool is_last = state->tick >= here->shown_tick;
        if (state->tick <= here->applied.tick || (!is_last && !client->desc.audit)) continue;
        due[count++] =
            (held_state){state->tick, state->sequence, stoa_capture_retain(state->capture)};
        if (is_last) break;
    }
    return count;
}

static bool apply(const visit *here, stoa_world *world, stoa_error *err) {
    return stoa_replicator_apply(here->replicator, here->applied.capture, here->shown_tick - 1,
                                 world, err);
}

static void audit(const stoa_client *client, const stoa_world *world) {
    const visit *here = &client->here;
    stoa_entity player = stoa_player_in_slot(world, here->slot);
    client->desc.audit(client->desc.context, here->slot, here->number, here->applied.tick,
                       stoa_replicator_hash(here->replicator, world, player));
}

// With nothing new, the last state is applied again, for prediction starts from it.
static bool show(stoa_client *client, stoa_world *world, const held_state *due, uint32_t count,
                 stoa_error *err) {
    visit *here = &client->here;
    bool applied = count || apply(here, world, err);
    for (uint32_t i = 0; i < count; i++) {
        stoa_capture_release(here->applied.capture);
        here->applied = due[i];
        applied = applied && apply(here, world, err);
        if (applied && client->desc.audit) audit(client, world);
    }
    return applied;
}

// The mutex is let go first: applying may wait for a frame, and a frame for the mutex.
bool stoa_client_feed(stoa_client *client, stoa_world *world) {
    visit *here = &client->here;
    pthread_mutex_lock(&client->mutex);
    stoa_client_status status = client->status;
    if (status != STOA_CLIENT_PLAYING) {
        pthread_mutex_unlock(&client->mutex);
        return status == STOA_CLIENT_ENTERED;
    }
    here->inputs[++here->sequence % REMEMBERED_INPUTS] =
        stoa__travelling_input(&stoa_read_all(world, stoa_input, NULL)[here->slot]);
    advance(client);
    held_state due[MOST_HELD_STATES];
    uint32_t count = take_states(client, due);
    uint32_t ticks_early = (count ? due[count - 1].tick : here->applied.tick) - here->shown_tick;
    client->figures.ticks_filled += ticks_early > 0;
    pthread_mutex_unlock(&client->mutex);

    stoa_arena_reset(&client->scratch);
    const entity_sample *before = ticks_early ? stoa__look(world, &client->scratch) : NULL;
    stoa_error err;
    if (show(client, world, due, count, &err)) {
        if (before) stoa__go_part_way(world, here, before, 1 / ((float)ticks_early + 1));
        return true;
    }
    pthread_mutex_lock(&client->mutex);
    stoa__end(client, err.code, "cannot follow the server: %s", err.message);
    pthread_mutex_unlock(&client->mutex);
    return false;
}
