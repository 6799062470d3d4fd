// A set of boxes against trying each of them.
#include "sampling.h"

#include <criterion/criterion.h>
#include <stoa/private/box_set.h>

#include <math.h>

enum {
    MOST = STOA__MAX_BOXES + 50
};

// Often close together, and often far enough apart that the bands wrap.
static stoa_vec3 some_point(test_random *random) {
    double spread = test_below(random, 2) ? 3000 : 40000, x = test_between(random, -spread, spread);
    return (stoa_vec3){(float)x, (float)test_between(random, -spread, spread), 0};
}

Test(box_set, finds_what_trying_each_box_would) {
    static stoa__box_set set;
    static stoa_box boxes[MOST];
    static const float radii[] = {0, 20, 20, 20, 128, 5000, -4, INFINITY, NAN};
    test_random random = {1};
    uint32_t near = 0, far = 0;
    for (uint32_t count = 0; count < MOST; count++) {
        for (int i = 0; i < 20; i++) {
            stoa_vec3 at = some_point(&random);
            float radius = radii[test_below(&random, sizeof radii / sizeof *radii)];
            bool expected = false, found = stoa__box_set_is_near(&set, at, radius);
            for (uint32_t k = 0; k < count; k++)
                expected |= stoa__box_is_near(&boxes[k], at, radius);
            if (found != expected && (expected || count <= STOA__MAX_BOXES))
                cr_assert(false, "%u boxes, at (%g, %g) within %g", count, at.x, at.y, radius);
            *(found ? &near : &far) += 1;
        }
        stoa_vec3 low = some_point(&random);
        float width = count % 100 ? (float)test_between(&random, 0, 300) : 50000;
        boxes[count] = (stoa_box){{low.x, low.y}, {low.x + width, low.y + 100}};
        stoa__box_set_add(&set, boxes[count]);
    }
    cr_expect(near > 2000 && far > 2000);
}
