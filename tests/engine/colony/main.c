// The colony in a process of its own.
//
//     colony resume SAVE TICKS   Loads, runs on, and prints the hash.
//     colony overwrite SAVE      Loads, then ticks and saves until it is killed.
#include "colony.h"

#include "require.h"

#include <inttypes.h>
#include <string.h>

int main(int count, char **arguments) {
    const colony_desc desc = {.seed = 999}; // The save's seed must replace this one.
    stoa_world *world = colony_create(&desc);
    TEST_REQUIRE(count >= 3 && stoa_world_load(world, arguments[2], NULL));
    while (strcmp(arguments[1], "overwrite") == 0)
        TEST_REQUIRE(stoa_world_step(world, NULL) &&
                     stoa_world_save(world, arguments[2], NULL, NULL));
    TEST_REQUIRE(count == 4);
    colony_run(world, "simulation: own", 2, strtoull(arguments[3], NULL, 10), NULL);
    printf("%" PRIx64, stoa_world_hash(world));
    stoa_world_destroy(world);
}
