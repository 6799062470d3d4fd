#include "data_folder.h"

#include <stdio.h>
#include <stdlib.h>

bool find_data_path(const char *name, data_path *where, stoa_error *err) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/')
        snprintf(where->folder, sizeof where->folder, "%s/stoa", data);
    else if (home && *home)
        snprintf(where->folder, sizeof where->folder, "%s/.local/share/stoa", home);
    else
        return stoa_fail(err, STOA_ERR_IO,
                         "saves and settings need XDG_DATA_HOME or HOME to be set");
    snprintf(where->file, sizeof where->file, "%s/%s", where->folder, name);
    return true;
}
