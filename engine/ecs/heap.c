#include "heap.h"

#include "state.h"

#include <stdalign.h>
#include <stdlib.h>

enum {
    // Collection waits until the heap is this much more than twice what it last kept.
    SPARE_BYTES = 256 << 10
};

typedef struct stoa__block {
    struct stoa__block *next;
    size_t capacity;    // Bytes.
    atomic_size_t used; // Those that some list has claimed.
    bool is_marked, is_pinned;
    alignas(max_align_t) unsigned char items[];
} block;

void stoa__heap_init(stoa__heap *heap) {
    // Worlds are larger than the bits dropped here, so two cannot lie close enough to share this.
    *heap = (stoa__heap){.owner = (uint32_t)((uintptr_t)heap >> 8) | 1U << 31};
}

static void free_blocks(block *first) {
    for (block *next; first; first = next) {
        next = first->next;
        free(first);
    }
}

void stoa__heap_release(stoa__heap *heap) {
    free_blocks(heap->blocks);
    free_blocks(heap->pinned);
    stoa_arena_release(&heap->copies);
}

void stoa__heap_exchange(stoa__heap *a, stoa__heap *b) {
    a->blocks = atomic_exchange(&b->blocks, a->blocks);
    a->bytes = a->bytes_kept = atomic_exchange(&b->bytes, a->bytes);
}

static stoa__list take(stoa__heap *heap, bool pinned, size_t item_size, size_t count, size_t room) {
    block *made = malloc(sizeof *made + (count + room) * item_size);
    if (!made) return (stoa__list){0};
    made->capacity = (count + room) * item_size;
    atomic_init(&made->used, count * item_size);
    made->is_marked = false;
    made->is_pinned = pinned;
    made->next = atomic_exchange(pinned ? &heap->pinned : &heap->blocks, made);
    if (!pinned) heap->bytes += sizeof *made + made->capacity;
    return (stoa__list){.items = made->items,
                        .count = (uint32_t)count,
                        .stoa__owner = heap->owner,
                        .stoa__block = made};
}

stoa__list stoa__heap_take(stoa__heap *heap, size_t item_size, size_t count, size_t room) {
    return take(heap, false, item_size, count, room);
}

// NULL unless the list has items in one of this heap's.
static block *own_block(const stoa__heap *heap, stoa__list list) {
    return list.count && list.stoa__owner == heap->owner ? list.stoa__block : NULL;
}

bool stoa__heap_extend(const stoa__heap *heap, stoa__list *list, size_t item_size, size_t added) {
    block *home = own_block(heap, *list);
    if (!home) return false;
    size_t end = (size_t)(list->items - home->items) + list->count * item_size;
    if (added * item_size > home->capacity - end ||
        !atomic_compare_exchange_strong(&home->used, &end, end + added * item_size))
        return false;
    list->count += (uint32_t)added;
    return true;
}

// Visits each list and string in some values, outer ones first.
typedef struct list_walk list_walk;
struct list_walk {
    // May replace the list. Returns whether to go on into its items.
    bool (*visit)(list_walk *walk, const stoa_field *field, void *member, size_t item_size);
    stoa__heap *heap;
    bool failed;

    stoa__ownership how;
    stoa_arena *arena;
    uint32_t owner;

    bool marks;
    const stoa_field *foreign;
};

static bool walk_column(void *context, const stoa__column *column) {
    list_walk *walk = context;
    if (!stoa__has_handles(column)) return true;
    const stoa_field *field = column->field;
    size_t item_size = column->is_list ? stoa__item_size(field) : 1;
    bool may_nest = column->is_list && (field->members || stoa__is_string(field->kind));
    for (size_t row = 0; row < column->rows; row++)
        for (size_t i = 0; i < column->elements; i++) {
            void *member = stoa__column_row(column, row) + i * sizeof(stoa__list);
            if (stoa__load_list(member).count && walk->visit(walk, field, member, item_size) &&
                may_nest)
                stoa__each_item_column(field, stoa__load_list(member), walk_column, walk);
        }
    return true;
}

static bool replace_with_copy(list_walk *walk, void *member, stoa__list copy, size_t item_size) {
    if (copy.items)
        memcpy(copy.stoa__items, stoa__load_list(member).items, copy.count * item_size);
    else
        walk->failed = true;
    stoa__store_list(member, copy.items ? copy : (stoa__list){0});
    return copy.items;
}

static bool own_list(list_walk *walk, const stoa_field *field, void *member, size_t item_size) {
    (void)field;
    stoa__list list = stoa__load_list(member);
    const block *home = own_block(walk->heap, list);
    bool pins = walk->how == STOA__PIN;
    if (home && (home->is_pinned || !pins)) return false;
    return replace_with_copy(walk, member, take(walk->heap, pins, item_size, list.count, 0),
                             item_size);
}

bool stoa__own_lists(stoa__heap *heap, stoa__ownership how, const stoa_type *type, void *values,
                     size_t count) {
    list_walk walk = {.visit = own_list, .heap = heap, .how = how};
    stoa__each_column(type, values, count, walk_column, &walk);
    return !walk.failed;
}

static bool copy_list(list_walk *walk, const stoa_field *field, void *member, size_t item_size) {
    (void)field;
    stoa__list list = stoa__load_list(member);
    if (stoa__is_foreign(walk->heap, list)) {
        stoa__store_list(member, (stoa__list){0});
        return false;
    }
    stoa__list copy = {.items = stoa_arena_take(walk->arena, list.count, item_size),
                       .count = list.count,
                       .stoa__owner = walk->owner};
    return replace_with_copy(walk, member, copy, item_size);
}

bool stoa__copy_lists(const stoa__heap *from, stoa_arena *arena, uint32_t owner,
                      const stoa_type *type, void *values, size_t count) {
    list_walk walk = {
        .visit = copy_list, .heap = (stoa__heap *)from, .arena = arena, .owner = owner};
    stoa__each_column(type, values, count, walk_column, &walk);
    return !walk.failed;
}

bool stoa__fail_foreign(const stoa_field *field, stoa_error *err) {
    return stoa_fail(err, STOA_ERR_USAGE,
                     "%s was assigned from another world or a snapshot: use stoa_add or stoa_copy",
                     field->name);
}

static bool mark_list(list_walk *walk, const stoa_field *field, void *member, size_t item_size) {
    (void)item_size;
    stoa__list list = stoa__load_list(member);
    if (stoa__is_foreign(walk->heap, list)) {
        walk->foreign = field;
        stoa__store_list(member, (stoa__list){0});
        return false;
    }
    block *home = own_block(walk->heap, list);
    if (home && walk->marks) home->is_marked = true;
    return true;
}

static void sweep(stoa__heap *heap) {
    block *kept = NULL;
    heap->bytes_kept = 0;
    for (block *at = heap->blocks, *next; at; at = next) {
        next = at->next;
        if (!at->is_marked) {
            free(at);
            continue;
        }
        at->is_marked = false;
        at->next = kept;
        kept = at;
        heap->bytes_kept += sizeof *at + at->capacity;
    }
    heap->blocks = kept;
    heap->bytes = heap->bytes_kept;
}

void stoa__collect_lists(stoa_world *world) {
    stoa__heap *heap = &world->heap;
    list_walk walk = {.visit = mark_list,
                      .heap = heap,
                      .marks = heap->bytes > 2 * heap->bytes_kept + SPARE_BYTES};
    for (const stoa__map *map = world->maps; map < world->maps + world->map_count; map++) {
        if (!map->holds_lists) continue;
        walk.foreign = NULL;
        stoa__each_column(map->type, map->values, map->count, walk_column, &walk);
        if (!walk.foreign) continue;
        stoa_error err;
        stoa__fail_foreign(walk.foreign, &err);
        stoa__complain(&world->scope, err.code, "%s: %s", stoa_type_name(map->type), err.message);
    }
    if (walk.marks) sweep(heap);
}
