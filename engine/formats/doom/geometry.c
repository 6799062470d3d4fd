// Turns Doom's sectors, lines and sides into those of a level.
#include "doom/air.h"

#include <stoa/trig.h>

#include <math.h>

static float light_level(float of_255) {
    return fminf(fmaxf(of_255, 0), 255) / 255;
}

// What a surface adds to the light of its sector.
static float added_light(float light, uint32_t flags, const doom_sector *sector) {
    return flags & SURFACE_LIGHT_ABSOLUTE ? light_level(light) - light_level(sector->light)
                                          : light / 255;
}

static stoa_plane make_plane(const doom_plane *from, const doom_sector *sector) {
    float cosine = (float)stoa_cos(from->rotation), sine = (float)stoa_sin(from->rotation);
    stoa_vec2 scale = {from->scale.x != 0 ? from->scale.x : 1,
                       from->scale.y != 0 ? from->scale.y : 1};
    // Adding 0 turns -0 into 0, so that the same plane has the same bits in every format.
    return (stoa_plane){
        .height = from->height,
        .texture = from->texture == DOOM_SKY ? 0 : from->texture,
        .sky = from->texture == DOOM_SKY,
        .u_axis = {scale.x * cosine + 0.0f, scale.x * -sine + 0.0f},
        .v_axis = {scale.y * -sine + 0.0f, scale.y * -cosine + 0.0f},
        .offset = {scale.x * from->panning.x + 0.0f, scale.y * from->panning.y + 0.0f},
        .light = added_light(from->light, from->flags, sector),
    };
}

bool stoa__doom_make_sectors(doom_map *doom) {
    stoa_level_desc *source = &doom->map->source;
    source->sector_count = doom->sectors.count;
    source->sectors = doom->made_sectors =
        stoa_arena_take(&doom->map->arena, doom->sectors.count, sizeof(stoa_sector));
    if (!doom->made_sectors) return stoa_fail_memory(doom->err);
    for (uint32_t i = 0; i < doom->sectors.count; i++) {
        const doom_sector *from = &doom->sectors.items[i];
        doom->made_sectors[i] = (stoa_sector){.floor = make_plane(&from->floor, from),
                                              .ceiling = make_plane(&from->ceiling, from),
                                              .light = light_level(from->light),
                                              .tint = stoa__doom_tint(from->color)};
        stoa__doom_dress_air(doom, i);
    }
    return true;
}

static stoa_wall_part make_part(const doom_side *side, const doom_part *part, stoa_anchor anchor) {
    return (stoa_wall_part){part->texture,
                            anchor,
                            {side->offset.x + part->offset.x, side->offset.y + part->offset.y},
                            part->scale};
}

float stoa__doom_fake_contrast(const stoa_line_desc *line) {
    return line->start.y == line->end.y   ? -DOOM_FAKE_CONTRAST
           : line->start.x == line->end.x ? DOOM_FAKE_CONTRAST
                                          : 0;
}

doom_anchors stoa__doom_anchors(uint32_t flags, bool open_sky) {
    doom_anchors anchors = {STOA_ANCHOR_CEILING_BEHIND, STOA_ANCHOR_CEILING,
                            STOA_ANCHOR_FLOOR_BEHIND};
    if (flags & LINE_UPPER_UNPEGGED) anchors.upper = STOA_ANCHOR_CEILING;
    if (flags & LINE_LOWER_UNPEGGED) {
        anchors.middle = STOA_ANCHOR_FLOOR;
        // Between two skies Doom takes the far ceiling for this one, to hide the upper wall.
        anchors.lower = open_sky ? STOA_ANCHOR_CEILING_BEHIND : STOA_ANCHOR_CEILING;
    }
    return anchors;
}

static float translucency_of(const doom_line *line) {
    float alpha = line->flags & LINE_TRANSLUCENT && line->alpha == 1 ? 0.75f : line->alpha;
    return 1 - fminf(fmaxf(alpha, 0), 1);
}

static stoa_side_desc make_side(const doom_map *doom, const doom_line *line,
                                const stoa_line_desc *made, const doom_side *side,
                                const doom_side *other) {
    const doom_sector *sector = &doom->sectors.items[side->sector];
    bool portal = doom->hexen_numbers && line->special == LINE_SET_PORTAL &&
                  line->front != STOA_NONE && side == &doom->sides.items[line->front];
    bool open_sky = other && !portal && sector->ceiling.texture == DOOM_SKY &&
                    doom->sectors.items[other->sector].ceiling.texture == DOOM_SKY;
    doom_anchors anchors = stoa__doom_anchors(line->flags, open_sky);
    stoa_wall_look look = {.middle = make_part(side, &side->middle, anchors.middle)};
    if (other || portal) {
        if (!open_sky || side->flags & SURFACE_UPPER_IN_SKY)
            look.upper = make_part(side, &side->upper, anchors.upper);
        look.lower = make_part(side, &side->lower, anchors.lower);
        look.translucency = translucency_of(line);
    }
    bool plain = side->flags & (SURFACE_NO_FAKE_CONTRAST | SURFACE_LIGHT_ABSOLUTE);
    float contrast = plain ? 0 : stoa__doom_fake_contrast(made);
    look.light = added_light(side->light + contrast, side->flags, sector);
    return (stoa_side_desc){.sector = side->sector, .look = look};
}

static bool check_vertex(const doom_map *doom, uint32_t index) {
    if (index < doom->vertices.count) return true;
    if (index == STOA_NONE) return stoa_fail(doom->err, STOA_ERR_BAD_DATA, "names no vertex");
    return stoa_fail(doom->err, STOA_ERR_BAD_DATA, "names vertex %u, but the map has %u", index,
                     doom->vertices.count);
}

static const doom_side *side_of(const doom_map *doom, uint32_t index) {
    return index == STOA_NONE ? NULL : &doom->sides.items[index];
}

static uint32_t wall_flags(const doom_line *line, const doom_side *front, const doom_side *back) {
    uint32_t flags = line->blocks | (line->flags & LINE_BLOCKS ? STOA_WALL_BLOCKS : 0) |
                     (line->flags & LINE_BLOCKS_MONSTERS ? STOA_WALL_BLOCKS_MONSTERS : 0) |
                     (line->flags & LINE_BLOCKS_SOUND ? STOA_WALL_MUFFLES : 0) |
                     (line->flags & LINE_SECRET ? STOA_WALL_DISGUISED : 0) |
                     (line->flags & LINE_UNMAPPED ? STOA_WALL_UNMAPPED : 0) |
                     (line->flags & LINE_MAPPED ? STOA_WALL_MAPPED : 0);
    if (line->flags & LINE_WRAPS_MIDDLE ||
        (back && (front->flags | back->flags) & SURFACE_WRAPS_MIDDLE))
        flags |= STOA_WALL_REPEAT_MIDDLE;
    return flags;
}

static bool make_line(doom_map *doom, uint32_t index) {
    const doom_line *line = &doom->lines.items[index];
    const doom_side *front = side_of(doom, line->front), *back = side_of(doom, line->back);
    if (!check_vertex(doom, line->start) || !check_vertex(doom, line->end)) return false;
    const doom_vertex *start = &doom->vertices.items[line->start];
    const doom_vertex *end = &doom->vertices.items[line->end];
    stoa_line_desc *made = &doom->made_lines[index];
    *made = (stoa_line_desc){.start = {start->x, start->y}, .end = {end->x, end->y}};
    if (!front) {
        stoa_map_warn(doom->map, "line %u at (%g, %g) has no front side", index, start->x,
                      start->y);
        // It is turned round or, with no side at all, shrunk to nothing: the numbers stay.
        *made = (stoa_line_desc){.start = made->end, .end = back ? made->start : made->end};
        if (!back) return true;
        front = back;
        back = NULL;
    }
    made->flags = wall_flags(line, front, back);
    made->front = make_side(doom, line, made, front, back);
    made->two_sided = back;
    if (back) made->back = make_side(doom, line, made, back, front);
    return true;
}

bool stoa__doom_make_lines(doom_map *doom) {
    stoa_level_desc *source = &doom->map->source;
    if (!doom->sectors.count || !doom->lines.count)
        return stoa_fail(doom->err, STOA_ERR_BAD_DATA, "the map has no %s",
                         doom->sectors.count ? "lines" : "sectors");
    source->line_count = doom->lines.count;
    source->lines = doom->made_lines =
        stoa_arena_take(&doom->map->arena, doom->lines.count, sizeof(stoa_line_desc));
    if (!doom->made_lines) return stoa_fail_memory(doom->err);
    for (uint32_t i = 0; i < doom->lines.count; i++)
        if (!make_line(doom, i)) return stoa_fail_in(doom->err, "line %u", i);
    return true;
}
