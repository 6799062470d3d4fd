// One pack as a list of entries, whatever holds them.
#pragma once

#include "bytes.h"
#include "name_table.h"

#include <stoa/array.h>
#include <stoa/packs.h>

#include <pthread.h>
#include <stdatomic.h>

enum {
    PACK_MAX_BYTES = 1 << 30,         // A pack's file, and also the WADs inside it, together.
    PACK_MAX_ENTRY_BYTES = 256 << 20, // One file of a zip or a folder, unpacked.
    PACK_MAX_ENTRIES = 250000,
    PACK_MAX_PATH = 1024,
    PACK_MAX_DEPTH = 32, // Folders within folders.
};

// What an entry is for, as its folder or the markers around it in a WAD tell.
typedef enum entry_space {
    SPACE_GLOBAL,
    SPACE_TEXTURES,
    SPACE_FLATS,
    SPACE_SPRITES,
    SPACE_PATCHES,
    SPACE_GRAPHICS,
    SPACE_SOUNDS,
    SPACE_MUSIC,
    SPACE_PATH,   // Found by path alone. Every entry that is not private is also in this space.
    SPACE_PRIVATE // A lump of a WAD below maps/.
} entry_space;

typedef struct pack_entry {
    const char *path; // In the pack; for a lump, its name.
    const char *name; // Without folder or extension.
    const char *wad;  // The path of the WAD inside the pack that holds this lump, or NULL.
    entry_space space;
    uint32_t pack;
    byte_span bytes;       // With no data, it is read when asked for:
    const char *disk_path; // from here, or else
    uint64_t zip_index;    // from the pack's zip.
    atomic_bool *is_read;  // Whether a reader has asked for its bytes.
} pack_entry;

typedef enum map_kind {
    MAP_WAD,
    MAP_BUILD,
    MAP_YAML,
} map_kind;

typedef struct pack_map {
    const char *name;
    map_kind kind;
    uint32_t first, count; // Its entries. In a WAD, the lumps after the marker.
} pack_map;

typedef struct notable_entry {
    uint32_t entry;
    const struct lump_meaning *meaning;
} notable_entry;

typedef struct pack {
    const char *name; // As it was given.
    uint32_t number;
    bool on_disk, is_folder;
    bool is_base;   // It was added as one, or is an IWAD.
    uint64_t stamp; // From just before it was read.
    byte_span file; // The whole of a pack that is one file.
    struct zip *zip;
    pthread_mutex_t *zip_lock; // Music is read on a thread of its own.
    size_t inner_bytes;        // Of the WADs and ART files that it has unpacked.
    STOA_ARRAY(pack_entry) entries;
    STOA_ARRAY(pack_map) maps;
    STOA_ARRAY(notable_entry) notable; // Those to list, unless they are read: see unread.h.
    name_table names;                  // Entries, by space.
    stoa_arena arena;
} pack;

struct stoa_packs {
    STOA_ARRAY(pack *) all;
    const pack *built_in; // Among them, or NULL.
};

// Each of these adds to a pack that is being opened. Messages do not name the pack.
bool stoa__pack_add_entry(pack *into, pack_entry entry, stoa_error *err);
// Gives the entry its name and space by its path, and looks into it if it is a WAD or a map.
bool stoa__pack_add_file(pack *into, pack_entry entry, stoa_error *err);
// `path` is the WAD's place in the pack, or NULL if it is the pack.
bool stoa__pack_add_wad(pack *into, byte_span wad, const char *path, stoa_error *err);
bool stoa__pack_add_grp(pack *into, stoa_error *err);
bool stoa__pack_add_zip(pack *into, stoa_error *err);
bool stoa__pack_add_folder(pack *into, stoa_error *err);

// Whether the entry is the whole of a file that is no pack.
bool stoa__is_loose(const pack *in, const pack_entry *entry);
// A pack may have several texts of one name: TEXTURES.walls and TEXTURES.sprites.txt, say.
bool stoa__is_text_named(const pack_entry *entry, const char *name);
bool stoa__is_wad(byte_span bytes);
bool stoa__is_grp(byte_span bytes);
bool stoa__is_zip(byte_span bytes);

// The bytes live as long as the pack and the arena both do. The message does not name the entry.
bool stoa__entry_bytes(const pack *from, const pack_entry *entry, stoa_arena *arena,
                       byte_span *bytes, stoa_error *err);
// The same, for a look that makes no use of what it says.
bool stoa__entry_peek(const pack *from, const pack_entry *entry, stoa_arena *arena,
                      byte_span *bytes, stoa_error *err);
bool stoa__zip_read(const pack *from, const pack_entry *entry, uint8_t *bytes, stoa_error *err);
void stoa__zip_close(pack *from);
uint64_t stoa__folder_stamp(const char *path);

// Whether a folder's pack leaves out a file or folder of this name.
bool stoa__is_hidden(const char *name);

// Visits a pack, if it is a folder, and the folders in it: each before it is listed.
typedef bool folder_visitor(void *context, const char *folder, stoa_error *err);
bool stoa__visit_folders(const char *path, folder_visitor *visit, void *context, stoa_error *err);

// As stoa__entry_bytes, with a message that names the pack and the entry.
bool stoa__packs_bytes(const stoa_packs *packs, const pack_entry *entry, stoa_arena *arena,
                       byte_span *bytes, stoa_error *err);

// Puts the pack and the entry before err's message, and returns false.
bool stoa__fail_in_entry(const stoa_packs *packs, const pack_entry *entry, stoa_error *err);

// The entry of a name in one pack, or in the last pack that has it. NULL if there is none.
const pack_entry *stoa__pack_find(const pack *in, entry_space space, const char *name);
const pack_entry *stoa__packs_find(const stoa_packs *packs, entry_space space, const char *name);

// Of two entries, either of which may be NULL, the one in the later pack, or else the first.
const pack_entry *stoa__later_entry(const pack_entry *first, const pack_entry *second);

const pack_map *stoa__packs_map(const stoa_packs *packs, uint32_t index, const pack **holder);

// Writes a path with forward slashes, and without ".", ".." or a leading slash. False if it is
// too long, or climbs above its start.
bool stoa__tidy_path(const char *path, char tidy[PACK_MAX_PATH]);
const char *stoa__base_name(const char *path);
bool stoa__has_extension(const char *path, const char *extension);
// What follows "FOLDER/" in the path, or NULL if it does not start so.
const char *stoa__path_below(const char *path, const char *folder);
// The space that a top folder stands for. False if packs give that folder no meaning.
bool stoa__space_of_folder(const char *path, entry_space *space);
