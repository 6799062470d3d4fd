// Starting sounds. The system declares that it writes stoa_sound.
#pragma once

#include <stoa/components/sound.h>
#include <stoa/entities.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

// Emits `sound` under that name. A NULL or empty name does nothing.
//
//     stoa_sound_play(tick, "doropn", (stoa_sound){.source = door, .at = middle});
void stoa_sound_play(stoa_tick *tick, const char *name, stoa_sound sound);

// From where the entity is now, which the system declares by reading stoa_position.
void stoa_sound_play_from(stoa_tick *tick, const char *name, stoa_entity source);

STOA_END_DECLS
