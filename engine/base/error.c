#include <stoa/error.h>

#include <stdarg.h>
#include <stdio.h>

bool stoa_fail(stoa_error *err, stoa_status code, const char *format, ...) {
    if (!err) return false;
    stoa_error fresh = {.code = code}; // The arguments may point into err.
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *err = fresh;
    return false;
}

bool stoa_fail_in(stoa_error *err, const char *format, ...) {
    if (!err) return false;
    char context[sizeof err->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    return stoa_fail(err, err->code, "%s: %s", context, err->message);
}

bool stoa_fail_memory(stoa_error *err) {
    return stoa_fail(err, STOA_ERR_MEMORY, "out of memory");
}
