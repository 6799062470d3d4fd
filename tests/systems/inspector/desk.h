// An inspector over a small world, and a user at its mouse and keys.
#pragma once

#include "sampling.h"

#include <criterion/criterion.h>
#include <stoa/components.h>
#include <stoa/inspect.h>
#include <stoa/inspector.h>
#include <stoa/list.h>
#include <stoa/private/draw_list.h>

typedef enum mood {
    CALM,
    WARY,
    ANGRY = 7,
} mood;
STOA_ENUM(mood, STOA_NAME(CALM, "calm"), STOA_NAME(WARY, "wary"), STOA_NAME(ANGRY, "angry"));

typedef struct stop {
    stoa_vec2 at;
    uint8_t wait;
} stop;
STOA_STRUCT(stop, STOA_FIELDS(STOA_FIELD(stop, at), STOA_FIELD(stop, wait, .unit = "ticks")));

// A game's own, and in no snapshot.
typedef struct sentry {
    float nerve;
    int8_t rank;
    uint64_t serial;
    bool armed;
    mood mood;
    stoa_string motto;
    uint32_t pose;
    stoa_entity target;
    int32_t tally[2];
    stop post;
    STOA_LIST(stop) round;
} sentry;
STOA_COMPONENT(sentry,
               STOA_FIELDS(STOA_FIELD(sentry, nerve, .range = {0.25, 4}, .unit = "times"),
                           STOA_FIELD(sentry, rank), STOA_FIELD(sentry, serial),
                           STOA_FIELD(sentry, armed),
                           STOA_FIELD(sentry, mood, .names = stoa_names_of(mood)),
                           STOA_FIELD(sentry, motto), STOA_FIELD(sentry, pose, .asset = "pose"),
                           STOA_FIELD(sentry, target), STOA_FIELD(sentry, tally),
                           STOA_STRUCT_FIELD(sentry, post, stop),
                           STOA_STRUCT_LIST_FIELD(sentry, round, stop)));

typedef struct weather {
    float wind;
} weather;
STOA_SINGLETON(weather, STOA_FIELDS(STOA_FIELD(weather, wind)));

// The level is a hall, 512 square, with a pillar in its middle and a step along its east side. Its
// north wall is a mirror, and its south wall a portal to a room that overlaps it.
typedef struct test_desk {
    stoa_map map;
    stoa_catalog *catalog;
    stoa_world *world;
    stoa_world *previous; // NULL means the same.
    float blend;
    bool paused;
    stoa_scene_camera camera;
    stoa_vec2 size;
    stoa_inspector *inspector;
    stoa_draw_list *list;
    stoa_scene scene; // Of the last frame.
} test_desk;

extern test_desk desk;
void desk_set_up(void);
void desk_tear_down(void);

// An entity with a body, on the hall's floor.
stoa_entity put_body(float x, float y);

// Captures and draws: once, or until the panel has caught up.
void show_one_frame(void);
void refresh(void);

// The last control of that name, which must be there; and whether it is.
stoa_inspector_control control(const char *name);
bool shows(const char *name);
void expect_text(const char *name, const char *wanted);

// Each of these refreshes.
void mouse(stoa_display_event_kind kind, stoa_key button, stoa_vec2 at);
void click_at(stoa_vec2 at, stoa_key button);
void click(const char *name);
void press(stoa_key key);
void type(const char *text);

stoa_vec2 middle_of(const char *name);

// Sets what the panel has asked for, as a game would. Returns how many requests there were.
uint32_t obey(void);
