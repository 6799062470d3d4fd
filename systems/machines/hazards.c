// "hazards" hurts the players who stand on damaging floors, or are in harmful water, and
// kills those on deadly ones.
#include "footing.h"

#define PERIOD TICS(32)

enum {
    LEAKING_DAMAGE = 20, // From here up, it gets through a suit now and then.
    LEAKS_IN_256 = 5,
    NEARLY_DEAD = 10, // Hit points.
    DEADLY = 10000,
};

static bool is_shielded(stoa_tick *tick, stoa_entity player, uint32_t damage) {
    const stoa_powers *powers = stoa_read(tick, player, stoa_powers);
    return powers && powers->ticks_left[STOA_POWER_HAZARD_SUIT] &&
           (damage < LEAKING_DAMAGE ||
            stoa_random_below(stoa_tick_random(tick), 256) >= LEAKS_IN_256);
}

// A floor that ends the level never kills, and does not wait for one whom it cannot hurt.
static void burn(stoa_tick *tick, stoa_entity player, const stoa_health *health,
                 const stoa_sector_status *floor) {
    int32_t points = (int32_t)(floor->damage < INT16_MAX ? floor->damage : INT16_MAX);
    if (floor->ends_level && (health->points <= NEARLY_DEAD || health->immortal)) {
        stoa_emit(tick, stoa_exit, .by = player);
    } else if (points && is_due(tick, PERIOD)) {
        const stoa_might *might = stoa_read(tick, player, stoa_might);
        float share = might ? might->damage_taken : 1;
        if (floor->ends_level && (float)points * share >= (float)health->points)
            points = (int32_t)((float)(health->points - 1) / share);
        if (floor->ends_level || !is_shielded(tick, player, floor->damage))
            stoa_emit(tick, stoa_damage, player, .points = points);
    }
}

static void slay(stoa_tick *tick, stoa_entity victim) {
    stoa_emit(tick, stoa_damage, victim, .points = DEADLY, .unstoppable = true);
}

static void kill_player(stoa_tick *tick, stoa_entity player, uint32_t effects) {
    const stoa_powers *powers = stoa_read(tick, player, stoa_powers);
    if (effects & STOA_EFFECT_DEATH_EXITS) {
        for (stoa_query each = stoa_each(tick, stoa_player); stoa_next(&each);)
            slay(tick, each.entity);
        stoa_emit(tick, stoa_exit, .by = player, .secret = effects & STOA_EFFECT_SECRET_EXIT);
    } else if (!(effects & STOA_EFFECT_SPARES_SUITS) || !powers ||
               !(powers->ticks_left[STOA_POWER_HAZARD_SUIT] ||
                 powers->ticks_left[STOA_POWER_INVULNERABILITY])) {
        slay(tick, player);
    }
}

// Barrels count too, and so does a ledge that holds a body over the floor.
static void kill_monsters(stoa_tick *tick, const stoa_sector_status *statuses, size_t count) {
    for (stoa_query each = stoa_each(tick, stoa_health, stoa_body, stoa_position);
         stoa_next(&each);) {
        const stoa_body *body = stoa_row_read(&each, stoa_body);
        uint32_t sector = stoa_row_read(&each, stoa_position)->sector;
        if (sector < count && statuses[sector].effects & STOA_EFFECT_KILLS_MONSTERS &&
            body->on_ground && !body->flies && !body->player &&
            stoa_row_read(&each, stoa_health)->points > 0)
            slay(tick, each.entity);
    }
}

static void run_hazards(stoa_tick *tick) {
    if (!stoa__check_world(tick)) return;
    size_t count;
    const stoa_sector_status *statuses = stoa_read_all(tick, stoa_sector_status, &count);
    for (stoa_query query = stoa_each(tick, stoa_player, stoa_position, stoa_health);
         stoa_next_span(&query);) {
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        const stoa_health *healths = stoa_span_read(&query, stoa_health);
        for (size_t i = 0; i < query.count; i++) {
            uint32_t ground = stoa__ground_of(space_of(tick), &positions[i]);
            uint32_t liquid = stoa__liquid_of(space_of(tick), &positions[i]);
            if (healths[i].points > 0 && ground < count &&
                statuses[ground].effects & STOA_EFFECT_KILLS_PLAYERS)
                kill_player(tick, query.ids[i], statuses[ground].effects);
            if (liquid < count &&
                (ground >= count || statuses[liquid].damage > statuses[ground].damage))
                ground = liquid;
            if (healths[i].points > 0 && ground < count)
                burn(tick, query.ids[i], &healths[i], &statuses[ground]);
        }
    }
    if (specials_of(tick)->effects & STOA_EFFECT_KILLS_MONSTERS)
        kill_monsters(tick, statuses, count);
}

stoa_system_desc stoa_hazard_system(const stoa_specials *specials) {
    return (stoa_system_desc){
        .name = "hazards",
        .run = run_hazards,
        .context = (void *)specials,
        .reads = {STOA_TYPES(stoa_player, stoa_position, stoa_health, stoa_powers, stoa_body),
                  STOA_TYPES(FITS_MAP_READS, stoa_might)},
        .sends = {STOA_TYPES(stoa_damage, stoa_exit)},
    };
}
