// Players pick up the items that they touch, if they have a use for them.
#include "fight/figures.h"

#include <stoa/components/doll.h>
#include <stoa/sounds.h>

#include <math.h>
#include <stdio.h>

// Map units. An item is a square this far out from its middle, and may lie this far below the feet.
#define ITEM_REACH 20.0f
#define REACH_BELOW 8.0f

static bool touches(const figure *player, stoa_vec3 at) {
    stoa_vec3 feet = player->place.position;
    float within = player->radius + ITEM_REACH;
    return fabsf(at.x - feet.x) < within && fabsf(at.y - feet.y) < within &&
           at.z >= feet.z - REACH_BELOW && at.z <= feet.z + player->height;
}

static bool has_new_weapon(const scene *now, const gift *given, const stoa_inventory *inventory) {
    for (size_t i = 0; i < STOA_MAX_WEAPONS && given->weapons[i]; i++)
        if (!owns_weapon(inventory, actor_index(now->actors, given->weapons[i]))) return true;
    return false;
}

static void announce(const scene *now, const figure *player, const gift *given) {
    stoa_sound_play(now->tick, given->sound,
                    (stoa_sound){.source = player->entity,
                                 .voice = VOICE_ITEM,
                                 .everywhere = true,
                                 .only_for = player->entity});
    if (!given->message) return;
    stoa_message message = {.to = player->entity};
    snprintf(message.text, sizeof message.text, "%s", given->message);
    stoa_scope_emit(stoa_scope_of(now->tick), stoa_type_of(stoa_message), &message);
}

static void offer(const scene *now, const figure *player, stoa_entity entity, item *lying) {
    stoa_tick *tick = now->tick;
    const actor *kind = actor_of(stoa_scope_of(tick), now->actors, entity);
    if (!kind || !kind->gives || lying->taken) return;
    const gift *given = kind->gives;
    receiver to = {
        stoa_write(tick, player->entity, stoa_health), stoa_write(tick, player->entity, stoa_armor),
        stoa_write(tick, player->entity, stoa_inventory),
        stoa_write(tick, player->entity, stoa_powers), stoa_write(tick, player->entity, wielder)};
    bool new_weapon = has_new_weapon(now, given, to.inventory);
    // With several players, keys and the level's own weapons stay for each to take once.
    bool stays = now->field->mode != STOA_THING_SINGLE && !lying->dropped &&
                 (given->keys || given->weapons[0]);
    if (stays && !new_weapon && !(given->keys & ~to.inventory->keys)) return;
    uint32_t skill = now->field->skill;
    float share = (skill == EASIEST_SKILL || skill == HARDEST_SKILL ? 2.0f : 1.0f) *
                  (lying->dropped ? 0.5f : 1.0f);
    if (!give(now->actors, given, share, to) && !given->always) return;
    stoa_tally *tally = stoa_write(tick, player->entity, stoa_tally);
    if (tally && kind->counts && !lying->dropped) tally->items++;
    announce(now, player, given);
    stoa_emit(tick, stoa_pickup, player->entity, entity, new_weapon);
    lying->taken = !stays;
    if (!stays) stoa_destroy(tick, entity);
}

static void offer_all(const scene *now, const figure *player) {
    for (stoa_query query = stoa_each(now->tick, item); stoa_next_span(&query);) {
        item *items = stoa_span_write(&query, item);
        for (size_t i = 0; i < query.count; i++) {
            const stoa_position *at = stoa_read(now->tick, query.ids[i], stoa_position);
            if (at && touches(player, at->at) &&
                stoa_share_space(now->space.level, player->place, (stoa_place){at->at, at->sector}))
                offer(now, player, query.ids[i], &items[i]);
        }
    }
}

static void offer_by_doll(const scene *now, stoa_entity doll, stoa_entity player) {
    figure stand_in = figure_of(now, doll);
    if (!stand_in.entity.bits || !figure_of(now, player).alive ||
        !stoa_read(now->tick, player, stoa_inventory))
        return;
    stand_in.entity = player;
    offer_all(now, &stand_in);
}

static void run(stoa_tick *tick) {
    scene now = scene_begin(tick);
    for (stoa_query query = stoa_each(tick, stoa_inventory); stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            figure player = figure_of(&now, query.ids[i]);
            if (player.alive) offer_all(&now, &player);
        }
    }
    for (stoa_query query = stoa_each(tick, stoa_doll); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            offer_by_doll(&now, query.ids[i], stoa_span_read(&query, stoa_doll)[i].player);
}

stoa_system_desc pickup_system(battlefield *field) {
    return (stoa_system_desc){
        .name = "pickups",
        .run = run,
        .context = field,
        .reads = {READS_FIGURES, STOA_TYPES(stoa_doll)},
        .writes = {STOA_TYPES(item, stoa_health, stoa_armor, stoa_inventory, stoa_powers, wielder),
                   STOA_TYPES(stoa_tally, stoa_pickup, stoa_message, stoa_sound)}};
}
