#include "profile/svg.h"

#include <stoa/app.h>
#include <stoa/file.h>

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define EMS_PER_LETTER 0.6

bool svg_open(svg *picture, stoa_error *err) {
    *picture = (svg){0};
    picture->shapes = open_memstream(&picture->text, &picture->size);
    return picture->shapes || stoa_fail_memory(err);
}

bool svg_finish(svg *picture, const char *path, double width, double height, stoa_error *err) {
    bool sound = !ferror(picture->shapes);
    sound &= !fclose(picture->shapes);
    stoa_arena arena = {0};
    const char *file =
        sound ? stoa_arena_print(&arena,
                                 "<svg id='stoa-profile' xmlns='http://www.w3.org/2000/svg' "
                                 "width='%.0f' height='%.0f' viewBox='0 0 %.0f %.0f' "
                                 "font-family='Helvetica, Arial, sans-serif'>\n"
                                 "<rect width='100%%' height='100%%' fill='#fff'/>\n%s</svg>\n",
                                 width, height, width, height, picture->text)
              : NULL;
    sound = file ? stoa_file_write(path, file, strlen(file), err) : stoa_fail_memory(err);
    stoa_arena_release(&arena);
    free(picture->text);
    return sound;
}

static void put_text(svg *picture, const char *text) {
    stoa_safe_text safe = stoa_escape_text(text);
    for (const char *letter = safe.text; *letter; letter++) {
        if (strchr("<>&", *letter))
            fprintf(picture->shapes, "&#%d;", *letter);
        else
            fputc(*letter, picture->shapes);
    }
}

void svg_rect(svg *picture, svg_box box, uint32_t color, const char *tip) {
    fprintf(picture->shapes, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='#%06x'%s",
            box.x, box.y, box.width, box.height, color, tip ? "><title>" : "/>\n");
    if (!tip) return;
    put_text(picture, tip);
    fputs("</title></rect>\n", picture->shapes);
}

void svg_line(svg *picture, svg_box box, uint32_t color, double thickness) {
    fprintf(picture->shapes, "<path d='M%.1f %.1fl%.1f %.1f' stroke='#%06x' stroke-width='%g'/>\n",
            box.x, box.y, box.width, box.height, color, thickness);
}

void svg_text(svg *picture, double x, double y, svg_style style, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(picture->shapes, "<text x='%.1f' y='%.1f' font-size='%g' fill='#%06x'", x, y,
            style.size > 0 ? style.size : 12, style.color);
    if (style.anchor) fprintf(picture->shapes, " text-anchor='%s'", style.anchor);
    fputs(style.bold ? " font-weight='bold'>" : ">", picture->shapes);
    put_text(picture, text);
    fputs("</text>\n", picture->shapes);
}

double svg_text_width(const char *text, double size) {
    return EMS_PER_LETTER * size * (double)strlen(stoa_escape_text(text).text);
}
