#include "fixture.h"

#include <stoa/private/sound_files.h>

#include <string.h>

static uint32_t length_of(const char *name) {
    stoa_sound_file sound;
    cr_assert(stoa_sound_file_read(opened.packs, name, arena, &sound, &err), "%s", err.message);
    return sound.sample_count;
}

static sample silence(int samples) {
    sample lump = {.arena = arena};
    sample_put(&lump, "hhi", 3, 11025, samples + 32);
    for (int i = 0; i < samples + 32; i++) sample_put(&lump, "b", 128);
    return lump;
}

FORMATS_TEST(sounds, a_name_finds_a_lump_or_a_file_and_later_packs_win) {
    add_file("a.wad",
             sample_wad(arena, SAMPLE_FILES({"DSPISTOL", silence(1)}, {"DSSAW", silence(2)},
                                            {"PISTOL", sample_patch(arena, 2, 2)})));
    cr_expect(length_of("pistol") == 1 && length_of("dsPistol") == 1);
    add_file("b.pk3", sample_zip(arena, SAMPLE_FILES({"Sounds/guns/Pistol.lmp", silence(3)},
                                                     {"sounds/dssaw.lmp", silence(4)})));
    cr_expect(length_of("pistol") == 3 && length_of("saw") == 4 && length_of("DSSAW") == 4);
    cr_expect_eq(length_of("sounds/guns/pistol.lmp"), 3);
    cr_expect(!stoa_sound_file_read(opened.packs, "none", arena, &(stoa_sound_file){0}, &err));
    cr_expect_eq(err.code, STOA_ERR_NOT_FOUND);
}

FORMATS_TEST(sounds, a_broken_lump_is_named) {
    sample cut = silence(100), score = SAMPLE_MUS(arena, 0x10, 0xc5);
    cut.size--;
    add_file("a.wad", sample_wad(arena, SAMPLE_FILES({"DSCUT", cut}, {"D_CUT", score})));
    cr_expect(!stoa_sound_file_read(opened.packs, "cut", arena, &(stoa_sound_file){0}, &err));
    cr_expect(strstr(err.message, "a.wad: DSCUT: declares 132 samples"), "%s", err.message);
    cr_expect(!stoa_music_file_read(opened.packs, "cut", arena, &(stoa_pack_file){0}, &err));
    cr_expect(strstr(err.message, "a.wad: D_CUT: ends in the middle"), "%s", err.message);
}

FORMATS_TEST(sounds, mus_becomes_the_same_midi) {
    // clang-format off
    sample score = SAMPLE_MUS(arena,
        0x40, 0, 19,          // An instrument.
        0x49, 3, 200,         // Too high a volume, on the channel of MIDI's drums.
        0x9f, 0xa3, 90, 0x81, 0x0c, // A drum with its volume, and a second's delay.
        0x1f, 36,             // The volume holds.
        0xd0, 3,              // A measure's end carries a delay too.
        0x20, 0xc1,           // A bend.
        0x30, 11,             // All notes off.
        0x8f, 35, 7,
        0x60, 0x10, 60);      // Nothing counts after the end.
    const uint8_t midi[] = {
        'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, 0, 0, 1, 0, 70, 'M', 'T', 'r', 'k', 0, 0, 0, 32,
        0, 0xc0, 19,
        0, 0xba, 7, 127,
        0, 0x99, 35, 90,
        0x81, 0x0c, 0x99, 36, 90,
        3, 0xe0, 0x40, 0x60,
        0, 0xb0, 123, 0,
        0, 0x89, 35, 0,
        7, 0xff, 0x2f, 0};
    // clang-format on
    add_file("a.wad", sample_wad(arena, SAMPLE_FILES({"D_SONG", score})));
    stoa_pack_file music;
    cr_assert(stoa_music_file_read(opened.packs, "song", arena, &music, &err), "%s", err.message);
    cr_assert_eq(music.size, sizeof midi);
    cr_expect_arr_eq(music.data, midi, sizeof midi);
}
