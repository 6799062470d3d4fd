// Freedoom's campaigns, in which things can burn.
#include <stoa/doom.h>

typedef struct burning {
    int32_t damage; // Each second.
} burning;
STOA_COMPONENT(burning, .replicate = true, STOA_FIELDS(STOA_FIELD(burning, damage)));

static void burn(stoa_tick *tick) {
    if (stoa_tick_number(tick) % STOA_TICK_RATE) return;
    for (stoa_query each = stoa_each(tick, burning); stoa_next(&each);)
        stoa_emit(tick, stoa_damage, each.entity, .points = stoa_row_read(&each, burning)->damage);
}

static const stoa_system_desc systems[] = {
    {.name = "burn",
     .run = burn,
     .phase = STOA_PHASE_ATTACK,
     .reads = {STOA_TYPES(burning)},
     .sends = {STOA_TYPES(stoa_damage)}},
    {0},
};

int main(int argc, char **argv) {
    stoa_module fire = {.name = "fire", .systems = systems};
    stoa_app_desc app = {.name = "burning", .modules = {stoa_doom_module(), fire}};
    return stoa_app_main(argc, argv, &app);
}
