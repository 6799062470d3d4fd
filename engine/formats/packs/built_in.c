// In a file of its own, so that only a program that asks for the art carries it.
#include "packs/pack.h"

#include <stoa/private/embedded.h>

#include <stdlib.h>
#include <string.h>

bool stoa_packs_add_built_in_with(stoa_packs *packs, const stoa_embedded_file *const *lists,
                                  size_t list_count, stoa_error *err) {
    static const char folder[] = "assets/";
    size_t count;
    const stoa_embedded_file *own = stoa_embedded_list(folder, &count);
    STOA_ARRAY(stoa_pack_file) files = {0};
    bool listed = true;
    for (const stoa_embedded_file *at = own; at < own + count; at++)
        listed &=
            stoa_array_add(files, (stoa_pack_file){at->path + strlen(folder), at->bytes, at->size});
    for (size_t i = 0; i < list_count; i++)
        for (const stoa_embedded_file *at = lists[i]; at->path; at++)
            listed &= stoa_array_add(files, (stoa_pack_file){at->path, at->bytes, at->size});
    bool added =
        listed ? stoa_packs_add_memory(packs, "the built-in pack", files.items, files.count, err)
               : stoa_fail_memory(err);
    if (added) packs->built_in = packs->all.items[packs->all.count - 1];
    free(files.items);
    return added;
}

bool stoa_packs_add_built_in(stoa_packs *packs, stoa_error *err) {
    return stoa_packs_add_built_in_with(packs, NULL, 0, err);
}
