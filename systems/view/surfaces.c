// The surfaces that no longer look as they were loaded: animated, scrolled, switched or changed.
#include "builder.h"

#include <stoa/components/cycles.h>
#include <stoa/components/triggers.h>
#include <stoa/groups.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define TICS_A_SECOND 35

// After the level's own textures come as many again: what each becomes as a pressed switch.
static bool choose_textures(scene_builder *build) {
    const stoa_map_art *art = &build->stage->art;
    const stoa_world *world = build->snapshots->current;
    size_t count = (size_t)stoa_level_texture_count(build->level) + 1;
    const stoa_texture **textures = stoa_arena_take(build->arena, 2 * count, sizeof(void *));
    if (!textures) return false;
    for (size_t i = 0; i < count; i++) textures[i] = art->textures ? art->textures[i] : NULL;
    uint64_t tics = stoa_world_tick(world) * TICS_A_SECOND / stoa_world_tick_rate(world);
    for (uint32_t i = 0; i < art->animation_count; i++) {
        const stoa_texture_animation *cycle = &art->animations[i];
        textures[cycle->texture] =
            cycle->frames[(cycle->first_frame + tics / cycle->tics) % cycle->frame_count];
    }
    for (size_t i = 0; i < count; i++)
        textures[count + i] = art->pressed && art->pressed[i] ? art->pressed[i] : textures[i];
    build->scene->textures = build->textures = textures;
    return true;
}

typedef struct scroll {
    const stoa_trigger *trigger; // NULL for a scroller of another map.
    double x, y;
} scroll;

static scroll scroll_of(const scene_builder *build, const stoa_scroller *scroller) {
    const stoa_map *map = build->stage->map;
    double lag = lag_of(build->snapshots);
    return (scroll){
        scroller->trigger < map->trigger_count ? &map->triggers[scroller->trigger] : NULL,
        scroller->offset[0] - lag * scroller->step.x, scroller->offset[1] - lag * scroller->step.y};
}

void stoa__scroll_of_line(const scene_builder *build, uint32_t line, double *x, double *y) {
    size_t count;
    const stoa_scroller *scrollers =
        stoa_read_all(build->snapshots->current, stoa_scroller, &count);
    for (size_t i = 0; i < count; i++) {
        scroll by = scroll_of(build, &scrollers[i]);
        if (!by.trigger || by.trigger->line != line ||
            by.trigger->action.kind != STOA_DO_SCROLL_WALL)
            continue;
        *x += by.x;
        *y += by.y;
    }
}

// Whole repeats are dropped, so that a float stays exact however long the level has run.
static void shift(const scene_builder *build, uint32_t texture, stoa_vec2 *offset, double u,
                  double v) {
    if (!texture) return;
    stoa_vec2 size = build->scene->textures[texture]->size;
    offset->x += (float)fmod(u, size.x);
    offset->y += (float)fmod(v, size.y);
}

static stoa_plane *plane_to_change(scene_builder *build, stoa_sector **sectors, uint32_t sector,
                                   bool ceiling) {
    if (!*sectors)
        build->scene->changed_sectors = *sectors = stoa_arena_copy(
            build->arena, stoa_level_sectors(build->level), build->sector_count, sizeof **sectors);
    if (!*sectors) return NULL;
    return ceiling ? &(*sectors)[sector].ceiling : &(*sectors)[sector].floor;
}

static bool change_planes(scene_builder *build) {
    const stoa_sector *loaded = stoa_level_sectors(build->level);
    stoa_sector *changed = NULL;
    size_t count;
    const stoa_sector_look *looks =
        stoa_read_all(build->snapshots->current, stoa_sector_look, &count);
    for (uint32_t i = 0; i < count && i < build->sector_count; i++) {
        for (int ceiling = 0; ceiling < 2; ceiling++) {
            uint32_t texture = looks[i].textures[ceiling];
            if (texture == (ceiling ? loaded[i].ceiling : loaded[i].floor).texture ||
                texture > stoa_level_texture_count(build->level))
                continue;
            stoa_plane *plane = plane_to_change(build, &changed, i, ceiling);
            if (!plane) return false;
            plane->texture = texture;
        }
    }
    const stoa_scroller *scrollers =
        stoa_read_all(build->snapshots->current, stoa_scroller, &count);
    for (size_t i = 0; i < count; i++) {
        scroll by = scroll_of(build, &scrollers[i]);
        if (!by.trigger || scrollers[i].sector >= build->sector_count ||
            by.trigger->action.kind == STOA_DO_CARRY)
            continue;
        stoa_plane *plane = plane_to_change(build, &changed, scrollers[i].sector,
                                            by.trigger->action.kind == STOA_DO_SCROLL_CEILING);
        if (!plane) return false;
        shift(build, plane->texture, &plane->offset,
              -by.x * plane->u_axis.x - by.y * plane->u_axis.y,
              -by.x * plane->v_axis.x - by.y * plane->v_axis.y);
    }
    return true;
}

// A scroll of the front of a line or, without one, a press of its switch.
typedef struct wall_change {
    uint32_t wall;
    scroll by;
} wall_change;

static int by_wall(const void *left, const void *right) {
    const wall_change *a = left, *b = right;
    return (a->wall > b->wall) - (a->wall < b->wall);
}

static void apply(const scene_builder *build, const wall_change *change, stoa_wall_look *look) {
    uint32_t count = stoa_level_texture_count(build->level);
    const stoa_texture *const *pressed = build->stage->art.pressed;
    stoa_wall_part *parts[] = {&look->upper, &look->middle, &look->lower};
    for (int i = 0; i < 3; i++) {
        stoa_wall_part *part = parts[i];
        if (change->by.trigger)
            shift(build, part->texture, &part->offset, change->by.x, change->by.y);
        else if (part->texture <= count && pressed && pressed[part->texture])
            part->texture += count + 1;
    }
}

// A wall that roams shows in each sector as a copy. With no `changes`, this only counts.
static size_t add_copies(const stoa_level *level, wall_change change, wall_change *changes) {
    uint32_t group =
        change.wall == STOA_NONE ? 0 : stoa_level_wall_group(level, change.wall, false);
    uint32_t count = 0;
    const uint32_t *others = group ? stoa_level_group_walls(level, group, &count) : NULL;
    const stoa_wall *walls = stoa_level_walls(level);
    size_t added = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (others[i] == change.wall || walls[others[i]].line != walls[change.wall].line ||
            !stoa_is_front_wall(level, others[i]))
            continue;
        if (changes) changes[added] = (wall_change){others[i], change.by};
        added++;
    }
    return added;
}

static wall_change *with_copies(scene_builder *build, wall_change *changes, size_t *count) {
    size_t own = *count, all = own;
    for (size_t i = 0; i < own; i++) all += add_copies(build->level, changes[i], NULL);
    if (all == own) return changes;
    wall_change *more = stoa_arena_take(build->arena, all, sizeof *more);
    if (more) memcpy(more, changes, own * sizeof *more);
    for (size_t i = 0; more && i < own; i++)
        *count += add_copies(build->level, more[i], more + *count);
    return more;
}

static bool change_walls(scene_builder *build) {
    size_t switch_count, scroller_count, count = 0;
    const stoa_switch *switches =
        stoa_read_all(build->snapshots->current, stoa_switch, &switch_count);
    const stoa_scroller *scrollers =
        stoa_read_all(build->snapshots->current, stoa_scroller, &scroller_count);
    size_t most = switch_count + scroller_count;
    wall_change *changes = stoa_arena_take(build->arena, most, sizeof *changes);
    if (!changes) return false;
    for (size_t i = 0; i < switch_count; i++)
        changes[count++] =
            (wall_change){.wall = stoa_level_front_wall(build->level, switches[i].line)};
    for (size_t i = 0; i < scroller_count; i++) {
        scroll by = scroll_of(build, &scrollers[i]);
        if (by.trigger && by.trigger->action.kind == STOA_DO_SCROLL_WALL)
            changes[count++] =
                (wall_change){stoa_level_front_wall(build->level, by.trigger->line), by};
    }
    changes = with_copies(build, changes, &count);
    stoa_scene_wall *walls = stoa_arena_take(build->arena, count, sizeof *walls);
    if (!changes || !walls) return false;
    qsort(changes, count, sizeof *changes, by_wall);
    uint32_t used = 0;
    for (size_t i = 0; i < count && changes[i].wall != STOA_NONE; i++) {
        uint32_t wall = changes[i].wall;
        if (!used || walls[used - 1].wall != wall)
            walls[used++] = (stoa_scene_wall){wall, stoa_level_wall_looks(build->level)[wall]};
        apply(build, &changes[i], &walls[used - 1].look);
    }
    build->scene->changed_walls = walls;
    build->scene->changed_wall_count = used;
    return true;
}

bool stoa__gather_surfaces(scene_builder *build) {
    return choose_textures(build) && change_planes(build) && change_walls(build);
}
