#pragma once

#include <stoa/lua.h>
#include <stoa/script.h>

#define MODULE_NAME "lua"

// level.c
bool load_scripts(stoa_session *session, stoa_loaded_module *loaded, stoa_error *err);
stoa_scripts *scripts_of(const stoa_session *session); // NULL if its packs have none.

// annotations.c
bool write_annotations(const stoa_app *app, const char *path, stoa_error *err);
