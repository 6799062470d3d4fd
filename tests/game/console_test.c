// The commands that look into the world and change it.
#include "console/console.h"
#include "user.h"
#include "whole_game.h"

#include <stoa/components.h>
#include <stoa/inspect.h>
#include <stoa/private/console.h>

#include <string.h>

typedef struct pet {
    stoa_entity owner;
    char name[8];
    int8_t moods[2];
} pet;
STOA_COMPONENT(pet, .defaults = &(const pet){.name = "Rex"},
               STOA_FIELDS(STOA_FIELD(pet, owner), STOA_FIELD(pet, name), STOA_FIELD(pet, moods)));

typedef struct walk {
    STOA_LIST(stoa_vec2) route;
    STOA_LIST(stoa_entity) company;
    float speed;
} walk;
STOA_COMPONENT(walk,
               STOA_FIELDS(STOA_LIST_FIELD(walk, route), STOA_LIST_FIELD(walk, company),
                           STOA_FIELD(walk, speed, .range = {0, 0.1}, .unit = "units a tick")));

static options given;
static stoa_session *game;
static stoa_error err;

static void arrive(void) {
    user_arrive();
    user_paint("sprites/PLAYA0", RED); // Without it, the player is the gallery's, who cannot fight.
    // `give` leaves out a weapon that has no picture.
    static const char *const weapons[] = {"SHT2A", "BFGGA", "PLSGA", "PUNGA", "CHGGA",
                                          "MISGA", "PISGA", "SAWGC", "SHTGA"};
    for (size_t i = 0; i < sizeof weapons / sizeof *weapons; i++)
        user_paint(stoa_arena_print(&user_folder.arena, "sprites/%s0", weapons[i]), RED);
    cr_assert(options_parse(&whole_game, 4,
                            (char *[]){"stoa", "shot", "--file=pack", "--out=a.png"}, &given, &err),
              "%s", err.message);
    stoa_scenario start = stoa_app_scenario(&given);
    cr_assert(game = stoa_session_open(&given, &start, &err), "%s", err.message);
    cr_assert(stoa_world_register(game->world, stoa_type_of(pet), NULL));
    game->console = stoa_console_create(&(stoa_console_desc){0}, NULL);
}

static void leave(void) {
    stoa_console_destroy(game->console);
    stoa_session_close(game);
    user_leave();
}

#define COMMAND_TEST(name) Test(console, name, .init = arrive, .fini = leave)

static const char *printed(uint32_t age) {
    char line[STOA_CONSOLE_LINE_SIZE] = "";
    stoa_console_read(game->console, age, line);
    return stoa_arena_print(&user_folder.arena, "%s", line);
}

static const char *in_a_tick(const char *line) {
    stoa_input *input = stoa_write_all(game->world, stoa_input, NULL);
    snprintf(input->command, sizeof input->command, "%s", line);
    cr_assert(stoa_world_step(game->world, &err), "%s: %s", line, err.message);
    return printed(0);
}

static const char *ask(const char *line) {
    stoa_words words;
    stoa_words_split(&words, line);
    return (*line == 'g' ? show_fields : list_entities)(game, &words, &err) ? printed(0)
                                                                            : err.message;
}

#define EXPECT_IN(text, part)                                                                      \
    for (const char *text_ = (text); text_; text_ = NULL)                                          \
    cr_expect(strstr(text_, part), "%s", text_)

COMMAND_TEST(a_component_of_ones_own_is_spawned_listed_got_and_set) {
    EXPECT_IN(in_a_tick("spawn {pet: {moods: [1, -2]}}"), "spawned ");
    cr_expect_str_eq(ask("get last pet"), "pet: {owner: none, name: \"Rex\", moods: [1, -2]}");
    cr_expect_str_eq(ask("get last position.at"), "position.at: [128, 0, 0] # map units");
    cr_expect_str_eq(in_a_tick("set last PET.name Zoë"), "PET.name: \"Zoë\"");
    const char *id =
        stoa_arena_print(&user_folder.arena, "%s", stoa_entity_name(game->last_spawned).text);
    in_a_tick(stoa_arena_print(&user_folder.arena, "set %s pet.owner player", id));
    cr_expect(stoa_same_entity(stoa_read(game->world, game->last_spawned, pet)->owner,
                               stoa_find_player(game->world, 0)));
    in_a_tick("set player pet");
    cr_expect_str_eq(ask("list pet"), "2 with pet");
    EXPECT_IN(printed(2), id);
    ask("list");
    EXPECT_IN(printed(1), "pet:2");
    cr_expect_str_eq(in_a_tick("set world totals.secrets 9"), "totals.secrets: 9");
}

COMMAND_TEST(a_path_reaches_into_lists_and_nested_fields) {
    cr_assert(stoa_world_register(game->world, stoa_type_of(walk), NULL));
    in_a_tick("spawn {walk: {route: [[1, 2], [3, 4]]}}");
    cr_expect_str_eq(in_a_tick("set last walk.route[1].x 9"), "walk.route[1].x: 9");
    in_a_tick("set last walk.route[2] [5, 6]");
    cr_expect_str_eq(ask("get last walk.route"), "walk.route: [[1, 2], [9, 4], [5, 6]]");
    cr_expect_str_eq(in_a_tick("set last walk.route[4].x 1"), "walk has no field \"route[4].x\"");
    cr_expect_str_eq(ask("get last walk.route[3]"), "walk has no field \"route[3]\"");
    in_a_tick("set last walk.company [none, player]");
    cr_expect(stoa_same_entity(stoa_read(game->world, game->last_spawned, walk)->company.items[1],
                               stoa_find_player(game->world, 0)));
    cr_expect_str_eq(in_a_tick("set last walk.speed 0.1"),
                     "walk.speed: 0.1 # 0 to 0.1 units a tick");
    cr_expect_str_eq(in_a_tick("set last walk.speed 2"),
                     "speed: 2 is out of range: it goes from 0 to 0.1 units a tick");
    cr_expect_str_eq(ask("get world game.mode"), "game.mode: single");
    EXPECT_IN(in_a_tick("set world game.mode solo"), "is not one of single, coop, deathmatch");
}

COMMAND_TEST(a_body_at_rest_falls_once_it_is_lifted_or_given_weight) {
    in_a_tick("spawn {body: {}, velocity: {}}");
    const char *const lines[] = {"set last position.at.z 40", "set last body.gravity 0",
                                 "set last position.at.z 40", "set last body.gravity 1"};
    for (size_t i = 0; i < 4; i++) {
        cr_assert(stoa_read(game->world, game->last_spawned, stoa_body)->resting);
        in_a_tick(lines[i]);
        for (int tick = 0; tick < 35; tick++) in_a_tick("");
        cr_expect_str_eq(ask("get last position.at.z"),
                         i == 2 ? "position.at.z: 40 # map units" : "position.at.z: 0 # map units");
    }
}

static bool keep_line(void *kept, const stoa_words *words, stoa_error *error) {
    (void)error;
    *(const char **)kept = stoa_arena_print(&user_folder.arena, "%s", words->rest[2]);
    return true;
}

static void offer_fields(void *context, const stoa_words *words, stoa_completions *offers) {
    (void)context;
    offer_entities_and_fields(game->world, words, offers);
}

// What Tab makes of the third word.
static const char *completed(const char *line) {
    const stoa_console_command commands[] = {{"get", "", "", 0, 3, keep_line, offer_fields}, {0}};
    const char *kept = "";
    stoa_console *console =
        stoa_console_create(&(stoa_console_desc){.commands = commands, .context = &kept}, NULL);
    stoa_console_respond(console, &(stoa_display_event){.kind = STOA_DISPLAY_KEY_DOWN}, true);
    stoa_console_respond(console, &(stoa_display_event){.kind = STOA_DISPLAY_KEY_UP}, false);
    for (; *line; line++)
        stoa_console_respond(
            console, &(stoa_display_event){.kind = STOA_DISPLAY_TEXT, .character = (uint32_t)*line},
            false);
    for (int i = 0; i < 2; i++)
        stoa_console_respond(console,
                             &(stoa_display_event){.kind = STOA_DISPLAY_KEY_DOWN,
                                                   .key = i ? STOA_KEY_ENTER : STOA_KEY_TAB},
                             false);
    stoa_console_run_line(console);
    stoa_console_destroy(console);
    return kept;
}

COMMAND_TEST(tab_completes_a_path) {
    cr_assert(stoa_world_register(game->world, stoa_type_of(walk), NULL));
    EXPECT_IN(completed("get last walk.ro"), "walk.route");
    EXPECT_IN(completed("get last walk.route[5].Y"), "walk.route[5].y");
    EXPECT_IN(completed("get last inbox.lines[1"), "inbox.lines[1]");
    EXPECT_IN(completed("get last inbox.lines[2].tic"), "inbox.lines[2].ticks_left");
}

COMMAND_TEST(a_mistake_is_explained_and_changes_nothing) {
    const char *const mistakes[][2] = {
        {"set player pet.moods [1, 300]", "300 is out of range"},
        {"set player pet {name: much too long}", "name"},
        {"set player pet.age 3", "pet has no field \"age\""},
        {"set player pat", "there is no component \"pat\""},
        {"set player health.points", "needs a value"},
        {"set player position.at [9000, 0, 0]", "outside the level"},
        {"set player sector_state", "only the level's sectors"},
        {"set 0.99999.1 pet", "there is no entity"},
        {"set 99999.0.1 pet", "is not player"},
        {"spawn dragon", "there is no actor"},
        {"spawn barrel {pet: {age: 3}}", "age: pet has no such field"},
        {"give dragon", "there is no item"},
    };
    size_t entities = stoa_world_entities(game->world);
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++)
        EXPECT_IN(in_a_tick(mistakes[i][0]), mistakes[i][1]);
    cr_expect_eq(stoa_world_entities(game->world), entities);
    cr_expect_str_eq(ask("get player pet"), "player has no pet");
}

COMMAND_TEST(cheats_change_the_player) {
    stoa_entity player = stoa_find_player(game->world, 0);
    cr_expect_str_eq(in_a_tick("god"), "god on");
    cr_expect_str_eq(in_a_tick("noclip"), "noclip on");
    cr_expect(stoa_read(game->world, player, stoa_health)->immortal &&
              stoa_read(game->world, player, stoa_body)->ghost);
    in_a_tick("give red_card");
    cr_expect_eq(stoa_read(game->world, player, stoa_inventory)->keys, STOA_RED_CARD);
    in_a_tick("give all");
    const stoa_inventory *inventory = stoa_read(game->world, player, stoa_inventory);
    cr_expect(inventory->keys == 63 && inventory->weapons[8] &&
              inventory->ammo[STOA_AMMO_CELLS] == 300);
    cr_expect_eq(stoa_read(game->world, player, stoa_armor)->points, 200);
}
