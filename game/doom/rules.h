#pragma once

#include <stoa/session.h>

bool doom_add_systems(stoa_session *game, stoa_error *err);
