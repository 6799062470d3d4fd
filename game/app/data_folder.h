// Where saves and settings are kept: "stoa" in the user's data folder, as XDG places it.
#pragma once

#include <stoa/error.h>

typedef struct data_path {
    char folder[3800], file[4096];
} data_path;

// Makes no folder: call stoa_folder_make before writing.
bool find_data_path(const char *name, data_path *where, stoa_error *err);

// Makes a folder in the data folder, for secrets: other users cannot enter it. It is `where->file`.
bool make_private_folder(const char *name, data_path *where, stoa_error *err);
