#include "net/net.h"

#include "rules.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static uint64_t mix(uint64_t hash, uint64_t number) {
    stoa_random stream = stoa_random_stream(hash, "data", number);
    return stoa_random_bits(&stream);
}

// The packs' fingerprint leaves out the levels that are built in or generated.
static uint64_t hash_walls(const stoa_level *level) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < stoa_level_wall_count(level); i++) {
        const stoa_wall *wall = &stoa_level_walls(level)[i];
        uint64_t corner;
        _Static_assert(sizeof corner == sizeof wall->start, "two floats");
        memcpy(&corner, &wall->start, sizeof corner);
        hash = mix(hash + wall->sector, corner);
    }
    return hash;
}

stoa_game_data describe_data(const session *game, data_text *room) {
    uint64_t packs = strtoull(game->start.fingerprint, NULL, 16);
    uint64_t walls = hash_walls(game->map->level);
    snprintf(room->text, sizeof room->text, "%.120s (%.8s), walls %04x, rules %d",
             game->stack.names, game->start.fingerprint, (uint16_t)walls, RULES_VERSION);
    return (stoa_game_data){mix(mix(packs, walls), RULES_VERSION), room->text};
}

stoa_client_desc chosen_client(const options *given) {
    return (stoa_client_desc){.address = given->connect,
                              .name = given->name,
                              .password = given->password,
                              .timeout = given->timeout * STOA_SECOND};
}

session *join_level(const options *given, stoa_client *client, stoa_error *err) {
    stoa_level_offer offer;
    stoa_client_offer(client, &offer);
    scenario start;
    if (!scenario_from_note(offer.note, &start, err)) {
        stoa_fail_in(err, "cannot join the server's game");
        return NULL;
    }
    *start.fingerprint = '\0'; // The server compares the data, and says how they differ.
    start.is_true_run = false; // It is not this machine's to keep.
    start.slot = offer.slot;
    session *game = session_open(given, &start, err);
    data_text room;
    if (game && stoa_client_enter(client, &offer, game->world, game->map->level,
                                  describe_data(game, &room), err)) {
        game->is_replica = true;
        return game;
    }
    session_close(game);
    stoa_fail_in(err, "cannot join the server, which plays %s of %s", start.map, start.pack_names);
    return NULL;
}

void write_audit(void *file, uint32_t slot, uint32_t level, uint32_t tick, uint64_t hash) {
    fprintf(file, "%u %u %u %016" PRIx64 "\n", slot, level, tick, hash);
}
