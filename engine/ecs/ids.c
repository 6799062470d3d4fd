#include <stoa/internal/ids.h>

#include <stdlib.h>

void stoa__ids_release(stoa__ids *ids) {
    for (uint32_t i = 0; i < STOA__LANES; i++) free(ids->lanes[i].records);
}

bool stoa__lane_reserve(stoa__lane *lane, uint32_t count) {
    if (count <= lane->capacity) return true;
    uint32_t capacity = 16;
    while (capacity < count) capacity *= 2;
    stoa__record *records = realloc(lane->records, capacity * sizeof *records);
    if (!records) return false;
    lane->records = records;
    lane->capacity = capacity;
    return true;
}
