#include "columns.h"

typedef struct walk {
    stoa__column column;
    stoa__column_visitor *visit;
    void *context;
} walk;

static bool walk_struct(walk *job, const stoa_type *type, size_t offset);

static bool visit_column(walk *job, const stoa_field *field, size_t offset, uint32_t elements,
                         bool is_list) {
    job->column.field = field;
    job->column.offset = offset;
    job->column.elements = elements;
    job->column.is_list = is_list;
    return job->visit(job->context, &job->column);
}

static bool walk_items(walk *job, const stoa_field *field, size_t offset, uint32_t count) {
    if (!field->members)
        return visit_column(job, field, offset, count * stoa__vector_width(field), false);
    for (size_t i = 0; i < count; i++)
        if (!walk_struct(job, field->members, offset + i * field->members->size)) return false;
    return true;
}

static bool walk_struct(walk *job, const stoa_type *type, size_t offset) {
    for (const stoa_field *field = stoa__fields(type); field->name; field++) {
        uint32_t length = stoa__array_length(field);
        if (!(field->list ? visit_column(job, field, offset + field->offset, 1, true)
                          : walk_items(job, field, offset + field->offset, length ? length : 1)))
            return false;
    }
    return true;
}

bool stoa__each_column(const stoa_type *type, const void *values, size_t rows,
                       stoa__column_visitor *visit, void *context) {
    walk job = {{.values = (void *)values, .stride = type->size, .rows = rows}, visit, context};
    return walk_struct(&job, type, 0);
}

bool stoa__each_item_column(const stoa_field *field, stoa__list list, stoa__column_visitor *visit,
                            void *context) {
    walk job = {{.values = list.stoa__items, .stride = stoa__item_size(field), .rows = list.count},
                visit,
                context};
    return walk_items(&job, field, 0, 1);
}

static bool has_no_handles(void *context, const stoa__column *column) {
    (void)context;
    return !stoa__has_handles(column);
}

bool stoa__holds_lists(const stoa_type *type) {
    return !stoa__each_column(type, NULL, 0, has_no_handles, NULL);
}
