// Keeps two processes from working on one file. The system lets go of a lock however its process
// ends, so none is ever stale.
#pragma once

#include <stoa/error.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

typedef struct stoa_file_lock stoa_file_lock;

// Locks the path, which need not exist, by way of the file PATH.lock beside it. It never waits: if
// the lock is held, even by this process, it fails with STOA_ERR_BUSY. On failure, fills err and
// returns NULL.
stoa_file_lock *stoa_file_lock_open(const char *path, stoa_error *err);
void stoa_file_lock_close(stoa_file_lock *lock);

STOA_END_DECLS
