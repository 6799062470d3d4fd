// Small files of the formats that Stoa reads, written from their specifications.
#pragma once

#include <stoa/arena.h>

#include <stdbool.h>
#include <stdint.h>

// Bytes that grow in an arena. Start one as {&arena}.
typedef struct sample {
    stoa_arena *arena;
    uint8_t *data;
    size_t size, capacity;
} sample;

// Appends one little-endian field for each letter: b, h and i take an int and write 1, 2 and 4
// bytes; n and N take a name and pad it to 8 and 12.
void sample_put(sample *to, const char *fields, ...);
void sample_append(sample *to, const void *bytes, size_t size);
__attribute__((format(printf, 2, 3))) sample sample_text(stoa_arena *arena, const char *format,
                                                         ...);

typedef struct sample_file {
    const char *name;
    sample contents;
} sample_file;

// A list of files that ends with a NULL name.
#define SAMPLE_FILES(...) ((const sample_file[]){__VA_ARGS__, {0}})

sample sample_wad(stoa_arena *arena, const sample_file *lumps);
sample sample_zip(stoa_arena *arena, const sample_file *files); // Stored, not compressed.
sample sample_grp(stoa_arena *arena, const sample_file *files);

// Colour i is (i, 255 - i, i / 2), or in Build's 6 bits (i / 4, 63 - i / 4, i / 8).
sample sample_palette(stoa_arena *arena, bool build);

// The index of texel (x, y) in a sample patch or tile. Never 255.
int sample_texel(int x, int y);

// A Doom patch with its origin at (3, 5). Past row 254 its posts have relative offsets.
sample sample_patch(stoa_arena *arena, int width, int height);

// Build tiles 20 (16x32) and 22 (8x8).
sample sample_tiles(stoa_arena *arena);

// Every sample map is two rooms, each 128 square: sector 0 from (0, 0) with its floor at 0, and
// sector 1 east of it with its floor at 16. Both ceilings are at 128. Line 0 joins them and faces
// west; lines 1 to 3 go clockwise round the west room from the south, and 4 to 6 round the east one
// from the north. Thing 0 is the start, at (32, 64), and thing 1 a monster at (192, 64).
typedef struct sample_map {
    sample things, lines, sides, vertices, sectors;
    bool hexen;
} sample_map;

// The special is on line 0, with a tag or first argument of 1, which is sector 1's tag.
sample_map sample_binary_map(stoa_arena *arena, bool hexen, int line_special, int sector_special);
sample sample_map_wad(stoa_arena *arena, const char *marker, sample_map map);

// Text to add to the blocks of the UDMF sample. A key given twice takes the later value.
typedef struct sample_udmf {
    const char *name_space; // NULL means zdoom.
    const char *lines[7], *sides[8], *sectors[2], *start;
    const char *more; // At the end, outside any block.
} sample_udmf;

sample sample_textmap(stoa_arena *arena, const sample_udmf *extra);
sample sample_udmf_wad(stoa_arena *arena, const sample_udmf *extra);

// Sector 1 has a slope, of 4096 for 45 degrees, about the opening. Walls are tile 20, and floors
// and the one sprite tile 22. With `overlap`, a third sector lies 256 above the west room, and the
// start is in it.
sample sample_build_map(stoa_arena *arena, int slope, bool overlap);

// A sine wave at half of full scale, as a DMX lump at 11,025 samples a second or a WAV at 22,050.
sample sample_dmx(stoa_arena *arena, double hertz, double seconds);
sample sample_wav(stoa_arena *arena, double hertz, double seconds);

// The events after a MUS header.
sample sample_mus(stoa_arena *arena, const void *score, size_t size);
#define SAMPLE_MUS(arena, ...)                                                                     \
    sample_mus(arena, (const uint8_t[]){__VA_ARGS__}, sizeof(const uint8_t[]){__VA_ARGS__})
