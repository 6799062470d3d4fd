// Dresses borders as lines: their textures and flags.
#include "builder.h"

#include "level_internal.h"

// One side of a border, as it is seen from its polygon.
typedef struct viewpoint {
    stoa_vec2 left, right;
    const stoa_sector *here, *behind; // Behind is NULL for a solid wall.
} viewpoint;

// The distance of a wall's left end along a polygon's outline, growing to the right. It counts from
// the first corner, or else from the left end of the edge.
static double along_outline(const stoa_polygon *polygon, uint32_t edge, const viewpoint *view,
                            bool from_first_corner) {
    stoa_vec2 start = corner_of(polygon, edge), end = corner_of(polygon, edge + 1);
    bool same_way = ((double)end.x - start.x) * (view->right.x - view->left.x) +
                        ((double)end.y - start.y) * (view->right.y - view->left.y) >
                    0;
    if (!from_first_corner) return distance_between(same_way ? start : end, view->left);
    double distance = distance_between(start, view->left);
    for (uint32_t i = 0; i < edge; i++)
        distance += distance_between(polygon->corners[i], polygon->corners[i + 1]);
    return same_way ? distance : -distance;
}

// Four corners, with two opposite sides along one axis: a tread of a stair that runs aslant.
static bool is_slanted_strip(const stoa_polygon *polygon) {
    if (polygon->corner_count != 4) return false;
    for (uint32_t i = 0; i < 2; i++) {
        stoa_vec2 a = corner_of(polygon, i), b = corner_of(polygon, i + 1);
        stoa_vec2 c = corner_of(polygon, i + 2), d = corner_of(polygon, i + 3);
        if ((a.x == b.x && c.x == d.x) || (a.y == b.y && c.y == d.y)) return true;
    }
    return false;
}

// The u of a wall's left end that makes its texture run on from its neighbours'.
static double aligned_u(const builder *builder, const border *border, const viewpoint *view) {
    stoa_vec2 left = view->left, right = view->right;
    if (left.y == right.y) return left.x < right.x ? left.x : -left.x;
    if (left.x == right.x) return left.y < right.y ? left.y : -left.y;
    int side = border->edges[1] != STOA_NONE;
    bool is_of_slab = border->polygons[0] == border->polygons[1];
    if (border->edges[side] == STOA_NONE && !is_of_slab) return 0;
    const stoa_polygon *polygon = &builder->polygons[border->polygons[side]];
    if (!is_of_slab && !is_slanted_strip(polygon))
        return along_outline(polygon, border->edges[side], view, true);
    return (left.x * ((double)right.x - left.x) + left.y * ((double)right.y - left.y)) /
           distance_between(left, right);
}

// Puts the texture's column u at the wall's left end, and its row 0 `drop` below the anchor.
static stoa_wall_part hang(stoa_wall_part part, stoa_anchor anchor, double u, double drop) {
    part.anchor = anchor;
    part.offset.x += (float)(u * (part.scale.x != 0 ? part.scale.x : 1));
    part.offset.y -= (float)(drop * (part.scale.y != 0 ? part.scale.y : 1));
    return part;
}

// Row 0 of every part is at height 0 until something moves, so that courses line up.
static stoa_wall_look clad(stoa_wall_part part, double u, const viewpoint *view) {
    const stoa_sector *here = view->here, *behind = view->behind;
    if (!behind)
        return (stoa_wall_look){.middle = hang(part, STOA_ANCHOR_CEILING, u, here->ceiling.height)};
    return (stoa_wall_look){
        .upper = hang(part, STOA_ANCHOR_CEILING_BEHIND, u, behind->ceiling.height),
        .lower = hang(part, STOA_ANCHOR_FLOOR_BEHIND, u, behind->floor.height),
    };
}

stoa_wall_look stoa__look_of(const builder *builder, const border *border, int side,
                             const stoa_sector *behind) {
    uint32_t own = border->polygons[side], other = border->polygons[!side];
    viewpoint view = {side ? border->end : border->start, side ? border->start : border->end,
                      &builder->polygons[own].sector, behind};
    stoa_wall_part part = builder->polygons[own].walls, screen = {0};
    if (other != STOA_NONE && (other > own || roams(builder, other)) &&
        builder->polygons[other].sides.texture)
        part = builder->polygons[other].sides;
    double u = aligned_u(builder, border, &view);
    float translucency = 0;
    for (int i = 0; i < 2; i++) { // Where both polygons have a special edge here, its own wins.
        int of = i ? side : !side;
        const stoa_edge *edge = stoa__special_edge(builder, border, of);
        if (!edge) continue;
        double from_end =
            along_outline(&builder->polygons[border->polygons[of]], edge->index, &view, false);
        if (edge->wall.texture) part = edge->wall, u = from_end;
        if (edge->screen.texture) {
            screen = hang(edge->screen, STOA_ANCHOR_FLOOR, from_end, 0);
            translucency = edge->translucency;
        }
    }
    stoa_wall_look look = clad(part, u, &view);
    if (behind) look.middle = screen, look.translucency = translucency;
    return look;
}

static stoa_line_desc line_of(const builder *builder, const border *border) {
    stoa_line_desc line = {.start = border->start,
                           .end = border->end,
                           .two_sided = is_open(builder, border->polygons[1])};
    stoa_side_desc *sides[] = {&line.front, &line.back};
    for (int side = 0; side < 2; side++) {
        const stoa_edge *edge = stoa__special_edge(builder, border, side);
        if (edge) line.flags |= edge->flags;
    }
    for (int side = 0; side <= line.two_sided; side++) {
        bool solid = !line.two_sided || (side == 0 && line.flags & STOA_WALL_MIRROR);
        const stoa_sector *behind =
            solid ? NULL : &builder->polygons[border->polygons[!side]].sector;
        *sides[side] = (stoa_side_desc){.sector = border->sectors[side],
                                        .look = stoa__look_of(builder, border, side, behind)};
    }
    return line;
}

bool stoa__make_lines(builder *builder, stoa_line_desc *lines) {
    for (size_t i = 0; i < builder->border_count; i++)
        lines[i] = line_of(builder, &builder->borders[i]);
    return stoa__join_portals(builder, lines);
}
