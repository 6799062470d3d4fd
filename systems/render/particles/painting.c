#include "painting.h"

#include "loops.h"
#include "model/z_buffer.h"

#include <string.h>

enum {
    WIDEST = STOA_FRAME_PADDING, // Rows in a vector.
    MOST_PARTS = 64,
};

// One worker's memory for one frame.
typedef struct particle_canvas {
    float *solid, *gate; // For a tile.
    uint32_t x0;         // Of the strip.
    column_covers *covers;
} particle_canvas;

// On a cache line, as the frame is.
static float *new_depths(painter *brush, size_t columns) {
    float *made =
        stoa_arena_zeroed(&brush->arena, columns * brush->pic->frame.stride + WIDEST, sizeof *made);
    return made ? made + (WIDEST - (uintptr_t)made / sizeof *made % WIDEST) : NULL;
}

void stoa__begin_particles(painter *brush, const span_buffer *buffer) {
    const picture *pic = brush->pic;
    stoa_arena *arena = &brush->arena;
    if (!brush->particles) {
        const view *last = &pic->particles->layers[pic->particles->layer_count - 1].view;
        bool has_gates = last->mirrors || last->portals;
        particle_canvas made = {
            .solid = new_depths(brush, TILE),
            .gate = new_depths(brush, has_gates ? TILE : 0),
            .covers = stoa_arena_take(arena, pic->frame.width, sizeof(column_covers))};
        if (made.solid && made.gate && made.covers)
            brush->particles = stoa_arena_copy(arena, &made, 1, sizeof made);
    }
    brush->failed |= !brush->particles;
    if (!brush->particles) return;
    brush->particles->x0 = buffer->x0;
    memset(brush->particles->covers, 0, (buffer->x1 - buffer->x0) * sizeof(column_covers));
    stoa_arena_reset(&brush->scratch);
}

// A column that has one value in the rows that particles may read.
static float *new_column(painter *brush, row_range rows, float value) {
    float *made = stoa_arena_take(&brush->scratch, brush->pic->frame.stride, sizeof *made);
    uint32_t end = rows.bottom + (uint32_t)WIDEST;
    for (uint32_t y = rows.top / WIDEST * WIDEST; made && y < end; y++) made[y] = value;
    brush->failed |= !made;
    return made;
}

void stoa__cover_particles(painter *brush, const stoa_pixel *layer, uint32_t x, row_range rows,
                           const overlay *how) {
    row_range wanted = brush->pic->particles->rows[x / TILE];
    rows = common_rows(rows, wanted);
    if (rows.top >= rows.bottom || how->blend == STOA_BLEND_ADD) return;
    column_covers *column = &brush->particles->covers[x - brush->particles->x0];
    if (!column->solid) column->solid = new_column(brush, wanted, 0);
    if (!column->veil && (how->soft || how->opacity < FULL_LIGHT)) {
        column->veil = new_column(brush, wanted, 0);
        column->clear = new_column(brush, wanted, 1);
    }
    if (!brush->failed)
        brush->pic->kernels->particles->cover(column, layer, rows, how->inv_depth, how->opacity);
}

// The part of a tile that is in the strip.
typedef struct tile_job {
    painter *brush;
    const span_buffer *buffer;
    const particle_layer *layer;
    const tile *tile;
    uint32_t x0, x1;
} tile_job;

static float *column_in(const tile_job *job, float *depths, uint32_t x) {
    return depths + (size_t)(x - job->x0) * job->brush->pic->frame.stride;
}

// From those spans that the layer's view ends at, or else those that it begins at.
static void fill_from(const tile_job *job, float *depths, const span *spans, bool begins) {
    const picture *pic = job->brush->pic;
    for (const span *part = spans; part; part = part->next) {
        if (part->x0 >= job->x1 || part->x1 <= job->x0 ||
            !is_same_view((begins ? part->behind : part->scan)->view, &job->layer->view))
            continue;
        screen_plane plane = {{0, 0}, 0};
        if (part->surface != STOA_SURFACE_SKY) plane = stoa__span_on_screen(pic, part);
        for (uint32_t x = GREATER(part->x0, job->x0); x < LESSER(part->x1, job->x1); x++) {
            row_range rows = common_rows(part->rows[x - part->x0], job->tile->rows);
            linear surface = {linear_at(plane.by_aside, pic->ray_fan.asides[x]), plane.by_row};
            if (rows.top < rows.bottom)
                pic->kernels->particles->fill(column_in(job, depths, x), rows, surface);
        }
    }
}

// A view's opaque spans and the gates that it leaves by cover just the pixels that it has.
static void find_depths(const tile_job *job, splat_target *target) {
    const particle_loops *loops = job->brush->pic->kernels->particles;
    const particle_canvas *canvas = job->brush->particles;
    const z_buffer *models = job->brush->models;
    bool is_direct = !job->layer->view.mirrors && !job->layer->view.portals;
    fill_from(job, canvas->solid, job->buffer->opaque, false);
    fill_from(job, canvas->solid, job->buffer->gates, false);
    for (uint32_t x = job->x0; x < job->x1; x++) {
        const column_covers *covers = &canvas->covers[x - canvas->x0];
        float *solid = column_in(job, canvas->solid, x);
        float *gate = is_direct ? NULL : column_in(job, canvas->gate, x);
        if (models)
            loops->merge(solid, inv_depth_of(models, x),
                         common_rows(job->tile->rows, models->covered[x - models->x0]));
        if (covers->solid) loops->merge(solid, covers->solid, job->tile->rows);
        // Where the view does not reach, all lies before its gate.
        if (gate) loops->fill(gate, job->tile->rows, (linear){-1, 0});
        target->is_screened |= gate || covers->veil;
        target->screens[x - job->x0] =
            (column_screens){.gate = gate, .veil = covers->veil, .clear = covers->clear};
    }
    if (!is_direct) fill_from(job, canvas->gate, job->buffer->gates, true);
}

static const fog_band *band_at(const strip_fog *fog, uint32_t x, uint32_t row) {
    const fog_band *band = &fog->bands[x - fog->x0];
    while (band->bottom <= row) band = band->next;
    return band;
}

// Splats in fog are cut into parts that are seen through the same air, each with its own colour.
typedef struct fogged_parts {
    const tile_job *job;
    const splat_target *target;
    splat parts[MOST_PARTS];
    uint32_t count;
} fogged_parts;

static void paint_parts(fogged_parts *waiting) {
    const picture *pic = waiting->job->brush->pic;
    pic->kernels->particles->paint(waiting->target, waiting->parts, NULL, waiting->count);
    waiting->count = 0;
}

static void add_parts(fogged_parts *waiting, const splat *whole) {
    const tile_job *job = waiting->job;
    const strip_fog *fog = &job->brush->fog;
    stoa_blend blend = whole->color >> 24 ? STOA_BLEND_OVER : STOA_BLEND_ADD;
    row_range rows = whole->rows;
    uint32_t end = LESSER(whole->x1, job->x1);
    for (uint32_t x0 = GREATER(whole->x0, job->x0), x1; x0 < end; x0 = x1) {
        const fog_band *band = band_at(fog, x0, rows.top);
        x1 = job->buffer->fog_edges ? x0 + 1 : end;
        for (; x1 < end && band->bottom >= rows.bottom; x1++) {
            const fog_band *next = band_at(fog, x1, rows.top);
            if (next->farthest != band->farthest || next->bottom < rows.bottom) break;
        }
        for (uint32_t top = rows.top; top < rows.bottom; top = band->bottom, band = band->next) {
            if (waiting->count == MOST_PARTS) paint_parts(waiting);
            splat *part = &waiting->parts[waiting->count++];
            uint32_t bottom = LESSER(band->bottom, rows.bottom);
            *part = *whole;
            part->x0 = (uint16_t)x0;
            part->x1 = (uint16_t)x1;
            part->rows = (row_range){(uint16_t)top, (uint16_t)bottom};
            part->color = stoa__fog_pixel(band->farthest, whole->color, (top + bottom) / 2,
                                          whole->inv_depth, blend);
        }
    }
}

static void paint_in_fog(const tile_job *job, const splat_target *target, const splat *splats) {
    fogged_parts waiting = {.job = job, .target = target};
    for (uint32_t i = 0; i < job->tile->count; i++)
        add_parts(&waiting, &splats[job->tile->splats[i]]);
    paint_parts(&waiting);
}

static void paint_tile(const tile_job *job) {
    const picture *pic = job->brush->pic;
    const splat *splats = pic->particles->splats.items;
    splat_target target = {.x0 = job->x0,
                           .x1 = job->x1,
                           .stride = pic->frame.stride,
                           .pixels = pic->frame.pixels,
                           .solid = job->brush->particles->solid};
    find_depths(job, &target);
    if (job->brush->fog.is_present)
        paint_in_fog(job, &target, splats);
    else
        pic->kernels->particles->paint(&target, splats, job->tile->splats, job->tile->count);
}

void stoa__paint_particles(painter *brush, const span_buffer *buffer) {
    const particle_set *set = brush->pic->particles;
    tile_job job = {.brush = brush, .buffer = buffer};
    for (job.x0 = buffer->x0; job.x0 < buffer->x1; job.x0 = job.x1) {
        job.x1 = LESSER((job.x0 / TILE + 1) * TILE, buffer->x1);
        for (uint32_t i = set->layer_count; i--;) {
            job.layer = &set->layers[i];
            job.tile = &job.layer->tiles[job.x0 / TILE];
            if (job.tile->count) paint_tile(&job);
        }
    }
}
