// Faults in the text of a MAPINFO of any kind, whatever it means.
#include "info/reader.h"
#include "scanner.h"

static bool lint_token(info_reader *reader, const scanner *scan) {
    if (scan->odd_space_line &&
        !stoa__info_warn(reader, scan->odd_space_line,
                         "a no-break or other special space is read as a plain one"))
        return false;
    if (scan->kind == TOKEN_BAD)
        return stoa__info_warn(reader, scan->line, "%.100s; the rest is not read", scan->text);
    if (scan->unclosed)
        return stoa__info_warn(reader, scan->line,
                               "a quote is not closed, so the text ends with its line");
    bool curly = scan->kind == TOKEN_WORD && (strstr(scan->text, "“") || strstr(scan->text, "”"));
    return !curly || stoa__info_warn(reader, scan->line, "curly quotes are no quotes: write \"");
}

bool stoa__lint_level_info(info_reader *reader, byte_span text) {
    scanner scan;
    uint32_t depth = 0, opened = 0; // The line of the outermost brace that is open.
    for (stoa__scan_begin_lenient(&scan, text);; stoa__scan_next(&scan)) {
        if (!lint_token(reader, &scan)) return false;
        if (scan.kind == TOKEN_BAD) return true;
        if (scan.kind == TOKEN_END)
            return !depth || stoa__info_warn(reader, opened, "this '{' is never closed");
        if (scan.kind != TOKEN_MARK) continue;
        if (*scan.text == '{' && !depth++) opened = scan.line;
        if (*scan.text != '}') continue;
        if (depth)
            depth--;
        else if (!stoa__info_warn(reader, scan.line, "this '}' closes nothing"))
            return false;
    }
}
