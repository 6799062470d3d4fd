#include "fixture.h"

#include <stoa/file.h>
#include <stoa/private/packs.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TEXT(words) sample_text(arena, "%s", words)

static sample plain_map(const char *marker) {
    return sample_map_wad(arena, marker, sample_binary_map(arena, false, 0, 0));
}

static const char *contents_of(const char *path) {
    stoa_pack_file file;
    return stoa_packs_read(opened.packs, path, arena, &file, &err) ? file.data : "(nothing)";
}

static void add_folder(const char *name) {
    cr_assert(stoa_packs_add(opened.packs, test_scratch_path(&folder, name), &err), "%s",
              err.message);
}

FORMATS_TEST(packs, a_map_is_found_by_its_lumps_whatever_its_marker) {
    const char *const markers[] = {"VGPDM02", "MAP01 L", "e1m1"};
    for (uint32_t i = 0; i < 3; i++) {
        cr_expect_str_eq(open_map("a.wad", plain_map(markers[i]))->name, markers[i]);
        cr_expect_eq(stoa_packs_map_count(opened.packs), i + 1);
    }
    add_file("b.wad", sample_wad(arena, SAMPLE_FILES({.name = "MAP02"}, {"README", TEXT("x")})));
    cr_expect_eq(stoa_packs_map_count(opened.packs), 3);
}

FORMATS_TEST(packs, letter_case_matters_in_no_kind_of_pack) {
    add_file("a.zip", sample_zip(arena, SAMPLE_FILES({"physics.WAD", plain_map("map07")},
                                                     {"Actors\\Imp.YAML", TEXT("zip")})));
    add_file("b.wad", sample_wad(arena, SAMPLE_FILES({"endoom", TEXT("lump")})));
    add_file("c.grp", sample_grp(arena, SAMPLE_FILES({"GAME.CON", TEXT("grp")})));
    write_file("d/MAPS/Attic.Wad", plain_map("MAP01"));
    add_folder("d");
    cr_expect_str_eq(contents_of("actors/imp.yaml"), "zip");
    cr_expect_str_eq(contents_of("ENDOOM"), "lump");
    cr_expect_str_eq(contents_of("game.con"), "grp");
    uint32_t index;
    cr_expect(stoa_packs_find_map(opened.packs, "MAP07", &index, NULL) && index == 0);
    cr_expect(stoa_packs_find_map(opened.packs, "attic", &index, NULL) && index == 1);
}

FORMATS_TEST(packs, later_packs_win_and_a_listing_names_each_path_once) {
    const stoa_pack_file files[] = {
        {"actors/b.yaml", "old", 3}, {"actors/a.yaml", "a", 1}, {"actors2/c.yaml", "c", 1}};
    cr_assert(stoa_packs_add_memory(opened.packs, "memory", files, 3, NULL));
    write_file("top/actors/B.yaml", TEXT("new"));
    add_folder("top");
    cr_expect_str_eq(contents_of("./actors/x/../b.yaml"), "new");
    const char **paths;
    size_t count;
    cr_assert(stoa_packs_list(opened.packs, "actors", arena, &paths, &count, NULL));
    cr_assert_eq(count, 2);
    cr_expect_str_eq(paths[0], "actors/a.yaml");
    cr_expect_str_eq(paths[1], "actors/B.yaml");
}

FORMATS_TEST(packs, an_unknown_map_lists_those_that_there_are) {
    add_file("a.wad", plain_map("MAP01"));
    add_file("b.wad", plain_map("E1M1"));
    add_file("c.wad", plain_map("MAP01"));
    uint32_t index;
    cr_expect(stoa_packs_find_map(opened.packs, "map01", &index, NULL) && index == 2);
    cr_expect(!stoa_packs_find_map(opened.packs, "MAP99", &index, &err));
    cr_expect_str_eq(err.message, "there is no map called MAP99; the maps are MAP01, E1M1");
}

FORMATS_TEST(packs, a_zipped_folder_is_looked_into_unless_its_name_has_a_meaning) {
    add_file("a.pk3",
             sample_zip(arena, SAMPLE_FILES({.name = "MyMod/"}, {"MyMod/a.txt", TEXT("a")},
                                            {"__MACOSX/MyMod/._a.txt", TEXT("fork")},
                                            {".DS_Store", TEXT("view")},
                                            {"MyMod/maps/MAP03.wad", plain_map("MAP01")})));
    cr_expect_str_eq(contents_of("a.txt"), "a");
    cr_expect_str_eq(last_map()->name, "MAP03");
    add_file("b.pk3", sample_zip(arena, SAMPLE_FILES({"textures/b.png", TEXT("b")})));
    cr_expect_str_eq(contents_of("textures/b.png"), "b");
}

FORMATS_TEST(packs, no_path_leads_outside) {
    const char *outside = write_file("outside.txt", TEXT("Texture LEAKED, 1, 1"));
    write_file("pack/TEXTURES.txt", TEXT("#include \"../outside.txt\""));
    cr_assert_eq(symlink(outside, test_scratch_path(&folder, "pack/link.txt")), 0);
    cr_assert_eq(symlink("..", test_scratch_path(&folder, "pack/up")), 0);
    add_folder("pack");
    add_file("a.zip",
             sample_zip(arena, SAMPLE_FILES({"../evil.txt", TEXT("a")}, {"b.txt", TEXT("b")})));
    const char *const paths[] = {outside,           "../outside.txt", "a/../../outside.txt",
                                 "..\\outside.txt", "link.txt",       "up/outside.txt",
                                 "../evil.txt",     "../b.txt"};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++)
        cr_expect_str_eq(contents_of(paths[i]), "(nothing)", "%s", paths[i]);
    cr_expect_null(stoa_art_texture(library(), (stoa_texture_name){"LEAKED", false}, NULL));
    cr_expect_str_eq(contents_of("b.txt"), "b");
}

FORMATS_TEST(packs, a_truncated_pack_is_refused_and_leaves_the_stack_as_it_was) {
    const sample_file *map = SAMPLE_FILES({"A.WAD", plain_map("MAP01")});
    const sample_file *packs =
        SAMPLE_FILES({"a.wad", map->contents}, {"a.pk3", sample_zip(arena, map)},
                     {"a.grp", sample_grp(arena, map)});
    for (; packs->name; packs++) {
        for (sample cut = packs->contents; cut.size > 0;) {
            cut.size -= cut.size > 40 ? 23 : 1;
            cr_expect(!stoa_packs_add(opened.packs, write_file(packs->name, cut), &err));
            cr_expect(err.code == STOA_ERR_BAD_DATA && strstr(err.message, packs->name));
        }
    }
    cr_expect_eq(stoa_packs_count(opened.packs) + stoa_packs_map_count(opened.packs), 0);
}

FORMATS_TEST(packs, damage_is_named) {
    sample wad = plain_map("MAP01");
    wad.data[wad.size - 10] = 1; // The last lump grows by 65,536 bytes.
    expect_refused("long.wad", wad, STOA_ERR_BAD_DATA, "lump 5 (SECTORS) runs past the end");
    expect_refused("page.wad", TEXT("<html>"), STOA_ERR_BAD_DATA, "not a WAD");
    expect_refused("seven.pk3", TEXT("7z\xbc\xaf"), STOA_ERR_UNSUPPORTED, "7z");
    sample zip = sample_zip(arena, SAMPLE_FILES({"a.wad", plain_map("MAP01")}));
    zip.data[100] ^= 1;
    expect_refused("crc.pk3", zip, STOA_ERR_BAD_DATA, "a.wad: is damaged");
    cr_expect(!stoa_packs_add(opened.packs, test_scratch_path(&folder, "absent.wad"), &err));
    cr_expect(err.code == STOA_ERR_NOT_FOUND && strstr(err.message, "absent.wad"));
}

static sample zip_that_declares(uint32_t size) {
    sample zip = sample_zip(arena, SAMPLE_FILES({"a.wad", plain_map("MAP01")}));
    uint8_t *row = memmem(zip.data, zip.size, "PK\1\2", 4);
    for (int i = 0; i < 4; i++) row[24 + i] = (uint8_t)(size >> 8 * i);
    return zip;
}

FORMATS_TEST(packs, limits_are_kept) {
    expect_refused("big.pk3", zip_that_declares(257 << 20), STOA_ERR_LIMIT, "more than 256 MB");
    expect_refused("liar.pk3", zip_that_declares(20), STOA_ERR_BAD_DATA, "is damaged");

    sample many = sample_text(arena, "PWAD");
    sample_put(&many, "ii", 250001, 12);
    for (int i = 0; i < 250001; i++) sample_put(&many, "iin", 0, 0, "A");
    expect_refused("many.wad", many, STOA_ERR_LIMIT, "more than 250000");

    const char *path = "a.txt";
    for (int depth = 0; depth < 34; depth++) path = stoa_arena_print(arena, "d/%s", path);
    write_file(path, TEXT("deep"));
    cr_expect(!stoa_packs_add(opened.packs, test_scratch_path(&folder, "d"), &err));
    cr_expect_eq(err.code, STOA_ERR_LIMIT);
}

FORMATS_TEST(packs, a_base_pack_is_found_by_name) {
    write_file("second/MINE.WAD", plain_map("MAP01"));
    const char *notes = write_file("notes.txt", TEXT("words"));
    cr_expect(!stoa_packs_add_base(opened.packs, "mine.wad", &err) &&
              err.code == STOA_ERR_NOT_FOUND);
    setenv("DOOMWADPATH", stoa_arena_print(arena, "%s::%s/second", folder.folder, folder.folder),
           1);
    cr_expect(stoa_packs_add_base(opened.packs, "mine.wad", NULL));
    cr_expect(stoa_packs_add_base(opened.packs, "mine", NULL));
    cr_expect(!stoa_packs_add_base(opened.packs, notes, &err) && err.code == STOA_ERR_BAD_DATA);
}

FORMATS_TEST(packs, saving_or_adding_a_file_changes_the_stamp_and_the_fingerprint) {
    write_file("pack/textures/a.png", TEXT("one"));
    add_folder("pack");
    uint64_t stamp = stoa_packs_disk_stamp(opened.packs), before, after;
    cr_assert(stoa_packs_fingerprint(opened.packs, &before, NULL));
    write_file("pack/textures/.a.png.swp", TEXT("an editor's own"));
    cr_expect_eq(stoa_packs_disk_stamp(opened.packs), stamp);
    write_file("pack/textures/a.png", TEXT("two"));
    cr_expect_neq(stoa_packs_disk_stamp(opened.packs), stamp);
    cr_expect(stoa_packs_fingerprint(opened.packs, &after, NULL) && after != before);
    stamp = stoa_packs_disk_stamp(opened.packs);
    write_file("pack/flats/b.png", TEXT("new"));
    cr_expect_neq(stoa_packs_disk_stamp(opened.packs), stamp);
}

FORMATS_TEST(packs, an_edit_before_the_first_look_is_still_seen) {
    write_file("pack/textures/a.png", TEXT("one"));
    add_folder("pack");
    uint64_t opening = stoa_packs_opening_stamp(opened.packs);
    cr_expect_eq(stoa_packs_disk_stamp(opened.packs), opening);
    write_file("pack/textures/a.png", TEXT("three"));
    cr_expect_eq(stoa_packs_opening_stamp(opened.packs), opening);
    cr_expect_neq(stoa_packs_disk_stamp(opened.packs), opening);
}
