// How the macros of stoa/component.h work. Nothing in this folder is API.
#pragma once

#include <stoa/component.h>

// Each file that sees a declaration has a description of its own. The weak alias makes the linker
// pick one of them, whose address is the type's identity. It would do so for two types that merely
// share a name, so each file also leaves one of these in a section, for registration to compare.
typedef struct stoa__declaration {
    const stoa_type *picked, *own;
    const char *file;
} stoa__declaration;

#ifdef __cplusplus // It cannot read the options, which come in any order.
#define STOA__DECLARE(T, ...) extern "C" const stoa_type T##_reflection
#define STOA__ENUM(E, ...) static_assert(true, "")
#else
#define STOA__DECLARE(T, its_role, ...)                                                            \
    extern const stoa_type T##_reflection __attribute__((weak, alias(#T "_as_declared")));         \
    static const stoa_type T##_as_declared = {                                                     \
        .c_name = #T, .role = its_role, .size = sizeof(T), .alignment = _Alignof(T), __VA_ARGS__}; \
    __attribute__((used, retain, section("stoa_declarations"),                                     \
                   aligned(sizeof(void *)))) static const stoa__declaration T##_declaration = {    \
        &T##_reflection, &T##_as_declared, __FILE__}
#define STOA__ENUM(E, ...)                                                                         \
    __attribute__((unused)) static const stoa_enum_name E##_enum_names[] = {__VA_ARGS__, {0}}
#endif

#define STOA__TAG(T, ...)                                                                          \
    typedef struct T {                                                                             \
        char unused;                                                                               \
    } T;                                                                                           \
    STOA_COMPONENT(T, __VA_ARGS__)

// clang-format off
#define STOA__MEMBER(T, member) (((T *)0)->member)
#define STOA__IS(x, T) __builtin_types_compatible_p(__typeof__(x), T)
// The comma turns an array into a pointer, and leaves anything else as it is.
#define STOA__IS_ARRAY(x) (!STOA__IS(x, __typeof__(((void)0, x))))
// The address of an array's first item, or of what is no array.
#define STOA__FIRST(x) __builtin_choose_expr(STOA__IS_ARRAY(x), ((void)0, x), &(x))
#define STOA__LENGTH(x)                                                                            \
    (STOA__IS_ARRAY(x) * sizeof(__typeof__(x)) / sizeof(__typeof__(*STOA__FIRST(x))))

// An assertion that is an expression, worth 0.
#define STOA__REQUIRE(condition, message)                                                          \
    (0 * sizeof(struct { _Static_assert(condition, message); char unused; }))

#define STOA__UNSUPPORTED 99
#define STOA__KIND(address, of_char, of_chars) _Generic(address,                                   \
    bool *: STOA_FIELD_BOOL,       stoa_entity *: STOA_FIELD_ENTITY,                               \
    int8_t *: STOA_FIELD_INT8,     uint8_t *: STOA_FIELD_UINT8,                                    \
    int16_t *: STOA_FIELD_INT16,   uint16_t *: STOA_FIELD_UINT16,                                  \
    int32_t *: STOA_FIELD_INT32,   uint32_t *: STOA_FIELD_UINT32,                                  \
    int64_t *: STOA_FIELD_INT64,   uint64_t *: STOA_FIELD_UINT64,                                  \
    float *: STOA_FIELD_FLOAT,     double *: STOA_FIELD_DOUBLE,                                    \
    stoa_vec2 *: STOA_FIELD_FLOAT, stoa_vec3 *: STOA_FIELD_FLOAT, stoa_rgb *: STOA_FIELD_FLOAT,    \
    stoa_string *: STOA_FIELD_GROWING_STRING,                                                      \
    char *: (of_char), char (*)[]: (of_chars), default: STOA__UNSUPPORTED)
#define STOA__MEMBER_KIND(x) STOA__KIND(STOA__FIRST(x),                                            \
    STOA__IS_ARRAY(x) ? STOA_FIELD_STRING : STOA__UNSUPPORTED, STOA_FIELD_STRING)
#define STOA__ITEM_KIND(list) STOA__KIND((list).stoa__items, STOA__UNSUPPORTED, STOA__UNSUPPORTED)
#define STOA__VECTOR(address) _Generic(address, stoa_vec2 *: STOA_VECTOR_XY,                       \
    stoa_vec3 *: STOA_VECTOR_XYZ, stoa_rgb *: STOA_VECTOR_RGB, default: STOA_VECTOR_NONE)

#define STOA__PLACE(T, member, is_sound, message)                                                  \
    .name = #member, .size = sizeof(__typeof__(STOA__MEMBER(T, member))),                          \
    .offset = offsetof(T, member) + STOA__REQUIRE(is_sound, #T "." #member " " message)

#define STOA__FIELD(T, member, ...)                                                                \
    {STOA__PLACE(T, member, STOA__MEMBER_KIND(STOA__MEMBER(T, member)) != STOA__UNSUPPORTED,       \
         "cannot be a STOA_FIELD. For a pointer use a stoa_entity, a STOA_LIST or a stoa_string. " \
         "List a struct with STOA_STRUCT_FIELD, and a STOA_LIST with STOA_LIST_FIELD"),            \
     .kind = STOA__MEMBER_KIND(STOA__MEMBER(T, member)),                                           \
     .vector = STOA__VECTOR(STOA__FIRST(STOA__MEMBER(T, member))),                                 \
     .length = STOA__IS(STOA__MEMBER(T, member), char[]) ? 0                                       \
                                                         : STOA__LENGTH(STOA__MEMBER(T, member)),  \
     __VA_ARGS__}

#define STOA__STRUCT_FIELD(T, member, S, ...)                                                      \
    {STOA__PLACE(T, member, STOA__IS(STOA__FIRST(STOA__MEMBER(T, member)), S *),                   \
                 "is neither a " #S " nor an array of them"),                                      \
     .kind = STOA_FIELD_STRUCT, .members = stoa_type_of(S),                                        \
     .length = STOA__LENGTH(STOA__MEMBER(T, member)), __VA_ARGS__}

#define STOA__LIST_FIELD(T, member, ...)                                                           \
    {STOA__PLACE(T, member, STOA__ITEM_KIND(STOA__MEMBER(T, member)) != STOA__UNSUPPORTED,         \
         "cannot be a STOA_LIST_FIELD, whose items are numbers, vectors, entities or "             \
         "stoa_strings. List a STOA_LIST of structs with STOA_STRUCT_LIST_FIELD"),                 \
     .kind = STOA__ITEM_KIND(STOA__MEMBER(T, member)), .list = true,                               \
     .vector = STOA__VECTOR(STOA__MEMBER(T, member).stoa__items), __VA_ARGS__}

#define STOA__STRUCT_LIST_FIELD(T, member, S, ...)                                                 \
    {STOA__PLACE(T, member, STOA__IS(STOA__MEMBER(T, member).stoa__items, S *),                    \
                 "is not a STOA_LIST(" #S ")"),                                                    \
     .kind = STOA_FIELD_STRUCT, .members = stoa_type_of(S), .list = true, __VA_ARGS__}

#define STOA__NAME(its_value, its_name, ...) {.name = its_name, .value = its_value, __VA_ARGS__}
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
