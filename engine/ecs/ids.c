#include "ids.h"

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

stoa_entity stoa__ids_pick(stoa__ids *ids, uint32_t lane_number) {
    stoa__lane *lane = &ids->lanes[lane_number];
    if (lane->first_free) {
        uint32_t slot = lane->first_free - 1;
        lane->first_free = lane->records[slot].next_free;
        return stoa__id(lane->records[slot].generation + 1, lane_number, slot);
    }
    if (lane->reserved == STOA_MAX_ENTITIES) return (stoa_entity){0};
    return stoa__id(1, lane_number, lane->reserved++);
}

bool stoa__ids_commit(stoa__ids *ids, stoa_entity id) {
    stoa__lane *lane = &ids->lanes[stoa__lane_of(id)];
    uint32_t slot = stoa__slot_of(id);
    if (slot >= lane->count) {
        // A slot is skipped only after memory has run out.
        if (slot > lane->count || !stoa__lane_reserve(lane, slot + 1)) return false;
        lane->count++;
    }
    lane->records[slot] = (stoa__record){.generation = stoa__generation_of(id)};
    ids->alive++;
    return true;
}

void stoa__ids_retire(stoa__ids *ids, stoa_entity living) {
    stoa__lane *lane = &ids->lanes[stoa__lane_of(living)];
    uint32_t slot = stoa__slot_of(living);
    uint32_t generation = (stoa__generation_of(living) + 1) % (1u << STOA__GENERATION_BITS);
    lane->records[slot] = (stoa__record){.generation = generation, .next_free = lane->first_free};
    lane->first_free = slot + 1;
    ids->alive--;
}
