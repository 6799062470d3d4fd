// Servers that stop and clients that crash. A player is told by where they stand.
#include "serving.h"

#include <stoa/private/file.h>

#include <signal.h>
#include <stdio.h>
#include <string.h>

#define SAVES "stoa/coop"

static void stop(test_program *server, int signal) {
    kill(server->pid, signal);
    expect_end(server, 0, "\"ticks_per_second\"");
}

typedef struct spot {
    double x, y;
} spot;

static spot visit(stoa_address_text at, const char *name, const char *input, const char *ticks) {
    json_t *result = json_of(
        CLIENT(at.text, UNLESS_EMPTY("--name", name), "--input", input, "--until", ticks, PATIENT));
    return (spot){number_at(result, "player.x"), number_at(result, "player.y")};
}

static spot find(stoa_address_text at, const char *name) {
    return visit(at, name, "idle", "5");
}

static bool is_same(spot a, spot b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < 1;
}

// Returns where they have come to rest, which is not the start.
static spot wander(stoa_address_text at, const char *name, const char *input) {
    visit(at, name, input, "25");
    spot there = find(at, name);
    cr_assert_not(is_same(there, (spot){0, 0}));
    return there;
}

static test_program stay(const test_program *server, stoa_address_text at, const char *name,
                         const char *news) {
    test_program client =
        test_start(CLIENT(at.text, UNLESS_EMPTY("--name", name), FOR_EVER, PATIENT));
    TEST_AWAIT(find_in_log(&client, news) && find_in_log(server, news));
    return client;
}

static const char *only_save(void) {
    size_t count;
    const stoa_folder_entry *files = stoa_folder_list(SAVES, &user_folder.arena, &count, NULL);
    cr_assert(files && count == 1, "%zu files", count);
    return stoa_arena_print(&user_folder.arena, SAVES "/%s", files->name);
}

USER_TEST(resuming, however_a_server_is_stopped_it_tells_its_clients_and_goes_on_next_time) {
    test_program server = test_start(SERVE(PATIENT));
    stoa_address_text at = await_address(&server);
    spot ada = wander(at, "Ada", "random:1"), nameless = wander(at, "", "random:2");
    cr_assert_not(is_same(ada, nameless));
    stop(&server, SIGINT);
    const char *save = only_save();
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    signal(SIGHUP, SIG_DFL); // The tests may run under nohup.
    for (size_t i = 0; i < 3; i++) {
        server = test_start(SERVE("--players", i ? "2" : "16", PATIENT));
        at = await_address(&server);
        cr_expect(find_in_log(&server, "resumed room from"));
        test_program net_player = stay(&server, at, "Bo", "joined");
        cr_assert(remove(save) == 0); // So that only the stop can have saved what is found below.
        stop(&server, signals[i]);
        expect_end(&net_player, 1, "the server has stopped");
    }
    uint64_t stamp = stoa_file_stamp(save);
    output_of(SERVE("--until", "2"));
    cr_expect_neq(stoa_file_stamp(save), stamp);
    server = test_start(SERVE(PATIENT));
    at = await_address(&server);
    cr_expect(is_same(find(at, ""), nameless));
    cr_assert(rename("stoa/keys", "keys of another machine") == 0);
    cr_expect(is_same(find(at, "Ada"), ada));
    stop(&server, SIGINT);
}

USER_TEST(resuming, a_crash_loses_only_the_level_in_hand) {
    user_write_campaign();
    user_write_room("triggers: [{action: exit}]\n");
    test_program server = test_start(SERVE("--map", "room", PATIENT));
    test_program bot = test_start(
        CLIENT(await_address(&server).text, "--input", "bot", "--name", "Ada", FOR_EVER, PATIENT));
    TEST_AWAIT(find_in_log(&server, "playing second"));
    kill(server.pid, SIGKILL);
    kill(bot.pid, SIGKILL);
    expect_end(&server, 128 + SIGKILL, "");
    expect_end(&bot, 128 + SIGKILL, "");
    cr_expect_str_eq(text_at(json_of(SERVE("--map", "room", "--until", "1")), "map"), "second");
}

USER_TEST(resuming, a_saved_game_is_neither_shared_nor_overwritten) {
    test_program server = test_start(SERVE(PATIENT));
    find(await_address(&server), "Ada");
    expect_refusal(1, "is in use by another game", SERVE("--until", "1"));
    stop(&server, SIGINT);
    const char *save = only_save();
    uint64_t stamp = stoa_file_stamp(save);

    server = test_start(SERVE("--skill", "5", PATIENT));
    await_address(&server);
    cr_expect(find_in_log(&server, "not resuming") && find_in_log(&server, save));
    stop(&server, SIGINT);
    output_of(SERVE("--mode", "deathmatch", "--until", "1"));
    cr_expect_eq(stoa_file_stamp(only_save()), stamp);

    test_scratch_text(&user_folder, save, "damaged");
    expect_refusal(1, save, SERVE("--until", "1"));
    cr_expect_str_eq(test_scratch_read(&user_folder, save, NULL), "damaged");
}

USER_TEST(resuming, a_save_that_fails_is_reported) {
    test_program server = test_start(SERVE(PATIENT));
    test_program ada = stay(&server, await_address(&server), "Ada", "Ada joined");
    cr_assert(rename(SAVES, "elsewhere") == 0);
    find(await_address(&server), "Bo"); // By now a tick has given Ada her player.
    kill(server.pid, SIGTERM);
    expect_end(&server, 1, "the game is not saved");
    expect_end(&ada, 1, "the server has stopped");
}

USER_TEST(resuming, one_who_crashes_is_back_at_once_even_on_a_full_server) {
    test_program server = test_start(SERVE("--players", "2", PATIENT));
    stoa_address_text at = await_address(&server);
    const char *const names[] = {"Ada", ""}, *const inputs[] = {"random:1", "random:2"};
    spot spots[2];
    test_program clients[2];
    for (size_t i = 0; i < 2; i++) spots[i] = wander(at, names[i], inputs[i]);
    for (size_t i = 0; i < 2; i++) clients[i] = stay(&server, at, names[i], "joined");
    for (size_t i = 0; i < 2; i++) {
        kill(clients[i].pid, SIGKILL);
        expect_end(&clients[i], 128 + SIGKILL, "");
    }
    for (size_t i = 2; i--;) cr_expect(is_same(find(at, names[i]), spots[i]), "\"%s\"", names[i]);
    cr_expect_not(find_in_log(&server, "Ada 2") || find_in_log(&server, "Player 2"));
    stop(&server, SIGINT);
}

USER_TEST(resuming, a_namesake_is_another_player_and_throws_nobody_out) {
    test_program server = test_start(SERVE(PATIENT));
    stoa_address_text at = await_address(&server);
    spot ada = wander(at, "Ada", "random:1");
    test_program first = stay(&server, at, "Ada", "Ada joined");
    test_program nameless = stay(&server, at, "", "Player 1 joined");
    test_program second_nameless = stay(&server, at, "", "Player 2 joined");

    kill(first.pid, SIGSTOP); // She is slow, but not gone.
    test_program second = test_start(CLIENT(at.text, "--name", "Ada", "--until", "5", PATIENT));
    TEST_AWAIT(find_in_log(&second, "Waiting to see"));
    visit(at, "Bo", "idle", "50");
    kill(first.pid, SIGCONT);
    TEST_AWAIT(find_in_log(&second, "Ada 2 joined") && find_in_log(&second, "Another player has"));
    expect_end(&second, 0, "\"tick\"");
    cr_expect_not(find_in_log(&server, "connected again"));

    kill(first.pid, SIGINT);
    expect_end(&first, 0, "\"tick\"");
    cr_expect(is_same(find(at, "Ada"), ada));
    stop(&server, SIGINT);
    expect_end(&nameless, 1, "the server has stopped");
    expect_end(&second_nameless, 1, "the server has stopped");
}
