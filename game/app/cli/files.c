#include "cli/files.h"

#include <stoa/packs.h>

static bool add_found(const word_list *names, word_list *paths, stoa_arena *arena,
                      stoa_error *err) {
    size_t limit = sizeof paths->words / sizeof *paths->words;
    for (uint32_t i = 0; i < names->count; i++) {
        if (paths->count == limit)
            return stoa_fail(err, STOA_ERR_USAGE, "there are more than %zu files", limit);
        if (!(paths->words[paths->count++] = stoa_packs_find_base(names->words[i], arena, err)))
            return false;
    }
    return true;
}

// Other engines put -merge below every -file, and -deh above.
bool find_files(options *given, stoa_arena *arena, stoa_error *err) {
    word_list names = given->files;
    given->files.count = 0;
    return add_found(&given->merged, &given->files, arena, err) &&
           add_found(&names, &given->files, arena, err) &&
           add_found(&given->patches, &given->files, arena, err);
}
