#pragma once

#include <stoa/widgets.h>

// A box of the picture's shape, with the same middle. fminf makes it fit, and fmaxf cover.
stoa_ui stoa__scale_picture(stoa_ui ui, const stoa_texture *picture, float (*choose)(float, float));
