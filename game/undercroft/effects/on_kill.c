// What follows from a kill.
#include "effects/effects.h"

enum {
    MOST_ARMOR = 200
};

static const int32_t handful[STOA_AMMO_KINDS] = {10, 3, 1, 15};

static void reward(const stoa_rules_context *ctx, stoa_entity killer, const spoils *due) {
    const stoa_view_model *view_model = stoa_read(ctx->tick, killer, stoa_view_model);
    stoa_gift gain = {
        .health = due->health, .armor = due->armor, .armor_limit = MOST_ARMOR, .absorbs = 0.3334f};
    if (view_model && due->ammo > 0 && stoa_random_chance(ctx->random, due->ammo)) {
        bool uses_any = view_model->ammo >= 0 && view_model->ammo < STOA_AMMO_KINDS;
        int32_t kind = uses_any ? view_model->ammo : STOA_AMMO_SHELLS;
        gain.ammo[kind] = handful[kind];
    }
    stoa_give(ctx->actors, &gain, 1,
              (stoa_recipient){stoa_write(ctx->tick, killer, stoa_health),
                               stoa_write(ctx->tick, killer, stoa_armor),
                               .inventory = stoa_write(ctx->tick, killer, stoa_inventory)});
}

static void answer(const stoa_rules_context *ctx, const stoa_death *death) {
    const spoils *due = stoa_read(ctx->tick, death->killer, spoils);
    stoa_body_info body = stoa_body_info_of(ctx, death->entity);
    if (!due || !body.entity.bits || !stoa_read(ctx->tick, body.entity, stoa_hunter)) return;
    if (stoa_body_info_of(ctx, death->killer).alive) reward(ctx, death->killer, due);
    body.height *= 4; // As it stood, to see over steps.
    if (due->blast > 0) burst(ctx, &body, death->killer, due->blast);
    const status_effects *ills = stoa_read(ctx->tick, body.entity, status_effects);
    if (!(due->wildfire > 0) || !ills || !ills->burning) return;
    for (monster_search near = monsters_about(ctx, &body, due->wildfire); next_monster(&near);)
        ignite(ctx, &near.found, death->killer);
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    size_t count;
    const stoa_death *deaths = stoa_events(tick, stoa_death, &count);
    for (size_t i = 0; i < count; i++) answer(&ctx, &deaths[i]);
}

stoa_system_desc on_kill_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "spoils",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_death, spoils, stoa_hunter, stoa_view_model)},
        .writes = {STOA_TYPES(stoa_health, stoa_armor, stoa_inventory, status_effects)},
        .sends = {STOA_TYPES(stoa_damage)}};
}
