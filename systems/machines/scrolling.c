// "scrolling" moves textures along, and sets the pace of conveyors.
#include "pieces.h"

static float driver_of(const stoa_trigger_action *action, const stoa_sector_state *sectors) {
    return action->flags & STOA_DO_DRIVEN
               ? sectors[action->other].floor + sectors[action->other].ceiling
               : 0;
}

static void advance(stoa_scroller *scroller, const stoa_trigger_action *action,
                    const stoa_sector_state *sectors, float rate) {
    float driver = driver_of(action, sectors);
    stoa_vec2 step = {action->scroll.x / rate, action->scroll.y / rate};
    if (action->flags & STOA_DO_DRIVEN)
        step = (stoa_vec2){action->scroll.x * (driver - scroller->driver),
                           action->scroll.y * (driver - scroller->driver)};
    if (action->flags & STOA_DO_ACCELERATES)
        step = (stoa_vec2){step.x + scroller->step.x, step.y + scroller->step.y};
    scroller->driver = driver;
    scroller->step = step;
    scroller->offset[0] += step.x;
    scroller->offset[1] += step.y;
}

static void spawn_scroller(const stoa_specials *specials, stoa_world *world, uint32_t trigger,
                           uint32_t sector) {
    const stoa_trigger_action *action = &specials->map->triggers[trigger].action;
    const stoa_sector_state *sectors = stoa_level_at_rest(specials->level).sectors;
    stoa_scroller scroller = {trigger, sector, .driver = driver_of(action, sectors)};
    stoa_scope_add(stoa_scope_of(world), stoa_spawn(world), stoa_type_of(stoa_scroller), &scroller);
}

// The values are sectors or, for a wall, STOA_NONE.
static pair_run surfaces_of(const stoa_specials *specials, uint32_t trigger) {
    static const pair wall = {0, STOA_NONE};
    return specials->map->triggers[trigger].action.kind == STOA_DO_SCROLL_WALL
               ? (pair_run){&wall, &wall + 1}
               : stoa__targets(specials, trigger);
}

// A wall's STOA_NONE is its one piece. The end then wraps round to 0.
static stoa_pieces pieces_of_surface(const stoa_specials *specials, uint32_t sector) {
    return sector == STOA_NONE ? (stoa_pieces){.first = sector, .end = sector + 1}
                               : stoa_pieces_of(specials->level, sector);
}

void stoa__spawn_scrollers(const stoa_specials *specials, stoa_world *world, uint32_t first) {
    for (uint32_t i = first; i < specials->map->trigger_count; i++) {
        if (!scrolls_from_start(&specials->map->triggers[i])) continue;
        pair_run surfaces = surfaces_of(specials, i);
        for (const pair *at = surfaces.first; at < surfaces.end; at++)
            for (stoa_pieces all = pieces_of_surface(specials, at->value); all.first != all.end;
                 all.first++)
                spawn_scroller(specials, world, i, all.first);
    }
}

// Whether two triggers would scroll the same thing, given the same sector.
static bool are_rivals(const stoa_map *map, uint32_t one, uint32_t other) {
    if (one >= map->trigger_count || other >= map->trigger_count) return false;
    const stoa_trigger *a = &map->triggers[one], *b = &map->triggers[other];
    return a->action.kind == b->action.kind &&
           (a->action.kind != STOA_DO_SCROLL_WALL || a->line == b->line);
}

// It takes the place of whatever scrolled there, and goes on from that one's offset.
static void start_scroller(stoa_tick *tick, uint32_t trigger, uint32_t sector) {
    const stoa_map *map = specials_of(tick)->map;
    stoa_scroller fresh = {trigger, sector,
                           .driver =
                               driver_of(&map->triggers[trigger].action, space_of(tick).sectors)};
    for (stoa_query query = stoa_each(tick, stoa_scroller); stoa_next_span(&query);) {
        const stoa_scroller *running = stoa_span_read(&query, stoa_scroller);
        for (size_t i = 0; i < query.count; i++) {
            if (running[i].sector != sector || !are_rivals(map, running[i].trigger, trigger))
                continue;
            fresh.offset[0] += running[i].offset[0];
            fresh.offset[1] += running[i].offset[1];
            stoa_destroy(tick, query.ids[i]);
        }
    }
    stoa_scope_add(stoa_scope_of(tick), stoa_spawn(tick), stoa_type_of(stoa_scroller), &fresh);
}

static bool is_overruled(const stoa_specials *specials, const stoa_scroll_start *start,
                         const stoa_scroll_start *end, uint32_t sector) {
    for (const stoa_scroll_start *later = start + 1; later < end; later++) {
        if (!are_rivals(specials->map, start->trigger, later->trigger)) continue;
        pair_run surfaces = surfaces_of(specials, later->trigger);
        for (const pair *at = surfaces.first; at < surfaces.end; at++)
            if (at->value == sector) return true;
    }
    return false;
}

// Of several for one surface in one tick, the last counts.
static void start_scrollers(stoa_tick *tick) {
    const stoa_specials *specials = specials_of(tick);
    size_t count;
    const stoa_scroll_start *starts = stoa_events(tick, stoa_scroll_start, &count);
    for (size_t i = 0; i < count; i++) {
        if (starts[i].trigger >= specials->map->trigger_count) continue;
        pair_run surfaces = surfaces_of(specials, starts[i].trigger);
        for (const pair *at = surfaces.first; at < surfaces.end; at++) {
            if (is_overruled(specials, &starts[i], starts + count, at->value)) continue;
            for (stoa_pieces all = pieces_of_surface(specials, at->value); all.first != all.end;
                 all.first++)
                start_scroller(tick, starts[i].trigger, all.first);
        }
    }
}

// NULL for a scroller of another map.
static const stoa_trigger_action *action_of(const stoa_tick *tick, const stoa_scroller *scroller) {
    const stoa_map *map = specials_of(tick)->map;
    return scroller->trigger < map->trigger_count ? &map->triggers[scroller->trigger].action : NULL;
}

static void scroll(stoa_tick *tick) {
    if (!stoa__check_world(tick)) return;
    size_t count;
    stoa_scroller *scrollers = stoa_write_all(tick, stoa_scroller, &count);
    const stoa_sector_state *sectors = space_of(tick).sectors;
    float rate = tick_rate(tick);
    for (size_t i = 0; i < count; i++) {
        const stoa_trigger_action *action = action_of(tick, &scrollers[i]);
        if (action) advance(&scrollers[i], action, sectors, rate);
    }
    start_scrollers(tick);
}

stoa_system_desc stoa_scrolling_system(const stoa_specials *specials) {
    return (stoa_system_desc){.name = "scrolling",
                              .run = scroll,
                              .context = (void *)specials,
                              .reads = {STOA_TYPES(FITS_MAP_READS, stoa_scroll_start)},
                              .writes = {STOA_TYPES(stoa_scroller)}};
}
