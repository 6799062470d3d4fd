// A save as YAML, from its own descriptions of its columns.
#include "contents.h"
#include "fields.h"

#include <float.h>
#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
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

static void print_key(FILE *out, const char *name) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";
    if (*name && !name[strspn(name, plain)])
        fputs(name, out);
    else
        print_text(out, name);
    fputc(':', out);
}

static void print_entity(FILE *out, const void *bytes) {
    stoa_entity id;
    memcpy(&id, bytes, sizeof id);
    if (id.bits)
        fprintf(out, "%u.%u.%u", stoa__lane_of(id), stoa__slot_of(id), stoa__generation_of(id));
    else
        fputs("none", out);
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

// Prints the column's next row, and moves past it.
static void print_cell(FILE *out, stoa__column *column) {
    print_key(out, column->name);
    fputs(column->elements > 1 ? " [" : " ", out);
    for (uint32_t i = 0; i < column->elements; i++) {
        const void *element = column->data;
        if (i) fputs(", ", out);
        if (column->kind == STOA_FIELD_STRING) {
            print_text(out, element);
            column->data += strlen(element);
        } else if (column->kind == STOA_FIELD_ENTITY) {
            print_entity(out, element);
        } else {
            print_number(out, column->kind, stoa__load_number(column->kind, element));
        }
        column->data += stoa__element_size(column->kind);
    }
    if (column->elements > 1) fputc(']', out);
}

static void print_row(FILE *out, stoa__column *columns, uint32_t count) {
    fputs(" {", out);
    for (uint32_t i = 0; i < count; i++) {
        if (i) fputs(", ", out);
        print_cell(out, &columns[i]);
    }
    fputs("}\n", out);
}

// columns is a copy of the table's, whose data pointers serve as cursors.
static void print_values(FILE *out, const stoa__saved_values *values, stoa__column *columns) {
    const char *sender = (const char *)values->keys;
    fputs("  ", out);
    print_key(out, values->name);
    if (values->role != STOA_ROLE_SINGLETON) fputc('\n', out);
    for (uint32_t row = 0; row < values->table.rows; row++) {
        if (values->role == STOA_ROLE_COMPONENT) {
            fputs("    ", out);
            print_entity(out, values->keys + row * sizeof(stoa_entity));
            fputc(':', out);
        } else if (values->role == STOA_ROLE_EVENT) {
            fputs("    - ", out);
            print_key(out, sender);
            sender += strlen(sender) + 1;
        }
        print_row(out, columns, values->table.column_count);
    }
}

static bool print_save(FILE *out, const stoa_save *save, stoa_arena *arena) {
    static const char *const headings[] = {
        [STOA_ROLE_COMPONENT] = "components: # By entity: lane.slot.generation\n",
        [STOA_ROLE_SINGLETON] = "singletons:\n",
        [STOA_ROLE_EVENT] = "events: # By sender\n",
    };
    fputs("note: ", out);
    print_text(out, save->note);
    fputs("\nfingerprint: ", out);
    print_text(out, save->fingerprint);
    fprintf(out, "\ntick: %" PRIu64 "\ntick_rate: %u\nseed: %" PRIu64 "\n", save->tick,
            save->tick_rate, save->seed);
    for (stoa_type_role role = 0; role <= STOA_ROLE_EVENT; role++) {
        fputs(headings[role], out);
        for (const stoa__saved_values *at = save->values; at < save->values + save->value_count;
             at++) {
            if (at->role != role) continue;
            stoa__column *columns =
                stoa_arena_copy(arena, at->table.columns, at->table.column_count, sizeof *columns);
            if (!columns) return false;
            print_values(out, at, columns);
        }
    }
    return !ferror(out);
}

char *stoa_save_dump(const stoa_save *save, stoa_error *err) {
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
    bool printed = out && print_save(out, save, &arena);
    if (out && fclose(out)) printed = false;
    uselocale(callers);
    freelocale(neutral);
    stoa_arena_release(&arena);
    if (printed) return text;
    free(text);
    stoa_fail_memory(err);
    return NULL;
}
