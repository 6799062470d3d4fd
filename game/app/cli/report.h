// What the program prints. Names and messages come from files and the command line, so none
// reaches a terminal with its control characters.
#pragma once

#include <stoa/app.h>

#include <jansson.h>
#include <stdio.h>

// Prints "PROGRAM: MESSAGE" on standard error.
__attribute__((format(printf, 1, 2))) void report(const char *format, ...);

json_t *json_text(const char *text);

// A whole number prints as one, and any other with the digits that a float holds.
json_t *json_figure(double value);

// Prints the object on standard output and releases it. NULL means that memory ran out.
bool report_json(json_t *result, stoa_error *err);
