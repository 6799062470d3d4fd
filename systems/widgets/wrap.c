#include <stoa/utf8.h>
#include <stoa/widgets.h>

static bool is_space(uint32_t character) {
    return character == ' ' || character == '\t' || character == '\r';
}

static void end_line(stoa_wrap *wrap, const char *end, float width) {
    wrap->length = (int)(end - wrap->line);
    wrap->line_width = width;
}

bool stoa_wrap_next(stoa_wrap *wrap) {
    const char *at = wrap->text;
    if (!at || !*at) return false;
    wrap->line = at;
    end_line(wrap, at, 0);

    // Where the last whole word ended, and where the one after it began.
    const char *word_end = NULL, *next_word = NULL;
    float width_at_word_end = 0;
    for (float used = 0; *at && *at != '\n';) {
        const char *start = at;
        uint32_t character = stoa_utf8_next(&at);
        float advance = wrap->list ? stoa_measure_character(wrap->list, wrap->style, character) : 1;
        used += advance;
        if (is_space(character)) continue;
        if (wrap->length && start != wrap->line + wrap->length) {
            word_end = wrap->line + wrap->length;
            width_at_word_end = wrap->line_width;
            next_word = start;
        }
        // A line takes at least one character, and an accent stays with its letter.
        if (wrap->width > 0 && used > wrap->width && advance > 0 && start != wrap->line) {
            if (word_end) end_line(wrap, word_end, width_at_word_end);
            wrap->text = word_end ? next_word : start;
            return true;
        }
        end_line(wrap, at, used);
    }
    wrap->text = at + (*at == '\n');
    return true;
}
