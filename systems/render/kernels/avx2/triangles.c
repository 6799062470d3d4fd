// Model triangles in AVX2.
#ifdef __x86_64__

#include "kernels/triangle.h"
#include "vectors.h"

AVX2 static inline __m256i whole(__m256 values, float low, float high) {
    return _mm256_cvttps_epi32(
        _mm256_min_ps(_mm256_max_ps(values, _mm256_set1_ps(low)), _mm256_set1_ps(high)));
}

// The texels and light of a block of a triangle's pixels. Lanes that do not show fetch the first
// texel, which saves their cache misses.
AVX2 static inline __m256i shade_block(const __m256 at[VALUE_COUNT], __m256 shows,
                                       const stoa_texture *texture) {
    __m256i texels = each(texture->texels[0]);
    if (texture->width * texture->height > 1) {
        __m256 depth = 1 / at[INV_DEPTH];
        __m256i u = whole(at[NEAR_U] * depth, -FARTHEST_REPEAT, FARTHEST_REPEAT);
        __m256i v = whole(at[NEAR_V] * depth, -FARTHEST_REPEAT, FARTHEST_REPEAT);
        __m256i both = _mm256_blend_epi16(_mm256_slli_epi32(u, 16), v, 0x55);
        both = _mm256_mulhi_epu16(both, each(texture->width << 16 | texture->height));
        both = _mm256_and_si256(both, _mm256_castps_si256(shows));
        texels = fetch(texture->texels, _mm256_madd_epi16(both, each(texture->stride << 16 | 1)));
    }
    __m256i blue = _mm256_slli_epi32(whole(at[BLUE], 0, UINT16_MAX), 16);
    return light_by_sums(texels, _mm256_or_si256(whole(at[RED], 0, UINT16_MAX), blue),
                         _mm256_or_si256(whole(at[GREEN], 0, UINT16_MAX), each(FULL_SUM << 16)));
}

// The rows of a triangle in a block of columns. Returns a bit for each column that has any.
AVX2 static inline uint32_t triangle_rows(const triangle_setup *setup, uint32_t x,
                                          const row_range *windows, uint32_t tops[BLOCK],
                                          uint32_t bottoms[BLOCK]) {
    __m256 middle = _mm256_cvtepi32_ps(_mm256_add_epi32(each(x), lanes())) + 0.5f;
    __m256 across = middle - setup->left[X], one = setup->left[Y] + across * setup->long_slope;
    __m256 other =
        _mm256_blendv_ps(setup->middle_y + (middle - setup->middle_x) * setup->second_slope,
                         setup->left[Y] + across * setup->first_slope,
                         _mm256_cmp_ps(middle, _mm256_set1_ps(setup->middle_x), _CMP_LE_OQ));
    __m256i window = _mm256_loadu_si256((const __m256i *)windows);
    __m256i top = _mm256_max_epi32(whole(_mm256_min_ps(one, other) + 0.5f, 0, UINT16_MAX),
                                   _mm256_and_si256(window, each(0xffff)));
    __m256i bottom = _mm256_min_epi32(whole(_mm256_max_ps(one, other) + 0.5f, 0, UINT16_MAX),
                                      _mm256_srli_epi32(window, 16));
    store(tops, top);
    store(bottoms, bottom);
    return (uint32_t)_mm256_movemask_ps(
        _mm256_castsi256_ps(up_to(_mm256_cmpgt_epi32(bottom, top), setup->x1 - x)));
}

AVX2 static inline void triangle_column(const triangle_target *target, const triangle_setup *setup,
                                        uint32_t x, uint32_t top, uint32_t bottom, bool cutout) {
    size_t column = x - target->x0;
    stoa_pixel *pixels = target->pixels + column * target->stride;
    float *inv_depth = target->inv_depth + column * target->stride;
    corner base = setup->left + setup->by_x * ((float)(int32_t)x + 0.5f - setup->left[X]);
    for (uint32_t y = top; y < bottom; y += BLOCK) {
        __m256 down =
            _mm256_cvtepi32_ps(_mm256_add_epi32(each(y), lanes())) + 0.5f - setup->left[Y];
        __m256 at[VALUE_COUNT], before = _mm256_loadu_ps(inv_depth + y);
        for (int i = 0; i < VALUE_COUNT; i++) at[i] = base[i] + setup->by_y[i] * down;
        __m256 size = _mm256_andnot_ps(_mm256_set1_ps(-0.0f), before);
        __m256 shows = _mm256_and_ps(
            _mm256_cmp_ps(at[INV_DEPTH], size, _CMP_GT_OQ),
            _mm256_cmp_ps(at[INV_DEPTH], _mm256_set1_ps(target->nearest[column]), _CMP_LE_OQ));
        shows = _mm256_castsi256_ps(up_to(_mm256_castps_si256(shows), bottom - y));
        if (!_mm256_movemask_ps(shows)) continue;
        __m256 shaded = _mm256_castsi256_ps(shade_block(at, shows, setup->texture));
        if (cutout) shows = _mm256_and_ps(shows, shaded);
        _mm256_storeu_ps(inv_depth + y, _mm256_blendv_ps(before, at[INV_DEPTH], shows));
        __m256 under = _mm256_castsi256_ps(load(pixels + y));
        store(pixels + y, _mm256_castps_si256(_mm256_blendv_ps(under, shaded, shows)));
    }
}

AVX2 static void triangle(const triangle_target *target, const corner *const corners[3],
                          const stoa_texture *texture, bool cutout) {
    triangle_setup setup;
    if (!set_up_triangle(target, corners, texture, &setup)) return;
    for (uint32_t x = setup.x0; x < setup.x1; x += BLOCK) {
        uint32_t tops[BLOCK], bottoms[BLOCK];
        uint32_t left = triangle_rows(&setup, x, target->rows + (x - target->x0), tops, bottoms);
        for (; left; left &= left - 1) {
            uint32_t i = (uint32_t)__builtin_ctz(left);
            triangle_column(target, &setup, x + i, tops[i], bottoms[i], cutout);
        }
    }
}

void stoa__use_avx2_triangles(kernels *set) {
    set->triangle = triangle;
}

#endif
