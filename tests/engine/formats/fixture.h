// Each test gets a folder of its own and an empty stack of packs.
#pragma once

#include "maps.h"
#include "samples.h"
#include "scratch.h"

#include <stoa/frame.h>
#include <stoa/scene.h>

extern test_scratch folder;
extern stoa_arena *arena; // The folder's.
extern test_map opened;
extern stoa_error err;

void set_up(void);
void tear_down(void);

#define FORMATS_TEST(suite, name) Test(suite, name, .init = set_up, .fini = tear_down)

#define SHARED TEST_SOURCE_DIR "/../shared"

// Returns the path.
const char *write_file(const char *name, sample contents);

// Writes a file and puts it on the stack.
void add_file(const char *name, sample contents);

// Makes the art library afresh, for the stack as it now is.
stoa_art *library(void);

// Both load the last map of the stack, with its art.
stoa_map *last_map(void);
stoa_map *open_map(const char *name, sample contents);
#define open_udmf(...) open_map("map.wad", sample_udmf_wad(arena, &(sample_udmf){__VA_ARGS__}))

// Expects the file, or else its last map, to be refused with a message that names it and the cause.
void expect_refused(const char *name, sample contents, stoa_status code, const char *cause);

// How many of the notes hold the text.
uint32_t notes_with(const stoa_map_notes *notes, const char *text);

const char *texture_name(const stoa_map *map, uint32_t number);
stoa_pixel texel_at(const stoa_texture *texture, uint32_t u, uint32_t v);
// Of sample_palette, for Doom.
stoa_pixel sample_color(int index);

// Draws a small picture of a map with its lights and decorations. Release it afterwards.
stoa_frame picture_of(const test_map *shown, stoa_scene_camera camera);
stoa_scene_camera camera_at(const stoa_thing *thing, float yaw);
// The share of pixels that differ by more than `tolerance` in a channel. Releases both.
double share_differing(stoa_frame one, stoa_frame other, int tolerance);
