// A save as YAML, from its own descriptions of its columns.
#include "contents.h"
#include "fields.h"
#include "print.h"

#include <inttypes.h>

static void print_key(FILE *out, const char *name) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";
    if (*name && !name[strspn(name, plain)])
        fputs(name, out);
    else
        stoa__print_element(out, STOA_FIELD_STRING, name);
    fputc(':', out);
}

// Prints the column's next row, and moves past it.
static void print_cell(FILE *out, stoa__column *column) {
    print_key(out, column->name);
    fputs(column->elements > 1 ? " [" : " ", out);
    for (uint32_t i = 0; i < column->elements; i++) {
        const void *element = column->data;
        if (i) fputs(", ", out);
        stoa__print_element(out, column->kind, element);
        if (column->kind == STOA_FIELD_STRING) column->data += strlen(element);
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
            stoa__print_element(out, STOA_FIELD_ENTITY, values->keys + row * sizeof(stoa_entity));
            fputc(':', out);
        } else if (values->role == STOA_ROLE_EVENT) {
            fputs("    - ", out);
            print_key(out, sender);
            sender += strlen(sender) + 1;
        }
        print_row(out, columns, values->table.column_count);
    }
}

static bool print_save(FILE *out, const void *subject, stoa_arena *arena) {
    const stoa_save *save = subject;
    static const char *const headings[] = {
        [STOA_ROLE_COMPONENT] = "components: # By entity: lane.slot.generation\n",
        [STOA_ROLE_SINGLETON] = "singletons:\n",
        [STOA_ROLE_EVENT] = "events: # By sender\n",
    };
    fputs("note: ", out);
    stoa__print_element(out, STOA_FIELD_STRING, save->note);
    fputs("\nfingerprint: ", out);
    stoa__print_element(out, STOA_FIELD_STRING, save->fingerprint);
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
    return stoa__print_to_text(print_save, save, err);
}
