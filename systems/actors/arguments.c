// Reads dice and choices of actors.
#include "reading.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Reads a number that follows `mark`, if the mark is next. A mark of 0 is always there.
static bool read_dice_part(const char **text, int mark, uint32_t most, uint32_t *number) {
    if (mark && tolower((unsigned char)**text) != mark) return true;
    *text += mark != 0;
    if (!isdigit((unsigned char)**text)) return false;
    char *end;
    unsigned long value = strtoul(*text, &end, 10);
    *text = end + strspn(end, " ");
    *number = (uint32_t)value;
    return value <= most;
}

bool stoa__read_dice(const stoa_yaml_node *node, stoa_dice *out, stoa_error *err) {
    if (!node) return true;
    const char *text = node->text;
    *out = (stoa_dice){.sides = 1, .times = 1};
    if (read_dice_part(&text, 0, STOA_MAX_COUNT * STOA_MAX_COUNT, &out->count) &&
        read_dice_part(&text, 'd', STOA_MAX_COUNT, &out->sides) &&
        read_dice_part(&text, '*', STOA_MAX_COUNT, &out->times) && !*text && out->sides &&
        (out->sides == 1 || out->count <= STOA_MAX_COUNT))
        return true;
    return stoa_yaml_fail(node, err, "expected a number, or dice such as 2d6 or 1d8*3, up to %d",
                          STOA_MAX_COUNT);
}

int32_t stoa_dice_roll(stoa_dice rolled, stoa_random *random) {
    uint32_t sum = rolled.count;
    for (uint32_t i = 0; rolled.sides > 1 && i < rolled.count; i++)
        sum += stoa_random_below(random, rolled.sides);
    return (int32_t)(sum * rolled.times);
}

static bool read_dice(void *context, const stoa_yaml_node *node, stoa_action_user user, void *value,
                      stoa_error *err) {
    (void)context, (void)user;
    return stoa__read_dice(node, value, err);
}

static bool read_choice(void *context, const stoa_yaml_node *node, stoa_action_user user,
                        void *value, stoa_error *err) {
    (void)user;
    stoa_actor_library *library = context;
    bool is_one = node->kind != STOA_YAML_MAP || !node->count;
    uint32_t count = is_one ? 1 : node->count, total = 0;
    stoa_weighted_actor *options = stoa_arena_take(&library->arena, count, sizeof *options);
    if (!options) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < count; i++) {
        const stoa_yaml_node *item = is_one ? node : &node->items[i];
        stoa_actor *kind;
        int64_t weight = 1;
        if (!stoa__resolve_actor(library, item, is_one ? item->text : item->key, &kind, err) ||
            (!is_one && !stoa_yaml_integer(item, 1, STOA_MAX_COUNT, &weight, err)) ||
            !stoa_actor_prepare(library, kind, err))
            return false;
        options[i] = (stoa_weighted_actor){stoa_actor_index(library, kind), (uint32_t)weight};
        total += (uint32_t)weight;
    }
    *(stoa_actor_choice *)value =
        (stoa_actor_choice){.options = {.items = options, .count = count}, .total_weight = total};
    return true;
}

const stoa_actor *stoa_actor_choose(const stoa_actor_library *library,
                                    const stoa_actor_choice *choice, stoa_random *random) {
    const stoa_weighted_actor *options = choice->options.items;
    uint32_t count = choice->options.count;
    uint32_t roll = count > 1 ? stoa_random_below(random, choice->total_weight) : 0;
    for (uint32_t i = 0; i < count; roll -= options[i++].weight)
        if (roll < options[i].weight) return &library->actors[options[i].kind];
    return NULL;
}

bool stoa__add_argument_readers(stoa_action_registry *registry, stoa_actor_library *library,
                                stoa_error *err) {
    stoa_argument_reader dice = {.type = stoa_type_of(stoa_dice), .read = read_dice};
    stoa_argument_reader choice = {
        .type = stoa_type_of(stoa_actor_choice), .read = read_choice, .context = library};
    return stoa_actions_add_reader(registry, &dice, err) &&
           stoa_actions_add_reader(registry, &choice, err);
}
