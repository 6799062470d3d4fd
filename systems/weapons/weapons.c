// Runs the state table of the weapon in each player's hands, and lowers and raises it.
#include "actions.h"

#include <stoa/private/actors.h>
#include <stoa/private/weapons.h>
#include <stoa/sounds.h>
#include <stoa/trig.h>

#include <math.h>

enum {
    DRAW_TICKS = 16,    // To lower a weapon, and again to raise one.
    DROP_EACH_TICK = 6, // On a screen 200 high.
    SWING_TICKS = 64,   // From left to right and back.
};
#define WIDEST_SWING 16.0
#define FULL_SWING_SPEED 280.0 // Map units a second.

typedef struct weapon_context {
    stoa_rules_context *ctx;
    stoa_tick *tick;
    const stoa_actor_library *library;
    stoa_entity player;
    stoa_input input;
    stoa_inventory *inventory;
    stoa_view_model *view_model;
    stoa_weapon_state *state;
    bool alive;
} weapon_context;

static const stoa_actor *held_weapon(const weapon_context *user) {
    return &user->library->actors[user->view_model->weapon];
}

static uint32_t ticks_of(const stoa_actor_frame *frame) {
    return frame->ticks == STOA_FOR_EVER ? 0 : frame->ticks;
}

// Returns false if the entity lacks a component that holding a weapon takes.
static bool find_context(stoa_rules_context *ctx, stoa_entity entity, weapon_context *user) {
    stoa_tick *tick = ctx->tick;
    const stoa_player *player = stoa_read(tick, entity, stoa_player);
    const stoa_health *health = stoa_read(tick, entity, stoa_health);
    if (!player || !health) return false;
    size_t slots;
    const stoa_input *inputs = stoa_read_all(tick, stoa_input, &slots);
    *user = (weapon_context){.ctx = ctx,
                             .tick = tick,
                             .library = ctx->actors,
                             .player = entity,
                             .input = player->slot < slots ? inputs[player->slot] : (stoa_input){0},
                             .inventory = stoa_write(tick, entity, stoa_inventory),
                             .view_model = stoa_write(tick, entity, stoa_view_model),
                             .state = stoa_write(tick, entity, stoa_weapon_state),
                             .alive = health->points > 0};
    return user->inventory && user->view_model && user->state;
}

// A flash does not branch.
static void enter_flash(const weapon_context *user, uint32_t frame) {
    const stoa_actor_frame *frames = user->library->frames;
    for (; frame; frame = frames[frame].next) {
        stoa_actor_play_row(user->tick, frames[frame].row, user->player, STOA_VOICE_WEAPON);
        stoa_actor_run_action(user->ctx, user->player, frame);
        if (frames[frame].ticks) break;
    }
    user->state->flash_frame = frame;
    user->state->flash_ticks_left = ticks_of(&frames[frame]);
}

// Returns the frame that it branches to, in which case it does nothing more, or STOA_NONE.
static uint32_t do_row(const weapon_context *user, uint32_t frame) {
    const stoa_actor_row *row = user->library->frames[frame].row;
    int32_t kind = held_weapon(user)->weapon.ammo;
    if (kind >= 0 && user->inventory->ammo[kind] < row->ammo) return STOA_NONE;
    uint32_t branch = stoa_actor_run_action(user->ctx, user->player, frame);
    if (branch != STOA_NONE) return branch;
    if (kind >= 0) user->inventory->ammo[kind] -= row->ammo;
    stoa_actor_play_row(user->tick, row, user->player, STOA_VOICE_WEAPON);
    if (row->flash) enter_flash(user, row->flash);
    return STOA_NONE;
}

// Returns whether the weapon can fire. If it cannot, another is called for.
static bool has_ammo(const weapon_context *user) {
    if (stoa_can_fire(held_weapon(user), user->inventory)) return true;
    if (!user->state->wanted)
        user->state->wanted = stoa_best_weapon(user->library, user->inventory);
    return false;
}

// Returns whether it fires.
static bool pull_trigger(const weapon_context *user) {
    if (!held_weapon(user)->labels[STOA_STATE_FIRE] || !user->alive || user->state->wanted ||
        !has_ammo(user))
        return false;
    user->state->held = true;
    stoa_emit(user->tick, stoa_noise, user->player);
    stoa_actor_jump(user->ctx, user->player, STOA_STATE_ATTACK);
    return true;
}

static const char *ready(const stoa_action_call *call) {
    weapon_context user;
    if (!find_context(call->ctx, call->self, &user)) return NULL;
    user.state->refires = 0;
    bool fires = user.input.fire && !(held_weapon(&user)->weapon.dangerous && user.state->held) &&
                 pull_trigger(&user);
    user.state->lowering = user.state->wanted || !user.alive;
    return fires ? "fire" : NULL;
}

static const char *refire(const stoa_action_call *call) {
    weapon_context user;
    if (!find_context(call->ctx, call->self, &user)) return NULL;
    bool fires = user.input.fire && pull_trigger(&user);
    user.state->refires += fires;
    if (!fires) has_ammo(&user);
    return fires ? "fire" : NULL;
}

static const char *check_ammo(const stoa_action_call *call) {
    weapon_context user;
    if (!find_context(call->ctx, call->self, &user)) return NULL;
    return has_ammo(&user) ? NULL : user.library->frames[held_weapon(&user)->first_frame].state;
}

bool stoa_add_weapon_actions(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err) {
    static const stoa_action_def actions[] = {
        {.name = "ready", .run = ready, .users = STOA_FOR_WEAPONS, .results = {"fire"}},
        {.name = "refire", .run = refire, .users = STOA_FOR_WEAPONS, .results = {"fire"}},
        {.name = "check_ammo", .run = check_ammo, .users = STOA_FOR_WEAPONS},
    };
    return stoa_actions_add_all(registry, actions, sizeof actions / sizeof *actions, rules, err) &&
           stoa__add_player_attacks(registry, rules, err) &&
           stoa__add_explosions(registry, rules, err);
}

static void enter(const weapon_context *user, uint32_t frame) {
    const stoa_actor_frame *frames = user->library->frames;
    for (uint32_t branches = 0; frame;) {
        uint32_t branch = do_row(user, frame);
        if (branch != STOA_NONE && branches++ < STOA_MAX_BRANCHES)
            frame = branch;
        else if (frames[frame].ticks)
            break;
        else
            frame = frames[frame].next;
    }
    user->state->frame = frame ? frame : held_weapon(user)->first_frame;
    user->state->ticks_left = frame ? ticks_of(&frames[frame]) : 1;
}

static bool is_ready(const weapon_context *user) {
    return stoa_action_is(user->library->frames[user->state->frame].row->action, "ready");
}

static void run_table(const weapon_context *user) {
    stoa_weapon_state *state = user->state;
    uint32_t branch =
        is_ready(user) ? stoa_actor_run_action(user->ctx, user->player, state->frame) : STOA_NONE;
    if (branch != STOA_NONE)
        enter(user, branch);
    else if (state->ticks_left && !--state->ticks_left)
        enter(user, user->library->frames[state->frame].next);
}

static void draw_wanted(const weapon_context *user) {
    const stoa_actor *weapon = &user->library->actors[user->state->wanted];
    *user->state = (stoa_weapon_state){.frame = weapon->first_frame,
                                       .ticks_left = 1,
                                       .lowered = DRAW_TICKS,
                                       .held = user->state->held};
    user->view_model->weapon = stoa_actor_index(user->library, weapon);
    user->view_model->ammo = weapon->weapon.ammo;
    stoa_sound_play(
        user->tick, weapon->weapon.draw_sound,
        (stoa_sound){.voice = STOA_VOICE_WEAPON, .everywhere = true, .only_for = user->player});
}

static void take_requests(const weapon_context *user) {
    stoa_weapon_state *state = user->state;
    uint32_t from = state->wanted ? state->wanted : user->view_model->weapon, asked = 0;
    if (user->input.weapon)
        asked = stoa_weapon_in_slot(user->library, user->inventory, from, user->input.weapon);
    else if (user->input.cycle)
        asked = stoa_weapon_beside(user->library, user->inventory, from, user->input.cycle > 0);
    if (asked) state->wanted = asked;
    if (state->wanted == user->view_model->weapon && state->frame) state->wanted = 0;
    state->held &= user->input.fire;
}

static void show(const weapon_context *user) {
    const stoa_weapon_state *state = user->state;
    const stoa_actor_frame *frames = user->library->frames;
    stoa_view_model *view_model = user->view_model;
    view_model->pose = frames[state->frame].pose;
    view_model->glows = frames[state->frame].glows;
    view_model->flash_pose = frames[state->flash_frame].pose;
    const stoa_velocity *velocity = stoa_read(user->tick, user->player, stoa_velocity);
    stoa_vec3 moving = velocity ? velocity->linear : (stoa_vec3){0};
    double pace =
        (moving.x * moving.x + moving.y * moving.y) / (FULL_SWING_SPEED * FULL_SWING_SPEED);
    double swing = WIDEST_SWING * fmin(pace, 1);
    double phase = (double)(stoa_tick_number(user->tick) % SWING_TICKS) * 360 / SWING_TICKS;
    stoa_vec2 goal = {(float)(swing * stoa_cos(phase)), (float)(swing * fabs(stoa_sin(phase)))};
    if (state->lowered)
        view_model->offset =
            (stoa_vec2){view_model->offset.x, (float)(state->lowered * DROP_EACH_TICK)};
    else if (state->frame && is_ready(user))
        view_model->offset = goal;
}

static void update_weapon(const weapon_context *user) {
    stoa_weapon_state *state = user->state;
    if (user->alive) take_requests(user);
    if (state->flash_ticks_left && !--state->flash_ticks_left)
        enter_flash(user, user->library->frames[state->flash_frame].next);
    state->lowering &= state->wanted || !user->alive;
    if (!state->frame || (state->lowering && state->lowered >= DRAW_TICKS)) {
        if (state->wanted && user->alive) draw_wanted(user);
    } else if (state->lowering)
        state->lowered++;
    else if (state->lowered)
        state->lowered--;
    else
        run_table(user);
    show(user);
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    weapon_context user;
    for (stoa_query each = stoa_each(tick, stoa_weapon_state); stoa_next(&each);)
        if (find_context(&ctx, each.entity, &user)) update_weapon(&user);
}

stoa_system_desc stoa_weapon_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "weapons",
                              .run = run,
                              .context = rules,
                              .exclusive = true,
                              .formerly = "player_attacks"};
}
