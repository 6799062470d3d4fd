// Arrays that grow, outside components. A zeroed one is empty, and free(array.items) releases it.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define STOA_ARRAY(T)                                                                              \
    struct {                                                                                       \
        T *items;                                                                                  \
        uint32_t count, capacity;                                                                  \
    }

// Appends a value. False, for want of memory, leaves the array as it was.
#define stoa_array_add(array, ...)                                                                 \
    (stoa__array_reserve(array, (array).count + 1) &&                                              \
     ((array).items[(array).count++] = (__VA_ARGS__), true))

// Appends zeros until it has at least this many items. It fails likewise.
#define stoa_array_extend(array, least)                                                            \
    ((array).count >= (least) || (stoa__array_reserve(array, least) &&                             \
                                  (memset((array).items + (array).count, 0,                        \
                                          ((least) - (array).count) * sizeof *(array).items),      \
                                   (array).count = (least), true)))

#define stoa__array_reserve(array, least)                                                          \
    ((array).capacity >= (least) ||                                                                \
     ((array).items = (__typeof__((array).items))stoa__array_grown(                                \
          (array).items, least, &(array).capacity, sizeof *(array).items),                         \
      (array).capacity >= (least)))

static inline void *stoa__array_grown(void *items, uint32_t least, uint32_t *capacity,
                                      size_t size) {
    if (least > UINT32_MAX / 4) return items;
    uint32_t larger = least * 2 + 16;
    void *moved = realloc(items, larger * size);
    if (moved) *capacity = larger;
    return moved ? moved : items;
}
