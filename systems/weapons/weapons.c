// Runs the state table of the weapon in each player's hands, and lowers and raises it.
#include <stoa/sounds.h>
#include <stoa/trig.h>
#include <stoa/weapons.h>

#include <math.h>

enum {
    DRAW_TICKS = 16,       // To lower a weapon, and again to raise one.
    DROP_EACH_TICK = 6,    // On a screen 200 high.
    SWING_TICKS = 64,      // From left to right and back.
    MAX_JUMPS_IN_TICK = 8, // A table that only ever jumps would otherwise never end its tick.
};
#define WIDEST_SWING 16.0
#define FULL_SWING_SPEED 280.0 // Map units a second.

typedef struct weapon_context {
    stoa_tick *tick;
    const stoa_actor_library *library;
    stoa_entity player;
    stoa_input input;
    stoa_inventory *inventory;
    stoa_hands *hands;
    stoa_weapon_state *state;
    bool alive;
} weapon_context;

static const stoa_actor *held_weapon(const weapon_context *user) {
    return &user->library->actors[user->hands->weapon];
}

static uint32_t ticks_of(const stoa_actor_frame *frame) {
    return frame->ticks == STOA_FOR_EVER ? 0 : frame->ticks;
}

static void announce(const weapon_context *user, uint32_t frame) {
    const stoa_actor_row *row = user->library->frames[frame].row;
    stoa_actor_play_row(user->tick, row, user->player, STOA_VOICE_WEAPON);
    if (row->action.kind && row->action.kind < STOA_ACT_READY)
        stoa_emit(user->tick, stoa_actor_cue, .entity = user->player, .weapon_frame = frame);
}

static void enter_flash(const weapon_context *user, uint32_t frame) {
    const stoa_actor_frame *frames = user->library->frames;
    for (; frame; frame = frames[frame].next) {
        announce(user, frame);
        if (frames[frame].ticks) break;
    }
    user->state->flash_frame = frame;
    user->state->flash_ticks_left = ticks_of(&frames[frame]);
}

static void do_row(const weapon_context *user, uint32_t frame) {
    const stoa_actor_row *row = user->library->frames[frame].row;
    int32_t kind = held_weapon(user)->weapon.ammo;
    if (kind >= 0 && user->inventory->ammo[kind] < row->ammo) return;
    if (kind >= 0) user->inventory->ammo[kind] -= row->ammo;
    announce(user, frame);
    if (row->flash) enter_flash(user, row->flash);
}

// Returns whether the weapon can fire. If it cannot, another is called for.
static bool check_ammo(const weapon_context *user) {
    if (stoa_can_fire(held_weapon(user), user->inventory)) return true;
    if (!user->state->wanted)
        user->state->wanted = stoa_best_weapon(user->library, user->inventory);
    return false;
}

// Returns the frame at which firing begins, or 0.
static uint32_t pull_trigger(const weapon_context *user) {
    uint32_t fire = held_weapon(user)->labels[STOA_STATE_FIRE];
    if (!fire || !user->alive || user->state->wanted || !check_ammo(user)) return 0;
    user->state->held = true;
    stoa_emit(user->tick, stoa_noise, user->player);
    stoa_actor_jump(user->tick, user->library, user->player, STOA_STATE_ATTACK);
    return fire;
}

// The frame to which the action of a frame sends the weapon, or 0.
static uint32_t decide(const weapon_context *user, uint32_t frame) {
    const stoa_actor *weapon = held_weapon(user);
    uint32_t jump = 0;
    switch (user->library->frames[frame].row->action.kind) {
    case STOA_ACT_READY:
        user->state->refires = 0;
        if (user->input.fire && !(weapon->weapon.dangerous && user->state->held))
            jump = pull_trigger(user);
        user->state->lowering = user->state->wanted || !user->alive;
        return jump;
    case STOA_ACT_REFIRE:
        jump = user->input.fire ? pull_trigger(user) : 0;
        user->state->refires += jump != 0;
        if (!jump) check_ammo(user);
        return jump;
    case STOA_ACT_CHECK_AMMO: return check_ammo(user) ? 0 : weapon->first_frame;
    default: return 0;
    }
}

static void enter(const weapon_context *user, uint32_t frame) {
    const stoa_actor_frame *frames = user->library->frames;
    for (uint32_t jumps = 0; frame;) {
        uint32_t jump = jumps < MAX_JUMPS_IN_TICK ? decide(user, frame) : 0;
        if (!jump) do_row(user, frame);
        if (!jump && frames[frame].ticks) break;
        jumps += jump != 0;
        frame = jump ? jump : frames[frame].next;
    }
    user->state->frame = frame ? frame : held_weapon(user)->first_frame;
    user->state->ticks_left = frame ? ticks_of(&frames[frame]) : 1;
}

static bool is_ready(const weapon_context *user) {
    return user->library->frames[user->state->frame].row->action.kind == STOA_ACT_READY;
}

static void run_table(const weapon_context *user) {
    stoa_weapon_state *state = user->state;
    uint32_t jump = is_ready(user) ? decide(user, state->frame) : 0;
    if (jump)
        enter(user, jump);
    else if (state->ticks_left && !--state->ticks_left)
        enter(user, user->library->frames[state->frame].next);
}

static void draw_wanted(const weapon_context *user) {
    const stoa_actor *weapon = &user->library->actors[user->state->wanted];
    *user->state = (stoa_weapon_state){.frame = weapon->first_frame,
                                       .ticks_left = 1,
                                       .lowered = DRAW_TICKS,
                                       .held = user->state->held};
    user->hands->weapon = stoa_actor_index(user->library, weapon);
    user->hands->ammo = weapon->weapon.ammo;
    stoa_sound_play(
        user->tick, weapon->weapon.draw_sound,
        (stoa_sound){.voice = STOA_VOICE_WEAPON, .everywhere = true, .only_for = user->player});
}

static void take_requests(const weapon_context *user) {
    stoa_weapon_state *state = user->state;
    uint32_t from = state->wanted ? state->wanted : user->hands->weapon, asked = 0;
    if (user->input.weapon)
        asked = stoa_weapon_in_slot(user->library, user->inventory, from, user->input.weapon);
    else if (user->input.cycle)
        asked = stoa_weapon_beside(user->library, user->inventory, from, user->input.cycle > 0);
    if (asked) state->wanted = asked;
    if (state->wanted == user->hands->weapon && state->frame) state->wanted = 0;
    state->held &= user->input.fire;
}

static void show(const weapon_context *user) {
    const stoa_weapon_state *state = user->state;
    const stoa_actor_frame *frames = user->library->frames;
    stoa_hands *hands = user->hands;
    hands->pose = frames[state->frame].pose;
    hands->glows = frames[state->frame].glows;
    hands->flash_pose = frames[state->flash_frame].pose;
    const stoa_velocity *velocity = stoa_read(user->tick, user->player, stoa_velocity);
    stoa_vec3 moving = velocity ? velocity->linear : (stoa_vec3){0};
    double pace =
        (moving.x * moving.x + moving.y * moving.y) / (FULL_SWING_SPEED * FULL_SWING_SPEED);
    double swing = WIDEST_SWING * fmin(pace, 1);
    double phase = (double)(stoa_tick_number(user->tick) % SWING_TICKS) * 360 / SWING_TICKS;
    stoa_vec2 goal = {(float)(swing * stoa_cos(phase)), (float)(swing * fabs(stoa_sin(phase)))};
    if (state->lowered)
        hands->offset = (stoa_vec2){hands->offset.x, (float)(state->lowered * DROP_EACH_TICK)};
    else if (state->frame && is_ready(user))
        hands->offset = goal;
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
    const stoa_rules *rules = stoa_tick_context(tick);
    size_t slots;
    const stoa_input *inputs = stoa_read_all(tick, stoa_input, &slots);
    for (stoa_query query = stoa_each(tick, stoa_weapon_state, stoa_hands, stoa_inventory,
                                      stoa_player, stoa_health);
         stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            uint32_t slot = stoa_span_read(&query, stoa_player)[i].slot;
            update_weapon(
                &(weapon_context){.tick = tick,
                                  .library = rules->actors,
                                  .player = query.ids[i],
                                  .input = slot < slots ? inputs[slot] : (stoa_input){0},
                                  .inventory = &stoa_span_write(&query, stoa_inventory)[i],
                                  .hands = &stoa_span_write(&query, stoa_hands)[i],
                                  .state = &stoa_span_write(&query, stoa_weapon_state)[i],
                                  .alive = stoa_span_read(&query, stoa_health)[i].points > 0});
        }
    }
}

stoa_system_desc stoa_weapon_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "weapons",
        .run = run,
        .context = rules,
        .reads = {STOA_TYPES(stoa_player, stoa_health, stoa_velocity, stoa_position,
                             stoa_actor_kind)},
        .writes = {STOA_ENTERS_STATES,
                   STOA_TYPES(stoa_weapon_state, stoa_hands, stoa_inventory, stoa_noise)}};
}
