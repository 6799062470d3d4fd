// The memory of a world's lists and strings.
//
// Items lie in blocks. Those that any list can see never change, so a list may be copied by any
// means, memcpy included, and read on any thread. Nothing counts the copies: as a tick begins, the
// blocks that the world's values lead to are marked, and the others freed. Neither addresses nor
// the time of that are state.
//
// A list also says which world owns it, so that one of another world is noticed without following
// it. One with no owner borrows its items, as from a type's `.defaults`.
#pragma once

#include "columns.h"

#include <stdatomic.h>

typedef struct stoa__heap {
    uint32_t owner; // Not 0, and not that of another world that is alive.
    _Atomic(struct stoa__block *) blocks;
    _Atomic(struct stoa__block *) pinned; // These last as long as the world.
    atomic_size_t bytes;                  // In `blocks`.
    size_t bytes_kept;                    // By the last collection.
    stoa_arena copies;                    // A snapshot's lists, which are made afresh each time.
} stoa__heap;

void stoa__heap_init(stoa__heap *heap);
void stoa__heap_release(stoa__heap *heap);

// Exchanges all but the pinned blocks of two heaps that have one `owner`.
void stoa__heap_exchange(stoa__heap *a, stoa__heap *b);

// A new list of uninitialised items, with room to append more. Any thread may call it. `items` is
// NULL if there is no memory.
stoa__list stoa__heap_take(stoa__heap *heap, size_t item_size, size_t count, size_t room);

// Appends uninitialised items where the list lies, if no copy of it has done so first.
bool stoa__heap_extend(const stoa__heap *heap, stoa__list *list, size_t item_size, size_t added);

static inline bool stoa__is_foreign(const stoa__heap *heap, stoa__list list) {
    return list.count && list.stoa__owner && list.stoa__owner != heap->owner;
}

typedef enum stoa__ownership {
    STOA__ADOPT, // Copies the lists that are not the heap's.
    STOA__PIN,   // Copies those that are not pinned in it, and pins the copies.
} stoa__ownership;

// Gives an array of values lists of the heap's own. Any thread may call it. If there is no memory,
// it returns false, and those that it could not copy are empty.
bool stoa__own_lists(stoa__heap *heap, stoa__ownership how, const stoa_type *type, void *values,
                     size_t count);

// The same for values that were copied from a world with the heap `from`, and must outlast its
// next collection. Their lists go into the arena, and are marked with `owner`.
bool stoa__copy_lists(const stoa__heap *from, stoa_arena *arena, uint32_t owner,
                      const stoa_type *type, void *values, size_t count);

// Call it while no system runs and no command waits. It frees what no value holds, if there may be
// much of that. A list of another world becomes empty, and a fault.
void stoa__collect_lists(stoa_world *world);

// Fills err for such a list, and returns false.
bool stoa__fail_foreign(const stoa_field *field, stoa_error *err);
