// Sets a picture's eye and projection from the scene's camera.
#pragma once

#include "picture.h"

// The tables that change only with the frame's size or the field of view. {0} is ready for use.
typedef struct camera_tables {
    stoa_arena arena;
    ray_fan ray_fan;
    uint32_t height;
    double *bearings;
    uint32_t *row_numbers;
} camera_tables;

// The picture has its scene and frame already. Returns false if there is no memory.
bool stoa__aim_camera(picture *pic, camera_tables *tables);
