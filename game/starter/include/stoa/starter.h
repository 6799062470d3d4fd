// The command `new`, which writes the project of a new game.
#pragma once

#include <stoa/app.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

stoa_module stoa_starter_module(void);

STOA_END_DECLS
