// Players pick up the items that they touch, if they have a use for them.
#include <stoa/components/voodoo_doll.h>
#include <stoa/nearby.h>
#include <stoa/private/pickups.h>
#include <stoa/sounds.h>
#include <stoa/standing.h>

#include <math.h>
#include <stdio.h>

// Map units. An item is a square this far out from its middle, and may lie this far below the feet.
#define ITEM_REACH 20.0f
#define REACH_BELOW 8.0f

static bool touches(const stoa_body_info *player, stoa_vec3 feet, stoa_vec3 at) {
    float within = player->radius + ITEM_REACH;
    return fabsf(at.x - feet.x) < within && fabsf(at.y - feet.y) < within &&
           at.z >= feet.z - REACH_BELOW && at.z <= feet.z + player->height;
}

static bool has_new_weapon(const stoa_rules_context *ctx, const stoa_gift *given,
                           const stoa_inventory *inventory) {
    for (size_t i = 0; i < STOA_MAX_WEAPONS && given->weapons[i]; i++)
        if (!stoa_owns_weapon(inventory, stoa_actor_index(ctx->actors, given->weapons[i])))
            return true;
    return false;
}

static void announce(const stoa_rules_context *ctx, const stoa_body_info *player,
                     const stoa_gift *given) {
    stoa_sound_play(ctx->tick, given->sound,
                    (stoa_sound){.source = player->entity,
                                 .voice = STOA_VOICE_ITEM,
                                 .everywhere = true,
                                 .only_for = player->entity});
    if (!given->message) return;
    stoa_message message = {.to = player->entity};
    snprintf(message.text, sizeof message.text, "%s", given->message);
    stoa_scope_emit(stoa_scope_of(ctx->tick), stoa_type_of(stoa_message), &message);
}

static void offer(const stoa_rules_context *ctx, const stoa_body_info *player, stoa_entity entity,
                  stoa_item *item) {
    stoa_tick *tick = ctx->tick;
    const stoa_actor *kind = stoa_actor_of(tick, ctx->actors, entity);
    if (!kind || !kind->gives || item->taken) return;
    bool unlocks = stoa_is_lock_item(kind);
    bool new_key = unlocks && stoa_is_new_item(stoa_scope_of(tick), player->entity, kind);
    const stoa_gift *given = kind->gives;
    stoa_recipient to = {stoa_write(tick, player->entity, stoa_health),
                         stoa_write(tick, player->entity, stoa_armor),
                         stoa_write(tick, player->entity, stoa_inventory),
                         stoa_write(tick, player->entity, stoa_powers),
                         stoa_write(tick, player->entity, stoa_weapon_state)};
    bool new_weapon = has_new_weapon(ctx, given, to.inventory);
    // With several players, keys and the level's own weapons stay for each to take once.
    bool stays = ctx->rules->mode != STOA_THING_SINGLE && !item->dropped &&
                 (given->keys || given->weapons[0] || unlocks);
    if (stays && !new_weapon && !new_key && !(given->keys & ~to.inventory->keys)) return;
    uint32_t skill = ctx->rules->skill;
    float share = (skill == STOA_EASIEST_SKILL || skill == STOA_HARDEST_SKILL ? 2.0f : 1.0f) *
                  (item->dropped ? 0.5f : 1.0f);
    if (!stoa_give(ctx->actors, given, share, to) && !given->always && !new_key) return;
    stoa_note_item(stoa_scope_of(tick), player->entity, kind);
    stoa_tally *tally = stoa_write(tick, player->entity, stoa_tally);
    if (tally && kind->counts && !item->dropped) tally->items++;
    announce(ctx, player, given);
    stoa_emit(tick, stoa_pickup, player->entity, entity, new_weapon);
    item->taken = !stays;
    if (!stays) stoa_destroy(tick, entity);
}

// A thin slab may lie between a player and an item that is within reach.
static bool is_same_storey(stoa_space space, stoa_place feet, float height) {
    stoa_storey storey = stoa_standing_room(space, feet);
    return storey.ceiling.slab == STOA_NONE || height < storey.ceiling.height;
}

// Those at the end of a route through portals or, with NULL, on the player's own side.
static void offer_along(const stoa_rules_context *ctx, const stoa_body_info *player,
                        const stoa_portal_search *route) {
    stoa_vec3 feet = player->place.position;
    if (route) feet = stoa_link_point(&route->there, feet);
    for (stoa_query query = stoa_each(ctx->tick, stoa_item, stoa_position);
         stoa_next_span(&query);) {
        stoa_item *items = stoa_span_write(&query, stoa_item);
        const stoa_position *at = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++, at++) {
            if (!touches(player, feet, at->at)) continue;
            stoa_place item = {at->at, at->sector};
            stoa_vec3 apparent = route ? stoa_link_point(&route->back, at->at) : at->at;
            if ((route ? stoa_leads_to(ctx->space, player->place, apparent, item)
                       : stoa_share_space(ctx->space, player->place, item)) &&
                is_same_storey(ctx->space, player->place, apparent.z))
                offer(ctx, player, query.ids[i], &items[i]);
        }
    }
}

static void offer_all(const stoa_rules_context *ctx, const stoa_body_info *player) {
    offer_along(ctx, player, NULL);
    stoa_portal_search search =
        stoa_portals_near(ctx->space.level, player->place, 2 * (player->radius + ITEM_REACH));
    while (stoa_next_portal(&search)) offer_along(ctx, player, &search);
}

static void offer_by_doll(const stoa_rules_context *ctx, stoa_entity doll, stoa_entity player) {
    stoa_body_info stand_in = stoa_body_info_of(ctx, doll);
    if (!stand_in.entity.bits || !stoa_body_info_of(ctx, player).alive ||
        !stoa_read(ctx->tick, player, stoa_inventory))
        return;
    stand_in.entity = player;
    offer_all(ctx, &stand_in);
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    for (stoa_query query = stoa_each(tick, stoa_inventory); stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            stoa_body_info player = stoa_body_info_of(&ctx, query.ids[i]);
            if (player.alive) offer_all(&ctx, &player);
        }
    }
    for (stoa_query query = stoa_each(tick, stoa_voodoo_doll); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            offer_by_doll(&ctx, query.ids[i], stoa_span_read(&query, stoa_voodoo_doll)[i].player);
}

stoa_system_desc stoa_pickup_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "pickups",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_voodoo_doll)},
                              .writes = {STOA_TYPES(stoa_item, stoa_health, stoa_armor,
                                                    stoa_inventory, stoa_powers, stoa_weapon_state),
                                         STOA_TYPES(stoa_lock_items, stoa_tally)},
                              .sends = {STOA_TYPES(stoa_pickup, stoa_message, stoa_sound)}};
}
