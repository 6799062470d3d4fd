// Reads a table, which may hold anything.
#include "table.h"

#include "columns.h"

#include <stoa/list.h>

// No value takes more memory than this for each byte of it in the stream. An empty string does.
#define MOST_GROWTH sizeof(stoa_string)
#define MOST_TABLE_BYTES ((uint64_t)4 << 30)

enum {
    TAG_ROWS = 1 << 16 // Allowed beyond that, as a struct with no fields takes none of the stream.
};

typedef struct taking {
    stoa__reader *reader;
    stoa_arena *arena;
    uint64_t bytes_taken;
    bool lacks_memory;
} taking;

// Marks the reader unless the condition holds. Returns whether all is still well.
static bool require(const taking *job, bool condition) {
    job->reader->failed |= !condition;
    return !job->reader->failed;
}

static void *take_zeros(taking *job, size_t count, size_t size) {
    void *room = job->reader->failed ? NULL : stoa_arena_zeroed(job->arena, count, size);
    job->lacks_memory |= !room && !job->reader->failed;
    require(job, room);
    return room;
}

// Memory for values that the rest of the stream is to hold.
static unsigned char *take_room(taking *job, uint32_t count, uint32_t size) {
    uint64_t bytes = (uint64_t)count * size, left = (uint64_t)(job->reader->end - job->reader->at);
    job->bytes_taken += bytes;
    require(job, bytes <= MOST_GROWTH * left + (size == 1 ? TAG_ROWS : 0) &&
                     job->bytes_taken <= MOST_TABLE_BYTES);
    return take_zeros(job, count, size);
}

static stoa_field_kind take_kind(const taking *job) {
    uint32_t kind = stoa__take32(job->reader);
    if (!require(job, kind <= STOA_FIELD_STRING || kind == STOA_FIELD_STRUCT))
        return STOA_FIELD_BOOL;
    return kind == STOA_FIELD_STRING ? STOA_FIELD_GROWING_STRING : kind;
}

static const stoa_enum_name *take_names(taking *job) {
    uint32_t count = stoa__take32(job->reader);
    if (!count || !require(job, count <= STOA__MOST_FIELDS)) return NULL;
    stoa_enum_name *names = take_zeros(job, count + 1, sizeof *names);
    for (uint32_t i = 0; names && i < count; i++) {
        names[i].name = stoa__take_text(job->reader);
        names[i].value = (int64_t)stoa__take64(job->reader);
    }
    return names;
}

static stoa_type *begin_type(taking *job, uint32_t field_count, stoa_field **fields) {
    require(job, field_count <= STOA__MOST_FIELDS);
    *fields = take_zeros(job, field_count + 1, sizeof **fields);
    return take_zeros(job, 1, sizeof(stoa_type));
}

static const stoa_type *take_type(taking *job, int depth) {
    stoa__reader *reader = job->reader;
    uint32_t version = stoa__take32(reader), count = stoa__take32(reader);
    stoa_field *fields;
    require(job, depth <= STOA__DEEPEST_STRUCT);
    stoa_type *type = begin_type(job, count, &fields);
    for (uint32_t i = 0; type && i < count && !reader->failed; i++) {
        stoa_field *field = &fields[i];
        field->name = stoa__take_text(reader);
        field->kind = take_kind(job);
        field->vector = (uint8_t)stoa__take32(reader);
        field->length = stoa__take32(reader);
        field->list = stoa__take32(reader);
        field->names = take_names(job);
        if (field->kind == STOA_FIELD_STRUCT) field->members = take_type(job, depth + 1);
    }
    if (!type || reader->failed || !require(job, stoa__lay_out(type, fields, NULL))) return NULL;
    type->version = version;
    return type;
}

static void take_strings(const taking *job, const stoa__column *column) {
    for (size_t row = 0; row < column->rows && !job->reader->failed; row++)
        for (size_t i = 0; i < column->elements && !job->reader->failed; i++) {
            const char *text = stoa__take_text(job->reader);
            ((stoa_string *)stoa__column_row(column, row))[i] =
                (stoa_string){{.items = text, .count = (uint32_t)strlen(text) + 1}};
        }
}

static void take_numbers(const taking *job, const stoa__column *column) {
    size_t size = (size_t)column->elements * stoa__kind_size(column->field->kind);
    const unsigned char *saved = stoa__take(job->reader, column->rows, size);
    for (size_t row = 0; saved && row < column->rows; row++)
        memcpy(stoa__column_row(column, row), saved + row * size, size);
}

static bool take_column(void *context, const stoa__column *column) {
    taking *job = context;
    if (!column->is_list && stoa__is_text(column->field)) take_strings(job, column);
    if (!column->is_list && !stoa__is_text(column->field)) take_numbers(job, column);
    for (size_t row = 0; column->is_list && row < column->rows && !job->reader->failed; row++) {
        stoa__list list = {.count = stoa__take32(job->reader)};
        if (!list.count || !require(job, list.count <= STOA_MAX_LIST_ITEMS) ||
            !(list.items = take_room(job, list.count, stoa__item_size(column->field))))
            continue;
        stoa__store_list(stoa__column_row(column, row), list);
        stoa__each_item_column(column->field, list, take_column, job);
    }
    return !job->reader->failed;
}

// Version 1 has its descriptions among the columns, so one pass finds those.
static stoa_field skip_old_column(const taking *job, uint32_t rows) {
    stoa_field field = {.name = stoa__take_text(job->reader)};
    field.kind = take_kind(job);
    uint32_t elements = stoa__take32(job->reader);
    if (!require(job, elements && field.kind != STOA_FIELD_STRUCT)) return field;
    field.length = elements > 1 ? elements : 0;
    if (!stoa__is_text(&field))
        stoa__take(job->reader, (uint64_t)rows * elements, stoa__kind_size(field.kind));
    for (uint64_t i = 0;
         stoa__is_text(&field) && i < (uint64_t)rows * elements && !job->reader->failed; i++)
        stoa__take_text(job->reader);
    return field;
}

static const stoa_type *find_old_type(taking *job, uint32_t rows, uint32_t count) {
    const unsigned char *start = job->reader->at;
    stoa_field *fields;
    stoa_type *type = begin_type(job, count, &fields);
    for (uint32_t i = 0; type && i < count && !job->reader->failed; i++)
        fields[i] = skip_old_column(job, rows);
    job->reader->at = start;
    return type && !job->reader->failed && require(job, stoa__lay_out(type, fields, NULL)) ? type
                                                                                           : NULL;
}

static bool take_old_column(void *context, const stoa__column *column) {
    const taking *job = context;
    stoa__take_text(job->reader);
    stoa__take(job->reader, 2, sizeof(uint32_t));
    return take_column(context, column);
}

bool stoa__take_table(stoa__reader *reader, stoa_arena *arena, stoa__table *table) {
    taking job = {.reader = reader, .arena = arena};
    *table = (stoa__table){.rows = stoa__take32(reader)};
    uint32_t columns = stoa__take32(reader);
    table->lacks_shapes = columns != STOA__DESCRIBED;
    table->type =
        table->lacks_shapes ? find_old_type(&job, table->rows, columns) : take_type(&job, 1);
    if (table->type && table->rows &&
        (table->values = take_room(&job, table->rows, table->type->size)))
        stoa__each_column(table->type, table->values, table->rows,
                          table->lacks_shapes ? take_old_column : take_column, &job);
    return !job.lacks_memory;
}
