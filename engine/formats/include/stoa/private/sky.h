// What the readers of skies share with the view.
#pragma once

// Of a map's `more_skies`, in a YAML level or the Doom formats.
#define STOA__MAX_MORE_SKIES 255

// The map units by which the offset of a sky's line must grow to turn the sky by one.
#define STOA__SKY_LINE_UNITS 64
