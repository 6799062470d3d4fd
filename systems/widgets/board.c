#include <stoa/internal/widgets.h>

#include <math.h>

stoa__board stoa__page(stoa_draw_list *list) {
    stoa_vec2 frame = stoa_draw_list_size(list);
    float unit = fminf(frame.x / 320, frame.y / 240);
    return (stoa__board){list, {frame.x / 2 - 160 * unit, frame.y / 2 - 120 * unit}, unit};
}

stoa_vec2 stoa__point(stoa__board board, float x, float y) {
    return (stoa_vec2){board.corner.x + x * board.unit, board.corner.y + y * board.unit};
}

void stoa__fill(stoa__board board, stoa_rect area, stoa_pixel color) {
    stoa_vec2 corner = stoa__point(board, area.x, area.y);
    stoa_draw_rect(board.list,
                   (stoa_rect){corner.x, corner.y, fmaxf(area.width * board.unit, 1),
                               fmaxf(area.height * board.unit, 1)},
                   color);
}

void stoa__panel(stoa__board board, stoa_rect area) {
    stoa_pixel edge = stoa__faded(STOA__GOLD, 0.55f);
    stoa__fill(board, area, STOA_RGBA(8, 6, 8, 185));
    stoa__fill(board, (stoa_rect){area.x, area.y, area.width, 0.5f}, edge);
    stoa__fill(board, (stoa_rect){area.x, area.y + area.height, area.width, 0.5f}, edge);
}

void stoa__prompt(stoa_draw_list *list, float seconds, const char *text) {
    stoa_pixel color = stoa__faded(STOA__INK, 0.7f + 0.3f * sinf(seconds * 4));
    stoa__text(stoa__page(list), (stoa__place){160, 231, 0.5f, 7, color, 0}, text);
}
