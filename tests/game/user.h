// What a user of the program has: a folder, a small pack of their own, and the command line.
#pragma once

#include "program.h"
#include "scratch.h"

#include <criterion/criterion.h>
#include <jansson.h>
#include <stoa/image.h>

// The arguments of one run of the program.
#define STOA(...) TEST_ARGS(STOA_PROGRAM, __VA_ARGS__)

// Runs in a fresh folder, which is also the data folder and holds "pack". Freedoom is hidden.
#define USER_TEST(suite, name) Test(suite, name, .init = user_arrive, .fini = user_leave)

extern test_scratch user_folder;
void user_arrive(void);
void user_leave(void);

// Makes the installed Freedoom visible again, or skips the test.
void user_install_freedoom(void);

// The pack's level "room" is 512 units square, with the player in the middle, facing east. Its
// walls are red in the east, green in the north, and grey. More items start at line 11.
void user_write_room(const char *more_items);

// Writes a plain picture, 8 texels square, into the pack: "textures/east" or "sprites/LAMPA0".
void user_paint(const char *name, stoa_pixel color);

// Makes the pack a base pack with a campaign, "Tale". Its title and its intermission are blue. The
// way out of "room" is to walk north, into the red level "second", after which a story ends it.
// The secret exit of "room" leads to "hidden".
void user_write_campaign(void);

// The path of a game's own save, such as "quick.save", or "" unless just one game has it.
const char *own_save(const char *name);

// Items that keep every system busy.
extern const char lively_items[];

enum {
    RED = 0x0000e0,
    GREEN = 0x00e000,
    BLUE = 0xe00000,
    GREY = 0x909090,
};

// RED, GREEN or BLUE if one channel dominates, however dim it is; otherwise GREY.
stoa_pixel hue_of(stoa_pixel pixel);

// Each of these fails the test unless the program exits with status 0. What they return lasts
// until the test ends.
const char *output_of(const char *const *arguments);
json_t *json_of(const char *const *arguments);
const stoa_image *picture_of(const char *const *arguments); // It must write "shot.png".

// Expects this status, these words on standard error, and nothing on standard output.
void expect_refusal(int status, const char *words, const char *const *arguments);

// The member at a path such as "maps.0.name", which must be there.
json_t *member(json_t *object, const char *path);
double number_at(json_t *object, const char *path);
const char *text_at(json_t *object, const char *path);

size_t pixels_that_differ(const stoa_image *a, const stoa_image *b);
stoa_pixel middle_of(const stoa_image *picture);
