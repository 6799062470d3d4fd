// The kernels that every processor can run, in vectors of 128 bits.
#include "portable.h"

#include "kernels/loops/fog.h"
#include "kernels/loops/layers.h"
#include "kernels/loops/lights.h"
#include "kernels/loops/triangles.h"
#include "particles/splatting.h"

INLINED bool is_magnified(const wall_column *run) {
    return stays_within(run, LANES, 2);
}

// The rows show the first one's texel or the next.
INLINED words fetch_magnified(const wall_column *run, words rows, uint32_t done) {
    uint32_t first = texel_at(run->v + done * run->step, run->height);
    words is_first = (words)(rows == first), next = each(run->texels[first + 1]);
    return next ^ ((next ^ run->texels[first]) & is_first);
}

INLINED words fetch_in_column(const wall_column *run, words rows) {
    return fetch(run->texels, rows);
}

void stoa__use_portable(kernels *set) {
    set->simd = STOA_SIMD_SCALAR;
    use_surface_loops(set);
    use_layer_loops(set);
    use_light_loops(set);
    use_fog_loops(set);
    use_triangle_loops(set);
    use_particle_loops(set);
}
