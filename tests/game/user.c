#include "user.h"

#include <stoa/file.h>
#include <stoa/packs.h>

#include <ctype.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

test_scratch user_folder;
static json_t *results; // Keeps them until the test ends.

const char lively_items[] =
    "  - {box: [96, 96, 224, 224], floor: 8}\n"
    "  - {at: [160, 160], components: {platform: {low: 0, high: 40, pause: 0.2}}}\n"
    "  - {name: door, box: [-256, -256, -192, -192], edges: {west: {portal: [annex, south]}}}\n"
    "  - {name: annex, box: [1000, 0, 1064, 200], edges: {south: {portal: [door, west]}}}\n"
    "  - at: [-100, 100]\n"
    "    components:\n"
    "      spin: {yaw: 70}\n"
    "      children: [{parent: {offset: [60, 0, 40]}, point_light: {radius: 200}}]\n"
    "  - {at: [-50, -50], height: 60, components: {body: {}, velocity: {linear: [300, 50, 0]}}}\n";

void user_paint(const char *name, stoa_pixel color) {
    stoa_frame frame = {0};
    cr_assert(stoa_frame_resize(&frame, 8, 8, NULL));
    for (uint32_t i = 0; i < 64; i++) frame.pixels[i / 8 * frame.stride + i % 8] = color;
    const char *path = stoa_arena_print(&user_folder.arena, "pack/%s.png", name);
    cr_assert(stoa_frame_write_png(&frame, path, NULL));
    stoa_frame_release(&frame);
}

void user_write_room(const char *more_items) {
    static const char room[] = "version: 1\n"
                               "items:\n"
                               "- walls: grey\n"
                               "  floor_texture: grey\n"
                               "  ceiling_texture: grey\n"
                               "  light: 0.7\n"
                               "  items:\n"
                               "  - box: [-256, -256, 256, 256]\n"
                               "    edges: {east: {texture: east}, north: {texture: north}}\n"
                               "  - start: 1\n";
    test_scratch_text(&user_folder, "pack/levels/room.yaml",
                      stoa_arena_print(&user_folder.arena, "%s%s", room, more_items));
}

void user_write_campaign(void) {
    static const char red_level[] = "items: [{box: [-64, -64, 64, 64], walls: east}, {start: 1}]";
    user_paint("textures/cover", BLUE);
    user_paint("sprites/PLAYA0",
               RED); // Without it, the player is the automaton, who has no weapon.
    user_write_room("  - {box: [-256, 96, 256, 256], edges: {north: {texture: north}},\n"
                    "     trigger: {action: exit, when: crossed}}\n");
    test_scratch_text(&user_folder, "pack/levels/second.yaml", red_level);
    test_scratch_text(&user_folder, "pack/levels/hidden.yaml", red_level);
    test_scratch_text(&user_folder, "pack/campaigns/tale.yaml",
                      "version: 1\n"
                      "title: Tale\n"
                      "title_pictures: [cover]\n"
                      "episodes:\n"
                      "- intermission: {picture: cover}\n"
                      "  levels:\n"
                      "  - {map: room, title: The Room, par: 30, secret: hidden, at: [0.25, 0.5]}\n"
                      "  - {map: second, sky: cover, next: none, story: {text: All is well.}}\n"
                      "  - {map: hidden, next: second}\n");
}

const char *own_save(const char *name) {
    glob_t found;
    glob(stoa_arena_print(&user_folder.arena, "*/saves/*/*/%s", name), 0, NULL, &found);
    const char *path =
        found.gl_pathc == 1 ? stoa_arena_print(&user_folder.arena, "%s", found.gl_pathv[0]) : "";
    globfree(&found);
    return path;
}

void user_arrive(void) {
    user_folder = test_scratch_create();
    results = json_array();
    cr_assert(chdir(user_folder.folder) == 0);
    setenv("XDG_DATA_HOME", user_folder.folder, true);
    setenv("XDG_DATA_DIRS", user_folder.folder, true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    unsetenv("DOOMWADDIR");
    unsetenv("DOOMWADPATH");
    cr_assert(stoa_folder_make("pack/textures", NULL) && stoa_folder_make("pack/sprites", NULL));
    user_paint("textures/east", RED);
    user_paint("textures/north", GREEN);
    user_paint("textures/grey", GREY);
    user_write_room("");
}

void user_leave(void) {
    json_decref(results);
    test_scratch_destroy(&user_folder);
}

void user_install_freedoom(void) {
    unsetenv("XDG_DATA_DIRS");
    stoa_packs *packs = stoa_packs_create(NULL);
    bool installed = stoa_packs_add_base(packs, "freedoom2.wad", NULL);
    stoa_packs_destroy(packs);
    if (!installed) cr_skip_test("Freedoom is not installed");
}

stoa_pixel hue_of(stoa_pixel pixel) {
    uint32_t red = pixel & 255, green = pixel >> 8 & 255, blue = pixel >> 16 & 255;
    return red > 2 * (green + blue)   ? RED
           : green > 2 * (red + blue) ? GREEN
           : blue > 2 * (red + green) ? BLUE
                                      : GREY;
}

const char *output_of(const char *const *arguments) {
    test_output output = test_run(arguments);
    cr_assert_eq(output.status, 0, "`%s` gave status %d: %s", arguments[1], output.status,
                 output.err);
    const char *text = stoa_arena_print(&user_folder.arena, "%s", output.out);
    test_output_release(&output);
    return text;
}

json_t *json_of(const char *const *arguments) {
    const char *text = output_of(arguments);
    json_t *result = json_loads(text, 0, NULL);
    cr_assert(json_is_object(result), "not one JSON object: %s", text);
    json_array_append_new(results, result);
    return result;
}

const stoa_image *picture_of(const char *const *arguments) {
    output_of(arguments);
    size_t size;
    const char *bytes = test_scratch_read(&user_folder, "shot.png", &size);
    stoa_image decoded, *kept = stoa_arena_take(&user_folder.arena, 1, sizeof *kept);
    cr_assert(stoa_image_decode(bytes, size, &decoded, NULL));
    *kept = decoded;
    kept->rows = stoa_arena_copy(&user_folder.arena, decoded.rows, decoded.width * decoded.height,
                                 sizeof *decoded.rows);
    stoa_image_release(&decoded);
    unlink("shot.png");
    return kept;
}

void expect_refusal(int status, const char *words, const char *const *arguments) {
    test_output output = test_run(arguments);
    cr_expect(output.status == status && strstr(output.err, words) && !*output.out,
              "wanted status %d and \"%s\", got %d and: %s%s", status, words, output.status,
              output.err, output.out);
    test_output_release(&output);
}

json_t *member(json_t *object, const char *path) {
    for (const char *key = path; object && *key; key += *key == '.') {
        size_t length = strcspn(key, ".");
        object = isdigit((unsigned char)*key) ? json_array_get(object, strtoul(key, NULL, 10))
                                              : json_object_getn(object, key, length);
        key += length;
    }
    cr_assert_not_null(object, "there is no %s", path);
    return object;
}

double number_at(json_t *object, const char *path) {
    cr_assert(json_is_number(member(object, path)), "%s is not a number", path);
    return json_number_value(member(object, path));
}

const char *text_at(json_t *object, const char *path) {
    cr_assert(json_is_string(member(object, path)), "%s is not text", path);
    return json_string_value(member(object, path));
}

size_t pixels_that_differ(const stoa_image *a, const stoa_image *b) {
    cr_assert(a->width == b->width && a->height == b->height);
    size_t count = 0;
    for (size_t i = 0; i < a->width * a->height; i++) count += a->rows[i] != b->rows[i];
    return count;
}

stoa_pixel middle_of(const stoa_image *picture) {
    return picture->rows[picture->height / 2 * picture->width + picture->width / 2];
}
