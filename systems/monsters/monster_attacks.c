// The actions with which monsters attack.
#include "chase.h"

#include <stoa/list.h>
#include <stoa/sight.h>
#include <stoa/sounds.h>

#include <math.h>

#define BLIND_SPREAD 35.0f // Degrees by which it may misjudge an invisible target.
#define FLAME_GAP 24.0f    // Between the victim of `immolate` and its blast.

typedef struct attack {
    stoa_rules_context *ctx;
    stoa_body_info monster, target;
    stoa_place real;    // Of the target, which may appear elsewhere.
    float turn;         // Degrees that portals turn what goes to the target.
    bool is_trap;       // It has no `hunter`, and fires straight ahead.
    const char *result; // Without a target.
} attack;

// Turns the monster to its target. Returns false if it has none, and then it gives up.
static bool begin(const stoa_action_call *call, attack *at) {
    const stoa_hunter *hunter = stoa_read(call->tick, call->self, stoa_hunter);
    *at = (attack){.ctx = call->ctx, .monster = stoa_body_info_of(call->ctx, call->self)};
    if (!at->monster.entity.bits) return false;
    at->is_trap = !hunter;
    if (hunter) at->target = stoa_body_info_of(call->ctx, hunter->target);
    if (!at->target.entity.bits) {
        if (hunter && at->monster.alive) at->result = "chase";
        return false;
    }
    at->real = at->target.place;
    at->turn = stoa_perceive(call->ctx, &at->monster, &at->target).turn;
    const stoa_powers *powers = stoa_read(call->tick, at->target.entity, stoa_powers);
    at->monster.yaw = stoa_bearing(&at->monster, &at->target);
    if (powers && powers->ticks_left[STOA_POWER_INVISIBILITY])
        at->monster.yaw += stoa_random_spread(call->ctx->random, BLIND_SPREAD);
    stoa_orientation *facing = stoa_write(call->tick, call->self, stoa_orientation);
    if (facing) facing->yaw = at->monster.yaw;
    return true;
}

static const char *face(const stoa_action_call *call) {
    attack at;
    begin(call, &at);
    return at.result;
}

static float slope_to(const attack *at, stoa_place from, float height) {
    return (height - from.position.z) /
           (float)fmax(stoa_distance_between(&at->monster, &at->target), 1);
}

// At the middle of what it can see of the target.
static const char *hitscan(const stoa_action_call *call) {
    attack at;
    if (!begin(call, &at)) {
        if (at.is_trap) stoa_fire_bullets(at.ctx, call->args, &at.monster, 0, false);
        return at.result;
    }
    stoa_place muzzle = stoa_muzzle_of(&at.monster);
    stoa_sight_result seen = stoa_look_toward(at.ctx->space, muzzle, at.target.place.position,
                                              at.real, at.target.height);
    float height = seen.low < seen.high ? (seen.low + seen.high) / 2
                                        : at.target.place.position.z + at.target.height / 2;
    stoa_fire_bullets(at.ctx, call->args, &at.monster, slope_to(&at, muzzle, height), false);
    return NULL;
}

static void fire_projectile(const attack *at, const stoa_actor_choice *choice, float height,
                            float angle) {
    const stoa_actor *missile = stoa_actor_choose(at->ctx->actors, choice, at->ctx->random);
    float chest = at->target.place.position.z + fminf(height, at->target.height * 0.6f);
    float slope =
        at->is_trap ? 0 : slope_to(at, stoa_place_raised(at->monster.place, height), chest);
    if (missile)
        stoa_launch_projectile(at->ctx, missile, &at->monster, at->target.entity, height,
                               at->monster.yaw + angle, slope);
}

static const char *launch(const stoa_action_call *call) {
    const stoa_launch_args *args = call->args;
    attack at;
    if (begin(call, &at) || at.is_trap)
        fire_projectile(&at, &args->actor, args->height, args->angle);
    return at.result;
}

static void hurt_target(const attack *at, stoa_dice damage, stoa_string sound) {
    stoa_vec3 push = stoa_direction_vector(at->monster.yaw + at->turn, 0, 1);
    stoa_sound_play_from(at->ctx->tick, stoa_string_text(sound), at->monster.entity);
    stoa_emit(at->ctx->tick, stoa_damage, .to = at->target.entity, .from = at->monster.entity,
              .points = stoa_dice_roll(damage, at->ctx->random), .push = {push.x, push.y});
}

typedef struct melee_args {
    stoa_dice damage;
    stoa_string hit_sound;
    stoa_actor_choice actor;
} melee_args;
STOA_STRUCT(melee_args, STOA_FIELDS(STOA_STRUCT_FIELD(melee_args, damage, stoa_dice),
                                    STOA_FIELD(melee_args, hit_sound),
                                    STOA_STRUCT_FIELD(melee_args, actor, stoa_actor_choice)));

static const char *melee(const stoa_action_call *call) {
    const melee_args *args = call->args;
    attack at;
    if (!begin(call, &at)) return at.result;
    if (stoa_can_strike(at.ctx, &at.monster, &at.target))
        hurt_target(&at, args->damage, args->hit_sound);
    else
        fire_projectile(&at, &args->actor, fminf(32, at.monster.height), 0);
    return NULL;
}

typedef struct immolate_args {
    stoa_dice damage;
    float range; // Map units.
    float speed; // Map units a second.
    stoa_string hit_sound;
} immolate_args;
STOA_STRUCT(immolate_args, .defaults = &(const immolate_args){.range = 70, .speed = 350},
            STOA_FIELDS(STOA_STRUCT_FIELD(immolate_args, damage, stoa_dice),
                        STOA_FIELD(immolate_args, range, STOA_LENGTH_RANGE),
                        STOA_FIELD(immolate_args, speed, STOA_SPEED_RANGE),
                        STOA_FIELD(immolate_args, hit_sound)));

static const char *immolate(const stoa_action_call *call) {
    const immolate_args *args = call->args;
    attack at;
    if (!begin(call, &at) || !stoa_body_sees(at.ctx, &at.monster, &at.target)) return at.result;
    hurt_target(&at, args->damage, args->hit_sound);
    const stoa_body *body = stoa_read(call->tick, at.target.entity, stoa_body);
    stoa_velocity *velocity = stoa_write(call->tick, at.target.entity, stoa_velocity);
    if (body && velocity && body->mass > 0)
        velocity->linear.z = args->speed * fminf(100 / body->mass, 2);
    stoa_place flame =
        stoa_place_beside(at.ctx, stoa_place_raised(at.real, 1),
                          stoa_direction_vector(at.monster.yaw + at.turn, 0, -FLAME_GAP));
    stoa_emit(call->tick, stoa_blast, at.monster.entity, flame.position, flame.sector,
              (int32_t)args->range, args->range, at.ctx->rules->map->has_doom_rules);
    return NULL;
}

typedef struct charge_args {
    stoa_dice damage;
    float speed; // Map units a second.
} charge_args;
STOA_STRUCT(charge_args, .defaults = &(const charge_args){.speed = 700},
            STOA_FIELDS(STOA_STRUCT_FIELD(charge_args, damage, stoa_dice),
                        STOA_FIELD(charge_args, speed, STOA_SPEED_RANGE)));

static const char *charge(const stoa_action_call *call) {
    const charge_args *args = call->args;
    attack at;
    stoa_body *body = stoa_write(call->tick, call->self, stoa_body);
    stoa_velocity *velocity = stoa_write(call->tick, call->self, stoa_velocity);
    if (!begin(call, &at) || !at.monster.alive || !body || !velocity) return at.result;
    float rise = at.target.place.position.z + at.target.height / 2 - at.monster.place.position.z;
    float slope = rise / (float)fmax(stoa_distance_between(&at.monster, &at.target), 64);
    velocity->linear = stoa_direction_vector(at.monster.yaw, slope, args->speed);
    body->flies = false; // So that the air does not slow it.
    body->on_ground = false;
    stoa_add(call->tick, call->self, stoa_charging, stoa_dice_roll(args->damage, at.ctx->random),
             args->speed);
    return NULL;
}

typedef struct keep_firing_args {
    float chance;
} keep_firing_args;
STOA_STRUCT(keep_firing_args, STOA_FIELDS(STOA_FIELD(keep_firing_args, chance, .range = {0, 1})));

static const char *keep_firing(const stoa_action_call *call) {
    const keep_firing_args *args = call->args;
    attack at;
    if (!begin(call, &at)) return at.result;
    bool goes_on = stoa_random_chance(at.ctx->random, args->chance) ||
                   (at.target.alive && stoa_body_sees(at.ctx, &at.monster, &at.target));
    return goes_on ? NULL : "chase";
}

bool stoa__add_monster_attacks(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err) {
    static const stoa_action_def actions[] = {
        {.name = "face",
         .run = face,
         .users = STOA_FOR_ACTORS,
         .results = {"chase"},
         .parallel = true},
        {.name = "keep_firing",
         .run = keep_firing,
         .args = stoa_type_of(keep_firing_args),
         .users = STOA_FOR_ACTORS,
         .results = {"chase"},
         .parallel = true},
        {.name = "hitscan",
         .run = hitscan,
         .args = stoa_type_of(stoa_hitscan_args),
         .required = 1,
         .users = STOA_FOR_ACTORS,
         .results = {"chase"},
         .parallel = true},
        {.name = "launch",
         .run = launch,
         .args = stoa_type_of(stoa_launch_args),
         .required = 1,
         .users = STOA_FOR_ACTORS,
         .results = {"chase"},
         .parallel = true},
        {.name = "melee",
         .run = melee,
         .args = stoa_type_of(melee_args),
         .required = 1,
         .users = STOA_FOR_ACTORS,
         .results = {"chase"},
         .parallel = true},
        {.name = "immolate",
         .run = immolate,
         .args = stoa_type_of(immolate_args),
         .required = 1,
         .users = STOA_FOR_ACTORS,
         .results = {"chase"}},
        {.name = "charge",
         .run = charge,
         .args = stoa_type_of(charge_args),
         .required = 1,
         .users = STOA_FOR_ACTORS,
         .results = {"chase"}},
    };
    return stoa_actions_add_all(registry, actions, sizeof actions / sizeof *actions, rules, err);
}
