// The signals stay blocked and pending, so they need neither a handler nor a global.
#include <stoa/private/interrupt.h>

#include <signal.h>
#include <stddef.h>

static const int requests[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

enum {
    REQUEST_COUNT = sizeof requests / sizeof *requests
};

void stoa_defer_interrupts(void) {
    sigset_t signals;
    sigemptyset(&signals);
    for (int i = 0; i < REQUEST_COUNT; i++) sigaddset(&signals, requests[i]);
    // Under nohup it is ignored, and blocking it would make it count again.
    struct sigaction hang_up;
    if (!sigaction(SIGHUP, NULL, &hang_up) && hang_up.sa_handler == SIG_IGN)
        sigdelset(&signals, SIGHUP);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

bool stoa_interrupted(void) {
    sigset_t pending;
    if (sigpending(&pending)) return false;
    for (int i = 0; i < REQUEST_COUNT; i++)
        if (sigismember(&pending, requests[i]) == 1) return true;
    return false;
}
