// The part of Criterion that threaded tests use. Its own runner crashes under ThreadSanitizer.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct stand_in_test {
    const char *full_name;
    void (*run)(void), (*init)(void), (*fini)(void);
    double timeout; // Ignored: ThreadSanitizer slows everything.
} stand_in_test;

void stand_in_add(stand_in_test test);
void stand_in_fail(const char *file, int line, const char *condition);
_Noreturn void stand_in_stop(void);
_Noreturn void stand_in_skip(void);

#define Test(suite, ...) STAND_IN_TEST(suite, __VA_ARGS__, )
#define STAND_IN_TEST(suite, name, ...)                                                            \
    static void suite##_##name##_run(void);                                                        \
    __attribute__((constructor)) static void suite##_##name##_add(void) {                          \
        stand_in_add((stand_in_test){#suite "/" #name, .run = suite##_##name##_run, __VA_ARGS__}); \
    }                                                                                              \
    static void suite##_##name##_run(void)

// The message is a format and its arguments, or nothing.
#define STAND_IN_CHECK(fatal, condition, ...)                                                      \
    do {                                                                                           \
        if ((condition)) break;                                                                    \
        stand_in_fail(__FILE__, __LINE__, #condition);                                             \
        fprintf(stderr, " " __VA_ARGS__);                                                          \
        fputc('\n', stderr);                                                                       \
        if (fatal) stand_in_stop();                                                                \
    } while (0)

#define cr_skip_test(...) (fprintf(stderr, " " __VA_ARGS__), stand_in_skip())

#define cr_assert(c, ...) STAND_IN_CHECK(true, c, __VA_ARGS__)
#define cr_assert_not(c, ...) STAND_IN_CHECK(true, !(c), __VA_ARGS__)
#define cr_assert_null(p, ...) STAND_IN_CHECK(true, !(p), __VA_ARGS__)
#define cr_assert_not_null(p, ...) STAND_IN_CHECK(true, (p) != NULL, __VA_ARGS__)
#define cr_assert_fail(...) STAND_IN_CHECK(true, false, __VA_ARGS__)
#define cr_assert_eq(a, b, ...) STAND_IN_CHECK(true, (a) == (b), __VA_ARGS__)
#define cr_assert_neq(a, b, ...) STAND_IN_CHECK(true, (a) != (b), __VA_ARGS__)
#define cr_assert_lt(a, b, ...) STAND_IN_CHECK(true, (a) < (b), __VA_ARGS__)
#define cr_assert_leq(a, b, ...) STAND_IN_CHECK(true, (a) <= (b), __VA_ARGS__)
#define cr_assert_gt(a, b, ...) STAND_IN_CHECK(true, (a) > (b), __VA_ARGS__)
#define cr_assert_geq(a, b, ...) STAND_IN_CHECK(true, (a) >= (b), __VA_ARGS__)
#define cr_assert_str_eq(a, b, ...) STAND_IN_CHECK(true, !strcmp(a, b), __VA_ARGS__)
#define cr_assert_str_neq(a, b, ...) STAND_IN_CHECK(true, strcmp(a, b) != 0, __VA_ARGS__)
#define cr_assert_arr_eq(a, b, size, ...) STAND_IN_CHECK(true, !memcmp(a, b, size), __VA_ARGS__)
#define cr_assert_float_eq(a, b, off, ...)                                                         \
    STAND_IN_CHECK(true, (a) - (b) <= (off) && (b) - (a) <= (off), __VA_ARGS__)

#define cr_expect(c, ...) STAND_IN_CHECK(false, c, __VA_ARGS__)
#define cr_expect_not(c, ...) STAND_IN_CHECK(false, !(c), __VA_ARGS__)
#define cr_expect_null(p, ...) STAND_IN_CHECK(false, !(p), __VA_ARGS__)
#define cr_expect_not_null(p, ...) STAND_IN_CHECK(false, (p) != NULL, __VA_ARGS__)
#define cr_expect_fail(...) STAND_IN_CHECK(false, false, __VA_ARGS__)
#define cr_expect_eq(a, b, ...) STAND_IN_CHECK(false, (a) == (b), __VA_ARGS__)
#define cr_expect_neq(a, b, ...) STAND_IN_CHECK(false, (a) != (b), __VA_ARGS__)
#define cr_expect_lt(a, b, ...) STAND_IN_CHECK(false, (a) < (b), __VA_ARGS__)
#define cr_expect_leq(a, b, ...) STAND_IN_CHECK(false, (a) <= (b), __VA_ARGS__)
#define cr_expect_gt(a, b, ...) STAND_IN_CHECK(false, (a) > (b), __VA_ARGS__)
#define cr_expect_geq(a, b, ...) STAND_IN_CHECK(false, (a) >= (b), __VA_ARGS__)
#define cr_expect_str_eq(a, b, ...) STAND_IN_CHECK(false, !strcmp(a, b), __VA_ARGS__)
#define cr_expect_str_neq(a, b, ...) STAND_IN_CHECK(false, strcmp(a, b) != 0, __VA_ARGS__)
#define cr_expect_arr_eq(a, b, size, ...) STAND_IN_CHECK(false, !memcmp(a, b, size), __VA_ARGS__)
#define cr_expect_float_eq(a, b, off, ...)                                                         \
    STAND_IN_CHECK(false, (a) - (b) <= (off) && (b) - (a) <= (off), __VA_ARGS__)
