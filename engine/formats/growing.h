// Arrays that grow one item at a time.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// {0} is empty. Release it with free(array.items).
#define GROWING(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

// Copies a value onto the end. False if there is no memory.
#define APPEND(array, ...)                                                                         \
    (stoa__make_room(&(array).items, (array).count, &(array).capacity,                             \
                     sizeof(__typeof__((array).items[0])[1])) &&                                   \
     ((array).items[(array).count++] = __VA_ARGS__, true))

// `items` is the address of the array's pointer.
bool stoa__make_room(void *items, uint32_t count, uint32_t *capacity, size_t size);
