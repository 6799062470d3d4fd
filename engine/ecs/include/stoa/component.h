// Declaring plain structs to the engine. One list of fields drives saving, state hashing,
// replication and loading from YAML. Put the declaration in the struct's header:
//
//     typedef struct burning {
//         stoa_entity source;
//         int32_t damage;
//     } burning;
//     STOA_COMPONENT(burning, .defaults = &(const burning){.damage = 1},
//                    STOA_FIELDS(STOA_FIELD(burning, source),
//                                STOA_FIELD(burning, damage, .formerly = "harm")));
#pragma once

#include <stoa/vector.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Opaque; {0} is no entity. The id of a destroyed entity stays dead.
typedef struct stoa_entity {
    uint64_t bits;
} stoa_entity;

static inline bool stoa_same_entity(stoa_entity a, stoa_entity b) {
    return a.bits == b.bits;
}

// What a field's elements are. Saves store these numbers.
typedef enum stoa_field_kind {
    STOA_FIELD_BOOL,
    STOA_FIELD_INT8,
    STOA_FIELD_INT16,
    STOA_FIELD_INT32,
    STOA_FIELD_INT64,
    STOA_FIELD_UINT8,
    STOA_FIELD_UINT16,
    STOA_FIELD_UINT32,
    STOA_FIELD_UINT64,
    STOA_FIELD_FLOAT, // A stoa_vec2, stoa_vec3 or stoa_rgb is two or three of these.
    STOA_FIELD_DOUBLE,
    STOA_FIELD_ENTITY,
    STOA_FIELD_STRING, // An array of char. What follows its zero byte is not state.
} stoa_field_kind;

typedef struct stoa_field {
    const char *name;
    stoa_field_kind kind;
    uint32_t offset, size; // Bytes; the size covers all elements.

    // Options for STOA_FIELD:
    const char *formerly; // Names that old saves may use, separated by spaces.
    // Makes an integer a reference to an asset of this kind (see stoa_asset_kind). It is saved,
    // hashed and written in YAML as the asset's name, so its number may differ from run to run.
    const char *asset;
    // In the input type: goes back to zero once a tick has taken it, like a key press.
    bool latched;
    // Replication rounds a float or a double to a multiple of this power of two. 0 sends it whole.
    float step;
    // Of one stoa_entity in a component: whoever has the component is destroyed with that entity.
    bool parent;
} stoa_field;

typedef enum stoa_type_role {
    STOA_ROLE_COMPONENT, // At most one value for each entity.
    STOA_ROLE_SINGLETON, // One value in the world.
    STOA_ROLE_EVENT,     // A queue of values.
    STOA_ROLE_INPUT,     // One value for each player slot, replaced every tick.
} stoa_type_role;

typedef struct stoa_type {
    const char *c_name;
    stoa_type_role role;
    uint32_t size, alignment;

    // Options for STOA_COMPONENT and its kin:
    bool snapshot;            // Presentation systems may read it.
    bool replicate;           // A server sends it to its clients. This implies `snapshot`.
    bool owner_only;          // With `replicate`: a client gets only its own player's.
    const stoa_field *fields; // Use STOA_FIELDS. Every member must be listed.
    const char *name;         // In saves and YAML. NULL means the C name, less any "stoa_".
    const char *formerly;     // Names that old saves may use, separated by spaces.
    const void *defaults;     // For fields that a save or a YAML mapping lacks. NULL means zeros.
    // Its values stay in the order added, though removing one moves the last into its place. This
    // is for code that indexes stoa_read_all. Queries of it then look each entity up.
    bool keeps_order;
} stoa_type;

const char *stoa_type_name(const stoa_type *type);

#define STOA_COMPONENT(T, ...) STOA__DECLARE(T, STOA_ROLE_COMPONENT, __VA_ARGS__)
#define STOA_SINGLETON(T, ...) STOA__DECLARE(T, STOA_ROLE_SINGLETON, __VA_ARGS__)
#define STOA_EVENT(T, ...) STOA__DECLARE(T, STOA_ROLE_EVENT, __VA_ARGS__)
#define STOA_INPUT(T, ...) STOA__DECLARE(T, STOA_ROLE_INPUT, __VA_ARGS__)

// Defines the struct as well, for a component that only marks an entity: STOA_TAG(frozen);
#define STOA_TAG(...) STOA__TAG(__VA_ARGS__, .fields = NULL)

#define STOA_FIELDS(...) .fields = ((const stoa_field[]){__VA_ARGS__, {0}})

// STOA_FIELD(T, member, options...). The member is a bool, a sized integer, an enum, a float, a
// double, a stoa_entity, a stoa_vec2, stoa_vec3 or stoa_rgb, or an array of one of these or of
// char. List a nested struct member by member: STOA_FIELD(T, floor.height).
#define STOA_FIELD(...) STOA__FIELD(__VA_ARGS__, )

#define stoa_type_of(T) (&T##_reflection)

// Up to 16 struct names, as a list of stoa_type pointers. For more, write it twice.
#define STOA_TYPES(...)                                                                            \
    STOA__PICK(__VA_ARGS__, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)(__VA_ARGS__)

// The rest of this file is machinery.

// Weak, so that every file that includes the header shares one address, the type's identity.
#define STOA__DECLARE(T, its_role, ...)                                                            \
    __attribute__((weak)) const stoa_type T##_reflection = {                                       \
        .c_name = #T, .role = its_role, .size = sizeof(T), .alignment = _Alignof(T), __VA_ARGS__}

#define STOA__TAG(T, ...)                                                                          \
    typedef struct T {                                                                             \
        char unused;                                                                               \
    } T;                                                                                           \
    STOA_COMPONENT(T, __VA_ARGS__)

// clang-format off
#define STOA__FIELD(T, member, ...)                                                                \
    {.name = #member, .kind = STOA__KIND(&((T *)0)->member), .offset = offsetof(T, member),        \
     .size = sizeof(((T *)0)->member), __VA_ARGS__}

#define STOA__ONE_OR_MANY(T, kind) T *: STOA_FIELD_##kind, T (*)[]: STOA_FIELD_##kind
#define STOA__KIND(address) _Generic(address, char (*)[]: STOA_FIELD_STRING,                       \
    STOA__ONE_OR_MANY(bool, BOOL),       STOA__ONE_OR_MANY(stoa_entity, ENTITY),                   \
    STOA__ONE_OR_MANY(int8_t, INT8),     STOA__ONE_OR_MANY(uint8_t, UINT8),                        \
    STOA__ONE_OR_MANY(int16_t, INT16),   STOA__ONE_OR_MANY(uint16_t, UINT16),                      \
    STOA__ONE_OR_MANY(int32_t, INT32),   STOA__ONE_OR_MANY(uint32_t, UINT32),                      \
    STOA__ONE_OR_MANY(int64_t, INT64),   STOA__ONE_OR_MANY(uint64_t, UINT64),                      \
    STOA__ONE_OR_MANY(float, FLOAT),     STOA__ONE_OR_MANY(double, DOUBLE),                        \
    STOA__ONE_OR_MANY(stoa_vec2, FLOAT), STOA__ONE_OR_MANY(stoa_vec3, FLOAT),                      \
    STOA__ONE_OR_MANY(stoa_rgb, FLOAT))
// clang-format on

#define STOA__PICK(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, count, ...) STOA__TYPES_##count
#define STOA__TYPES_1(T) stoa_type_of(T)
#define STOA__TYPES_2(T, ...) stoa_type_of(T), STOA__TYPES_1(__VA_ARGS__)
#define STOA__TYPES_3(T, ...) stoa_type_of(T), STOA__TYPES_2(__VA_ARGS__)
#define STOA__TYPES_4(T, ...) stoa_type_of(T), STOA__TYPES_3(__VA_ARGS__)
#define STOA__TYPES_5(T, ...) stoa_type_of(T), STOA__TYPES_4(__VA_ARGS__)
#define STOA__TYPES_6(T, ...) stoa_type_of(T), STOA__TYPES_5(__VA_ARGS__)
#define STOA__TYPES_7(T, ...) stoa_type_of(T), STOA__TYPES_6(__VA_ARGS__)
#define STOA__TYPES_8(T, ...) stoa_type_of(T), STOA__TYPES_7(__VA_ARGS__)
#define STOA__TYPES_9(T, ...) stoa_type_of(T), STOA__TYPES_8(__VA_ARGS__)
#define STOA__TYPES_10(T, ...) stoa_type_of(T), STOA__TYPES_9(__VA_ARGS__)
#define STOA__TYPES_11(T, ...) stoa_type_of(T), STOA__TYPES_10(__VA_ARGS__)
#define STOA__TYPES_12(T, ...) stoa_type_of(T), STOA__TYPES_11(__VA_ARGS__)
#define STOA__TYPES_13(T, ...) stoa_type_of(T), STOA__TYPES_12(__VA_ARGS__)
#define STOA__TYPES_14(T, ...) stoa_type_of(T), STOA__TYPES_13(__VA_ARGS__)
#define STOA__TYPES_15(T, ...) stoa_type_of(T), STOA__TYPES_14(__VA_ARGS__)
#define STOA__TYPES_16(T, ...) stoa_type_of(T), STOA__TYPES_15(__VA_ARGS__)
