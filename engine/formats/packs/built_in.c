// In a file of its own, so that only a program that asks for the art carries it.
#include <stoa/embedded.h>
#include <stoa/packs.h>

#include <stdlib.h>
#include <string.h>

bool stoa_packs_add_built_in(stoa_packs *packs, stoa_error *err) {
    static const char folder[] = "assets/";
    size_t count;
    const stoa_embedded_file *embedded = stoa_embedded_list(folder, &count);
    stoa_pack_file *files = calloc(count, sizeof *files);
    if (!files) return stoa_fail_memory(err);
    for (size_t i = 0; i < count; i++)
        files[i] = (stoa_pack_file){embedded[i].path + strlen(folder), embedded[i].bytes,
                                    embedded[i].size};
    bool added = stoa_packs_add_memory(packs, "the built-in pack", files, count, err);
    free(files);
    return added;
}
