// Making a level from lines, clean and dirty.
#include "soundness.h"

#include <criterion/criterion.h>

#include <math.h>
#include <string.h>

enum {
    WEST,
    EAST,
    SPARE
};

// Two rooms, 128 square, side by side. Tests damage them.
typedef struct rooms {
    stoa_sector sectors[3];
    stoa_line_desc lines[16];
    uint32_t line_count;
} rooms;

enum {
    WEST_END,
    WEST_NORTH,
    EAST_NORTH,
    EAST_END,
    EAST_SOUTH,
    WEST_SOUTH,
    BETWEEN
};

static void add_line(rooms *rooms, stoa_vec2 start, stoa_vec2 end, uint32_t front, uint32_t back) {
    rooms->lines[rooms->line_count++] = (stoa_line_desc){.start = start,
                                                         .end = end,
                                                         .front.sector = front,
                                                         .back.sector = back,
                                                         .two_sided = back != STOA_NONE};
}

static rooms two_rooms(void) {
    rooms rooms = {0};
    const stoa_vec2 corners[] = {{0, 0}, {0, 128}, {128, 128}, {256, 128}, {256, 0}, {128, 0}};
    for (int i = 0; i < 6; i++)
        add_line(&rooms, corners[i], corners[(i + 1) % 6], i >= 2 && i < 5 ? EAST : WEST,
                 STOA_NONE);
    add_line(&rooms, corners[2], corners[5], WEST, EAST);
    return rooms;
}

// An island in the west room, whose fronts face out.
static void add_island(rooms *rooms, uint32_t outside, uint32_t inside) {
    const stoa_vec2 corners[] = {{32, 32}, {96, 32}, {96, 96}, {32, 96}};
    for (int i = 0; i < 4; i++) add_line(rooms, corners[i], corners[(i + 1) % 4], outside, inside);
}

static void remove_line(rooms *rooms, uint32_t line) {
    rooms->lines[line] = rooms->lines[--rooms->line_count];
}

static stoa_level *try_create(const rooms *rooms, stoa_error *err) {
    return stoa_level_create(&(stoa_level_desc){.sectors = rooms->sectors,
                                                .sector_count = 3,
                                                .lines = rooms->lines,
                                                .line_count = rooms->line_count,
                                                .textures = NULL,
                                                .texture_count = 0},
                             err);
}

// Expects the two rooms to be whole and joined, with so many walls, of which so many are new.
static void expect_rooms(const rooms *rooms, uint32_t west_walls, uint32_t mended) {
    stoa_level *level = try_create(rooms, NULL);
    cr_assert_not_null(level);
    expect_sound_walls(level);
    cr_expect_eq(count_leaks(level, &(test_random){1}, 500), 0);
    cr_expect_eq(stoa_level_sectors(level)[WEST].wall_count, west_walls);
    cr_expect_eq(stoa_level_sectors(level)[EAST].wall_count, 4);
    uint32_t found = 0;
    for (uint32_t i = 0; i < stoa_level_wall_count(level); i++)
        found += (stoa_level_walls(level)[i].flags & STOA_WALL_MENDED) != 0;
    cr_expect_eq(found, mended);
    stoa_place end = stoa_follow(stoa_level_at_rest(level), (stoa_place){{8, 8, 0}, WEST},
                                 (stoa_vec3){200, 8, 0}, NULL);
    cr_expect(end.sector == EAST && end.position.x == 200);
    stoa_level_destroy(level);
}

Test(level, a_clean_map_is_left_as_it_is) {
    rooms rooms = two_rooms();
    expect_rooms(&rooms, 4, 0);
}

Test(level, a_line_of_no_length_is_dropped) {
    rooms rooms = two_rooms();
    add_line(&rooms, (stoa_vec2){0, 0}, (stoa_vec2){-0.0f, 0}, WEST, STOA_NONE);
    expect_rooms(&rooms, 4, 0);
}

Test(level, a_missing_wall_is_put_back) {
    rooms rooms = two_rooms();
    remove_line(&rooms, WEST_END);
    expect_rooms(&rooms, 4, 1);
}

Test(level, a_missing_opening_is_put_back_as_an_opening) {
    rooms rooms = two_rooms();
    remove_line(&rooms, BETWEEN);
    rooms.lines[WEST_END].end.y = 127; // A gap, so that the two are not taken for one room.
    expect_rooms(&rooms, 5, 3);
}

Test(level, corners_that_just_miss_are_joined) {
    rooms rooms = two_rooms();
    rooms.lines[WEST_END].end.y = 127;
    expect_rooms(&rooms, 5, 1);
}

Test(level, a_side_that_names_the_wrong_sector_is_renamed) {
    for (uint32_t wrong = EAST; wrong <= SPARE; wrong++)
        for (int i = 0; i < 3; i++) {
            rooms rooms = two_rooms();
            rooms.lines[(int[]){WEST_END, WEST_NORTH, BETWEEN}[i]].front.sector = wrong;
            expect_rooms(&rooms, 4, 0);
        }
}

Test(level, a_lone_one_sided_line_gains_a_back) {
    rooms rooms = two_rooms();
    add_line(&rooms, (stoa_vec2){32, 64}, (stoa_vec2){96, 64}, WEST, STOA_NONE);
    expect_rooms(&rooms, 6, 1);
}

Test(level, a_self_referencing_sector_joins_the_room_around_it) {
    rooms rooms = two_rooms();
    add_island(&rooms, SPARE, SPARE);
    expect_rooms(&rooms, 12, 0);
}

Test(level, a_pillar_that_names_another_room_joins_its_own) {
    rooms rooms = two_rooms();
    add_island(&rooms, EAST, STOA_NONE);
    expect_rooms(&rooms, 8, 0);
}

Test(level, any_damage_leaves_closed_loops) {
    test_random random = {2};
    for (int round = 0; round < 3000; round++) {
        rooms rooms = two_rooms();
        add_island(&rooms, WEST, SPARE);
        for (int i = 0; i < 4; i++) {
            uint32_t at = test_below(&random, rooms.line_count), value = test_below(&random, 3);
            switch (test_below(&random, 5)) {
            case 0: remove_line(&rooms, at); break;
            case 1: rooms.lines[at].front.sector = value; break;
            case 2: rooms.lines[at].end.x = 128 * (float)value; break;
            case 3: rooms.lines[rooms.line_count++] = rooms.lines[at]; break;
            default: rooms.lines[at].two_sided ^= true, rooms.lines[at].back.sector = value;
            }
        }
        stoa_level *level = try_create(&rooms, NULL);
        cr_assert_not_null(level);
        expect_sound_walls(level);
        stoa_level_destroy(level);
    }
}

static void expect_refusal(const rooms *rooms, const char *words) {
    stoa_error err;
    cr_assert_null(try_create(rooms, &err));
    cr_expect_not_null(strstr(err.message, words), "%s", err.message);
}

Test(level, a_refusal_names_the_place) {
    rooms bad = two_rooms();
    bad.lines[BETWEEN].back.sector = 3;
    expect_refusal(&bad, "line 6: back: names sector 3, but the level has 3");
    bad = two_rooms();
    bad.lines[2].start.x = NAN;
    expect_refusal(&bad, "line 2: is not within");
    bad = two_rooms();
    bad.sectors[1].ceiling.texture = 1;
    expect_refusal(&bad, "sector 1: ceiling: uses texture 1");
    bad = two_rooms();
    bad.lines[0].portal = true;
    bad.lines[0].portal_line = 7;
    expect_refusal(&bad, "line 0: leads to line 7");
    bad.lines[0].portal_line = EAST_END;
    bad.lines[EAST_END].end.y = 64;
    expect_refusal(&bad, "line 0: is a portal 128 units long");
}

static uint64_t fingerprint_of(const rooms *rooms) {
    stoa_level *level = try_create(rooms, NULL);
    uint64_t fingerprint = stoa_level_fingerprint(level);
    stoa_level_destroy(level);
    return fingerprint;
}

Test(level, the_fingerprint_follows_the_contents_and_not_the_padding) {
    rooms rooms = two_rooms();
    uint64_t plain = fingerprint_of(&rooms);
    ((unsigned char *)&rooms.sectors[0].floor)[offsetof(stoa_plane, sky) + 1] = 7;
    cr_expect_eq(fingerprint_of(&rooms), plain);
    rooms.sectors[1].ceiling.light = 1;
    cr_expect_neq(fingerprint_of(&rooms), plain);
    rooms = two_rooms();
    rooms.lines[3].front.look.lower.offset.y = 1;
    cr_expect_neq(fingerprint_of(&rooms), plain);
}
