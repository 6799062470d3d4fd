#include "kernels.h"

#ifdef __x86_64__

// Returns the best that the processor has, up to what is wanted.
static stoa_simd use_vectors(stoa_simd wanted, kernels *set) {
    if (wanted == STOA_SIMD_SCALAR || !__builtin_cpu_supports("avx2")) return STOA_SIMD_SCALAR;
    stoa__use_avx2_surfaces(set);
    stoa__use_avx2_lights(set);
    stoa__use_avx2_triangles(set);
    if (wanted == STOA_SIMD_AVX2 || !__builtin_cpu_supports("avx512bw")) return STOA_SIMD_AVX2;
    stoa__use_avx512_surfaces(set);
    stoa__use_avx512_lights(set);
    return STOA_SIMD_AVX512;
}

#endif

bool stoa__choose_kernels(stoa_simd simd, kernels *set, stoa_error *err) {
    stoa__use_portable(set);
#ifdef __x86_64__
    set->simd = use_vectors(simd, set);
#endif
    return simd == STOA_SIMD_AUTO || simd == set->simd ||
           stoa_fail(err, STOA_ERR_UNSUPPORTED, "this processor cannot run the %s kernels",
                     simd == STOA_SIMD_AVX2 ? "AVX2" : "AVX-512");
}
