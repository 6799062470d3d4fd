// Memory that is released all at once. One thread uses an arena at a time.
#pragma once

#include <stoa/linkage.h>

#include <stdarg.h>
#include <stddef.h>

STOA_BEGIN_DECLS

// {0} is an empty arena. What it hands out never moves. Its fields are not API.
typedef struct stoa_arena {
    struct stoa_arena_block *first, *current;
    size_t used; // Bytes of the current block.
} stoa_arena;

// Returns room for count items, uninitialised and aligned as malloc aligns, or NULL if there is
// no memory. A count of 0 is not a failure.
void *stoa_arena_take(stoa_arena *arena, size_t count, size_t size);

// As stoa_arena_take, filled with zeros.
void *stoa_arena_zeroed(stoa_arena *arena, size_t count, size_t size);

// As stoa_arena_take, filled from items.
void *stoa_arena_copy(stoa_arena *arena, const void *items, size_t count, size_t size);

// Returns formatted text, or NULL if there is no memory.
__attribute__((format(printf, 2, 3))) char *stoa_arena_print(stoa_arena *arena, const char *format,
                                                             ...);
__attribute__((format(printf, 2, 0))) char *
stoa_arena_print_list(stoa_arena *arena, const char *format, va_list arguments);

// Forgets everything handed out, and keeps the memory for the next round.
void stoa_arena_reset(stoa_arena *arena);

// Gives the memory back, leaving an empty arena.
void stoa_arena_release(stoa_arena *arena);

STOA_END_DECLS
