// ZDoom's LANGUAGE, which holds the texts that MAPINFO looks up: `[enu default] KEY = "a" "b";`.
#include "info/reader.h"
#include "scanner.h"

#include <stoa/text.h>

#include <stdio.h>

// The scanner is at the first word of a heading, and has the brackets as parts of words.
static bool heading_is_english(scanner *scan) {
    bool is_english = false;
    for (bool is_last = false; !is_last && scan->kind == TOKEN_WORD; stoa__scan_next(scan)) {
        char *name = scan->text + (*scan->text == '['), *bracket = strchr(name, ']');
        if ((is_last = bracket)) *bracket = '\0';
        is_english |= stoa_same_name(name, "default") || stoa_same_name(name, "en") ||
                      stoa_same_name(name, "enu");
    }
    return is_english;
}

// A pack may have one for each language. GZDoom's tables in CSV are not read.
bool stoa__is_language(const pack_entry *entry) {
    return entry->space == SPACE_GLOBAL && stoa_same_name(entry->name, "LANGUAGE") &&
           !stoa__has_extension(entry->path, "csv");
}

static bool stop_at_fault(info_reader *reader, const scanner *scan, const char *wanted) {
    if (scan->kind == TOKEN_BAD)
        return stoa__info_warn(reader, scan->line, "%.100s; the rest is not read", scan->text);
    return stoa__info_warn(reader, scan->line, "expected %s; the rest is not read", wanted);
}

bool stoa__read_language(info_reader *reader, byte_span text) {
    scanner scan;
    bool is_wanted = true;
    reader->has_language = true;
    for (stoa__scan_begin(&scan, text); scan.kind != TOKEN_END;) {
        if (scan.kind != TOKEN_WORD) return stop_at_fault(reader, &scan, "a key");
        if (*scan.text == '[') {
            is_wanted = heading_is_english(&scan);
            continue;
        }
        char key[256], value[SCANNER_MAX_TOKEN];
        *value = '\0';
        snprintf(key, sizeof key, "%.255s", scan.text);
        stoa__scan_next(&scan);
        if (!stoa__scan_mark(&scan, '=')) return stop_at_fault(reader, &scan, "'='");
        for (size_t used = 0; scan.kind == TOKEN_STRING; stoa__scan_next(&scan)) {
            size_t length = strlen(scan.text);
            if (used + length >= sizeof value)
                return stop_at_fault(reader, &scan, "a text of 16383 bytes at most");
            memcpy(value + used, scan.text, length + 1);
            used += length;
        }
        if (!stoa__scan_mark(&scan, ';')) return stop_at_fault(reader, &scan, "a string or ';'");
        stoa__info_unescape(value);
        if (is_wanted && !stoa__info_add_string(reader, key, value)) return false;
    }
    return true;
}
