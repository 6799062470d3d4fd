#include "storeys.h"

#include <string.h>

// Map units. Planes that are closer than this all over a sector are one.
#define FLUSH 1e-3

static bool see_false_planes(scan_cache *cache, scan *whole, uint32_t control) {
    const view *from = whole->view;
    stoa_plane_id floor = {.sector = whole->sector},
                  ceiling = {.sector = whole->sector, .ceiling = true};
    stoa_plane_id false_floor = {.sector = control},
                  false_ceiling = {.sector = control, .ceiling = true};
    if (from->zone == BETWEEN_FALSE_PLANES) {
        whole->floor = stoa__scan_plane(cache, from, false_floor, floor);
        whole->ceiling = stoa__scan_plane(cache, from, false_ceiling, ceiling);
    } else if (from->zone == UNDER_FALSE_FLOOR) {
        bool has_sky = cache->sectors[control].ceiling.sky;
        whole->floor = stoa__scan_plane(cache, from, floor, false_floor);
        whole->ceiling =
            stoa__scan_plane(cache, from, false_floor, has_sky ? false_floor : false_ceiling);
    } else {
        bool has_sky = cache->sectors[control].floor.sky;
        whole->floor =
            stoa__scan_plane(cache, from, false_ceiling, has_sky ? false_ceiling : false_floor);
        whole->ceiling = stoa__scan_plane(cache, from, ceiling, false_ceiling);
    }
    if (from->zone != BETWEEN_FALSE_PLANES) whole->light_sector = control;
    return whole->floor.look && whole->ceiling.look;
}

static bool see_outline(scan_cache *cache, seen_slab *seen) {
    const stoa_slab *slab = seen->slab;
    stoa_vec2 *ends = stoa_arena_take(
        &cache->arena, 2 * ((size_t)slab->line_count + slab->hole_line_count), sizeof *ends);
    if (!ends) return false;
    stoa_pose_outline(cache->space, slab, ends);
    seen->outline = ends;
    seen->box = (stoa_box){ends[0], ends[0]};
    for (uint32_t i = 0; i < 2 * slab->line_count; i++)
        seen->box = (stoa_box){
            {LESSER(ends[i].x, seen->box.low.x), LESSER(ends[i].y, seen->box.low.y)},
            {GREATER(ends[i].x, seen->box.high.x), GREATER(ends[i].y, seen->box.high.y)}};
    return true;
}

static bool see_slab(scan_cache *cache, const view *from, const stoa_slab *slab, seen_slab *seen) {
    stoa_plane_id top = stoa_slab_top(slab), bottom = stoa_slab_bottom(slab);
    seen->slab = slab;
    seen->top = stoa__scan_plane(cache, from, top, top);
    seen->bottom = stoa__scan_plane(cache, from, bottom, bottom);
    seen->top.slab = seen->bottom.slab = seen;
    seen->outline = NULL;
    return seen->top.look && seen->bottom.look && (!slab->line_count || see_outline(cache, seen));
}

static bool is_opaque(const scan_cache *cache, const stoa_slab *slab) {
    return !(slab->flags & STOA_SLAB_INVISIBLE) && !(slab->translucency > 0) &&
           !has_masked_plane(cache->textures, &cache->sectors[slab->control]);
}

bool stoa__see_slabs(scan_cache *cache, scan *whole) {
    const stoa_sector *sector = &cache->sectors[whole->sector];
    const stoa_slab *slabs = stoa_level_slabs(cache->space.level, NULL) + sector->first_slab;
    const stoa_slab *falsely = stoa__false_planes_of(cache->space.level, whole->sector);
    seen_slab *seen = stoa_arena_take(&cache->arena, sector->slab_count, sizeof *seen);
    whole->storey = stoa_arena_take(&cache->arena, 1, sizeof *whole->storey);
    if (!seen || !whole->storey || (falsely && !see_false_planes(cache, whole, falsely->control)))
        return false;
    uint32_t count = 0;
    uint64_t roaming = 0;
    for (int opaque = 1; opaque >= (cache->light_reach > 0); opaque--) {
        for (const stoa_slab *slab = slabs; slab < slabs + sector->slab_count; slab++) {
            if (slab->flags & STOA_SLAB_FALSE_PLANES || is_opaque(cache, slab) != opaque) continue;
            if (!see_slab(cache, whole->view, slab, &seen[count])) return false;
            seen[count].is_opaque = opaque;
            seen[count].bit = 1ull << count;
            if (slab->line_count) roaming |= seen[count].bit;
            count++;
        }
    }
    *whole->storey =
        (storey){.whole = whole, .slabs = seen, .slab_count = count, .roaming = roaming};
    return true;
}

static double height_in_middle(const scan_plane *plane, stoa_box box) {
    return height_at(plane, ((double)box.low.x + box.high.x) / 2,
                     ((double)box.low.y + box.high.y) / 2);
}

// The most by which one plane is over another (`up` is 1) or under it (-1) within a box.
static double most_beyond(const scan_plane *one, const scan_plane *other, stoa_box box, double up) {
    double x = up * (one->look->slope.x - other->look->slope.x) > 0 ? box.high.x : box.low.x;
    double y = up * (one->look->slope.y - other->look->slope.y) > 0 ? box.high.y : box.low.y;
    return up * (height_at(one, x, y) - height_at(other, x, y));
}

// Keeps them in order of height at the eye. Of two that are flush, the first to come is kept.
static void add_bound(scan_plane *bounds, uint32_t *count, const scan_plane *added, stoa_box box,
                      double up) {
    for (uint32_t i = 0; i < *count; i++)
        if (most_beyond(added, &bounds[i], box, up) <= FLUSH) return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *count; i++)
        if (most_beyond(&bounds[i], added, box, up) > FLUSH) bounds[kept++] = bounds[i];
    *count = kept + 1;
    for (; kept && bounds[kept - 1].seen.height > added->seen.height; kept--)
        bounds[kept] = bounds[kept - 1];
    bounds[kept] = *added;
}

static bool find_bounds(scan_cache *cache, storey *made, stoa_box box) {
    scan_plane floors[STOA_MAX_SLABS_IN_SECTOR + 1], bounds[2 * STOA_MAX_SLABS_IN_SECTOR + 2];
    uint32_t floor_count = 1;
    floors[0] = made->whole->floor;
    bounds[0] = made->whole->ceiling;
    made->ceiling_count = 1;
    for (const seen_slab *slab = made->slabs; slab < made->slabs + made->slab_count; slab++) {
        bool is_over = made->over & slab->bit, is_under = made->under & slab->bit;
        if (!is_under)
            add_bound(floors, &floor_count, is_over ? &slab->top : &slab->bottom, box, 1);
        if (!is_over)
            add_bound(bounds, &made->ceiling_count, is_under ? &slab->bottom : &slab->top, box, -1);
    }
    memcpy(bounds + made->ceiling_count, floors, floor_count * sizeof *floors);
    made->bound_count = made->ceiling_count + floor_count;
    made->bounds = stoa_arena_copy(&cache->arena, bounds, made->bound_count, sizeof *bounds);
    return made->bounds;
}

static uint32_t light_sector_of(const storey *own, stoa_box box) {
    const stoa_slab *around = NULL, *above = NULL;
    double lowest = INFINITY;
    for (const seen_slab *slab = own->slabs; slab < own->slabs + own->slab_count; slab++) {
        if (is_inside(own, slab) && (!around || slab->slab < around)) around = slab->slab;
        double height = height_in_middle(&slab->bottom, box);
        if (!(own->under & ~own->over & slab->bit && slab->slab->flags & STOA_SLAB_LIGHTS_BELOW &&
              height < lowest))
            continue;
        lowest = height;
        above = slab->slab;
    }
    return around ? around->control : above ? above->control : own->whole->light_sector;
}

scan *stoa__storey(scan_cache *cache, scan *of, uint64_t over, uint64_t under) {
    scan *whole = of->storey->whole;
    for (scan *known = whole->storey->next; known; known = known->storey->next)
        if (known->storey->over == over && known->storey->under == under) return known;
    scan *made = stoa_arena_copy(&cache->arena, whole, 1, sizeof *made);
    storey *own = stoa_arena_copy(&cache->arena, whole->storey, 1, sizeof *own);
    if (!made || !own) return NULL;
    stoa_box box = stoa_sector_box(cache->space.level, whole->sector);
    own->over = over;
    own->under = under;
    made->storey = own;
    made->light_sector = light_sector_of(own, box);
    return find_bounds(cache, own, box) ? whole->storey->next = made : NULL;
}

scan *stoa__storey_at(scan_cache *cache, scan *whole, double x, double y, double z) {
    if (!whole || !whole->storey || cache->light_reach > 0) return whole;
    uint64_t over = 0, under = 0;
    const seen_slab *slabs = whole->storey->slabs;
    for (const seen_slab *slab = slabs; slab < slabs + whole->storey->slab_count; slab++)
        if (!is_over_point(slab, x, y)) {
            over |= slab->bit;
            under |= slab->bit;
        } else if (height_at(&slab->top, x, y) <= z) {
            over |= slab->bit;
        } else if (height_at(&slab->bottom, x, y) > z) {
            under |= slab->bit;
        }
    return stoa__storey(cache, whole, over, under);
}

scan *stoa__storey_past(scan_cache *cache, scan *from, const scan_plane *plane, bool is_floor) {
    uint64_t over = from->storey->over, under = from->storey->under, bit = plane->slab->bit;
    bool leaves = is_inside(from->storey, plane->slab) || plane->slab->slab->flags & STOA_SLAB_THIN;
    return stoa__storey(cache, from, leaves && !is_floor ? over | bit : over & ~bit,
                        leaves && is_floor ? under | bit : under & ~bit);
}
