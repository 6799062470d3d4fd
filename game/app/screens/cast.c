// Reads how each actor in a finale's cast walks, attacks and dies from its state table.
#include "screens/screens.h"

#include <string.h>

enum {
    MOST_FRAMES = 48, // Of one act.
    LAST_POSE_TICKS = 30,
};

static const char *sound_of(const stoa_actor_library *actors, uint32_t frame) {
    const stoa_actor_row *row = frame ? actors->frames[frame].row : NULL;
    return row && row->sound_count ? row->sounds[0].text : NULL;
}

// Follows the frames from `first` until they leave its state or go back.
static bool read_act(stoa_actor_library *actors, uint32_t first, struct stoa_cast_animation *act) {
    stoa_cast_frame frames[MOST_FRAMES];
    const char *sound = NULL; // A frame that takes no time hands its sound on.
    for (uint32_t at = first; at && act->count < MOST_FRAMES; at = actors->frames[at].next) {
        const stoa_actor_frame *frame = &actors->frames[at];
        if (strcmp(frame->state, actors->frames[first].state) != 0) break;
        if (!sound) sound = sound_of(actors, at);
        if (frame->ticks) {
            frames[act->count++] = (stoa_cast_frame){
                stoa_catalog_pose(actors->catalog, frame->pose),
                frame->ticks == STOA_FOR_EVER ? LAST_POSE_TICKS : frame->ticks, sound};
            sound = NULL;
        }
        if (frame->next <= at) break;
    }
    act->frames = stoa_arena_copy(&actors->arena, frames, act->count, sizeof *frames);
    return act->frames;
}

// A player has no chase, but a walk.
static uint32_t walk_of(const stoa_actor_library *actors, const stoa_actor *kind) {
    if (kind->labels[STOA_STATE_CHASE]) return kind->labels[STOA_STATE_CHASE];
    for (uint32_t at = kind->first_frame; at < kind->first_frame + kind->frame_count; at++)
        if (!strcmp(actors->frames[at].state, "walk")) return at;
    return kind->frame_count ? kind->first_frame : 0;
}

static bool read_member(stoa_actor_library *actors, stoa_actor *kind, stoa_cast_actor *member,
                        stoa_error *err) {
    if (!stoa_actor_prepare(actors, kind, err)) return false;
    const uint32_t *labels = kind->labels;
    uint32_t attack =
        labels[STOA_STATE_ATTACK] ? labels[STOA_STATE_ATTACK] : labels[STOA_STATE_MELEE];
    *member = (stoa_cast_actor){.actor = kind->name,
                                .greeting = sound_of(actors, labels[STOA_STATE_WAKE])};
    return (read_act(actors, walk_of(actors, kind), &member->acts[STOA_CAST_WALK]) &&
            read_act(actors, attack, &member->acts[STOA_CAST_ATTACK]) &&
            read_act(actors, labels[STOA_STATE_DIE], &member->acts[STOA_CAST_DIE])) ||
           stoa_fail_memory(err);
}

static uint32_t cast_count(const stoa_route *route) {
    return route->story ? route->story->cast_count : 0;
}

bool describe_finale(stoa_session *game, stoa_error *err) {
    const stoa_chapter *chapter = game->chapter;
    size_t most = 0;
    for (uint32_t i = 0; i < stoa_route_count(chapter); i++)
        most += cast_count(stoa_route_at(chapter, i));
    stoa_cast_actor *cast = stoa_arena_take(&game->actors.arena, most, sizeof *cast);
    if (!cast) return stoa_fail_memory(err);
    stoa_finale_desc *desc = &game->finale;
    *desc = (stoa_finale_desc){.chapter = chapter, .actors = cast};
    for (uint32_t i = 0; i < stoa_route_count(chapter); i++) {
        const stoa_route *route = stoa_route_at(chapter, i);
        for (uint32_t member = 0; member < cast_count(route); member++) {
            stoa_actor *kind = stoa_actors_named(&game->actors, route->story->cast[member].actor);
            if (kind && !read_member(&game->actors, kind, &cast[desc->actor_count++], err))
                return false;
        }
    }
    return true;
}
