// Monsters grow with depth, and some are elites: larger, lit, with a trait and a prize.
#include "effects/components.h"
#include "run/run.h"

#include <stoa/pickups.h>

#include <ctype.h>
#include <stdio.h>

#define ELITE_SCALE 1.2f

// By skill less 1.
static const struct {
    float thinning; // The share of monsters left out.
    float elites;   // Multiplies their chance.
} skills[STOA_HARDEST_SKILL] = {{0.3f, 0.5f}, {0.3f, 0.5f}, {0, 1}, {0, 2.5f}, {0, 2.5f}};

static bool is_guard(const stoa_map *map, const stoa_spawn_point *born) {
    for (const stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++)
        if (thing->tag == FLOOR_TAG_GUARD && thing->position.x == born->at.x &&
            thing->position.y == born->at.y)
            return true;
    return false;
}

// NULL if none is due so near the surface.
static const stoa_actor *choose_trait(const stoa_session *game, stoa_random *random) {
    const stoa_actor_library *library = stoa_session_actors(game);
    const stoa_actor *chosen = NULL;
    for (uint32_t i = 1, seen = 0; i < library->actor_count; i++) {
        const stoa_actor *kind = &library->actors[i];
        const elite *trait = stoa_actor_part_of(kind, elite);
        if (trait && !kind->monster && actor_is(library, kind, "elite") &&
            trait->from_floor <= run_depth(game) && !stoa_random_below(random, ++seen))
            chosen = kind;
    }
    return chosen;
}

static void promote(stoa_session *game, stoa_entity monster, const floor_rules *rules,
                    stoa_random *random) {
    const stoa_actor *trait = choose_trait(game, random);
    if (!trait) return;
    grant(stoa_session_world(game), trait, monster);
    stoa_sprite *sprite = stoa_write(stoa_session_world(game), monster, stoa_sprite);
    if (sprite) sprite->scale *= ELITE_SCALE;
    elite *rank = stoa_write(stoa_session_world(game), monster, elite);
    if (!rank || !rules->prizes.count) return;
    const char *prize =
        stoa_string_text(rules->prizes.items[stoa_random_below(random, rules->prizes.count)]);
    rank->prize = stoa_actor_index(stoa_session_actors(game),
                                   stoa_actors_named(stoa_session_actors(game), prize));
}

static void leave_out(stoa_session *game, stoa_entity monster) {
    const stoa_actor *kind =
        stoa_actor_of(stoa_scope_of(stoa_session_world(game)), stoa_session_actors(game), monster);
    stoa_write_singleton(stoa_session_world(game), stoa_totals)->kills -= kind && kind->counts;
    stoa_destroy(stoa_session_world(game), monster);
}

static void harden(stoa_session *game, stoa_entity monster, const floor_rules *rules,
                   stoa_random *random) {
    stoa_world *world = stoa_session_world(game);
    if (!stoa_read(world, monster, boss)) {
        bool guards = is_guard(stoa_session_map(game), stoa_read(world, monster, stoa_spawn_point));
        uint32_t skill = stoa_session_scenario(game)->skill - 1;
        if (stoa_random_chance(random, skills[skill].thinning) && !guards) {
            leave_out(game, monster);
            return;
        }
        if (stoa_random_chance(random,
                               guards ? rules->guards : rules->elites * skills[skill].elites))
            promote(game, monster, rules, random);
        stoa_actor_part parts[] = {{stoa_type_of(stoa_might), &(stoa_might){1 + rules->might, 1}},
                                   {stoa_type_of(vigor), &(vigor){.share = rules->vigor}}};
        grant(world, &(stoa_actor){.parts = {.parts = parts, .count = 2}}, monster);
    }
    settle_upgrades(world, monster);
}

static bool prepare_prizes(stoa_session *game, const floor_rules *rules, stoa_error *err) {
    for (uint32_t i = 0; i < rules->prizes.count; i++) {
        const char *name = stoa_string_text(rules->prizes.items[i]);
        stoa_actor *prize = stoa_actors_named(stoa_session_actors(game), name);
        if (!prize)
            return stoa_fail(err, STOA_ERR_BAD_DATA,
                             "undercroft/run.yaml: prizes of floor %u: there is no actor \"%s\"",
                             run_depth(game), name);
        if (!stoa_actor_prepare(stoa_session_actors(game), prize, err)) return false;
    }
    return true;
}

bool harden_monsters(stoa_session *game, stoa_error *err) {
    const floor_rules *rules = &run_chapter_of(game)->floors[run_depth(game) - 1];
    if (!prepare_prizes(game, rules, err)) return false;
    size_t count, listed = 0; // Listed first, as adding a component ends a query.
    stoa_read_all(stoa_session_world(game), stoa_spawn_point, &count);
    stoa_entity *monsters =
        stoa_arena_take(&stoa_session_actors(game)->arena, count, sizeof *monsters);
    if (!monsters) return stoa_fail_memory(err);
    for (stoa_query query = stoa_each(stoa_session_world(game), stoa_spawn_point);
         stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++) monsters[listed++] = query.ids[i];
    stoa_random random =
        stoa_random_stream(stoa_session_scenario(game)->seed.value, "elites", run_depth(game));
    for (size_t i = 0; i < listed; i++) harden(game, monsters[i], rules, &random);
    return true;
}

foe_name name_foe(const stoa_scope *scope, const stoa_actor_library *library, stoa_entity foe) {
    const stoa_actor *kind = stoa_actor_of(scope, library, foe);
    const elite *rank = stoa_read(scope, foe, elite);
    const boss *chief = stoa_read(scope, foe, boss);
    foe_name name;
    snprintf(name.text, sizeof name.text, "%s%s%s",
             chief  ? chief->title
             : rank ? rank->title
                    : "",
             rank && !chief ? " " : "", kind && !chief ? kind->name : "");
    for (char *letter = name.text; *letter; letter++)
        if (*letter == '_') *letter = ' ';
    name.text[0] = (char)toupper((unsigned char)name.text[0]);
    return name;
}

// It leaves each thing once, even if it is raised from the dead.
static void leave(const stoa_rules_context *ctx, const stoa_body_info *body, uint32_t *kind,
                  stoa_entity killer) {
    if (!*kind) return;
    stoa_entity left =
        stoa_rules_spawn(stoa_scope_of(ctx->tick), ctx->rules, &ctx->actors->actors[*kind],
                         body->place, body->yaw, killer);
    stoa_add(ctx->tick, left, stoa_instigator, body->entity);
    *kind = 0;
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    size_t count;
    const stoa_death *deaths = stoa_events(tick, stoa_death, &count);
    for (size_t i = 0; i < count; i++) {
        elite *rank = stoa_write(tick, deaths[i].entity, elite);
        stoa_body_info body = stoa_body_info_of(&ctx, deaths[i].entity);
        if (!rank || !body.entity.bits) continue;
        leave(&ctx, &body, &rank->parting, deaths[i].killer);
        leave(&ctx, &body, &rank->prize, deaths[i].killer);
        stoa_remove(tick, body.entity, stoa_point_light);
    }
}

stoa_system_desc elite_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "elites",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_death)},
                              .writes = {STOA_TYPES(elite)}};
}
