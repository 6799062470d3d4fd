// The $names of rooms and themes, and sums of them.
#include "floor/generator.h"

#include <stoa/text.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#define LARGEST_SUM 1e6

static const binding *extend(generator *gen, binding fresh) {
    const binding *kept = stoa_arena_copy(&gen->arena, &fresh, 1, sizeof fresh);
    if (!kept) generator_fail_memory(gen);
    return kept ? kept : fresh.outer;
}

const binding *bind_number(generator *gen, const binding *scope, const char *name, double number) {
    return extend(gen, (binding){name, .number = number, .outer = scope});
}

const binding *bind_node(generator *gen, const binding *scope, const char *name,
                         const stoa_yaml_node *node) {
    return extend(gen, (binding){name, node, .home = scope, .outer = scope});
}

static bool is_map(generator *gen, const stoa_yaml_node *node) {
    return node && (node->kind == STOA_YAML_MAP ||
                    generator_fail(gen, node, "expected names with their values"));
}

const binding *bind_each(generator *gen, const binding *scope, const stoa_yaml_node *map) {
    const binding *home = scope;
    for (uint32_t i = 0; is_map(gen, map) && i < map->count; i++)
        scope =
            extend(gen, (binding){map->items[i].key, &map->items[i], .home = home, .outer = scope});
    return scope;
}

const binding *bind_choices(generator *gen, const binding *scope, const stoa_yaml_node *owner) {
    const stoa_yaml_node *map = stoa_yaml_find(owner, "vary");
    for (uint32_t i = 0; is_map(gen, map) && i < map->count; i++) {
        const stoa_yaml_node *entry = &map->items[i], *value = entry;
        if (entry->kind == STOA_YAML_LIST && entry->count)
            value = &entry->items[generator_random(gen, (int32_t)entry->count)];
        scope = bind_node(gen, scope, entry->key, value);
    }
    return scope;
}

static size_t name_length(const char *text) {
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
}

static const binding *look_up(generator *gen, const binding *scope, const stoa_yaml_node *place,
                              const char *text) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)name_length(text), text);
    while (scope && !stoa_same_name(scope->name, name)) scope = scope->outer;
    if (!scope) generator_fail(gen, place, "nothing is called $%s here", name);
    return scope;
}

const stoa_yaml_node *scope_follow(generator *gen, const binding **scope,
                                   const stoa_yaml_node *node) {
    while (node->text[0] == '$' && !node->text[1 + name_length(node->text + 1)]) {
        const binding *found = look_up(gen, *scope, node, node->text + 1);
        if (!found || !found->node) break;
        node = found->node;
        *scope = found->home;
    }
    return node;
}

typedef struct evaluator {
    generator *gen;
    const binding *scope;
    const stoa_yaml_node *node;
    const char *next;
} evaluator;

static double evaluate_node(generator *gen, const binding *scope, const stoa_yaml_node *node,
                            int depth);
static double read_sum(evaluator *in, int depth);

static bool take(evaluator *in, char sign) {
    in->next += strspn(in->next, " ");
    if (*in->next != sign) return false;
    in->next++;
    return true;
}

static double malformed(const evaluator *in) {
    generator_fail(in->gen, in->node, "expected a number, or a sum such as $width / 2 - 16");
    return 0;
}

static double read_factor(evaluator *in, int depth) {
    if (!generator_step(in->gen, in->node, depth)) return 0;
    if (take(in, '-')) return -read_factor(in, depth + 1);
    if (take(in, '(')) {
        double value = read_sum(in, depth + 1);
        return take(in, ')') ? value : malformed(in);
    }
    if (take(in, '$')) {
        const binding *found = look_up(in->gen, in->scope, in->node, in->next);
        in->next += name_length(in->next);
        if (!found) return 0;
        return found->node ? evaluate_node(in->gen, found->home, found->node, depth + 1)
                           : found->number;
    }
    if (!strncmp(in->next, "whole(", strlen("whole("))) {
        in->next += strlen("whole");
        return trunc(read_factor(in, depth + 1));
    }
    const char *start = in->next;
    double value = stoa_read_number(start, &in->next);
    return in->next == start ? malformed(in) : value;
}

static double read_product(evaluator *in, int depth) {
    double value = read_factor(in, depth);
    for (;;) {
        if (take(in, '*'))
            value *= read_factor(in, depth);
        else if (take(in, '/'))
            value /= read_factor(in, depth);
        else
            return value;
    }
}

static double read_sum(evaluator *in, int depth) {
    double value = read_product(in, depth);
    for (;;) {
        if (take(in, '+'))
            value += read_product(in, depth);
        else if (take(in, '-'))
            value -= read_product(in, depth);
        else
            return value;
    }
}

static double evaluate_node(generator *gen, const binding *scope, const stoa_yaml_node *node,
                            int depth) {
    evaluator in = {gen, scope, node, node->text};
    double value = read_sum(&in, depth);
    if (*in.next) return malformed(&in);
    if (fabs(value) <= LARGEST_SUM) return value;
    generator_fail(gen, node, "this comes to over a million, or divides by 0");
    return 0;
}

double scope_evaluate(generator *gen, const binding *scope, const stoa_yaml_node *node) {
    return evaluate_node(gen, scope, node, 0);
}
