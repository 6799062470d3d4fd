// A world's caches; see stoa/cache.h.
#pragma once

#include <pthread.h>

typedef struct stoa__caches {
    pthread_mutex_t mutex; // Of the list. Each cache has its own.
    struct stoa__cache *first;
} stoa__caches;

void stoa__caches_init(stoa__caches *caches);
void stoa__caches_release(stoa__caches *caches);
