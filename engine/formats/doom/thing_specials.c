// The specials on things, which run as one dies or is picked up.
#include "doom/specials.h"

#include <math.h>

enum {
    ENTERS_SECTOR = 9998,
    HITS_FLOOR = 9999,
};

bool stoa__is_sector_action(int32_t type) {
    return type == ENTERS_SECTOR || type == HITS_FLOOR;
}

void stoa__add_thing_specials(doom_map *doom) {
    for (uint32_t i = 0; i < doom->things.count; i++) {
        const doom_thing *thing = &doom->things.items[i];
        if (!thing->special) continue;
        doom_line special = {.special = thing->special};
        for (int k = 0; k < DOOM_ARGS; k++)
            special.args[k] = (int32_t)fminf(fmaxf(thing->args[k], -1e9f), 1e9f);
        stoa_trigger trigger = {.line = STOA_NONE,
                                .when = thing->type == ENTERS_SECTOR ? STOA_WHEN_THING_VISITED
                                        : thing->type == HITS_FLOOR  ? STOA_WHEN_THING_FLOOR
                                                                     : STOA_WHEN_THING_ENDED,
                                .repeats = stoa__is_sector_action(thing->type),
                                .source = i};
        if (trigger.repeats && thing->flags & (STOA_THING_AMBUSH | STOA_THING_DORMANT))
            stoa_map_unsupported(doom->map, "sector actions for monsters and missiles");
        if (stoa__add_hexen_special(doom, &special, trigger)) continue;
        const char *feature = stoa__hexen_feature(thing->special);
        if (feature)
            stoa_map_unsupported(doom->map, "%s", feature);
        else
            stoa_map_unsupported(doom->map, "special %d on things", thing->special);
    }
}
