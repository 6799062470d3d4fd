#include "play/thumbnail.h"

#include "picture.h"

#include <stdlib.h>
#include <string.h>

stoa_texture *thumbnail_texture(stoa_attachment found) {
    thumbnail *aligned = found.size == sizeof *aligned ? malloc(sizeof *aligned) : NULL;
    if (!aligned) return NULL;
    memcpy(aligned, found.bytes, sizeof *aligned);
    stoa_texture *texture = stoa_texture_create(&(stoa_texture_desc){.width = THUMBNAIL_WIDTH,
                                                                     .height = THUMBNAIL_HEIGHT,
                                                                     .rows = (stoa_pixel *)aligned},
                                                NULL);
    free(aligned);
    return texture;
}

// Drawn at twice the size and averaged, as so small a picture would glitter.
bool thumbnail_draw(const options *given, const stoa_session *game, thumbnail *small,
                    stoa_error *err) {
    picture canvas = {0};
    picture_size size = {2 * THUMBNAIL_WIDTH, 2 * THUMBNAIL_HEIGHT};
    bool drawn = picture_open(&canvas, given, &game->stage, size, err) &&
                 picture_draw(&canvas, &(stoa_snapshot_pair){game->world, game->world, 1}, err);
    size_t stride = canvas.frame.stride;
    for (size_t i = 0; drawn && i < (size_t)THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT; i++) {
        size_t x = i / THUMBNAIL_HEIGHT, y = i % THUMBNAIL_HEIGHT;
        const stoa_pixel *from = canvas.frame.pixels + 2 * x * stride + 2 * y;
        small->rows[y][x] = STOA_RGBA(0, 0, 0, 255);
        for (size_t corner = 0; corner < 4; corner++)
            small->rows[y][x] += from[corner / 2 * stride + corner % 2] >> 2 & 0x3f3f3f;
    }
    picture_close(&canvas);
    return drawn;
}
