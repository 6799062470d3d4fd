// Notices the goals that can be seen to from where a search has got, and what follows from them.
#include "bot/reach.h"
#include "bot/search.h"

#include <stoa/sight.h>

// Map units each way within which an item is taken; a little short of the truth.
#define PICKUP_REACH 35.0f
#define PICKUP_BELOW 8.0f

enum {
    SIGHT_SPACING = 5, // Sight is tried from one node in this many.
    TELEPORT_COST = 128,
};

static const stoa_trigger *trigger_at(const search *seeker, uint32_t index) {
    return &seeker->ways->land->map->triggers[index];
}

static bool is_exit(const stoa_trigger *trigger) {
    return trigger->action.kind == STOA_DO_EXIT || trigger->action.kind == STOA_DO_SECRET_EXIT;
}

bool chances_reset(search *seeker) {
    uint32_t triggers = trigger_count_of(seeker), count = triggers + seeker->quarries.count + 1;
    while (seeker->chances.count < count)
        if (!list_add(seeker->chances, (chance){0})) return false;
    seeker->chances.count = count;
    for (chance *own = seeker->chances.items; own < seeker->chances.items + count; own++)
        own->found = own->open = false;
    seeker->targets.count = 0;
    for (uint32_t i = 0; i < triggers && !seeker->desc.timid; i++) {
        const stoa_trigger *trigger = trigger_at(seeker, i);
        if (trigger->when & STOA_WHEN_SHOT && trigger->who != STOA_BY_MONSTERS &&
            !seeker->known->triggers[i].spent && trigger->line != STOA_NONE &&
            stoa_level_front_wall(seeker->space.level, trigger->line) != STOA_NONE &&
            !list_add(seeker->targets, i))
            return false;
    }
    return true;
}

static void take_teleport(search *seeker, uint32_t trigger) {
    stoa_place landing = stoa_machinery_landing(seeker->ways->land->machinery, trigger);
    if (landing.sector == STOA_NONE) return;
    const chance *own = &seeker->chances.items[trigger];
    landing.position.z =
        (float)stoa_floor_at(seeker->space, landing.sector, landing.position.x, landing.position.y);
    search_arrive(seeker, landing,
                  (label){.cost = own->cost + TELEPORT_COST * (1 + seeker->tried[trigger].lately),
                          STOA_NONE,
                          STOA_NONE,
                          seeker->labels.items[own->node].given,
                          trigger});
}

static void open_trigger(search *seeker, uint32_t index) {
    seeker->chances.items[index].open = true;
    if (index == seeker->desc.goal || (seeker->desc.exits && is_exit(trigger_at(seeker, index))))
        seeker->reached = index;
    if (!seeker->desc.hopeful) return;
    supports_add(seeker, index);
    take_teleport(seeker, index);
}

// The first key that the search has reached and that has a part in a lock.
static uint32_t key_for(const search *seeker, uint32_t lock) {
    uint32_t best = STOA_NONE, first = trigger_count_of(seeker);
    const chance *chances = seeker->chances.items;
    for (uint32_t i = 0; i < seeker->quarries.count; i++)
        if (seeker->quarries.items[i].keys & lock & STOA_LOCK_ANY && chances[first + i].open &&
            (best == STOA_NONE || chances[first + i].cost < chances[best].cost))
            best = first + i;
    return best;
}

static void try_lock(search *seeker, uint32_t index, uint32_t cost) {
    chance *own = &seeker->chances.items[index];
    uint32_t lock = trigger_at(seeker, index)->keys;
    if (!stoa_lock_opens(lock, seeker->keys)) return;
    if (!stoa_lock_opens(lock, seeker->desc.keys)) own->after = key_for(seeker, lock);
    own->cost = cost;
    open_trigger(seeker, index);
}

static bool is_awaited(const search *seeker, uint32_t index, uint32_t whens) {
    return trigger_at(seeker, index)->when & whens && !seeker->chances.items[index].found &&
           !seeker->known->triggers[index].spent;
}

static void find(search *seeker, uint32_t goal, chance how) {
    how.found = true;
    how.detour = STOA_NONE;
    how.lasts = goal >= trigger_count_of(seeker);
    how.cost = seeker->labels.items[how.node].cost;
    if (how.after != STOA_NONE && seeker->chances.items[how.after].cost > how.cost)
        how.cost = seeker->chances.items[how.after].cost;
    how.open = goal >= trigger_count_of(seeker);
    seeker->chances.items[goal] = how;
    if (!how.open) try_lock(seeker, goal, how.cost);
}

static void find_quarry(search *seeker, uint32_t goal, uint32_t at) {
    const quarry *prey = quarry_of(seeker, goal);
    find(seeker, goal, (chance){.node = at, .after = STOA_NONE});
    if (prey->final || goal == seeker->desc.goal) seeker->reached = goal;
    if (!seeker->desc.hopeful || !(prey->keys || prey->number)) return;
    seeker->keys |= prey->keys;
    for (uint32_t i = 0; i < trigger_count_of(seeker); i++) {
        const chance *own = &seeker->chances.items[i];
        if (own->found && !own->open) try_lock(seeker, i, seeker->chances.items[goal].cost);
        if (prey->number && trigger_at(seeker, i)->boss == prey->number &&
            is_awaited(seeker, i, STOA_WHEN_SLAIN))
            find(seeker, i, (chance){.when = STOA_WHEN_SLAIN, .node = at, .after = goal});
    }
}

static stoa_place muzzle_at(const search *seeker, const node *spot) {
    float feet = heights_at(seeker->known, spot, AS_IT_STANDS).low;
    return (stoa_place){raised(spot->at, feet + MUZZLE_HEIGHT), spot->sector};
}

static bool touches(const search *seeker, const node *spot, uint32_t given, const quarry *item) {
    stoa_vec2 way = way_to(spot->at, flat(item->place.position));
    if (fabsf(way.x) > PICKUP_REACH || fabsf(way.y) > PICKUP_REACH) return false;
    span feet = heights_at(seeker->known, spot, given),
         under = heights_of_sector(seeker->known, item->place.sector, given);
    float above = item->place.position.z - seeker->known->now[item->place.sector].low;
    return under.high + above >= feet.low - PICKUP_BELOW &&
           under.low + above <= feet.high + seeker->ways->land->body.height &&
           stoa_share_space(seeker->space.level,
                            (stoa_place){raised(spot->at, feet.low), spot->sector}, item->place);
}

static bool is_in_sight(const search *seeker, const node *spot, const quarry *prey) {
    float distance = gap(spot->at, flat(prey->place.position));
    if (distance > prey->range) return false;
    stoa_place muzzle = muzzle_at(seeker, spot);
    return fabsf(muzzle.position.z - prey->place.position.z) < distance + prey->height &&
           stoa_sees(seeker->space, muzzle, prey->place, prey->height);
}

static void notice_switch(search *seeker, uint32_t at, uint32_t wall) {
    const terrain *land = seeker->ways->land;
    for (uint32_t i = first_trigger(land, &land->walls[wall]); i != STOA_NONE;
         i = land->next_trigger[i]) {
        const node *spot = &seeker->ways->nodes.items[at];
        if (is_awaited(seeker, i, STOA_WHEN_USED | STOA_WHEN_BUMPED) &&
            can_press(seeker->known, spot->at, spot->sector, wall, SWITCH_RANGE,
                      seeker->labels.items[at].given))
            find(seeker, i,
                 (chance){.when = trigger_at(seeker, i)->when & STOA_WHEN_USED ? STOA_WHEN_USED
                                                                               : STOA_WHEN_BUMPED,
                          .node = at,
                          .wall = wall,
                          .after = STOA_NONE});
    }
}

void chances_at_node(search *seeker, uint32_t index) {
    const node spot = seeker->ways->nodes.items[index];
    for (uint32_t i = 0; i < spot.switch_count && !seeker->desc.timid; i++)
        notice_switch(seeker, index, seeker->ways->switches.items[spot.first_switch + i]);
    bool looks = index % SIGHT_SPACING == 0 && !spot.mishaps;
    for (uint32_t i = 0; i < seeker->targets.count && looks; i++) {
        uint32_t trigger = seeker->targets.items[i];
        if (seeker->chances.items[trigger].found) continue;
        uint32_t wall =
            stoa_level_front_wall(seeker->space.level, trigger_at(seeker, trigger)->line);
        if (can_shoot(seeker->space, muzzle_at(seeker, &spot), wall, &(stoa_vec3){0}))
            find(seeker, trigger,
                 (chance){.when = STOA_WHEN_SHOT, .node = index, .wall = wall, .after = STOA_NONE});
    }
    for (uint32_t i = 0, goal = trigger_count_of(seeker); i < seeker->quarries.count; i++, goal++) {
        const quarry *prey = &seeker->quarries.items[i];
        if (!seeker->chances.items[goal].found &&
            (!prey->worth || seeker->labels.items[index].cost <= prey->worth) &&
            (prey->range > 0 ? looks && is_in_sight(seeker, &spot, prey)
                             : touches(seeker, &spot, seeker->labels.items[index].given, prey)))
            find_quarry(seeker, goal, index);
    }
    if (seeker->desc.exits && spot.footing_count == 1 && seeker->floors[spot.sector].ends_level) {
        seeker->reached = seeker->chances.count - 1;
        find(seeker, seeker->reached, (chance){.node = index, .after = STOA_NONE});
    }
}

bool chances_on_edge(search *seeker, uint32_t from, uint32_t way, uint32_t support) {
    const terrain *land = seeker->ways->land;
    uint32_t wall = seeker->ways->edges.items[way].wall;
    if (wall == STOA_NONE) return true;
    bool stays = true;
    for (uint32_t i = first_trigger(land, &land->walls[wall]); i != STOA_NONE;
         i = land->next_trigger[i]) {
        const stoa_trigger *trigger = trigger_at(seeker, i);
        if (!(trigger->when & STOA_WHEN_CROSSED) || seeker->known->triggers[i].spent) continue;
        bool teleports = stoa_machinery_landing(land->machinery, i).sector != STOA_NONE;
        if (teleports && !faces_front(land, wall)) continue;
        stays &= !teleports && !is_exit(trigger) && !(seeker->desc.timid && !trigger->repeats);
        if (!seeker->chances.items[i].found)
            find(seeker, i,
                 (chance){.when = STOA_WHEN_CROSSED,
                          .node = from,
                          .edge = way,
                          .wall = wall,
                          .after = support});
    }
    return stays;
}
