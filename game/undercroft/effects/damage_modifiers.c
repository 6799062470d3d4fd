// Fury and wards: they set what an entity will deal and suffer in the next tick.
#include "effects/effects.h"

#include <stoa/sounds.h>

#include <math.h>

enum {
    STREAK_TICKS = 6 * 35,
    LONGEST_STREAK = 8,
};

static float fury_bonus(stoa_tick *tick, stoa_entity entity, fury *rage) {
    if (rage->ticks_left && !--rage->ticks_left) rage->kills = 0;
    size_t count;
    const stoa_death *deaths = stoa_events(tick, stoa_death, &count);
    for (size_t i = 0; i < count; i++) {
        if (!stoa_same_entity(deaths[i].killer, entity) ||
            !stoa_read(tick, deaths[i].entity, stoa_hunter))
            continue;
        rage->kills += rage->kills < LONGEST_STREAK;
        rage->ticks_left = STREAK_TICKS;
    }
    const stoa_health *health = stoa_read(tick, entity, stoa_health);
    float lost = health && health->full > 0 ? 1 - (float)health->points / (float)health->full : 0;
    return rage->streak * (float)rage->kills + rage->wounded * fminf(fmaxf(lost, 0), 1);
}

// Returns whether it is ready for the next tick's blows.
static bool tend_ward(stoa_tick *tick, stoa_entity entity, ward *shield, bool was_up) {
    size_t count;
    const stoa_damage *blows = stoa_events(tick, stoa_damage, &count);
    for (size_t i = 0; was_up && i < count; i++) {
        if (!stoa_same_entity(blows[i].to, entity)) continue;
        shield->spent = 1;
        stoa_sound_play_from(tick, "itmbk", entity);
        return false;
    }
    shield->spent = fmaxf(shield->spent - shield->rate * stoa_tick_seconds(tick) / 60, 0);
    return shield->spent == 0 && shield->rate > 0;
}

static void run(stoa_tick *tick) {
    for (stoa_query query = stoa_each(tick, usual_might, stoa_might); stoa_next_span(&query);) {
        const usual_might *usual = stoa_span_read(&query, usual_might);
        stoa_might *mights = stoa_span_write(&query, stoa_might);
        for (size_t i = 0; i < query.count; i++) {
            fury *rage = stoa_write(tick, query.ids[i], fury);
            ward *shield = stoa_write(tick, query.ids[i], ward);
            float bonus = rage ? fury_bonus(tick, query.ids[i], rage) : 0;
            bool warded =
                shield && tend_ward(tick, query.ids[i], shield, mights[i].damage_taken == 0);
            mights[i] =
                (stoa_might){usual[i].damage_dealt + bonus, warded ? 0 : usual[i].damage_taken};
        }
    }
}

stoa_system_desc damage_modifier_system(void) {
    return (stoa_system_desc){.name = "temper",
                              .run = run,
                              .reads = {STOA_TYPES(usual_might, stoa_death, stoa_damage,
                                                   stoa_hunter, stoa_health, stoa_position)},
                              .writes = {STOA_TYPES(stoa_might, fury, ward)},
                              .sends = {STOA_TYPES(stoa_sound)}};
}
