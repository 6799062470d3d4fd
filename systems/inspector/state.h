#pragma once

#include "capture.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    STOA__MOST_REMEMBERED = 32, // Earlier selections.
    STOA__MOST_REQUESTS = 64,
    STOA__MOST_CONTROLS = 512,
};

typedef enum stoa__control_kind {
    STOA__CONTROL_NONE,
    STOA__CONTROL_REQUEST,
    STOA__CONTROL_CLOSE,
    STOA__CONTROL_OVERLAY,
    STOA__CONTROL_SEARCH,
    STOA__CONTROL_SELECT,
    STOA__CONTROL_BACK,
    STOA__CONTROL_SCROLL_BAR,
    STOA__CONTROL_FOLD,
    STOA__CONTROL_VALUE,
} stoa__control_kind;

// Events go by the controls of the last frame, so a click acts on what the user saw.
typedef struct stoa__control {
    stoa__control_kind kind;
    stoa_inspector_control shown;
    uint32_t index;          // Its kind of request, its overlay, its pane, or its match from 1.
    stoa__selection subject; // What it selects, or whose field it is.
    stoa__cell cell;         // Of a value. To fold or watch, only its path counts.
} stoa__control;

typedef struct stoa__typing {
    stoa__control into; // The search box, a value, or none.
    char text[STOA__TEXT_SIZE];
    size_t cursor;
    bool is_selected; // All of it, so that typing replaces it.
} stoa__typing;

typedef struct stoa__drag {
    stoa__control of; // A number, a scroll bar, or none.
    stoa_vec2 from;
    bool is_fine;
    char value[STOA__TEXT_SIZE]; // Empty until the pointer has moved.
} stoa__drag;

struct stoa_inspector {
    // Only the thread that captures uses these.
    stoa__search search;
    stoa__capture spare;

    pthread_mutex_t lock; // For the rest.
    stoa__inquiry asked;
    stoa__capture shown;
    stoa__selection history[STOA__MOST_REMEMBERED];
    uint32_t history_count;
    uint32_t match_cursor; // From 1: where up and down have got to.

    stoa_vec2 pointer, clicked_at;
    bool has_pointer, has_click; // The click is in the view, and waits for a frame to pick from.
    bool is_looking, holds_shift;
    bool must_search_afresh;
    atomic_bool open; // It may be read without the lock.
    stoa__typing typing;
    stoa__drag drag;

    // As of the last frame. Lengths are pixels.
    bool paused;
    float em, panel_width;
    stoa_rect panes[STOA__PANE_COUNT];
    stoa__control controls[STOA__MOST_CONTROLS];
    uint32_t control_count;

    stoa_inspector_request requests[STOA__MOST_REQUESTS];
    uint32_t request_count;
    char failure[STOA__TEXT_SIZE];
};

// The caller of all these holds the lock.

// inspector.c
void stoa__select(stoa_inspector *inspector, const stoa__selection *what);
void stoa__set_search(stoa_inspector *inspector, const char *words);
void stoa__close_inspector(stoa_inspector *inspector);
void stoa__request(stoa_inspector *inspector, stoa_inspector_request_kind kind,
                   const stoa__control *from, const char *value);

// editing.c
void stoa__begin_typing(stoa_inspector *inspector, const stoa__control *into);
void stoa__end_typing(stoa_inspector *inspector, bool keeps);
void stoa__press_value(stoa_inspector *inspector, const stoa__control *value);
void stoa__drag_number(stoa_inspector *inspector);
void stoa__drop_number(stoa_inspector *inspector);

// responder.c. NULL if the pointer is on none.
const stoa__control *stoa__control_under_pointer(const stoa_inspector *inspector);

// panel.c
void stoa__draw_panel(stoa_inspector *inspector, const stoa_inspector_frame *frame);
