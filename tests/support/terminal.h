// A pseudo-terminal with a program in it, and a model of the screen that the program draws.
#pragma once

#include "program.h"

#include <stoa/clock.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A 24-bit colour has red in its low byte. A palette colour is its number plus TEST_PALETTE.
#define TEST_PALETTE (1U << 24)
#define TEST_PLAIN (1U << 25) // No colour is set.

typedef struct test_cell {
    uint32_t character;
    uint32_t top, bottom; // What a space or a half block shows.
} test_cell;

typedef struct test_terminal {
    pid_t pid;
    int master;
    uint32_t columns, rows;
    test_cell *cells;              // Row by row.
    size_t cells_written, updates; // Updates are counted by their synchronising brackets.
    bool spare_screen, cursor_hidden;
    char *transcript; // All that the program has printed.
    size_t transcript_length;

    size_t parsed_length;
    uint32_t column, row, foreground, background;
} test_terminal;

// The arguments are as for test_start. The program leads a session, as in a terminal emulator.
test_terminal test_terminal_start(uint32_t columns, uint32_t rows, const char *const *arguments);

// Waits for the program to end, and returns its status as test_finish does.
int test_terminal_finish(test_terminal *terminal);

// Closes it under the program, as a user may close its window. Finish it as usual.
void test_terminal_hang_up(test_terminal *terminal);

void test_terminal_release(test_terminal *terminal);

void test_terminal_type(test_terminal *terminal, const char *keys);
void test_terminal_resize(test_terminal *terminal, uint32_t columns, uint32_t rows);

// Takes in what the program prints within a few milliseconds. Returns false once the deadline, a
// stoa_clock_now time, has passed.
bool test_terminal_read(test_terminal *terminal, uint64_t deadline);

// Whether it echoes and edits lines, as a shell expects to find it.
bool test_terminal_is_cooked(const test_terminal *terminal);

// Reads until the condition holds, and fails the test if it does not within a minute.
#define TEST_TERMINAL_AWAIT(terminal, condition)                                                   \
    for (uint64_t deadline_ = stoa_clock_now() + 60 * STOA_SECOND; !(condition);)                  \
    cr_assert(test_terminal_read(terminal, deadline_), "never so: %s", #condition)
