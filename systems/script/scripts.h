// The inside of a stoa_scripts.
#pragma once

#include "declare/declared.h"
#include "values/layout.h"

#include <locale.h>
#include <pthread.h>
#include <stdatomic.h>

enum {
    MOST_SCRIPT_FILES = 1024,
    LARGEST_SCRIPT = 1 << 20, // Bytes.
};

typedef struct script_file {
    const char *path;   // In its pack.
    const char *module; // What `require` calls it.
    const char *text;
    size_t size;
    bool is_main; // Otherwise it runs only if it is required.

    // Under the lock:
    bool is_stopped;
    uint64_t tick;  // Of `spent`.
    int64_t spent;  // Instructions.
    uint64_t added; // Bytes, to the world.
} script_file;

// The world that scripts are in.
typedef struct script_stage {
    stoa_script_host host;
    const stoa_navigation *navigation;
    layout tree;
} script_stage;

struct stoa_scripts {
    uint32_t users, tick_rate;
    uint64_t digest;
    STOA_ARRAY(script_file) files;
    STOA_ARRAY(const char *) printed; // As they loaded.
    stoa_arena arena;
    declarations declared;
    stoa_action_def *actions;
    locale_t c_locale;

    script_stage own_stage;
    const script_stage *stage; // That, or the one of the scripts for which these stand in.
    stoa_arena bound;          // What has been bound in that world.

    pthread_mutex_t lock;
    // Scripts keep no state, so any interpreter can run any function. There are as many as have
    // been needed at once.
    struct interpreter *idle;
    bool survives_errors, has_new_error;
    stoa_error error;
    atomic_bool has_failed;
    stoa_scripts *earlier; // Or NULL.
};

// Those whose functions now run.
static inline stoa_scripts *acting_scripts(stoa_scripts *scripts) {
    return scripts->earlier && scripts->has_failed ? scripts->earlier : scripts;
}

// files.c
bool stoa__read_script_files(stoa_scripts *scripts, stoa_packs *packs, stoa_error *err);

// attach.c. Binds what they have declared in the world of scripts->stage.
bool stoa__bind_declared(stoa_scripts *scripts, stoa_error *err);

// actions.c
bool stoa__list_script_actions(stoa_scripts *scripts); // False for want of memory.
// The type of any action's arguments, or NULL.
const stoa_type *stoa__script_action_args(const stoa_action_def *def);

// systems.c
bool stoa__add_script_systems(stoa_scripts *scripts, stoa_error *err);

// sequences.c
void stoa__advance_sequences(stoa_scripts *scripts, stoa_tick *tick);

// errors.c. `scripts` are those that the world has, and `file` is one of the acting ones.
void stoa__script_failed(stoa_scripts *scripts, stoa_scripts *acting, uint32_t file,
                         stoa_tick *tick, const stoa_error *why);
