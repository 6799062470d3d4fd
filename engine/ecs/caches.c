#include "state.h"

#include <stoa/cache.h>

#include <stdlib.h>

typedef struct stoa__cache {
    const stoa_cache_desc *desc;
    const stoa__system *presenter; // Whose own it is, or NULL for the simulation's.
    struct stoa__cache *next;
    pthread_mutex_t mutex;
    max_align_t contents[];
} stoa__cache;

void stoa__caches_init(stoa__caches *caches) {
    pthread_mutex_init(&caches->mutex, NULL);
}

void stoa__caches_release(stoa__caches *caches) {
    for (stoa__cache *cache; (cache = caches->first);) {
        caches->first = cache->next;
        if (cache->desc->release) cache->desc->release(cache->contents);
        pthread_mutex_destroy(&cache->mutex);
        free(cache);
    }
    pthread_mutex_destroy(&caches->mutex);
}

static stoa__cache *find_or_add(stoa__caches *caches, const stoa_cache_desc *desc,
                                const stoa__system *presenter) {
    pthread_mutex_lock(&caches->mutex);
    stoa__cache *cache = caches->first;
    while (cache && (cache->desc != desc || cache->presenter != presenter)) cache = cache->next;
    if (!cache && (cache = calloc(1, sizeof *cache + desc->size))) {
        cache->desc = desc;
        cache->presenter = presenter;
        cache->next = caches->first;
        pthread_mutex_init(&cache->mutex, NULL);
        caches->first = cache;
    }
    pthread_mutex_unlock(&caches->mutex);
    return cache;
}

// An update's work depends on the cache's past, which must not show in the random stream.
static bool update(stoa__cache *cache, stoa_tick *tick) {
    stoa_random random = *stoa_tick_random(tick);
    pthread_mutex_lock(&cache->mutex);
    bool is_updated = cache->desc->update(cache->contents, tick);
    pthread_mutex_unlock(&cache->mutex);
    tick->random = random;
    return is_updated;
}

void *stoa_tick_cache(stoa_tick *tick, const stoa_cache_desc *desc) {
    if (tick->is_chunk) {
        stoa__complain(&tick->scope, STOA_ERR_USAGE, "it asks for a cache inside a parallel call");
        return NULL;
    }
    const stoa__system *presenter = tick->system->desc.presentation ? tick->system : NULL;
    stoa__cache *cache = find_or_add(&tick->scope.world->caches, desc, presenter);
    if (cache && update(cache, tick)) return cache->contents;
    stoa_error err;
    stoa_fail_memory(&err);
    stoa_tick_fail(tick, &err);
    return NULL;
}
