#include "spotlight.h"

#include "kernels/shade.h"
#include "log/occupancy.h"
#include "paint/painter.h"

// A sprite stands for something round, which a light meets at every angle.
#define ALL_ROUND_SHARE 0.75f

// The rows of a span that one beam lights: below every top edge and above every bottom edge.
typedef struct patch {
    uint32_t x0, x1;
    uint32_t top_count, bottom_count;
    linear tops[MAX_BEAM_SIDES], bottoms[MAX_BEAM_SIDES]; // Rows, by aside.
    struct patch *next;
} patch;

typedef struct aimed_light {
    const glow *source;
    double side, depth, height; // From the eye, in radii of the light.
    double per_radius;
    glow_run run;
    patch *patches;
    struct aimed_light *next;
} aimed_light;

bool stoa__spotlight_begin(spotlight *spot, const picture *pic, stoa_arena *frame_arena) {
    size_t rows = pic->scene->light_count ? pic->frame.height + 2 * BLOCK : 0;
    spot->pic = pic;
    spot->failed = false;
    spot->sums = (light_sums){stoa_arena_zeroed(frame_arena, rows, sizeof(uint32_t)),
                              stoa_arena_zeroed(frame_arena, rows, sizeof(uint32_t))};
    spot->full = stoa_arena_take(frame_arena, rows, sizeof(uint32_t));
    for (size_t y = 0; spot->full && y < rows; y++) spot->full[y] = UNLIT.red_blue;
    return spot->sums.red_blue && spot->sums.green_alpha && spot->full;
}

void stoa__spotlight_release(spotlight *spot) {
    stoa_arena_release(&spot->arena);
}

// Narrows a patch to the columns in which an edge is past a row, with a column to spare.
static void keep_columns(patch *made, const lens *fan, linear edge, double row, bool rightward) {
    uint32_t crossing = column_from(fan, (row - edge.base) / edge.rate);
    if (rightward && crossing > made->x0 + 1) made->x0 = crossing - 1;
    if (!rightward && crossing + 1 < made->x1) made->x1 = crossing + 1;
}

// Returns false if nothing is left. An edge that cuts nothing within the span is not kept.
static bool cut_patch(patch *made, const spotlight *spot, const view *from, half_space half) {
    row_range box = spot->box;
    // Multiplied by nearness, the half space is linear on the screen: even(aside) + by_row * row.
    const picture *pic = spot->pic;
    double at_eye = half_space_at(half, from->x, from->y, from->z);
    view_point across = view_direction(from, half.x, half.y);
    linear rise = rise_by_row(pic), nearness = spot->surface.by_aside;
    linear even = {at_eye * nearness.base + across.depth + half.z * rise.base,
                   at_eye * nearness.rate + across.side};
    double by_row = at_eye * spot->surface.by_row + half.z * rise.rate;
    double inverse = fabs(by_row) > 1e-30 ? -1 / by_row : -1e30;
    linear edge = {1 + even.base * inverse, even.rate * inverse};
    double left = linear_at(edge, pic->lens.asides[made->x0]);
    double right = linear_at(edge, pic->lens.asides[made->x1 - 1]);
    if (inverse < 0) {
        if (LESSER(left, right) >= box.bottom) return false;
        if (GREATER(left, right) > box.top) made->tops[made->top_count++] = edge;
        if (GREATER(left, right) > box.bottom)
            keep_columns(made, &pic->lens, edge, box.bottom, left > right);
    } else {
        if (GREATER(left, right) <= box.top) return false;
        if (LESSER(left, right) < box.bottom) made->bottoms[made->bottom_count++] = edge;
        if (LESSER(left, right) < box.top)
            keep_columns(made, &pic->lens, edge, box.top, left < right);
    }
    return made->x0 < made->x1;
}

// A wall is lit by the beams that end on it. A sprite that stands before a wall is lit even where
// its flat picture pokes into that wall.
static bool ignores_wall(const span *part, const beam *lit_part) {
    const seen_thing *sprite = part->sprite;
    if (sprite) return half_space_at(lit_part->sides[0], sprite->x, sprite->y, sprite->z) >= 0;
    return part->surface != STOA_SURFACE_FLOOR && part->surface != STOA_SURFACE_CEILING;
}

static void add_patches(spotlight *spot, const span *part, const glow *source, aimed_light *light) {
    for (const beam *at = source->beams; at < source->beams + source->beam_count; at++) {
        uint32_t side = ignores_wall(part, at);
        if (side && !part->sprite && at->wall != part->wall->index) continue;
        patch made;
        made.x0 = part->x0;
        made.x1 = part->x1;
        made.top_count = made.bottom_count = 0;
        made.next = light->patches;
        while (side < at->side_count && cut_patch(&made, spot, part->scan->view, at->sides[side]))
            side++;
        if (side < at->side_count) continue;
        light->patches = stoa_arena_copy(&spot->arena, &made, 1, sizeof made);
        spot->failed |= !light->patches;
        spot->patch_count++;
    }
}

static uint32_t channel_of(float amount) {
    return (uint32_t)clampf(amount * FULL_SUM, 0, UINT16_MAX);
}

static aimed_light aim(const spotlight *spot, const view *from, const glow *source,
                       double square_on, float grazing) {
    view_point at = view_place(from, source->beams->x, source->beams->y);
    double per_radius = 1.0 / source->light->radius;
    stoa_rgb color = source->light->color;
    float fade = stoa__fade_of(spot->pic, from);
    return (aimed_light){
        .source = source,
        .side = at.side * per_radius,
        .depth = at.depth * per_radius,
        .height = (source->beams->z - from->z) * per_radius,
        .per_radius = per_radius,
        .run = {.square_on = (float)(square_on * square_on) + 1e-12f,
                .grazing = grazing,
                .red_blue = channel_of(color.r * fade) | channel_of(color.b * fade) << 16,
                .green = channel_of(color.g * fade)},
        .next = spot->lights,
    };
}

static void add_glow(spotlight *spot, const span *part, half_space front, const glow *source) {
    const beam *first = source->beams;
    double square_on = half_space_at(front, first->x, first->y, first->z) / source->light->radius;
    if (!part->sprite && !(square_on > 0 && square_on < 1)) return;
    // A sprite may be in several sectors, and takes each light once.
    for (aimed_light *known = spot->lights; part->sprite && known; known = known->next) {
        if (!is_same_source(known->source, source)) continue;
        add_patches(spot, part, source, known);
        return;
    }
    aimed_light made =
        aim(spot, part->scan->view, source, square_on,
            part->sprite ? ALL_ROUND_SHARE : grazing_share((float)(square_on * square_on)));
    add_patches(spot, part, source, &made);
    if (!made.patches) return;
    spot->lights = stoa_arena_copy(&spot->arena, &made, 1, sizeof made);
    spot->failed |= !spot->lights;
}

bool stoa__spotlight_aim(spotlight *spot, const span *part, half_space front) {
    const picture *pic = spot->pic;
    const glow **in_sector = pic->lighting->in_sector;
    if (!in_sector || (!part->sprite && !in_sector[part->scan->sector])) return false;
    stoa_arena_reset(&spot->arena);
    spot->lights = NULL;
    spot->patch_count = 0;
    spot->surface = stoa__span_on_screen(pic, part);
    spot->box = stoa__rows_of(part);
    const footprint *print = part->sprite ? &pic->occupancy->footprints[part->sprite->thing] : NULL;
    for (uint32_t i = 0; i < (print ? print->count : 1); i++) {
        if (print && print->parts[i].link != part->sprite->link) continue;
        uint32_t sector = print ? print->parts[i].sector : part->scan->sector;
        for (const glow *at = in_sector[sector]; at; at = at->next_in_sector)
            add_glow(spot, part, front, at);
    }
    spot->runs = stoa_arena_take(&spot->arena, spot->patch_count, sizeof(row_range));
    spot->failed |= !spot->runs;
    return spot->lights && !spot->failed;
}

// Adds a run to others, joining any that it touches. Returns the new count.
static uint32_t add_run(row_range *runs, uint32_t count, row_range added) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (runs[i].bottom < added.top || runs[i].top > added.bottom)
            runs[kept++] = runs[i];
        else
            added =
                (row_range){LESSER(added.top, runs[i].top), GREATER(added.bottom, runs[i].bottom)};
    }
    runs[kept] = added;
    return kept + 1;
}

static uint32_t find_runs(const aimed_light *light, uint32_t x, double aside, double top,
                          double bottom, row_range *runs) {
    uint32_t count = 0;
    for (const patch *at = light->patches; at; at = at->next) {
        if (x < at->x0 || x >= at->x1) continue;
        double first = top, end = bottom;
        for (uint32_t i = 0; i < at->top_count; i++)
            first = GREATER(linear_at(at->tops[i], aside), first);
        for (uint32_t i = 0; i < at->bottom_count; i++)
            end = LESSER(linear_at(at->bottoms[i], aside), end);
        if (first < end && (uint16_t)first < (uint16_t)end)
            count = add_run(runs, count, (row_range){(uint16_t)first, (uint16_t)end});
    }
    return count;
}

// A column of a surface is a straight line in space: start + place * step, from the eye, where
// place is a row's number or its depth in the table.
typedef struct column_line {
    double start[3], step[3]; // Side, depth and height.
    double step_squared, per_step_squared;
} column_line;

static column_line line_of(const spotlight *spot, double aside, linear nearness) {
    linear rise = rise_by_row(spot->pic);
    column_line line;
    if (nearness.rate == 0) {
        double depth = 1 / nearness.base;
        line = (column_line){
            {aside * depth, depth, rise.base * depth}, {0, 0, rise.rate * depth}, 0, 0};
    } else {
        double height = rise.rate / nearness.rate, tilt = rise.base - height * nearness.base;
        double step = 1.0 / DEPTH_FRACTION;
        line = (column_line){{0, 0, height}, {aside * step, step, tilt * step}, 0, 0};
    }
    for (int i = 0; i < 3; i++) line.step_squared += line.step[i] * line.step[i];
    line.per_step_squared = 1 / line.step_squared;
    return line;
}

// Fills in how the light falls off along a column, and narrows top and bottom to its radius.
static bool pass_by(const aimed_light *light, const column_line *line, linear nearness,
                    glow_run *run, double *top, double *bottom) {
    double scale = light->per_radius, along = 0, squared = 0;
    const double at[3] = {light->side, light->depth, light->height};
    for (int i = 0; i < 3; i++) {
        double offset = at[i] - line->start[i] * scale;
        along += offset * line->step[i];
        squared += offset * offset;
    }
    double least = GREATER(squared - along * along * line->per_step_squared, 0);
    if (least >= 1) return false;
    double closest = along * line->per_step_squared / scale;
    double half = sqrt((1 - least) * line->per_step_squared) / scale;
    double first = closest - half, last = closest + half;
    if (nearness.rate != 0) {
        if (last <= 1) return false;
        first = (DEPTH_FRACTION / GREATER(first, 1) - nearness.base) / nearness.rate;
        last = (DEPTH_FRACTION / last - nearness.base) / nearness.rate;
    }
    *top = GREATER(LESSER(first, last) + 1, *top);
    *bottom = LESSER(GREATER(first, last) + 1, *bottom);
    *run = light->run;
    run->closest = (float)closest;
    run->spread = (float)(line->step_squared * scale * scale);
    run->least = (float)least;
    return *top < *bottom;
}

bool stoa__spotlight_column(spotlight *spot, uint32_t x, row_range rows, const plane_rows *table,
                            packed_light even) {
    const picture *pic = spot->pic;
    double aside = pic->lens.asides[x];
    linear nearness = {linear_at(spot->surface.by_aside, aside), spot->surface.by_row};
    column_line line = line_of(spot, aside, nearness);
    bool reached = false;
    for (const aimed_light *light = spot->lights; light; light = light->next) {
        glow_run run;
        double top = rows.top, bottom = rows.bottom;
        if (!pass_by(light, &line, nearness, &run, &top, &bottom)) continue;
        uint32_t count = find_runs(light, x, aside, top, bottom, spot->runs);
        if (count && !reached)
            pic->kernels->begin_sums(&spot->sums, rows.top, rows.bottom, table, even);
        reached |= count > 0;
        for (uint32_t i = 0; i < count; i++)
            pic->kernels->add_glow(&spot->sums, spot->runs[i].top, spot->runs[i].bottom,
                                   table ? table->depth : pic->row_numbers, &run);
    }
    return reached;
}
