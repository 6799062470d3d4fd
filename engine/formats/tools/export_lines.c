// Writes vertices, lines and sides as UDMF.
#include "doom/doom_map.h"
#include "tools/export.h"

#include <stoa/private/art.h>

#include <math.h>
#include <stdlib.h>

typedef struct line_writer {
    exporter *export;
    stoa_vec2 *vertices; // Sorted, each once.
    size_t vertex_count;
    bool *is_exit; // By line: a portal leads out of it, so it needs an id.
    uint32_t side_count;
} line_writer;

static int by_place(const void *left, const void *right) {
    const stoa_vec2 *a = left, *b = right;
    if (a->x != b->x) return a->x < b->x ? -1 : 1;
    return (a->y > b->y) - (a->y < b->y);
}

// A polyobject is drawn away from its place.
static stoa_vec2 drawn_at(const line_writer *writer, const stoa_line_desc *line, stoa_vec2 corner) {
    const planned_polyobject *own =
        line->start_group ? &writer->export->polyobjects.groups[line->start_group - 1] : NULL;
    return own && own->is_written ? (stoa_vec2){corner.x + own->away.x, corner.y + own->away.y}
                                  : corner;
}

static void put_vertices(line_writer *writer) {
    const stoa_level_desc *source = &writer->export->map->source;
    stoa_vec2 *all = writer->vertices;
    size_t count = 0;
    for (uint32_t i = 0; i < source->line_count; i++) {
        all[count++] = drawn_at(writer, &source->lines[i], source->lines[i].start);
        all[count++] = drawn_at(writer, &source->lines[i], source->lines[i].end);
    }
    qsort(all, count, sizeof *all, by_place);
    FILE *out = writer->export->out;
    for (size_t i = 0; i < count; i++) {
        if (writer->vertex_count && !by_place(&all[i], &all[writer->vertex_count - 1])) continue;
        fprintf(out, "\nvertex // %zu\n{\n", writer->vertex_count);
        stoa__put_float(out, "x", all[i].x, NAN);
        stoa__put_float(out, "y", all[i].y, NAN);
        fputs("}\n", out);
        all[writer->vertex_count++] = all[i];
    }
}

static int64_t vertex_at(const line_writer *writer, stoa_vec2 point) {
    return (stoa_vec2 *)bsearch(&point, writer->vertices, writer->vertex_count, sizeof point,
                                by_place) -
           writer->vertices;
}

static bool from_floor(stoa_anchor anchor) {
    return anchor == STOA_ANCHOR_FLOOR || anchor == STOA_ANCHOR_FLOOR_BEHIND;
}

// The two pegging flags serve six parts, so they suit the first that shows, and offsets make up
// for the rest.
static uint32_t choose_pegging(const stoa_line_desc *line) {
    const stoa_wall_look *front = &line->front.look;
    const stoa_wall_look *back = line->two_sided ? &line->back.look : front;
    const stoa_wall_part *upper = front->upper.texture ? &front->upper : &back->upper;
    const stoa_wall_part *middle = front->middle.texture ? &front->middle : &back->middle;
    const stoa_wall_part *lower = front->lower.texture ? &front->lower : &back->lower;
    bool lower_unpegged = middle->texture || !line->two_sided
                              ? from_floor(middle->anchor)
                              : lower->texture && !from_floor(lower->anchor);
    return (upper->texture && upper->anchor == STOA_ANCHOR_CEILING ? LINE_UPPER_UNPEGGED : 0) |
           (lower_unpegged ? LINE_LOWER_UNPEGGED : 0);
}

typedef struct side_view {
    const stoa_sector *near, *far; // The same for a solid wall.
    bool opening;
} side_view;

static float height_of(side_view view, stoa_anchor anchor) {
    const stoa_sector *sector = anchor >= STOA_ANCHOR_CEILING_BEHIND ? view.far : view.near;
    return from_floor(anchor) ? sector->floor.height : sector->ceiling.height;
}

// The height of row 0 of a see-through middle part.
static float top_of_middle(const exporter *export, side_view view, const stoa_wall_part *part,
                           stoa_anchor anchor) {
    if (!from_floor(anchor)) return fminf(view.near->ceiling.height, view.far->ceiling.height);
    const stoa_texture *texture =
        stoa_art_texture(export->art, export->map->source.textures[part->texture - 1], NULL);
    return fmaxf(view.near->floor.height, view.far->floor.height) +
           (texture ? texture : stoa_art_placeholder(export->art))->size.y / fabsf(part->scale.y);
}

static stoa_wall_part with_scale(stoa_wall_part part) {
    if (part.scale.x == 0) part.scale.x = 1;
    if (part.scale.y == 0) part.scale.y = 1;
    return part;
}

void stoa__put_part(const exporter *export, stoa_wall_part part, float rise, const char *name,
                    const char *suffix) {
    if (!part.texture) return;
    part = with_scale(part);
    stoa__put_string(export->out, name, export->texture_names[part.texture]);
    const char *const stems[] = {"offsetx", "offsety", "scalex", "scaley"};
    float values[] = {part.offset.x, part.offset.y + part.scale.y * rise, part.scale.x,
                      part.scale.y};
    for (int i = 0; i < 4; i++) {
        char key[32];
        snprintf(key, sizeof key, "%s_%s", stems[i], suffix);
        stoa__put_float(export->out, key, values[i], i < 2 ? 0 : 1);
    }
}

static void put_part(const exporter *export, side_view view, stoa_wall_part part,
                     stoa_anchor anchor, const char *name, const char *suffix) {
    if (!part.texture) return;
    part = with_scale(part);
    float rise = view.opening && strcmp(suffix, "mid") == 0
                     ? top_of_middle(export, view, &part, part.anchor) -
                           top_of_middle(export, view, &part, anchor)
                     : height_of(view, part.anchor) - height_of(view, anchor);
    stoa__put_part(export, part, rise, name, suffix);
}

static void put_side(line_writer *writer, const stoa_line_desc *line, const stoa_side_desc *side,
                     const stoa_side_desc *other) {
    const exporter *export = writer->export;
    const stoa_level_desc *source = &export->map->source;
    FILE *out = export->out;
    bool portal = line->portal && side == &line->front;
    if (portal) other = &source->lines[line->portal_line].front;
    side_view view = {&source->sectors[side->sector],
                      &source->sectors[(other ? other : side)->sector], other};
    bool open_sky = line->two_sided && !portal && view.near->ceiling.sky && view.far->ceiling.sky;
    doom_anchors anchors = stoa__doom_anchors(choose_pegging(line), open_sky);

    fprintf(out, "\nsidedef // %u\n{\n", writer->side_count++);
    stoa__put_integer(out, "sector", side->sector, -1);
    put_part(export, view, side->look.upper, anchors.upper, "texturetop", "top");
    put_part(export, view, side->look.middle, anchors.middle, "texturemiddle", "mid");
    put_part(export, view, side->look.lower, anchors.lower, "texturebottom", "bottom");
    stoa__put_flag(out, "user_top_in_sky", open_sky && side->look.upper.texture);
    if (side->look.light != stoa__doom_fake_contrast(line) / 255) {
        stoa__put_flag(out, "nofakecontrast", true);
        stoa__put_rounded(out, "light", side->look.light * 255, 0);
    }
    fputs("}\n", out);
}

static void put_special(const line_writer *writer, uint32_t index) {
    const stoa_line_desc *line = &writer->export->map->source.lines[index];
    FILE *out = writer->export->out;
    if (writer->is_exit[index]) stoa__put_integer(out, "id", (int64_t)index + 1, 0);
    if (line->portal) {
        stoa__put_integer(out, "special", LINE_SET_PORTAL, 0);
        stoa__put_integer(out, "arg0", (int64_t)line->portal_line + 1, 0);
        stoa__put_integer(out, "arg2", PORTAL_INTERACTIVE, 0);
        stoa__put_float(out, "user_portal_rise", line->portal_rise, 0);
    } else if (line->flags & STOA_WALL_MIRROR) {
        stoa__put_integer(out, "special", LINE_MIRROR, 0);
    } else if (line->flags & STOA_WALL_HORIZON) {
        stoa__put_integer(out, "special", LINE_HORIZON, 0);
    }
    stoa__export_triggers(writer->export, index,
                          line->portal || line->flags & (STOA_WALL_MIRROR | STOA_WALL_HORIZON));
}

static void put_blocks(FILE *out, uint32_t flags) {
    stoa__put_flag(out, "blockplayers", flags & STOA_WALL_BLOCKS_PLAYERS);
    stoa__put_flag(out, "blocklandmonsters", flags & STOA_WALL_BLOCKS_WALKERS);
    stoa__put_flag(out, "blockfloaters", flags & STOA_WALL_BLOCKS_FLIERS);
    stoa__put_flag(out, "blockprojectiles", flags & STOA_WALL_BLOCKS_PROJECTILES);
    stoa__put_flag(out, "blockhitscan", flags & STOA_WALL_BLOCKS_HITSCAN);
    stoa__put_flag(out, "blocksight", flags & STOA_WALL_BLOCKS_SIGHT);
    stoa__put_flag(out, "blockuse", flags & STOA_WALL_BLOCKS_USE);
}

static void put_line(line_writer *writer, uint32_t index) {
    const stoa_line_desc *line = &writer->export->map->source.lines[index];
    FILE *out = writer->export->out;
    uint32_t pegging = choose_pegging(line);
    fprintf(out, "\nlinedef // %u\n{\n", index);
    stoa__put_integer(out, "v1", vertex_at(writer, drawn_at(writer, line, line->start)), -1);
    stoa__put_integer(out, "v2", vertex_at(writer, drawn_at(writer, line, line->end)), -1);
    stoa__put_integer(out, "sidefront", writer->side_count, -1);
    if (line->two_sided) stoa__put_integer(out, "sideback", (int64_t)writer->side_count + 1, -1);
    stoa__put_flag(out, "twosided", line->two_sided);
    stoa__put_flag(out, "blocking",
                   line->flags & STOA_WALL_BLOCKS || (!line->two_sided && !line->portal));
    put_blocks(out, line->flags);
    stoa__put_flag(out, "blockmonsters", line->flags & STOA_WALL_BLOCKS_MONSTERS);
    stoa__put_flag(out, "blocksound", line->flags & STOA_WALL_MUFFLES);
    stoa__put_flag(out, "user_blocks_noise", line->flags & STOA_WALL_BLOCKS_NOISE);
    stoa__put_flag(out, "secret", line->flags & STOA_WALL_DISGUISED);
    stoa__put_flag(out, "dontdraw", line->flags & STOA_WALL_UNMAPPED);
    stoa__put_flag(out, "mapped", line->flags & STOA_WALL_MAPPED);
    stoa__put_flag(out, "wrapmidtex", line->flags & STOA_WALL_REPEAT_MIDDLE);
    stoa__put_flag(out, "dontpegtop", pegging & LINE_UPPER_UNPEGGED);
    stoa__put_flag(out, "dontpegbottom", pegging & LINE_LOWER_UNPEGGED);
    float back = line->two_sided ? line->back.look.translucency : 0;
    stoa__put_float(out, "alpha", 1 - fmaxf(line->front.look.translucency, back), 1);
    put_special(writer, index);
    fputs("}\n", out);
    put_side(writer, line, &line->front, line->two_sided ? &line->back : NULL);
    if (line->two_sided) put_side(writer, line, &line->back, &line->front);
}

bool stoa__export_lines(exporter *export) {
    const stoa_map *map = export->map;
    uint32_t count = map->source.line_count;
    line_writer writer = {
        .export = export,
        .vertices = stoa_arena_take(&export->scratch, count, 2 * sizeof(stoa_vec2)),
        .is_exit = stoa_arena_zeroed(&export->scratch, count, sizeof(bool)),
    };
    if (!writer.vertices || !writer.is_exit) return stoa_fail_memory(export->err);
    for (uint32_t i = 0; i < count; i++)
        if (map->source.lines[i].portal) writer.is_exit[map->source.lines[i].portal_line] = true;
    put_vertices(&writer);
    for (uint32_t i = 0; i < count; i++) put_line(&writer, i);
    export->vertex_count = (uint32_t)writer.vertex_count;
    export->line_count = count;
    export->side_count = writer.side_count;
    return true;
}
