#include "map/flag_bits.h"

void stoa__list_flags(stoa_map *map, uint32_t left, const flag_names *names) {
    for (; left; left &= left - 1) {
        uint32_t number = (uint32_t)__builtin_ctz(left), bit = 1u << number;
        const char *meaning = number < sizeof names->meanings / sizeof *names->meanings
                                  ? names->meanings[number]
                                  : NULL;
        if (meaning)
            stoa_map_unsupported(map, "%s (%s flag 0x%x)", meaning, names->record, bit);
        else
            stoa_map_note(map, &map->skipped, "%s flag 0x%x", names->record, bit);
    }
}
