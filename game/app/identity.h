// The program's name, which begins its messages and names its folder in the user's data folder.
// Like argv[0] it belongs to the process, so it is the one global here.
#pragma once

#include <stoa/app.h>

const char *program_name(void);

// Call it before any other thread starts. It borrows the name.
void set_program_name(const char *name);

// Makes a folder in the data folder, for secrets: other users cannot enter it. It is `where->file`.
bool make_private_folder(const char *name, stoa_data_path *where, stoa_error *err);
