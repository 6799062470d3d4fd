// A player's life: their start, the bob of their walk, their fall and their return.
#include <stoa/private/actors.h>
#include <stoa/private/players.h>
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

bool stoa_prepare_players(stoa_rules *rules, stoa_error *err) {
    stoa_actor_library *actors = rules->actors;
    bool has_sprite = stoa_art_sprite(actors->art, "PLAY", 'A', NULL) != NULL;
    bool has_fog = stoa_art_sprite(actors->art, "TFOG", 'A', NULL) != NULL;
    bool has_gibs = stoa_art_sprite(actors->art, "POL5", 'A', NULL) != NULL;
    stoa_actor *player = has_sprite ? stoa_actors_named(actors, "player") : NULL;
    if (!player) player = stoa_actors_named(actors, "automaton_player");
    stoa_actor *fog = has_fog ? stoa_actors_named(actors, "teleport_fog") : NULL;
    stoa_actor *gibs = has_gibs ? stoa_actors_named(actors, "gibs") : NULL;
    rules->player = player;
    rules->fog = fog;
    rules->gibs = gibs;
    return stoa_actor_prepare(actors, player, err) && stoa_actor_prepare(actors, fog, err) &&
           stoa_actor_prepare(actors, gibs, err);
}

static void equip(stoa_scope *scope, const stoa_rules *rules, stoa_entity player, uint32_t keys) {
    stoa_inventory inventory = {.keys = rules->mode == STOA_THING_DEATHMATCH ? ALL_KEYS : keys};
    stoa_armor armor = {0};
    stoa_powers powers = {0};
    stoa_weapon_state weapon_state = {0};
    if (rules->player->carries)
        stoa_give(rules->actors, rules->player->carries, 1,
                  (stoa_recipient){.armor = &armor,
                                   .inventory = &inventory,
                                   .powers = &powers,
                                   .weapon_state = &weapon_state});
    stoa_scope_add(scope, player, stoa_type_of(stoa_inventory), &inventory);
    stoa_scope_add(scope, player, stoa_type_of(stoa_armor), &armor);
    stoa_scope_add(scope, player, stoa_type_of(stoa_powers), &powers);
    stoa_scope_add(scope, player, stoa_type_of(stoa_weapon_state), &weapon_state);
    stoa_add_default(scope, player, stoa_view_model);
    stoa_add_default(scope, player, stoa_screen_flash);
    if (rules->skill == STOA_EASIEST_SKILL)
        stoa_add(scope, player, stoa_might, .damage_dealt = 1, .damage_taken = 0.5f);
}

static void seat(stoa_scope *scope, const stoa_rules *rules, stoa_entity player, uint32_t slot,
                 float turn) {
    const stoa_camera *usual = stoa_actor_part_of(rules->player, stoa_camera);
    stoa_add(scope, player, stoa_player, slot, turn);
    if (!usual) return;
    stoa_camera camera = *usual;
    camera.slot = slot;
    stoa_scope_add(scope, player, stoa_type_of(stoa_camera), &camera);
}

stoa_entity stoa_spawn_player(stoa_scope *scope, const stoa_rules *rules, uint32_t slot,
                              stoa_place place, float yaw) {
    stoa_entity player = stoa_actor_spawn(scope, rules->actors, rules->player, place, yaw);
    seat(scope, rules, player, slot, yaw);
    equip(scope, rules, player, 0);
    stoa_add_default(scope, player, stoa_tally);
    stoa_add_default(scope, player, stoa_lock_items);
    return player;
}

// They keep their keys, or a door could be left locked for good.
static void respawn(stoa_rules_context *ctx, stoa_entity player, uint32_t slot,
                    const stoa_input *input) {
    stoa_scope *scope = stoa_scope_of(ctx->tick);
    stoa_player_start begin = stoa_find_player_start(scope, ctx->rules, slot, ctx->random);
    const stoa_thing *start = begin.start;
    stoa_place place = begin.place;
    const stoa_inventory *inventory = stoa_read(scope, player, stoa_inventory);
    stoa_actor_become(scope, ctx->actors, player, ctx->rules->player, place, start->yaw);
    seat(scope, ctx->rules, player, slot, start->yaw - input->yaw);
    equip(scope, ctx->rules, player, inventory ? inventory->keys : 0);
    stoa_remove(scope, player, stoa_corpse);
    stoa_remove(scope, player,
                stoa_previous_position); // Or the way back would cross the lines between.
    const stoa_body *body = stoa_actor_part_of(ctx->rules->player, stoa_body);
    if (body && ctx->rules->mode == STOA_THING_DEATHMATCH)
        stoa_telefrag(ctx, player, place, body->radius, body->height);
    if (ctx->rules->fog)
        stoa_actor_spawn(scope, ctx->actors, ctx->rules->fog,
                         stoa_place_beside(ctx, stoa_place_raised(place, 1),
                                           stoa_direction_vector(start->yaw, 0, 20)),
                         0);
    stoa_sound_play(ctx->tick, "telept", (stoa_sound){.at = place.position});
}

static float bob_of(const stoa_rules_context *ctx, stoa_entity player) {
    const stoa_velocity *velocity = stoa_read(ctx->tick, player, stoa_velocity);
    if (!velocity) return 0;
    stoa_vec3 moving = velocity->linear;
    double pace = (moving.x * moving.x + moving.y * moving.y) / (FULL_BOB_SPEED * FULL_BOB_SPEED);
    double phase = (double)(stoa_tick_number(ctx->tick) % BOB_TICKS) * 360 / BOB_TICKS;
    return (float)(DEEPEST_BOB * fmin(pace, 1) * stoa_sin(phase));
}

static void face_killer(const stoa_rules_context *ctx, stoa_entity player) {
    const stoa_instigator *instigator = stoa_read(ctx->tick, player, stoa_instigator);
    if (!instigator || stoa_same_entity(instigator->entity, player)) return;
    stoa_body_info fallen = stoa_body_info_of(ctx, player),
                   killer = stoa_body_info_of(ctx, instigator->entity);
    if (!fallen.entity.bits || !killer.entity.bits) return;
    stoa_perceive(ctx, &fallen, &killer);
    float error = remainderf(stoa_bearing(&fallen, &killer) - fallen.yaw, 360);
    stoa_write(ctx->tick, player, stoa_player)->turn +=
        fmaxf(fminf(error, FALLEN_TURN), -FALLEN_TURN);
}

static void live(stoa_rules_context *ctx, stoa_entity player, uint32_t slot) {
    const stoa_corpse *corpse = stoa_read(ctx->tick, player, stoa_corpse);
    const stoa_view_model *view_model = stoa_read(ctx->tick, player, stoa_view_model);
    stoa_camera *camera = stoa_write(ctx->tick, player, stoa_camera);
    if (camera) camera->bob = view_model && view_model->weapon && !corpse ? bob_of(ctx, player) : 0;
    if (!corpse) return;
    if (camera) camera->height = fmaxf(camera->height - 1, FALLEN_EYE);
    if (corpse->ticks <= TURNING_TICKS) face_killer(ctx, player);
    size_t slots;
    const stoa_input *inputs = stoa_read_all(ctx->tick, stoa_input, &slots);
    if (ctx->rules->respawns && slot < slots && inputs[slot].use &&
        corpse->ticks >= TICKS_BEFORE_RETURN)
        respawn(ctx, player, slot, &inputs[slot]);
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    for (stoa_query query = stoa_each(tick, stoa_player); stoa_next_span(&query);) {
        const stoa_player *players = stoa_span_read(&query, stoa_player);
        for (size_t i = 0; i < query.count; i++) live(&ctx, query.ids[i], players[i].slot);
    }
}

stoa_system_desc stoa_player_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "players",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_instigator, stoa_corpse, stoa_view_model,
                                                stoa_inventory, stoa_velocity)},
        .writes = {STOA_TYPES(stoa_player, stoa_camera)},
        .sends = {STOA_TYPES(stoa_damage, stoa_sound)}};
}
