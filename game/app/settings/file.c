// Reading settings.yaml, and writing a whole new one.
#include "settings/settings.h"

#include <stoa/file.h>
#include <stoa/private/embedded.h>
#include <stoa/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NEWEST_VERSION = 1,
    MAX_NAMES = 256,
};

static bool is_blank(const stoa_yaml_node *node) {
    return node->kind == STOA_YAML_SCALAR && !*node->text;
}

static bool is_switch(const setting_info *info) {
    return !strcmp(info->choices[0], "off") && info->choices[1] && !strcmp(info->choices[1], "on");
}

bool settings_read_value(settings *chosen, setting_id id, const stoa_yaml_node *node,
                         stoa_error *err) {
    const setting_info *info = setting_of(chosen, id);
    int64_t number = chosen->values[id];
    uint32_t choice = (uint32_t)number;
    bool on;
    if (!info->choices) {
        if (!stoa_yaml_integer(node, info->low, info->high, &number, err)) return false;
    } else if (node && is_switch(info) && stoa_yaml_bool(node, &on, NULL)) {
        number = on; // YAML tools rewrite "on" as "true".
    } else {
        if (!stoa_yaml_choice(node, info->choices, &choice, err)) return false;
        number = choice;
    }
    chosen->values[id] = (int32_t)number;
    return true;
}

static bool read_section(settings *chosen, const stoa_yaml_node *section, stoa_error *err) {
    const char *keys[MOST_SETTINGS + 1] = {0};
    size_t count = 0;
    for (setting_id id = 0; id < setting_count(chosen); id++) {
        if (!stoa_same_name(setting_of(chosen, id)->section, section->key)) continue;
        keys[count++] = setting_of(chosen, id)->key;
        if (!settings_read_value(chosen, id, stoa_yaml_find(section, setting_of(chosen, id)->key),
                                 err))
            return false;
    }
    return stoa_yaml_check_keys(section, keys, err);
}

// `users` holds the entry that named each key so far.
static bool read_keys(settings *chosen, const stoa_yaml_node *entry, const stoa_yaml_node **users,
                      stoa_error *err) {
    uint8_t action = action_named(chosen, entry->key)->action;
    settings_unbind(chosen, action);
    if (is_blank(entry)) return true;
    bool is_list = entry->kind == STOA_YAML_LIST;
    for (uint32_t i = 0; i < (is_list ? entry->count : 1); i++) {
        const stoa_yaml_node *item = is_list ? &entry->items[i] : entry;
        if (!stoa_yaml_expect(item, STOA_YAML_SCALAR, err)) return false;
        stoa_key key = stoa_key_named(item->text);
        if (!key) return stoa_yaml_fail(item, err, "there is no key called \"%s\"", item->text);
        if (users[key] && users[key] != entry)
            return stoa_yaml_fail(item, err, "%s is already bound to %s, on line %u", item->text,
                                  users[key]->key, users[key]->line);
        users[key] = entry;
        chosen->actions[key] = action;
    }
    return true;
}

// See stoa_loaded_module.
static bool is_of_a_pack(const stoa_yaml_node *binding) {
    return strchr(binding->key, '.');
}

static bool read_bindings(settings *chosen, const stoa_yaml_node *section, stoa_error *err) {
    const char *names[MAX_NAMES] = {0};
    for (size_t i = 0; actions_of(chosen)[i].name; i++) names[i] = actions_of(chosen)[i].name;
    if (!stoa_yaml_expect(section, STOA_YAML_MAP, err)) return false;
    // The file may have been changed while a pack was not there, so that pack's buttons give way.
    for (uint32_t i = 0; i < section->count; i++) {
        const stoa_yaml_node *entry = &section->items[i], *nobody[STOA_KEY_COUNT] = {0};
        if (is_of_a_pack(entry) && action_named(chosen, entry->key) &&
            !read_keys(chosen, entry, nobody, err))
            return false;
    }
    const stoa_yaml_node *users[STOA_KEY_COUNT] = {0};
    for (uint32_t i = 0; i < section->count; i++) {
        stoa_yaml_node one = *section;
        one.items += i;
        one.count = 1;
        if (!is_of_a_pack(one.items) &&
            (!stoa_yaml_check_keys(&one, names, err) || !read_keys(chosen, one.items, users, err)))
            return false;
    }
    return true;
}

static bool starts_section(const settings *chosen, setting_id id) {
    return id == 0 ||
           strcmp(setting_of(chosen, id)->section, setting_of(chosen, id - 1)->section) != 0;
}

bool settings_read(settings *chosen, const stoa_yaml_node *root, stoa_error *err) {
    const char *sections[MAX_NAMES] = {"version", "bindings"};
    size_t count = 2;
    for (setting_id id = 0; id < setting_count(chosen); id++)
        if (starts_section(chosen, id)) sections[count++] = setting_of(chosen, id)->section;
    if (!stoa_yaml_check_version(root, NEWEST_VERSION, err) ||
        !stoa_yaml_check_keys(root, sections, err))
        return false;
    for (uint32_t i = 0; i < root->count; i++) {
        const stoa_yaml_node *item = &root->items[i];
        if (stoa_same_name(item->key, "version") || is_blank(item)) continue;
        if (!(stoa_same_name(item->key, "bindings") ? read_bindings : read_section)(chosen, item,
                                                                                    err))
            return false;
    }
    return true;
}

bool settings_parse(settings *chosen, const char *path, const void *text, size_t size,
                    stoa_error *err) {
    settings read = *chosen;
    stoa_yaml *document = stoa_yaml_parse(path, text, size, err);
    bool valid = document && settings_read(&read, stoa_yaml_root(document), err);
    stoa_yaml_destroy(document);
    if (valid) *chosen = read;
    return valid;
}

settings settings_defaults(const settings_schema *schema) {
    const stoa_embedded_file *file = stoa_embedded_find("assets/settings.yaml");
    settings usual = {.schema = schema};
    settings_parse(&usual, file->path, file->bytes, file->size, NULL);
    if (schema) schema_add_defaults(schema, &usual);
    return usual;
}

bool settings_load(const settings_schema *schema, const char *path, settings *chosen,
                   stoa_error *err) {
    *chosen = settings_defaults(schema);
    if (stoa_file_kind_of(path) == STOA_FILE_MISSING) return true;
    size_t size;
    char *text = stoa_file_read(path, SETTINGS_MAX_BYTES, &size, err);
    bool loaded = text && settings_parse(chosen, path, text, size, err);
    free(text);
    return loaded;
}

static void print_setting(FILE *out, const settings *chosen, setting_id id) {
    const setting_info *info = setting_of(chosen, id);
    if (starts_section(chosen, id)) fprintf(out, "%s:\n", info->section);
    int width = fprintf(out, "  %s: %s", info->key, settings_value_text(chosen, id).text);
    fprintf(out, "%*s #", width < 24 ? 24 - width : 0, "");
    for (size_t i = 0; info->choices && info->choices[i]; i++)
        fprintf(out, "%s %s", i ? "," : "", info->choices[i]);
    if (!info->choices) fprintf(out, " %d to %d", info->low, info->high);
    if (info->zero) fprintf(out, "; 0 is %s", info->zero);
    fputc('\n', out);
}

char *settings_print(const settings *chosen) {
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out) return NULL;
    fprintf(out, "version: %d\n", NEWEST_VERSION);
    for (setting_id id = 0; id < setting_count(chosen); id++) print_setting(out, chosen, id);
    fputs("bindings:\n", out);
    for (const action_info *info = actions_of(chosen); info->name; info++) {
        fprintf(out, "  %s: [", info->name);
        int count = 0;
        for (stoa_key key = 1; key < STOA_KEY_COUNT; key++)
            if (chosen->actions[key] == info->action)
                fprintf(out, "%s%s", count++ ? ", " : "", stoa_key_name(key).text);
        fputs("]\n", out);
    }
    if (fclose(out) == 0) return text;
    free(text);
    return NULL;
}
