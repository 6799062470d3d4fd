// What a load says of the differences between a save and the world's types.
#pragma once

#include "state.h"

// One step of a path, from the type's name inwards. Each lies on the stack.
typedef struct stoa__field_path {
    const struct stoa__field_path *outer;
    const char *name; // NULL for any item of an array or a list.
    int length;
} stoa__field_path;

typedef struct stoa__field_path_text {
    char text[512];
} stoa__field_path_text;

// Such as "patrol.route[].x".
stoa__field_path_text stoa__field_path_name(const stoa__field_path *trail);

// Adds a note, unless one has this kind, path and format. notes may be NULL. Returns false if there
// is no memory.
__attribute__((format(printf, 5, 6))) bool stoa__note(stoa__load_notes *notes,
                                                      stoa_load_note_kind kind, bool migrated,
                                                      const stoa__field_path *trail,
                                                      const char *format, ...);
