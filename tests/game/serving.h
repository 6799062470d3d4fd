// A server and its clients as real processes, on loopback.
#pragma once

#include "await.h"
#include "user.h"

#include <stoa/host.h>

#define SERVE(...) STOA("serve", "--listen", "127.0.0.1:0", "--file", "pack", "--json", __VA_ARGS__)
#define CLIENT(at, ...) STOA("sim", "--connect", at, "--file", "pack", "--json", __VA_ARGS__)
#define PATIENT "--timeout", "600"
// An option, or in its place one that changes nothing if the value is empty.
#define UNLESS_EMPTY(option, value) *(value) ? (option) : "--timeout", *(value) ? (value) : "600"
#define FOR_EVER "--until", "1000000"

// In what it has written to standard error so far. It lasts until the next call; NULL if absent.
const char *find_in_log(const test_program *program, const char *words);

// Waits until it plays.
stoa_address_text await_address(const test_program *server);

// The words must be on standard output for status 0, and on standard error for any other.
void expect_end(test_program *program, int status, const char *words);
