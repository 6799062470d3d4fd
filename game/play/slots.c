#include "play/slots.h"

#include "data_folder.h"
#include "flow/flow.h"
#include "picture.h"

#include <stoa/file.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// The attachment "picture" is this many stoa_pixels, row by row. "times" is two 64-bit numbers,
// as in save_slot; "name" and "level" are UTF-8.
enum {
    PICTURE_WIDTH = 256,
    PICTURE_HEIGHT = 144,
};

typedef struct thumbnail {
    stoa_pixel rows[PICTURE_HEIGHT][PICTURE_WIDTH];
} thumbnail;

static bool find_slot(uint32_t slot, data_path *where, stoa_error *err) {
    char name[32] = "quick.save";
    if (slot >= SLOT_NAMED)
        snprintf(name, sizeof name, "slot%u.save", slot - SLOT_NAMED + 1);
    else if (slot >= SLOT_AUTO)
        snprintf(name, sizeof name, "auto%u.save", slot - SLOT_AUTO + 1);
    return find_data_path(name, where, err);
}

static void read_text(const stoa_save *save, const char *name, char *text, size_t size) {
    stoa_attachment found = stoa_save_attachment(save, name);
    if (found.size && found.size < size)
        snprintf(text, size, "%.*s", (int)found.size, (const char *)found.bytes);
}

static stoa_texture *read_picture(const stoa_save *save) {
    stoa_attachment found = stoa_save_attachment(save, "picture");
    thumbnail *aligned = found.size == sizeof *aligned ? malloc(sizeof *aligned) : NULL;
    if (!aligned) return NULL;
    memcpy(aligned, found.bytes, sizeof *aligned);
    stoa_texture *texture = stoa_texture_create(&(stoa_texture_desc){.width = PICTURE_WIDTH,
                                                                     .height = PICTURE_HEIGHT,
                                                                     .rows = (stoa_pixel *)aligned},
                                                NULL);
    free(aligned);
    return texture;
}

static void read_slot(save_slot *slot, const char *path) {
    snprintf(slot->name, sizeof slot->name, "%s", basename(path));
    stoa_save *save = stoa_save_open(path, NULL);
    slot->damaged = !save;
    if (!save) return;
    read_text(save, "name", slot->name, sizeof slot->name);
    read_text(save, "level", slot->level, sizeof slot->level);
    int64_t times[2] = {0};
    stoa_attachment found = stoa_save_attachment(save, "times");
    if (found.size == sizeof times) memcpy(times, found.bytes, sizeof times);
    slot->ticks = (uint64_t)times[0];
    slot->saved_at = times[1];
    slot->picture = read_picture(save);
    stoa_save_close(save);
}

void slots_scan(save_slots *shelf) {
    for (uint32_t i = 0; i < SLOT_COUNT; i++) {
        data_path where;
        uint64_t stamp = find_slot(i, &where, NULL) ? stoa_file_stamp(where.file) : 0;
        save_slot *slot = &shelf->slots[i];
        if (stamp == slot->stamp) continue;
        stoa_texture_destroy(slot->picture);
        *slot = (save_slot){.stamp = stamp};
        if (stamp) read_slot(slot, where.file);
    }
}

void slots_release(save_slots *shelf) {
    for (uint32_t i = 0; i < SLOT_COUNT; i++) stoa_texture_destroy(shelf->slots[i].picture);
}

uint32_t slots_older_auto(const save_slots *shelf) {
    return SLOT_AUTO + (shelf->slots[SLOT_AUTO + 1].saved_at < shelf->slots[SLOT_AUTO].saved_at);
}

// Drawn at twice the size and averaged, as so small a picture would glitter.
static bool take_picture(const options *given, const session *game, thumbnail *small,
                         stoa_error *err) {
    picture canvas = {0};
    picture_size size = {2 * PICTURE_WIDTH, 2 * PICTURE_HEIGHT};
    bool drawn = picture_open(&canvas, given, &game->stage, size, err) &&
                 picture_draw(&canvas, &(stoa_moment){game->world, game->world, 1}, err);
    size_t stride = canvas.frame.stride;
    for (size_t i = 0; drawn && i < (size_t)PICTURE_WIDTH * PICTURE_HEIGHT; i++) {
        size_t x = i / PICTURE_HEIGHT, y = i % PICTURE_HEIGHT;
        const stoa_pixel *from = canvas.frame.pixels + 2 * x * stride + 2 * y;
        small->rows[y][x] = STOA_RGBA(0, 0, 0, 255);
        for (size_t corner = 0; corner < 4; corner++)
            small->rows[y][x] += from[corner / 2 * stride + corner % 2] >> 2 & 0x3f3f3f;
    }
    picture_close(&canvas);
    return drawn;
}

bool slot_save(const options *given, const session *game, uint32_t slot, const char *name,
               stoa_error *err) {
    thumbnail *small = malloc(sizeof *small);
    if (!small) return stoa_fail_memory(err);
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    const int64_t times[] = {(int64_t)flow_ticks(game), now.tv_sec * 1000 + now.tv_nsec / 1000000};
    const char *level = game->chapter->here.title;
    const stoa_attachment labels[] = {{"name", name, strlen(name)},
                                      {"level", level, strlen(level)},
                                      {"times", times, sizeof times},
                                      {"picture", small, sizeof *small}};
    data_path where;
    bool saved = find_slot(slot, &where, err) && stoa_folder_make(where.folder, err) &&
                 take_picture(given, game, small, err) &&
                 session_save(game, where.file, labels, sizeof labels / sizeof *labels, err);
    free(small);
    return saved;
}

session *slot_load(const options *given, uint32_t slot, stoa_error *err) {
    data_path where;
    return find_slot(slot, &where, err) ? session_open_save(given, where.file, err) : NULL;
}
