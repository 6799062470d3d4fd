#include "screen_fixture.h"

#include <stoa/components/sound.h>
#include <stoa/map.h>

#include <string.h>

stoa_world *world;
stoa_entity players[PLAYERS];
stoa_art *art;
stoa_map *room;
stoa_draw_list *list;

static stoa_packs *packs;
static stoa_frame frame;
static char heard[1024][STOA_SOUND_NAME_SIZE];
static size_t heard_count;
static stoa_input inputs[PLAYERS];

static void open_room(void) {
    static const char level[] = "items:\n"
                                "- box: [-256, -256, 256, 256]\n"
                                "  edges: {east: {trigger: {action: exit}}}\n"
                                "- start: 1\n";
    stoa_pack_file file = {
        .path = "levels/room.yaml", .data = (const void *)level, .size = strlen(level)};
    stoa_error err;
    cr_assert((packs = stoa_packs_create(&err)) &&
                  stoa_packs_add_memory(packs, "own", &file, 1, &err) &&
                  (art = stoa_art_create(packs, &err)) && (room = stoa_map_load(packs, 0, &err)),
              "%s", err.message);
}

void open_fixture(void) {
    open_room();
    cr_assert(list = stoa_draw_list_create(NULL, NULL));
    stoa_draw_list_reset(list, 320, 200);
    world = stoa_world_create(
        &(stoa_world_desc){.input = stoa_type_of(stoa_input), .players = PLAYERS}, NULL);
    cr_assert(world && stoa_register_components(world, NULL) &&
              stoa_world_register(world, stoa_type_of(stoa_level_end), NULL));
    for (uint32_t slot = 0; slot < PLAYERS; slot++) {
        players[slot] = stoa_spawn(world);
        stoa_add(world, players[slot], stoa_player, .slot = slot);
        stoa_add(world, players[slot], stoa_tally, .kills = 0);
        stoa_add(world, players[slot], stoa_position, .sector = 0);
        stoa_add(world, players[slot], stoa_orientation, .yaw = 0);
    }
}

void close_fixture(void) {
    stoa_world_destroy(world);
    stoa_frame_release(&frame);
    stoa_draw_list_destroy(list);
    stoa_map_destroy(room);
    stoa_art_destroy(art);
    stoa_packs_destroy(packs);
}

static void listen(stoa_tick *tick) {
    size_t count;
    const stoa_sound *sounds = stoa_events(tick, stoa_sound, &count);
    for (size_t i = 0; i < count && heard_count < 1024; i++)
        memcpy(heard[heard_count++], sounds[i].name, sizeof *heard);
}

void start_ticker(stoa_system_desc ticker, stoa_game_state state) {
    stoa_system_desc ears = {.name = "ears", .run = listen, .reads = {STOA_TYPES(stoa_sound)}};
    cr_assert(stoa_world_add_system(world, &ticker, NULL) &&
              stoa_world_add_system(world, &ears, NULL));
    stoa_write_singleton(world, stoa_game)->state = state;
}

void run_ticks(uint32_t count) {
    stoa_error err;
    while (count--) {
        memcpy(stoa_write_all(world, stoa_input, NULL), inputs, sizeof inputs);
        if (!stoa_world_step(world, &err)) cr_assert_fail("%s", err.message);
    }
}

void press_key(uint32_t slot) {
    inputs[slot].pressed = true;
    run_ticks(1);
    inputs[slot].pressed = false;
}

uint32_t times_heard(const char *name) {
    uint32_t times = 0;
    for (size_t i = 0; i < heard_count; i++) times += !strcmp(heard[i], name);
    return times;
}

bool world_is_done(void) {
    return stoa_read_singleton(world, stoa_game)->action == STOA_GAME_WORLD_DONE;
}

const stoa_frame *paint_list(void) {
    stoa_vec2 size = stoa_draw_list_size(list);
    cr_assert(stoa_frame_resize(&frame, (uint32_t)size.x, (uint32_t)size.y, NULL));
    memset(frame.pixels, 0, sizeof *frame.pixels * frame.width * frame.stride);
    cr_assert(stoa_draw_list_paint(list, &frame, NULL));
    stoa_draw_list_reset(list, 320, 200);
    return &frame;
}

uint64_t picture_digest(void) {
    paint_list();
    uint64_t digest = 0;
    for (size_t i = 0; i < (size_t)frame.width * frame.stride; i++)
        digest = digest * 1000003 + (frame.pixels[i] & 0xffffff);
    return digest;
}
