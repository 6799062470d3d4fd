#include <stoa/widgets.h>

#include <math.h>

#define GLASS STOA_RGBA(8, 6, 8, 185)
#define EDGE 0.5f // Units.

void stoa_ui_fill(stoa_ui ui, stoa_pixel color) {
    stoa_rect area = stoa_ui_pixels(ui);
    area.width = fmaxf(area.width, 1);
    area.height = fmaxf(area.height, 1);
    stoa_draw_rect(ui.list, area, stoa_fade(color, ui.opacity));
}

void stoa_ui_line(stoa_ui ui, stoa_vec2 from, stoa_vec2 to, float thickness, stoa_pixel color) {
    stoa_draw_line(ui.list, stoa_ui_point(ui, from.x, from.y).corner,
                   stoa_ui_point(ui, to.x, to.y).corner, thickness * ui.unit,
                   stoa_fade(color, ui.opacity));
}

stoa_ui stoa_ui_panel(stoa_ui ui, float padding) {
    stoa_pixel edge = stoa_fade(STOA_UI_GOLD, 0.55f);
    stoa_ui_fill(ui, GLASS);
    stoa_ui_fill(stoa_ui_at(ui, 0, 0, ui.width, EDGE), edge);
    stoa_ui_fill(stoa_ui_at(ui, 0, ui.height, ui.width, EDGE), edge);
    return stoa_ui_pad(ui, padding, padding);
}

stoa_ui stoa_ui_backing(stoa_ui ui, stoa_vec2 anchor, stoa_vec2 size, float padding,
                        stoa_pixel color) {
    stoa_ui backing = stoa_ui_align(ui, anchor, fminf(size.x + 2 * padding, ui.width),
                                    fminf(size.y + 2 * padding, ui.height));
    stoa_ui_fill(backing, color);
    return stoa_ui_pad(backing, padding, padding);
}

void stoa_ui_bar(stoa_ui ui, float share, stoa_pixel color, stoa_pixel behind) {
    if (behind) stoa_ui_fill(ui, behind);
    if (!(share > 0)) return;
    stoa_ui_fill(ui.height > ui.width ? stoa_ui_row(&ui, -share * ui.height)
                                      : stoa_ui_column(&ui, share * ui.width),
                 color);
}
