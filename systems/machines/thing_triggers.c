// "thing_triggers" sets off the triggers of things that die or are picked up.
#include "specials.h"

static void set_off(stoa_tick *tick, stoa_entity ended, stoa_entity by) {
    const stoa_tagged_thing *own = stoa_read(tick, ended, stoa_tagged_thing);
    if (!own || !own->thing) return;
    pair_run triggers = stoa__look_up(specials_of(tick)->by_ended_thing, own->thing - 1);
    for (const pair *at = triggers.first; at < triggers.end; at++)
        stoa_emit(tick, stoa_activation, .trigger = at->value, .when = STOA_WHEN_THING_ENDED,
                  .by = by);
}

static void notice_ends(stoa_tick *tick) {
    size_t count;
    const stoa_death *deaths = stoa_events(tick, stoa_death, &count);
    for (size_t i = 0; i < count; i++) set_off(tick, deaths[i].entity, deaths[i].killer);
    const stoa_pickup *pickups = stoa_events(tick, stoa_pickup, &count);
    for (size_t i = 0; i < count; i++) set_off(tick, pickups[i].item, pickups[i].taker);
}

stoa_system_desc stoa_thing_trigger_system(const stoa_specials *specials) {
    return (stoa_system_desc){.name = "thing_triggers",
                              .run = notice_ends,
                              .context = (void *)specials,
                              .reads = {STOA_TYPES(stoa_death, stoa_pickup, stoa_tagged_thing)},
                              .sends = {STOA_TYPES(stoa_activation)}};
}
