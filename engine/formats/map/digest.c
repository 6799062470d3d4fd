// Users' saves hold these numbers, so a change here makes every saved level start again. A record
// is a sum over its numbered fields, in which a zero counts for nothing: a new field takes a new
// number, and leaves the digest of a map that does not use it as it was.
#include <stoa/barriers.h>
#include <stoa/digest.h>
#include <stoa/private/trigger.h>
#include <stoa/text.h>

#include <math.h>
#include <string.h>
#include <xxhash.h>

static uint64_t mix(uint64_t hash, uint64_t value) {
    return XXH3_64bits_withSeed(&value, sizeof value, hash);
}

static uint64_t field(uint64_t number, uint64_t value) {
    return value ? mix(number, value) : 0;
}

// Minus zero is zero.
static uint64_t bits_of(double value) {
    uint64_t bits = 0;
    if (value != 0) memcpy(&bits, &value, sizeof bits);
    return bits;
}

// Numbers each value by its place, so add new ones at the end. A double holds any of them exactly.
#define RECORD(...)                                                                                \
    record((const double[]){__VA_ARGS__}, sizeof(const double[]){__VA_ARGS__} / sizeof(double))

static uint64_t record(const double *values, size_t count) {
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++) sum += field(i, bits_of(values[i]));
    return sum;
}

static uint64_t not_zero(uint64_t hash) {
    return hash ? hash : 1;
}

uint64_t stoa_name_digest(uint64_t digest, const char *name) {
    for (const uint8_t *at = (const uint8_t *)name; at && *at; at++)
        digest = mix(digest, *at >= 'A' && *at <= 'Z' ? *at + 32u : *at);
    return not_zero(mix(digest, 0));
}

static uint64_t scalar_digest(const char *text) {
    const char *end;
    double number = stoa_read_number(text, &end);
    return end != text && !*end && isfinite(number) ? mix(1, bits_of(number))
                                                    : stoa_name_digest(0, text);
}

static uint64_t node_digest(const stoa_yaml_node *node, const char *left_out) {
    uint64_t hash = node->kind == STOA_YAML_SCALAR ? scalar_digest(node->text) : 0;
    for (uint32_t i = 0; i < node->count; i++) {
        const stoa_yaml_node *item = &node->items[i];
        if (node->kind != STOA_YAML_MAP)
            hash = mix(hash, node_digest(item, NULL));
        else if (!left_out || !stoa_same_name(item->key, left_out))
            hash += stoa_name_digest(node_digest(item, NULL), item->key);
    }
    return mix(hash, node->kind);
}

uint64_t stoa_yaml_digest_without(const stoa_yaml_node *node, const char *key) {
    return not_zero(node ? node_digest(node, key) : 0);
}

uint64_t stoa_yaml_digest(const stoa_yaml_node *node) {
    return stoa_yaml_digest_without(node, NULL);
}

static uint64_t plane_digest(const stoa_plane *plane) {
    return RECORD(plane->height, plane->intercept, plane->slope.x, plane->slope.y, plane->texture,
                  plane->sky);
}

static uint64_t sector_digest(const stoa_sector *sector) {
    uint64_t hash = mix(mix(RECORD(sector->light, sector->flags), plane_digest(&sector->floor)),
                        plane_digest(&sector->ceiling));
    return sector->group ? mix(hash, sector->group) : hash;
}

static uint64_t line_digest(const stoa_line_desc *line) {
    const uint32_t only_seen =
        STOA_WALL_REPEAT_MIDDLE | STOA_WALL_DISGUISED | STOA_WALL_UNMAPPED | STOA_WALL_MAPPED;
    return RECORD(line->start.x, line->start.y, line->end.x, line->end.y, line->front.sector,
                  line->two_sided, line->two_sided ? line->back.sector : 0,
                  line->flags & ~only_seen, line->portal, line->portal ? line->portal_line : 0,
                  line->portal ? line->portal_rise : 0, line->start_group, line->end_group);
}

static uint64_t thing_digest(const stoa_thing *thing) {
    uint64_t hash = RECORD(thing->kind, thing->number, thing->position.x, thing->position.y,
                           thing->height, thing->yaw, thing->sector, thing->skills, thing->flags,
                           thing->tag, thing->scale, thing->radius, thing->color.r, thing->color.g,
                           thing->color.b, thing->slab, thing->entrance);
    if (thing->label) hash = stoa_name_digest(hash, thing->label);
    return mix(stoa_name_digest(hash, thing->name), stoa_yaml_digest(thing->components));
}

static uint64_t trigger_digest(const stoa_trigger *trigger) {
    stoa_trigger_action action = stoa_trigger_action_in_full(trigger->action);
    uint64_t hash = mix(
        RECORD(trigger->line, trigger->when, trigger->who, trigger->repeats, trigger->keys,
               trigger->boss, trigger->target, trigger->first_step, trigger->step_count,
               trigger->shape, trigger->source, trigger->from_behind, trigger->not_by_players,
               trigger->not_by_monsters, trigger->from_both_sides, trigger->front_only,
               trigger->checks_height, trigger->by_missiles, trigger->by_objects,
               trigger->passes_use),
        RECORD(action.kind, action.goal, action.offset, action.direction, action.cycle,
               action.speed, action.wait, action.delay, action.crush, action.change, action.flags,
               action.scroll.x, action.scroll.y, action.other, action.shift.x, action.shift.y,
               action.angle, action.first_waypoint, action.waypoint_count, action.stretches,
               action.to_things, action.actor, action.level, action.entrance, action.ends_game));
    if (trigger->signal) hash = stoa_name_digest(hash, trigger->signal);
    if (trigger->call) hash = mix(hash, stoa_yaml_digest(trigger->call));
    return trigger->condition ? mix(hash, stoa_yaml_digest(trigger->condition)) : hash;
}

static uint64_t special_digest(const stoa_sector_special *special) {
    return RECORD(special->sector, special->tag, special->light, special->damage, special->secret,
                  special->ends_level, special->light_change, special->effects);
}

static uint64_t with_barriers(uint64_t hash, const stoa_level *level) {
    uint32_t count = 0;
    const stoa_barrier *barriers = level ? stoa_level_barriers(level, &count) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        const stoa_barrier *at = &barriers[i];
        hash = mix(hash, RECORD(at->centre.x, at->centre.y, at->axis.x, at->axis.y, at->half_length,
                                at->half_width, at->bottom, at->top, at->blocks_bodies,
                                at->blocks_shots));
    }
    return hash;
}

uint64_t stoa_map_digest(const stoa_map *map) {
    const stoa_level_desc *source = &map->source;
    uint64_t hash = RECORD(source->sector_count, source->line_count, map->thing_count,
                           map->trigger_count, map->special_count);
    for (uint32_t i = 0; i < source->sector_count; i++)
        hash = mix(hash, sector_digest(&source->sectors[i]));
    for (uint32_t i = 0; i < source->line_count; i++)
        hash = mix(hash, line_digest(&source->lines[i]));
    for (uint32_t i = 0; i < map->thing_count; i++) hash = mix(hash, thing_digest(&map->things[i]));
    for (uint32_t i = 0; i < map->trigger_count; i++)
        hash = mix(hash, trigger_digest(&map->triggers[i]));
    for (uint32_t i = 0; i < map->special_count; i++)
        hash = mix(hash, special_digest(&map->specials[i]));
    for (uint32_t i = 0; i < map->force_count; i++) {
        const stoa_sector_force *at = &map->forces[i];
        hash = mix(hash, RECORD(at->kind, at->sector, at->amount, at->radius, at->velocity.x,
                                at->velocity.y, at->point.x, at->point.y));
    }
    for (uint32_t i = 0; i < map->waypoint_count; i++) {
        const stoa_wall_waypoint *point = &map->waypoints[i];
        hash = mix(hash, RECORD(point->shift.x, point->shift.y, point->turn, point->wait));
    }
    for (uint32_t i = 0; i < source->group_count; i++) {
        const stoa_wall_group *group = &source->groups[i];
        hash = mix(hash, RECORD(group->sector, group->pivot.x, group->pivot.y, group->roams,
                                group->keeps_clear));
    }
    for (uint32_t i = 0; i < map->monitor_count; i++) {
        const stoa_map_monitor *at = &map->monitors[i];
        hash = mix(hash, RECORD(at->texture, at->screen, at->camera, at->size.x, at->size.y,
                                at->fov, at->pitch));
    }
    return not_zero(with_barriers(hash, map->level));
}
