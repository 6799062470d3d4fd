// Turns a strip's fog edges into layers of air, column by column.
#include "fog.h"

#include "kernels/shade.h"
#include "paint/painter.h"

#include <stoa/private/renderer.h>

// The inverse depth at which the eye's own air starts.
#define AT_THE_EYE 0x1p22

// How much of a pixel is left by the water at the eye itself.
#define CLEAR_UNDER_WATER 0.75f

static float mix(float near, float far, float share_of_far) {
    return near + (far - near) * share_of_far;
}

haze stoa__haze_to(const fog_layer *layer, double inv_depth) {
    if (layer->density == 0) return layer->before;
    double length = 1 / GREATER(inv_depth, 0x1p-22) - 1 / layer->start.base;
    float clear = layer->before.clear * clear_after((float)length * layer->density);
    float share = clear < layer->before.clear ? (layer->before.clear - clear) / (1 - clear) : 0;
    if (layer->before.clear == 1) return (haze){layer->color, clear};
    stoa_rgb near = layer->before.color, far = layer->color;
    return (haze){{mix(near.r, far.r, share), mix(near.g, far.g, share), mix(near.b, far.b, share)},
                  clear};
}

static fog_layer air_in(const stoa_sector *sector, float fade) {
    stoa_rgb color = sector->fog;
    float distance = sector->fog_distance;
    return (fog_layer){.color = {color.r * fade, color.g * fade, color.b * fade},
                       .density = distance > 0 ? 1 / GREATER(distance, 0x1p-10f) : 0};
}

static fog_layer air_at_eye(const picture *pic) {
    stoa_place eye = {pic->scene->camera.position, pic->eye_sector};
    stoa_eye_light around = stoa_light_at_eye(pic->scene->space, pic->sectors, eye);
    fog_layer air = air_in(&pic->sectors[around.sector], 1);
    air.start = (linear){AT_THE_EYE, 0};
    air.is_even = true;
    air.before = (haze){around.water, around.is_under_water ? CLEAR_UNDER_WATER : 1};
    return air;
}

// Ends a band at a row within it, and returns the rest. Returns NULL if there is no memory.
static fog_band *split(strip_fog *fog, fog_band *band, uint32_t row) {
    fog_band *rest = stoa_arena_copy(&fog->arena, band, 1, sizeof *band);
    if (rest) *band = (fog_band){row, band->farthest, rest};
    return rest;
}

// Past a plane portal, all rows walk the sectors from where the nearest came in. So for some, an
// edge lies before the portal, and only changes the air that they come into.
static bool add_to_band(strip_fog *fog, fog_band *band, uint16_t top, const fog_layer *air) {
    const fog_layer *last = band->farthest;
    row_range rows = {top, (uint16_t)band->bottom};
    row_range beyond = last->is_even ? rows : rows_beyond(rows, last->start, air->start);
    bool is_beyond = beyond.top == top && beyond.top < beyond.bottom;
    uint32_t change = is_beyond ? beyond.bottom : beyond.top;
    if (change > top && change < band->bottom && !split(fog, band, change)) return false;
    fog_layer *made = stoa_arena_copy(&fog->arena, air, 1, sizeof *air);
    if (!made) return false;
    if (!is_beyond) made->start = last->start;
    made->nearer = is_beyond ? last : last->nearer;
    made->is_even = made->nearer->is_even && made->start.rate == 0;
    if (made->is_even) made->before = stoa__haze_to(made->nearer, made->start.base);
    band->farthest = made;
    return true;
}

static bool add_layer(strip_fog *fog, fog_band *band, row_range rows, const fog_layer *air) {
    for (uint32_t top = 0; top < rows.bottom; top = band->bottom, band = band->next) {
        if (band->bottom <= rows.top) continue;
        if (top < rows.top && !(band = split(fog, band, rows.top))) return false;
        if (band->bottom > rows.bottom && !split(fog, band, rows.bottom)) return false;
        if (!add_to_band(fog, band, (uint16_t)GREATER(top, rows.top), air)) return false;
    }
    return true;
}

static bool add_edge(strip_fog *fog, const span *edge) {
    const picture *pic = fog->pic;
    screen_plane plane = stoa__span_on_screen(pic, edge);
    fog_layer air = air_in(air_of(pic, edge->behind), stoa__fade_of(pic, edge->behind->view));
    for (uint32_t x = edge->x0; x < edge->x1; x++) {
        row_range rows = edge->rows[x - edge->x0];
        air.start = (linear){linear_at(plane.by_aside, pic->ray_fan.asides[x]), plane.by_row};
        if (rows.top < rows.bottom && !add_layer(fog, &fog->bands[x - fog->x0], rows, &air))
            return false;
    }
    return true;
}

bool stoa__fog_begin(strip_fog *fog, const picture *pic, const span_buffer *buffer) {
    fog_layer own = air_at_eye(pic);
    fog->is_present =
        (own.density > 0 || own.before.clear < 1 || buffer->fog_edges) && !stoa__is_labelled(pic);
    if (!fog->is_present) return true;
    stoa_arena *arena = &fog->arena;
    stoa_arena_reset(arena);
    fog->pic = pic;
    fog->x0 = buffer->x0;
    fog->bands = stoa_arena_take(arena, buffer->x1 - buffer->x0, sizeof *fog->bands);
    for (int i = 0; i < 2; i++)
        fog->tables[i] = (fog_table){
            .clear = stoa_arena_zeroed(arena, pic->frame.height + 2 * BLOCK, sizeof(uint32_t))};
    const fog_layer *first = stoa_arena_copy(arena, &own, 1, sizeof own);
    if (!fog->bands || !fog->tables[0].clear || !fog->tables[1].clear || !first) return false;
    for (uint32_t x = buffer->x0; x < buffer->x1; x++)
        fog->bands[x - fog->x0] = (fog_band){pic->frame.height, first, NULL};
    for (const span *edge = buffer->fog_edges; edge; edge = edge->next)
        if (!add_edge(fog, edge)) return false;
    return true;
}

void stoa__fog_release(strip_fog *fog) {
    stoa_arena_release(&fog->arena);
}
