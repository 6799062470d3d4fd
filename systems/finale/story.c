#include "story.h"

#include <stoa/components/level_events.h>
#include <stoa/internal/widgets.h>
#include <stoa/text.h>
#include <stoa/utf8.h>

const stoa_story *stoa__story(const stoa_scope *scope, const stoa_chapter *chapter) {
    return stoa_read_singleton(scope, stoa_level_end)->secret ? chapter->secret_exit.story
                                                              : chapter->exit.story;
}

const stoa_role *stoa__role(const stoa_playbill *bill, const stoa_story *story,
                            const stoa_finale *now) {
    static const stoa_role unseen = {.actor = ""};
    for (uint32_t i = 0; now->member < story->cast_count && i < bill->role_count; i++)
        if (stoa_same_name(bill->roles[i].actor, stoa__or_empty(story->cast[now->member].actor)))
            return &bill->roles[i];
    return &unseen;
}

const stoa_role_frame *stoa__role_frame(const stoa_role *role, const stoa_finale *now) {
    if (now->act >= STOA_CAST_ACTS || !role->acts[now->act].count) return NULL;
    return &role->acts[now->act].frames[now->step % role->acts[now->act].count];
}

size_t stoa__typed_bytes(const char *text, uint32_t characters) {
    const char *at = text;
    for (; *at && characters; characters--) stoa_utf8_next(&at);
    return (size_t)(at - text);
}
