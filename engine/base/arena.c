#include <stoa/arena.h>

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALIGNMENT = alignof(max_align_t),
    FIRST_BLOCK_BYTES = 8 << 10, // Many arenas, such as those of small files, need no more.
    BLOCK_BYTES = 64 << 10,
};

typedef struct stoa_arena_block {
    struct stoa_arena_block *next;
    size_t capacity;
    alignas(max_align_t) unsigned char bytes[];
} block;

// Moves on to the first kept block that holds the request, or appends one that does. Those that are
// too small are freed: were they kept, rounds of differing sizes would pile them up without end.
static block *advance(stoa_arena *arena, size_t bytes) {
    block **link = arena->current ? &arena->current->next : &arena->first;
    while (*link && (*link)->capacity < bytes) {
        block *too_small = *link;
        *link = too_small->next;
        free(too_small);
    }
    if (!*link) {
        size_t least = arena->first ? BLOCK_BYTES : FIRST_BLOCK_BYTES;
        size_t capacity = bytes > least ? bytes : least;
        block *fresh = malloc(sizeof *fresh + capacity);
        if (!fresh) return NULL;
        *fresh = (block){.capacity = capacity};
        *link = fresh;
    }
    arena->used = 0;
    return arena->current = *link;
}

void *stoa_arena_take(stoa_arena *arena, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX / 2) return NULL;
    bytes = (bytes + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    block *from = arena->current;
    if (!from || from->capacity - arena->used < bytes) from = advance(arena, bytes);
    if (!from) return NULL;
    void *room = from->bytes + arena->used;
    arena->used += bytes;
    return room;
}

void *stoa_arena_zeroed(stoa_arena *arena, size_t count, size_t size) {
    void *room = stoa_arena_take(arena, count, size);
    return room ? memset(room, 0, count * size) : NULL;
}

void *stoa_arena_copy(stoa_arena *arena, const void *items, size_t count, size_t size) {
    void *room = stoa_arena_take(arena, count, size);
    return room && count ? memcpy(room, items, count * size) : room;
}

char *stoa_arena_print(stoa_arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = stoa_arena_print_list(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *stoa_arena_print_list(stoa_arena *arena, const char *format, va_list arguments) {
    char brief[256]; // Most texts fit, and are formatted only once.
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(brief, sizeof brief, format, measured);
    va_end(measured);
    if (length < 0) return NULL;
    size_t size = (size_t)length + 1;
    if (size <= sizeof brief) return stoa_arena_copy(arena, brief, size, 1);
    char *text = stoa_arena_take(arena, size, 1);
    if (text) vsnprintf(text, size, format, arguments);
    return text;
}

void stoa_arena_reset(stoa_arena *arena) {
    arena->current = NULL;
    arena->used = 0;
}

void stoa_arena_release(stoa_arena *arena) {
    for (block *at = arena->first, *next; at; at = next) {
        next = at->next;
        free(at);
    }
    *arena = (stoa_arena){0};
}
