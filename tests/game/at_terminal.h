// A user at a pseudo-terminal with the game in it.
#pragma once

#include "terminal.h"
#include "user.h"

extern test_terminal terminal;

#define AWAIT(condition) TEST_TERMINAL_AWAIT(&terminal, condition)

// As a keyboard repeats a key that is held.
#define HOLD_UNTIL(key, condition) AWAIT((type_and_wait(key, 30), condition))

// Each new screen is deaf for a moment.
#define HURRY_UNTIL(condition) AWAIT((condition) || (tap("e"), type_and_wait("", 100), false))

stoa_pixel hue_ahead(void);
bool screen_says(const char *words); // In Latin-1.
int times_said(const char *words);
void type_and_wait(const char *key, uint64_t milliseconds);

// Starts the program in a wide terminal, and waits for the words to show.
void start_game(const char *const *arguments, const char *words);

void tap(const char *keys);

// Both wait for the answer to show. The second types a line into the open console.
void press(const char *keys, const char *answer);
void command(const char *line, const char *answer);

// Types the keys, and expects the game to end well and give the terminal back.
void quit(const char *keys);
