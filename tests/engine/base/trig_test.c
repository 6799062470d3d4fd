#include "sampling.h"

#include <criterion/criterion.h>
#include <stoa/trig.h>

#include <math.h>
#include <string.h>

#define RADIANS (M_PIl / 180)

Test(trig, agrees_with_the_c_library_in_long_double) {
    test_random random = {1};
    for (int i = 0; i < 20000; i++) {
        double degrees = test_between(&random, -1000, 1000);
        cr_assert(fabsl(stoa_sin(degrees) - sinl(degrees * RADIANS)) < 1e-15, "%.17g", degrees);
        cr_assert(fabsl(stoa_cos(degrees) - cosl(degrees * RADIANS)) < 1e-15, "%.17g", degrees);
        double x = test_between(&random, -100, 100), y = test_between(&random, -100, 100);
        cr_assert(fabsl(stoa_atan2(y, x) - atan2l(y, x) / RADIANS) < 1e-13, "%.17g %.17g", x, y);
    }
}

Test(trig, is_exact_on_the_axes_and_diagonals) {
    const double sines[] = {0, 1, 0, -1};
    for (int quarter = -8; quarter <= 8; quarter++) {
        cr_expect_eq(stoa_sin(90 * quarter), sines[quarter & 3]);
        cr_expect_eq(stoa_cos(90 * quarter), sines[(quarter + 1) & 3]);
    }
    cr_expect_eq(stoa_atan2(0, 0), 0);
    cr_expect_eq(stoa_atan2(3, 3), 45);
    cr_expect_eq(stoa_atan2(3, 0), 90);
    cr_expect_eq(stoa_atan2(-0.0, -3), 180);
    cr_expect_eq(stoa_atan2(-3, -3), -135);
}

// Demos and saves rest on these bits, under every compiler and processor.
Test(trig, keeps_its_bits) {
    uint64_t sum = 0;
    for (int i = 0; i < 3600; i++) {
        double values[] = {stoa_sin(i * 0.1), stoa_atan2(i - 1800, 700)};
        uint64_t bits[2];
        memcpy(bits, values, sizeof bits);
        sum = sum * 31 + (bits[0] ^ bits[1]);
    }
    cr_expect_eq(sum, 0x66cb69587063ea6u, "%#lx", sum);
}
