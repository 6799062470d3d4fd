#include "level_fixture.h"

#include <stoa/physics.h>
#include <stoa/space.h>
#include <stoa/spawn.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_NOTED = 4096
};

stoa_world *world;
stoa_map *map;
stoa_entity player;

stoa_specials *specials;
static struct {
    stoa_sound sounds[MAX_NOTED];
    stoa_damage blows[MAX_NOTED];
    size_t sound_count, blow_count;
    stoa_message message;
} noted;

static stoa_map *load_map(const char *items) {
    char text[8192];
    snprintf(text, sizeof text, "items:\n%s\n", items);
    stoa_error err;
    stoa_packs *packs = stoa_packs_create(&err);
    stoa_pack_file file = {"levels/works.yaml", text, strlen(text)};
    cr_assert(packs && stoa_packs_add_memory(packs, "a pack", &file, 1, &err));
    stoa_map *loaded = stoa_map_load(packs, 0, &err);
    stoa_packs_destroy(packs);
    cr_assert(loaded, "%s", err.message);
    return loaded;
}

static stoa_entity add_body(float x, float y) {
    stoa_entity body = stoa_spawn(world);
    stoa_add_default(world, body, stoa_body);
    stoa_add(world, body, stoa_health, .points = 100);
    put(body, x, y, 0);
    return body;
}

void open_map(stoa_map *loaded, const stoa_map_art *art) {
    stoa_error err;
    close_level();
    map = loaded;
    specials = stoa_specials_create(map, art, &err);
    cr_assert(specials, "%s", err.message);
    const stoa_system_desc systems[] = {
        stoa_ballistics_system(),          stoa_mover_system(specials),
        stoa_conveyor_system(specials),    stoa_teleport_freeze_system(specials),
        stoa_collision_system(map->level), stoa_crossing_system(specials),
        stoa_touching_system(specials),    stoa_shot_line_system(specials),
        stoa_trigger_system(specials),     stoa_teleport_system(specials),
        stoa_switch_system(specials),      stoa_light_effect_system(specials),
        stoa_scrolling_system(specials),   stoa_hazard_system(specials),
        stoa_secret_system(specials),      stoa_exit_system(specials),
    };
    world = stoa_world_create(&(stoa_world_desc){.input = stoa_type_of(stoa_input)}, &err);
    cr_assert(world && stoa_register_components(world, &err), "%s", err.message);
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++)
        cr_assert(stoa_world_add_system(world, &systems[i], &err), "%s", err.message);
    stoa_spawn_sectors(world, map->level);
    stoa_specials_spawn(specials, world);
    player = add_body(map->start.position.x, map->start.position.y);
    stoa_add(world, player, stoa_player, .slot = 0);
    stoa_add(world, player, stoa_tally, .secrets = 0);
}

void open_level(const char *items) {
    open_map(load_map(items), NULL);
    put(player, 32, 128, 0);
}

void close_level(void) {
    stoa_world_destroy(world);
    stoa_specials_destroy(specials);
    stoa_map_destroy(map);
    world = NULL, specials = NULL, map = NULL;
    noted.sound_count = noted.blow_count = 0;
    noted.message.text[0] = '\0';
}

static void note_events(void) {
    size_t count;
    const stoa_sound *sounds = stoa_events(world, stoa_sound, &count);
    for (size_t i = 0; i < count && noted.sound_count < MAX_NOTED; i++)
        noted.sounds[noted.sound_count++] = sounds[i];
    const stoa_damage *blows = stoa_events(world, stoa_damage, &count);
    for (size_t i = 0; i < count && noted.blow_count < MAX_NOTED; i++)
        noted.blows[noted.blow_count++] = blows[i];
    const stoa_message *messages = stoa_events(world, stoa_message, &count);
    if (count) noted.message = messages[count - 1];
}

void step(int ticks) {
    for (int i = 0; i < ticks; i++) {
        stoa_error err;
        cr_assert(stoa_world_step(world, &err), "%s", err.message);
        note_events();
    }
}

int ticks_until(const float *height, float value) {
    int ticks = 0;
    for (; *height != value; ticks++) {
        if (ticks == 2000) cr_assert_fail("it is at %g, and never reached %g", *height, value);
        step(1);
    }
    return ticks;
}

uint32_t sector_at(float x, float y) {
    uint32_t sector = stoa_level_sector_at(map->level, (stoa_vec2){x, y});
    cr_assert_neq(sector, STOA_NONE, "(%g, %g) is outside", x, y);
    return sector;
}

const stoa_sector_state *state_at(float x, float y) {
    return &stoa_read_all(world, stoa_sector_state, NULL)[sector_at(x, y)];
}

const stoa_sector_status *status_at(float x, float y) {
    return &stoa_read_all(world, stoa_sector_status, NULL)[sector_at(x, y)];
}

const char *floor_texture_at(float x, float y) {
    const stoa_sector_look *look = &stoa_read_all(world, stoa_sector_look, NULL)[sector_at(x, y)];
    return stoa_level_texture(map->level, look->textures[0]).name;
}

stoa_entity add_monster(float x, float y) {
    stoa_entity monster = add_body(x, y);
    stoa_write(world, monster, stoa_body)->monster = true;
    return monster;
}

void put(stoa_entity body, float x, float y, float yaw) {
    stoa_add(world, body, stoa_position, {x, y, state_at(x, y)->floor}, sector_at(x, y));
    stoa_add(world, body, stoa_orientation, .yaw = yaw);
    stoa_add(world, body, stoa_velocity, {0, 0, 0});
    stoa_add(world, body, stoa_previous_position, {x, y}, sector_at(x, y));
}

stoa_vec3 place_of(stoa_entity body) {
    return stoa_read(world, body, stoa_position)->at;
}

void press_use(void) {
    stoa_remove(world, player, stoa_using);
    stoa_write_all(world, stoa_input, NULL)->use = true;
    step(1);
    stoa_write_all(world, stoa_input, NULL)->use = false;
}

void use_from(float x, float y, float yaw) {
    put(player, x, y, yaw);
    press_use();
}

// In the air, so that friction takes none of it.
void walk(stoa_entity body, float x, float y) {
    stoa_write(world, body, stoa_body)->on_ground = false;
    stoa_write(world, body, stoa_velocity)->linear = (stoa_vec3){x * 35, y * 35, 0};
    step(1);
}

int times_heard(const char *sound) {
    int times = 0;
    for (size_t i = 0; i < noted.sound_count; i++) times += !strcmp(noted.sounds[i].name, sound);
    return times;
}

int32_t damage_to(stoa_entity body) {
    int32_t points = 0;
    for (size_t i = 0; i < noted.blow_count; i++)
        if (stoa_same_entity(noted.blows[i].to, body)) points += noted.blows[i].points;
    return points;
}

const char *last_message(void) {
    return noted.message.text;
}

void expect_within(double value, double expected, const char *text, int line) {
    cr_expect(fabs(value - expected) < 0.002, "line %d: %s is %g, not %g", line, text, value,
              expected);
}
