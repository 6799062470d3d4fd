#include "cli/files.h"
#include "cli/option_table.h"
#include "cli/outputs.h"
#include "cli/password.h"
#include "cli/report.h"
#include "commands/commands.h"
#include "identity.h"

#include <stoa/layout.h>

#include <errno.h>
#include <malloc.h>
#include <string.h>

enum {
    EXIT_DONE,
    EXIT_BAD_INPUT,
    EXIT_BAD_USAGE,
};

// Even a command that starts no engine refuses a layout that could not be used.
static bool check_layouts(const word_list *names, stoa_error *err) {
    for (uint32_t i = 0; i < names->count; i++) {
        stoa_layout *layout = stoa_layout_load(names->words[i], err);
        if (!layout) return false;
        stoa_layout_destroy(layout);
    }
    return true;
}

static bool run_module_command(const options *given, stoa_error *err) {
    return given->module_command->run(given, given->operand, err);
}

static bool run(options *given, stoa_arena *paths, stoa_error *err) {
    static command_function *const commands[COMMAND_COUNT] = {
        run_play,    run_check,  run_shot, run_bench, run_sim,
        run_profile, run_export, run_dump, run_serve, run_module_command,
    };
    if (given->help)
        options_print_help(given);
    else if (given->version)
        printf("%s %s\n", program_name(), given->modules->version);
    else if (!find_files(given, paths, err) || !check_outputs(given, err) ||
             !check_layouts(&given->layouts, err) || !read_password_file(given, err) ||
             !commands[given->command](given, err))
        return false;
    if (fflush(stdout) == 0 && !ferror(stdout)) return true;
    return stoa_fail(err, STOA_ERR_IO, "cannot write the result: %s", strerror(errno));
}

int stoa_app_main(int argc, char **argv, const stoa_app_desc *desc) {
#ifdef __GLIBC__
    // Left to itself, glibc raises this to 32 MB, and each thread's heap keeps up to twice that.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
    registry modules;
    options given;
    stoa_error err;
    if (!registry_fill(&modules, desc, &err)) {
        report("%s", err.message);
        return EXIT_BAD_USAGE;
    }
    set_program_name(modules.name);
    if (!options_parse(&modules, argc, argv, &given, &err)) {
        report("%s", err.message);
        report("try `%s %s --help`", program_name(), command_name(&given));
        return EXIT_BAD_USAGE;
    }
    if (*given.ignored) report("warning: ignored, as it does nothing here: %s", given.ignored);
    stoa_arena paths = {0};
    bool done = run(&given, &paths, &err);
    stoa_arena_release(&paths);
    if (done) return EXIT_DONE;
    report("%s", err.message);
    return EXIT_BAD_INPUT;
}
