// A player's life: their start, the bob of their walk, their fall and their return.
#include "fight/figures.h"

#include <stoa/sounds.h>
#include <stoa/trig.h>

#include <math.h>

#define FALLEN_EYE 6.0f      // Map units above the floor; it sinks by one a tick.
#define FALLEN_TURN 5.0f     // Degrees a tick.
#define DEEPEST_BOB 6.0      // Map units.
#define FULL_BOB_SPEED 280.0 // Map units a second.

enum {
    BOB_TICKS = 20,
    TURNING_TICKS = 40, // After these, the dead may look about.
    TICKS_BEFORE_RETURN = 35,
    ALL_KEYS = STOA_RED_SKULL * 2 - 1,
};

static void equip(stoa_scope *scope, const battlefield *field, stoa_entity player, uint32_t keys) {
    stoa_inventory inventory = {.keys = field->mode == STOA_THING_DEATHMATCH ? ALL_KEYS : keys};
    stoa_armor armor = {0};
    stoa_powers powers = {0};
    wielder hands = {0};
    if (field->player->carries)
        give(field->actors, field->player->carries, 1,
             (receiver){
                 .armor = &armor, .inventory = &inventory, .powers = &powers, .hands = &hands});
    stoa_scope_add(scope, player, stoa_type_of(stoa_inventory), &inventory);
    stoa_scope_add(scope, player, stoa_type_of(stoa_armor), &armor);
    stoa_scope_add(scope, player, stoa_type_of(stoa_powers), &powers);
    stoa_scope_add(scope, player, stoa_type_of(wielder), &hands);
    stoa_add_default(scope, player, stoa_hands);
    stoa_add_default(scope, player, afterglow);
    if (field->skill == EASIEST_SKILL)
        stoa_add(scope, player, stoa_might, .damage_dealt = 1, .damage_taken = 0.5f);
}

static void seat(stoa_scope *scope, const battlefield *field, stoa_entity player, uint32_t slot,
                 float turn) {
    const stoa_camera *usual = actor_part_of(field->player, stoa_camera);
    stoa_add(scope, player, stoa_player, slot, turn);
    if (!usual) return;
    stoa_camera camera = *usual;
    camera.slot = slot;
    stoa_scope_add(scope, player, stoa_type_of(stoa_camera), &camera);
}

stoa_entity spawn_player(stoa_scope *scope, const battlefield *field, uint32_t slot,
                         stoa_place place, float yaw) {
    stoa_entity player = actor_spawn(scope, field->actors, field->player, place, yaw);
    seat(scope, field, player, slot, yaw);
    equip(scope, field, player, 0);
    stoa_add_default(scope, player, stoa_tally);
    return player;
}

// They keep their keys, or a door could be left locked for good.
static void come_back(scene *now, stoa_entity player, uint32_t slot, const stoa_input *input) {
    stoa_scope *scope = stoa_scope_of(now->tick);
    beginning begin = find_beginning(scope, now->field, slot, now->random);
    const stoa_thing *start = begin.start;
    stoa_place place = begin.place;
    const stoa_inventory *inventory = stoa_read(scope, player, stoa_inventory);
    actor_become(scope, now->actors, player, now->field->player, place, start->yaw);
    seat(scope, now->field, player, slot, start->yaw - input->yaw);
    equip(scope, now->field, player, inventory ? inventory->keys : 0);
    stoa_remove(scope, player, corpse);
    stoa_remove(scope, player, stoa_footprint); // Or the way back would cross the lines between.
    const stoa_body *body = actor_part_of(now->field->player, stoa_body);
    if (body && now->field->mode == STOA_THING_DEATHMATCH)
        stomp(now, player, place, body->radius, body->height);
    if (now->field->fog)
        actor_spawn(scope, now->actors, now->field->fog,
                    place_beside(now, raised(place, 1), way_of(start->yaw, 0, 20)), 0);
    stoa_sound_play(now->tick, "telept", (stoa_sound){.at = place.position});
}

static float bob_of(const scene *now, stoa_entity player) {
    const stoa_velocity *velocity = stoa_read(now->tick, player, stoa_velocity);
    if (!velocity) return 0;
    stoa_vec3 moving = velocity->linear;
    double pace = (moving.x * moving.x + moving.y * moving.y) / (FULL_BOB_SPEED * FULL_BOB_SPEED);
    double phase = (double)(stoa_tick_number(now->tick) % BOB_TICKS) * 360 / BOB_TICKS;
    return (float)(DEEPEST_BOB * fmin(pace, 1) * stoa_sin(phase));
}

static void face_killer(const scene *now, stoa_entity player) {
    const culprit *blamed = stoa_read(now->tick, player, culprit);
    if (!blamed || stoa_same_entity(blamed->entity, player)) return;
    figure fallen = figure_of(now, player), killer = figure_of(now, blamed->entity);
    if (!fallen.entity.bits || !killer.entity.bits) return;
    float error = remainderf(bearing(&fallen, &killer) - fallen.yaw, 360);
    stoa_write(now->tick, player, stoa_player)->turn +=
        fmaxf(fminf(error, FALLEN_TURN), -FALLEN_TURN);
}

static void live(scene *now, stoa_entity player, uint32_t slot) {
    const corpse *remains = stoa_read(now->tick, player, corpse);
    const stoa_hands *hands = stoa_read(now->tick, player, stoa_hands);
    stoa_camera *camera = stoa_write(now->tick, player, stoa_camera);
    if (camera) camera->bob = hands && hands->weapon && !remains ? bob_of(now, player) : 0;
    if (!remains) return;
    if (camera) camera->height = fmaxf(camera->height - 1, FALLEN_EYE);
    if (remains->ticks <= TURNING_TICKS) face_killer(now, player);
    size_t slots;
    const stoa_input *inputs = stoa_read_all(now->tick, stoa_input, &slots);
    if (now->field->respawns && slot < slots && inputs[slot].use &&
        remains->ticks >= TICKS_BEFORE_RETURN)
        come_back(now, player, slot, &inputs[slot]);
}

static void run(stoa_tick *tick) {
    scene now = scene_begin(tick);
    for (stoa_query query = stoa_each(tick, stoa_player); stoa_next_span(&query);) {
        const stoa_player *players = stoa_span_read(&query, stoa_player);
        for (size_t i = 0; i < query.count; i++) live(&now, query.ids[i], players[i].slot);
    }
    scene_end(&now);
}

stoa_system_desc player_system(battlefield *field) {
    return (stoa_system_desc){
        .name = "players",
        .run = run,
        .context = field,
        .reads = {READS_FIGURES,
                  STOA_TYPES(culprit, corpse, stoa_hands, stoa_inventory, stoa_velocity)},
        .writes = {STOA_TYPES(stoa_player, stoa_camera, stoa_damage, stoa_sound)}};
}
