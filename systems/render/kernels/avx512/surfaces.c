// Walls and planes in AVX-512.
#ifdef __x86_64__

#include "vectors.h"

#define FOG_TARGET AVX512
#define FOG_LANES 16
#include "kernels/fog_loops.h"

AVX512 static inline __m512i light_up(__m512i texels, __m512i red_blue, __m512i green_alpha) {
    __m512i low = _mm512_srli_epi16(_mm512_mullo_epi16(red_blue_of(texels), red_blue), 8);
    return _mm512_mask_blend_epi8(0xaaaaaaaaaaaaaaaa, low,
                                  _mm512_mullo_epi16(green_alpha_of(texels), green_alpha));
}

// Plain loads. The gather instruction is a tenth quicker on Zen 5, and far slower on many Xeons.
// Left to itself, gcc calls this, and spills every vector round the call.
__attribute__((always_inline)) AVX512 static inline __m512i fetch(const stoa_pixel *texels,
                                                                  __m512i indices) {
    uint32_t at[LANES];
    _mm512_storeu_si512(at, indices);
    __asm__("" : "+m"(at)); // Reading them back from memory is quicker than extracting them.
    __m512i quarters[4];
    for (int i = 0; i < 4; i++) {
        quarters[i] = each(texels[at[4 * i]]);
        for (int j = 1; j < 4; j++)
            quarters[i] = _mm512_mask_set1_epi32(quarters[i], (__mmask16)(0x1111 << j),
                                                 (int)texels[at[4 * i + j]]);
    }
    return _mm512_mask_blend_epi32(0xff00,
                                   _mm512_mask_blend_epi32(0xf0f0, quarters[0], quarters[1]),
                                   _mm512_mask_blend_epi32(0xf0f0, quarters[2], quarters[3]));
}

// Picks among 32 texels by the low bits of each row.
AVX512 static inline __m512i pick(const stoa_pixel *texels, __m512i rows) {
    return _mm512_permutex2var_epi32(load(texels), rows, load(texels + LANES));
}

// A whole column of up to 128 texels fits in eight vectors, so any scale can be permuted.
AVX512 static inline __m512i pick_anywhere(const stoa_pixel *texels, uint32_t height,
                                           __m512i rows) {
    __m512i found = pick(texels, rows);
    for (uint32_t first = 2 * LANES; first < height; first += 2 * LANES)
        found = _mm512_mask_mov_epi32(found, _mm512_cmpge_epu32_mask(rows, each(first)),
                                      pick(texels + first, rows));
    return found;
}

AVX512 static void wall_face(stoa_pixel *out, uint32_t count, const wall_column *run) {
    wall_column own = *run;
    __m512i red_blue = each(own.light.red_blue), green_alpha = each(own.light.green_alpha);
    __m512i height = each(own.height), stride = each(own.step * LANES);
    __m512i v = _mm512_add_epi32(each(own.v), _mm512_mullo_epi32(lanes(), each(own.step)));
    bool magnified = stays_within(run, LANES, LANES);
    // Its last vectors must end within the column's padding.
    bool is_short = own.height <= 8 * LANES && (own.height - 1) % (2 * LANES) >= LANES - 1;
    for (uint32_t i = 0; i < count; i += LANES, v = _mm512_add_epi32(v, stride)) {
        __m512i rows = _mm512_mulhi_epu16(_mm512_srli_epi32(v, 16), height), texels;
        if (magnified) {
            uint32_t first = texel_at(own.v + i * own.step, own.height);
            __m512i picks = _mm512_sub_epi32(rows, each(first));
            picks = _mm512_min_epu32(picks, _mm512_add_epi32(picks, height)); // Past a repeat.
            texels = _mm512_permutexvar_epi32(picks, load(own.texels + first));
        } else {
            texels =
                is_short ? pick_anywhere(own.texels, own.height, rows) : fetch(own.texels, rows);
        }
        warm_ahead(out + i, own.lead);
        _mm512_mask_storeu_epi32(out + i, up_to(count - i),
                                 light_up(texels, red_blue, green_alpha));
    }
}

AVX512 static void plane(stoa_pixel *column, uint32_t top, uint32_t bottom, const plane_rows *rows,
                         const plane_run *run) {
    plane_rows own = *rows;
    uint32_t lead = run->lead;
    const stoa_pixel *texels = run->texture->texels;
    // u is in the high half of each lane and v in the low, so one multiplication serves both.
    __m512i sizes = each(run->texture->width << 16 | run->texture->height);
    __m512i strides = each(run->texture->stride << 16 | 1);
    __m512i u0 = each(run->u), v0 = each(run->v);
    __m512i u_rate = each(run->u_rate), v_rate = each(run->v_rate);
    for (size_t y = top; y < bottom; y += LANES) {
        warm_ahead(column + y, lead);
        __m512i depth = load(own.depth + y);
        __m512i u = _mm512_add_epi32(u0, _mm512_mullo_epi32(depth, u_rate));
        __m512i v = _mm512_add_epi32(v0, _mm512_mullo_epi32(depth, v_rate));
        __m512i both = _mm512_mask_blend_epi16(0x55555555, u, _mm512_srli_epi32(v, 16));
        __m512i indices = _mm512_madd_epi16(_mm512_mulhi_epu16(both, sizes), strides);
        _mm512_mask_storeu_epi32(
            column + y, up_to(bottom - y),
            light_up(fetch(texels, indices), load(own.red_blue + y), load(own.green_alpha + y)));
    }
}

void stoa__use_avx512_surfaces(kernels *set) {
    set->wall_face = wall_face;
    set->plane = plane;
    set->measure_fog = measure_fog;
    set->fog = fog;
}

#endif
