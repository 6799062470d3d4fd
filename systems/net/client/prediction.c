// The player's own movement, ahead of the server. Each tick starts from the server's word, and runs
// again every input that the server had not yet taken.
#include "client/state.h"

#include <stoa/components.h>
#include <stoa/machines.h>
#include <stoa/movement.h>
#include <stoa/private/step_smoothing.h>
#include <stoa/scope_players.h>
#include <stoa/scope_space.h>

#include <math.h>

// Map units.
#define LEAST_ERROR 0.25f
#define LARGEST_HIDDEN_ERROR 96.0f
#define LAG_KEPT 0.7f // From one tick to the next.

typedef struct walker {
    stoa_entity entity;
    stoa_player *player;
    stoa_position *position;
    stoa_orientation *facing;
    stoa_body *body;
    stoa_velocity *velocity;
    stoa_camera *camera; // May be NULL.
    bool alive;
    uint32_t ticks_dazed;
} walker;

static bool find_walker(stoa_tick *tick, uint32_t slot, walker *self) {
    stoa_entity entity = stoa_player_in_slot(tick, slot);
    const stoa_health *health = stoa_read(tick, entity, stoa_health);
    const stoa_teleport_freeze *dazed = stoa_read(tick, entity, stoa_teleport_freeze);
    *self = (walker){entity,
                     stoa_write(tick, entity, stoa_player),
                     stoa_write(tick, entity, stoa_position),
                     stoa_write(tick, entity, stoa_orientation),
                     stoa_write(tick, entity, stoa_body),
                     stoa_write(tick, entity, stoa_velocity),
                     stoa_write(tick, entity, stoa_camera),
                     .alive = !health || health->points > 0,
                     .ticks_dazed = dazed ? dazed->ticks_left : 0};
    return self->player && self->position && self->facing && self->body && self->velocity;
}

// What the server's systems do to a player in one tick.
static void step(stoa_tick *tick, const stoa_specials *specials, walker *self, stoa_space space,
                 const stoa_broad_phase *broad_phase, const stoa_input *input) {
    float seconds = stoa_tick_seconds(tick);
    if (specials)
        self->body->added_friction =
            stoa_specials_added_friction(specials, tick, self->body, self->position);
    *self->facing = (stoa_orientation){input->yaw + self->player->turn, input->pitch};
    stoa_input obeyed = *input;
    if (self->ticks_dazed) {
        self->ticks_dazed--;
        obeyed.forward = obeyed.right = 0;
    }
    if (self->alive) stoa_steer(self->body, self->velocity, &obeyed, self->facing->yaw, seconds);
    stoa_apply_forces(self->body, self->velocity, seconds);
    if (specials) stoa_specials_push(specials, tick, self->body, self->position, self->velocity);
    stoa_move_result moved = stoa_move_among_bodies(space, broad_phase, self->entity, self->body,
                                                    self->position, self->velocity, seconds);
    if (moved.turn != 0) {
        self->facing->yaw = fmodf(self->facing->yaw + moved.turn, 360);
        self->player->turn = fmodf(self->player->turn + moved.turn, 360);
    }
    if (!self->camera) return;
    if (moved.climbed > 0) stoa_begin_step_smoothing(self->camera, moved.climbed);
    stoa_advance_step_smoothing(self->camera, seconds);
}

static float length_of(stoa_vec3 way) {
    return hypotf(hypotf(way.x, way.y), way.z);
}

// `now` is where the last tick's input has turned out to lead.
static void note_error(stoa_client *client, stoa_vec3 now) {
    visit *here = &client->here;
    stoa_vec3 then = here->predicted.at, error = {then.x - now.x, then.y - now.y, then.z - now.z};
    here->lag = (stoa_vec3){(here->lag.x + error.x) * LAG_KEPT, (here->lag.y + error.y) * LAG_KEPT,
                            (here->lag.z + error.z) * LAG_KEPT};
    if (!(length_of(here->lag) <= LARGEST_HIDDEN_ERROR) || length_of(here->lag) < LEAST_ERROR)
        here->lag = (stoa_vec3){0};
    pthread_mutex_lock(&client->mutex);
    client->figures.corrections += length_of(error) >= LEAST_ERROR;
    pthread_mutex_unlock(&client->mutex);
}

static void show_lag(stoa_space space, stoa_vec3 lag, stoa_position *position) {
    if (length_of(lag) == 0 || position->sector >= stoa_level_sector_count(space.level)) return;
    stoa_vec3 at = position->at, goal = {at.x + lag.x, at.y + lag.y, at.z + lag.z};
    stoa_place end = stoa_follow(space, (stoa_place){at, position->sector}, goal, NULL);
    if (end.position.x == goal.x && end.position.y == goal.y)
        *position = (stoa_position){goal, end.sector};
}

static void predict(stoa_tick *tick) {
    stoa_client *client = stoa_tick_context(tick);
    visit *here = &client->here;
    walker self;
    bool had_prediction = here->has_prediction;
    here->has_prediction = here->applied.capture && find_walker(tick, here->slot, &self) &&
                           stoa_read_singleton(tick, stoa_game)->state == STOA_STATE_LEVEL;
    if (!here->has_prediction) return;
    stoa_space space = stoa_space_of(tick, here->level);
    const stoa_broad_phase *broad_phase = stoa_broad_phase_of(tick);
    size_t count;
    stoa_sector_state *states = stoa_write_all(tick, stoa_sector_state, &count);
    if (had_prediction && count == stoa_level_sector_count(here->level))
        stoa__go_with_groups(here->level, states, &here->groups, self.body, &here->predicted);
    uint32_t untaken = here->sequence - here->applied.sequence;
    if (untaken > REMEMBERED_INPUTS) untaken = 0; // The server has stopped listening.
    while (untaken--) {
        if (!untaken && had_prediction) note_error(client, self.position->at);
        step(tick, here->specials, &self, space, broad_phase,
             &here->inputs[(here->sequence - untaken) % REMEMBERED_INPUTS]);
    }
    here->predicted = *self.position;
    here->groups = stoa__look_at_groups(space, self.body, here->predicted);
    show_lag(space, here->lag, self.position);
}

stoa_system_desc stoa__prediction_system(stoa_client *client) {
    return (stoa_system_desc){
        .name = "prediction",
        .run = predict,
        .context = client,
        .reads = {STOA_TYPES(stoa_game, stoa_health, stoa_teleport_freeze, stoa_sector_status,
                             stoa_scroller)},
        .writes = {STOA_TYPES(stoa_player, stoa_position, stoa_orientation, stoa_body,
                              stoa_velocity, stoa_camera, stoa_sector_state)}};
}
