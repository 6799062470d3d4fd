// Runs the state table of the weapon in each player's hands, and lowers and raises it.
#include "fight/figures.h"

#include <stoa/sounds.h>
#include <stoa/trig.h>

#include <math.h>

enum {
    DRAW_TICKS = 16,       // To lower a weapon, and again to raise one.
    DROP_EACH_TICK = 6,    // On a screen 200 high.
    SWING_TICKS = 64,      // From left to right and back.
    MAX_JUMPS_IN_TICK = 8, // A table that only ever jumps would otherwise never end its tick.
};
#define WIDEST_SWING 16.0
#define FULL_SWING_SPEED 280.0 // Map units a second.

typedef struct grip {
    stoa_tick *tick;
    const actor_library *library;
    stoa_entity player;
    stoa_input input;
    stoa_inventory *inventory;
    stoa_hands *hands;
    wielder *work;
    bool alive;
} grip;

static const actor *held_weapon(const grip *hold) {
    return &hold->library->actors[hold->hands->weapon];
}

static uint32_t ticks_of(const actor_frame *frame) {
    return frame->ticks == FOR_EVER ? 0 : frame->ticks;
}

static void announce(const grip *hold, uint32_t frame) {
    const actor_row *row = hold->library->frames[frame].row;
    actor_play_row(hold->tick, row, hold->player, VOICE_WEAPON);
    if (row->action.kind && row->action.kind < DO_READY)
        stoa_emit(hold->tick, actor_cue, .entity = hold->player, .weapon_frame = frame);
}

static void enter_flash(const grip *hold, uint32_t frame) {
    const actor_frame *frames = hold->library->frames;
    for (; frame; frame = frames[frame].next) {
        announce(hold, frame);
        if (frames[frame].ticks) break;
    }
    hold->work->flash_frame = frame;
    hold->work->flash_ticks_left = ticks_of(&frames[frame]);
}

static void do_row(const grip *hold, uint32_t frame) {
    const actor_row *row = hold->library->frames[frame].row;
    int32_t kind = held_weapon(hold)->weapon.ammo;
    if (kind >= 0 && hold->inventory->ammo[kind] < row->ammo) return;
    if (kind >= 0) hold->inventory->ammo[kind] -= row->ammo;
    announce(hold, frame);
    if (row->flash) enter_flash(hold, row->flash);
}

// Returns whether the weapon can fire. If it cannot, another is called for.
static bool check_ammo(const grip *hold) {
    if (can_fire(held_weapon(hold), hold->inventory)) return true;
    if (!hold->work->wanted) hold->work->wanted = best_weapon(hold->library, hold->inventory);
    return false;
}

// Returns the frame at which firing begins, or 0.
static uint32_t pull_trigger(const grip *hold) {
    uint32_t fire = held_weapon(hold)->labels[STATE_FIRE];
    if (!fire || !hold->alive || hold->work->wanted || !check_ammo(hold)) return 0;
    hold->work->held = true;
    stoa_emit(hold->tick, noise, hold->player);
    actor_jump(hold->tick, hold->library, hold->player, STATE_ATTACK);
    return fire;
}

// The frame to which the action of a frame sends the weapon, or 0.
static uint32_t decide(const grip *hold, uint32_t frame) {
    const actor *weapon = held_weapon(hold);
    uint32_t jump = 0;
    switch (hold->library->frames[frame].row->action.kind) {
    case DO_READY:
        hold->work->refires = 0;
        if (hold->input.fire && !(weapon->weapon.dangerous && hold->work->held))
            jump = pull_trigger(hold);
        hold->work->lowering = hold->work->wanted || !hold->alive;
        return jump;
    case DO_REFIRE:
        jump = hold->input.fire ? pull_trigger(hold) : 0;
        hold->work->refires += jump != 0;
        if (!jump) check_ammo(hold);
        return jump;
    case DO_CHECK_AMMO: return check_ammo(hold) ? 0 : weapon->first_frame;
    default: return 0;
    }
}

static void enter(const grip *hold, uint32_t frame) {
    const actor_frame *frames = hold->library->frames;
    for (uint32_t jumps = 0; frame;) {
        uint32_t jump = jumps < MAX_JUMPS_IN_TICK ? decide(hold, frame) : 0;
        if (!jump) do_row(hold, frame);
        if (!jump && frames[frame].ticks) break;
        jumps += jump != 0;
        frame = jump ? jump : frames[frame].next;
    }
    hold->work->frame = frame ? frame : held_weapon(hold)->first_frame;
    hold->work->ticks_left = frame ? ticks_of(&frames[frame]) : 1;
}

static bool is_ready(const grip *hold) {
    return hold->library->frames[hold->work->frame].row->action.kind == DO_READY;
}

static void run_table(const grip *hold) {
    wielder *work = hold->work;
    uint32_t jump = is_ready(hold) ? decide(hold, work->frame) : 0;
    if (jump)
        enter(hold, jump);
    else if (work->ticks_left && !--work->ticks_left)
        enter(hold, hold->library->frames[work->frame].next);
}

static void draw_wanted(const grip *hold) {
    const actor *weapon = &hold->library->actors[hold->work->wanted];
    *hold->work = (wielder){.frame = weapon->first_frame,
                            .ticks_left = 1,
                            .lowered = DRAW_TICKS,
                            .held = hold->work->held};
    hold->hands->weapon = actor_index(hold->library, weapon);
    hold->hands->ammo = weapon->weapon.ammo;
    stoa_sound_play(
        hold->tick, weapon->weapon.draw_sound,
        (stoa_sound){.voice = VOICE_WEAPON, .everywhere = true, .only_for = hold->player});
}

static void take_requests(const grip *hold) {
    wielder *work = hold->work;
    uint32_t from = work->wanted ? work->wanted : hold->hands->weapon, asked = 0;
    if (hold->input.weapon)
        asked = weapon_in_slot(hold->library, hold->inventory, from, hold->input.weapon);
    else if (hold->input.cycle)
        asked = weapon_beside(hold->library, hold->inventory, from, hold->input.cycle > 0);
    if (asked) work->wanted = asked;
    if (work->wanted == hold->hands->weapon && work->frame) work->wanted = 0;
    work->held &= hold->input.fire;
}

static void show(const grip *hold) {
    const wielder *work = hold->work;
    const actor_frame *frames = hold->library->frames;
    stoa_hands *hands = hold->hands;
    hands->pose = frames[work->frame].pose;
    hands->glows = frames[work->frame].glows;
    hands->flash_pose = frames[work->flash_frame].pose;
    const stoa_velocity *velocity = stoa_read(hold->tick, hold->player, stoa_velocity);
    stoa_vec3 moving = velocity ? velocity->linear : (stoa_vec3){0};
    double pace =
        (moving.x * moving.x + moving.y * moving.y) / (FULL_SWING_SPEED * FULL_SWING_SPEED);
    double swing = WIDEST_SWING * fmin(pace, 1);
    double phase = (double)(stoa_tick_number(hold->tick) % SWING_TICKS) * 360 / SWING_TICKS;
    stoa_vec2 goal = {(float)(swing * stoa_cos(phase)), (float)(swing * fabs(stoa_sin(phase)))};
    if (work->lowered)
        hands->offset = (stoa_vec2){hands->offset.x, (float)(work->lowered * DROP_EACH_TICK)};
    else if (work->frame && is_ready(hold))
        hands->offset = goal;
}

static void wield(const grip *hold) {
    wielder *work = hold->work;
    if (hold->alive) take_requests(hold);
    if (work->flash_ticks_left && !--work->flash_ticks_left)
        enter_flash(hold, hold->library->frames[work->flash_frame].next);
    work->lowering &= work->wanted || !hold->alive;
    if (!work->frame || (work->lowering && work->lowered >= DRAW_TICKS)) {
        if (work->wanted && hold->alive) draw_wanted(hold);
    } else if (work->lowering)
        work->lowered++;
    else if (work->lowered)
        work->lowered--;
    else
        run_table(hold);
    show(hold);
}

static void run(stoa_tick *tick) {
    const battlefield *field = stoa_tick_context(tick);
    size_t slots;
    const stoa_input *inputs = stoa_read_all(tick, stoa_input, &slots);
    for (stoa_query query =
             stoa_each(tick, wielder, stoa_hands, stoa_inventory, stoa_player, stoa_health);
         stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            uint32_t slot = stoa_span_read(&query, stoa_player)[i].slot;
            wield(&(grip){.tick = tick,
                          .library = field->actors,
                          .player = query.ids[i],
                          .input = slot < slots ? inputs[slot] : (stoa_input){0},
                          .inventory = &stoa_span_write(&query, stoa_inventory)[i],
                          .hands = &stoa_span_write(&query, stoa_hands)[i],
                          .work = &stoa_span_write(&query, wielder)[i],
                          .alive = stoa_span_read(&query, stoa_health)[i].points > 0});
        }
    }
}

stoa_system_desc weapon_system(battlefield *field) {
    return (stoa_system_desc){
        .name = "weapons",
        .run = run,
        .context = field,
        .reads = {STOA_TYPES(stoa_player, stoa_health, stoa_velocity, stoa_position, actor_kind)},
        .writes = {ENTERS_STATES, STOA_TYPES(wielder, stoa_hands, stoa_inventory, noise)}};
}
