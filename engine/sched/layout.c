#include "engines.h"

#include <stoa/embedded.h>
#include <stoa/file.h>
#include <stoa/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NEWEST_VERSION = 1,
    MAX_BYTES = 1 << 20,
};

struct stoa_layout {
    stoa_yaml *document;
    const char *simulation, *presentation, *network;
    bool balance;
    const stoa_yaml_node *systems[STOA_MAX_SYSTEMS]; // Those named, and the engine of each.
    const char *engine_of[STOA_MAX_SYSTEMS];
    uint32_t system_count;
};

static uint32_t find_system(const stoa_layout *layout, const char *name) {
    uint32_t i = 0;
    while (i < layout->system_count && !stoa_same_name(layout->systems[i]->text, name)) i++;
    return i;
}

static bool read_system(stoa_layout *layout, const char *engine, const stoa_yaml_node *node,
                        stoa_error *err) {
    if (!stoa_yaml_expect(node, STOA_YAML_SCALAR, err)) return false;
    uint32_t place = find_system(layout, node->text);
    if (place < layout->system_count)
        return stoa_yaml_fail(node, err, "%.80s is already on the engine %.80s, at line %u",
                              node->text, layout->engine_of[place], layout->systems[place]->line);
    if (place == STOA_MAX_SYSTEMS)
        return stoa_yaml_fail(node, err, "a layout names at most %d systems", STOA_MAX_SYSTEMS);
    layout->systems[place] = node;
    layout->engine_of[layout->system_count++] = engine;
    return true;
}

// `key:` with nothing after it, as when every entry below it has been commented out.
static bool is_blank(const stoa_yaml_node *node) {
    return node->kind == STOA_YAML_SCALAR && !*node->text;
}

static bool read_engine(stoa_layout *layout, const stoa_yaml_node *engine, stoa_error *err) {
    if (stoa_same_name(engine->key, "own") || !*engine->key)
        return stoa_yaml_fail(engine, err, "give the engine another name");
    if (is_blank(engine)) return true;
    if (engine->kind != STOA_YAML_LIST) return read_system(layout, engine->key, engine, err);
    for (uint32_t i = 0; i < engine->count; i++)
        if (!read_system(layout, engine->key, &engine->items[i], err)) return false;
    return true;
}

static bool read_default(const stoa_yaml_node *node, const char **engine, stoa_error *err) {
    if (!node) return true;
    if (!stoa_yaml_text(node, engine, err)) return false;
    if (!**engine) return stoa_yaml_fail(node, err, "expected the name of an engine, or `own`");
    if (stoa_same_name(*engine, "own")) *engine = NULL;
    return true;
}

static bool read_balance(stoa_layout *layout, const stoa_yaml_node *node, stoa_error *err) {
    if (!node) return true;
    if (!stoa_yaml_bool(node, &layout->balance, err)) return false;
    return !layout->balance || layout->simulation ||
           stoa_yaml_fail(node, err, "with `simulation: own` there is nothing to balance");
}

static bool read_layout(stoa_layout *layout, stoa_error *err) {
    static const char *const keys[] = {"version", "engines", "simulation", "presentation",
                                       "network", "balance", NULL};
    const stoa_yaml_node *root = stoa_yaml_root(layout->document);
    layout->simulation = layout->presentation = layout->network = "main";
    if (!stoa_yaml_check_version(root, NEWEST_VERSION, err) ||
        !stoa_yaml_check_keys(root, keys, err) ||
        !read_default(stoa_yaml_find(root, "simulation"), &layout->simulation, err) ||
        !read_default(stoa_yaml_find(root, "presentation"), &layout->presentation, err) ||
        !read_default(stoa_yaml_find(root, "network"), &layout->network, err) ||
        !read_balance(layout, stoa_yaml_find(root, "balance"), err))
        return false;
    const stoa_yaml_node *engines = stoa_yaml_find(root, "engines");
    if (!engines || is_blank(engines)) return true;
    if (!stoa_yaml_expect(engines, STOA_YAML_MAP, err)) return false;
    for (uint32_t i = 0; i < engines->count; i++)
        if (!read_engine(layout, &engines->items[i], err)) return false;
    return true;
}

static stoa_layout *parse(const char *name, const char *text, size_t size, stoa_error *err) {
    stoa_layout *layout = calloc(1, sizeof *layout);
    if (!layout)
        stoa_fail_memory(err);
    else if ((layout->document = stoa_yaml_parse(name, text, size, err)) &&
             read_layout(layout, err))
        return layout;
    stoa_layout_destroy(layout);
    return NULL;
}

stoa_layout *stoa_layout_parse(const char *name, const char *text, stoa_error *err) {
    return parse(name, text, strlen(text), err);
}

extern const stoa_embedded_file stoa__built_in_layouts[];

stoa_layout *stoa_layout_load(const char *name, stoa_error *err) {
    static const char *const built_in[] = {"dual", "single", "wide", NULL}; // In the files' order.
    for (size_t i = 0; built_in[i]; i++)
        if (stoa_same_name(name, built_in[i]))
            return stoa_layout_parse(built_in[i], stoa__built_in_layouts[i].bytes, err);
    if (stoa_file_kind_of(name) == STOA_FILE_MISSING) {
        stoa_fail(err, STOA_ERR_NOT_FOUND,
                  "there is no layout %s; give single, dual, wide or a YAML file", name);
        return NULL;
    }
    size_t size;
    char *text = stoa_file_read(name, MAX_BYTES, &size, err);
    stoa_layout *layout = text ? parse(name, text, size, err) : NULL;
    free(text);
    return layout;
}

void stoa_layout_destroy(stoa_layout *layout) {
    if (!layout) return;
    stoa_yaml_destroy(layout->document);
    free(layout);
}

const char *stoa__layout_name(const stoa_layout *layout) {
    return stoa_yaml_root(layout->document)->file;
}

static bool is_listed(const char *name, const char *const *names) {
    while (names && *names && !stoa_same_name(*names, name)) names++;
    return names && *names;
}

bool stoa__layout_check(const stoa_layout *layout, const stoa_world *world,
                        const char *const *absent, stoa_error *err) {
    for (uint32_t i = 0; i < layout->system_count; i++) {
        const stoa_yaml_node *node = layout->systems[i];
        if (stoa__find_system(world, node->text) || stoa__find_successor(world, node->text) ||
            is_listed(node->text, absent))
            continue;
        char names[1024] = "none";
        size_t used = 0;
        for (uint32_t k = 0; k < world->system_count && used < sizeof names; k++)
            used += (size_t)snprintf(names + used, sizeof names - used, "%s%s", k ? ", " : "",
                                     world->systems[k]->desc.name);
        return stoa_yaml_fail(node, err, "there is no system \"%.80s\"; there are %s", node->text,
                              names);
    }
    return true;
}

const char *stoa__layout_engine(const stoa_layout *layout, const stoa_system_desc *system) {
    uint32_t place = find_system(layout, system->name);
    if (place < layout->system_count) return layout->engine_of[place];
    if (!system->presentation) return layout->simulation;
    return system->network ? layout->network : layout->presentation;
}

bool stoa__layout_balances(const stoa_layout *layout, const stoa_system_desc *system) {
    return layout->balance && !system->presentation &&
           find_system(layout, system->name) == layout->system_count;
}
