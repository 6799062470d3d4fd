// Xlib ends the process when it loses its server or its window, before the game can be saved.
#pragma once

#include <SDL.h>

#include <stdatomic.h>
#include <stdbool.h>

// From now on it sets *is_gone instead. All three do nothing away from X11.
void stoa__x11_watch(SDL_Window *window, atomic_bool *is_gone);
void stoa__x11_unwatch(void);

// Asks the server whether the window is still there, as SDL does not tell.
void stoa__x11_probe(SDL_Window *window);
