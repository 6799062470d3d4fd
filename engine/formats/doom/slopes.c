// ZDoom's ways to slope a floor or ceiling, in the order in which they override each other: plane
// equations, Plane_Align, slope things, vertex heights, and copies of other planes.
#include "doom/doom_map.h"

#include <stoa/space.h>
#include <stoa/trig.h>

#include <math.h>

// Each is followed by the same thing for ceilings.
enum {
    VERTEX_HEIGHT_THING = 1504,
    LINE_SLOPE_THING = 9500,
    TILT_THING = 9502,
    COPY_THING = 9510,
};

// Anything steeper is taken for a mistake, and stays level.
#define STEEPEST 1000

typedef struct point {
    double x, y, z;
} point;

// The lines of each sector: those of sector s are lines[first[s]] up to lines[first[s + 1]].
typedef struct sloper {
    doom_map *doom;
    uint32_t *first, *lines;
} sloper;

bool stoa__is_slope_thing(int32_t type) {
    type &= ~1;
    return type == VERTEX_HEIGHT_THING || type == LINE_SLOPE_THING || type == TILT_THING ||
           type == COPY_THING;
}

static stoa_plane *plane_of(const doom_map *doom, uint32_t sector, bool ceiling) {
    return ceiling ? &doom->made_sectors[sector].ceiling : &doom->made_sectors[sector].floor;
}

static double height_at(const stoa_plane *plane, double x, double y) {
    return (double)plane->height + plane->intercept + plane->slope.x * x + plane->slope.y * y;
}

// Makes the plane a x + b y + c z + d = 0.
static void set_equation(stoa_plane *plane, double a, double b, double c, double d) {
    double most = STEEPEST * fabs(c);
    if (!(fabs(a) < most && fabs(b) < most && fabs(d) < most * STOA_LEVEL_MAX_COORDINATE)) return;
    plane->slope = (stoa_vec2){(float)(-a / c) + 0.0f, (float)(-b / c) + 0.0f};
    plane->intercept = (float)(-d / c - plane->height);
}

static void set_normal(stoa_plane *plane, point on, point normal) {
    set_equation(plane, normal.x, normal.y, normal.z,
                 -(normal.x * on.x + normal.y * on.y + normal.z * on.z));
}

static void set_through(stoa_plane *plane, point p, point q, point r) {
    point u = {q.x - p.x, q.y - p.y, q.z - p.z}, v = {r.x - p.x, r.y - p.y, r.z - p.z};
    set_normal(plane, p,
               (point){u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x});
}

static void copy_plane(stoa_plane *plane, const stoa_plane *from) {
    set_equation(plane, from->slope.x, from->slope.y, -1, height_at(from, 0, 0));
}

static void copy_tagged(doom_map *doom, int32_t tag, uint32_t sector, bool ceiling) {
    const tagged *at, *end;
    stoa__tag_range(doom, &doom->sector_tags, tag, &at, &end);
    if (at != end) copy_plane(plane_of(doom, sector, ceiling), plane_of(doom, at->index, ceiling));
}

static double rightness(const stoa_line_desc *line, double x, double y) {
    return ((double)line->end.y - line->start.y) * (x - line->start.x) -
           ((double)line->end.x - line->start.x) * (y - line->start.y);
}

static bool group_lines(sloper *work) {
    doom_map *doom = work->doom;
    work->first = stoa_arena_zeroed(&doom->scratch, doom->sectors.count + 1, sizeof(uint32_t));
    work->lines = stoa_arena_take(&doom->scratch, doom->lines.count, 2 * sizeof(uint32_t));
    if (!work->first || !work->lines) return stoa_fail_memory(doom->err);
    const stoa_line_desc *lines = doom->made_lines;
    for (uint32_t i = 0; i < doom->lines.count; i++) {
        work->first[lines[i].front.sector]++;
        if (lines[i].two_sided) work->first[lines[i].back.sector]++;
    }
    for (uint32_t i = 0; i < doom->sectors.count; i++) work->first[i + 1] += work->first[i];
    for (uint32_t i = doom->lines.count; i-- > 0;) {
        work->lines[--work->first[lines[i].front.sector]] = i;
        if (lines[i].two_sided) work->lines[--work->first[lines[i].back.sector]] = i;
    }
    return true;
}

// Tilts a sector to meet its neighbour at the line, and keeps its height at its furthest corner.
static void align(const sloper *work, const stoa_line_desc *line, bool back, bool ceiling) {
    doom_map *doom = work->doom;
    uint32_t sector = (back ? line->back : line->front).sector;
    uint32_t first = work->first[sector], end = work->first[sector + 1];
    if ((doom->tags_visited += end - first) > DOOM_MAX_TAG_VISITS) return;
    stoa_vec2 furthest = line->start;
    for (uint32_t i = 2 * first; i < 2 * end; i++) {
        const stoa_line_desc *other = &doom->made_lines[work->lines[i / 2]];
        stoa_vec2 corner = i % 2 ? other->end : other->start;
        if (fabs(rightness(line, corner.x, corner.y)) >
            fabs(rightness(line, furthest.x, furthest.y)))
            furthest = corner;
    }
    stoa_plane *plane = plane_of(doom, sector, ceiling);
    double meets = plane_of(doom, (back ? line->front : line->back).sector, ceiling)->height;
    set_through(plane, (point){line->start.x, line->start.y, meets},
                (point){line->end.x, line->end.y, meets},
                (point){furthest.x, furthest.y, plane->height});
}

static void apply_plane_align(const sloper *work, uint32_t index) {
    enum {
        FRONT = 1,
        BACK = 2
    };
    static const int32_t doom_forms[][2] = {{1, 0}, {0, 1}, {1, 1}, {2, 0},
                                            {0, 2}, {2, 2}, {2, 1}, {1, 2}};
    int32_t special = work->doom->lines.items[index].special;
    bool hexen = work->doom->hexen_numbers;
    if (hexen ? special != PLANE_ALIGN : special < FIRST_DOOM_SLOPE || special > LAST_DOOM_SLOPE)
        return;
    const int32_t *args =
        hexen ? work->doom->lines.items[index].args : doom_forms[special - FIRST_DOOM_SLOPE];
    const stoa_line_desc *line = &work->doom->made_lines[index];
    // The ceiling's choice may also be in the next two bits of the floor's.
    int32_t sides[] = {args[0] & 3, args[1] & 3 ? args[1] & 3 : args[0] >> 2 & 3};
    for (int ceiling = 0; line->two_sided && ceiling < 2; ceiling++)
        if (sides[ceiling] == FRONT || sides[ceiling] == BACK)
            align(work, line, sides[ceiling] == BACK, ceiling);
}

static void apply_plane_copy(doom_map *doom, uint32_t index) {
    enum {
        FRONT_TO_BACK = 1,
        BACK_TO_FRONT = 2
    };
    const int32_t *args = doom->lines.items[index].args;
    const stoa_line_desc *line = &doom->made_lines[index];
    for (int ceiling = 0; ceiling < 2; ceiling++) {
        copy_tagged(doom, args[ceiling], line->front.sector, ceiling);
        if (!line->two_sided) continue;
        copy_tagged(doom, args[2 + ceiling], line->back.sector, ceiling);
        stoa_plane *front = plane_of(doom, line->front.sector, ceiling);
        stoa_plane *back = plane_of(doom, line->back.sector, ceiling);
        int32_t share = args[4] >> 2 * ceiling & 3;
        if (share == FRONT_TO_BACK) copy_plane(back, front);
        if (share == BACK_TO_FRONT) copy_plane(front, back);
    }
}

// Slopes the sector on the thing's side of each line of an id, from that line up to the thing.
static void slope_to_thing(doom_map *doom, int32_t id, point thing, bool ceiling) {
    const tagged *at, *end;
    for (stoa__tag_range(doom, &doom->line_ids, id, &at, &end); at != end; at++) {
        const stoa_line_desc *line = &doom->made_lines[at->index];
        bool back = rightness(line, thing.x, thing.y) < 0;
        if (back && !line->two_sided) continue;
        stoa_plane *plane = plane_of(doom, (back ? line->back : line->front).sector, ceiling);
        stoa_vec2 a = line->start, b = line->end;
        set_through(plane, (point){a.x, a.y, height_at(plane, a.x, a.y)},
                    (point){b.x, b.y, height_at(plane, b.x, b.y)}, thing);
    }
}

static void apply_thing(doom_map *doom, const doom_thing *thing, uint32_t sector) {
    bool ceiling = thing->type & 1;
    int32_t argument = (int32_t)fminf(fmaxf(thing->args[0], 0), 1e9f);
    stoa_plane *plane = plane_of(doom, sector, ceiling);
    point at = {thing->x, thing->y, height_at(plane, thing->x, thing->y) + thing->height};
    switch (thing->type & ~1) {
    case LINE_SLOPE_THING: slope_to_thing(doom, argument, at, ceiling); break;
    case COPY_THING: copy_tagged(doom, argument, sector, ceiling); break;
    default: { // The argument is the angle of the normal above the way that the thing faces.
        double lean = stoa_cos(argument) * (ceiling ? -1 : 1);
        set_normal(plane, at,
                   (point){lean * stoa_cos(thing->angle), lean * stoa_sin(thing->angle),
                           stoa_sin(argument) * (ceiling ? -1 : 1)});
    }
    }
}

// Only a level can tell which sector a thing is in, so a map with such things makes one twice.
static bool apply_things(doom_map *doom, bool copies, stoa_level **level) {
    for (uint32_t i = 0; i < doom->things.count; i++) {
        const doom_thing *thing = &doom->things.items[i];
        int32_t type = thing->type & ~1;
        if (copies ? type != COPY_THING : type != LINE_SLOPE_THING && type != TILT_THING) continue;
        if (!*level && !(*level = stoa_level_create(&doom->map->source, doom->err))) return false;
        uint32_t sector = stoa_level_sector_at(*level, (stoa_vec2){thing->x, thing->y});
        if (sector != STOA_NONE) apply_thing(doom, thing, sector);
    }
    return true;
}

static void apply_height_things(doom_map *doom) {
    for (uint32_t i = 0; i < doom->things.count; i++) {
        const doom_thing *thing = &doom->things.items[i];
        if ((thing->type & ~1) != VERTEX_HEIGHT_THING) continue;
        // Comparing two places costs far less than any other visit.
        if ((doom->tags_visited += doom->vertices.count / 32) > DOOM_MAX_TAG_VISITS) return;
        for (uint32_t v = 0; v < doom->vertices.count; v++) {
            doom_vertex *vertex = &doom->vertices.items[v];
            if (vertex->x == thing->x && vertex->y == thing->y)
                *(thing->type & 1 ? &vertex->ceiling : &vertex->floor) = thing->height;
        }
    }
}

// Vertex heights count only in a triangle.
static void apply_vertex_heights(const sloper *work, uint32_t sector, bool ceiling) {
    const doom_map *doom = work->doom;
    const doom_line *one = &doom->lines.items[work->lines[work->first[sector]]];
    const doom_line *next = &doom->lines.items[work->lines[work->first[sector] + 1]];
    bool shared = next->start == one->start || next->start == one->end;
    uint32_t corners[] = {one->start, one->end, shared ? next->end : next->start};
    stoa_plane *plane = plane_of(doom, sector, ceiling);
    point points[3];
    bool any = false;
    for (int i = 0; i < 3; i++) {
        const doom_vertex *vertex = &doom->vertices.items[corners[i]];
        float z = ceiling ? vertex->ceiling : vertex->floor;
        any |= !isnan(z);
        points[i] = (point){vertex->x, vertex->y, isnan(z) ? plane->height : z};
    }
    if (any) set_through(plane, points[0], points[1], points[2]);
}

static void apply_vertices(const sloper *work) {
    apply_height_things(work->doom);
    for (uint32_t i = 0; i < work->doom->sectors.count; i++) {
        if (work->first[i + 1] - work->first[i] != 3) continue;
        apply_vertex_heights(work, i, false);
        apply_vertex_heights(work, i, true);
    }
}

bool stoa__doom_make_slopes(doom_map *doom) {
    sloper work = {.doom = doom};
    if (!group_lines(&work)) return false;
    for (uint32_t i = 0; i < 2 * doom->sectors.count; i++) {
        const doom_sector *sector = &doom->sectors.items[i / 2];
        const doom_plane *given = i % 2 ? &sector->ceiling : &sector->floor;
        set_equation(plane_of(doom, i / 2, i % 2), given->a, given->b, given->c, given->d);
    }
    for (uint32_t i = 0; i < doom->lines.count; i++) apply_plane_align(&work, i);
    stoa_level *level = NULL;
    bool applied = apply_things(doom, false, &level) && apply_things(doom, true, &level);
    stoa_level_destroy(level);
    apply_vertices(&work);
    for (uint32_t i = 0; doom->hexen_numbers && i < doom->lines.count; i++)
        if (doom->lines.items[i].special == PLANE_COPY) apply_plane_copy(doom, i);
    return applied;
}
