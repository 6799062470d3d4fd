// Point lights in AVX-512.
#ifdef __x86_64__

#include "vectors.h"

// In 65536ths. It follows glow_strength, step for step.
AVX512 static inline __m512i strength_at(const uint32_t *places, const glow_run *run) {
    __m512 along = _mm512_cvtepi32_ps(load(places)) - run->closest;
    __m512 distance = run->least + run->spread * along * along;
    __m512 left = _mm512_max_ps(1 - distance, _mm512_setzero_ps());
    __m512 facing = 2 * (1 - run->grazing) * run->square_on / (run->square_on + distance);
    __m512 strength = _mm512_min_ps(left * left * (run->grazing + facing), _mm512_set1_ps(1));
    return _mm512_cvttps_epi32(strength * 65535);
}

// Goes up the column, so that each vector can take its last end from the one before.
AVX512 static void add_ramps(const light_sums *sums, uint32_t first, uint32_t end,
                             const uint32_t *places, const glow_run *run) {
    light_sums own = *sums;
    glow_run light = *run;
    __m512i below = _mm512_setzero_si512();
    for (uint32_t done = (end - first) / LANES * LANES + LANES; done;) {
        done -= LANES;
        __m512i from = strength_at(places + first + done, &light);
        __m512i to = _mm512_slli_epi32(_mm512_alignr_epi32(below, from, 1), 16);
        __m512i both = _mm512_maskz_or_epi32(up_to(end - first - done), from, to);
        for (int i = 0; i < 3; i++) {
            uint32_t *ramps = own.ramps[i] + first + done;
            _mm512_storeu_si512(
                ramps, _mm512_adds_epi16(load(ramps),
                                         _mm512_mulhi_epu16(both, each(light.color[i] * 0x10001))));
        }
        below = from;
    }
}

// Two blocks' ramps, by row.
AVX512 static inline __m512i ramps_at(const uint32_t *ramps) {
    __m512i rows = _mm512_and_si512(lanes(), each(BLOCK - 1));
    __m512i shares =
        _mm512_or_si512(_mm512_sub_epi32(each(BLOCK), rows), _mm512_slli_epi32(rows, 16));
    return _mm512_srli_epi32(
        _mm512_madd_epi16(_mm512_mask_set1_epi32(each(ramps[0]), 0xff00, (int)ramps[1]), shares),
        3);
}

AVX512 static inline __m512i light_channels(__m512i channels, uint32_t *sums, __m512i ramps,
                                            __m512i own) {
    __m512i total =
        _mm512_add_epi16(_mm512_adds_epi16(load(sums), ramps), _mm512_slli_epi16(own, 4));
    _mm512_storeu_si512(sums, _mm512_setzero_si512());
    return _mm512_min_epu16(_mm512_mulhi_epu16(_mm512_slli_epi16(channels, 4), total),
                            _mm512_set1_epi16(255));
}

AVX512 static void relight(stoa_pixel *column, row_range rows, const light_sums *sums,
                           const plane_rows *table, packed_light even) {
    light_sums own = *sums;
    plane_rows lights = table ? *table : (plane_rows){0};
    __mmask16 wanted = (__mmask16)~up_to(rows.top % BLOCK); // It may begin in the surface above.
    for (size_t block = rows.top / BLOCK, y = block * BLOCK; y < rows.bottom;
         block += 2, y += LANES) {
        __m512i texels = load(column + y);
        __m512i ramps = _mm512_or_si512(ramps_at(own.ramps[0] + block),
                                        _mm512_slli_epi32(ramps_at(own.ramps[2] + block), 16));
        __m512i red_blue = light_channels(red_blue_of(texels), own.red_blue + y, ramps,
                                          table ? load(lights.red_blue + y) : each(even.red_blue));
        __m512i green_alpha =
            light_channels(green_alpha_of(texels), own.green + y, ramps_at(own.ramps[1] + block),
                           table ? load(lights.green_alpha + y) : each(even.green_alpha));
        _mm512_mask_storeu_epi32(column + y, wanted & up_to(rows.bottom - y),
                                 _mm512_or_si512(red_blue, _mm512_slli_epi16(green_alpha, 8)));
        for (int i = 0; i < 3; i++) own.ramps[i][block] = own.ramps[i][block + 1] = 0;
        wanted = 0xffff;
    }
}

void stoa__use_avx512_lights(kernels *set) {
    set->add_ramps = add_ramps;
    set->relight = relight;
}

#endif
