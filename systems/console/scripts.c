// The files that `exec` is running, innermost last.
#include "state.h"

#include <stoa/file.h>
#include <stoa/utf8.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SCRIPT_BYTES = 1 << 20,
    MAX_SCRIPT_LINES = 10000, // From one typed line, however its scripts call each other.
};

// A script names other scripts from its own folder.
static void place(const stoa_console *console, const char *path, stoa__script *script) {
    const char *caller = console->script_count && *path != '/'
                             ? console->scripts[console->script_count - 1].path
                             : "";
    const char *slash = strrchr(caller, '/');
    char joined[2 * sizeof script->path];
    snprintf(joined, sizeof joined, "%.*s%s", slash ? (int)(slash + 1 - caller) : 0, caller, path);
    memcpy(script->path, joined, strnlen(joined, sizeof script->path - 1));
}

bool stoa__script_push(stoa_console *console, const char *path, stoa_error *err) {
    if (console->script_count == STOA__MAX_SCRIPT_DEPTH)
        return stoa_fail(err, STOA_ERR_LIMIT, "scripts are nested more than %d deep",
                         STOA__MAX_SCRIPT_DEPTH);
    stoa__script script = {0};
    place(console, path, &script);
    if (stoa_file_kind_of(script.path) == STOA_FILE_OTHER) // A pipe could hold up the game.
        return stoa_fail(err, STOA_ERR_IO, "%s is not a file", script.path);
    size_t size;
    script.next = script.text = stoa_file_read(script.path, MAX_SCRIPT_BYTES, &size, err);
    if (!script.text) return false;
    if (strlen(script.text) != size) {
        free(script.text);
        return stoa_fail(err, STOA_ERR_BAD_DATA, "%s is not UTF-8 text", script.path);
    }
    script.next += stoa_utf8_bom_size(script.text, size);
    console->scripts[console->script_count++] = script;
    return true;
}

// A script stays until it is asked for a line past its last, so that a failure can name it.
bool stoa__script_take_line(stoa_console *console, stoa__line *line, stoa_error *err) {
    stoa__script *script = &console->scripts[console->script_count - 1];
    line->text[0] = '\0';
    if (!*script->next) {
        free(script->text);
        console->script_count--;
        return true;
    }
    script->line++;
    size_t length = strcspn(script->next, "\r\n");
    if (length >= sizeof line->text)
        return stoa_fail(err, STOA_ERR_LIMIT, "the line is over %zu bytes long",
                         sizeof line->text - 1);
    if (++console->script_lines > MAX_SCRIPT_LINES)
        return stoa_fail(err, STOA_ERR_LIMIT, "scripts have run %d lines", MAX_SCRIPT_LINES);
    char raw[sizeof line->text];
    *(char *)mempcpy(raw, script->next, length) = '\0';
    stoa__line_fill(line, raw);
    script->next += length;
    script->next += *script->next == '\r';
    script->next += *script->next == '\n';
    return true;
}

void stoa__scripts_drop(stoa_console *console) {
    while (console->script_count) free(console->scripts[--console->script_count].text);
}
