#include "cli/option_table.h"
#include "identity.h"

#include <stdio.h>

static void print_option(const option_spec *spec, const registry *modules) {
    char form[64];
    snprintf(form, sizeof form, "--%s %s", spec->name, spec->value ? spec->value : "");
    printf("  %-20s  %s", form, spec->help);
    for (size_t i = 0; spec->choices && spec->choices[i]; i++)
        printf(i ? ", %s" : ": %s (default)", spec->choices[i]);
    if (spec->offset == offsetof(options, iwad) && modules->base_pack)
        printf(" (%s)", modules->base_pack);
    putchar('\n');
}

static void print_other_commands(const registry *modules) {
    puts("\nOther commands, each with its own --help:");
    for (command other = COMMAND_PLAY + 1; other < COMMAND_OF_MODULE; other++)
        printf("  %s %-15s %s\n", program_name(), command_table[other].name,
               command_table[other].summary);
    for (uint32_t i = 0; i < modules->cli_commands.count; i++) {
        const stoa_cli_command *other = modules->cli_commands.items[i];
        printf("  %s %-15s %s\n", program_name(), other->name, other->help);
    }
}

void options_print_help(const options *given) {
    const stoa_cli_command *own = given->module_command;
    if (own)
        printf("Usage: %s %s%s%s%s\n%s.\n", program_name(), own->name, own->operand ? " " : "",
               own->operand ? own->operand : "", own->takes_game_options ? " [OPTIONS]" : "",
               own->help);
    else
        printf("Usage: %s %s\n%s.\n", program_name(), command_table[given->command].usage,
               command_table[given->command].summary);
    if (given->command == COMMAND_PLAY) print_other_commands(given->modules);
    puts("\nOptions:");
    option_list known = list_options(given->modules);
    for (const option_spec *spec = known.specs; spec->name; spec++)
        if (spec->help && takes_option(given, spec)) print_option(spec, given->modules);
    puts("\nMap editors' spellings work too: -iwad, -file, -warp, -skill, -nomonsters, +map,\n"
         "-deh, -merge, -fast, -respawn, -nosound and more. Other engines' flags get a warning.\n"
         "Exit status: 0 done, 1 bad input or a failed verification, 2 bad usage.");
}
