#include "storeys.h"

#include <stdlib.h>

bool stoa__scans_begin(scan_cache *cache, const stoa_scene *scene, const stoa_sector *sectors,
                       ray_fan fan) {
    for (scan *old = cache->latest; old; old = old->made_before)
        cache->by_sector[old->sector] = NULL;
    cache->latest = NULL;
    stoa_arena_reset(&cache->arena);
    cache->space = scene->space;
    cache->textures = scene->textures;
    cache->sectors = sectors;
    cache->ray_fan = fan;
    uint32_t count = stoa_level_sector_count(scene->space.level);
    if (count <= cache->sector_capacity) return true;
    free(cache->by_sector);
    cache->by_sector = calloc(count, sizeof(scan *));
    cache->sector_capacity = cache->by_sector ? count : 0;
    return cache->by_sector;
}

void stoa__scans_release(scan_cache *cache) {
    stoa_arena_release(&cache->arena);
    free(cache->by_sector);
}

bool stoa__see_wall(const ray_fan *fan, view_point left, view_point right, seen_wall *seen) {
    double turn = left.side * right.depth - left.depth * right.side;
    if (!(turn < 0) || (left.depth <= 0 && right.depth <= 0)) return false;
    seen->x0 = left.depth > 0 ? column_from(fan, left.side / left.depth) : 0;
    seen->x1 = right.depth > 0 ? column_from(fan, right.side / right.depth) : fan->width;
    seen->inv_depth = (linear){(left.side - right.side) / turn, (right.depth - left.depth) / turn};
    return true;
}

wall_list stoa__walls_in_reach(scan_cache *cache, const view *from, uint32_t index) {
    const stoa_sector *sector = &stoa_level_sectors(cache->space.level)[index];
    uint32_t *found = cache->light_reach > 0
                          ? stoa_arena_take(&cache->arena, sector->wall_count, sizeof *found)
                          : NULL;
    if (!found) return (wall_list){sector->first_wall, sector->wall_count, NULL};
    float x = (float)from->x, y = (float)from->y, reach = cache->light_reach;
    stoa_box box = {{x - reach, y - reach}, {x + reach, y + reach}};
    return (wall_list){.indices = found,
                       .count = stoa_sector_find_walls(cache->space.level, index, &box, STOA_NONE,
                                                       found, sector->wall_count)};
}

// Goes round the sector from left to right, which a mirror reverses.
static uint32_t see_walls(const scan_cache *cache, const scan *of, wall_list all, seen_wall *seen) {
    const stoa_wall *walls = stoa_level_walls(cache->space.level);
    bool mirrored = is_mirrored(of->view);
    uint32_t count = 0;
    for (uint32_t i = 0; i < all.count; i++) {
        uint32_t index = wall_in_list(all, mirrored ? all.count - 1 - i : i);
        stoa_wall posed;
        const stoa_wall *wall = stoa_pose_wall(cache->space, walls, index, &posed);
        view_point start = view_place(of->view, wall->start.x, wall->start.y);
        view_point end = view_place(of->view, wall->end.x, wall->end.y);
        if (stoa__see_wall(&cache->ray_fan, mirrored ? end : start, mirrored ? start : end,
                           &seen[count]) &&
            seen[count].x0 < seen[count].x1)
            seen[count++].index = index;
    }
    return count;
}

static uint32_t gather_bunches(const ray_fan *fan, const seen_wall *walls, uint32_t count,
                               bunch *bunches) {
    uint32_t made = 0;
    for (const seen_wall *wall = walls; wall < walls + count; wall++) {
        if (!made || bunches[made - 1].x1 != wall->x0)
            bunches[made++] = (bunch){.x0 = wall->x0, .walls = wall};
        bunch *open = &bunches[made - 1];
        uint32_t near_end = wall->inv_depth.rate > 0 ? wall->x1 - 1 : wall->x0;
        double nearest = linear_at(wall->inv_depth, fan->asides[near_end]);
        open->x1 = wall->x1;
        open->nearest = GREATER(nearest, open->nearest);
    }
    return made;
}

static int nearest_first(const void *one, const void *other) {
    const bunch *a = one, *b = other;
    if (a->nearest != b->nearest) return a->nearest > b->nearest ? -1 : 1;
    return a->walls < b->walls ? -1 : 1;
}

static const stoa_plane *plane_of(const scan_cache *cache, stoa_plane_id id) {
    return id.ceiling ? &cache->sectors[id.sector].ceiling : &cache->sectors[id.sector].floor;
}

static const stoa_plane *compose(scan_cache *cache, stoa_plane_id height, stoa_plane_id texture) {
    stoa_plane made =
        stoa_space_plane(cache->space, texture.sector, texture.ceiling, plane_of(cache, texture));
    stoa_plane shape =
        stoa_space_plane(cache->space, height.sector, height.ceiling, plane_of(cache, height));
    made.slope = shape.slope;
    made.intercept = shape.intercept;
    made.portal = shape.portal;
    return stoa_arena_copy(&cache->arena, &made, 1, sizeof made);
}

scan_plane stoa__scan_plane(scan_cache *cache, const view *from, stoa_plane_id height,
                            stoa_plane_id texture) {
    const stoa_plane *look = plane_of(cache, texture);
    if (look != plane_of(cache, height) || cache->sectors[height.sector].group)
        look = compose(cache, height, texture);
    if (!look) return (scan_plane){0};
    const stoa_sector_state *state = &cache->space.sectors[height.sector];
    float now = height.ceiling ? state->ceiling : state->floor;
    return (scan_plane){see_plane(from, look, now), look, now, height.sector, NULL};
}

static scan *make_scan(scan_cache *cache, view *from, uint32_t index) {
    const stoa_sector *sector = &stoa_level_sectors(cache->space.level)[index];
    stoa_plane_id floor = {.sector = index}, ceiling = {.sector = index, .ceiling = true};
    scan *made = stoa_arena_take(&cache->arena, 1, sizeof *made);
    wall_list all = stoa__walls_in_reach(cache, from, index);
    seen_wall *walls = stoa_arena_take(&cache->arena, all.count, sizeof *walls);
    if (!made || !walls) return NULL;
    *made = (scan){.view = from,
                   .sector = index,
                   .light_sector = index,
                   .floor = stoa__scan_plane(cache, from, floor, floor),
                   .ceiling = stoa__scan_plane(cache, from, ceiling, ceiling),
                   .next_of_sector = cache->by_sector[index],
                   .made_before = cache->latest};
    uint32_t count = see_walls(cache, made, all, walls);
    bunch *bunches = stoa_arena_take(&cache->arena, count, sizeof *bunches);
    if (!bunches || !made->floor.look || !made->ceiling.look) return NULL;
    made->bunches = bunches;
    made->bunch_count = gather_bunches(&cache->ray_fan, walls, count, bunches);
    if (made->bunch_count > 1) qsort(bunches, made->bunch_count, sizeof *bunches, nearest_first);
    if (stoa_is_stacked(sector) && !stoa__see_slabs(cache, made)) return NULL;
    return cache->by_sector[index] = cache->latest = made;
}

scan *stoa__scan(scan_cache *cache, view *from, uint32_t sector) {
    for (scan *known = cache->by_sector[sector]; known; known = known->next_of_sector)
        if (known->view == from) return known;
    return make_scan(cache, from, sector);
}
