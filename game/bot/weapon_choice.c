// Chooses a weapon, by what its own state table does.
#include "state.h"

#include <stoa/pickups.h>

#define TAP_RANGE 320.0f // Map units beyond which it fires a steady gun a shot at a time.

#define RADIANS (3.14159265f / 180)
#define WORTH_DRAWING 1.4f // Times the merit of the weapon in hand.
#define LONG_SHOT 0.12f    // The share of hits below which it saves its ammunition.
#define PLENTY 15.0f       // Pulls of the trigger.

enum {
    MAX_FIRE_FRAMES = 64,
    DRAW_TICKS = 40
};

// What one pull of the trigger does to a target.
typedef struct volley {
    float dealt, on_target; // Hit points.
    float ticks;
    float speed; // Map units a second, of a projectile.
    bool has_bullets, steady;
} volley;

bool actor_does(const stoa_actor_library *library, const stoa_actor *kind, const char *action) {
    for (uint32_t i = kind->first_frame; i < kind->first_frame + kind->frame_count; i++)
        if (library->frames[i].row && stoa_action_is(library->frames[i].row->action, action))
            return true;
    return false;
}

static float mean_of(stoa_dice rolled) {
    return (float)rolled.count * (float)rolled.times * ((float)rolled.sides + 1) / 2;
}

// Of shots whose scatter, up to `spread` degrees each way, is thickest in the middle.
static float share_within(float half_width, float distance, float spread) {
    float missed = stoa_max(1 - half_width / stoa_max(distance * spread * RADIANS, half_width), 0);
    return 1 - missed * missed;
}

static void add_launch(const bot *self, const stoa_actor *missile, target_traits target,
                       volley *sum) {
    const stoa_projectile *flight =
        missile->ready ? stoa_actor_part_of(missile, stoa_projectile) : NULL;
    if (!flight || flight->speed <= 0) return;
    float damage = mean_of(missile->damage);
    for (uint32_t i = missile->first_frame; i < missile->first_frame + missile->frame_count; i++) {
        const stoa_actor_row *row = self->actors->frames[i].row;
        const stoa_explode_args *blast = stoa_action_args(row->action, stoa_explode_args);
        const stoa_spray_args *spray = stoa_action_args(row->action, stoa_spray_args);
        if (blast) damage += mean_of(blast->damage);
        if (spray) damage += mean_of(spray->damage) * fmaxf((float)spray->count / 2, 1);
    }
    sum->speed = flight->speed;
    sum->dealt += damage;
    sum->on_target += damage * stoa_clamp(1.25f - target.distance / flight->speed / 2, 0.2f,
                                          1); // An enemy moves meanwhile.
}

static void add_action(const bot *self, stoa_bound_action action, target_traits target,
                       volley *sum) {
    const stoa_launch_args *launch = stoa_action_args(action, stoa_launch_args);
    const stoa_hitscan_args *shot = stoa_action_args(action, stoa_hitscan_args);
    const stoa_punch_args *punch = stoa_action_args(action, stoa_punch_args);
    if (launch)
        add_launch(self, &self->actors->actors[launch->actor.options.items[0].kind], target, sum);
    if (!shot && !punch) return;
    float damage = shot ? mean_of(shot->damage) * (float)shot->count : mean_of(punch->damage);
    float share = shot ? share_within(target.radius, target.distance, shot->spread) *
                             share_within(target.radius * 1.4f, target.distance, shot->rise_spread)
                       : (float)(target.distance <= MELEE_RANGE);
    sum->has_bullets = true;
    sum->steady = shot && shot->steady;
    sum->dealt += damage;
    sum->on_target += damage * (sum->steady ? fmaxf(share, 0.6f) : share);
}

static volley weigh(const bot *self, const stoa_actor *weapon, target_traits target) {
    volley sum = {0};
    uint32_t at = weapon->labels[STOA_STATE_FIRE];
    for (int i = 0; at && i < MAX_FIRE_FRAMES; i++) {
        const stoa_actor_frame *frame = &self->actors->frames[at];
        if (!frame->row || stoa_action_is(frame->row->action, "refire") ||
            stoa_action_is(frame->row->action, "ready"))
            break;
        add_action(self, frame->row->action, target, &sum);
        sum.ticks += (float)frame->ticks;
        at = frame->next;
    }
    return sum;
}

static bool is_gun(const bot *self, const stoa_actor *weapon) {
    return !actor_does(self->actors, weapon, "punch");
}

static const stoa_actor *weapon_at(const bot *self, size_t place) {
    uint32_t index = place < STOA_MAX_WEAPONS ? self->me.inventory.weapons[place] : 0;
    return index && index < self->actors->actor_count ? &self->actors->actors[index] : NULL;
}

bool has_gun(const bot *self) {
    const stoa_actor *weapon;
    for (size_t i = 0; (weapon = weapon_at(self, i)); i++)
        if (stoa_can_fire(weapon, &self->me.inventory) && is_gun(self, weapon)) return true;
    return false;
}

bool uses_ammo(const bot *self, size_t ammo) {
    const stoa_actor *weapon;
    for (size_t i = 0; (weapon = weapon_at(self, i)); i++)
        if (weapon->weapon.ammo == (int32_t)ammo) return true;
    return false;
}

// Useful hit points a tick, less for waste and for ammunition that is running out; 0 if it will not
// serve.
static float merit(const bot *self, const stoa_actor *weapon, target_traits target) {
    if (!stoa_can_fire(weapon, &self->me.inventory)) return 0;
    volley shot = weigh(self, weapon, target);
    bool is_too_near = weapon->weapon.dangerous && target.is_cramped;
    if (is_too_near || (target.is_wall && !shot.has_bullets) || shot.on_target <= 0) return 0;
    float useful = stoa_min(shot.on_target, (float)target.health),
          rate = useful / stoa_max(shot.ticks, 1);
    if (weapon->weapon.ammo < 0) return rate / (self->me.health.immortal ? 2 : 4);
    float pulls = (float)self->me.inventory.ammo[weapon->weapon.ammo] /
                  stoa_max((float)weapon->weapon.needs, 1);
    return rate * sqrtf(useful / shot.dealt) * stoa_clamp(pulls / PLENTY, 0.6f, 1);
}

static void draw_best(bot *self, const stoa_actor *held, target_traits target, intent *wish) {
    const stoa_actor *best = held, *weapon;
    float most = merit(self, held, target) * WORTH_DRAWING;
    for (size_t i = 0; (weapon = weapon_at(self, i)); i++) {
        float own = merit(self, weapon, target);
        if (own <= most) continue;
        most = own;
        best = weapon;
    }
    if (best == held) return;
    wish->slot = (uint8_t)best->weapon.slot;
    self->fight.next_draw = self->tick + DRAW_TICKS;
}

firing use_weapon(bot *self, target_traits target, intent *wish) {
    const stoa_view_model *view_model = stoa_read(self->me.world, self->me.entity, stoa_view_model);
    if (!view_model || !view_model->weapon || view_model->weapon >= self->actors->actor_count)
        return (firing){0};
    const stoa_actor *held = &self->actors->actors[view_model->weapon];
    if (self->tick >= self->fight.next_draw) draw_best(self, held, target, wish);
    volley shot = weigh(self, held, target);
    bool serves = merit(self, held, target) > 0 && shot.on_target >= shot.dealt * LONG_SHOT;
    // A dangerous weapon needs a fresh pull.
    bool lets_go =
        (held->weapon.dangerous || (shot.steady && target.distance > TAP_RANGE)) && self->tick % 3;
    wish->fire = serves && !lets_go;
    return (firing){held->weapon.dangerous, serves, shot.speed};
}
