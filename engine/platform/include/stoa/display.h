// Where frames are shown and input comes from: a window or a terminal. Only the main thread may
// call these, unless noted, and a process has one display at a time.
#pragma once

#include <stoa/frame.h>
#include <stoa/keys.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

typedef struct stoa_display stoa_display;

typedef struct stoa_window_desc {
    const char *title;      // NULL means "Stoa".
    uint32_t width, height; // 0 means 1280x720, or less on a small screen.
    uint32_t pixel_scale;   // Screen pixels along each edge of a frame pixel; 0 means 1.
    bool full_screen;
} stoa_window_desc;

// desc may be NULL. With no display or no OpenGL 3.3, fills err and returns NULL.
stoa_display *stoa_window_open(const stoa_window_desc *desc, stoa_error *err);

typedef enum stoa_terminal_style {
    STOA_TERMINAL_AUTO,       // The best that COLORTERM, TERM, NO_COLOR and the locale allow.
    STOA_TERMINAL_TRUE_COLOR, // Half blocks in 24-bit colour.
    STOA_TERMINAL_256_COLORS, // Half blocks in the xterm palette.
    STOA_TERMINAL_ASCII,      // A ramp of plain characters.
} stoa_terminal_style;

typedef struct stoa_terminal_desc {
    stoa_terminal_style style;
} stoa_terminal_desc;

// Takes over the terminal on standard input and output; if they are not one, fills err and returns
// NULL. A cell shows two pixels, one above the other. Ctrl-C arrives as STOA_DISPLAY_QUIT.
// Terminals report no releases, so a key counts as held for as long as it repeats.
stoa_display *stoa_terminal_open(const stoa_terminal_desc *desc, stoa_error *err);

// No thread may be presenting.
void stoa_display_close(stoa_display *display);

// The size at which a frame fills the display now. Any thread may ask.
void stoa_display_frame_size(const stoa_display *display, uint32_t *width, uint32_t *height);

// Shows a frame of any size, stretched to fit, and waits until the display is due another. Any
// thread may call this, one at a time. A display that is gone shows nothing, and does not fail.
bool stoa_display_present(stoa_display *display, const stoa_frame *frame, stoa_error *err);

// A terminal's pixels are too coarse for drawn text, so it shows these lines of UTF-8 in its own
// characters, over the top left of the frames to come. What does not fit is cut. A window ignores
// this. Any thread may call it.
void stoa_display_set_caption(stoa_display *display, const char *text);

typedef enum stoa_display_event_kind {
    STOA_DISPLAY_QUIT, // The user or the system asks the program to end, or the display is gone.
    STOA_DISPLAY_KEY_DOWN,   // key, character, pointer. Not sent again while the key is held.
    STOA_DISPLAY_KEY_UP,     // key, pointer. Every KEY_DOWN gets one, even if focus is lost.
    STOA_DISPLAY_TEXT,       // character: one that was typed.
    STOA_DISPLAY_POINTER,    // pointer: it moved while free.
    STOA_DISPLAY_LOOK,       // motion: the mouse moved while captured.
    STOA_DISPLAY_FOCUS_LOST, // The pointer is free until FOCUS_GAINED.
    STOA_DISPLAY_FOCUS_GAINED,
    STOA_DISPLAY_KEY_REPEAT, // key: the keyboard repeats one that is held.
    STOA_DISPLAY_TILT,       // key, tilt: a stick or a trigger moved. It comes before any KEY_DOWN.
    STOA_DISPLAY_RESUMED,    // After Ctrl-Z, between FOCUS_LOST and FOCUS_GAINED.
} stoa_display_event_kind;

typedef struct stoa_display_event {
    stoa_display_event_kind kind;
    stoa_key key;
    uint32_t character; // Unicode. For a key, what it bears in the user's layout, or 0.
    stoa_vec2 pointer;  // Pixels of a frame that fills the display.
    stoa_vec2 motion;   // Mouse counts, right and down.
    float tilt;         // From 0, in the dead zone, to 1.
} stoa_display_event;

// Takes the next event, waiting up to patience nanoseconds for one. Returns false if none came.
bool stoa_display_poll(stoa_display *display, uint64_t patience, stoa_display_event *event);

// Hides the pointer and holds it in the window, for mouse look. A terminal ignores these two.
void stoa_display_capture_pointer(stoa_display *display, bool captured);
void stoa_display_toggle_full_screen(stoa_display *display);

// Whether a window sends STOA_DISPLAY_TEXT, as it does at first. While it does, an input method may
// keep keys for itself: so turn it off whenever nothing is being typed. A key's `character` does
// not depend on it, and a terminal ignores it.
void stoa_display_accept_text(stoa_display *display, bool accepted);

// As in stoa_window_desc. No thread may be presenting. A terminal ignores it.
void stoa_display_set_pixel_scale(stoa_display *display, uint32_t scale);

// A window takes input from every gamepad, whenever it is plugged in. Sticks and triggers ignore
// this share of their travel, which starts as 0.2.
void stoa_display_set_dead_zone(stoa_display *display, float share);

STOA_END_DECLS
