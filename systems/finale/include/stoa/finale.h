// The end of an episode: the story of the route that the level was left by. Its text types itself
// out, and then come its picture and its cast, where it has them.
#pragma once

#include <stoa/art.h>
#include <stoa/chapter.h>
#include <stoa/components/finale.h>
#include <stoa/draw_list.h>
#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

typedef struct stoa_cast_frame {
    const stoa_sprite_pose *pose; // NULL shows nothing.
    uint32_t ticks;
    const char *sound; // Played as it begins, or NULL.
} stoa_cast_frame;

// How an actor shows itself in the cast.
typedef struct stoa_cast_actor {
    const char *actor;
    const char *greeting; // A sound, or NULL.
    struct stoa_cast_animation {
        const stoa_cast_frame *frames;
        uint32_t count; // An act of none is left out.
    } acts[STOA_CAST_ACTS];
} stoa_cast_actor;

// All that a finale needs. It does not change while its world lives.
typedef struct stoa_finale_desc {
    const stoa_chapter *chapter;
    const stoa_cast_actor *actors; // A member of the cast who has none is only a name.
    uint32_t actor_count;
} stoa_finale_desc;

// "finale", a simulation system, runs in STOA_STATE_FINALE and ends with STOA_GAME_WORLD_DONE. Any
// player's key completes the text, turns the page or fells the actor shown. It borrows the desc.
stoa_system_desc stoa_finale_system(const stoa_finale_desc *desc);

typedef struct stoa_finale_view stoa_finale_view;

// Borrows the desc and the art. On failure, fills err and returns NULL.
stoa_finale_view *stoa_finale_view_create(const stoa_finale_desc *desc, stoa_art *art,
                                          stoa_error *err);
void stoa_finale_view_destroy(stoa_finale_view *view);

// Covers the whole frame. `blend` is the part of a tick that has passed since the snapshot.
void stoa_finale_draw(const stoa_finale_view *view, const stoa_world *snapshot, float blend,
                      stoa_draw_list *list);

// The words alone, for a terminal.
void stoa_finale_describe(const stoa_finale_view *view, const stoa_world *snapshot, char *text,
                          size_t size);

STOA_END_DECLS
