#include "table.h"

#include <stoa/private/embedded.h>

#include <string.h>

const stoa_embedded_file *stoa_embedded_find(const char *path) {
    size_t count;
    const stoa_embedded_file *first = stoa_embedded_list(path, &count);
    return count && !strcmp(first->path, path) ? first : NULL;
}

const stoa_embedded_file *stoa_embedded_list(const char *prefix, size_t *count) {
    const stoa_embedded_file *first = stoa__embedded_files;
    while (first->path && strcmp(first->path, prefix) < 0) first++;
    const stoa_embedded_file *end = first;
    for (size_t length = strlen(prefix); end->path && !strncmp(end->path, prefix, length);) end++;
    *count = (size_t)(end - first);
    return first;
}
