#include "net/net.h"

#include "cli/hash_file.h"
#include "rules_version.h"

#include <inttypes.h>

// The packs' names are only for the message.
stoa_game_data describe_data(const stoa_session *game, data_text *room) {
    const stoa_scenario *start = &game->start;
    snprintf(room->text, sizeof room->text,
             "%.90s (map %.32s %08" PRIx32 ", actors and scripts %08" PRIx32 "), rules %d",
             start->pack_names, start->map, (uint32_t)start->map_digest,
             (uint32_t)start->actors_digest, RULES_VERSION);
    return (stoa_game_data){start->map_digest + start->actors_digest + RULES_VERSION, room->text};
}

stoa_client_desc chosen_client(const options *given) {
    return (stoa_client_desc){.address = given->connect,
                              .name = given->name,
                              .password = given->password,
                              .timeout = given->timeout * STOA_SECOND};
}

stoa_session *join_level(const options *given, stoa_client *client, stoa_error *err) {
    stoa_level_offer offer;
    stoa_client_offer(client, &offer);
    stoa_scenario start;
    if (!scenario_from_note(given->modules, offer.note, &start, err)) {
        stoa_fail_in(err, "cannot join the server's game");
        return NULL;
    }
    button_map buttons = map_buttons(given->modules, offer.note);
    if (*buttons.lacking) {
        stoa_fail(
            err, STOA_ERR_UNSUPPORTED,
            "cannot join the server's game: it has the input action \"%s\", which this one lacks",
            buttons.lacking);
        return NULL;
    }
    start.saves_itself = false; // It is not this machine's to keep.
    start.slot = offer.slot;
    stoa_session *game = stoa_session_open(given, &start, err);
    data_text room;
    if (game && stoa_client_enter(client, &offer, game->world, game->map->level,
                                  describe_data(game, &room), err)) {
        stoa_client_predict_forces(client, game->specials);
        game->is_replica = true;
        game->server_buttons = buttons;
        return game;
    }
    stoa_session_close(game);
    stoa_fail_in(err, "cannot join the server, which plays %s of %s", start.map, start.pack_names);
    return NULL;
}

bool feed_server(stoa_client *client, stoa_session *game) {
    stoa_input *input = &stoa_write_all(game->world, stoa_input, NULL)[game->start.slot];
    uint32_t own = input->buttons;
    input->buttons = buttons_to_theirs(&game->server_buttons, own);
    bool goes_on = stoa_client_feed(client, game->world);
    stoa_write_all(game->world, stoa_input, NULL)[game->start.slot].buttons = own;
    return goes_on;
}

void write_audit(void *file, uint32_t slot, uint32_t level, uint32_t tick, uint64_t hash) {
    hash_file_print(file, "%u %u %u %016" PRIx64 "\n", slot, level, tick, hash);
}
