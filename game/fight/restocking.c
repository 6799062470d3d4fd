// In a deathmatch, what has been picked up comes back, or the ammunition would soon run out.
#include "fight/figures.h"

#include <stoa/sounds.h>

enum {
    RESTOCK_TICKS = 30 * 35
};

// Stands for an item that will come back.
typedef struct restock {
    uint32_t kind;
    stoa_vec3 at;
    uint32_t sector;
    uint32_t ticks_left;
} restock;
STOA_COMPONENT(restock,
               STOA_FIELDS(STOA_FIELD(restock, kind, .asset = "actor"), STOA_FIELD(restock, at),
                           STOA_FIELD(restock, sector), STOA_FIELD(restock, ticks_left)));

static void note_gap(stoa_tick *tick, stoa_entity taken) {
    const item *lying = stoa_read(tick, taken, item);
    const actor_kind *kind = stoa_read(tick, taken, actor_kind);
    const stoa_position *where = stoa_read(tick, taken, stoa_position);
    if (lying && lying->taken && !lying->dropped && kind && where)
        stoa_add(tick, stoa_spawn(tick), restock, kind->kind, where->at, where->sector,
                 RESTOCK_TICKS);
}

static void fill_gap(const scene *now, const restock *gap) {
    if (!gap->kind || gap->sector >= stoa_level_sector_count(now->space.level)) return;
    stoa_place place = {gap->at, gap->sector};
    place.position.z = (float)stoa_floor_at(now->space, gap->sector, gap->at.x, gap->at.y);
    spawn_fighter(stoa_scope_of(now->tick), now->field, &now->actors->actors[gap->kind], place, 0,
                  (stoa_entity){0});
    stoa_sound_play(now->tick, "itmbk", (stoa_sound){.at = place.position});
}

static void run(stoa_tick *tick) {
    scene now = scene_begin(tick);
    size_t count;
    const stoa_pickup *pickups = stoa_events(tick, stoa_pickup, &count);
    for (size_t i = 0; i < count; i++) note_gap(tick, pickups[i].item);
    for (stoa_query query = stoa_each(tick, restock); stoa_next_span(&query);) {
        restock *gaps = stoa_span_write(&query, restock);
        for (size_t i = 0; i < query.count; i++) {
            if (gaps[i].ticks_left-- > 1) continue;
            fill_gap(&now, &gaps[i]);
            stoa_destroy(tick, query.ids[i]);
        }
    }
}

stoa_system_desc restocking_system(battlefield *field) {
    return (stoa_system_desc){.name = "restocking",
                              .run = run,
                              .context = field,
                              .reads = {READS_FIGURES, STOA_TYPES(stoa_pickup, item)},
                              .writes = {STOA_TYPES(restock, stoa_sound)}};
}
