// The screen between two levels: the score counts up, and then a map shows the way on. It reads
// the stoa_tally of each player in the first 16 slots, stoa_totals and stoa_level_end.
#pragma once

#include <stoa/art.h>
#include <stoa/chapter.h>
#include <stoa/components/intermission.h>
#include <stoa/draw_list.h>
#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// "intermission", a simulation system, runs in STOA_STATE_INTERMISSION and ends with
// STOA_GAME_WORLD_DONE. Any player's key hurries it. It borrows the chapter.
stoa_system_desc stoa_intermission_system(const stoa_chapter *chapter);

typedef struct stoa_intermission_view stoa_intermission_view;

// Borrows the chapter and the art. `slot` is the viewer's. On failure, fills err and returns NULL.
stoa_intermission_view *stoa_intermission_view_create(const stoa_chapter *chapter, stoa_art *art,
                                                      uint32_t slot, stoa_error *err);
void stoa_intermission_view_destroy(stoa_intermission_view *view);

// Covers the whole frame. `blend` is the part of a tick that has passed since the snapshot.
void stoa_intermission_draw(const stoa_intermission_view *view, const stoa_world *snapshot,
                            float blend, stoa_draw_list *list);

// The same as lines of text, for a terminal.
void stoa_intermission_describe(const stoa_intermission_view *view, const stoa_world *snapshot,
                                char *text, size_t size);

STOA_END_DECLS
