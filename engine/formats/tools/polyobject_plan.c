#include "tools/polyobject_plan.h"

#include "doom/nearest_special.h"
#include "doom/polyobjects.h"
#include "tools/export.h"

#include <stoa/private/travel.h>
#include <stoa/vector_math.h>

#include <stdlib.h>

#define MARGIN 64 // Map units between what is drawn north of the map.

// A line of a group, by the corner that it starts at.
typedef struct group_line {
    uint32_t group;
    stoa_vec2 start;
    uint32_t line;
} group_line;

typedef struct planner {
    const stoa_map *map;
    polyobject_plan *plan;
    tagged *group_tags; // Sorted. The indices are groups, from 1.
    size_t tag_count;
    uint32_t *group_of_sector;
    struct line_triggers {
        const stoa_trigger *moving[2]; // The first that move walls.
        uint32_t count;
        bool has_others;
    } * lines;
} planner;

static int by_start(const void *left, const void *right) {
    const group_line *a = left, *b = right;
    if (a->group != b->group) return a->group < b->group ? -1 : 1;
    return a->start.x != b->start.x ? (a->start.x > b->start.x) - (a->start.x < b->start.x)
                                    : (a->start.y > b->start.y) - (a->start.y < b->start.y);
}

static bool is_one_loop(const stoa_level_desc *source, const group_line *lines, size_t count) {
    const group_line *at = lines;
    for (size_t left = count; left--;) {
        const stoa_line_desc *line = &source->lines[at->line];
        if (line->end_group != at->group || line->two_sided) return false;
        at = bsearch(&(group_line){at->group, line->end, 0}, lines, count, sizeof *lines, by_start);
        if (!at || (at == lines) != (left == 0)) return false;
    }
    return true;
}

// The line that names a polyobject can have no other special, so it is the one that loses least.
static void measure(const planner *work, const group_line *lines, size_t count,
                    planned_polyobject *own) {
    float least = INFINITY;
    own->box = (stoa_box){lines->start, lines->start};
    for (const group_line *at = lines; at < lines + count; at++) {
        own->box =
            (stoa_box){{fminf(own->box.low.x, at->start.x), fminf(own->box.low.y, at->start.y)},
                       {fmaxf(own->box.high.x, at->start.x), fmaxf(own->box.high.y, at->start.y)}};
        const struct line_triggers *on_line = &work->lines[at->line];
        float loss = on_line->count || on_line->has_others
                         ? stoa_distance(at->start, work->map->source.lines[at->line].end)
                         : 0;
        if (loss >= least) continue;
        least = loss;
        own->start_line = at->line;
    }
}

static bool choose_groups(planner *work, stoa_arena *arena) {
    const stoa_level_desc *source = &work->map->source;
    group_line *lines = stoa_arena_take(arena, source->line_count, sizeof *lines);
    if (!lines) return false;
    size_t count = 0;
    float north = 0;
    for (uint32_t i = 0; i < source->line_count; i++) {
        const stoa_line_desc *line = &source->lines[i];
        north = fmaxf(north, fmaxf(line->start.y, line->end.y));
        if (line->start_group) lines[count++] = (group_line){line->start_group, line->start, i};
    }
    qsort(lines, count, sizeof *lines, by_start);
    for (size_t first = 0, end = 0; first < count; first = end) {
        uint32_t group = lines[first].group;
        while (end < count && lines[end].group == group) end++;
        planned_polyobject *own = &work->plan->groups[group - 1];
        if (!source->groups[group - 1].roams || group > INT16_MAX ||
            source->lines[lines[first].line].two_sided ||
            !is_one_loop(source, lines + first, end - first))
            continue;
        measure(work, lines + first, end - first, own);
        own->away.y = ceilf(north + MARGIN - own->box.low.y);
        float top = fmaxf(own->box.high.y, source->groups[group - 1].pivot.y) + own->away.y;
        own->is_written = top + MARGIN <= STOA_LEVEL_MAX_COORDINATE;
        if (own->is_written) north = own->box.high.y + own->away.y;
    }
    return true;
}

static int by_tag(const void *left, const void *right) {
    const tagged *a = left, *b = right;
    return (a->tag > b->tag) - (a->tag < b->tag);
}

// The one polyobject that a trigger moves, or 0.
static uint32_t polyobject_of(const planner *work, const stoa_trigger *trigger) {
    uint32_t sector = stoa_untagged_target(work->map, trigger);
    uint32_t group = sector < work->map->source.sector_count ? work->group_of_sector[sector] : 0;
    if (trigger->target) {
        const tagged *tags = work->group_tags;
        const tagged *at = bsearch(&(tagged){(int32_t)trigger->target, 0}, tags, work->tag_count,
                                   sizeof *at, by_tag);
        bool is_shared = at && ((at > tags && at[-1].tag == at->tag) ||
                                (at + 1 < tags + work->tag_count && at[1].tag == at->tag));
        group = at && !is_shared ? at->index : 0;
    }
    return group && work->plan->groups[group - 1].is_written ? group : 0;
}

static bool index_triggers(planner *work, stoa_arena *arena) {
    const stoa_map *map = work->map;
    work->lines = stoa_arena_zeroed(arena, map->source.line_count, sizeof *work->lines);
    work->group_of_sector = stoa_arena_zeroed(arena, map->source.sector_count, sizeof(uint32_t));
    work->group_tags = stoa_arena_take(arena, map->special_count, sizeof(tagged));
    if (!work->lines || !work->group_of_sector || !work->group_tags) return false;
    for (uint32_t i = 0; i < map->source.group_count; i++)
        work->group_of_sector[map->source.groups[i].sector] = i + 1;
    for (uint32_t i = 0; i < map->special_count; i++) {
        uint32_t group = work->group_of_sector[map->specials[i].sector];
        if (group)
            work->group_tags[work->tag_count++] = (tagged){(int32_t)map->specials[i].tag, group};
    }
    qsort(work->group_tags, work->tag_count, sizeof(tagged), by_tag);
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        const stoa_trigger *trigger = &map->triggers[i];
        bool moves = stoa_moves_walls(trigger->action.kind);
        work->plan->loses_motion |= moves && trigger->line == STOA_NONE;
        if (trigger->line == STOA_NONE) continue;
        struct line_triggers *on_line = &work->lines[trigger->line];
        on_line->has_others |= stoa__is_exported(trigger);
        if (moves && on_line->count < 2) on_line->moving[on_line->count] = trigger;
        on_line->count += moves;
    }
    return true;
}

// The polyobject that a line's second trigger moves the opposite way to its first, or 0.
static uint32_t mirror_on(const planner *work, const struct line_triggers *on_line) {
    if (on_line->count < 2) return 0;
    const stoa_trigger_action *a = &on_line->moving[0]->action, *b = &on_line->moving[1]->action;
    bool is_opposite = a->kind == b->kind && a->speed == b->speed && a->angle == -b->angle &&
                       a->shift.x == -b->shift.x && a->shift.y == -b->shift.y;
    return is_opposite ? polyobject_of(work, on_line->moving[1]) : 0;
}

// A mirror follows whatever moves a polyobject, so all the lines that do must agree on it.
static void find_mirrors(const planner *work) {
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < work->map->source.line_count; i++) {
            const struct line_triggers *on_line = &work->lines[i];
            uint32_t group = on_line->count ? polyobject_of(work, on_line->moving[0]) : 0;
            if (!group || on_line->moving[0]->action.kind == STOA_DO_STOP_WALLS) continue;
            uint32_t *mirror = &work->plan->groups[group - 1].mirror,
                     here = mirror_on(work, on_line);
            *mirror = pass == 0 || *mirror == here ? here : 0;
        }
    }
}

static void plan_special(const planner *work, uint32_t index) {
    polyobject_plan *plan = work->plan;
    const struct line_triggers *on_line = &work->lines[index];
    const stoa_line_desc *line = &work->map->source.lines[index];
    const stoa_trigger *trigger = on_line->moving[0];
    uint32_t group = polyobject_of(work, trigger);
    stoa_trigger_action action = stoa_trigger_action_in_full(trigger->action);
    doom_line special;
    bool is_exact;
    if (!group || on_line->has_others || line->portal ||
        line->flags & (STOA_WALL_MIRROR | STOA_WALL_HORIZON) || trigger->condition ||
        trigger->from_behind ||
        !stoa__polyobject_special_for(&action, (int32_t)group,
                                      work->map->source.groups[group - 1].pivot, &special,
                                      &is_exact) ||
        !stoa__set_activation(trigger, &special)) {
        plan->loses_motion = true;
        return;
    }
    planned_polyobject *own = &plan->groups[group - 1];
    plan->specials[index] = special;
    plan->rounds_motion |= !is_exact;
    plan->loses_motion |= on_line->count > (own->mirror ? 2 : 1);
    own->crushes |= action.crush > 0;
    if (own->mirror && on_line->count > 1)
        plan->groups[own->mirror - 1].crushes |= on_line->moving[1]->action.crush > 0;
}

bool stoa__plan_polyobjects(const stoa_map *map, stoa_arena *arena, polyobject_plan *plan) {
    const stoa_level_desc *source = &map->source;
    *plan = (polyobject_plan){0};
    if (!source->group_count) return true;
    plan->groups = stoa_arena_zeroed(arena, source->group_count, sizeof *plan->groups);
    plan->specials = stoa_arena_zeroed(arena, source->line_count, sizeof *plan->specials);
    planner work = {.map = map, .plan = plan};
    if (!plan->groups || !plan->specials || !index_triggers(&work, arena) ||
        !choose_groups(&work, arena))
        return false;
    find_mirrors(&work);
    for (uint32_t i = 0; i < source->line_count; i++)
        if (work.lines[i].count) plan_special(&work, i);
    for (uint32_t i = 0; i < source->group_count; i++) {
        const planned_polyobject *own = &plan->groups[i];
        plan->loses_motion |= !own->is_written;
        if (!own->is_written) continue;
        plan->rounds_motion |= plan->specials[own->start_line].special != 0;
        plan->specials[own->start_line] = (doom_line){
            .special = POLYOBJ_START_LINE, .args = {(int32_t)i + 1, (int32_t)own->mirror}};
    }
    return true;
}
