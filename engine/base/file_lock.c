#include <stoa/file_lock.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct stoa_file_lock {
    int file;
    char path[PATH_MAX + sizeof ".lock"];
};

// The last holder removes the file, perhaps after we opened it; a lock on that one is worthless.
static bool was_removed(int file) {
    struct stat status;
    return !fstat(file, &status) && !status.st_nlink;
}

stoa_file_lock *stoa_file_lock_open(const char *path, stoa_error *err) {
    stoa_file_lock *lock = malloc(sizeof *lock);
    if (!lock) {
        stoa_fail_memory(err);
        return NULL;
    }
    snprintf(lock->path, sizeof lock->path, "%s.lock", path);
    while ((lock->file = open(lock->path, O_RDWR | O_CREAT | O_CLOEXEC, 0666)) >= 0 &&
           !flock(lock->file, LOCK_EX | LOCK_NB)) {
        if (!was_removed(lock->file)) return lock;
        close(lock->file);
    }
    char reason[128];
    if (errno == EWOULDBLOCK)
        stoa_fail(err, STOA_ERR_BUSY, "%s is in use by another game", path);
    else
        stoa_fail(err, STOA_ERR_IO, "cannot lock %s: %s", path,
                  strerror_r(errno, reason, sizeof reason));
    if (lock->file >= 0) close(lock->file);
    free(lock);
    return NULL;
}

void stoa_file_lock_close(stoa_file_lock *lock) {
    if (!lock) return;
    unlink(lock->path);
    close(lock->file);
    free(lock);
}
