#include "floor/workshop.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    MAX_STEPS = 2000000,
    MAX_NESTING = 48,
};

bool workshop_fail(workshop *shop, const stoa_yaml_node *place, const char *format, ...) {
    if (shop->failed) return false;
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    shop->failed = true;
    return place ? stoa_yaml_fail(place, shop->err, "%s", message)
                 : stoa_fail(shop->err, STOA_ERR_BAD_DATA, "%s", message);
}

bool workshop_fail_memory(workshop *shop) {
    shop->failed = true;
    return stoa_fail_memory(shop->err);
}

bool workshop_step(workshop *shop, const stoa_yaml_node *place, int depth) {
    if (depth > MAX_NESTING)
        return workshop_fail(shop, place, "this lies within itself, or over %d deep", MAX_NESTING);
    if (++shop->steps > MAX_STEPS)
        return workshop_fail(shop, place, "a floor has at most %d values", MAX_STEPS);
    return !shop->failed;
}

int32_t workshop_draw(workshop *shop, int32_t count) {
    return (int32_t)stoa_random_below(&shop->random, (uint32_t)count);
}

bool workshop_chance(workshop *shop, int32_t percent) {
    return workshop_draw(shop, 100) < percent;
}
