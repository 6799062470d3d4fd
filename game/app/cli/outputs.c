#include "cli/outputs.h"

#include "identity.h"

#include <stoa/private/file.h>
#include <stoa/private/image.h>
#include <stoa/private/pack_files.h>

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    OUTPUT_OPTIONS = 6
};

typedef struct named_file {
    const char *role;
    const char *path; // NULL if it is not given.
    bool is_streamed; // Written in place as the command runs, and not replaced at its end.
} named_file;

typedef struct output_list {
    named_file items[OUTPUT_OPTIONS];
} output_list;

static output_list outputs_of(const options *given) {
    return (output_list){{{"--out", given->out, false},
                          {"--plot", given->plot, false},
                          {"--trace", given->trace, false},
                          {"--save", given->save, false},
                          {"--record", given->record, true},
                          {"--hashes", given->hashes, true}}};
}

// Such a file in a pack's folder is left over from an earlier command, and may be replaced.
static bool is_own_output(const char *path) {
    char start[128] = "";
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(start, 1, sizeof start - 1, file) : 0;
    if (file) fclose(file);
    size_t line = strspn(start, "0123456789abcdef ");
    bool is_hashes = line > 16 && start[line] == '\n';
    return file && (!size || is_hashes || !strcmp(start, "stoa save") ||
                    !strcmp(start, "stoa demo") || strstr(start, "\"traceEvents\"") ||
                    strstr(start, "id='stoa-profile'") || stoa_image_is_screenshot(start, size));
}

static bool spares(const named_file *output, const char *role, const char *path, stoa_error *err) {
    if (!output->path || !path) return true;
    if (stoa_same_file(output->path, path))
        return stoa_fail(err, STOA_ERR_USAGE, "%s %s would overwrite %s %s; choose another file",
                         output->role, output->path, role, path);
    if (stoa_file_kind_of(path) == STOA_FILE_FOLDER &&
        stoa_file_kind_of(output->path) == STOA_FILE_REGULAR && !is_own_output(output->path) &&
        stoa_folder_pack_holds(path, output->path))
        return stoa_fail(err, STOA_ERR_USAGE,
                         "%s %s would overwrite a file of %s %s; choose another file", output->role,
                         output->path, role, path);
    return true;
}

static bool spares_all(const named_file *output, const char *role, const word_list *paths,
                       stoa_error *err) {
    for (uint32_t i = 0; i < paths->count; i++)
        if (!spares(output, role, paths->words[i], err)) return false;
    return true;
}

static bool spares_inputs(const options *given, const named_file *output, stoa_error *err) {
    stoa_arena scratch = {0};
    const char *name = given->iwad ? given->iwad : given->modules->base_pack;
    const char *base = name ? stoa_packs_find_base(name, &scratch, NULL) : NULL;
    stoa_data_path settings;
    bool may_replace_load = output->path == given->save;
    bool spared = spares(output, "the base pack", base, err) &&
                  spares_all(output, "--file", &given->files, err) &&
                  spares_all(output, "--layout", &given->layouts, err) &&
                  (may_replace_load || spares(output, "--load", given->load, err)) &&
                  spares(output, "--replay", given->replay, err) &&
                  spares(output, "--password-file", given->password_file, err) &&
                  (!stoa_find_data_path("settings.yaml", &settings, NULL) ||
                   spares(output, "the settings in", settings.file, err));
    stoa_arena_release(&scratch);
    return spared;
}

static bool each_spares_each(const named_file *outputs, size_t count, const named_file *others,
                             size_t other_count, stoa_error *err) {
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < other_count; k++)
            if (!spares(&outputs[i], others[k].role, others[k].path, err)) return false;
    return true;
}

bool check_outputs(const options *given, stoa_error *err) {
    output_list outputs = outputs_of(given);
    for (size_t i = 0; i < OUTPUT_OPTIONS; i++) {
        const named_file *output = &outputs.items[i];
        if (!output->path) continue;
        bool needs_no_room = output->is_streamed && !access(output->path, W_OK) &&
                             stoa_file_kind_of(output->path) == STOA_FILE_REGULAR;
        if ((!needs_no_room && !stoa_file_check_write(output->path, err)) ||
            !spares_inputs(given, output, err) ||
            !each_spares_each(output, 1, outputs.items, i, err))
            return false;
    }
    return true;
}

bool check_input_is_spared(const options *given, const char *path, const char *role,
                           stoa_error *err) {
    output_list outputs = outputs_of(given);
    return each_spares_each(outputs.items, OUTPUT_OPTIONS, &(named_file){role, path, false}, 1,
                            err);
}

bool check_base_is_spared(const options *given, const char *name, stoa_error *err) {
    output_list outputs = outputs_of(given);
    bool writes = false;
    for (size_t i = 0; i < OUTPUT_OPTIONS; i++) writes |= outputs.items[i].path != NULL;
    stoa_arena scratch = {0};
    bool spared =
        !writes || check_input_is_spared(given, stoa_packs_find_base(name, &scratch, NULL),
                                         "the base pack", err);
    stoa_arena_release(&scratch);
    return spared;
}

bool check_other_output(const options *given, const char *writer, const char *path,
                        stoa_error *err) {
    named_file output = {writer, path, false};
    output_list outputs = outputs_of(given);
    return spares_inputs(given, &output, err) &&
           each_spares_each(&output, 1, outputs.items, OUTPUT_OPTIONS, err);
}
