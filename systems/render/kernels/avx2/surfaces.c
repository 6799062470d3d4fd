// Walls, planes and see-through layers in AVX2.
#ifdef __x86_64__

#include "vectors.h"

#define FOG_TARGET AVX2
#define FOG_LANES 8
#include "kernels/fog_loops.h"

AVX2 static void wall_face(stoa_pixel *out, uint32_t count, const wall_column *run) {
    const stoa_pixel *texels = run->texels, *end = out + count;
    uint32_t lead = run->lead;
    __m256i red_blue = each(run->light.red_blue), green_alpha = each(run->light.green_alpha);
    __m256i height = each(run->height), stride = each(run->step * BLOCK);
    __m256i v = _mm256_add_epi32(each(run->v), _mm256_mullo_epi32(lanes(), each(run->step)));
    if (stays_within(run, BLOCK, BLOCK)) {
        for (; out < end; out += BLOCK, v = _mm256_add_epi32(v, stride)) {
            __m256i rows = _mm256_mulhi_epu16(_mm256_srli_epi32(v, 16), height);
            __m128i first = _mm256_castsi256_si128(rows);
            __m256i nearby = load(texels + (uint32_t)_mm_cvtsi128_si32(first));
            __m256i picks = _mm256_sub_epi32(rows, _mm256_broadcastd_epi32(first));
            picks = _mm256_min_epu32(picks, _mm256_add_epi32(picks, height)); // Past a repeat.
            warm_ahead(out, lead);
            store(out, light_up(_mm256_permutevar8x32_epi32(nearby, picks), red_blue, green_alpha));
        }
        return;
    }
    for (; out < end; out += BLOCK, v = _mm256_add_epi32(v, stride)) {
        __m256i rows = _mm256_mulhi_epu16(_mm256_srli_epi32(v, 16), height);
        warm_ahead(out, lead);
        store(out, light_up(fetch(texels, rows), red_blue, green_alpha));
    }
}

AVX2 static void plane(stoa_pixel *column, uint32_t top, uint32_t bottom, const plane_rows *rows,
                       const plane_run *run) {
    plane_rows own = *rows;
    uint32_t lead = run->lead;
    const stoa_pixel *texels = run->texture->texels;
    // u is in the high half of each lane and v in the low, so one multiplication serves both.
    __m256i sizes = each(run->texture->width << 16 | run->texture->height);
    __m256i strides = each(run->texture->stride << 16 | 1);
    __m256i u0 = each(run->u), v0 = each(run->v);
    __m256i u_rate = each(run->u_rate), v_rate = each(run->v_rate);
    for (size_t y = top; y < bottom; y += BLOCK) {
        warm_ahead(column + y, lead);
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

void stoa__use_avx2_surfaces(kernels *set) {
    set->wall_face = wall_face;
    set->plane = plane;
    set->measure_plane = measure;
    set->cut_out = cut_out;
    set->blend = blend;
    set->add = add;
    set->measure_fog = measure_fog;
    set->fog = fog;
}

#endif
