#include "aura.h"

#include <stoa/doom.h>

static const stoa_system_desc systems[] = {
    {.name = "aura",
     .run = aura,
     .phase = STOA_PHASE_ATTACK,
     .reads = {STOA_TYPES(stoa_position, stoa_body, stoa_hunter)},
     .writes = {STOA_TYPES(stoa_might)}},
    {0},
};

int main(int argc, char **argv) {
    stoa_module packs = {.name = "packs", .systems = systems};
    stoa_app_desc app = {.name = "aura", .modules = {stoa_doom_module(), packs}};
    return stoa_app_main(argc, argv, &app);
}
