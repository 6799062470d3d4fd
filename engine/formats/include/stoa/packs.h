// A stack of packs: WADs, PK3s, GRPs, folders, loose files and files in memory. Where two hold
// the same name, the later one wins. Names match in any letter case. While no pack is being added,
// any thread may read from a stack.
#pragma once

#include <stoa/arena.h>
#include <stoa/error.h>
#include <stoa/linkage.h>

#include <stddef.h>
#include <stdint.h>

STOA_BEGIN_DECLS

typedef struct stoa_packs stoa_packs;

// Returns an empty stack. On failure, fills err and returns NULL.
stoa_packs *stoa_packs_create(stoa_error *err);
void stoa_packs_destroy(stoa_packs *packs);

// Puts a file or a folder on top. The contents tell what kind of pack a file is; any other file is
// a pack that holds just itself. On failure, the stack is as it was.
bool stoa_packs_add(stoa_packs *packs, const char *path, stoa_error *err);

// As stoa_packs_add for a pack that must be one, given by path, or by its name in DOOMWADDIR,
// DOOMWADPATH or the usual Doom folders. Fails with STOA_ERR_NOT_FOUND if it is in none of them.
bool stoa_packs_add_base(stoa_packs *packs, const char *name, stoa_error *err);

// The path that stoa_packs_add_base would read, which lasts as long as the name and the arena. If
// there is none, fills err and returns NULL.
const char *stoa_packs_find_base(const char *name, stoa_arena *arena, stoa_error *err);

// Puts Stoa's own textures, sprites, models and props on top.
bool stoa_packs_add_built_in(stoa_packs *packs, stoa_error *err);

// The same, with more files in that one pack. Each list is from CMake's stoa_embed_pack.
struct stoa_embedded_file;
bool stoa_packs_add_built_in_with(stoa_packs *packs, const struct stoa_embedded_file *const *lists,
                                  size_t list_count, stoa_error *err);

typedef struct stoa_pack_file {
    const char *path; // As in a folder: "textures/brick.png".
    const void *data;
    size_t size;
} stoa_pack_file;

// Puts files in memory on top. Copies the list and the name, and borrows each file's data for as
// long as the stack lives.
bool stoa_packs_add_memory(stoa_packs *packs, const char *name, const stoa_pack_file *files,
                           size_t count, stoa_error *err);

// Packs are numbered from 0, the first added.
uint32_t stoa_packs_count(const stoa_packs *packs);

// Reads the file at a path, or the lump of a name, into the arena, with a zero byte after its
// end. "." and ".." are resolved by name, so no path leads out of a pack.
bool stoa_packs_read(stoa_packs *packs, const char *path, stoa_arena *arena, stoa_pack_file *file,
                     stoa_error *err);

// Lists the paths below a folder, such as "actors", each once, in order of name.
bool stoa_packs_list(const stoa_packs *packs, const char *folder, stoa_arena *arena,
                     const char ***paths, size_t *count, stoa_error *err);

// Whether a listed path is a YAML file's, and not that of an editor's backup or a hidden file.
bool stoa_is_yaml_path(const char *path);

// Maps are the maps of any WAD, one inside another pack included, Build's *.map, and YAML levels:
// levels/*.yaml or a loose file.
typedef struct stoa_map_listing {
    const char *name; // The marker, or the file's name without its folder and extension.
    uint32_t pack;
} stoa_map_listing;

// Every map, pack by pack, those that a later one hides included. The listing lives as long as
// the stack.
uint32_t stoa_packs_map_count(const stoa_packs *packs);
stoa_map_listing stoa_packs_map(const stoa_packs *packs, uint32_t index);

// Finds the last map of a name. If there is none, the message lists the ones there are.
bool stoa_packs_find_map(const stoa_packs *packs, const char *name, uint32_t *index,
                         stoa_error *err);

STOA_END_DECLS
