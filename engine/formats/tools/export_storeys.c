// Writes slabs and plane portals as UDMF. Each special gets a triangle of its own, south of the
// map, and a tag of its own.
#include "doom/storeys.h"
#include "tools/export.h"

#include <math.h>
#include <stdlib.h>

// Map units.
#define TRIANGLE 16
#define PITCH 32

enum {
    TRIANGLES_IN_ROW = 64
};

typedef struct storey_writer {
    exporter *export;
    stoa_vec2 corner; // Of the free space: its north-west.
    uint32_t column;
    uint32_t last_tag;
} storey_writer;

typedef struct control_line {
    uint32_t sector;
    storey_special special;
    stoa_wall_part side;
    float alpha_rest, rise;
    uint32_t portal;
    bool is_inverted;
} control_line;

static void put_control_keys(FILE *out, const control_line *line) {
    stoa__put_integer(out, "special", line->special.number, 0);
    for (int i = 0; i < DOOM_ARGS; i++)
        stoa__put_integer(out, (char[]){'a', 'r', 'g', (char)('0' + i), 0}, line->special.args[i],
                          0);
    stoa__put_float(out, "user_alpha_rest", line->alpha_rest, 0);
    stoa__put_float(out, "user_portal_rise", line->rise, 0);
    stoa__put_integer(out, "user_portal", line->portal, 0);
    stoa__put_flag(out, "user_inverted", line->is_inverted);
}

static void put_triangle(exporter *export, stoa_vec2 at, const control_line *line) {
    FILE *out = export->out;
    for (uint32_t i = 0; i < 3; i++) {
        fprintf(out, "\nvertex // %u\n{\n", export->vertex_count + i);
        stoa__put_float(out, "x", at.x + (i == 2 ? TRIANGLE : 0), NAN);
        stoa__put_float(out, "y", at.y - (i == 1 ? 0 : TRIANGLE), NAN);
        fprintf(out, "}\n\nlinedef // %u\n{\n", export->line_count++);
        stoa__put_integer(out, "v1", export->vertex_count + i, -1);
        stoa__put_integer(out, "v2", export->vertex_count + (i + 1) % 3, -1);
        stoa__put_integer(out, "sidefront", export->side_count, -1);
        stoa__put_flag(out, "blocking", true);
        stoa__put_flag(out, "dontdraw", true);
        stoa__put_flag(out, "user_only_controls", true);
        if (i == 0) put_control_keys(out, line);
        fprintf(out, "}\n\nsidedef // %u\n{\n", export->side_count++);
        stoa__put_integer(out, "sector", line->sector, -1);
        stoa__put_part(export, line->side, 0, "texturemiddle", "mid");
        fputs("}\n", out);
    }
    export->vertex_count += 3;
}

static void add_tag(storey_writer *writer, uint32_t sector) {
    writer->export->out_of_memory |=
        !stoa_array_add(writer->export->added_tags, (added_tag){sector, writer->last_tag});
}

static int32_t type_of_3d_floor(uint32_t flags) {
    bool is_passable = flags & STOA_SLAB_PASSABLE;
    return (!is_passable              ? FLOOR_SOLID
            : flags & STOA_SLAB_WATER ? FLOOR_SWIMMABLE
                                      : FLOOR_NOT_SOLID) |
           (is_passable != !!(flags & STOA_SLAB_SEE_THROUGH) ? FLOOR_INVERTS_SIGHT : 0) |
           (is_passable != !!(flags & STOA_SLAB_SHOOT_THROUGH) ? FLOOR_INVERTS_SHOTS : 0);
}

static control_line line_for(const stoa_level_desc *source, const stoa_slab *slab, int32_t tag) {
    uint32_t flags = slab->flags;
    control_line line = {.sector = slab->control, .side = slab->side};
    if (flags & STOA_SLAB_FALSE_PLANES) {
        line.special =
            (storey_special){TRANSFER_HEIGHTS,
                             {tag, (flags & STOA_SLAB_WATER ? HEIGHTS_SWIMMABLE : 0) |
                                       (flags & STOA_SLAB_INVISIBLE ? HEIGHTS_UNSEEN : 0)}};
        return line;
    }
    float alpha =
        flags & STOA_SLAB_INVISIBLE ? 0 : 255 * (1 - fminf(fmaxf(slab->translucency, 0), 1));
    int32_t type = type_of_3d_floor(flags);
    line.alpha_rest = alpha - roundf(alpha);
    line.is_inverted =
        !(flags & STOA_SLAB_INVERTED) != !(source->sectors[slab->control].flags & STOA_SECTOR_SLAB);
    if (line.is_inverted && flags & STOA_SLAB_INVERTED && type == FLOOR_SOLID && alpha == 255) {
        type = FLOOR_VAVOOM;
        line.is_inverted = false;
    }
    int32_t options = (flags & STOA_SLAB_LIGHTS_BELOW ? 0 : FLOOR_LIT_INSIDE) |
                      (flags & STOA_SLAB_THIN ? FLOOR_THIN : 0) |
                      (flags & STOA_SLAB_WALL_SIDES ? FLOOR_UPPER_SIDES : 0);
    line.special =
        (storey_special){SECTOR_SET_3D_FLOOR, {tag, type, options, (int32_t)roundf(alpha)}};
    return line;
}

// All but the sector. A slab has no padding.
static int by_kind(const void *left, const void *right) {
    const stoa_slab *a = left, *b = right;
    if (a->control != b->control) return a->control < b->control ? -1 : 1;
    return memcmp(&a->flags, &b->flags, sizeof *a - offsetof(stoa_slab, flags));
}

static bool put_slabs(storey_writer *writer) {
    exporter *export = writer->export;
    const stoa_level_desc *source = &export->map->source;
    stoa_slab *slabs =
        stoa_arena_copy(&export->scratch, source->slabs, source->slab_count, sizeof *slabs);
    if (!slabs) return stoa_fail_memory(export->err);
    uint32_t count = 0;
    for (uint32_t i = 0; i < source->slab_count; i++)
        if (!slabs[i].line_count) slabs[count++] = slabs[i]; // UDMF has none that roam.
    qsort(slabs, count, sizeof *slabs, by_kind);
    for (uint32_t i = 0; i < count; i++) {
        if (i == 0 || by_kind(&slabs[i - 1], &slabs[i])) {
            control_line line = line_for(source, &slabs[i], (int32_t)++writer->last_tag);
            uint32_t row = writer->column / TRIANGLES_IN_ROW,
                     column = writer->column++ % TRIANGLES_IN_ROW;
            put_triangle(export,
                         (stoa_vec2){writer->corner.x + (float)(PITCH * column),
                                     writer->corner.y - (float)(PITCH * row)},
                         &line);
        }
        add_tag(writer, slabs[i].sector);
    }
    uint32_t rows = writer->column / TRIANGLES_IN_ROW + 1;
    writer->corner.y -= (float)(PITCH * rows);
    return true;
}

// The first sector on each side of each portal: its floors, and then its ceilings. Tags them all.
static uint32_t *tag_portal_sides(storey_writer *writer) {
    const stoa_level_desc *source = &writer->export->map->source;
    size_t count = 2 * (size_t)source->plane_portal_count;
    uint32_t *firsts = stoa_arena_take(&writer->export->scratch, count, sizeof *firsts);
    if (!firsts) return NULL;
    memset(firsts, 0xff, count * sizeof *firsts);
    uint32_t before = writer->last_tag;
    for (uint32_t i = 2 * source->sector_count; i--;) {
        const stoa_sector *sector = &source->sectors[i / 2];
        uint32_t portal = i % 2 ? sector->ceiling.portal : sector->floor.portal;
        if (!portal) continue;
        uint32_t side = 2 * (portal - 1) + i % 2;
        firsts[side] = i / 2;
        writer->last_tag = before + 1 + side;
        add_tag(writer, i / 2);
    }
    writer->last_tag = before;
    return firsts;
}

static bool put_plane_portals(storey_writer *writer) {
    exporter *export = writer->export;
    const stoa_level_desc *source = &export->map->source;
    const uint32_t *firsts = tag_portal_sides(writer);
    if (!firsts) return stoa_fail_memory(export->err);
    for (uint32_t side = 0; side < 2 * source->plane_portal_count; side++) {
        const stoa_plane_portal *portal = &source->plane_portals[side / 2];
        int32_t tag = (int32_t)++writer->last_tag;
        if (firsts[side] == STOA_NONE) continue;
        float way = side % 2 ? -1 : 1, depth = ceilf(fabsf(portal->shift.y));
        control_line line = {
            .sector = firsts[side],
            .special = {SECTOR_SET_PORTAL,
                        {tag, portal->is_solid ? PLANE_PORTAL_VISUAL : PLANE_PORTAL_LINKED,
                         side % 2 ? ON_CEILING : ON_FLOOR}},
            .rise = way * portal->shift.z + 0.0f,
            .portal = side / 2 + 1};
        stoa_vec2 near = {writer->corner.x,
                          writer->corner.y - (way * portal->shift.y > 0 ? depth : 0)};
        put_triangle(export, near, &line);
        line.special.args[3] = 1;
        if (firsts[side ^ 1] != STOA_NONE) line.sector = firsts[side ^ 1];
        put_triangle(export,
                     (stoa_vec2){near.x + way * portal->shift.x, near.y + way * portal->shift.y},
                     &line);
        writer->corner.y -= depth + PITCH;
    }
    return true;
}

static int by_sector(const void *left, const void *right) {
    const added_tag *a = left, *b = right;
    if (a->sector != b->sector) return a->sector < b->sector ? -1 : 1;
    return (a->tag > b->tag) - (a->tag < b->tag);
}

// The start of a run of tags that no sector has and no trigger names: the lowest that is long
// enough.
static bool find_free_tags(storey_writer *writer) {
    const stoa_map *map = writer->export->map;
    size_t count = (size_t)map->special_count + map->trigger_count;
    uint64_t wanted = map->source.slab_count + 2 * (uint64_t)map->source.plane_portal_count;
    added_tag *used = stoa_arena_zeroed(&writer->export->scratch, count, sizeof *used);
    if (!used) return stoa_fail_memory(writer->export->err);
    for (uint32_t i = 0; i < map->special_count; i++) used[i].tag = map->specials[i].tag;
    for (uint32_t i = 0; i < map->trigger_count; i++)
        used[map->special_count + i].tag = map->triggers[i].target;
    qsort(used, count, sizeof *used, by_sector);
    for (size_t i = 0; i < count && used[i].tag <= writer->last_tag + wanted; i++)
        writer->last_tag = used[i].tag;
    return true;
}

bool stoa__export_storeys(exporter *export) {
    const stoa_level_desc *source = &export->map->source;
    if (!source->slab_count && !source->plane_portal_count) return true;
    storey_writer writer = {.export = export};
    for (const stoa_line_desc *at = source->lines; at < source->lines + source->line_count; at++) {
        writer.corner.x = fminf(writer.corner.x, floorf(fminf(at->start.x, at->end.x)));
        writer.corner.y = fminf(writer.corner.y, floorf(fminf(at->start.y, at->end.y)));
    }
    writer.corner.y -= PITCH;
    if (!find_free_tags(&writer) || !put_slabs(&writer) || !put_plane_portals(&writer))
        return false;
    if (export->added_tags.count)
        qsort(export->added_tags.items, export->added_tags.count, sizeof(added_tag), by_sector);
    return true;
}
