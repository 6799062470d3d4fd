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
typedef struct manuscript {
    char *text;
    size_t size, capacity;
    const stoa_yaml_node **sources; // For each line, the item that it was copied from, or NULL.
    size_t line_count, line_capacity;
} manuscript;

typedef struct workshop {
    const floor_library *library;
    const floor_recipe *recipe;
    uint64_t seed; // Of the run.
    int32_t depth;
    stoa_random random;
    stoa_arena arena;
    manuscript level;
    uint32_t steps; // Of copying and reckoning, against a limit.
    bool failed;
    stoa_error *err;
} workshop;

// Each returns false.
__attribute__((format(printf, 3, 4))) bool
workshop_fail(workshop *shop, const stoa_yaml_node *place, const char *format, ...);
bool workshop_fail_memory(workshop *shop);

// Counts a step, `depth` within others. Fails where names or parts refer to themselves.
bool workshop_step(workshop *shop, const stoa_yaml_node *place, int depth);

// From 0 to count - 1.
int32_t workshop_draw(workshop *shop, int32_t count);
bool workshop_chance(workshop *shop, int32_t percent);

// Scopes (scope.c). Each returns the scope with more names in it.
const binding *bind_number(workshop *shop, const binding *scope, const char *name, double number);
const binding *bind_node(workshop *shop, const binding *scope, const char *name,
                         const stoa_yaml_node *node);
const binding *bind_each(workshop *shop, const binding *scope, const stoa_yaml_node *map);
// For the owner's `vary`: of each list, one item at random. Later names may use earlier ones.
const binding *bind_choices(workshop *shop, const binding *scope, const stoa_yaml_node *owner);

// Follows a node that is just a $name to what it stands for, and *scope with it. A name of a
// number stays as it is.
const stoa_yaml_node *scope_follow(workshop *shop, const binding **scope,
                                   const stoa_yaml_node *node);

// Works out a sum of numbers and $names, with + - * /, brackets and whole(), which drops a
// fraction.
double scope_reckon(workshop *shop, const binding *scope, const stoa_yaml_node *node);
