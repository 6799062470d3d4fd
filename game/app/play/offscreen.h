// Play with no display, for timing its frames. It has the default settings, and no sound or
// history.
#pragma once

#include "session.h"

// On failure, fills err and returns NULL.
stoa_play *offscreen_open(const options *given, picture_size size, stoa_error *err);

// It then owns the session, even if this fails, and closes the one before.
bool offscreen_show(stoa_play *state, stoa_session *game, stoa_error *err);

// Takes NULL too.
void offscreen_close(stoa_play *state);
