// Words and numbers, from a pack's pictures where it has them and from the font where not.
#include <stoa/internal/widgets.h>
#include <stoa/utf8.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char numeral_characters[] = "0123456789%:-";

const stoa_texture *stoa__picture(stoa_art *art, const char *format, ...) {
    char name[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    return *name ? stoa_art_texture(art, (stoa_texture_name){name, false}, NULL) : NULL;
}

void stoa__text(stoa__board board, stoa__place place, const char *text) {
    float size = place.size * board.unit;
    float width =
        place.room > 0
            ? stoa_measure_text(board.list, (stoa_text_style){.size = size}, text).x / board.unit
            : 0;
    if (width > place.room) size = floorf(size * place.room / width);
    stoa_text_style style = {fmaxf(size, 1), place.color, {place.anchor, 0.5f}, .shadow = true};
    stoa_draw_text(board.list, stoa__point(board, place.x, place.y), style, "%s", text);
}

// Draws pictures side by side.
static void draw_row(stoa__board board, stoa__place place, const stoa_texture *const *pictures,
                     size_t count) {
    float width = 0;
    for (size_t i = 0; i < count; i++) width += pictures[i]->size.x;
    float scale = board.unit * (place.room > 0 && width > place.room ? place.room / width : 1);
    stoa_vec2 pen = stoa__point(board, place.x, place.y);
    pen.x -= place.anchor * width * scale;
    for (size_t i = 0; i < count; i++) {
        stoa_vec2 size = {pictures[i]->size.x * scale, pictures[i]->size.y * scale * STOA__TALL};
        stoa_draw_image(board.list, pictures[i],
                        (stoa_rect){roundf(pen.x), roundf(pen.y - size.y / 2), size.x, size.y},
                        STOA_WHITE);
        pen.x += size.x;
    }
}

void stoa__word(stoa__board board, stoa__place place, const stoa_texture *picture,
                const char *text) {
    if (picture)
        draw_row(board, place, &picture, 1);
    else
        stoa__text(board, place, text);
}

stoa__numerals stoa__find_numerals(stoa_art *art, const char *digits, const char *percent,
                                   const char *colon, const char *minus) {
    stoa__numerals found = {{[10] = stoa__picture(art, "%s", percent),
                             stoa__picture(art, "%s", colon),
                             stoa__picture(art, "%s", minus)}};
    for (int i = 0; i < 10; i++) found.pictures[i] = stoa__picture(art, "%s%d", digits, i);
    return found;
}

void stoa__number(stoa__board board, stoa__place place, const stoa__numerals *numerals,
                  const char *format, ...) {
    char text[24];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    const stoa_texture *pictures[sizeof text];
    size_t count = 0;
    for (; text[count]; count++) {
        const char *known = strchr(numeral_characters, text[count]);
        pictures[count] = known ? numerals->pictures[known - numeral_characters] : NULL;
        if (!pictures[count]) break;
    }
    if (text[count])
        stoa__text(board, place, text);
    else
        draw_row(board, place, pictures, count);
}

size_t stoa__line_length(const char *text, uint32_t columns) {
    const char *at = text, *after_space = NULL;
    for (uint32_t used = 0; *at && *at != '\n'; used++) {
        if (*at == ' ')
            after_space = at + 1;
        else if (used && used >= columns)
            return (size_t)((after_space ? after_space : at) - text);
        stoa_utf8_next(&at);
    }
    return (size_t)(at - text);
}
