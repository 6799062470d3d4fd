// Putting changes into the player's settings.yaml.
#include "settings/settings.h"

#include <stoa/clock.h>
#include <stoa/file.h>
#include <stoa/file_lock.h>
#include <stoa/private/yaml_editor.h>

#include <stdlib.h>
#include <string.h>

#define LOCK_PATIENCE (2 * STOA_SECOND) // Another game holds the lock only while it saves.

static void merge(settings *into, const settings *before, const settings *after) {
    for (setting_id id = 0; id < setting_count(after); id++)
        if (after->values[id] != before->values[id]) into->values[id] = after->values[id];
    for (stoa_key key = 0; key < STOA_KEY_COUNT; key++)
        if (after->actions[key] != before->actions[key]) into->actions[key] = after->actions[key];
}

static bool read_back(const stoa_yaml_editor *editor, settings *read, stoa_error *err) {
    *read = settings_defaults(read->schema);
    return settings_read(read, stoa_yaml_editor_root(editor), err);
}

static bool has_keys_beyond(const settings *these, const settings *those, uint8_t action) {
    for (stoa_key key = 1; key < STOA_KEY_COUNT; key++)
        if (these->actions[key] == action && those->actions[key] != action) return true;
    return false;
}

static const stoa_yaml_node *listed_keys(const stoa_yaml_editor *editor, const action_info *info) {
    return stoa_yaml_find(stoa_yaml_find(stoa_yaml_editor_root(editor), "bindings"), info->name);
}

static bool edit_keys(stoa_yaml_editor *editor, const action_info *info, const settings *wanted,
                      stoa_error *err) {
    const char *const path[] = {"bindings", info->name, NULL};
    if (!stoa_yaml_make_list(editor, path, err)) return false;
    bool listed[STOA_KEY_COUNT] = {0};
    uint32_t old_count = listed_keys(editor, info)->count;
    for (uint32_t i = 0; i < old_count; i++)
        listed[stoa_key_named(listed_keys(editor, info)->items[i].text)] = true;
    for (stoa_key key = 1; key < STOA_KEY_COUNT; key++)
        if (wanted->actions[key] == info->action && !listed[key] &&
            !stoa_yaml_append(editor, path, stoa_key_name(key).text, err))
            return false;
    for (uint32_t i = old_count; i-- > 0;) {
        stoa_key key = stoa_key_named(listed_keys(editor, info)->items[i].text);
        if (wanted->actions[key] != info->action && !stoa_yaml_remove(editor, path, i, err))
            return false;
    }
    return true;
}

// An action that the file leaves out has its usual keys, less those that the file gives to others.
// So it is added only if it is still wrong once the others are right.
static bool edit_bindings(stoa_yaml_editor *editor, settings *now, const settings *wanted,
                          stoa_error *err) {
    for (int pass = 0; pass < 2; pass++) {
        for (const action_info *info = actions_of(now); info->name; info++) {
            bool gains = has_keys_beyond(wanted, now, info->action);
            bool loses = has_keys_beyond(now, wanted, info->action);
            if ((gains || (loses && (pass || listed_keys(editor, info)))) &&
                !edit_keys(editor, info, wanted, err))
                return false;
        }
        if (!read_back(editor, now, err)) return false;
    }
    return true;
}

static bool edit(stoa_yaml_editor *editor, const char *path, const settings *before,
                 const settings *after, stoa_error *err) {
    settings now = {.schema = after->schema};
    if (!read_back(editor, &now, err)) return false;
    settings wanted = now;
    merge(&wanted, before, after);
    for (setting_id id = 0; id < setting_count(after); id++) {
        const char *const keys[] = {setting_of(after, id)->section, setting_of(after, id)->key,
                                    NULL};
        if (now.values[id] != wanted.values[id] &&
            !stoa_yaml_set(editor, keys, settings_value_text(&wanted, id).text, err))
            return false;
    }
    if (!edit_bindings(editor, &now, &wanted, err)) return false;
    if (!settings_equal(&now, &wanted))
        return stoa_fail(err, STOA_ERR_UNSUPPORTED, "%s: its layout cannot take this change", path);
    size_t size;
    const void *bytes = stoa_yaml_editor_bytes(editor, &size, err);
    return bytes && stoa_file_write(path, bytes, size, err);
}

static bool change_file(const char *path, const settings *before, const settings *after,
                        stoa_error *err) {
    size_t size;
    char *text = stoa_file_read(path, SETTINGS_MAX_BYTES, &size, err);
    stoa_yaml_editor *editor = text ? stoa_yaml_editor_create(path, text, size, err) : NULL;
    bool saved = editor && edit(editor, path, before, after, err);
    stoa_yaml_editor_destroy(editor);
    free(text);
    return saved;
}

static bool create_file(const char *path, const settings *before, const settings *after,
                        stoa_error *err) {
    settings wanted = settings_defaults(after->schema);
    merge(&wanted, before, after);
    char *text = settings_print(&wanted);
    bool saved = text ? stoa_file_write(path, text, strlen(text), err) : stoa_fail_memory(err);
    free(text);
    return saved;
}

bool settings_save(const char *path, const settings *before, const settings *after,
                   stoa_error *err) {
    stoa_file_lock *lock;
    stoa_error why;
    for (uint64_t deadline = stoa_clock_now() + LOCK_PATIENCE;
         !(lock = stoa_file_lock_open(path, &why)); stoa_clock_sleep(STOA_MILLISECOND))
        if (why.code != STOA_ERR_BUSY || stoa_clock_now() > deadline)
            return stoa_fail(err, why.code, "%s", why.message);
    bool saved = stoa_file_kind_of(path) == STOA_FILE_MISSING
                     ? create_file(path, before, after, err)
                     : change_file(path, before, after, err);
    stoa_file_lock_close(lock);
    return saved;
}
