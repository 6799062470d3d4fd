// Saving and loading a world. Call these between ticks.
#pragma once

#include <stoa/entities.h>
#include <stoa/linkage.h>
#include <stoa/value.h>

STOA_BEGIN_DECLS

typedef struct stoa_save stoa_save; // A file's contents, verified.

// Bytes that are kept with a world but are no part of its state, such as a picture.
typedef struct stoa_attachment {
    const char *name;
    const void *bytes; // Not aligned.
    size_t size;
} stoa_attachment;

typedef struct stoa_save_desc {
    const char *note; // Any text that the program needs before it can load, such as the map's name.
    const stoa_attachment *attachments;
    size_t attachment_count;
} stoa_save_desc;

// Replaces the file in one step. desc may be NULL.
bool stoa_world_save(const stoa_world *world, const char *path, const stoa_save_desc *desc,
                     stoa_error *err);

// The bytes of such a file; release them with free. On failure, fills err and returns NULL.
void *stoa_world_save_bytes(const stoa_world *world, const stoa_save_desc *desc, size_t *size,
                            stoa_error *err);

// Opens, restores and closes.
bool stoa_world_load(stoa_world *world, const char *path, stoa_error *err);

// Refuses a damaged file. On failure, fills err and returns NULL.
stoa_save *stoa_save_open(const char *path, stoa_error *err);
// The same from bytes, which need not outlive the call. name is only for messages.
stoa_save *stoa_save_open_bytes(const char *name, const void *bytes, size_t size, stoa_error *err);
void stoa_save_close(stoa_save *save);
const char *stoa_save_note(const stoa_save *save); // Lasts as long as the save; "" for none.

// Lasts as long as the save. Its bytes are NULL if there is none of that name.
stoa_attachment stoa_save_attachment(const stoa_save *save, const char *name);

// Replaces the world's state whole, or fails and leaves it untouched. Register the types and add
// the systems first. Types, fields and an enum's values are matched by name or former name. What
// has no match takes its default or is dropped, and the notes below say so.
bool stoa_world_restore(stoa_world *world, const stoa_save *save, stoa_error *err);

// As saving one world and restoring it into another, but in memory and whatever their fingerprints.
// Assets go by their names, so this moves a game to data that has been loaded again.
bool stoa_world_copy(stoa_world *to, const stoa_world *from, stoa_error *err);

// The same for one value of `from`, such as a component. Fills type->size bytes at `copy`, with
// lists that are `to`'s own. Its entities become none. A failure leaves `copy` as it was.
bool stoa_world_copy_value(stoa_world *to, const stoa_world *from, const stoa_type *type,
                           const void *value, void *copy, stoa_error *err);

typedef enum stoa_load_note_kind {
    STOA_LOAD_ADDED,   // The save lacks it, so it has its default.
    STOA_LOAD_ASSUMED, // The save does not say enough to be sure, and it took the likely meaning.
    STOA_LOAD_RESET,   // The saved value does not fit, so it has its default.
    STOA_LOAD_DROPPED, // The save has it, and the world has no place for it.
} stoa_load_note_kind;

typedef struct stoa_load_note {
    stoa_load_note_kind kind;
    const char *path; // Such as "weather" or "patrol.route[].z".
    const char *text; // The path, and what became of it. It is safe to show in a terminal.
    bool migrated;    // A `.migrate` saw the saved value, and may have made up for this.
} stoa_load_note;

#define STOA_MAX_LOAD_NOTES 256 // The last then says that there are more.

// Where the last save that was restored differs from the world's types, each thing once. The notes
// last until another is.
const stoa_load_note *stoa_world_load_notes(const stoa_world *world, size_t *count);

// What a type's `.migrate` is given. It all lasts until that returns.
struct stoa_migration {
    uint32_t version;  // The saved one.
    stoa_value old;    // As it was saved, with assets as text.
    stoa_scope *scope; // For the calls of stoa/list.h, and no others.
};

// Returns the save as YAML; release it with free. It needs no world. On failure, fills err and
// returns NULL.
char *stoa_save_dump(const stoa_save *save, stoa_error *err);

STOA_END_DECLS
