// Numbers by name, in any ASCII letter case. A name may be in the table once for each kind.
#pragma once

#include <stoa/level.h>

// {0} is empty. It borrows the names.
typedef struct name_table {
    struct name_slot *slots;
    uint32_t count, capacity;
} name_table;

// Replaces any number that the name had. False if there is no memory.
bool stoa__name_put(name_table *table, uint32_t kind, const char *name, uint32_t number);

// STOA_NONE if it is not there.
uint32_t stoa__name_get(const name_table *table, uint32_t kind, const char *name);

void stoa__name_table_release(name_table *table);

// Whether the name fits one of these shell patterns, which have spaces between, in any letter case.
bool stoa__matches_any(const char *patterns, const char *name);
