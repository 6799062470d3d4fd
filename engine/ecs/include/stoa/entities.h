// Entities, their components, singletons, events and input.
//
// `scope` is a stoa_tick, a stoa_world or a snapshot, and T is a struct's name. Field writes are
// always immediate. Spawning, destroying, adding and removing are immediate on a world, where they
// end the life of every pointer and query. On a tick they wait for the next merge point, so
// pointers and queries last until the system returns. A command on a dead id does nothing.
#pragma once

#include <stoa/linkage.h>
#include <stoa/world.h>

STOA_BEGIN_DECLS

typedef struct stoa_tick stoa_tick;

// What a world and a tick have in common. A helper that serves both takes one of these.
typedef struct stoa_scope stoa_scope;

// clang-format off
#ifdef __cplusplus
extern "C++" {
inline stoa_scope *stoa_scope_of(stoa_world *world) { return (stoa_scope *)world; }
inline stoa_scope *stoa_scope_of(stoa_tick *tick) { return (stoa_scope *)tick; }
inline stoa_scope *stoa_scope_of(stoa_scope *scope) { return scope; }
inline const stoa_scope *stoa_scope_of(const stoa_world *world) { return (const stoa_scope *)world; }
inline const stoa_scope *stoa_scope_of(const stoa_tick *tick) { return (const stoa_scope *)tick; }
inline const stoa_scope *stoa_scope_of(const stoa_scope *scope) { return scope; }
}
#else
#define stoa_scope_of(scope) _Generic((scope),                                                     \
    stoa_world *: (stoa_scope *)(scope), const stoa_world *: (const stoa_scope *)(scope),          \
    stoa_tick *: (stoa_scope *)(scope), const stoa_tick *: (const stoa_scope *)(scope),            \
    stoa_scope *: (scope), const stoa_scope *: (scope))
#endif
// clang-format on

// The id can be stored and given components at once. From a tick, it is alive after the merge.
#define stoa_spawn(scope) stoa_scope_spawn(stoa_scope_of(scope))
// Its children go with it; see stoa_field.parent.
#define stoa_destroy(scope, entity) stoa_scope_destroy(stoa_scope_of(scope), entity)
// In a snapshot, true if the entity has any component there.
#define stoa_alive(scope, entity) stoa_scope_alive(stoa_scope_of(scope), entity)

// Adds or replaces a component: stoa_add(tick, id, burning, .damage = 2). As in any C initialiser,
// the fields left out are zero.
#define stoa_add(scope, entity, T, ...)                                                            \
    stoa_scope_add(stoa_scope_of(scope), entity, stoa_type_of(T), STOA__VALUE(T, __VA_ARGS__))
// The same, with the type's `.defaults`.
#define stoa_add_default(scope, entity, T)                                                         \
    stoa_scope_add(stoa_scope_of(scope), entity, stoa_type_of(T), NULL)
#define stoa_remove(scope, entity, T)                                                              \
    stoa_scope_remove(stoa_scope_of(scope), entity, stoa_type_of(T))

// The entity's component, or NULL.
#define stoa_read(scope, entity, T)                                                                \
    ((const T *)stoa__read(stoa_scope_of(scope), entity, stoa_type_of(T), sizeof(T)))
#define stoa_write(scope, entity, T)                                                               \
    ((T *)stoa__write(stoa_scope_of(scope), entity, stoa_type_of(T), sizeof(T)))

// The whole dense array of a component, or the input of every player slot. count is a size_t * or
// NULL. Any change of structure may reorder a component's values, unless it is `.keeps_order`.
#define stoa_read_all(scope, T, count)                                                             \
    ((const T *)stoa_scope_read_all(stoa_scope_of(scope), stoa_type_of(T), count))
#define stoa_write_all(scope, T, count)                                                            \
    ((T *)stoa_scope_write_all(stoa_scope_of(scope), stoa_type_of(T), count))

#define stoa_read_singleton(scope, T) stoa_read_all(scope, T, NULL)
#define stoa_write_singleton(scope, T) stoa_write_all(scope, T, NULL)

// An event reaches the systems after its sender in this tick, and the others, the sender included,
// in the next. Sending is a write. One sent on a world reaches every system in the next tick.
#define stoa_emit(scope, T, ...)                                                                   \
    stoa_scope_emit(stoa_scope_of(scope), stoa_type_of(T), STOA__VALUE(T, __VA_ARGS__))

// The events that have reached this system, oldest first. A presentation system gets those since
// its last call. On a world, these are the last tick's and any sent since.
#define stoa_events(scope, T, count) stoa_read_all(scope, T, count)

#define STOA_MAX_QUERY_TYPES 8

// Visits the entities that have all the listed components, in the dense order of the first. Each
// span is a run that is contiguous in every array, and there are few of them:
//
//     for (stoa_query query = stoa_each(tick, velocity, position); stoa_next_span(&query);) {
//         const velocity *speeds = stoa_span_read(&query, velocity);
//         position *places = stoa_span_write(&query, position);
//         for (size_t i = 0; i < query.count; i++) places[i].x += speeds[i].x;
//     }
//
// Or, one entity at a time:
//
//     for (stoa_query each = stoa_each(tick, burning, stoa_without(wet)); stoa_next(&each);)
//         if (--stoa_row_write(&each, burning)->ticks_left <= 0) stoa_destroy(tick, each.entity);
typedef struct stoa_query {
    size_t count;           // Entities in this span.
    const stoa_entity *ids; // Theirs.
    stoa_entity entity;     // After stoa_next.
    struct stoa__terms {
        const stoa_scope *scope;
        // The required terms come first, then the optional ones up to `shown`, then the excluded.
        const stoa_type *types[STOA_MAX_QUERY_TYPES];
        const struct stoa__map *maps[STOA_MAX_QUERY_TYPES];
        void *values[STOA_MAX_QUERY_TYPES];
        uint64_t required_types;
        uint32_t required, shown, count;
        uint32_t row, next, end, tail;
        uint8_t writable; // A bit for each term.
        bool is_unsorted, has_sorted_tails;
    } internal;
} stoa_query;

#define stoa_each(scope, ...)                                                                      \
    stoa_scope_query(stoa_scope_of(scope),                                                         \
                     STOA__VALUES(const stoa_type *, STOA_TYPES(__VA_ARGS__), NULL))

// Terms for stoa_each. The first leaves out the entities that have T, which needs no declaration.
// The second takes them with or without it: T then reads as NULL for a span that lacks it.
#define stoa_without(T) stoa_without, T
#define stoa_optional(T) stoa_optional, T

bool stoa_next_span(stoa_query *query);
#define stoa_span_read(query, T) ((const T *)stoa__span_read(query, stoa_type_of(T)))
#define stoa_span_write(query, T) ((T *)stoa__span_write(query, stoa_type_of(T)))

static inline bool stoa_next(stoa_query *query);
#define stoa_row_read(query, T)                                                                    \
    ((const T *)stoa__in_row(query, stoa_span_read(query, T), sizeof(T)))
#define stoa_row_write(query, T) ((T *)stoa__in_row(query, stoa_span_write(query, T), sizeof(T)))

// The functions behind the macros, for types that are chosen at run time. A NULL value to add means
// the defaults.
stoa_entity stoa_scope_spawn(stoa_scope *scope);
void stoa_scope_destroy(stoa_scope *scope, stoa_entity entity);
bool stoa_scope_alive(const stoa_scope *scope, stoa_entity entity);
void stoa_scope_add(stoa_scope *scope, stoa_entity entity, const stoa_type *type,
                    const void *value);
void stoa_scope_remove(stoa_scope *scope, stoa_entity entity, const stoa_type *type);
const void *stoa_scope_read(const stoa_scope *scope, stoa_entity entity, const stoa_type *type);
void *stoa_scope_write(stoa_scope *scope, stoa_entity entity, const stoa_type *type);
const void *stoa_scope_read_all(const stoa_scope *scope, const stoa_type *type, size_t *count);
void *stoa_scope_write_all(stoa_scope *scope, const stoa_type *type, size_t *count);
void stoa_scope_emit(stoa_scope *scope, const stoa_type *type, const void *value);
// types ends with NULL. In it, stoa_type_of(stoa_without) or stoa_type_of(stoa_optional) marks the
// type that follows.
extern const stoa_type stoa_without_reflection, stoa_optional_reflection;
stoa_query stoa_scope_query(const stoa_scope *scope, const stoa_type *const *types);
const void *stoa_query_read(const stoa_query *query, const stoa_type *type);
void *stoa_query_write(const stoa_query *query, const stoa_type *type);

STOA_END_DECLS

#include <stoa/internal/scope.h> // Last, as it falls back on the functions above.
