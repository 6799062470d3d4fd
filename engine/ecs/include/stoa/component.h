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
//
// In C++ a declaration only refers to the type, so a C file must include that header too.
#pragma once

#include <stoa/error.h>
#include <stoa/linkage.h>
#include <stoa/vector.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

STOA_BEGIN_DECLS

// Opaque; {0} is no entity. The id of a destroyed entity stays dead.
typedef struct stoa_entity {
    uint64_t bits;
} stoa_entity;

static inline bool stoa_same_entity(stoa_entity a, stoa_entity b) {
    return a.bits == b.bits;
}

// A member that holds any number of T, in memory that the world owns. {0} is empty. Read `items`
// and `count`, and change it with stoa/list.h. A copy of a list never sees changes to the original.
#define STOA_LIST(T)                                                                               \
    struct {                                                                                       \
        union {                                                                                    \
            const T *items;                                                                        \
            __typeof__(T) *stoa__items;                                                            \
        };                                                                                         \
        uint32_t count;                                                                            \
        uint32_t stoa__owner;                                                                      \
        struct stoa__block *stoa__block;                                                           \
    }

// Text of any length, kept as a list is. {0} is "". See stoa/list.h.
typedef struct stoa_string {
    STOA_LIST(char) internal; // With the zero byte, unless it is empty.
} stoa_string;

// Initialisers for `.defaults`, stoa_add and stoa_emit: `.route = STOA_ITEMS(stoa_vec2, {0, 8})`.
// STOA_ITEMS points at a compound literal, which in a function ends with its block. Those two calls
// copy the items, but a plain assignment to a component does not.
// clang-format off
#define STOA_ITEMS(T, ...)                                                                         \
    {.items = STOA__VALUES(T, __VA_ARGS__), .count = STOA__COUNT(T, __VA_ARGS__)}
#define STOA_STRING(literal) {.internal = {.items = "" literal, .count = sizeof(literal)}}
// clang-format on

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
    STOA_FIELD_STRING,         // An array of char. What follows its zero byte is not state.
    STOA_FIELD_GROWING_STRING, // A stoa_string.
    STOA_FIELD_STRUCT,
} stoa_field_kind;

// What a field's floats make up. Saves store these numbers.
typedef enum stoa_vector_kind {
    STOA_VECTOR_NONE,
    STOA_VECTOR_XY,
    STOA_VECTOR_XYZ,
    STOA_VECTOR_RGB,
} stoa_vector_kind;

// One value of an enum; see STOA_ENUM.
typedef struct stoa_enum_name {
    const char *name;
    int64_t value;
    const char *formerly; // Names that old saves may use, separated by spaces.
} stoa_enum_name;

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
    // Scripts cannot set it, because code trusts it: the number of a sector, for example.
    bool read_only;

    // The shape, which the macros fill:
    bool list;                       // It is a STOA_LIST of its kind.
    uint8_t vector;                  // A stoa_vector_kind.
    uint32_t length;                 // Items of an array; 0 means that it is none.
    const struct stoa_type *members; // Of a struct.

    // More options. In an array or a list, these and those above apply to each item.
    // Makes an integer an enum, which is saved, shown and written by name; see STOA_ENUM.
    const stoa_enum_name *names;
    // YAML and the console refuse a number outside it. Both 0 means any.
    struct {
        double low, high;
    } range;
    const char *unit; // For people to read, such as "ticks".
} stoa_field;

typedef enum stoa_type_role {
    STOA_ROLE_COMPONENT, // At most one value for each entity.
    STOA_ROLE_SINGLETON, // One value in the world.
    STOA_ROLE_EVENT,     // A queue of values.
    STOA_ROLE_INPUT,     // One value for each player slot, replaced every tick.
    STOA_ROLE_STRUCT,    // Only a part of other types.
} stoa_type_role;

typedef struct stoa_migration stoa_migration; // See stoa/save.h.

// A ready-made value of a type.
typedef struct stoa_preset {
    const char *name;
    const void *value;
} stoa_preset;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): it grows only at its end.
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
    // Raise it for a change that matching fields by name cannot follow. A save of a later version
    // is refused. For each value of an earlier one, `migrate` runs after that matching; to refuse
    // the save, it fills err and returns false.
    uint32_t version;
    bool (*migrate)(const stoa_migration *from, void *value, stoa_error *err);
    // No outcome depends on it. It is saved as any other, but hashes leave it out, and having it
    // changes the order of no other component. Its own values keep theirs.
    bool cosmetic;
    // Ends with {0}. YAML picks one in place of the whole value, or with the key `kind` as the
    // value that the other keys change.
    const stoa_preset *presets;
} stoa_type;

const char *stoa_type_name(const stoa_type *type);

#define STOA_COMPONENT(T, ...) STOA__DECLARE(T, STOA_ROLE_COMPONENT, __VA_ARGS__)
#define STOA_SINGLETON(T, ...) STOA__DECLARE(T, STOA_ROLE_SINGLETON, __VA_ARGS__)
#define STOA_EVENT(T, ...) STOA__DECLARE(T, STOA_ROLE_EVENT, __VA_ARGS__)
#define STOA_INPUT(T, ...) STOA__DECLARE(T, STOA_ROLE_INPUT, __VA_ARGS__)
// For a struct that is only nested in others. Its options are `.defaults`, `.version` and
// `.migrate`.
#define STOA_STRUCT(T, ...) STOA__DECLARE(T, STOA_ROLE_STRUCT, __VA_ARGS__)

// Defines the struct as well, for a component that only marks an entity: STOA_TAG(frozen);
#define STOA_TAG(...) STOA__TAG(__VA_ARGS__, .fields = NULL)

#define STOA_FIELDS(...) .fields = ((const stoa_field[]){__VA_ARGS__, {0}})

// STOA_FIELD(T, member, options...). The member is a bool, a sized integer, an enum, a float, a
// double, a stoa_entity, a stoa_vec2, stoa_vec3 or stoa_rgb, a string (a stoa_string or an array of
// char), or an array of one of these. It may also be a part of a member, such as floor.height.
#define STOA_FIELD(...) STOA__FIELD(__VA_ARGS__, )
// STOA_STRUCT_FIELD(T, member, S, options...), for a declared struct S or an array of them.
#define STOA_STRUCT_FIELD(...) STOA__STRUCT_FIELD(__VA_ARGS__, )
// The same two for a member that is a STOA_LIST.
#define STOA_LIST_FIELD(...) STOA__LIST_FIELD(__VA_ARGS__, )
#define STOA_STRUCT_LIST_FIELD(...) STOA__STRUCT_LIST_FIELD(__VA_ARGS__, )

// Names an enum's values, for a field with the option `.names = stoa_names_of(mood)`:
//
//     STOA_ENUM(mood, STOA_NAME(CALM, "calm"), STOA_NAME(ANGRY, "angry", .formerly = "cross"));
#define STOA_ENUM(E, ...) STOA__ENUM(E, __VA_ARGS__)
#define STOA_NAME(...) STOA__NAME(__VA_ARGS__, )
#define stoa_names_of(E) E##_enum_names

#define stoa_type_of(T) (&T##_reflection)

// Up to 16 struct names, as a list of stoa_type pointers. For more, write it twice.
#define STOA_TYPES(...)                                                                            \
    STOA__PICK(__VA_ARGS__, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)(__VA_ARGS__)

STOA_END_DECLS

#include <stoa/internal/declare.h>
