// What the ticker and the drawer both look up.
#pragma once

#include <stoa/finale.h>

// NULL if the route has none.
const stoa_story *stoa__story(const stoa_scope *scope, const stoa_chapter *chapter);

// Of the member on stage. Never NULL.
const stoa_role *stoa__role(const stoa_playbill *bill, const stoa_story *story,
                            const stoa_finale *now);

// NULL if the act has no frames.
const stoa_role_frame *stoa__role_frame(const stoa_role *role, const stoa_finale *now);

// The bytes that the first characters of UTF-8 take.
size_t stoa__typed_bytes(const char *text, uint32_t characters);
