#include "x11_loss.h"

#include <SDL_syswm.h>

// Xlib's handlers take no context, and a process has one display.
static struct {
    _Atomic(atomic_bool *) is_gone;
    XErrorHandler on_error;
    XIOErrorHandler on_disconnection;
} watch;

static bool is_x11(SDL_Window *window, SDL_SysWMinfo *info) {
    SDL_VERSION(&info->version)
    return SDL_GetWindowWMInfo(window, info) && info->subsystem == SDL_SYSWM_X11;
}

static int note_disconnection(Display *connection) {
    (void)connection;
    atomic_bool *is_gone = watch.is_gone;
    if (is_gone) *is_gone = true;
    return 0;
}

// Any error would have been fatal. The usual one is that another program has destroyed the window.
static int note_error(Display *connection, XErrorEvent *error) {
    (void)error;
    return note_disconnection(connection);
}

// In place of exit. Xlib has locked the connection to keep other threads out until then.
static void carry_on(Display *connection, void *unused) {
    (void)unused;
    XUnlockDisplay(connection);
}

void stoa__x11_watch(SDL_Window *window, atomic_bool *is_gone) {
    SDL_SysWMinfo info;
    if (!is_x11(window, &info)) return;
    watch.is_gone = is_gone;
    watch.on_error = XSetErrorHandler(note_error);
    watch.on_disconnection = XSetIOErrorHandler(note_disconnection);
    XSetIOErrorExitHandler(info.info.x11.display, carry_on, NULL);
}

void stoa__x11_unwatch(void) {
    atomic_bool *is_gone = atomic_exchange(&watch.is_gone, NULL);
    if (!is_gone || *is_gone) return; // The driver may yet touch a dead connection at exit.
    XSetErrorHandler(watch.on_error);
    XSetIOErrorHandler(watch.on_disconnection);
}

void stoa__x11_probe(SDL_Window *window) {
    SDL_SysWMinfo info;
    XWindowAttributes attributes;
    if (watch.is_gone && is_x11(window, &info))
        XGetWindowAttributes(info.info.x11.display, info.info.x11.window, &attributes);
}
