#include "table.h"

#include "state.h"

typedef struct table_writer {
    stoa__writer *writer;
    const stoa_world *world;
} table_writer;

static void put_names(stoa__writer *writer, const stoa_enum_name *names) {
    uint32_t count = 0;
    while (names && names[count].name) count++;
    stoa__put32(writer, count);
    for (uint32_t i = 0; i < count; i++) {
        stoa__put_text(writer, names[i].name);
        stoa__put64(writer, (uint64_t)names[i].value);
    }
}

static void put_type(stoa__writer *writer, const stoa_type *type) {
    const stoa_field *fields = stoa__fields(type);
    uint32_t count = 0;
    while (fields[count].name) count++;
    stoa__put32(writer, type->version);
    stoa__put32(writer, count);
    for (const stoa_field *field = fields; field->name; field++) {
        stoa__put_text(writer, field->name);
        stoa__put32(writer, stoa__is_text(field) ? STOA_FIELD_STRING : field->kind);
        stoa__put32(writer, field->vector);
        stoa__put32(writer, stoa__array_length(field));
        stoa__put32(writer, field->list);
        put_names(writer, field->names);
        if (field->members) put_type(writer, field->members);
    }
}

// A list of another world may have ended with it, so it is never followed.
static bool is_readable(const table_writer *job, const stoa_field *field, const void *member) {
    if (!stoa__is_foreign(&job->world->heap, stoa__load_list(member))) return true;
    if (!job->writer->failed) job->writer->failed = !stoa__fail_foreign(field, job->writer->err);
    return false;
}

static void put_texts(const table_writer *job, const stoa__column *column) {
    const stoa_field *field = column->field;
    stoa__writer *writer = job->writer;
    if (field->asset && !stoa__asset_kind(job->world, field->asset) && !writer->failed)
        writer->failed =
            !stoa_fail(writer->err, STOA_ERR_USAGE, "the world has no %s assets", field->asset);
    stoa__text_source source = stoa__text_source_of(job->world, field);
    for (size_t row = 0; row < column->rows; row++)
        for (size_t i = 0, length; i < column->elements; i++) {
            const void *element = stoa__column_row(column, row) + i * source.element_size;
            if (stoa__has_handles(column) && !is_readable(job, field, element)) continue;
            const char *text = stoa__load_text(&source, element, &length);
            stoa__put(writer, text, length);
            stoa__put(writer, "", 1);
        }
}

// Inlined with a constant size, the copy is a move or two.
static inline void put_plain(stoa__writer *writer, const stoa__column *column, size_t size) {
    const unsigned char *first = stoa__column_row(column, 0);
    for (size_t row = 0, rows = column->rows, stride = column->stride; row < rows;) {
        size_t room = (sizeof writer->stage - writer->staged) / size;
        size_t count = rows - row < room ? rows - row : room;
        unsigned char *to = writer->stage + writer->staged;
        for (size_t i = 0; i < count; i++) memcpy(to + i * size, first + (row + i) * stride, size);
        writer->staged += count * size;
        row += count;
        if (row < rows) stoa__put(writer, first + row++ * stride, size);
    }
}

static void put_numbers(stoa__writer *writer, const stoa__column *column) {
    size_t size = (size_t)column->elements * stoa__kind_size(column->field->kind);
    if (size == column->stride)
        stoa__put(writer, column->values, column->rows * size);
    else if (size == 1)
        put_plain(writer, column, 1);
    else if (size == 8)
        put_plain(writer, column, 8);
    else if (size == 4)
        put_plain(writer, column, 4);
    else if (size == 12)
        put_plain(writer, column, 12);
    else
        put_plain(writer, column, size);
}

static bool put_column(void *context, const stoa__column *column) {
    const table_writer *job = context;
    if (!column->is_list && stoa__is_text(column->field)) put_texts(job, column);
    if (!column->is_list && !stoa__is_text(column->field)) put_numbers(job->writer, column);
    for (size_t row = 0; column->is_list && row < column->rows; row++) {
        const void *member = stoa__column_row(column, row);
        if (!is_readable(job, column->field, member)) continue;
        stoa__list list = stoa__load_list(member);
        stoa__put32(job->writer, list.count);
        if (list.count) stoa__each_item_column(column->field, list, put_column, context);
    }
    return true;
}

static bool count_column(void *count, const stoa__column *column) {
    (void)column;
    ++*(uint32_t *)count;
    return true;
}

void stoa__put_table(stoa__writer *writer, const stoa_world *world, const stoa_type *type,
                     const void *values, uint32_t rows) {
    stoa__put32(writer, rows);
    if (writer->output) {
        stoa__put32(writer, STOA__DESCRIBED);
        put_type(writer, type);
    } else {
        uint32_t columns = 0; // As in version 1, since demos hold hashes.
        stoa__each_column(type, NULL, 0, count_column, &columns);
        stoa__put32(writer, columns);
    }
    if (rows) stoa__each_column(type, values, rows, put_column, &(table_writer){writer, world});
}
