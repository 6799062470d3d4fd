// A game is a list of modules. Stoa's bring the rules and the bot, and the last is this game's own.
#include <stoa/bot.h>
#include <stoa/doom.h>

extern const stoa_embedded_file game_pack[]; // The folder pack/; see CMakeLists.txt.

// A component. Its field list lets files set it, and saves, servers and the console carry it.
typedef struct mending {
    int32_t points; // Of health, each second.
} mending;
STOA_COMPONENT(mending, .replicate = true, STOA_FIELDS(STOA_FIELD(mending, points)));

// A system: the living that have `mending` heal, as far as their full health.
static void mend(stoa_tick *tick) {
    if (stoa_tick_number(tick) % STOA_TICK_RATE) return;
    for (stoa_query each = stoa_each(tick, mending, stoa_health); stoa_next(&each);) {
        stoa_health *health = stoa_row_write(&each, stoa_health);
        if (health->points <= 0 || health->points >= health->full) continue;
        int32_t points = stoa_row_read(&each, mending)->points;
        int32_t missing = health->full - health->points;
        health->points += points < missing ? points : missing;
    }
}

static const stoa_system_desc systems[] = {
    {.name = "mend",
     .run = mend,
     .phase = STOA_PHASE_CONSEQUENCES,
     .after = "damage",
     .reads = {STOA_TYPES(mending)},
     .writes = {STOA_TYPES(stoa_health)}},
    {0},
};

int main(int argc, char **argv) {
    stoa_module own = {.name = "game", .systems = systems, .pack = game_pack};
    stoa_app_desc app = {
        .name = "starter",
        .version = "0.1",
        .modules = {stoa_doom_module(), stoa_bot_module(), own},
    };
    return stoa_app_main(argc, argv, &app);
}
