// One world's state into another, by way of a save in memory.
#include "contents.h"

#include <stdlib.h>

bool stoa_world_copy(stoa_world *to, const stoa_world *from, stoa_error *err) {
    stoa_save *save = calloc(1, sizeof *save);
    if (!save) return stoa_fail_memory(err);
    save->path = "the world";
    bool copied = stoa__put_save(from, NULL, &save->stream, err) && stoa__take_save(save, err);
    save->fingerprint = to->desc.fingerprint;
    copied = copied && stoa_world_restore(to, save, err);
    stoa_save_close(save);
    return copied;
}
