#include "kernels.h"

bool stoa__choose_kernels(stoa_simd simd, kernels *set, stoa_error *err) {
    stoa__use_portable(set);
#ifdef __x86_64__
    if (simd != STOA_SIMD_SCALAR && __builtin_cpu_supports("avx2")) stoa__use_avx2(set);
    if (set->simd == STOA_SIMD_AVX2 && simd != STOA_SIMD_AVX2 &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq"))
        stoa__use_avx512(set);
#endif
    return simd == STOA_SIMD_AUTO || simd == set->simd ||
           stoa_fail(err, STOA_ERR_UNSUPPORTED, "this processor cannot run the %s kernels",
                     simd == STOA_SIMD_AVX2 ? "AVX2" : "AVX-512");
}
