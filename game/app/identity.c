#include "identity.h"

#include <stoa/file.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char *own_name = "stoa";

const char *program_name(void) {
    return own_name;
}

void set_program_name(const char *name) {
    own_name = name;
}

bool stoa_find_data_path(const char *name, stoa_data_path *where, stoa_error *err) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/')
        snprintf(where->folder, sizeof where->folder, "%s/%s", data, own_name);
    else if (home && *home)
        snprintf(where->folder, sizeof where->folder, "%s/.local/share/%s", home, own_name);
    else
        return stoa_fail(err, STOA_ERR_IO,
                         "saves and settings need XDG_DATA_HOME or HOME to be set");
    snprintf(where->file, sizeof where->file, "%s/%s", where->folder, name);
    return true;
}

bool make_private_folder(const char *name, stoa_data_path *where, stoa_error *err) {
    // The last call accepts a folder that exists, and names any other failure.
    return stoa_find_data_path(name, where, err) && stoa_folder_make(where->folder, err) &&
           (!mkdir(where->file, 0700) || stoa_folder_make(where->file, err));
}
