// Compares what was read from the files, so that comments and layout do not count.
#include "reload/reload.h"
#include "undercroft/run/run.h"

#define SAME(field) (a->field == b->field)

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

static bool same_monster_rules(const floor_rules *a, const floor_rules *b) {
    return SAME(elites) && SAME(guards) && SAME(might) && SAME(vigor);
}

bool is_same_level(const session *old, const session *fresh) {
    return old->start.map_digest == fresh->start.map_digest &&
           has_actors_of(&fresh->actors, &old->actors, false) &&
           has_actors_of(&old->actors, &fresh->actors, true) &&
           (!is_run(old) || same_monster_rules(&run_chapter_of(old)->floors[run_depth(old) - 1],
                                               &run_chapter_of(fresh)->floors[run_depth(old) - 1]));
}
