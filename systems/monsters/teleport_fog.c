#include <stoa/monsters.h>

static void show_teleports(stoa_tick *tick) {
    const stoa_rules *rules = stoa_tick_context(tick);
    size_t count;
    const stoa_teleported *trips = stoa_events(tick, stoa_teleported, &count);
    for (size_t i = 0; rules->fog && i < count; i++) {
        stoa_actor_spawn(stoa_scope_of(tick), rules->actors, rules->fog,
                         (stoa_place){trips[i].from, trips[i].from_sector}, 0);
        stoa_actor_spawn(stoa_scope_of(tick), rules->actors, rules->fog,
                         (stoa_place){trips[i].to, trips[i].to_sector}, 0);
    }
}

stoa_system_desc stoa_teleport_fog_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "spawning",
                              .run = show_teleports,
                              .context = rules,
                              .reads = {STOA_TYPES(stoa_teleported)}};
}
