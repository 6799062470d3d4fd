// What the ticker and the drawer both look up.
#pragma once

#include <stoa/finale.h>

// NULL if the route has none.
const stoa_story *stoa__story(const stoa_scope *scope, const stoa_chapter *chapter);

// Of the member being shown. Never NULL.
const stoa_cast_actor *stoa__cast_actor(const stoa_finale_desc *desc, const stoa_story *story,
                                        const stoa_finale *now);

// NULL if the act has no frames.
const stoa_cast_frame *stoa__cast_frame(const stoa_cast_actor *actor, const stoa_finale *now);
