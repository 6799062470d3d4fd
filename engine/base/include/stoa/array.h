// Arrays that grow, outside components. A zeroed one is empty, and free(array.items) releases it.
#pragma once

#include <stoa/linkage.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

STOA_BEGIN_DECLS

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
    stoa__reserve(&(array).items, &(array).capacity, least, sizeof(__typeof__((array).items[0])))

bool stoa__grow(void *items, uint32_t *capacity, uint32_t least, size_t size);

// Makes room for `least` items in an array from malloc. `items` is the address of its pointer.
static inline bool stoa__reserve(void *items, uint32_t *capacity, uint32_t least, size_t size) {
    return least <= *capacity || stoa__grow(items, capacity, least, size);
}

STOA_END_DECLS
