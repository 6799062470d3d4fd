// Fills a struct from a YAML mapping, by its field list.
#include "fields.h"

#include <stoa/inspect.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct filling {
    const stoa_world *world;
    const stoa_type *type;
    unsigned char *value;
    stoa_error *err;
} filling;

static bool read_number(const stoa_yaml_node *node, stoa_field_kind kind, void *element,
                        stoa_error *err) {
    if (kind == STOA_FIELD_BOOL) return stoa_yaml_bool(node, element, err);
    if (kind == STOA_FIELD_FLOAT) return stoa_yaml_float(node, element, err);
    if (kind == STOA_FIELD_DOUBLE) return stoa_yaml_double(node, element, err);
    int64_t number = 0;
    if (!stoa_yaml_integer(node, INT64_MIN, INT64_MAX, &number, err)) return false;
    return stoa__store_number(kind, element, number) ||
           stoa_yaml_fail(node, err, "%s is out of range", node->text);
}

static bool read_element(const filling *fill, const stoa_field *field, const stoa_yaml_node *node,
                         void *element) {
    if (field->kind == STOA_FIELD_ENTITY)
        return stoa_yaml_fail(node, fill->err, "an entity cannot be given in a file");
    if (stoa__is_number(field->kind) && !field->asset)
        return read_number(node, field->kind, element, fill->err);
    if (!stoa_yaml_expect(node, STOA_YAML_SCALAR, fill->err)) return false;
    stoa_error reason;
    return stoa__store_text(fill->world, field, element, node->text, &reason) ||
           stoa_yaml_fail(node, fill->err, "%s", reason.message);
}

static bool read_field(const filling *fill, const stoa_field *field, const stoa_yaml_node *node) {
    unsigned char *elements = fill->value + field->offset;
    uint32_t count = stoa__element_count(field), size = stoa__element_size(field->kind);
    if (count == 1) return read_element(fill, field, node, elements);
    if (node->kind != STOA_YAML_LIST || node->count != count)
        return stoa_yaml_fail(node, fill->err, "expected a list of %u values", count);
    for (uint32_t i = 0; i < count; i++)
        if (!read_element(fill, field, &node->items[i], elements + i * size)) return false;
    return true;
}

static bool refuse_key(const filling *fill, const stoa_yaml_node *node) {
    char names[1024] = "";
    size_t used = 0;
    for (const stoa_field *field = stoa__fields(fill->type); field->name && used < sizeof names;
         field++)
        used += (size_t)snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "",
                                 field->name);
    return stoa_yaml_fail(node, fill->err, "%s has no such field; it has %s",
                          stoa_type_name(fill->type), used ? names : "none");
}

// The field floor.height is written `floor.height: 8` or `floor: {height: 8}`.
static bool read_mapping(const filling *fill, const stoa_yaml_node *mapping, const char *parent) {
    for (uint32_t i = 0; i < mapping->count; i++) {
        const stoa_yaml_node *node = &mapping->items[i];
        char name[256];
        snprintf(name, sizeof name, "%s%s%s", parent, *parent ? "." : "", node->key);
        const stoa_field *field = stoa_type_field(fill->type, name);
        bool nested = node->kind == STOA_YAML_MAP && node->count;
        if (!field && !nested) return refuse_key(fill, node);
        if (!(field ? read_field(fill, field, node) : read_mapping(fill, node, name))) return false;
    }
    return true;
}

bool stoa_world_read_yaml(const stoa_world *world, const stoa_type *type,
                          const stoa_yaml_node *mapping, void *value, stoa_error *err) {
    if (!mapping || (mapping->kind == STOA_YAML_SCALAR && !*mapping->text)) return true;
    if (!stoa_yaml_expect(mapping, STOA_YAML_MAP, err)) return false;
    filling fill = {world, type, malloc(type->size), err};
    if (!fill.value) return stoa_fail_memory(err);
    memcpy(fill.value, value, type->size);
    bool read = read_mapping(&fill, mapping, "");
    if (read) memcpy(value, fill.value, type->size);
    free(fill.value);
    return read;
}
