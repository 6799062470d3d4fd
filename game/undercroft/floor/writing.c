#include "floor/writing.h"

#include <stoa/text.h>

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LEVEL_BYTES = 8 << 20
};

// Where a value is being copied to.
typedef struct copying {
    const binding *scope;
    int32_t base; // The height of the piece's floor 0.
    int depth;
    bool in_circle; // Where `sides` is a number, and no texture.
} copying;

// Returns the array with room for `needed` items, or NULL.
static void *with_room(generator *gen, void *items, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) return items;
    void *larger = stoa_arena_take(&gen->arena, 2 * needed, size);
    if (!larger) {
        generator_fail_memory(gen);
        return NULL;
    }
    if (*capacity) memcpy(larger, items, *capacity * size);
    *capacity = 2 * needed;
    return larger;
}

static void write_bytes(generator *gen, const char *bytes, size_t count) {
    level_text *level = &gen->level;
    if (level->size + count > MAX_LEVEL_BYTES)
        generator_fail(gen, NULL, "a floor's text is at most %d MB", MAX_LEVEL_BYTES >> 20);
    if (gen->failed) return;
    char *text = with_room(gen, level->text, &level->capacity, level->size + count + 1, 1);
    if (!text) return;
    memcpy(text + level->size, bytes, count);
    level->text = text;
    text[level->size += count] = '\0';
}

void write_text(generator *gen, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write_bytes(gen, text, strlen(text));
}

void write_quoted(generator *gen, const char *text) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
    size_t length = strlen(text);
    if (length && strspn(text, plain) == length && text[length - 1] != '-') {
        write_bytes(gen, text, length);
        return;
    }
    write_bytes(gen, "\"", 1);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || strchr("\"\\\x7f", *text))
            write_text(gen, "\\x%02x", (unsigned)*text);
        else
            write_bytes(gen, text, 1);
    }
    write_bytes(gen, "\"", 1);
}

// In whole millionths, so that no locale or C library can change it.
static void write_number(generator *gen, double number) {
    long long millionths = llround(fabs(number) * 1e6);
    write_text(gen, "%s%lld", number < 0 && millionths ? "-" : "", millionths / 1000000);
    if (millionths % 1000000) write_text(gen, ".%06lld", millionths % 1000000);
}

void write_new_line(generator *gen, const stoa_yaml_node *source) {
    level_text *level = &gen->level;
    const stoa_yaml_node **sources = with_room(gen, level->sources, &level->line_capacity,
                                               level->line_count + 1, sizeof(void *));
    if (!sources) return;
    level->sources = sources;
    sources[level->line_count++] = source;
    write_bytes(gen, "\n", 1);
}

static void copy_value(generator *gen, copying to, const stoa_yaml_node *node);

static bool has_key(const stoa_yaml_node *node, const char *key) {
    return stoa_same_name(node->key, key);
}

// A level's textures hang from height 0, and a piece's from its own floor.
static void copy_wall_texture(generator *gen, copying to, const stoa_yaml_node *node) {
    node = scope_follow(gen, &to.scope, node);
    const stoa_yaml_node *name = node->kind == STOA_YAML_MAP ? stoa_yaml_find(node, "name") : node;
    const stoa_yaml_node *offset = stoa_yaml_find(node, "offset");
    if (!name || name->kind != STOA_YAML_SCALAR || (offset && offset->count != 2)) {
        generator_fail(gen, node, "expected a texture, or {name, offset: [x, y], scale}");
        return;
    }
    write_text(gen, "{offset: [");
    write_number(gen, offset ? scope_evaluate(gen, to.scope, &offset->items[0]) : 0);
    write_text(gen, ", ");
    write_number(gen, to.base + (offset ? scope_evaluate(gen, to.scope, &offset->items[1]) : 0));
    write_text(gen, "], name: ");
    copy_value(gen, to, name);
    for (const stoa_yaml_node *entry = node->items; entry && entry < node->items + node->count;
         entry++) {
        if (entry == name || entry == offset) continue;
        write_text(gen, ", ");
        write_quoted(gen, entry->key);
        write_text(gen, ": ");
        copy_value(gen, to, entry);
    }
    write_text(gen, "}");
}

static void copy_entry(generator *gen, copying to, const stoa_yaml_node *entry) {
    write_quoted(gen, entry->key);
    write_text(gen, ": ");
    bool counts_sides = has_key(entry, "sides") && to.in_circle;
    to.in_circle = has_key(entry, "circle");
    if (has_key(entry, "walls") || has_key(entry, "texture") ||
        (has_key(entry, "sides") && !counts_sides))
        copy_wall_texture(gen, to, entry);
    else
        copy_value(gen, to, entry);
}

static void copy_value(generator *gen, copying to, const stoa_yaml_node *node) {
    if (!generator_step(gen, node, ++to.depth)) return;
    node = scope_follow(gen, &to.scope, node);
    if (node->kind == STOA_YAML_SCALAR) {
        if (strchr(node->text, '$'))
            write_number(gen, scope_evaluate(gen, to.scope, node));
        else
            write_quoted(gen, node->text);
        return;
    }
    bool is_map = node->kind == STOA_YAML_MAP;
    write_text(gen, is_map ? "{" : "[");
    for (uint32_t i = 0; i < node->count; i++) {
        if (i) write_text(gen, ", ");
        (is_map ? copy_entry : copy_value)(gen, to, &node->items[i]);
    }
    write_text(gen, is_map ? "}" : "]");
}

void write_value(generator *gen, const binding *scope, const stoa_yaml_node *node) {
    copy_value(gen, (copying){.scope = scope}, node);
}

static void copy_items(generator *gen, copying to, const stoa_yaml_node *list);

static bool is_left_out(generator *gen, const binding *scope, const stoa_yaml_node *item) {
    const stoa_yaml_node *condition = stoa_yaml_find(item, "if");
    const stoa_yaml_node *actor = stoa_yaml_find(item, "actor");
    return (condition && scope_evaluate(gen, scope, condition) <= 0) ||
           (actor && stoa_same_name(scope_follow(gen, &scope, actor)->text, "nothing"));
}

static const stoa_yaml_node *stoa_actor_find_part(generator *gen, const stoa_yaml_node *place,
                                                  const char *name) {
    const stoa_yaml_node *part = stoa_yaml_find(gen->library->parts, name);
    if (!part) generator_fail(gen, place, "undercroft/parts.yaml has no part \"%s\"", name);
    return part;
}

static void copy_keys(generator *gen, copying to, const stoa_yaml_node *item) {
    if (item->kind != STOA_YAML_MAP) generator_fail(gen, item, "expected an item, in { }");
    for (uint32_t i = 0; !gen->failed && i < item->count; i++) {
        const stoa_yaml_node *entry = &item->items[i];
        if (has_key(entry, "if") || has_key(entry, "use") || has_key(entry, "with") ||
            has_key(entry, "items"))
            continue;
        if (has_key(entry, "ceiling")) { // `at` lifts only floors.
            write_text(gen, "ceiling: ");
            write_number(gen, to.base + scope_evaluate(gen, to.scope, entry));
        } else {
            copy_entry(gen, to, entry);
        }
        write_text(gen, ", ");
    }
}

static void copy_item(generator *gen, copying to, const stoa_yaml_node *item) {
    to.scope = bind_each(gen, to.scope, stoa_yaml_find(item, "with"));
    if (!generator_step(gen, item, ++to.depth) || is_left_out(gen, to.scope, item)) return;
    const stoa_yaml_node *use = stoa_yaml_find(item, "use"), *items = stoa_yaml_find(item, "items");
    write_new_line(gen, item);
    write_text(gen, "%*s{", 2 * to.depth + 2, "");
    copy_keys(gen, to, item);
    if (use || items) {
        const binding *home = to.scope;
        write_text(gen, "items: [");
        if (use)
            copy_items(gen, to,
                       stoa_actor_find_part(gen, use, scope_follow(gen, &home, use)->text));
        copy_items(gen, to, items);
        write_text(gen, "]");
    }
    write_text(gen, "},");
}

static void copy_items(generator *gen, copying to, const stoa_yaml_node *list) {
    if (list && list->kind != STOA_YAML_LIST) generator_fail(gen, list, "expected a list of items");
    for (uint32_t i = 0; list && !gen->failed && i < list->count; i++)
        copy_item(gen, to, &list->items[i]);
}

void write_piece(generator *gen, const binding *scope, const stoa_yaml_node *items, placement at) {
    copying to = {.scope = bind_number(gen, scope, "base", at.z), .base = at.z};
    const stoa_yaml_node *surfaces = stoa_actor_find_part(gen, items, "surfaces");
    if (!surfaces) return;
    write_new_line(gen, surfaces);
    write_text(gen, "- {at: [%d, %d, %d], turn: %d, ", at.x, at.y, at.z, at.turn);
    copy_keys(gen, to, surfaces);
    write_text(gen, "items: [");
    copy_items(gen, to, items);
    write_text(gen, "]}");
}

stoa_map *read_back(generator *gen) {
    static const char place[] = "levels/floor.yaml:";
    if (gen->failed) return NULL;
    const level_text *level = &gen->level;
    stoa_error why;
    stoa_map *map = floor_load("floor", level->text, level->size, &why);
    if (map) return map;
    char *rest = strstr(why.message, place);
    size_t line = rest ? strtoul(rest + strlen(place), &rest, 10) : 0;
    const stoa_yaml_node *source =
        line >= 2 && line - 2 < level->line_count ? level->sources[line - 2] : NULL;
    gen->failed = true;
    if (source)
        stoa_fail(gen->err, why.code, "%s:%u%s", source->file, source->line, rest);
    else
        stoa_fail(gen->err, why.code, "%s", why.message);
    return NULL;
}
