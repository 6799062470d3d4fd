// Sums the aimed lights down one column: sampled by blocks of rows, and by rows at a shadow's edge.
#include "spotlight.h"

// A column of a surface is a straight line in space: start + place * step, from the eye.
typedef struct column_line {
    double start[3], step[3]; // Side, depth and height.
    double step_squared, per_step_squared;
    bool upright;
    linear nearness, row_at; // By row, and a plane's row by nearness.
    row_range rows;
    const uint32_t *places;
} column_line;

static column_line line_of(const spotlight *spot, double aside) {
    linear rise = rise_by_row(spot->pic);
    linear nearness = {linear_at(spot->surface.by_aside, aside), spot->surface.by_row};
    column_line line;
    if (nearness.rate == 0) {
        double depth = 1 / nearness.base;
        line = (column_line){
            {aside * depth, depth, rise.base * depth}, {0, 0, rise.rate * depth}, .upright = true};
    } else {
        double per_rate = 1 / nearness.rate, step = 1.0 / DEPTH_FRACTION;
        double height = rise.rate * per_rate, tilt = rise.base - height * nearness.base;
        line = (column_line){{0, 0, height},
                             {aside * step, step, tilt * step},
                             .row_at = {-nearness.base * per_rate, per_rate}};
    }
    for (int i = 0; i < 3; i++) line.step_squared += line.step[i] * line.step[i];
    line.per_step_squared = 1 / line.step_squared;
    line.nearness = nearness;
    return line;
}

static void measure_blocks(spotlight *spot, const column_line *line) {
    bool shared = spot->surface.by_aside.rate == 0;
    row_range rows = shared ? spot->box : line->rows;
    float base = (float)line->nearness.base, rate = (float)line->nearness.rate * BLOCK;
    uint32_t *places = spot->block_places;
    for (int32_t block = rows.top / BLOCK, last = rows.bottom / BLOCK + 1; block <= last; block++)
        places[block] = (uint32_t)(int32_t)(DEPTH_FRACTION /
                                            clampf(base + rate * (float)block, 0x1p-22f, 0x1p22f));
    spot->has_block_places = shared;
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

// The rows that are out of shadow.
static uint32_t find_runs(const aimed_light *light, uint32_t x, double aside, row_range rows,
                          row_range *runs) {
    uint32_t count = 0;
    for (const patch *at = light->patches; at; at = at->next) {
        if (x - at->x0 >= at->x1 - at->x0) continue;
        double first = rows.top, end = rows.bottom;
        for (uint32_t i = 0; i < at->top_count; i++)
            first = GREATER(linear_at(at->tops[i], aside), first);
        for (uint32_t i = 0; i < at->bottom_count; i++)
            end = LESSER(linear_at(at->bottoms[i], aside), end);
        if (first < end && (uint16_t)first < (uint16_t)end)
            count = add_run(runs, count, (row_range){(uint16_t)first, (uint16_t)end});
    }
    return count;
}

// Fills in how the light falls off along the column. Returns false if it passes out of reach.
static bool pass_by(const aimed_light *light, const column_line *line, glow_run *run) {
    double scale = light->per_radius, along = 0, squared = 0;
    const double at[3] = {light->side, light->depth, light->height};
    for (int i = 0; i < 3; i++) {
        double offset = at[i] - line->start[i] * scale;
        along += offset * line->step[i];
        squared += offset * offset;
    }
    double closest = along * line->per_step_squared, least = GREATER(squared - along * closest, 0);
    *run = light->run;
    run->closest = (float)(closest * light->radius);
    run->spread = (float)(line->step_squared * scale * scale);
    run->least = (float)least;
    float first = (float)line->places[line->rows.top],
          last = (float)line->places[line->rows.bottom - 1];
    float beyond = run->closest - clampf(run->closest, LESSER(first, last), GREATER(first, last));
    return run->least + run->spread * beyond * beyond < 1;
}

// The whole blocks of a run that may be sampled. A block that the span's own end cuts is whole.
static row_range blocks_of(const aimed_light *light, const column_line *line, row_range run) {
    uint32_t first = (run.top + (run.top == line->rows.top ? 0u : BLOCK - 1)) / BLOCK;
    uint32_t end = (run.bottom + (run.bottom == line->rows.bottom ? BLOCK - 1 : 0u)) / BLOCK;
    if (line->upright) {
        if (line->nearness.base < light->smooth_from) end = first;
    } else {
        uint32_t limit =
            (uint32_t)clamp(linear_at(line->row_at, light->smooth_from), 0, STOA_FRAME_MAX_SIZE) /
            BLOCK;
        if (line->nearness.rate > 0)
            first = GREATER(first, limit + 1);
        else
            end = LESSER(end, limit);
    }
    return (row_range){(uint16_t)first, (uint16_t)end};
}

static void add_light(spotlight *spot, const aimed_light *light, const column_line *line,
                      row_range rows, glow_run run) {
    const kernels *kernel = spot->pic->kernels;
    row_range blocks = blocks_of(light, line, rows);
    if (blocks.top >= blocks.bottom) {
        kernel->add_glow(&spot->sums, rows.top, rows.bottom, line->places, &run);
        return;
    }
    uint32_t top = blocks.top * BLOCK, bottom = blocks.bottom * BLOCK;
    if (rows.top < top) kernel->add_glow(&spot->sums, rows.top, top, line->places, &run);
    if (bottom < rows.bottom)
        kernel->add_glow(&spot->sums, bottom, rows.bottom, line->places, &run);
    if (line->upright) {
        run.closest /= BLOCK;
        run.spread *= BLOCK * BLOCK;
    }
    kernel->add_ramps(&spot->sums, blocks.top, blocks.bottom,
                      line->upright ? line->places : spot->block_places, &run);
}

bool stoa__spotlight_column(spotlight *spot, uint32_t x, row_range rows, const uint32_t *places) {
    double aside = spot->pic->lens.asides[x];
    column_line line = line_of(spot, aside);
    line.rows = rows;
    line.places = places;
    bool reached = false;
    for (const aimed_light *light = spot->lights; light; light = light->next) {
        glow_run run;
        if (x < light->x0 || x >= light->x1 || !pass_by(light, &line, &run)) continue;
        uint32_t count = find_runs(light, x, aside, rows, spot->runs);
        if (count && !reached && !line.upright && !spot->has_block_places)
            measure_blocks(spot, &line);
        reached |= count > 0;
        for (uint32_t i = 0; i < count; i++) add_light(spot, light, &line, spot->runs[i], run);
    }
    return reached;
}
