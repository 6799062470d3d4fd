#include "story.h"

#include <stoa/components/level_events.h>
#include <stoa/private/text.h>

const stoa_story *stoa__story(const stoa_scope *scope, const stoa_chapter *chapter) {
    const stoa_level_end *end = stoa_read_singleton(scope, stoa_level_end);
    return stoa_route_at(chapter, stoa_route_taken(chapter, end))->story;
}

const stoa_cast_actor *stoa__cast_actor(const stoa_finale_desc *desc, const stoa_story *story,
                                        const stoa_finale *now) {
    static const stoa_cast_actor unseen = {.actor = ""};
    for (uint32_t i = 0; now->member < story->cast_count && i < desc->actor_count; i++)
        if (stoa_same_name(desc->actors[i].actor, stoa_or_empty(story->cast[now->member].actor)))
            return &desc->actors[i];
    return &unseen;
}

const stoa_cast_frame *stoa__cast_frame(const stoa_cast_actor *actor, const stoa_finale *now) {
    if (now->act >= STOA_CAST_ACTS || !actor->acts[now->act].count) return NULL;
    return &actor->acts[now->act].frames[now->step % actor->acts[now->act].count];
}
