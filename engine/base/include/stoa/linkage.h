// What lets the headers serve both C and C++.
#pragma once

#ifdef __cplusplus
#include <initializer_list>

// clang-format off
#define STOA_BEGIN_DECLS extern "C" {
#define STOA_END_DECLS }
// clang-format on

// Pointers to a value and an array that have no name. They last until the end of the statement.
#define STOA__VALUE(T, ...) (&static_cast<const T &>(T{__VA_ARGS__}))
#define STOA__VALUES(T, ...) (std::initializer_list<T>{__VA_ARGS__}.begin())
// The number of those, which are not evaluated.
extern "C++" {
template <typename T> using stoa__array_of = T[];
}
#define STOA__COUNT(T, ...) (sizeof(stoa__array_of<T>{__VA_ARGS__}) / sizeof(T))
#else
#define STOA_BEGIN_DECLS
#define STOA_END_DECLS

#define STOA__VALUE(T, ...) (&(const T){__VA_ARGS__})
#define STOA__VALUES(T, ...) ((T const[]){__VA_ARGS__})
#define STOA__COUNT(T, ...) (sizeof((T const[]){__VA_ARGS__}) / sizeof(T))
#endif
