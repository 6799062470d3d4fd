// Turns SDL's events into the display's.
#include "window.h"
#include "x11_loss.h"

#include <stoa/clock.h>
#include <stoa/utf8.h>

_Static_assert((int)STOA_KEY_A == SDL_SCANCODE_A && (int)STOA_KEY_UP == SDL_SCANCODE_UP &&
                   (int)STOA_KEY_RIGHT_ALT == SDL_SCANCODE_RALT,
               "SDL's scancodes are the USB numbers too");

static bool holds_pointer(const stoa__window *window) {
    return window->wants_pointer && !window->unfocused;
}

static void update_pointer(const stoa__window *window) {
    SDL_SetRelativeMouseMode(holds_pointer(window) ? SDL_TRUE : SDL_FALSE);
    SDL_FlushEvent(SDL_MOUSEMOTION); // What the mouse did while free must not turn the view.
}

void stoa__window_capture_pointer(stoa_display *display, bool captured) {
    stoa__window *window = (stoa__window *)display;
    if (window->wants_pointer == captured) return;
    window->wants_pointer = captured;
    update_pointer(window);
}

void stoa__window_accept_text(stoa_display *display, bool accepted) {
    stoa__window *window = (stoa__window *)display;
    if (accepted == SDL_IsTextInputActive()) return;
    (accepted ? SDL_StartTextInput : SDL_StopTextInput)();
    window->keys_without_text =
        accepted ? SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN) : 0;
}

static void on_window(stoa__window *window, const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED: stoa__window_measure(window); break;
    case SDL_WINDOWEVENT_HIDDEN: stoa__x11_probe(window->handle); break;
    case SDL_WINDOWEVENT_EXPOSED: window->display.lost_picture = true; break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        window->unfocused = true;
        update_pointer(window);
        stoa__gamepads_rest(&window->gamepads, &window->display);
        stoa__display_lose_focus(&window->display);
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        window->unfocused = false;
        update_pointer(window);
        stoa__display_report(&window->display,
                             (stoa_display_event){.kind = STOA_DISPLAY_FOCUS_GAINED});
        break;
    default: break;
    }
}

static void set_key(stoa_display *display, int key, bool down, uint32_t character) {
    if (down)
        stoa__display_press(display, (stoa_key)key, character);
    else
        stoa__display_release(display, (stoa_key)key);
}

static uint32_t character_of(SDL_Keycode symbol) {
    bool printable = symbol >= ' ' && symbol != SDLK_DELETE && !(symbol & SDLK_SCANCODE_MASK);
    return printable ? (uint32_t)symbol : 0;
}

static void on_key(stoa_display *display, const SDL_KeyboardEvent *event) {
    if ((int)event->keysym.scancode >= STOA_KEY_MOUSE_LEFT) return;
    if (event->repeat) {
        stoa__display_repeat(display, (stoa_key)event->keysym.scancode);
        return;
    }
    set_key(display, (int)event->keysym.scancode, event->state, character_of(event->keysym.sym));
}

// A quick typist's first letters come in the same frame as the key that opens the field. All that
// SDL keeps of them is the key, so of the shifted characters only A to Z can be told.
static void recover_text(stoa__window *window, SDL_Keysym key) {
    if (window->keys_without_text <= 0) return;
    window->keys_without_text--;
    uint32_t character = character_of(key.sym);
    bool shifted = key.mod & KMOD_SHIFT, is_letter = character >= 'a' && character <= 'z';
    if (!character || key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_MODE) || (shifted && !is_letter))
        return;
    if (is_letter && shifted != !!(key.mod & KMOD_CAPS)) character -= 'a' - 'A';
    stoa__display_report(&window->display,
                         (stoa_display_event){.kind = STOA_DISPLAY_TEXT, .character = character});
}

static void on_text(stoa_display *display, const char *text) {
    while (*text)
        stoa__display_report(display, (stoa_display_event){.kind = STOA_DISPLAY_TEXT,
                                                           .character = stoa_utf8_next(&text)});
}

static void place_pointer(stoa__window *window, int x, int y) {
    window->display.pointer =
        (stoa_vec2){(float)x * window->frame_per_point.x, (float)y * window->frame_per_point.y};
}

static void on_motion(stoa__window *window, const SDL_MouseMotionEvent *event) {
    stoa_display_event moved = {.kind = STOA_DISPLAY_POINTER};
    if (holds_pointer(window))
        moved = (stoa_display_event){.kind = STOA_DISPLAY_LOOK,
                                     .motion = {(float)event->xrel, (float)event->yrel}};
    stoa_vec2 before = window->display.pointer;
    place_pointer(window, event->x, event->y);
    // Freeing the pointer brings an event for where it already is, which would select in a menu.
    bool is_still = before.x == window->display.pointer.x && before.y == window->display.pointer.y;
    if (holds_pointer(window) || !is_still) stoa__display_report(&window->display, moved);
}

static void on_button(stoa__window *window, const SDL_MouseButtonEvent *event) {
    if (event->button > SDL_BUTTON_X2) return;
    place_pointer(window, event->x, event->y);
    set_key(&window->display, STOA_KEY_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT, event->state,
            0);
}

static void on_wheel(stoa_display *display, const SDL_MouseWheelEvent *event) {
    if (!event->y) return;
    stoa_key key = event->y > 0 ? STOA_KEY_WHEEL_UP : STOA_KEY_WHEEL_DOWN;
    stoa__display_press(display, key, 0);
    stoa__display_release(display, key);
}

// Looks every millisecond. A wait on the X connection could miss events that a presenting
// thread has already read from it.
static bool next_event(SDL_Event *event, uint64_t patience) {
    if (SDL_PollEvent(event)) return true;
    if (patience) stoa_clock_sleep(SDL_min(patience, STOA_MILLISECOND));
    return false;
}

bool stoa__window_pump(stoa_display *display, uint64_t patience) {
    stoa__window *window = (stoa__window *)display;
    SDL_Event event;
    if (!next_event(&event, patience)) return false;
    switch (event.type) {
    case SDL_QUIT:
        stoa__display_report(display, (stoa_display_event){.kind = STOA_DISPLAY_QUIT});
        break;
    case SDL_WINDOWEVENT: on_window(window, &event.window); break;
    case SDL_KEYDOWN:
        on_key(display, &event.key);
        recover_text(window, event.key.keysym);
        break;
    case SDL_KEYUP: on_key(display, &event.key); break;
    case SDL_TEXTINPUT: on_text(display, event.text.text); break;
    case SDL_MOUSEMOTION: on_motion(window, &event.motion); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: on_button(window, &event.button); break;
    case SDL_MOUSEWHEEL: on_wheel(display, &event.wheel); break;
    default: stoa__gamepads_take(&window->gamepads, display, &event); break;
    }
    return true;
}
