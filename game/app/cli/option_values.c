// Turns the text of an option into its field.
#include "cli/option_table.h"

#include <stoa/text.h>

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Reads digits with no sign, and moves *text past them.
static bool take_whole(const char **text, uint64_t low, uint64_t high, uint64_t *value) {
    if (!isdigit((unsigned char)**text)) return false;
    char *end;
    errno = 0;
    *value = strtoull(*text, &end, 10);
    *text = end;
    return !errno && *value >= low && *value <= high;
}

static bool take_number(const char **text, double low, double high, float *value) {
    const char *start = *text;
    double number = stoa_read_number(start, text);
    if (*text == start || !(number >= low && number <= high)) return false;
    *value = (float)number;
    return true;
}

bool read_flag(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    (void)spec, (void)text, (void)err;
    return *(bool *)field = true;
}

bool read_word(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    *(const char **)field = text;
    return *text || stoa_fail(err, STOA_ERR_USAGE, "%s", spec->value);
}

bool read_words(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    word_list *list = field;
    size_t limit = sizeof list->words / sizeof *list->words;
    if (list->count == limit) return stoa_fail(err, STOA_ERR_USAGE, "at most %zu of them", limit);
    return read_word(spec, text, &list->words[list->count++], err);
}

bool read_count(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    uint64_t count;
    if (!take_whole(&text, (uint64_t)spec->low, (uint64_t)spec->high, &count) || *text)
        return stoa_fail(err, STOA_ERR_USAGE, "a whole number from %.0f to %.0f", spec->low,
                         spec->high);
    *(uint32_t *)field = (uint32_t)count;
    return true;
}

bool read_number(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    if (take_number(&text, spec->low, spec->high, field) && !*text) return true;
    return stoa_fail(err, STOA_ERR_USAGE, "a number from %.0f to %.0f", spec->low, spec->high);
}

bool read_optional_number(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    stoa_optional_number *number = field;
    return number->given = read_number(spec, text, &number->value, err);
}

bool read_choice(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    stoa_fail(err, STOA_ERR_USAGE, "one of");
    for (uint32_t i = 0; spec->choices[i]; i++) {
        if (stoa_same_name(spec->choices[i], text)) {
            *(uint32_t *)field = i;
            return true;
        }
        stoa_fail(err, STOA_ERR_USAGE, "%s%s %s", err->message, i ? "," : "", spec->choices[i]);
    }
    return false;
}

bool read_size(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    uint64_t width, height;
    if (!take_whole(&text, 1, STOA_FRAME_MAX_SIZE, &width) ||
        tolower((unsigned char)*text++) != 'x' ||
        !take_whole(&text, 1, STOA_FRAME_MAX_SIZE, &height) || *text)
        return stoa_fail(err, STOA_ERR_USAGE, "%s, such as 1920x1080, each from 1 to %d",
                         spec->value, STOA_FRAME_MAX_SIZE);
    *(picture_size *)field = (picture_size){(uint32_t)width, (uint32_t)height};
    return true;
}

bool read_place(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    float axes[3] = {0};
    for (uint32_t count = 1; count <= 3 && take_number(&text, -1e7, 1e7, &axes[count - 1]);
         count++) {
        if (!*text && count > 1) {
            *(stoa_optional_point *)field =
                (stoa_optional_point){count, {axes[0], axes[1], axes[2]}};
            return true;
        }
        if (*text++ != ',') break;
    }
    return stoa_fail(err, STOA_ERR_USAGE, "%s, such as 64,-128", spec->value);
}

bool read_input(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    (void)spec;
    static const char prefix[] = "random:";
    input_source *source = field;
    *source = (input_source){.random = !strncasecmp(text, prefix, strlen(prefix)),
                             .bot = stoa_same_name(text, "bot")};
    if (source->random) {
        text += strlen(prefix);
        if (take_whole(&text, 0, UINT64_MAX, &source->seed) && !*text) return true;
    } else if (source->bot || stoa_same_name(text, "idle")) {
        return true;
    }
    return stoa_fail(err, STOA_ERR_USAGE, "idle, bot or random:SEED, with a whole number for SEED");
}

bool read_seed(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    (void)spec;
    stoa_optional_seed *seed = field;
    seed->given = take_whole(&text, 0, UINT64_MAX, &seed->value) && !*text;
    return seed->given || stoa_fail(err, STOA_ERR_USAGE, "a whole number below 2^64");
}

bool read_module_value(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    *(const char **)field = "";
    return !spec->value || ((spec->high <= 0 || read_count(spec, text, &(uint32_t){0}, err)) &&
                            read_word(spec, text, field, err));
}
