// What the shapes of a YAML level do: their specials, and the triggers on them and on their edges.
#include "reading.h"
#include "yaml/triggers.h"

#include <stoa/private/trigger.h>

#include <stdlib.h>

enum {
    MAX_TRIGGERS = 1000000
};

static bool read_steps(level_reader *reader, pending_trigger *sequence);

// Unless it says otherwise, a trigger repeats, and is set off as its kind most often is.
// `sequence` is NULL unless it is a step.
static bool read_one(level_reader *reader, const stoa_yaml_node *node, uint32_t polygon,
                     uint32_t edge, const stoa_trigger *sequence) {
    if (reader->triggers.count == MAX_TRIGGERS)
        return stoa__fail_limit(reader, node, MAX_TRIGGERS, "triggers");
    pending_trigger *pending = stoa__append(reader, &reader->triggers, sizeof *pending);
    if (!pending) return false;
    *pending = (pending_trigger){.trigger = {.line = STOA_NONE, .repeats = true},
                                 .node = node,
                                 .polygon = polygon,
                                 .edge = edge};
    stoa_trigger *trigger = &pending->trigger;
    if (sequence) {
        trigger->repeats = sequence->repeats;
        trigger->first_step = sequence->first_step;
        trigger->step_count = sequence->step_count;
    }
    if (!stoa__read_level_trigger(reader, pending, sequence != NULL)) return false;
    if (!trigger->when)
        trigger->when = trigger->boss ? STOA_WHEN_SLAIN
                        : polygon == STOA_NONE || stoa_is_scroller(trigger->action.kind)
                            ? STOA_WHEN_STARTING
                        : trigger->action.kind == STOA_DO_TELEPORT ? STOA_WHEN_CROSSED
                                                                   : STOA_WHEN_USED;
    stoa__lint_trigger(reader->map, pending);
    return trigger->action.kind != STOA_DO_SEQUENCE || read_steps(reader, pending);
}

static bool read_steps(level_reader *reader, pending_trigger *sequence) {
    const stoa_yaml_node *steps = stoa_yaml_find(sequence->node, "steps");
    if (steps->kind != STOA_YAML_LIST || !steps->count)
        return stoa_yaml_fail(steps, reader->err, "expected a list of actions");
    sequence->trigger.first_step = reader->steps;
    sequence->trigger.step_count = steps->count;
    reader->steps += steps->count;
    pending_trigger whole = *sequence; // Reading a step may move it.
    for (uint32_t i = 0; i < steps->count; i++)
        if (!read_one(reader, &steps->items[i], whole.polygon, whole.edge, &whole.trigger))
            return false;
    return true;
}

bool stoa__is_on_lines(const pending_trigger *pending) {
    return pending->polygon != STOA_NONE && (pending->trigger.when < STOA_WHEN_STARTING ||
                                             pending->trigger.action.kind == STOA_DO_SCROLL_WALL);
}

bool stoa__read_triggers(level_reader *reader, const stoa_yaml_node *node, uint32_t polygon,
                         uint32_t edge) {
    if (!node || node->kind != STOA_YAML_LIST)
        return !node || read_one(reader, node, polygon, edge, NULL);
    for (uint32_t i = 0; i < node->count; i++)
        if (!read_one(reader, &node->items[i], polygon, edge, NULL)) return false;
    return true;
}

bool stoa__read_machines(level_reader *reader, const level_item *item, stoa_polygon *polygon) {
    stoa_error *err = reader->err;
    const stoa_yaml_node *trigger = stoa__item_value(item, "trigger");
    stoa_sector_special special = {.sector = reader->polygons.count - 1};
    int64_t tag = 0, damage = 0;
    uint32_t pattern = 0;
    polygon->faces_out = trigger;
    if (!stoa_yaml_bool(stoa__item_value(item, "faces_out"), &polygon->faces_out, err) ||
        !stoa__read_triggers(reader, trigger, special.sector, STOA_NONE) ||
        !stoa_yaml_integer(stoa__item_value(item, "tag"), 1, INT32_MAX, &tag, err) ||
        !stoa_yaml_integer(stoa__item_value(item, "damage"), 0, INT16_MAX, &damage, err) ||
        !stoa_yaml_bool(stoa__item_value(item, "secret"), &special.secret, err) ||
        !stoa_yaml_bool(stoa__item_value(item, "ends_level"), &special.ends_level, err) ||
        !stoa_yaml_choice(stoa__item_value(item, "light_pattern"), stoa__light_patterns, &pattern,
                          err))
        return false;
    if (!tag && !damage && !pattern && !special.secret && !special.ends_level) return true;
    special.tag = (uint32_t)tag;
    special.damage = (uint32_t)damage;
    special.light = pattern;
    stoa_sector_special *kept = stoa__append(reader, &reader->specials, sizeof *kept);
    if (kept) *kept = special;
    return kept != NULL;
}

static bool place_specials(level_reader *reader, const stoa_plan *plan) {
    stoa_map *map = reader->map;
    const stoa_sector_special *pending = reader->specials.items;
    map->specials = stoa_arena_take(&map->arena, reader->specials.count, sizeof *map->specials);
    if (!map->specials) return stoa_fail_memory(reader->err);
    for (uint32_t i = 0; i < reader->specials.count; i++) {
        stoa_sector_special special = pending[i];
        const stoa_polygon *shape = (const stoa_polygon *)reader->polygons.items + special.sector;
        special.sector = plan->sectors[special.sector];
        if (special.sector == STOA_NONE && !shape->solid && !shape->is_slab)
            stoa_map_warn(map, "%s: later shapes cover this one, so what it does is lost",
                          shape->name);
        if (special.sector == STOA_NONE) continue;
        map->specials[map->special_count++] = special;
        map->counts.secrets += special.secret;
    }
    return true;
}

// A side of a line, by the polygon that it borders.
typedef struct polygon_side {
    uint32_t polygon, line, edge;
    uint32_t side;
} polygon_side;

static int by_polygon(const void *left, const void *right) {
    const polygon_side *a = left, *b = right;
    if (a->polygon != b->polygon) return a->polygon < b->polygon ? -1 : 1;
    return (a->line > b->line) - (a->line < b->line);
}

typedef struct placer {
    level_reader *reader;
    const stoa_plan *plan;
    const polygon_side *sides, *end; // Sorted, from the present polygon on.
    growing placed;
} placer;

static bool put(placer *work, const pending_trigger *pending, stoa_trigger trigger) {
    if (work->placed.count == MAX_TRIGGERS)
        return stoa__fail_limit(work->reader, pending->node, MAX_TRIGGERS, "triggers");
    stoa_trigger *kept = stoa__append(work->reader, &work->placed, sizeof *kept);
    if (kept) *kept = trigger;
    return kept != NULL;
}

static bool place_trigger(placer *work, const pending_trigger *pending) {
    stoa_trigger trigger = pending->trigger;
    if (pending->moved_tag) trigger.target = pending->moved_tag;
    if (pending->polygon == STOA_NONE) return put(work, pending, trigger);
    if (!stoa__is_on_lines(pending)) {
        if (!trigger.target) trigger.action.other = work->plan->sectors[pending->polygon];
        return put(work, pending, trigger);
    }
    while (work->sides < work->end && work->sides->polygon < pending->polygon) work->sides++;
    uint32_t before = work->placed.count;
    uint32_t sector = work->plan->sectors[pending->polygon];
    const stoa_polygon *shape = (stoa_polygon *)work->reader->polygons.items + pending->polygon;
    // A solid stands in every storey. Only a switch on one edge of a fixed one belongs to the
    // lowest.
    bool has_storey = work->plan->level.slab_count &&
                      !(shape->solid && (pending->edge == STOA_NONE || shape->group));
    bool on_opening = false;
    for (const polygon_side *at = work->sides; at < work->end && at->polygon == pending->polygon;
         at++) {
        trigger.line = at->line;
        if (has_storey)
            trigger.shape =
                1 + (sector != STOA_NONE ? sector : work->plan->level.lines[at->line].front.sector);
        bool is_on = pending->edge == STOA_NONE ? at->side == 1 : at->edge == pending->edge;
        if (is_on && !put(work, pending, trigger)) return false;
        on_opening |= is_on && work->plan->level.lines[at->line].two_sided;
    }
    if (work->placed.count == before)
        stoa_map_warn(work->reader->map, "%s:%u: the trigger is on no wall or opening",
                      pending->node->file, pending->node->line);
    else if (!on_opening && !shape->is_slab)
        stoa__lint_walled_trigger(work->reader->map, pending);
    return true;
}

static int by_value(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static int by_sector(const void *left, const void *right) {
    const stoa_sector_special *a = left, *b = right;
    return a->sector != b->sector ? by_value(&a->sector, &b->sector) : by_value(&a->tag, &b->tag);
}

// Of one that the level has, or that a trigger gives.
static bool is_tag_of_things(const level_reader *reader, uint32_t tag) {
    const pending_thing *things = reader->things.items;
    const pending_trigger *triggers = reader->triggers.items;
    for (uint32_t i = 0; i < reader->things.count; i++)
        if (things[i].thing.tag == tag) return true;
    for (uint32_t i = 0; i < reader->triggers.count; i++)
        if (triggers[i].trigger.action.kind == STOA_DO_THINGS &&
            triggers[i].trigger.action.other == tag)
            return true;
    return false;
}

// A shape that a `target` names gets a tag of its own: one that the file does not use.
static bool resolve_targets(level_reader *reader) {
    const stoa_sector_special *specials = reader->specials.items;
    pending_trigger *pending = reader->triggers.items;
    uint32_t count = reader->specials.count, last = 0;
    uint32_t *tags = stoa_arena_take(&reader->scratch, count, sizeof *tags);
    uint32_t *given = stoa_arena_zeroed(&reader->scratch, reader->polygons.count, sizeof *given);
    if (!tags || !given) return stoa_fail_memory(reader->err);
    for (uint32_t i = 0; i < count; i++) tags[i] = specials[i].tag;
    qsort(tags, count, sizeof *tags, by_value);
    for (uint32_t i = 0, polygon; i < reader->triggers.count; i++) {
        uint32_t *target = &pending[i].trigger.target;
        if (pending[i].trigger.action.kind == STOA_DO_THINGS) {
            if (!*target || is_tag_of_things(reader, *target)) continue;
            return stoa_yaml_fail(stoa_yaml_find(pending[i].node, "target"), reader->err,
                                  "expected the `tag` of a thing");
        }
        if (!pending[i].target_name) {
            if (!*target || bsearch(target, tags, count, sizeof *tags, by_value)) continue;
            return stoa_yaml_fail(stoa_yaml_find(pending[i].node, "target"), reader->err,
                                  "no shape has this tag");
        }
        if (!stoa__find_shape(reader, pending[i].target_name, &polygon)) return false;
        if (!given[polygon]) {
            do last++;
            while (bsearch(&last, tags, count, sizeof *tags, by_value));
            stoa_sector_special *tag = stoa__append(reader, &reader->specials, sizeof *tag);
            if (!tag) return false;
            *tag = (stoa_sector_special){.sector = polygon, .tag = given[polygon] = last};
        }
        *target = given[polygon];
    }
    if (last) qsort(reader->specials.items, reader->specials.count, sizeof *specials, by_sector);
    return true;
}

// A line between two pieces of one polygon is not on its outline.
static size_t list_sides(const stoa_plan *plan, polygon_side *sides) {
    size_t count = 0;
    for (uint32_t line = 0; line < plan->level.line_count; line++) {
        const stoa_line_origin *origin = &plan->origins[line];
        for (uint32_t side = 0; side < 2 && origin->polygons[0] != origin->polygons[1]; side++)
            sides[count++] =
                (polygon_side){origin->polygons[side], line, origin->edges[side], side};
    }
    for (uint32_t i = 0; i < plan->slab_line_count; i++) {
        const stoa_slab_line *at = &plan->slab_lines[i];
        sides[count++] = (polygon_side){at->polygon, at->line, at->edge, at->side};
    }
    qsort(sides, count, sizeof *sides, by_polygon);
    return count;
}

bool stoa__place_machines(level_reader *reader, const stoa_plan *plan) {
    size_t side_count =
        reader->triggers.count ? 2 * (size_t)plan->level.line_count + plan->slab_line_count : 0;
    polygon_side *sides = stoa_arena_take(&reader->scratch, side_count, sizeof *sides);
    if (!sides) return stoa_fail_memory(reader->err);
    if (!resolve_targets(reader) || !place_specials(reader, plan) ||
        !stoa__place_forces(reader, plan))
        return false;
    if (side_count) side_count = list_sides(plan, sides);

    placer work = {reader, plan, sides, .end = sides + side_count};
    const pending_trigger *pending = reader->triggers.items;
    for (int steps = 1; steps >= 0; steps--)
        for (uint32_t i = 0; i < reader->triggers.count; i++)
            if ((pending[i].trigger.when == STOA_WHEN_STEP) == steps &&
                !place_trigger(&work, &pending[i]))
                return false;
    stoa_map *map = reader->map;
    map->trigger_count = work.placed.count;
    map->triggers =
        stoa_arena_copy(&map->arena, work.placed.items, work.placed.count, sizeof *map->triggers);
    return map->triggers || stoa_fail_memory(reader->err);
}
