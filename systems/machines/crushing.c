// What a machine does to a body that has no room.
#include "specials.h"

#define CRUSH_PERIOD TICS(4)
#define CORPSE_CRUSH 10

void stoa__crush(stoa_tick *tick, stoa_entity body, const stoa_health *health, uint32_t points) {
    if (health->points <= 0)
        stoa_emit(tick, stoa_damage, body, .points = CORPSE_CRUSH);
    else if (points && is_due(tick, CRUSH_PERIOD))
        stoa_emit(tick, stoa_damage, body,
                  .points = (int32_t)(points < INT16_MAX ? points : INT16_MAX));
}
