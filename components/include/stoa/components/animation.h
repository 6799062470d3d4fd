#pragma once

#include <stoa/component.h>
#include <stoa/components/sound.h>

enum {
    STOA_CLIP_NAME_SIZE = 64,
    STOA_MAX_PLAYHEADS = 4, // A clip, and those that it is still fading from.
};

// What happens when a clip reaches a moment: `at` plus `frame`, or else its `end`.
typedef struct stoa_clip_event {
    char clip[STOA_CLIP_NAME_SIZE]; // Empty means any.
    float at, frame;
    bool end;
    char signal[64]; // Is sent by the entity.
    char sound[STOA_SOUND_NAME_SIZE];
    char state[64]; // Of its actor, which enters it unless it is dead.
} stoa_clip_event;
STOA_STRUCT(stoa_clip_event,
            STOA_FIELDS(STOA_FIELD(stoa_clip_event, clip),
                        STOA_FIELD(stoa_clip_event, at, .range = {0, 1e6}, .unit = "seconds"),
                        STOA_FIELD(stoa_clip_event, frame, .range = {0, 1e6}),
                        STOA_FIELD(stoa_clip_event, end), STOA_FIELD(stoa_clip_event, signal),
                        STOA_FIELD(stoa_clip_event, sound), STOA_FIELD(stoa_clip_event, state)));

// Plays one of the clips of the entity's model. With `once`, `fade`, `events` or `restart`, a clip
// begins when it is chosen. Any other loop has run since tick 0, so all like it move as one.
typedef struct stoa_animation {
    char clip[STOA_CLIP_NAME_SIZE]; // Empty means the model's first.
    float speed;                    // 1 is as the clip was made.
    float start;                    // Seconds into the clip when it begins.
    float fade;                     // Seconds over which a new clip takes the last one's place.
    char mix[STOA_CLIP_NAME_SIZE];  // A second clip, kept in step with the first,
    float weight;                   // and its share of the pose.
    bool once;                      // It holds its last frame, and does not loop.
    bool restart;                   // Begins the clip again. The system clears it.
    bool ended;                     // It plays once, and has come to its end. The system sets it.
    float frame_rate;               // For the frames of events; 0 means 24.
    STOA_LIST(stoa_clip_event) events;
} stoa_animation;
STOA_COMPONENT(stoa_animation, .replicate = true, .defaults = &(const stoa_animation){.speed = 1},
               STOA_FIELDS(STOA_FIELD(stoa_animation, clip), STOA_FIELD(stoa_animation, speed),
                           STOA_FIELD(stoa_animation, start, .unit = "seconds"),
                           STOA_FIELD(stoa_animation, fade, .range = {0, 3600}, .unit = "seconds"),
                           STOA_FIELD(stoa_animation, mix),
                           STOA_FIELD(stoa_animation, weight, .range = {0, 1}),
                           STOA_FIELD(stoa_animation, once), STOA_FIELD(stoa_animation, restart),
                           STOA_FIELD(stoa_animation, ended),
                           STOA_FIELD(stoa_animation, frame_rate, .range = {0, 1000}),
                           STOA_STRUCT_LIST_FIELD(stoa_animation, events, stoa_clip_event)));

// The clock of a clip. It does not change as the clip plays, so it costs a server nothing.
typedef struct stoa_playhead {
    uint64_t began; // The tick from which it fades in.
    uint64_t tick;
    double seconds; // Into the clip at that tick.
    float speed, fade, weight;
    char clip[STOA_CLIP_NAME_SIZE], mix[STOA_CLIP_NAME_SIZE];
    bool once;
    bool own_clock; // It has not run since tick 0.
} stoa_playhead;
STOA_STRUCT(stoa_playhead,
            STOA_FIELDS(STOA_FIELD(stoa_playhead, began), STOA_FIELD(stoa_playhead, tick),
                        STOA_FIELD(stoa_playhead, seconds), STOA_FIELD(stoa_playhead, speed),
                        STOA_FIELD(stoa_playhead, fade, .unit = "seconds"),
                        STOA_FIELD(stoa_playhead, weight), STOA_FIELD(stoa_playhead, clip),
                        STOA_FIELD(stoa_playhead, mix), STOA_FIELD(stoa_playhead, once),
                        STOA_FIELD(stoa_playhead, own_clock)));

// What a stoa_animation has come to. Only the system "animation" adds and writes it.
typedef struct stoa_playback {
    stoa_playhead heads[STOA_MAX_PLAYHEADS]; // The newest first. One with no `fade` is the last.
} stoa_playback;
STOA_COMPONENT(stoa_playback, .replicate = true,
               STOA_FIELDS(STOA_STRUCT_FIELD(stoa_playback, heads, stoa_playhead)));
