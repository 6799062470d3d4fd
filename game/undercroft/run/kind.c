// Undercroft as a kind of campaign: each level is generated from the seed and the floor.
#include "campaign/kind.h"
#include "undercroft/run/run.h"

#include <stoa/map_tools.h>
#include <stoa/text.h>

#include <string.h>

// Attachments of a save.
#define SAVED_FLOOR "floor"
#define SAVED_TITLE "floor_title"

static const char *const floor_names[FLOOR_COUNT + 1] = {
    "floor1", "floor2", "floor3", "floor4", "floor5", "floor6", "floor7", "floor8", ""};

const char *floor_name(uint32_t depth) {
    return floor_names[depth - 1];
}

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
static bool find_text(session *game, uint32_t depth, const stoa_save *save, stoa_arena *arena,
                      floor_text *text, stoa_error *err) {
    if (!save)
        return floor_generate(game->stack.packs, game->start.seed.value, depth, arena, text, err);
    stoa_attachment floor = stoa_save_attachment(save, SAVED_FLOOR);
    stoa_attachment title = stoa_save_attachment(save, SAVED_TITLE);
    if (!floor.bytes) return stoa_fail(err, STOA_ERR_BAD_DATA, "it holds no floor");
    const char *name = copy_text(arena, title.bytes, title.size);
    if (!name) return stoa_fail_memory(err);
    *text = (floor_text){name, floor.bytes, floor.size};
    return true;
}

static const stoa_chapter *describe(session *game, uint32_t depth, stoa_map *map, floor_text text,
                                    stoa_error *err) {
    run_chapter *run = stoa_arena_zeroed(&map->arena, 1, sizeof *run);
    text.title = copy_text(&map->arena, text.title, strlen(text.title));
    text.yaml = copy_text(&map->arena, text.yaml, text.size);
    if (!run || !text.title || !text.yaml) {
        stoa_fail_memory(err);
        return NULL;
    }
    stoa_route down = {.to = {floor_names[depth], "", "", .number = depth},
                       .story = depth == FLOOR_COUNT ? &run->ending : NULL};
    run->text = text;
    run->chapter = (stoa_chapter){.here = {map->name, text.title, "", .number = depth - 1},
                                  .exit = down,
                                  .secret_exit = down,
                                  .intermission_picture = "",
                                  .intermission_music = "dm2int"};
    return read_run_file(game->stack.packs, &map->arena, run, err) ? &run->chapter : NULL;
}

static bool open_level(session *game, const stoa_save *save, stoa_error *err) {
    if (game->stack.lacks_freedoom) return stoa_fail(err, STOA_ERR_NOT_FOUND, FREEDOOM_ADVICE);
    stoa_arena scratch = {0};
    floor_text text = {.title = ""};
    uint32_t depth = depth_of(game->start.map, err);
    stoa_map *map = depth && find_text(game, depth, save, &scratch, &text, err)
                        ? floor_load(floor_names[depth - 1], text.yaml, text.size, err)
                        : NULL;
    const stoa_chapter *chapter = map ? describe(game, depth, map, text, err) : NULL;
    stoa_arena_release(&scratch);
    if (chapter && (!game->finds_every_fault || stoa_map_check(map, err)))
        return session_enter(game, map, chapter, err);
    stoa_map_destroy(map);
    return false;
}

static size_t attach(const session *game, stoa_attachment attachments[MOST_KIND_ATTACHMENTS]) {
    const floor_text *text = &run_chapter_of(game)->text;
    attachments[0] = (stoa_attachment){SAVED_FLOOR, text->yaml, text->size};
    attachments[1] = (stoa_attachment){SAVED_TITLE, text->title, strlen(text->title)};
    return 2;
}

// It takes its seed when it is chosen.
static bool add_offers(const options *given, const content *stack, offer_list *offers,
                       stoa_error *err) {
    (void)given, (void)err;
    static const offered_episode whole = {"", "floor1"};
    if (!stack->lacks_freedoom)
        offers->items[offers->count++] =
            (offer){"Enter the Undercroft", {.kind = UNDERCROFT_KIND}, &whole, 1, true};
    return true;
}

const campaign_kind undercroft_campaign = {
    .name = UNDERCROFT_KIND,
    .add_offers = add_offers,
    .open_level = open_level,
    .carried = {STOA_TYPES(stoa_armor, stoa_inventory)},
    .is_one_life = true,
    .has_own_intermission = true,
    .add_systems = add_run_systems,
    .furnish = furnish_run,
    .carry_player = carry_delver,
    .carry = carry_run,
    .attach = attach,
};

bool is_run(const session *game) {
    return game->kind == &undercroft_campaign;
}
