#include "scanner.h"

#include <stoa/text.h>
#include <stoa/utf8.h>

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

static bool at_line_end(const scanner *scan) {
    return scan->next == scan->end || *scan->next == '\n' || *scan->next == '\r';
}

static bool at_escape(const scanner *scan) {
    // Any other backslash stays, because people type them in paths.
    return at_pair(scan, "\\\"") || at_pair(scan, "\\\\");
}

static uint8_t take(scanner *scan) {
    scan->next_line += *scan->next == '\n' || (*scan->next == '\r' && !at_pair(scan, "\r\n"));
    return *scan->next++;
}

size_t stoa__odd_space_size(byte_span text, bool after_ascii) {
    static const char *const spaces[] = {"\u00a0", "\u202f", "\u205f",
                                         "\u2060", "\u3000", "\ufeff"};
    if (!text.size || *text.data < 0x80) return 0;
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++)
        if (span_starts(text, spaces[i])) return strlen(spaces[i]);
    // U+2000 to U+200B.
    if (span_starts(text, "\xe2\x80") && text.size > 2 && text.data[2] <= 0x8b) return 3;
    return after_ascii && *text.data == 0xa0;
}

static size_t odd_space_size(const scanner *scan, bool after_ascii) {
    return stoa__odd_space_size((byte_span){scan->next, (size_t)(scan->end - scan->next)},
                                after_ascii);
}

// False in a comment that never ends.
static bool skip_space(scanner *scan) {
    while (scan->next < scan->end) {
        scan->line = scan->next_line;
        if (*scan->next <= ' ') {
            take(scan);
        } else if (at_pair(scan, "//") || (scan->lenient && *scan->next == ';')) {
            while (!at_line_end(scan)) take(scan);
        } else if (at_pair(scan, "/*")) {
            for (scan->next += 2; !at_pair(scan, "*/"); take(scan))
                if (scan->next == scan->end) return false;
            scan->next += 2;
        } else if (*scan->next >= 0x80 && odd_space_size(scan, true)) {
            scan->odd_space_line = scan->line;
            scan->next += odd_space_size(scan, true);
        } else {
            break;
        }
    }
    return true;
}

// `next` is past the first byte of the text.
static bool at_gap(const scanner *scan) {
    return scan->next == scan->end || *scan->next <= ' ' || at_mark(scan) || at_pair(scan, "//") ||
           at_pair(scan, "/*") ||
           (*scan->next >= 0x80 && odd_space_size(scan, scan->next[-1] < 0x80));
}

// Just inside a string. One may run over several lines, but not to a quote that plainly opens
// another: one with a word straight after it, or one that follows `=` and does not end a statement.
static bool is_unclosed(scanner *scan) {
    const uint8_t *start = scan->next;
    bool spans_lines = false;
    uint8_t last = 0; // That is not a space.
    for (; scan->next < scan->end && *scan->next != '"'; scan->next += 1 + at_escape(scan)) {
        spans_lines |= at_line_end(scan);
        if (*scan->next > ' ') last = *scan->next;
    }
    bool unclosed = scan->next == scan->end;
    if (!unclosed && spans_lines) {
        bool ends_statement = at_pair(scan, "\";");
        scan->next++;
        unclosed = !at_gap(scan) || (last == '=' && !ends_statement);
    }
    scan->next = start;
    return unclosed;
}

static bool ends_token(const scanner *scan, size_t length) {
    if (scan->next == scan->end || *scan->next == '"') return true;
    return scan->kind == TOKEN_WORD ? length && at_gap(scan) : scan->unclosed && at_line_end(scan);
}

// What would have followed the closing quote, a comma and spaces, is left to be read.
static void trim_unclosed(scanner *scan, size_t length) {
    for (; length && strchr(" \t,}", scan->text[length - 1]); scan->next--)
        scan->text[--length] = '\0';
}

static void read_token(scanner *scan, token_kind kind) {
    scan->kind = kind;
    scan->unclosed = kind == TOKEN_STRING && is_unclosed(scan);
    if (scan->unclosed && !scan->lenient) {
        go_bad(scan, "a string that never ends");
        return;
    }
    size_t length = 0;
    for (; !ends_token(scan, length) && length < sizeof scan->text - 1; length++) {
        if (at_escape(scan)) scan->next++;
        scan->text[length] = (char)take(scan);
    }
    scan->text[length] = '\0';
    if (!ends_token(scan, length))
        go_bad(scan, "a word or string of over 16383 bytes");
    else if (scan->unclosed)
        trim_unclosed(scan, length);
    else if (kind == TOKEN_STRING)
        scan->next++;
}

void stoa__scan_next(scanner *scan) {
    if (scan->kind == TOKEN_BAD) return;
    scan->unclosed = false;
    scan->odd_space_line = 0;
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

static void begin(scanner *scan, byte_span text, bool lenient) {
    scan->lenient = lenient;
    scan->unclosed = false;
    scan->odd_space_line = 0;
    scan->next = text.data + stoa_utf8_bom_size(text.data, text.size);
    scan->end = text.data + text.size;
    scan->line = scan->next_line = 1;
    scan->kind = TOKEN_END;
    if (stoa__is_utf16(text)) go_bad(scan, UTF16_ADVICE);
    stoa__scan_next(scan);
}

void stoa__scan_begin(scanner *scan, byte_span text) {
    begin(scan, text, false);
}

void stoa__scan_begin_lenient(scanner *scan, byte_span text) {
    begin(scan, text, true);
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
