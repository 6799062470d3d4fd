// Bytes that grow at the end.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// {0} is empty. Release it with free(buffer.bytes).
typedef struct stoa__buffer {
    unsigned char *bytes;
    size_t size, capacity;
} stoa__buffer;

// Returns the new bytes, uninitialised, or NULL if there is no memory.
void *stoa__buffer_extend(stoa__buffer *buffer, size_t size);
bool stoa__buffer_append(stoa__buffer *buffer, const void *bytes, size_t size);
