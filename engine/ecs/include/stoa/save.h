// Saving and loading a world. Call these between ticks.
#pragma once

#include <stoa/world.h>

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

// Opens, restores and closes.
bool stoa_world_load(stoa_world *world, const char *path, stoa_error *err);

// Refuses a damaged file. On failure, fills err and returns NULL.
stoa_save *stoa_save_open(const char *path, stoa_error *err);
void stoa_save_close(stoa_save *save);
const char *stoa_save_note(const stoa_save *save); // Lasts as long as the save; "" for none.

// Lasts as long as the save. Its bytes are NULL if there is none of that name.
stoa_attachment stoa_save_attachment(const stoa_save *save, const char *name);

// Replaces the world's state whole, or fails and leaves it untouched. Register the types and add
// the systems first. Fields are matched by name or former name; new ones take their defaults. A
// type that the world does not know is refused, unless the save holds no value of it.
bool stoa_world_restore(stoa_world *world, const stoa_save *save, stoa_error *err);

// As saving one world and restoring it into another, but in memory and whatever their fingerprints.
// Assets go by their names, so this moves a game to data that has been loaded again.
bool stoa_world_copy(stoa_world *to, const stoa_world *from, stoa_error *err);

// Returns the save as YAML; release it with free. It needs no world. On failure, fills err and
// returns NULL.
char *stoa_save_dump(const stoa_save *save, stoa_error *err);
