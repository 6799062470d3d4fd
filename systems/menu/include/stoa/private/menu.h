// The menu's lettering, for the title's pages.
#pragma once

#include <stoa/menu.h>

// A title in the menu's lettering, over an ornament. `at` is the middle of its top. Returns the y
// just below.
float stoa_menu_draw_title(stoa_draw_list *list, stoa_vec2 at, float size, const char *title);
