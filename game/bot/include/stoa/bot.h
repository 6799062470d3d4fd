// The bot, which plays for `--input bot` and behind the title. It needs stoa_doom_module.
#pragma once

#include <stoa/app.h>

stoa_module stoa_bot_module(void);
