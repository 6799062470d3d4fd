#include "painter.h"

#include "kernels/shade.h"
#include "model/fragments.h"
#include "particles/painting.h"
#include "spans/panels.h"

#include <stoa/vector_math.h>

#include <string.h>

bool stoa__painter_begin(painter *brush, const picture *pic) {
    stoa_arena *arena = &brush->arena;
    size_t rows = pic->frame.height + 2 * BLOCK;
    stoa_arena_reset(arena);
    brush->pic = pic;
    brush->models = NULL;
    brush->particles = NULL;
    brush->poles.panorama = NULL;
    brush->rows = (plane_rows){stoa_arena_zeroed(arena, rows, sizeof(uint32_t)),
                               stoa_arena_zeroed(arena, rows, sizeof(uint32_t)),
                               stoa_arena_zeroed(arena, rows, sizeof(uint32_t))};
    brush->layer = stoa_arena_zeroed(arena, rows, sizeof(stoa_pixel));
    bool fades_to_color = !is_same_color(pic->scene->filter.darkness, (stoa_rgb){0});
    brush->darkness = fades_to_color ? stoa_arena_take(arena, rows, sizeof(stoa_pixel)) : NULL;
    brush->failed = (fades_to_color && !brush->darkness) || !brush->rows.depth ||
                    !brush->rows.red_blue || !brush->rows.green_alpha || !brush->layer ||
                    !stoa__span_light_begin(&brush->span_light, pic, arena);
    return !brush->failed;
}

void stoa__painter_release(painter *brush) {
    stoa_arena_release(&brush->arena);
    stoa_arena_release(&brush->scratch);
    stoa__span_light_release(&brush->span_light);
    stoa__fog_release(&brush->fog);
}

static void paint_opaque(painter *brush, const span *part) {
    if (stoa__is_labelled(brush->pic)) {
        for (uint32_t x = part->x0; x < part->x1; x++)
            stoa__label_rows(brush->pic, part, x, part->rows[x - part->x0], NULL);
    } else if (part->surface == STOA_SURFACE_SKY) {
        stoa__paint_sky(brush, part);
    } else if (part->surface == STOA_SURFACE_CEILING || part->surface == STOA_SURFACE_FLOOR) {
        stoa__paint_plane(brush, part, false);
    } else {
        stoa__paint_wall(brush, part, false);
    }
    if (brush->fog.is_present) stoa__fog_span(&brush->fog, part);
}

bool stoa__paint_strip(painter *brush, const span_buffer *buffer) {
    if (!stoa__fog_begin(&brush->fog, brush->pic, buffer)) return false;
    for (const span *part = buffer->opaque; part; part = part->next) paint_opaque(brush, part);
    brush->failed |= !stoa__paint_models(brush, buffer);
    if (brush->pic->particles) stoa__begin_particles(brush, buffer);
    for (const span *part = buffer->see_through; part && !brush->failed; part = part->next) {
        if (part->sprite && part->sprite->panel)
            stoa__paint_panel(brush, part);
        else if (part->sprite)
            stoa__paint_sprite(brush, part);
        else if (part->plane)
            stoa__paint_plane(brush, part, true);
        else
            stoa__paint_wall(brush, part, true);
    }
    for (uint32_t x = buffer->x0; has_fragments(brush) && x < buffer->x1; x++)
        stoa__lay_fragments(brush, x, (row_range){0, UINT16_MAX}, (linear){INFINITY, 0});
    if (brush->particles && !brush->failed) stoa__paint_particles(brush, buffer);
    if (brush->pic->scene->filter.table && !stoa__is_labelled(brush->pic))
        stoa__recolor_strip(brush->pic, buffer);
    return !brush->failed && !brush->span_light.failed;
}

void stoa__paint_black(const painter *brush, const span *part) {
    for (uint32_t x = part->x0; x < part->x1; x++) {
        row_range rows = part->rows[x - part->x0];
        stoa_pixel *column = column_of(brush->pic, x);
        for (uint32_t y = rows.top; y < rows.bottom; y++) column[y] = 0xff000000;
    }
}

screen_plane stoa__span_on_screen(const picture *pic, const span *part) {
    if (part->under) part = part->under;
    const panel *flat = part->sprite ? part->sprite->panel : NULL;
    // Lifted off its wall, an upright one is within the beams of light that end there.
    if (flat) return flat->is_level ? flat->surface : lifted(flat);
    if (part->plane) return plane_on_screen(pic, part->plane->seen);
    return (screen_plane){
        part->sprite ? (linear){part->sprite->inv_depth, 0} : part->wall->inv_depth, 0};
}

float stoa__fade_of(const picture *pic, const view *from) {
    uint32_t depth = pic->options.mirror_depth;
    return from->mirrors > 1 ? (float)(depth + 1 - from->mirrors) / (float)depth : 1;
}

shade stoa__shade_in(const picture *pic, const view *from, uint32_t sector, float light,
                     double sunlit) {
    const stoa_scene *scene = pic->scene;
    float fade = stoa__fade_of(pic, from), share = (float)GREATER(sunlit, 0);
    stoa_rgb tint = pic->sectors[sector].tint, ambient = scene->ambient, sun = scene->sun;
    return shade_of(stoa_clamp(scene->space.sectors[sector].light + light, 0, 1),
                    (stoa_rgb){tint.r * fade, tint.g * fade, tint.b * fade},
                    (stoa_rgb){(ambient.r + sun.r * share) * fade,
                               (ambient.g + sun.g * share) * fade,
                               (ambient.b + sun.b * share) * fade});
}

row_range stoa__rows_of(const span *part) {
    row_range all = {UINT16_MAX, 0};
    for (uint32_t i = 0; i < part->x1 - part->x0; i++) {
        row_range rows = part->rows[i];
        if (rows.top >= rows.bottom) continue;
        all = (row_range){LESSER(rows.top, all.top), GREATER(rows.bottom, all.bottom)};
    }
    return all;
}
