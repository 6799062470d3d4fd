#include "floor/generator.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    MAX_STEPS = 2000000,
    MAX_NESTING = 48,
};

bool generator_fail(generator *gen, const stoa_yaml_node *place, const char *format, ...) {
    if (gen->failed) return false;
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    gen->failed = true;
    return place ? stoa_yaml_fail(place, gen->err, "%s", message)
                 : stoa_fail(gen->err, STOA_ERR_BAD_DATA, "%s", message);
}

bool generator_fail_memory(generator *gen) {
    gen->failed = true;
    return stoa_fail_memory(gen->err);
}

bool generator_step(generator *gen, const stoa_yaml_node *place, int depth) {
    if (depth > MAX_NESTING)
        return generator_fail(gen, place, "this lies within itself, or over %d deep", MAX_NESTING);
    if (++gen->steps > MAX_STEPS)
        return generator_fail(gen, place, "a floor has at most %d values", MAX_STEPS);
    return !gen->failed;
}

int32_t generator_random(generator *gen, int32_t count) {
    return (int32_t)stoa_random_below(&gen->random, (uint32_t)count);
}

bool generator_chance(generator *gen, int32_t percent) {
    return generator_random(gen, 100) < percent;
}
