// A loop of lines that name one sector on both sides, and stand in another, is a self-referencing
// sector. Doom holds bodies at its heights but draws the room around it, which makes deep water and
// invisible bridges. Here it becomes an ordinary sector, with false planes.
#include "doom/doom_map.h"

#include <stoa/trig.h>

#include <math.h>

// Map units outside a loop, from which we look for the sector around it.
#define PROBE_DISTANCE (1.0 / 64)

// One side of a line that has its sector on both.
typedef struct half_edge {
    stoa_vec2 from, to;
    uint32_t sector;
    uint32_t side; // Twice the line's number, and one more for its back.
} half_edge;

typedef struct loop_finder {
    doom_map *doom;
    half_edge *edges; // By sector and corner, and anticlockwise around each.
    uint32_t count;
    uint32_t *places; // In `edges`, by side.
    uint32_t *walked; // The sides of the latest face.
    uint32_t *rooms;  // A forest, in which sectors that open into each other have one root.
    stoa_slab *slabs;
} loop_finder;

static bool is_inner(const stoa_line_desc *line) {
    return line->two_sided && line->front.sector == line->back.sector && !line->portal &&
           !line->start_group && !line->end_group &&
           (line->start.x != line->end.x || line->start.y != line->end.y);
}

static int compare(double a, double b) {
    return (a > b) - (a < b);
}

static int by_corner(const half_edge *a, const half_edge *b) {
    int order = compare(a->sector, b->sector);
    if (!order) order = compare(a->from.x, b->from.x);
    return order ? order : compare(a->from.y, b->from.y);
}

static int by_corner_and_angle(const void *left, const void *right) {
    const half_edge *a = left, *b = right;
    int order = by_corner(a, b);
    if (!order)
        order = compare(stoa_atan2((double)a->to.y - a->from.y, (double)a->to.x - a->from.x),
                        stoa_atan2((double)b->to.y - b->from.y, (double)b->to.x - b->from.x));
    return order ? order : compare(a->side, b->side);
}

// The next side around the face on the right of one: the sharpest right turn at its end.
static uint32_t next_side(const loop_finder *finder, uint32_t side) {
    const half_edge *back = &finder->edges[finder->places[side ^ 1]], *next = back + 1;
    if (next < finder->edges + finder->count && !by_corner(back, next)) return next->side;
    for (next = back; next > finder->edges && !by_corner(back, next - 1);) next--;
    return next->side;
}

// The sector on the near side of the first boundary to the right of a side, or STOA_NONE.
static uint32_t sector_beside(doom_map *doom, const half_edge *edge) {
    double dx = (double)edge->to.y - edge->from.y, dy = (double)edge->from.x - edge->to.x;
    double nudge = PROBE_DISTANCE / sqrt(dx * dx + dy * dy), nearest = INFINITY;
    double x = edge->from.x * 0.51 + edge->to.x * 0.49 + dx * nudge;
    double y = edge->from.y * 0.51 + edge->to.y * 0.49 + dy * nudge;
    uint32_t found = STOA_NONE;
    for (uint32_t i = 0; i < doom->lines.count; i++) {
        const stoa_line_desc *line = &doom->made_lines[i];
        double run_x = (double)line->end.x - line->start.x, to_x = line->start.x - x;
        double run_y = (double)line->end.y - line->start.y, to_y = line->start.y - y;
        double across = dx * run_y - dy * run_x;
        if (across == 0 || is_inner(line)) continue;
        double t = (to_x * run_y - to_y * run_x) / across, along = (to_x * dy - to_y * dx) / across;
        if (t <= 0 || t >= nearest || along < 0 || along > 1) continue;
        nearest = t;
        found = across < 0 ? line->front.sector : line->two_sided ? line->back.sector : STOA_NONE;
    }
    return found;
}

static uint32_t root_of(uint32_t *rooms, uint32_t sector) {
    while (rooms[sector] != sector) sector = rooms[sector] = rooms[rooms[sector]];
    return sector;
}

static void borrow_look(stoa_plane *plane, const stoa_plane *host, float added_light) {
    stoa_plane own = *plane;
    *plane = *host;
    plane->height = own.height;
    plane->intercept = own.intercept;
    plane->slope = own.slope;
    plane->portal = own.portal;
    plane->light += added_light;
}

// One that has rooms of its own in plain view has to be drawn as it is.
static void disguise(loop_finder *finder, uint32_t sector, uint32_t host) {
    stoa_level_desc *source = &finder->doom->map->source;
    if (root_of(finder->rooms, sector) == root_of(finder->rooms, host)) return;
    for (uint32_t i = 0; i < source->slab_count; i++)
        if (finder->slabs[i].sector == sector) return;
    stoa_sector *own = &finder->doom->made_sectors[sector];
    const stoa_sector *around = &finder->doom->made_sectors[host];
    borrow_look(&own->floor, &around->floor, around->light - own->light);
    borrow_look(&own->ceiling, &around->ceiling, around->light - own->light);
    const uint32_t mist = STOA_SLAB_LIQUID & ~(uint32_t)STOA_SLAB_WATER;
    finder->slabs[source->slab_count++] =
        (stoa_slab){.sector = sector,
                    .control = host,
                    .flags = mist | STOA_SLAB_FALSE_PLANES | STOA_SLAB_ILLUSION};
}

// Doom hangs a middle texture by the self-referencing sector's heights alone.
static void keep_middle(stoa_wall_part *middle, const stoa_sector *own, const stoa_sector *around) {
    middle->offset.y +=
        middle->scale.y * (middle->anchor == STOA_ANCHOR_FLOOR
                               ? fminf(own->floor.height - around->floor.height, 0)
                               : fmaxf(own->ceiling.height - around->ceiling.height, 0));
}

static void open_loop(loop_finder *finder, uint32_t length, uint32_t sector, uint32_t host) {
    doom_map *doom = finder->doom;
    const stoa_sector *own = &doom->made_sectors[sector], *around = &doom->made_sectors[host];
    for (uint32_t i = 0; i < length; i++) {
        stoa_line_desc *line = &doom->made_lines[finder->walked[i] / 2];
        (finder->walked[i] % 2 ? &line->back : &line->front)->sector = host;
        line->flags |= STOA_WALL_SELF_REFERENCING;
    }
    for (uint32_t i = 0; i < length; i++) {
        stoa_line_desc *line = &doom->made_lines[finder->walked[i] / 2];
        if (line->front.sector == line->back.sector) continue;
        keep_middle(&line->front.look.middle, own, around);
        keep_middle(&line->back.look.middle, own, around);
    }
    disguise(finder, sector, host);
}

// A face that runs anticlockwise is the outside of some loops.
static void walk_face(loop_finder *finder, const half_edge *first, bool *seen) {
    const half_edge *longest = first;
    double area = 0, most = 0;
    uint32_t length = 0;
    for (uint32_t side = first->side; !seen[side]; side = next_side(finder, side)) {
        const half_edge *edge = &finder->edges[finder->places[side]];
        double x = (double)edge->to.x - edge->from.x, y = (double)edge->to.y - edge->from.y;
        area +=
            y * ((double)edge->from.x - first->from.x) - x * ((double)edge->from.y - first->from.y);
        if (x * x + y * y > most) most = x * x + y * y, longest = edge;
        seen[side] = true;
        finder->walked[length++] = side;
    }
    doom_map *doom = finder->doom;
    if (area < 1 || doom->tags_visited > DOOM_MAX_TAG_VISITS) return;
    doom->tags_visited += doom->lines.count / 16; // Each costs that much less than a tag.
    uint32_t host = sector_beside(doom, longest);
    if (host != STOA_NONE && host != first->sector) open_loop(finder, length, first->sector, host);
}

static void list_edges(loop_finder *finder) {
    const doom_map *doom = finder->doom;
    for (uint32_t i = 0; i < doom->map->source.sector_count; i++) finder->rooms[i] = i;
    for (uint32_t i = 0; i < doom->lines.count; i++) {
        const stoa_line_desc *line = &doom->made_lines[i];
        uint32_t sector = line->front.sector;
        if (line->two_sided)
            finder->rooms[root_of(finder->rooms, sector)] =
                root_of(finder->rooms, line->back.sector);
        if (!is_inner(line)) continue;
        finder->edges[finder->count++] = (half_edge){line->start, line->end, sector, 2 * i};
        finder->edges[finder->count++] = (half_edge){line->end, line->start, sector, 2 * i + 1};
    }
    qsort(finder->edges, finder->count, sizeof *finder->edges, by_corner_and_angle);
    for (uint32_t i = 0; i < finder->count; i++) finder->places[finder->edges[i].side] = i;
}

bool stoa__doom_open_self_references(doom_map *doom) {
    stoa_level_desc *source = &doom->map->source;
    size_t inner = 0, sides = 2 * (size_t)doom->lines.count;
    for (uint32_t i = 0; i < doom->lines.count; i++) inner += is_inner(&doom->made_lines[i]);
    if (inner < 3) return true;
    stoa_arena *scratch = &doom->scratch;
    loop_finder finder = {
        .doom = doom,
        .edges = stoa_arena_take(scratch, 2 * inner, sizeof(half_edge)),
        .places = stoa_arena_take(scratch, sides, sizeof(uint32_t)),
        .walked = stoa_arena_take(scratch, 2 * inner, sizeof(uint32_t)),
        .rooms = stoa_arena_take(scratch, source->sector_count, sizeof(uint32_t)),
        .slabs = stoa_arena_take(&doom->map->arena, source->slab_count + inner, sizeof(stoa_slab))};
    bool *seen = stoa_arena_zeroed(scratch, sides, sizeof *seen);
    if (!finder.edges || !finder.places || !finder.walked || !finder.rooms || !finder.slabs ||
        !seen)
        return stoa_fail_memory(doom->err);
    for (uint32_t i = 0; i < source->slab_count; i++) finder.slabs[i] = source->slabs[i];
    source->slabs = finder.slabs;
    list_edges(&finder);
    for (uint32_t i = 0; i < finder.count; i++)
        if (!seen[finder.edges[i].side]) walk_face(&finder, &finder.edges[i], seen);
    return true;
}
