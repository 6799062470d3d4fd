// Whether packs have changed, for saves and hot reload, and which are loose files.
#pragma once

#include <stoa/packs.h>

// Hashes every byte of the packs that are not in memory. To compare a level, see <stoa/digest.h>.
bool stoa_packs_fingerprint(stoa_packs *packs, uint64_t *fingerprint, stoa_error *err);

// Looks at the disk, and returns a value that changes when a pack, or a file in a folder, is
// saved, added or removed. A stack never sees such changes: make a new one. This looks at every
// file; to keep watch, use pack_watcher.h.
uint64_t stoa_packs_disk_stamp(const stoa_packs *packs);

// That value as it was before the packs were read. Compare with this, or an edit that is saved
// while a level loads goes unseen.
uint64_t stoa_packs_opening_stamp(const stoa_packs *packs);

// The path of the one file in a pack that holds just itself. NULL for any other pack.
const char *stoa_packs_loose_path(const stoa_packs *packs, uint32_t number);
