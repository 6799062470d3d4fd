#include "cli/hash_file.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

static bool make_ready(hash_file *file) {
    if (!file->stream && !file->failure && !(file->stream = fopen(file->path, "we")))
        file->failure = errno;
    return !file->failure;
}

void hash_file_print(hash_file *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (make_ready(file) && vfprintf(file->stream, format, arguments) < 0) file->failure = errno;
    va_end(arguments);
}

bool hash_file_finish(hash_file *file, stoa_error *err) {
    if (!file->path) return true;
    if (make_ready(file) && fflush(file->stream)) file->failure = errno;
    return !file->failure ||
           stoa_fail(err, STOA_ERR_IO, "cannot write %s: %s", file->path, strerror(file->failure));
}

void hash_file_release(hash_file *file) {
    if (file->stream) fclose(file->stream);
    *file = (hash_file){0};
}
