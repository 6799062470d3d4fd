// Each change replaces a stretch of the text, which is then parsed afresh.
#include <stoa/arena.h>
#include <stoa/private/yaml_editor.h>
#include <stoa/utf8.h>

#include <iconv.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define LINE_ENDS "\r\n"
#define BLANKS " \t"

struct stoa_yaml_editor {
    stoa_arena arena;
    const char *file, *encoding, *newline;
    char *text; // UTF-8.
    stoa_yaml *document;
};

// The result ends in a zero byte that *size does not count.
static char *convert(stoa_yaml_editor *editor, const char *from, const char *to, const void *bytes,
                     size_t *size, stoa_error *err) {
    size_t room = 2 * *size, left = room;
    char *converted = stoa_arena_zeroed(&editor->arena, room + 1, 1);
    char *in = (char *)bytes, *out = converted;
    iconv_t converter = iconv_open(to, from);
    bool opened = (intptr_t)converter != -1;
    bool done = opened && converted && iconv(converter, &in, size, &out, &left) != (size_t)-1;
    if (opened) iconv_close(converter);
    *size = room - left;
    if (!done) stoa_fail(err, STOA_ERR_IO, "%s: cannot convert %s to %s", editor->file, from, to);
    return done ? converted : NULL;
}

static bool read_text(stoa_yaml_editor *editor, const char *bytes, size_t size, stoa_error *err) {
    editor->encoding = size >= 2 && !memcmp(bytes, "\xff\xfe", 2)   ? "UTF-16LE"
                       : size >= 2 && !memcmp(bytes, "\xfe\xff", 2) ? "UTF-16BE"
                                                                    : "UTF-8";
    const char *text = convert(editor, editor->encoding, "UTF-8", size ? bytes : "", &size, err);
    if (!text) return false;
    const char *end = text + strcspn(text, LINE_ENDS);
    editor->newline = *end != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
    return (editor->text = strdup(text)) || stoa_fail_memory(err);
}

stoa_yaml_editor *stoa_yaml_editor_create(const char *file, const void *bytes, size_t size,
                                          stoa_error *err) {
    stoa_yaml_editor *editor = calloc(1, sizeof *editor);
    if (!editor || !(editor->file = stoa_arena_print(&editor->arena, "%s", file)))
        stoa_fail_memory(err);
    else if ((editor->document = stoa_yaml_parse(file, bytes, size, err)) &&
             read_text(editor, bytes, size, err))
        return editor;
    stoa_yaml_editor_destroy(editor);
    return NULL;
}

void stoa_yaml_editor_destroy(stoa_yaml_editor *editor) {
    if (!editor) return;
    stoa_yaml_destroy(editor->document);
    stoa_arena_release(&editor->arena);
    free(editor->text);
    free(editor);
}

const stoa_yaml_node *stoa_yaml_editor_root(const stoa_yaml_editor *editor) {
    return stoa_yaml_root(editor->document);
}

const void *stoa_yaml_editor_bytes(stoa_yaml_editor *editor, size_t *size, stoa_error *err) {
    *size = strlen(editor->text);
    return convert(editor, "UTF-8", editor->encoding, editor->text, size, err);
}

// Pointers into the text, and to nodes, do not outlast this.
__attribute__((format(printf, 5, 6))) static bool replace(stoa_yaml_editor *editor,
                                                          const char *start, const char *end,
                                                          stoa_error *err, const char *format,
                                                          ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *middle = stoa_arena_print_list(&editor->arena, format, arguments);
    va_end(arguments);
    size_t kept = (size_t)(start - editor->text);
    char *text = middle ? malloc(kept + strlen(middle) + strlen(end) + 1) : NULL;
    if (!text) return stoa_fail_memory(err);
    size_t size = (size_t)(stpcpy(stpcpy(mempcpy(text, editor->text, kept), middle), end) - text);
    stoa_yaml *document = stoa_yaml_parse(editor->file, text, size, NULL);
    if (!document) {
        free(text);
        return stoa_fail(err, STOA_ERR_UNSUPPORTED, "%s: its layout cannot take this change",
                         editor->file);
    }
    stoa_yaml_destroy(editor->document);
    free(editor->text);
    editor->document = document;
    editor->text = text;
    return true;
}

static const char *at_character(const stoa_yaml_editor *editor, uint32_t index) {
    const char *at = editor->text + stoa_utf8_bom_size(editor->text, strnlen(editor->text, 3));
    for (; index && *at; index--) do
            at++;
        while ((*at & 0xc0) == 0x80);
    return at;
}

static const char *line_start(const stoa_yaml_editor *editor, const char *at) {
    const char *first = at_character(editor, 0);
    while (at > first && !strchr(LINE_ENDS, at[-1])) at--;
    return at;
}

static const char *line_end(const char *at) {
    return at + strcspn(at, LINE_ENDS);
}

static int indent_at(const stoa_yaml_editor *editor, const char *at) {
    return (int)strspn(line_start(editor, at), " ");
}

// Past any white space and comments.
static const char *next_token(const char *at) {
    while (*(at += strspn(at, BLANKS LINE_ENDS)) == '#') at = line_end(at);
    return at;
}

// As the value of `key:` is.
static bool is_omitted(const stoa_yaml_node *node) {
    return node->kind == STOA_YAML_SCALAR && node->internal.start == node->internal.end;
}

// The end of `key:`, or of a key alone, as a flow map may have.
static const char *after_key(const stoa_yaml_editor *editor, const stoa_yaml_node *node) {
    const char *end = at_character(editor, node->internal.key_end), *next = next_token(end);
    return *next == ':' ? next + 1 : end;
}

// libyaml's marks for a block reach to whatever comes next, which may be past comments.
static const char *end_of(const stoa_yaml_editor *editor, const stoa_yaml_node *node) {
    while (node->count && !node->internal.opener) node = &node->items[node->count - 1];
    if (is_omitted(node) && node->key) return after_key(editor, node);
    const char *end = at_character(editor, node->internal.end);
    while (end > editor->text && strchr(BLANKS LINE_ENDS, end[-1])) end--;
    return end;
}

static const char *start_of(const stoa_yaml_editor *editor, const stoa_yaml_node *node) {
    return at_character(editor, node->internal.start);
}

static const stoa_yaml_node *find(const stoa_yaml_editor *editor, const char *const path[],
                                  size_t depth) {
    const stoa_yaml_node *node = stoa_yaml_editor_root(editor);
    for (size_t i = 0; i < depth && path[i]; i++) node = stoa_yaml_find(node, path[i]);
    return node;
}

static bool set_value(stoa_yaml_editor *editor, const stoa_yaml_node *node, const char *yaml,
                      stoa_error *err) {
    const char *end = end_of(editor, node);
    if (!is_omitted(node)) return replace(editor, start_of(editor, node), end, err, "%s", yaml);
    return replace(editor, end, end, err, "%s %s", end[-1] == ':' ? "" : ":", yaml);
}

// Adds `KEY: `, or `- `, and some YAML, on a line below the one that holds `above`.
static bool add_line(stoa_yaml_editor *editor, const char *above, int indent, const char *key,
                     const char *yaml, stoa_error *err) {
    const char *end = line_end(above);
    return replace(editor, end, end, err, "%s%*s%s%s%s%s", editor->newline, indent, "",
                   key ? key : "", key ? ":" : "-", *yaml ? " " : "", yaml);
}

// key is NULL in a list.
static bool add_item(stoa_yaml_editor *editor, const stoa_yaml_node *parent, const char *key,
                     const char *yaml, stoa_error *err) {
    const stoa_yaml_node *last = parent->count ? &parent->items[parent->count - 1] : NULL;
    if (parent->internal.opener) {
        const char *at = last ? end_of(editor, last)
                              : strchr(start_of(editor, parent), parent->internal.opener) + 1;
        const char *comma = !last ? "" : at[-1] == ':' ? " , " : ", ";
        return replace(editor, at, at, err, "%s%s%s%s", comma, key ? key : "", key ? ": " : "",
                       yaml);
    }
    if (last) {
        const char *first =
            key ? at_character(editor, last->internal.key_start) : start_of(editor, parent);
        return add_line(editor, end_of(editor, last), indent_at(editor, first), key, yaml, err);
    }
    if (parent->key) {
        int indent = indent_at(editor, at_character(editor, parent->internal.key_start));
        return add_line(editor, end_of(editor, parent), indent + 2, key, yaml, err);
    }
    const char *end = strchr(editor->text, '\0'); // Of an empty document.
    return replace(editor, end, end, err, "%s%s:%s%s%s",
                   line_start(editor, end) == end ? "" : editor->newline, key, *yaml ? " " : "",
                   yaml, editor->newline);
}

// Adds the key at a depth of the path, unless it is there. The YAML is the value of the last.
static bool add_key(stoa_yaml_editor *editor, const char *const path[], size_t depth,
                    const char *yaml, stoa_error *err) {
    if (find(editor, path, depth + 1)) return true;
    const stoa_yaml_node *parent = find(editor, path, depth);
    bool is_blank = depth && parent->kind == STOA_YAML_SCALAR && !*parent->text;
    if (!is_blank && !stoa_yaml_expect(parent, STOA_YAML_MAP, err)) return false;
    bool needs_braces =
        is_blank && (!is_omitted(parent) || find(editor, path, depth - 1)->internal.opener);
    if (needs_braces && !set_value(editor, parent, "{}", err)) return false;
    parent = find(editor, path, depth);
    if (path[depth + 1]) yaml = parent->internal.opener ? "{}" : "";
    return add_item(editor, parent, path[depth], yaml, err);
}

static bool add_path(stoa_yaml_editor *editor, const char *const path[], const char *yaml,
                     stoa_error *err) {
    for (size_t depth = 0; path[depth]; depth++)
        if (!add_key(editor, path, depth, yaml, err)) return false;
    return true;
}

// In the quotes that a scalar has, and between two more texts. NULL if there is no memory.
static const char *quoted_like(stoa_yaml_editor *editor, const stoa_yaml_node *model,
                               const char *before, const char *text, const char *after) {
    const char *quote = model ? &model->internal.opener : "";
    return stoa_arena_print(&editor->arena, "%s%.1s%s%.1s%s", before, quote, text, quote, after);
}

bool stoa_yaml_set(stoa_yaml_editor *editor, const char *const path[], const char *text,
                   stoa_error *err) {
    const stoa_yaml_node *node = find(editor, path, SIZE_MAX);
    if (!node) return add_path(editor, path, text, err);
    if (!stoa_yaml_expect(node, STOA_YAML_SCALAR, err)) return false;
    const char *yaml = quoted_like(editor, node, "", text, "");
    return yaml ? set_value(editor, node, yaml, err) : stoa_fail_memory(err);
}

bool stoa_yaml_make_list(stoa_yaml_editor *editor, const char *const path[], stoa_error *err) {
    const stoa_yaml_node *node = find(editor, path, SIZE_MAX);
    if (!node) return add_path(editor, path, "[]", err);
    if (node->kind != STOA_YAML_SCALAR) return stoa_yaml_expect(node, STOA_YAML_LIST, err);
    const char *yaml = *node->text ? quoted_like(editor, node, "[", node->text, "]") : "[]";
    return yaml ? set_value(editor, node, yaml, err) : stoa_fail_memory(err);
}

static const stoa_yaml_node *find_list(const stoa_yaml_editor *editor, const char *const path[],
                                       uint32_t least, stoa_error *err) {
    const stoa_yaml_node *list = find(editor, path, SIZE_MAX);
    if (list && list->kind == STOA_YAML_LIST && list->count >= least) return list;
    stoa_fail(err, STOA_ERR_USAGE, "%s: there is no such list or item", editor->file);
    return NULL;
}

bool stoa_yaml_append(stoa_yaml_editor *editor, const char *const path[], const char *text,
                      stoa_error *err) {
    const stoa_yaml_node *list = find_list(editor, path, 0, err);
    if (!list) return false;
    const char *yaml = quoted_like(editor, list->count ? list->items : NULL, "", text, "");
    return yaml ? add_item(editor, list, NULL, yaml, err) : stoa_fail_memory(err);
}

// Removes two stretches, and keeps what is between them only if it holds a comment. A line that
// this leaves empty goes too.
static bool cut(stoa_yaml_editor *editor, const char *start, const char *gap, const char *gap_end,
                const char *end, stoa_error *err) {
    int kept = memchr(gap, '#', (size_t)(gap_end - gap)) ? (int)(gap_end - gap) : 0;
    const char *line = line_start(editor, start), *rest = end + strspn(end, BLANKS);
    bool starts_line = line + strspn(line, BLANKS) == start;
    if (!kept && starts_line && rest == line_end(rest) && line - editor->text >= 2) {
        start = line - (line[-2] == '\r' && line[-1] == '\n' ? 2 : 1);
        end = rest;
    } else if (starts_line || (*rest != '#' && strchr("[ ", start[-1]))) {
        end = rest;
    }
    return replace(editor, start, end, err, "%s%.*s", kept && *gap == '#' ? " " : "", kept, gap);
}

bool stoa_yaml_remove(stoa_yaml_editor *editor, const char *const path[], uint32_t index,
                      stoa_error *err) {
    const stoa_yaml_node *list = find_list(editor, path, index + 1, err);
    if (!list) return false;
    const char *start = start_of(editor, &list->items[index]);
    const char *end = end_of(editor, &list->items[index]), *after = next_token(end);
    const char *before = next_token(index ? end_of(editor, &list->items[index - 1])
                                          : after_key(editor, list)); // A dash, if in a block.
    if (list->internal.opener && *after == ',')
        return cut(editor, start, end, after, after + 1, err);
    if (list->internal.opener && !index) return cut(editor, start, end, end, end, err);
    return cut(editor, before, before + 1, start, end, err) &&
           stoa_yaml_make_list(editor, path, err);
}
