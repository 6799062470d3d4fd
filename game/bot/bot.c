// Turns a world into senses, and an intent into input.
#include "state.h"

#include <stoa/components/game.h>
#include <stoa/movement.h>
#include <stoa/session.h>
#include <stoa/trig.h>

#define TURN_RATE 30.0f // Degrees a tick.
#define ON_TARGET 1.0f  // Degrees.

// Ticks, while it waits for a page to turn or to live again.
enum {
    PRESS_PERIOD = 24
};

bot *bot_create(const stoa_map *map, const stoa_specials *specials,
                const stoa_actor_library *actors, uint32_t slot, stoa_error *err) {
    bot *self = malloc(sizeof *self);
    if (!self) {
        stoa_fail_memory(err);
        return NULL;
    }
    *self = (bot){map,
                  specials,
                  actors,
                  slot,
                  .has_portals = stoa_level_has_portals(map->level),
                  .random = stoa_random_stream(0, "bot", slot),
                  .aim.trigger = STOA_NONE};
    return self;
}

void bot_destroy(bot *self) {
    if (!self) return;
    free(self->path.points.items);
    planner_release(&self->planner);
    heights_release(&self->known);
    stoa_nav_graph_release(&self->graph);
    stoa_arena_release(&self->arena);
    free(self);
}

void ignore_for(bot *self, stoa_entity entity, uint32_t ticks) {
    uint32_t index = self->ignore_count++ % MAX_IGNORED;
    self->ignored[index].entity = entity;
    self->ignored[index].until = self->tick + ticks;
}

bool is_ignored(const bot *self, stoa_entity entity) {
    for (size_t i = 0; i < MAX_IGNORED; i++)
        if (stoa_same_entity(self->ignored[i].entity, entity) &&
            self->ignored[i].until > self->tick)
            return true;
    return false;
}

const stoa_actor *kind_of_entity(const bot *self, stoa_entity entity) {
    const stoa_actor_kind *kind = stoa_read(self->me.world, entity, stoa_actor_kind);
    return kind && kind->kind < self->actors->actor_count ? &self->actors->actors[kind->kind]
                                                          : NULL;
}

static bool fits_map(const bot *self, const stoa_world *world) {
    size_t states, statuses, triggers;
    return stoa_read_all(world, stoa_sector_state, &states) &&
           stoa_read_all(world, stoa_sector_status, &statuses) &&
           (stoa_read_all(world, stoa_trigger_state, &triggers) ? triggers : 0) ==
               self->map->trigger_count &&
           states == stoa_level_sector_count(self->map->level) && statuses == states;
}

// False unless its player is alive in the level.
static bool perceive(bot *self, const stoa_world *world, stoa_entity player) {
    const stoa_position *position = stoa_read(world, player, stoa_position);
    const stoa_body *body = stoa_read(world, player, stoa_body);
    const stoa_health *health = stoa_read(world, player, stoa_health);
    const stoa_inventory *inventory = stoa_read(world, player, stoa_inventory);
    const stoa_velocity *velocity = stoa_read(world, player, stoa_velocity);
    if (!position || !body || (health && health->points <= 0) || !fits_map(self, world) ||
        position->sector >= stoa_level_sector_count(self->map->level))
        return false;
    self->me = (senses){
        .world = world,
        .space = {self->map->level, stoa_read_all(world, stoa_sector_state, NULL)},
        .statuses = stoa_read_all(world, stoa_sector_status, NULL),
        .entity = player,
        .place = {position->at, position->sector},
        .at = stoa_xy(position->at),
        .velocity = velocity ? stoa_xy(velocity->linear) : (stoa_vec2){0},
        .body = *body,
        .health = health ? *health : (stoa_health){.immortal = true},
        .inventory = inventory ? *inventory : (stoa_inventory){0},
        .deathmatch = stoa_read_singleton(world, stoa_game)->mode == STOA_MODE_DEATHMATCH,
    };
    self->me.armed = has_gun(self);
    return true;
}

static bool survey(bot *self) {
    self->visited =
        stoa_arena_zeroed(&self->arena, stoa_level_sector_count(self->map->level), sizeof(bool));
    stoa_nav_desc desc = {.map = self->map,
                          .specials = self->specials,
                          .radius = self->me.body.radius,
                          .height = self->me.body.height,
                          .step = self->me.body.step,
                          .player = true,
                          .swims = true};
    return self->visited && stoa_nav_graph_begin(&self->graph, &desc, self->me.world, NULL) &&
           heights_create(&self->known, &self->graph, &self->arena) &&
           planner_create(&self->planner, &self->graph, &self->known, &self->arena);
}

// Short of memory, it stands still.
static bool is_ready(bot *self) {
    if (!self->surveyed) self->ready = survey(self);
    self->surveyed = true;
    return self->ready;
}

// Turns towards its aim or else the way that it is going. Returns whether it has got there.
static bool turn(bot *self, const intent *wish) {
    stoa_vec2 way = wish->aims ? stoa_delta(self->me.at, stoa_xy(wish->aim)) : wish->velocity;
    float length = sqrtf(stoa_dot(way, way));
    if (length == 0) return true;
    float off = remainderf((float)stoa_atan2(way.y, way.x) - self->yaw, 360);
    float swing = stoa_clamp(wish->aims ? off : off / 4, -TURN_RATE, TURN_RATE);
    self->yaw = remainderf(self->yaw + swing, 360);
    float rise = wish->aim.z - self->me.place.position.z - MUZZLE_HEIGHT;
    self->pitch = wish->aims ? (float)stoa_atan2(rise, length) : self->pitch * 0.75f;
    return fabsf(off - swing) < ON_TARGET;
}

// Finds the thrust that comes nearest to the wished velocity, by asking what full thrust would do.
static void thrust(const bot *self, stoa_vec2 wished, stoa_input *input) {
    stoa_body body = {.on_ground = true};
    stoa_velocity full = {0};
    stoa_steer(&body, &full, &(stoa_input){.forward = 1, .right = 1, .run = true}, 0,
               1.0f / (float)stoa_world_tick_rate(self->me.world));
    stoa_vec2 change = stoa_delta(self->me.velocity, wished);
    stoa_vec2 ahead = stoa_heading(self->yaw);
    float forward = stoa_dot(ahead, change) / full.linear.x,
          right = stoa_cross(change, ahead) / -full.linear.y;
    float excess = stoa_max(stoa_max(fabsf(forward), fabsf(right)), 1);
    input->forward = forward / excess;
    input->right = right / excess;
}

stoa_input bot_play(bot *self, const stoa_world *world) {
    self->tick++;
    stoa_entity player = stoa_find_player(world, self->slot);
    const stoa_player *seat = stoa_read(world, player, stoa_player);
    const stoa_orientation *facing = stoa_read(world, player, stoa_orientation);
    if (facing) self->yaw = facing->yaw;
    float turned = seat ? seat->turn : 0;
    if (stoa_read_singleton(world, stoa_game)->state != STOA_STATE_LEVEL ||
        !perceive(self, world, player) || !is_ready(self)) {
        bool presses = self->tick % PRESS_PERIOD == 0;
        self->job.kind = TASK_NONE;
        return (stoa_input){.yaw = self->yaw - turned, .use = presses, .pressed = presses};
    }
    heights_observe(&self->known, world);
    if (!self->visited[self->me.place.sector]) note_progress(self);
    self->visited[self->me.place.sector] = true;
    intent wish = {0};
    act(self, &wish);
    bool on_target = turn(self, &wish);
    stoa_input input = {.yaw = self->yaw - turned,
                        .pitch = self->pitch,
                        .run = true,
                        .jump = wish.jump,
                        .sink = wish.sink,
                        .fire = wish.fire && on_target,
                        .use = wish.use,
                        .weapon = wish.slot};
    thrust(self, wish.velocity, &input);
    return input;
}
