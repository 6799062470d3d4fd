#pragma once

#include "bytes.h"

#include <stoa/arena.h>
#include <stoa/error.h>

bool stoa__is_mus(byte_span bytes);

// Writes a MIDI file of one track into the arena. The message does not name the lump.
bool stoa__mus_to_midi(byte_span mus, stoa_arena *arena, byte_span *midi, stoa_error *err);
