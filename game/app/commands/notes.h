// A map's notes, as `check` and `export` give them.
#pragma once

#include "cli/report.h"

#include <stoa/map.h>

static inline json_t *notes_json(const stoa_map_notes *notes) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < notes->count; i++)
        json_array_append_new(list, json_text(notes->lines[i]));
    return list;
}
