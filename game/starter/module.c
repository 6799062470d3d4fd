// A new project is docs/examples/starter under another name.
#include <stoa/file.h>
#include <stoa/starter.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PLACEHOLDER "starter"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum {
    LONGEST_NAME = 31
};

extern const stoa_embedded_file stoa__starter_files[];

static bool check_name(const char *name, stoa_error *err) {
    // CMake keeps these for its own targets and files, and the last would share Stoa's saves.
    static const char *const taken[] = {
        "all",        "clean",      "help",          "install",  "package", "test", "preinstall",
        "edit_cache", "CMakeFiles", "rebuild_cache", "Makefile", "Testing", "stoa"};
    if (!strspn(name, LETTERS) || name[strspn(name, LETTERS "0123456789_-")] ||
        strlen(name) > LONGEST_NAME)
        return stoa_fail(err, STOA_ERR_USAGE,
                         "a game's name is a letter and up to %d more letters, digits, `_` and "
                         "`-`, not \"%s\"",
                         LONGEST_NAME - 1, name);
    for (size_t i = 0; i < sizeof taken / sizeof *taken; i++)
        if (!strcmp(name, taken[i]))
            return stoa_fail(err, STOA_ERR_USAGE, "the name \"%s\" is taken; choose another", name);
    return stoa_file_kind_of(name) == STOA_FILE_MISSING ||
           stoa_fail(err, STOA_ERR_IO, "%s is there already; choose another name", name);
}

static bool write_file(const stoa_embedded_file *file, const char *name, stoa_error *err) {
    char *text = NULL, path[256];
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out) return stoa_fail_memory(err);
    const char *rest = file->bytes;
    for (const char *found; (found = strstr(rest, PLACEHOLDER)); rest = found + strlen(PLACEHOLDER))
        fprintf(out, "%.*s%s", (int)(found - rest), rest, name);
    fputs(rest, out);
    bool written = fclose(out) == 0 || stoa_fail_memory(err);

    snprintf(path, sizeof path, "%s/%s", name, file->path);
    char *slash = strrchr(path, '/');
    *slash = '\0';
    written = written && stoa_folder_make(path, err);
    *slash = '/';
    written = written && stoa_file_write(path, text, size, err);
    free(text);
    return written;
}

static bool write_project(const stoa_app *app, const char *name, stoa_error *err) {
    (void)app;
    if (!check_name(name, err)) return false;
    for (const stoa_embedded_file *file = stoa__starter_files; file->path; file++)
        if (!write_file(file, name, err)) return false;
    printf("Wrote the folder %s. Its README.md says how to build and play it.\n", name);
    return true;
}

stoa_module stoa_starter_module(void) {
    static const stoa_cli_command commands[] = {
        {.name = "new",
         .operand = "NAME",
         .help = "Write the project of a new game, in the folder NAME",
         .run = write_project},
        {0},
    };
    return (stoa_module){.name = "starter", .cli_commands = commands};
}
