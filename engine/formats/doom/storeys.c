// Makes slabs of 3D floors and deep water, and reads horizon lines and gravity.
#include "doom/storeys.h"

#include "doom/transfers.h"

#include <stoa/vector_math.h>

#include <math.h>
#include <stdlib.h>

#define OPAQUE 255

// Boom's, Legacy's, Eternity's and ZDoom's numbers among Doom's. The first argument is the tag.
static const struct {
    int32_t doom;
    storey_special hexen;
} translations[] = {
    {242, {TRANSFER_HEIGHTS, {0}}},
    {280, {TRANSFER_HEIGHTS, {0, HEIGHTS_SWIMMABLE}}},
    {350, {TRANSFER_HEIGHTS, {0, HEIGHTS_FLOOR_ONLY}}},
    {351, {TRANSFER_HEIGHTS, {0, HEIGHTS_FLOOR_ONLY}}},
    {281, {SECTOR_SET_3D_FLOOR, {0, FLOOR_SOLID, 0, OPAQUE}}},
    {289, {SECTOR_SET_3D_FLOOR, {0, FLOOR_SOLID, FLOOR_UNLIT, OPAQUE}}},
    {300, {SECTOR_SET_3D_FLOOR, {0, FLOOR_SOLID, FLOOR_UNLIT, OPAQUE / 2}}},
    {301, {SECTOR_SET_3D_FLOOR, {0, FLOOR_SWIMMABLE, FLOOR_LIT_INSIDE, OPAQUE / 2}}},
    {302, {SECTOR_SET_3D_FLOOR, {0, FLOOR_NOT_SOLID, FLOOR_LIT_INSIDE | FLOOR_FOG, OPAQUE / 2}}},
    {303, {SECTOR_SET_3D_FLOOR, {0, FLOOR_NOT_SOLID}}},
    {304, {SECTOR_SET_3D_FLOOR, {0, FLOOR_SWIMMABLE, FLOOR_LIT_INSIDE, OPAQUE}}},
    {305, {SECTOR_SET_3D_FLOOR, {0, FLOOR_NOT_SOLID, FLOOR_LIT_INSIDE}}},
    {306, {SECTOR_SET_3D_FLOOR, {0, FLOOR_SOLID, FLOOR_UNLIT}}},
    {333, {STATIC_INIT, {0}}},
    {337, {LINE_HORIZON, {0}}},
    {450, {LINE_HORIZON, {0}}},
    {344, {SECTOR_SET_PORTAL, {0, PLANE_PORTAL_VISUAL, ON_CEILING, 1}}},
    {345, {SECTOR_SET_PORTAL, {0, PLANE_PORTAL_VISUAL, ON_FLOOR, 1}}},
    {346, {SECTOR_SET_PORTAL, {0, PLANE_PORTAL_VISUAL, ON_CEILING, 0}}},
    {347, {SECTOR_SET_PORTAL, {0, PLANE_PORTAL_VISUAL, ON_FLOOR, 0}}},
    {358, {SECTOR_SET_PORTAL, {0, PLANE_PORTAL_LINKED, ON_CEILING, 1}}},
    {359, {SECTOR_SET_PORTAL, {0, PLANE_PORTAL_LINKED, ON_FLOOR, 1}}},
    {360, {SECTOR_SET_PORTAL, {0, PLANE_PORTAL_LINKED, ON_CEILING, 0}}},
    {361, {SECTOR_SET_PORTAL, {0, PLANE_PORTAL_LINKED, ON_FLOOR, 0}}},
};

static bool is_read(const doom_line *line) {
    int32_t kind = line->args[1];
    switch (line->special) {
    case SECTOR_SET_PORTAL:
        return kind == PLANE_PORTAL_VISUAL || kind == PLANE_PORTAL_COPY ||
               kind == PLANE_PORTAL_LINKED;
    case SECTOR_SET_3D_FLOOR: return (kind & ~FLOOR_GIVES_ID) != FLOOR_SHOWS_INSIDE;
    case STATIC_INIT: return kind == 0; // Gravity.
    case LINE_HORIZON:
    case EXTRA_LIGHT:
    case TRANSFER_HEIGHTS: return true;
    default: return false;
    }
}

storey_special stoa__storey_special(const doom_map *doom, const doom_line *line) {
    storey_special found = {0};
    if (doom->hexen_numbers && is_read(line)) {
        found.number = line->special;
        memcpy(found.args, line->args, sizeof found.args);
    }
    for (size_t i = 0;
         !doom->hexen_numbers && line->special && i < sizeof translations / sizeof *translations;
         i++)
        if (translations[i].doom == line->special) {
            found = translations[i].hexen;
            found.args[0] = line->args[0];
        }
    return found;
}

static uint32_t flags_of_3d_floor(int32_t type, int32_t options) {
    static const uint32_t kinds[] = {
        [FLOOR_VAVOOM] = STOA_SLAB_INVERTED,
        [FLOOR_SWIMMABLE] = STOA_SLAB_LIQUID,
        [FLOOR_NOT_SOLID] = STOA_SLAB_LIQUID & ~STOA_SLAB_WATER,
    };
    uint32_t flags = kinds[type & FLOOR_KINDS];
    if (type & FLOOR_INVERTS_SIGHT) flags ^= STOA_SLAB_SEE_THROUGH;
    if (type & FLOOR_INVERTS_SHOTS) flags ^= STOA_SLAB_SHOOT_THROUGH;
    if (!(options & (FLOOR_UNLIT | FLOOR_LIT_INSIDE))) flags |= STOA_SLAB_LIGHTS_BELOW;
    if (options & FLOOR_FOG) flags |= STOA_SLAB_INVISIBLE;
    if (options & FLOOR_THIN) flags |= STOA_SLAB_THIN;
    if (options & (FLOOR_UPPER_SIDES | FLOOR_LOWER_SIDES)) flags |= STOA_SLAB_WALL_SIDES;
    return flags;
}

static stoa_slab slab_of_3d_floor(doom_map *doom, uint32_t line, const int32_t *args) {
    const stoa_side_desc *front = &doom->made_lines[line].front;
    stoa_slab slab = {.control = front->sector,
                      .flags = flags_of_3d_floor(args[1], args[2]),
                      .side = front->look.middle};
    slab.side.anchor = STOA_ANCHOR_CEILING;
    float alpha = (float)args[3] + doom->lines.items[line].alpha_rest;
    if ((args[1] & FLOOR_KINDS) != FLOOR_VAVOOM) {
        slab.translucency = alpha > 0 ? 1 - fminf(alpha / OPAQUE, 1) : 0;
        if (alpha <= 0) slab.flags |= STOA_SLAB_INVISIBLE;
    }
    if (doom->made_sectors[slab.control].flags & STOA_SECTOR_SLAB) slab.flags |= STOA_SLAB_INVERTED;
    if (doom->lines.items[line].flags & LINE_INVERTS_SLAB) slab.flags ^= STOA_SLAB_INVERTED;
    if (args[2] & FLOOR_ADDITIVE) stoa_map_unsupported(doom->map, "additive 3D floors");
    return slab;
}

// Returns how many slabs the line gives each of its sectors.
static int slabs_of_line(doom_map *doom, uint32_t line, storey_special special,
                         stoa_slab slabs[2]) {
    const uint32_t mist = STOA_SLAB_LIQUID & ~(uint32_t)STOA_SLAB_WATER;
    uint32_t control = doom->made_lines[line].front.sector;
    int32_t options = special.args[1];
    switch (special.number) {
    case SECTOR_SET_3D_FLOOR: slabs[0] = slab_of_3d_floor(doom, line, special.args); return 1;
    case EXTRA_LIGHT: // Type 1 ends at the control sector's floor.
        slabs[0] = (stoa_slab){.control = control,
                               .flags = mist | STOA_SLAB_INVISIBLE |
                                        (options == 1 ? 0 : STOA_SLAB_LIGHTS_BELOW)};
        return 1;
    case TRANSFER_HEIGHTS:
        slabs[0] = (stoa_slab){.control = control, .flags = mist | STOA_SLAB_FALSE_PLANES};
        if (options & HEIGHTS_SWIMMABLE) slabs[0].flags |= STOA_SLAB_WATER;
        if (options & (HEIGHTS_FLOOR_ONLY | HEIGHTS_UNSEEN)) slabs[0].flags |= STOA_SLAB_INVISIBLE;
        slabs[1] =
            (stoa_slab){.control = control, .flags = mist | STOA_SLAB_INVERTED | STOA_SLAB_THIN};
        return options & HEIGHTS_FLOOR_ONLY && !(options & HEIGHTS_UNSEEN) ? 2 : 1;
    default: return 0;
    }
}

static bool add_slabs(doom_map *doom, uint32_t line, storey_special special, slab_list *all) {
    stoa_slab slabs[2];
    int count = slabs_of_line(doom, line, special, slabs);
    const tagged *at, *end;
    for (stoa__tag_range(doom, &doom->sector_tags, count ? special.args[0] : 0, &at, &end);
         at != end && all->count < STOA_LEVEL_MAX_COUNT; at++) {
        for (int i = 0; i < count; i++) {
            slabs[i].sector = at->index;
            if (!stoa_array_add(*all, slabs[i])) return stoa_fail_memory(doom->err);
        }
    }
    if (special.number == TRANSFER_HEIGHTS) stoa__doom_take_color_maps(doom, line);
    return true;
}

static float gravity_within_bounds(float gravity) {
    return gravity == 1 ? 0 : stoa_clamp(gravity, STOA_LEAST_GRAVITY, STOA_MOST_GRAVITY);
}

// A line of 100 units stands for the usual gravity.
static void transfer_gravity(doom_map *doom, uint32_t index, int32_t tag) {
    const stoa_line_desc *line = &doom->made_lines[index];
    double x = (double)line->end.x - line->start.x, y = (double)line->end.y - line->start.y;
    const tagged *at, *end;
    for (stoa__tag_range(doom, &doom->sector_tags, tag, &at, &end); at != end; at++)
        doom->made_sectors[at->index].gravity =
            gravity_within_bounds((float)(sqrt(x * x + y * y) / 100));
}

// For other engines, an export writes the control sector of a STOA_SECTOR_SLAB the other way up.
static void read_sector_keys(doom_map *doom) {
    for (uint32_t i = 0; i < doom->sectors.count; i++) {
        const doom_sector *from = &doom->sectors.items[i];
        stoa_sector *sector = &doom->made_sectors[i];
        if (from->gravity < 0) stoa_map_unsupported(doom->map, "gravity that pulls upwards");
        sector->gravity = gravity_within_bounds(from->gravity);
        sector->flags = from->exported_flags;
        if (!(sector->flags & STOA_SECTOR_SLAB)) continue;
        stoa_plane top = sector->ceiling;
        sector->ceiling = sector->floor;
        sector->floor = top;
    }
}

// Of false planes, the last that a sector is given count. Past the limit, the rest are left out.
static bool keep_slabs(doom_map *doom, slab_list *all) {
    struct {
        uint32_t count, false_planes;
    } *sectors =
        stoa_arena_zeroed(&doom->scratch, all->count ? doom->sectors.count : 0, sizeof *sectors);
    stoa_slab *kept = stoa_arena_take(&doom->map->arena, all->count, sizeof *kept);
    if (!sectors || !kept) return stoa_fail_memory(doom->err);
    uint32_t count = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        stoa_slab slab = all->items[i];
        uint32_t *false_planes = &sectors[slab.sector].false_planes;
        if (slab.flags & STOA_SLAB_FALSE_PLANES && *false_planes) {
            kept[*false_planes - 1] = slab;
        } else if (sectors[slab.sector].count++ >= STOA_MAX_SLABS_IN_SECTOR ||
                   count == STOA_LEVEL_MAX_COUNT) {
            stoa_map_warn(doom->map, "sector %u has more than %d 3D floors: the rest are left out",
                          slab.sector, STOA_MAX_SLABS_IN_SECTOR);
        } else {
            kept[count++] = slab;
            if (slab.flags & STOA_SLAB_FALSE_PLANES) *false_planes = count;
        }
    }
    doom->map->source.slabs = kept;
    doom->map->source.slab_count = count;
    return true;
}

// They stay if an editor has put other lines after them, or has made a trigger or a portal of one.
static void drop_control_lines(doom_map *doom) {
    stoa_map *map = doom->map;
    uint32_t needed = 1, *count = &map->source.line_count;
    for (const stoa_trigger *at = doom->triggers.items;
         doom->triggers.count && at < doom->triggers.items + doom->triggers.count; at++) {
        if (at->line != STOA_NONE && at->line >= needed) needed = at->line + 1;
        if (at->action.kind == STOA_DO_LINE_TELEPORT && at->action.other >= needed)
            needed = at->action.other + 1;
    }
    for (uint32_t i = 0; i < *count; i++)
        if (doom->made_lines[i].portal && doom->made_lines[i].portal_line >= needed)
            needed = doom->made_lines[i].portal_line + 1;
    while (*count > needed && doom->lines.items[*count - 1].flags & LINE_ONLY_CONTROLS) --*count;
}

static double height_at(const stoa_plane *plane, stoa_vec3 at) {
    return (double)plane->height + plane->intercept + (double)plane->slope.x * at.x +
           (double)plane->slope.y * at.y;
}

static void stand_things_on_slabs(doom_map *doom) {
    for (uint32_t i = 0; i < doom->things.count; i++) {
        stoa_thing *thing = &doom->map->things[i];
        uint32_t control = doom->things.items[i].slab - 1;
        if (control >= doom->sectors.count || thing->sector >= doom->sectors.count ||
            !(doom->made_sectors[control].flags & STOA_SECTOR_SLAB))
            continue;
        thing->slab = control + 1;
        thing->height -=
            (float)(height_at(&doom->made_sectors[control].floor, thing->position) -
                    height_at(&doom->made_sectors[thing->sector].floor, thing->position));
    }
}

// An export marks each named shape with a thing.
static bool name_shapes(doom_map *doom) {
    stoa_map *map = doom->map;
    uint32_t count = 0;
    for (uint32_t i = 0; i < doom->things.count; i++) count += doom->things.items[i].shape != NULL;
    map->shapes = stoa_arena_take(&map->arena, count, sizeof *map->shapes);
    if (!map->shapes) return stoa_fail_memory(doom->err);
    for (uint32_t i = 0; i < doom->things.count; i++) {
        const doom_thing *from = &doom->things.items[i];
        if (!from->shape || from->sector >= doom->sectors.count) continue;
        stoa_vec3 at = {from->x, from->y, 0};
        at.z = from->height + (float)height_at(&doom->made_sectors[from->sector].floor, at);
        map->shapes[map->shape_count++] = (stoa_named_shape){.name = from->shape,
                                                             .position = at,
                                                             .sector = from->sector,
                                                             .slab = map->things[i].slab,
                                                             .is_solid = from->marks_solid};
    }
    return true;
}

bool stoa__doom_make_storeys(doom_map *doom) {
    read_sector_keys(doom);
    slab_list slabs = {0};
    bool made = true;
    for (uint32_t i = 0; made && i < doom->lines.count; i++) {
        storey_special special = stoa__storey_special(doom, &doom->lines.items[i]);
        if (!special.number || doom->lines.items[i].front == STOA_NONE) continue;
        if (special.number == LINE_HORIZON && !doom->made_lines[i].two_sided)
            doom->made_lines[i].flags |= STOA_WALL_HORIZON;
        if (special.number == STATIC_INIT) transfer_gravity(doom, i, special.args[0]);
        made = add_slabs(doom, i, special, &slabs);
    }
    made = made && stoa__doom_make_plane_portals(doom, &slabs) && keep_slabs(doom, &slabs);
    free(slabs.items);
    stand_things_on_slabs(doom);
    drop_control_lines(doom);
    return made && name_shapes(doom);
}
