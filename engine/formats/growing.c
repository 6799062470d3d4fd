#include "growing.h"

#include <stdlib.h>
#include <string.h>

bool stoa__make_room(void *items, uint32_t count, uint32_t *capacity, size_t size) {
    if (count < *capacity) return true;
    if (*capacity > UINT32_MAX / 2) return false;
    uint32_t larger = *capacity ? 2 * *capacity : 16;
    void *array;
    memcpy(&array, items, sizeof array);
    array = reallocarray(array, larger, size);
    if (!array) return false;
    memcpy(items, &array, sizeof array);
    *capacity = larger;
    return true;
}
