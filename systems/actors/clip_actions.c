// Playing a clip, from C and from a state.
#include "animation.h"

#include <stoa/text.h>

#include <stdio.h>

// `fade` is negative to leave it as it is.
static void play_clip(stoa_scope *scope, stoa_entity entity, const stoa_play_desc *desc,
                      float fade) {
    stoa_animation fresh = {0}, *own = stoa_write(scope, entity, stoa_animation);
    stoa_animation *to = own ? own : &fresh;
    char clip[sizeof to->clip], mix[sizeof to->mix]; // The desc may point into the animation.
    snprintf(clip, sizeof clip, "%s", desc->clip ? desc->clip : "");
    snprintf(mix, sizeof mix, "%s", desc->mix ? desc->mix : "");
    if (!own || desc->once || to->once || !stoa_same_name(to->clip, clip)) {
        snprintf(to->clip, sizeof to->clip, "%s", clip);
        to->start = desc->start;
        to->once = desc->once;
        to->restart = true;
        to->ended = false;
    }
    snprintf(to->mix, sizeof to->mix, "%s", mix);
    to->weight = desc->weight;
    to->speed = desc->speed != 0 ? desc->speed : 1;
    if (fade >= 0) to->fade = fade;
    if (!own) stoa_scope_add(scope, entity, stoa_type_of(stoa_animation), to);
}

void stoa_scope_play_clip(stoa_scope *scope, stoa_entity entity, const stoa_play_desc *desc) {
    play_clip(scope, entity, desc, -1);
}

typedef struct play_args {
    char clip[STOA_CLIP_NAME_SIZE], mix[STOA_CLIP_NAME_SIZE];
    float speed, start, fade, weight;
    bool once;
} play_args;
STOA_STRUCT(play_args, .defaults = &(const play_args){.fade = -1},
            STOA_FIELDS(STOA_FIELD(play_args, clip), STOA_FIELD(play_args, mix),
                        STOA_FIELD(play_args, speed),
                        STOA_FIELD(play_args, start, .unit = "seconds"),
                        STOA_FIELD(play_args, fade, .range = {0, 3600}, .unit = "seconds"),
                        STOA_FIELD(play_args, weight, .range = {0, 1}),
                        STOA_FIELD(play_args, once)));

static const char *play(const stoa_action_call *call) {
    const play_args *args = call->args;
    stoa_play_desc desc = {.clip = args->clip,
                           .once = args->once,
                           .speed = args->speed,
                           .start = args->start,
                           .mix = args->mix,
                           .weight = args->weight};
    play_clip(stoa_scope_of(call->tick), call->self, &desc, args->fade);
    return NULL;
}

static const char *clip_ended(const stoa_action_call *call) {
    const stoa_animation *animation = stoa_read(call->tick, call->self, stoa_animation);
    return animation && animation->ended ? "yes" : "no";
}

bool stoa__add_clip_actions(stoa_action_registry *registry, stoa_error *err) {
    static const stoa_action_def actions[] = {
        {.name = "play",
         .run = play,
         .args = stoa_type_of(play_args),
         .required = 1,
         .users = STOA_FOR_ACTORS | STOA_FOR_WEAPONS},
        {.name = "clip_ended",
         .run = clip_ended,
         .users = STOA_FOR_ACTORS | STOA_FOR_WEAPONS,
         .results = {"yes", "no"}},
    };
    return stoa_actions_add_all(registry, actions, sizeof actions / sizeof *actions, NULL, err);
}
