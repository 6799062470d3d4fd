#include "table.h"

#include "fields.h"
#include "state.h"

#include <stoa/text.h>

enum {
    MOST_COLUMNS = 4096
};

static bool is_text(const stoa_field *field) {
    return field->asset || field->kind == STOA_FIELD_STRING;
}

static void put_assets(stoa__writer *writer, const stoa_asset_kind *kind, const stoa_field *field,
                       const unsigned char *elements) {
    uint32_t size = stoa__element_size(field->kind);
    for (uint32_t at = 0; at < field->size; at += size) {
        uint32_t asset = 0;
        memcpy(&asset, elements + at, size);
        stoa__put_text(writer, kind->name_of(kind->context, asset));
    }
}

// Inlined with a constant size, the copy is a move or two.
static inline void put_plain(stoa__writer *writer, const unsigned char *first, size_t stride,
                             uint32_t rows, size_t size) {
    for (uint32_t row = 0; row < rows; row++) stoa__put(writer, first + row * stride, size);
}

static void put_column(stoa__writer *writer, const stoa_world *world, const stoa_field *field,
                       const unsigned char *first, size_t stride, uint32_t rows) {
    const stoa_asset_kind *kind = field->asset ? stoa__asset_kind(world, field->asset) : NULL;
    if (field->asset && !kind && !writer->failed)
        writer->failed =
            !stoa_fail(writer->err, STOA_ERR_USAGE, "the world has no %s assets", field->asset);
    if (kind) {
        for (uint32_t row = 0; row < rows; row++)
            put_assets(writer, kind, field, first + row * stride);
    } else if (field->kind == STOA_FIELD_STRING) {
        for (uint32_t row = 0; row < rows; row++) {
            const char *text = (const char *)first + row * stride;
            stoa__put(writer, text, strnlen(text, field->size - 1));
            stoa__put(writer, "", 1);
        }
    } else if (field->size == 4) {
        put_plain(writer, first, stride, rows, 4);
    } else if (field->size == 12) {
        put_plain(writer, first, stride, rows, 12);
    } else {
        put_plain(writer, first, stride, rows, field->size);
    }
}

void stoa__put_table(stoa__writer *writer, const stoa_world *world, const stoa_type *type,
                     const void *values, uint32_t rows) {
    const stoa_field *fields = stoa__fields(type);
    uint32_t column_count = 0;
    while (rows && fields[column_count].name) column_count++;
    stoa__put32(writer, rows);
    stoa__put32(writer, column_count);
    for (const stoa_field *field = fields; field < fields + column_count; field++) {
        if (writer->output) {
            stoa__put_text(writer, field->name);
            stoa__put32(writer, is_text(field) ? STOA_FIELD_STRING : field->kind);
            stoa__put32(writer, stoa__element_count(field));
        }
        put_column(writer, world, field, (const unsigned char *)values + field->offset, type->size,
                   rows);
    }
}

static stoa__column take_column(stoa__reader *reader, uint32_t rows) {
    stoa__column column = {.name = stoa__take_text(reader)};
    uint32_t kind = stoa__take32(reader);
    column.elements = stoa__take32(reader);
    column.data = reader->at;
    if (kind > STOA_FIELD_STRING || !column.elements) reader->failed = true;
    if (reader->failed) return column;
    column.kind = kind;
    uint64_t elements = (uint64_t)rows * column.elements;
    if (kind == STOA_FIELD_STRING)
        for (uint64_t i = 0; i < elements && !reader->failed; i++) stoa__take_text(reader);
    else
        stoa__take(reader, elements, stoa__element_size(kind));
    return column;
}

stoa__table stoa__take_table(stoa__reader *reader, stoa_arena *arena) {
    stoa__table table = {.rows = stoa__take32(reader)};
    uint32_t column_count = stoa__take32(reader);
    if (column_count <= MOST_COLUMNS)
        table.columns = stoa_arena_take(arena, column_count, sizeof *table.columns);
    if (!table.columns) reader->failed = true;
    while (!reader->failed && table.column_count < column_count)
        table.columns[table.column_count++] = take_column(reader, table.rows);
    return table;
}

static const stoa__column *find_column(const stoa__table *table, const stoa_field *field) {
    const stoa__column *former = NULL;
    for (uint32_t i = 0; i < table->column_count; i++) {
        const stoa__column *at = &table->columns[i];
        if (stoa_same_name(at->name, field->name)) return at;
        if (stoa__among(at->name, field->formerly)) former = at;
    }
    return former;
}

// Reads the column's next element into `element`, or skips it if that is NULL.
static bool convert(const stoa_world *world, const stoa_field *field, stoa__column *column,
                    void *element, stoa_error *err) {
    const void *saved = column->data;
    column->data += is_text(field) ? strlen(saved) + 1 : stoa__element_size(column->kind);
    if (!element) return true;
    if (is_text(field)) return stoa__store_text(world, field, element, saved, err);
    if (field->kind == STOA_FIELD_ENTITY) {
        memcpy(element, saved, sizeof(stoa_entity));
        return true;
    }
    long double number = stoa__load_number(column->kind, saved);
    return stoa__store_number(field->kind, element, number) ||
           stoa_fail(err, STOA_ERR_BAD_DATA, "%Lg no longer fits", number);
}

static bool read_column(const stoa_world *world, const stoa_field *field, stoa__column column,
                        unsigned char *first, size_t stride, uint32_t rows, stoa_error *err) {
    stoa_field_kind kind = is_text(field) ? STOA_FIELD_STRING : field->kind;
    if (kind != column.kind && !(stoa__is_number(kind) && stoa__is_number(column.kind)))
        return stoa_fail(err, STOA_ERR_BAD_DATA,
                         "it has changed between number, text and entity; give it a new name");
    uint32_t elements = stoa__element_count(field), size = stoa__element_size(field->kind);
    // A bool is converted, as any byte but 0 or 1 in one is undefined behaviour.
    bool unchanged = kind == column.kind && elements == column.elements &&
                     kind != STOA_FIELD_STRING && kind != STOA_FIELD_BOOL;
    for (size_t row = 0; row < rows; row++) {
        unsigned char *value = first + row * stride;
        if (unchanged) memcpy(value, column.data + row * field->size, field->size);
        for (uint32_t i = 0; !unchanged && i < column.elements; i++)
            if (!convert(world, field, &column, i < elements ? value + i * size : NULL, err))
                return false;
    }
    return true;
}

bool stoa__table_values(const stoa__table *table, const stoa_world *world, const stoa_type *type,
                        void *values, stoa_error *err) {
    unsigned char *bytes = values;
    for (size_t row = 0; row < table->rows; row++)
        stoa_type_defaults(type, bytes + row * type->size);
    for (const stoa_field *field = stoa__fields(type); field->name; field++) {
        const stoa__column *column = find_column(table, field);
        if (column && !read_column(world, field, *column, bytes + field->offset, type->size,
                                   table->rows, err))
            return stoa_fail_in(err, "%s.%s", stoa_type_name(type), field->name);
    }
    return true;
}
