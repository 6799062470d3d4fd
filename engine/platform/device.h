// What a window and a terminal have in common. Each starts with a stoa_display.
#pragma once

#include <stoa/display.h>

#include <stdatomic.h>

// A device's pump adds no more events than this in one call.
#define STOA__EVENT_CAPACITY 1024

typedef struct stoa__device {
    // Turns some waiting input into events. Returns false if none came within patience.
    bool (*pump)(stoa_display *display, uint64_t patience);
    bool (*show)(stoa_display *display, const stoa_frame *frame, stoa_error *err);
    void (*close)(stoa_display *display);
    void (*set_caption)(stoa_display *display, const char *text);   // May be NULL.
    void (*capture_pointer)(stoa_display *display, bool captured);  // May be NULL.
    void (*accept_text)(stoa_display *display, bool accepted);      // May be NULL.
    void (*toggle_full_screen)(stoa_display *display);              // May be NULL.
    void (*set_pixel_scale)(stoa_display *display, uint32_t scale); // May be NULL.
} stoa__device;

// Small enough that a thread reads both sides in one step.
typedef struct stoa__extent {
    _Alignas(uint32_t) uint16_t width;
    uint16_t height;
} stoa__extent;

struct stoa_display {
    const stoa__device *device;
    _Atomic stoa__extent frame_size;
    _Atomic uint64_t frame_period; // The least time between frames, in nanoseconds.
    uint64_t frame_due;
    atomic_bool lost_picture;
    atomic_bool is_gone; // The terminal has hung up, or the window has been taken away.
    bool told_to_end;    // Of that, or of an interrupt.

    float dead_zone;
    stoa_vec2 pointer;
    bool held[STOA_KEY_COUNT];
    uint32_t next_event, event_count;
    stoa_display_event events[STOA__EVENT_CAPACITY];
};

// Holds each side between 1 and the largest frame's.
stoa__extent stoa__extent_of(int width, int height);

void stoa__display_report(stoa_display *display, stoa_display_event event);

// These report only a change, so that downs and ups always alternate.
void stoa__display_press(stoa_display *display, stoa_key key, uint32_t character);
void stoa__display_release(stoa_display *display, stoa_key key);

// Reports nothing unless the key is held.
void stoa__display_repeat(stoa_display *display, stoa_key key);

// Releases every key first, as their releases will go to another program.
void stoa__display_lose_focus(stoa_display *display);
