// Copying maps in two steps: first their shape, and then their large arrays, which workers can
// share.
#pragma once

#include <stoa/array.h>
#include <stoa/internal/map.h>

typedef struct stoa__copy {
    void *to;
    const void *from;
    size_t size;
} stoa__copy;

// Those that are still to be made. They do not overlap, and none is very large.
typedef STOA_ARRAY(stoa__copy) stoa__copies;

// Returns `to`. A small copy, or one that there is no memory to list, is made at once.
void *stoa__copy_later(stoa__copies *later, void *to, const void *from, size_t size);

// Once the copies are made, `to` holds the same rows. Maps must be of one type.
bool stoa__map_copy(stoa__map *to, const stoa__map *from, stoa__copies *later);
bool stoa__index_copy(stoa__index *to, const stoa__index *from, stoa__copies *later);
