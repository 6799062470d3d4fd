// Builds the tree from libyaml's events.
#include <stoa/arena.h>
#include <stoa/array.h>
#include <stoa/text.h>
#include <stoa/yaml.h>

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

struct stoa_yaml {
    stoa_arena arena;
    stoa_yaml_node root;
};

typedef struct reader {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *file, *bytes;
    size_t size;
    stoa_arena *arena;
    // The finished children of every list and map that is still open, outermost first.
    STOA_ARRAY(stoa_yaml_node) pending;
    stoa_error *err;
} reader;

static uint32_t event_line(const reader *in) {
    return (uint32_t)in->event.start_mark.line + 1;
}

static bool refuse(reader *in, stoa_status code, const char *reason) {
    return stoa_fail(in->err, code, "%s:%u: %s", in->file, event_line(in), reason);
}

static size_t line_at(const reader *in, size_t offset) {
    size_t line = 1;
    for (size_t i = 0; i < offset && i < in->size; i++) line += in->bytes[i] == '\n';
    return line;
}

static bool report_syntax(reader *in) {
    const yaml_parser_t *parser = &in->parser;
    if (parser->error == YAML_MEMORY_ERROR) return stoa_fail_memory(in->err);
    size_t line = parser->problem_mark.line + 1;
    if (parser->error == YAML_READER_ERROR) { // These come with an offset in place of a line.
        line = line_at(in, parser->problem_offset);
        return stoa_fail(in->err, STOA_ERR_BAD_DATA, "%s:%zu: %s; save the file as UTF-8", in->file,
                         line, parser->problem);
    }
    if (parser->buffer.pointer[0] == '\t')
        return stoa_fail(in->err, STOA_ERR_BAD_DATA, "%s:%zu: found a tab; indent with spaces",
                         in->file, line);
    const char *pasted = memmem(in->bytes, in->size, ":\xc2\xa0", 3); // As from a web page.
    if (pasted && line_at(in, (size_t)(pasted - in->bytes)) <= line)
        return stoa_fail(in->err, STOA_ERR_BAD_DATA,
                         "%s:%zu: found a no-break space; use a plain one", in->file,
                         line_at(in, (size_t)(pasted - in->bytes)));
    if (!parser->context)
        return stoa_fail(in->err, STOA_ERR_BAD_DATA, "%s:%zu: %s", in->file, line, parser->problem);
    return stoa_fail(in->err, STOA_ERR_BAD_DATA, "%s:%zu: %s, %s begun on line %zu", in->file, line,
                     parser->problem, parser->context, parser->context_mark.line + 1);
}

static bool advance(reader *in) {
    yaml_event_delete(&in->event);
    return yaml_parser_parse(&in->parser, &in->event) || report_syntax(in);
}

static bool push(reader *in, stoa_yaml_node node) {
    return stoa_array_add(in->pending, node) || stoa_fail_memory(in->err);
}

static bool read_scalar(reader *in, const char **text) {
    const char *value = (const char *)in->event.data.scalar.value;
    size_t length = in->event.data.scalar.length;
    if (strlen(value) != length) return refuse(in, STOA_ERR_BAD_DATA, "text holds a zero byte");
    *text = stoa_arena_copy(in->arena, value, length + 1, 1);
    return *text ? advance(in) : stoa_fail_memory(in->err);
}

static int by_key_then_line(const void *left, const void *right) {
    const stoa_yaml_node *a = left, *b = right;
    int order = stoa_compare_names(a->key, b->key);
    return order ? order : (a->line > b->line) - (a->line < b->line);
}

// Reorders values.
static bool check_unique(stoa_yaml_node *values, size_t count, stoa_error *err) {
    qsort(values, count, sizeof *values, by_key_then_line);
    for (size_t i = 1; i < count; i++)
        if (stoa_same_name(values[i - 1].key, values[i].key))
            return stoa_yaml_fail(&values[i], err, "already given on line %u", values[i - 1].line);
    return true;
}

// Its items are not NULL, so that a caller may add its count to them.
static stoa_yaml_node empty_node(const reader *in, uint32_t line) {
    static const stoa_yaml_node no_items;
    return (stoa_yaml_node){.line = line, .file = in->file, .text = "", .items = &no_items};
}

static bool read_node(reader *in, int depth, stoa_yaml_node *node);

static bool read_pair(reader *in, int depth, stoa_yaml_node *value) {
    if (in->event.type != YAML_SCALAR_EVENT)
        return refuse(in, STOA_ERR_BAD_DATA, "a key must be plain text");
    uint32_t line = event_line(in);
    const char *key = NULL;
    size_t key_start = in->event.start_mark.index, key_end = in->event.end_mark.index;
    if (!read_scalar(in, &key) || !read_node(in, depth, value)) return false;
    value->key = key;
    value->line = line;
    value->internal.key_start = (uint32_t)key_start;
    value->internal.key_end = (uint32_t)key_end;
    return true;
}

static bool read_children(reader *in, int depth, stoa_yaml_node *parent) {
    if (depth == STOA_YAML_MAX_DEPTH)
        return stoa_fail(in->err, STOA_ERR_LIMIT, "%s:%u: nested more than %d deep", in->file,
                         event_line(in), STOA_YAML_MAX_DEPTH);
    bool is_map = parent->kind == STOA_YAML_MAP;
    uint32_t first = in->pending.count;
    if (!advance(in)) return false;
    while (in->event.type != (is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
        stoa_yaml_node child;
        if (!(is_map ? read_pair : read_node)(in, depth + 1, &child) || !push(in, child))
            return false;
    }
    parent->count = in->pending.count - first;
    parent->internal.end = (uint32_t)in->event.end_mark.index;
    in->pending.count = first;
    if (parent->count) {
        stoa_yaml_node *children = &in->pending.items[first];
        parent->items = stoa_arena_copy(in->arena, children, parent->count, sizeof *children);
        if (!parent->items) return stoa_fail_memory(in->err);
        if (is_map && !check_unique(children, parent->count, in->err)) return false;
    }
    return advance(in);
}

static char opener_of(const yaml_event_t *event) {
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE ? '[' : 0;
    if (event->type == YAML_MAPPING_START_EVENT)
        return event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE ? '{' : 0;
    if (event->data.scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE) return '\'';
    return event->data.scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE ? '"' : 0;
}

// Reads the node that starts at the current event, and moves past it.
static bool read_node(reader *in, int depth, stoa_yaml_node *node) {
    *node = empty_node(in, event_line(in));
    node->internal.start = (uint32_t)in->event.start_mark.index;
    node->internal.end = (uint32_t)in->event.end_mark.index;
    node->internal.opener = opener_of(&in->event);
    switch (in->event.type) {
    case YAML_SCALAR_EVENT: return read_scalar(in, &node->text);
    case YAML_SEQUENCE_START_EVENT: node->kind = STOA_YAML_LIST; break;
    case YAML_MAPPING_START_EVENT: node->kind = STOA_YAML_MAP; break;
    default: return refuse(in, STOA_ERR_BAD_DATA, "aliases (*name) are not supported");
    }
    return read_children(in, depth, node);
}

static bool is_blank(const stoa_yaml_node *node) {
    return node->kind == STOA_YAML_SCALAR && !node->text[0];
}

static bool read_stream(reader *in, stoa_yaml_node *root) {
    *root = empty_node(in, 1);
    root->kind = STOA_YAML_MAP;
    if (!advance(in)) return false; // To the start of the stream.
    for (bool found = false; advance(in);) {
        if (in->event.type == YAML_STREAM_END_EVENT) return true;
        stoa_yaml_node document;
        if (!advance(in) || !read_node(in, 0, &document)) return false;
        if (is_blank(&document)) continue;
        if (found) return stoa_yaml_fail(&document, in->err, "a second document; one is allowed");
        *root = document;
        found = true;
    }
    return false;
}

stoa_yaml *stoa_yaml_parse(const char *file, const void *bytes, size_t size, stoa_error *err) {
    if (size > STOA_YAML_MAX_BYTES) {
        stoa_fail(err, STOA_ERR_LIMIT, "%s: larger than %d MB", file, STOA_YAML_MAX_BYTES >> 20);
        return NULL;
    }
    stoa_yaml *document = calloc(1, sizeof *document);
    reader in = {.bytes = size ? bytes : "", .size = size, .err = err};
    if (document) {
        in.arena = &document->arena;
        in.file = stoa_arena_print(in.arena, "%s", file);
    }
    if (!in.file || !yaml_parser_initialize(&in.parser)) {
        stoa_yaml_destroy(document);
        stoa_fail_memory(err);
        return NULL;
    }
    yaml_parser_set_input_string(&in.parser, (const unsigned char *)in.bytes, size);
    bool done = read_stream(&in, &document->root);
    yaml_event_delete(&in.event);
    yaml_parser_delete(&in.parser);
    free(in.pending.items);
    if (done) return document;
    stoa_yaml_destroy(document);
    return NULL;
}

void stoa_yaml_destroy(stoa_yaml *document) {
    if (!document) return;
    stoa_arena_release(&document->arena);
    free(document);
}

const stoa_yaml_node *stoa_yaml_root(const stoa_yaml *document) {
    return &document->root;
}
