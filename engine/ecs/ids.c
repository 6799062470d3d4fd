#include "buffer.h"

#include <stoa/array.h>
#include <stoa/internal/ids.h>

#include <stdlib.h>

void stoa__ids_release(stoa__ids *ids) {
    for (uint32_t i = 0; i < ids->lane_count; i++) free(ids->lanes[i].records);
    free(ids->lanes);
}

bool stoa__lane_reserve(stoa__lane *lane, uint32_t count) {
    return stoa__reserve(&lane->records, &lane->capacity, count, sizeof *lane->records);
}

stoa__lane *stoa__ids_open_lane(stoa__ids *ids, uint32_t number) {
    if (number >= ids->lane_count) {
        stoa__lane *lanes = realloc(ids->lanes, (number + 1) * sizeof *lanes);
        if (!lanes) return NULL;
        ids->lanes = lanes;
        while (ids->lane_count <= number) lanes[ids->lane_count++] = (stoa__lane){0};
    }
    return &ids->lanes[number];
}
