// The $names of rooms and themes, and sums of them.
#include "floor/workshop.h"

#include <stoa/text.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#define LARGEST_SUM 1e6

static const binding *extend(workshop *shop, binding fresh) {
    const binding *kept = stoa_arena_copy(&shop->arena, &fresh, 1, sizeof fresh);
    if (!kept) workshop_fail_memory(shop);
    return kept ? kept : fresh.outer;
}

const binding *bind_number(workshop *shop, const binding *scope, const char *name, double number) {
    return extend(shop, (binding){name, .number = number, .outer = scope});
}

const binding *bind_node(workshop *shop, const binding *scope, const char *name,
                         const stoa_yaml_node *node) {
    return extend(shop, (binding){name, node, .home = scope, .outer = scope});
}

static bool is_map(workshop *shop, const stoa_yaml_node *node) {
    return node && (node->kind == STOA_YAML_MAP ||
                    workshop_fail(shop, node, "expected names with their values"));
}

const binding *bind_each(workshop *shop, const binding *scope, const stoa_yaml_node *map) {
    const binding *home = scope;
    for (uint32_t i = 0; is_map(shop, map) && i < map->count; i++)
        scope = extend(shop,
                       (binding){map->items[i].key, &map->items[i], .home = home, .outer = scope});
    return scope;
}

const binding *bind_choices(workshop *shop, const binding *scope, const stoa_yaml_node *owner) {
    const stoa_yaml_node *map = stoa_yaml_find(owner, "vary");
    for (uint32_t i = 0; is_map(shop, map) && i < map->count; i++) {
        const stoa_yaml_node *entry = &map->items[i], *value = entry;
        if (entry->kind == STOA_YAML_LIST && entry->count)
            value = &entry->items[workshop_draw(shop, (int32_t)entry->count)];
        scope = bind_node(shop, scope, entry->key, value);
    }
    return scope;
}

static size_t name_length(const char *text) {
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
}

static const binding *look_up(workshop *shop, const binding *scope, const stoa_yaml_node *place,
                              const char *text) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)name_length(text), text);
    while (scope && !stoa_same_name(scope->name, name)) scope = scope->outer;
    if (!scope) workshop_fail(shop, place, "nothing is called $%s here", name);
    return scope;
}

const stoa_yaml_node *scope_follow(workshop *shop, const binding **scope,
                                   const stoa_yaml_node *node) {
    while (node->text[0] == '$' && !node->text[1 + name_length(node->text + 1)]) {
        const binding *found = look_up(shop, *scope, node, node->text + 1);
        if (!found || !found->node) break;
        node = found->node;
        *scope = found->home;
    }
    return node;
}

typedef struct reckoner {
    workshop *shop;
    const binding *scope;
    const stoa_yaml_node *node;
    const char *next;
} reckoner;

static double reckon_node(workshop *shop, const binding *scope, const stoa_yaml_node *node,
                          int depth);
static double read_sum(reckoner *in, int depth);

static bool take(reckoner *in, char sign) {
    in->next += strspn(in->next, " ");
    if (*in->next != sign) return false;
    in->next++;
    return true;
}

static double malformed(const reckoner *in) {
    workshop_fail(in->shop, in->node, "expected a number, or a sum such as $width / 2 - 16");
    return 0;
}

static double read_factor(reckoner *in, int depth) {
    if (!workshop_step(in->shop, in->node, depth)) return 0;
    if (take(in, '-')) return -read_factor(in, depth + 1);
    if (take(in, '(')) {
        double value = read_sum(in, depth + 1);
        return take(in, ')') ? value : malformed(in);
    }
    if (take(in, '$')) {
        const binding *found = look_up(in->shop, in->scope, in->node, in->next);
        in->next += name_length(in->next);
        if (!found) return 0;
        return found->node ? reckon_node(in->shop, found->home, found->node, depth + 1)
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

static double read_product(reckoner *in, int depth) {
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

static double read_sum(reckoner *in, int depth) {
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

static double reckon_node(workshop *shop, const binding *scope, const stoa_yaml_node *node,
                          int depth) {
    reckoner in = {shop, scope, node, node->text};
    double value = read_sum(&in, depth);
    if (*in.next) return malformed(&in);
    if (fabs(value) <= LARGEST_SUM) return value;
    workshop_fail(shop, node, "this comes to over a million, or divides by 0");
    return 0;
}

double scope_reckon(workshop *shop, const binding *scope, const stoa_yaml_node *node) {
    return reckon_node(shop, scope, node, 0);
}
