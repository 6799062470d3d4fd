#include "print.h"

#include "fields.h"

#include <stoa/inspect.h>

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

// Whatever would not print is escaped, so the text is safe in a terminal.
static void print_text(FILE *out, const char *text) {
    fputc('"', out);
    while (*text) {
        wchar_t letter;
        size_t length = mbrtowc(&letter, text, strnlen(text, 4), &(mbstate_t){0});
        if (length > 4 || !iswprint((wint_t)letter)) {
            fprintf(out, "\\x%02x", (unsigned char)*text++);
            continue;
        }
        if (letter == '"' || letter == '\\') fputc('\\', out);
        text += fwrite(text, 1, length, out) ? length : strlen(text);
    }
    fputc('"', out);
}

// With no more digits than it takes to read the same value back.
static void print_real(FILE *out, double number, bool single) {
    char text[64];
    for (int digits = single ? FLT_DIG : DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if ((single ? strtof(text, NULL) : strtod(text, NULL)) == number) break;
    }
    fputs(text, out);
}

static void print_number(FILE *out, stoa_field_kind kind, long double number) {
    if (kind == STOA_FIELD_BOOL)
        fputs(number != 0 ? "true" : "false", out);
    else if (isnan(number))
        fputs(".nan", out);
    else if (isinf(number))
        fputs(number < 0 ? "-.inf" : ".inf", out);
    else if (stoa__is_integer(kind))
        fprintf(out, "%.0Lf", number);
    else
        print_real(out, (double)number, kind == STOA_FIELD_FLOAT);
}

void stoa__print_element(FILE *out, stoa_field_kind kind, const void *element) {
    if (kind == STOA_FIELD_STRING) {
        print_text(out, element);
    } else if (kind == STOA_FIELD_ENTITY) {
        stoa_entity id;
        memcpy(&id, element, sizeof id);
        fputs(stoa_entity_name(id).text, out);
    } else {
        print_number(out, kind, stoa__load_number(kind, element));
    }
}

char *stoa__print_to_text(bool (*print)(FILE *out, const void *subject, stoa_arena *scratch),
                          const void *subject, stoa_error *err) {
    locale_t neutral = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    if (!neutral) {
        stoa_fail(err, STOA_ERR_UNSUPPORTED, "the C.UTF-8 locale is missing");
        return NULL;
    }
    char *text = NULL;
    size_t size;
    stoa_arena arena = {0};
    locale_t callers = uselocale(neutral);
    FILE *out = open_memstream(&text, &size);
    bool printed = out && print(out, subject, &arena);
    if (out && fclose(out)) printed = false;
    uselocale(callers);
    freelocale(neutral);
    stoa_arena_release(&arena);
    if (printed) return text;
    free(text);
    stoa_fail_memory(err);
    return NULL;
}
