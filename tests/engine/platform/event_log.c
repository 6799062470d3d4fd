#include "event_log.h"

#include <string.h>

event_log event_log_create(void) {
    event_log log = {.scratch = test_scratch_create()};
    log.path = test_scratch_text(&log.scratch, "events", "\n");
    return log;
}

bool event_log_find(event_log *log, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *wanted = stoa_arena_print_list(&log->scratch.arena, format, arguments);
    va_end(arguments);
    const char *text = test_scratch_read(&log->scratch, "events", NULL);
    const char *line =
        strstr(text + log->passed, stoa_arena_print(&log->scratch.arena, "\n%s\n", wanted));
    if (line) log->passed = (size_t)(line - text) + 1 + strlen(wanted);
    return line;
}

int event_log_count(event_log *log, const char *start) {
    int count = 0;
    for (const char *at = test_scratch_read(&log->scratch, "events", NULL);
         (at = strchr(at, '\n'));)
        count += !strncmp(++at, start, strlen(start));
    return count;
}
