#include "buffer.h"

#include <stdlib.h>
#include <string.h>

void *stoa__buffer_extend(stoa__buffer *buffer, size_t size) {
    if (!buffer->bytes || buffer->capacity - buffer->size < size) {
        size_t capacity = 2 * buffer->capacity + size + 256;
        unsigned char *bytes = realloc(buffer->bytes, capacity);
        if (!bytes) return NULL;
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

bool stoa__buffer_append(stoa__buffer *buffer, const void *bytes, size_t size) {
    if (!size) return true;
    void *room = stoa__buffer_extend(buffer, size);
    if (room) memcpy(room, bytes, size);
    return room;
}
