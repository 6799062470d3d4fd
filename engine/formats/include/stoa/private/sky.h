// MBF's transferred skies.
#pragma once

// The map units by which the offset of a sky's line must grow to turn the sky by one.
#define STOA__SKY_LINE_UNITS 64
