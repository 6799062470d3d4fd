#include "window.h"
#include "x11_loss.h"

#include <stoa/clock.h>

#include <stdlib.h>
#include <string.h>

#define DEFAULT_DEAD_ZONE 0.2f

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    DEFAULT_REFRESH_RATE = 60,
};

void stoa__window_measure(stoa__window *window) {
    int points_across, points_down, width, height, scale = window->pixel_scale;
    SDL_GetWindowSize(window->handle, &points_across, &points_down);
    SDL_GL_GetDrawableSize(window->handle, &width, &height);
    window->drawable = stoa__extent_of(width, height);
    window->display.frame_size =
        stoa__extent_of((width + scale - 1) / scale, (height + scale - 1) / scale);
    window->frame_per_point = (stoa_vec2){(float)width / (float)(points_across * scale),
                                          (float)height / (float)(points_down * scale)};

    SDL_DisplayMode mode;
    bool known = !SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) &&
                 mode.refresh_rate > 0;
    uint64_t period = STOA_SECOND / (uint64_t)(known ? mode.refresh_rate : DEFAULT_REFRESH_RATE);
    // With vsync the swap sets the pace, unless the window is hidden and it returns at once.
    window->display.frame_period = window->vsync ? period / 2 : period;
}

// A frame of the size that we asked for keeps its pixels equal, and may overhang the window.
static stoa__viewport viewport_for(const stoa__window *window, const stoa_frame *frame) {
    stoa__extent drawable = window->drawable, asked = window->display.frame_size;
    if (frame->width != asked.width || frame->height != asked.height)
        return (stoa__viewport){0, 0, drawable.width, drawable.height};
    int width = asked.width * window->pixel_scale, height = asked.height * window->pixel_scale;
    return (stoa__viewport){0, drawable.height - height, width, height};
}

static bool show(stoa_display *display, const stoa_frame *frame, stoa_error *err) {
    stoa__window *window = (stoa__window *)display;
    if (SDL_GL_MakeCurrent(window->handle, window->context)) {
        stoa_fail(err, STOA_ERR_IO, "cannot draw in the window: %s", SDL_GetError());
        stoa__x11_probe(window->handle);
        return false;
    }
    bool drawn = stoa__presenter_draw(&window->presenter, frame, viewport_for(window, frame), err);
    if (drawn) SDL_GL_SwapWindow(window->handle);
    SDL_GL_MakeCurrent(window->handle, NULL);
    return drawn;
}

static void toggle_full_screen(stoa_display *display) {
    stoa__window *window = (stoa__window *)display;
    bool full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    stoa__window_measure(window);
}

static void set_pixel_scale(stoa_display *display, uint32_t scale) {
    stoa__window *window = (stoa__window *)display;
    window->pixel_scale = (int)SDL_clamp(scale, 1, STOA_FRAME_MAX_SIZE);
    stoa__window_measure(window);
}

static void close_window(stoa_display *display) {
    stoa__window *window = (stoa__window *)display;
    stoa__x11_probe(window->handle);
    stoa__x11_unwatch();
    if (display->is_gone) { // SDL would wait for ever to hear that the window has closed.
        free(window);
        return;
    }
    if (window->context) SDL_GL_DeleteContext(window->context);
    if (window->handle) SDL_DestroyWindow(window->handle);
    stoa__gamepads_close(&window->gamepads);
    SDL_QuitSubSystem(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER);
    if (!SDL_WasInit(0)) SDL_Quit(); // Unless the mixer is still open.
    free(window);
}

static const stoa__device window_device = {
    .pump = stoa__window_pump,
    .show = show,
    .close = close_window,
    .capture_pointer = stoa__window_capture_pointer,
    .accept_text = stoa__window_accept_text,
    .toggle_full_screen = toggle_full_screen,
    .set_pixel_scale = set_pixel_scale,
};

static bool start_video(stoa_error *err) {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO))
        return stoa_fail(err, STOA_ERR_UNSUPPORTED, "no display: %s", SDL_GetError());
    // With no screen to be had, SDL falls back to drivers that draw where nobody can see.
    const char *driver = SDL_GetCurrentVideoDriver();
    bool invisible = !strcmp(driver, "offscreen") || !strcmp(driver, "dummy");
    if (invisible && !SDL_GetHint(SDL_HINT_VIDEODRIVER))
        return stoa_fail(err, STOA_ERR_UNSUPPORTED,
                         "no display: neither DISPLAY nor WAYLAND_DISPLAY leads to a screen");
    // Otherwise a Nintendo pad reports its buttons by their letters, and not by their places.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // If it fails, there are just no gamepads.
    return true;
}

static SDL_Point starting_size(const stoa_window_desc *desc) {
    if (desc->width && desc->height) return (SDL_Point){(int)desc->width, (int)desc->height};
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room)) return (SDL_Point){DEFAULT_WIDTH, DEFAULT_HEIGHT};
    return (SDL_Point){SDL_min(DEFAULT_WIDTH, room.w), SDL_min(DEFAULT_HEIGHT, room.h)};
}

static bool create_window(stoa__window *window, const stoa_window_desc *desc, stoa_error *err) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    uint32_t flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                     (desc->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Point size = starting_size(desc);
    window->handle = SDL_CreateWindow(desc->title ? desc->title : "Stoa", SDL_WINDOWPOS_CENTERED,
                                      SDL_WINDOWPOS_CENTERED, size.x, size.y, flags);
    if (window->handle) window->context = SDL_GL_CreateContext(window->handle);
    if (!window->context)
        return stoa_fail(err, STOA_ERR_UNSUPPORTED, "cannot open a window with OpenGL 3.3: %s",
                         SDL_GetError());
    if (!stoa__presenter_start(err)) return false;
    window->vsync = !SDL_GL_SetSwapInterval(1);
    SDL_GL_MakeCurrent(window->handle, NULL);
    stoa__window_measure(window);
    stoa__x11_watch(window->handle, &window->display.is_gone);
    return true;
}

stoa_display *stoa_window_open(const stoa_window_desc *desc, stoa_error *err) {
    static const stoa_window_desc defaults = {0};
    if (!desc) desc = &defaults;
    if (SDL_max(SDL_max(desc->width, desc->height), desc->pixel_scale) > STOA_FRAME_MAX_SIZE) {
        stoa_fail(err, STOA_ERR_LIMIT, "a window's sides and pixel scale must be at most %d",
                  STOA_FRAME_MAX_SIZE);
        return NULL;
    }
    stoa__window *window = calloc(1, sizeof *window);
    if (!window) {
        stoa_fail_memory(err);
        return NULL;
    }
    window->display.device = &window_device;
    window->display.dead_zone = DEFAULT_DEAD_ZONE;
    window->pixel_scale = desc->pixel_scale ? (int)desc->pixel_scale : 1;
    if (start_video(err) && create_window(window, desc, err)) return &window->display;
    close_window(&window->display);
    return NULL;
}
