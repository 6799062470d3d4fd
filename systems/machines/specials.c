// Indexes a map's triggers by line, and its sectors by tag.
#include "pieces.h"

#include <stoa/private/travel.h>

#include <stdlib.h>

static int by_key(const void *left, const void *right) {
    const pair *a = left, *b = right;
    if (a->key != b->key) return a->key < b->key ? -1 : 1;
    return (a->value > b->value) - (a->value < b->value);
}

pair_run stoa__sorted(pair *pairs, size_t count) {
    qsort(pairs, count, sizeof *pairs, by_key);
    return (pair_run){pairs, pairs + count};
}

static const pair *first_from(pair_run index, uint64_t key) {
    while (index.first < index.end) {
        const pair *middle = index.first + (index.end - index.first) / 2;
        if (middle->key < key)
            index.first = middle + 1;
        else
            index.end = middle;
    }
    return index.first;
}

pair_run stoa__look_up(pair_run index, uint32_t key) {
    return (pair_run){first_from(index, key), first_from(index, (uint64_t)key + 1)};
}

pair_run stoa__targets(const stoa_specials *specials, uint32_t trigger) {
    uint32_t tag = specials->map->triggers[trigger].target;
    const pair *untagged = &specials->untagged[trigger];
    return tag ? stoa__look_up(specials->by_tag, tag)
               : (pair_run){untagged, untagged + (untagged->value != STOA_NONE)};
}

static bool has_its_steps(const stoa_map *map, const stoa_trigger *trigger) {
    uint64_t end = (uint64_t)trigger->first_step + trigger->step_count;
    if (!trigger->step_count || end > map->trigger_count) return false;
    for (uint32_t i = trigger->first_step; trigger->action.kind == STOA_DO_SEQUENCE && i < end; i++)
        if (map->triggers[i].action.kind == STOA_DO_SEQUENCE) return false;
    return true;
}

static const char *fault_of(const stoa_map *map, const stoa_trigger *trigger) {
    const stoa_trigger_action *action = &trigger->action;
    bool has_line = trigger->line != STOA_NONE;
    if (has_line && trigger->line >= map->source.line_count) return "its line is not there";
    if ((uint32_t)action->kind > STOA_DO_THINGS ||
        (uint32_t)action->to_things > STOA_THINGS_TELEPORT)
        return "it has no known action";
    if (action->kind == STOA_DO_TRAVEL && !stoa_has_its_path(map, action))
        return "its waypoints are not there";
    if (trigger->shape > map->source.sector_count) return "its shape is not there";
    if (trigger->when & STOA_WHEN_SIGNALLED && !trigger->signal) return "it names no signal";
    if (action->kind == STOA_DO_CALL && !trigger->call) return "it has nothing to call";
    if ((action->kind == STOA_DO_SEQUENCE || trigger->when & STOA_WHEN_STEP) &&
        !has_its_steps(map, trigger))
        return "its steps are not there";
    if (!has_line && (action->kind == STOA_DO_LINE_TELEPORT || action->kind == STOA_DO_SCROLL_WALL))
        return "it needs a line";
    if (action->kind == STOA_DO_LINE_TELEPORT && action->other >= map->source.line_count)
        return "its other line is not there";
    if (action->kind == STOA_DO_LOCK && action->other >= map->trigger_count)
        return "the trigger that it locks is not there";
    if ((trigger->when & STOA_WHENS_OF_SECTORS && trigger->source >= map->source.sector_count) ||
        (trigger->when & STOA_WHENS_OF_THINGS && trigger->source >= map->thing_count))
        return "its source is not there";
    if (action->flags & STOA_DO_DRIVEN && action->other >= map->source.sector_count)
        return "the sector that drives it is not there";
    return NULL;
}

static bool check_map(const stoa_map *map, stoa_error *err) {
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        const char *fault = fault_of(map, &map->triggers[i]);
        if (fault)
            return stoa_fail(err, STOA_ERR_BAD_DATA, "%s: trigger %u: %s", map->name, i, fault);
    }
    for (uint32_t i = 0; i < map->special_count; i++)
        if (map->specials[i].sector >= map->source.sector_count)
            return stoa_fail(err, STOA_ERR_BAD_DATA, "%s: special %u: its sector is not there",
                             map->name, i);
    for (uint32_t i = 0; i < map->force_count; i++)
        if (map->forces[i].sector >= map->source.sector_count)
            return stoa_fail(err, STOA_ERR_BAD_DATA, "%s: force %u: its sector is not there",
                             map->name, i);
    return true;
}

static bool index_sources(stoa_specials *specials) {
    const stoa_map *map = specials->map;
    pair *sectors = stoa_arena_take(&specials->arena, map->trigger_count, sizeof(pair));
    pair *switches = stoa_arena_take(&specials->arena, map->trigger_count, sizeof(pair));
    pair *lights = stoa_arena_take(&specials->arena, map->trigger_count, sizeof(pair));
    pair *ends = stoa_arena_take(&specials->arena, map->trigger_count, sizeof(pair));
    if (!sectors || !switches || !lights || !ends) return false;
    size_t end_count = 0, sector_count = 0, switch_count = 0, light_count = 0;
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        const stoa_trigger *trigger = &map->triggers[i];
        if (trigger->when & STOA_WHENS_OF_SECTORS)
            sectors[sector_count++] = (pair){trigger->source, i};
        else if (trigger->when & STOA_WHENS_IN_THINGS_SECTOR)
            sectors[sector_count++] = (pair){map->things[trigger->source].sector, i};
        if (trigger->when & (STOA_WHEN_THING_USED | STOA_WHEN_THING_SHOT))
            switches[switch_count++] = (pair){trigger->source, i};
        if (trigger->when & STOA_WHEN_THING_ENDED) ends[end_count++] = (pair){trigger->source, i};
        if (stoa_is_driven_light(trigger)) lights[light_count++] = (pair){trigger->action.other, i};
    }
    specials->by_sector = stoa__sorted(sectors, sector_count);
    specials->by_switch = stoa__sorted(switches, switch_count);
    specials->by_ended_thing = stoa__sorted(ends, end_count);
    specials->driven_lights = stoa__sorted(lights, light_count);
    return true;
}

static bool index_tags(stoa_specials *specials) {
    const stoa_map *map = specials->map;
    pair *tags = stoa_arena_take(&specials->arena, map->special_count, sizeof *tags);
    pair *untagged = stoa_arena_take(&specials->arena, map->trigger_count, sizeof *untagged);
    if (!tags || !untagged) return false;
    for (uint32_t i = 0; i < map->special_count; i++)
        tags[i] = (pair){map->specials[i].tag, first_piece(map->level, map->specials[i].sector)};
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        uint32_t sector = stoa_untagged_target(map, &map->triggers[i]);
        untagged[i] = (pair){0, sector < specials->sector_count ? first_piece(map->level, sector)
                                                                : STOA_NONE};
    }
    for (uint32_t i = 0; i < map->special_count; i++) specials->effects |= map->specials[i].effects;
    specials->by_tag = stoa__sorted(tags, map->special_count);
    size_t kept = 0; // Several pieces may have the same tag.
    for (uint32_t i = 0; i < map->special_count; i++)
        if (!kept || by_key(&tags[kept - 1], &tags[i])) tags[kept++] = tags[i];
    specials->by_tag.end = tags + kept;
    specials->untagged = untagged;
    return true;
}

static bool index_groups(stoa_specials *specials) {
    uint32_t count;
    const stoa_wall_group *groups = stoa_level_groups(specials->level, &count);
    pair *controls = stoa_arena_take(&specials->arena, count, sizeof *controls);
    if (!controls) return false;
    for (uint32_t i = 0; i < count; i++) controls[i] = (pair){groups[i].sector, i + 1};
    specials->groups = stoa__sorted(controls, count);
    return true;
}

// `kinds` has a bit for each stoa_force_kind.
static bool index_forces(stoa_specials *specials, uint32_t kinds, pair_run *index) {
    const stoa_map *map = specials->map;
    pair *pairs = stoa_arena_take(&specials->arena, map->force_count, sizeof *pairs);
    if (!pairs) return false;
    size_t count = 0;
    for (uint32_t i = 0; i < map->force_count; i++)
        if (kinds >> map->forces[i].kind & 1)
            pairs[count++] = (pair){first_piece(map->level, map->forces[i].sector), i};
    *index = stoa__sorted(pairs, count);
    return true;
}

static bool index_lines(stoa_specials *specials) {
    const stoa_map *map = specials->map;
    uint32_t wall_count = stoa_level_wall_count(specials->level), count = 0;
    pair *lines = stoa_arena_take(&specials->arena, map->trigger_count, sizeof *lines);
    uint8_t *line_whens = stoa_arena_zeroed(&specials->arena, map->source.line_count, 1);
    uint8_t *wall_whens = stoa_arena_zeroed(&specials->arena, wall_count, 1);
    uint8_t *sector_whens = stoa_arena_zeroed(&specials->arena, specials->sector_count, 1);
    if (!lines || !line_whens || !wall_whens || !sector_whens) return false;
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        const stoa_trigger *trigger = &map->triggers[i];
        specials->whens |= trigger->when;
        specials->has_missile_lines |= trigger->by_missiles;
        specials->has_object_lines |= trigger->by_objects;
        if (!specials->first_call)
            specials->first_call = trigger->call ? trigger->call : trigger->condition;
        if (trigger->line == STOA_NONE) continue;
        lines[count++] = (pair){trigger->line, i};
        line_whens[trigger->line] |= (uint8_t)trigger->when;
    }
    for (uint32_t i = 0; i < wall_count; i++) {
        const stoa_wall *wall = &stoa_level_walls(specials->level)[i];
        if (wall->line != STOA_NONE) wall_whens[i] = line_whens[wall->line];
        sector_whens[wall->sector] |= wall_whens[i];
    }
    specials->by_line = stoa__sorted(lines, count);
    specials->wall_whens = wall_whens;
    specials->sector_whens = sector_whens;
    return true;
}

// Of several things, Doom takes the first in the first sector. With no skills, any will do.
static bool index_landings(stoa_specials *specials, uint32_t skills, uint32_t modes) {
    const stoa_map *map = specials->map;
    stoa_arena *arena = &specials->arena;
    pair *in_sectors = stoa_arena_take(arena, map->thing_count, sizeof(pair));
    pair *tagged = stoa_arena_take(arena, map->thing_count, sizeof(pair));
    pair *by_sector_tag = stoa_arena_take(arena, map->special_count, sizeof(pair));
    uint32_t *landings = stoa_arena_take(arena, map->trigger_count, sizeof *landings);
    if (!in_sectors || !tagged || !by_sector_tag || !landings) return false;
    size_t landing_count = 0, tagged_count = 0, count = 0;
    for (uint32_t i = 0; i < map->thing_count; i++) {
        const stoa_thing *thing = &map->things[i];
        if (thing->sector == STOA_NONE ||
            (skills && !(thing->skills & skills && thing->flags & modes)))
            continue;
        if (thing->kind == STOA_THING_LANDING)
            in_sectors[landing_count++] =
                (pair){thing->slab ? thing->slab - 1 : first_piece(map->level, thing->sector), i};
        if (thing->tag) tagged[tagged_count++] = (pair){thing->tag, i};
    }
    pair_run by_sector = stoa__sorted(in_sectors, landing_count),
             by_tag = stoa__sorted(tagged, tagged_count);
    for (const pair *tag = specials->by_tag.first; tag < specials->by_tag.end; tag++) {
        pair_run found = stoa__look_up(by_sector, tag->value);
        if (tag->key && found.first < found.end)
            by_sector_tag[count++] = (pair){tag->key, found.first->value};
    }
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        const stoa_trigger *trigger = &map->triggers[i];
        pair_run found = stoa__look_up(by_tag, trigger->action.other);
        if (found.first == found.end)
            found =
                stoa__look_up((pair_run){by_sector_tag, by_sector_tag + count}, trigger->target);
        landings[i] = found.first < found.end ? found.first->value : STOA_NONE;
    }
    specials->landings = landings;
    return true;
}

bool stoa_specials_choose_landings(stoa_specials *specials, uint32_t skill, uint32_t mode,
                                   stoa_error *err) {
    return index_landings(specials, 1u << (skill - 1), mode) || stoa_fail_memory(err);
}

// Each of a map's triggers could name a tag that every sector has.
static bool check_size(const stoa_specials *specials, stoa_error *err) {
    const stoa_map *map = specials->map;
    int64_t count = 0;
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        pair_run targets = stoa__targets(specials, i);
        if (starts_with_level(&map->triggers[i]) || is_scroller(&map->triggers[i]))
            count += targets.end - targets.first;
    }
    return count <= STOA_MAX_STARTING_MACHINES ||
           stoa_fail(err, STOA_ERR_LIMIT, "%s: more than %d sectors scroll or move from the start",
                     map->name, STOA_MAX_STARTING_MACHINES);
}

stoa_specials *stoa_specials_create(const stoa_map *map, const stoa_map_art *art, stoa_error *err) {
    if (!check_map(map, err)) return NULL;
    stoa_specials *specials = calloc(1, sizeof *specials);
    if (specials)
        *specials = (stoa_specials){map, art, map->level,
                                    .sector_count = stoa_level_sector_count(map->level)};
    bool indexed =
        specials && index_tags(specials) && index_groups(specials) && index_lines(specials) &&
        index_landings(specials, 0, 0) && index_sources(specials) &&
        index_forces(specials, 1 << STOA_FORCE_FRICTION, &specials->frictions) &&
        index_forces(specials, 1 << STOA_FORCE_WIND | 1 << STOA_FORCE_CURRENT, &specials->flows) &&
        index_forces(specials, 1 << STOA_FORCE_POINT, &specials->points);
    if (indexed ? check_size(specials, err) : stoa_fail_memory(err)) return specials;
    stoa_specials_destroy(specials);
    return NULL;
}

void stoa_specials_destroy(stoa_specials *specials) {
    if (!specials) return;
    stoa_arena_release(&specials->arena);
    free(specials);
}
