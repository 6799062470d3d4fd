// Tells everyone how each player has died, and ends a deathmatch at its limit.
#include <stoa/components/level_events.h>
#include <stoa/players.h>

#include <stdio.h>

int64_t stoa_frags_of(const stoa_tally *tally, uint32_t slot) {
    int64_t frags = 0;
    for (uint32_t victim = 0; victim < STOA_TALLY_SLOTS; victim++)
        frags += victim == slot ? -(int64_t)tally->frags[victim] : tally->frags[victim];
    return frags;
}

static void announce(stoa_tick *tick, const stoa_death *death) {
    const stoa_net_player *victim = stoa_read(tick, death->entity, stoa_net_player);
    const stoa_net_player *killer = stoa_read(tick, death->killer, stoa_net_player);
    if (!victim) return;
    stoa_message news = {0};
    if (killer && killer != victim)
        snprintf(news.text, sizeof news.text, "%s fragged %s", killer->name, victim->name);
    else
        snprintf(news.text, sizeof news.text, "%s died", victim->name);
    stoa_scope_emit(stoa_scope_of(tick), stoa_type_of(stoa_message), &news);
}

static bool has_winner(stoa_tick *tick, uint32_t limit) {
    for (stoa_query query = stoa_each(tick, stoa_player, stoa_tally); stoa_next_span(&query);) {
        const stoa_player *players = stoa_span_read(&query, stoa_player);
        const stoa_tally *tallies = stoa_span_read(&query, stoa_tally);
        for (size_t i = 0; i < query.count; i++)
            if (stoa_frags_of(&tallies[i], players[i].slot) >= limit) return true;
    }
    return false;
}

static void run(stoa_tick *tick) {
    const stoa_rules *rules = stoa_tick_context(tick);
    size_t count;
    const stoa_death *deaths = stoa_events(tick, stoa_death, &count);
    for (size_t i = 0; i < count; i++) announce(tick, &deaths[i]);
    if (count && rules->frag_limit && has_winner(tick, rules->frag_limit))
        stoa_emit(tick, stoa_exit, .secret = false);
}

stoa_system_desc stoa_frag_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "umpire",
        .run = run,
        .context = rules,
        .reads = {STOA_TYPES(stoa_death, stoa_net_player, stoa_player, stoa_tally)},
        .sends = {STOA_TYPES(stoa_message, stoa_exit)}};
}
