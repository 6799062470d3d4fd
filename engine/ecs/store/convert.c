#include "convert.h"

#include <stoa/list.h>

#include <math.h>
#include <stdlib.h>
#include <xxhash.h>

enum {
    REMEMBERED_ASSETS = 256
};

// Lists lie in `scratch`, and strings in the save, until the world takes them over.
typedef struct converter {
    stoa_world *world;
    stoa__load_notes *notes;
    bool lacks_shapes;
    bool is_unchanged; // The types have the same fields in the same order, all the way down.
    int migrations;    // That are to run, for the structs around the value in hand.
    stoa_arena scratch;
    stoa__buffer matched; // Of stoa_value: the saved parts that those structs have taken.
    stoa_error *err;
} converter;

// Evaluates to false only if there is no memory.
#define NOTE(job, kind, ...)                                                                       \
    (stoa__note((job)->notes, STOA_LOAD_##kind, (job)->migrations, __VA_ARGS__) ||                 \
     stoa_fail_memory((job)->err))

static bool convert(converter *job, stoa_value to, stoa_value from, const stoa__field_path *at);

static const char *describe(stoa_value value) {
    if (value.shape == STOA_SHAPE_VECTOR) return "a vector";
    if (value.shape == STOA_SHAPE_STRUCT) return "a struct";
    if (value.shape == STOA_SHAPE_SEQUENCE) return "a list";
    if (stoa__is_text(value.field)) return "text";
    return value.field->kind == STOA_FIELD_ENTITY ? "an entity" : "a number";
}

static bool mismatch(converter *job, stoa_value to, stoa_value from, const stoa__field_path *at) {
    return NOTE(job, RESET, at, "was %s and is now %s, so it has its default", describe(from),
                describe(to));
}

static bool convert_text(converter *job, const stoa_field *field, void *element, const char *text,
                         const stoa__field_path *at) {
    stoa_error why;
    if (stoa__store_text(job->world, field, element, text, &why)) return true;
    // A missing asset is missing content, which may yet be found. No default stands in for it.
    if (field->asset && !(job->migrations && why.code == STOA_ERR_NOT_FOUND))
        return stoa_fail(job->err, why.code, "%s: %s", stoa__field_path_name(at).text, why.message);
    return NOTE(job, RESET, at, "%s, so it has its default", why.message);
}

static bool convert_number(converter *job, stoa_value to, stoa_value from,
                           const stoa__field_path *at) {
    stoa_field_kind kind = to.field->kind;
    void *element = (void *)to.address;
    // A bool is converted, as any byte but 0 or 1 in one is undefined behaviour.
    if (kind == from.field->kind && kind != STOA_FIELD_BOOL) {
        memcpy(element, from.address, stoa__kind_size(kind));
        return true;
    }
    long double number = stoa__load_number(from.field->kind, from.address);
    if (!stoa__store_number(kind, element, number))
        return NOTE(job, RESET, at, "%Lg no longer fits, so it has its default", number);
    return isnan(number) || stoa__load_number(kind, element) == number ||
           NOTE(job, DROPPED, at, "%Lg was rounded", number);
}

// From a number that the save has no name for.
static bool convert_to_enum(converter *job, stoa_value to, stoa_value from,
                            const stoa__field_path *at) {
    long double number = stoa__load_number(from.field->kind, from.address);
    const char *name = stoa__name_of_number(to.field, number);
    if (!from.field->names)
        return NOTE(job, ASSUMED, at, "was saved without names, so its numbers were kept") &&
               convert_number(job, to, from, at);
    if (!name) return convert_number(job, to, from, at);
    return NOTE(job, RESET, at, "%Lg had no name and would now be %s, so it has its default",
                number, name);
}

static bool convert_single(converter *job, stoa_value to, stoa_value from,
                           const stoa__field_path *at) {
    const stoa_field *now = to.field, *was = from.field;
    if (now->names || stoa__is_text(now)) {
        const char *text = stoa_value_text(from);
        if (*text || stoa__is_text(was))
            return convert_text(job, now, (void *)to.address, text, at);
    }
    bool are_numbers = stoa__is_number(now->kind) && stoa__is_number(was->kind) && !now->asset;
    if (are_numbers && now->names) return convert_to_enum(job, to, from, at);
    if (are_numbers || (now->kind == STOA_FIELD_ENTITY && was->kind == STOA_FIELD_ENTITY))
        return convert_number(job, to, from, at);
    return mismatch(job, to, from, at);
}

static bool was_matched(const converter *job, size_t first, stoa_value part) {
    const stoa_value *matched = (const stoa_value *)job->matched.bytes;
    for (size_t i = first; i < job->matched.size / sizeof *matched; i++)
        if (matched[i].address == part.address && matched[i].shape == part.shape &&
            matched[i].field == part.field && matched[i].internal.prefix == part.internal.prefix &&
            (part.field || matched[i].internal.listed == part.internal.listed))
            return true;
    return false;
}

// A field such as floor.height takes only a part of a saved member.
static bool was_partly_matched(const converter *job, size_t first, stoa_value whole) {
    for (stoa_value part = {0}; stoa_value_next(whole, &part);)
        if (was_matched(job, first, part) || was_partly_matched(job, first, part)) return true;
    return false;
}

static bool note_unmatched(converter *job, size_t first, stoa_value whole,
                           const stoa__field_path *at) {
    for (stoa_value part = {0}; stoa_value_next(whole, &part);) {
        if (was_matched(job, first, part)) continue;
        stoa__field_path here = {at, part.name, part.name_length};
        if (!(was_partly_matched(job, first, part)
                  ? note_unmatched(job, first, part, &here)
                  : NOTE(job, DROPPED, &here, "there is no such field now, so it was dropped")))
            return false;
    }
    return true;
}

static bool convert_member(converter *job, stoa_value to, const char *name, const char *formerly,
                           stoa_value whole, const stoa__field_path *at) {
    stoa__field_path here = {at, name, (int)strlen(name)};
    stoa_value from = stoa_value_find(whole, name);
    for (char word[STOA__LONGEST_NAME + 1]; !from.shape && stoa__next_word(&formerly, word);)
        from = stoa_value_find(whole, word);
    if (!from.shape) return NOTE(job, ADDED, &here, "the save lacks it, so it has its default");
    return (stoa__buffer_append(&job->matched, &from, sizeof from) || stoa_fail_memory(job->err)) &&
           convert(job, to, from, &here);
}

// To a struct or a vector.
static bool convert_by_name(converter *job, stoa_value to, stoa_value from,
                            const stoa__field_path *at) {
    size_t first = job->matched.size / sizeof(stoa_value);
    bool converted = true;
    if (to.shape == STOA_SHAPE_VECTOR)
        for (stoa_value part = {0}; converted && stoa_value_next(to, &part);)
            converted = convert_member(job, part, (char[]){*part.name, 0}, NULL, from, at);
    else
        for (const stoa_field *field = stoa__fields(to.internal.type); converted && field->name;
             field++)
            converted = convert_member(job, stoa__field_value(field, to.address), field->name,
                                       field->formerly, from, at);
    converted = converted && note_unmatched(job, first, from, at);
    job->matched.size = first * sizeof(stoa_value);
    return converted;
}

static bool convert_in_order(converter *job, stoa_value to, stoa_value from,
                             const stoa__field_path *at) {
    const stoa_field *was = stoa__fields(from.internal.type);
    for (const stoa_field *field = stoa__fields(to.internal.type); field->name; field++, was++)
        if (!convert(job, stoa__field_value(field, to.address),
                     stoa__field_value(was, from.address),
                     &(stoa__field_path){at, field->name, (int)strlen(field->name)}))
            return false;
    return true;
}

static bool migrate(converter *job, stoa_value to, const stoa_migration *from,
                    const stoa__field_path *at) {
    const stoa_type *type = to.internal.type;
    // It may put this value's items into new lists, and those are not looked into again.
    if (!stoa__own_lists(&job->world->heap, STOA__ADOPT, type, (void *)to.address, 1))
        return stoa_fail_memory(job->err);
    stoa_error why = {STOA_ERR_BAD_DATA, "its migration failed"};
    return (type->migrate(from, (void *)to.address, &why) && stoa_world_check(job->world, &why)) ||
           stoa_fail(job->err, why.code, "%s: %s", stoa__field_path_name(at).text, why.message);
}

static bool convert_struct(converter *job, stoa_value to, stoa_value from,
                           const stoa__field_path *at) {
    if (job->is_unchanged) return convert_in_order(job, to, from, at);
    const stoa_type *type = to.internal.type;
    bool has_version = from.internal.type && !from.internal.prefix;
    stoa_migration old = {has_version ? from.internal.type->version : 0, from, &job->world->scope};
    if (old.version > type->version)
        return stoa_fail(job->err, STOA_ERR_UNSUPPORTED,
                         "%s: version %u needs a newer program; this one reads up to %u",
                         stoa__field_path_name(at).text, old.version, type->version);
    bool migrates = type->migrate && old.version < type->version;
    job->migrations += migrates;
    bool converted = convert_by_name(job, to, from, at);
    job->migrations -= migrates;
    return converted && (!migrates || migrate(job, to, &old, at));
}

static bool make_list(converter *job, stoa_value list, size_t count) {
    size_t size = stoa__item_size(list.field);
    unsigned char *items = stoa_arena_take(&job->scratch, count, size);
    if (!items) return stoa_fail_memory(job->err);
    for (size_t i = 0; i < count; i++) stoa__item_defaults(list.field, items + i * size);
    stoa__store_list((void *)list.address,
                     (stoa__list){.items = count ? items : NULL, .count = (uint32_t)count});
    return true;
}

// Either side may be `alone`: it then counts as a sequence of itself.
typedef struct sequence {
    stoa_value value;
    bool alone;
} sequence;

static stoa_value item_of(sequence of, size_t index) {
    return !of.alone ? stoa_value_item(of.value, index) : index ? (stoa_value){0} : of.value;
}

static bool convert_by_index(converter *job, sequence to, sequence from,
                             const stoa__field_path *at) {
    size_t saved = from.alone ? 1 : stoa_value_count(from.value), taken = 0;
    if (to.value.shape == STOA_SHAPE_SEQUENCE && to.value.field->list &&
        !make_list(job, to.value, saved < STOA_MAX_LIST_ITEMS ? saved : STOA_MAX_LIST_ITEMS))
        return false;
    stoa_value item;
    for (size_t i = 0; (item = item_of(to, i)).shape; i++) {
        stoa_value old = item_of(from, i);
        const stoa__field_path *here =
            to.alone ? at : &(stoa__field_path){at, item.name, item.name_length};
        taken += old.shape != STOA_SHAPE_NONE;
        if (!(old.shape
                  ? convert(job, item, old, here)
                  : NOTE(job, ADDED, here, "the save has fewer, so the rest have their defaults")))
            return false;
    }
    return taken == saved ||
           NOTE(job, DROPPED, at, "has room for %zu of its %zu saved parts; the rest were dropped",
                taken, saved);
}

// Version 1 gives vectors as a row of floats. Returns how many make one, or 0 if that is unclear.
static uint32_t infer_width(const stoa_field *now, uint32_t floats) {
    if (!now->list && floats * sizeof(float) == now->size) return stoa__vector_width(now);
    if (floats % 6 == 0) return 0;
    return floats % 2 == 0 ? 2 : floats % 3 == 0 ? 3 : 0;
}

static bool convert_floats(converter *job, stoa_value to, stoa_value from,
                           const stoa__field_path *at) {
    uint32_t floats = from.field->length, width = infer_width(to.field, floats);
    if (!width)
        return NOTE(job, RESET, at,
                    "the save does not say how its %u numbers made vectors, so it has its default",
                    floats);
    bool is_certain = floats == width ||
                      (floats * sizeof(float) == to.field->size && !to.field->list && floats % 6);
    if (!is_certain &&
        !NOTE(job, ASSUMED, at, "its %u numbers were taken as vectors of %u", floats, width))
        return false;
    stoa_field vectors = {.name = from.field->name,
                          .kind = STOA_FIELD_FLOAT,
                          .size = from.field->size,
                          .vector = width == 2 ? STOA_VECTOR_XY : STOA_VECTOR_XYZ,
                          .length = floats > width ? floats / width : 0};
    return convert(job, to, stoa__field_value(&vectors, from.address), at);
}

static bool is_row_of_numbers(stoa_value value) {
    if (value.shape != STOA_SHAPE_SEQUENCE) return false;
    const stoa_field *field = value.field ? value.field : stoa_value_item(value, 0).field;
    return field && stoa__is_number(field->kind) && !field->vector && !field->asset &&
           (value.field || stoa_value_item(value, 0).shape == STOA_SHAPE_SINGLE);
}

static bool convert(converter *job, stoa_value to, stoa_value from, const stoa__field_path *at) {
    if (to.shape == STOA_SHAPE_SINGLE && from.shape == STOA_SHAPE_SINGLE)
        return convert_single(job, to, from, at);
    if (job->lacks_shapes && to.shape != STOA_SHAPE_SINGLE && to.field && to.field->vector &&
        is_row_of_numbers(from) && from.field && from.field->kind == STOA_FIELD_FLOAT)
        return convert_floats(job, to, from, at);
    bool to_many = to.shape == STOA_SHAPE_SEQUENCE, from_many = from.shape == STOA_SHAPE_SEQUENCE;
    bool to_vector = to.shape == STOA_SHAPE_VECTOR, from_vector = from.shape == STOA_SHAPE_VECTOR;
    // One vector is as good as a row of numbers.
    if ((to_vector && (from_vector || is_row_of_numbers(from))) ||
        (from_vector && is_row_of_numbers(to)))
        return convert_by_index(job, (sequence){to, false}, (sequence){from, false}, at);
    if (to_many || from_many)
        return convert_by_index(job, (sequence){to, !to_many}, (sequence){from, !from_many}, at);
    if (to.shape == STOA_SHAPE_SINGLE || from.shape == STOA_SHAPE_SINGLE)
        return mismatch(job, to, from, at);
    return to_vector ? convert_by_name(job, to, from, at) : convert_struct(job, to, from, at);
}

static bool is_unchanged(const stoa_type *type, const stoa_type *saved) {
    const stoa_field *now = stoa__fields(type), *was = stoa__fields(saved);
    for (; now->name && was->name; now++, was++)
        if (strcmp(now->name, was->name) != 0 || now->list != was->list ||
            now->vector != was->vector || stoa__array_length(now) != was->length ||
            (stoa__is_text(now) ? STOA_FIELD_GROWING_STRING : now->kind) != was->kind ||
            !stoa__same_names(now->names, was->names) ||
            (now->members && !is_unchanged(now->members, was->members)))
            return false;
    return !now->name && !was->name && type->version == saved->version;
}

// For a field that is no list and no struct, and has not changed.
static bool copy_elements(converter *job, const stoa_field *field, unsigned char *to,
                          const unsigned char *from, const stoa__field_path *at) {
    if (stoa__is_text(field)) {
        const stoa_string *text = (const stoa_string *)from;
        const stoa__field_path *here =
            stoa__array_length(field) ? &(stoa__field_path){.outer = at} : at;
        for (uint32_t size = stoa__element_size(field), done = 0; done < field->size; done += size)
            if (!convert_text(job, field, to + done, stoa_string_text(*text++), here)) return false;
    } else if (field->kind == STOA_FIELD_BOOL) {
        for (uint32_t i = 0; i < field->size; i++) to[i] = from[i] != 0;
    } else {
        memcpy(to, from, field->size);
    }
    return true;
}

// For a field that holds one asset. Many rows name the same, and finding it by name is slow.
static bool copy_assets(converter *job, const stoa__table *table, const stoa_field *was,
                        const stoa_type *type, const stoa_field *now, unsigned char *values,
                        const stoa__field_path *at) {
    struct found_asset {
        const char *name;
        const void *element;
    } found[REMEMBERED_ASSETS] = {0};
    for (size_t row = 0; row < table->rows; row++) {
        void *element = values + row * type->size + now->offset;
        const void *saved = table->values + row * table->type->size + was->offset;
        const char *name = stoa_string_text(*(const stoa_string *)saved);
        struct found_asset *known = &found[XXH3_64bits(name, strlen(name)) % REMEMBERED_ASSETS];
        if (known->name && !strcmp(known->name, name))
            memcpy(element, known->element, now->size);
        else if (!convert_text(job, now, element, name, at))
            return false;
        *known = (struct found_asset){name, element};
    }
    return true;
}

// The usual case, a field at a time.
static bool copy_fields(converter *job, const stoa__table *table, const stoa_type *type,
                        unsigned char *values, const stoa__field_path *at) {
    const stoa_field *was = stoa__fields(table->type);
    for (const stoa_field *now = stoa__fields(type); now->name; now++, was++) {
        stoa__field_path here = {at, now->name, (int)strlen(now->name)};
        if (now->asset && !now->list && !now->members && !stoa__array_length(now)) {
            if (!copy_assets(job, table, was, type, now, values, &here)) return false;
            continue;
        }
        for (size_t row = 0; row < table->rows; row++) {
            unsigned char *to = values + row * type->size;
            const unsigned char *from = table->values + row * table->type->size;
            if (!(now->list || now->members
                      ? convert(job, stoa__field_value(now, to), stoa__field_value(was, from),
                                &here)
                      : copy_elements(job, now, to + now->offset, from + was->offset, &here)))
                return false;
        }
    }
    return true;
}

bool stoa__convert_table(const stoa__table *table, stoa_world *world, const stoa_type *type,
                         void *values, stoa__load_notes *notes, stoa_error *err) {
    if (!table->rows) return true;
    converter job = {.world = world,
                     .notes = notes,
                     .lacks_shapes = table->lacks_shapes,
                     .is_unchanged = is_unchanged(type, table->type),
                     .err = err};
    stoa__field_path at = {NULL, stoa_type_name(type), (int)strlen(stoa_type_name(type))};
    unsigned char *bytes = values;
    for (size_t row = 0; row < table->rows; row++)
        stoa_type_defaults(type, bytes + row * type->size);
    bool converted = !job.is_unchanged || copy_fields(&job, table, type, bytes, &at);
    for (size_t row = 0; converted && !job.is_unchanged && row < table->rows; row++)
        converted = convert_struct(
            &job, stoa_value_of(type, bytes + row * type->size),
            stoa_value_of(table->type, table->values + row * table->type->size), &at);
    converted =
        converted && (stoa__own_lists(&world->heap, STOA__ADOPT, type, values, table->rows) ||
                      stoa_fail_memory(err));
    stoa_arena_release(&job.scratch);
    free(job.matched.bytes);
    return converted;
}
