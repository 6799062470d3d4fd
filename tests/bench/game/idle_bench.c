// The share of a core that the program takes while its menu is open and untouched, in a window of
// 1920x1080 under Xvfb. That includes the software OpenGL driver and the music's synthesiser.
#include "xvfb.h"

#include <stoa/clock.h>

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TARGET 5.0 // Per cent.
#define SETTLING_TIME (3 * STOA_SECOND)
#define MEASURED_TIME (6 * STOA_SECOND)

static double seconds_used_by(pid_t pid) {
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0) return -1;
    return (double)used.tv_sec + (double)used.tv_nsec / STOA_SECOND;
}

// Returns whether it meets the target.
static bool measure(const char *where, const char *const *arguments) {
    test_program game = test_start(arguments);
    stoa_clock_sleep(SETTLING_TIME);
    test_output pressed = test_run(TEST_ARGS("xdotool", "key", "Escape"));
    stoa_clock_sleep(SETTLING_TIME);
    double before = seconds_used_by(game.pid);
    stoa_clock_sleep(MEASURED_TIME);
    double share = 100 * (seconds_used_by(game.pid) - before) * STOA_SECOND / MEASURED_TIME;
    kill(game.pid, SIGTERM);
    test_output output = test_finish(&game);
    bool ran = pressed.status == 0 && output.status == 0 && share > 0;
    if (ran)
        printf("%-24s %5.1f%% of a core%s\n", where, share,
               share < TARGET ? "" : ", over the target");
    else
        printf("%s: failed: %s%s\n", where, pressed.err, output.err);
    test_output_release(&pressed);
    test_output_release(&output);
    return ran && share < TARGET;
}

int main(void) {
    test_xvfb screen = test_xvfb_start(1920, 1080);
    setenv("XDG_DATA_HOME", screen.scratch.folder, true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    bool met = measure("menu over the title", TEST_ARGS(STOA_PROGRAM, "--size", "1920x1080"));
    met &= measure("menu over MAP01",
                   TEST_ARGS(STOA_PROGRAM, "--size", "1920x1080", "--map", "MAP01"));
    test_scratch_text(&screen.scratch, "stoa/settings.yaml", "sound: {music: 0}\n");
    met &= measure("the same, with no music",
                   TEST_ARGS(STOA_PROGRAM, "--size", "1920x1080", "--map", "MAP01"));
    test_xvfb_stop(&screen);
    return !met;
}
