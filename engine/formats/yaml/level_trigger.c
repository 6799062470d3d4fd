// The keys of a trigger in a YAML level, which may also name shapes, signals and the game's
// actions.
#include "reading.h"
#include "yaml/triggers.h"

#include <stoa/private/trigger.h>

#include <ctype.h>
#include <string.h>

enum {
    MOST_KEYS = 64,
    MOST_OTHER_KEYS = 64,
    LONGEST_SIGNAL = 63, // Bytes.
};

// What sets a trigger off. A step has none of these.
#define OCCASION_KEYS "when", "by", "repeats", "keys", "boss", "signal", "needs", "if"

const char *const stoa_trigger_own_keys[] = {OCCASION_KEYS, "delay", NULL};

static bool is_own_key(const char *name) {
    for (const char *const *key = stoa_trigger_own_keys; *key; key++)
        if (!strcmp(*key, name)) return true;
    return false;
}

// The arguments of an action of the game's are checked when it is bound.
static bool read_kind(const stoa_yaml_node *node, stoa_trigger *trigger, stoa_error *err) {
    if (stoa_yaml_find(node, "steps")) {
        trigger->action.kind = STOA_DO_SEQUENCE;
        return stoa_yaml_check_keys(
            node, (const char *const[]){"steps", OCCASION_KEYS, "delay", NULL}, err);
    }
    const stoa_yaml_node *action = stoa_yaml_find(node, "action");
    bool moves_walls = stoa__read_wall_kind(action, trigger);
    if (action && action->kind == STOA_YAML_SCALAR && !moves_walls &&
        !stoa__read_trigger_key(action, &stoa__trigger_keys[0], trigger, NULL)) {
        trigger->action.kind = STOA_DO_CALL;
        trigger->call = node;
        return true;
    }
    const char *names[MOST_KEYS] = {"steps", "signal", "needs", "if"};
    const char **next = names + 4;
    for (const trigger_key *key = stoa__trigger_keys; key->name; key++) *next++ = key->name;
    if (moves_walls) memcpy(next, (const char *[]){"to", "angle", "path"}, 3 * sizeof *next);
    return stoa_yaml_check_keys(node, names, err) && stoa_yaml_require(node, "action", err);
}

static bool is_name(const stoa_yaml_node *node) {
    return node->kind == STOA_YAML_SCALAR && *node->text && !isdigit((unsigned char)*node->text) &&
           *node->text != '-' && *node->text != '+';
}

// In an action, 0 stands for the usual wait.
static void allow_no_wait(const stoa_yaml_node *node, stoa_trigger_action *action) {
    const float no_wait = 0.001f; // Less than a tick at any rate.
    if (stoa_yaml_find(node, "wait") && action->wait == 0 &&
        stoa_trigger_action_in_full(*action).wait > 0)
        action->wait = no_wait;
}

static bool read_keys(pending_trigger *pending, stoa_error *err) {
    stoa_trigger *trigger = &pending->trigger;
    for (const trigger_key *key = stoa__trigger_keys; key->name; key++) {
        const stoa_yaml_node *value = stoa_yaml_find(pending->node, key->name);
        if (key == stoa__trigger_keys && stoa_moves_walls(trigger->action.kind)) continue;
        if (!value || (trigger->call && !is_own_key(key->name))) continue;
        if (key->offset == offsetof(stoa_trigger, target) && is_name(value)) {
            pending->target_name = value;
            trigger->target = STOA_NONE;
        } else if (!stoa__read_trigger_key(value, key, trigger, err)) {
            return false;
        }
    }
    allow_no_wait(pending->node, &trigger->action);
    return true;
}

bool stoa_trigger_read_action(const stoa_yaml_node *mapping, const char *const *other_keys,
                              stoa_trigger *trigger, stoa_error *err) {
    const char *names[MOST_KEYS + MOST_OTHER_KEYS] = {0};
    size_t count = 0;
    for (; other_keys && other_keys[count] && count < MOST_OTHER_KEYS; count++)
        names[count] = other_keys[count];
    for (const trigger_key *key = stoa__trigger_keys; key->name; key++)
        if (!is_own_key(key->name)) names[count++] = key->name;
    pending_trigger pending = {.trigger.line = STOA_NONE, .node = mapping};
    if (!stoa_yaml_check_keys(mapping, names, err) || !read_keys(&pending, err)) return false;
    *trigger = pending.trigger;
    if (pending.target_name) trigger->target = 0;
    return true;
}

static bool read_signal(const stoa_yaml_node *node, stoa_trigger *trigger, stoa_error *err) {
    const stoa_yaml_node *signal = stoa_yaml_find(node, "signal");
    if (!signal) return true;
    if (!stoa_yaml_text(signal, &trigger->signal, err)) return false;
    if (!*signal->text || strlen(signal->text) > LONGEST_SIGNAL)
        return stoa_yaml_fail(signal, err, "expected a name of 1 to %d bytes", LONGEST_SIGNAL);
    if (trigger->when)
        return stoa_yaml_fail(signal, err, "a trigger waits for this or for `when`: write two");
    trigger->when = STOA_WHEN_SIGNALLED;
    return true;
}

// `needs: X` stands for `if: {action: has_item, item: X}`.
static bool read_condition(level_reader *reader, const stoa_yaml_node *node,
                           stoa_trigger *trigger) {
    const stoa_yaml_node *needs = stoa_yaml_find(node, "needs");
    trigger->condition = stoa_yaml_find(node, "if");
    if (needs && trigger->condition)
        return stoa_yaml_fail(needs, reader->err, "a trigger has this or `if`, but not both");
    if (!needs)
        return !trigger->condition ||
               (stoa_yaml_expect(trigger->condition, STOA_YAML_MAP, reader->err) &&
                stoa_yaml_require(trigger->condition, "action", reader->err));
    stoa_yaml_node *made = stoa_arena_take(&reader->map->arena, 3, sizeof *made);
    if (!made) return stoa_fail_memory(reader->err);
    made[0] = (stoa_yaml_node){.kind = STOA_YAML_MAP,
                               .line = needs->line,
                               .file = needs->file,
                               .key = needs->key,
                               .text = "",
                               .items = &made[1],
                               .count = 2};
    made[1] = (stoa_yaml_node){
        .line = needs->line, .file = needs->file, .key = "action", .text = "has_item"};
    made[2] = *needs;
    made[2].key = "item";
    trigger->condition = made;
    return true;
}

static bool check_step(const pending_trigger *pending, stoa_error *err) {
    static const char *const refused[] = {OCCASION_KEYS, "steps"};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        const stoa_yaml_node *value = stoa_yaml_find(pending->node, refused[i]);
        if (value) return stoa_yaml_fail(value, err, "is for a whole trigger, and not for a step");
    }
    return true;
}

bool stoa__read_level_trigger(level_reader *reader, pending_trigger *pending, bool is_step) {
    const stoa_yaml_node *node = pending->node;
    stoa_trigger *trigger = &pending->trigger;
    stoa_error *err = reader->err;
    if ((is_step && !check_step(pending, err)) || !read_kind(node, trigger, err) ||
        !read_keys(pending, err) || !read_signal(node, trigger, err) ||
        !read_condition(reader, node, trigger) || !stoa__read_wall_keys(reader, pending))
        return false;
    stoa_trigger_action_kind kind = trigger->action.kind;
    if (is_step) trigger->when = STOA_WHEN_STEP;
    return !(is_step && (kind == STOA_DO_LINE_TELEPORT || kind == STOA_DO_SCROLL_WALL)) ||
           stoa_yaml_fail(stoa_yaml_find(node, "action"), err, "needs a line, and a step has none");
}
