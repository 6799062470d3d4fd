// A system in C++, on a component of its own and one of Stoa's.
#include "heat.h"

#include <stoa/components.h>

#include <iostream>

static void rise(stoa_tick *tick) {
    for (stoa_query each = stoa_each(tick, heat, stoa_position); stoa_next(&each);) {
        heat *own = stoa_row_write(&each, heat);
        stoa_list_append(tick, &own->history, own->degrees);
        stoa_row_write(&each, stoa_position)->at.z += static_cast<float>(own->degrees--);
    }
}

static bool fly(stoa_world *world, stoa_error *err) {
    stoa_system_desc system = {
        .name = "rise", .run = rise, .writes = {STOA_TYPES(heat, stoa_position)}};
    if (!stoa_world_add_system(world, &system, err)) return false;
    stoa_entity balloon = stoa_spawn(world);
    stoa_add(world, balloon, heat, .degrees = 30);
    stoa_add_default(world, balloon, stoa_position);
    if (!stoa_world_step(world, err) || !stoa_world_step(world, err)) return false;
    std::cout << "height " << stoa_read(world, balloon, stoa_position)->at.z << " after "
              << stoa_read(world, balloon, heat)->history.count << " ticks\n";
    return true;
}

int main() {
    stoa_error err;
    stoa_world *world = stoa_world_create(nullptr, &err);
    bool flew = world && fly(world, &err);
    if (!flew) std::cerr << err.message << '\n';
    stoa_world_destroy(world);
    return !flew;
}
