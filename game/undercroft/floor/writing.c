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
static void *with_room(workshop *shop, void *items, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) return items;
    void *larger = stoa_arena_take(&shop->arena, 2 * needed, size);
    if (!larger) {
        workshop_fail_memory(shop);
        return NULL;
    }
    if (*capacity) memcpy(larger, items, *capacity * size);
    *capacity = 2 * needed;
    return larger;
}

static void write_bytes(workshop *shop, const char *bytes, size_t count) {
    manuscript *level = &shop->level;
    if (level->size + count > MAX_LEVEL_BYTES)
        workshop_fail(shop, NULL, "a floor's text is at most %d MB", MAX_LEVEL_BYTES >> 20);
    if (shop->failed) return;
    char *text = with_room(shop, level->text, &level->capacity, level->size + count + 1, 1);
    if (!text) return;
    memcpy(text + level->size, bytes, count);
    level->text = text;
    text[level->size += count] = '\0';
}

void write_text(workshop *shop, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write_bytes(shop, text, strlen(text));
}

void write_quoted(workshop *shop, const char *text) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
    size_t length = strlen(text);
    if (length && strspn(text, plain) == length && text[length - 1] != '-') {
        write_bytes(shop, text, length);
        return;
    }
    write_bytes(shop, "\"", 1);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || strchr("\"\\\x7f", *text))
            write_text(shop, "\\x%02x", (unsigned)*text);
        else
            write_bytes(shop, text, 1);
    }
    write_bytes(shop, "\"", 1);
}

// In whole millionths, so that no locale or C library can change it.
static void write_number(workshop *shop, double number) {
    long long millionths = llround(fabs(number) * 1e6);
    write_text(shop, "%s%lld", number < 0 && millionths ? "-" : "", millionths / 1000000);
    if (millionths % 1000000) write_text(shop, ".%06lld", millionths % 1000000);
}

void write_new_line(workshop *shop, const stoa_yaml_node *source) {
    manuscript *level = &shop->level;
    const stoa_yaml_node **sources = with_room(shop, level->sources, &level->line_capacity,
                                               level->line_count + 1, sizeof(void *));
    if (!sources) return;
    level->sources = sources;
    sources[level->line_count++] = source;
    write_bytes(shop, "\n", 1);
}

static void copy_value(workshop *shop, copying to, const stoa_yaml_node *node);

static bool has_key(const stoa_yaml_node *node, const char *key) {
    return stoa_same_name(node->key, key);
}

// A level's textures hang from height 0, and a piece's from its own floor.
static void copy_wall_texture(workshop *shop, copying to, const stoa_yaml_node *node) {
    node = scope_follow(shop, &to.scope, node);
    const stoa_yaml_node *name = node->kind == STOA_YAML_MAP ? stoa_yaml_find(node, "name") : node;
    const stoa_yaml_node *offset = stoa_yaml_find(node, "offset");
    if (!name || name->kind != STOA_YAML_SCALAR || (offset && offset->count != 2)) {
        workshop_fail(shop, node, "expected a texture, or {name, offset: [x, y], scale}");
        return;
    }
    write_text(shop, "{offset: [");
    write_number(shop, offset ? scope_reckon(shop, to.scope, &offset->items[0]) : 0);
    write_text(shop, ", ");
    write_number(shop, to.base + (offset ? scope_reckon(shop, to.scope, &offset->items[1]) : 0));
    write_text(shop, "], name: ");
    copy_value(shop, to, name);
    for (const stoa_yaml_node *entry = node->items; entry && entry < node->items + node->count;
         entry++) {
        if (entry == name || entry == offset) continue;
        write_text(shop, ", ");
        write_quoted(shop, entry->key);
        write_text(shop, ": ");
        copy_value(shop, to, entry);
    }
    write_text(shop, "}");
}

static void copy_entry(workshop *shop, copying to, const stoa_yaml_node *entry) {
    write_quoted(shop, entry->key);
    write_text(shop, ": ");
    bool counts_sides = has_key(entry, "sides") && to.in_circle;
    to.in_circle = has_key(entry, "circle");
    if (has_key(entry, "walls") || has_key(entry, "texture") ||
        (has_key(entry, "sides") && !counts_sides))
        copy_wall_texture(shop, to, entry);
    else
        copy_value(shop, to, entry);
}

static void copy_value(workshop *shop, copying to, const stoa_yaml_node *node) {
    if (!workshop_step(shop, node, ++to.depth)) return;
    node = scope_follow(shop, &to.scope, node);
    if (node->kind == STOA_YAML_SCALAR) {
        if (strchr(node->text, '$'))
            write_number(shop, scope_reckon(shop, to.scope, node));
        else
            write_quoted(shop, node->text);
        return;
    }
    bool is_map = node->kind == STOA_YAML_MAP;
    write_text(shop, is_map ? "{" : "[");
    for (uint32_t i = 0; i < node->count; i++) {
        if (i) write_text(shop, ", ");
        (is_map ? copy_entry : copy_value)(shop, to, &node->items[i]);
    }
    write_text(shop, is_map ? "}" : "]");
}

void write_value(workshop *shop, const binding *scope, const stoa_yaml_node *node) {
    copy_value(shop, (copying){.scope = scope}, node);
}

static void copy_items(workshop *shop, copying to, const stoa_yaml_node *list);

static bool is_left_out(workshop *shop, const binding *scope, const stoa_yaml_node *item) {
    const stoa_yaml_node *condition = stoa_yaml_find(item, "if");
    const stoa_yaml_node *actor = stoa_yaml_find(item, "actor");
    return (condition && scope_reckon(shop, scope, condition) <= 0) ||
           (actor && stoa_same_name(scope_follow(shop, &scope, actor)->text, "nothing"));
}

static const stoa_yaml_node *stoa_actor_find_part(workshop *shop, const stoa_yaml_node *place,
                                                  const char *name) {
    const stoa_yaml_node *part = stoa_yaml_find(shop->library->parts, name);
    if (!part) workshop_fail(shop, place, "undercroft/parts.yaml has no part \"%s\"", name);
    return part;
}

static void copy_keys(workshop *shop, copying to, const stoa_yaml_node *item) {
    if (item->kind != STOA_YAML_MAP) workshop_fail(shop, item, "expected an item, in { }");
    for (uint32_t i = 0; !shop->failed && i < item->count; i++) {
        const stoa_yaml_node *entry = &item->items[i];
        if (has_key(entry, "if") || has_key(entry, "use") || has_key(entry, "with") ||
            has_key(entry, "items"))
            continue;
        if (has_key(entry, "ceiling")) { // `at` lifts only floors.
            write_text(shop, "ceiling: ");
            write_number(shop, to.base + scope_reckon(shop, to.scope, entry));
        } else {
            copy_entry(shop, to, entry);
        }
        write_text(shop, ", ");
    }
}

static void copy_item(workshop *shop, copying to, const stoa_yaml_node *item) {
    to.scope = bind_each(shop, to.scope, stoa_yaml_find(item, "with"));
    if (!workshop_step(shop, item, ++to.depth) || is_left_out(shop, to.scope, item)) return;
    const stoa_yaml_node *use = stoa_yaml_find(item, "use"), *items = stoa_yaml_find(item, "items");
    write_new_line(shop, item);
    write_text(shop, "%*s{", 2 * to.depth + 2, "");
    copy_keys(shop, to, item);
    if (use || items) {
        const binding *home = to.scope;
        write_text(shop, "items: [");
        if (use)
            copy_items(shop, to,
                       stoa_actor_find_part(shop, use, scope_follow(shop, &home, use)->text));
        copy_items(shop, to, items);
        write_text(shop, "]");
    }
    write_text(shop, "},");
}

static void copy_items(workshop *shop, copying to, const stoa_yaml_node *list) {
    if (list && list->kind != STOA_YAML_LIST) workshop_fail(shop, list, "expected a list of items");
    for (uint32_t i = 0; list && !shop->failed && i < list->count; i++)
        copy_item(shop, to, &list->items[i]);
}

void write_piece(workshop *shop, const binding *scope, const stoa_yaml_node *items, placement at) {
    copying to = {.scope = bind_number(shop, scope, "base", at.z), .base = at.z};
    const stoa_yaml_node *surfaces = stoa_actor_find_part(shop, items, "surfaces");
    if (!surfaces) return;
    write_new_line(shop, surfaces);
    write_text(shop, "- {at: [%d, %d, %d], turn: %d, ", at.x, at.y, at.z, at.turn);
    copy_keys(shop, to, surfaces);
    write_text(shop, "items: [");
    copy_items(shop, to, items);
    write_text(shop, "]}");
}

stoa_map *read_back(workshop *shop) {
    static const char place[] = "levels/floor.yaml:";
    if (shop->failed) return NULL;
    const manuscript *level = &shop->level;
    stoa_error why;
    stoa_map *map = floor_load("floor", level->text, level->size, &why);
    if (map) return map;
    char *rest = strstr(why.message, place);
    size_t line = rest ? strtoul(rest + strlen(place), &rest, 10) : 0;
    const stoa_yaml_node *source =
        line >= 2 && line - 2 < level->line_count ? level->sources[line - 2] : NULL;
    shop->failed = true;
    if (source)
        stoa_fail(shop->err, why.code, "%s:%u%s", source->file, source->line, rest);
    else
        stoa_fail(shop->err, why.code, "%s", why.message);
    return NULL;
}
