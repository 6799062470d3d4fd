#include "ring.h"
#include "maps.h"
#include "whole_game.h"

#include <stoa/text.h>

#include <string.h>

ring_state ring;

void ring_prepare(void) {
    ring = (ring_state){.folder = test_scratch_create(), .start.skill = 3};
    ring.given = (options){.modules = &whole_game, .command = COMMAND_PROFILE};
    test_needs_freedoom();
}

void ring_clear(void) {
    stoa_session_close(ring.game);
    test_scratch_destroy(&ring.folder);
}

stoa_session *ring_try(const char *items, stoa_error *err) {
    static const char room[] = "items:\n"
                               "- {box: [-1024, -1024, 1024, 1024], ceiling: 256}\n"
                               "- start: 1\n";
    test_scratch_text(&ring.folder, "pack/levels/ring.yaml",
                      stoa_arena_print(&ring.folder.arena, "%s%s", room, items));
    test_scratch_text(&ring.folder, "pack/actors/dummy.yaml",
                      "health: {points: 10000}\nbody: {radius: 20}\nblood: blood\n");
    ring.given.files = (word_list){{test_scratch_path(&ring.folder, "pack")}, 1};
    return stoa_session_open(&ring.given, &ring.start, err);
}

void ring_open(const char *items) {
    stoa_error err;
    stoa_session_close(ring.game);
    ring.game = ring_try(items, &err);
    cr_assert(ring.game, "%s", err.message);
    ring.world = ring.game->world;
    ring.player = stoa_find_player(ring.world, 0);
    ring.input = (stoa_input){0};
    ring.sounds[0] = 0;
}

void ring_run(uint32_t ticks) {
    for (; ticks; ticks--) {
        *stoa_write_all(ring.world, stoa_input, NULL) = ring.input;
        ring.input.weapon = 0;
        ring.input.cycle = 0;
        stoa_error err;
        if (!stoa_world_step(ring.world, &err)) cr_assert(false, "%s", err.message);
        size_t count;
        const stoa_sound *sounds = stoa_events(ring.world, stoa_sound, &count);
        for (size_t i = 0; i < count; i++) {
            size_t used = strlen(ring.sounds);
            if (!heard(sounds[i].name))
                snprintf(ring.sounds + used, sizeof ring.sounds - used, "%s ", sounds[i].name);
        }
    }
}

stoa_entity ring_find(const char *name, uint32_t n) {
    const stoa_actor_library *library = &ring.game->actors;
    uint32_t wanted = stoa_actor_index(library, stoa_actors_named(library, name));
    stoa_entity found = {0};
    do {
        stoa_entity after = found;
        found = (stoa_entity){0};
        for (stoa_query each = stoa_each(ring.world, stoa_actor_kind); stoa_next(&each);)
            if (stoa_row_read(&each, stoa_actor_kind)->kind == wanted &&
                each.entity.bits > after.bits && (!found.bits || each.entity.bits < found.bits))
                found = each.entity;
    } while (found.bits && n--);
    return found;
}

uint32_t ring_count(const char *name) {
    uint32_t count = 0;
    while (ring_find(name, count).bits) count++;
    return count;
}

void *ring_part(stoa_entity entity, const stoa_type *type) {
    void *value = stoa_scope_write(stoa_scope_of(ring.world), entity, type);
    if (!value) cr_assert(false, "no %s", stoa_type_name(type));
    return value;
}

bool in_state(stoa_entity entity, const char *state) {
    return stoa_same_name(ring.game->actors.frames[PART(entity, stoa_actor_state)->frame].state,
                          state);
}

bool heard(const char *sound) {
    return strstr(ring.sounds, sound) != NULL;
}

bool holds(const char *weapon) {
    const stoa_actor_library *library = &ring.game->actors;
    return PART(ring.player, stoa_view_model)->weapon ==
               stoa_actor_index(library, stoa_weapons_named(library, weapon)) &&
           !PART(ring.player, stoa_weapon_state)->lowered;
}

void ring_hurt(stoa_entity to, stoa_entity from, int32_t points) {
    stoa_emit(ring.world, stoa_damage, .to = to, .from = from, .points = points);
    ring_run(1);
}

void ring_arm(const char *weapon) {
    stoa_actor_library *library = &ring.game->actors;
    stoa_gift given = {.weapons = {stoa_weapons_named(library, weapon)}};
    cr_assert(given.weapons[0] && stoa_actor_prepare(library, given.weapons[0], NULL));
    stoa_inventory *inventory = PART(ring.player, stoa_inventory);
    stoa_give(library, &given, 1, (stoa_recipient){.inventory = inventory});
    for (size_t i = 0; i < STOA_AMMO_KINDS; i++) inventory->ammo[i] = 100;
    PART(ring.player, stoa_weapon_state)->wanted = stoa_actor_index(library, given.weapons[0]);
    uint32_t ticks;
    RUN_UNTIL(ticks, 60, holds(weapon));
}
