#include "name_table.h"

#include <stoa/text.h>

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct name_slot {
    const char *name; // NULL if the slot is free.
    uint32_t kind, number;
} name_slot;

// FNV-1a. Setting the case bit also joins a few other characters, which the comparison parts.
static uint32_t hash_name(uint32_t kind, const char *name) {
    uint32_t hash = 2166136261u ^ kind;
    for (; *name; name++) hash = (hash ^ ((uint8_t)*name | 0x20u)) * 16777619u;
    return hash ^ hash >> 16;
}

static name_slot *slot_for(const name_table *table, uint32_t kind, const char *name) {
    for (uint32_t at = hash_name(kind, name);; at++) {
        name_slot *slot = &table->slots[at & (table->capacity - 1)];
        if (!slot->name || (slot->kind == kind && stoa_same_name(slot->name, name))) return slot;
    }
}

static bool grow(name_table *table) {
    name_table larger = {.count = table->count,
                         .capacity = table->capacity ? 2 * table->capacity : 64};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) return false;
    for (uint32_t i = 0; i < table->capacity; i++) {
        name_slot slot = table->slots[i];
        if (slot.name) *slot_for(&larger, slot.kind, slot.name) = slot;
    }
    free(table->slots);
    *table = larger;
    return true;
}

bool stoa__name_put(name_table *table, uint32_t kind, const char *name, uint32_t number) {
    if (table->count >= table->capacity / 2 && !grow(table)) return false;
    name_slot *slot = slot_for(table, kind, name);
    table->count += !slot->name;
    *slot = (name_slot){name, kind, number};
    return true;
}

uint32_t stoa__name_get(const name_table *table, uint32_t kind, const char *name) {
    const name_slot *slot = table->capacity ? slot_for(table, kind, name) : NULL;
    return slot && slot->name ? slot->number : STOA_NONE;
}

void stoa__name_table_release(name_table *table) {
    free(table->slots);
    *table = (name_table){0};
}

bool stoa__matches_any(const char *patterns, const char *name) {
    while (*(patterns += strspn(patterns, " "))) {
        char pattern[32];
        int length = (int)strcspn(patterns, " ");
        snprintf(pattern, sizeof pattern, "%.*s", length, patterns);
        if (fnmatch(pattern, name, FNM_CASEFOLD) == 0) return true;
        patterns += length;
    }
    return false;
}
