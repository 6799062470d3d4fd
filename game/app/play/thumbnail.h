// The picture that a save keeps of its game.
#pragma once

#include "session.h"

enum {
    THUMBNAIL_WIDTH = 256,
    THUMBNAIL_HEIGHT = 144,
};

typedef struct thumbnail {
    stoa_pixel rows[THUMBNAIL_HEIGHT][THUMBNAIL_WIDTH];
} thumbnail;

bool thumbnail_draw(const options *given, const stoa_session *game, thumbnail *small,
                    stoa_error *err);

// NULL if the attachment is not one.
stoa_texture *thumbnail_texture(stoa_attachment found);
