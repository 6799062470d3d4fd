// Undercroft as a kind of campaign: each level is generated from the seed and the floor.
#include "run/run.h"

#include <stoa/text.h>

#include <string.h>

// Attachments of a save.
#define SAVED_FLOOR "floor"
#define SAVED_TITLE "floor_title"

const char *const floor_names[FLOOR_COUNT + 1] = {"floor1", "floor2", "floor3", "floor4",
                                                  "floor5", "floor6", "floor7", "floor8"};

// 0 fills err.
static uint32_t depth_of(const char *map, stoa_error *err) {
    for (uint32_t i = 0; i < FLOOR_COUNT; i++)
        if (stoa_same_name(map, floor_names[i])) return i + 1;
    stoa_fail(err, STOA_ERR_NOT_FOUND, "a run has floor1 to floor%d, but no \"%s\"", FLOOR_COUNT,
              map);
    return 0;
}

static const char *copy_text(stoa_arena *arena, const void *bytes, size_t size) {
    char *copy = stoa_arena_zeroed(arena, size + 1, 1);
    return copy && size ? memcpy(copy, bytes, size) : copy;
}

// What a save holds is loaded as it is, whatever the generator would make today.
static bool find_text(stoa_session *game, uint32_t depth, const stoa_save *save, stoa_arena *arena,
                      floor_text *text, stoa_error *err) {
    if (!save)
        return floor_generate(stoa_session_packs(game), stoa_session_scenario(game)->seed.value,
                              depth, arena, text, err);
    stoa_attachment floor = stoa_save_attachment(save, SAVED_FLOOR);
    stoa_attachment title = stoa_save_attachment(save, SAVED_TITLE);
    if (!floor.bytes) return stoa_fail(err, STOA_ERR_BAD_DATA, "it holds no floor");
    const char *name = copy_text(arena, title.bytes, title.size);
    if (!name) return stoa_fail_memory(err);
    *text = (floor_text){name, floor.bytes, floor.size};
    return true;
}

static const stoa_chapter *describe(stoa_session *game, uint32_t depth, stoa_map *map,
                                    floor_text text, stoa_error *err) {
    run_chapter *run = stoa_arena_zeroed(&map->arena, 1, sizeof *run);
    text.title = copy_text(&map->arena, text.title, strlen(text.title));
    text.yaml = copy_text(&map->arena, text.yaml, text.size);
    if (!run || !text.title || !text.yaml) {
        stoa_fail_memory(err);
        return NULL;
    }
    stoa_route down = {
        .to = {depth < FLOOR_COUNT ? floor_names[depth] : "", "", "", .number = depth},
        .story = depth == FLOOR_COUNT ? &run->ending : NULL};
    run->text = text;
    run->chapter = (stoa_chapter){.here = {map->name, text.title, "", .number = depth - 1},
                                  .exit = down,
                                  .secret_exit = down,
                                  .intermission_picture = "",
                                  .intermission_music = "dm2int"};
    return read_run_file(stoa_session_packs(game), &map->arena, run, err) ? &run->chapter : NULL;
}

bool open_floor(stoa_session *game, const stoa_save *save, stoa_error *err) {
    stoa_arena scratch = {0};
    floor_text text = {.title = ""};
    uint32_t depth = depth_of(stoa_session_scenario(game)->map, err);
    stoa_map *map = depth && find_text(game, depth, save, &scratch, &text, err)
                        ? floor_load(floor_names[depth - 1], text.yaml, text.size, err)
                        : NULL;
    const stoa_chapter *chapter = map ? describe(game, depth, map, text, err) : NULL;
    stoa_arena_release(&scratch);
    if (chapter) return stoa_session_enter(game, map, chapter, err);
    stoa_map_destroy(map);
    return false;
}

size_t attach_floor(const stoa_session *game,
                    stoa_attachment attachments[STOA_MAX_KIND_ATTACHMENTS]) {
    const floor_text *text = &run_chapter_of(game)->text;
    attachments[0] = (stoa_attachment){SAVED_FLOOR, text->yaml, text->size};
    attachments[1] = (stoa_attachment){SAVED_TITLE, text->title, strlen(text->title)};
    return 2;
}

static bool holds_text(stoa_attachment attachment, const char *text, size_t size) {
    return attachment.bytes && attachment.size == size && !memcmp(attachment.bytes, text, size);
}

bool has_saved_floor(const stoa_session *other, const stoa_scenario *start, const stoa_save *save) {
    (void)start;
    const floor_text *text = &run_chapter_of(other)->text;
    return save && holds_text(stoa_save_attachment(save, SAVED_FLOOR), text->yaml, text->size) &&
           holds_text(stoa_save_attachment(save, SAVED_TITLE), text->title, strlen(text->title));
}

bool is_same_floor(const stoa_session *old, const stoa_session *fresh) {
    const floor_rules *a = &run_chapter_of(old)->floors[run_depth(old) - 1];
    const floor_rules *b = &run_chapter_of(fresh)->floors[run_depth(old) - 1];
    return a->elites == b->elites && a->guards == b->guards && a->might == b->might &&
           a->vigor == b->vigor;
}

bool is_run(const stoa_session *game) {
    return stoa_same_name(stoa_session_scenario(game)->kind, UNDERCROFT_KIND);
}
