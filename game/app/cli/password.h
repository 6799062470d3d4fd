#pragma once

#include "cli/options.h"

// Makes the first line of --password-file the password, if that option is given.
bool read_password_file(options *given, stoa_error *err);
