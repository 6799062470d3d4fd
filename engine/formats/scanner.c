#include "scanner.h"

#include <stoa/text.h>

#include <float.h>
#include <math.h>
#include <stdio.h>

static void go_bad(scanner *scan, const char *reason) {
    scan->kind = TOKEN_BAD;
    snprintf(scan->text, sizeof scan->text, "%s", reason);
}

static bool at_pair(const scanner *scan, const char pair[2]) {
    return scan->end - scan->next >= 2 && memcmp(scan->next, pair, 2) == 0;
}

static bool at_mark(const scanner *scan) {
    uint8_t next = *scan->next;
    return next == '{' || next == '}' || next == '=' || next == ';' || next == ',';
}

static uint8_t take(scanner *scan) {
    scan->next_line += *scan->next == '\n';
    return *scan->next++;
}

// False in a comment that never ends.
static bool skip_space(scanner *scan) {
    while (scan->next < scan->end) {
        scan->line = scan->next_line;
        if (*scan->next <= ' ') {
            take(scan);
        } else if (at_pair(scan, "//")) {
            while (scan->next < scan->end && *scan->next != '\n' && *scan->next != '\r') take(scan);
        } else if (at_pair(scan, "/*")) {
            for (scan->next += 2; !at_pair(scan, "*/"); take(scan))
                if (scan->next == scan->end) return false;
            scan->next += 2;
        } else {
            break;
        }
    }
    return true;
}

static bool ends_token(const scanner *scan) {
    if (scan->next == scan->end || *scan->next == '"') return true;
    return scan->kind == TOKEN_WORD &&
           (*scan->next <= ' ' || at_mark(scan) || at_pair(scan, "//") || at_pair(scan, "/*"));
}

static void read_token(scanner *scan, token_kind kind) {
    scan->kind = kind;
    size_t length = 0;
    for (; !ends_token(scan) && length < sizeof scan->text - 1; length++) {
        // Any other backslash stays, because people type them in paths.
        if (at_pair(scan, "\\\"") || at_pair(scan, "\\\\")) scan->next++;
        scan->text[length] = (char)take(scan);
    }
    scan->text[length] = '\0';
    if (!ends_token(scan))
        go_bad(scan, "a word or string of over 16383 bytes");
    else if (kind == TOKEN_STRING && scan->next == scan->end)
        go_bad(scan, "a string that never ends");
    else if (kind == TOKEN_STRING)
        scan->next++;
}

void stoa__scan_next(scanner *scan) {
    if (scan->kind == TOKEN_BAD) return;
    if (!skip_space(scan)) {
        go_bad(scan, "a comment that never ends");
    } else if (scan->next == scan->end) {
        scan->kind = TOKEN_END;
        scan->text[0] = '\0';
    } else if (at_mark(scan)) {
        scan->kind = TOKEN_MARK;
        scan->text[0] = (char)take(scan);
        scan->text[1] = '\0';
    } else if (*scan->next == '"') {
        scan->next++;
        read_token(scan, TOKEN_STRING);
    } else {
        read_token(scan, TOKEN_WORD);
    }
}

void stoa__scan_begin(scanner *scan, byte_span text) {
    scan->next = text.data + (span_starts(text, "\xef\xbb\xbf") ? 3 : 0);
    scan->end = text.data + text.size;
    scan->line = scan->next_line = 1;
    scan->kind = TOKEN_END;
    if (span_starts(text, "\xff\xfe") || span_starts(text, "\xfe\xff"))
        go_bad(scan, "text in UTF-16: save it as UTF-8");
    stoa__scan_next(scan);
}

bool stoa__scan_mark(scanner *scan, char mark) {
    if (scan->kind != TOKEN_MARK || scan->text[0] != mark) return false;
    stoa__scan_next(scan);
    return true;
}

bool stoa__scan_word(scanner *scan, const char *word) {
    if (scan->kind != TOKEN_WORD || !stoa_same_name(scan->text, word)) return false;
    stoa__scan_next(scan);
    return true;
}

bool stoa__scan_number(scanner *scan, double *value) {
    if (scan->kind != TOKEN_WORD) return false;
    const char *end;
    double number = stoa_read_number(scan->text, &end);
    if (*end || !(fabs(number) <= FLT_MAX)) return false;
    *value = number;
    stoa__scan_next(scan);
    return true;
}

bool stoa__scan_at_name(const scanner *scan) {
    return scan->kind == TOKEN_WORD || scan->kind == TOKEN_STRING;
}

bool stoa__scan_skip_block(scanner *scan) {
    for (size_t depth = 1; depth > 0; stoa__scan_next(scan)) {
        if (scan->kind == TOKEN_END || scan->kind == TOKEN_BAD) return false;
        if (scan->kind != TOKEN_MARK) continue;
        depth += scan->text[0] == '{';
        depth -= scan->text[0] == '}';
    }
    return true;
}

bool stoa__scan_fail(const scanner *scan, const char *wanted, stoa_error *err) {
    if (scan->kind == TOKEN_BAD)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "line %u: %s", scan->line, scan->text);
    if (scan->kind == TOKEN_END)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "line %u: expected %s, but the text ends",
                         scan->line, wanted);
    return stoa_fail(err, STOA_ERR_BAD_DATA, "line %u: expected %s, but found \"%.60s\"",
                     scan->line, wanted, scan->text);
}
