// The end of an episode: the story of the route that the level was left by. Its text types itself
// out, and then come its picture and its cast, where it has them.
#pragma once

#include <stoa/art.h>
#include <stoa/chapter.h>
#include <stoa/components/finale.h>
#include <stoa/draw_list.h>
#include <stoa/system.h>

typedef struct stoa_role_frame {
    const stoa_sprite_pose *pose; // NULL shows nothing.
    uint32_t ticks;
    const char *sound; // Played as it begins, or NULL.
} stoa_role_frame;

// How an actor shows itself in the cast.
typedef struct stoa_role {
    const char *actor;
    const char *greeting; // A sound, or NULL.
    struct stoa_role_act {
        const stoa_role_frame *frames;
        uint32_t count; // An act of none is left out.
    } acts[STOA_CAST_ACTS];
} stoa_role;

// All that a finale needs. It does not change while its world lives.
typedef struct stoa_playbill {
    const stoa_chapter *chapter;
    const stoa_role *roles; // A member of the cast who has none is only a name.
    uint32_t role_count;
} stoa_playbill;

// "finale", a simulation system, runs in STOA_STATE_FINALE and ends with STOA_GAME_WORLD_DONE. Any
// player's key completes the text, turns the page or fells the actor on stage. It borrows the bill.
stoa_system_desc stoa_finale_system(const stoa_playbill *bill);

typedef struct stoa_finale_view stoa_finale_view;

// Borrows the bill and the art. On failure, fills err and returns NULL.
stoa_finale_view *stoa_finale_view_create(const stoa_playbill *bill, stoa_art *art,
                                          stoa_error *err);
void stoa_finale_view_destroy(stoa_finale_view *view);

// Covers the whole frame. `blend` is the part of a tick that has passed since the snapshot.
void stoa_finale_draw(const stoa_finale_view *view, const stoa_world *snapshot, float blend,
                      stoa_draw_list *list);

// The words alone, for a terminal.
void stoa_finale_describe(const stoa_finale_view *view, const stoa_world *snapshot, char *text,
                          size_t size);
