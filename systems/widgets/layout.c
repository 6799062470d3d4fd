// Dividing a frame into boxes.
#include <stoa/widgets.h>

#include <math.h>

stoa_ui stoa_ui_layout(stoa_vec2 frame, float width, float height) {
    float unit =
        fminf(width > 0 ? frame.x / width : INFINITY, height > 0 ? frame.y / height : INFINITY);
    if (unit == 0 || isinf(unit)) unit = 1;
    return (stoa_ui){.unit = unit, .width = frame.x / unit, .height = frame.y / unit, .opacity = 1};
}

stoa_ui stoa_ui_begin(stoa_draw_list *list, float width, float height) {
    stoa_ui ui = stoa_ui_layout(stoa_draw_list_size(list), width, height);
    ui.list = list;
    return ui;
}

stoa_ui stoa_ui_page(stoa_draw_list *list, float width, float height) {
    return stoa_ui_align(stoa_ui_begin(list, width, height), (stoa_vec2){0.5f, 0.5f}, width,
                         height);
}

stoa_ui stoa_ui_snap(stoa_ui ui, float least_pixels) {
    stoa_rect pixels = stoa_ui_pixels(ui);
    ui.unit = fmaxf(roundf(ui.unit), fmaxf(least_pixels, 1));
    ui.width = pixels.width / ui.unit;
    ui.height = pixels.height / ui.unit;
    return ui;
}

stoa_ui stoa_ui_at(stoa_ui ui, float x, float y, float width, float height) {
    ui.corner = (stoa_vec2){ui.corner.x + x * ui.unit, ui.corner.y + y * ui.unit};
    ui.width = fmaxf(width, 0);
    ui.height = fmaxf(height, 0);
    ui.is_point = false;
    return ui;
}

stoa_ui stoa_ui_point(stoa_ui ui, float x, float y) {
    stoa_ui point = stoa_ui_at(ui, x, y, 0, 0);
    point.is_point = true;
    return point;
}

stoa_ui stoa_ui_row(stoa_ui *ui, float height) {
    float taken = fminf(fabsf(height), ui->height), rest = ui->height - taken;
    stoa_ui row = stoa_ui_at(*ui, 0, height < 0 ? rest : 0, ui->width, taken);
    *ui = stoa_ui_at(*ui, 0, height < 0 ? 0 : taken, ui->width, rest);
    return row;
}

stoa_ui stoa_ui_column(stoa_ui *ui, float width) {
    float taken = fminf(fabsf(width), ui->width), rest = ui->width - taken;
    stoa_ui column = stoa_ui_at(*ui, width < 0 ? rest : 0, 0, taken, ui->height);
    *ui = stoa_ui_at(*ui, width < 0 ? 0 : taken, 0, rest, ui->height);
    return column;
}

stoa_ui stoa_ui_align(stoa_ui ui, stoa_vec2 anchor, float width, float height) {
    return stoa_ui_at(ui, (ui.width - width) * anchor.x, (ui.height - height) * anchor.y, width,
                      height);
}

stoa_ui stoa_ui_pad(stoa_ui ui, float x, float y) {
    return stoa_ui_align(ui, (stoa_vec2){0.5f, 0.5f}, fmaxf(ui.width - 2 * x, 0),
                         fmaxf(ui.height - 2 * y, 0));
}

stoa_rect stoa_ui_pixels(stoa_ui ui) {
    return (stoa_rect){ui.corner.x, ui.corner.y, ui.width * ui.unit, ui.height * ui.unit};
}
