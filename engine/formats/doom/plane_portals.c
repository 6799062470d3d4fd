// Floor and ceiling portals. A pair of lines gives each its shift: one by the sectors that show it,
// and one at the same place beyond. Those with the same shift are the two sides of one portal.
#include "doom/storeys.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_PORTALS = 4096,
    ON_BOTH = 2,
};

// Map units by which the shifts of a portal's two sides may differ.
#define SAME_SHIFT 0.01f

typedef struct portal_line {
    storey_special special;
    uint32_t line;
} portal_line;

typedef struct portal_maker {
    doom_map *doom;
    STOA_ARRAY(portal_line) lines;
    stoa_plane_portal *portals;
    uint32_t *exported_numbers; // One for each.
    uint32_t portal_count;
} portal_maker;

static stoa_plane *plane_of(stoa_sector *sector, bool ceiling) {
    return ceiling ? &sector->ceiling : &sector->floor;
}

static bool names_plane(int32_t planes, bool ceiling) {
    return planes >= ON_BOTH || planes == (ceiling ? ON_CEILING : ON_FLOOR);
}

// Brings the two lines of a pair together, with the near one first.
static int by_arguments(const void *left, const void *right) {
    const portal_line *a = left, *b = right;
    for (int i = 0; i < 4; i++)
        if (a->special.args[i] != b->special.args[i])
            return a->special.args[i] < b->special.args[i] ? -1 : 1;
    return (a->line > b->line) - (a->line < b->line);
}

// From 1, or 0 if there are too many.
static uint32_t number_portal(portal_maker *maker, stoa_plane_portal wanted, uint32_t exported) {
    for (uint32_t i = 0; i < maker->portal_count; i++) {
        const stoa_plane_portal *known = &maker->portals[i];
        if (maker->exported_numbers[i] == exported && known->is_solid == wanted.is_solid &&
            fabsf(known->shift.x - wanted.shift.x) <= SAME_SHIFT &&
            fabsf(known->shift.y - wanted.shift.y) <= SAME_SHIFT &&
            known->shift.z == wanted.shift.z)
            return i + 1;
    }
    if (maker->portal_count == MAX_PORTALS) {
        stoa_map_warn(maker->doom->map, "floor and ceiling portals after the first %d are left out",
                      MAX_PORTALS);
        return 0;
    }
    maker->portals[maker->portal_count] = wanted;
    maker->exported_numbers[maker->portal_count] = exported;
    return ++maker->portal_count;
}

static void open_plane(doom_map *doom, uint32_t sector, bool ceiling, uint32_t portal,
                       float opacity) {
    const doom_sector *record = &doom->sectors.items[sector];
    const doom_plane *keys = ceiling ? &record->ceiling : &record->floor;
    stoa_plane *plane = plane_of(&doom->made_sectors[sector], ceiling);
    if (plane->portal || keys->flags & SURFACE_PORTAL_DISABLED) return;
    plane->portal = portal;
    plane->opacity = keys->flags & SURFACE_PORTAL_UNSEEN
                         ? 1
                         : fminf(fmaxf(keys->alpha != 1 ? keys->alpha : opacity, 0), 1);
}

static void open_pair(portal_maker *maker, const portal_line *near, const portal_line *far) {
    doom_map *doom = maker->doom;
    const stoa_line_desc *from = &doom->made_lines[near->line], *to = &doom->made_lines[far->line];
    stoa_vec3 shift = {(float)(((double)to->start.x + to->end.x - from->start.x - from->end.x) / 2),
                       (float)(((double)to->start.y + to->end.y - from->start.y - from->end.y) / 2),
                       doom->lines.items[near->line].portal_rise};
    const int32_t *args = near->special.args;
    for (int ceiling = 0; ceiling < 2; ceiling++) {
        if (!names_plane(args[2], ceiling)) continue;
        stoa_vec3 down = ceiling ? (stoa_vec3){0 - shift.x, 0 - shift.y, 0 - shift.z} : shift;
        uint32_t portal = number_portal(
            maker, (stoa_plane_portal){.shift = down, .is_solid = args[1] != PLANE_PORTAL_LINKED},
            doom->lines.items[near->line].portal_number);
        const tagged *at, *end;
        for (stoa__tag_range(doom, &doom->sector_tags, args[0], &at, &end); portal && at != end;
             at++)
            open_plane(doom, at->index, ceiling, portal, (float)args[4] / 255);
    }
}

static void open_pairs(portal_maker *maker) {
    const portal_line *lines = maker->lines.items;
    for (uint32_t i = 0, end; i < maker->lines.count; i = end) {
        const portal_line *far = NULL;
        for (end = i; end < maker->lines.count &&
                      !memcmp(lines[end].special.args, lines[i].special.args, 3 * sizeof(int32_t));
             end++)
            if (!far && lines[end].special.args[3] == 1) far = &lines[end];
        if (lines[i].special.args[1] == PLANE_PORTAL_COPY) continue;
        if (far && lines[i].special.args[3] == 0)
            open_pair(maker, &lines[i], far);
        else
            stoa_map_warn(
                maker->doom->map,
                "line %u sets a floor or ceiling portal, but no line marks its other side",
                lines[i].line);
    }
}

// To the tagged sectors or, with no tag, to the line's own.
static void copy_portal(doom_map *doom, const portal_line *line, bool ceiling) {
    const int32_t *args = line->special.args;
    const tagged *at, *end, own = {.index = doom->made_lines[line->line].front.sector};
    stoa__tag_range(doom, &doom->sector_tags, args[3], &at, &end);
    while (at != end && !plane_of(&doom->made_sectors[at->index], ceiling)->portal) at++;
    if (at == end) return;
    stoa_plane model = *plane_of(&doom->made_sectors[at->index], ceiling);
    at = &own, end = &own + 1;
    if (args[0]) stoa__tag_range(doom, &doom->sector_tags, args[0], &at, &end);
    for (; at != end; at++) open_plane(doom, at->index, ceiling, model.portal, model.opacity);
}

static void widen(stoa_box *box, stoa_box other) {
    *box = (stoa_box){{fminf(box->low.x, other.low.x), fminf(box->low.y, other.low.y)},
                      {fmaxf(box->high.x, other.high.x), fmaxf(box->high.y, other.high.y)}};
}

static stoa_box *empty_boxes(doom_map *doom, size_t count) {
    stoa_box *boxes = stoa_arena_take(&doom->scratch, count, sizeof *boxes);
    for (size_t i = 0; boxes && i < count; i++)
        boxes[i] = (stoa_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    return boxes;
}

static stoa_box *measure_sectors(doom_map *doom) {
    stoa_box *boxes = empty_boxes(doom, doom->sectors.count);
    for (uint32_t i = 0; boxes && i < doom->lines.count; i++) {
        const stoa_line_desc *line = &doom->made_lines[i];
        if (doom->lines.items[i].flags & LINE_ONLY_CONTROLS) continue;
        for (int side = 0; side <= line->two_sided; side++) {
            stoa_box *box = &boxes[side ? line->back.sector : line->front.sector];
            widen(box, (stoa_box){line->start, line->start});
            widen(box, (stoa_box){line->end, line->end});
        }
    }
    return boxes;
}

// A portal that is only seen through may have been given to one side alone, but the sectors beyond
// must name it too. From there they look as they did.
static bool open_far_sides(portal_maker *maker) {
    doom_map *doom = maker->doom;
    stoa_box *sectors = measure_sectors(doom),
             *sides = empty_boxes(doom, 2 * (size_t)maker->portal_count);
    if (!sectors || !sides) return stoa_fail_memory(doom->err);
    for (uint32_t i = 0; i < 2 * doom->sectors.count; i++) {
        uint32_t portal = plane_of(&doom->made_sectors[i / 2], i % 2)->portal;
        if (portal) widen(&sides[2 * (portal - 1) + i % 2], sectors[i / 2]);
    }
    for (uint32_t side = 0; side < 2 * maker->portal_count; side++) {
        stoa_box area = sides[side], other = sides[side ^ 1];
        if (other.low.x <= other.high.x || doom->tags_visited > DOOM_MAX_TAG_VISITS) continue;
        doom->tags_visited += doom->sectors.count;
        stoa_plane_portal *portal = &maker->portals[side / 2];
        float way = side % 2 ? -1 : 1, x = way * portal->shift.x, y = way * portal->shift.y;
        for (uint32_t i = 0; i < doom->sectors.count; i++)
            if (sectors[i].low.x < area.high.x + x && sectors[i].high.x > area.low.x + x &&
                sectors[i].low.y < area.high.y + y && sectors[i].high.y > area.low.y + y)
                open_plane(doom, i, side % 2 == 0, side / 2 + 1, 1);
    }
    return true;
}

// A pane that nobody sees, and that moves with the plane.
static bool block_planes(doom_map *doom, slab_list *slabs) {
    const uint32_t pane = STOA_SLAB_THIN | STOA_SLAB_INVISIBLE | STOA_SLAB_SEE_THROUGH;
    for (uint32_t i = 0; i < 2 * doom->sectors.count; i++) {
        const doom_sector *record = &doom->sectors.items[i / 2];
        stoa_slab slab = {
            .sector = i / 2, .control = i / 2, .flags = i % 2 ? pane : pane | STOA_SLAB_INVERTED};
        if (plane_of(&doom->made_sectors[i / 2], i % 2)->portal &&
            (i % 2 ? record->ceiling : record->floor).flags & SURFACE_PORTAL_BLOCKS &&
            !stoa_array_add(*slabs, slab))
            return stoa_fail_memory(doom->err);
    }
    return true;
}

static bool make_portals(portal_maker *maker, slab_list *slabs) {
    doom_map *doom = maker->doom;
    maker->portals = stoa_arena_take(&doom->map->arena, maker->lines.count, sizeof *maker->portals);
    maker->exported_numbers = stoa_arena_take(&doom->scratch, maker->lines.count, sizeof(uint32_t));
    if (!maker->portals || !maker->exported_numbers) return stoa_fail_memory(doom->err);
    qsort(maker->lines.items, maker->lines.count, sizeof(portal_line), by_arguments);
    open_pairs(maker);
    for (const portal_line *at = maker->lines.items; at < maker->lines.items + maker->lines.count;
         at++)
        for (int ceiling = 0; ceiling < 2; ceiling++)
            if (at->special.args[1] == PLANE_PORTAL_COPY &&
                names_plane(at->special.args[2], ceiling))
                copy_portal(doom, at, ceiling);
    doom->map->source.plane_portals = maker->portals;
    doom->map->source.plane_portal_count = maker->portal_count;
    return open_far_sides(maker) && block_planes(doom, slabs);
}

bool stoa__doom_make_plane_portals(doom_map *doom, slab_list *slabs) {
    portal_maker maker = {.doom = doom};
    bool made = true;
    for (uint32_t i = 0; made && i < doom->lines.count; i++) {
        portal_line found = {stoa__storey_special(doom, &doom->lines.items[i]), i};
        if (found.special.number == SECTOR_SET_PORTAL)
            made = stoa_array_add(maker.lines, found) || stoa_fail_memory(doom->err);
    }
    made = made && (!maker.lines.count || make_portals(&maker, slabs));
    free(maker.lines.items);
    return made;
}
