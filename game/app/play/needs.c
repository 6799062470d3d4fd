#include "play/needs.h"

#include "campaign/kinds.h"
#include "identity.h"
#include "session.h"

#include <stoa/digest.h>
#include <stoa/private/map_needs.h>
#include <stoa/widgets.h>

#include <string.h>

enum {
    MOST_NAMED = 2
};

// Stoa's own levels and a game's need nothing of the packs on top.
static bool is_shipped(const stoa_session *game) {
    const content *stack = &game->stack;
    uint32_t index;
    if (game->kind != &listed_campaigns ||
        !stoa_packs_find_map(stack->packs, game->map->name, &index, NULL))
        return true;
    uint32_t pack = stoa_packs_map(stack->packs, index).pack;
    return pack != stack->base && pack < stack->first_file;
}

static bool is_first_time(told_maps *told, const char *map) {
    uint64_t digest = stoa_name_digest(0, map);
    for (uint32_t i = 0; i < told->count; i++)
        if (told->items[i] == digest) return false;
    return stoa_array_add(*told, digest);
}

// Without the flag or the key that some give in brackets.
static void print_briefly(stoa_printer out, const stoa_map_notes *needs) {
    for (uint32_t i = 0; i < needs->count && i < MOST_NAMED; i++) {
        const char *need = needs->lines[i], *detail = strstr(need, " (");
        stoa_print(out, "%s%.*s", i ? ", " : "", detail ? (int)(detail - need) : 80, need);
    }
    if (needs->count > MOST_NAMED) stoa_print(out, " and %u more", needs->count - MOST_NAMED);
}

void tell_needs(told_maps *told, const stoa_session *game, hud *overlay, stoa_console *console) {
    const stoa_map *map = game->map;
    if (is_shipped(game) || !is_first_time(told, map->name) || !map->unsupported.count) return;
    for (uint32_t i = 0; i < map->unsupported.count; i++)
        stoa_console_print(console, "%s: unsupported: %s", map->name, map->unsupported.lines[i]);
    char text[512] = "";
    stoa_printer out = {.text = text, .size = sizeof text};
    const char *other_game = stoa_map_other_game(map);
    if (other_game) {
        stoa_print(out, "%.64s is a map for %s, and will play wrongly", map->name, other_game);
    } else {
        stoa_print(out, "%.64s needs what this game lacks: ", map->name);
        print_briefly(out, &map->unsupported);
    }
    stoa_print(out, ". For the list, open the console or run: %s check", program_name());
    hud_give_notice(overlay, text);
}
