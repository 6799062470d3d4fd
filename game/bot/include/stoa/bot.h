// The bot, which plays for `--input bot` and behind the title. It needs stoa_doom_module.
#pragma once

#include <stoa/app.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

stoa_module stoa_bot_module(void);

STOA_END_DECLS
