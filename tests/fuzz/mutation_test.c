// Runs the fuzz targets briefly in the ordinary build, without libFuzzer.
#include "sampling.h"
#include "targets.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

// From memory of just its size, so that a sanitizer sees a read past the end.
static bool run_changed(const fuzz_target *target, sample seed, size_t size, test_random *random) {
    uint8_t *copy = malloc(size + !size);
    cr_assert_not_null(copy);
    memcpy(copy, seed.data, size);
    for (int changes = 0; random && changes < 2; changes++)
        copy[test_below(random, (uint32_t)size)] = (uint8_t)test_bits(random);
    bool accepted = target->run(copy, size);
    free(copy);
    return accepted;
}

Test(fuzz, seeds_are_accepted_and_damage_breaks_no_promise) {
    test_random random = {4};
    stoa_arena arena = {0};
    for (const fuzz_target *target = fuzz_targets; target->name; target++) {
        for (const sample_file *seed = target->seeds(&arena); seed->name; seed++) {
            sample whole = seed->contents;
            cr_expect(run_changed(target, whole, whole.size, NULL), "%s refuses its seed %s",
                      target->name, seed->name);
            for (int round = 0; round < (test_full() ? 3000 : 40); round++) {
                run_changed(target, whole, whole.size, &random);
                run_changed(target, whole, test_below(&random, (uint32_t)whole.size), NULL);
            }
        }
    }
    stoa_arena_release(&arena);
}
