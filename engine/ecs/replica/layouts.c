// How the values of each type, and the items of each of its lists, become rows.
#include "replicator.h"

#include <stoa/array.h>

#include <math.h>

typedef struct planner {
    stoa_replicator *replicator;
    uint32_t layout; // A number, as the array of them moves.
    stoa_error *err;
} planner;

static bool begin_layout(planner *job, uint32_t value_size) {
    stoa_replicator *replicator = job->replicator;
    if (!stoa__reserve(&replicator->layouts, &replicator->layout_capacity,
                       replicator->layout_count + 1, sizeof *replicator->layouts))
        return stoa_fail_memory(job->err);
    job->layout = replicator->layout_count++;
    replicator->layouts[job->layout] = (stoa__row_layout){.width = 1, .value_size = value_size};
    return true;
}

static bool check_column(const stoa_field *field, stoa_error *err) {
    int exponent;
    if (field->step != 0 && frexpf(field->step, &exponent) != 0.5f)
        return stoa_fail(err, STOA_ERR_USAGE, "the step of %s is no power of two", field->name);
    if (field->kind == STOA_FIELD_STRING && stoa__element_size(field) > STOA_MAX_REPLICATED_TEXT)
        return stoa_fail(err, STOA_ERR_LIMIT, "%s is too long to replicate; the limit is %d",
                         field->name, STOA_MAX_REPLICATED_TEXT);
    return true;
}

static bool add_column(void *context, const stoa__column *column);

// Returns the number of their layout, or 0 on failure.
static uint32_t lay_out_items(planner job, const stoa__column *column) {
    if (!begin_layout(&job, column->is_list ? stoa__item_size(column->field) : sizeof(uint64_t)))
        return 0;
    if (column->is_list)
        return stoa__each_item_column(column->field, (stoa__list){0}, add_column, &job) ? job.layout
                                                                                        : 0;
    job.replicator->layouts[job.layout].is_text = true;
    job.replicator->layouts[job.layout].width++;
    return job.layout;
}

static bool add_column(void *context, const stoa__column *column) {
    const planner *job = context;
    stoa__cell_run run = {.field = column->field,
                          .offset = (uint32_t)column->offset,
                          .elements = column->elements,
                          .element_size = column->is_list ? sizeof(stoa__list)
                                                          : stoa__element_size(column->field)};
    if (!check_column(column->field, job->err) ||
        (stoa__has_handles(column) && !(run.items = lay_out_items(*job, column))))
        return false;
    stoa__row_layout *layout = &job->replicator->layouts[job->layout];
    if (run.elements > STOA__WIDEST_ROW - layout->width)
        return stoa_fail(job->err, STOA_ERR_LIMIT, "it has more than %d elements",
                         STOA__WIDEST_ROW - 1);
    if (!stoa__reserve(&layout->runs, &layout->run_capacity, layout->run_count + 1, sizeof run))
        return stoa_fail_memory(job->err);
    layout->runs[layout->run_count++] = run;
    layout->width += run.elements;
    return true;
}

bool stoa__lay_out_rows(stoa_replicator *replicator, stoa__replicated_type *entry,
                        stoa_error *err) {
    const stoa_type *type = entry->type;
    if (type->role == STOA_ROLE_INPUT || (type->owner_only && type->role != STOA_ROLE_COMPONENT))
        return stoa_fail(err, STOA_ERR_USAGE, "a type of its role cannot be replicated so");
    planner job = {.replicator = replicator, .err = err};
    entry->layout = replicator->layout_count;
    bool is_laid_out =
        begin_layout(&job, type->size) && stoa__each_column(type, NULL, 0, add_column, &job);
    entry->layout_end = replicator->layout_count;
    return is_laid_out;
}
