#include "cli/option_table.h"

#include <stdio.h>

static void print_option(const option_spec *spec) {
    char form[64];
    snprintf(form, sizeof form, "--%s %s", spec->name, spec->value ? spec->value : "");
    printf("  %-20s  %s", form, spec->help);
    for (size_t i = 0; spec->choices && spec->choices[i]; i++)
        printf(i ? ", %s" : ": %s (default)", spec->choices[i]);
    putchar('\n');
}

void options_print_help(command which) {
    printf("Usage: stoa %s\n%s.\n", command_table[which].usage, command_table[which].summary);
    if (which == COMMAND_PLAY) {
        puts("\nOther commands, each with its own --help:");
        for (command other = COMMAND_PLAY + 1; other < COMMAND_COUNT; other++)
            printf("  stoa %-15s %s\n", command_table[other].name, command_table[other].summary);
    }
    puts("\nOptions:");
    for (const option_spec *spec = option_table; spec->name; spec++)
        if (spec->help && spec->commands >> which & 1) print_option(spec);
    puts("\nMap editors' spellings work too: -iwad, -file, -warp, -skill, -nomonsters and +map.\n"
         "Exit status: 0 done, 1 bad input or a failed verification, 2 bad usage.");
}
