#include "tty.h"

#include <stoa/clock.h>
#include <stoa/private/display.h>
#include <stoa/private/interrupt.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

// The spare screen, no cursor, no wrapping, focus and mouse reports, and key releases where the
// terminal has the kitty keyboard protocol. The last sequence asks whether it has.
static const char enter_text[] =
    "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?1006h\x1b[?1000h\x1b[>31u\x1b[?u";
// The first byte cancels any sequence that a crash cut short.
static const char leave_text[] =
    "\x18\x1b[?2026l\x1b[<u\x1b[?1000l\x1b[?1006l\x1b[?1004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";

// The first six are passed to the main thread, and the rest end the process.
static const int signals[] = {SIGINT,  SIGTERM, SIGHUP, SIGTSTP, SIGWINCH, SIGCONT,
                              SIGQUIT, SIGABRT, SIGBUS, SIGFPE,  SIGILL,   SIGSEGV};

enum {
    SIGNAL_COUNT = sizeof signals / sizeof *signals,
    PASSED_SIGNAL_COUNT = 6,
    // What a terminal that does not report its size is taken to be.
    DEFAULT_COLUMNS = 80,
    DEFAULT_ROWS = 24,
    MAX_CELLS_ACROSS = 2048,
    MAX_STOPS = 100,   // A job whose shell has gone cannot be stopped, and must not spin.
    STALL_TIME = 1000, // Milliseconds without room to write, as over a dead connection.
};

// The engine's one global: a signal handler takes no context, and a process has one terminal.
static struct {
    atomic_bool entered;
    struct termios modes;
    struct sigaction handlers[SIGNAL_COUNT];
    int signal_pipe[2];
} tty;

// The shell shares this flag, so it is set only for the moment.
static ssize_t write_without_waiting(const char *text, size_t length) {
    int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    ssize_t count = write(STDOUT_FILENO, text, length);
    int reason = errno;
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    errno = reason;
    return count;
}

static bool write_all(const char *text, size_t length) {
    while (length) {
        ssize_t count = write_without_waiting(text, length);
        if (count >= 0) {
            text += count;
            length -= (size_t)count;
        } else if (errno == EAGAIN) {
            bool stalled = !poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, STALL_TIME);
            if (stalled && stoa_interrupted()) return false;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool stoa__tty_write(const char *text, size_t length) {
    return !tty.entered || write_all(text, length);
}

static bool is_in_background(void) {
    pid_t owner = tcgetpgrp(STDIN_FILENO);
    return owner > 0 && owner != getpgrp();
}

// Stops the process while another job has the terminal. Returns false if it is told to end
// meanwhile. Left to tcsetattr, it would stop again each time that `kill %1` woke it.
static bool await_foreground(void) {
    for (int i = 0; i < MAX_STOPS && is_in_background(); i++) {
        if (stoa_interrupted()) return false;
        raise(SIGTTOU);
    }
    return true;
}

static void use_raw_modes(void) {
    tty.entered = await_foreground();
    if (!tty.entered) return;
    struct termios raw = tty.modes;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN); // ISIG stays, for Ctrl-C and Ctrl-Z.
    raw.c_lflag |= NOFLSH; // Or those would throw away part of an update.
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
    raw.c_oflag &= ~(tcflag_t)OPOST; // Or the kernel looks at every byte of an update.
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

static void enter(void) {
    use_raw_modes();
    stoa__tty_write(enter_text, sizeof enter_text - 1);
}

// Safe in a signal handler. Also runs if the program exits with the display open.
__attribute__((destructor)) static void leave(void) {
    if (!atomic_exchange(&tty.entered, false)) return;
    write_all(leave_text, sizeof leave_text - 1);
    if (is_in_background()) return;  // The shell has set its own modes.
    tcflush(STDIN_FILENO, TCIFLUSH); // Keys meant for the game must not reach the shell.
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.modes);
}

static void restore_handlers(void) {
    for (int i = 0; i < SIGNAL_COUNT; i++) sigaction(signals[i], &tty.handlers[i], NULL);
}

static void pass_signal(int number) {
    int saved = errno;
    char byte = (char)number;
    ssize_t written = write(tty.signal_pipe[1], &byte, 1);
    (void)written; // A full pipe wakes the main thread just as well.
    errno = saved;
}

static void leave_and_die(int number) {
    leave();
    restore_handlers();
    raise(number);
}

static void install_handlers(void) {
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        struct sigaction action = {.sa_flags = SA_RESTART};
        action.sa_handler = i < PASSED_SIGNAL_COUNT ? pass_signal : leave_and_die;
        sigaction(signals[i], &action, &tty.handlers[i]);
    }
}

bool stoa_stderr_is_terminal(void) {
    const char *kind = getenv("TERM");
    return isatty(STDERR_FILENO) && !(kind && strcmp(kind, "dumb") == 0);
}

bool stoa__tty_open(stoa_error *err) {
    if (tty.entered) return stoa_fail(err, STOA_ERR_USAGE, "the terminal is already open");
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &tty.modes))
        return stoa_fail(err, STOA_ERR_UNSUPPORTED,
                         "standard input and standard output must both be a terminal");
    if (pipe2(tty.signal_pipe, O_CLOEXEC | O_NONBLOCK))
        return stoa_fail(err, STOA_ERR_IO, "cannot use the terminal: too many open files");
    install_handlers();
    enter();
    return true;
}

void stoa__tty_close(void) {
    leave();
    restore_handlers();
    close(tty.signal_pipe[0]);
    close(tty.signal_pipe[1]);
}

void stoa__tty_suspend(void) {
    leave();
    restore_handlers();
    kill(0, SIGTSTP); // The whole job, as the terminal does.
    install_handlers();
    enter();
}

static int cells_across(int reported, int otherwise) {
    return !reported ? otherwise : reported < MAX_CELLS_ACROSS ? reported : MAX_CELLS_ACROSS;
}

stoa__extent stoa__tty_size(void) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return stoa__extent_of(cells_across(size.ws_col, DEFAULT_COLUMNS),
                           2 * cells_across(size.ws_row, DEFAULT_ROWS));
}

static void read_signals(stoa__tty_events *happened) {
    for (char number; read(tty.signal_pipe[0], &number, 1) == 1;) {
        if (number == SIGCONT) use_raw_modes(); // After SIGSTOP, the shell has set its own.
        happened->quit |= number == SIGINT || number == SIGTERM || number == SIGHUP;
        happened->suspend |= number == SIGTSTP;
        happened->redraw |= number == SIGWINCH || number == SIGCONT;
    }
}

bool stoa__tty_wait(uint64_t patience, stoa__tty_events *happened) {
    *happened = (stoa__tty_events){0};
    struct pollfd sources[] = {{tty.signal_pipe[0], POLLIN, 0},
                               {tty.entered ? STDIN_FILENO : -1, POLLIN, 0}};
    struct timespec timeout = {(time_t)(patience / STOA_SECOND), (long)(patience % STOA_SECOND)};
    if (ppoll(sources, 2, &timeout, NULL) <= 0) return false;
    if (sources[0].revents) {
        read_signals(happened);
        return true;
    }
    ssize_t count = read(STDIN_FILENO, happened->typed, sizeof happened->typed);
    if (count > 0) happened->length = (size_t)count;
    happened->hung_up = !count || (count < 0 && errno != EAGAIN && errno != EINTR);
    return true;
}
