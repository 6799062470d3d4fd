// In a deathmatch, what has been picked up comes back, or the ammunition would soon run out.
#include <stoa/pickups.h>
#include <stoa/sounds.h>
#include <stoa/standing.h>

enum {
    RESTOCK_TICKS = 30 * 35
};

// Stands for an item that will come back.
typedef struct item_respawn {
    uint32_t kind;
    stoa_vec3 at;
    uint32_t sector;
    uint32_t ticks_left;
} item_respawn;
STOA_COMPONENT(item_respawn, .name = "restock",
               STOA_FIELDS(STOA_FIELD(item_respawn, kind, .asset = "actor"),
                           STOA_FIELD(item_respawn, at),
                           STOA_FIELD(item_respawn, sector, .read_only = true),
                           STOA_FIELD(item_respawn, ticks_left)));

static void start_respawn(stoa_tick *tick, const stoa_level *level, stoa_entity taken) {
    const stoa_item *item = stoa_read(tick, taken, stoa_item);
    const stoa_actor_kind *kind = stoa_read(tick, taken, stoa_actor_kind);
    const stoa_position *where = stoa_read(tick, taken, stoa_position);
    if (!item || !item->taken || item->dropped || !kind || !where) return;
    stoa_entity marker = stoa_spawn(tick);
    stoa_add(tick, marker, item_respawn, kind->kind, where->at, where->sector, RESTOCK_TICKS);
    // So that a floor that moves takes it along.
    if (stoa_level_groups(level, NULL))
        stoa_add(tick, marker, stoa_position, .at = where->at, .sector = where->sector);
}

static void respawn_item(const stoa_rules_context *ctx, const item_respawn *respawn) {
    if (!respawn->kind || respawn->sector >= stoa_level_sector_count(ctx->space.level)) return;
    stoa_place place = stoa_on_floor(ctx->space, (stoa_place){respawn->at, respawn->sector}, 0);
    stoa_rules_spawn(stoa_scope_of(ctx->tick), ctx->rules, &ctx->actors->actors[respawn->kind],
                     place, 0, (stoa_entity){0});
    stoa_sound_play(ctx->tick, "itmbk", (stoa_sound){.at = place.position});
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    size_t count;
    const stoa_pickup *pickups = stoa_events(tick, stoa_pickup, &count);
    for (size_t i = 0; i < count; i++) start_respawn(tick, ctx.space.level, pickups[i].item);
    for (stoa_query query = stoa_each(tick, item_respawn); stoa_next_span(&query);) {
        item_respawn *respawns = stoa_span_write(&query, item_respawn);
        for (size_t i = 0; i < query.count; i++) {
            if (respawns[i].ticks_left-- > 1) continue;
            const stoa_position *carried = stoa_read(tick, query.ids[i], stoa_position);
            if (carried) respawns[i].at = carried->at, respawns[i].sector = carried->sector;
            respawn_item(&ctx, &respawns[i]);
            stoa_destroy(tick, query.ids[i]);
        }
    }
}

stoa_system_desc stoa_item_respawn_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "restocking",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_pickup, stoa_item)},
                              .writes = {STOA_TYPES(item_respawn)},
                              .sends = {STOA_TYPES(stoa_sound)}};
}
