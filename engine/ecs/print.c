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
static void print_quoted(FILE *out, const char *text, size_t size) {
    fputc('"', out);
    for (const char *end = text + size; text < end;) {
        wchar_t letter;
        size_t length = mbrtowc(&letter, text, (size_t)(end - text), &(mbstate_t){0});
        if (length > 4 || !iswprint((wint_t)letter)) {
            fprintf(out, "\\x%02x", (unsigned char)*text++);
            continue;
        }
        if (letter == '"' || letter == '\\') fputc('\\', out);
        fwrite(text, 1, length, out);
        text += length;
    }
    fputc('"', out);
}

void stoa__print_text(FILE *out, const char *text) {
    print_quoted(out, text, strlen(text));
}

void stoa__print_name(FILE *out, const char *name, size_t length) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";
    if (length && strspn(name, plain) >= length)
        fwrite(name, 1, length, out);
    else
        print_quoted(out, name, length);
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

static void print_single(FILE *out, const stoa_world *world, stoa_value value) {
    const stoa_field *field = value.field;
    if (stoa__is_text(field)) {
        size_t length;
        stoa__text_source source = stoa__text_source_of(world, field);
        const char *text = stoa__load_text(&source, value.address, &length);
        print_quoted(out, text, length);
    } else if (field->kind == STOA_FIELD_ENTITY) {
        fputs(stoa_entity_name(stoa_value_entity(value)).text, out);
    } else if (*stoa_value_text(value)) {
        stoa__print_name(out, stoa_value_text(value), strlen(stoa_value_text(value)));
    } else {
        print_number(out, field->kind, stoa__load_number(field->kind, value.address));
    }
}

void stoa__print_value(FILE *out, const stoa_world *world, stoa_value value) {
    if (value.shape == STOA_SHAPE_SINGLE) {
        print_single(out, world, value);
        return;
    }
    bool is_mapping = value.shape == STOA_SHAPE_STRUCT;
    const char *separator = "";
    fputc(is_mapping ? '{' : '[', out);
    for (stoa_value part = {0}; stoa_value_next(value, &part); separator = ", ") {
        fputs(separator, out);
        if (is_mapping) {
            stoa__print_name(out, part.name, (size_t)part.name_length);
            fputs(": ", out);
        }
        stoa__print_value(out, world, part);
    }
    fputc(is_mapping ? '}' : ']', out);
}

char *stoa__print_to_text(void (*print)(FILE *out, const void *subject), const void *subject,
                          stoa_error *err) {
    locale_t neutral = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    if (!neutral) {
        stoa_fail(err, STOA_ERR_UNSUPPORTED, "the C.UTF-8 locale is missing");
        return NULL;
    }
    char *text = NULL;
    size_t size;
    locale_t callers = uselocale(neutral);
    FILE *out = open_memstream(&text, &size);
    if (out) print(out, subject);
    bool printed = out && !ferror(out);
    if (out && fclose(out)) printed = false;
    uselocale(callers);
    freelocale(neutral);
    if (printed) return text;
    free(text);
    stoa_fail_memory(err);
    return NULL;
}
