// A panel that lists a world's entities and shows the fields of one, and overlays that draw bodies,
// paths and lines of sight. It goes by field lists, so it serves any type. It never changes the
// world: edits come out as requests. docs/inspector.md shows how to join it to a program.
//
// One thread may take its events, another draw it and a third capture the world, all at once.
#pragma once

#include <stoa/display.h>
#include <stoa/draw_list.h>
#include <stoa/linkage.h>
#include <stoa/view.h>

STOA_BEGIN_DECLS

#define STOA_INSPECTOR_TEXT_SIZE 256

typedef struct stoa_inspector stoa_inspector;

// It starts closed, and outlives worlds. On failure, fills err and returns NULL.
stoa_inspector *stoa_inspector_create(stoa_error *err);
void stoa_inspector_destroy(stoa_inspector *inspector);

// While it is closed, it captures nothing, draws nothing and keeps no event.
void stoa_inspector_set_open(stoa_inspector *inspector, bool open);
bool stoa_inspector_is_open(const stoa_inspector *inspector);

// Shows an entity's components or, for none, every singleton.
void stoa_inspector_select(stoa_inspector *inspector, stoa_entity entity);

// The same in another world: it also forgets earlier selections, and requests that wait.
void stoa_inspector_reset(stoa_inspector *inspector, stoa_entity entity);

// Lists what has every word in its name, its actor, its id or the name of one of its components.
void stoa_inspector_search(stoa_inspector *inspector, const char *words);

// Copies what is on show, and keeps no pointer. Call it between ticks, as from `after_tick`. The
// level may be NULL, which leaves out paths and sight. It fails only for want of memory.
bool stoa_inspector_capture(stoa_inspector *inspector, const stoa_world *world,
                            const stoa_level *level, stoa_error *err);

// Whether it needs a capture though no tick has run, as after a click in a paused game.
bool stoa_inspector_is_stale(stoa_inspector *inspector);

typedef struct stoa_inspector_frame {
    stoa_draw_list *list;
    // What the frame shows. With NULL there is only the panel, and the next two are unused.
    const stoa_scene *scene;
    stoa_snapshot_pair snapshots; // That the scene was built from.
    const stoa_catalog *catalog;  // For the sizes of sprites. May be NULL.
    bool paused;                  // A number that is dragged is then set only when it is let go.
} stoa_inspector_frame;

// Returns the panel's width in pixels, from the left edge.
float stoa_inspector_draw(stoa_inspector *inspector, const stoa_inspector_frame *frame);

// Returns true if it keeps the event. It takes the mouse, and keys only while it is typed in.
bool stoa_inspector_respond(stoa_inspector *inspector, const stoa_display_event *event);
bool stoa_inspector_is_typing(stoa_inspector *inspector);

// It wants a free pointer, but not while the right button is held in the view, to look around.
bool stoa_inspector_wants_pointer(stoa_inspector *inspector);

typedef enum stoa_inspector_request_kind {
    STOA_INSPECTOR_SET,
    STOA_INSPECTOR_WATCH, // Or stop watching.
    STOA_INSPECTOR_PAUSE, // Or go on.
    STOA_INSPECTOR_STEP,
    STOA_INSPECTOR_STEP_BACK,
} stoa_inspector_request_kind;

typedef struct stoa_inspector_request {
    stoa_inspector_request_kind kind;
    stoa_entity entity;                       // None for a singleton.
    char path[STOA_INSPECTOR_TEXT_SIZE];      // With its type, as in "patrol.route[1].x".
    char value[2 * STOA_INSPECTOR_TEXT_SIZE]; // YAML, to set it to.
} stoa_inspector_request;

// Takes the oldest, if any waits. Of the values that a drag goes through, only the latest waits.
bool stoa_inspector_take_request(stoa_inspector *inspector, stoa_inspector_request *request);

// Shows why one has failed, at the foot of the panel, until the next click. "" takes it away.
void stoa_inspector_show_failure(stoa_inspector *inspector, const char *why);

// A part of the panel that answers to the mouse, for a test or a script that works it.
typedef struct stoa_inspector_control {
    // A field's path, the id or the singleton in a row of the list, or a button's word.
    char name[STOA_INSPECTOR_TEXT_SIZE];
    char text[STOA_INSPECTOR_TEXT_SIZE]; // What it shows.
    stoa_rect area;
} stoa_inspector_control;

// Those of the last frame, from the top. False past the last.
bool stoa_inspector_control_at(stoa_inspector *inspector, uint32_t index,
                               stoa_inspector_control *control);

STOA_END_DECLS
