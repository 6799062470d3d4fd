// The intermission of a run. Each player takes one relic of three, by their slot's ordinary input:
// a number key, or a move to mark one and `use` or `jump` to take it. Old demos also take one
// with `fire`, which play/pages.c and a server leave out of a player's input on this page.
#include "run/run.h"

#include <stoa/key_press.h>
#include <stoa/sounds.h>

enum {
    DEAF_TICKS = 24, // So that the last moves of the floor choose nothing.
    ADMIRING_TICKS = 2 * STOA_TICK_RATE,
    PATIENCE_TICKS = 30 * STOA_TICK_RATE, // Of several players, with one who does not choose.
};

static bool is_among(const uint32_t *relics, size_t count, uint32_t index) {
    for (size_t i = 0; i < count; i++)
        if (relics[i] == index) return true;
    return false;
}

// It depends on the seed, the floor, the slot and the relics held, and so not on how the floor
// went.
static relic_offer deal(const stoa_session *game, const run_player *record, uint32_t slot) {
    const stoa_actor_library *library = stoa_session_actors(game);
    stoa_random random = stoa_random_stream(stoa_session_scenario(game)->seed.value, "relics",
                                            run_depth(game) * STOA_PLAYER_SLOTS + slot);
    relic_offer offer = {.pushing = true};
    for (; offer.count < OFFERED_RELICS; offer.count++) {
        uint32_t chosen = 0;
        for (uint32_t index = 1, seen = 0; index < library->actor_count; index++)
            if (actor_is(library, &library->actors[index], "relic") &&
                !is_among(record->relics, FLOOR_COUNT, index) &&
                !is_among(offer.relics, offer.count, index) && !stoa_random_below(&random, ++seen))
                chosen = index;
        if (!chosen) break;
        offer.relics[offer.count] = chosen;
    }
    return offer;
}

static void sound_for(stoa_tick *tick, const char *name, stoa_entity player) {
    stoa_sound_play(tick, name, (stoa_sound){.everywhere = true, .only_for = player});
}

// Returns whether the marked relic is asked for.
static bool heed(stoa_tick *tick, stoa_entity player, const stoa_input *input, relic_offer *offer,
                 bool listens) {
    float down = input->right - input->forward;
    int8_t lean = (int8_t)((down > 0.5f) - (down < -0.5f));
    int step = input->cycle ? (input->cycle > 0 ? 1 : -1) : lean != offer->lean ? lean : 0;
    bool pushes = input->use || input->fire || input->jump, is_new = pushes && !offer->pushing;
    offer->lean = lean;
    offer->pushing = pushes;
    if (!listens || !offer->count) return listens && is_new;
    if (step) {
        offer->marked = (offer->marked + offer->count + (uint32_t)step) % offer->count;
        sound_for(tick, "pstop", player);
    }
    if (!input->weapon || input->weapon > offer->count) return is_new;
    offer->marked = input->weapon - 1u;
    return true;
}

// Returns whether this player is ready to go on.
static bool choose(stoa_tick *tick, stoa_entity player, uint32_t slot, run_player *record) {
    const stoa_session *game = stoa_tick_context(tick);
    relic_offer *offer = stoa_write(tick, player, relic_offer);
    if (!offer) {
        relic_offer dealt = deal(game, record, slot);
        stoa_scope_add(stoa_scope_of(tick), player, stoa_type_of(relic_offer), &dealt);
        return false;
    }
    size_t slots;
    const stoa_input *inputs = stoa_read_all(tick, stoa_input, &slots);
    if (offer->taken || slot >= slots) return true;
    uint64_t ticks = stoa_tick_number(tick) - stoa_read_singleton(tick, stoa_game)->since;
    if (!heed(tick, player, &inputs[slot], offer, ticks >= DEAF_TICKS) &&
        (slots == 1 || ticks < PATIENCE_TICKS))
        return false;
    record->relics[run_depth(game) - 1] = offer->relics[offer->marked % OFFERED_RELICS];
    sound_for(tick, "getpow", player);
    return offer->taken = true;
}

static bool all_have_chosen(stoa_tick *tick) {
    bool all = true;
    for (stoa_query query = stoa_each(tick, run_player, stoa_player); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            all &= choose(tick, query.ids[i], stoa_span_read(&query, stoa_player)[i].slot,
                          &stoa_span_write(&query, run_player)[i]);
    return all;
}

static void run(stoa_tick *tick) {
    const stoa_session *game = stoa_tick_context(tick);
    stoa_game *now = stoa_write_singleton(tick, stoa_game);
    descent *whole = stoa_write_singleton(tick, descent);
    bool done = run_depth(game) == FLOOR_COUNT
                    ? stoa_key_pressed(tick, now->since + ADMIRING_TICKS)
                    : all_have_chosen(tick) && ++whole->ticks_leaving >= LEAVING_TICKS;
    if (done) now->action = STOA_GAME_WORLD_DONE;
}

static bool in_intermission(const stoa_tick *tick) {
    return stoa_read_singleton(tick, stoa_game)->state == STOA_STATE_INTERMISSION;
}

stoa_system_desc relic_choice_system(const stoa_session *game) {
    return (stoa_system_desc){.name = "relic_choice",
                              .run = run,
                              .when = in_intermission,
                              .context = (void *)game,
                              .reads = {STOA_TYPES(stoa_player)},
                              .writes = {STOA_TYPES(stoa_game, descent, run_player, relic_offer)},
                              .sends = {STOA_TYPES(stoa_sound)}};
}
