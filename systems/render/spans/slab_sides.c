// Where columns enter a sector with slabs, each slab in turn parts their rows into those over it,
// those at its side and those under it.
#include "writing.h"

#include <string.h>

typedef struct entrance {
    span_writer *writer;
    const crossing *at;
    scan *behind;
    bool has_entered; // The walk's entries have been moved on to the wall.
} entrance;

// Some rows of some of the crossing's columns, and what is known of their storey.
typedef struct opening {
    uint32_t x0, x1;
    const row_range *rows; // From x0.
    uint32_t next_slab;
    uint64_t over, under;
    linear top, bottom; // Edges that its rows lie between.
} opening;

typedef enum side_of_slab {
    OVER,
    BESIDE,
    UNDER,
    SIDE_COUNT
} side_of_slab;

static bool trim(opening *part) {
    part->rows += trim_columns(&part->x0, &part->x1, part->rows);
    return part->x0 < part->x1;
}

// Water has no side where it meets water, nor any slab where it goes on.
static bool shows_side(const scan *here, const stoa_slab *slab) {
    for (uint32_t i = 0; here->storey && i < here->storey->slab_count; i++) {
        const seen_slab *own = &here->storey->slabs[i];
        if (is_inside(here->storey, own) && (own->slab->control == slab->control ||
                                             own->slab->flags & slab->flags & STOA_SLAB_WATER))
            return false;
    }
    return !(slab->flags & STOA_SLAB_INVISIBLE);
}

// Returns whether the side hides what is behind it.
static bool add_side(const entrance *way, const opening *part, const seen_slab *slab) {
    if (!shows_side(way->at->scan, slab->slab)) return false;
    span *made =
        stoa__new_span(way->writer, &(crossing){way->at->scan, way->at->wall, part->x0, part->x1},
                       STOA_SURFACE_MIDDLE);
    if (!made) return true;
    memcpy(made->rows, part->rows, (part->x1 - part->x0) * sizeof(row_range));
    made->behind = way->behind;
    made->slab = slab;
    (slab->is_opaque ? add_above : add_see_through)(way->writer, made);
    return slab->is_opaque;
}

static void send_into_storey(entrance *way, const opening *part, bool is_whole) {
    span_writer *writer = way->writer;
    scan *within = stoa__storey(&writer->walk.scans, way->behind, part->over, part->under);
    writer->walk.failed |= !within;
    if (!within) return;
    if (is_whole) {
        stoa__send_on(writer, way->at, within);
        return;
    }
    if (!way->has_entered)
        stoa__pass_wall(&writer->walk, way->at, within, way->at->x0, way->at->x1);
    way->has_entered = true;
    add_above(writer,
              stoa__fork(writer, &(crossing){way->at->scan, way->at->wall, part->x0, part->x1},
                         part->rows, within, FORK_AT_WALL, NULL));
}

// With a row to spare, so that rounding cannot matter.
static bool is_above(const opening *part, const double *asides, linear one, linear other) {
    linear gap = {other.base - one.base, other.rate - one.rate};
    return linear_at(gap, asides[0]) > 1 && linear_at(gap, asides[part->x1 - part->x0 - 1]) > 1;
}

// A bit for each side_of_slab that has any rows.
static uint32_t sides_met(const opening *part, const double *asides, linear top, linear bottom) {
    if (is_above(part, asides, part->bottom, top)) return 1u << OVER;
    if (is_above(part, asides, bottom, part->top) && is_above(part, asides, top, part->top))
        return 1u << UNDER;
    int32_t over = 0, beside = 0, under = 0;
    for (size_t i = 0, count = part->x1 - part->x0; i < count; i++) {
        row_range rows = part->rows[i];
        int32_t first = row_within(top, asides[i], rows), end = row_within(bottom, asides[i], rows);
        end = GREATER(first, end);
        over |= first - rows.top;
        beside |= end - first;
        under |= rows.bottom - end;
    }
    return (over ? 1u << OVER : 0) | (beside ? 1u << BESIDE : 0) | (under ? 1u << UNDER : 0);
}

// `rows` has room for those of each side.
static void part_rows(const opening *part, const double *asides, linear top, linear bottom,
                      row_range *rows) {
    for (size_t i = 0, count = part->x1 - part->x0; i < count; i++) {
        row_range all = part->rows[i];
        int32_t first = row_within(top, asides[i], all), end = row_within(bottom, asides[i], all);
        end = GREATER(first, end);
        rows[OVER * count + i] = (row_range){all.top, (uint16_t)first};
        rows[BESIDE * count + i] = (row_range){(uint16_t)first, (uint16_t)end};
        rows[UNDER * count + i] = (row_range){(uint16_t)end, all.bottom};
    }
}

// `is_whole` says that the part still has all the open rows, and so needs no fork.
static void enter(entrance *way, opening part, bool is_whole) {
    span_writer *writer = way->writer;
    const storey *behind = way->behind->storey;
    while (part.next_slab < behind->slab_count && part.over & behind->slabs[part.next_slab].bit)
        part.next_slab++;
    if (part.next_slab == behind->slab_count) {
        send_into_storey(way, &part, is_whole);
        return;
    }
    const seen_slab *slab = &behind->slabs[part.next_slab++];
    const double *asides = writer->pic->ray_fan.asides + part.x0;
    linear top = edge_of(writer, way->at, slab->top.seen),
           bottom = edge_of(writer, way->at, slab->bottom.seen);
    uint32_t met = sides_met(&part, asides, top, bottom), count = part.x1 - part.x0;
    row_range *rows = NULL;
    if (met & (met - 1)) {
        rows = stoa_arena_take(&writer->walk.scans.arena, SIDE_COUNT * (size_t)count, sizeof *rows);
        writer->walk.failed |= !rows;
        if (!rows) return;
        part_rows(&part, asides, top, bottom, rows);
    }
    for (side_of_slab side = OVER; side < SIDE_COUNT; side++) {
        opening piece = part;
        if (rows) piece.rows = rows + (size_t)side * count;
        if (side == OVER) piece.over |= slab->bit;
        if (side == UNDER) piece.under |= slab->bit;
        if (side == OVER && rows) piece.bottom = top;
        if (side == UNDER && rows) piece.top = bottom;
        if (met >> side & 1 && trim(&piece) && !(side == BESIDE && add_side(way, &piece, slab)))
            enter(way, piece, is_whole && !rows);
    }
}

static void enter_beside(span_writer *writer, const crossing *at, scan *behind,
                         uint64_t elsewhere) {
    opening all = {.x0 = at->x0,
                   .x1 = at->x1,
                   .rows = writer->open + at->x0,
                   .over = elsewhere,
                   .under = elsewhere,
                   .bottom = {writer->pic->frame.height, 0}};
    if (trim(&all)) enter(&(entrance){writer, at, behind, false}, all, true);
}

// Those of some slabs that are not just past the wall in a column.
static uint64_t slabs_elsewhere(const span_writer *writer, const scan *behind, uint64_t slabs,
                                uint32_t column) {
    double aside = writer->pic->ray_fan.asides[column],
           depth = (1 + 1e-8) / writer->walk.exit[column] + 1e-7;
    double x = x_along(behind->view, aside, depth), y = y_along(behind->view, aside, depth);
    uint64_t elsewhere = 0;
    for (; slabs; slabs &= slabs - 1) {
        const seen_slab *slab = &behind->storey->slabs[__builtin_ctzll(slabs)];
        if (!is_over_point(slab, x, y)) elsewhere |= slab->bit;
    }
    return elsewhere;
}

// The slabs that roam and are within a map unit of the box around the crossing.
static uint64_t slabs_near(const span_writer *writer, const crossing *at, const scan *behind) {
    double x[2], y[2];
    for (int i = 0; i < 2; i++) {
        uint32_t column = i ? at->x1 - 1 : at->x0;
        x[i] = x_along(behind->view, writer->pic->ray_fan.asides[column],
                       1 / writer->walk.exit[column]);
        y[i] = y_along(behind->view, writer->pic->ray_fan.asides[column],
                       1 / writer->walk.exit[column]);
    }
    uint64_t near = 0;
    for (uint64_t slabs = behind->storey->roaming; slabs; slabs &= slabs - 1) {
        const seen_slab *slab = &behind->storey->slabs[__builtin_ctzll(slabs)];
        if (GREATER(x[0], x[1]) + 1 >= slab->box.low.x &&
            LESSER(x[0], x[1]) - 1 <= slab->box.high.x &&
            GREATER(y[0], y[1]) + 1 >= slab->box.low.y &&
            LESSER(y[0], y[1]) - 1 <= slab->box.high.y)
            near |= slab->bit;
    }
    return near;
}

void stoa__enter_storeys(span_writer *writer, const crossing *at, scan *behind) {
    uint64_t roaming = behind->storey->roaming, near = roaming ? slabs_near(writer, at, behind) : 0;
    crossing run = *at;
    uint64_t elsewhere = slabs_elsewhere(writer, behind, near, at->x0);
    for (uint32_t x = at->x0 + 1; near && x < at->x1; x++) {
        uint64_t next = slabs_elsewhere(writer, behind, near, x);
        if (next == elsewhere) continue;
        enter_beside(writer, &(crossing){at->scan, at->wall, run.x0, x}, behind,
                     elsewhere | (roaming & ~near));
        run.x0 = x;
        elsewhere = next;
    }
    enter_beside(writer, &run, behind, elsewhere | (roaming & ~near));
}
