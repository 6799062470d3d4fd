// Makes a wall group of each shape that something moves, with its children.
#include "reading.h"

#include <stoa/private/trigger.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FAR (2.0f * STOA_LEVEL_MAX_COORDINATE)

bool stoa__note_frame(level_reader *reader, const level_item *item, const level_setting *setting,
                      uint32_t polygon) {
    const stoa_yaml_node *moves = stoa__item_value(item, "moves");
    if (!stoa__is_shape(item))
        return !moves || stoa_yaml_fail(moves, reader->err, "is only for a shape");
    shape_frame *frame = stoa__append(reader, &reader->frames, sizeof *frame);
    if (frame)
        *frame = (shape_frame){.polygon = polygon,
                               .end = reader->polygons.count,
                               .origin = {(float)setting->x, (float)setting->y},
                               .turn = setting->turn,
                               .item = item->maps[0],
                               .moves = moves,
                               .solid_tag = stoa__item_value(item, "actor")
                                                ? NULL
                                                : stoa_yaml_find(item->maps[0], "tag")};
    return frame != NULL;
}

static int by_polygon(const void *left, const void *right) {
    const shape_frame *a = left, *b = right;
    return (a->polygon > b->polygon) - (a->polygon < b->polygon);
}

static shape_frame *frame_of(const level_reader *reader, uint32_t polygon) {
    return reader->frames.count ? bsearch(&(shape_frame){.polygon = polygon}, reader->frames.items,
                                          reader->frames.count, sizeof(shape_frame), by_polygon)
                                : NULL;
}

static stoa_vec2 in_level_axes(const shape_frame *frame, stoa_vec2 way) {
    double x = way.x, y = way.y;
    stoa__turn_to_level(&(level_setting){.turn = frame->turn}, &x, &y);
    return (stoa_vec2){(float)x + 0.0f, (float)y + 0.0f};
}

static void turn_to_level(level_reader *reader, const shape_frame *frame,
                          stoa_trigger_action *action) {
    action->shift = in_level_axes(frame, action->shift);
    if (action->kind != STOA_DO_TRAVEL) return;
    stoa_wall_waypoint *path =
        (stoa_wall_waypoint *)reader->waypoints.items + action->first_waypoint;
    for (uint32_t i = 0; i < action->waypoint_count; i++)
        path[i].shift = in_level_axes(frame, path[i].shift);
    if (action->flags & STOA_DO_FACES_WAY) action->angle += (float)frame->turn;
}

// A trigger that names no tag is for one shape, and speaks in that shape's axes.
static bool aim_at_shape(level_reader *reader, pending_trigger *pending) {
    uint32_t polygon = pending->polygon;
    const stoa_yaml_node *place = pending->target_name ? pending->target_name : pending->node;
    if (pending->target_name && !stoa__find_shape(reader, pending->target_name, &polygon))
        return false;
    shape_frame *frame = frame_of(reader, polygon);
    if (!frame)
        return stoa_yaml_fail(place, reader->err, "%s",
                              pending->target_name ? "water moves only with its shape"
                                                   : "needs a `target`: the shape that is to move");
    frame->is_moved = true;
    turn_to_level(reader, frame, &pending->trigger.action);
    pending->target_name = NULL;
    pending->trigger.target = 0;
    pending->moved_tag = MOVED_SHAPE_TAG(polygon);
    return true;
}

static int by_value(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static bool find_moved_shapes(level_reader *reader) {
    pending_trigger *pending = reader->triggers.items;
    uint32_t *tags = stoa_arena_take(&reader->scratch, reader->triggers.count, sizeof *tags),
             count = 0;
    if (!tags) return stoa_fail_memory(reader->err);
    for (uint32_t i = 0; i < reader->triggers.count; i++) {
        if (!stoa_moves_walls(pending[i].trigger.action.kind)) continue;
        if (pending[i].trigger.target && !pending[i].target_name)
            tags[count++] = pending[i].trigger.target;
        else if (!aim_at_shape(reader, &pending[i]))
            return false;
    }
    qsort(tags, count, sizeof *tags, by_value);
    const stoa_sector_special *specials = reader->specials.items;
    for (uint32_t i = 0; i < reader->specials.count; i++) {
        shape_frame *frame = frame_of(reader, specials[i].sector);
        if (!frame || !bsearch(&specials[i].tag, tags, count, sizeof *tags, by_value)) continue;
        frame->is_moved = true;
        frame->tag = specials[i].tag;
    }
    return true;
}

// How far game code may drive it.
static bool read_bounds(level_reader *reader, const stoa_yaml_node *moves, stoa_wall_group *group) {
    const stoa_yaml_node *within = stoa_yaml_find(moves, "within"),
                         *turns = stoa_yaml_find(moves, "turns");
    float box[4] = {0}, range[2] = {0};
    if (!stoa_yaml_check_keys(moves, (const char *const[]){"within", "turns", NULL}, reader->err) ||
        !stoa_yaml_floats(within, box, 4, reader->err) ||
        !stoa_yaml_floats(turns, range, 2, reader->err))
        return false;
    if (!(box[0] >= -FAR && box[1] >= -FAR && box[0] <= box[2] && box[1] <= box[3] &&
          box[2] <= FAR && box[3] <= FAR))
        return stoa_yaml_fail(
            within, reader->err,
            "expected [west, south, east, north], each no more than its opposite and within %.0f",
            FAR);
    if (!(range[0] <= range[1] && isfinite(range[1] - range[0])))
        return stoa_yaml_fail(turns, reader->err, "expected [least, most]");
    group->shifts = (stoa_box){{box[0], box[1]}, {box[2], box[3]}};
    group->least_turn = range[0];
    group->most_turn = range[1];
    return true;
}

static bool make_group(level_reader *reader, const shape_frame *frame) {
    stoa_polygon *polygons = reader->polygons.items;
    if (polygons[frame->polygon].group)
        return stoa_yaml_fail(frame->item, reader->err,
                              "moves, and so cannot be a child of another shape that moves");
    stoa_wall_group *group = stoa__append(reader, &reader->groups, sizeof *group);
    if (!group) return false;
    group->pivot = frame->origin;
    group->roams = reader->roaming && reader->roaming[reader->groups.count - 1];
    for (uint32_t i = frame->polygon; i < frame->end; i++) polygons[i].group = reader->groups.count;
    return read_bounds(reader, frame->moves, group);
}

bool stoa__make_groups(level_reader *reader) {
    shape_frame *frames = reader->frames.items;
    if (frames) qsort(frames, reader->frames.count, sizeof *frames, by_polygon);
    if (!find_moved_shapes(reader)) return false;
    const stoa_polygon *polygons = reader->polygons.items;
    for (uint32_t i = 0; frames && i < reader->frames.count; i++) {
        frames[i].is_moved |= frames[i].moves != NULL;
        if (frames[i].is_moved && !make_group(reader, &frames[i])) return false;
        if (frames[i].solid_tag && !frames[i].tag && polygons[frames[i].polygon].solid)
            stoa_map_warn_at(reader->map, frames[i].solid_tag, "is not used by a solid");
    }
    return true;
}

// A group's control sector takes its shape's tag, and one that no file can give.
bool stoa__tag_groups(level_reader *reader) {
    stoa_map *map = reader->map;
    if (!reader->groups.count) return true;
    stoa_sector_special *all = stoa_arena_take(
        &map->arena, map->special_count + 2 * (size_t)reader->groups.count, sizeof *all);
    map->waypoint_count = reader->waypoints.count;
    map->waypoints = stoa_arena_copy(&map->arena, reader->waypoints.items, map->waypoint_count,
                                     sizeof *map->waypoints);
    if (!all || !map->waypoints) return stoa_fail_memory(reader->err);
    map->specials = memcpy(all, map->specials, map->special_count * sizeof *all);
    const shape_frame *frames = reader->frames.items;
    const stoa_wall_group *group = map->source.groups;
    for (uint32_t i = 0; i < reader->frames.count; i++) {
        if (!frames[i].is_moved) continue;
        stoa_sector_special special = {.sector = group++->sector, .tag = frames[i].tag};
        if (special.tag) all[map->special_count++] = special;
        special.tag = MOVED_SHAPE_TAG(frames[i].polygon);
        all[map->special_count++] = special;
    }
    return true;
}
