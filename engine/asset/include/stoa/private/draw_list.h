// Lets a screen skip a frame that would look like the last.
#pragma once

#include <stoa/draw_list.h>

// Differs if the list would paint differently. Pictures count by their address alone.
uint64_t stoa_draw_list_digest(const stoa_draw_list *list);
