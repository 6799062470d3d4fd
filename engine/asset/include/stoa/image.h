// Image files, in and out. Any thread may call these.
#pragma once

#include <stoa/frame.h>
#include <stoa/linkage.h>

#include <stddef.h>

STOA_BEGIN_DECLS

typedef struct stoa_image {
    uint32_t width, height;
    stoa_pixel *rows; // width * height pixels, row by row from the top.
} stoa_image;

// Decodes PNG, JPEG, TGA or BMP. A side over STOA_TEXTURE_MAX_SIZE is refused from the header
// alone. The message does not name the file: add that with stoa_fail_in.
bool stoa_image_decode(const void *bytes, size_t size, stoa_image *image, stoa_error *err);
void stoa_image_release(stoa_image *image);

// As stoa_image_decode, into a texture with one map unit for each texel. Returns NULL on failure.
stoa_texture *stoa_texture_decode(const void *bytes, size_t size, stoa_error *err);

// Writes the frame upright and opaque, as stoa_file_write does.
bool stoa_frame_write_png(const stoa_frame *frame, const char *path, stoa_error *err);

STOA_END_DECLS
