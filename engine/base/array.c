#include <stoa/array.h>

bool stoa__grow(void *items, uint32_t *capacity, uint32_t least, size_t size) {
    if (least > UINT32_MAX / 2) return false;
    uint32_t room = *capacity ? *capacity : 4;
    while (room < least) room *= 2;
    if (room > SIZE_MAX / size) return false;
    void *array;
    memcpy(&array, items, sizeof array);
    if (!(array = realloc(array, room * size))) return false;
    memcpy(items, &array, sizeof array);
    *capacity = room;
    return true;
}
