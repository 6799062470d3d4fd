#include "sampling.h"
#include "scratch.h"

#include <criterion/criterion.h>
#include <stoa/image.h>

#include <string.h>

static stoa_frame noise(uint32_t width, uint32_t height) {
    stoa_frame frame = {0};
    cr_assert(stoa_frame_resize(&frame, width, height, NULL));
    test_random random = {width};
    for (size_t i = 0; i < (size_t)width * frame.stride; i++)
        frame.pixels[i] = (stoa_pixel)test_bits(&random);
    return frame;
}

static const char *encode(test_scratch *scratch, const stoa_frame *frame, size_t *size) {
    cr_assert(stoa_frame_write_png(frame, test_scratch_path(scratch, "shot.png"), NULL));
    return test_scratch_read(scratch, "shot.png", size);
}

Test(image, a_written_frame_decodes_upright_and_opaque) {
    test_scratch scratch = test_scratch_create();
    stoa_frame frame = noise(37, 21);
    size_t size;
    const char *png = encode(&scratch, &frame, &size);
    stoa_image image;
    cr_assert(stoa_image_decode(png, size, &image, NULL));
    cr_assert(image.width == 37 && image.height == 21);
    for (size_t y = 0; y < 21; y++)
        for (size_t x = 0; x < 37; x++)
            cr_assert_eq(image.rows[y * 37 + x], frame.pixels[x * frame.stride + y] | 0xff000000U);
    stoa_image_release(&image);
    stoa_frame_release(&frame);
    test_scratch_destroy(&scratch);
}

Test(image, a_file_cut_short_is_refused) {
    test_scratch scratch = test_scratch_create();
    stoa_frame frame = noise(8, 8);
    size_t size;
    const char *png = encode(&scratch, &frame, &size);
    for (size_t length = 0; length < size - 12; length++) { // The last 12 bytes hold no pixels.
        stoa_error err;
        cr_assert_null(stoa_texture_decode(png, length, &err), "%zu bytes", length);
        cr_assert_eq(err.code, STOA_ERR_BAD_DATA);
    }
    stoa_frame_release(&frame);
    test_scratch_destroy(&scratch);
}

Test(image, a_side_past_the_limit_is_refused_from_the_header) {
    test_scratch scratch = test_scratch_create();
    stoa_frame frame = noise(STOA_TEXTURE_MAX_SIZE + 1, 1);
    size_t size;
    const char *png = encode(&scratch, &frame, &size);
    stoa_error err;
    cr_assert_null(stoa_texture_decode(png, 100, &err));
    cr_expect(err.code == STOA_ERR_LIMIT && strstr(err.message, "8193x1"), "%s", err.message);
    stoa_frame_release(&frame);
    test_scratch_destroy(&scratch);
}
