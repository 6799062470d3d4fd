#include "cells.h"
#include "keystroke.h"
#include "tty.h"

#include <stoa/clock.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FRAME_PERIOD (STOA_SECOND / 60)
// How long a key counts as held after a press or a repeat. It must outlast the slowest usual
// repeat, 12 a second; any longer and a tap turns too far to aim.
#define HOLD_TIME (130 * STOA_MILLISECOND)
// After this, an ESC with nothing behind it is the Escape key and not the start of a sequence.
#define SEQUENCE_TIME (40 * STOA_MILLISECOND)
#define NEVER UINT64_MAX

typedef struct terminal {
    stoa_display display;
    pthread_mutex_t output; // Keeps a suspension out of the middle of an update.
    stoa__cells cells;
    char caption[4096];
    atomic_bool stale; // The screen may not show what cells remembers.

    bool reports_releases;
    uint64_t release_times[STOA_KEY_COUNT]; // Of held keys, when the terminal reports none.
    char unread[128];                       // The start of a keystroke.
    size_t unread_length;
    uint64_t unread_deadline;
} terminal;

static bool show(stoa_display *display, const stoa_frame *frame, stoa_error *err) {
    terminal *self = (terminal *)display;
    pthread_mutex_lock(&self->output);
    if (atomic_exchange(&self->stale, false)) stoa__cells_forget(&self->cells);
    size_t length;
    const char *text =
        stoa__cells_update(&self->cells, frame, self->caption, display->frame_size, &length);
    if (text && !stoa__tty_write(text, length)) display->is_gone = true;
    pthread_mutex_unlock(&self->output);
    return text || stoa_fail_memory(err);
}

static void set_caption(stoa_display *display, const char *text) {
    terminal *self = (terminal *)display;
    pthread_mutex_lock(&self->output);
    snprintf(self->caption, sizeof self->caption, "%s", text);
    pthread_mutex_unlock(&self->output);
}

static void report(terminal *self, stoa_display_event_kind kind) {
    stoa__display_report(&self->display, (stoa_display_event){.kind = kind});
}

static void redraw(terminal *self) {
    self->display.frame_size = stoa__tty_size();
    self->stale = true;
    self->display.lost_picture = true;
}

static void suspend(terminal *self) {
    stoa__display_lose_focus(&self->display);
    pthread_mutex_lock(&self->output);
    stoa__tty_suspend();
    redraw(self);
    pthread_mutex_unlock(&self->output);
    report(self, STOA_DISPLAY_RESUMED);
    report(self, STOA_DISPLAY_FOCUS_GAINED);
}

static void hold(terminal *self, stoa_key key, uint32_t character) {
    stoa__display_press(&self->display, key, character);
    self->release_times[key] = self->reports_releases ? NEVER : stoa_clock_now() + HOLD_TIME;
}

static void on_press(terminal *self, stoa__keystroke stroke) {
    // Under the kitty protocol the first two arrive as keys and raise no signal.
    if (stroke.control && stroke.key == STOA_KEY_C) {
        report(self, STOA_DISPLAY_QUIT);
    } else if (stroke.control && stroke.key == STOA_KEY_Z) {
        suspend(self);
    } else if (stroke.control && stroke.key == STOA_KEY_L) {
        redraw(self);
    } else {
        if (stroke.shift && !self->reports_releases) hold(self, STOA_KEY_LEFT_SHIFT, 0);
        if (stroke.control && !self->reports_releases) hold(self, STOA_KEY_LEFT_CTRL, 0);
        stoa__display_repeat(&self->display, stroke.key);
        hold(self, stroke.key, stroke.character);
        stoa_display_event text = {.kind = STOA_DISPLAY_TEXT, .character = stroke.text};
        if (stroke.text) stoa__display_report(&self->display, text);
    }
}

static void on_click(terminal *self, stoa__keystroke stroke) {
    self->display.pointer = (stoa_vec2){(float)stroke.column - 0.5f, 2 * (float)stroke.row - 1};
    stoa__display_press(&self->display, stroke.key, 0);
    self->release_times[stroke.key] = NEVER;
    if (stroke.key == STOA_KEY_WHEEL_UP || stroke.key == STOA_KEY_WHEEL_DOWN)
        stoa__display_release(&self->display, stroke.key);
}

static void on_keystroke(terminal *self, stoa__keystroke stroke) {
    switch (stroke.kind) {
    case STOA__KEYSTROKE_IGNORED: break;
    case STOA__KEYSTROKE_PRESS: on_press(self, stroke); break;
    case STOA__KEYSTROKE_CLICK: on_click(self, stroke); break;
    case STOA__KEYSTROKE_RELEASE: stoa__display_release(&self->display, stroke.key); break;
    case STOA__KEYSTROKE_FOCUS_LOST: stoa__display_lose_focus(&self->display); break;
    case STOA__KEYSTROKE_FOCUS_GAINED: report(self, STOA_DISPLAY_FOCUS_GAINED); break;
    case STOA__KEYSTROKE_RELEASES_PROMISED: self->reports_releases = true; break;
    }
}

static void on_typing(terminal *self, const char *bytes, size_t length) {
    if (self->unread_length + length >= sizeof self->unread) self->unread_length = 0; // No key.
    char *at = self->unread, *end = mempcpy(at + self->unread_length, bytes, length);
    *end = '\0';
    stoa__keystroke stroke;
    for (size_t used; at < end && (used = stoa__keystroke_read(at, (size_t)(end - at), &stroke));) {
        on_keystroke(self, stroke);
        at += used;
    }
    self->unread_length = (size_t)(end - at);
    memmove(self->unread, at, self->unread_length);
    self->unread_deadline = stoa_clock_now() + SEQUENCE_TIME;
}

static uint64_t next_deadline(const terminal *self, uint64_t latest) {
    if (self->unread_length && self->unread_deadline < latest) latest = self->unread_deadline;
    for (int key = 0; key < STOA_KEY_COUNT; key++)
        if (self->display.held[key] && self->release_times[key] < latest)
            latest = self->release_times[key];
    return latest;
}

static void on_deadlines(terminal *self, uint64_t now) {
    for (int key = 0; key < STOA_KEY_COUNT; key++)
        if (self->release_times[key] <= now) stoa__display_release(&self->display, (stoa_key)key);
    if (!self->unread_length || self->unread_deadline > now) return;
    if (self->unread_length == 1 && self->unread[0] == '\x1b') hold(self, STOA_KEY_ESCAPE, 0);
    self->unread_length = 0;
}

static bool pump(stoa_display *display, uint64_t patience) {
    terminal *self = (terminal *)display;
    uint64_t now = stoa_clock_now(), until = next_deadline(self, now + patience);
    stoa__tty_events happened;
    // Input comes first, so that a slow frame does not let go of a key that has kept repeating.
    if (!stoa__tty_wait(until > now ? until - now : 0, &happened)) {
        on_deadlines(self, stoa_clock_now());
        return false;
    }
    if (happened.redraw) redraw(self);
    if (happened.suspend) suspend(self);
    if (happened.hung_up) display->is_gone = true;
    if (happened.quit) report(self, STOA_DISPLAY_QUIT);
    if (happened.length) on_typing(self, happened.typed, happened.length);
    return true;
}

static void close_terminal(stoa_display *display) {
    terminal *self = (terminal *)display;
    stoa__tty_close();
    stoa__cells_forget(&self->cells);
    pthread_mutex_destroy(&self->output);
    free(self);
}

static const stoa__device terminal_device = {
    .pump = pump, .show = show, .close = close_terminal, .set_caption = set_caption};

static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

static stoa_terminal_style best_style(void) {
    const char *locale = setting(*setting("LC_ALL")     ? "LC_ALL"
                                 : *setting("LC_CTYPE") ? "LC_CTYPE"
                                                        : "LANG");
    // With no locale set, as in most containers, the terminal is all but certain to take UTF-8.
    bool unicode = !*locale || strcasestr(locale, "utf-8") || strcasestr(locale, "utf8");
    const char *kind = setting("TERM"), *colors = setting("COLORTERM");
    if (!unicode || *setting("NO_COLOR") || !strncmp(kind, "vt", 2) || !strcmp(kind, "dumb"))
        return STOA_TERMINAL_ASCII;
    if (!strcmp(colors, "truecolor") || !strcmp(colors, "24bit") || strstr(kind, "-direct"))
        return STOA_TERMINAL_TRUE_COLOR;
    return STOA_TERMINAL_256_COLORS;
}

stoa_display *stoa_terminal_open(const stoa_terminal_desc *desc, stoa_error *err) {
    terminal *self = calloc(1, sizeof *self);
    if (!self) stoa_fail_memory(err);
    if (!self || !stoa__tty_open(err)) {
        free(self);
        return NULL;
    }
    self->display.device = &terminal_device;
    self->display.frame_period = FRAME_PERIOD;
    self->cells.style = desc && desc->style ? desc->style : best_style();
    pthread_mutex_init(&self->output, NULL);
    redraw(self);
    return &self->display;
}
