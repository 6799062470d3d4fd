#include "shade.h"
#include "triangle.h"

#ifdef __x86_64__

#include <immintrin.h>

// Not -mavx2 for the file, so that the test at its end runs anywhere.
#define AVX2 __attribute__((target("avx2")))

AVX2 static inline __m256i each(uint32_t value) {
    return _mm256_set1_epi32((int)value);
}

AVX2 static inline __m256i load(const uint32_t *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

AVX2 static inline void store(uint32_t *to, __m256i values) {
    _mm256_storeu_si256((__m256i *)to, values);
}

AVX2 static inline __m256i lanes(void) {
    return _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
}

// Eight plain loads, which beat the gather instruction on most processors.
AVX2 static inline __m256i fetch(const stoa_pixel *texels, __m256i indices) {
    uint32_t at[BLOCK];
    store(at, indices);
    __asm__("" : "+m"(at)); // Reading them back from memory is quicker than extracting them.
    __m256i first = _mm256_blend_epi32(each(texels[at[0]]), each(texels[at[1]]), 0x02);
    __m256i second = _mm256_blend_epi32(each(texels[at[2]]), each(texels[at[3]]), 0x08);
    __m256i third = _mm256_blend_epi32(each(texels[at[4]]), each(texels[at[5]]), 0x20);
    __m256i fourth = _mm256_blend_epi32(each(texels[at[6]]), each(texels[at[7]]), 0x80);
    return _mm256_blend_epi32(_mm256_blend_epi32(first, second, 0x0c),
                              _mm256_blend_epi32(third, fourth, 0xc0), 0xf0);
}

AVX2 static inline __m256i red_blue_of(__m256i pixels) {
    return _mm256_and_si256(pixels, each(0xff00ff));
}

AVX2 static inline __m256i green_alpha_of(__m256i pixels) {
    return _mm256_srli_epi16(pixels, 8);
}

// From the high bytes of 16-bit products.
AVX2 static inline __m256i pixels_of(__m256i red_blue, __m256i green_alpha) {
    return _mm256_or_si256(_mm256_srli_epi16(red_blue, 8),
                           _mm256_andnot_si256(each(0xff00ff), green_alpha));
}

AVX2 static inline __m256i light_up(__m256i texels, __m256i red_blue, __m256i green_alpha) {
    return pixels_of(_mm256_mullo_epi16(red_blue_of(texels), red_blue),
                     _mm256_mullo_epi16(green_alpha_of(texels), green_alpha));
}

// Whether a block's texels lie within 8 of its first, counting modulo 8 where the texture repeats.
static bool is_magnified(const upright_run *run) {
    return run->height % BLOCK == 0 &&
           ((uint64_t)run->step * (BLOCK - 1) + 0x10000) * run->height <= (uint64_t)(BLOCK - 1)
                                                                              << 32;
}

AVX2 static void upright(stoa_pixel *out, uint32_t count, const upright_run *run) {
    const stoa_pixel *texels = run->texels, *end = out + count;
    __m256i red_blue = each(run->light.red_blue), green_alpha = each(run->light.green_alpha);
    __m256i height = each(run->height), stride = each(run->step * BLOCK);
    __m256i v = _mm256_add_epi32(each(run->v), _mm256_mullo_epi32(lanes(), each(run->step)));
    if (is_magnified(run)) {
        for (; out < end; out += BLOCK, v = _mm256_add_epi32(v, stride)) {
            __m256i rows = _mm256_mulhi_epu16(_mm256_srli_epi32(v, 16), height);
            __m128i first = _mm256_castsi256_si128(rows);
            __m256i nearby = load(texels + (uint32_t)_mm_cvtsi128_si32(first));
            __m256i picks = _mm256_sub_epi32(rows, _mm256_broadcastd_epi32(first));
            store(out, light_up(_mm256_permutevar8x32_epi32(nearby, picks), red_blue, green_alpha));
        }
        return;
    }
    for (; out < end; out += BLOCK, v = _mm256_add_epi32(v, stride)) {
        __m256i rows = _mm256_mulhi_epu16(_mm256_srli_epi32(v, 16), height);
        store(out, light_up(fetch(texels, rows), red_blue, green_alpha));
    }
}

AVX2 static void plane(stoa_pixel *column, uint32_t top, uint32_t bottom, const plane_rows *rows,
                       const plane_run *run) {
    plane_rows own = *rows;
    const stoa_pixel *texels = run->texture->texels;
    // u is in the high half of each lane and v in the low, so one multiplication serves both.
    __m256i sizes = each(run->texture->width << 16 | run->texture->height);
    __m256i strides = each(run->texture->stride << 16 | 1);
    __m256i u0 = each(run->u), v0 = each(run->v);
    __m256i u_rate = each(run->u_rate), v_rate = each(run->v_rate);
    for (size_t y = top; y < bottom; y += BLOCK) {
        __m256i depth = load(own.depth + y);
        __m256i u = _mm256_add_epi32(u0, _mm256_mullo_epi32(depth, u_rate));
        __m256i v = _mm256_add_epi32(v0, _mm256_mullo_epi32(depth, v_rate));
        __m256i both = _mm256_blend_epi16(u, _mm256_srli_epi32(v, 16), 0x55);
        __m256i indices = _mm256_madd_epi16(_mm256_mulhi_epu16(both, sizes), strides);
        store(column + y,
              light_up(fetch(texels, indices), load(own.red_blue + y), load(own.green_alpha + y)));
    }
}

AVX2 static void measure(const plane_rows *rows, uint32_t top, uint32_t bottom, float base,
                         float rate, const shade *light) {
    measure_plane(rows, top, bottom, base, rate, light);
}

// Zero in the lanes past a count.
AVX2 static inline __m256i up_to(__m256i values, uint32_t count) {
    return _mm256_and_si256(values, _mm256_cmpgt_epi32(each(count), lanes()));
}

// In 65536ths. It follows glow_strength, step for step.
AVX2 static inline __m256i strength_at(const uint32_t *places, const glow_run *run) {
    __m256 along = _mm256_cvtepi32_ps(load(places)) - run->closest;
    __m256 distance = run->least + run->spread * along * along;
    __m256 left = _mm256_max_ps(1 - distance, _mm256_setzero_ps());
    __m256 facing = 2 * (1 - run->grazing) * run->square_on / (run->square_on + distance);
    __m256 strength = _mm256_min_ps(left * left * (run->grazing + facing), _mm256_set1_ps(1));
    return _mm256_cvttps_epi32(strength * 65535);
}

AVX2 static inline void add_to(uint32_t *sums, __m256i strengths, __m256i colors) {
    store(sums, _mm256_adds_epi16(load(sums), _mm256_mulhi_epu16(strengths, colors)));
}

AVX2 static void add_glow(const light_sums *sums, uint32_t top, uint32_t bottom,
                          const uint32_t *places, const glow_run *run) {
    light_sums own = *sums;
    glow_run light = *run;
    for (uint32_t y = top; y < bottom; y += BLOCK) {
        __m256i low = up_to(strength_at(places + y, &light), bottom - y);
        add_to(own.red_blue + y, _mm256_or_si256(low, _mm256_slli_epi32(low, 16)),
               each(light.color[0] | light.color[2] << 16));
        add_to(own.green + y, low, each(light.color[1]));
    }
}

// Goes up the column, so that each vector can take its last end from the one before.
AVX2 static void add_ramps(const light_sums *sums, uint32_t first, uint32_t end,
                           const uint32_t *places, const glow_run *run) {
    light_sums own = *sums;
    glow_run light = *run;
    __m256i below = _mm256_setzero_si256(), rotation = _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 0);
    for (uint32_t done = (end - first) / BLOCK * BLOCK + BLOCK; done;) {
        done -= BLOCK;
        __m256i from = strength_at(places + first + done, &light);
        __m256i rotated = _mm256_permutevar8x32_epi32(from, rotation);
        __m256i to = _mm256_blend_epi32(rotated, below, 0x80);
        __m256i both = up_to(_mm256_or_si256(from, _mm256_slli_epi32(to, 16)), end - first - done);
        for (int i = 0; i < 3; i++)
            add_to(own.ramps[i] + first + done, both, each(light.color[i] * 0x10001));
        below = rotated;
    }
}

AVX2 static inline __m256i times_sums(__m256i channels, __m256i sums) {
    __m256i product = _mm256_mulhi_epu16(_mm256_slli_epi16(channels, 4), sums);
    return _mm256_min_epu16(product, _mm256_set1_epi16(255));
}

AVX2 static inline __m256i light_by_sums(__m256i texels, __m256i red_blue, __m256i green_alpha) {
    return _mm256_or_si256(times_sums(red_blue_of(texels), red_blue),
                           _mm256_slli_epi16(times_sums(green_alpha_of(texels), green_alpha), 8));
}

AVX2 static inline __m256i take_ramp(uint32_t *ramp) {
    __m256i shares =
        _mm256_or_si256(_mm256_sub_epi32(each(BLOCK), lanes()), _mm256_slli_epi32(lanes(), 16));
    __m256i values = _mm256_srli_epi32(_mm256_madd_epi16(each(*ramp), shares), 3);
    *ramp = 0;
    return values;
}

AVX2 static inline __m256i take_sums(uint32_t *sums, __m256i ramp, __m256i own) {
    __m256i total =
        _mm256_add_epi16(_mm256_adds_epi16(load(sums), ramp), _mm256_slli_epi16(own, 4));
    store(sums, _mm256_setzero_si256());
    return total;
}

AVX2 static void relight(stoa_pixel *column, row_range rows, const light_sums *sums,
                         const plane_rows *table, packed_light even) {
    light_sums own = *sums;
    const uint32_t *red_blues = table ? table->red_blue : NULL,
                   *green_alphas = table ? table->green_alpha : NULL;
    size_t first = rows.top / BLOCK;
    __m256i above = load(column + first * BLOCK);
    for (size_t block = first, y = first * BLOCK; y < rows.bottom; block++, y += BLOCK) {
        __m256i red_blue = _mm256_or_si256(take_ramp(own.ramps[0] + block),
                                           _mm256_slli_epi32(take_ramp(own.ramps[2] + block), 16));
        red_blue = take_sums(own.red_blue + y, red_blue,
                             table ? load(red_blues + y) : each(even.red_blue));
        __m256i green_alpha = take_sums(own.green + y, take_ramp(own.ramps[1] + block),
                                        table ? load(green_alphas + y) : each(even.green_alpha));
        store(column + y, light_by_sums(load(column + y), red_blue, green_alpha));
    }
    // The first block may begin in the surface above.
    __m256i is_above = _mm256_cmpgt_epi32(each(rows.top % BLOCK), lanes());
    store(column + first * BLOCK,
          _mm256_blendv_epi8(load(column + first * BLOCK), above, is_above));
}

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
        __m256 depth = 1 / at[NEARNESS];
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
    float *nearness = target->nearness + column * target->stride;
    corner base = setup->left + setup->by_x * ((float)(int32_t)x + 0.5f - setup->left[X]);
    for (uint32_t y = top; y < bottom; y += BLOCK) {
        __m256 down =
            _mm256_cvtepi32_ps(_mm256_add_epi32(each(y), lanes())) + 0.5f - setup->left[Y];
        __m256 at[VALUE_COUNT], before = _mm256_loadu_ps(nearness + y);
        for (int i = 0; i < VALUE_COUNT; i++) at[i] = base[i] + setup->by_y[i] * down;
        __m256 size = _mm256_andnot_ps(_mm256_set1_ps(-0.0f), before);
        __m256 shows = _mm256_and_ps(
            _mm256_cmp_ps(at[NEARNESS], size, _CMP_GT_OQ),
            _mm256_cmp_ps(at[NEARNESS], _mm256_set1_ps(target->nearest[column]), _CMP_LE_OQ));
        shows = _mm256_castsi256_ps(up_to(_mm256_castps_si256(shows), bottom - y));
        if (!_mm256_movemask_ps(shows)) continue;
        __m256 shaded = _mm256_castsi256_ps(shade_block(at, shows, setup->texture));
        if (cutout) shows = _mm256_and_ps(shows, shaded);
        _mm256_storeu_ps(nearness + y, _mm256_blendv_ps(before, at[NEARNESS], shows));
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

AVX2 static void cut_out(stoa_pixel *out, const stoa_pixel *pixels, uint32_t count) {
    for (uint32_t i = 0; i < count; i += BLOCK) {
        __m256 over = _mm256_castsi256_ps(up_to(load(pixels + i), count - i));
        __m256 under = _mm256_castsi256_ps(load(out + i));
        store(out + i, _mm256_castps_si256(_mm256_blendv_ps(under, over, over)));
    }
}

// How much of each pixel shows, 0 to FULL_LIGHT, in both halves of its lane.
AVX2 static inline __m256i share_of(__m256i pixels, uint32_t opacity) {
    __m256i alpha = _mm256_add_epi32(_mm256_srli_epi32(pixels, 24), _mm256_srli_epi32(pixels, 31));
    __m256i share = _mm256_srli_epi32(_mm256_madd_epi16(alpha, each(opacity)), 8);
    return _mm256_or_si256(share, _mm256_slli_epi32(share, 16));
}

AVX2 static inline __m256i weigh(__m256i over, __m256i under, __m256i share) {
    __m256i rest = _mm256_sub_epi16(_mm256_set1_epi16(FULL_LIGHT), share);
    return _mm256_add_epi16(_mm256_mullo_epi16(over, share), _mm256_mullo_epi16(under, rest));
}

AVX2 static void blend(stoa_pixel *out, const stoa_pixel *pixels, uint32_t count,
                       uint32_t opacity) {
    for (uint32_t i = 0; i < count; i += BLOCK) {
        __m256i over = up_to(load(pixels + i), count - i), under = load(out + i);
        __m256i share = share_of(over, opacity);
        store(out + i, pixels_of(weigh(red_blue_of(over), red_blue_of(under), share),
                                 weigh(green_alpha_of(over), green_alpha_of(under), share)));
    }
}

AVX2 static void add(stoa_pixel *out, const stoa_pixel *pixels, uint32_t count, uint32_t opacity) {
    for (uint32_t i = 0; i < count; i += BLOCK) {
        __m256i over = up_to(load(pixels + i), count - i), share = share_of(over, opacity);
        store(out + i, _mm256_adds_epu8(load(out + i), light_up(over, share, share)));
    }
}

const kernels *stoa__avx2_kernels(void) {
    static const kernels avx2 = {
        .simd = STOA_SIMD_AVX2,
        .upright = upright,
        .plane = plane,
        .measure_plane = measure,
        .add_glow = add_glow,
        .add_ramps = add_ramps,
        .relight = relight,
        .triangle = triangle,
        .cut_out = cut_out,
        .blend = blend,
        .add = add,
    };
    return __builtin_cpu_supports("avx2") ? &avx2 : NULL;
}

#else

const kernels *stoa__avx2_kernels(void) {
    return NULL;
}

#endif
