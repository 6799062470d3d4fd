#include <stoa/private/file.h>

#include <stoa/clock.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    FIRST_PIPE_BYTES = 64 << 10,
    MOST_LINKS = 40, // In a chain, as in Linux.
    TEMPORARY_PATH_SIZE = PATH_MAX + 64,
};

static bool fail_errno(stoa_error *err, const char *action, const char *path) {
    int number = errno;
    char reason[128];
    return stoa_fail(err, number == ENOENT ? STOA_ERR_NOT_FOUND : STOA_ERR_IO, "cannot %s %s: %s",
                     action, path, strerror_r(number, reason, sizeof reason));
}

static bool fail_too_long(stoa_error *err, const char *path, size_t limit) {
    return stoa_fail(err, STOA_ERR_LIMIT, "%s is longer than the limit of %zu bytes", path, limit);
}

// The size that the system reports is only a first guess: a pipe has none, and a file may grow.
static bool read_all(int file, const char *path, size_t limit, char **bytes, size_t *size,
                     stoa_error *err) {
    struct stat status;
    if (fstat(file, &status)) return fail_errno(err, "read", path);
    size_t expected = S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    if (expected > limit) return fail_too_long(err, path, limit);
    for (size_t capacity = 0;;) {
        if (*size == capacity) {
            capacity = capacity ? 2 * capacity : expected ? expected + 1 : FIRST_PIPE_BYTES;
            char *grown = realloc(*bytes, capacity);
            if (!grown) return stoa_fail_memory(err);
            *bytes = grown;
        }
        ssize_t count = TEMP_FAILURE_RETRY(read(file, *bytes + *size, capacity - *size));
        if (count < 0) return fail_errno(err, "read", path);
        if (!count) break;
        *size += (size_t)count;
        if (*size > limit) return fail_too_long(err, path, limit);
    }
    (*bytes)[*size] = '\0';
    return true;
}

void *stoa_file_read(const char *path, size_t limit, size_t *size, stoa_error *err) {
    *size = 0;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        fail_errno(err, "read", path);
        return NULL;
    }
    char *bytes = NULL;
    bool whole = read_all(file, path, limit, &bytes, size, err);
    close(file);
    if (whole) return bytes;
    free(bytes);
    *size = 0;
    return NULL;
}

static bool write_all(int file, const char *bytes, size_t size) {
    while (size) {
        ssize_t count = TEMP_FAILURE_RETRY(write(file, bytes, size));
        if (count < 0) return false;
        bytes += count;
        size -= (size_t)count;
    }
    return true;
}

static bool write_in_place(const char *path, const void *bytes, size_t size, stoa_error *err) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0) return fail_errno(err, "write", path);
    bool written = write_all(file, bytes, size) || fail_errno(err, "write", path);
    close(file);
    return written;
}

// Makes a rename outlast a power cut. The file is whole either way, so a refusal is no failure.
static void sync_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

static const char *last_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// Where a path leads once its links are followed, even if nothing is there yet.
typedef struct location {
    char path[PATH_MAX], folder[PATH_MAX];
} location;

static void locate(const char *path, location *where) {
    char link[PATH_MAX];
    snprintf(where->path, sizeof where->path, "%s", path);
    for (int links = 0;; links++) {
        char *scratch = memcpy(link, where->path, sizeof link);
        snprintf(where->folder, sizeof where->folder, "%s", dirname(scratch));
        ssize_t length = links < MOST_LINKS ? readlink(where->path, link, sizeof link - 1) : -1;
        if (length < 0) return;
        link[length] = '\0';
        if (snprintf(where->path, sizeof where->path, "%s%s%s", *link == '/' ? "" : where->folder,
                     *link == '/' ? "" : "/", link) >= PATH_MAX)
            return;
    }
}

// It lies beside the file that it will replace, as a rename cannot leave its file system.
static int open_temporary(const location *target, char path[TEMPORARY_PATH_SIZE]) {
    snprintf(path, TEMPORARY_PATH_SIZE, "%s/.stoa-%d-%" PRIx64 ".tmp", target->folder, gettid(),
             stoa_clock_now());
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

bool stoa_file_write(const char *path, const void *bytes, size_t size, stoa_error *err) {
    struct stat old;
    bool exists = !stat(path, &old);
    if (!exists && errno != ENOENT) return fail_errno(err, "write", path);
    if (exists && !S_ISREG(old.st_mode)) return write_in_place(path, bytes, size, err);

    location target;
    locate(path, &target);
    char temporary[TEMPORARY_PATH_SIZE];
    int file = open_temporary(&target, temporary);
    if (file < 0) return fail_errno(err, "write", path);
    if (exists) fchmod(file, old.st_mode & ACCESSPERMS);
    bool replaced = write_all(file, bytes, size) && !fsync(file) && !rename(temporary, target.path);
    if (replaced) {
        sync_folder(target.folder);
    } else {
        fail_errno(err, "write", path);
        unlink(temporary);
    }
    close(file);
    return replaced;
}

bool stoa_file_check_write(const char *path, stoa_error *err) {
    if (access(path, W_OK) && errno != ENOENT) return fail_errno(err, "write", path);
    stoa_file_kind kind = stoa_file_kind_of(path);
    if (kind == STOA_FILE_OTHER) return true;
    errno = EISDIR;
    if (kind == STOA_FILE_FOLDER || !*last_name(path)) return fail_errno(err, "write", path);
    location target;
    locate(path, &target);
    char temporary[TEMPORARY_PATH_SIZE];
    int file = open_temporary(&target, temporary);
    if (file < 0) return fail_errno(err, "write", path);
    close(file);
    unlink(temporary);
    return true;
}

static bool same_inode(const char *a, const char *b) {
    struct stat first, second;
    return !stat(a, &first) && !stat(b, &second) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool stoa_same_file(const char *a, const char *b) {
    stoa_file_kind kind = stoa_file_kind_of(a);
    if (kind != STOA_FILE_MISSING) return kind == STOA_FILE_REGULAR && same_inode(a, b);
    location first, second;
    locate(a, &first);
    locate(b, &second);
    return same_inode(first.folder, second.folder) &&
           !strcmp(last_name(first.path), last_name(second.path));
}

uint64_t stoa_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status)) return 0;
    // The change time, as copying tools put the modification time back.
    const uint64_t facts[] = {status.st_ino, (uint64_t)status.st_size,
                              (uint64_t)status.st_ctim.tv_sec, (uint64_t)status.st_ctim.tv_nsec};
    uint64_t stamp = 0;
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        stamp = (stamp + facts[i]) * 0x9e3779b97f4a7c15U;
    return stamp ? stamp : 1;
}

static stoa_file_kind kind_of(const struct stat *status) {
    if (S_ISREG(status->st_mode)) return STOA_FILE_REGULAR;
    return S_ISDIR(status->st_mode) ? STOA_FILE_FOLDER : STOA_FILE_OTHER;
}

stoa_file_kind stoa_file_kind_of(const char *path) {
    struct stat status;
    return stat(path, &status) ? STOA_FILE_MISSING : kind_of(&status);
}

static int is_child(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static stoa_folder_entry describe(int folder, const char *name, stoa_arena *arena) {
    stoa_folder_entry entry = {.name = stoa_arena_copy(arena, name, strlen(name) + 1, 1)};
    struct stat status;
    if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW)) return entry;
    entry.kind = kind_of(&status);
    entry.size = (uint64_t)status.st_size;
    return entry;
}

stoa_folder_entry *stoa_folder_list(const char *path, stoa_arena *arena, size_t *count,
                                    stoa_error *err) {
    struct dirent **found;
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int found_count = folder < 0 ? -1 : scandirat(folder, ".", &found, is_child, by_name);
    if (found_count < 0) {
        fail_errno(err, "list", path);
        if (folder >= 0) close(folder);
        return NULL;
    }
    *count = (size_t)found_count;
    stoa_folder_entry *entries = stoa_arena_take(arena, *count, sizeof *entries);
    for (size_t i = 0; i < *count; i++) {
        if (entries) entries[i] = describe(folder, found[i]->d_name, arena);
        if (entries && !entries[i].name) entries = NULL;
        free(found[i]);
    }
    free(found);
    close(folder);
    if (!entries) stoa_fail_memory(err);
    return entries;
}

bool stoa_folder_make(const char *path, stoa_error *err) {
    char above[PATH_MAX];
    snprintf(above, sizeof above, "%s", path);
    for (char *slash = strchr(above, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(above, ACCESSPERMS); // If this fails, so does the last one.
        *slash = '/';
    }
    if (!mkdir(path, ACCESSPERMS)) return true;
    if (errno == EEXIST && stoa_file_kind_of(path) == STOA_FILE_FOLDER) return true;
    return fail_errno(err, "make the folder", path);
}
