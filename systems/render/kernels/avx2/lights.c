// Point lights in AVX2.
#ifdef __x86_64__

#include "vectors.h"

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

// Halves are at most MOST_SUM, so doubling them leaves room for a share of BLOCK itself.
AVX2 static inline __m256i share_of_ramps(const uint32_t *ramps, uint32_t share) {
    return _mm256_mulhi_epu16(_mm256_slli_epi16(load(ramps), 1),
                              each(share * (0x8000 / BLOCK) * 0x10001));
}

AVX2 static void mix_ramps(const light_sums *sums, uint32_t first, uint32_t end,
                           const light_sums *from, const light_sums *to, uint32_t step) {
    light_sums own = *sums, near = *from, far = *to;
    for (uint32_t block = first; block < end; block += BLOCK) {
        for (int i = 0; i < 3; i++) {
            __m256i mixed = _mm256_add_epi16(share_of_ramps(near.ramps[i] + block, BLOCK - step),
                                             share_of_ramps(far.ramps[i] + block, step));
            uint32_t *ramps = own.ramps[i] + block;
            store(ramps, _mm256_adds_epi16(load(ramps), up_to(mixed, end - block)));
        }
    }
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

void stoa__use_avx2_lights(kernels *set) {
    set->add_glow = add_glow;
    set->add_ramps = add_ramps;
    set->mix_ramps = mix_ramps;
    set->relight = relight;
}

#endif
