// The insides of a client.
#pragma once

#include "endpoint.h"
#include "protocol.h"

#include <stoa/arena.h>
#include <stoa/components/body.h>
#include <stoa/components/position.h>
#include <stoa/components/wall_mover.h>
#include <stoa/replication.h>

#include <pthread.h>

enum {
    MOST_HELD_STATES = MOST_UNACKNOWLEDGED_STATES + 16,
    REMEMBERED_INPUTS = 64, // Prediction runs no further ahead than this.
    MOST_NOTICES = 16,
    MOST_SAMPLED_GROUPS = 16,
};

typedef struct held_state {
    uint32_t tick;
    uint32_t sequence; // Of the last input that it has taken in.
    stoa_capture *capture;
} held_state;

// Where the wall groups near the player were.
typedef struct group_sample {
    uint32_t count, groups[MOST_SAMPLED_GROUPS];
    stoa_wall_pose poses[MOST_SAMPLED_GROUPS];
} group_sample;

// What a client knows of one level. Ticks are the server's.
typedef struct visit {
    uint32_t number, slot;
    const stoa_level *level;
    const struct stoa_specials *specials; // Or NULL.
    stoa_replicator *replicator;

    held_state states[MOST_HELD_STATES]; // Oldest first.
    uint32_t state_count;
    uint32_t newest_tick;
    uint32_t shown_tick;  // Follows the newest, by as much as the network is uneven.
    uint32_t ticks_slack; // In a row, that it could have followed closer.

    stoa_input inputs[REMEMBERED_INPUTS]; // By sequence number.
    uint32_t sequence, sequence_sent, sequence_taken;

    // Only the ticks use these.
    held_state applied;
    stoa_position predicted; // After the last tick's input,
    bool has_prediction;     // unless there was no player.
    group_sample groups;     // As they were for that prediction.
    stoa_vec3 lag; // From there to where the player was shown. It fades, to hide a correction.
} visit;

// The mutex guards all but what only the ticks use.
struct stoa_client {
    stoa_client_desc desc;
    char name[STOA_PLAYER_NAME_SIZE], key[STOA_PLAYER_KEY_SIZE];
    pthread_mutex_t mutex;
    stoa_host *host;
    bool has_arrived;
    stoa_client_status status;
    stoa_error ending;
    stoa_level_offer offer;
    visit here;
    stoa_arena scratch; // For the ticks.
    char notices[MOST_NOTICES][STOA_NOTICE_SIZE];
    uint32_t notices_heard, notices_taken;
    stoa_client_stats figures;
};

// client.c. Call these under the mutex.
__attribute__((format(printf, 3, 4))) void stoa__end(stoa_client *client, stoa_status code,
                                                     const char *format, ...);
void stoa__drop_oldest_state(visit *here);

// interpolation.c: where things were, so that they can be put part of the way to where they will
// be.
typedef struct entity_sample entity_sample;
// NULL if there is no memory.
entity_sample *stoa__look(const stoa_world *world, stoa_arena *arena);
void stoa__go_part_way(stoa_world *world, const visit *here, const entity_sample *before,
                       float share);

// riding.c
group_sample stoa__look_at_groups(stoa_space space, const stoa_body *body, stoa_position position);
// Carries and pushes a body as the groups have moved since. Returns the degrees that it turns.
float stoa__go_with_groups(const stoa_level *level, stoa_sector_state *states,
                           const group_sample *seen, const stoa_body *body,
                           stoa_position *position);

// prediction.c
stoa_system_desc stoa__prediction_system(stoa_client *client);
