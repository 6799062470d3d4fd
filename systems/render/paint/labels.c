// The views that show what each pixel is, how far it is, and who drew it.
#include "painter.h"

bool stoa__is_labelled(const picture *pic) {
    return pic->options.view == STOA_VIEW_DEPTH || pic->options.view == STOA_VIEW_SURFACES;
}

stoa_pixel stoa__depth_label(double inv_depth) {
    double share = clamp(256 * inv_depth, 0, 1e6); // Half as bright at 256 map units.
    return 0xff000000 | 0x010101 * (uint32_t)(256 * share / (1 + share));
}

static uint32_t index_of(const span *part) {
    switch (part->surface) {
    case STOA_SURFACE_CEILING:
    case STOA_SURFACE_FLOOR: return part->plane->sector;
    case STOA_SURFACE_SKY: return 0;
    case STOA_SURFACE_SPRITE: return part->sprite->thing;
    default: return part->wall->index;
    }
}

// Only rows where the layer, if there is one, is at least half solid.
void stoa__label_rows(const picture *pic, const span *part, uint32_t x, row_range rows,
                      const stoa_pixel *layer) {
    stoa_pixel *column = column_of(pic, x), name = index_of(part) * 8 + part->surface;
    screen_plane plane = {{0, 0}, 0};
    if (part->surface != STOA_SURFACE_SKY) plane = stoa__span_on_screen(pic, part);
    linear inv_depth = {linear_at(plane.by_aside, pic->ray_fan.asides[x]), plane.by_row};
    for (uint32_t y = rows.top; y < rows.bottom; y++) {
        if (layer && layer[y] >> 31 == 0) continue;
        column[y] = pic->options.view == STOA_VIEW_DEPTH
                        ? stoa__depth_label(linear_at(inv_depth, y))
                        : name;
    }
}

void stoa__tint_strip(const picture *pic, const span_buffer *buffer, uint32_t worker) {
    static const stoa_pixel tints[] = {0x00007f, 0x007f00, 0x7f2000, 0x007f7f, 0x7f007f, 0x7f7f00};
    for (uint32_t x = buffer->x0; x < buffer->x1; x++) {
        stoa_pixel *column = column_of(pic, x);
        stoa_pixel tint =
            x == buffer->x0 ? 0x7f7f7f : tints[worker % (sizeof tints / sizeof *tints)];
        for (uint32_t y = 0; y < pic->frame.height; y++)
            column[y] = 0xff000000 + (column[y] >> 1 & 0x7f7f7f) + tint;
    }
}
