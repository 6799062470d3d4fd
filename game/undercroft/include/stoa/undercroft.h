// Undercroft, the roguelike, with --seed and --floor. It needs stoa_doom_module.
#pragma once

#include <stoa/app.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

stoa_module stoa_undercroft_module(void);

STOA_END_DECLS
