#include "device.h"

#include <stoa/clock.h>
#include <stoa/private/display.h>
#include <stoa/private/interrupt.h>

#define LONGEST_WAIT (100 * STOA_MILLISECOND) // A deferred interrupt does not end a wait.

static uint16_t frame_side(int pixels) {
    return (uint16_t)(pixels < 1 ? 1 : pixels > STOA_FRAME_MAX_SIZE ? STOA_FRAME_MAX_SIZE : pixels);
}

stoa__extent stoa__extent_of(int width, int height) {
    return (stoa__extent){frame_side(width), frame_side(height)};
}

void stoa__display_report(stoa_display *display, stoa_display_event event) {
    event.pointer = display->pointer;
    if (display->event_count < STOA__EVENT_CAPACITY)
        display->events[display->event_count++] = event;
}

void stoa__display_press(stoa_display *display, stoa_key key, uint32_t character) {
    if (!key || display->held[key]) return;
    display->held[key] = true;
    stoa__display_report(
        display,
        (stoa_display_event){.kind = STOA_DISPLAY_KEY_DOWN, .key = key, .character = character});
}

void stoa__display_release(stoa_display *display, stoa_key key) {
    if (!display->held[key]) return;
    display->held[key] = false;
    stoa__display_report(display, (stoa_display_event){.kind = STOA_DISPLAY_KEY_UP, .key = key});
}

void stoa__display_repeat(stoa_display *display, stoa_key key) {
    if (display->held[key])
        stoa__display_report(display,
                             (stoa_display_event){.kind = STOA_DISPLAY_KEY_REPEAT, .key = key});
}

void stoa__display_lose_focus(stoa_display *display) {
    for (int key = 0; key < STOA_KEY_COUNT; key++) stoa__display_release(display, (stoa_key)key);
    stoa__display_report(display, (stoa_display_event){.kind = STOA_DISPLAY_FOCUS_LOST});
}

bool stoa_display_poll(stoa_display *display, uint64_t patience, stoa_display_event *event) {
    uint64_t start = stoa_clock_now();
    while (display->next_event == display->event_count) {
        display->next_event = display->event_count = 0;
        if (!display->told_to_end && (display->is_gone || stoa_interrupted())) {
            display->told_to_end = true;
            stoa__display_report(display, (stoa_display_event){.kind = STOA_DISPLAY_QUIT});
            break;
        }
        uint64_t waited = stoa_clock_now() - start;
        uint64_t left = waited < patience ? patience - waited : 0;
        if (left > LONGEST_WAIT) left = LONGEST_WAIT;
        if (display->is_gone) stoa_clock_sleep(left);
        bool input = !display->is_gone && display->device->pump(display, left);
        if (!input && !left && !display->event_count) return false;
    }
    *event = display->events[display->next_event++];
    return true;
}

void stoa_display_frame_size(const stoa_display *display, uint32_t *width, uint32_t *height) {
    stoa__extent size = display->frame_size;
    *width = size.width;
    *height = size.height;
}

bool stoa_display_present(stoa_display *display, const stoa_frame *frame, stoa_error *err) {
    if (!frame->pixels) return stoa_fail(err, STOA_ERR_USAGE, "cannot present an empty frame");
    display->lost_picture = false;
    if (!display->is_gone && !display->device->show(display, frame, err) && !display->is_gone)
        return false;
    // Counting from when this frame was due keeps the rate exact; a late one starts a new count.
    uint64_t now = stoa_clock_now(), due = display->frame_due + display->frame_period;
    display->frame_due = due > now ? due : now;
    if (due > now) stoa_clock_sleep_until(due);
    return true;
}

bool stoa_display_lost_picture(const stoa_display *display) {
    return display->lost_picture;
}

void stoa_display_set_caption(stoa_display *display, const char *text) {
    if (display->device->set_caption) display->device->set_caption(display, text);
}

void stoa_display_capture_pointer(stoa_display *display, bool captured) {
    if (display->device->capture_pointer && !display->is_gone)
        display->device->capture_pointer(display, captured);
}

void stoa_display_accept_text(stoa_display *display, bool accepted) {
    if (display->device->accept_text) display->device->accept_text(display, accepted);
}

void stoa_display_toggle_full_screen(stoa_display *display) {
    if (display->device->toggle_full_screen && !display->is_gone)
        display->device->toggle_full_screen(display);
}

void stoa_display_set_pixel_scale(stoa_display *display, uint32_t scale) {
    if (display->device->set_pixel_scale && !display->is_gone)
        display->device->set_pixel_scale(display, scale);
}

void stoa_display_set_dead_zone(stoa_display *display, float share) {
    display->dead_zone = share > 0 ? share : 0;
}

void stoa_display_close(stoa_display *display) {
    if (display) display->device->close(display);
}
