// Makes the triggers by which hands, switches and touch plates work the machines.
#include "build_engine/duke/duke.h"

typedef struct step_run {
    const duke_step *first, *end;
} step_run;

static int by_key(const void *left, const void *right) {
    const duke_step *a = left, *b = right;
    if (a->key != b->key) return a->key < b->key ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static void sort_steps(duke_steps *steps) {
    if (steps->count) qsort(steps->items, steps->count, sizeof *steps->items, by_key);
}

static step_run steps_of(const duke_steps *steps, uint32_t key) {
    if (!steps->count) return (step_run){NULL, NULL};
    const duke_step *bounds[2];
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t low = 0;
        for (uint32_t high = steps->count; low < high;) {
            uint32_t middle = (low + high) / 2;
            if (steps->items[middle].key < key + side)
                low = middle + 1;
            else
                high = middle;
        }
        bounds[side] = steps->items + low;
    }
    return (step_run){bounds[0], bounds[1]};
}

static void add(duke_map *duke, stoa_trigger trigger, const duke_step *step) {
    if (step) trigger.target = step->target, trigger.action = step->action;
    if (stoa__duke_has_room(duke, duke->build->triggers.count))
        BUILD_ADD(duke->build, duke->build->triggers, trigger);
}

// Makes `source` run the steps. Several become a sequence, so that a lock is tried once and a
// switch clicks once. A step with a delay stays apart, or it would hold up the others.
static void wire(duke_map *duke, stoa_trigger source, step_run steps) {
    if (duke->is_too_large) return;
    uint32_t first = duke->build->triggers.count, count = 0;
    for (const duke_step *at = steps.first; at != steps.end; at++) count += !(at->action.delay > 0);
    if (count > 1) {
        stoa_trigger step = {
            .line = STOA_NONE, .when = STOA_WHEN_STEP, .first_step = first, .step_count = count};
        for (const duke_step *at = steps.first; at != steps.end; at++)
            if (!(at->action.delay > 0)) add(duke, step, at);
        stoa_trigger sequence = source;
        sequence.action.kind = STOA_DO_SEQUENCE;
        sequence.first_step = first;
        sequence.step_count = count;
        add(duke, sequence, NULL);
        source.is_handle = true;
    }
    for (const duke_step *at = steps.first; at != steps.end; at++) {
        if (count > 1 && !(at->action.delay > 0)) continue;
        add(duke, source, at);
        source.is_handle = true;
    }
}

static stoa_trigger on_wall(const build_wall *wall, uint32_t when) {
    return (stoa_trigger){
        .line = wall->line, .when = when, .repeats = true, .from_behind = wall->is_back};
}

static stoa_trigger without_line(uint32_t when, uint32_t source) {
    return (stoa_trigger){.line = STOA_NONE, .when = when, .repeats = true, .source = source};
}

static void wire_hand(duke_map *duke, uint32_t sector) {
    build_map *build = duke->build;
    duke_sector *own = &duke->sectors[sector];
    step_run steps = steps_of(&duke->machines, own->key);
    own->first_trigger = build->triggers.count;
    for (uint32_t i = 0; own->hand & HAND_OUTSIDE && i < build->sectors[sector].wall_count; i++) {
        const build_wall *outside = stoa__build_twin(build, build->sectors[sector].first_wall + i);
        if (!outside || duke->sectors[outside->sector].key == own->key) continue;
        stoa_trigger handle = on_wall(outside, STOA_WHEN_USED);
        handle.is_handle = true;
        wire(duke, handle, steps);
    }
    if (own->hand & HAND_INSIDE) wire(duke, without_line(STOA_WHEN_USED_WITHIN, sector), steps);
    own->trigger_count = build->triggers.count - own->first_trigger;
}

// The hand's triggers start locked, and the channel unlocks and locks them in turn.
static void listen_as_lock(duke_map *duke, const build_sprite *lock) {
    duke_sector *own = &duke->sectors[lock->sector];
    for (uint32_t i = 0; i < own->trigger_count && !duke->is_too_large; i++) {
        stoa_trigger_action action = {.kind = STOA_DO_LOCK, .other = own->first_trigger + i};
        const stoa_trigger *trigger = &duke->build->triggers.items[action.other];
        if (trigger->when == STOA_WHEN_STEP) {
            i += trigger->step_count - 1;
            continue;
        }
        stoa__duke_add_step(duke, KEY_CHANNEL + lock->lotag, STOA_NONE, action);
        if (!own->is_locked)
            stoa__duke_add_trigger(
                duke, (stoa_trigger){.when = STOA_WHEN_STARTING, .action = action}, STOA_NONE);
    }
    own->is_locked = true;
}

static void listen_as_activator(duke_map *duke, const build_sprite *sprite) {
    step_run steps = steps_of(&duke->machines, duke->sectors[sprite->sector].key);
    if (steps.first == steps.end) return;
    // Each of two linked doors may have an activator, and the channel must work them only once.
    uint32_t *channel = &duke->machines.items[steps.first - duke->machines.items].last_channel;
    if (*channel == sprite->lotag + 1u) return;
    *channel = sprite->lotag + 1u;
    if (sprite->tile == TILE_ACTIVATOR && (sprite->hitag == 1 || sprite->hitag == 2))
        stoa_map_unsupported(duke->build->map, "activators that only open or only close");
    for (; steps.first < steps.end && !duke->is_too_large; steps.first++) {
        stoa_trigger_action action = steps.first->action;
        if (sprite->tile == TILE_MASTER_SWITCH) {
            action.delay += (float)sprite->hitag / DUKE_TICS_A_SECOND;
            // It works once, so what it has moved stays there.
            if (action.cycle == STOA_CYCLE_TOGGLE) action.cycle = STOA_CYCLE_STAY;
            action.flags &= ~(uint32_t)STOA_DO_REVERSIBLE;
        }
        uint32_t target = steps.first->target;
        stoa__duke_add_step(duke, KEY_CHANNEL + sprite->lotag, target ? target - 1 : STOA_NONE,
                            action);
    }
}

static void wire_switch(duke_map *duke, stoa_trigger source, const duke_switch *kind,
                        uint16_t channel, uint8_t palette) {
    if (kind->kind == SWITCH_EXIT || channel == LOTAG_EXIT) {
        bool is_secret = kind->kind == SWITCH_EXIT && palette;
        source.action.kind = is_secret ? STOA_DO_SECRET_EXIT : STOA_DO_EXIT;
        add(duke, source, NULL);
        return;
    }
    if (kind->kind == SWITCH_DIAL)
        stoa_map_unsupported(duke->build->map, "the other channels of switch %u", kind->tile);
    if (kind->kind == SWITCH_COMBINATION)
        stoa_map_unsupported(duke->build->map, "combinations of switch %u", kind->tile);
    if (kind->kind == SWITCH_CARD) {
        source.keys = stoa__duke_card(palette);
        source.repeats = false;
    } else {
        source.when |= source.when & STOA_WHEN_USED ? STOA_WHEN_SHOT : STOA_WHEN_THING_SHOT;
    }
    if (channel) wire(duke, source, steps_of(&duke->channels, KEY_CHANNEL + channel));
}

static void wire_sprite(duke_map *duke, const build_sprite *sprite) {
    const duke_switch *kind = stoa__duke_switch(sprite->tile);
    stoa_trigger source = without_line(STOA_WHEN_THING_USED, number_of(duke, sprite));
    if (kind && duke->build->map->things[source.source].kind == STOA_THING_DECORATION)
        wire_switch(duke, source, kind, sprite->lotag, sprite->palette);
    if (sprite->tile != TILE_TOUCH_PLATE) return;
    source = without_line(STOA_WHEN_ENTERED, sprite->sector);
    source.repeats = sprite->hitag != 1;
    wire(duke, source, steps_of(&duke->channels, KEY_CHANNEL + sprite->lotag));
}

// The face of a door that an activator works is a switch too, if it has the channel as its lotag.
static void wire_wall(duke_map *duke, uint32_t index) {
    const build_wall *wall = &duke->build->walls[index];
    const build_wall *twin = stoa__build_twin(duke->build, index);
    const duke_switch *kind = switch_on(wall);
    stoa_trigger source = on_wall(wall, STOA_WHEN_USED);
    if (kind) {
        wire_switch(duke, source, kind, wall->lotag, wall->palette);
    } else if (twin && duke->sectors[twin->sector].channel == wall->lotag) {
        source.is_handle = true;
        wire(duke, source, steps_of(&duke->channels, KEY_CHANNEL + wall->lotag));
    } else {
        source.when = STOA_WHEN_SHOT;
        source.repeats = source.from_behind = false;
        wire(duke, source, steps_of(&duke->machines, KEY_LAMP + wall->lotag));
    }
}

bool stoa__duke_make_triggers(duke_map *duke) {
    build_map *build = duke->build;
    sort_steps(&duke->machines);
    for (uint32_t i = 0; i < build->sector_count; i++) wire_hand(duke, i);
    for (const duke_entry *at = duke->index; at < duke->index + duke->index_count; at++) {
        const build_sprite *sprite = sprite_of(duke, at);
        if (sprite->tile == TILE_LOCK) listen_as_lock(duke, sprite);
        if (sprite->tile == TILE_ACTIVATOR) duke->sectors[sprite->sector].channel = sprite->lotag;
        if (sprite->tile == TILE_ACTIVATOR || sprite->tile == TILE_MASTER_SWITCH)
            listen_as_activator(duke, sprite);
    }
    sort_steps(&duke->channels);
    for (uint32_t i = 0; i < duke->index_count; i++)
        wire_sprite(duke, sprite_of(duke, &duke->index[i]));
    for (uint32_t i = 0; i < build->wall_count; i++)
        if (build->walls[i].lotag && build->walls[i].sector != STOA_NONE) wire_wall(duke, i);
    stoa__duke_make_monitors(duke);
    stoa__duke_drop_idle_specials(duke);
    return !duke->is_too_large ||
           stoa_fail(build->err, STOA_ERR_LIMIT,
                     "its effects come to %d or more triggers, steps or waypoints", DUKE_MAX_PARTS);
}
