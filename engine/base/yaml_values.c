// Reads typed values from the tree.
#include <stoa/text.h>
#include <stoa/yaml.h>

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const kind_names[] = {"a single value", "a list", "a map of `key: value` pairs"};

bool stoa_yaml_fail(const stoa_yaml_node *node, stoa_error *err, const char *format, ...) {
    char reason[sizeof err->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    return stoa_fail(err, STOA_ERR_BAD_DATA, "%s:%u: %.80s%s%s", node->file, node->line,
                     node->key ? node->key : "", node->key ? ": " : "", reason);
}

static bool mismatch(const stoa_yaml_node *node, const char *wanted, stoa_error *err) {
    if (node->kind != STOA_YAML_SCALAR)
        return stoa_yaml_fail(node, err, "expected %s, found %s", wanted, kind_names[node->kind]);
    if (!node->text[0]) return stoa_yaml_fail(node, err, "expected %s, found nothing", wanted);
    return stoa_yaml_fail(node, err, "expected %s, found \"%.80s\"", wanted, node->text);
}

static bool find_word(const char *const words[], const char *word, uint32_t *index) {
    for (uint32_t i = 0; words[i]; i++) {
        if (!stoa_same_name(words[i], word)) continue;
        *index = i;
        return true;
    }
    return false;
}

typedef struct word_list {
    char text[1024];
} word_list;

static word_list list_words(const char *const words[]) {
    word_list list = {"one of"};
    size_t used = strlen(list.text);
    for (size_t i = 0; words[i] && used < sizeof list.text; i++)
        used += (size_t)snprintf(list.text + used, sizeof list.text - used, "%s %s", i ? "," : "",
                                 words[i]);
    return list;
}

const stoa_yaml_node *stoa_yaml_find(const stoa_yaml_node *map, const char *key) {
    if (!map || map->kind != STOA_YAML_MAP) return NULL;
    for (uint32_t i = 0; i < map->count; i++)
        if (stoa_same_name(map->items[i].key, key)) return &map->items[i];
    return NULL;
}

const stoa_yaml_node *stoa_yaml_require(const stoa_yaml_node *map, const char *key,
                                        stoa_error *err) {
    if (!stoa_yaml_expect(map, STOA_YAML_MAP, err)) return NULL;
    const stoa_yaml_node *value = stoa_yaml_find(map, key);
    if (!value) stoa_yaml_fail(map, err, "the key `%s` is missing", key);
    return value;
}

bool stoa_yaml_expect(const stoa_yaml_node *node, stoa_yaml_kind kind, stoa_error *err) {
    return !node || node->kind == kind || mismatch(node, kind_names[kind], err);
}

bool stoa_yaml_check_keys(const stoa_yaml_node *node, const char *const known[], stoa_error *err) {
    if (!stoa_yaml_expect(node, STOA_YAML_MAP, err)) return false;
    for (uint32_t i = 0, index; node && i < node->count; i++) {
        const stoa_yaml_node *value = &node->items[i];
        if (find_word(known, value->key, &index)) continue;
        if (strstr(value->key, "\xc2\xa0"))
            return stoa_yaml_fail(value, err, "found a no-break space; use a plain one");
        if (strchr(value->key, ':')) return stoa_yaml_fail(value, err, "put a space after the `:`");
        return stoa_yaml_fail(value, err, "unknown key; expected %s", list_words(known).text);
    }
    return true;
}

bool stoa_yaml_check_version(const stoa_yaml_node *root, int newest, stoa_error *err) {
    const stoa_yaml_node *node = stoa_yaml_find(root, "version");
    int64_t version = 1;
    if (!stoa_yaml_integer(node, 1, INT32_MAX, &version, err)) return false;
    if (!node || version <= newest) return true;
    return stoa_fail(err, STOA_ERR_UNSUPPORTED,
                     "%s:%u: version %" PRId64 " needs a newer Stoa; this one reads up to %d",
                     node->file, node->line, version, newest);
}

bool stoa_yaml_text(const stoa_yaml_node *node, const char **value, stoa_error *err) {
    if (!stoa_yaml_expect(node, STOA_YAML_SCALAR, err)) return false;
    if (node) *value = node->text;
    return true;
}

bool stoa_yaml_bool(const stoa_yaml_node *node, bool *value, stoa_error *err) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", NULL};
    if (!node) return true;
    uint32_t index;
    if (!find_word(words, node->text, &index)) return mismatch(node, "true or false", err);
    *value = index % 2;
    return true;
}

bool stoa_yaml_integer(const stoa_yaml_node *node, int64_t low, int64_t high, int64_t *value,
                       stoa_error *err) {
    if (!node) return true;
    char *end;
    errno = 0;
    // Never base 0, which would take 010 for eight.
    long long number = strtoll(node->text, &end, strpbrk(node->text, "xX") ? 16 : 10);
    if (end == node->text || *end) return mismatch(node, "a whole number", err);
    if (errno || number < low || number > high)
        return stoa_yaml_fail(node, err, "%.80s is outside %" PRId64 " to %" PRId64, node->text,
                              low, high);
    *value = number;
    return true;
}

bool stoa_yaml_double(const stoa_yaml_node *node, double *value, stoa_error *err) {
    if (!node) return true;
    const char *end;
    double number = stoa_read_number(node->text, &end);
    if (end == node->text || *end || !isfinite(number))
        return mismatch(node, "a number, such as 1.5", err);
    *value = number;
    return true;
}

bool stoa_yaml_float(const stoa_yaml_node *node, float *value, stoa_error *err) {
    if (!node) return true;
    double number = 0;
    if (!stoa_yaml_double(node, &number, err)) return false;
    // Printed to nine digits, FLT_MAX reads back as a little more.
    if (fabs(number) > FLT_MAX * (1 + 1e-8))
        return stoa_yaml_fail(node, err, "%.80s is too large", node->text);
    *value = (float)number;
    return true;
}

bool stoa_yaml_floats(const stoa_yaml_node *node, float values[], uint32_t count, stoa_error *err) {
    if (!node) return true;
    if (!stoa_yaml_expect(node, STOA_YAML_LIST, err)) return false;
    if (node->count != count)
        return stoa_yaml_fail(node, err, "expected %u numbers, found %u", count, node->count);
    for (uint32_t i = 0; i < count; i++)
        if (!stoa_yaml_float(&node->items[i], &values[i], err)) return false;
    return true;
}

bool stoa_yaml_choice(const stoa_yaml_node *node, const char *const words[], uint32_t *value,
                      stoa_error *err) {
    if (!node || find_word(words, node->text, value)) return true;
    return mismatch(node, list_words(words).text, err);
}
