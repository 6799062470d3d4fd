#include "packs/pack.h"

#include <stoa/private/pack_watcher.h>

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <unistd.h>

// A file counts once its writer closes it, and not while it is half written.
#define EVENTS (IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE)

// A name in a folder, or all its names.
typedef struct watch {
    int folder; // inotify's number.
    const char *name;
} watch;

struct stoa_pack_watcher {
    int inotify;
    STOA_ARRAY(watch) watches;
    stoa_arena arena;
};

static bool fail_to_watch(const char *path, stoa_error *err) {
    char reason[128];
    return stoa_fail(err, STOA_ERR_IO, "cannot watch %s: %s", path,
                     errno == ENOSPC   ? "raise the system's fs.inotify.max_user_watches"
                     : errno == EMFILE ? "raise the system's fs.inotify.max_user_instances"
                                       : strerror_r(errno, reason, sizeof reason));
}

// A folder that is gone or cannot be read is for whoever reads the packs to report.
static bool add_watch(stoa_pack_watcher *watcher, const char *folder, const char *name,
                      stoa_error *err) {
    watch added = {inotify_add_watch(watcher->inotify, folder, EVENTS | IN_ONLYDIR), name};
    if (added.folder < 0) return (errno != ENOSPC && errno != ENOMEM) || fail_to_watch(folder, err);
    return stoa_array_add(watcher->watches, added) || stoa_fail_memory(err);
}

static bool watch_folder(void *watcher, const char *folder, stoa_error *err) {
    return add_watch(watcher, folder, NULL, err);
}

// Editors save by renaming a new file over the old, which only the folder above sees. A build may
// replace that folder too, and so on up.
static bool watch_names(stoa_pack_watcher *watcher, const char *path, stoa_error *err) {
    char *rest = stoa_arena_print(&watcher->arena, "%s%s", *path == '/' ? "" : "./", path);
    if (!rest) return stoa_fail_memory(err);
    for (char *slash; (slash = strrchr(rest, '/'));) {
        *slash = '\0';
        if (!add_watch(watcher, *rest ? rest : "/", slash + 1, err)) return false;
    }
    return true;
}

static bool watch_pack(stoa_pack_watcher *watcher, const char *path, stoa_error *err) {
    char target[PATH_MAX]; // Of any links on the way.
    return watch_names(watcher, path, err) &&
           (!realpath(path, target) || watch_names(watcher, target, err)) &&
           stoa__visit_folders(path, watch_folder, watcher, err);
}

stoa_pack_watcher *stoa_pack_watcher_open(const char *const paths[], size_t count,
                                          stoa_error *err) {
    stoa_pack_watcher *watcher = calloc(1, sizeof *watcher);
    if (!watcher) {
        stoa_fail_memory(err);
        return NULL;
    }
    watcher->inotify = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    bool watching = watcher->inotify >= 0 || fail_to_watch("the packs", err);
    for (size_t i = 0; watching && i < count; i++) watching = watch_pack(watcher, paths[i], err);
    if (watching) return watcher;
    stoa_pack_watcher_close(watcher);
    return NULL;
}

void stoa_pack_watcher_close(stoa_pack_watcher *watcher) {
    if (!watcher) return;
    if (watcher->inotify >= 0) close(watcher->inotify);
    free(watcher->watches.items);
    stoa_arena_release(&watcher->arena);
    free(watcher);
}

static bool matters(const stoa_pack_watcher *watcher, const struct inotify_event *event) {
    if (event->mask & IN_Q_OVERFLOW) return true;
    for (uint32_t i = 0; event->len && i < watcher->watches.count; i++) {
        watch next = watcher->watches.items[i];
        if (next.folder == event->wd &&
            (next.name ? !strcmp(next.name, event->name) : !stoa__is_hidden(event->name)))
            return true;
    }
    return false;
}

bool stoa_pack_watcher_poll(stoa_pack_watcher *watcher) {
    _Alignas(struct inotify_event) char events[4096];
    bool changed = false;
    for (ssize_t size; (size = read(watcher->inotify, events, sizeof events)) > 0;)
        for (const char *at = events; !changed && at < events + size;) {
            const struct inotify_event *event = (const void *)at;
            changed = matters(watcher, event);
            at += sizeof *event + event->len;
        }
    return changed;
}
