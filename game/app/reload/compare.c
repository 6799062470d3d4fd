// Compares what was read from the files, so that comments and layout do not count.
#include "reload/reload.h"

#include <stoa/private/actors.h>

// Whether the other library defines alike each actor that this one has had a use for.
static bool has_actors_of(const stoa_actor_library *other, const stoa_actor_library *library,
                          bool in_use) {
    for (uint32_t i = 1; i < library->actor_count; i++) {
        if (!library->actors[i].ready) continue;
        const stoa_actor *twin = &other->actors[stoa_actors_translate(library, i, other)];
        if (!twin->file || (in_use && !twin->ready) ||
            stoa_actor_digest(library, &library->actors[i]) != stoa_actor_digest(other, twin))
            return false;
    }
    return true;
}

bool is_same_level(const stoa_session *old, const stoa_session *fresh) {
    return old->start.map_digest == fresh->start.map_digest &&
           has_actors_of(&fresh->actors, &old->actors, false) &&
           has_actors_of(&old->actors, &fresh->actors, true) &&
           (!old->kind->is_same_level || old->kind->is_same_level(old, fresh));
}
