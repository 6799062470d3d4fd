// What every stage of making one floor shares. The first failure sticks, and later work does
// nothing that matters, so a stage checks `failed` only where it must.
#pragma once

#include "floor/library.h"

#include <stoa/random.h>

// The value of a $name. A scope is its newest binding.
typedef struct binding {
    const char *name;
    const stoa_yaml_node *node; // NULL for a number.
    double number;
    const struct binding *home; // The scope of any $names in the node.
    const struct binding *outer;
} binding;

// The level's text, as it grows.
typedef struct level_text {
    char *text;
    size_t size, capacity;
    const stoa_yaml_node **sources; // For each line, the item that it was copied from, or NULL.
    size_t line_count, line_capacity;
} level_text;

typedef struct generator {
    const floor_library *library;
    const floor_recipe *recipe;
    uint64_t seed; // Of the run.
    int32_t depth;
    stoa_random random;
    stoa_arena arena;
    level_text level;
    uint32_t steps; // Of copying and evaluating, against a limit.
    bool failed;
    stoa_error *err;
} generator;

// Each returns false.
__attribute__((format(printf, 3, 4))) bool
generator_fail(generator *gen, const stoa_yaml_node *place, const char *format, ...);
bool generator_fail_memory(generator *gen);

// Counts a step, `depth` within others. Fails where names or parts refer to themselves.
bool generator_step(generator *gen, const stoa_yaml_node *place, int depth);

// From 0 to count - 1.
int32_t generator_random(generator *gen, int32_t count);
bool generator_chance(generator *gen, int32_t percent);

// Scopes (scope.c). Each returns the scope with more names in it.
const binding *bind_number(generator *gen, const binding *scope, const char *name, double number);
const binding *bind_node(generator *gen, const binding *scope, const char *name,
                         const stoa_yaml_node *node);
const binding *bind_each(generator *gen, const binding *scope, const stoa_yaml_node *map);
// For the owner's `vary`: of each list, one item at random. Later names may use earlier ones.
const binding *bind_choices(generator *gen, const binding *scope, const stoa_yaml_node *owner);

// Follows a node that is just a $name to what it stands for, and *scope with it. A name of a
// number stays as it is.
const stoa_yaml_node *scope_follow(generator *gen, const binding **scope,
                                   const stoa_yaml_node *node);

// Works out a sum of numbers and $names, with + - * /, brackets and whole(), which drops a
// fraction.
double scope_evaluate(generator *gen, const binding *scope, const stoa_yaml_node *node);
