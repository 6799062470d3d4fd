// Textures of every small shape and kind of alpha, against their definitions.
#include "sampling.h"

#include <stoa/draw_list.h>

#include <criterion/criterion.h>

enum {
    LARGEST = 41,
    SAMPLES = 150,
};

// In turn: opaque, with hard edges, and with soft ones.
static stoa_texture_desc noise(test_random *random, uint32_t kind, stoa_pixel *rows) {
    stoa_texture_desc desc = {.width = 1 + test_below(random, LARGEST),
                              .height = 1 + test_below(random, LARGEST),
                              .rows = rows};
    for (uint32_t i = 0; i < desc.width * desc.height; i++) {
        const uint32_t alphas[] = {255, 255, 255, 0, 0, test_below(random, 256)};
        uint32_t choices = kind % 3 == 0 ? 1 : kind % 3 + 4;
        rows[i] = test_below(random, 1 << 24) | alphas[test_below(random, choices)] << 24;
    }
    return desc;
}

// A side of one texel has it again beyond its end.
static stoa_pixel texel(const stoa_texture *texture, uint32_t u, uint32_t v) {
    return texture
        ->texels[(u < texture->width ? u : 0) * texture->stride + (v < texture->height ? v : 0)];
}

static stoa_pixel mean_of_four(const stoa_texture *from, uint32_t u, uint32_t v) {
    uint32_t weight = 0, sums[3] = {0};
    for (uint32_t i = 0; i < 4; i++) {
        stoa_pixel part = texel(from, 2 * u + i / 2, 2 * v + i % 2);
        weight += part >> 24;
        for (int c = 0; c < 3; c++) sums[c] += (part >> 8 * c & 255) * (part >> 24);
    }
    if (!weight) return texel(from, 2 * u, 2 * v);
    uint32_t alpha = from->soft ? (weight + 2) / 4 : weight >= 2 * 255 ? 255 : 0;
    return STOA_RGBA((sums[0] + weight / 2) / weight, (sums[1] + weight / 2) / weight,
                     (sums[2] + weight / 2) / weight, alpha);
}

static void expect_facts(const stoa_texture *texture) {
    bool masked = false, soft = false;
    for (uint32_t u = 0; u < texture->width; u++) {
        uint32_t first = 0, end = 0;
        for (uint32_t v = 0; v < texture->height; v++) {
            uint32_t alpha = texel(texture, u, v) >> 24;
            masked |= alpha < 255;
            soft |= alpha > 0 && alpha < 255;
            if (alpha && !end) first = v;
            if (alpha) end = v + 1;
        }
        if (texture->visible[u].first != first || texture->visible[u].end != end)
            cr_assert_fail("the visible range of column %u", u);
    }
    if (texture->masked != masked || texture->soft != soft) cr_assert_fail("the kind of alpha");
}

Test(texture, each_mipmap_is_the_mean_of_the_one_before) {
    test_random random = {1};
    for (uint32_t sample = 0; sample < SAMPLES; sample++) {
        stoa_pixel rows[LARGEST * LARGEST];
        stoa_texture_desc desc = noise(&random, sample, rows);
        stoa_texture *whole = stoa_texture_create(&desc, NULL);
        const stoa_texture *texture = whole;
        cr_assert(texture);
        for (uint32_t v = 0; v < desc.height; v++)
            for (uint32_t u = 0; u < desc.width; u++)
                if (texel(texture, u, v) != rows[v * desc.width + u])
                    cr_assert_fail("texel %u,%u of sample %u", u, v, sample);
        for (; texture->smaller; texture = texture->smaller) {
            expect_facts(texture);
            const stoa_texture *half = texture->smaller;
            for (uint32_t u = 0; u < half->width; u++)
                for (uint32_t v = 0; v < half->height; v++)
                    if (texel(half, u, v) != mean_of_four(texture, u, v))
                        cr_assert_fail("%u,%u of sample %u", u, v, sample);
        }
        stoa_texture_destroy(whole);
    }
}

static stoa_pixel times(stoa_pixel a, stoa_pixel b) {
    stoa_pixel product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

Test(texture, an_image_is_drawn_as_a_rectangle_for_each_texel_would_be) {
    test_random random = {2};
    stoa_draw_list *list = stoa_draw_list_create(NULL, NULL);
    stoa_frame frames[2] = {{0}};
    cr_assert(list && stoa_frame_resize(&frames[0], 90, 150, NULL) &&
              stoa_frame_resize(&frames[1], 90, 150, NULL));
    for (uint32_t sample = 0; sample < SAMPLES; sample++) {
        stoa_pixel rows[LARGEST * LARGEST];
        stoa_texture_desc desc = noise(&random, sample, rows);
        stoa_texture *texture = stoa_texture_create(&desc, NULL);
        cr_assert(texture);
        stoa_pixel tint = test_below(&random, 1 << 24) | (sample % 4 ? 255u : 90) << 24;
        stoa_rect cell = {(float)test_below(&random, 60) - 20, (float)test_below(&random, 60) - 20,
                          (float)(1 + test_below(&random, 4)),
                          (float)(1 + test_below(&random, 19))};
        stoa_draw_list_reset(list, 90, 150);
        stoa_draw_image(list, texture,
                        (stoa_rect){cell.x, cell.y, cell.width * (float)desc.width,
                                    cell.height * (float)desc.height},
                        tint);
        cr_assert(stoa_draw_list_paint(list, &frames[0], NULL));
        stoa_draw_list_reset(list, 90, 150);
        for (uint32_t u = 0; u < desc.width; u++)
            for (uint32_t v = 0; v < desc.height; v++)
                stoa_draw_rect(list,
                               (stoa_rect){cell.x + cell.width * (float)u,
                                           cell.y + cell.height * (float)v, cell.width,
                                           cell.height},
                               times(texel(texture, u, v), tint));
        cr_assert(stoa_draw_list_paint(list, &frames[1], NULL));
        for (uint32_t i = 0; i < frames[0].width * frames[0].stride; i++)
            if ((frames[0].pixels[i] ^ frames[1].pixels[i]) & 0xffffff)
                cr_assert_fail("pixel %u of sample %u", i, sample);
        stoa_texture_destroy(texture);
    }
    stoa_frame_release(&frames[0]);
    stoa_frame_release(&frames[1]);
    stoa_draw_list_destroy(list);
}
