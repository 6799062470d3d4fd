#include <stoa/private/image.h>

#include <stoa/file.h>

#include <png.h>
#include <stb_image.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    RGB = 3,
    RGBA = 4,
};

static bool fail_decoding(stoa_error *err) {
    const char *reason = stbi_failure_reason();
    return stoa_fail(err, STOA_ERR_BAD_DATA, "not a whole PNG, JPEG, TGA or BMP image (%s)",
                     reason && *reason ? reason : "cut short");
}

bool stoa_image_decode(const void *bytes, size_t size, stoa_image *image, stoa_error *err) {
    *image = (stoa_image){0};
    if (size > INT_MAX) return stoa_fail(err, STOA_ERR_LIMIT, "an image file of over 2 GB");
    int width, height, channels;
    if (!stbi_info_from_memory(bytes, (int)size, &width, &height, &channels))
        return fail_decoding(err);
    // A BMP that is stored top down has a negative height.
    if (!width || !height || llabs(width) > STOA_TEXTURE_MAX_SIZE ||
        llabs(height) > STOA_TEXTURE_MAX_SIZE)
        return stoa_fail(err, STOA_ERR_LIMIT, "an image of %dx%d: each side must be 1 to %d", width,
                         height, STOA_TEXTURE_MAX_SIZE);
    void *rows = stbi_load_from_memory(bytes, (int)size, &width, &height, &channels, RGBA);
    if (!rows) return fail_decoding(err);
    *image = (stoa_image){(uint32_t)width, (uint32_t)height, rows};
    return true;
}

void stoa_image_release(stoa_image *image) {
    stbi_image_free(image->rows);
    *image = (stoa_image){0};
}

stoa_texture *stoa_texture_decode(const void *bytes, size_t size, stoa_error *err) {
    stoa_image image;
    if (!stoa_image_decode(bytes, size, &image, err)) return NULL;
    stoa_texture_desc desc = {.width = image.width, .height = image.height, .rows = image.rows};
    stoa_texture *texture = stoa_texture_create(&desc, err);
    stoa_image_release(&image);
    return texture;
}

static void turn_upright(const stoa_frame *frame, uint8_t *rows) {
    enum {
        BAND = 16 // Columns that are read together, so that they stay in the cache.
    };
    const size_t width = frame->width, height = frame->height, stride = frame->stride;
    const stoa_pixel *pixels = frame->pixels;
    for (size_t band = 0; band < width; band += BAND)
        for (size_t y = 0; y < height; y++)
            for (size_t x = band; x < band + BAND && x < width; x++) {
                stoa_pixel pixel = pixels[x * stride + y];
                for (size_t channel = 0; channel < RGB; channel++)
                    rows[(y * width + x) * RGB + channel] = (uint8_t)(pixel >> 8 * channel);
            }
}

// A PNG chunk: its length, its type, its text and its CRC. It follows the header's chunk.
static const char software_tag[] = "\0\0\0\x0d"
                                   "tEXtSoftware\0Stoa"
                                   "\x68\x3f\xe1\xed";

enum {
    PNG_HEADER_SIZE = 33,
    TAG_SIZE = sizeof software_tag - 1,
};

bool stoa_image_is_screenshot(const void *bytes, size_t size) {
    return size >= PNG_HEADER_SIZE + TAG_SIZE &&
           !memcmp((const char *)bytes + PNG_HEADER_SIZE, software_tag, TAG_SIZE);
}

// The file's bytes begin TAG_SIZE bytes into the room.
static bool write_tagged(uint8_t *room, size_t size, const char *path, stoa_error *err) {
    memmove(room, room + TAG_SIZE, PNG_HEADER_SIZE);
    memcpy(room + PNG_HEADER_SIZE, software_tag, TAG_SIZE);
    return stoa_file_write(path, room, TAG_SIZE + size, err);
}

bool stoa_frame_write_png(const stoa_frame *frame, const char *path, stoa_error *err) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = frame->width,
                     .height = frame->height,
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    size_t rows_size = (size_t)frame->width * frame->height * RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *rows = malloc(rows_size + TAG_SIZE + size);
    if (!rows) return stoa_fail_memory(err);
    uint8_t *encoded = rows + rows_size;
    turn_upright(frame, rows);
    bool written = png_image_write_to_memory(&png, encoded + TAG_SIZE, &size, 0, rows, 0, NULL)
                       ? write_tagged(encoded, size, path, err)
                       : stoa_fail(err, STOA_ERR_USAGE, "cannot write %s: %s", path, png.message);
    free(rows);
    return written;
}
