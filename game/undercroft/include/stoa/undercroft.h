// Undercroft, the roguelike, with --seed and --floor. It needs stoa_doom_module.
#pragma once

#include <stoa/app.h>

stoa_module stoa_undercroft_module(void);
