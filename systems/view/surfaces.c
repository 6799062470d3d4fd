// The surfaces that no longer look as they were loaded: animated, scrolled, switched or changed.
#include "builder.h"

#include <stoa/components/cycles.h>
#include <stoa/components/triggers.h>
#include <stoa/groups.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define TICS_A_SECOND 35

static uint64_t tics_in(const scene_builder *build, uint64_t ticks) {
    return ticks * TICS_A_SECOND / stoa_world_tick_rate(build->snapshots->current);
}

// The first frame that has not ended, or the count if all have.
static uint32_t frame_at(const stoa_texture_animation *frames, uint64_t tic) {
    uint32_t low = 0;
    for (uint32_t high = frames->frame_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (frames->ends[middle] <= tic)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static uint64_t length_of(const stoa_texture_animation *frames) {
    return frames->frame_count ? frames->ends[frames->frame_count - 1] : 0;
}

// After the level's own textures come as many again: what each becomes as a pressed switch. Then
// there is room for the three parts of each switch that is between its faces.
static bool choose_textures(scene_builder *build) {
    const stoa_map_art *art = &build->stage->art;
    const stoa_world *world = build->snapshots->current;
    size_t count = (size_t)stoa_level_texture_count(build->level) + 1;
    size_t switches = 0;
    if (art->switch_frames) stoa_read_all(world, stoa_switch, &switches);
    const stoa_texture **textures =
        stoa_arena_take(build->arena, 2 * count + 3 * switches, sizeof(void *));
    if (!textures) return false;
    for (size_t i = 0; i < count; i++) textures[i] = art->textures ? art->textures[i] : NULL;
    uint64_t tics = tics_in(build, stoa_world_tick(world));
    for (uint32_t i = 0; i < art->animation_count; i++) {
        const stoa_texture_animation *cycle = &art->animations[i];
        uint64_t step = cycle->ends ? frame_at(cycle, tics % cycle->ends[cycle->frame_count - 1])
                                    : tics / cycle->tics;
        textures[cycle->texture] = cycle->frames[(cycle->first_frame + step) % cycle->frame_count];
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

static bool transfer_light(scene_builder *build, stoa_sector **changed) {
    const stoa_map *map = build->stage->map;
    if (!map->light_transfer_count) return true;
    const stoa_sector_state *states = build->scene->space.sectors;
    build->sprite_light = stoa_arena_zeroed(build->arena, build->sector_count, sizeof(float));
    if (!build->sprite_light) return false;
    for (uint32_t i = 0; i < map->light_transfer_count; i++) {
        stoa_light_transfer transfer = map->light_transfers[i];
        if (transfer.sector >= build->sector_count || transfer.source >= build->sector_count)
            continue;
        float added = states[transfer.source].light - states[transfer.sector].light;
        build->sprite_light[transfer.sector] += added / 2;
        const stoa_sector *loaded = &stoa_level_sectors(build->level)[transfer.sector];
        if (added == (transfer.ceiling ? loaded->ceiling : loaded->floor).light) continue;
        stoa_plane *plane = plane_to_change(build, changed, transfer.sector, transfer.ceiling);
        if (!plane) return false;
        plane->light = added;
    }
    return true;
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
    return transfer_light(build, &changed);
}

// A scroll of the front of a line or, without one, a press of its switch.
typedef struct wall_change {
    uint32_t wall;
    scroll by;
    uint32_t press; // Among the world's switches.
} wall_change;

static int by_wall(const void *left, const void *right) {
    const wall_change *a = left, *b = right;
    return (a->wall > b->wall) - (a->wall < b->wall);
}

// The frames of its release fill the end of the time for which it is held. NULL between the two.
static const stoa_texture *frame_of_switch(const scene_builder *build, uint32_t press,
                                           uint32_t texture) {
    const stoa_world *world = build->snapshots->current;
    const stoa_switch_frames *frames = &build->stage->art.switch_frames[texture];
    size_t count;
    stoa_switch held = stoa_read_all(world, stoa_switch, &count)[press];
    uint64_t left = tics_in(build, held.ticks_left), release = length_of(&frames->releasing);
    uint32_t frame =
        frame_at(&frames->pressing, tics_in(build, stoa_world_tick(world) - held.pressed_at - 1));
    if (frame < frames->pressing.frame_count) return frames->pressing.frames[frame];
    if (!left || left > release) return NULL;
    return frames->releasing.frames[frame_at(&frames->releasing, release - left)];
}

// Returns the number that a texture has on a pressed switch.
static uint32_t press_part(const scene_builder *build, uint32_t press, uint32_t part,
                           uint32_t texture) {
    uint32_t count = stoa_level_texture_count(build->level) + 1;
    const stoa_map_art *art = &build->stage->art;
    if (texture >= count || !art->pressed || !art->pressed[texture]) return texture;
    const stoa_texture *frame = art->switch_frames ? frame_of_switch(build, press, texture) : NULL;
    if (!frame) return count + texture;
    uint32_t number = 2 * count + 3 * press + part;
    build->textures[number] = frame;
    return number;
}

static void apply(const scene_builder *build, const wall_change *change, stoa_wall_look *look) {
    stoa_wall_part *parts[] = {&look->upper, &look->middle, &look->lower};
    for (uint32_t i = 0; i < 3; i++) {
        stoa_wall_part *part = parts[i];
        if (change->by.trigger)
            shift(build, part->texture, &part->offset, change->by.x, change->by.y);
        else
            part->texture = press_part(build, change->press, i, part->texture);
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
        if (changes) changes[added] = (wall_change){others[i], change.by, change.press};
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
        changes[count++] = (wall_change){
            .wall = stoa_level_front_wall(build->level, switches[i].line), .press = (uint32_t)i};
    for (size_t i = 0; i < scroller_count; i++) {
        scroll by = scroll_of(build, &scrollers[i]);
        if (by.trigger && by.trigger->action.kind == STOA_DO_SCROLL_WALL)
            changes[count++] = (wall_change){
                .wall = stoa_level_front_wall(build->level, by.trigger->line), .by = by};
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
