// Tells when packs are saved on this machine, by inotify. Asking costs the same however many files
// they hold.
#pragma once

#include <stoa/error.h>

#include <stddef.h>

typedef struct stoa_pack_watcher stoa_pack_watcher;

// Watches files and folders, as stoa_packs_add takes them; they need not exist now. On failure,
// fills err and returns NULL.
stoa_pack_watcher *stoa_pack_watcher_open(const char *const paths[], size_t count, stoa_error *err);
void stoa_pack_watcher_close(stoa_pack_watcher *watcher);

// Whether a pack, or a file in one, has been saved, added, replaced or removed since the last call.
// It never waits. It does not see into folders made since it opened: so after a change, open
// another watcher, and then read the packs.
bool stoa_pack_watcher_poll(stoa_pack_watcher *watcher);
