#include "commands/commands.h"

#include <stoa/save.h>

#include <stdio.h>
#include <stdlib.h>

bool run_dump(const options *given, stoa_error *err) {
    stoa_save *save = stoa_save_open(given->load, err);
    if (!save) return false;
    char *yaml = stoa_save_dump(save, err);
    stoa_save_close(save);
    if (!yaml) return false;
    fputs(yaml, stdout);
    free(yaml);
    return true;
}
