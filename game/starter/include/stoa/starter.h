// The command `new`, which writes the project of a new game.
#pragma once

#include <stoa/app.h>

stoa_module stoa_starter_module(void);
