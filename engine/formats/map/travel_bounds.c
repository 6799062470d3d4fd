// Works out how far a map's triggers can take each of its wall groups.
#include <stoa/private/travel.h>
#include <stoa/private/trigger.h>

#include <math.h>
#include <stdlib.h>

typedef struct range {
    float low, high;
} range;

typedef struct extent {
    range x, y, turn;
} extent;

// What the triggers of one tag, or of one sector, can do to a group.
typedef struct travel {
    uint64_t target;
    extent goals; // Holds every pose that is counted from rest.
    extent steps; // The sums, in each direction, of the moves from where the group is.
} travel;

static uint64_t sector_target(uint32_t sector) {
    return (uint64_t)1 << 32 | sector;
}

uint32_t stoa_untagged_target(const stoa_map *map, const stoa_trigger *trigger) {
    const stoa_level_desc *source = &map->source;
    if (trigger->line == STOA_NONE) return trigger->action.other;
    if (trigger->line >= source->line_count) return STOA_NONE;
    const stoa_line_desc *line = &source->lines[trigger->line];
    uint32_t group = line->start_group ? line->start_group : line->end_group;
    if (stoa_moves_walls(trigger->action.kind) && group && group <= source->group_count)
        return source->groups[group - 1].sector;
    if (trigger->shape && trigger->shape <= source->sector_count &&
        source->sectors[trigger->shape - 1].flags & STOA_SECTOR_SLAB)
        return trigger->shape - 1;
    return line->two_sided ? line->back.sector : STOA_NONE;
}

static range around_zero(float value) {
    return (range){fminf(value, 0), fmaxf(value, 0)};
}

static range joined(range a, range b) {
    return (range){fminf(a.low, b.low), fmaxf(a.high, b.high)};
}

static range added(range a, range b) {
    return (range){a.low + b.low, a.high + b.high};
}

static extent combine(extent a, extent b, range (*how)(range, range)) {
    return (extent){how(a.x, b.x), how(a.y, b.y), how(a.turn, b.turn)};
}

static extent reaching(stoa_vec2 shift, float turn) {
    return (extent){around_zero(shift.x), around_zero(shift.y), around_zero(turn)};
}

static extent extent_of(const stoa_map *map, const stoa_trigger_action *action, float times) {
    extent all = {0};
    if (action->kind == STOA_DO_SLIDE)
        all = reaching((stoa_vec2){action->shift.x * times, action->shift.y * times}, 0);
    if (action->kind == STOA_DO_SWING) all.turn = around_zero(action->angle);
    if (action->kind == STOA_DO_SWING && action->flags & STOA_DO_AWAY)
        all.turn = joined(all.turn, around_zero(-action->angle));
    bool travels = action->kind == STOA_DO_TRAVEL && stoa_has_its_path(map, action);
    for (uint32_t i = 0; travels && i < action->waypoint_count; i++) {
        const stoa_wall_waypoint *point = &map->waypoints[action->first_waypoint + i];
        all = combine(all, reaching(point->shift, point->turn), joined);
    }
    if (action->kind == STOA_DO_SPIN || (action->kind == STOA_DO_SWING && times > 1) ||
        (travels && action->flags & STOA_DO_FACES_WAY))
        all.turn = (range){-180, 180};
    return all;
}

static travel travel_of(const stoa_map *map, const stoa_trigger *trigger) {
    stoa_trigger_action action = stoa_trigger_action_in_full(trigger->action);
    bool is_step = action.goal == STOA_GOAL_HERE && action.kind <= STOA_DO_SWING;
    bool adds_up = is_step && trigger->repeats && action.cycle == STOA_CYCLE_STAY;
    travel one = {.target = trigger->target ? trigger->target
                                            : sector_target(stoa_untagged_target(map, trigger))};
    *(is_step ? &one.steps : &one.goals) =
        extent_of(map, &action, adds_up ? STOA_MAX_REPEATED_SLIDES : 1);
    return one;
}

static void merge(travel *into, const travel *more) {
    if (!more) return;
    into->goals = combine(into->goals, more->goals, joined);
    into->steps = combine(into->steps, more->steps, added);
}

static int by_target(const void *left, const void *right) {
    const travel *a = left, *b = right;
    return (a->target > b->target) - (a->target < b->target);
}

static travel *find(travel *list, size_t count, uint64_t target) {
    return bsearch(&(travel){.target = target}, list, count, sizeof *list, by_target);
}

// One for each target, in order. Sums are taken in the triggers' order, so that they do not depend
// on how qsort treats equal keys.
static size_t list_travels(const stoa_map *map, travel *list) {
    size_t count = 0, distinct = 0;
    for (uint32_t i = 0; i < map->trigger_count; i++)
        if (stoa_moves_walls(map->triggers[i].action.kind))
            list[count++] = (travel){.target = travel_of(map, &map->triggers[i]).target};
    qsort(list, count, sizeof *list, by_target);
    for (size_t i = 0; i < count; i++)
        if (!distinct || list[i].target != list[distinct - 1].target) list[distinct++] = list[i];
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        if (!stoa_moves_walls(map->triggers[i].action.kind)) continue;
        travel one = travel_of(map, &map->triggers[i]);
        merge(find(list, distinct, one.target), &one);
    }
    return distinct;
}

static void widen(stoa_wall_group *group, const travel *own) {
    extent stated = {{group->shifts.low.x, group->shifts.high.x},
                     {group->shifts.low.y, group->shifts.high.y},
                     {group->least_turn, group->most_turn}};
    extent all = combine(stated, combine(own->goals, own->steps, added), joined);
    group->shifts = (stoa_box){{all.x.low, all.y.low}, {all.x.high, all.y.high}};
    group->least_turn = all.turn.low;
    group->most_turn = all.turn.high;
}

bool stoa_map_bound_travel(stoa_map *map, stoa_error *err) {
    stoa_level_desc *source = &map->source;
    if (!source->group_count) return true;
    stoa_arena scratch = {0};
    stoa_wall_group *groups = stoa_arena_take(&map->arena, source->group_count, sizeof *groups);
    travel *list = stoa_arena_take(&scratch, map->trigger_count, sizeof *list);
    travel *by_sector = stoa_arena_zeroed(&scratch, source->sector_count, sizeof *by_sector);
    bool ok = groups && list && by_sector;
    size_t count = ok ? list_travels(map, list) : 0;
    for (uint32_t i = 0; ok && i < map->special_count; i++) {
        const stoa_sector_special *special = &map->specials[i];
        if (special->sector < source->sector_count)
            merge(&by_sector[special->sector], find(list, count, special->tag));
    }
    for (uint32_t i = 0; ok && i < source->group_count; i++) {
        groups[i] = source->groups[i];
        if (groups[i].sector >= source->sector_count) continue;
        travel own = by_sector[groups[i].sector];
        merge(&own, find(list, count, sector_target(groups[i].sector)));
        widen(&groups[i], &own);
    }
    if (ok) source->groups = groups;
    stoa_arena_release(&scratch);
    return ok || stoa_fail_memory(err);
}
